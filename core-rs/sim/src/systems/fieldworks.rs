//! Where a building fits among soldiers and vehicles: on nobody, and never so as to shut a way.

use super::alerts::Refusal;
use crate::{
    arena::Cell,
    content::Structure,
    game::Game,
    math::{Fixed, Vec2},
    world::{Body, Square, World},
};

/// The tiles that any vehicle needs to get past.
const LANE: i32 = 2;
/// A building moves at most so many tiles each way from where it was put, to find room.
const NUDGE: i32 = 2;
/// How far it keeps from a place where someone or something comes back, and from a zone's middle.
const KEPT_CLEAR: Fixed = Fixed::ONE;

impl Game {
    /// The nearest square to a point on which a building fits and is `allowed`. Failing that, the
    /// square at the point, and why that will not do.
    pub(crate) fn plot(
        &self,
        world: &World,
        army: u8,
        (building, at): (&Structure, Vec2),
        allowed: impl Fn(Square) -> Result<(), Refusal>,
    ) -> (Square, Result<(), Refusal>) {
        let around = |point| Square::around(point, building.size, self.arena.grid.size());
        let check = |square| {
            allowed(square)?;
            self.check_square(world, army, building, square, true)?;
            self.check_surroundings(world, square)
        };
        let first = around(at);
        let Err(why) = check(first) else { return (first, Ok(())) };
        let steps = || (-NUDGE..=NUDGE).map(Fixed::whole);
        let nudges = steps().flat_map(|y| steps().map(move |x| Vec2::new(x, y)));
        let fitting = nudges.map(|it| around(first.middle() + it)).filter(|&it| check(it).is_ok());
        let nearest = fitting.min_by_key(|it| self.nearness(at, it.middle()));
        nearest.map_or((first, Err(why)), |square| (square, Ok(())))
    }

    fn check_surroundings(&self, world: &World, square: Square) -> Result<(), Refusal> {
        let arena = &self.arena;
        let is_on_it = |body: &Body| {
            body.id.site().is_none()
                && self.content[body.kind].building.is_none()
                && square.nearest_to(body.at).is_near(body.at, self.content[body.kind].radius)
        };
        let pads = arena.pads.iter().map(|it| it.0).chain(arena.parked.iter().map(|it| it.at));
        let mut kept = pads.chain(arena.spawns.iter().chain(&arena.chain).copied());
        if square.cells().any(|cell| world.covered.has(cell))
            || world.bodies.iter().any(is_on_it)
            || kept.any(|it| square.holds(it, KEPT_CLEAR))
        {
            Err(Refusal::Blocked)
        } else if !self.leaves_a_way(world, square) {
            Err(Refusal::NoRoom)
        } else {
            Ok(())
        }
    }

    /// Whether there is a lane all round a square, or round all but a side that is flush with a
    /// wall or a building. Whatever passed over the square can then pass by it.
    fn leaves_a_way(&self, world: &World, square: Square) -> bool {
        let (ground, size) = (self.ground(world), i32::from(square.size));
        let cell = |(x, y)| square.corner().offset(x, y);
        let is_wall = |it: Cell| world.covered.has(it) || ground.tile(it).piece.stops_feet();
        let floor = self.arena.grid.floor(square.corner());
        let is_open = |it: Cell| {
            !is_wall(it)
                && ground.tile(it).piece.is_safe_floor()
                && self.arena.grid.floor(it) == floor
        };
        // Each turns the square so that another side is the one whose `y` is below zero.
        let last = size - 1;
        let turned = |turn, (x, y)| [(x, y), (y, x), (x, last - y), (last - y, x)][turn];
        let is_clear_from = |turn: usize, top| {
            let span = |from| from..size + LANE;
            span(top).all(|y| span(-LANE).all(|x| is_open(cell(turned(turn, (x, y))))))
        };
        let is_flush = |turn| (0..size).all(|x| is_wall(cell(turned(turn, (x, -1)))));
        is_clear_from(0, -LANE) || (0..4).any(|turn| is_flush(turn) && is_clear_from(turn, 0))
    }
}
