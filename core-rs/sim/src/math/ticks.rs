//! A length of time.

use super::Fixed;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;

/// A length of time. It is seconds in content and in TypeScript, and ticks in a snapshot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self(0);

    /// Whole seconds.
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds * TICK_RATE)
    }

    /// The time in seconds.
    pub const fn as_seconds(self) -> Fixed {
        Fixed::ratio(self.0 as i32, TICK_RATE as i32)
    }

    /// Whether a timer still has time on it.
    pub const fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Takes a tick off a timer, and says whether that was its last.
    pub const fn run_down(&mut self) -> bool {
        let last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        last
    }

    /// Adds a tick to a stopwatch.
    pub const fn run_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// What part of `whole` this is, at most 1.
    pub fn part_of(self, whole: Self) -> Fixed {
        if self >= whole { Fixed::ONE } else { Fixed::ratio(self.0 as i32, whole.0 as i32) }
    }
}

impl Serialize for Ticks {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { self.as_seconds().serialize(to) } else { self.0.serialize(to) }
    }
}

impl<'de> Deserialize<'de> for Ticks {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if !from.is_human_readable() {
            return u32::deserialize(from).map(Self);
        }
        let seconds = u64::try_from(Fixed::deserialize(from)?.raw())
            .map_err(|_| D::Error::custom("a time cannot be negative"))?;
        Ok(Self(((seconds * u64::from(TICK_RATE) + (1 << 15)) >> 16) as u32))
    }
}
