//! `horde.toml`: what holds for all creatures, and for the soldiers who face them together.

use super::{
    Content, KindId,
    schema::{choices, fields},
};
use crate::math::{Fixed, Ticks};
use serde::Serialize;

choices! {
    /// How dangerous a creature is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(rename_all = "lowercase")]
    pub enum Tier {
        /// Comes in numbers, and when a boss calls.
        Fodder,
        /// Comes once a run is under way.
        Mid,
        /// Comes late in a run.
        Heavy,
        /// Leads a wave, one at a time.
        Boss,
    }
}

fields! {
    /// `horde.toml`.
    #[derive(Default)]
    pub struct Horde {
        /// The chance, for each point of its cost, that a creature leaves something.
        pub drops: Fixed [0..=1 Factor],
        /// What wakes a sleeper.
        pub sleep: Sleep,
        /// How a boss calls for fodder.
        pub calls: Calls,
        /// How a soldier who is down is wound up by a friend.
        pub revive: Revive,
        /// What each tier means.
        tiers: Tiers,
    }

    #[derive(Default)]
    pub struct Sleep {
        /// How near it sees a soldier.
        pub sees: Fixed [0..=30 Tiles],
        /// How near it hears a shot.
        pub hears: Fixed [0..=30 Tiles],
    }

    #[derive(Default)]
    pub struct Calls {
        /// The fewest that come.
        pub least: usize [0..=32 Number],
        /// The most that come.
        pub most: usize [0..=32 Number],
        /// The shortest wait between calls.
        pub soonest: Ticks [1..=600 Seconds],
        /// The longest wait between calls.
        pub latest: Ticks [1..=600 Seconds],
        /// It calls only while there are fewer creatures than this.
        pub cap: usize [0..=200 Number],
    }

    #[derive(Default)]
    pub struct Revive {
        /// How near the friend must be.
        pub reach: Fixed [0.5..=10 Tiles],
        /// How long it takes.
        pub takes: Ticks [0.2..=60 Seconds],
        /// The time after which it is too late.
        pub runs_out: Ticks [1..=600 Seconds],
        /// The part of full health that comes back.
        pub health: Fixed [0.05..=1 Factor],
    }

    #[derive(Default)]
    struct Tiers {
        /// The weakest.
        fodder: TierRule,
        /// The middling.
        mid: TierRule,
        /// The strong.
        heavy: TierRule,
        /// The bosses.
        boss: TierRule,
    }

    #[derive(Default)]
    pub struct TierRule {
        /// What a wave pays for one, and the score for scrapping it.
        pub cost: u16 [1..=100 Points],
        /// How far through a run it starts to come.
        pub from: Fixed [0..=1 Factor],
    }
}

impl Content {
    /// The kinds that come in waves, each with its tier.
    pub(crate) fn creatures(&self) -> impl Iterator<Item = (KindId, Tier)> + Clone {
        self.kinds.iter().filter_map(|(id, kind)| Some((id, kind.tier?)))
    }
}

impl Horde {
    pub fn tier(&self, tier: Tier) -> &TierRule {
        match tier {
            Tier::Fodder => &self.tiers.fodder,
            Tier::Mid => &self.tiers.mid,
            Tier::Heavy => &self.tiers.heavy,
            Tier::Boss => &self.tiers.boss,
        }
    }
}
