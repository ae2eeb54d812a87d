//! The tiles as they are now, and the geometry of moving and looking across them.

use super::{Cell, Grid, Tile};
use crate::{
    content::Piece,
    math::{Fixed, Vec2},
    world::Fixture,
};
use std::cmp::Ordering;

/// A grid on which open doors and broken things are floor.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    grid: &'a Grid,
    fixtures: &'a [Fixture],
}

impl Grid {
    pub fn with<'a>(&'a self, fixtures: &'a [Fixture]) -> Ground<'a> {
        Ground { grid: self, fixtures }
    }

    /// With every door shut and nothing broken.
    pub fn at_rest(&self) -> Ground<'_> {
        self.with(&[])
    }
}

impl Ground<'_> {
    pub fn tile(&self, cell: Cell) -> Tile {
        let tile = self.grid.tile(cell);
        let fixture = tile.fixture.and_then(|place| self.fixtures.get(usize::from(place)));
        if fixture.is_some_and(|it| it.clear) { Tile { piece: Piece::Floor, ..tile } } else { tile }
    }

    pub fn piece_at(&self, point: Vec2) -> Piece {
        self.tile(Cell::at(point)).piece
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !self.tile(cell).piece.stops_feet()
    }

    /// The part of `travel` that passes before it enters a tile that `stops` it, if one does.
    ///
    /// `stops` is given each tile entered, and a way to ask what part of the travel has passed.
    pub fn trace(
        &self,
        from: Vec2,
        travel: Vec2,
        stops: impl Fn(Tile, &dyn Fn() -> Fixed) -> bool,
    ) -> Option<Fixed> {
        let (mut x, mut y) = (Axis::new(from.x, travel.x), Axis::new(from.y, travel.y));
        let mut cell = Cell::at(from);
        while x.has_more() || y.has_more() {
            let order = (x.next * y.length).cmp(&(y.next * x.length));
            let leading = if order.is_le() && x.has_more() { x } else { y };
            let part = || Fixed::ratio(leading.next as i32, leading.length as i32);
            let stopped = |cell| stops(self.tile(cell), &part);
            // A line exactly through a corner grazes both neighbours, and stops only between two.
            let squeezed = order == Ordering::Equal
                && stopped(cell.offset(x.sign, 0))
                && stopped(cell.offset(0, y.sign));
            let (cross_x, cross_y) = (order.is_le() && x.has_more(), order.is_ge() && y.has_more());
            cell = cell.offset(x.cross_if(cross_x), y.cross_if(cross_y || !cross_x));
            if squeezed || stopped(cell) {
                return Some(part());
            }
        }
        None
    }

    /// Whether no wall stands between two points.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.trace(from, to - from, |tile, _| tile.piece.is_solid()).is_none()
    }

    /// Whether something of this radius can go straight between two points, past no tile that it
    /// `avoids`.
    pub fn can_pass(
        &self,
        from: Vec2,
        to: Vec2,
        radius: Fixed,
        avoids: impl Fn(Tile) -> bool,
    ) -> bool {
        let travel = to - from;
        let side = travel.unit().right() * radius;
        let clear = |start| self.trace(start, travel, |tile, _| avoids(tile)).is_none();
        clear(from + side) && clear(from - side)
    }

    /// The nearest place to `centre` where a circle under a tile wide touches nothing.
    pub fn push_out(&self, centre: Vec2, radius: Fixed) -> Vec2 {
        let cell = Cell::at(centre);
        let offset = centre - cell.middle();
        let (x, y) = (offset.x.raw().signum(), offset.y.raw().signum());
        let (beside, above) = (cell.offset(x, 0), cell.offset(0, y));
        let push = |from: Cell| {
            let gap = centre - from.nearest_point(centre);
            let touches = !self.is_open(from) && gap.is_near(Vec2::ZERO, radius);
            if touches { gap.unit() * radius - gap } else { Vec2::ZERO }
        };
        // A corner counts only when it sticks out, so that soldiers slide past seams in a wall.
        if self.is_open(beside) && self.is_open(above) {
            centre + push(cell.offset(x, y))
        } else {
            centre + push(beside) + push(above)
        }
    }
}

/// One axis of a walk through the grid, in raw distance along that axis.
#[derive(Clone, Copy)]
struct Axis {
    sign: i32,
    length: i64,
    /// The distance to the next grid line.
    next: i64,
}

impl Axis {
    fn new(from: Fixed, travel: Fixed) -> Self {
        let into_tile = from - Fixed::whole(from.floor());
        let next = if travel < Fixed::ZERO { into_tile } else { Fixed::ONE - into_tile };
        Self {
            sign: travel.raw().signum(),
            length: travel.abs().raw().into(),
            next: next.raw().into(),
        }
    }

    fn has_more(self) -> bool {
        self.next < self.length
    }

    fn cross_if(&mut self, crosses: bool) -> i32 {
        if !crosses {
            return 0;
        }
        self.next += i64::from(Fixed::ONE.raw());
        self.sign
    }
}
