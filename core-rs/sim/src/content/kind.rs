//! The shape of `kinds.toml`, whose comments explain the fields.

use super::{Gait, KindId, Tier, WeaponId};
use crate::math::{Angle, Fixed, Ticks};
use serde::{Deserialize, Serialize};

/// A kind of body: a soldier, a creature, a machine, a unit or a prop.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Kind {
    pub name: String,
    pub blurb: String,
    pub look: Option<String>,
    pub sound: Option<String>,
    pub health: u16,
    pub radius: Fixed,
    pub margin: Fixed,
    pub height: Fixed,
    pub head: Option<Fixed>,
    pub muzzle: Fixed,
    pub middle: Fixed,
    pub sight: Fixed,
    pub turn: Angle,
    pub rises: Ticks,
    pub firmness: u8,
    pub priority: u8,
    pub fireproof: bool,
    pub shield: Option<Shield>,
    pub moves: Locomotion,
    pub attack: Option<Attack>,
    pub instinct: Option<Instinct>,
    pub tier: Option<Tier>,
    pub splits: Vec<KindId>,
    pub releases: Option<WeaponId>,
    pub loot: bool,
}

impl Default for Kind {
    fn default() -> Self {
        Self {
            name: String::new(),
            blurb: String::new(),
            look: None,
            sound: None,
            health: 0,
            radius: Fixed::ZERO,
            margin: Fixed::ratio(1, 10),
            height: Fixed::ratio(23, 20),
            head: None,
            muzzle: Fixed::ONE,
            middle: Fixed::ratio(3, 4),
            sight: Fixed::ZERO,
            turn: Angle::degrees(9),
            rises: Ticks::ZERO,
            firmness: 1,
            priority: 2,
            fireproof: false,
            shield: None,
            moves: Locomotion { gait: Gait::Fixed, ..Locomotion::default() },
            attack: None,
            instinct: None,
            tier: None,
            splits: Vec::new(),
            releases: None,
            loot: false,
        }
    }
}

/// How a kind gets about.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Locomotion {
    pub gait: Gait,
    pub speed: Fixed,
    pub grip: Fixed,
    pub acceleration: Fixed,
    pub girth: Fixed,
    pub lift: Fixed,
    pub give: Fixed,
    pub knock: Fixed,
    pub flinch: Fixed,
}

impl Default for Locomotion {
    fn default() -> Self {
        Self {
            gait: Gait::Legs,
            speed: Fixed::ZERO,
            grip: Fixed::ratio(1, 6),
            acceleration: Fixed::whole(600),
            girth: Fixed::ratio(7, 20),
            lift: Fixed::ZERO,
            give: Fixed::whole(7),
            knock: Fixed::ZERO,
            flinch: Fixed::ZERO,
        }
    }
}

/// What turns shots and blades that come from the front.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub arc: Angle,
    pub passes: Fixed,
}

/// The attack that is built into a kind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub kind: AttackKind,
    pub reach: Fixed,
    #[serde(default)]
    pub warns: Ticks,
    #[serde(default)]
    pub damage: u16,
    #[serde(default)]
    pub radius: Fixed,
    #[serde(default)]
    pub speed: Fixed,
    pub shot: Option<WeaponId>,
    pub rounds: Option<u16>,
    #[serde(default)]
    pub rest: Ticks,
}

/// How a kind attacks.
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
    Shoot,
}

/// What a kind does when nobody tells it.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instinct {
    /// Makes for the nearest enemy soldier, wherever that is.
    Hunt,
    /// Stays put, and attacks what comes in reach.
    Guard,
    /// Circles whoever let it out, and attacks what comes in reach.
    Escort,
}
