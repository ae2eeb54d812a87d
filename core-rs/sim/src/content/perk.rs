//! Perks, and the stats that they change. Factors multiply, amounts add, and the result is clamped.

use super::{Content, PerkId};
use crate::math::{Fixed, Ticks};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Index};

/// Something about a soldier that a perk can change. `stats.toml` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Health,
    Speed,
    Damage,
    Melee,
    Blast,
    Taken,
    BlastTaken,
    BurnTaken,
    Magazine,
    Ammo,
    Reload,
    Interval,
    Spread,
    Draw,
    Throw,
    Machines,
    Sight,
    Hearing,
    Noise,
    Radar,
    Mending,
    Salvage,
    Healing,
    Respawn,
    Shield,
    Revive,
}

impl Stat {
    pub const COUNT: usize = Self::Revive as usize + 1;
}

/// `stats.toml`: a rule for every stat.
#[derive(Default, Deserialize)]
#[serde(try_from = "BTreeMap<Stat, StatRule>")]
pub struct Stats(Vec<StatRule>);

impl TryFrom<BTreeMap<Stat, StatRule>> for Stats {
    type Error = String;
    fn try_from(rules: BTreeMap<Stat, StatRule>) -> Result<Self, String> {
        match rules.len() {
            Stat::COUNT => Ok(Self(rules.into_values().collect())),
            count => Err(format!("there must be {} stats, not {count}", Stat::COUNT)),
        }
    }
}

impl Index<Stat> for Stats {
    type Output = StatRule;
    fn index(&self, stat: Stat) -> &StatRule {
        &self.0[stat as usize]
    }
}

/// An entry in `stats.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatRule {
    pub name: String,
    /// Absent for a stat that is a factor, and so is shown as a percentage.
    pub unit: Option<String>,
    pub base: Fixed,
    pub least: Fixed,
    pub most: Fixed,
    #[serde(default)]
    pub less_is_better: bool,
}

/// An entry in `perks.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    /// The name shown.
    pub name: String,
    #[serde(default)]
    times: Changes,
    #[serde(default)]
    plus: Changes,
}

/// A number for some of the stats. Every tick looks several up, so each has its place.
#[derive(Default, Deserialize)]
#[serde(from = "BTreeMap<Stat, Fixed>")]
struct Changes([Option<(Stat, Fixed)>; Stat::COUNT]);

impl From<BTreeMap<Stat, Fixed>> for Changes {
    fn from(written: BTreeMap<Stat, Fixed>) -> Self {
        let mut changes = Self::default();
        written.into_iter().for_each(|change| changes.0[change.0 as usize] = Some(change));
        changes
    }
}

impl Perk {
    /// The stats that it changes, each with whether that is for the better.
    pub(crate) fn changes(&self, stats: &Stats) -> impl Iterator<Item = (Stat, bool)> {
        let times = self.times.0.iter().flatten().map(|&(stat, by)| (stat, by > Fixed::ONE));
        let plus = self.plus.0.iter().flatten().map(|&(stat, by)| (stat, by > Fixed::ZERO));
        times.chain(plus).map(|(stat, more)| (stat, more != stats[stat].less_is_better))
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
    pub(crate) fn stat(&self, perks: Perks, stat: Stat) -> Fixed {
        let rule = &self.stats[stat];
        let (mut scaled, mut added) = (rule.base, Fixed::ZERO);
        for perk in perks.iter().map(|perk| &self[perk]) {
            scaled = perk.times.0[stat as usize].map_or(scaled, |(_, factor)| scaled * factor);
            added = perk.plus.0[stat as usize].map_or(added, |(_, amount)| added + amount);
        }
        (scaled + added).clamp(rule.least, rule.most)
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
