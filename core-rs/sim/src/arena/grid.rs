//! The tiles of an arena, as they are at the start of a round.

use super::{Floor, Mask, Masks};
use crate::{
    content::{Edge, Piece, PropId},
    math::{Fixed, Vec2},
};

/// The eight steps from a tile: four straight, then four diagonal. A mask has a bit for each.
pub const STEPS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// The bit of a step in a mask, or none for standing still.
pub const fn step_bit(x: i32, y: i32) -> u8 {
    [128, 8, 64, 2, 0, 1, 32, 4, 16][(y * 3 + x + 4) as usize]
}

/// The mask of the steps that pass a test.
pub fn step_mask(mut test: impl FnMut(i32, i32) -> bool) -> u8 {
    STEPS.into_iter().filter(|&(x, y)| test(x, y)).map(|(x, y)| step_bit(x, y)).sum()
}

/// A tile's column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    /// The tile that a file means by a point. Rules ask [`Grid::cell`], which is symmetric.
    pub const fn at(point: Vec2) -> Self {
        Self { x: point.x.floor(), y: point.y.floor() }
    }

    /// The tile of a point on an arena of this size, as [`Grid::cell`] has it.
    #[inline]
    pub fn within(size: Vec2, point: Vec2) -> Self {
        let is_on_a_line = point.x.raw() as u16 == 0 || point.y.raw() as u16 == 0;
        if is_on_a_line { Self::leaning(point, side_of(size, point)) } else { Self::at(point) }
    }

    /// The tile of a point. One on a grid line goes east and south if `side` is 1, and west and
    /// north if it is -1.
    pub const fn leaning(point: Vec2, side: i32) -> Self {
        let lean = side >> 1;
        Self { x: (point.x.raw() + lean) >> 16, y: (point.y.raw() + lean) >> 16 }
    }

    pub fn middle(self) -> Vec2 {
        Vec2::new(Fixed::whole(self.x) + Fixed::HALF, Fixed::whole(self.y) + Fixed::HALF)
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// The other end of the link that it is in.
    pub fn twin(self, links: &[[Self; 2]]) -> Option<Self> {
        links.iter().find_map(|&[one, other]| {
            (one == self).then_some(other).or((other == self).then_some(one))
        })
    }

    pub fn nearest_point(self, to: Vec2) -> Vec2 {
        let within = |value: Fixed, low| value.clamp(Fixed::whole(low), Fixed::whole(low + 1));
        Vec2::new(within(to.x, self.x), within(to.y, self.y))
    }

    /// The nearest place to `centre`, a point of this tile, where a circle under a tile wide
    /// touches none of the neighbours that are `barred`.
    pub fn push_out(self, centre: Vec2, radius: Fixed, barred: impl Fn(i32, i32) -> bool) -> Vec2 {
        let offset = centre - self.middle();
        let reaches =
            |part: Fixed| part.raw().signum() * i32::from(part.abs() + radius > Fixed::HALF);
        let (x, y) = (reaches(offset.x), reaches(offset.y));
        let depth = |part: Fixed, sign: i32| part + (radius - Fixed::HALF) * sign;
        let (beside, above) = (x != 0 && barred(x, 0), y != 0 && barred(0, y));
        // A corner counts only when it sticks out, so that bodies slide past seams in a wall.
        if beside || above {
            let (east, south) = (depth(offset.x, x), depth(offset.y, y));
            return centre - Vec2::new(east * i32::from(beside), south * i32::from(above));
        }
        let gap = centre - self.offset(x, y).nearest_point(centre);
        let touches = x != 0 && y != 0 && gap.is_near(Vec2::ZERO, radius) && barred(x, y);
        if touches { centre + gap.unit() * radius - gap } else { centre }
    }
}

/// 1 in one half of an arena of this size and -1 in the other, so that a half turn negates it.
/// Only the exact centre is its own mirror image; it is 0.
pub fn side_of(size: Vec2, point: Vec2) -> i32 {
    let beyond = size - point - point;
    ((i64::from(beyond.y.raw()) << 32) + i64::from(beyond.x.raw())).signum() as i32
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub prop: PropId,
    pub piece: Piece,
    /// How far its prop stands above its floor.
    pub height: Fixed,
    /// Its place among the arena's fixtures, if it changes during a match.
    pub fixture: Option<u8>,
    /// Where its pane stands, if it has one.
    pub edge: Option<Edge>,
}

