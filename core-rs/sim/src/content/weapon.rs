//! The shape of `weapons.toml`, whose comments explain the fields.

use super::{Content, KindId, WeaponId};
use crate::math::{Angle, Fixed, Ticks};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    pub slot: u8,
    #[serde(default)]
    pub range: Fixed,
    #[serde(default)]
    pub best_at: Fixed,
    #[serde(default)]
    pub interval: Ticks,
    #[serde(default)]
    pub damage: i32,
    #[serde(default)]
    pub magazine: u16,
    #[serde(default)]
    pub reload: Ticks,
    #[serde(default)]
    pub shell_by_shell: bool,
    /// None when it never runs out.
    pub reserve: Option<u16>,
    pub shares: Option<WeaponId>,
    #[serde(default)]
    pub pack: u16,
    #[serde(default)]
    pub charge: Ticks,
    pub scope: Option<Fixed>,
    pub blast: Option<Blast>,
    pub action: Action,
}

impl Weapon {
    /// The slot whose weapons the throw button uses.
    pub const THROWN: u8 = 4;

    pub fn is_thrown(&self) -> bool {
        self.slot == Self::THROWN
    }

    /// The gun that it is, or that its machine carries.
    pub fn gun(&self) -> Option<&Gun> {
        match &self.action {
            Action::Gun(gun) | Action::Machine(Machine { gun, .. }) => Some(gun),
            _ => None,
        }
    }

    /// How it is thrown, if it is a blade that can be.
    pub fn hurl(&self) -> Option<&Hurl> {
        if let Action::Swing { hurl, .. } = &self.action { hurl.as_ref() } else { None }
    }

    /// How far a full throw goes, and how fast it rises if it flies on an arc.
    pub fn throw(&self) -> Option<(Fixed, Fixed)> {
        match &self.action {
            Action::Toss(toss) => Some((self.range, toss.loft)),
            Action::Plane { .. } => Some((self.range, Fixed::ZERO)),
            _ => self.hurl().map(|hurl| (hurl.range, hurl.loft)),
        }
    }

    /// How it locks on, if it is a gun that does.
    pub fn lock(&self) -> Option<&Lock> {
        self.gun()?.lock.as_ref()
    }
}

impl Content {
    /// The weapon whose spare rounds a weapon uses.
    pub(crate) fn pool_of(&self, weapon: WeaponId) -> WeaponId {
        self[weapon].shares.unwrap_or(weapon)
    }
}

/// What using a weapon does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum Action {
    Swing { arc: Angle, hurl: Option<Hurl> },
    Gun(Gun),
    Toss(Toss),
    Mine { arms: Ticks, trigger: Fixed },
    Plane { warning: Ticks, speed: Fixed },
    Machine(Machine),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hurl {
    pub damage: i32,
    pub range: Fixed,
    pub loft: Fixed,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub speed: Fixed,
    pub pellets: u8,
    pub spread: Angle,
    #[serde(default)]
    pub bloom: Angle,
    pub head: Option<Fixed>,
    pub far: Option<Fixed>,
    #[serde(default)]
    pub burns: Ticks,
    pub lock: Option<Lock>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    pub takes: Ticks,
    pub range: Fixed,
    pub cone: Angle,
    pub turn: Angle,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toss {
    pub fuse: Ticks,
    #[serde(default)]
    pub loft: Fixed,
    #[serde(default)]
    pub skitter: Fixed,
    pub smoke: Option<Smoke>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Smoke {
    pub radius: Fixed,
    pub lasts: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Machine {
    pub kind: KindId,
    pub most: usize,
    pub gun: Gun,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    pub damage: i32,
    pub radius: Fixed,
    pub push: Fixed,
}
