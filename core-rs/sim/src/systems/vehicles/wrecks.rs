//! A vehicle that falls takes its driver with it, and leaves a wreck: cover that can be pushed.

use super::crews;
use crate::{
    event::Event,
    frame::{Act, EventKind},
    math::{Fixed, chance::derive_id},
    step::Step,
    world::{Body, BodyId, Hull, SCENERY},
};

/// Wrecks every vehicle that has taken a fatal hit, or whose driver has.
pub fn make(step: &mut Step) {
    let blow_to = |step: &Step, slot: usize| {
        let body = &step.world.bodies[slot];
        body.falling.or_else(|| step.world.driver_of(body)?.falling).map(|blow| (slot, blow))
    };
    while let Some((slot, blow)) = step.world.hull_slots().find_map(|slot| blow_to(step, slot)) {
        let (body, hull) = (step.world.bodies[slot], *step.world.hull(slot));
        let rider = hull.rider.and_then(|seat| step.world.soldier_slot(seat));
        if let Some(rider) = rider.filter(|&it| step.world.bodies[it].act == Act::Riding) {
            crews::alight(step, rider, slot);
        }
        if let Some(driver) = body.owner.and_then(|seat| step.world.body_of_mut(seat)) {
            driver.falling = Some(blow);
        }
        step.report(Event::of_blow(EventKind::Kill, 0, &body, blow));
        step.world.remove(slot);
        if hull.vehicle.is_some() && step.game.ruleset.wrecks.is_running() {
            leave_wreck(step, &body, &hull);
        }
        step.reindex();
    }
}

fn leave_wreck(step: &mut Step, body: &Body, &Hull { vehicle, heading, .. }: &Hull) {
    let id = BodyId::of_hull(derive_id(body.id.cause(), 0));
    let mut wreck = step.new_body(id, body.kind, SCENERY, body.at, body.yaw);
    (wreck.act, wreck.velocity) = (Act::Wrecked, body.velocity * Fixed::HALF);
    step.world.insert_hull(wreck, Hull { vehicle, heading, ..Hull::default() });
}

/// Takes away the wrecks that have lain for their time.
pub fn clear_away(step: &mut Step) {
    let (tick, lasts) = (step.world.tick, step.game.ruleset.wrecks.0);
    let is_due = |body: &Body| body.act == Act::Wrecked && tick - body.born >= lasts;
    if step.world.hulls().any(|(body, _)| is_due(body)) {
        step.world.remove_all(is_due);
        step.reindex();
    }
}
