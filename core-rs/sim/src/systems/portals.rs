//! Portals and lifts, which carry whatever enters to the same spot on their twin.

use crate::{
    arena::{Arena, Tile},
    content::Piece,
    event::Event,
    frame::EventKind,
    math::{Ticks, Vec2},
    step::Step,
    world::{Driver, Projectile},
};

/// Where a point on a portal leads, and that portal's tile.
fn exit(arena: &Arena, at: Vec2) -> Option<(Vec2, Tile)> {
    let cell = arena.grid.cell(at);
    let tile = Some(arena.grid.tile(cell)).filter(|tile| tile.piece == Piece::Portal)?;
    Some((arena.twin(cell)?.middle() + (at - cell.middle()), tile))
}

/// Carries a body that is on a portal. Only one at someone's controls waits for a lift.
pub fn carry_body(step: &mut Step, slot: usize) {
    let (game, tick) = (step.game, step.world.tick);
    let body = &mut step.world.bodies[slot];
    let Some((exit, tile)) = exit(&game.arena, body.at) else {
        (body.arrived, body.boarding) = (false, Ticks::ZERO);
        return;
    };
    body.boarding.run_up();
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
    let (game, flight) = (step.game, &mut projectile.flight);
    let exit = exit(&game.arena, flight.at);
    if let Some((exit, _)) = exit.filter(|_| !projectile.arrived) {
        flight.height += game.floor(exit) - game.floor(flight.at);
        flight.at = exit;
    }
    projectile.arrived = exit.is_some();
}
