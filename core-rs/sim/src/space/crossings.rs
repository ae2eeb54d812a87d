//! The grid lines that a straight path crosses, in order.

use crate::{
    arena::{Cell, Grid},
    math::{Fixed, Vec2},
};

const TILE: i64 = Fixed::ONE.raw() as i64;

/// A step from one tile into the next. It is diagonal if the path goes exactly through a corner.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub from: Cell,
    pub x: i32,
    pub y: i32,
    along: Axis,
}

impl Crossing {
    /// What part of the path has passed.
    pub fn part(self) -> Fixed {
        Fixed::ratio(self.along.next as i32, self.along.length as i32)
    }

    /// Whether the tile entered `stops` the path. A path exactly through a corner grazes both
    /// neighbours, and is also stopped between two.
    pub fn is_stopped(self, stops: impl Fn(Cell) -> bool) -> bool {
        let Self { from, x, y, .. } = self;
        stops(self.to()) || x * y != 0 && stops(from.offset(x, 0)) && stops(from.offset(0, y))
    }

    pub fn to(self) -> Cell {
        self.from.offset(self.x, self.y)
    }
}

pub struct Crossings {
    /// The tile that the path has got to.
    pub cell: Cell,
    x: Axis,
    y: Axis,
    /// Negative if the next line is crossed along x, and positive if along y.
    lead: i64,
}

impl Crossings {
    pub fn new(grid: &Grid, from: Vec2, travel: Vec2) -> Self {
        let cell = grid.cell(from);
        let ((column, x), (row, y)) =
            (Axis::new(cell.x, from.x, travel.x), Axis::new(cell.y, from.y, travel.y));
        Self { cell: Cell { x: column, y: row }, x, y, lead: x.next * y.length - y.next * x.length }
    }
}

impl Iterator for Crossings {
    type Item = Crossing;

    #[inline]
    fn next(&mut self) -> Option<Crossing> {
        let (by_x, by_y) = (self.lead <= 0, self.lead >= 0);
        let along = if by_x { self.x } else { self.y };
        if along.next >= along.length {
            return None;
        }
        let (x, y) = (self.x.sign * i32::from(by_x), self.y.sign * i32::from(by_y));
        let crossing = Crossing { from: self.cell, x, y, along };
        let (across, down) = (TILE * i64::from(by_x), TILE * i64::from(by_y));
        self.x.next += across;
        self.y.next += down;
        self.lead += across * self.y.length - down * self.x.length;
        self.cell = crossing.to();
        Some(crossing)
    }
}

/// One axis of a path, in raw distance along that axis.
#[derive(Clone, Copy)]
struct Axis {
    sign: i32,
    length: i64,
    /// The distance to the next grid line.
    next: i64,
}

impl Axis {
    /// With the column or row that it starts in. A path that starts on a line has yet to cross it.
    fn new(resting: i32, from: Fixed, travel: Fixed) -> (i32, Self) {
        let (sign, from) = (travel.raw().signum(), i64::from(from.raw()));
        let (start, next) = match sign {
            1 => ((from - 1) >> 16, (-from).rem_euclid(TILE)),
            -1 => (from >> 16, from.rem_euclid(TILE)),
            _ => (resting.into(), TILE),
        };
        (start as i32, Self { sign, length: travel.abs().raw().into(), next })
    }
}
