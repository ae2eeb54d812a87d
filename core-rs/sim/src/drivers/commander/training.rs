//! What the commander's buildings make.

use super::{Commander, economy::GLUT, hits_air, intelligence::is_siege, is_fighter};
use crate::{
    content::{Item, Kind, KindId},
    frame::Act,
    order::Verb,
    world::Building,
};
use arrayvec::ArrayVec;

/// It queues the next item this many ticks before a building is done with the last.
const AHEAD: u32 = 45;
/// It starts on research once its army is this strong.
const WORTH_IMPROVING: i32 = 900;
/// It weighs up at most so many kinds of unit.
const MOST_CHOICES: usize = 32;
/// The parts in which it shares out what it spends on its army.
const PARTS: i32 = 20;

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
        let research = self.content.research.ids().map(Item::Research);
        if self.might >= WORTH_IMPROVING && !self.enemy.is_raiding() && !self.is_all_in() {
            let price = |&item: &Item| self.content.cost(item).map(|it| it.worth());
            let next = research.filter(|&it| self.can_start(it)).min_by_key(price);
            next.into_iter().for_each(|item| _ = self.buy(item));
        }
        let mut wanted = ArrayVec::<_, MOST_CHOICES>::new();
        let kinds = self.content.kinds.ids();
        wanted.extend(kinds.filter_map(|id| Some((self.plenty(id)?, id))).take(MOST_CHOICES));
        wanted.sort_unstable();
        for (_, kind) in wanted {
            while self.buy(Item::Kind(kind)) && self.plenty(kind).is_some() {}
        }
    }

    /// How much it has of a kind that it could start on, for the share that it wants. None if it
    /// wants no more.
    fn plenty(&self, id: KindId) -> Option<i32> {
        let (content, item) = (self.content, Item::Kind(id));
        let cost = content[id].cost.as_ref().filter(|_| is_fighter(&content[id]))?;
        let share = Some(self.share(&content[id])).filter(|&it| it > 0 && self.can_start(item))?;
        let standing = self.fighters().filter(|it| content.bought_as(it.kind) == id).count();
        let spent = (standing + self.queued(item)) as i32 * cost.worth();
        let uses_a_glut = cost.oil > 0 && self.purse().oil > GLUT;
        let plenty = (spent + cost.worth() / 2) * PARTS / share / (1 + i32::from(uses_a_glut));
        // What takes only tin is never too many, so that tin never lies idle.
        let is_enough = cost.oil > 0 && plenty > self.might * 3 / 2 + cost.worth();
        (!is_enough).then_some(plenty)
    }

    /// The parts of its army that it wants of a kind, against what it has seen.
    fn share(&self, kind: &Kind) -> i32 {
        let (enemy, is_nimble) = (&self.enemy, self.skill.nimble);
        let is_hero = kind.cost.as_ref().is_some_and(|it| it.only_one);
        let against_siege = if enemy.has_siege { 2 } else { 0 };
        match &kind.attack {
            _ if enemy.raid_flies && !hits_air(kind) => 0,
            None if !is_nimble => 0,
            None if kind.ability.is_some() => 2,
            None => 1,
            Some(_) if is_hero => 6,
            Some(_) if kind.flies() => 1 + against_siege + i32::from(enemy.has_air),
            Some(attack) if attack.hits_air => 9 + 5 * i32::from(enemy.has_air),
            Some(_) if is_siege(kind) && is_nimble => 5,
            Some(_) => 2 + against_siege,
        }
    }
}