pub struct Grid {
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
    outside: Tile,
    /// Empty if the arena is flat, as `cliffs` is.
    floors: Vec<Floor>,
    /// For each tile, the steps that would cross or graze a cliff.
    cliffs: Vec<u8>,
    pub masks: Masks,
}

impl Grid {
    /// A grid with a floor for each tile, or with none if it is flat.
    pub fn with_floors(width: usize, tiles: Vec<Tile>, floors: Vec<Floor>) -> Self {
        let outside = Tile {
            piece: Piece::Void,
            height: Fixed::whole(1000),
            fixture: None,
            edge: None,
            ..tiles[0]
        };
        let masks = Masks::new(width, &tiles, &floors, outside);
        let (width, height) = (width as i32, (tiles.len() / width) as i32);
        let mut grid = Self { width, height, tiles, outside, floors, cliffs: Vec::new(), masks };
        grid.cliffs = grid.cells().take(grid.floors.len()).map(|it| grid.find_cliffs(it)).collect();
        grid
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// The far corner.
    pub fn size(&self) -> Vec2 {
        Vec2::new(Fixed::whole(self.width), Fixed::whole(self.height))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    /// The tile of a point. Mirrored points get mirrored tiles, even on a grid line.
    #[inline]
    pub fn cell(&self, point: Vec2) -> Cell {
        Cell::within(self.size(), point)
    }

    /// A cell's place in row order, if it is on the grid.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32;
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        *self.index(cell).and_then(|index| self.tiles.get(index)).unwrap_or(&self.outside)
    }

    pub fn is_flat(&self) -> bool {
        self.floors.is_empty()
    }

    pub fn floor(&self, cell: Cell) -> Floor {
        self.in_layer(&self.floors, cell)
    }

    /// Whether a step from a tile would cross a cliff, or pass the end of one.
    pub fn has_cliff(&self, from: Cell, x: i32, y: i32) -> bool {
        !self.is_flat() && self.in_layer(&self.cliffs, from) & step_bit(x, y) != 0
    }

    /// The tile of a pane that a step would cross or pass the end of, among those that `stand`.
    #[inline]
    pub fn pane_across(
        &self,
        from: Cell,
        (x, y): (i32, i32),
        stands: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        if !self.masks.at(from).meets(Mask::NEAR_PANE) {
            return None;
        }
        let faces = |cell, way| self.tile(cell).edge.map(Edge::step) == Some(way) && stands(cell);
        let straight = |from: Cell, x, y| {
            let to = from.offset(x, y);
            faces(from, (x, y)).then_some(from).or_else(|| faces(to, (-x, -y)).then_some(to))
        };
        if x == 0 || y == 0 {
            return straight(from, x, y);
        }
        let edges =
            [(from, x, 0), (from, 0, y), (from.offset(x, 0), 0, y), (from.offset(0, y), x, 0)];
        edges.into_iter().find_map(|(from, x, y)| straight(from, x, y))
    }

    /// Whether a cliff or a pane bars a step at the start of a round.
    pub fn is_parted(&self, from: Cell, x: i32, y: i32) -> bool {
        self.has_cliff(from, x, y) || self.pane_across(from, (x, y), |_| true).is_some()
    }

    fn in_layer<T: Copy + Default>(&self, layer: &[T], cell: Cell) -> T {
        self.index(cell).and_then(|index| layer.get(index)).copied().unwrap_or_default()
    }

    fn find_cliffs(&self, cell: Cell) -> u8 {
        let parts = |from: Cell, x, y| !self.floor(from).meets(self.floor(from.offset(x, y)), x, y);
        step_mask(|x, y| match (x, y) {
            (0, _) | (_, 0) => parts(cell, x, y),
            _ => {
                let (beside, above) = (cell.offset(x, 0), cell.offset(0, y));
                parts(cell, x, 0) || parts(cell, 0, y) || parts(beside, 0, y) || parts(above, x, 0)
            }
        })
    }
}
