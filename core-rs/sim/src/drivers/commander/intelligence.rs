//! What a commander knows of the enemy, and how it finds out more. Only this file looks at bodies
//! that are not its own.

use super::{Commander, Opening};
use crate::{
    content::Kind,
    math::{Fixed, Vec2},
    order::Verb,
    world::{Body, Sighting},
};

/// An enemy this near to one of its buildings is raiding.
const GROUNDS: Fixed = Fixed::whole(11);
/// The gap between the places at which it looks for the last buildings.
const SEARCH_GRID: i32 = 12;

/// What it sees now.
#[derive(Default)]
pub struct Enemy {
    /// The raider that is nearest to its home, and the worth of them all.
    pub raider: Option<Vec2>,
    pub raid: i32,
    pub raid_flies: bool,
    /// Whether it has lately seen a flyer, or knows of a building that makes them.
    pub has_air: bool,
}

impl Commander<'_, '_> {
    /// The enemy's bodies that its side sees.
    pub(super) fn seen(&self) -> impl Iterator<Item = &Body> + Clone {
        self.world().troops().iter().filter(|body| {
            body.is_enemy_of(self.team)
                && body.is_a_target()
                && self.game.army_sees(self.world(), self.team, body.at)
        })
    }

    pub(super) fn remembered(&self) -> impl Iterator<Item = &Sighting> + Clone {
        self.world().sightings_by(self.team)
    }

    /// What a body is worth in a fight as it stands. A tower counts double, and a worker a little.
    pub(super) fn strength(&self, body: &Body) -> i32 {
        let (kind, cost) = (&self.content[body.kind], self.content.paid_for(body.kind));
        let worth = match (&kind.building, &kind.worker) {
            (Some(_), _) => 2 * i32::from(kind.attack.is_some()) * cost.map_or(0, |it| it.worth()),
            (_, Some(_)) => cost.map_or(0, |it| it.worth()) / 4,
            _ => self.content.might(body.kind),
        };
        worth * (body.health.max(0) + body.full_health) / (2 * body.full_health)
    }

    pub(super) fn survey(&mut self) {
        let (tick, memory) = (self.world().tick, self.skill.memory.0);
        let worth: i32 = self.seen().map(|body| self.content.might(body.kind)).sum();
        if worth >= self.plans.threat.into() || tick - self.plans.threat_seen > memory {
            (self.plans.threat, self.plans.threat_seen) = (worth.min(u16::MAX.into()) as u16, tick);
        }
        if self.seen().any(|body| self.content[body.kind].flies()) {
            self.plans.flyer_seen = Some(tick);
        }
        let buildings = self.world().buildings_of(self.army);
        let raiders = self.seen().filter(|body| {
            self.content[body.kind].attack.is_some()
                && buildings.iter().any(|it| it.square.middle().is_near(body.at, GROUNDS))
        });
        let makes_flyers = |it: &Sighting| {
            let mut trains = self.content[it.kind].building.iter().flat_map(|it| &it.trains);
            trains.any(|&kind| self.content[kind].flies())
        };
        let mut enemy = Enemy {
            has_air: self.plans.flyer_seen.is_some_and(|seen| tick - seen <= memory)
                || self.remembered().any(makes_flyers),
            raid_flies: true,
            ..Enemy::default()
        };
        for body in raiders {
            enemy.raid += self.strength(body);
            enemy.raid_flies &= self.content[body.kind].flies();
            let places = enemy.raider.into_iter().chain([body.at]);
            enemy.raider = places.min_by_key(|&at| self.game.nearness(self.home, at));
        }
        self.enemy = enemy;
    }

    /// The start that is furthest from its own.
    pub(super) fn enemy_start(&self) -> Vec2 {
        let own = self.game.base(self.world(), self.team).unwrap_or(self.home);
        let starts = self.game.arena.bases.iter().copied();
        starts.max_by_key(|&start| self.game.nearness(own, start)).unwrap_or(own)
    }

    /// Where to attack from a place: the nearest building that it knows of, or else the enemy's
    /// start, each site for a base, and then all the rest of the arena in turn.
    pub(super) fn objective(&mut self, from: Vec2) -> Vec2 {
        let (game, start) = (self.game, self.enemy_start());
        if let Some(known) =
            self.remembered().map(|it| it.at).min_by_key(|&at| game.nearness(from, at))
        {
            return known;
        }
        let grid = &game.arena.grid;
        let along =
            |side: i32| (SEARCH_GRID / 2..side).step_by(SEARCH_GRID as usize).map(Fixed::whole);
        let lattice =
            along(grid.height()).flat_map(|y| along(grid.width()).map(move |x| Vec2::new(x, y)));
        let places = [start].into_iter().chain(game.base_sites()).chain(lattice);
        let places = places.filter(|&at| game.arena.is_safe_floor(grid.cell(at)));
        let place = places.cycle().nth(self.plans.searched.into()).unwrap_or(start);
        let is_stuck = self.plans.goal == place
            && self.fighters().all(|it| it.orders().is_some_and(|it| it.task.is_none()));
        if is_stuck || game.army_sees(self.world(), self.team, place) {
            self.plans.searched = self.plans.searched.wrapping_add(1) % 1024;
        }
        place
    }

    /// Sends one worker for a look at the enemy's start. It comes back once it has seen a building.
    pub(super) fn scout(&mut self) {
        let start = self.enemy_start();
        let is_scout = |body: &Body, kind: &Kind| {
            kind.worker.is_some()
                && body.orders().and_then(|it| it.verb()) == Some(Verb::Move(start))
        };
        let sets_out = if self.opening == Opening::Rush { 100 } else { 60 };
        if self.plans.has_scouted {
            if self.remembered().any(|it| it.at.is_near(start, Fixed::whole(4))) {
                self.order(Verb::Stop, is_scout);
            }
        } else if self.skill.careful && self.seconds() >= sets_out {
            let gathering =
                self.workers().filter(|it| it.orders().is_some_and(|it| it.is_gathering()));
            let scout = gathering.last().map(|it| it.id);
            self.plans.has_scouted =
                self.order(Verb::Move(start), |body, _| Some(body.id) == scout);
        }
    }
}
