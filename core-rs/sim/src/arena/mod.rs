//! An arena: a grid of tiles with heights, its wiring, and the places that modes use.

mod bases;
mod check;
mod draft;
mod file;
mod grid;
mod labels;
mod lanes;
mod levels;
mod locks;
mod marks;
mod masks;
mod routes;
mod survey;
mod wiring;
mod write;

pub use bases::FOOTPRINT;
pub use check::ARENA_NAME_LIMIT;
pub use draft::{Draft, Light, RuleEntry, Shows, Spot, Theme, Weather};
#[cfg(test)]
pub use draft::{PadEntry, ParkedEntry, Span};
pub use file::ArenaError;
pub use file::MOST_BYTES as ARENA_BYTES;
pub use grid::{Cell, Grid, STEPS, Tile, side_of, step_bit, step_mask};
pub use levels::{Floor, LEVELS};
pub use marks::{Area, Checkpoint, Parked};
pub use masks::{Mask, Masks};
pub use routes::{Gates, Regions, Routes};
pub use survey::{Kit, Survey};
pub use wiring::{Deed, Rule, Trigger};

use crate::{
    catalog::{ArenaInfo, PropInfo, Relief},
    content::{Content, Id, KindId, Motoring, Piece, Prop, PropId, Resource, Ruleset, Supply},
    math::{Fixed, Vec2},
    setup::VisionChoices,
};

/// The most tiles that can change during a match.
pub const MOST_FIXTURES: usize = 250;
/// The most tiles along a side.
pub const MOST_TILES: usize = 128;
/// The most tiles that are neither floor nor void. Each is a model for a phone to draw.
const MOST_PIECES: usize = 4096;
/// A spawn this close to a base is one of its home spawns.
const HOME: i32 = 7;
/// The same where there are vehicles, which stand further apart.
const WIDE_HOME: i32 = 12;
/// The most tiles from a beacon to the edge of a plinth that it stands on.
const WIDEST_PLINTH: i32 = 4;
/// How many an arena seats unless it says.
const USUAL_SEATS: u8 = 8;

/// An arena that has passed the validator.
pub struct Arena {
    pub(crate) id: String,
    pub(crate) name: String,
    blurb: String,
    theme: Theme,
    light: Option<Light>,
    pub(crate) weather: Weather,
    pub(crate) modes: Vec<String>,
    pub(crate) teams: Vec<u8>,
    pub(crate) vision: VisionChoices,
    pub(crate) grid: Grid,
    pub(crate) spawns: Vec<Vec2>,
    /// One for each side. A match of two teams uses the first two.
    pub(crate) bases: Vec<Vec2>,
    pub(crate) centre: Vec2,
    pub(crate) zones: Vec<Vec2>,
    /// What armies and their soldiers hold, to drain the enemy's tickets.
    pub(crate) beacons: Vec<Vec2>,
    /// Where waves come in.
    pub(crate) arrivals: Vec<Vec2>,
    pub(crate) pads: Vec<(Vec2, Supply)>,
    /// What a crate can hold, each as likely as the next.
    pub(crate) crates: Vec<Supply>,
    /// The tiles that change, in the order of the world's fixtures.
    pub(crate) sites: Vec<Site>,
    /// The places among `sites` of the lamps.
    pub(crate) lamps: Vec<usize>,
    /// The places among `sites` of what workers gather from.
    pub(crate) deposits: Vec<usize>,
    pub(crate) links: Vec<[Cell; 2]>,
    pub(crate) rules: Vec<Rule>,
    boards: Vec<draft::BoardEntry>,
    floors: Vec<draft::FloorEntry>,
    /// Whether the first base attacks and the second defends, so that two teams change ends.
    pub(crate) halves: bool,
    /// The most players and bots that it takes.
    pub(crate) seats: u8,
    /// Whether it has room for vehicles.
    pub(crate) vehicles: bool,
    pub(crate) parked: Vec<Parked>,
    /// Where each base turret stands, and what it is.
    pub(crate) mounts: Vec<(Vec2, KindId)>,
    /// Where the team at each base is safe, in the order of the bases.
    pub(crate) protected: Vec<Area>,
    /// The net that the team at each base defends.
    pub(crate) goals: Vec<Area>,
    /// Where the team at each base waits for a kick-off.
    pub(crate) kickoffs: Vec<Area>,
    /// Points to be taken in turn, from the first base's end to the second's.
    pub(crate) chain: Vec<Vec2>,
    /// A lap, from the line on which it starts and ends.
    pub(crate) checkpoints: Vec<Checkpoint>,
    /// Where racers start, from pole position back.
    pub(crate) starting_grid: Vec<Vec2>,
}

