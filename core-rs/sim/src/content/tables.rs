//! The shapes of the smaller content files. Each file's own comments explain its fields.

use super::{KindId, Supply, WeaponId};
use crate::{
    input::Name,
    math::{Angle, Fixed, Ticks},
};
use serde::Deserialize;

/// `soldier.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Soldier {
    pub kind: KindId,
    pub scoped_speed: Fixed,
    pub reach: Fixed,
    pub respawn: Ticks,
    pub shield: Ticks,
    pub draw: Ticks,
    pub team_kills: u8,
    pub burning: Burning,
    pub senses: Senses,
    pub pickups: Pickups,
    pub streaks: Vec<Streak>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Senses {
    pub sight: u8,
    pub scoped: Fixed,
    pub bush: Fixed,
    pub dark: Fixed,
    pub revealed_for: Ticks,
    pub hears_shots: Fixed,
    pub hears_reloads: Fixed,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickups {
    pub reach: Fixed,
    pub health: i32,
    pub most_health: i32,
    pub refill: Ticks,
    pub dropped: Ticks,
    pub crates: Vec<Supply>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burning {
    pub damage: i32,
    pub every: Ticks,
    pub after_floor: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streak {
    pub kills: u16,
    pub gives: WeaponId,
}

/// An entry in `rulesets.toml`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    pub name: String,
    pub blurb: String,
    pub loadout: Vec<WeaponId>,
    pub hit: Option<i32>,
    pub pickups: bool,
    pub killstreaks: bool,
    pub perks: bool,
}

/// An entry in `figures.toml` or `trims.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The name shown.
    pub name: String,
}

/// `bots.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bots {
    pub names: Vec<Name>,
    pub stand_in: String,
    pub fire_within: Fixed,
    pub levels: Vec<Level>,
}

impl Bots {
    /// The place of a level in `levels`.
    pub fn level(&self, id: &str) -> Option<u8> {
        self.levels.iter().position(|level| level.id == id).map(|index| index as u8)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub id: String,
    pub name: String,
    pub blurb: String,
    pub fights: bool,
    pub reaction: Ticks,
    pub turn: Angle,
    pub error: Angle,
    pub tracking: Fixed,
    pub memory: Ticks,
    pub judgement: Fixed,
}
