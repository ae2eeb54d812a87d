//! Turns where a bot wants to be into the way that it should step.

use super::Bot;
use crate::{
    arena::Tile,
    content::{Content, Piece},
    deferred,
    math::chance::{Purpose, Roll},
    math::{Angle, Fixed, Vec2},
    space::Paths,
};
use arrayvec::ArrayVec;

/// The half-width that it checks a line for. It is under a soldier's radius, because a soldier
/// can brush past a corner.
const GIRTH: Fixed = Fixed::ratio(3, 10);
/// Beyond this it follows a route without first looking for a straight line.
const STRAIGHT: Fixed = Fixed::whole(8);
/// How many tiles of a route it looks along for a corner to cut.
const AHEAD: usize = 6;

/// Whether it keeps off a tile unless its route says otherwise. A door will open for it.
fn avoids(content: &Content, tile: Tile) -> bool {
    match tile.piece {
        Piece::Door | Piece::GlassDoor => content[tile.prop].by_rule,
        Piece::Harm | Piece::Portal => true,
        piece => piece.stops_feet(),
    }
}

impl Bot<'_> {
    /// The way to step to get to a point: straight there, along a route, or by way of whatever
    /// opens a gate on that route.
    pub(super) fn toward(&self, goal: Vec2) -> Vec2 {
        let (at, game) = (self.body.at, self.game);
        if let Some(own) = self.mount {
            return deferred(|| self.by_road(own, goal));
        }
        if at.is_near(goal, STRAIGHT) && self.can_reach(goal) {
            return (goal - at).unit();
        }
        if !self.world.buildings.is_empty() {
            return deferred(|| self.round_buildings(goal));
        }
        let is_gated = |_: &&Paths| game.paths.distance(&game.arena.grid, at, goal).is_none();
        let gated = game.gated_paths.as_deref().filter(is_gated);
        let paths = gated.unwrap_or(&game.paths);
        let may_be_barred = gated.is_some() || self.is_a_shutter_down();
        match may_be_barred.then(|| self.opener_on_the_way(paths, goal)).flatten() {
            Some(opener) => self.along(&game.paths, opener),
            None => self.along(paths, goal),
        }
    }

    /// The same for something that may be moving. An arena with vehicles is large, and a route for
    /// every tile that it crosses would be dear, so a far one is followed to where it lately was.
    pub(super) fn pursue(&mut self, place: Vec2) -> Vec2 {
        let (trail, far) =
            (&mut self.mind.wheel.trail, self.body.at.distance(place) - STRAIGHT / 2);
        if !self.game.has_vehicles() || far <= Fixed::ZERO {
            return self.toward(place);
        }
        if !trail.is_near(place, far / 3) {
            *trail = place;
        }
        self.toward(self.mind.wheel.trail)
    }

    /// An arena's own routes know nothing of what has been built on it.
    fn round_buildings(&self, goal: Vec2) -> Vec2 {
        let mut flows = self.game.flows(&self.world.fixtures, self.world.footprints());
        (flows.way(self.body.at, goal, GIRTH).toward - self.body.at).unit()
    }

    /// Routes take every shutter to be open.
    fn is_a_shutter_down(&self) -> bool {
        let arena = &self.game.arena;
        let mut worked = arena.rules.iter().flat_map(|rule| &rule.at);
        worked.any(|&it| {
            self.content[arena.sites[it].prop].starts_open && !self.world.fixtures[it].on
        })
    }

    /// The way along a route, with its corners cut.
    fn along(&self, paths: &Paths, goal: Vec2) -> Vec2 {
        let (at, grid) = (self.body.at, &self.game.arena.grid);
        let mut route = ArrayVec::<Vec2, AHEAD>::new();
        paths.follow(grid, at, goal, self.habit(), |cell| {
            route.push(cell.middle());
            !route.is_full() && grid.tile(cell).piece != Piece::Portal
        });
        let furthest = route.iter().rev().step_by(2).find(|&&point| self.can_reach(point));
        (*furthest.or(route.first()).unwrap_or(&goal) - at).unit()
    }

    /// What opens the first gate or lowered shutter on a route, if it is not open already.
    fn opener_on_the_way(&self, paths: &Paths, goal: Vec2) -> Option<Vec2> {
        let (at, arena) = (self.body.at, &self.game.arena);
        let mut gate = None;
        paths.follow(&arena.grid, at, goal, self.habit(), |cell| {
            let tile = arena.grid.tile(cell);
            let bars = |&it: &usize| arena.sites[it].is_gate || !self.world.fixtures[it].on;
            let door = tile.fixture.filter(|_| self.content[tile.prop].by_rule);
            gate = door.map(usize::from).filter(bars);
            gate.is_none()
        });
        let openers = arena.openers(gate.filter(|&gate| !self.world.fixtures[gate].on)?);
        openers.min_by_key(|&opener| (self.game.walk(at, opener), (opener - goal).squared()))
    }

    /// What to do about the tile that it is on: wait for a lift, or get out of harm.
    pub(super) fn mind_the_floor(&self) -> Option<Vec2> {
        let (at, arena) = (self.body.at, &self.game.arena);
        match arena.grid.tile(arena.grid.cell(at)).piece {
            Piece::Portal if !self.body.arrived => Some(arena.grid.cell(at).middle() - at),
            Piece::Harm => (1..=4).find_map(|tiles| {
                let is_safe = |&way: &Vec2| {
                    arena.is_safe_floor(arena.grid.cell(at + way * Fixed::whole(tiles)))
                };
                self.ways_about(self.mind.heading).find(is_safe)
            }),
            _ => None,
        }
    }

    pub(super) fn can_reach(&self, point: Vec2) -> bool {
        if let Some(own) = self.mount {
            return deferred(|| self.can_drive(own, point));
        }
        self.ground().can_pass(self.body.at, point, GIRTH, |tile| avoids(self.content, tile))
            && !self.world.covered.is_across(self.body.at, point, GIRTH)
            && !self.game.is_barred(self.world, self.body.team, point)
    }

    pub(super) fn can_go(&self, way: Vec2) -> bool {
        self.can_reach(self.body.at + way)
    }

    /// A way with a lean to one side, unless the lean would catch on something.
    pub(super) fn blend(&self, way: Vec2, lean: Vec2) -> Vec2 {
        Some((way + lean).unit()).filter(|&both| self.can_go(both)).unwrap_or(way)
    }

    /// The open way that is nearest to the one wished for.
    pub(super) fn open_way(&self, wish: Vec2) -> Vec2 {
        self.ways_about(wish).find(|&way| self.can_go(way)).unwrap_or(wish)
    }

    /// Eight ways, from the one wished for round to its opposite.
    pub(super) fn ways_about(&self, wish: Vec2) -> impl Iterator<Item = Vec2> {
        let (wish, side) = (Angle::of(wish), self.habit().sign());
        let turns = [0, 45, -45, 90, -90, 135, -135, 180];
        turns.into_iter().map(move |turn| (wish + Angle::degrees(turn * side)).direction())
    }

    /// Breaks ties the same way for a whole life, so that it does not waver between equal ways.
    pub(super) fn habit(&self) -> Roll {
        Roll::new(self.game.setup.seed, 0, self.body.id.luck(), Purpose::Tie)
    }
}
