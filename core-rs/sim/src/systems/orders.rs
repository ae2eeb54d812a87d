//! Takes orders from the seats that may give them, and queues them for their bodies.

use super::{
    abilities,
    alerts::Refusal,
    allies, chairs, construction, defeat,
    formation::Formation,
    musters, production, supplies,
    votes::{self, Motion},
};
use crate::{
    content::{Content, Gait, Item},
    frame::Occupant,
    input::{Command, Inputs},
    math::TICK_RATE,
    order::{Giver, Order, Verb},
    step::Step,
    world::{Body, BodyId, MOST_BODIES, MOST_QUEUED, Orders, Task, WaitingOrder, World},
};
use arrayvec::ArrayVec;

/// An order waits this many ticks for a body that is not born yet. Its giver saw that body in a
/// predicted world, and a rollback has since moved the birth.
const GRACE: u32 = TICK_RATE;
/// An order can name so many of its army's next births.
const MOST_UNBORN: u32 = 32;

pub fn take(step: &mut Step, inputs: &Inputs) {
    for (seat, input) in (0..).zip(inputs) {
        if let Some(Command::Order(Order { bodies, verb, queued })) = &input.command
            && step.world.occupant(seat) == Some(Occupant::Human)
            && let Err(why) = give_as(step, seat, bodies, *verb, *queued)
        {
            step.refuse_seat(seat, why);
        }
    }
    if step.world.tick.is_multiple_of(GRACE) {
        forget_finished(step.world);
    }
}

/// Carries out the order of a person or a bot. This is the one check of who may order what.
pub fn give_as(
    step: &mut Step,
    seat: u8,
    bodies: &[BodyId],
    verb: Verb,
    queued: bool,
) -> Result<(), Refusal> {
    let game = step.game;
    match (step.world.chair_of(seat), verb.giver()) {
        (_, Giver::Anyone) if game.has_ranks() => votes::cast(step, seat, Motion::Surrender),
        (Some(_), Giver::Soldier) => Err(Refusal::InChair),
        (Some(army), _) => give(step, army, bodies, verb, queued),
        (None, _) if !game.has_ranks() => {
            game.mode.rules.order(step, seat, verb.with_places(|it| game.within(it)));
            Ok(())
        }
        (None, Giver::Commander) => Err(Refusal::NotInChair),
        (None, _) => give_from_ranks(step, seat, verb),
    }
}

/// Carries out what a soldier asks for.
fn give_from_ranks(step: &mut Step, seat: u8, verb: Verb) -> Result<(), Refusal> {
    match verb {
        Verb::TakeChair => chairs::take(step, seat),
        Verb::Oust => votes::cast(step, seat, Motion::Oust),
        Verb::ReturnAt(building) => musters::choose(step, seat, building),
        Verb::Ask(_) | Verb::Buy(_) | Verb::CallSquad => supplies::ask_for(step, seat, verb),
        _ => Err(Refusal::NotInChair),
    }
}

/// Those of some bodies that stand, and are an army's.
pub fn named<'a>(
    world: &'a World,
    army: u8,
    ids: &'a [BodyId],
) -> impl Iterator<Item = &'a Body> + Clone {
    world.bodies_of_army(army).iter().filter(|body| ids.binary_search(&body.id).is_ok())
}

