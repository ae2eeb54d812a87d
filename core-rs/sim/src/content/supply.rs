//! What a pickup gives.

use super::{
    Content, WeaponId, id,
    schema::{Mistake, Node, Shape, Value},
};
use crate::frame::Gift;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What a pickup gives. Files name it `health`, `ammo`, or by its weapon.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub enum Supply {
    Health,
    Ammo,
    Weapon(WeaponId),
}

impl Content {
    /// All that a pad or a crate can give.
    pub(crate) fn supplies(&self) -> impl Iterator<Item = Supply> {
        let carried = self.weapons.iter().filter(|(_, weapon)| weapon.slot > 0);
        [Supply::Health, Supply::Ammo].into_iter().chain(carried.map(|(id, _)| Supply::Weapon(id)))
    }

    /// What files and TypeScript call a supply.
    pub(crate) fn supply_name(&self, supply: Supply) -> &str {
        match supply {
            Supply::Health => "health",
            Supply::Ammo => "ammo",
            Supply::Weapon(weapon) => self.weapons.name(weapon),
        }
    }
}

impl Serialize for Supply {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            id::write_name(to, |content| content.supply_name(*self))
        } else {
            Self::serialize(self, to)
        }
    }
}

impl<'de> Deserialize<'de> for Supply {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if !from.is_human_readable() {
            return Self::deserialize(from);
        }
        id::read_name(from, Self::find)
    }
}

impl Value for Supply {
    fn shape() -> Shape {
        Shape::Name { of: "pickup" }
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        Self::find(node.content, node.text()?).map_err(|cause| node.mistake(cause))
    }
}

impl Supply {
    /// What a frame calls it.
    pub fn gift(self) -> Gift {
        match self {
            Self::Health => Gift::Health,
            Self::Ammo => Gift::Ammo,
            Self::Weapon(_) => Gift::Weapon,
        }
    }

    fn find(content: &Content, name: &str) -> Result<Self, String> {
        let unknown = || format!("a pickup is health, ammo or a weapon, not \"{name}\"");
        content.supplies().find(|&it| content.supply_name(it) == name).ok_or_else(unknown)
    }
}
