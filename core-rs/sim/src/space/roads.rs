//! The ways for vehicles: two tiles wide, through what they all flatten, and round buildings and
//! enemies' protected areas.

use super::{
    Flows, Footprint,
    flows::{FlowCache, Way},
};
use crate::{
    arena::{Arena, Cell, Gates, Routes, Tile},
    content::{Content, Piece},
    game::Game,
    math::{Fixed, Vec2},
    world::{Body, World},
};
use std::sync::Mutex;

/// Every vehicle is routed as one of this radius, which none is wider than.
const RADIUS: Fixed = Fixed::ONE;

pub struct Roads {
    routes: Routes,
    cache: Mutex<FlowCache>,
}

impl Roads {
    pub(super) fn new(arena: &Arena, content: &Content) -> Self {
        let force = content.vehicles.ids().map(|id| content[id].crushes).min().unwrap_or(0);
        let mut routes = Routes::new(arena, Gates::Shut);
        for site in &arena.sites {
            if content[site.prop].crush.is_some_and(|it| it <= force) {
                routes.set_free(&arena.grid, site.cell, (1, 1), true);
            }
        }
        // Vehicles break so much that following it all would keep every field cold.
        let cache = Mutex::new(FlowCache::new(arena, &routes, |site| site.is_gate));
        Self { routes, cache }
    }
}

impl Game {
    /// The way for a vehicle to a goal, or to as near as it can get.
    pub(crate) fn road(&self, world: &World, vehicle: &Body, goal: Vec2) -> Way {
        let barred = self.protected_areas(world).filter_map(|(area, holder)| {
            let size = area.max - area.min;
            holder.filter(|&team| team != vehicle.team).map(|_| Footprint {
                corner: Cell::at(area.min),
                width: size.x.floor() as u8,
                height: size.y.floor() as u8,
            })
        });
        let (Roads { routes, cache }, obstacles) = (self.roads(), barred.chain(world.footprints()));
        let mut flows = Flows::new(&self.arena, routes, cache, &world.fixtures, obstacles);
        flows.way(vehicle.at, goal, RADIUS)
    }

    /// Whether a vehicle that `crushes` so much can go straight to a point, and come to no harm.
    pub(crate) fn can_drive(&self, world: &World, vehicle: &Body, crushes: u8, to: Vec2) -> bool {
        let (from, content, ground) = (vehicle.at, &*self.content, self.ground(world));
        // It can brush past a corner, and drive off a wall that it is touching.
        let girth = content[vehicle.kind].radius * 7 / 8;
        let avoids = |tile: Tile| match tile.piece {
            Piece::Door | Piece::GlassDoor => content[tile.prop].by_rule,
            Piece::Harm => true,
            piece => piece.stops_feet() && content[tile.prop].crush.is_none_or(|it| it > crushes),
        };
        let side = (to - from).unit().right() * (girth * 2 / 3);
        let has_track = |side: Vec2| {
            ground.can_pass(from + side, to + side, girth / 3, avoids)
                && !world.covered.is_across(from + side, to + side, girth / 3)
        };
        let is_barred = |at| self.is_barred(world, vehicle.team, at);
        has_track(side)
            && has_track(-side)
            && !is_barred(to)
            && !is_barred((from + to) * Fixed::HALF)
    }
}
