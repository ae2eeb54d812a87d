//! What armies need of an arena: starts and sites with room to build and something to gather, a way
//! between them, and the same means for everyone.

use super::{
    Arena, Cell, Gates,
    check::{Fault, Place},
    routes::Reach,
    survey::BaseReport,
};
use crate::{
    content::{Content, Resource},
    math::{Fixed, Vec2, sort_few},
    space::deposits::BASE,
    systems::placement::DEPOT_GAP,
    world::Square,
};

/// The side of a headquarters, and so of the floor that a start or a site must have.
pub const FOOTPRINT: u8 = 4;
/// How much further one start's deposits may lie than another's, on average.
const LEEWAY: Fixed = Fixed::HALF;

/// More bases than an arena can have, so that a draft of thousands is quick to refuse.
const MOST_REPORTS: usize = 32;

/// A start, or a site for a new base.
#[derive(Clone, Copy)]
struct Base {
    what: &'static str,
    place: Place,
    square: Square,
}

impl Base {
    fn cell(self) -> Cell {
        Cell::at(self.square.middle())
    }

    fn name(self) -> String {
        let Cell { x, y } = self.cell();
        format!("the {} at [{x}, {y}]", self.what)
    }

    /// A fault that shows on its whole footprint.
    fn fault(self, cause: &str) -> Fault {
        let cause = format!("{} {cause}", self.name());
        Fault { cells: self.square.cells().collect(), ..Fault::new(self.place, cause) }
    }

    fn serves(self, deposit: Cell) -> bool {
        deposit.middle().is_near(self.square.middle(), BASE)
    }
}

impl Arena {
    /// What keeps armies from starting here, in words that follow "needs".
    pub(crate) fn lack_for_armies(&self) -> Option<&'static str> {
        if self.starts().any(|start| self.holding(start, Resource::Tin).is_empty()) {
            Some("heaps within 11 tiles of each base")
        } else {
            let is_cramped = |start: Base| self.obstacle(start.square, None).is_some();
            self.starts().any(is_cramped).then_some("4 × 4 tiles of open floor at each base")
        }
    }

    fn footprints<'a>(
        &'a self,
        what: &'static str,
        key: &'static str,
        middles: &'a [Vec2],
    ) -> impl Iterator<Item = Base> + Clone {
        middles.iter().enumerate().map(move |(number, &at)| Base {
            what,
            place: Place::Entry(key, number),
            square: Square::around(at, FOOTPRINT, self.grid.size()),
        })
    }

    fn starts(&self) -> impl Iterator<Item = Base> + Clone {
        self.footprints("start", "bases", &self.bases)
    }

    fn base_sites(&self) -> impl Iterator<Item = Base> + Clone {
        self.footprints("site", "zones", &self.zones)
    }

    fn deposit_cells(&self) -> impl Iterator<Item = Cell> {
        self.deposits.iter().map(|&site| self.sites[site].cell)
    }

    fn deposits_at(&self, base: Base) -> impl Iterator<Item = Cell> {
        self.deposit_cells().filter(move |&cell| base.serves(cell))
    }

    fn holding(&self, base: Base, resource: Resource) -> Vec<Cell> {
        let sites = self.sites.iter().filter(|it| it.holds == Some(resource));
        sites.map(|it| it.cell).filter(|&cell| base.serves(cell)).collect()
    }

    /// The first tile that keeps a building off a square, but for the one that it is built over.
    fn obstacle(&self, square: Square, over: Option<Cell>) -> Option<(Cell, &'static str)> {
        let floor = self.grid.floor(Cell::at(square.middle()));
        square.cells().find_map(|cell| {
            if !self.is_safe_floor(cell) && Some(cell) != over {
                Some((cell, "is not open floor"))
            } else if !self.grid.floor(cell).is_level() {
                Some((cell, "is a ramp"))
            } else {
                (self.grid.floor(cell) != floor).then_some((cell, "is on another level"))
            }
        })
    }
}

/// An arena, with the content that says what its deposits are.
struct Inspection<'a> {
    content: &'a Content,
    arena: &'a Arena,
}

/// What keeps a match of armies from starting.
pub fn faults(content: &Content, arena: &Arena) -> Vec<Fault> {
    let inspection = Inspection { content, arena };
    arena.starts().flat_map(|start| inspection.needs_of(start)).collect()
}

/// What would spoil a match of armies, in an arena with no fault. A match does not refuse these.
pub fn flaws(content: &Content, arena: &Arena) -> Vec<Fault> {
    let inspection = Inspection { content, arena };
    let reach = Reach::new(arena, Gates::Shut, &[]);
    let mut flaws: Vec<_> = arena.base_sites().flat_map(|it| inspection.needs_of(it)).collect();
    flaws.extend(inspection.crowded_bases());
    flaws.extend(inspection.sealed_starts(&reach));
    flaws.extend(arena.deposit_cells().filter_map(|cell| inspection.useless(cell, &reach)));
    flaws.extend(inspection.unequal_starts());
    flaws
}

