//! The rows that only some modes fill: what can be built, and how a race stands.

use super::pack::rows;
use crate::math::{Fixed, Ticks};

rows! {
    /// Something that a soldier can have built, and where it would stand. An order to build it
    /// there, for the soldier's own body, does so.
    pub struct BuildRow {
        /// Its place in the catalog's kinds.
        pub kind: u16,
        /// Its price.
        pub tin: u32,
        /// Its middle, east.
        pub x: Fixed,
        /// Its middle, south.
        pub y: Fixed,
        /// The height of the floor there.
        pub z: Fixed,
        /// The side of the square that it covers.
        pub size: u8,
        /// Why it cannot be built now. Empty if it can.
        pub refusal: String,
    }

    /// How a seat's race is going.
    pub struct RacerRow {
        /// The seat.
        pub seat: u8,
        /// Its place, from 1.
        pub place: u8,
        /// The lap that it is on, from 1, or its last.
        pub lap: u16,
        /// How many checkpoints it has passed in all.
        pub passed: u16,
        /// The time since the start, or at which it took the flag.
        pub time: Ticks,
        /// The time of this lap so far.
        pub lap_time: Ticks,
        /// The time of the lap before.
        pub last_lap: Option<Ticks>,
        /// The time of its quickest lap.
        pub best_lap: Option<Ticks>,
        /// Whether it has taken the flag.
        pub finished: bool,
        /// Whether it is driving against the course.
        pub wrong_way: bool,
    }
}
