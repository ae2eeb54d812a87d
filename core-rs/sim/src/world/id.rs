//! The names of bodies.

use serde::{Deserialize, Serialize};

/// Names a body for as long as it lasts. It follows from where the body came from, and never from
/// its place in a table or the tick of its birth, so it survives a rollback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct BodyId(pub u32);

/// An id is its origin, above this many bits of a number.
const NUMBER_BITS: u32 = 24;
const FIRST_ARMY: u32 = 32;

impl BodyId {
    /// The body that an army had after so many other births.
    pub const fn of_army(army: u8, birth: u32) -> Self {
        Self((FIRST_ARMY + army as u32) << NUMBER_BITS | birth)
    }
}
