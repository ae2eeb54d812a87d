//! What the commander builds next.

use super::{
    Commander, is_gathering, is_idle,
    roles::{hits_air, is_factory},
};
use crate::{
    content::{Item, Kind, KindId, Structure, Timetable},
    math::{TICK_RATE, Ticks, Vec2},
    order::Verb,
    systems::{construction, purse::MOST_SUPPLY},
    world::Building,
};

/// With this much tin to spare, it needs another building to spend it in.
const BANK: u32 = 200;
/// How many tiles out from a depot it builds.
const GROUNDS: i32 = 16;
const MOST_FACTORIES: usize = 14;
const WORKERS_A_FACTORY: usize = 8;
/// It wants a pump for so many workers.
const WORKERS_A_PUMP: usize = 14;
/// It builds its first pump so many seconds before it needs the oil.
const OIL_AHEAD: u32 = 45;
/// The workers that it trains before it builds anything for fighters.
const FIRST_WORKERS: usize = 10;

impl Commander<'_, '_> {
    /// Of the buildings that its workers could start on and that pass a test, the cheapest.
    pub(super) fn cheapest(
        &self,
        test: impl Fn(KindId, &Kind, &Structure) -> bool,
    ) -> Option<KindId> {
        let builds = &self.content[self.worker_kind()].worker.as_ref()?.builds;
        let options = builds.iter().copied().filter(|&id| {
            let kind = &self.content[id];
            kind.building.as_ref().is_some_and(|it| test(id, kind, it))
                && self.is_ready_for(Item::Kind(id))
        });
        options.min_by_key(|&id| self.content[id].cost.as_ref().map(|it| it.worth()))
    }

    fn count(&self, test: impl Fn(&Building, &Structure) -> bool) -> usize {
        let passes = |it: &&Building| {
            self.content[it.kind].building.as_ref().is_some_and(|kind| test(it, kind))
        };
        self.world().buildings_of(self.army).iter().filter(passes).count()
    }

    fn factories(&self) -> usize {
        self.count(|_, it| is_factory(self.content, it))
    }

    /// Takes back a building that no worker will come to.
    pub(super) fn cancel_abandoned(&mut self) {
        let (world, army) = (self.world(), self.army);
        let abandoned = world.buildings_of(army).iter().find(|it| {
            it.calls >= construction::MOST_CALLS && construction::is_neglected(world, army, it)
        });
        if let Some(id) = abandoned.map(|it| it.id) {
            self.order(Verb::Cancel(0), |body, _| body.id == id);
        }
    }

    pub(super) fn build_supply(&mut self) {
        let (world, army) = (self.world(), self.army);
        let rising = world.buildings_of(army).iter().filter(|it| !it.is_finished());
        let rising = rising.filter_map(|it| self.content[it.kind].building.as_ref());
        let coming: u32 = rising.filter(|it| !it.depot).map(|it| u32::from(it.supply)).sum();
        let makers = world.buildings_of(army).iter().filter(|it| it.is_finished());
        let next: u32 = makers.map(|it| self.supply_for_a_batch(it.kind)).sum();
        let supplies = self.game.supplies(world, army);
        if supplies.given + coming < (supplies.used + 1 + next).min(MOST_SUPPLY) {
            self.start(self.cheapest(|_, _, it| it.supply > 0 && !it.depot));
        }
    }

    /// The supply that a building may take up before more could be built.
    fn supply_for_a_batch(&self, maker: KindId) -> u32 {
        let trains = self.content[maker].building.iter().flat_map(|it| &it.trains);
        let costs = trains.filter_map(|&kind| self.content[kind].cost.as_ref());
        costs.filter(|it| !it.only_one).map(|it| u32::from(it.supply).max(2)).max().unwrap_or(0)
    }

    /// Starts on, or saves for, the first thing that it lacks.
    pub(super) fn build(&mut self) {
        let planned = usize::from(self.timetable().factories);
        let is_threatened = self.is_threatened();
        let first = (planned + usize::from(self.enemy.rushes)).max(2 * usize::from(is_threatened));
        let has_workers = self.workers().count() >= FIRST_WORKERS.min(self.skill.workers.into());
        if self.count(|_, it| it.depot) == 0 {
            self.expand();
        } else if (self.is_all_in() || self.enemy.is_raiding()) && self.factories() > 0 {
            // What it has goes on units.
        } else if let Some((tower, site)) = self.next_tower() {
            self.start_at(tower, |_| Some(site));
        } else if self.factories() < first && (has_workers || self.is_all_in()) {
            self.start(self.cheapest(|_, _, it| is_factory(self.content, it)));
        } else if let Some(kind) = self.improvement().filter(|&it| self.has_idle_oil_for(it)) {
            self.start(Some(kind));
        } else if !is_threatened
            || self.spare().0 > 2 * BANK
            || self.working_bases().next().is_none()
        {
            self.invest();
        }
    }

