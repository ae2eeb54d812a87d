//! `soldier.toml`: what holds for a body at a seat's controls.

use super::{KindId, Supply, WeaponId, schema::fields};
use crate::math::{Angle, Fixed, Ticks};

fields! {
    /// `soldier.toml`.
    #[derive(Default)]
    pub struct Soldier {
        /// The kind of body that a seat is given.
        pub kind: KindId,
        /// Its speed while it looks down a scope.
        pub scoped_speed: Fixed [0..=18 TilesASecond],
        /// How near it must be to use a switch.
        pub reach: Fixed [1..=4 Tiles],
        /// The wait for a new body.
        pub respawn: Ticks [0.2..=60 Seconds],
        /// The time of protection after spawning, which firing ends.
        pub shield: Ticks [0..=30 Seconds],
        /// The time to change weapon.
        pub draw: Ticks [0..=10 Seconds],
        /// So many kills of teammates remove a player.
        pub team_kills: u8 [1..=99 Number],
        /// How it runs.
        pub run: Run,
        /// How it dodges.
        pub dodge: Dodge,
        /// How a unit handles when its commander takes the controls.
        pub lent: Handling,
        /// What fire does.
        pub burning: Burning,
        /// What it sees and hears.
        pub senses: Senses,
        /// What it picks up.
        pub pickups: Pickups,
        /// The rewards for runs of kills.
        pub streaks: Vec<Streak> [0..=8 Entries],
    }

    #[derive(Default)]
    pub struct Run {
        /// The factor on its speed.
        pub pace: Fixed [1..=2 Factor],
        /// How long it must keep going, with idle hands, to break into a run by itself.
        pub after: Ticks [0.05..=10 Seconds],
        /// The time to bring its weapon up again.
        pub raise: Ticks [0..=2 Seconds],
    }

    #[derive(Default)]
    pub struct Dodge {
        /// How fast it goes.
        pub speed: Fixed [1..=18 TilesASecond],
        /// How long it takes.
        pub lasts: Ticks [0.05..=1 Seconds],
        /// The time from the start of one to the next.
        pub rest: Ticks [1..=60 Seconds],
    }

    #[derive(Default)]
    pub struct Handling {
        /// How far to each side of its aim it finds a target.
        pub cone: Angle [0..=45 Degrees],
        /// How much wider that cone is at any distance, which counts for most at arm's length.
        pub grace: Fixed [0..=2 Tiles],
        /// The factor on its speed straight back from its aim while it reloads.
        pub backing: Fixed [0.1..=1 Factor],
        /// The factor on a flyer's grip, so that it swoops.
        pub glide: Fixed [0.1..=1 Factor],
    }

    #[derive(Default)]
    pub struct Senses {
        /// How far it sees.
        pub sight: u8 [1..=60 Tiles],
        /// The factor on sight down a scope.
        pub scoped: Fixed [1..=2 Factor],
        /// Bushes and smoke hide nobody who is this close.
        pub bush: Fixed [0..=20 Tiles],
        /// The dark hides nobody who is this close.
        pub dark: Fixed [0..=20 Tiles],
        /// How long a shot gives away someone who is hidden.
        pub revealed_for: Ticks [0..=30 Seconds],
        /// How far off it hears a shot.
        pub hears_shots: Fixed [0..=60 Tiles],
        /// How far off it hears a reload.
        pub hears_reloads: Fixed [0..=60 Tiles],
    }

    #[derive(Default)]
    pub struct Pickups {
        /// How near it must be.
        pub reach: Fixed [0.25..=4 Tiles],
        /// What a pad of health gives.
        pub health: i32 [1..=400 Health],
        /// The most that pads can raise health to.
        pub most_health: i32 [1..=1000 Health],
        /// The time for a pad to refill.
        pub refill: Ticks [0.5..=600 Seconds],
        /// How long a dropped weapon lies.
        pub dropped: Ticks [0.5..=600 Seconds],
        /// What a crate holds, in an arena with no list of its own.
        pub crates: Vec<Supply> [1..=64 Entries],
    }

    #[derive(Default)]
    pub struct Burning {
        /// The damage each time.
        pub damage: i32 [0..=500 Health],
        /// The time between.
        pub every: Ticks [0.05..=10 Seconds],
        /// How long a harmful floor goes on burning.
        pub after_floor: Ticks [0.05..=30 Seconds],
    }

    pub struct Streak {
        /// The kills in one life that earn it.
        pub kills: u16 [1..=99 Number],
        /// The reward.
        pub gives: WeaponId,
    }
}
