//! The way for an ordered body to go: flow fields by goal, size of body and obstacles.
//!
//! A body that is `size` tiles wide stands on a square of that many, which is named by its
//! north-west tile. Points are shifted to match, so that the rest is the same for every size.

use super::{
    fields::Fields,
    memo::{Memo, hash},
    obstacles::{Footprint, Graph, Obstacles},
};
use crate::{
    arena::{Arena, Cell, Grid, Routes, Site, side_of, step_bit},
    math::{Fixed, Vec2},
    world::Fixture,
};
use arrayvec::ArrayVec;
use std::sync::{Mutex, MutexGuard};

/// The widest size class, in tiles.
const WIDEST: i32 = 3;
/// How many tiles of a route are looked along for a corner to cut.
const AHEAD: usize = 12;
/// A region of fewer tiles is a pocket, in which a body would be shut.
const POCKET: usize = 24;
const NOWHERE: u32 = u32::MAX;

/// Where a body should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// A point to walk straight at for now.
    pub toward: Vec2,
    /// The goal, or the nearest place to it that is in reach and has room for the body.
    pub end: Vec2,
}

pub struct FlowCache {
    obstacles: Obstacles,
    fields: Fields,
    /// The tile to make for, by the tile that a body is on and that of its goal.
    waypoints: Memo,
    /// The tiles that stand in for points that are out of reach.
    stand_ins: Memo,
}

impl FlowCache {
    /// Its routes go through each site that `opens` a way, once that is clear.
    pub fn new(arena: &Arena, scenery: &Routes, opens: fn(&Site) -> bool) -> Self {
        Self {
            obstacles: Obstacles::new(arena, scenery, opens),
            fields: Fields::new(scenery.tiles()),
            waypoints: Memo::new(),
            stand_ins: Memo::new(),
        }
    }
}

/// The flow fields among the obstacles of one moment. It holds their cache's lock.
pub struct Flows<'a> {
    arena: &'a Arena,
    scenery: &'a Routes,
    cache: MutexGuard<'a, FlowCache>,
}

impl<'a> Flows<'a> {
    pub(super) fn new(
        arena: &'a Arena,
        scenery: &'a Routes,
        cache: &'a Mutex<FlowCache>,
        fixtures: &[Fixture],
        footprints: impl Iterator<Item = Footprint>,
    ) -> Self {
        let mut cache = cache.lock().expect("a path search does not panic");
        cache.obstacles.update(fixtures, footprints);
        Self { arena, scenery, cache }
    }

    /// The way from a point to a goal. It mirrors exactly, unless both are the arena's centre.
    pub fn way(&mut self, at: Vec2, goal: Vec2, radius: Fixed) -> Way {
        let FlowCache { obstacles, fields, waypoints, stand_ins } = &mut *self.cache;
        let (grid, size) = (&self.arena.grid, (-(-radius * 2).floor()).clamp(1, WIDEST));
        let graph = obstacles.graph(self.arena, self.scenery, size);
        let within = |it: Fixed, far| it.clamp(Fixed::ZERO, far);
        let goal = Vec2::new(within(goal.x, grid.size().x), within(goal.y, grid.size().y));
        let sides = [goal, at].map(|point| side_of(grid.size(), point));
        let side = if sides[0] == 0 { sides[1] | 1 } else { sides[0] };
        let mut search = Search { grid, graph, fields, waypoints, stand_ins, side };
        let margin = Fixed::HALF * (size - 1);
        let shift = Vec2::new(margin, margin);
        let spare = (radius - margin).clamp(Fixed::ZERO, Fixed::HALF);
        match search.way(at - shift, goal - shift, spare) {
            Some(Way { toward, end }) => Way { toward: toward + shift, end: end + shift },
            None => Way { toward: at, end: at },
        }
    }

    /// The tiles that can be walked between have one number. What cannot be stood on has none.
    pub fn region(&mut self, point: Vec2) -> Option<u16> {
        let tile = self.arena.grid.index(self.arena.grid.cell(point))?;
        self.cache.obstacles.graph(self.arena, self.scenery, 1).region(tile)
    }

    /// Whether a point is on floor that leads somewhere.
    pub fn is_roomy(&mut self, point: Vec2) -> bool {
        let region = self.region(point);
        let graph = self.cache.obstacles.graph(self.arena, self.scenery, 1);
        let mut tiles = (0..self.scenery.tiles()).filter(|&tile| graph.region(tile) == region);
        region.is_some() && tiles.nth(POCKET - 1).is_some()
    }
}

struct Search<'a> {
    grid: &'a Grid,
    graph: &'a mut Graph,
    fields: &'a mut Fields,
    waypoints: &'a mut Memo,
    stand_ins: &'a mut Memo,
    /// 1 or -1, for the ties that geometry leaves. A half turn negates it.
    side: i32,
}

