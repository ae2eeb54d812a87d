//! The grid of cells that fog is painted on, and its packed form in a frame.

use crate::{
    arena::{Cell, Grid},
    math::Fixed,
};
use std::ops::Range;

/// The cells along a tile's side.
const CELLS: usize = 3;
/// The tiles of border round the arena. The renderer stretches its rim over the table.
const MARGIN: i32 = 2;
const CELL: Fixed = Fixed::ratio(1, CELLS as i32);
/// The middle of the first cell, on either axis.
const FIRST: Fixed = Fixed::from_raw(CELL.raw() / 2 - Fixed::whole(MARGIN).raw());

pub const UNSEEN: u8 = 64;
pub const SEEN: u8 = 255;
/// The longest run, and the most literal bytes, after one header.
const LONGEST: usize = 128;

/// What is known of a tile before any eye looks, as its shade.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Known {
    Unexplored = 0,
    Unseen = UNSEEN,
    /// Nobody can hide beyond the arena's outline, so the table is only dimmed.
    Outside = 176,
    Seen = SEEN,
}

/// A shade for each cell, row by row.
pub struct Mask {
    width: usize,
    cells: Vec<u8>,
}

/// The middle of a row or column of cells.
pub fn middle(line: usize) -> Fixed {
    FIRST + CELL * line as i32
}

/// The rows or columns of cells in one of tiles.
pub fn lines_of(tile: i32) -> Range<usize> {
    let first = (tile + MARGIN) as usize * CELLS;
    first..first + CELLS
}

impl Mask {
    pub fn new(grid: &Grid, mut known: impl FnMut(Cell) -> Known) -> Self {
        let (columns, rows) = (-MARGIN..grid.width() + MARGIN, -MARGIN..grid.height() + MARGIN);
        let width = columns.len() * CELLS;
        let mut cells = Vec::with_capacity(width * rows.len() * CELLS);
        for y in rows {
            for x in columns.clone() {
                cells.extend_from_slice(&[known(Cell { x, y }) as u8; CELLS]);
            }
            for _ in 1..CELLS {
                cells.extend_from_within(cells.len() - width..);
            }
        }
        Self { width, cells }
    }

    pub fn fill(&mut self, tile: Cell, known: Known) {
        for row in lines_of(tile.y) {
            self.row(row)[lines_of(tile.x)].fill(known as u8);
        }
    }

    pub fn row(&mut self, row: usize) -> &mut [u8] {
        &mut self.cells[row * self.width..][..self.width]
    }

    /// The first column whose middle is not west of `x`. The outermost tiles are left alone.
    pub fn column(&self, x: Fixed) -> usize {
        let column = ((x - FIRST).raw().max(0) as usize).div_ceil(CELL.raw() as usize);
        column.min(self.width - CELLS).max(CELLS)
    }

    /// The middle of each cell, with its shade.
    #[cfg(test)]
    pub fn shades(&self) -> impl Iterator<Item = (crate::Vec2, u8)> {
        let point = |cell| crate::Vec2::new(middle(cell % self.width), middle(cell / self.width));
        (0..).map(point).zip(self.cells.iter().copied())
    }

    /// Blurs across and down, which rounds off the steps in a shadow's edge.
    pub fn softened(mut self) -> Self {
        let mut across = self.cells.clone();
        blur(&self.cells, &mut across, 1);
        blur(&across, &mut self.cells, self.width);
        self
    }

    /// As PackBits: a header under 128 is followed by that many bytes and one more, and any other
    /// by one byte that stands for 257 less the header.
    pub fn packed(&self) -> Vec<u8> {
        let (mut packed, mut rest) = (Vec::new(), &self.cells[..]);
        while let Some(&first) = rest.first() {
            let ahead = &rest[..rest.len().min(LONGEST)];
            let mut taken = ahead.iter().take_while(|&&cell| cell == first).count();
            if taken >= 3 {
                packed.extend([(257 - taken) as u8, first]);
            } else {
                let starts_run = |three: &[u8]| three[0] == three[1] && three[1] == three[2];
                taken = ahead.windows(3).position(starts_run).unwrap_or(ahead.len());
                packed.push(taken as u8 - 1);
                packed.extend_from_slice(&ahead[..taken]);
            }
            rest = &rest[taken..];
        }
        packed
    }
}

/// Weighs each cell with its neighbours `stride` and twice that away, as 1 2 2 2 1. It takes eight
/// cells at a time, and leaves the few at either end, which are all table.
fn blur(from: &[u8], to: &mut [u8], stride: usize) {
    let words = |tap: usize| {
        from[tap * stride..].as_chunks::<8>().0.iter().map(|&word| u64::from_le_bytes(word))
    };
    let mean = |a: u64, b: u64| (a & b) + (((a ^ b) & 0xfefe_fefe_fefe_fefe) >> 1);
    let taps = words(0).zip(words(4)).zip(words(1).zip(words(3))).zip(words(2));
    for (word, ((far, near), own)) in to[2 * stride..].as_chunks_mut().0.iter_mut().zip(taps) {
        *word = mean(mean(mean(far.0, far.1), own), mean(near.0, near.1)).to_le_bytes();
    }
}
