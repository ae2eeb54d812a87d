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
        /// The ways in which a commander may play its first minutes. The seed picks one.
        pub openings: Vec<Timetable> [1..=8 Entries],
        /// How a commander shares out what it spends on its army.
        pub mix: Mix,
    }

    /// When an opening does what.
    pub struct Timetable {
        /// What the lab calls it.
        pub id: String [1..=32 Characters],
        /// How many buildings for fighters come before all else.
        pub factories: u8 [1..=4 Number],
        /// The time for each further base.
        pub expands_at: Ticks [0..=600 Seconds],
        /// The time for its first new kind of building.
        pub improves_at: Ticks [0..=600 Seconds],
        /// The time from each new kind to the next.
        pub improves_every: Ticks [0..=600 Seconds] = Ticks::seconds(70),
        /// Until this time it attacks with a fifth of its level's wave.
        pub rushes_until: Ticks [0..=600 Seconds] = Ticks::ZERO,
    }

    /// The twentieths of an army's price that go on each role that its faction has.
    #[derive(Default)]
    pub struct Mix {
        /// Those on foot who shoot at ground and air.
        pub gunner: u8 [0..=20 Number],
        /// Those who fight hand to hand, and take no oil to make.
        pub brawler: u8 [0..=20 Number],
        /// Those who fight hand to hand, and take oil.
        pub charger: u8 [0..=20 Number],
        /// Those whose blows strike several.
        pub cleaver: u8 [0..=20 Number],
        /// Those whose shots burst.
        pub artillery: u8 [0..=20 Number],
        /// Those who hide.
        pub ambusher: u8 [0..=20 Number],
        /// Those who fly.
        pub flyer: u8 [0..=20 Number],
        /// Those who are unarmed, and cast.
        pub caster: u8 [0..=20 Number],
        /// Those who are unarmed, and do not cast.
        pub support: u8 [0..=20 Number],
        /// The one of which an army has only one.
        pub hero: u8 [0..=20 Number],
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
        /// The most towers that it has, beyond one for each base.
        pub towers: u8 [0..=20 Number] = 1,
        /// The worth, in tin and oil, of the smallest army that it attacks with.
        pub wave: u16 [50..=10000 Number],
        /// The most tin and oil that it spends on fighters in a minute, until it goes all in.
        pub pace: Option<u16> [60..=10000 Number],
        /// How long it waits before its first attack.
        pub peace: Ticks [0..=600 Seconds],
        /// Whether it scouts, repairs, pulls workers from raids, and retreats from fights that it would lose.
        pub careful: bool,
        /// Whether it focuses fire, kites, deploys, hides, casts and raids by air.
        pub nimble: bool,
        /// Whether it fights a person to its last building, and never surrenders to one.
        pub stubborn: bool = false,
    }
}

impl Bots {
    /// The place of a level in `levels`.
    pub fn level(&self, id: &str) -> Option<u8> {
        self.levels.iter().position(|level| level.id == id).map(|index| index as u8)
    }
}
