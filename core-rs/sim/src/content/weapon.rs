//! `weapons.toml`.

use super::{
    Content, KindId, WeaponId,
    schema::{choices, fields},
};
use crate::math::{Angle, Fixed, Ticks};

fields! {
    /// An entry in `weapons.toml`.
    pub struct Weapon {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// Its entry in `looks/`, if that is not its own name.
        pub look: Option<String> [1..=32 Characters],
        /// Its entry in `sounds/`, if that is not its own name.
        pub sound: Option<String> [1..=32 Characters],
        /// The key that draws it. The throw button uses slot 4, and 0 is never carried.
        pub slot: u8 [0..=5 Number],
        /// How far it reaches, or where a full throw first lands.
        pub range: Fixed [0.5..=60 Tiles] = Fixed::ZERO,
        /// The distance at which bots like to use it.
        pub best_at: Fixed [0..=60 Tiles] = Fixed::ZERO,
        /// The time between uses.
        pub interval: Ticks [0.05..=60 Seconds] = Ticks::ZERO,
        /// The damage of a blow or a pellet.
        pub damage: i32 [0..=500 Health] = 0,
        /// The rounds loaded, or how many of a thrown weapon can be carried.
        pub magazine: u16 [1..=500 Rounds] = 0,
        /// The time to fill the magazine.
        pub reload: Ticks [0.1..=60 Seconds] = Ticks::ZERO,
        /// Whether `reload` loads only one round.
        pub shell_by_shell: bool = false,
        /// The most spare rounds. Without it they never run out.
        pub reserve: Option<u16> [0..=2000 Rounds],
        /// Another gun, whose spare rounds it uses.
        pub shares: Option<WeaponId>,
        /// How many rounds, or thrown weapons, a pickup gives.
        pub pack: u16 [0..=500 Rounds] = 0,
        /// The time to wind up a full throw.
        pub charge: Ticks [0..=10 Seconds] = Ticks::ZERO,
        /// How much its scope magnifies.
        pub scope: Option<Fixed> [1..=10 Factor],
        /// What happens where it goes off.
        pub blast: Option<Blast>,
        /// What using it does.
        pub action: Action,
    }
}

impl Weapon {
    /// The slot whose weapons the throw button uses.
    pub const THROWN: u8 = 4;

    pub fn is_thrown(&self) -> bool {
        self.slot == Self::THROWN
    }

    /// The gun that it is, or that its machine carries.
    pub fn gun(&self) -> Option<&Gun> {
        match &self.action {
            Action::Gun(gun) => Some(gun),
            Action::Machine(machine) => machine.gun.as_ref(),
            _ => None,
        }
    }

    /// How far from where it comes down it can hurt, if it has a blast.
    pub fn danger(&self) -> Option<Fixed> {
        let scatter = if let Action::Barrage(it) = &self.action { it.scatter } else { Fixed::ZERO };
        self.blast.as_ref().map(|blast| blast.radius + scatter)
    }

    /// The machine that it puts out.
    pub fn machine(&self) -> Option<&Machine> {
        if let Action::Machine(machine) = &self.action { Some(machine) } else { None }
    }

    /// The barrage that it is.
    pub fn barrage(&self) -> Option<&Barrage> {
        if let Action::Barrage(barrage) = &self.action { Some(barrage) } else { None }
    }

    /// How it is thrown, if it is a blade that can be.
    pub fn hurl(&self) -> Option<&Hurl> {
        if let Action::Swing(Swing { hurl, .. }) = &self.action { hurl.as_ref() } else { None }
    }

    /// How far a full throw goes, and how fast it rises if it flies on an arc.
    pub fn throw(&self) -> Option<(Fixed, Fixed)> {
        match &self.action {
            Action::Toss(toss) => Some((self.range, toss.loft)),
            Action::Plane(_) => Some((self.range, Fixed::ZERO)),
            Action::Barrage(_) if self.is_thrown() => Some((self.range, Fixed::ZERO)),
            Action::Machine(it) => (it.throw > Fixed::ZERO).then_some((it.throw, it.loft)),
            _ => self.hurl().map(|hurl| (hurl.range, hurl.loft)),
        }
    }

    /// How it locks on, if it is a gun that does.
    pub fn lock(&self) -> Option<&Lock> {
        self.gun()?.lock.as_ref()
    }
}

impl Content {
    /// The weapon whose spare rounds a weapon uses.
    pub(crate) fn pool_of(&self, weapon: WeaponId) -> WeaponId {
        self[weapon].shares.unwrap_or(weapon)
    }
}

choices! {
    /// What using a weapon does.
    pub enum Action {
        /// It strikes what is in reach.
        Swing(Swing),
        /// It fires.
        Gun(Gun),
        /// It is thrown, and goes off after a time.
        Toss(Toss),
        /// It is laid, and goes off when an enemy comes near.
        Mine(Mine),
        /// It calls a plane down on a spot.
        Plane(Plane),
        /// It puts out a body that fights for its owner.
        Machine(Machine),
        /// It is cast on a spot, where its blast goes off again and again.
        Barrage(Barrage),
        /// It flies out on a rope, and reels its owner in.
        Hook(Hook),
    }

    /// How the shots of a kind's own attack travel.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Course {
        /// They strike whatever is first in their way.
        Straight,
        /// They find their target, past anything else.
        Homing,
        /// They arc over everything, and come down where the target stood.
        Lobbed,
    }
}

