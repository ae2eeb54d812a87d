//! The bases of a free-for-all for a prize: one for each seat, and all equally far from it.

use super::ModeEntry;
use crate::{
    arena::{Arena, Cell, STEPS},
    game::Game,
    input::SEATS,
    math::{
        Fixed, Vec2,
        chance::{Purpose, Roll},
    },
    setup::Setup,
    space::Paths,
};

/// How much two bases' walks to the prize may differ from the usual one.
const SLACK: Fixed = Fixed::HALF;

/// A base for every seat. The seats of the setup get those that are furthest apart, by chance.
pub fn deal(setup: &Setup, mode: &ModeEntry, arena: &Arena, paths: &Paths) -> Vec<Vec2> {
    let prizes = mode.rules.prizes(arena);
    if setup.teams > 0 || prizes.is_empty() {
        return Vec::new();
    }
    let (places, roll) = (ring(arena, paths, prizes), Roll::new(setup.seed, 0, 0, Purpose::Spawn));
    let mut homes = vec![places[roll.below(places.len())]];
    while homes.len() < SEATS {
        let room = |place: &Vec2| homes.iter().map(|&home| (home - *place).squared()).min();
        let roomiest = places.iter().copied().max_by_key(room);
        homes.extend(roomiest);
    }
    roll.and(1).shuffle(&mut homes[..setup.chosen_teams().count()]);
    homes
}

/// The open tiles that are as far from the nearest prize as the arena's spawns are on average.
fn ring(arena: &Arena, paths: &Paths, prizes: &[Vec2]) -> Vec<Vec2> {
    let walk = |at| prizes.iter().filter_map(|&it| paths.distance(&arena.grid, at, it)).min();
    let walks = arena.spawns.iter().filter_map(|&spawn| walk(spawn));
    let (sum, count) = walks.fold((Fixed::ZERO, 0), |(sum, count), it| (sum + it, count + 1));
    let usual = sum / count.max(1);
    let is_open = |&cell: &Cell| {
        let is_beside = |&(x, y): &(i32, i32)| {
            let next = cell.offset(x, y);
            arena.is_safe_floor(next) && arena.grid.floor(next) == arena.grid.floor(cell)
        };
        arena.is_safe_floor(cell) && STEPS.iter().all(is_beside)
    };
    let open = arena.grid.cells().filter(is_open).map(Cell::middle);
    let is_as_far = |&at: &Vec2| walk(at).is_some_and(|it| (it - usual).abs() <= SLACK);
    let ring: Vec<_> = open.filter(is_as_far).collect();
    if ring.len() < SEATS { arena.spawns.clone() } else { ring }
}

impl Game {
    /// Where those who have a base come back. A seat that has one to itself comes back on it.
    pub(crate) fn home_spawns(&self, base: Vec2) -> impl Iterator<Item = Vec2> {
        let is_shared = self.is_teamplay();
        let round_it = self.arena.home_spawns(base).filter(move |_| is_shared);
        round_it.chain((!is_shared).then_some(base))
    }
}
