//! Wind-up toys: they arrive, close in, warn, strike, and are scrapped.

mod attack;
mod crowd;
mod harm;
mod steer;

pub use harm::{hurt, scrap};

use crate::{
    arena::Cell,
    content::{CONTENT, CreatureId, Stat, Tier},
    event::Event,
    frame::{Act, EventKind},
    game::Game,
    math::chance::{Purpose, Roll, derive_id},
    math::{Angle, Fixed, Ticks, Vec2},
    space::sight::Eye,
    step::Step,
    world::{Body, Creature, World},
};
use crowd::Crowd;

/// The ticks between a creature's thoughts.
const THINK: u32 = 6;
/// How far from a point those who come there together are spread.
const SPREAD: Fixed = Fixed::ratio(3, 2);

pub fn advance(step: &mut Step) {
    if step.world.creatures.is_empty() {
        return;
    }
    let crowd = Crowd::of(&step.world.creatures);
    for index in 0..step.world.creatures.len() {
        harm::burn(step, index);
        let mut creature = step.world.creatures[index];
        if creature.health == 0 {
            continue;
        }
        if step.world.tick.wrapping_add(creature.id).is_multiple_of(THINK) {
            think(step, &crowd, &mut creature);
        }
        attack::carry_on(step, &mut creature);
        steer::walk(step, &mut creature);
        if creature.call.run_down() {
            call_fodder(step, &mut creature);
        }
        step.world.creatures[index] = creature;
    }
}

fn think(step: &mut Step, crowd: &Crowd, creature: &mut Creature) {
    let (game, world) = (step.game, &*step.world);
    let nearness = |body: &&Body| ((body.at - creature.at).squared(), body.id ^ creature.id);
    let prey = world.bodies.iter().min_by_key(nearness).map(|body| body.at);
    match (creature.act, prey) {
        (Act::Asleep, _) if world.bodies.iter().any(|it| disturbs(game, world, creature, it)) => {
            wake(step, creature);
        }
        (Act::Moving, Some(prey)) if attack::is_in_reach(game, world, creature, prey) => {
            attack::warn(step, creature, prey);
        }
        (Act::Moving | Act::Resting, _) => steer::choose_way(game, world, crowd, creature, prey),
        _ => {}
    }
}

fn disturbs(game: &Game, world: &World, sleeper: &Creature, body: &Body) -> bool {
    let sleep = &CONTENT.horde.sleep;
    let has_fired = body.revealed_for.is_running() && body.in_hand().weapon.gun().is_some();
    has_fired && sleeper.at.is_near(body.at, sleep.hears * body.stat(Stat::Noise))
        || sleeper.at.is_near(body.at, sleep.sees)
            && game.sees_enemy(world, Eye { at: sleeper.at, range: sleep.sees }, body)
}

fn wake(step: &mut Step, creature: &mut Creature) {
    creature.begin(Act::Rising, CONTENT.horde.rise);
    report(step, EventKind::Wake, creature);
}

fn call_fodder(step: &mut Step, boss: &mut Creature) {
    let (calls, roll) = (&CONTENT.horde.calls, step.roll(boss.id, Purpose::Call));
    boss.call = until_a_call(roll);
    let wanted = calls.least + roll.and(0).below(calls.most.saturating_sub(calls.least) + 1);
    let count = wanted.min(calls.cap.saturating_sub(step.world.creatures.len())) as u32;
    let fodder = CreatureId::all().filter(|kind| kind.tier == Tier::Fodder);
    for number in (0..count).filter(|_| boss.is_awake()) {
        if let Some(kind) = roll.and(number + 1).pick(fodder.clone()) {
            let id = derive_id(derive_id(boss.id, step.world.tick), number);
            if let Some(called) = add(step, id, kind, boss.at, Fixed::ONE) {
                called.wanted = false;
            }
        }
    }
}

fn until_a_call(roll: Roll) -> Ticks {
    let calls = &CONTENT.horde.calls;
    let range = calls.latest.0.saturating_sub(calls.soonest.0) as usize;
    Ticks(calls.soonest.0 + roll.below(range + 1) as u32)
}

/// Puts a creature down near a point, unless the table is full. `toughness` scales its health.
pub fn add<'a>(
    step: &'a mut Step,
    id: u32,
    kind: CreatureId,
    near: Vec2,
    toughness: Fixed,
) -> Option<&'a mut Creature> {
    if step.world.creatures.is_full() {
        return None;
    }
    let roll = step.roll(id, Purpose::Arrival);
    let at = room_near(step.game, step.world, near, roll).unwrap_or(near);
    let factor = i64::from((step.game.odds.health * toughness).raw());
    let health = i64::from(kind.health) * i64::from(kind.tier.rule().health) * factor;
    let health = (health / i64::from(Fixed::ONE.raw())).clamp(1, u16::MAX.into()) as u16;
    let yaw = Angle::of(step.world.bodies.first().map_or(Vec2::ZERO, |body| body.at - at));
    let creature = Creature {
        id,
        kind,
        at,
        velocity: Vec2::ZERO,
        wish: Vec2::ZERO,
        facing: yaw,
        yaw,
        health,
        full_health: health,
        act: Act::Rising,
        left: CONTENT.horde.rise,
        lasts: CONTENT.horde.rise,
        aim: at,
        call: if kind.tier == Tier::Boss { until_a_call(roll) } else { Ticks::ZERO },
        burn: None,
        hurt_by: None,
        wanted: true,
        arrived: false,
    };
    report(step, EventKind::Spawn, &creature);
    step.world.creatures.push(creature);
    step.world.creatures.last_mut()
}

/// Safe floor near a point, with no wall between.
pub fn room_near(game: &Game, world: &World, near: Vec2, roll: Roll) -> Option<Vec2> {
    let spot = |turn| {
        let roll = roll.and(turn);
        near + roll.angle().direction() * (SPREAD * roll.and(0).fraction())
    };
    (0..16).map(spot).find(|&spot| {
        game.arena.is_safe_floor(Cell::at(spot)) && game.ground(world).is_clear(near, spot)
    })
}

/// Reports something that a creature does where it stands.
fn report(step: &mut Step, kind: EventKind, creature: &Creature) {
    step.report(event(kind, step.world.tick, creature));
}

/// `which` tells apart the times that a creature does the same thing.
fn event(kind: EventKind, which: u32, creature: &Creature) -> Event {
    Event {
        at: Some(creature.at),
        height: CONTENT.soldier.middle,
        yaw: creature.yaw,
        actor: Some((Some(creature.id), creature.kind.id())),
        ..Event::new(kind, derive_id(creature.id, which))
    }
}
