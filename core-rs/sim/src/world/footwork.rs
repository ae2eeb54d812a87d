//! The state of a soldier's legs: running, dodging and being reeled in.

use crate::{
    frame::Stride,
    math::{Ticks, Vec2},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Footwork {
    pub stride: Stride,
    /// How long it has kept going with idle hands.
    pub steady: Ticks,
    /// Time until its weapon is up again after a run.
    pub lowered: Ticks,
    /// The velocity of the dodge that it is in, and the time left of it.
    pub dodge: Option<(Vec2, Ticks)>,
    /// Time until it can dodge again.
    pub rest: Ticks,
    /// Whether the dodge button was down in the last tick.
    pub was_pressed: bool,
    /// Whether a press came just too soon, and waits for the rest to end.
    pub is_eager: bool,
    /// Dodges so far. Their events take their ids from this, and so keep them through a rollback.
    pub dodges: u32,
    /// The velocity at which a hook reels it in the next tick.
    pub haul: Option<Vec2>,
}

impl Footwork {
    pub fn can_dodge(&self) -> bool {
        !self.rest.is_running()
    }
}
