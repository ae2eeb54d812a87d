//! What is on each tile, as bits that can be read in a hurry.

use super::{Cell, Floor, STEPS, Tile};
use crate::math::{Fixed, Vec2};
use std::ops::BitOr;

/// A set of facts about a tile at the start of a round.
#[derive(Clone, Copy, Debug)]
pub struct Mask(u8);

impl Mask {
    pub const STOPS_FEET: Self = Self(1);
    pub const STOPS_SHOTS: Self = Self(2);
    pub const SOLID: Self = Self(4);
    /// It is anything but safe floor.
    pub const UNSAFE: Self = Self(8);
    /// It slopes, or a tile around it has another floor.
    pub const UNEVEN: Self = Self(16);
    pub const FIXTURE: Self = Self(32);
    /// Every tile has this.
    pub const ANY: Self = Self(64);
    /// It has a pane, or a tile around it has.
    pub const NEAR_PANE: Self = Self(128);

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn of(Tile { piece, fixture, .. }: Tile, is_uneven: bool, is_near_pane: bool) -> Self {
        let facts = [
            (Self::STOPS_FEET, piece.stops_feet()),
            (Self::STOPS_SHOTS, piece.stops_shots()),
            (Self::SOLID, piece.is_solid()),
            (Self::UNSAFE, !piece.is_safe_floor()),
            (Self::UNEVEN, is_uneven),
            (Self::NEAR_PANE, is_near_pane),
            (Self::FIXTURE, fixture.is_some()),
        ];
        facts.into_iter().filter(|fact| fact.1).fold(Self::ANY, |all, fact| all | fact.0)
    }
}

impl BitOr for Mask {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

pub struct Masks {
    /// A square of 256 tiles that wraps round, so that no look-up needs its bounds checked. What
    /// the arena does not fill is void.
    tiles: Box<[Mask; 1 << 16]>,
    /// A summed-area table: for each corner of the grid, how many tiles to its north-west are
    /// unsafe, uneven or near a pane.
    rough: Vec<u16>,
    columns: usize,
    rows: usize,
}

impl Masks {
    /// From the tiles in row order, and their floors unless they are flat.
    pub(super) fn new(width: usize, tiles: &[Tile], floors: &[Floor], outside: Tile) -> Self {
        let (columns, rows) = (width + 1, tiles.len() / width + 1);
        let floor = |Cell { x, y }| {
            let floor = floors.chunks(width).nth(y as usize).and_then(|row| row.get(x as usize));
            floor.copied().unwrap_or_default()
        };
        let has_panes = tiles.iter().any(|tile| tile.edge.is_some());
        let has_pane = |Cell { x, y }| {
            let tile = tiles.chunks(width).nth(y as usize).and_then(|row| row.get(x as usize));
            tile.is_some_and(|tile| tile.edge.is_some())
        };
        let (mut masks, mut rough) =
            (vec![Mask::of(outside, true, false); 1 << 16], vec![0; columns * rows]);
        for (index, &tile) in tiles.iter().enumerate() {
            let cell = Cell { x: (index % width) as i32, y: (index / width) as i32 };
            let differs = |&(x, y): &(i32, i32)| floor(cell.offset(x, y)) != floor(cell);
            let is_near_pane = has_panes
                && (has_pane(cell) || STEPS.iter().any(|&(x, y)| has_pane(cell.offset(x, y))));
            let mask =
                Mask::of(tile, !floors.is_empty() && STEPS.iter().any(differs), is_near_pane);
            masks[place(cell)] = mask;
            let (corner, is_rough) =
                (index + index / width, mask.meets(Mask::UNSAFE | Mask::UNEVEN | Mask::NEAR_PANE));
            let in_row = rough[corner + columns] - rough[corner] + u16::from(is_rough);
            rough[corner + columns + 1] = rough[corner + 1] + in_row;
        }
        Self { tiles: masks.try_into().expect("it has that length"), rough, columns, rows }
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Mask {
        self.tiles[place(cell)]
    }

    /// Whether there is only safe floor on one level in the box round two points and a margin.
    #[inline]
    pub fn is_plain(&self, from: Vec2, to: Vec2, margin: Fixed) -> bool {
        // A box that ends on a grid line takes in the tile beyond, on either side.
        let lines = |one: Fixed, other: Fixed| {
            let first = (one.min(other) - margin - Fixed::from_raw(1)).floor();
            (first as usize, ((one.max(other) + margin).floor() + 1) as usize)
        };
        let ((west, east), (north, south)) = (lines(from.x, to.x), lines(from.y, to.y));
        let strip = |row: usize| {
            self.rough[row * self.columns + east] - self.rough[row * self.columns + west]
        };
        west.max(east) < self.columns
            && north.max(south) < self.rows
            && strip(north) == strip(south)
    }
}

fn place(cell: Cell) -> usize {
    u16::from_le_bytes([cell.x as u8, cell.y as u8]).into()
}
