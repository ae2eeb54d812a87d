//! What the commander's buildings make.

use super::{
    Commander,
    economy::GLUT,
    roles::{Role, hits_air},
};
use crate::{
    content::{Item, KindId},
    frame::Act,
    math::Ticks,
    order::Verb,
    systems::purse::MOST_SUPPLY,
    world::Building,
};
use arrayvec::ArrayVec;

/// It queues the next item this many ticks before a building is done with the last.
const AHEAD: u32 = 45;
/// It starts on research once its army is this strong.
const WORTH_IMPROVING: i32 = 900;
/// It weighs up at most so many kinds of unit.
const MOST_CHOICES: usize = 32;
/// The parts of the mix that it takes a whole army to be.
const PARTS: i32 = 20;
/// For each glut of oil that it holds, up to so many, it wants as much again of what takes oil.
const MOST_GLUTS: u32 = 3;
/// The parts that it adds for what answers flyers, artillery and a long way round.
const AGAINST_AIR: i32 = 5;
const AGAINST_SIEGE: i32 = 2;
const FOR_THE_GROUND: i32 = 3;

impl Commander<'_, '_> {
    pub(super) fn queued(&self, item: Item) -> usize {
        let queues = self.world().buildings_of(self.army).iter().flat_map(|it| &it.queue);
        queues.filter(|&&queued| queued == item).count()
    }

    pub(super) fn is_free(&self, building: &Building) -> bool {
        let is_nearly_done = || {
            let body = self.world().body(building.id);
            body.is_some_and(|it| it.act == Act::Working && it.left.0 <= AHEAD)
        };
        building.is_finished()
            && (building.queue.is_empty() || building.queue.len() == 1 && is_nearly_done())
    }

    fn can_start(&self, item: Item) -> bool {
        let makes = |it: &&Building| {
            self.content[it.kind].building.as_ref().is_some_and(|it| it.makes(item))
        };
        let mut makers = self.world().buildings_of(self.army).iter().filter(makes);
        makers.any(|it| self.is_free(it)) && self.is_ready_for(item)
    }

    fn has_supply_for(&self, item: Item) -> bool {
        let supplies = self.game.supplies(self.world(), self.army);
        let takes = self.content.cost(item).map_or(0, |it| u32::from(it.supply));
        takes == 0 || supplies.used + takes <= supplies.given
    }

    /// Orders something if a building is free for it, or saves up for it.
    pub(super) fn buy(&mut self, item: Item) -> bool {
        if !self.can_start(item) || !self.has_supply_for(item) {
            return false;
        }
        let verb = match item {
            Item::Kind(kind) => Verb::Train(kind),
            Item::Research(research) => Verb::Research(research),
        };
        let is_bought =
            self.can_afford(item) && self.order(verb, |_, kind| kind.building.is_some());
        if !is_bought {
            self.save_for(item);
        }
        is_bought
    }

    pub(super) fn train_army(&mut self) {
        let faction = self.purse().faction;
        let research = self.content.research_of(faction).map(Item::Research);
        if self.might >= WORTH_IMPROVING && !self.enemy.is_raiding() && !self.is_all_in() {
            let price = |&item: &Item| self.content.cost(item).map(|it| it.worth());
            let next = research.filter(|&it| self.can_start(it)).min_by_key(price);
            next.into_iter().for_each(|item| _ = self.buy(item));
        }
        let mut wanted = ArrayVec::<_, MOST_CHOICES>::new();
        let kinds = self.content.units_of(faction);
        wanted.extend(kinds.filter_map(|id| Some((self.plenty(id)?, id))).take(MOST_CHOICES));
        wanted.sort_unstable();
        for (_, kind) in wanted {
            if self.waits_for_supply(kind) {
                return;
            }
            while self.recruit(kind) && self.plenty(kind).is_some() {}
        }
    }

    /// Buys a fighter, unless that would outrun its level's pace.
    fn recruit(&mut self, kind: KindId) -> bool {
        let is_bought = !self.plans.pause.is_running() && self.buy(Item::Kind(kind));
        if is_bought && let Some(pace) = self.skill.pace.filter(|_| !self.is_all_in()) {
            let worth = self.content[kind].cost.as_ref().map_or(0, |it| it.worth());
            self.plans.pause = Ticks(Ticks::seconds(60).0 * worth as u32 / u32::from(pace));
        }
        is_bought
    }

    /// Whether a hero lacks supply that is still to come, and that smaller units would take first.
    fn waits_for_supply(&self, kind: KindId) -> bool {
        self.content[kind].cost.as_ref().is_some_and(|it| it.only_one)
            && !self.has_supply_for(Item::Kind(kind))
            && self.game.supplies(self.world(), self.army).given < MOST_SUPPLY
    }

    /// How much it has of a kind that it could start on, for the share that it wants. None if it
    /// wants no more.
    fn plenty(&self, id: KindId) -> Option<i32> {
        let (content, item) = (self.content, Item::Kind(id));
        let cost = content[id].cost.as_ref().filter(|_| self.can_start(item))?;
        let share = self.share(id).filter(|&it| it > 0)?;
        let standing = self.fighters().filter(|it| content.bought_as(it.kind) == id).count();
        let spent = standing as i32 * content.might(id) + self.queued(item) as i32 * cost.worth();
        let gluts = if cost.oil > 0 { (self.purse().oil / GLUT).min(MOST_GLUTS) as i32 } else { 0 };
        let plenty = (spent + cost.worth() / 2) * PARTS / share / (1 + gluts);
        // What takes only tin is never too many, so that tin never lies idle.
        let is_enough = cost.oil > 0 && plenty > self.might * 3 / 2 + cost.worth();
        (!is_enough).then_some(plenty)
    }

    /// The parts of its army that it wants of a kind, against what it has seen.
    fn share(&self, id: KindId) -> Option<i32> {
        let (content, enemy, kind) = (self.content, &self.enemy, &self.content[id]);
        let role = Role::of(content, kind)?;
        // It would never cast or deploy.
        let is_wasted = !self.skill.nimble && (kind.deploys.is_some() || role == Role::Caster);
        let against_siege = AGAINST_SIEGE * i32::from(enemy.has_siege);
        let usual = role.parts_in(&content.bots.mix);
        Some(match role {
            _ if enemy.raid.flies && !hits_air(kind) => 0,
            Role::Caster | Role::Support if is_wasted => 0,
            _ if is_wasted => usual / 2,
            Role::Flyer => {
                let for_the_ground = FOR_THE_GROUND * i32::from(self.favours_air());
                usual + against_siege + for_the_ground + i32::from(enemy.has_air)
            }
            Role::Gunner => usual + AGAINST_AIR * i32::from(enemy.has_air),
            Role::Brawler | Role::Charger => usual + against_siege,
            _ => usual,
        })
    }

    /// Turns rallies that a person left far afield back to a base.
    pub(super) fn reclaim_rallies(&mut self) {
        let (world, army) = (self.world(), self.army);
        let is_astray = |it: &&Building| it.rally.is_some_and(|at| !self.is_on_its_grounds(at));
        let astray = world.buildings_of(army).iter().find(is_astray).map(|it| it.id);
        let base = self.bases().next().filter(|_| astray.is_some());
        if let Some(base) = base {
            self.order(Verb::Rally(base), |body, _| Some(body.id) == astray);
        }
    }
}
