//! The checks of an arena's room for vehicles, and of the marks that their modes use.

use super::{
    Area, Arena, Cell, Checkpoint, Gates,
    check::{Fault, MOST_FAULTS, Place},
    routes::Reach,
};
use crate::{
    content::Content,
    math::{Fixed, Vec2},
};

/// How many tiles wide a lane must be, for the widest vehicle to turn in it.
pub const LANE: i32 = 3;
/// The points in a chain.
pub const CHAIN: usize = 5;
const FEWEST_CHECKPOINTS: usize = 3;
/// Two vehicles that start closer than this would overlap.
const APART: Fixed = Fixed::whole(2);
/// Every vehicle crushes the props that take no more force than this.
const LEAST_FORCE: u8 = 1;

/// A place in one of the file's lists: the list's key, its number there, and where it is.
type Mark = (&'static str, usize, Vec2);

impl Arena {
    /// What it lacks for a game with a ball, in words that follow "needs".
    pub fn lack_for_ball(&self) -> Option<&'static str> {
        self.lack_of([
            (self.goals.len() == 2, "two goals"),
            (self.kickoffs.len() == 2, "two areas to kick off from"),
            (self.is_safe_floor(Cell::at(self.centre)), "open floor at the centre"),
        ])
    }

    /// The same for a fight along a chain of points, which can be on foot.
    pub fn lack_for_chain(&self) -> Option<&'static str> {
        (self.chain.len() != CHAIN).then_some("a chain of five points")
    }

    /// The same for a race.
    pub fn lack_for_racing(&self) -> Option<&'static str> {
        self.lack_of([
            (self.checkpoints.len() >= FEWEST_CHECKPOINTS, "three checkpoints or more"),
            (self.starting_grid.len() >= self.seats.into(), "a place on the grid for each seat"),
        ])
    }

    fn lack_of<const N: usize>(&self, needs: [(bool, &'static str); N]) -> Option<&'static str> {
        let mut needs = needs.into_iter().chain([(self.vehicles, "room for vehicles")]);
        needs.find(|(is_met, _)| !is_met).map(|(_, need)| need)
    }

    /// Where vehicles start. A grid that stands in for spawns is not named twice.
    fn vehicle_starts(&self) -> impl Iterator<Item = Mark> {
        let spawns = self.spawns.iter().filter(|_| self.spawns != self.starting_grid);
        let parked = marks("parked", self.parked.iter().map(|it| it.at));
        marks("spawns", spawns.copied())
            .chain(marks("grid", self.starting_grid.iter().copied()))
            .chain(parked)
    }

    /// The places that every team must be able to get to.
    fn prizes(&self) -> impl Iterator<Item = Mark> {
        marks("bases", self.bases.iter().copied())
            .chain(marks("zones", self.zones.iter().copied()))
            .chain(marks("chain", self.chain.iter().copied()))
    }
}

fn marks(key: &'static str, places: impl Iterator<Item = Vec2>) -> impl Iterator<Item = Mark> {
    places.enumerate().map(move |(number, at)| (key, number, at))
}

fn about((key, number, at): Mark, fault: &str) -> Fault {
    let what = match key {
        "parked" => "parked vehicle",
        "grid" => "place on the grid",
        "chain" => "point of the chain",
        "protected" => "protected area",
        "kickoffs" => "kick-off area",
        _ => key.trim_end_matches('s'),
    };
    let cell @ Cell { x, y } = Cell::at(at);
    Fault::new(Place::Entry(key, number), format!("the {what} at [{x}, {y}] {fault}")).on(cell)
}

/// Where the middle of a vehicle can go.
struct Lanes<'a>(Reach<'a>);

impl<'a> Lanes<'a> {
    /// With the fences that any vehicle flattens out of the way, or standing.
    fn new(content: &Content, arena: &'a Arena, flattened: bool) -> Self {
        let gives_way = |force| flattened && force <= LEAST_FORCE;
        let flimsy = arena.sites.iter().filter(|it| content[it.prop].crush.is_some_and(gives_way));
        let reach = Reach::new(arena, Gates::Shut, &[]).through(flimsy.map(|site| site.cell));
        Self(reach.widened(LANE - 1))
    }

    fn region(&self, at: Vec2) -> Option<u16> {
        self.0.region(Cell::at(at).offset(-LANE / 2, -LANE / 2))
    }

    fn is_straight(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) * 2).floor() + 1;
        (0..=steps)
            .all(|step| self.region(from + (to - from) * Fixed::ratio(step, steps)).is_some())
    }
}

