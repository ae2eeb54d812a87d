//! The steps that can be walked between an arena's tiles: round harmful floor, cliffs and anything
//! breakable, and through doors and portals.

use super::{Arena, Cell, Grid, STEPS, step_bit, step_mask};
use crate::content::Piece;
use std::{cmp::Reverse, collections::BinaryHeap};

/// Whether routes may pass the doors that only a rule opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gates {
    Shut,
    Open,
}

/// A graph of tiles, which are numbered in row order.
pub struct Routes {
    width: usize,
    /// Whether each tile can be crossed. A portal cannot.
    free: Vec<bool>,
    /// For each tile, a bit for each of [`STEPS`] that can be taken without cutting a corner.
    exits: Vec<u8>,
    /// Where stepping onto each tile leaves a body: there, or at a portal's twin.
    landings: Vec<u16>,
}

impl Routes {
    pub fn new(arena: &Arena, gates: Gates) -> Self {
        Self::barring(arena, gates, &[])
    }

    /// The same, with some doors that cannot be passed.
    pub(super) fn barring(arena: &Arena, gates: Gates, locked: &[Cell]) -> Self {
        let grid = &arena.grid;
        let is_free = |cell: Cell| {
            let tile = grid.tile(cell);
            let is_gate = tile.fixture.is_some_and(|site| arena.sites[usize::from(site)].is_gate);
            tile.piece.is_safe_floor()
                || tile.piece.is_door()
                    && (gates == Gates::Open || !is_gate)
                    && !locked.contains(&cell)
        };
        let free: Vec<bool> = grid.cells().map(is_free).collect();
        let exits = grid.cells().map(|cell| exits_from(grid, &free, cell)).collect();
        let landing = |cell| arena.tile_number(arena.twin(cell).unwrap_or(cell));
        let landings = grid.cells().map(landing).collect();
        Self { width: grid.width() as usize, free, exits, landings }
    }

    /// No routes, with room for [`Self::copy_from`].
    pub fn with_capacity(tiles: usize) -> Self {
        let (free, exits) = (Vec::with_capacity(tiles), Vec::with_capacity(tiles));
        Self { width: 0, free, exits, landings: Vec::with_capacity(tiles) }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.width = other.width;
        self.free.clone_from(&other.free);
        self.exits.clone_from(&other.exits);
        self.landings.clone_from(&other.landings);
    }

    /// Frees or blocks a rectangle of tiles.
    pub fn set_free(&mut self, grid: &Grid, corner: Cell, (width, height): (i32, i32), free: bool) {
        let tiles = |rim: i32| {
            let row = move |y| (-rim..width + rim).map(move |x| corner.offset(x, y));
            (-rim..height + rim).flat_map(row).filter_map(|cell| Some((cell, grid.index(cell)?)))
        };
        tiles(0).for_each(|(_, tile)| self.free[tile] = free);
        tiles(1).for_each(|(cell, tile)| self.exits[tile] = exits_from(grid, &self.free, cell));
    }

    /// Makes these the routes for a body that is one tile wider. Each tile then stands for the
    /// square that has it at its north-west corner. No such body fits a portal.
    pub fn widen(&mut self) {
        for tile in 0..self.tiles() {
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|step| self.beside(tile, step));
            let fits =
                self.free[tile] && self.exits[tile] & step_bit(1, 1) != 0 && self.free[square[3]];
            self.exits[tile] =
                if fits { square.into_iter().fold(!0, |all, it| all & self.exits[it]) } else { 0 };
            (self.free[tile], self.landings[tile]) = (fits, tile as u16);
        }
        for tile in 0..self.tiles() {
            let exits = self.exits[tile];
            let leads_on =
                |x, y| exits & step_bit(x, y) != 0 && self.free[self.beside(tile, (x, y))];
            self.exits[tile] = step_mask(leads_on);
        }
    }

    pub fn is_free(&self, tile: usize) -> bool {
        self.free[tile]
    }

    pub fn is_portal(&self, tile: usize) -> bool {
        self.landing(tile) != tile
    }

    pub fn can_stand(&self, tile: usize) -> bool {
        self.is_free(tile) || self.is_portal(tile)
    }

    pub fn tiles(&self) -> usize {
        self.exits.len()
    }

    pub fn cell(&self, tile: usize) -> Cell {
        let (tile, width) = (tile as u32, self.width as u32);
        Cell { x: (tile % width) as i32, y: (tile / width) as i32 }
    }

    pub fn exits(&self, tile: usize) -> u8 {
        self.exits[tile]
    }

    pub fn landing(&self, tile: usize) -> usize {
        self.landings[tile].into()
    }

    /// The tile that is a step away from another.
    pub fn beside(&self, tile: usize, (x, y): (i32, i32)) -> usize {
        tile.wrapping_add_signed(y as isize * self.width as isize + x as isize)
    }

    /// The tiles from which one step ends on this one. To stand on a portal, one enters its twin.
    fn approaches(&self, tile: usize) -> impl Iterator<Item = usize> {
        let entered = self.landing(tile);
        let steps = (0..8).filter(move |bit| self.exits[entered] >> bit & 1 == 1);
        steps.map(move |bit| self.beside(entered, STEPS[bit]))
    }
}

