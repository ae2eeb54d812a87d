//! `kinds.toml`: every kind of body.

use super::{
    Gait, KindId, Tier, WeaponId,
    economy::{Ability, Aura, Cost, Deposit, Salvage, Structure, Worker},
    schema::{choices, fields},
    vehicle::Heft,
};
use crate::math::{Angle, Fixed, Ticks};
use serde::Serialize;

fields! {
    /// A kind of body: a soldier, a creature, a machine, a unit or a prop.
    pub struct Kind {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence about it.
        pub blurb: String [0..=200 Characters] = String::new(),
        /// Its entry in `looks/`, if that is not its own name.
        pub look: Option<String> [1..=32 Characters],
        /// Its entry in `sounds/`, if that is not its own name.
        pub sound: Option<String> [1..=32 Characters],
        /// Its full health.
        pub health: u16 [1..=5000 Health],
        /// How wide it is to other bodies, from its middle.
        pub radius: Fixed [0.1..=2 Tiles],
        /// How much wider it is to a shot.
        pub margin: Fixed [0..=0.25 Tiles] = Fixed::ratio(1, 10),
        /// How tall it is to a shot.
        pub height: Fixed [0.1..=4 Tiles] = Fixed::ratio(23, 20),
        /// A shot at this height or above is a head hit.
        pub head: Option<Fixed> [0..=4 Tiles],
        /// The height at which its shots and throws start.
        pub muzzle: Fixed [-1..=4 Tiles] = Fixed::ONE,
        /// The height at which others aim.
        pub middle: Fixed [0..=4 Tiles] = Fixed::ratio(3, 4),
        /// How far it sees for its army.
        pub sight: Fixed [0..=20 Tiles] = Fixed::ZERO,
        /// How fast it turns.
        pub turn: Angle [0.1..=180 DegreesATick] = Angle::degrees(9),
        /// How long it takes to start.
        pub rises: Ticks [0..=30 Seconds] = Ticks::ZERO,
        /// It gives way to bodies that are at least as firm. 0 neither pushes nor is pushed.
        pub firmness: u8 [0..=9 Number] = 1,
        /// Whatever picks its own targets picks the highest first.
        pub priority: u8 [0..=9 Number] = 2,
        /// Whether it cannot be set alight.
        pub fireproof: bool = false,
        /// What turns shots and blades that come from the front.
        pub shield: Option<Shield>,
        /// How it gets about. Without this it is fixed.
        pub moves: Locomotion = Locomotion::FIXED,
        /// Makes it roll and shove, as a vehicle or a ball does. Walls then keep off its radius.
        pub heft: Option<Heft>,
        /// The attack that is built into it.
        pub attack: Option<Attack>,
        /// What it does when nobody tells it.
        pub instinct: Option<Instinct>,
        /// Makes it a creature, which comes in waves.
        pub tier: Option<Tier>,
        /// What comes out when it falls.
        pub splits: Vec<KindId> [0..=4 Entries] = Vec::new(),
        /// A weapon that goes off where it falls.
        pub releases: Option<WeaponId>,
        /// Whether it leaves something from the arena's crates.
        pub loot: bool = false,
        /// Whether only an attack that is ordered on it can hurt it.
        pub sturdy: bool = false,
        /// Whether it is a unit to which soldiers' small arms do little.
        pub armoured: bool = false,
        /// What an army pays for it.
        pub cost: Option<Cost>,
        /// Makes it a building.
        pub building: Option<Structure>,
        /// Makes it a worker.
        pub worker: Option<Worker>,
        /// Makes it a prop that workers gather from.
        pub deposit: Option<Deposit>,
        /// The kind that it turns into when it is told to deploy, or to pack up.
        pub deploys: Option<KindId>,
        /// Whether, once deployed, no enemy sees it and only blasts hurt it. Its attack ends that.
        pub hides: bool = false,
        /// Whether a machine is shown as whoever let it out, and taken for a soldier.
        pub mimics: bool = false,
        /// A machine or an army's body runs down so long after its birth.
        pub lives: Option<Ticks> [1..=600 Seconds],
        /// Makes it win tin and oil from wrecks.
        pub salvages: Option<Salvage>,
        /// What it does to those around it.
        pub aura: Option<Aura>,
        /// What it can be told to cast.
        pub ability: Option<Ability>,
    }

    /// How a kind gets about.
    pub struct Locomotion {
        /// What is in its way.
        pub gait: Gait = Gait::Legs,
        /// Its top speed.
        pub speed: Fixed [0.1..=18 TilesASecond],
        /// The part of the way to the speed that it wants that it goes in a tick.
        pub grip: Fixed [0.01..=1 Factor] = Self::FIXED.grip,
        /// The most that its speed changes.
        pub acceleration: Fixed [1..=600 TilesASecondSquared] = Self::FIXED.acceleration,
        /// How far walls keep off its middle.
        pub girth: Fixed [0.1..=0.49 Tiles] = Self::FIXED.girth,
        /// How high it flies.
        pub lift: Fixed [0..=4 Tiles] = Fixed::ZERO,
        /// The speed at which a tile of overlap with another body pushes it.
        pub give: Fixed [0..=20 TilesASecond] = Self::FIXED.give,
        /// The part of a blow's push that it takes.
        pub knock: Fixed [0..=1 Factor] = Fixed::ZERO,
        /// The speed that each point of damage adds.
        pub flinch: Fixed [0..=0.25 TilesASecond] = Fixed::ZERO,
    }

    /// What turns shots and blades that come from the front.
    pub struct Shield {
        /// How far it reaches to each side of the body's facing.
        pub arc: Angle [1..=179 Degrees],
        /// The part of a hit that passes.
        pub passes: Fixed [0..=1 Factor],
    }

    /// The attack that is built into a kind.
    pub struct Attack {
        /// How it attacks.
        pub kind: AttackKind,
        /// How near its edge a target must be.
        pub reach: Fixed [0.1..=20 Tiles],
        /// A target that is nearer than this is safe from it.
        pub least: Fixed [0..=10 Tiles] = Fixed::ZERO,
        /// Whether it can be aimed at what flies.
        pub hits_air: bool = true,
        /// How long it stands before it strikes.
        pub warns: Ticks [0..=10 Seconds] = Ticks::ZERO,
        /// The damage of a strike.
        pub damage: u16 [0..=500 Health] = 0,
        /// How far round the spot that it aimed at a strike reaches.
        pub radius: Fixed [0..=10 Tiles] = Fixed::ZERO,
        /// The part of a cut's damage that the other enemies within its radius take.
        pub cleaves: Fixed [0..=1 Factor] = Fixed::ZERO,
        /// How fast it rushes or leaps.
        pub speed: Fixed [1..=15 TilesASecond] = Fixed::ZERO,
        /// The gun that it shoots.
        pub shot: Option<WeaponId>,
        /// It runs down after so many.
        pub rounds: Option<u16> [1..=2000 Rounds],
        /// The time until it can attack again.
        pub rest: Ticks [0.1..=60 Seconds] = Ticks::ZERO,
    }
}