/// What a match refuses: marks that are off the arena, and vehicles that would start in a wall.
pub fn faults(content: &Content, arena: &Arena) -> Vec<Fault> {
    let mut faults = areas(arena);
    let whole = Area { min: Vec2::ZERO, max: arena.grid.size() };
    for (number, &Checkpoint { ends: [from, to], .. }) in arena.checkpoints.iter().enumerate() {
        if !whole.contains(from) || !whole.contains(to) {
            faults.push(about(("checkpoints", number, from), "reaches outside the arena"));
        } else if from.distance(to) < Fixed::whole(LANE) {
            faults.push(about(("checkpoints", number, from), "is under 3 tiles long"));
        }
    }
    if arena.vehicles {
        let lanes = Lanes::new(content, arena, false);
        let cramped = arena.vehicle_starts().filter(|mark| lanes.region(mark.2).is_none());
        let cause = "needs 3 × 3 tiles of open floor for a vehicle";
        faults.extend(cramped.take(MOST_FAULTS).map(|mark| about(mark, cause)));
    } else if !arena.parked.is_empty() {
        let cause = "an arena with parked vehicles needs vehicles = true";
        faults.push(Fault::new(Place::Key("parked"), cause.into()));
    }
    let astray = marks("chain", arena.chain.iter().copied())
        .filter(|mark| !arena.is_safe_floor(Cell::at(mark.2)));
    faults.extend(astray.take(MOST_FAULTS).map(|mark| about(mark, "is not on safe, open floor")));
    faults
}

fn areas(arena: &Arena) -> Vec<Fault> {
    let whole = Area { min: Vec2::ZERO, max: arena.grid.size() };
    let lists =
        [("protected", &arena.protected), ("goals", &arena.goals), ("kickoffs", &arena.kickoffs)];
    let mut faults = Vec::new();
    for (key, areas) in lists {
        for (number, area) in areas.iter().enumerate().take(MOST_FAULTS) {
            let fault = if !whole.contains(area.min) || !whole.contains(area.max) {
                "reaches outside the arena"
            } else if number >= arena.bases.len() {
                "has no base: each belongs to the base with its place in the list"
            } else if areas[..number].iter().any(|earlier| earlier.overlaps(area)) {
                "overlaps another"
            } else if area.contains(arena.centre) {
                "covers the centre"
            } else {
                continue;
            };
            faults.push(about((key, number, area.min), fault));
        }
    }
    let is_protected = |at| arena.protected.iter().any(|area| area.contains(at));
    let sheltered = arena.prizes().filter(|mark| is_protected(mark.2)).take(MOST_FAULTS);
    faults
        .extend(sheltered.map(|mark| about(mark, "is in a protected area, where no enemy can go")));
    faults
}

/// What would spoil a match: too few spawns, and places that a vehicle cannot get to.
pub fn flaws(content: &Content, arena: &Arena) -> Vec<Fault> {
    let (mut flaws, seats, spawns) = (Vec::new(), arena.seats, arena.spawns.len());
    if seats > super::USUAL_SEATS && spawns < seats.into() {
        let cause = format!("{seats} seats need {seats} spawns, and this has {spawns}");
        flaws.push(Fault::new(Place::Key("spawns"), cause));
    }
    if !arena.vehicles {
        return flaws;
    }
    let lanes = Lanes::new(content, arena, true);
    let home = lanes.region(arena.spawns[0]);
    let goals = marks("goals", arena.goals.iter().map(Area::middle));
    let cut_off = arena.vehicle_starts().chain(arena.prizes()).chain(goals);
    let cut_off = cut_off.filter(|mark| lanes.region(mark.2) != home);
    flaws.extend(cut_off.map(|mark| about(mark, "has no lane 3 tiles wide to the first spawn")));
    let starts: Vec<_> = arena.vehicle_starts().collect();
    for (earlier, &mark) in starts.iter().enumerate() {
        if starts[..earlier].iter().any(|other| other.2.distance(mark.2) < APART) {
            flaws.push(about(mark, "is within 2 tiles of where another vehicle starts"));
        }
    }
    flaws.extend(circuit(arena, &lanes));
    flaws
}

fn circuit(arena: &Arena, lanes: &Lanes) -> Vec<Fault> {
    let Some(finish) = arena.checkpoints.first() else { return Vec::new() };
    let middles = || arena.checkpoints.iter().map(Checkpoint::middle);
    let legs = marks("checkpoints", middles()).zip(middles().cycle().skip(1));
    let blocked = legs.filter(|&(mark, next)| !lanes.is_straight(mark.2, next));
    let blocked = blocked
        .map(|(mark, _)| about(mark, "has no straight lane from its middle to the next one's"));
    let ahead = marks("grid", arena.starting_grid.iter().copied())
        .filter(|mark| finish.beyond(mark.2) >= Fixed::ZERO)
        .map(|mark| about(mark, "is not behind the first checkpoint"));
    blocked.chain(ahead).collect()
}
