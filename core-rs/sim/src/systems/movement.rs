//! The one path by which bodies move: they turn, speed up, ride belts and slide along walls.

use super::portals;
use crate::{
    content::{AttackKind, Gait, Kind, Piece},
    frame::{Act, Phase},
    math::{Fixed, Vec2},
    space::Ground,
    step::Step,
    world::Body,
};

/// The longest move in a tick. It is under any girth, so nobody is pushed through a wall.
const LONGEST_MOVE: Fixed = Fixed::ratio(3, 10);
/// A body that is slower than this, and wants to stop, has stopped.
const CRAWL: Fixed = Fixed::ratio(1, 50);

pub fn move_bodies(step: &mut Step) {
    let (game, rooted) = (step.game, step.world.phase == Phase::Countdown);
    for slot in step.world.active() {
        let ground = Ground::new(&game.arena.grid, &step.world.fixtures).under(&step.world.covered);
        let body = &mut step.world.bodies[slot];
        let kind = &game.content[body.kind];
        if !body.is_awake() || body.is_aboard() {
            continue;
        }
        body.yaw = body.yaw.turned_toward(body.intent.yaw, kind.turn);
        body.pitch = body.intent.pitch;
        if kind.moves.gait == Gait::Fixed {
            continue;
        }
        let floor =
            if gait(kind, body) == Gait::Air { None } else { Some(ground.tile_at(body.at)) };
        let belt = floor.filter(|tile| tile.piece == Piece::Belt && !rooted);
        let belt = belt.map_or(Vec2::ZERO, |tile| game.content[tile.prop].carries);
        // An army's body gives way by steering, so its velocity is all of its movement.
        let steer = if body.id.army().is_some() { body.push } else { Vec2::ZERO };
        accelerate(kind, body, if rooted { Vec2::ZERO } else { body.intent.velocity + steer });
        let velocity = body.velocity + body.push - steer + belt;
        if velocity != Vec2::ZERO || body.is_soldier() {
            travel(ground, kind, body, velocity);
        }
        if floor.is_some() && !game.arena.links.is_empty() {
            portals::carry_body(step, slot);
        }
    }
}

/// How a body is getting about at the moment. A leap clears everything.
pub fn gait(kind: &Kind, body: &Body) -> Gait {
    let leaps = || kind.attack.as_ref().is_some_and(|attack| attack.kind == AttackKind::Leap);
    if body.act == Act::Striking && leaps() { Gait::Air } else { kind.moves.gait }
}

fn accelerate(kind: &Kind, body: &mut Body, wish: Vec2) {
    let change = wish - body.velocity;
    if body.act == Act::Striking || change.is_near(Vec2::ZERO, CRAWL) {
        body.velocity = wish;
    } else {
        body.velocity += (change * kind.moves.grip).at_most(kind.moves.acceleration.per_tick());
    }
}

fn travel(ground: Ground, kind: &Kind, body: &mut Body, velocity: Vec2) {
    let wanted = body.at + velocity.per_tick().at_most(LONGEST_MOVE);
    body.at = ground.slide(body.at, wanted, kind.moves.girth, gait(kind, body));
    body.height = ground.floor(body.at) + kind.moves.lift;
    if body.at != wanted {
        let away = (body.at - wanted).unit();
        body.velocity += away * -body.velocity.along(away).min(Fixed::ZERO);
    }
}
