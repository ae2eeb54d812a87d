//! What buildings make: units and research, one at a time from a queue.

use super::{
    alerts::{Alert, Refusal},
    armies, construction, purse,
};
use crate::{
    content::{Content, Id, Item, KindId},
    event::Event,
    frame::{Act, EventKind},
    math::{Fixed, Ticks, Vec2},
    order::Verb,
    step::Step,
    world::{Body, BodyId, Building, Task, World},
};

/// The ticks between tries of a building that waits for supply.
const RETRY: u32 = 15;
/// A new unit goes to its rally as if it were one of so many, and so stops at the edge of a crowd.
const RALLY_CROWD: usize = 40;

fn named<'a>(world: &'a World, army: u8, ids: &'a [BodyId]) -> impl Iterator<Item = &'a Building> {
    world.buildings_of(army).iter().filter(|it| ids.binary_search(&it.id).is_ok())
}

/// The ticks until a building has made all that is in its queue.
fn backlog(content: &Content, world: &World, building: &Building) -> u32 {
    let times = building.queue.iter().filter_map(|&item| content.cost(item)).map(|it| it.time.0);
    let begun = world.body(building.id).filter(|body| body.act == Act::Working);
    times.sum::<u32>().saturating_sub(begun.map_or(0, |body| body.lasts.0 - body.left.0))
}

/// Pays for something, and queues it in the least busy of some buildings. If none of them makes it,
/// any of the army's may.
pub fn enqueue(step: &mut Step, army: u8, ids: &[BodyId], item: Item) -> Result<(), Refusal> {
    let (content, world) = (&*step.game.content, &*step.world);
    step.game.check_purchase(world, army, item)?;
    let makes = |it: &&Building| {
        it.is_finished() && content[it.kind].building.as_ref().is_some_and(|it| it.makes(item))
    };
    let least_busy = world.buildings_of(army).iter().filter(makes).min_by_key(|it| {
        (ids.binary_search(&it.id).is_err(), it.queue.is_full(), backlog(content, world, it))
    });
    let id = least_busy.ok_or(Refusal::NotForSale)?.id;
    let building = step.world.building_mut(id).ok_or(Refusal::NotForSale)?;
    building.queue.try_push(item).map_err(|_| Refusal::QueueFull)?;
    purse::pay(step, army, item);
    start_next(step, id);
    Ok(())
}

/// Takes back the item at a place in the first of some buildings, or that building if it is
/// unfinished.
pub fn cancel(step: &mut Step, army: u8, ids: &[BodyId], place: u8) {
    let Some(id) = named(step.world, army, ids).next().map(|it| it.id) else { return };
    let Some((slot, building)) = step.world.slot_of(id).zip(step.world.building_mut(id)) else {
        return;
    };
    if !building.is_finished() {
        construction::take_back(step, id);
    } else if let Some(item) = building.queue.pop_at(place.into()) {
        purse::refund(step, army, item);
        if place == 0 {
            step.world.bodies[slot].begin(Act::Moving, Ticks::ZERO);
            start_next(step, id);
        }
    }
}

pub fn rally(step: &mut Step, army: u8, ids: &[BodyId], spot: Vec2) {
    let content = &*step.game.content;
    let trains =
        |kind: KindId| content[kind].building.as_ref().is_some_and(|it| !it.trains.is_empty());
    for &id in ids.iter().filter(|id| id.army() == Some(army)) {
        if let Some(building) = step.world.building_mut(id).filter(|it| trains(it.kind)) {
            building.rally = Some(spot);
        }
    }
}

pub fn retry(step: &mut Step) {
    if step.world.tick.is_multiple_of(RETRY) {
        (0..step.world.buildings.len())
            .for_each(|it| start_next(step, step.world.buildings[it].id));
    }
}

/// Starts on the first item of a building's queue, unless it has, or must wait for supply.
fn start_next(step: &mut Step, id: BodyId) {
    let (game, world) = (step.game, &mut *step.world);
    let cost = world.building(id).and_then(|it| game.content.cost(*it.queue.first()?));
    let Some(cost) = cost else { return };
    let Some((slot, army)) = world.slot_of(id).zip(id.army()) else { return };
    if world.bodies[slot].act != Act::Moving {
        return;
    }
    let supplies = game.supplies(world, army);
    if cost.supply == 0 || supplies.used + u32::from(cost.supply) <= supplies.given {
        world.bodies[slot].begin(Act::Working, cost.time);
    } else if supplies.given < purse::MOST_SUPPLY {
        let at = world.bodies[slot].at;
        step.alert(army, Alert::OutOfSupply, at);
    }
}

/// Hands over what each building has finished. One with no room for its unit holds on to it.
pub fn deliver(step: &mut Step) {
    for place in 0..step.world.buildings.len() {
        let Building { id, ref queue, rally, .. } = step.world.buildings[place];
        let Some((&item, army)) = queue.first().zip(id.army()) else { continue };
        let is_done = |body: &&Body| body.act == Act::Working && !body.left.is_running();
        let Some(&maker) = step.world.body(id).filter(is_done) else { continue };
        match item {
            Item::Kind(kind) if send_out(step, army, &maker, kind, rally).is_none() => continue,
            Item::Kind(kind) => {
                for _ in 1..step.game.content.cost(item).map_or(1, |it| it.count) {
                    send_out(step, army, &maker, kind, rally);
                }
            }
            Item::Research(research) => {
                step.world.armies[usize::from(army)].researched |= 1 << research.place();
                let amount = Fixed::whole(research.place().into());
                let event = Event::of_body(step.game, EventKind::Ready, 0, &maker);
                step.tell(army, Event { line: "{research} researched", amount, ..event });
            }
        }
        step.world.buildings[place].queue.remove(0);
        if let Some(slot) = step.world.slot_of(id) {
            step.world.bodies[slot].begin(Act::Moving, Ticks::ZERO);
        }
        start_next(step, id);
    }
}

/// Stands a new unit on the side toward its rally. A worker with none goes to gather.
fn send_out(
    step: &mut Step,
    army: u8,
    maker: &Body,
    kind: KindId,
    rally: Option<Vec2>,
) -> Option<BodyId> {
    let (game, world, data) = (step.game, &*step.world, &step.game.content[kind]);
    let sources = game.sources(world).filter(|_| data.worker.is_some());
    let source = match rally {
        Some(spot) => sources.min_by_key(|it| game.nearness(spot, it.at)).filter(|it| {
            it.at.is_near(spot, Fixed::ratio(3, 2)) && game.face_of(world, army, it).is_some()
        }),
        None => sources
            .filter(|it| !it.deposit.needs_pump)
            .filter(|it| game.is_served(world, army, it.at))
            .min_by_key(|it| game.nearness(maker.at, it.at)),
    };
    let toward = source.map(|it| it.at).or(rally).unwrap_or(game.arena.centre);
    let at = game.way_out(
        &mut game.flows(&world.fixtures, world.footprints()),
        game.square_of(maker)?,
        toward,
    );
    let go = if data.worker.is_some() { Verb::Move } else { Verb::AttackMove };
    let verb = source.map(|it| Verb::Gather(it.id())).or(rally.map(go));
    let id = armies::enlist(step, army, kind, at)?;
    let slot = step.world.slot_of(id)?;
    // An order that came for it early stands.
    if let Some((orders, verb)) = step.world.bodies[slot].orders_mut().zip(verb)
        && orders.task.is_none()
    {
        orders.start(Task::among(verb, 2, RALLY_CROWD));
    }
    Some(id)
}
