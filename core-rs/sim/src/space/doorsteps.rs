//! Where to stand beside something that fills tiles: to work on it, strike it or come out of it.

use super::Flows;
use crate::{
    game::Game,
    math::{Fixed, Vec2},
    world::{Body, Square},
};

impl Game {
    /// The tiles that a building or a prop fills.
    pub(crate) fn square_of(&self, body: &Body) -> Option<Square> {
        Some(Square::around(body.at, self.side_of(body)?, self.arena.grid.size()))
    }

    /// Whether no cliff lies between two places that are side by side.
    pub(crate) fn are_level(&self, a: Vec2, b: Vec2) -> bool {
        (self.floor(a) - self.floor(b)).abs() < Fixed::ratio(3, 4)
    }

    /// The tile beside a square, and level with it, that is nearest to a point. It is in some
    /// region, or if none is named, in any that is no pocket.
    pub(crate) fn doorstep(
        &self,
        flows: &mut Flows,
        square: Square,
        toward: Vec2,
        region: Option<u16>,
    ) -> Option<Vec2> {
        let (middle, mut best) = (square.middle(), None);
        for at in square.ring().map(|cell| cell.middle()) {
            let rank = ((at - toward).squared(), self.nearness(middle, at));
            if best.is_none_or(|(best, _)| rank < best)
                && if region.is_some() { flows.region(at) == region } else { flows.is_roomy(at) }
                && self.are_level(at, middle)
            {
                best = Some((rank, at));
            }
        }
        best.map(|(_, at)| at)
    }

    /// Where a body comes out of a square. If that is walled in, it is the nearest floor.
    pub(crate) fn way_out(&self, flows: &mut Flows, square: Square, toward: Vec2) -> Vec2 {
        self.doorstep(flows, square, toward, None)
            .unwrap_or_else(|| flows.way(square.middle(), square.middle(), Fixed::HALF).end)
    }
}
