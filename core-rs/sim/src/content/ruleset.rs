//! `rulesets.toml`: what soldiers fight with, whatever the mode.

use super::{WeaponId, schema::fields};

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
    }
}
