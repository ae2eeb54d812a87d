//! The tiles of an arena, as they are at the start of a round.

use crate::{
    content::{Piece, PropId},
    math::{Fixed, Vec2},
};

/// A tile's column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn at(point: Vec2) -> Self {
        Self { x: point.x.floor(), y: point.y.floor() }
    }

    pub fn middle(self) -> Vec2 {
        Vec2::new(Fixed::whole(self.x) + Fixed::HALF, Fixed::whole(self.y) + Fixed::HALF)
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn nearest_point(self, to: Vec2) -> Vec2 {
        let within = |value: Fixed, low| value.clamp(Fixed::whole(low), Fixed::whole(low + 1));
        Vec2::new(within(to.x, self.x), within(to.y, self.y))
    }
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub prop: PropId,
    pub piece: Piece,
    pub height: Fixed,
    /// Its place among the arena's fixtures, if it changes during a match.
    pub fixture: Option<u8>,
}

pub struct Grid {
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
    outside: Tile,
}

impl Grid {
    pub fn new(width: usize, tiles: Vec<Tile>) -> Self {
        let outside =
            Tile { piece: Piece::Void, height: Fixed::whole(1000), fixture: None, ..tiles[0] };
        Self { width: width as i32, height: (tiles.len() / width) as i32, tiles, outside }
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

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Cell { x, y }))
    }

    /// A cell's place in row order, if it is on the grid.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(self.outside, |index| self.tiles[index])
    }
}
