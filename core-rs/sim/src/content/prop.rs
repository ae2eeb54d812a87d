//! The shape of `props.toml`, whose comments explain the fields.

use super::KindId;
use crate::math::{Fixed, Ticks, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub glyph: char,
    pub piece: Piece,
    #[serde(default)]
    pub height: Fixed,
    pub kind: Option<KindId>,
    pub returns: Option<Ticks>,

    pub light: Option<Fixed>,
    #[serde(default)]
    pub by_rule: bool,
    #[serde(default)]
    pub blocked: Blocked,
    #[serde(default)]
    pub carries: Vec2,
    #[serde(default)]
    pub wait: Ticks,
}

/// What a door does when it would shut on a soldier.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blocked {
    #[default]
    Waits,
    Pushes,
    Crushes,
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
}

impl Piece {
    /// Whether a soldier cannot walk here.
    pub const fn stops_feet(self) -> bool {
        self.stops_shots() || matches!(self, Self::Low | Self::Switch)
    }

    /// Whether it stops shots below its top.
    pub const fn stops_shots(self) -> bool {
        self.is_solid() || matches!(self, Self::Breakable)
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
        matches!(self, Self::Breakable | Self::Door | Self::Switch | Self::Plate | Self::Perch)
    }
}
