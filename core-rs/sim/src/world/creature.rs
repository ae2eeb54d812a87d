//! A wind-up toy on the table.

use super::Burn;
use crate::{
    content::CreatureId,
    frame::Act,
    math::{Angle, Ticks, Vec2},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub id: u32,
    pub kind: CreatureId,
    pub at: Vec2,
    pub velocity: Vec2,
    /// The velocity and the facing that it is making for.
    pub wish: Vec2,
    pub facing: Angle,
    pub yaw: Angle,
    pub health: u16,
    pub full_health: u16,
    pub act: Act,
    /// Time left of its act, and how long that is in all.
    pub left: Ticks,
    pub lasts: Ticks,
    /// Where its attack will land.
    pub aim: Vec2,
    /// Time until a boss calls for help.
    pub call: Ticks,
    pub burn: Option<Burn>,
    /// The seat that last hurt it.
    pub hurt_by: Option<u8>,
    /// Whether it must be scrapped for the squad to go on.
    pub wanted: bool,
    /// Whether it is still on the portal that it came out of.
    pub arrived: bool,
}

impl Creature {
    pub fn begin(&mut self, act: Act, lasts: Ticks) {
        (self.act, self.left, self.lasts, self.wish) = (act, lasts, lasts, Vec2::ZERO);
    }

    pub fn is_awake(&self) -> bool {
        !matches!(self.act, Act::Asleep | Act::Unwound)
    }
}
