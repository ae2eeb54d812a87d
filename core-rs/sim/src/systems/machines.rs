//! What fights by itself once it is put down: mines, sentries and drones.

use super::{blasts, shots};
use crate::{
    arena::Cell,
    content::{CONTENT, Machine, Stat, WeaponId},
    frame::{EventKind, ThingKind},
    math::chance::{Purpose, derive_id},
    math::{Angle, Fixed, Ticks, Vec2},
    space::sight::{Eye, Foe},
    step::Step,
    world::{Body, Thing},
};

/// How far ahead a sentry is put down, and how far out a drone circles.
const ARMS_LENGTH: Fixed = Fixed::ratio(11, 10);
const DRONE_HEIGHT: Fixed = Fixed::ratio(3, 2);
/// How far round its owner a drone goes in a tick, and the part of the way there that it flies.
const ORBIT: Angle = Angle::degrees(1);
const PURSUIT: Fixed = Fixed::ratio(1, 8);
/// A drone further behind than this has lost its owner through a portal, and jumps after.
const LEASH: Fixed = Fixed::whole(5);

/// Puts a machine down. One too many replaces its owner's oldest.
pub fn deploy(step: &mut Step, index: usize, id: u32, weapon: WeaponId, machine: &Machine) {
    let Body { id: body, at, yaw, seat, team, perks, .. } = step.world.bodies[index];
    let ahead = at + yaw.direction() * ARMS_LENGTH;
    let ground = step.game.ground(step.world);
    let at = if ground.is_open(Cell::at(ahead)) && ground.is_clear(at, ahead) { ahead } else { at };
    let own = step
        .world
        .things
        .iter_mut()
        .rev()
        .filter(|it| it.is_machine() && it.weapon == weapon && it.owner() == Some(seat));
    own.skip(machine.most - 1).for_each(|old| old.rounds = 0);
    let (kind, height) = match machine.follows {
        true => (ThingKind::Drone, DRONE_HEIGHT),
        false => (ThingKind::Sentry, Fixed::ZERO),
    };
    step.add(Thing {
        height,
        yaw,
        perks,
        health: perks.count(Stat::Machines, machine.health),
        rounds: perks.count(Stat::Machines, machine.rounds),
        follows: machine.follows.then_some(body),
        ..Thing::new(id, kind, weapon, Some((seat, team)), at)
    });
}

/// Runs a sentry or a drone for a tick, and says whether it is still going.
pub fn run(step: &mut Step, thing: &mut Thing, machine: &Machine) -> bool {
    let owner = thing.follows.map(|id| step.world.body(id).map(|body| body.at));
    if thing.health == 0 {
        blasts::explode(step, thing);
        return false;
    }
    // Running down is quiet, so that a machine never blows up beside its owner unprovoked.
    if thing.rounds == 0 || owner == Some(None) {
        step.report_thing(EventKind::Kill, 0, thing, Fixed::ZERO);
        return false;
    }
    if let Some(Some(owner)) = owner {
        circle(step, thing, owner);
    }
    if thing.age >= machine.arms && thing.age.0.is_multiple_of(machine.every.0) {
        shoot(step, thing, machine);
    }
    true
}

fn circle(step: &Step, drone: &mut Thing, owner: Vec2) {
    let bearing =
        Angle::from_raw(drone.id as i32) + Angle::from_raw(ORBIT.signed() * drone.age.0 as i32);
    let wanted = drone.at + (owner + bearing.direction() * ARMS_LENGTH - drone.at) * PURSUIT;
    let in_touch =
        wanted.is_near(owner, LEASH) && step.game.ground(step.world).is_clear(owner, wanted);
    drone.at = if in_touch {
        wanted
    } else {
        owner + (wanted - owner).at_most(CONTENT.soldier.radius / 2)
    };
}

fn shoot(step: &mut Step, thing: &mut Thing, machine: &Machine) {
    let (game, world) = (step.game, &*step.world);
    let eye = Eye { at: thing.at, range: thing.weapon.range };
    let nearest = |foe: Foe| Some(((foe.at - eye.at).squared(), step.roll(foe.id, Purpose::Tie)));
    let Some(target) = game.best_shot(world, eye, thing.team(), nearest) else { return };
    thing.yaw = Angle::of(target.at - thing.at);
    thing.rounds -= 1;
    let id = derive_id(thing.id, thing.rounds.into());
    let shot = Thing {
        id,
        kind: ThingKind::Shot,
        height: CONTENT.soldier.muzzle,
        age: Ticks::ZERO,
        follows: None,
        ..*thing
    };
    step.report_thing(EventKind::Shot, thing.rounds.into(), thing, Fixed::ZERO);
    shots::fire(step, shot, &machine.gun, Angle::ZERO, machine.gun.spread);
}

/// Sets a mine off when an enemy treads near or something hurts it, and says whether it still lies.
pub fn lie_in_wait(step: &mut Step, mine: &Thing, arms: Ticks, trigger: Fixed) -> bool {
    let treads = |body: &Body| {
        Some(body.team) != mine.team()
            && !body.shield.is_running()
            && body.at.is_near(mine.at, trigger)
            && step.game.ground(step.world).is_clear(mine.at, body.at)
    };
    let trodden = || {
        step.world.bodies.iter().any(treads)
            || step
                .world
                .creatures
                .iter()
                .any(|it| it.at.is_near(mine.at, trigger) && !it.kind.floats)
    };
    let goes_off = mine.health == 0 || mine.age >= arms && trodden();
    if goes_off {
        blasts::explode(step, mine);
    }
    !goes_off
}
