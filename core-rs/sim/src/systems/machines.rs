//! Puts down the sentries and drones that a soldier carries.

use crate::{
    content::{Gait, Machine, Stat},
    math::Fixed,
    step::Step,
    world::{Body, BodyId, Driver, Urges},
};

/// How far ahead a machine is put down.
const ARMS_LENGTH: Fixed = Fixed::ratio(11, 10);

/// One too many replaces its owner's oldest.
pub fn deploy(step: &mut Step, slot: usize, cause: u32, machine: &Machine) {
    let (content, owner) = (&*step.game.content, step.world.bodies[slot]);
    let (kind, ground) = (&content[machine.kind], step.game.ground(step.world));
    let ahead = owner.at + owner.yaw.direction() * ARMS_LENGTH;
    let has_room = ground.can_walk(owner.at, ahead, Fixed::ZERO, Gait::Legs);
    let at = if has_room { ahead } else { owner.at };

    let is_own = |body: &Body| {
        body.kind == machine.kind && body.owner == owner.owner && body.falling.is_none()
    };
    if step.world.bodies.iter().filter(|body| is_own(body)).count() >= machine.most {
        let own = step.world.bodies.iter_mut().filter(|body| is_own(body));
        own.min_by_key(|body| body.born).into_iter().for_each(Body::run_down);
    }
    let body = Body {
        owner: owner.owner,
        perks: owner.perks,
        driver: Driver::Instinct(Urges { leader: Some(owner.id), ..Urges::default() }),
        ..step.new_body(BodyId::of_machine(cause), machine.kind, owner.team, at, owner.yaw)
    };
    step.add_body(body.with_health(content.count(owner.perks, Stat::Machines, kind.health).into()));
}