fn exits_from(grid: &Grid, free: &[bool], cell: Cell) -> u8 {
    let is_free = |x, y| grid.index(cell.offset(x, y)).is_some_and(|tile| free[tile]);
    step_mask(|x, y| {
        (is_free(x, y) || grid.tile(cell.offset(x, y)).piece == Piece::Portal)
            && (x == 0 || y == 0 || is_free(x, 0) && is_free(0, y))
            && !grid.is_parted(cell, x, y)
    })
}

/// The parts of an arena that no route joins to each other.
pub struct Regions {
    /// Each tile's region, from 1, or 0 where nobody can stand.
    of_tile: Vec<u16>,
    unvisited: Vec<u16>,
}

impl Regions {
    pub fn with_capacity(tiles: usize) -> Self {
        Self { of_tile: Vec::with_capacity(tiles), unvisited: Vec::with_capacity(tiles) }
    }

    /// Works them out afresh.
    pub fn label(&mut self, routes: &Routes) {
        self.of_tile.clear();
        self.of_tile.resize(routes.tiles(), 0);
        for (first, region) in (0..routes.tiles()).zip(1..) {
            if routes.free[first] && self.of_tile[first] == 0 {
                self.of_tile[first] = region;
                self.unvisited.push(first as u16);
            }
            while let Some(tile) = self.unvisited.pop() {
                for next in routes.approaches(tile.into()) {
                    if self.of_tile[next] == 0 {
                        self.of_tile[next] = region;
                        self.unvisited.push(next as u16);
                    }
                }
            }
        }
    }

    /// A tile's region, if it can be stood on.
    pub fn of(&self, tile: usize) -> Option<u16> {
        Some(self.of_tile[tile]).filter(|&region| region != 0)
    }
}

/// Which tiles can be walked to from which, as the validator asks.
pub(super) struct Reach<'a> {
    grid: &'a Grid,
    routes: Routes,
    regions: Regions,
}

impl<'a> Reach<'a> {
    pub fn new(arena: &'a Arena, gates: Gates, locked: &[Cell]) -> Self {
        let routes = Routes::barring(arena, gates, locked);
        let mut regions = Regions::with_capacity(routes.tiles());
        regions.label(&routes);
        Self { grid: &arena.grid, routes, regions }
    }

    /// The same once some tiles have been cleared.
    pub fn through(mut self, cleared: impl Iterator<Item = Cell>) -> Self {
        cleared.for_each(|cell| self.routes.set_free(self.grid, cell, (1, 1), true));
        self.regions.label(&self.routes);
        self
    }

    /// The same for a body that is so many tiles wider, whose north-west corner each tile then is.
    pub fn widened(mut self, tiles: i32) -> Self {
        (0..tiles).for_each(|_| self.routes.widen());
        self.regions.label(&self.routes);
        self
    }

    /// A tile's region, if it can be stood on.
    pub fn region(&self, cell: Cell) -> Option<u16> {
        self.regions.of(self.grid.index(cell)?)
    }

    /// For each tile, how many tiles it is on foot from the nearest of some others.
    pub fn walks_from(&self, from: impl Iterator<Item = Cell>) -> Vec<Option<u32>> {
        // In fifths of a tile, in which a diagonal step is near to a whole number.
        const STRAIGHT: u32 = 5;
        const DIAGONAL: u32 = 7;
        let mut walks = vec![None; self.routes.tiles()];
        let starts = from.filter_map(|cell| self.grid.index(cell));
        let mut open: BinaryHeap<_> = starts.map(|tile| Reverse((0, tile))).collect();
        while let Some(Reverse((walk, tile))) = open.pop() {
            if walks[tile].is_none() {
                walks[tile] = Some(walk / STRAIGHT);
                let here = self.routes.cell(tile);
                open.extend(self.routes.approaches(tile).map(|next| {
                    let Cell { x, y } = self.routes.cell(next);
                    let step = if x == here.x || y == here.y { STRAIGHT } else { DIAGONAL };
                    Reverse((walk + step, next))
                }));
            }
        }
        walks
    }

    /// Whether one can walk from a tile to another, or up to it if something stands there.
    pub fn joins(&self, from: Cell, to: Cell) -> bool {
        let Some((from, to)) = self.grid.index(from).zip(self.grid.index(to)) else { return false };
        let is_home =
            |tile| self.regions.of(tile).is_some_and(|it| Some(it) == self.regions.of(from));
        is_home(to) || self.routes.approaches(to).any(is_home)
    }
}
