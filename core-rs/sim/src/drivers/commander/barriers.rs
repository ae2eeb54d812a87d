//! The rocks and trees that a commander breaks: those that seal a place off, or save a long walk.

use super::Commander;
use crate::{
    arena::{Cell, STEPS},
    math::{
        Fixed, Vec2,
        chance::{Purpose, Roll},
    },
    world::BodyId,
};

/// Breaking through is taken to be as much trouble as a walk of so many tiles.
const BREACH: Fixed = Fixed::whole(24);
/// A short cut is worth making through no more than so many tiles.
const THIN: usize = 3;

impl Commander<'_, '_> {
    /// How far it is to walk, with the trouble of breaking through if there is no other way.
    pub(super) fn trek(&self, from: Vec2, to: Vec2) -> Fixed {
        let breaching = || Some(self.cleared_distance(from, to)? + BREACH);
        self.distance(from, to).or_else(breaching).unwrap_or_else(|| self.game.walk(from, to))
    }

    /// By the routes of the arena as it began.
    fn distance(&self, from: Vec2, to: Vec2) -> Option<Fixed> {
        self.game.paths.distance(&self.game.arena.grid, from, to)
    }

    fn cleared_distance(&self, from: Vec2, to: Vec2) -> Option<Fixed> {
        self.game.cleared_paths.as_ref()?.distance(&self.game.arena.grid, from, to)
    }

    /// Shows `visit` each tile of the way that there would be with every rock and tree gone.
    fn follow_cleared(&self, from: Vec2, to: Vec2, visit: impl FnMut(Cell) -> bool) {
        let (game, tie) = (self.game, Roll::new(0, 0, 0, Purpose::Tie));
        if let Some(paths) = &game.cleared_paths {
            paths.follow(&game.arena.grid, from, to, tie, visit);
        }
    }

    /// The rock or tree that is or was on a tile.
    fn barrier_site(&self, cell: Cell) -> Option<usize> {
        let tile = self.game.arena.grid.tile(cell);
        tile.fixture.map(usize::from).filter(|_| self.content.is_barrier(tile.prop))
    }

    /// What is left to break on and beside a barrier's tile, for a gap that an army can march through.
    fn left_of_gap(&self, cell: Cell, from: Vec2) -> Option<BodyId> {
        self.barrier_site(cell)?;
        let around = STEPS[..4].iter().map(|&(x, y)| cell.offset(x, y));
        let level = around.filter(|it| self.game.are_level(it.middle(), cell.middle()));
        let sites = level.chain([cell]).filter_map(|it| Some((it, self.barrier_site(it)?)));
        let standing = sites.filter(|&(_, site)| self.stood_on(site));
        let next =
            standing.min_by_key(|&(it, _)| (it != cell, self.game.nearness(from, it.middle())));
        next.map(|(_, site)| BodyId::of_prop(site))
    }

    /// The next thing to break, if a place is sealed off from its home.
    pub(super) fn seal_of(&self, place: Vec2) -> Option<BodyId> {
        if self.distance(place, self.home).is_some() {
            return None;
        }
        let mut next = None;
        self.follow_cleared(self.home, place, |cell| {
            // Whatever came before a tile that it can walk to, it can walk round.
            next = match self.distance(cell.middle(), self.home) {
                Some(_) => None,
                None => next.or_else(|| self.left_of_gap(cell, self.home)),
            };
            self.distance(cell.middle(), place).is_none()
        });
        next
    }

    /// The next thing to break, if a thin barrier is all that makes a march a long one.
    pub(super) fn short_cut(&self, from: Vec2, to: Vec2) -> Option<BodyId> {
        if self.cleared_distance(from, to)? + BREACH > self.distance(from, to)? {
            return None;
        }
        let (mut next, mut thickness) = (None, 0);
        self.follow_cleared(from, to, |cell| {
            next = next.or_else(|| self.left_of_gap(cell, from));
            thickness += usize::from(self.barrier_site(cell).is_some());
            thickness <= THIN
        });
        next.filter(|_| thickness <= THIN)
    }
}
