//! Grid sight: the tiles that are seen from a tile, as a stamp of bit rows that is kept for reuse.
//!
//! A tile is seen if it is in range and the line between the two tiles' middles touches no wall
//! and no higher level. A wall is seen if floor beside it is. Flyers see all that is in range.

use super::memo::{Memo, hash};
use crate::{
    arena::{Arena, Cell, Grid, LEVELS, MOST_TILES},
    math::{Fixed, Vec2},
    world::{Fixture, SightGrid},
};

/// Bit `x` is the tile in that column.
type Row = u128;

/// How many rows of stamps are kept: 1 MB, or about 3,000 stamps.
const STORE: usize = 1 << 16;
/// Past the far corner of any arena.
const FURTHEST: Fixed = Fixed::whole(181);

pub struct Stamps {
    occluders: Occluders,
    /// The sites that are walls until they are clear.
    doors: Vec<(usize, Cell)>,
    /// Those of them that are clear now.
    open: Vec<(usize, Cell)>,
    rows: Vec<Row>,
    /// Where among `rows` each stamp starts.
    starts: Memo,
}

struct Occluders {
    walls: Vec<Row>,
    /// For each level, the tiles that are higher.
    above: [Vec<Row>; LEVELS],
}

#[derive(Clone, Copy)]
struct Eye {
    cell: Cell,
    /// The square of its range, in whole tiles.
    range_squared: i32,
    flies: bool,
}

impl Stamps {
    pub fn new(arena: &Arena) -> Self {
        let grid = &arena.grid;
        let mut walls = vec![0; grid.height() as usize];
        let mut above: [_; LEVELS] = std::array::from_fn(|_| walls.clone());
        for cell in grid.cells() {
            let higher_than = &mut above[..grid.floor(cell).level() as usize];
            let solid = grid.tile(cell).piece.is_solid().then_some(&mut walls);
            for rows in higher_than.iter_mut().chain(solid) {
                rows[cell.y as usize] |= span(cell.x, cell.x);
            }
        }
        let sites = arena.sites.iter().enumerate().filter(|(_, site)| site.is_opaque);
        Self {
            occluders: Occluders { walls, above },
            doors: sites.map(|(place, site)| (place, site.cell)).collect(),
            open: Vec::with_capacity(arena.sites.len()),
            rows: Vec::with_capacity(STORE),
            starts: Memo::new(),
        }
    }

    /// Sets what a team sees, from the place and range of each of its eyes, and whether it flies.
    pub fn refresh(
        &mut self,
        grid: &Grid,
        sight: &mut SightGrid,
        fixtures: &[Fixture],
        team: u8,
        eyes: impl Iterator<Item = (Vec2, Fixed, bool)>,
    ) {
        self.open.clear();
        for &(site, cell @ Cell { x, y }) in &self.doors {
            let (row, door) = (&mut self.occluders.walls[y as usize], span(x, x));
            *row = if fixtures.get(site).is_some_and(|it| it.clear) {
                self.open.push((site, cell));
                *row & !door
            } else {
                *row | door
            };
        }
        let mut seen = [0; MOST_TILES];
        for (at, range, flies) in eyes {
            let (cell, range) = (grid.cell(at), range.clamp(Fixed::ZERO, FURTHEST));
            if grid.index(cell).is_some() {
                let eye = Eye { cell, range_squared: (range * range).floor(), flies };
                let (top, stamp) = self.stamp(grid, eye, range.floor());
                seen[top..].iter_mut().zip(stamp).for_each(|(row, more)| *row |= more);
            }
        }
        sight.reveal(team, &seen);
    }