/// Carries out the order of an army's commander, or says why it cannot be.
pub fn give(
    step: &mut Step,
    army: u8,
    bodies: &[BodyId],
    verb: Verb,
    queued: bool,
) -> Result<(), Refusal> {
    let roster = &mut step.world.armies[usize::from(army)];
    if roster.is_out() && !matches!(verb, Verb::Ping(_) | Verb::Surrender) {
        return Err(Refusal::Out);
    }
    roster.orders += 1;
    match verb.with_places(|spot| step.game.within(spot)) {
        Verb::Train(kind) => return production::enqueue(step, army, bodies, Item::Kind(kind)),
        Verb::Research(id) => return production::enqueue(step, army, bodies, Item::Research(id)),
        Verb::Build(kind, at) => {
            return construction::order(step, army, bodies, (kind, at), queued);
        }
        Verb::Cast(spot) => return abilities::order_cast(step, army, bodies, spot, queued),
        Verb::Rally(spot) => production::rally(step, army, bodies, spot),
        Verb::Cancel(place) => production::cancel(step, army, bodies, place),
        Verb::Ping(spot) => return allies::ping(step, army, spot),
        Verb::Send { to, tin, oil } => return allies::send(step, army, to, (tin, oil)),
        Verb::Surrender if step.game.has_ranks() => {
            let seat = step.world.commander_of(army).ok_or(Refusal::NotInChair)?;
            return votes::cast(step, seat, Motion::Surrender);
        }
        Verb::Surrender if step.game.is_commanded() => return defeat::surrender(step, army),
        Verb::Surrender => {}
        Verb::LeaveChair => return chairs::leave(step, army),
        Verb::Drive => return super::lending::take(step, army, bodies),
        Verb::Release => super::lending::release(step.world, army),
        verb @ (Verb::Mark(_) | Verb::MarkTarget(_) | Verb::Drop(..)) => {
            return supplies::command(step, army, bodies, verb);
        }
        verb if verb.giver() == Giver::Soldier => return Err(Refusal::InChair),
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
    let births = world.armies[usize::from(army)].births;
    let coming = BodyId::of_army(army, births)..BodyId::of_army(army, births + MOST_UNBORN);
    let mut members = ArrayVec::<BodyId, MOST_BODIES>::new();
    for body in able {
        if queued && body.orders().is_some_and(|it| it.queued >= MOST_QUEUED) {
            return Err(Refusal::TooManyForOne);
        }
        members.push(body.id);
    }
    let born = members.len();
    for &id in ids.iter().filter(|id| coming.contains(id)).take(MOST_BODIES - born) {
        members.push(id);
    }
    if world.orders.room() < members.len() - if queued { 0 } else { born } {
        return Err(Refusal::TooManyWaiting);
    }
    let (serial, given) = (world.orders_given, world.tick);
    world.orders_given += 1;
    for (rank, &body) in members.iter().enumerate() {
        let slot = world.slot_of(body);
        let task = slot.map_or(Task::among(verb, rank, members.len()), |slot| {
            formation.task(verb, (&world.bodies[slot], rank), named(world, army, &members[..born]))
        });
        let order = WaitingOrder { serial, given, body, task, queued };
        if !slot.is_some_and(|slot| receive(&mut world.bodies[slot], &order)) {
            world.orders.push(order);
        }
    }
    Ok(())
}

/// Sends a whole army somewhere, as a mode may.
pub fn give_all(world: &mut World, army: u8, verb: Verb) {
    let slots = world.army_slots(army);
    let count = slots.len();
    for (rank, orders) in world.bodies[slots].iter_mut().filter_map(Body::orders_mut).enumerate() {
        orders.start(Task::among(verb, rank, count));
    }
}

/// Starts a body on an order, or counts it as waiting. It says whether the body has started.
fn receive(body: &mut Body, order: &WaitingOrder) -> bool {
    let Some(orders) = body.orders_mut() else { return true };
    let starts = !order.queued || orders.task.is_none();
    if starts {
        orders.start(order.task);
    } else if orders.queued < MOST_QUEUED {
        orders.next = if orders.queued == 0 { order.serial } else { orders.next };
        orders.queued += 1;
    }
    starts
}

/// Gives a body that is being born the orders that came for it early.
pub fn catch_up(world: &World, body: &mut Body) {
    for order in world.orders.iter() {
        if order.body == body.id && world.tick - order.given <= GRACE {
            receive(body, order);
        }
    }
}

/// Takes a body's next task off its queue.
pub fn next_task(waiting: &[WaitingOrder], body: BodyId, orders: &mut Orders) -> Option<Task> {
    orders.queued = orders.queued.checked_sub(1)?;
    let later = &waiting[waiting.partition_point(|order| order.serial < orders.next)..];
    let order = later.iter().find(|order| order.body == body)?;
    orders.next = order.serial + 1;
    Some(order.task)
}

fn forget_finished(world: &mut World) {
    let mut waiting = std::mem::take(&mut world.orders);
    waiting.retain(|order| match world.body(order.body).and_then(Body::orders) {
        Some(orders) => orders.queued > 0 && orders.next <= order.serial,
        None => world.tick - order.given <= GRACE,
    });
    world.orders = waiting;
}
