//! The commander's workers: how many there are, and where they gather.

use super::{Commander, defence::DANGER, is_gathering, is_idle, squad, verb_of};
use crate::{
    content::{Item, Resource},
    order::Verb,
    space::deposits::{BASE, Crews, Source},
    world::Body,
};

/// Workers beyond those that the deposits take: to build and scout, and for a depot that is rising.
const SPARE: usize = 1;
const FOR_A_NEW_BASE: usize = 5;
/// It takes workers off oil when it holds this much, and more than it has tin.
pub const GLUT: u32 = 240;
/// It keeps this many on tin before it puts any on oil.
const FEWEST_ON_TIN: usize = 7;

impl<'game> Commander<'_, 'game> {
    /// The deposits that its workers could dig at.
    fn open_sources(&self) -> impl Iterator<Item = Source<'game>> + Clone {
        let (game, world) = (self.game, self.world());
        game.sources(world).filter(move |it| game.face_of(world, self.army, it).is_some())
    }

    /// Those of them that are at its own bases.
    fn served_sources(&self) -> impl Iterator<Item = Source<'game>> + Clone {
        self.bases().flat_map(move |base| {
            let near = self.game.sources(self.world()).filter(move |it| it.at.is_near(base, BASE));
            near.filter(move |it| self.game.face_of(self.world(), self.army, it).is_some())
        })
    }

    /// How many workers its bases take.
    pub(super) fn places(&self) -> usize {
        self.served_sources().map(|it| usize::from(it.deposit.takes)).sum()
    }

    /// Whether it has workers, a depot, and tin somewhere to fetch.
    pub(super) fn can_gather(&self) -> bool {
        self.workers().next().is_some()
            && self.game.depots(self.world(), self.army).next().is_some()
            && self.open_sources().any(|it| it.deposit.holds == Resource::Tin)
    }

    /// The tin that would start its income again, if any would.
    pub(super) fn price_of_recovery(&self) -> u32 {
        let has_workers = self.workers().next().is_some();
        let lacking = match (has_workers, self.bases().next()) {
            (true, None) => self.cheapest(|_, _, it| it.depot),
            (false, Some(_)) => Some(self.worker_kind()),
            _ => None,
        };
        lacking.and_then(|it| self.content[it].cost.as_ref()).map_or(u32::MAX, |it| it.tin.into())
    }

    pub(super) fn train_workers(&mut self) {
        let item = Item::Kind(self.worker_kind());
        let have = self.workers().count() + self.queued(item);
        let most = if self.is_all_in() { FEWEST_ON_TIN } else { self.skill.workers.into() };
        if have >= most || self.enemy.raid.strength > self.might && have >= FEWEST_ON_TIN {
            return;
        }
        let rising = self.game.depots(self.world(), self.army).filter(|it| !it.is_finished());
        if have < (self.places() + SPARE + FOR_A_NEW_BASE * rising.count()).max(FEWEST_ON_TIN) {
            self.buy(item);
        }
    }

    fn source_of(&self, worker: &Body) -> Option<Source<'game>> {
        let source = worker.orders().filter(|it| it.is_gathering())?.source?;
        self.game.source_on(source.site()?)
    }

    fn is_safe(&self, source: &Source) -> bool {
        let raider = self.enemy.raid.nearest.filter(|_| self.enemy.raid.strength > self.might);
        raider.is_none_or(|at| !at.is_near(source.at, DANGER))
    }

    /// Whether a worker is idle, or on an order that would never bring it back to work. A person
    /// who has left may have given it one.
    fn is_at_a_loose_end(&self, worker: &Body) -> bool {
        match verb_of(worker) {
            Some(Verb::Hold | Verb::Patrol(_) | Verb::Follow(_)) => true,
            Some(Verb::Repair(id)) => {
                self.world().building(id).is_none() && !self.is_on_its_grounds(worker.at)
            }
            _ => is_idle(worker),
        }
    }

    /// Sends idle workers to gather, or else moves one to where it is needed more.
    pub(super) fn put_workers_to_work(&mut self) {
        let crews = Crews::among(self.world().bodies_of_army(self.army));
        let has_room = |it: &Source| crews.room_at(it) > 0 && self.is_safe(it);
        let with_room = |resource| {
            let open = self.served_sources().filter(|it| it.deposit.holds == resource);
            open.filter(has_room).min_by_key(|it| self.game.nearness(self.home, it.at))
        };
        let (tin, oil) = (with_room(Resource::Tin), with_room(Resource::Oil));
        let idlers = squad(self.workers().filter(|it| self.is_at_a_loose_end(it)));
        if !idlers.is_empty()
            && let Some(to) = tin.or(oil).or_else(|| self.distant_heap(&crews))
        {
            self.order(Verb::Gather(to.id()), |body, _| idlers.contains(&body.id));
        } else if self.has_orders(2) {
            self.move_a_worker(tin, oil);
        }
    }

    /// The nearest heap with room that it can walk to, and if it can, one that is nobody else's.
    fn distant_heap(&self, crews: &Crews) -> Option<Source<'game>> {
        let (game, base) = (self.game, self.bases().next()?);
        let free = self.open_sources().filter(|it| crews.room_at(it) > 0 && self.is_safe(it));
        free.min_by_key(|heap| {
            let site = game.base_sites().find(|site| site.is_near(heap.at, BASE));
            let is_hostile = self.remembered().any(|it| it.at.is_near(heap.at, BASE));
            let is_an_allys = site.is_some_and(|site| self.is_an_allys(site));
            let walk = site.map(|site| game.walk(site, base));
            (is_hostile, is_an_allys, walk.is_none(), walk, game.nearness(base, heap.at))
        })
    }

    /// Moves one worker between tin and oil by need, or from a long haul to a short one.
    fn move_a_worker(&mut self, tin: Option<Source>, oil: Option<Source>) {
        let digs = |it: &Body, what| self.source_of(it).is_some_and(|it| it.deposit.holds == what);
        let hauls = |it: &Body| {
            let is_far = |it: Source| !self.bases().any(|base| base.is_near(it.at, BASE));
            self.source_of(it).is_some_and(is_far)
        };
        let on_tin = self.workers().filter(|it| digs(it, Resource::Tin)).count();
        let purse = self.purse();
        let wants_tin = purse.oil > GLUT.max(purse.tin) || on_tin < FEWEST_ON_TIN;
        let (to, from) = match (tin, oil) {
            (Some(to), _) if wants_tin && self.workers().any(|it| digs(it, Resource::Oil)) => {
                (to, Some(Resource::Oil))
            }
            (_, Some(to)) if purse.oil < GLUT / 2 && on_tin > FEWEST_ON_TIN => {
                (to, Some(Resource::Tin))
            }
            (Some(to), _) => (to, None),
            _ => return,
        };
        let movers = self.workers().filter(|it| is_gathering(it));
        let movers = movers.filter(|it| from.map_or_else(|| hauls(it), |from| digs(it, from)));
        let mover = movers.min_by_key(|it| (it.at - to.at).squared()).map(|it| it.id);
        if mover.is_some() {
            self.order(Verb::Gather(to.id()), |body, _| Some(body.id) == mover);
        }
    }
}
