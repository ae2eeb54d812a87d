//! A building's life: it is planned, a worker lays it and raises it, and it falls or is taken back.

use super::{alerts::Refusal, armies, orders, purse};
use crate::{
    content::{Gait, Item, KindId},
    event::Event,
    frame::{Act, EventKind},
    math::{Fixed, TICK_RATE, Ticks, Vec2},
    order::Verb,
    step::Step,
    world::{ARMY_BUILDINGS, Body, BodyId, Building, Square, Stage, Task, World},
};

/// The part of its health that a building has as it is laid. It gains the rest as it rises.
const FOUNDATION: i32 = 10;
/// A building that has been left alone this long calls for a worker, so many times.
const NEGLECT: Ticks = Ticks::seconds(5);
pub const MOST_CALLS: u8 = 2;

/// Pays for a building, and sends the nearest of the least busy of some workers. If none is named,
/// any of the army's may go, and one who gathers or idles is the first choice.
pub fn order(
    step: &mut Step,
    army: u8,
    workers: &[BodyId],
    (kind, at): (KindId, Vec2),
    queued: bool,
) -> Result<(), Refusal> {
    let (game, world, item) = (step.game, &*step.world, Item::Kind(kind));
    game.check_purchase(world, army, item)?;
    let building = game.content[kind].building.as_ref().ok_or(Refusal::NotForSale)?;
    let (square, fits) = game.place(world, army, building, at);
    fits?;
    let builds = |body: &&Body| {
        game.content[body.kind].worker.as_ref().is_some_and(|it| it.builds.contains(&kind))
    };
    let rank = |body: &&Body| {
        let (is_named, orders) = (workers.binary_search(&body.id).is_ok(), body.orders());
        let jobs = orders.filter(|_| is_building(world, body)).map_or(0, |it| it.queued + 1);
        let is_away = !is_named && !is_spare(body);
        (!is_named, is_away, jobs, (body.at - square.middle()).squared())
    };
    let worker = world.bodies_of_army(army).iter().filter(builds).min_by_key(rank);
    let worker = worker.ok_or(Refusal::NoWorker)?;
    let (worker, waits) = (worker.id, is_building(world, worker) || queued && !is_spare(worker));
    let id = plan(step, army, kind, square).ok_or(Refusal::TooManyBuildings)?;
    purse::pay(step, army, item);
    orders::assign(step, army, &[worker], Verb::Repair(id), waits)
}

/// A new building waits its turn behind an unfinished one, but not behind repairs, which may never end.
fn is_building(world: &World, worker: &Body) -> bool {
    let Some(Verb::Repair(id)) = worker.orders().and_then(|it| it.verb()) else { return false };
    world.building(id).is_some_and(|it| !it.is_finished())
}

fn is_spare(worker: &Body) -> bool {
    worker.loan().is_none()
        && worker.orders().is_some_and(|it| it.task.is_none() || it.is_gathering())
}

fn plan(step: &mut Step, army: u8, kind: KindId, square: Square) -> Option<BodyId> {
    if step.world.buildings_of(army).len() >= ARMY_BUILDINGS || step.world.buildings.room() == 0 {
        return None;
    }
    let slot = armies::add(step, army, kind, square.middle())?;
    let (world, time) = (&mut *step.world, step.game.content[kind].cost.as_ref().map(|it| it.time));
    let body = &mut world.bodies[slot];
    body.begin(Act::Planned, time.unwrap_or(Ticks(1)));
    body.health = (body.full_health / FOUNDATION).max(1);
    let (id, stage, worked, queue) = (body.id, Stage::Planned, world.tick, Default::default());
    let place = world.buildings.partition_point(|it| it.id < id);
    let building = Building { id, kind, square, stage, worked, calls: 0, queue, rally: None };
    world.buildings.insert(place, building);
    Some(id)
}

/// Pays for a building and lays it at once on a square that nobody stands on. It has no worker, and
/// is for a mode to [`raise`].
pub fn found(step: &mut Step, army: u8, kind: KindId, square: Square) -> Result<BodyId, Refusal> {
    step.game.check_price(step.world, army, Item::Kind(kind))?;
    let id = plan(step, army, kind, square).ok_or(Refusal::TooManyBuildings)?;
    purse::pay(step, army, Item::Kind(kind));
    step.world.building_mut(id).into_iter().for_each(|it| it.stage = Stage::Rising);
    step.world.covered.set(square, true);
    raise(step, id, Ticks::ZERO);
    Ok(id)
}

/// Gives an army a finished building, as a mode may.
pub fn grant(step: &mut Step, army: u8, kind: KindId, at: Vec2) -> Option<BodyId> {
    let size = step.game.content[kind].building.as_ref()?.size;
    let square = Square::around(at, size, step.game.arena.grid.size());
    let is_free =
        |cell| step.game.arena.grid.index(cell).is_some() && !step.world.covered.has(cell);
    let fits = square.cells().all(is_free);
    let id = fits.then(|| plan(step, army, kind, square))??;
    let slot = step.world.slot_of(id)?;
    step.world.building_mut(id)?.stage = Stage::Finished;
    lay(step, square);
    let body = &mut step.world.bodies[slot];
    body.begin(Act::Moving, Ticks::ZERO);
    body.health = body.full_health;
    Some(id)
}

