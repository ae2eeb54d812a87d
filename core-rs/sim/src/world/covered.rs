//! Which tiles are under a building.

use super::{Pool, Square};
use crate::{
    arena::{Cell, MOST_TILES},
    math::{Fixed, Vec2},
};
use serde::{Deserialize, Serialize};

const WORDS_ACROSS: usize = MOST_TILES / 32;

/// A bit for each tile, down to the last row that has ever had a building.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Covered(Pool<u32, { MOST_TILES * WORDS_ACROSS }>);

impl Clone for Covered {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }
}

fn word_of(cell: Cell) -> Option<usize> {
    let inside = (cell.x as usize) < MOST_TILES && (cell.y as usize) < MOST_TILES;
    inside.then(|| cell.y as usize * WORDS_ACROSS + cell.x as usize / 32)
}

impl Covered {
    pub const NOWHERE: &Self = &Self(Pool::EMPTY);

    pub fn make_room(&mut self) {
        let room = self.0.room();
        self.0.reserve(room);
    }

    /// How many tiles are covered.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn set(&mut self, square: Square, is_covered: bool) {
        for (cell, word) in square.cells().filter_map(|cell| Some((cell, word_of(cell)?))) {
            let length = self.0.len().max(word + 1);
            self.0.resize(length, 0);
            let bit = 1 << (cell.x % 32);
            self.0[word] = if is_covered { self.0[word] | bit } else { self.0[word] & !bit };
        }
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        let word = word_of(cell).and_then(|word| self.0.get(word));
        word.is_some_and(|word| word >> (cell.x % 32) & 1 == 1)
    }

    /// Whether a square of up to a tile around a point touches a building.
    #[inline]
    pub fn touches(&self, at: Vec2, margin: Fixed) -> bool {
        let ends = |at: Fixed| [(at - margin - Fixed::from_raw(1)).floor(), (at + margin).floor()];
        let in_row = |y| ends(at.x).into_iter().any(|x| self.has(Cell { x, y }));
        !self.0.is_empty() && ends(at.y).into_iter().any(in_row)
    }

    /// Whether it touches one anywhere on its way to another point.
    pub fn is_across(&self, from: Vec2, to: Vec2, margin: Fixed) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let way = to - from;
        let strides = (way.x.abs().max(way.y.abs()) * 2).floor() + 1;
        let stride = Vec2::new(way.x / strides, way.y / strides);
        (1..=strides).any(|taken| self.touches(from + stride * Fixed::whole(taken), margin))
    }
}