/// Where a fixture stands, and what it is.
#[derive(Clone, Copy)]
pub struct Site {
    pub cell: Cell,
    pub prop: PropId,
    /// Whether it is a door that is shut until a rule opens it.
    pub is_gate: bool,
    /// Whether it is a door that is open until a rule shuts it.
    pub starts_open: bool,
    /// Whether it breaks, and then stays broken for the round.
    pub stays_broken: bool,
    /// Whether armies cannot see past it until it is clear.
    pub is_opaque: bool,
    /// What workers gather from it.
    pub holds: Option<Resource>,
}

fn commands(content: &Content, mode: &str) -> bool {
    content.mode(mode).is_some_and(|it| it.file.commands)
}

/// Whether some modes are all played with armies, so that an arena for them needs no spawns.
fn is_for_armies(content: &Content, modes: &[String]) -> bool {
    !modes.is_empty() && modes.iter().all(|id| commands(content, id))
}

/// Whether each tile of a prop counts toward [`MOST_PIECES`]. Water is painted on the floor.
fn has_model(prop: &Prop) -> bool {
    let is_water = prop.piece == Piece::Low && prop.height < Fixed::ratio(1, 10);
    prop.piece.is_drawn() && !is_water
}

impl PropInfo {
    fn of(content: &Content, id: PropId) -> Self {
        let prop = &content[id];
        Self {
            id: content.props.name(id).into(),
            piece: prop.piece,
            height: prop.height,
            light: prop.light,
            carries: (prop.carries.x, prop.carries.y),
            edge: prop.edge,
            crush: prop.crush,
        }
    }
}

impl Arena {
    /// All that is needed to draw it.
    pub fn info(&self, content: &Content) -> ArenaInfo {
        let grid = &self.grid;
        let points = |all: &[Vec2]| all.iter().map(|at| (at.x, at.y)).collect();
        let middles = |all: &[Vec2]| self.suits_armies(content).then(|| points(all));
        let areas = |all: &[Area]| all.iter().map(Area::info).collect();
        let mut is_used = vec![false; content.props.ids().len()];
        grid.cells().for_each(|cell| is_used[usize::from(grid.tile(cell).prop.place())] = true);
        let used: Vec<_> =
            content.props.ids().filter(|it| is_used[usize::from(it.place())]).collect();
        let prop_of = |cell| used.binary_search(&grid.tile(cell).prop).ok();
        let wires = self.rules.iter().flat_map(|rule| {
            let (Trigger::Switch(from) | Trigger::Plate(from)) = rule.when else {
                return Vec::new();
            };
            let tile = |site: usize| self.tile_number(self.sites[site].cell);
            rule.at.iter().map(|&to| (tile(from), tile(to))).collect()
        });
        ArenaInfo {
            id: self.id.clone(),
            name: self.name.clone(),
            blurb: self.blurb.clone(),
            theme: self.theme,
            light: self.light,
            weather: self.weather,
            modes: self.modes.clone(),
            teams: self.teams.clone(),
            width: grid.width() as u8,
            height: grid.height() as u8,
            props: used.iter().map(|&prop| PropInfo::of(content, prop)).collect(),
            tiles: grid.cells().filter_map(prop_of).map(|place| place as u8).collect(),
            links: self
                .links
                .iter()
                .map(|pair| pair.map(|cell| self.tile_number(cell)).into())
                .collect(),
            wires: wires.collect(),
            relief: Relief::of(grid),
            starts: middles(&self.bases),
            sites: middles(&self.zones),
            boards: self.boards.iter().map(|board| board.info(self)).collect(),
            floors: self.floors.iter().map(draft::FloorEntry::info).collect(),
            halves: self.halves,
            seats: if is_for_armies(content, &self.modes) {
                self.bases.len() as u8
            } else {
                self.seats
            },
            rulesets: self.rulesets(content),
            parked: self.parked.iter().map(|it| it.info(content)).collect(),
            protected: areas(&self.protected),
            goals: areas(&self.goals),
            kickoffs: areas(&self.kickoffs),
            beacons: points(&self.beacons),
            chain: points(&self.chain),
            checkpoints: self.checkpoints.iter().map(Checkpoint::info).collect(),
            grid: points(&self.starting_grid),
            bases: points(if self.vehicles { &self.bases } else { &[] }),
            centre: self.vehicles.then_some((self.centre.x, self.centre.y)),
        }
    }

