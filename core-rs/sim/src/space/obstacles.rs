//! What routes must go round beyond the arena's own scenery, and the graphs that follow from it.

use super::memo::hash;
use crate::{
    arena::{Arena, Cell, Regions, Routes, Site},
    world::Fixture,
};

/// How many graphs are kept: each size, before and after the last change, for a rollback's sake.
const GRAPHS: usize = 6;

/// The tiles that a building covers. It must not cover a portal.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// Its north-west tile.
    pub corner: Cell,
    pub width: u8,
    pub height: u8,
}

/// The obstacles as they are now.
pub struct Obstacles {
    /// The sites that routes go through once they are clear. What comes back by itself is left out,
    /// since each change costs every field.
    barriers: Vec<(usize, Cell)>,
    cleared: Vec<Cell>,
    footprints: Vec<Footprint>,
    hash: u64,
    graphs: [Graph; GRAPHS],
    built: usize,
}

/// The routes for one size of body among one set of obstacles.
pub struct Graph {
    /// The hash of both.
    pub id: u64,
    pub routes: Routes,
    regions: Regions,
    is_labelled: bool,
}

impl Obstacles {
    pub fn new(arena: &Arena, scenery: &Routes, opens: fn(&Site) -> bool) -> Self {
        let barriers = arena.sites.iter().enumerate().filter(|(_, site)| opens(site));
        let graph = |_| Graph {
            id: 0,
            routes: Routes::with_capacity(scenery.tiles()),
            regions: Regions::with_capacity(scenery.tiles()),
            is_labelled: false,
        };
        Self {
            barriers: barriers.map(|(place, site)| (place, site.cell)).collect(),
            cleared: Vec::with_capacity(arena.sites.len()),
            footprints: Vec::with_capacity(scenery.tiles()),
            hash: 0,
            graphs: std::array::from_fn(graph),
            built: 0,
        }
    }

    pub fn update(&mut self, fixtures: &[Fixture], footprints: impl Iterator<Item = Footprint>) {
        let is_clear = |place: usize| fixtures.get(place).is_some_and(|it| it.clear);
        self.cleared.clear();
        self.cleared.extend(self.barriers.iter().filter(|it| is_clear(it.0)).map(|it| it.1));
        self.footprints.clear();
        self.footprints.extend(footprints);
        let number = |cell: Cell| u64::from(cell.x as u16) << 16 | u64::from(cell.y as u16);
        let size = |it: &Footprint| u64::from(it.width) << 8 | u64::from(it.height) | 1 << 16;
        let footprints = self.footprints.iter().map(|it| size(it) << 32 | number(it.corner));
        self.hash = self.cleared.iter().copied().map(number).chain(footprints).fold(1, hash);
    }

    /// The graph for bodies that are `size` tiles wide.
    pub fn graph(&mut self, arena: &Arena, scenery: &Routes, size: i32) -> &mut Graph {
        let id = hash(self.hash, size as u64);
        if let Some(place) = self.graphs.iter().position(|graph| graph.id == id) {
            return &mut self.graphs[place];
        }
        let graph = &mut self.graphs[self.built % GRAPHS];
        self.built += 1;
        (graph.id, graph.is_labelled) = (id, false);
        graph.routes.copy_from(scenery);
        for &cell in &self.cleared {
            graph.routes.set_free(&arena.grid, cell, (1, 1), true);
        }
        for it in &self.footprints {
            graph.routes.set_free(
                &arena.grid,
                it.corner,
                (it.width.into(), it.height.into()),
                false,
            );
        }
        (1..size).for_each(|_| graph.routes.widen());
        graph
    }
}

impl Graph {
    /// A tile's region. They are worked out only when some goal proves to be out of reach.
    pub fn region(&mut self, tile: usize) -> Option<u16> {
        if !std::mem::replace(&mut self.is_labelled, true) {
            self.regions.label(&self.routes);
        }
        self.regions.of(tile)
    }
}
