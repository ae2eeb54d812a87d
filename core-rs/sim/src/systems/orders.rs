//! Takes orders from the seats that may give them, and queues them for their bodies.

use super::{abilities, alerts::Refusal, construction, formation::Formation, production};
use crate::{
    content::{Content, Gait, Item},
    frame::Occupant,
    input::{Command, Inputs},
    math::TICK_RATE,
    order::{Order, Verb},
    step::Step,
    world::{Body, BodyId, Driver, MOST_BODIES, MOST_QUEUED, Orders, Task, WaitingOrder, World},
};
use arrayvec::ArrayVec;

/// An order waits this many ticks for a body that is not born yet. Its giver saw that body in a
/// predicted world, and a rollback has since moved the birth.
const GRACE: u32 = TICK_RATE;
/// The most ids in all the waiting orders together, which bounds a snapshot.
const MOST_WAITING_IDS: usize = 1 << 16;

pub fn take(step: &mut Step, inputs: &Inputs) {
    for (seat, input) in (0..).zip(inputs) {
        if let Some(Command::Order(Order { bodies, verb, queued })) = &input.command
            && let Some(army) = army_of(step, seat)
            && let Err(why) = give(step, army, bodies, *verb, *queued)
        {
            step.refuse(army, why);
        }
    }
    if step.world.tick.is_multiple_of(GRACE) {
        forget_finished(step.world);
    }
}

/// The army that a seat may give orders to. This is the one check of who may order what.
fn army_of(step: &Step, seat: u8) -> Option<u8> {
    let (game, world) = (step.game, &*step.world);
    game.mode.rules.chair(world, seat).filter(|_| world.occupant(seat) == Some(Occupant::Human))
}

/// Those of some bodies that stand, and are an army's.
pub fn named<'a>(
    world: &'a World,
    army: u8,
    ids: &'a [BodyId],
) -> impl Iterator<Item = &'a Body> + Clone {
    world.bodies_of_army(army).iter().filter(|body| ids.binary_search(&body.id).is_ok())
}

/// Carries out a person's or a bot's order, or says why it cannot be.
pub fn give(
    step: &mut Step,
    army: u8,
    bodies: &[BodyId],
    verb: Verb,
    queued: bool,
) -> Result<(), Refusal> {
    step.world.armies[usize::from(army)].orders += 1;
    match verb.with_places(|spot| step.game.within(spot)) {
        Verb::Train(kind) => return production::enqueue(step, army, bodies, Item::Kind(kind)),
        Verb::Research(id) => return production::enqueue(step, army, bodies, Item::Research(id)),
        Verb::Build(kind, at) => {
            return construction::order(step, army, bodies, (kind, at), queued);
        }
        Verb::Cast(spot) => return abilities::order_cast(step, army, bodies, spot, queued),
        Verb::Rally(spot) => production::rally(step, army, bodies, spot),
        Verb::Cancel(place) => production::cancel(step, army, bodies, place),
        Verb::Surrender => step.world.armies[usize::from(army)].has_surrendered = true,
        verb => return assign(step, army, bodies, verb, queued),
    }
    Ok(())
}

/// Whether a verb means anything to a body. The rest of a mixed group keep the orders they have.
fn suits(content: &Content, body: &Body, verb: Verb) -> bool {
    let kind = &content[body.kind];
    match verb {
        Verb::Stop => true,
        Verb::Attack(_) => kind.attack.is_some() || kind.building.is_none(),
        Verb::Gather(_) | Verb::Repair(_) => kind.worker.is_some(),
        Verb::Deploy => kind.deploys.is_some(),
        _ => kind.moves.gait != Gait::Fixed || kind.deploys.is_some(),
    }
}

