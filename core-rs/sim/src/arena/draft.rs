//! An arena as its file says it, before the validator has seen it.

use super::Deed;
use crate::{
    content::VehicleId,
    math::{Fixed, Ticks},
    setup::VisionChoices,
    world::Supply,
};
use serde::{Deserialize, Serialize};

/// Tiles east and south of the top left corner.
#[cfg_attr(feature = "ts", tsify::declare)]
pub type Spot = [Fixed; 2];

/// The fields of an arena's TOML. `docs/adding-content.md` explains them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) blurb: String,
    #[serde(default)]
    pub(crate) theme: Theme,
    #[serde(default)]
    pub(crate) light: Option<Light>,
    #[serde(default)]
    pub(crate) weather: Weather,
    pub(crate) modes: Vec<String>,
    pub(crate) teams: Vec<u8>,
    pub(crate) tiles: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) levels: Option<String>,
    pub(crate) spawns: Vec<Spot>,
    #[serde(default)]
    pub(crate) bases: Vec<Spot>,
    #[serde(default)]
    pub(crate) centre: Option<Spot>,
    #[serde(default)]
    pub(crate) zones: Vec<Spot>,
    #[serde(default)]
    pub(crate) beacons: Vec<Spot>,
    #[serde(default)]
    pub(crate) arrivals: Vec<Spot>,
    #[serde(default)]
    pub(crate) pads: Vec<PadEntry>,
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(type = "string[]", optional))]
    pub(crate) crates: Option<Vec<Supply>>,
    #[serde(default)]
    pub(crate) links: Vec<[Spot; 2]>,
    #[serde(default)]
    pub(crate) rules: Vec<RuleEntry>,
    #[serde(default)]
    pub(crate) vision: VisionChoices,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) boards: Vec<BoardEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) floors: Vec<FloorEntry>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) halves: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) seats: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) vehicles: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) parked: Vec<ParkedEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) protected: Vec<Span>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) goals: Vec<Span>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) kickoffs: Vec<Span>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) chain: Vec<Spot>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) checkpoints: Vec<Span>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) grid: Vec<Spot>,
}

/// An area from one corner tile to the opposite one, or a checkpoint from end to end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub from: Spot,
    pub to: Spot,
}

/// A vehicle's pad as it is written. It faces so many degrees from east toward south.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct ParkedEntry {
    pub at: Spot,
    pub vehicle: VehicleId,
    #[serde(default)]
    pub facing: i16,
}

/// What a board shows, with the board named by a point in one of its tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct BoardEntry {
    pub at: Spot,
    pub shows: Shows,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
}

/// What a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Shows {
    Scores,
    Clock,
    Leader,
    Wave,
    Text,
}

/// A named storey: the tiles from one corner to the opposite one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct FloorEntry {
    pub name: String,
    pub from: Spot,
    pub to: Spot,
}

/// A pad as it is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct PadEntry {
    pub at: Spot,
    #[cfg_attr(feature = "ts", tsify(type = "string"))]
    pub gives: Supply,
}

/// A rule as it is written, with tiles named by a point in them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct RuleEntry {
    pub when: Spot,
    #[serde(default)]
    pub within: Option<Fixed>,
    #[serde(rename = "do")]
    pub deed: Deed,
    pub at: Vec<Spot>,
    #[serde(default, rename = "for")]
    pub lasts: Option<Ticks>,
}

/// A place on the table, with its own floor, palette and light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Theme {
    #[default]
    Felt,
    Desk,
    Sand,
    Cloth,
    Kitchen,
    Workbench,
    Railway,
    Dollhouse,
    Bath,
    Chess,
    Garden,
    Snow,
    Matchbox,
    Hedge,
    Bricks,
    Castle,
    Shore,
    Gantry,
    Attic,
    Allotment,
    Hearth,
    Rockpool,
    Toytown,
    Baize,
    Rink,
    Carpet,
    Breakfast,
}

/// The time of day, in place of the theme's own. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Light {
    Day,
    Dusk,
    Night,
}

/// What falls on an arena. A storm is rain with lightning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Storm,
    Snow,
}
