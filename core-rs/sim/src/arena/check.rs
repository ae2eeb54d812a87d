//! An arena has what each of its modes needs, everything in it can be reached without harm, and
//! nobody can be shut in.

use super::{Arena, Cell, Gates, Grid, bases, is_for_armies, labels, lanes, routes::Reach};
use crate::{
    content::{Content, Piece, PropId},
    input::SEATS,
    math::{Fixed, Vec2},
    modes::ModeEntry,
};

/// The numbers of teams that an arena can suit. 0 is free-for-all, and 1 co-op.
pub const TEAM_COUNTS: [u8; 5] = [0, 1, 2, 3, 4];
/// The most characters in an arena's name.
pub const ARENA_NAME_LIMIT: usize = 24;
pub const MOST_BOARDS: usize = 16;
pub const MOST_FLOORS: usize = 8;
pub const MOST_MOUNTS: usize = 16;
/// The least and most entries of each list in a file, and characters of each text.
pub const LENGTHS: [(&str, usize, usize); 23] = [
    ("name", 1, ARENA_NAME_LIMIT),
    ("blurb", 0, 200),
    ("modes", 1, 32),
    ("teams", 1, TEAM_COUNTS.len()),
    ("spawns", 2, 64),
    ("pads", 0, 32),
    ("zones", 0, 16),
    ("beacons", 0, 4),
    ("bases", 0, 4),
    ("arrivals", 0, 16),
    ("crates", 1, 64),
    ("links", 0, 8),
    ("rules", 0, 32),
    ("boards", 0, MOST_BOARDS),
    ("floors", 0, MOST_FLOORS),
    ("seats", 2, SEATS),
    ("parked", 0, 24),
    ("protected", 0, 4),
    ("goals", 0, 2),
    ("kickoffs", 0, 2),
    ("chain", 0, lanes::CHAIN),
    ("checkpoints", 0, 32),
    ("grid", 0, SEATS),
];
/// A list of faults ends here, as a file of thousands would take long to place and to read.
pub const MOST_FAULTS: usize = 40;

