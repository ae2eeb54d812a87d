//! Portals and lifts, which carry whatever enters to the same spot on their twin.

use crate::{
    event::Event,
    frame::EventKind,
    math::Ticks,
    space::Ground,
    step::Step,
    world::{Driver, Projectile},
};

/// Carries a body that is on a portal. Only one at someone's controls waits for a lift.
pub fn carry_body(step: &mut Step, slot: usize) {
    let (game, tick) = (step.game, step.world.tick);
    let body = &mut step.world.bodies[slot];
    let ground = Ground::at_rest(&game.arena.grid);
    let Some(exit) = ground.portal_exit(&game.arena.links, body.at) else {
        (body.arrived, body.boarding) = (false, Ticks::ZERO);
        return;
    };
    body.boarding.run_up();
    let tile = ground.tile_at(body.at);
    let waits = matches!(body.driver, Driver::Controls(_));
    if body.arrived || waits && body.boarding <= game.content[tile.prop].wait {
        return;
    }
    let event =
        |kind, body: &_| Event { prop: Some(tile.prop), ..Event::of_body(game, kind, tick, body) };
    let depart = event(EventKind::Depart, body);
    (body.at, body.arrived) = (exit, true);
    body.height = game.floor(exit) + game.content[body.kind].moves.lift;
    let arrive = event(EventKind::Arrive, body);
    step.report(depart);
    step.report(arrive);
}

/// Shots and throws go through at once.
pub fn carry_projectile(step: &Step, projectile: &mut Projectile) {
    let (ground, links) = (step.game.ground(step.world), &step.game.arena.links);
    projectile.flight.pass_portal(ground, links, &mut projectile.arrived);
}
