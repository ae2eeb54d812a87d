//! Difficulties and twists, which set the odds of a co-op match.

use super::{Content, DifficultyId, Effects, Stat, TwistId, WeaponId, schema::fields};
use crate::math::Fixed;

fields! {
    /// An entry in `difficulties.toml` or `twists.toml`.
    pub struct Challenge {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence about it.
        pub blurb: String [0..=200 Characters],
        /// Weapons that every soldier starts with.
        pub gives: Vec<WeaponId> [0..=8 Entries] = Vec::new(),
        ..effects: Effects,
    }
}

/// What a difficulty and a twist come to together: factors on the creatures, and weapons.
pub struct Odds {
    pub health: Fixed,
    pub speed: Fixed,
    pub damage: Fixed,
    pub numbers: Fixed,
    pub gives: Vec<WeaponId>,
}

impl Content {
    pub(crate) fn odds(&self, difficulty: Option<DifficultyId>, twist: Option<TwistId>) -> Odds {
        let chosen = [difficulty.map(|id| &self[id]), twist.map(|id| &self[id])];
        let chosen = || chosen.iter().flatten();
        let stat = |stat| self.stats.under(chosen().map(|it| &it.effects), stat);
        Odds {
            health: stat(Stat::CreatureHealth),
            speed: stat(Stat::CreatureSpeed),
            damage: stat(Stat::CreatureDamage),
            numbers: stat(Stat::CreatureNumbers),
            gives: chosen().flat_map(|it| it.gives.iter().copied()).collect(),
        }
    }
}
