//! Blasts. Walls and shut doors stop them, and they weaken toward their edge.

use super::{damage::Hit, fixtures};
use crate::{
    content::{Blast, Stat},
    frame::EventKind,
    math::{Angle, Fixed},
    step::Step,
    world::Thing,
};

/// Sets off a thing's blast, if it has one.
pub fn explode(step: &mut Step, thing: &Thing) {
    let Some(Blast { damage, radius, push }) = thing.weapon.data().blast else { return };
    step.report_thing(EventKind::Blast, 0, thing, radius);
    fixtures::startle_birds(step, thing.at);
    let power = thing.perks.stat(Stat::Blast) * thing.perks.stat(Stat::Damage);
    step.hurt_around(thing.at, radius, |step, _, at| {
        let out = thing.at.distance(at) / radius;
        let hit = Hit::new(!thing.id, thing.by, thing.weapon, Angle::of(at - thing.at));
        let hit = Hit { damage, push, resisted_by: Some(Stat::BlastTaken), ..hit };
        let reaches = step.game.ground(step.world).is_clear(thing.at, at);
        reaches.then(|| hit.scaled((Fixed::ONE - out * out * 3 / 4) * power))
    });
}
