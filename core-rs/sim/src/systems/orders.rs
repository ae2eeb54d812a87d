//! Takes orders from the seats that may give them, and queues them for their bodies.

use crate::{
    event::Event,
    frame::{EventKind, Occupant},
    input::{Command, Inputs},
    math::{Fixed, TICK_RATE, Vec2},
    order::{Order, Verb},
    step::Step,
    world::{Body, BodyId, Driver, MOST_QUEUED, Orders, Task, WaitingOrder, World},
};

/// An order waits this many ticks for a body that is not born yet. Its giver saw that body in a
/// predicted world, and a rollback has since moved the birth.
const GRACE: u32 = TICK_RATE;
/// The most ids in all the waiting orders together, which bounds a snapshot.
const MOST_WAITING_IDS: usize = 1 << 16;

pub fn take(step: &mut Step, inputs: &Inputs) {
    for (seat, input) in (0..).zip(inputs) {
        if let Some(Command::Order(order)) = &input.command
            && let Some(army) = army_of(step, seat)
            && let Err(why) = give(step, army, order)
        {
            step.announce(Event::line(EventKind::Alarm, why).by(seat));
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

/// Gives an order to those of its bodies that are an army's, or says why it cannot.
fn give(step: &mut Step, army: u8, order: &Order) -> Result<(), &'static str> {
    let world = &mut *step.world;
    let within = |spot: Vec2| {
        let size = step.game.arena.grid.size();
        let inside = |value: Fixed, side: Fixed| value.clamp(Fixed::HALF, side - Fixed::HALF);
        Vec2::new(inside(spot.x, size.x), inside(spot.y, size.y))
    };
    let verb = match order.verb {
        Verb::Move(spot) => Verb::Move(within(spot)),
        Verb::AttackMove(spot) => Verb::AttackMove(within(spot)),
        Verb::Attack(target) => Verb::Attack(target),
    };
    let order =
        WaitingOrder { verb, ..WaitingOrder::new(world.orders_given, world.tick, army, order) };
    let unborn =
        BodyId::of_army(army, world.armies[usize::from(army)].births)..BodyId::of_army(army + 1, 0);
    let waits = order.queued || order.bodies.iter().any(|id| unborn.contains(id));
    if waits {
        check_room(world, &order)?;
    }
    for body in world.bodies.iter_mut().filter(|body| body.id.army() == Some(army)) {
        receive(body, &order);
    }
    world.orders_given += 1;
    if waits {
        world.orders.push(order);
    }
    Ok(())
}

/// Sends a whole army somewhere, as a mode may.
pub fn give_all(world: &mut World, army: u8, verb: Verb) {
    let bodies = world.bodies.iter_mut().filter(|body| body.id.army() == Some(army));
    for (rank, body) in (0..).zip(bodies) {
        body.driver = Driver::Orders(Orders::starting(Task { verb, rank }));
    }
}

fn check_room(world: &World, order: &WaitingOrder) -> Result<(), &'static str> {
    let is_full = |body: &Body| {
        matches!(body.driver, Driver::Orders(Orders { queued: MOST_QUEUED.., .. }))
            && order.task_for(body.id).is_some()
    };
    let ids: usize = world.orders.iter().chain([order]).map(|order| order.bodies.len()).sum();
    if order.queued && world.bodies_of_army(order.army).iter().any(is_full) {
        Err("{seat} can queue at most 32 orders for one unit")
    } else if world.orders.room() == 0 || ids > MOST_WAITING_IDS {
        Err("{seat} must wait for some queued orders to be done")
    } else {
        Ok(())
    }
}

/// Has a body start on an order or queue it, if the order names it.
fn receive(body: &mut Body, order: &WaitingOrder) {
    let (Driver::Orders(orders), Some(task)) = (&mut body.driver, order.task_for(body.id)) else {
        return;
    };
    if !order.queued || orders.task.is_none() {
        *orders = Orders::starting(task);
    } else if orders.queued < MOST_QUEUED {
        orders.next = if orders.queued == 0 { order.serial } else { orders.next };
        orders.queued += 1;
    }
}

/// Gives a body that is being born the orders that came for it early.
pub fn catch_up(world: &World, body: &mut Body) {
    let recent = world.orders.iter().filter(|order| world.tick - order.given <= GRACE);
    recent.for_each(|order| receive(body, order));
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