fields! {
    pub struct Swing {
        /// How far to each side it sweeps.
        pub arc: Angle [1..=179 Degrees],
        /// How it is thrown, if it can be.
        pub hurl: Option<Hurl>,
    }

    pub struct Hurl {
        /// The damage of the thrown blade.
        pub damage: i32 [0..=500 Health],
        /// Where a full throw lands.
        pub range: Fixed [0.5..=20 Tiles],
        /// How fast it rises.
        pub loft: Fixed [0..=15 TilesASecond],
    }

    pub struct Gun {
        /// How fast its shots fly.
        pub speed: Fixed [1..=59 TilesASecond],
        /// The shots in each round.
        pub pellets: u8 [1..=16 Number],
        /// Half the width of its cone.
        pub spread: Angle [0..=45 Degrees],
        /// What a long burst adds to the spread.
        pub bloom: Angle [0..=20 Degrees] = Angle::ZERO,
        /// The factor on a head hit.
        pub head: Option<Fixed> [1..=4 Factor],
        /// The part of the damage that is left at full range.
        pub far: Option<Fixed> [0..=1 Factor],
        /// How long it sets a body alight.
        pub burns: Ticks [0..=30 Seconds] = Ticks::ZERO,
        /// The speed that a hit adds to a body that can be knocked about.
        pub push: Fixed [0..=20 TilesASecond] = Fixed::ZERO,
        /// Whether its shots glance off armour that they strike at a slant.
        pub glances: bool = false,
        /// How many times its shots bounce off walls.
        pub bounces: u8 [0..=4 Number] = 0,
        /// How it locks on, if it does.
        pub lock: Option<Lock>,
        /// How its shots travel when an ordered body or a vehicle fires it.
        pub course: Course = Course::Straight,
    }

    pub struct Lock {
        /// How long the aim must stay on a target.
        pub takes: Ticks [0.05..=10 Seconds],
        /// How far off the target can be.
        pub range: Fixed [1..=60 Tiles],
        /// How far the aim can stray from it.
        pub cone: Angle [1..=90 Degrees],
        /// How fast the shot then turns.
        pub turn: Angle [0..=45 DegreesATick],
    }

    pub struct Toss {
        /// The time until it goes off.
        pub fuse: Ticks [0.05..=30 Seconds],
        /// How fast it rises.
        pub loft: Fixed [0..=15 TilesASecond] = Fixed::ZERO,
        /// How fast it runs about on the floor.
        pub skitter: Fixed [0..=15 TilesASecond] = Fixed::ZERO,
        /// Whether those who see it are shown how far its blast will reach.
        pub warns: bool = false,
        /// The smoke that it leaves.
        pub smoke: Option<Smoke>,
    }

    pub struct Smoke {
        /// How far it spreads.
        pub radius: Fixed [0.5..=10 Tiles],
        /// How long it hangs.
        pub lasts: Ticks [0.1..=60 Seconds],
    }

    pub struct Mine {
        /// The time until it can go off.
        pub arms: Ticks [0..=30 Seconds],
        /// How near an enemy must come.
        pub trigger: Fixed [0.1..=10 Tiles],
    }

    pub struct Plane {
        /// The time from the call to the blast.
        pub warning: Ticks [0.1..=4 Seconds],
        /// How fast it flies.
        pub speed: Fixed [1..=15 TilesASecond],
    }

    pub struct Machine {
        /// The kind of body.
        pub kind: KindId,
        /// How many a soldier can have out.
        pub most: usize [1..=4 Number],
        /// Where a full throw lands. With none, it comes out where its owner stands.
        pub throw: Fixed [0..=20 Tiles] = Fixed::ZERO,
        /// How fast it rises when it is thrown.
        pub loft: Fixed [1..=15 TilesASecond] = Fixed::whole(5),
        /// How long it hides its owner as a bush would, unless they fire or are hurt.
        pub veils: Ticks [0..=10 Seconds] = Ticks::ZERO,
        /// The gun that it carries.
        pub gun: Option<Gun>,
    }

    pub struct Hook {
        /// How fast it flies.
        pub speed: Fixed [1..=59 TilesASecond],
        /// How fast it reels its owner in.
        pub reels: Fixed [1..=18 TilesASecond],
    }

    pub struct Barrage {
        /// The time from the call to the first blast.
        pub warning: Ticks [0.05..=5 Seconds],
        /// How many blasts there are.
        pub pulses: u8 [1..=20 Number],
        /// The time between them.
        pub every: Ticks [0.05..=5 Seconds],
        /// How far from the spot each may land. With none, two that overlap hurt only as one does.
        pub scatter: Fixed [0..=5 Tiles] = Fixed::ZERO,
        /// How fast it draws the enemies in its blast toward the spot.
        pub drags: Fixed [0..=8 TilesASecond] = Fixed::ZERO,
        /// The units that its caster lets out, to attack toward the spot.
        pub lets_out: Vec<KindId> [0..=8 Entries] = Vec::new(),
    }

    pub struct Blast {
        /// The damage at its middle.
        pub damage: i32 [0..=500 Health],
        /// How far it reaches.
        pub radius: Fixed [0.5..=20 Tiles],
        /// The speed that it adds at its middle.
        pub push: Fixed [0..=20 TilesASecond],
        /// How long it spins out the enemy vehicles that it catches.
        pub spins: Ticks [0..=5 Seconds] = Ticks::ZERO,
        /// Whether it is as strong at its edge as at its middle.
        pub even: bool = false,
        /// Whether it hurts its own army too.
        pub hurts_friends: bool = false,
        /// Whether it reaches what flies.
        pub hits_air: bool = true,
    }
}
