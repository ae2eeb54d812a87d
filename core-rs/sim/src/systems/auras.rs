//! What comes of standing near something: shelter, mending and burning.

use super::damage::Hit;
use crate::{
    content::Stat,
    frame::Act,
    math::{Angle, Fixed, TICK_RATE, chance::derive_id},
    step::Step,
    world::{Blow, Body, Building},
};

impl Step<'_> {
    /// What each friendly aura that a body is in makes of a stat.
    fn auras_on(&self, body: &Body, stat: Stat) -> impl Iterator<Item = Fixed> {
        let content = &*self.game.content;
        self.index.auras().iter().filter_map(move |&slot| {
            let friend = self.world.bodies.get(slot)?;
            let aura = content[friend.kind].aura.as_ref()?;
            let is_under = friend.team == body.team
                && friend.act != Act::Rising
                && friend.at.is_near(body.at, aura.radius);
            is_under.then(|| content.stats.under([&aura.effects].into_iter(), stat))
        })
    }

    /// The factor on the damage that a body takes, from the best of the auras that it is in.
    pub fn shelter(&self, body: &Body) -> Fixed {
        self.auras_on(body, Stat::ArmyTaken).min().unwrap_or(Fixed::ONE)
    }
}

/// Runs once a second. All mend before any burns, so that no army's turn comes first.
pub fn mend_and_burn(step: &mut Step) {
    if !step.world.tick.is_multiple_of(TICK_RATE) {
        return;
    }
    for slot in step.world.enlisted() {
        let body = &step.world.bodies[slot];
        if body.health < body.full_health && body.falling.is_none() {
            let (health, most) = (mending(step, body), body.full_health);
            step.world.bodies[slot].heal(health, most);
        }
    }
    (0..step.index.auras().len()).for_each(|nth| burn(step, step.index.auras()[nth]));
}

/// What a body regains in a second. Auras and research mend only units.
fn mending(step: &Step, body: &Body) -> i32 {
    let (content, world) = (&*step.game.content, &*step.world);
    let Some((number, army)) = body.id.army().zip(world.army_of(body.id)) else { return 0 };
    let at_home = content[army.faction].mends.as_ref().filter(|mends| {
        let is_near = |it: &Building| {
            it.is_finished() && it.square.nearest_to(body.at).is_near(body.at, mends.within)
        };
        !matches!(body.act, Act::Planned | Act::Unfinished)
            && world.buildings_of(number).iter().any(is_near)
    });
    let at_home = at_home.map_or(0, |mends| mends.health.into());
    if content[body.kind].building.is_some() {
        return at_home;
    }
    let from_aura = step.auras_on(body, Stat::ArmyMending).max().unwrap_or_default();
    at_home + (from_aura + army.stat(content, Stat::ArmyMending)).round()
}

/// Hurts the enemy units on the ground round a body whose aura burns.
fn burn(step: &mut Step, slot: usize) {
    let (game, body) = (step.game, step.world.bodies[slot]);
    let Some(aura) = game.content[body.kind].aura.as_ref().filter(|it| it.burns > 0) else {
        return;
    };
    let cause = derive_id(!body.id.cause(), step.world.tick);
    step.hurt_around(body.at, aura.radius, |_, other, there| {
        let kind = &game.content[other.filter(|it| it.is_enemy_of(body.team))?.kind];
        let toward = Angle::of(there - body.at);
        let blow = Blow { by: Some(body.as_attacker()), toward, ..Blow::default() };
        (kind.building.is_none() && !kind.flies() && game.are_level(body.at, there)).then(|| Hit {
            cause,
            blow,
            damage: aura.burns.into(),
            ..Hit::default()
        })
    });
}
