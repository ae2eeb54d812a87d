//! What comes of a worker's spell of digging, building or repairing.

use super::{alerts::Alert, construction};
use crate::{
    frame::{Act, EventKind},
    game::Game,
    math::{Fixed, TICK_RATE, Ticks},
    order::Verb,
    step::Step,
    world::{Body, BodyId, World},
};

/// A heap is running out when less than one part in so many is left.
const DREGS: i32 = 8;
/// How far beyond its own edge a worker can work.
pub const REACH: Fixed = Fixed::HALF;
/// It builds and repairs in spells of this length.
pub const SPELL: Ticks = Ticks(TICK_RATE / 2);

/// Whether a worker is near enough to a body to work on it.
pub fn is_at_hand(game: &Game, worker: &Body, other: &Body) -> bool {
    let edge = game.edge_of(other, worker.at);
    let bulk = if edge == other.at { game.content[other.kind].radius } else { Fixed::ZERO };
    worker.at.is_near(edge, game.content[worker.kind].radius + REACH + bulk)
        && game.are_level(worker.at, other.at)
}

/// Whether a body is a friend's that a worker could go on building, or repair.
pub fn needs_work(game: &Game, world: &World, body: &Body, other: &Body) -> bool {
    let Some(worker) = &game.content[body.kind].worker else { return false };
    let is_dented = worker.repairs
        && other.health < other.full_health
        && game.content.is_repairable(other.kind);
    other.team == body.team
        && other.id != body.id
        && (is_dented || world.building(other.id).is_some_and(|it| !it.is_finished()))
}

/// Pays a worker's load into its army's purse.
pub fn unload(step: &mut Step, slot: usize) {
    let body = &mut step.world.bodies[slot];
    let load = body.orders_mut().and_then(|it| it.load.take());
    if let Some(((resource, amount), army)) = load.zip(body.id.army()) {
        body.begin(Act::Resting, Ticks(2));
        step.world.armies[usize::from(army)].earn(resource, amount.into());
    }
}

/// Runs after all blows have fallen, so that no army's repairs come before another's attacks.
pub fn finish_spells(step: &mut Step) {
    for slot in step.world.enlisted() {
        let body = &step.world.bodies[slot];
        let is_done = body.act == Act::Working && !body.left.is_running();
        if is_done && step.game.content[body.kind].building.is_none() {
            finish_spell(step, slot);
        }
    }
}

fn finish_spell(step: &mut Step, slot: usize) {
    let worker = &mut step.world.bodies[slot];
    let (spell, verb) = (worker.lasts, worker.doing());
    // A rest of one tick has it think again at once.
    worker.begin(Act::Resting, Ticks(1));
    match verb {
        Some(Verb::Gather(source)) => dig(step, slot, source),
        Some(Verb::Repair(id)) if step.world.building(id).is_some_and(|it| !it.is_finished()) => {
            construction::raise(step, id, spell);
        }
        Some(Verb::Repair(id)) => repair(step, id, spell),
        _ => {}
    }
}

fn dig(step: &mut Step, slot: usize, source: BodyId) {
    let (game, world) = (step.game, &mut *step.world);
    let carries = game.content[world.bodies[slot].kind].worker.as_ref().map_or(0, |it| it.carries);
    let Some(heap) = world.slot_of(source).map(|heap| &mut world.bodies[heap]) else { return };
    let Some(deposit) = game.content[heap.kind].deposit.as_ref().filter(|_| heap.health > 0) else {
        return;
    };
    let amount = heap.health.min(carries.into());
    heap.health -= amount;
    let dregs = heap.full_health / DREGS;
    let (at, runs_out) = (heap.at, (dregs - amount..dregs).contains(&heap.health));
    if heap.health == 0 {
        heap.run_down();
    }
    let worker = &mut world.bodies[slot];
    worker.orders_mut().into_iter().for_each(|it| it.load = Some((deposit.holds, amount as u8)));
    if let Some(army) = worker.id.army().filter(|_| runs_out && !deposit.needs_pump) {
        step.alert(army, Alert::RunningOut, at);
    }
    step.report_body(EventKind::Load, slot);
}

/// A worker mends a thing whole in twice the time that it took to make.
fn repair(step: &mut Step, id: BodyId, spell: Ticks) {
    let Some(body) = step.world.slot_of(id).map(|slot| &mut step.world.bodies[slot]) else {
        return;
    };
    if let Some(cost) = step.game.content.paid_for(body.kind).filter(|_| body.falling.is_none()) {
        let mended = i64::from(body.full_health) * i64::from(spell.0) / i64::from(2 * cost.time.0);
        body.heal(mended.clamp(1, u16::MAX.into()) as i32, body.full_health);
    }
}
