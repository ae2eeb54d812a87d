//! Shots, flames and rockets. Each is swept along its path, so it cannot skip a wall or a soldier.

use super::{
    blasts,
    damage::{Hit, Target},
    fixtures,
};
use crate::{
    content::{Action, CONTENT, Gun, Stat},
    frame::{EventKind, ThingKind},
    math::chance::{Purpose, Roll, derive_id},
    math::{Angle, Fixed},
    step::Step,
    world::Thing,
};
use std::cell::Cell;

/// How much wider than its base a soldier is to a shot.
const SHOT_RADIUS: Fixed = Fixed::ratio(1, 20);
/// A machine is this wide to a shot, at any height.
const MACHINE_RADIUS: Fixed = Fixed::ratio(7, 20);
/// The part of a tick's travel by which a shot stops short, to stay on the near side of a wall.
const SHORT: Fixed = Fixed::ratio(1, 10);

pub fn fire_from_hand(step: &mut Step, index: usize, id: u32, gun: &Gun) {
    let body = &step.world.bodies[index];
    let shot = Thing {
        height: CONTENT.soldier.muzzle,
        yaw: body.yaw,
        perks: body.perks,
        follows: body.locked_on(),
        arrived: body.arrived,
        ..Thing::new(
            id,
            ThingKind::Shot,
            body.in_hand().weapon,
            Some((body.seat, body.team)),
            body.at,
        )
    };
    fire(step, shot, gun, body.pitch, body.spread());
}

/// Sends off a gun's pellets, each a copy of `shot` in its own slice of the cone, so none clump.
pub fn fire(step: &mut Step, shot: Thing, gun: &Gun, pitch: Angle, cone: Angle) {
    let roll = Roll::new(step.game.setup.seed, 0, shot.id, Purpose::Spread);
    for pellet in 0..gun.pellets {
        let slice = Fixed::whole(pellet.into()) + roll.and(pellet.into()).fraction();
        let yaw = shot.yaw + cone * (slice * 2 / i32::from(gun.pellets) - Fixed::ONE);
        let (velocity, climb) =
            (yaw.direction() * (gun.speed * pitch.cos()), gun.speed * pitch.sin());
        step.add(Thing { id: derive_id(shot.id, pellet.into()), yaw, velocity, climb, ..shot });
    }
    fixtures::startle_birds(step, shot.at);
}

/// Moves a shot for a tick, and says whether it flies on.
pub fn fly(step: &mut Step, shot: &mut Thing, gun: &Gun) -> bool {
    if let Some((lock, target)) =
        gun.lock.as_ref().zip(shot.follows.and_then(|id| step.world.place_of(id)))
    {
        shot.yaw = shot.yaw.turned_toward(Angle::of(target - shot.at), lock.turn);
        shot.velocity = shot.yaw.direction() * gun.speed;
        shot.climb = CONTENT.soldier.middle - shot.height;
    }
    let range = shot.weapon.range;
    let flown = (gun.speed * shot.age.as_seconds()).min(range);
    let struck = sweep(step, shot);
    if let Some(Struck::Target(target)) = struck {
        let head = matches!(target, Target::Body(_)) && shot.height >= CONTENT.soldier.head;
        let far = gun.far.map_or(Fixed::ONE, |far| Fixed::ONE.toward(far, flown / range));
        let factor =
            far * gun.head.filter(|_| head).unwrap_or(Fixed::ONE) * shot.perks.stat(Stat::Damage);
        let hit = Hit::new(shot.id, shot.by, shot.weapon, shot.yaw).scaled(factor);
        let resisted_by = gun.burns.is_running().then_some(Stat::BurnTaken);
        step.hurt(target, Hit { head, height: shot.height, burns: gun.burns, resisted_by, ..hit });
    } else if struck.is_some() {
        step.report_thing(EventKind::Impact, 0, shot, Fixed::ZERO);
    }
    let lasts = struck.is_none() && flown < range;
    // A machine's blast is its own end, and not its shots'.
    if !lasts && matches!(shot.weapon.action, Action::Gun(_)) {
        blasts::explode(step, shot);
    }
    lasts
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Struck {
    Target(Target),
    Scenery,
}

/// Moves a thing along this tick's path, up to the first thing that it strikes.
pub fn sweep(step: &Step, thing: &mut Thing) -> Option<Struck> {
    let (soldier, from) = (&CONTENT.soldier, *thing);
    let (travel, rise) = (from.velocity.per_tick(), from.climb.per_tick());
    let height_at = |part: Fixed| from.height + rise * part;
    let met = Cell::new(Struck::Scenery);
    let tile = step.game.ground(step.world).trace(from.at, travel, |tile, part| {
        // Shots pass over low cover, and a thrown blade does not always.
        let in_the_way =
            tile.piece.stops_shots() || from.kind == ThingKind::Blade && tile.piece.stops_feet();
        let stops = in_the_way && height_at(part()) < tile.height;
        if let Some(site) = tile.fixture.filter(|_| stops && tile.prop.health > 0) {
            met.set(Struck::Target(Target::Fixture(site.into())));
        }
        stops
    });
    let lands = from.height + rise < Fixed::ZERO;
    let floor = lands.then(|| from.height.max(Fixed::ZERO) / rise.abs().max(Fixed::from_raw(1)));
    let tie = |id: u32| Some(step.roll(from.id ^ id, Purpose::Tie));
    let bodies = step.world.bodies.iter().enumerate().filter_map(|(index, body)| {
        let part = from.at.meets_circle(travel, body.at, soldier.radius + SHOT_RADIUS)?;
        let struck = Some(body.seat) != from.owner()
            && step.can_hurt(body, from.by)
            && height_at(part) <= soldier.height;
        struck.then(|| (part, tie(body.id), Struck::Target(Target::Body(index))))
    });
    let machines =
        step.world.things.iter().enumerate().filter(|(_, it)| Step::can_wreck(it, from.by));
    let machines = machines.filter_map(|(index, machine)| {
        let part = from.at.meets_circle(travel, machine.at, MACHINE_RADIUS)?;
        Some((part, tie(machine.id), Struck::Target(Target::Machine(index))))
    });
    // What creatures spit passes through their own kind.
    let creatures = if from.by.is_some() { &step.world.creatures[..] } else { &[] };
    let reach = travel.x.abs() + travel.y.abs() + Fixed::whole(2);
    let creatures = creatures.iter().enumerate().filter_map(|(index, creature)| {
        let near = creature.at.is_near(from.at, reach) && creature.health > 0;
        let radius = near.then(|| creature.kind.radius)?;
        let part = from.at.meets_circle(travel, creature.at, radius + SHOT_RADIUS * 2)?;
        (height_at(part) <= CONTENT.horde.height.max(radius * 5 / 2))
            .then(|| (part, tie(creature.id), Struck::Target(Target::Creature(index))))
    });
    let scenery = [tile.map(|part| (part, met.get())), floor.map(|part| (part, Struck::Scenery))];
    let scenery = scenery.into_iter().flatten().map(|(part, struck)| (part, None, struck));
    let first = bodies.chain(machines).chain(creatures).chain(scenery).min();
    let part = first.map_or(Fixed::ONE, |(part, ..)| (part - SHORT).max(Fixed::ZERO));
    (thing.at, thing.height) = (from.at + travel * part, height_at(part));
    first.map(|(.., struck)| struck)
}