/// What each start and then each site offers.
pub fn reports(content: &Content, arena: &Arena) -> Vec<BaseReport> {
    let inspection = Inspection { content, arena };
    let reach = Reach::new(arena, Gates::Shut, &[]);
    let walks: Vec<_> =
        arena.starts().take(MOST_REPORTS).map(|it| reach.walks_from(it.square.cells())).collect();
    let report = |(number, base): (usize, Base)| {
        let others = walks.iter().enumerate().filter(|&(start, _)| start != number);
        let tiles = base.square.cells().filter_map(|cell| arena.grid.index(cell));
        let tiles = &tiles;
        BaseReport {
            at: (base.square.middle().x, base.square.middle().y),
            start: number < arena.bases.len(),
            heaps: arena.holding(base, Resource::Tin).len(),
            cans: arena.holding(base, Resource::Oil).len(),
            walk: others.flat_map(|(_, walks)| tiles.clone().filter_map(|it| walks[it])).min(),
        }
    };
    inspection.bases().take(MOST_REPORTS).enumerate().map(report).collect()
}

impl Inspection<'_> {
    fn bases(&self) -> impl Iterator<Item = Base> + Clone {
        self.arena.starts().chain(self.arena.base_sites())
    }

    /// Room for a headquarters, and tin to gather.
    fn needs_of(&self, base: Base) -> impl Iterator<Item = Fault> + use<> {
        let cramped = self.arena.obstacle(base.square, None).map(|(cell @ Cell { x, y }, why)| {
            base.fault(&format!("has no room for a headquarters: [{x}, {y}] {why}")).on(cell)
        });
        let is_barren = self.arena.holding(base, Resource::Tin).is_empty();
        let barren = format!("has no heap within {} tiles", BASE.floor());
        cramped.into_iter().chain(is_barren.then(|| base.fault(&barren)))
    }

    /// Footprints that overlap, and starts so near that they would share deposits.
    fn crowded_bases(&self) -> impl Iterator<Item = Fault> {
        let starts = self.arena.bases.len();
        self.bases().enumerate().filter_map(move |(number, base)| {
            let shares = |other: Base| self.arena.deposits_at(base).any(|it| other.serves(it));
            let other = (self.bases().take(number))
                .find(|&it| it.square.meets(base.square, 0) || number < starts && shares(it))?;
            Some(base.fault(&format!("is too near {}", other.name())))
        })
    }

    fn sealed_starts(&self, reach: &Reach) -> impl Iterator<Item = Fault> {
        let first = self.arena.starts().next();
        self.arena.starts().filter_map(move |start| {
            let first = first.filter(|first| !reach.joins(start.cell(), first.cell()))?;
            Some(start.fault(&format!("has no way to {} but through rocks or firs", first.name())))
        })
    }

    /// Why the deposit on a tile cannot be worked from a base that is near it.
    fn useless(&self, cell: Cell, reach: &Reach) -> Option<Fault> {
        let prop = self.arena.grid.tile(cell).prop;
        let near = || self.bases().filter(|base| base.serves(cell));
        let is_cramped = self.content.deposit_of(prop)?.needs_pump && !self.fits_a_pump(cell);
        let cause = if let Some(base) = near().find(|it| it.square.holds(cell.middle(), DEPOT_GAP))
        {
            format!("must leave {} tiles clear round {}", DEPOT_GAP.floor(), base.name())
        } else if is_cramped {
            "has no room for a pump".into()
        } else if near().any(|base| reach.joins(base.cell(), cell)) {
            return None;
        } else {
            format!("cannot be walked to from {}", near().next()?.name())
        };
        let (Cell { x, y }, what) = (cell, self.content.props.name(prop).replace('-', " "));
        let cause = format!("the {what} at [{x}, {y}] {cause}");
        Some(Fault::new(Place::Row("tiles", y as usize), cause).on(cell))
    }

    /// Whether every kind of pump can stand on a can, one way or another.
    fn fits_a_pump(&self, can: Cell) -> bool {
        let buildings = self.content.kinds.iter().filter_map(|(_, kind)| kind.building.as_ref());
        let side = buildings.filter(|it| it.pump).map(|it| it.size).max().unwrap_or(1);
        let around = |point| Square::around(point, side, self.arena.grid.size());
        let first = around(can.middle());
        let squares = first.cells().map(|it| around(first.middle() + can.middle() - it.middle()));
        squares.into_iter().any(|square| self.arena.obstacle(square, Some(can)).is_none())
    }

    fn unequal_starts(&self) -> Vec<Fault> {
        let Some(first) = self.arena.starts().next() else { return Vec::new() };
        let of = |start| {
            [(Resource::Tin, "heap"), (Resource::Oil, "oil can")]
                .map(|(resource, what)| self.shortfall([first, start], resource, what))
        };
        self.arena.starts().flat_map(of).flatten().collect()
    }

    /// How the worse off of two starts falls short of the other.
    fn shortfall(&self, starts: [Base; 2], resource: Resource, what: &str) -> Option<Fault> {
        let mut means = starts.map(|start| {
            let cells = self.arena.holding(start, resource);
            let walk = |sum, cell: &Cell| sum + cell.middle().distance(start.square.middle());
            (start, cells.len() as i32, cells.iter().fold(Fixed::ZERO, walk))
        });
        sort_few(&mut means, |&(_, count, walk)| (count, -walk));
        let [(poor, few, far), (rich, many, near)] = means;
        let cause = if few < many {
            let plural = if few == 1 { "" } else { "s" };
            format!("has {few} {what}{plural}, and {} has {many}", rich.name())
        } else if far - near > LEEWAY * few {
            format!("is further from its {what}s than {} is", rich.name())
        } else {
            return None;
        };
        Some(poor.fault(&cause))
    }
}
