//! The `[supplies]` of a mode's file: how a commander and soldiers serve each other.

use super::schema::fields;
use crate::math::{Fixed, Ticks};

/// The most units that a soldier can lead.
pub const LARGEST_SQUAD: usize = 12;

fields! {
    /// How soldiers are paid, directed and supplied.
    pub struct SupplyRules {
        /// The tin that a soldier starts with.
        pub tin: u16 [0..=5000 Number],
        /// The part of all that its army gathers which each soldier is paid. The army loses none.
        pub trickle: Fixed [0..=1 Factor],
        /// How near to a wall of one of its army's buildings a soldier must be to buy a vehicle.
        pub shop_reach: Fixed [1..=200 Tiles],
        /// How long a bought vehicle can stand empty before it is taken away.
        pub abandoned: Ticks [1..=600 Seconds],
        /// The commander's marks.
        pub marks: MarkRules,
        /// Soldiers' requests.
        pub requests: RequestRules,
        /// The units that a soldier calls.
        pub squads: SquadRules,
        /// What a soldier does for a building that is going up.
        pub helping: HelpRules,
    }

    pub struct MarkRules {
        /// How near a soldier must be to have reached one.
        pub radius: Fixed [1..=30 Tiles],
        /// The same for one on an enemy, which is fought from further off.
        pub range: Fixed [1..=40 Tiles],
        /// How long one stands.
        pub lasts: Ticks [5..=600 Seconds],
        /// The tin for following one, paid again and again.
        pub pay: u16 [0..=200 Number],
        /// The time between payments.
        pub every: Ticks [0.5..=30 Seconds],
    }

    pub struct RequestRules {
        /// How long one stands.
        pub lasts: Ticks [1..=120 Seconds],
        /// The least time between two of one soldier.
        pub every: Ticks [0..=60 Seconds],
        /// How near to the soldier a drop must be to answer one.
        pub reach: Fixed [1..=60 Tiles],
    }

    pub struct SquadRules {
        /// How many units one soldier can call.
        pub most: usize [0..=LARGEST_SQUAD Number],
        /// How far a call carries.
        pub reach: Fixed [1..=30 Tiles],
        /// How far they go from their soldier to fight.
        pub leash: Fixed [3..=30 Tiles],
        /// The time until a soldier can call again, once the commander has taken one back.
        pub rest: Ticks [0..=120 Seconds],
    }

    pub struct HelpRules {
        /// How near to its wall a soldier must stand.
        pub reach: Fixed [0.5..=10 Tiles],
        /// The work that a soldier adds, as a part of a worker's.
        pub speed: Fixed [0..=4 Factor],
        /// How many soldiers can help with one building.
        pub most: usize [1..=8 Number],
    }
}
