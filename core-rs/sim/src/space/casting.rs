//! Where shots, throws and blasts meet scenery and the floor. Heights are absolute.

use super::{Ground, crossings::Crossings};
use crate::{
    arena::{Cell, Mask},
    content::Piece,
    math::{Fixed, Vec2},
};

/// A blast spreads from at least this far above the floor, so that it gets over a ramp's crest.
const BLAST_LIFT: Fixed = Fixed::HALF;

/// A straight path through the air.
#[derive(Clone, Copy)]
struct Flight {
    from: Vec2,
    height: Fixed,
    travel: Vec2,
    rise: Fixed,
}

impl Flight {
    fn height_at(self, part: Fixed) -> Fixed {
        self.height + self.rise * part
    }
}

impl Ground<'_> {
    /// The part of a flight that passes before it strikes a prop below its top, a cliff or the
    /// floor, if it does. With it comes the site of the prop, if that is one that feels a shot.
    pub fn cast(
        &self,
        from: Vec2,
        height: Fixed,
        travel: Vec2,
        rise: Fixed,
        low_cover_stops: bool,
    ) -> Option<(Fixed, Option<usize>)> {
        let flight = Flight { from, height, travel, rise };
        if self.grid.masks.is_plain(from, from + travel, Fixed::ZERO) {
            return self.meets_plane(flight, self.grid.cell(from)).map(|part| (part, None));
        }
        let floor = self.meets_floor(flight).map(|part| (part, None));
        let prop = self.meets_prop(flight, low_cover_stops);
        prop.into_iter().chain(floor).min_by_key(|&(part, _)| part)
    }

    /// Whether a blast reaches a point: no wall, cliff or ramp is between them.
    pub fn blast_reaches(&self, from: Vec2, height: Fixed, to: Vec2, to_height: Fixed) -> bool {
        let is_sheltered = || {
            let height = height.max(self.floor(from) + BLAST_LIFT);
            let rise = to_height.max(self.floor(to) + BLAST_LIFT) - height;
            self.meets_floor(Flight { from, height, travel: to - from, rise }).is_some()
        };
        self.grid.masks.is_plain(from, to, Fixed::ZERO)
            || self.is_clear(from, to) && (self.grid.is_flat() || !is_sheltered())
    }

    fn meets_prop(&self, flight: Flight, low_cover_stops: bool) -> Option<(Fixed, Option<usize>)> {
        let in_the_way = if low_cover_stops { Mask::STOPS_FEET } else { Mask::STOPS_SHOTS };
        Crossings::new(self.grid, flight.from, flight.travel, in_the_way | Mask::NEAR_PANE)
            .find_map(|step| {
                let part = step.part(flight.from, flight.travel);
                let pane = self.pane_across(step.from(), step.x, step.y);
                if let Some(pane) = pane.filter(|&pane| flight.height_at(part) < self.top_of(pane))
                {
                    return Some((part, self.tile(pane).fixture.map(usize::from)));
                }
                let stops =
                    |cell| self.is(cell, in_the_way) && flight.height_at(part) < self.top_of(cell);
                let tile = self.tile(step.to);
                let feels = matches!(tile.piece, Piece::Breakable | Piece::Button);
                let site = tile.fixture.filter(|_| feels && stops(step.to));
                step.is_stopped(stops).then_some((part, site.map(usize::from)))
            })
    }

    fn meets_floor(&self, flight: Flight) -> Option<Fixed> {
        let (Flight { from, travel, .. }, grid) = (flight, self.grid);
        if grid.is_flat() {
            return self.meets_plane(flight, grid.cell(from));
        }
        let mut crossings = Crossings::new(grid, from, travel, Mask::UNEVEN);
        let mut entered = Fixed::ZERO;
        for step in crossings.by_ref() {
            let floor = grid.floor(step.to);
            if floor.is_level() && floor == grid.floor(step.from()) {
                continue;
            }
            let part = step.part(from, travel);
            if let Some(landing) = self.meets_plane(flight, step.from()).filter(|&it| it < part) {
                return Some(landing.max(entered));
            }
            if flight.height_at(part) < self.plane(step.to, from + travel * part) {
                return Some(part);
            }
            entered = part;
        }
        self.meets_plane(flight, crossings.cell).map(|landing| landing.max(entered))
    }

    /// Where a flight sinks through the plane of a tile's floor, if it ends below it.
    fn meets_plane(&self, flight: Flight, cell: Cell) -> Option<Fixed> {
        let end = flight.height + flight.rise - self.plane(cell, flight.from + flight.travel);
        (end < Fixed::ZERO).then(|| {
            let start = (flight.height - self.plane(cell, flight.from)).max(Fixed::ZERO);
            start / (start - end)
        })
    }
}
