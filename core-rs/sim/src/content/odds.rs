//! Difficulties and twists, which set the odds of a co-op match.

use super::WeaponId;
use crate::math::Fixed;
use serde::Deserialize;

/// An entry in `difficulties.toml` or `twists.toml`, whose comments explain the fields.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Odds {
    pub name: String,
    pub blurb: String,
    pub health: Fixed,
    pub speed: Fixed,
    pub damage: Fixed,
    pub numbers: Fixed,
    pub gives: Vec<WeaponId>,
}

impl Default for Odds {
    fn default() -> Self {
        let [health, speed, damage, numbers] = [Fixed::ONE; 4];
        let (name, blurb, gives) = Default::default();
        Self { name, blurb, health, speed, damage, numbers, gives }
    }
}

impl Odds {
    /// The odds with others on top.
    pub(crate) fn and(self, more: &Self) -> Self {
        Self {
            health: self.health * more.health,
            speed: self.speed * more.speed,
            damage: self.damage * more.damage,
            numbers: self.numbers * more.numbers,
            gives: [&self.gives[..], &more.gives].concat(),
            ..self
        }
    }
}