/// Covers a square, and moves out whoever stands there or would be shut in beside it.
fn lay(step: &mut Step, square: Square) {
    let (game, world) = (step.game, &mut *step.world);
    world.covered.set(square, true);
    let mut flows = game.flows(&world.fixtures, world.footprints());
    for body in world.bodies.iter_mut().filter(|it| square.holds(it.at, Fixed::ONE)) {
        let kind = &game.content[body.kind];
        let is_on_foot = kind.moves.gait == Gait::Legs || kind.deploys.is_some() && !kind.flies();
        if is_on_foot
            && game.are_level(body.at, square.middle())
            && (square.holds(body.at, kind.moves.girth) || !flows.is_roomy(body.at))
        {
            body.at = game.way_out(&mut flows, square, body.at);
            body.height = game.floor(body.at) + kind.moves.lift;
        }
    }
}

/// Adds a spell of a worker's time to an unfinished building. A second worker adds nothing.
pub fn raise(step: &mut Step, id: BodyId, spell: Ticks) {
    let (tick, world) = (step.world.tick, &mut *step.world);
    let Some((place, army)) = world.building_place(id).zip(id.army()) else { return };
    let Building { square, stage, .. } = world.buildings[place];
    if stage == Stage::Planned {
        if square.cells().any(|cell| world.covered.has(cell)) {
            step.refuse(army, Refusal::Blocked);
            return take_back(step, id);
        }
        world.buildings[place].stage = Stage::Rising;
        lay(step, square);
    }
    let since = tick - std::mem::replace(&mut step.world.buildings[place].worked, tick);
    advance(step, id, spell.min(Ticks(since)));
}

/// Adds some work to a building that is rising, whoever does it.
pub fn advance(step: &mut Step, id: BodyId, work: Ticks) {
    let world = &mut *step.world;
    let rising = world.building_place(id).filter(|&it| !world.buildings[it].is_finished());
    let (Some(place), Some(slot), Some(army)) = (rising, world.slot_of(id), id.army()) else {
        return;
    };
    let (building, body) = (&mut world.buildings[place], &mut world.bodies[slot]);
    let done = work.0.min(body.left.0);
    let to_gain = i64::from(body.full_health - body.full_health / FOUNDATION);
    let lacking = |left: Ticks| to_gain * i64::from(left.0) / i64::from(body.lasts.0.max(1));
    let gained = lacking(body.left) - lacking(Ticks(body.left.0 - done));
    (body.act, body.left) = (Act::Unfinished, Ticks(body.left.0 - done));
    body.heal(gained as i32, body.full_health);
    if !body.left.is_running() {
        (building.stage, building.worked) = (Stage::Finished, world.tick);
        body.begin(Act::Moving, Ticks::ZERO);
        let event = Event::of_body(step.game, EventKind::Ready, 0, body);
        step.tell(army, Event { line: "{kind} built", ..event });
    }
}

/// Refunds an unfinished building, which then falls.
pub fn take_back(step: &mut Step, id: BodyId) {
    let Some((slot, army)) = step.world.slot_of(id).zip(id.army()) else { return };
    let body = &mut step.world.bodies[slot];
    if body.falling.is_none() {
        let item = Item::Kind(body.kind);
        body.run_down();
        purse::refund(step, army, item);
    }
}

/// Frees the ground under a building that has fallen, and refunds what waited in it.
pub fn clear(step: &mut Step, id: BodyId) {
    let Some((place, army)) = step.world.building_place(id).zip(id.army()) else { return };
    let building = step.world.buildings.remove(place);
    if building.is_laid() {
        step.world.covered.set(building.square, false);
    }
    building.queue.into_iter().for_each(|item| purse::refund(step, army, item));
}

/// Finds another worker for each unfinished building that has lost its own. A plan that none can
/// reach is refunded.
pub fn call_workers(step: &mut Step) {
    if !step.world.tick.is_multiple_of(TICK_RATE) {
        return;
    }
    for place in 0..step.world.buildings.len() {
        let world = &mut *step.world;
        let building @ &Building { id, square, stage, calls, .. } = &world.buildings[place];
        let Some(army) = id.army().filter(|&army| is_neglected(world, army, building)) else {
            continue;
        };
        let spare = world.army_slots(army).filter(|&slot| {
            let body = &world.bodies[slot];
            step.game.content[body.kind].worker.is_some() && is_spare(body)
        });
        let nearest = spare.min_by_key(|&slot| (world.bodies[slot].at - square.middle()).squared());
        match nearest.and_then(|slot| world.bodies[slot].orders_mut()) {
            Some(orders) if calls < MOST_CALLS => {
                orders.start(Task::of(Verb::Repair(id)));
                let building = &mut world.buildings[place];
                (building.calls, building.worked) = (calls + 1, world.tick);
            }
            _ if calls >= MOST_CALLS && stage == Stage::Planned => {
                step.refuse(army, Refusal::NotReached);
                take_back(step, id);
            }
            _ => {}
        }
    }
}

/// Whether an unfinished building has had no work for a while, and no worker is on the way.
pub fn is_neglected(world: &World, army: u8, building: &Building) -> bool {
    let verb = Verb::Repair(building.id);
    let is_sent = |body: &Body| body.doing() == Some(verb);
    !building.is_finished()
        && world.tick - building.worked >= NEGLECT.0
        && !world.bodies_of_army(army).iter().any(is_sent)
        && !world.orders.iter().any(|order| order.task.verb == verb)
}
