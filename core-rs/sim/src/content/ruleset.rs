//! `rulesets.toml`: what soldiers fight with, whatever the mode.

use super::{
    WeaponId,
    schema::{choices, fields},
};
use crate::math::{Fixed, Ticks};
use serde::Serialize;

fields! {
    /// An entry in `rulesets.toml`.
    #[derive(Clone)]
    pub struct Ruleset {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence about it.
        pub blurb: String [0..=200 Characters],
        /// What a soldier spawns with.
        pub loadout: Vec<WeaponId> [1..=8 Entries],
        /// The damage of any hit, in place of the weapon's.
        pub hit: Option<i32> [1..=1000 Health],
        /// Whether there are pads and dropped weapons.
        pub pickups: bool,
        /// Whether a room can turn killstreaks on.
        pub killstreaks: bool,
        /// Whether perks apply.
        pub perks: bool,
        /// Whether soldiers have kits.
        pub kits: bool = false,
        /// How seats come by vehicles, if they do.
        pub vehicles: Option<Motoring>,
        /// The part of a vehicle's health that a second of repair gives back.
        pub repair: Fixed [0.01..=1 Factor] = Fixed::ratio(1, 10),
        /// How long a wreck lies.
        pub wrecks: Ticks [0..=120 Seconds] = Ticks::seconds(20),
        /// The time until a wrecked vehicle is back on its pad.
        pub returns: Ticks [1..=600 Seconds] = Ticks::seconds(25),
        /// The time until one that has been left empty, hurt or off its pad, is put back.
        pub abandoned: Ticks [1..=600 Seconds] = Ticks::seconds(30),
    }
}

choices! {
    /// How seats come by vehicles.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(rename_all = "lowercase")]
    pub enum Motoring {
        /// Each soldier is born in one, and never leaves it.
        Issued,
        /// They stand on the arena's pads, and soldiers climb in and out.
        Parked,
    }
}

impl Ruleset {
    /// Menus put the rulesets on foot first.
    pub(super) fn order(&self) -> i32 {
        self.vehicles.is_some().into()
    }
}
