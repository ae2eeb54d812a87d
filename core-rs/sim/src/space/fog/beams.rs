//! Shadow casting from any point. Beams of sight leave the eye northward and southward, a row of
//! tiles at a time, and are narrowed and split by what blocks them. The cost follows the rows and
//! the corners in view, and the edges are exact.

use super::mask;
use crate::{
    arena::{Cell, Grid},
    math::{Fixed, Vec2},
    space::sight::Eye,
};
use std::ops::Range;

/// One tile, in the raw units of the distances here, which are all measured from the eye.
const TILE: i64 = Fixed::ONE.raw() as i64;

/// A stretch of one row of the mask that an eye has a line to.
pub struct Span {
    pub row: usize,
    pub west: Fixed,
    pub east: Fixed,
    /// Whether it lies on the blocking tiles themselves. They are lit one tile deep, so that a
    /// wall's near face and top are not in fog.
    pub on_top: bool,
}

/// The slopes of a beam's edges: how far east each runs for a tile away from the eye.
#[derive(Clone, Copy)]
struct Beam {
    west: i64,
    east: i64,
}

impl Beam {
    /// Everything on one side of the eye.
    const WHOLE: Self = Self { west: -(1 << 40), east: 1 << 40 };

    fn at(self, away: i64) -> (i64, i64) {
        (self.west * away / TILE, self.east * away / TILE)
    }

    /// The part that passes through a gap so far away.
    fn through(self, (west, east): (i64, i64), away: i64) -> Self {
        if away == 0 {
            return self;
        }
        Self { west: self.west.max(west * TILE / away), east: self.east.min(east * TILE / away) }
    }
}

/// A row of tiles, and how far away its two edges are.
#[derive(Clone, Copy)]
struct Row {
    y: i32,
    near: i64,
    far: i64,
}

struct Caster<Blocks, Light> {
    eye: Eye,
    /// The columns in range.
    columns: Range<i32>,
    blocks: Blocks,
    light: Light,
}

/// Gives `light` every span in the square round an eye that no tile `blocks`. The eye's own never
/// does.
pub fn cast(grid: &Grid, eye: Eye, blocks: impl Fn(Cell) -> bool, light: impl FnMut(Span)) {
    // An eye on a grid line is moved a hair into the tile that the sim puts it in.
    let own = grid.cell(eye.at);
    let inside = |part: Fixed, tile: i32| part.min(Fixed::whole(tile + 1) - Fixed::from_raw(1));
    let eye = Eye { at: Vec2::new(inside(eye.at.x, own.x), inside(eye.at.y, own.y)), ..eye };
    let within = |middle: Fixed, side: i32| {
        (middle - eye.range).floor().max(-1)..(middle + eye.range).floor().min(side) + 1
    };
    let (columns, rows) = (within(eye.at.x, grid.width()), within(eye.at.y, grid.height()));
    let mut caster = Caster { eye, columns, blocks: |cell| cell != own && blocks(cell), light };
    let into_row = i64::from((eye.at.y - Fixed::whole(own.y)).raw());
    let (mut beams, mut onward) = (Vec::new(), Vec::new());
    for (south, far) in [(-1, into_row.max(1)), (1, TILE - into_row)] {
        let mut row = Row { y: own.y, near: 0, far };
        beams.clear();
        beams.push(Beam::WHOLE);
        while rows.contains(&row.y) && !beams.is_empty() {
            for beam in beams.drain(..) {
                caster.cross(row, south, beam, &mut onward);
            }
            std::mem::swap(&mut beams, &mut onward);
            row = Row { y: row.y + south, near: row.far, far: row.far + TILE };
        }
    }
}

impl<Blocks: Fn(Cell) -> bool, Light: FnMut(Span)> Caster<Blocks, Light> {
    /// Takes a beam across a row of tiles, and adds what leaves the far side to `onward`.
    fn cross(&mut self, row: Row, south: i32, beam: Beam, onward: &mut Vec<Beam>) {
        let (entry, exit) = (beam.at(row.near), beam.at(row.far));
        let (mut x, last) = (self.column(entry.0.min(exit.0)), self.column(entry.1.max(exit.1)));
        while x <= last {
            let blocks = |x| (self.blocks)(Cell { x, y: row.y });
            let (start, is_blocked) = (x, blocks(x));
            x = (x + 1..=last).find(|&x| blocks(x) != is_blocked).unwrap_or(last + 1);
            let run = (self.offset(start), self.offset(x));
            if entry.1 < run.0 || entry.0 >= run.1 {
                continue;
            }
            let entered = beam.through(run, row.near);
            for (line, away) in self.lines(row, south) {
                if is_blocked {
                    self.light_face(line, entered.at(row.near), entered.at(away), run);
                } else {
                    self.light_gap(line, entered.at(away), run);
                }
            }
            let left = entered.through(run, row.far);
            if !is_blocked && left.west < left.east {
                onward.push(left);
            }
        }
    }

    /// Lights blocking tiles behind the `face` that a beam struck, and as far aside as it slants.
    fn light_face(&mut self, line: usize, face: (i64, i64), beam: (i64, i64), run: (i64, i64)) {
        if face.0 < face.1 {
            let west = beam.0.clamp(face.0 - TILE, face.0).max(run.0);
            let east = beam.1.clamp(face.1, face.1 + TILE).min(run.1);
            self.emit(line, west, east, true);
        }
    }

    /// Lights a beam between two blocking tiles, and either of those that it strikes here.
    fn light_gap(&mut self, line: usize, (west, east): (i64, i64), run: (i64, i64)) {
        if east <= run.0 || west >= run.1 {
            return;
        }
        self.emit(line, west.max(run.0), east.min(run.1), false);
        if west < run.0 {
            self.emit(line, run.0 - TILE, run.0, true);
        }
        if east > run.1 {
            self.emit(line, run.1, run.1 + TILE, true);
        }
    }

    fn emit(&mut self, row: usize, west: i64, east: i64, on_top: bool) {
        let place = |offset: i64| self.eye.at.x + Fixed::from_raw(offset as i32);
        (self.light)(Span { row, west: place(west), east: place(east), on_top });
    }

    /// The mask's rows in a row of tiles that lie on this side of the eye, and how far away.
    fn lines(
        &self,
        row: Row,
        south: i32,
    ) -> impl Iterator<Item = (usize, i64)> + use<Blocks, Light> {
        let eye = self.eye.at.y;
        let away = move |line| i64::from((mask::middle(line) - eye).raw() * south);
        mask::lines_of(row.y).filter(move |&it| away(it) >= 0).map(move |it| (it, away(it).max(1)))
    }

    /// The column at an offset, or the nearest in range.
    fn column(&self, offset: i64) -> i32 {
        let column = (i64::from(self.eye.at.x.raw()) + offset).div_euclid(TILE);
        column.min((self.columns.end - 1).into()).max(self.columns.start.into()) as i32
    }

    /// How far east of the eye a column starts.
    fn offset(&self, column: i32) -> i64 {
        i64::from((Fixed::whole(column) - self.eye.at.x).raw())
    }
}
