//! Portals and lifts, which carry whatever enters to the same spot on their twin.

use crate::{
    arena::Cell,
    content::Piece,
    event::Event,
    frame::EventKind,
    game::Game,
    math::{Ticks, Vec2},
    step::Step,
};

/// Where a point on a portal leads, and how long a soldier must wait there.
fn exit(game: &Game, at: Vec2) -> Option<(Vec2, Ticks)> {
    let cell = Cell::at(at);
    let tile = Some(game.arena.grid.tile(cell)).filter(|tile| tile.piece == Piece::Portal)?;
    Some((game.arena.twin(cell)?.middle() + (at - cell.middle()), tile.prop.wait))
}

pub fn carry_bodies(step: &mut Step) {
    for index in 0..step.world.bodies.len() {
        let body = &mut step.world.bodies[index];
        let Some((exit, wait)) = exit(step.game, body.at) else {
            (body.arrived, body.boarding) = (false, Ticks::ZERO);
            continue;
        };
        body.boarding.run_up();
        if !body.arrived && body.boarding > wait {
            let prop = step.game.arena.grid.tile(Cell::at(body.at)).prop.id();
            let event =
                |kind, body: &_| Event { prop, ..Event::of_body(kind, step.world.tick, body) };
            let depart = event(EventKind::Depart, body);
            (body.at, body.arrived) = (exit, true);
            let arrive = event(EventKind::Arrive, body);
            step.report(depart);
            step.report(arrive);
        }
    }
}

/// Shots, throws and creatures go through at once.
pub fn carry(game: &Game, at: &mut Vec2, arrived: &mut bool) {
    let exit = exit(game, *at);
    if let Some((exit, _)) = exit.filter(|_| !*arrived) {
        *at = exit;
    }
    *arrived = exit.is_some();
}
