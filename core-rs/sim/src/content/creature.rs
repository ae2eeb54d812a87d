//! The shapes of `creatures.toml` and `horde.toml`, whose comments explain the fields.

use super::{CONTENT, CreatureId, WeaponId};
use crate::math::{Angle, Fixed, Ticks};
use serde::{Deserialize, Serialize};

/// An entry in `creatures.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Species {
    pub name: String,
    pub blurb: String,
    pub tier: Tier,
    pub health: u16,
    pub speed: Fixed,
    pub radius: Fixed,
    pub turn: Option<Angle>,
    #[serde(default)]
    pub floats: bool,
    pub shield: Option<Angle>,
    #[serde(default)]
    pub splits: Vec<CreatureId>,
    pub attack: Attack,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub kind: AttackKind,
    pub reach: Fixed,
    pub warns: Ticks,
    #[serde(default)]
    pub damage: u16,
    #[serde(default)]
    pub radius: Fixed,
    #[serde(default)]
    pub speed: Fixed,
    pub shot: Option<WeaponId>,
    #[serde(default)]
    pub rest: Ticks,
}

/// How a creature attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum AttackKind {
    Bite,
    Slam,
    Burst,
    Rush,
    Leap,
    Spit,
}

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

impl Tier {
    pub(crate) fn rule(self) -> &'static TierRule {
        let tiers = &CONTENT.horde.tiers;
        match self {
            Self::Fodder => &tiers.fodder,
            Self::Mid => &tiers.mid,
            Self::Heavy => &tiers.heavy,
            Self::Boss => &tiers.boss,
        }
    }
}

/// `horde.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Horde {
    pub height: Fixed,
    pub rise: Ticks,
    pub shielded: Fixed,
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
    pub health: u16,
    pub damage: Fixed,
    pub speed: Fixed,
}