/// Where in its file a fault is.
#[derive(Clone, Copy)]
pub enum Place {
    Key(&'static str),
    Entry(&'static str, usize),
    Row(&'static str, usize),
}

/// Something wrong with an arena, and the tiles on which it shows.
pub struct Fault {
    pub place: Place,
    pub cause: String,
    pub cells: Vec<Cell>,
}

impl Fault {
    pub fn new(place: Place, cause: String) -> Self {
        Self { place, cause, cells: Vec::new() }
    }

    pub fn on(self, cell: Cell) -> Self {
        Self { cells: vec![cell], ..self }
    }
}

/// Everything that is wrong, starting from the ramps and rules that had to be left out.
pub fn faults(content: &Content, arena: &Arena, loose: Vec<Fault>) -> Vec<Fault> {
    let starts = arena.bases.len();
    if starts < 2 && is_for_armies(content, &arena.modes) {
        let cause = format!("armies need at least 2 starts, and this has {starts}");
        return [Fault::new(Place::Key("bases"), cause)].into_iter().chain(loose).collect();
    }
    let mut faults = lengths(arena);
    if faults.is_empty() && arena.suits_armies(content) {
        faults = bases::faults(content, arena);
    }
    // Routes are worked out through every link and rule, so those must be sound and few.
    let can_be_walked = arena.links.len() + arena.rules.len() <= MOST_FAULTS;
    let links = links(content, arena);
    let first = if is_for_armies(content, &arena.modes) { &arena.bases } else { &arena.spawns };
    let start = first.first().filter(|&&at| can_be_walked && has_room(content, &arena.grid, at));
    let start = start.filter(|_| links.is_empty() && loose.is_empty());
    faults.extend(places(content, arena).into_iter().chain(links).chain(loose));
    faults.extend(labels::faults(content, arena));
    if faults.is_empty() {
        faults = lanes::faults(content, arena);
    }
    if let Some(&start) = start {
        faults.extend(routes(content, arena, Cell::at(start)));
    }
    if faults.is_empty() {
        faults = modes(content, arena);
    }
    faults.truncate(MOST_FAULTS);
    faults
}

fn at(what: &str, cell @ Cell { x, y }: Cell, place: Place, fault: &str) -> Fault {
    Fault::new(place, format!("the {what} at [{x}, {y}] {fault}")).on(cell)
}

fn on_tile(what: &str, cell: Cell, fault: &str) -> Fault {
    at(what, cell, Place::Row("tiles", cell.y as usize), fault)
}

/// One fault for many tiles that have it, named for the first.
fn on_tiles(what: &str, cells: Vec<Cell>, fault: &str) -> Option<Fault> {
    let first = *cells.first()?;
    Some(Fault { cells, ..on_tile(what, first, fault) })
}

fn lengths(arena: &Arena) -> Vec<Fault> {
    let lengths = [
        arena.name.chars().count(),
        arena.blurb.chars().count(),
        arena.modes.len(),
        arena.teams.len(),
        arena.spawns.len(),
        arena.pads.len(),
        arena.zones.len(),
        arena.beacons.len(),
        arena.bases.len(),
        arena.arrivals.len(),
        arena.crates.len(),
        arena.links.len(),
        arena.rules.len(),
        arena.boards.len(),
        arena.floors.len(),
        arena.seats.into(),
        arena.parked.len(),
        arena.protected.len(),
        arena.goals.len(),
        arena.kickoffs.len(),
        arena.chain.len(),
        arena.checkpoints.len(),
        arena.starting_grid.len(),
    ];
    let mut faults = Vec::new();
    for ((key, least, most), length) in LENGTHS.into_iter().zip(lengths) {
        if !(least..=most).contains(&length) {
            let cause = match key {
                "name" | "blurb" => format!("the {key} takes {least} to {most} characters"),
                "chain" | "grid" => format!("the {key} takes {least} to {most} places"),
                "parked" => format!("an arena takes {least} to {most} parked vehicles"),
                "protected" => format!("an arena takes {least} to {most} protected areas"),
                _ => format!("an arena takes {least} to {most} {key}"),
            };
            faults.push(Fault::new(Place::Key(key), format!("{cause}, and this has {length}")));
        }
    }
    for &teams in arena.teams.iter().take(TEAM_COUNTS.len()) {
        let cause = if !TEAM_COUNTS.contains(&teams) {
            format!("teams can be 2, 3, 4, 0 for free-for-all, or 1 for co-op, not {teams}")
        } else if usize::from(teams) > arena.bases.len() {
            format!("{teams} teams need {teams} bases, and this has {}", arena.bases.len())
        } else {
            continue;
        };
        faults.push(Fault::new(Place::Key("teams"), cause));
    }
    if arena.halves && arena.bases.len() < 2 {
        let cause = "attack and defend needs 2 bases: the attackers' and then the defenders'";
        faults.push(Fault::new(Place::Key("halves"), cause.into()));
    }
    if arena.mounts.len() > MOST_MOUNTS {
        let cause = format!(
            "an arena takes 0 to {MOST_MOUNTS} base turrets, and this has {}",
            arena.mounts.len()
        );
        faults.push(Fault::new(Place::Key("tiles"), cause));
    }
    if arena.vision.range == Some(0) {
        faults.push(Fault::new(Place::Key("vision"), "sight must reach at least 1 tile".into()));
    }
    faults
}

/// Whether a soldier can stand at a point.
pub fn has_room(content: &Content, grid: &Grid, at: Vec2) -> bool {
    let (cell, radius) = (Cell::at(at), content[content.soldier.kind].radius);
    let barred =
        |x, y| grid.is_parted(cell, x, y) || grid.tile(cell.offset(x, y)).piece.stops_feet();
    let is_safe = |cell| grid.tile(cell).piece.is_safe_floor();
    is_safe(cell) && is_safe(grid.cell(at)) && cell.push_out(at, radius, barred) == at
}

/// Each place that must be walked to, with the key of its list and its number there.
fn landmarks(arena: &Arena, for_armies: bool) -> impl Iterator<Item = (&'static str, usize, Vec2)> {
    // Armies' starts stand in for spawns, and need not be named twice.
    let spawns: &[_] = if for_armies && arena.spawns == arena.bases { &[] } else { &arena.spawns };
    let lists = [
        ("spawns", spawns),
        ("bases", &arena.bases),
        ("zones", &arena.zones),
        ("arrivals", &arena.arrivals),
    ];
    // A beacon on a plinth is held from the floor beside that.
    let beacons = arena.beacons.iter().enumerate().map(|(number, &at)| {
        let plinth = arena.plinth_at(at);
        let aside = if plinth > Fixed::ZERO { plinth + Fixed::HALF } else { Fixed::ZERO };
        ("beacons", number, at + Vec2::new(aside, Fixed::ZERO))
    });
    lists
        .into_iter()
        .flat_map(|(key, list)| list.iter().enumerate().map(move |(number, &at)| (key, number, at)))
        .chain(beacons)
}

fn about(key: &'static str, number: usize, point: Vec2, fault: &str) -> Fault {
    at(key.trim_end_matches('s'), Cell::at(point), Place::Entry(key, number), fault)
}

fn places(content: &Content, arena: &Arena) -> Vec<Fault> {
    let pads = arena.pads.iter().enumerate().map(|(number, &(at, _))| ("pads", number, at));
    let for_armies = is_for_armies(content, &arena.modes);
    let fault = |(key, number, at)| {
        let cell = Cell::at(at);
        // Footprints have checks of their own.
        let fault = if for_armies && matches!(key, "bases" | "zones") {
            arena.grid.index(cell).is_none().then_some("is outside the arena")?
        } else if !has_room(content, &arena.grid, at) {
            "is not on safe, open floor"
        } else if key == "bases" && number < 4 && arena.home_spawns(at).next().is_none() {
            let fault = format!("has no spawn within {} tiles", arena.home_reach());
            return Some(about(key, number, at, &fault));
        } else {
            return None;
        };
        Some(about(key, number, at, fault))
    };
    let centre = Cell::at(arena.centre);
    let astray = arena.grid.index(centre).is_none();
    let astray = astray.then(|| at("centre", centre, Place::Key("centre"), "is outside the arena"));
    landmarks(arena, for_armies)
        .chain(pads)
        .filter_map(fault)
        .chain(astray)
        .take(MOST_FAULTS)
        .collect()
}

fn links(content: &Content, arena: &Arena) -> Vec<Fault> {
    let (grid, ends) = (&arena.grid, arena.links.as_flattened());
    let is_portal = |cell: &Cell| grid.tile(*cell).piece == Piece::Portal;
    let strays = ends.iter().enumerate().filter(|(_, end)| !is_portal(end));
    let strays = strays.map(|(number, &end @ Cell { x, y })| {
        let cause = format!("there is no portal or lift at [{x}, {y}]");
        Fault::new(Place::Entry("links", number / 2), cause).on(end)
    });
    let unpaired = grid
        .cells()
        .filter(is_portal)
        .filter(|cell| ends.iter().filter(|&end| end == cell).count() != 1)
        .map(|cell| {
            on_tile(content.props.name(grid.tile(cell).prop), cell, "must be in exactly one link")
        });
    strays.chain(unpaired).take(MOST_FAULTS).collect()
}

fn routes(content: &Content, arena: &Arena, start: Cell) -> Vec<Fault> {
    let grid = &arena.grid;
    // An army can break its way through trees and rocks.
    let for_armies = arena.suits_armies(content);
    let is_sturdy = |prop: PropId| content[prop].kind.is_some_and(|kind| content[kind].sturdy);
    let barriers = arena.sites.iter().filter(|site| for_armies && is_sturdy(site.prop));
    let [shut, open] = [Gates::Shut, Gates::Open]
        .map(|gates| Reach::new(arena, gates, &[]).through(barriers.clone().map(|site| site.cell)));
    let is_cut_off = |&cell: &Cell| arena.is_safe_floor(cell) && !open.joins(cell, start);
    // Beyond a circuit's barriers, floor is only scenery.
    let is_a_circuit = arena.spawns == arena.starting_grid;
    let cut_off = grid.cells().filter(|cell| !is_a_circuit && is_cut_off(cell)).collect();
    let cause = if is_for_armies(content, &arena.modes) {
        "has no way to the first start, even through rocks and firs"
    } else {
        "has no safe way to the first spawn"
    };
    let cut_off = on_tiles("floor", cut_off, cause);
    let gated = landmarks(arena, for_armies)
        .filter(|&(.., at)| {
            has_room(content, &arena.grid, at)
                && open.joins(Cell::at(at), start)
                && !shut.joins(Cell::at(at), start)
        })
        .map(|(key, number, at)| about(key, number, at, "is behind a gate"));
    let gates = arena.sites.iter().enumerate().filter(|(_, site)| site.is_gate);
    // A mission's stages open its gates, for good.
    let is_scripted = |id: &String| content.mode(id).is_some_and(|mode| mode.file.scripted);
    let traps = gates.filter(|_| !arena.modes.iter().any(is_scripted)).filter(|&(gate, site)| {
        let can_open =
            |side: Cell| arena.openers(gate).any(|opener| shut.joins(side, Cell::at(opener)));
        !arena.sides(site.cell).all(can_open)
    });
    let traps = traps.map(|(_, site)| site.cell).collect();
    let traps = on_tiles("gate", traps, "needs a rule that opens it from each side");
    cut_off.into_iter().chain(gated).chain(traps).take(MOST_FAULTS).collect()
}

/// What a mode needs that an arena lacks, for the numbers of teams that the arena lists.
pub fn lack(content: &Content, arena: &Arena, mode: &ModeEntry) -> Option<&'static str> {
    if mode.file.scripted && content.missions.named(&arena.id).is_none() {
        return Some("an entry in missions.toml");
    }
    match arena.teams.iter().filter(|teams| mode.file.teams.contains(teams)).max() {
        None => Some("a number of teams that it can be played in"),
        Some(&teams) => mode.rules.needs(arena, teams),
    }
}

fn modes(content: &Content, arena: &Arena) -> Vec<Fault> {
    let cause = |id: &String| match content.mode(id) {
        None => Some(format!("there is no mode \"{id}\"")),
        Some(mode) => Some(format!("{} needs {}", mode.file.name, lack(content, arena, mode)?)),
    };
    arena.modes.iter().filter_map(cause).map(|it| Fault::new(Place::Key("modes"), it)).collect()
}
