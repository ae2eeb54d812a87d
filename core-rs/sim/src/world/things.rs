//! What lies on the table or flies over it, besides soldiers.

use crate::{
    content::{Action, Perks, Supply, WeaponId},
    frame::ThingKind,
    math::{Angle, Fixed, Ticks, Vec2},
};
use serde::{Deserialize, Serialize};

/// Something fired, thrown or laid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub id: u32,
    pub kind: ThingKind,
    pub weapon: WeaponId,
    /// The seat and team that it counts for. None for a barrel that nobody set off.
    pub by: Option<(u8, u8)>,
    pub at: Vec2,
    pub height: Fixed,
    pub velocity: Vec2,
    pub climb: Fixed,
    pub yaw: Angle,
    pub age: Ticks,
    /// Its owner's perks when it left their hands.
    pub perks: Perks,
    /// A mine or machine at 0 goes off. For anything else, it is gone.
    pub health: u16,
    /// A machine's rounds.
    pub rounds: u16,
    /// The body that a rocket chases or a drone follows.
    pub follows: Option<u32>,
    /// Whether it is still on the portal that it came out of.
    pub arrived: bool,
}

impl Thing {
    /// A thing at rest on the floor.
    pub fn new(id: u32, kind: ThingKind, weapon: WeaponId, by: Option<(u8, u8)>, at: Vec2) -> Self {
        Self {
            id,
            kind,
            weapon,
            by,
            at,
            height: Fixed::ZERO,
            velocity: Vec2::ZERO,
            climb: Fixed::ZERO,
            yaw: Angle::ZERO,
            age: Ticks::ZERO,
            perks: Perks::default(),
            health: 1,
            rounds: 0,
            follows: None,
            arrived: false,
        }
    }

    pub fn owner(&self) -> Option<u8> {
        self.by.map(|(seat, _)| seat)
    }

    pub fn team(&self) -> Option<u8> {
        self.by.map(|(_, team)| team)
    }

    pub fn is_machine(&self) -> bool {
        matches!(self.kind, ThingKind::Sentry | ThingKind::Drone)
    }

    /// The radius of its smoke, once that has come out.
    pub fn cloud(&self) -> Option<Fixed> {
        if self.kind != ThingKind::Smoke {
            return None;
        }
        let Action::Toss(toss) = &self.weapon.action else { return None };
        toss.smoke.as_ref().map(|smoke| smoke.radius)
    }

    /// Where a plane will land, and how much of its warning has passed.
    pub fn landing(&self) -> Option<(Vec2, Fixed)> {
        let Action::Plane { warning, .. } = self.weapon.action else { return None };
        let left = Fixed::whole(warning.0.saturating_sub(self.age.0) as i32);
        Some((self.at + self.velocity.per_tick() * left, self.age.part_of(warning)))
    }
}

/// The state of a door, switch, plate, perch or breakable thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    /// A breakable thing's health, or the ticks that a door has slid open.
    pub level: u16,
    /// Whether its tile counts as floor.
    pub clear: bool,
    /// Whether a door is bound to open, a lamp lit, a switch pulled, a plate down, or birds home.
    pub on: bool,
    /// Time until `on` changes back, or until a broken thing returns.
    pub timer: Ticks,
    pub locked: Ticks,
}

impl Fixture {
    pub fn is_lit(&self) -> bool {
        self.on && !self.clear
    }
}

/// A pad, or a weapon that one of the fallen dropped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub id: u32,
    pub at: Vec2,
    pub gives: Supply,
    pub pad: bool,
    /// Time until a pad has refilled, or until a dropped weapon is gone.
    pub timer: Ticks,
}

impl Pickup {
    pub fn is_ready(&self) -> bool {
        !(self.pad && self.timer.is_running())
    }
}
