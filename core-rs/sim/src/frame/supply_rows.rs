//! The rows of a match in which a commander directs and supplies soldiers.

use super::pack::rows;
use crate::{
    math::{Fixed, Ticks},
    world::BodyId,
};

rows! {
    /// A seat that fights beside an army, as its own team knows it.
    pub struct SoldierRow {
        /// The seat.
        pub seat: u8,
        /// Its team.
        pub team: u8,
        /// The team's colour.
        pub colour: u8,
        /// Its soldier, or the vehicle that it drives. None while it is fallen.
        pub body: Option<BodyId>,
        /// Where it stands or fell, east.
        pub x: Fixed,
        /// The same, south.
        pub y: Fixed,
        /// That body's health, or 0.
        pub health: i32,
        /// That body's health when whole, or 0.
        pub full_health: i32,
        /// The tin in its purse.
        pub tin: u32,
        /// The place in the catalog of the aid that it is asking for.
        pub request: Option<u8>,
        /// How much of that request's time is left, from 1 to 0.
        pub request_left: Option<Fixed>,
        /// The id of the marker that it is to follow.
        pub mark: Option<u32>,
        /// Whether it is being paid for following that.
        pub following: bool,
        /// The tin that a minute of following pays.
        pub pay: u32,
        /// How many units it leads.
        pub squad: u8,
        /// How many it can.
        pub most_squad: u8,
        /// How many a call would bring now.
        pub callable: u8,
        /// The building whose rise it is speeding up.
        pub helps: Option<BodyId>,
    }

    /// Something that the viewer's soldier might buy.
    pub struct WareRow {
        /// Its place in the catalog.
        pub ware: u8,
        /// Why it cannot be bought now. Empty if it can.
        pub refusal: String,
        /// Whether its army lacks the building that unlocks it.
        pub locked: bool,
        /// Whether the soldier has it, or will come back with it.
        pub carried: bool,
    }

    /// Something that the commander of the viewer's team might drop.
    pub struct AidRow {
        /// Its place in the catalog.
        pub aid: u8,
        /// Why it cannot be dropped now. Empty if it can.
        pub refusal: String,
        /// The time until it is ready again.
        pub wait: Ticks,
    }

    /// An aid on its way down, or a scan at work.
    pub struct DropRow {
        /// Stays the same while it exists.
        pub id: u32,
        /// Its place in the catalog.
        pub aid: u8,
        /// Where it lands, east.
        pub x: Fixed,
        /// Where it lands, south.
        pub y: Fixed,
        /// The height of the floor there.
        pub z: Fixed,
        /// Its team's colour.
        pub colour: u8,
        /// Whether it is the viewer's team's.
        pub friendly: bool,
        /// How far it has come down, from 0 to 1.
        pub fall: Fixed,
        /// How far round it works.
        pub radius: Fixed,
        /// How much of a scan's time is left, from 1 to 0. For any other it is 1.
        pub left: Fixed,
    }

    /// A unit in a soldier's squad.
    pub struct CalledRow {
        /// The unit.
        pub body: BodyId,
        /// The seat that called it.
        pub seat: u8,
    }
}
