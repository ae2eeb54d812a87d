//! `props.toml`: what each character in an arena's `tiles` stands for.

use super::{
    KindId,
    schema::{choices, fields},
};
use crate::math::{Fixed, Ticks, Vec2};
use serde::{Deserialize, Serialize};

fields! {
    /// An entry in `props.toml`.
    pub struct Prop {
        /// The character that stands for it.
        pub glyph: char [1..=1 Characters],
        /// How it behaves.
        pub piece: Piece,
        /// How tall it is.
        pub height: Fixed [0..=12 Tiles] = Fixed::ZERO,
        /// The kind of body that a breakable thing is.
        pub kind: Option<KindId>,
        /// The time until a broken thing is back. Without it, it stays broken for the round.
        pub returns: Option<Ticks> [0.1..=600 Seconds],
        /// Whether armies cannot see past a breakable thing.
        pub opaque: bool = false,
        /// Whether only arenas for armies have a use for it.
        pub for_armies: bool = false,
        /// How far a lamp lights.
        pub light: Option<Fixed> [0.5..=20 Tiles],
        /// Whether a door opens only by a rule, and not for anyone near.
        pub by_rule: bool = false,
        /// Whether a door that only rules work is open at the start of a round.
        pub starts_open: bool = false,
        /// How long a door takes to slide open or shut. It can be passed from half way.
        pub slide: Ticks [0.1..=10 Seconds] = Ticks(12),
        /// How long the use button must be held to work a switch.
        pub hold: Ticks [0..=10 Seconds] = Ticks::ZERO,
        /// The edge of its tile that a pane stands on.
        pub edge: Option<Edge>,
        /// Whether it is a board, for which an arena chooses what to show.
        pub displays: bool = false,
        /// What a door does when it would shut on a soldier.
        pub blocked: Blocked = Blocked::Waits,
        /// A belt's speed east and south.
        pub carries: Vec2 [-5..=5 TilesASecond] = Vec2::ZERO,
        /// How long a soldier stands on a lift before it goes.
        pub wait: Ticks [0..=10 Seconds] = Ticks::ZERO,
        /// A vehicle with at least this force flattens low cover or a bush, for the round.
        pub crush: Option<u8> [1..=9 Number],
        /// Whether it gives a racer a burst of speed.
        pub boosts: bool = false,
        /// The part of its grip that a vehicle keeps on it.
        pub grip: Fixed [0.1..=2 Factor] = Fixed::ONE,
        /// The part of its top speed that a vehicle keeps on it.
        pub pace: Fixed [0.2..=1 Factor] = Fixed::ONE,
        /// The kind of turret that stands on it, for the team at the nearest base.
        pub mounts: Option<KindId>,
    }
}

impl Prop {
    /// Whether it has a state that changes during a match.
    pub const fn is_fixture(&self) -> bool {
        self.piece.is_fixture() || self.crush.is_some()
    }
}

choices! {
    /// What a door does when it would shut on a soldier.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Blocked {
        /// It stays open.
        Waits,
        /// It pushes the soldier out.
        Pushes,
        /// It topples the soldier.
        Crushes,
    }

    /// A side of a tile.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(rename_all = "lowercase")]
    pub enum Edge {
        /// Toward the row above.
        North,
        /// Toward the next column.
        East,
        /// Toward the row below.
        South,
        /// Toward the column before.
        West,
    }

    /// How a tile behaves.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(rename_all = "camelCase")]
    pub enum Piece {
        /// Outside the arena's outline. It stops everything.
        Void,
        /// Open ground.
        Floor,
        /// Stops feet, sight and blasts, and shots and throws below its top.
        Wall,
        /// Stops feet, and throws below its top. Fences are tall ones.
        Low,
        /// Hides whoever is in it.
        Bush,
        /// Hides those under it from those outside.
        Roof,
        /// Stops feet, shots and throws until it is broken, but never sight or blasts.
        Breakable,
        /// A wall while it is shut.
        Door,
        /// Low cover that sets off the arena's rules when it is used.
        Switch,
        /// Floor that sets off the arena's rules while it is stood on.
        Plate,
        /// Floor that carries soldiers, shots and throws to its twin. A lift is one that waits.
        Portal,
        /// Floor that burns.
        Harm,
        /// Floor that moves whoever is on it.
        Belt,
        /// Floor with birds on it.
        Perch,
        /// A door that stops feet and shots while it is shut, but never sight or blasts.
        GlassDoor,
        /// A switch that stops shots, and is also worked by them.
        Button,
        /// Floor with a breakable thing on one edge, which stops what would cross that edge.
        Pane,
        /// Stops feet, and shots and throws below its top, but never sight or blasts.
        Screen,
    }
}

impl Edge {
    /// The step that crosses it from inside its tile.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }
}

impl Piece {
    /// Whether a soldier cannot walk here.
    pub const fn stops_feet(self) -> bool {
        self.stops_shots() || matches!(self, Self::Low | Self::Switch)
    }

    /// Whether it stops shots below its top.
    pub const fn stops_shots(self) -> bool {
        self.is_solid()
            || matches!(self, Self::Breakable | Self::GlassDoor | Self::Button | Self::Screen)
    }

    /// Whether it opens and shuts.
    pub const fn is_door(self) -> bool {
        matches!(self, Self::Door | Self::GlassDoor)
    }

    /// Whether it has a body, and is floor once that has fallen.
    pub const fn breaks(self) -> bool {
        matches!(self, Self::Breakable | Self::Pane)
    }

    /// Whether it stops sight and blasts.
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Void | Self::Wall | Self::Door)
    }

    /// Whether a soldier can always stand here, and come to no harm or surprise.
    pub const fn is_safe_floor(self) -> bool {
        !self.stops_feet() && !matches!(self, Self::Harm | Self::Portal)
    }

    /// Whether it needs a model of its own.
    pub const fn is_drawn(self) -> bool {
        !matches!(self, Self::Floor | Self::Void)
    }

    /// Whether it has a state that changes during a match.
    pub const fn is_fixture(self) -> bool {
        self.breaks()
            || self.is_door()
            || matches!(self, Self::Switch | Self::Button | Self::Plate | Self::Perch)
    }
}
