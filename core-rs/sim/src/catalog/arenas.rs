//! An arena, and the pieces that it is made of.

use crate::math::Fixed;
use serde::Serialize;

described! {
    /// An arena, with all that is needed to draw it.
    pub struct ArenaInfo {
        /// The id used in setups and addresses.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line about it.
        pub blurb: String,
        /// The look of its floor and light.
        pub theme: crate::arena::Theme,
        /// The time of day, in place of the theme's own.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub light: Option<crate::arena::Light>,
        /// Its weather.
        pub weather: crate::arena::Weather,
        /// The ids of the modes it suits.
        pub modes: Vec<String>,
        /// The numbers of teams it suits. 0 is free-for-all.
        pub teams: Vec<u8>,
        /// Tiles from west to east.
        pub width: u8,
        /// Tiles from north to south.
        pub height: u8,
        /// The props that `tiles` refers to.
        pub props: Vec<PropInfo>,
        /// An index into `props` for each tile, row by row. Tile (x, y) spans x to x + 1.
        pub tiles: Vec<u8>,
        /// Each pair of portals or lifts, as two places in `tiles`.
        pub links: Vec<(u16, u16)>,
        /// Each switch or plate with a door or lamp that it works, as two places in `tiles`.
        pub wires: Vec<(u16, u16)>,
        /// How its floor rises, unless it is flat.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub relief: Option<Relief>,
        /// The middle of each army's start, if it suits armies.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub starts: Option<Vec<(Fixed, Fixed)>>,
        /// The middle of each site for a new base, if it suits armies.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub sites: Option<Vec<(Fixed, Fixed)>>,
        /// What its boards show. One that is not listed shows the scores.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub boards: Vec<BoardInfo>,
        /// Its named storeys, which lie side by side.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub floors: Vec<FloorInfo>,
        /// Whether one team attacks and the other defends, and they change ends at half time.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub halves: bool,
        /// The most players and bots that it takes.
        pub seats: u8,
        /// The ids of the rulesets it suits.
        pub rulesets: Vec<String>,
        /// The pads on which vehicles wait for soldiers.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub parked: Vec<ParkedInfo>,
        /// Where the team at each base is safe.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub protected: Vec<AreaInfo>,
        /// The net that the team at each base defends.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub goals: Vec<AreaInfo>,
        /// Where the team at each base waits for a kick-off.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub kickoffs: Vec<AreaInfo>,
        /// What armies and their soldiers hold, to drain the enemy's tickets.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub beacons: Vec<(Fixed, Fixed)>,
        /// Points to be taken in turn, from the first base's end.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub chain: Vec<(Fixed, Fixed)>,
        /// A lap, from the line on which it starts and ends.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub checkpoints: Vec<CheckpointInfo>,
        /// Where racers start, from pole position back.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub grid: Vec<(Fixed, Fixed)>,
        /// The teams' bases, if it has room for vehicles.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub bases: Vec<(Fixed, Fixed)>,
        /// Its centre, if it has room for vehicles.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub centre: Option<(Fixed, Fixed)>,
    }

    /// A vehicle's pad.
    pub struct ParkedInfo {
        /// Its middle.
        pub at: (Fixed, Fixed),
        /// The degrees from east toward south that the vehicle faces.
        pub facing: i16,
        /// The vehicle's id.
        pub vehicle: String,
    }

    /// A rectangle of tiles.
    pub struct AreaInfo {
        /// Its first column.
        pub x: u8,
        /// Its first row.
        pub y: u8,
        /// Tiles from west to east.
        pub width: u8,
        /// Tiles from north to south.
        pub height: u8,
    }

    /// A line across a circuit.
    pub struct CheckpointInfo {
        /// One end.
        pub from: (Fixed, Fixed),
        /// The other end.
        pub to: (Fixed, Fixed),
        /// The way that it is crossed, one tile long.
        pub forward: (Fixed, Fixed),
    }

    /// What a board shows.
    pub struct BoardInfo {
        /// One of its tiles, as a place in `tiles`.
        pub tile: u16,
        /// What it shows.
        pub shows: crate::arena::Shows,
        /// Its words if it shows text, to be shown as text.
        pub text: String,
    }

    /// A storey of an arena.
    pub struct FloorInfo {
        /// The name, to be shown as text.
        pub name: String,
        /// Its first column.
        pub x: u8,
        /// Its first row.
        pub y: u8,
        /// Tiles from west to east.
        pub width: u8,
        /// Tiles from north to south.
        pub height: u8,
    }

    /// An arena's levels and ramps. There is a cliff wherever two tiles' floors do not meet.
    pub struct Relief {
        /// How far one level is above the next.
        pub step: Fixed,
        /// The level of each tile, row by row. A ramp has the level at its foot.
        pub levels: Vec<u8>,
        /// Each tile of a ramp, as a place in `tiles`, with the heights of its north-west,
        /// north-east, south-west and south-east corners.
        pub ramps: Vec<(u16, (Fixed, Fixed, Fixed, Fixed))>,
    }

    /// What stands on a tile.
    pub struct PropInfo {
        /// Which model draws it.
        pub id: String,
        /// How it behaves.
        pub piece: crate::content::Piece,
        /// How tall it is.
        pub height: Fixed,
        /// How far a lamp lights, and so how far it is dark while the lamp is out.
        pub light: Option<Fixed>,
        /// A belt's speed east and south.
        pub carries: (Fixed, Fixed),
        /// The edge of its tile that a pane stands on.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub edge: Option<crate::content::Edge>,
        /// The force with which a vehicle flattens it, if one can.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub crush: Option<u8>,
    }
}
