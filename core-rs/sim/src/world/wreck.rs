//! What a fallen unit leaves for salvagers.

use super::BodyId;
use crate::{
    content::KindId,
    math::{Ticks, Vec2},
};
use serde::{Deserialize, Serialize};

/// The most at one time. The oldest makes way for a new one.
pub const MOST_WRECKS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wreck {
    /// The body that it was.
    pub id: BodyId,
    pub kind: KindId,
    pub at: Vec2,
    /// The tick on which it fell.
    pub fell: u32,
}

impl Wreck {
    /// How long one lies.
    pub const LASTS: Ticks = Ticks::seconds(45);

    pub fn age(&self, tick: u32) -> Ticks {
        Ticks(tick - self.fell)
    }
}
