//! Vehicles, their wrecks, and loose things like a ball. All of this is reached through
//! [`Step::for_vehicles`], so that a browser loads it only for a match that has them.
//!
//! A seat always has its soldier. To drive is to have a vehicle take that soldier's intent, carry
//! it, and be hit in its place.

pub mod armour;
mod collisions;
pub mod crews;
mod crushing;
pub mod driving;
pub mod gunnery;
pub mod parking;
pub mod repairs;
pub mod wrecks;

pub use crews::boarding;

use crate::{
    content::{KindId, VehicleId},
    frame::{Act, Phase},
    math::{Angle, Ticks, Vec2},
    step::Step,
    world::{Body, BodyId, Hull, SCENERY},
};

/// How many tries a new hull has at getting clear of the walls round its place.
const NUDGES: usize = 3;

/// Moves every hull, and whoever is aboard.
pub fn advance(step: &mut Step) {
    crews::take_controls(step);
    // All props are flattened before any hull moves, so that none finds a way that another opened.
    step.world.hull_slots().for_each(|slot| driving::steer(step, slot));
    step.world.hull_slots().for_each(|slot| crushing::flatten_props(step, slot));
    step.world.hull_slots().for_each(|slot| driving::travel(step, slot));
    let rams = collisions::shove(step);
    super::defences::keep_out(step, step.world.hull_slots());
    crews::carry(step);
    if step.world.phase == Phase::Playing && !rams.is_empty() {
        step.reindex();
        rams.into_iter().for_each(|(slot, hit)| step.hurt(slot, hit));
    }
}

/// Does all else that vehicles do in a tick of play.
pub fn operate(step: &mut Step) {
    crews::climb(step);
    for slot in step.world.hull_slots() {
        gunnery::operate(step, slot);
        repairs::run(step, slot);
    }
    step.world.hull_slots().for_each(|slot| crushing::run_over(step, slot));
    wrecks::clear_away(step);
    parking::run(step);
}

/// Puts down something that only rolls, such as a ball, and gives its slot. Its kind has heft.
pub fn add_loose(step: &mut Step, kind: KindId, cause: u32, at: Vec2) -> Option<usize> {
    step.game.content[kind].heft.as_ref().filter(|_| step.game.has_vehicles())?;
    add(
        step,
        step.new_body(BodyId::of_hull(cause), kind, SCENERY, at, Angle::ZERO),
        Hull::default(),
    )
}

/// Stands an empty vehicle up, and gives its slot.
pub fn add_vehicle(
    step: &mut Step,
    vehicle: VehicleId,
    cause: u32,
    (at, heading): (Vec2, Angle),
) -> Option<usize> {
    let kind = step.game.content[vehicle].kind;
    let body = step.new_body(BodyId::of_hull(cause), kind, SCENERY, at, heading);
    add(step, body, Hull { vehicle: Some(vehicle), heading, ..Hull::default() })
}

fn add(step: &mut Step, mut body: Body, hull: Hull) -> Option<usize> {
    if step.world.hulls.is_full() {
        let wrecks =
            step.world.hull_slots().filter(|&it| step.world.bodies[it].act == Act::Wrecked);
        let oldest = wrecks.min_by_key(|&slot| step.world.bodies[slot].born)?;
        step.world.remove(oldest);
    }
    body.at = clear_of_walls(step, &body, body.at);
    body.height = step.game.floor(body.at);
    let slot = step.world.insert_hull(body, hull);
    step.reindex();
    Some(slot)
}

fn clear_of_walls(step: &Step, body: &Body, at: Vec2) -> Vec2 {
    let (ground, radius) = (step.game.ground(step.world), step.game.content[body.kind].radius);
    (0..NUDGES).fold(at, |at, _| ground.roll(at, Vec2::ZERO, radius))
}

/// Stands a hull still at a place, or a soldier with any vehicle that it drives.
pub fn place(step: &mut Step, slot: usize, at: Vec2, heading: Angle) {
    let mount = step.world.mount(&step.world.bodies[slot]).id;
    let slot = step.world.slot_of(mount).unwrap_or(slot);
    let at = clear_of_walls(step, &step.world.bodies[slot], at);
    let body = &mut step.world.bodies[slot];
    (body.at, body.height, body.velocity) = (at, step.game.floor(at), Vec2::ZERO);
    (body.yaw, body.intent.yaw) = (heading, heading);
    if mount.is_hull() {
        let hull = step.world.hull_mut(slot);
        (hull.heading, hull.spin, hull.touched) = (heading, Angle::ZERO, None);
        [hull.boost, hull.spun, hull.drifting, hull.backing] = [Ticks::ZERO; 4];
        crews::carry(step);
    }
    step.reindex();
}
