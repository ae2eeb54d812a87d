//! An arena's `levels` layer: the height of each tile's floor, and the ramps between levels.

use super::{
    Cell, Grid,
    check::{Fault, Place},
};
use crate::{
    catalog::Relief,
    math::{Fixed, Vec2},
};

/// How many levels there are.
pub const LEVELS: usize = 3;
/// How far one level is above the next. It is over a muzzle, so a level shot meets a cliff.
pub const LEVEL: Fixed = Fixed::ratio(5, 4);

/// A tile's floor: the heights of its north-west, north-east, south-west and south-east corners.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Floor(pub [Fixed; 4]);

impl Floor {
    /// The height at its middle.
    pub fn middle(self) -> Fixed {
        (self.0[0] + self.0[3]) / 2
    }

    /// The height of its plane at an offset from its middle.
    pub fn height(self, offset: Vec2) -> Fixed {
        let [north_west, north_east, south_west, _] = self.0;
        self.middle() + offset.along(Vec2::new(north_east - north_west, south_west - north_west))
    }

    /// The nearest level. The upper half of a ramp counts as the level above.
    pub fn level(self) -> i32 {
        (self.middle() + LEVEL / 2).raw() / LEVEL.raw()
    }

    pub fn is_level(self) -> bool {
        self.0[0] == self.0[3]
    }

    /// Whether it shares a whole edge with the floor that is one straight step away.
    pub(super) fn meets(self, other: Self, x: i32, y: i32) -> bool {
        let (first, second) = if x + y > 0 { (self.0, other.0) } else { (other.0, self.0) };
        let across = if x == 0 { 1 } else { 2 };
        [first[3 - across], first[3]] == [second[0], second[across]]
    }
}

/// The floor of each tile, from the rows of a layer that must have this size. A ramp that joins no
/// two levels is added to `broken` and lies flat, so that a draft can be drawn while it is mended.
pub fn lay_floors(
    rows: &[&str],
    (width, height): (usize, usize),
    broken: &mut Vec<Fault>,
) -> Result<Vec<Floor>, Fault> {
    if rows.len() != height {
        let cause = format!("the levels have {} rows, and the tiles {height}", rows.len());
        return Err(Fault::new(Place::Key("levels"), cause));
    }
    for (y, row) in rows.iter().enumerate() {
        let cause = match row.chars().find(|&glyph| !"012<>^v".contains(glyph)) {
            Some(glyph) => format!("a level is 0, 1 or 2, or a ramp <, >, ^ or v, not {glyph:?}"),
            None if row.len() == width => continue,
            None => format!("this row has {} levels, and there are {width} tiles", row.len()),
        };
        return Err(Fault::new(Place::Row("levels", y), cause));
    }
    let cells = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| Cell { x, y }));
    let mut strays = Vec::new();
    let floor = |cell| {
        floor_of(rows, cell).unwrap_or_else(|| {
            strays.push(cell);
            Floor::default()
        })
    };
    let floors: Vec<_> = cells.map(floor).collect();
    broken.extend(on_ramps(strays, "must point from one level to the next one up"));
    Ok(if floors.iter().all(|&floor| floor == Floor::default()) { Vec::new() } else { floors })
}

/// Ramps that lie side by side and rise the same way, but with a cliff between them.
pub fn ragged_ramps(grid: &Grid) -> Option<Fault> {
    let uphill = |cell| {
        let Floor([north_west, north_east, south_west, _]) = grid.floor(cell);
        ((north_east - north_west).raw().signum(), (south_west - north_west).raw().signum())
    };
    let is_ragged = |&cell: &Cell| {
        let (x, y) = uphill(cell);
        let parts = |(east, south)| {
            uphill(cell.offset(east, south)) == (x, y) && grid.has_cliff(cell, east, south)
        };
        (x, y) != (0, 0) && [(y, x), (-y, -x)].into_iter().any(parts)
    };
    let cause = "must start and end in line with the one beside it, or a cliff parts them";
    on_ramps(grid.cells().filter(is_ragged).collect(), cause)
}

/// One fault for many tiles of ramp, named for the first.
fn on_ramps(cells: Vec<Cell>, cause: &str) -> Option<Fault> {
    let Cell { x, y } = *cells.first()?;
    let cause = format!("the ramp at [{x}, {y}] {cause}");
    Some(Fault { cells, ..Fault::new(Place::Row("levels", y as usize), cause) })
}

fn floor_of(rows: &[&str], cell: Cell) -> Option<Floor> {
    let glyph = |at: Cell| rows.get(at.y as usize)?.as_bytes().get(at.x as usize).copied();
    let level = |at: Cell| glyph(at).filter(u8::is_ascii_digit).map(|it| i32::from(it - b'0'));
    let (x, y) = match glyph(cell) {
        Some(b'>') => (1, 0),
        Some(b'<') => (-1, 0),
        Some(b'v') => (0, 1),
        Some(b'^') => (0, -1),
        _ => return Some(Floor([LEVEL * level(cell).unwrap_or(0); 4])),
    };
    let uphill = |steps: i32| cell.offset(x * steps, y * steps);
    let run =
        |way: i32| (1..).take_while(|it| glyph(uphill(it * way)) == glyph(cell)).count() as i32;
    let (below, above) = (run(-1), run(1));
    let (foot, top) = (level(uphill(-below - 1))?, level(uphill(above + 1))?);
    let edge =
        |is_upper| LEVEL * foot + LEVEL * (below + i32::from(is_upper)) / (below + above + 1);
    (top == foot + 1)
        .then(|| Floor([-x - y, x - y, y - x, x + y].map(|toward_top| edge(toward_top > 0))))
}

impl Relief {
    /// How the floor of a grid rises, unless it is flat.
    pub(super) fn of(grid: &Grid) -> Option<Self> {
        let floors = || grid.cells().map(|cell| grid.floor(cell));
        let foot = |Floor(corners): Floor| (corners[0].min(corners[3]).raw() / LEVEL.raw()) as u8;
        let ramps = (0..).zip(floors()).filter(|(_, floor)| !floor.is_level());
        (!grid.is_flat()).then(|| Self {
            step: LEVEL,
            levels: floors().map(foot).collect(),
            ramps: ramps.map(|(tile, Floor(corners))| (tile, corners.into())).collect(),
        })
    }
}
