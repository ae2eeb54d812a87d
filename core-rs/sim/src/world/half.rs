//! What a match of two halves remembers of the first.

use crate::math::Ticks;
use serde::{Deserialize, Serialize};

/// How the first half went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FirstHalf {
    /// Each team's score at half time.
    pub scores: [i32; 2],
    pub took: Ticks,
}