    /// The ids of the rulesets that it has the means for, and that one of its modes takes.
    fn rulesets(&self, content: &Content) -> Vec<String> {
        let modes = || self.modes.iter().filter_map(|id| content.mode(id));
        // Soldiers beside armies buy their vehicles, and need none parked.
        let suited = content.rulesets.ids().filter(|&id| {
            let mut takers = modes().filter(|mode| mode.file.limits_under(id).is_some());
            takers.any(|mode| mode.file.soldiers.is_some() || self.suits(&content[id]))
        });
        suited.map(|id| content.rulesets.name(id).into()).collect()
    }

    /// Whether it has room for the vehicles of a ruleset, and parks some if soldiers are to take them.
    pub(crate) fn suits(&self, ruleset: &Ruleset) -> bool {
        match ruleset.vehicles {
            None => true,
            Some(Motoring::Issued) => self.vehicles,
            Some(Motoring::Parked) => !self.parked.is_empty(),
        }
    }

    /// Whether one of its modes is played with armies.
    fn suits_armies(&self, content: &Content) -> bool {
        self.modes.iter().any(|id| commands(content, id))
    }

    /// What would spoil a match on it. Its author is told, but a match does not refuse it.
    fn flaws(&self, content: &Content) -> Vec<check::Fault> {
        let mut flaws = Vec::from_iter(locks::fault(self));
        flaws.extend(lanes::flaws(content, self));
        if self.suits_armies(content) {
            flaws.extend(levels::ragged_ramps(&self.grid));
            flaws.extend(bases::flaws(content, self));
        }
        flaws.truncate(check::MOST_FAULTS);
        flaws
    }

    /// A cell's place in [`ArenaInfo::tiles`].
    pub(crate) fn tile_number(&self, cell: Cell) -> u16 {
        self.grid.index(cell).unwrap_or_default() as u16
    }

    /// The spawns that belong to a base.
    pub(crate) fn home_spawns(&self, base: Vec2) -> impl Iterator<Item = Vec2> {
        let reach = Fixed::whole(self.home_reach());
        self.spawns.iter().copied().filter(move |spawn| spawn.is_near(base, reach))
    }

    /// How many tiles from a base its spawns can be.
    fn home_reach(&self) -> i32 {
        if self.vehicles { WIDE_HOME } else { HOME }
    }

    /// Half the side of the plinth that a beacon stands on, or zero for one on the floor.
    pub(crate) fn plinth_at(&self, beacon: Vec2) -> Fixed {
        let cell = Cell::at(beacon);
        let is_wall = |&x: &i32| self.grid.tile(cell.offset(x, 0)).piece == Piece::Wall;
        let tiles = (0..WIDEST_PLINTH).take_while(is_wall).count() as i32;
        if tiles == 0 { Fixed::ZERO } else { Fixed::whole(cell.x + tiles) - beacon.x }
    }

    /// The other end of a portal or lift.
    pub(crate) fn twin(&self, cell: Cell) -> Option<Cell> {
        cell.twin(&self.links)
    }

    /// The safe floor from which a door is entered.
    fn sides(&self, door: Cell) -> impl Iterator<Item = Cell> {
        let steps = STEPS[..4].iter().filter(move |&&(x, y)| !self.grid.is_parted(door, x, y));
        steps.map(move |&(x, y)| door.offset(x, y)).filter(|&side| self.is_safe_floor(side))
    }

    /// Whether a soldier can always stand on a tile, and come to no harm or surprise.
    pub(crate) fn is_safe_floor(&self, cell: Cell) -> bool {
        self.grid.tile(cell).piece.is_safe_floor()
    }
}
