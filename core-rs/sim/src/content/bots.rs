//! `bots.toml`. A level changes how well a bot plays, never the rules that it plays by.

use super::schema::{choices, fields};
use crate::{
    catalog::LevelInfo,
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
        /// How far every screen shows. Only a level with `long_shots` fires from further.
        pub fire_within: Fixed [1..=60 Tiles],
        /// How many times its gun's `best_at` a driver fires from, before `long_shots`.
        pub drivers_reach: Fixed [1..=4 Factor] = Fixed::ratio(3, 2),
        /// The levels, from the weakest.
        pub levels: Vec<Level> [1..=16 Entries],
        /// The ways in which a soldier may like to fight. Each bot is dealt one.
        pub temperaments: Vec<Temperament> [0..=16 Entries],
        /// The ways in which a commander may play its first minutes. The seed picks one.
        pub openings: Vec<Timetable> [1..=8 Entries],
        /// How a commander shares out what it spends on its army.
        pub mix: Mix,
        /// How a commander and soldiers who share an army serve each other.
        pub teamwork: Teamwork,
    }

    /// How bots play where soldiers share an army.
    #[derive(Default)]
    pub struct Teamwork {
        /// What a soldier is taken to be worth in a fight, in tin. A vehicle adds its price.
        pub soldier: u16 [1..=5000 Number],
        /// A soldier keeps away from units that are so many times as strong as it and its friends.
        pub odds: Fixed [0.5..=10 Factor],
        /// With less than this part of its health, a soldier wants more.
        pub hurt: Fixed [0..=1 Factor],
        /// How long after coming back a soldier helps with a building that is near.
        pub helps_for: Ticks [0..=120 Seconds],
        /// The worth, in tin and oil, of the smallest army that a commander sends to a beacon.
        pub patrol: u16 [0..=10000 Number],
        /// The least time for which a commander leaves a mark as it is.
        pub marks_stand: Ticks [0..=120 Seconds],
        /// The least time from a commander's last drop to one for a person.
        pub aids_people: Ticks [0..=120 Seconds],
        /// The same, to one for a bot.
        pub aids_bots: Ticks [0..=600 Seconds],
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
        /// Whether it stands for a person in tests. No picker lists it, and it has no temperament.
        pub model: bool = false,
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
        /// How often it takes cover, throws, changes weapon and uses its ability when it should.
        pub judgement: Fixed [0..=1 Factor],
        /// How often it sidesteps and dodges in a fight.
        pub footwork: Fixed [0..=1 Factor] = Fixed::ONE,
        /// The part of a fight for which it holds the trigger. It pauses for the rest.
        pub trigger: Fixed [0.1..=1 Factor] = Fixed::ONE,
        /// How many times `fire_within` it fires from, and further with a scope.
        pub long_shots: Option<Fixed> [1..=4 Factor],
        /// How well it commands an army. Without this, one that fights commands as the nearest level does.
        pub commands: Option<Generalship>,
    }

    /// How a bot likes to fight, whatever its level.
    pub struct Temperament {
        /// What the catalog calls it.
        pub id: String [1..=32 Characters],
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// How to tell it.
        pub blurb: String [0..=200 Characters],
        /// It is dealt only with a starting gun that is best from this far or further.
        pub guns_from: Fixed [0..=60 Tiles] = Fixed::ZERO,
        /// It is dealt only with a starting gun that is best from this far or nearer.
        pub guns_to: Fixed [0..=60 Tiles] = Fixed::whole(60),
        /// What it does.
        pub habits: Habits,
    }

    /// What a temperament does differently.
    #[derive(Clone, Copy)]
    pub struct Habits {
        /// Where it goes with nothing better to do.
        pub haunt: Haunt = Habits::PLAIN.haunt,
        /// How long it stays there.
        pub lingers: Ticks [0..=60 Seconds] = Habits::PLAIN.lingers,
        /// How far off an enemy may be for it to give chase.
        pub chases: Fixed [1..=200 Tiles] = Habits::PLAIN.chases,
        /// The distance that it fights at, against its weapon's best.
        pub range: Fixed [0.1..=4 Factor] = Habits::PLAIN.range,
        /// How often it sidesteps, against its level's footwork.
        pub weaves: Fixed [0..=1 Factor] = Habits::PLAIN.weaves,
        /// How far it goes for a pickup, against the usual.
        pub forage: Fixed [0..=4 Factor] = Habits::PLAIN.forage,
        /// It gives ground with less than this part of its health.
        pub retreats: Fixed [0..=1 Factor] = Habits::PLAIN.retreats,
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

choices! {
    /// Where a bot goes when it has no goal and nobody to chase.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Haunt {
        /// Anywhere, and often the middle of the arena.
        Middle,
        /// High places with a long view.
        Lookouts,
        /// A pad or a zone nearby.
        Posts,
        /// Pads with something that it could use.
        Supplies,
    }
}

impl Level {
    pub(super) fn describe(&self) -> LevelInfo {
        LevelInfo {
            id: self.id.clone(),
            name: self.name.clone(),
            blurb: self.blurb.clone(),
            fights: self.fights,
            commands: self.commands.is_some() || !self.fights,
        }
    }
}

impl Habits {
    /// Those of a bot with no temperament.
    pub const PLAIN: Self = Self {
        haunt: Haunt::Middle,
        lingers: Ticks::ZERO,
        chases: Fixed::whole(200),
        range: Fixed::ONE,
        weaves: Fixed::ONE,
        forage: Fixed::ONE,
        retreats: Fixed::ZERO,
    };
}

impl Bots {
    /// How the level at a place in `levels` commands an army, if it gives any orders.
    pub fn generalship(&self, place: usize) -> Option<&Generalship> {
        let own = &self.levels[place];
        let all = self.levels.iter().enumerate().filter(|_| own.fights);
        let all = all.filter_map(|(at, it)| Some((at.abs_diff(place), it.commands.as_ref()?)));
        own.commands.as_ref().or_else(|| all.min_by_key(|&(gap, _)| gap).map(|(_, skill)| skill))
    }

    /// The place of a level in `levels`.
    pub fn level(&self, id: &str) -> Option<u8> {
        self.levels.iter().position(|level| level.id == id).map(|index| index as u8)
    }
}
