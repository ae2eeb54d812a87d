//! The state of the arena's sites, and what lies on its floor.

use crate::{
    content::Supply,
    math::{Ticks, Vec2},
};
use serde::{Deserialize, Serialize};

/// The state of a door, switch, plate, perch or breakable thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    /// The ticks that a door has slid open or a keypad has been held. 1 for a button just shot.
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
