//! Blasts. Walls, shut doors and the ground stop them, and they weaken toward their edge.

use super::{damage::Hit, fixtures};
use crate::{
    content::{Blast, Stat},
    frame::EventKind,
    math::{Angle, Fixed, Vec2},
    step::Step,
    world::{Body, Projectile},
};

/// Sets off a projectile's blast, if it has one.
pub fn explode(step: &mut Step, source: &Projectile) {
    explode_but(step, source, |_, _| false);
}

/// The same, sparing those at some places.
pub fn explode_but(step: &mut Step, source: &Projectile, spares: impl Fn(&Step, Vec2) -> bool) {
    let content = &*step.game.content;
    let Some(Blast { damage, radius, push, even, hurts_friends, hits_air, .. }) =
        content[source.weapon].blast
    else {
        return;
    };
    let (from, height) = (source.at(), source.flight.height);
    step.report_projectile(EventKind::Blast, 0, source, radius);
    fixtures::startle_birds(step, from);
    let power = content.stat(source.perks, Stat::Blast) * content.stat(source.perks, Stat::Damage);
    step.hurt_around(from, radius, |step, body: Option<&Body>, at| {
        let (out, ground) = (from.distance(at) / radius, step.game.ground(step.world));
        let hit = Hit::new(!source.id, source.by, source.weapon, Angle::of(at - from), damage);
        let hit = Hit { push, hurts_friends, resisted_by: Some(Stat::BlastTaken), ..hit };
        let middle =
            body.map_or_else(|| ground.floor(at), |it| it.height + content[it.kind].middle);
        let reaches = ground.blast_reaches(from, height, at, middle);
        let is_above = !hits_air && body.is_some_and(|it| content[it.kind].flies());
        let fading = if even { Fixed::ZERO } else { out * out * 3 / 4 };
        (reaches && !is_above && !spares(step, at))
            .then(|| hit.scaled((Fixed::ONE - fading) * power))
    });
}
