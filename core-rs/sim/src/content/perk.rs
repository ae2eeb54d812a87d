//! Perks, and the stats of a soldier who has some.

use super::{Content, Effects, PerkId, Stat, schema::fields};
use crate::math::{Fixed, Ticks};
use serde::{Deserialize, Serialize};

fields! {
    /// An entry in `perks.toml`.
    pub struct Perk {
        /// The name shown.
        pub name: String [1..=24 Characters],
        ..effects: Effects,
    }
}

/// Up to three different perks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type = "string[]"))]
#[serde(try_from = "Vec<PerkId>", into = "Vec<PerkId>")]
pub struct Perks([Option<PerkId>; Perks::SLOTS]);

impl Perks {
    /// How many perks a soldier has room for.
    pub const SLOTS: usize = 3;

    /// The first three different perks of some.
    pub fn of(perks: impl IntoIterator<Item = PerkId>) -> Self {
        let mut slots = [None; Self::SLOTS];
        for perk in perks.into_iter().map(Some) {
            if let Some(slot) = slots.iter_mut().find(|slot| slot.is_none() || **slot == perk) {
                *slot = perk;
            }
        }
        Self(slots)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = PerkId> {
        self.0.into_iter().flatten()
    }
}

impl Content {
    /// A stat of a soldier with some perks.
    #[inline]
    pub(crate) fn stat(&self, perks: Perks, stat: Stat) -> Fixed {
        self.stats.under(perks.iter().map(|perk| &self[perk].effects), stat)
    }

    /// A count, scaled by a stat.
    pub(crate) fn count(&self, perks: Perks, stat: Stat, count: u16) -> u16 {
        (self.stat(perks, stat) * i32::from(count)).round() as u16
    }

    /// A time, scaled by a stat.
    pub(crate) fn time(&self, perks: Perks, stat: Stat, time: Ticks) -> Ticks {
        Ticks(self.count(perks, stat, time.0 as u16).into())
    }
}

impl TryFrom<Vec<PerkId>> for Perks {
    type Error = &'static str;
    fn try_from(perks: Vec<PerkId>) -> Result<Self, Self::Error> {
        let chosen = Self::of(perks.iter().copied());
        (chosen.iter().count() == perks.len())
            .then_some(chosen)
            .ok_or("choose at most three different perks")
    }
}

impl From<Perks> for Vec<PerkId> {
    fn from(perks: Perks) -> Self {
        perks.iter().collect()
    }
}
