//! The tiles as they are now: how high they are, and what can be seen across them.

use super::crossings::{Crossing, Crossings};
use crate::{
    arena::{Cell, Grid, Mask, Site, Tile},
    content::Piece,
    math::{Fixed, Vec2},
    world::{Covered, Fixture},
};

/// A grid on which open doors and broken things are floor.
///
/// Mirrored questions about a mirrored arena get exactly mirrored answers, but for a point at the
/// arena's exact centre when that is on a grid line.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub(super) grid: &'a Grid,
    fixtures: &'a [Fixture],
    pub(super) covered: &'a Covered,
}

impl<'a> Ground<'a> {
    pub fn new(grid: &'a Grid, fixtures: &'a [Fixture]) -> Self {
        Self { grid, fixtures, covered: Covered::NOWHERE }
    }

    /// With buildings, which stop feet.
    pub fn under(self, covered: &'a Covered) -> Self {
        Self { covered, ..self }
    }

    /// With every door shut and nothing broken.
    pub fn at_rest(grid: &'a Grid) -> Self {
        Self::new(grid, &[])
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        let tile = self.grid.tile(cell);
        let fixture = tile.fixture.and_then(|place| self.fixtures.get(usize::from(place)));
        if fixture.is_some_and(|it| it.clear) { Tile { piece: Piece::Floor, ..tile } } else { tile }
    }

    pub fn tile_at(&self, point: Vec2) -> Tile {
        self.tile(self.grid.cell(point))
    }

    pub fn piece_at(&self, point: Vec2) -> Piece {
        self.tile_at(point).piece
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !self.is(cell, Mask::STOPS_FEET)
    }

    /// Whether a tile has one of some facts about its prop, and is not open or broken.
    #[inline]
    pub(super) fn is(&self, cell: Cell, facts: Mask) -> bool {
        let mask = self.grid.masks.at(cell);
        mask.meets(facts) && (!mask.meets(Mask::FIXTURE) || self.tile(cell).piece != Piece::Floor)
    }

    /// The tile of an unbroken pane that a step would cross or pass the end of.
    #[inline]
    pub(super) fn pane_across(&self, from: Cell, x: i32, y: i32) -> Option<Cell> {
        self.grid.pane_across(from, (x, y), |cell| self.tile(cell).piece == Piece::Pane)
    }

    /// The pane that a path meets at a crossing, as the breakable tile that it then behaves as.
    #[inline]
    pub(super) fn pane_at(&self, step: Crossing) -> Option<Tile> {
        let cell = self.pane_across(step.from(), step.x, step.y)?;
        Some(Tile { piece: Piece::Breakable, ..self.grid.tile(cell) })
    }

    /// The height of the floor, which slopes on a ramp.
    #[inline]
    pub fn floor(&self, at: Vec2) -> Fixed {
        if self.grid.is_flat() { Fixed::ZERO } else { self.plane(self.grid.cell(at), at) }
    }

    /// The height of the floor, or of whatever stands there and stops feet.
    pub fn top(&self, at: Vec2) -> Fixed {
        let cell = self.grid.cell(at);
        if self.is_open(cell) { self.floor(at) } else { self.top_of(cell) }
    }

    /// The part of `travel` that passes before it enters a tile that `stops` it, if one does.
    ///
    /// `stops` is given each tile entered and each pane crossed, and a way to ask what part of the
    /// travel has passed.
    pub fn trace(
        &self,
        from: Vec2,
        travel: Vec2,
        stops: impl Fn(Tile, &dyn Fn() -> Fixed) -> bool,
    ) -> Option<Fixed> {
        Crossings::new(self.grid, from, travel, Mask::ANY).find_map(|step| {
            let part = || step.part(from, travel);
            let at_a_pane = self.pane_at(step).is_some_and(|pane| stops(pane, &part));
            (at_a_pane || step.is_stopped(|cell| stops(self.tile(cell), &part))).then(part)
        })
    }

    /// Whether no wall stands between two points. Cliffs do not count.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        !Crossings::new(self.grid, from, to - from, Mask::SOLID)
            .any(|step| step.is_stopped(|cell| self.is(cell, Mask::SOLID)))
    }

    /// Whether an army's eye at a point cannot see past a tile, though a soldier's could: it is up a
    /// cliff, or one of some sites that is opaque.
    pub fn screens(&self, sites: &[Site], eye: Vec2, cell: Cell) -> bool {
        let level = |cell| self.grid.floor(cell).level();
        let is_opaque = |place: u8| sites[usize::from(place)].is_opaque && !self.is_open(cell);
        level(cell) > level(self.grid.cell(eye))
            || self.grid.tile(cell).fixture.is_some_and(is_opaque)
    }

    /// Whether such a tile is on the way to a point, or under it.
    pub fn is_screened(&self, sites: &[Site], from: Vec2, to: Vec2) -> bool {
        let screens = |cell| self.screens(sites, from, cell);
        let mut crossings =
            Crossings::new(self.grid, from, to - from, Mask::UNEVEN | Mask::FIXTURE);
        screens(self.grid.cell(to)) || crossings.any(|step| step.is_stopped(screens))
    }

    /// Whether nothing that stops shots stands between two points, but what shots can break.
    pub fn has_line_of_fire(&self, from: Vec2, to: Vec2) -> bool {
        let stops = |cell| self.is(cell, Mask::STOPS_SHOTS) && !self.grid.tile(cell).piece.breaks();
        !Crossings::new(self.grid, from, to - from, Mask::STOPS_SHOTS)
            .any(|step| step.is_stopped(stops))
    }

    /// The height of a tile's floor at a point, as if it went on past the tile.
    #[inline]
    pub(super) fn plane(&self, cell: Cell, at: Vec2) -> Fixed {
        let floor = self.grid.floor(cell);
        if floor.is_level() { floor.0[0] } else { floor.height(at - cell.middle()) }
    }

    pub(super) fn top_of(&self, cell: Cell) -> Fixed {
        self.grid.floor(cell).middle() + self.grid.tile(cell).height
    }
}
