//! What the commander builds next, and where.

use super::{Commander, Opening};
use crate::{
    arena::side_of,
    content::{Item, Kind, KindId, Structure},
    math::{Fixed, Vec2},
    order::Verb,
    space::deposits::{BASE, Source},
    systems::{construction, purse::MOST_SUPPLY},
    world::{Building, Square},
};

/// With this much tin to spare, it needs more buildings to spend it in.
const BANK: u32 = 260;
const MOST_FACTORIES: usize = 12;
/// How far out from a depot it builds, and how far from any deposit.
const RINGS: std::ops::Range<i32> = 4..15;
const OFF_DEPOSITS: Fixed = Fixed::ratio(7, 2);

impl<'game> Commander<'_, 'game> {
    /// The buildings that its workers could start on and that pass a test, the cheapest first.
    fn cheapest(&self, test: impl Fn(KindId, &Kind, &Structure) -> bool) -> Option<KindId> {
        let builds = &self.content[self.worker_kind()?].worker.as_ref()?.builds;
        let options = builds.iter().copied().filter(|&id| {
            let kind = &self.content[id];
            kind.building.as_ref().is_some_and(|it| test(id, kind, it))
                && self.is_ready_for(Item::Kind(id))
        });
        options.min_by_key(|&id| self.content[id].cost.as_ref().map(|it| it.worth()))
    }

    fn count(&self, test: impl Fn(&Building, &Structure) -> bool) -> usize {
        let buildings = self.world().buildings_of(self.army).iter();
        buildings
            .filter(|it| self.content[it.kind].building.as_ref().is_some_and(|kind| test(it, kind)))
            .count()
    }

    fn is_factory(&self, building: &Structure) -> bool {
        building.trains.iter().any(|&kind| self.content.might(kind) > 0)
    }

    pub(super) fn build_supply(&mut self) {
        let (world, army) = (self.world(), self.army);
        let abandoned = world.buildings_of(army).iter().find(|it| {
            it.calls >= construction::MOST_CALLS && construction::is_neglected(world, army, it)
        });
        if let Some(id) = abandoned.map(|it| it.id) {
            self.order(Verb::Cancel(0), |body, _| body.id == id);
        }
        let supplies = self.game.supplies(self.world(), self.army);
        let gives = |it: &Building| {
            self.content[it.kind].building.as_ref().filter(|kind| !kind.depot && !it.is_finished())
        };
        let coming: u32 = self
            .world()
            .buildings_of(self.army)
            .iter()
            .filter_map(gives)
            .map(|it| u32::from(it.supply))
            .sum();
        let margin =
            1 + 2 * self.count(|it, kind| it.is_finished() && !kind.trains.is_empty()) as u32;
        if supplies.given + coming < (supplies.used + margin).min(MOST_SUPPLY) {
            self.start(self.cheapest(|_, _, it| it.supply > 0 && !it.depot), None);
        }
    }

    /// Starts on, or saves for, the first thing that it lacks.
    pub(super) fn build(&mut self) {
        let depots = self.count(|_, it| it.depot);
        let factories = self.count(|_, it| self.is_factory(it));
        let (workers, seconds) = (self.workers().count(), self.seconds());
        let factory = self.cheapest(|_, _, it| self.is_factory(it));
        let (first_factories, expands_at, improves_at) = match self.opening {
            Opening::Rush => (2, 240, 210),
            Opening::Expand => (1, 100, 200),
            Opening::Tech => (1, 210, 110),
        };
        let is_full = workers + 2 >= self.places() || self.places() < 10;
        let is_safe = self.enemy.raider.is_none();
        let wants_oil =
            workers >= 12 * self.count(|_, it| it.pump) + 12 && seconds + 50 >= improves_at;
        let new_kinds = self.cheapest(|id, kind, it| {
            self.count(|own, _| own.kind == id) == 0
                && kind.attack.is_none()
                && !it.pump
                && it.supply == 0
        });
        if depots == 0 {
            self.expand();
        } else if self.is_all_in() {
            // What it has goes on units.
        } else if factories < first_factories && workers >= 10 {
            self.start(factory, None);
        } else if let Some(can) = self.free_can().filter(|_| wants_oil) {
            self.start(self.cheapest(|_, _, it| it.pump), Some(can.at));
        } else if let Some(spot) = self.unguarded_base().filter(|_| self.enemy.has_air) {
            let tower =
                self.cheapest(|_, kind, _| kind.attack.as_ref().is_some_and(|it| it.hits_air));
            self.start(tower, tower.and_then(|kind| self.site_near(kind, spot)));
        } else if is_safe
            && is_full
            && seconds >= expands_at
            && self.working_bases() < self.skill.bases.into()
        {
            self.expand();
        } else if is_safe
            && seconds >= improves_at + 60 * (self.kinds_of_building().saturating_sub(4))
        {
            self.start(new_kinds, None);
        }
    }

    /// Adds a building that trains, when all that it has are busy and there is tin left over.
    pub(super) fn build_with_bank(&mut self) {
        let is_idle = |it: &Building, kind: &Structure| {
            self.is_factory(kind) && (!it.is_finished() || it.queue.is_empty())
        };
        let (tin, oil) = self.spare();
        let has_too_few = self.count(is_idle) < (tin / BANK) as usize
            && self.count(|_, it| self.is_factory(it)) < MOST_FACTORIES;
        if has_too_few
            && !self.is_all_in()
            && self.game.supplies(self.world(), self.army).used < MOST_SUPPLY - 10
        {
            let takes_oil =
                |id: KindId| self.content[id].cost.as_ref().is_some_and(|it| it.oil > 0);
            let rich =
                self.cheapest(|id, _, it| self.is_factory(it) && takes_oil(id) && oil > BANK);
            self.start(rich.or(self.cheapest(|_, _, it| self.is_factory(it))), None);
        }
    }

    fn kinds_of_building(&self) -> u32 {
        let has = |&id: &KindId| self.count(|own, _| own.kind == id) > 0;
        self.content.kinds.ids().filter(has).count() as u32
    }

    fn heaps_near(&self, at: Vec2) -> usize {
        self.game
            .sources(self.world())
            .filter(|it| !it.deposit.needs_pump && it.at.is_near(at, BASE))
            .count()
    }

    /// Its depots that have enough left to gather.
    fn working_bases(&self) -> usize {
        self.count(|it, kind| kind.depot && self.heaps_near(it.square.middle()) > 4)
    }

    fn free_can(&self) -> Option<Source<'game>> {
        let (game, world) = (self.game, self.world());
        let cans = game.sources(world).filter(|it| {
            it.deposit.needs_pump
                && game.is_served(world, self.army, it.at)
                && world.pump_on(self.army, it).is_none()
        });
        cans.min_by_key(|it| game.nearness(self.home, it.at))
    }

    /// A depot with no armed building near it.
    fn unguarded_base(&self) -> Option<Vec2> {
        let is_guarded = |at: Vec2| {
            self.count(|it, _| {
                self.content[it.kind].attack.is_some() && it.square.middle().is_near(at, BASE)
            }) > 0
        };
        let depots = self.game.depots(self.world(), self.army).filter(|it| it.is_finished());
        depots.map(|it| it.square.middle()).find(|&at| self.heaps_near(at) > 0 && !is_guarded(at))
    }

    fn expand(&mut self) {
        let Some(kind) = self.cheapest(|_, _, it| it.depot) else { return };
        if self.count(|it, kind| kind.depot && !it.is_finished()) > 0 {
            return;
        }
        let Some(depot) = &self.content[kind].building else { return };
        let free = self.game.base_sites().filter(|&site| {
            site != self.enemy_start()
                && self.game.place(self.world(), self.army, depot, site).1.is_ok()
                && self.heaps_near(site) > 0
                && !self.remembered().any(|it| it.at.is_near(site, BASE))
        });
        let site = free.min_by_key(|&site| {
            (self.game.walk(self.home, site), self.game.nearness(self.home, site))
        });
        self.start(site.and(Some(kind)), site);
    }

    /// Orders a building, at a spot or wherever there is room, or else saves up for it.
    fn start(&mut self, kind: Option<KindId>, spot: Option<Vec2>) {
        let Some(kind) = kind else { return };
        if !self.can_afford(Item::Kind(kind)) {
            return self.save_for(Item::Kind(kind));
        }
        let depots = self.game.depots(self.world(), self.army).filter(|it| it.is_finished());
        let anywhere = || {
            depots
                .map(|it| it.square.middle())
                .chain([self.home])
                .find_map(|at| self.site_near(kind, at))
        };
        if let Some(spot) = spot.or_else(anywhere) {
            self.order(Verb::Build(kind, spot), |_, kind| kind.worker.is_some());
        }
    }

    /// The nearest place to a depot where a building leaves a way round itself.
    fn site_near(&self, kind: KindId, depot: Vec2) -> Option<Vec2> {
        let (game, world, grid) = (self.game, self.world(), &self.game.arena.grid);
        let building = self.content[kind].building.as_ref()?;
        let side = side_of(grid.size(), depot) | 1;
        let is_roomy = |&spot: &Vec2| {
            let square = Square::around(spot, building.size, grid.size());
            let is_level = |cell| grid.floor(cell) == grid.floor(grid.cell(depot));
            let lane = Square::around(square.middle(), building.size + 2, grid.size());
            !world.buildings_of(self.army).iter().any(|it| it.square.meets(square, 1))
                && lane.cells().all(|cell| is_level(cell) && game.ground(world).is_open(cell))
                && !game.sources(world).any(|it| square.holds(it.at, OFF_DEPOSITS))
                && !game.base_sites().any(|site| square.holds(site, OFF_DEPOSITS))
                && game.place(world, self.army, building, spot).1.is_ok()
        };
        let ring = |size: i32| {
            let rim = (-size..size)
                .flat_map(move |at| [(at, -size), (size, at), (-at, size), (-size, -at)]);
            rim.map(move |(x, y)| depot + Vec2::new(Fixed::whole(x * side), Fixed::whole(y * side)))
        };
        // Starting further out by turns keeps one bad site from being tried for good.
        let skipped = (self.seconds() / 20 % 3) as usize;
        RINGS.skip(skipped).flat_map(ring).map(|spot| game.within(spot)).find(is_roomy)
    }
}
