//! What an army can afford and is ready for. Costs are paid on ordering, and refunded in full.

use super::alerts::Refusal;
use crate::{
    content::{Item, KindId, Resource},
    frame::Act,
    game::Game,
    step::Step,
    world::{Building, World},
};

/// The most supply that buildings can give one army.
pub const MOST_SUPPLY: u32 = 200;

#[derive(Clone, Copy)]
pub struct Supplies {
    /// What its units take up, with those that are being made.
    pub used: u32,
    pub given: u32,
}

impl Game {
    pub(crate) fn supplies(&self, world: &World, army: u8) -> Supplies {
        let content = &*self.content;
        let finished = world.buildings_of(army).iter().filter(|it| it.is_finished());
        let gives = finished.clone().filter_map(|it| content[it.kind].building.as_ref());
        let is_working =
            |it: &&Building| world.body(it.id).is_some_and(|it| it.act == Act::Working);
        let begun = finished.filter(|it| !it.queue.is_empty()).filter(is_working);
        let begun = begun.filter_map(|it| content.cost(it.queue[0]));
        let standing = world.bodies_of_army(army).iter().map(|it| content.supply_of(it.kind));
        Supplies {
            used: standing.chain(begun.map(|cost| u32::from(cost.supply))).sum(),
            given: gives.map(|it| u32::from(it.supply)).sum::<u32>().min(MOST_SUPPLY),
        }
    }

    /// Whether an army has what something needs, but for the price.
    pub(crate) fn check_needs(&self, world: &World, army: u8, item: Item) -> Result<(), Refusal> {
        let (content, buildings) = (&*self.content, world.buildings_of(army));
        let is_sold = content.sells(world.armies[usize::from(army)].faction, item);
        let cost = content.cost(item).filter(|_| is_sold).ok_or(Refusal::NotForSale)?;
        let has = |kind: KindId| buildings.iter().any(|it| it.kind == kind && it.is_finished());
        let is_queued = || buildings.iter().any(|it| it.queue.contains(&item));
        let makes = |kind: KindId| content[kind].building.as_ref().is_some_and(|it| it.makes(item));
        if !buildings.iter().any(|it| it.is_finished() && makes(it.kind))
            && let Some(maker) = content.kinds.ids().find(|&kind| makes(kind))
        {
            return Err(Refusal::Needs(maker));
        }
        if let Some(&lacking) = cost.needs.iter().find(|&&kind| !has(kind)) {
            return Err(Refusal::Needs(lacking));
        }
        let roster = &world.armies[usize::from(army)];
        let stands =
            |kind| world.bodies_of_army(army).iter().any(|it| content.bought_as(it.kind) == kind);
        match item {
            Item::Kind(kind) if cost.only_one && (is_queued() || stands(kind)) => {
                Err(Refusal::OnlyOne)
            }
            Item::Research(id) if roster.has_researched(id) => Err(Refusal::Researched),
            Item::Research(_) if is_queued() => Err(Refusal::Underway),
            Item::Research(id)
                if content[id].after.is_some_and(|it| !roster.has_researched(it)) =>
            {
                Err(Refusal::NeedsResearch)
            }
            _ => Ok(()),
        }
    }

    /// Whether an army could order something now.
    pub(crate) fn check_purchase(
        &self,
        world: &World,
        army: u8,
        item: Item,
    ) -> Result<(), Refusal> {
        self.check_needs(world, army, item)?;
        self.check_price(world, army, item)
    }

    pub(crate) fn check_price(&self, world: &World, army: u8, item: Item) -> Result<(), Refusal> {
        let purse = &world.armies[usize::from(army)];
        match self.content.cost(item) {
            Some(cost) if purse.tin < cost.tin.into() => Err(Refusal::Tin),
            Some(cost) if purse.oil < cost.oil.into() => Err(Refusal::Oil),
            _ => Ok(()),
        }
    }
}

/// Takes the price of something that has passed [`Game::check_purchase`].
pub fn pay(step: &mut Step, army: u8, item: Item) {
    if let Some(cost) = step.game.content.cost(item) {
        let purse = &mut step.world.armies[usize::from(army)];
        purse.tin -= u32::from(cost.tin);
        purse.oil -= u32::from(cost.oil);
    }
}

pub fn refund(step: &mut Step, army: u8, item: Item) {
    if let Some(cost) = step.game.content.cost(item) {
        let purse = &mut step.world.armies[usize::from(army)];
        purse.receive(Resource::Tin, cost.tin.into());
        purse.receive(Resource::Oil, cost.oil.into());
    }
}