    /// The first row that an eye can see, and what it sees from there down.
    fn stamp(&mut self, grid: &Grid, eye: Eye, reach: i32) -> (usize, &[Row]) {
        let (Cell { x, y }, Self { occluders, open, rows, starts, .. }) = (eye.cell, &mut *self);
        let top = (y - reach).max(0);
        let count = ((y + reach + 1).min(grid.height()) - top) as usize;
        if rows.len() + count > STORE {
            rows.clear();
            starts.clear();
        }
        let is_nearby = |door: Cell| (door.x - x).abs().max((door.y - y).abs()) <= reach;
        let view = (eye.range_squared << 15 | i32::from(eye.flies) << 14 | y << 7 | x) as u64;
        let open = open.iter().filter(|door| is_nearby(door.1));
        let question = open.fold(hash(0, view), |so_far, door| hash(so_far, door.0 as u64));
        let start = starts.answer(question, || {
            let start = rows.len();
            rows.extend((top..).take(count).map(|row| eye.disc(row) & span(0, grid.width() - 1)));
            if !eye.flies {
                occluders.shade(eye, grid.floor(eye.cell).level(), top, &mut rows[start..]);
            }
            start as u32
        });
        (top as usize, &rows[start as usize..][..count])
    }
}

impl Eye {
    /// The tiles of a row that are in range.
    fn disc(self, row: i32) -> Row {
        let half = Fixed::whole(self.range_squared - (row - self.cell.y).pow(2)).sqrt().floor();
        span(self.cell.x - half, self.cell.x + half)
    }
}

impl Occluders {
    /// Takes what is hidden out of a stamp of all that is in range, whose first row is `top`.
    fn shade(&self, eye: Eye, level: i32, top: i32, stamp: &mut [Row]) {
        let Cell { x, y } = eye.cell;
        let (walls, above) =
            (&self.walls[top as usize..], &self.above[level as usize][top as usize..]);
        let (count, middle) = (stamp.len(), (y - top) as usize);
        let mut lit = [0; MOST_TILES + 2];
        lit[1..=count].copy_from_slice(stamp);
        for row in 0..count {
            let own = if row == middle { span(x, x) } else { 0 };
            let depth = row.abs_diff(middle) as i32;
            for (first, last) in runs((walls[row] | above[row]) & stamp[row] & !own) {
                let behind = if row < middle {
                    0..row + 1
                } else if row > middle {
                    row..count
                } else {
                    0..count
                };
                for further in behind {
                    let edge = |column| shadow_edge(column, depth, further.abs_diff(middle) as i32);
                    lit[further + 1] &= !span(x - edge(x - first), x + edge(last - x));
                }
            }
        }
        for (row, seen) in stamp.iter_mut().enumerate() {
            let near = lit[row] | lit[row + 1] | lit[row + 2];
            *seen &= lit[row + 1] | (near | near << 1 | near >> 1) & walls[row] & !above[row];
        }
    }
}

/// The last column of a shadow, `further` rows from the eye. It is cast by a run of tiles `depth`
/// rows from the eye, whose last is in `column`. Columns count from the eye's.
fn shadow_edge(column: i32, depth: i32, further: i32) -> i32 {
    // The shadow's edge passes a corner of that tile. These are in half tiles.
    let corner = (column * 2 + 1) * further;
    match (column < 0, depth) {
        (true, _) if further == depth => column,
        (true, _) => corner.div_euclid(depth * 2 + 1),
        (false, 0) => MOST_TILES as i32,
        (false, _) => corner / (depth * 2 - 1),
    }
}

/// The first and last column of each run of set bits.
fn runs(mut row: Row) -> impl Iterator<Item = (i32, i32)> {
    std::iter::from_fn(move || {
        let first = Some(row.trailing_zeros() as i32).filter(|_| row != 0)?;
        let last = (row | span(0, first)).trailing_ones() as i32 - 1;
        row &= !span(first, last);
        Some((first, last))
    })
}

/// The bits from one column to another, both included. A table, as WASM has no shift this wide.
fn span(first: i32, last: i32) -> Row {
    static BEFORE: [Row; MOST_TILES + 1] = {
        let (mut before, mut column) = ([Row::MAX; MOST_TILES + 1], 0);
        while column < MOST_TILES {
            before[column] = (1 << column) - 1;
            column += 1;
        }
        before
    };
    let before = |column: i32| BEFORE[column.clamp(0, MOST_TILES as i32) as usize];
    before(last + 1) & !before(first)
}
