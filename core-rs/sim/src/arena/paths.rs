//! Walking distances over an arena's fixed geometry: round harmful floor and anything breakable,
//! and through doors and portals.
//!
//! The distances to a goal are worked out when first asked for, and kept in a store of fixed size.
//! An answer never depends on what the store held, so it is no part of the world.

use super::{Arena, Cell, Grid};
use crate::{
    content::Piece,
    math::chance::Roll,
    math::{Fixed, Vec2},
};
use std::sync::Mutex;

/// How many distances are kept: 3 MB, or most goals of a usual arena.
const STORE: usize = 3 << 19;
const UNREACHED: u16 = u16::MAX;

/// The eight steps from a tile, each with its cost. 3 to 2 is close to √2.
const STEPS: [(i32, i32, u16); 8] =
    [(1, 0, 2), (-1, 0, 2), (0, 1, 2), (0, -1, 2), (1, 1, 3), (-1, 1, 3), (1, -1, 3), (-1, -1, 3)];
const COST_OF_A_TILE: i32 = 2;

/// Whether routes may pass the doors that only a rule opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gates {
    Shut,
    Open,
}

pub struct Paths {
    width: i32,
    /// For each tile, a bit for each of [`STEPS`] that can be taken without cutting a corner.
    exits: Vec<u8>,
    /// Where stepping onto each tile leaves a soldier: there, or at a portal's twin.
    landings: Vec<u16>,
    store: Mutex<Store>,
}

struct Store {
    /// One field of distances after another.
    fields: Vec<u16>,
    /// The goal of each field.
    goals: Vec<usize>,
    /// The field last given to each goal, which may since have gone to another.
    field_of: Vec<usize>,
    filled: usize,
    /// Tiles to visit, by their distance modulo 4.
    frontier: [Vec<u16>; 4],
}

impl Paths {
    pub fn new(arena: &Arena, gates: Gates) -> Self {
        Self::barring(arena, gates, &[])
    }

    /// The same, with some doors that cannot be passed.
    pub(super) fn barring(arena: &Arena, gates: Gates, locked: &[Cell]) -> Self {
        let grid = &arena.grid;
        let crossable = |cell: Cell| {
            let tile = grid.tile(cell);
            arena.is_safe_floor(cell)
                || tile.piece == Piece::Door
                    && (gates == Gates::Open || !tile.prop.by_rule)
                    && !locked.contains(&cell)
        };
        let exits_from = |cell: Cell| {
            let corner_is_free = |x, y| {
                x == 0 || y == 0 || crossable(cell.offset(x, 0)) && crossable(cell.offset(0, y))
            };
            let enters = |to: Cell| crossable(to) || grid.tile(to).piece == Piece::Portal;
            let passes =
                STEPS.iter().map(|&(x, y, _)| enters(cell.offset(x, y)) && corner_is_free(x, y));
            passes.enumerate().map(|(bit, passes)| u8::from(passes) << bit).sum()
        };
        let exits: Vec<u8> = grid.cells().map(exits_from).collect();
        let tiles = exits.len();
        let fields = (STORE / tiles).min(tiles);
        let store = Store {
            fields: Vec::with_capacity(fields * tiles),
            goals: vec![usize::MAX; fields],
            field_of: vec![0; tiles],
            filled: 0,
            frontier: std::array::from_fn(|_| Vec::with_capacity(tiles)),
        };
        let landings =
            grid.cells().map(|cell| arena.tile_number(arena.twin(cell).unwrap_or(cell))).collect();
        Self { width: grid.width(), exits, landings, store: Mutex::new(store) }
    }

    /// How far it is to walk from one point's tile to another's, if there is a way.
    pub fn distance(&self, grid: &Grid, from: Vec2, to: Vec2) -> Option<Fixed> {
        let (from, to) = (grid.index(Cell::at(from))?, grid.index(Cell::at(to))?);
        let cost = self.with_field(to, |field| field[from]);
        (cost != UNREACHED).then(|| Fixed::ratio(cost.into(), COST_OF_A_TILE))
    }

    /// Shows `visit` each tile of a shortest route, for as long as it answers yes. Equal steps are
    /// chosen by nearness to the goal, then by `tie`.
    pub fn follow(
        &self,
        grid: &Grid,
        from: Vec2,
        to: Vec2,
        tie: Roll,
        mut visit: impl FnMut(Cell) -> bool,
    ) {
        let (Some(mut here), Some(goal)) = (grid.index(Cell::at(from)), grid.index(Cell::at(to)))
        else {
            return;
        };
        let cell = |tile: usize| Cell { x: tile as i32 % self.width, y: tile as i32 / self.width };
        self.with_field(goal, |field| {
            loop {
                let beyond = |tile: usize| field[usize::from(self.landings[tile])];
                let downhill = self.steps(here).filter(|&(next, _)| beyond(next) < field[here]);
                let best = downhill.min_by_key(|&(next, cost)| {
                    (
                        beyond(next) + cost,
                        (cell(next).middle() - to).squared(),
                        tie.and(next as u32),
                    )
                });
                let Some((next, _)) = best.filter(|&(next, _)| visit(cell(next))) else { break };
                here = self.landings[next].into();
            }
        });
    }

    fn steps(&self, from: usize) -> impl Iterator<Item = (usize, u16)> {
        let exits = self.exits[from];
        let open = STEPS.into_iter().enumerate().filter(move |(bit, _)| exits >> bit & 1 == 1);
        open.map(move |(_, step)| ((from as i32 + step.1 * self.width + step.0) as usize, step.2))
    }

    fn with_field<T>(&self, goal: usize, read: impl FnOnce(&[u16]) -> T) -> T {
        let store = &mut *self.store.lock().expect("a path search does not panic");
        let tiles = self.exits.len();
        if store.goals[store.field_of[goal]] != goal {
            let field = store.filled % store.goals.len();
            store.filled += 1;
            (store.goals[field], store.field_of[goal]) = (goal, field);
            store.fields.resize(store.fields.len().max((field + 1) * tiles), UNREACHED);
            self.flood(goal, &mut store.fields[field * tiles..][..tiles], &mut store.frontier);
        }
        read(&store.fields[store.field_of[goal] * tiles..][..tiles])
    }

    /// Dijkstra's search, with a ring of buckets for its queue.
    fn flood(&self, goal: usize, field: &mut [u16], frontier: &mut [Vec<u16>; 4]) {
        field.fill(UNREACHED);
        field[goal] = 0;
        frontier[0].push(goal as u16);
        let mut distance = 0;
        while frontier.iter().any(|bucket| !bucket.is_empty()) {
            while let Some(tile) = frontier[usize::from(distance % 4)].pop() {
                // To stand on a portal, one steps onto its twin.
                for (next, cost) in self.steps(self.landings[usize::from(tile)].into()) {
                    if distance + cost < field[next] {
                        field[next] = distance + cost;
                        frontier[usize::from(field[next] % 4)].push(next as u16);
                    }
                }
            }
            distance += 1;
        }
    }
}
