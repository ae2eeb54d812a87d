//! A standing soldier.

use super::Carried;
use crate::{
    content::{Action, CreatureId, Perks, Stat, WeaponId},
    input::Buttons,
    math::{Angle, Fixed, Ticks, Vec2},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// What a seat controls at the moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub id: u32,
    pub seat: u8,
    pub team: u8,
    pub at: Vec2,
    pub velocity: Vec2,
    pub yaw: Angle,
    pub pitch: Angle,
    pub health: i32,
    pub perks: Perks,
    pub shield: Ticks,
    pub burn: Option<Burn>,
    /// Time since it was last hurt.
    pub calm: Ticks,
    /// Time spent on a lift, waiting to be carried.
    pub boarding: Ticks,
    /// Whether it is still on the portal that it came out of.
    pub arrived: bool,
    /// The body or creature that it is locking onto, and for how long it has been.
    pub lock: Option<(u32, Ticks)>,
    /// In slot order, and never empty.
    pub weapons: ArrayVec<Carried, 16>,
    /// A place in `weapons`.
    pub held: u8,
    /// Last tick's buttons, to tell a press from a hold.
    pub buttons: Buttons,
    /// Time until the held weapon can be used.
    pub cooldown: Ticks,
    /// Set while the cooldown is a throw's: whether fire has been pressed since.
    pub tapped: Option<bool>,
    /// Time left in a reload, or in loading one shell.
    pub reload: Ticks,
    /// How long a throw has been wound up.
    pub charge: Ticks,
    /// How far a burst has widened the cone, from 0 to 1.
    pub heat: Fixed,
    /// Uses of any weapon. What they make takes its id from this, so it keeps that id when a
    /// rollback moves it to another tick.
    pub uses: u32,
    /// Draws, reloads, dry clicks and pickups, whose events take their ids from this in the same way.
    pub handlings: u32,
    /// Time for which the last shot still gives away where this body is.
    pub revealed_for: Ticks,
    /// Set by a fatal hit. The body falls at the end of the tick, so both sides of a trade count.
    pub falling: Option<Fall>,
}

/// A fire on a body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burn {
    pub left: Ticks,
    /// The seat and team that lit it, and with what. None for a harmful floor.
    pub by: Option<((u8, u8), WeaponId)>,
}

/// How a body fell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    pub body: u32,
    pub at: Vec2,
    pub tick: u32,
    /// The seat whose weapon did it, which may be the fallen's own.
    pub by: Option<u8>,
    pub weapon: Option<WeaponId>,
    pub creature: Option<CreatureId>,
    pub toward: Angle,
    pub head: bool,
}

impl Body {
    pub fn stat(&self, stat: Stat) -> Fixed {
        self.perks.stat(stat)
    }

    pub fn full_health(&self) -> i32 {
        self.stat(Stat::Health).round()
    }

    /// Adds health, up to a limit. It takes none from a body that is already past it.
    pub fn heal(&mut self, health: i32, up_to: i32) {
        self.health = (self.health + health).min(up_to).max(self.health);
    }

    pub fn is_scoped(&self) -> bool {
        self.buttons.has(Buttons::SIGHTS) && self.in_hand().weapon.scope.is_some()
    }

    /// Half the cone that the next shot leaves in.
    pub fn spread(&self) -> Angle {
        const SCOPED: Fixed = Fixed::ratio(1, 8);
        let Action::Gun(gun) = &self.in_hand().weapon.data().action else {
            return Angle::default();
        };
        let steadiness = if self.is_scoped() { SCOPED } else { Fixed::ONE };
        (gun.spread + gun.bloom * self.heat) * (self.stat(Stat::Spread) * steadiness)
    }

    /// The body that a shot would follow.
    pub fn locked_on(&self) -> Option<u32> {
        let (target, held) = self.lock?;
        (held >= self.in_hand().weapon.lock()?.takes).then_some(target)
    }
}
