//! What is fired, thrown or laid.

use super::{Attacker, Body, BodyId};
use crate::{
    content::{Action, Content, Perks, Plane, WeaponId},
    frame::ProjectileKind,
    math::{Angle, Fixed, Ticks, Vec2},
    space::Flight,
};
use serde::{Deserialize, Serialize};

/// The most at one time. A weapon waits until there is room for its shots.
pub const MOST_PROJECTILES: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Projectile {
    pub id: u32,
    pub kind: ProjectileKind,
    pub weapon: WeaponId,
    /// None for a barrel that no seat or army set off.
    pub by: Option<Attacker>,
    pub flight: Flight,
    pub yaw: Angle,
    pub age: Ticks,
    /// Its owner's perks when it left their hands.
    pub perks: Perks,
    /// The body that a rocket chases, or that a hook is caught in.
    pub follows: Option<BodyId>,
    /// Whether it is still on the portal that it came out of.
    pub arrived: bool,
    /// Whether it is a mine that something has hurt, or a hook that has bitten.
    pub set_off: bool,
    /// How many walls a shell has bounced off.
    pub bounces: u8,
    /// The hull that a shell has glanced off, and is leaving.
    pub skids_off: Option<BodyId>,
}

impl Projectile {
    /// One that lies at a body's feet, and counts for it.
    pub fn of(body: &Body, id: u32, kind: ProjectileKind, weapon: WeaponId) -> Self {
        Self {
            id,
            kind,
            weapon,
            by: Some(body.as_attacker()),
            flight: Flight::at_rest(body.at, body.height),
            yaw: body.yaw,
            age: Ticks::ZERO,
            perks: body.perks,
            follows: None,
            arrived: body.arrived,
            set_off: false,
            bounces: 0,
            skids_off: None,
        }
    }

    pub fn at(&self) -> Vec2 {
        self.flight.at
    }

    pub fn owner(&self) -> Option<u8> {
        self.by?.seat
    }

    pub fn team(&self) -> Option<u8> {
        self.by.map(|by| by.team)
    }

    /// The radius of its smoke, once that has come out.
    pub fn cloud(&self, content: &Content) -> Option<Fixed> {
        if self.kind != ProjectileKind::Smoke {
            return None;
        }
        let Action::Toss(toss) = &content[self.weapon].action else { return None };
        toss.smoke.as_ref().map(|smoke| smoke.radius)
    }

    /// Where a plane will land, and how much of its warning has passed.
    pub fn landing(&self, content: &Content) -> Option<(Vec2, Fixed)> {
        let Action::Plane(Plane { warning, .. }) = content[self.weapon].action else { return None };
        let left = Fixed::whole(warning.0.saturating_sub(self.age.0) as i32);
        Some((self.at() + self.flight.velocity.per_tick() * left, self.age.part_of(warning)))
    }
}