impl Search<'_> {
    fn way(&mut self, at: Vec2, goal: Vec2, radius: Fixed) -> Option<Way> {
        let standing = self.tile_under(at);
        let from = standing.or_else(|| self.nearest(at, None))?;
        let mut to = self.tile_under(goal).or_else(|| self.nearest(goal, None))?;
        let mut next = self.waypoint(from, to);
        if next.is_none() {
            let region = self.graph.region(from)?;
            to = self.nearest(goal, Some(region))?;
            next = self.waypoint(from, to);
        }
        let routes = &self.graph.routes;
        let (cell, exits) = (routes.cell(to), routes.exits(to));
        let end =
            cell.push_out(cell.nearest_point(goal), radius, |x, y| exits & step_bit(x, y) == 0);
        // One who is somewhere that no route goes gets back onto the routes first.
        let next = if standing.is_some() { next? } else { from };
        Some(Way { toward: if next == to { end } else { routes.cell(next).middle() }, end })
    }

    fn tile_under(&self, point: Vec2) -> Option<usize> {
        let tile = self.grid.index(Cell::leaning(point, self.side))?;
        self.graph.routes.can_stand(tile).then_some(tile)
    }

    /// The nearest free tile to a point, in one region or in any.
    fn nearest(&mut self, point: Vec2, region: Option<u16>) -> Option<usize> {
        let Self { grid, graph, side, .. } = self;
        let place = u64::from(point.x.raw() as u32) << 32 | u64::from(point.y.raw() as u32);
        let terms = u64::from(region.unwrap_or(0)) << 1 | u64::from(*side > 0);
        let tile = self.stand_ins.answer(hash(hash(graph.id, place), terms), || {
            let suits = |tile| {
                graph.routes.is_free(tile) && (region.is_none() || graph.region(tile) == region)
            };
            nearest_tile(grid, point, *side, suits).map_or(NOWHERE, |tile| tile as u32)
        });
        (tile != NOWHERE).then_some(tile as usize)
    }

    fn waypoint(&mut self, from: usize, to: usize) -> Option<usize> {
        let Graph { id, routes, .. } = &*self.graph;
        let tile = self.waypoints.answer(hash(*id, (from << 16 | to) as u64), || {
            let is_straight = is_straight(routes, from, to);
            let next = is_straight
                .then_some(to)
                .or_else(|| cut_corners(self.fields, self.graph, from, to));
            next.map_or(NOWHERE, |tile| tile as u32)
        });
        (tile != NOWHERE).then_some(tile as usize)
    }
}

/// The furthest of the next tiles of a shortest route that can be walked straight to.
fn cut_corners(fields: &mut Fields, graph: &Graph, from: usize, to: usize) -> Option<usize> {
    let routes = &graph.routes;
    let mut field = fields.to(routes, graph.id, to);
    field.cost(from)?;
    let (start, goal) = (routes.cell(from), routes.cell(to));
    let (east, south) = (goal.x - start.x, goal.y - start.y);
    let (mut here, mut gone) = (from, (0, 0));
    let mut route = ArrayVec::<usize, AHEAD>::new();
    // Of equal steps, it takes the nearest to the straight line, and then the one on the left.
    while let Some(step) = field.downhill(here, |(x, y)| {
        let aside = east * (gone.1 + y) - south * (gone.0 + x);
        (aside.abs(), aside, -(east * x + south * y))
    }) {
        (here, gone) = (routes.beside(here, step), (gone.0 + step.0, gone.1 + step.1));
        route.push(here);
        if route.is_full() || routes.is_portal(here) {
            break;
        }
    }
    route.into_iter().rev().find(|&tile| is_straight(routes, from, tile))
}

/// Whether a whole tile can be slid straight to another, so that any point of it can walk there.
fn is_straight(routes: &Routes, from: usize, to: usize) -> bool {
    let (start, goal) = (routes.cell(from), routes.cell(to));
    let (x, y) = ((goal.x - start.x).signum(), (goal.y - start.y).signum());
    let (columns, rows) = ((goal.x - start.x).abs().max(1), (goal.y - start.y).abs().max(1));
    let (mut here, mut lead) = (from, rows - columns);
    while here != to {
        let next = routes.beside(here, (x, y));
        if routes.exits(here) & step_bit(x, y) == 0 || next != to && routes.is_portal(next) {
            return false;
        }
        let (by_x, by_y) = (i32::from(lead <= 0), i32::from(lead >= 0));
        here = routes.beside(here, (x * by_x, y * by_y));
        lead += rows * by_x - columns * by_y;
    }
    true
}

/// The tile that `suits` whose middle is nearest to a point. It looks in ever wider squares.
fn nearest_tile(
    grid: &Grid,
    point: Vec2,
    side: i32,
    mut suits: impl FnMut(usize) -> bool,
) -> Option<usize> {
    let (width, height, centre) = (grid.width(), grid.height(), Cell::at(point));
    let mut reach = 1;
    loop {
        let span =
            |middle: i32, count: i32| (middle - reach).max(0)..(middle + reach + 1).min(count);
        let (columns, rows) = (span(centre.x, width), span(centre.y, height));
        let is_whole = columns == (0..width) && rows == (0..height);
        let cells = rows.flat_map(|y| columns.clone().map(move |x| Cell { x, y }));
        let best = cells
            .filter(|cell| suits((cell.y * width + cell.x) as usize))
            .min_by_key(|cell| ((cell.middle() - point).squared(), cell.y * side, cell.x * side));
        if is_whole || best.is_some_and(|cell| cell.middle().is_near(point, Fixed::whole(reach))) {
            return grid.index(best?);
        }
        reach *= 2;
    }
}