/// Has bodies start on a task, or queue it.
pub fn assign(
    step: &mut Step,
    army: u8,
    ids: &[BodyId],
    verb: Verb,
    queued: bool,
) -> Result<(), Refusal> {
    let (content, world) = (&*step.game.content, &mut *step.world);
    let is_packed = |body: &Body| content[body.kind].moves.gait != Gait::Fixed;
    let able = named(world, army, ids).filter(|body| suits(content, body, verb));
    let some_deploy = verb == Verb::Deploy && able.clone().any(is_packed);
    let able = able.filter(|body| !some_deploy || is_packed(body));
    let formation = Formation::of(content, able.clone());
    let next = BodyId::of_army(army, world.armies[usize::from(army)].births);
    let unborn = ids.iter().copied().filter(|&id| id >= next && id.army() == Some(army));
    let waits = queued || unborn.clone().next().is_some();
    let mut members: ArrayVec<BodyId, MOST_BODIES> = able.map(|body| body.id).collect();
    members.extend(unborn.take(members.remaining_capacity()));
    if waits {
        check_room(world, army, &members, queued)?;
    }
    let serial = world.orders_given;
    for (rank, &id) in members.iter().enumerate() {
        let Some(slot) = world.slot_of(id) else { break };
        let task = formation.task(verb, (&world.bodies[slot], rank), named(world, army, &members));
        receive(&mut world.bodies[slot], task, serial, queued);
    }
    world.orders_given += 1;
    if waits {
        let (given, bodies, pace) = (world.tick, members[..].into(), formation.pace);
        world.orders.push(WaitingOrder { serial, given, army, bodies, verb, pace, queued });
    }
    Ok(())
}

/// Sends a whole army somewhere, as a mode may.
pub fn give_all(world: &mut World, army: u8, verb: Verb) {
    let slots = world.army_slots(army);
    for (rank, orders) in (0..).zip(world.bodies[slots].iter_mut().filter_map(Body::orders_mut)) {
        orders.start(Task { rank, ..Task::of(verb) });
    }
}

fn check_room(world: &World, army: u8, ids: &[BodyId], queued: bool) -> Result<(), Refusal> {
    let is_full = |body: &Body| body.orders().is_some_and(|it| it.queued >= MOST_QUEUED);
    let waiting: usize = world.orders.iter().map(|order| order.bodies.len()).sum();
    if queued && named(world, army, ids).any(is_full) {
        Err(Refusal::TooManyForOne)
    } else if world.orders.room() == 0 || waiting + ids.len() > MOST_WAITING_IDS {
        Err(Refusal::TooManyWaiting)
    } else {
        Ok(())
    }
}

fn receive(body: &mut Body, task: Task, serial: u32, queued: bool) {
    let Some(orders) = body.orders_mut() else { return };
    if !queued || orders.task.is_none() {
        orders.start(task);
    } else if orders.queued < MOST_QUEUED {
        orders.next = if orders.queued == 0 { serial } else { orders.next };
        orders.queued += 1;
    }
}

/// Gives a body that is being born the orders that came for it early.
pub fn catch_up(world: &World, body: &mut Body) {
    let recent = world.orders.iter().filter(|order| world.tick - order.given <= GRACE);
    for order in recent {
        if let Some(task) = order.task_for(body.id) {
            receive(body, task, order.serial, order.queued);
        }
    }
}

/// Takes a body's next task off its queue.
pub fn next_task(waiting: &[WaitingOrder], body: BodyId, orders: &mut Orders) -> Option<Task> {
    orders.queued = orders.queued.checked_sub(1)?;
    let later = &waiting[waiting.partition_point(|order| order.serial < orders.next)..];
    let (serial, task) =
        later.iter().find_map(|order| Some((order.serial, order.task_for(body)?)))?;
    orders.next = serial + 1;
    Some(task)
}

fn forget_finished(world: &mut World) {
    let World { orders: waiting, bodies, tick, .. } = world;
    waiting.retain(|order| {
        let waits_for_it = |body: &Body| {
            matches!(body.driver, Driver::Orders(it) if it.queued > 0 && it.next <= order.serial)
                && order.task_for(body.id).is_some()
        };
        *tick - order.given <= GRACE || bodies.iter().any(waits_for_it)
    });
}
