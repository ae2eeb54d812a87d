//! The `[soldiers]` of a mode's file: how soldiers share an army, and fare against one.

use super::schema::fields;
use crate::math::{Fixed, Ticks};

fields! {
    /// The rules for soldiers who fight beside armies.
    pub struct Ranks {
        /// How long a team's vote stays open.
        pub vote: Ticks [5..=300 Seconds],
        /// How long one who is voted out must keep from the chair.
        pub barred: Ticks [0..=600 Seconds],
        /// The part of an army's shots and blasts that a soldier on foot takes.
        pub taken: Fixed [0.05..=4 Factor],
        /// The part of any of an army's harm that a vehicle takes, before its armour.
        pub hulls: Fixed [0.05..=4 Factor],
        /// The same for a blow at arm's length.
        pub struck: Fixed [0.05..=4 Factor],
        /// What a soldier's bullets, blades and flames do to an army.
        pub small_arms: Harm,
        /// The same for a soldier's rockets, mines and grenades.
        pub charges: Harm,
        /// The same for a vehicle's gun.
        pub guns: Harm,
        /// What an army does about a soldier who hurts it.
        pub answer: Answer,
    }

    /// The factors on one sort of a soldier's blows.
    pub struct Harm {
        /// On a unit that is none of the below.
        pub units: Fixed [0..=4 Factor],
        /// On a worker.
        pub workers: Fixed [0..=4 Factor],
        /// On an armoured unit.
        pub armour: Fixed [0..=4 Factor],
        /// On a building.
        pub buildings: Fixed [0..=4 Factor],
        /// The distance beyond which a shot weakens.
        pub full: Fixed [1..=60 Tiles],
        /// How much further it goes before it does nothing.
        pub fades: Fixed [0.5..=60 Tiles],
    }

    pub struct Answer {
        /// For how long the soldier shows to the army, and is answered.
        pub lasts: Ticks [0..=30 Seconds],
        /// How far any of its guns can then reach that soldier.
        pub reach: Fixed [0..=20 Tiles],
        /// How fast those who must strike then run at that soldier.
        pub chase: Fixed [1..=18 TilesASecond],
        /// How far their blows then follow one who is backing off.
        pub lunge: Fixed [0..=5 Tiles],
    }
}
