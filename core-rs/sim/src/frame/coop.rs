//! The row that only a match against creatures has.

use super::pack::rows;
use crate::math::Ticks;

rows! {
    /// How far a run or a mission has come. It is confirmed, so a checkpoint can be made of it.
    pub struct QuestRow {
        /// The waves or stages that are done.
        pub stage: u16,
        /// How many there are. None in an endless run.
        pub stages: Option<u16>,
        /// The squad's score.
        pub score: i32,
        /// The time played, with that before the checkpoint.
        pub played: Ticks,
        /// The ids of the weapons that the viewer's seat carries, with spaces between.
        pub weapons: String,
        /// What to do now.
        pub goal: String,
        /// How to do it. It may name `{move}`, `{aim}`, `{fire}`, `{reload}`, `{throw}` or `{use}`.
        pub hint: String,
        /// What the sergeant says as the stage begins.
        pub story: String,
    }
}
