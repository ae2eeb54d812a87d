//! Where a building fits. It goes by what the army knows, so that asking gives nothing away.

use super::alerts::Refusal;
use crate::{
    arena::Cell,
    content::{KindId, Structure},
    game::Game,
    math::{Fixed, Vec2},
    world::{Square, World},
};
use serde::Serialize;

/// A depot or a pump that is put down this near to its place goes onto it.
const SNAP: Fixed = Fixed::whole(3);
/// The tiles that a depot must leave between itself and a deposit.
pub const DEPOT_GAP: Fixed = Fixed::whole(3);

/// Where a building would stand.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Fit {
    /// Its middle, east.
    pub x: Fixed,
    /// Its middle, south.
    pub y: Fixed,
    /// Why it cannot stand there, or be paid for.
    pub refusal: Option<String>,
}

impl Game {
    /// What would come of a seat's order to build. None if it could give no such order.
    pub fn fit(&self, world: &World, seat: u8, kind: KindId, at: Vec2) -> Option<Fit> {
        let army = world.chair_of(seat)?;
        let building =
            self.content.kinds.has(kind).then(|| self.content[kind].building.as_ref())??;
        let (square, fits) = self.place(world, army, building, self.within(at));
        let refusal = fits.and(self.check_purchase(world, army, crate::content::Item::Kind(kind)));
        let Vec2 { x, y } = square.middle();
        Some(Fit { x, y, refusal: refusal.err().map(|why| self.explain(why)) })
    }

    pub(crate) fn explain(&self, why: Refusal) -> String {
        why.line().replace("{kind}", why.kind().map_or("", |kind| &self.content[kind].name))
    }

    /// The nearest point that is at least half a tile inside the arena.
    pub(crate) fn within(&self, spot: Vec2) -> Vec2 {
        let size = self.arena.grid.size();
        let inside = |value: Fixed, side: Fixed| value.clamp(Fixed::HALF, side - Fixed::HALF);
        Vec2::new(inside(spot.x, size.x), inside(spot.y, size.y))
    }

    /// The sites that the arena marks for depots.
    pub(crate) fn base_sites(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.arena.bases.iter().chain(&self.arena.zones).copied()
    }

    /// The square that a building takes when it is put down at a point, and whether it fits there.
    pub(crate) fn place(
        &self,
        world: &World,
        army: u8,
        building: &Structure,
        at: Vec2,
    ) -> (Square, Result<(), Refusal>) {
        let around = |point| Square::around(point, building.size, self.arena.grid.size());
        if !building.pump {
            let site = self.base_sites().find(|site| building.depot && site.is_near(at, SNAP));
            let square = around(site.unwrap_or(at));
            return (square, self.check_square(world, army, building, square, site.is_some()));
        }
        let cans =
            self.sources(world).filter(|it| it.deposit.needs_pump && it.at.is_near(at, SNAP));
        let Some(can) = cans.min_by_key(|can| self.nearness(at, can.at)) else {
            return (around(at), Err(Refusal::NoCan));
        };
        // Each tile of the square in turn is the one that is on the can.
        let first = around(can.at);
        let options = first.cells().map(|cell| around(first.middle() + can.at - cell.middle()));
        let checked = options.map(|it| (it, self.check_square(world, army, building, it, false)));
        let best = checked.min_by_key(|(it, fits)| (fits.is_err(), self.nearness(at, it.middle())));
        best.unwrap_or((first, Err(Refusal::NoCan)))
    }

    pub(super) fn check_square(
        &self,
        world: &World,
        army: u8,
        building: &Structure,
        square: Square,
        is_marked: bool,
    ) -> Result<(), Refusal> {
        let (grid, team) = (&self.arena.grid, world.armies[usize::from(army)].team);
        let is_known =
            |cell| is_marked || !self.vision.fog || world.sight.has_explored_cell(team, cell);
        let is_level =
            |cell| grid.floor(cell).is_level() && grid.floor(cell) == grid.floor(square.corner());
        let is_free = |cell: Cell| {
            let tile = self.ground(world).tile(cell);
            let is_a_can = self.content.deposit_of(tile.prop).is_some_and(|it| it.needs_pump);
            let site = grid.tile(cell).fixture;
            let seems_taken =
                site.and_then(|it| self.last_seen_on(world, team, it.into())) > Some(0);
            tile.piece.is_safe_floor() && !seems_taken || building.pump && is_a_can
        };
        let own = world
            .buildings
            .iter()
            .filter(|it| world.army_of(it.id).is_some_and(|it| it.team == team));
        let seen = world.sightings_by(team).filter_map(|it| {
            Some(Square::around(it.at, self.content[it.kind].building.as_ref()?.size, grid.size()))
        });
        if !square.cells().all(is_known) {
            Err(Refusal::Unexplored)
        } else if !square.cells().all(is_free)
            || own.map(|it| it.square).chain(seen).any(|other| other.meets(square, 0))
        {
            Err(Refusal::Blocked)
        } else if !square.cells().all(is_level) {
            Err(Refusal::Uneven)
        } else if building.depot && self.sources(world).any(|it| square.holds(it.at, DEPOT_GAP)) {
            Err(Refusal::NearDeposit)
        } else {
            Ok(())
        }
    }
}
