//! The grid lines that a straight path crosses, in order.

use crate::{
    arena::{Cell, Grid, Mask, Masks},
    math::{Fixed, Vec2},
};

/// A step from one tile into the next. It is diagonal if the path goes exactly through a corner.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub to: Cell,
    pub x: i32,
    pub y: i32,
}

impl Crossing {
    pub fn from(self) -> Cell {
        self.to.offset(-self.x, -self.y)
    }

    /// What part of the path has passed.
    pub fn part(self, from: Vec2, travel: Vec2) -> Fixed {
        let line = |entered: i32, step: i32| Fixed::whole(entered + i32::from(step < 0));
        if self.x == 0 {
            (line(self.to.y, self.y) - from.y) / travel.y
        } else {
            (line(self.to.x, self.x) - from.x) / travel.x
        }
    }

    /// Whether the tile entered `stops` the path. A path exactly through a corner grazes both
    /// neighbours, and is also stopped between two.
    #[inline]
    pub fn is_stopped(self, stops: impl Fn(Cell) -> bool) -> bool {
        let Self { to, x, y } = self;
        stops(to) || x * y != 0 && stops(to.offset(-x, 0)) && stops(to.offset(0, -y))
    }
}

/// The crossings into tiles that meet a mask, and those through a corner.
pub struct Crossings<'a> {
    /// The tile that the path has got to.
    pub cell: Cell,
    masks: &'a Masks,
    wanted: Mask,
    x: Axis,
    y: Axis,
    /// Negative if the next line is crossed along x, and positive if along y.
    lead: i64,
    lines_left: i32,
}

impl<'a> Crossings<'a> {
    #[inline]
    pub fn new(grid: &'a Grid, from: Vec2, travel: Vec2, wanted: Mask) -> Self {
        let resting = grid.cell(from);
        let (x, y) =
            (Axis::new(resting.x, from.x, travel.x), Axis::new(resting.y, from.y, travel.y));
        Self {
            cell: Cell { x: x.start, y: y.start },
            masks: &grid.masks,
            wanted,
            x,
            y,
            lead: x.first * y.length - y.first * x.length,
            lines_left: x.lines() + y.lines(),
        }
    }
}

impl Iterator for Crossings<'_> {
    type Item = Crossing;

    #[inline]
    fn next(&mut self) -> Option<Crossing> {
        let (across, down) = (self.y.length << 16, -self.x.length << 16);
        while self.lines_left > 0 {
            if self.lead == 0 {
                self.cell = self.cell.offset(self.x.sign, self.y.sign);
                (self.lead, self.lines_left) = (across + down, self.lines_left - 2);
                return Some(Crossing { to: self.cell, x: self.x.sign, y: self.y.sign });
            }
            // All ones or all zeros, since a branch here would be mispredicted half the time.
            let by_x = self.lead >> 63;
            let (x, y) = (self.x.sign & by_x as i32, self.y.sign & !by_x as i32);
            self.cell = self.cell.offset(x, y);
            self.lead += down + ((across - down) & by_x);
            self.lines_left -= 1;
            if self.masks.at(self.cell).meets(self.wanted) {
                return Some(Crossing { to: self.cell, x, y });
            }
        }
        None
    }
}

/// One axis of a path, in raw distance along that axis.
#[derive(Clone, Copy)]
struct Axis {
    sign: i32,
    length: i64,
    /// The column or row that it starts in. A path that starts on a line has yet to cross it.
    start: i32,
    /// The distance to the first grid line.
    first: i64,
}

impl Axis {
    #[inline]
    fn new(resting: i32, from: Fixed, travel: Fixed) -> Self {
        let (sign, from) = (travel.raw().signum(), from.raw());
        let (start, first) = match sign {
            0 => (resting, 1),
            _ => ((from - i32::from(sign > 0)) >> 16, (from * -sign) & 0xffff),
        };
        Self { sign, length: travel.abs().raw().into(), start, first: first.into() }
    }

    /// How many lines it crosses. It does not cross one that it ends on.
    fn lines(self) -> i32 {
        ((self.length - self.first + 0xffff) >> 16) as i32
    }
}
