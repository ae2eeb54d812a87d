//! How the catalog describes vehicles, and the rulesets that have them.

use crate::{
    content::Motoring,
    math::{Fixed, Ticks},
};
use serde::Serialize;

described! {
    /// A ruleset.
    pub struct RulesetInfo {
        /// The id used in setups and addresses.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line about it.
        pub blurb: String,
        /// How seats come by vehicles, if they do.
        pub vehicles: Option<Motoring>,
    }

    /// A vehicle.
    pub struct VehicleInfo {
        /// The id used in loadouts and addresses.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line on how it plays.
        pub blurb: String,
        /// Whether a seat can choose it, under a ruleset that issues vehicles.
        pub issued: bool,
        /// Its place in the catalog's kinds.
        pub kind: u8,
        /// Its gun's place in the catalog's weapons.
        pub gun: Option<u8>,
        /// Its full health.
        pub health: u16,
        /// Its top speed.
        pub speed: Fixed,
        /// How fast its hull turns, in radians a second.
        pub hull_turn: Fixed,
        /// How fast its turret turns, in radians a second.
        pub turret_turn: Fixed,
        /// How far its gun points to each side of its hull, in radians. None if it goes all round.
        pub traverse: Option<Fixed>,
        /// The damage of a shot, or 0.
        pub damage: i32,
        /// The time between shots, or 0.
        pub reload: Ticks,
        /// How far its gun reaches, or 0.
        pub range: Fixed,
        /// The nearest that it can lob a shell, which it does when aimed 45° down.
        pub least: Fixed,
        /// Whether its shells arc over everything.
        pub lobs: bool,
        /// How much of a hit each face takes.
        pub armour: ArmourInfo,
        /// The factor on its driver's sight.
        pub sight: Fixed,
        /// The name of what its ability button does.
        pub trick: Option<String>,
        /// The place in the catalog's weapons of what that leaves behind.
        pub drops: Option<u8>,
    }

    /// The factors on a hit to each face of a vehicle.
    pub struct ArmourInfo {
        /// The front.
        pub front: Fixed,
        /// Either side.
        pub side: Fixed,
        /// The rear.
        pub rear: Fixed,
    }
}
