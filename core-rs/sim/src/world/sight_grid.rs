//! Which tiles each team sees now, and which it has ever seen.

use super::Pool;
use crate::{
    arena::{Cell, Grid},
    math::{Fixed, Vec2},
};
use serde::{Deserialize, Serialize};

/// Two layers of the widest arena for every team.
const MOST_WORDS: usize = 2 * 128 * 4 * crate::input::SEATS;

/// A bit for each team and tile. The default has no teams, for modes with no ordered bodies.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SightGrid {
    width: u8,
    height: u8,
    /// For each team, the rows that it sees and then those that it has explored, in whole words.
    words: Pool<u32, MOST_WORDS>,
}

impl Clone for SightGrid {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), ..*self }
    }

    fn clone_from(&mut self, other: &Self) {
        (self.width, self.height) = (other.width, other.height);
        self.words.clone_from(&other.words);
    }
}

impl SightGrid {
    /// With nothing seen.
    pub fn new(grid: &Grid, teams: usize) -> Self {
        let mut empty =
            Self { width: grid.width() as u8, height: grid.height() as u8, words: Pool::default() };
        let words = empty.layer() * 2 * teams;
        empty.words.resize(words, 0);
        empty
    }

    /// Whether it is as big as this arena and so many teams need.
    pub fn fits(&self, grid: &Grid, teams: usize) -> bool {
        (i32::from(self.width), i32::from(self.height)) == (grid.width(), grid.height())
            && self.words.len() == self.layer() * 2 * teams
    }

    #[inline]
    pub fn sees(&self, team: u8, point: Vec2) -> bool {
        self.sees_cell(team, self.cell(point))
    }

    #[inline]
    pub fn sees_cell(&self, team: u8, cell: Cell) -> bool {
        self.bit(usize::from(team) * 2, cell)
    }

    pub fn has_explored_cell(&self, team: u8, cell: Cell) -> bool {
        self.bit(usize::from(team) * 2 + 1, cell)
    }

    /// Sets what a team sees now. Bit `x` of a row is the tile in that column.
    pub fn reveal(&mut self, team: u8, rows: &[u128]) {
        let (layer, across) = (self.layer(), self.across());
        let (seen, explored) = self.words[usize::from(team) * 2 * layer..].split_at_mut(layer);
        for ((seen, explored), &row) in
            seen.chunks_mut(across).zip(explored.chunks_mut(across)).zip(rows)
        {
            let words = [row, row >> 32, row >> 64, row >> 96].map(|word| word as u32);
            for ((seen, explored), word) in seen.iter_mut().zip(explored).zip(words) {
                *seen = word;
                *explored |= word;
            }
        }
    }

    /// Takes a tile out of what a team sees now.
    pub fn hide(&mut self, team: u8, cell: Cell) {
        if self.sees_cell(team, cell) {
            let (x, y) = (cell.x as usize, cell.y as usize);
            let word = usize::from(team) * 2 * self.layer() + y * self.across() + x / 32;
            self.words[word] &= !(1 << (x % 32));
        }
    }

    fn cell(&self, point: Vec2) -> Cell {
        let size = Vec2::new(Fixed::whole(self.width.into()), Fixed::whole(self.height.into()));
        Cell::within(size, point)
    }

    fn bit(&self, layer: usize, cell: Cell) -> bool {
        let (x, y) = (cell.x as usize, cell.y as usize);
        let word = || self.words.get(layer * self.layer() + y * self.across() + x / 32);
        x < self.width.into()
            && y < self.height.into()
            && word().is_some_and(|it| it >> (x % 32) & 1 == 1)
    }

    /// The words in a row.
    fn across(&self) -> usize {
        usize::from(self.width).div_ceil(32)
    }

    /// The words in all of an arena's rows.
    fn layer(&self) -> usize {
        self.across() * usize::from(self.height)
    }
}