    /// Builds a pump, a base or something new, which pay only later.
    fn invest(&mut self) {
        let improves_at = self.timetable().improves_at.0 / TICK_RATE;
        let (pumps, (tin, oil)) = (self.count(|_, it| it.pump), self.spare());
        let is_time =
            self.seconds() + OIL_AHEAD >= improves_at || self.factories() > 0 && self.arms_on_oil();
        let is_short = pumps == 0
            || self.workers().count() >= WORKERS_A_PUMP * (pumps + 1)
            || tin > 2 * BANK && oil < BANK / 4;
        let wants_oil = is_time && is_short;
        let pump = self.cheapest(|_, _, it| wants_oil && it.pump);
        if let Some((pump, can)) = pump.and_then(|it| Some((it, self.free_can()?))) {
            self.start_at(pump, |_| Some(can.at));
        } else if !(self.wants_a_base() && self.expand()) && pumps > 0 {
            self.start(self.improvement());
        }
    }

    /// Whether it can make nothing that hits flyers without oil.
    fn arms_on_oil(&self) -> bool {
        let mut units = self.content.units_of(self.purse().faction).map(|it| &self.content[it]);
        !units.any(|it| hits_air(it) && it.cost.as_ref().is_some_and(|it| it.oil == 0))
    }

    pub(super) fn wants_a_base(&self) -> bool {
        let bases = self.working_bases().count();
        let is_time = self.is_past(Ticks(self.timetable().expands_at.0 * bases as u32));
        is_time && bases < self.skill.bases.into() && self.workers().count() + 3 >= self.places()
    }

    /// Whether it has the oil for something and to spare, and has seen no army that it must meet first.
    fn has_idle_oil_for(&self, kind: KindId) -> bool {
        let oil = self.content[kind].cost.as_ref().map_or(0, |it| u32::from(it.oil));
        self.spare().1 >= oil + BANK / 4 && !self.is_weaker_than(self.enemy.might)
    }

    /// A kind of building that it lacks, for the units or the research that it brings, if one is due.
    fn improvement(&self) -> Option<KindId> {
        let lacks = |id: KindId| self.count(|own, _| own.kind == id) == 0;
        let brings = |it: &Structure| is_factory(self.content, it) || !it.researches.is_empty();
        let kinds = self.content.buildings_of(self.purse().faction);
        let kinds = kinds.filter_map(|id| Some((id, self.content[id].building.as_ref()?)));
        let owned = kinds.filter(|&(id, it)| brings(it) && !lacks(id)).count() as u32;
        let Timetable { improves_at, improves_every, .. } = self.timetable();
        let is_due =
            self.is_past(Ticks(improves_at.0 + improves_every.0 * owned.saturating_sub(1)));
        self.cheapest(|id, _, it| is_due && brings(it) && lacks(id))
    }

    /// Adds a building that trains, when all of its kind are busy and there is tin left over.
    pub(super) fn build_with_bank(&mut self) {
        let (content, (tin, oil)) = (self.content, self.spare());
        let rising = self.count(|it, kind| is_factory(content, kind) && !it.is_finished());
        // Tin that has piled up for a moment is no sign that its workers could keep another busy.
        let is_fed = self.workers().count() >= WORKERS_A_FACTORY * self.factories();
        let bank = if is_fed { BANK } else { 2 * BANK };
        if rising >= (tin / bank) as usize
            || self.is_all_in()
            || self.factories() >= MOST_FACTORIES
            || self.game.supplies(self.world(), self.army).used + 10 >= MOST_SUPPLY
        {
            return;
        }
        let takes_oil = |kind: &Kind| kind.cost.as_ref().is_some_and(|it| it.oil > 0);
        let is_wanted = |id, kind: &Kind, building: &Structure| {
            let has_too_few = 4 * self.count(|it, _| it.kind == id) < self.factories();
            is_factory(content, building)
                && self.count(|it, _| it.kind == id && self.is_free(it)) == 0
                && (!takes_oil(kind) || oil >= BANK && has_too_few)
        };
        let rich = self.cheapest(|id, kind, it| takes_oil(kind) && is_wanted(id, kind, it));
        self.start(rich.or_else(|| self.cheapest(is_wanted)));
    }

    /// Starts on or saves for a new base, unless one is rising, or its site is sealed or lacking.
    fn expand(&mut self) -> bool {
        let is_rising = self.count(|it, kind| kind.depot && !it.is_finished()) > 0;
        let depot = self.cheapest(|_, _, it| it.depot).filter(|_| !is_rising);
        let site = depot.and_then(|_| self.next_base()).filter(|&it| self.seal_of(it).is_none());
        let Some((depot, site)) = depot.zip(site) else { return false };
        self.start_at(depot, |_| Some(site));
        true
    }

    /// Orders a building wherever there is room.
    fn start(&mut self, kind: Option<KindId>) {
        let Some(kind) = kind else { return };
        self.start_at(kind, |this| {
            this.bases().chain([this.home]).find_map(|at| this.site_near(kind, at, GROUNDS))
        });
    }

    /// Orders a building, or else saves up for it. The search for a site waits until it can pay.
    fn start_at(&mut self, kind: KindId, site: impl FnOnce(&Self) -> Option<Vec2>) {
        if !self.can_afford(Item::Kind(kind)) || !self.has_orders(1) {
            self.save_for(Item::Kind(kind));
        } else if let Some(site) = site(self) {
            self.order(Verb::Build(kind, site), |body, kind| {
                kind.worker.is_some() && (is_gathering(body) || is_idle(body))
            });
        }
    }
}
