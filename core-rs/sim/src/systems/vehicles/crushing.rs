//! What a vehicle flattens: fences, shrubs and low cover, and enemies who are on foot.

use crate::{
    arena::Cell,
    content::{Content, Gait, Piece, Vehicle},
    frame::EventKind,
    math::{Angle, Fixed, Vec2, chance::derive_id},
    space::Index,
    step::Step,
    systems::{damage::Hit, fixtures},
    world::{Blow, Body, SCENERY},
};
use arrayvec::ArrayVec;

/// How far ahead of itself a vehicle flattens a prop, so that it never first bumps into it.
const FENDER: Fixed = Fixed::ratio(1, 16);
/// The part of its speed that a vehicle keeps through a prop that stops feet.
const PLOUGHS: Fixed = Fixed::ratio(17, 20);
/// A vehicle that is slower than this only pushes a soldier aside.
const FLATTENS: Fixed = Fixed::ratio(5, 2);
/// The most bodies that one vehicle flattens in a tick.
const MOST_UNDER: usize = 16;

pub fn flatten_props(step: &mut Step, slot: usize) {
    let (game, body) = (step.game, &step.world.bodies[slot]);
    let Some(vehicle) = step.world.hull(slot).vehicle.filter(|_| body.owner.is_some()) else {
        return;
    };
    let (at, radius) =
        (body.at + body.velocity.per_tick(), game.content[body.kind].radius + FENDER);
    let reach = Vec2::new(radius, radius);
    let (first, last) = (Cell::at(at - reach), Cell::at(at + reach));
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell { x, y })) {
        let tile = game.arena.grid.tile(cell);
        let Some(place) = tile.fixture.map(usize::from) else { continue };
        let Vehicle { crushes, lurks, .. } = game.content[vehicle];
        let gives = game.content[tile.prop].crush.is_some_and(|it| it <= crushes)
            && !(lurks && tile.piece == Piece::Bush);
        if gives && !step.world.fixtures[place].clear && cell.nearest_point(at).is_near(at, radius)
        {
            fixtures::clear_site(step, place);
            fixtures::report(step, EventKind::Crush, place);
            let body = &mut step.world.bodies[slot];
            body.velocity =
                body.velocity * if tile.piece.stops_feet() { PLOUGHS } else { Fixed::ONE };
        }
    }
}

/// Topples the enemies that a vehicle drives into.
pub fn run_over(step: &mut Step, slot: usize) {
    let (content, vehicle) = (&*step.game.content, &step.world.bodies[slot]);
    if vehicle.owner.is_none() || vehicle.velocity.is_near(Vec2::ZERO, FLATTENS) {
        return;
    }
    let radius = content[vehicle.kind].radius;
    let enemies = Index::teams_but(vehicle.team) & Index::teams_but(SCENERY);
    let mut under = ArrayVec::<_, MOST_UNDER>::new();
    step.index.visit(vehicle.at, radius + radius, enemies, |other, entry| {
        let body = &step.world.bodies[other];
        let is_struck = entry.at.is_near(vehicle.at, radius + entry.radius)
            && vehicle.velocity.along((entry.at - vehicle.at).unit()) >= FLATTENS;
        if is_struck && is_frail(content, body) && entry.radius < radius && !under.is_full() {
            under.push(other);
        }
    });
    let toward = Angle::of(vehicle.velocity);
    let weapon = step.world.hull(slot).vehicle.and_then(|it| content[it].fender);
    let blow = Blow { by: Some(vehicle.as_attacker()), weapon, toward, head: false };
    let cause = derive_id(vehicle.id.cause(), step.world.tick);
    for other in under {
        // Twice its health, so that no perk saves it.
        let damage = step.world.bodies[other].health * 2;
        step.hurt(other, Hit { cause, blow, damage, ..Hit::default() });
    }
}

/// Whether a body stands on the floor by itself, and is not built there. An army's units are only
/// shoved, or one vehicle would be worth any number of them.
fn is_frail(content: &Content, body: &Body) -> bool {
    let walks = content[body.kind].moves.gait == Gait::Legs;
    let is_set_down = body.id.is_machine() && body.owner.is_some() && !content[body.kind].flies();
    (walks || is_set_down) && !body.id.is_hull() && !body.is_aboard() && body.id.army().is_none()
}
