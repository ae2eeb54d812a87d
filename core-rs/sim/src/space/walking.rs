//! Where bodies can go: along walls, round cover, and never over a cliff.

use super::{
    Ground,
    crossings::{Crossing, Crossings},
};
use crate::{
    arena::{Cell, Mask, Tile},
    content::Gait,
    math::{Fixed, Vec2},
};

/// To scenery, every body is between these radii. The widest still fits a gap of one tile.
const SLIMMEST: Fixed = Fixed::ratio(1, 8);
const WIDEST: Fixed = Fixed::ratio(31, 64);

impl Ground<'_> {
    /// Where a body ends up that makes for `to`, sliding along whatever is in its way.
    #[inline]
    pub fn slide(&self, from: Vec2, to: Vec2, radius: Fixed, gait: Gait) -> Vec2 {
        let radius = radius.clamp(SLIMMEST, WIDEST);
        match gait {
            Gait::Fixed => from,
            _ if self.grid.masks.is_plain(from, to, radius)
                && !self.covered.touches(to, radius) =>
            {
                to
            }
            Gait::Air => {
                let (size, within) =
                    (self.grid.size(), |it: Fixed, far| it.clamp(radius, far - radius));
                Vec2::new(within(to.x, size.x), within(to.y, size.y))
            }
            Gait::Legs | Gait::Hover => self.slide_in_strides(from, to - from, radius, gait),
        }
    }

    /// Whether a body can go straight between two points.
    pub fn can_walk(&self, from: Vec2, to: Vec2, radius: Fixed, gait: Gait) -> bool {
        match gait {
            Gait::Legs => {
                self.can_pass(from, to, radius, |tile| tile.piece.stops_feet())
                    && !self.covered.is_across(from, to, radius.min(WIDEST))
            }
            Gait::Hover => self.sweeps(from, to, radius, |tile| tile.piece.stops_shots(), false),
            Gait::Air => self.grid.index(self.grid.cell(to)).is_some(),
            Gait::Fixed => from == to,
        }
    }

    /// Whether a body can walk straight between two points, over no cliff and past no tile that it
    /// `avoids`. It must not avoid safe floor.
    pub fn can_pass(
        &self,
        from: Vec2,
        to: Vec2,
        radius: Fixed,
        avoids: impl Fn(Tile) -> bool,
    ) -> bool {
        self.sweeps(from, to, radius, avoids, !self.grid.is_flat())
    }

    fn sweeps(
        &self,
        from: Vec2,
        to: Vec2,
        radius: Fixed,
        avoids: impl Fn(Tile) -> bool,
        minds_cliffs: bool,
    ) -> bool {
        let (grid, travel, radius) = (self.grid, to - from, radius.min(WIDEST));
        if grid.masks.is_plain(from, to, radius) {
            return true;
        }
        let side = travel.unit().right() * radius;
        let edges = Mask::UNEVEN | Mask::NEAR_PANE;
        let is_parted = |step: Crossing| {
            minds_cliffs && grid.has_cliff(step.from(), step.x, step.y)
                || self.pane_at(step).is_some_and(&avoids)
        };
        let is_clear = |start| {
            !Crossings::new(grid, start, travel, Mask::UNSAFE | edges)
                .any(|step| step.is_stopped(|cell| avoids(self.tile(cell))) || is_parted(step))
        };
        // Cliffs and panes have no thickness, so one could lie between the body's two edges.
        let straddles =
            |at: Vec2| Crossings::new(grid, at - side, side + side, edges).any(is_parted);
        is_clear(from + side) && is_clear(from - side) && !straddles(to)
    }

    /// Each stride is shorter than the radius, so that none passes through a wall's face.
    fn slide_in_strides(&self, from: Vec2, travel: Vec2, radius: Fixed, gait: Gait) -> Vec2 {
        if travel.is_near(Vec2::ZERO, radius) {
            return self.stride(from, from + travel, radius, gait);
        }
        let strides = (travel.length() / radius).floor() + 1;
        let stride = Vec2::new(travel.x / strides, travel.y / strides);
        let rest = travel - stride * Fixed::whole(strides - 1);
        let most = (1..strides).fold(from, |at, _| self.stride(at, at + stride, radius, gait));
        self.stride(most, most + rest, radius, gait)
    }

    fn stride(&self, from: Vec2, to: Vec2, radius: Fixed, gait: Gait) -> Vec2 {
        let (here, there) = (self.grid.cell(from), self.grid.cell(to));
        // A body that something has closed on can still move within that tile, and out of it.
        if here != there && self.bars(here, there.x - here.x, there.y - here.y, gait) {
            return from;
        }
        there.push_out(to, radius, |x, y| self.bars(there, x, y, gait))
    }

    /// Whether a step to a neighbouring tile is barred to a body that walks or hovers.
    #[inline]
    pub(super) fn bars(&self, from: Cell, x: i32, y: i32, gait: Gait) -> bool {
        match gait {
            _ if self.pane_across(from, x, y).is_some() => true,
            Gait::Legs => {
                let to = from.offset(x, y);
                !self.is_open(to) || self.covered.has(to) || self.grid.has_cliff(from, x, y)
            }
            _ => self.is(from.offset(x, y), Mask::STOPS_SHOTS),
        }
    }
}
