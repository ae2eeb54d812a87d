//! What the commander's buildings make.

use super::Commander;
use crate::{
    content::{Item, KindId},
    frame::Act,
    order::Verb,
    world::Building,
};

/// It queues the next item this many ticks before a building is done with the last.
const AHEAD: u32 = 45;
/// It has one unit with no weapon for so many that have one.
const ESCORT: usize = 10;
/// It starts on research once its army is worth this much.
const WORTH_IMPROVING: i32 = 600;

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

    fn has_free_maker(&self, item: Item) -> bool {
        self.world().buildings_of(self.army).iter().any(|it| {
            self.content[it.kind].building.as_ref().is_some_and(|it| it.makes(item))
                && self.is_free(it)
        })
    }

    /// Orders something if a building is free for it, or saves up for it.
    pub(super) fn buy(&mut self, item: Item) -> bool {
        if !self.has_free_maker(item) || !self.is_ready_for(item) {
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
        let worth: i32 = self.fighters().map(|it| self.content.might(it.kind)).sum();
        if worth >= WORTH_IMPROVING && self.enemy.raider.is_none() {
            let mut research = self.content.research.ids().map(Item::Research);
            if let Some(item) =
                research.find(|&it| self.is_ready_for(it) && self.has_free_maker(it))
            {
                self.buy(item);
            }
        }
        for _ in 0..4 {
            let Some(kind) = self.most_needed() else { return };
            if !self.buy(Item::Kind(kind)) {
                return;
            }
        }
    }

    /// Of the units that it could start on, the one that its army has least of for what it wants.
    fn most_needed(&self) -> Option<KindId> {
        let (content, supplies) = (self.content, self.game.supplies(self.world(), self.army));
        let armed = self.fighters().filter(|it| content[it.kind].attack.is_some()).count();
        let need = |id: KindId| {
            let (kind, item) = (&content[id], Item::Kind(id));
            let cost = kind.cost.as_ref().filter(|_| content.might(id) > 0)?;
            let is_possible = u32::from(cost.oil) <= self.spare().1
                && supplies.used + u32::from(cost.supply) <= supplies.given
                && self.has_free_maker(item)
                && self.is_ready_for(item);
            is_possible.then_some(())?;
            let count = self.own().filter(|it| content.bought_as(it.kind) == id).count()
                + self.queued(item);
            let share = match &kind.attack {
                None if self.skill.nimble && count < armed / ESCORT => 2,
                None => return None,
                Some(attack) if attack.hits_air => 3 + 3 * i32::from(self.enemy.has_air),
                Some(_) if self.enemy.raid_flies && self.enemy.raider.is_some() => return None,
                Some(_) => 2,
            };
            Some((count as i32 * cost.worth() / share, id))
        };
        content.kinds.ids().filter_map(need).min().map(|(_, id)| id)
    }
}
