//! `bots.toml`. A level changes how well a bot plays, never the rules that it plays by.

use super::schema::fields;
use crate::{
    input::Name,
    math::{Angle, Fixed, Ticks},
};

fields! {
    /// `bots.toml`.
    #[derive(Default)]
    pub struct Bots {
        /// The names that bots are dealt.
        pub names: Vec<Name> [1..=64 Entries, 1..=(Name::LIMIT) Characters],
        /// The id of the level that minds the seat of someone who is away.
        pub stand_in: String [1..=32 Characters],
        /// Bots hold their fire beyond this, which is what a player's screen shows.
        pub fire_within: Fixed [1..=60 Tiles],
        /// The levels, from the weakest.
        pub levels: Vec<Level> [1..=16 Entries],
    }

    /// How well a bot plays.
    pub struct Level {
        /// What setups call it.
        pub id: String [1..=32 Characters],
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence about it.
        pub blurb: String [0..=200 Characters],
        /// Whether it ever fires.
        pub fights: bool,
        /// The time from seeing an enemy to firing.
        pub reaction: Ticks [0..=10 Seconds],
        /// How fast it turns.
        pub turn: Angle [0.1..=90 DegreesATick],
        /// How far its aim wanders.
        pub error: Angle [0..=45 Degrees],
        /// How quickly its belief of an enemy's speed catches up.
        pub tracking: Fixed [0..=1 Factor],
        /// How long it hunts an enemy that it has lost.
        pub memory: Ticks [0..=60 Seconds],
        /// How often it takes cover, dodges, throws and changes weapon when it should.
        pub judgement: Fixed [0..=1 Factor],
        /// How well it commands an army. Without this, it gives no orders.
        pub commands: Option<Generalship>,
    }

    /// How well a bot commands an army.
    pub struct Generalship {
        /// The most orders that it gives in a minute.
        pub orders: u16 [10..=600 Number],
        /// How long it remembers units that it has seen.
        pub memory: Ticks [0..=120 Seconds],
        /// The most workers that it trains.
        pub workers: u8 [1..=100 Number],
        /// The most depots that it works from.
        pub bases: u8 [1..=8 Number],
        /// The worth, in tin and oil, of the smallest army that it attacks with.
        pub wave: u16 [50..=10000 Number],
        /// How long it waits before its first attack.
        pub peace: Ticks [0..=600 Seconds],
        /// Whether it scouts, pulls workers from raids, and retreats from fights that it would lose.
        pub careful: bool,
        /// Whether it focuses fire, kites, deploys and casts.
        pub nimble: bool,
    }
}

impl Bots {
    /// The place of a level in `levels`.
    pub fn level(&self, id: &str) -> Option<u8> {
        self.levels.iter().position(|level| level.id == id).map(|index| index as u8)
    }
}
