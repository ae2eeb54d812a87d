//! The one path of bodies that may be wider than a tile: vehicles, wrecks and balls.
//!
//! A body moves in strides that are shorter than its radius. It takes one only if that leaves it
//! clear of scenery, or no less clear than it was, so no speed or squeeze gets it through a wall.

use super::Ground;
use crate::{
    arena::{Cell, side_of},
    content::Gait,
    math::{Fixed, Vec2},
};

const STRIDE: Fixed = Fixed::ratio(1, 4);
/// To scenery, no such body is slimmer than this.
const SLIMMEST: Fixed = Fixed::ratio(3, 8);
/// How far into scenery rounding may leave a body.
const SLACK: Fixed = Fixed::ratio(1, 128);
/// How many times a stride is pushed out of scenery before it is given up.
const PUSHES: usize = 4;

impl Ground<'_> {
    /// Where a round body ends up after some travel, sliding along whatever is in its way.
    pub fn roll(&self, from: Vec2, travel: Vec2, radius: Fixed) -> Vec2 {
        let radius = radius.max(SLIMMEST);
        let strides = ((travel.x.abs() + travel.y.abs()) / STRIDE).floor() + 1;
        let stride = Vec2::new(travel.x / strides, travel.y / strides);
        let rest = travel - stride * Fixed::whole(strides - 1);
        let most = (1..strides).fold(from, |at, _| self.roll_once(at, stride, radius));
        self.roll_once(most, rest, radius)
    }

    /// Whether a round body could stand at a point.
    pub fn has_room(&self, at: Vec2, radius: Fixed) -> bool {
        !self.is_filled(self.grid.cell(at)) && self.overlap(at, radius - SLACK).is_none()
    }

    fn roll_once(&self, from: Vec2, stride: Vec2, radius: Fixed) -> Vec2 {
        let mut to = from + stride;
        let mut gap = self.overlap(to, radius);
        for _ in 0..PUSHES {
            let Some(near) = gap else { break };
            to += near.unit() * radius - near;
            gap = self.overlap(to, radius - SLACK);
        }
        let to = from + (to - from).at_most(STRIDE * 3);
        let (here, there) = (self.grid.cell(from), self.grid.cell(to));
        let is_deeper = |gap: Vec2| {
            self.overlap(from, radius).is_none_or(|before| gap.squared() < before.squared())
        };
        let is_barred =
            here != there && self.bars(here, there.x - here.x, there.y - here.y, Gait::Legs);
        if is_barred || gap.is_some_and(is_deeper) { from } else { to }
    }

    fn is_filled(&self, cell: Cell) -> bool {
        !self.is_open(cell) || self.covered.has(cell)
    }

    /// The way to a point from the nearest scenery, if that is within a radius. A tile that has
    /// closed on the point does not count, so that a body can leave it.
    fn overlap(&self, at: Vec2, radius: Fixed) -> Option<Vec2> {
        let reach = Vec2::new(radius, radius);
        let (first, last) = (Cell::at(at - reach), Cell::at(at + reach));
        // Ties fall so that a half turn changes nothing.
        let side = side_of(self.grid.size(), at) | 1;
        let rank = |gap: Vec2| (gap.squared(), gap.x * side, gap.y * side);
        let (own, mut nearest) = (self.grid.cell(at), None);
        let mut meet = |point: Vec2| {
            // A point that is on an edge is just inside its own tile.
            let gap = if at == point { (own.middle() - at).unit() * SLACK } else { at - point };
            let is_in = gap.squared() < Vec2::new(radius, Fixed::ZERO).squared();
            if is_in && nearest.is_none_or(|it| rank(gap) < rank(it)) {
                nearest = Some(gap);
            }
        };
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let cell = Cell { x, y };
                if cell != own && self.is_filled(cell) {
                    meet(cell.nearest_point(at));
                    continue;
                }
                // Cliffs and panes have no thickness, and lie on the edges between tiles.
                if x < last.x && self.is_parted(cell, 1, 0) {
                    meet(Vec2::new(Fixed::whole(x + 1), cell.nearest_point(at).y));
                }
                if y < last.y && self.is_parted(cell, 0, 1) {
                    meet(Vec2::new(cell.nearest_point(at).x, Fixed::whole(y + 1)));
                }
            }
        }
        nearest
    }

    fn is_parted(&self, from: Cell, x: i32, y: i32) -> bool {
        self.grid.has_cliff(from, x, y) || self.pane_across(from, x, y).is_some()
    }
}
