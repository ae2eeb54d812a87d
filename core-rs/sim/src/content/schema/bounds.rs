//! The least and the most that a field can be, and in what unit.

use crate::math::Fixed;
use serde::Serialize;
use std::fmt;

/// Limits on a field. Those in [`Unit::Entries`] count a list, and any others hold for its items.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Bounds {
    pub least: f64,
    pub most: f64,
    pub unit: Unit,
}

/// What a number measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Unit {
    Tiles,
    TilesASecond,
    TilesASecondSquared,
    Seconds,
    Degrees,
    DegreesATick,
    Health,
    HealthASecond,
    Rounds,
    Points,
    /// A multiple of something else, or a part of it.
    Factor,
    /// A plain number.
    Number,
    /// The length of a text.
    Characters,
    /// The length of a list.
    Entries,
}

impl Bounds {
    /// Whether a number is within them.
    pub fn hold(&self, number: f64) -> bool {
        (self.least..=self.most).contains(&number)
    }

    /// The same for a number that has been rounded on its way in.
    pub fn hold_fixed(&self, number: Fixed) -> bool {
        let raw = |bound: f64| (bound * f64::from(Fixed::ONE.raw())).round() as i32;
        (raw(self.least)..=raw(self.most)).contains(&number.raw())
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let unit = match self.unit {
            Unit::Tiles => " tiles",
            Unit::TilesASecond => " tiles a second",
            Unit::TilesASecondSquared => " tiles a second, each second",
            Unit::Seconds => " seconds",
            Unit::Degrees => " degrees",
            Unit::DegreesATick => " degrees a tick",
            Unit::Health => " health",
            Unit::HealthASecond => " health a second",
            Unit::Rounds => " rounds",
            Unit::Points => " points",
            Unit::Characters => " characters",
            Unit::Entries => " entries",
            Unit::Factor | Unit::Number => "",
        };
        write!(to, "from {} to {}{unit}", self.least, self.most)
    }
}
