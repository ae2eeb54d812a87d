//! The shape of `horde.toml`, whose comments explain the fields.

use super::{Content, KindId};
use crate::math::{Fixed, Ticks};
use serde::{Deserialize, Serialize};

/// How dangerous a creature is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Tier {
    Fodder,
    Mid,
    Heavy,
    Boss,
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

/// `horde.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Horde {
    pub drops: Fixed,
    pub sleep: Sleep,
    pub calls: Calls,
    pub revive: Revive,
    tiers: Tiers,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sleep {
    pub sees: Fixed,
    pub hears: Fixed,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calls {
    pub least: usize,
    pub most: usize,
    pub soonest: Ticks,
    pub latest: Ticks,
    pub cap: usize,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revive {
    pub reach: Fixed,
    pub takes: Ticks,
    pub runs_out: Ticks,
    pub health: Fixed,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tiers {
    fodder: TierRule,
    mid: TierRule,
    heavy: TierRule,
    boss: TierRule,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierRule {
    pub cost: u16,
    pub from: Fixed,
}