impl Kind {
    pub fn flies(&self) -> bool {
        self.moves.gait == Gait::Air
    }

    /// Whether it has an attack that can be aimed at another kind.
    pub fn can_target(&self, other: &Self) -> bool {
        self.attack.as_ref().is_some_and(|attack| attack.hits_air || !other.flies())
    }
}

impl Locomotion {
    const FIXED: Self = Self {
        gait: Gait::Fixed,
        speed: Fixed::ZERO,
        grip: Fixed::ratio(1, 6),
        acceleration: Fixed::whole(600),
        girth: Fixed::ratio(7, 20),
        lift: Fixed::ZERO,
        give: Fixed::whole(7),
        knock: Fixed::ZERO,
        flinch: Fixed::ZERO,
    };
}

choices! {
    /// How a kind attacks.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(rename_all = "lowercase")]
    pub enum AttackKind {
        /// It strikes just ahead.
        Bite,
        /// It strikes its target, and nobody else unless it cleaves.
        Cut,
        /// It strikes all round.
        Slam,
        /// It strikes all round, and that ends it.
        Burst,
        /// It runs at the spot.
        Rush,
        /// It jumps to the spot.
        Leap,
        /// It fires its `shot`.
        Shoot,
    }

    /// What a kind does when nobody tells it.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Instinct {
        /// Makes for the nearest enemy soldier, wherever that is.
        Hunt,
        /// Stays put, and attacks what comes in reach.
        Guard,
        /// Circles whoever let it out, and attacks what comes in reach.
        Escort,
        /// Is held out in front of whoever let it out, who cannot run meanwhile.
        Borne,
        /// Walks straight on, and turns aside only for what is in its way.
        March,
    }
}
