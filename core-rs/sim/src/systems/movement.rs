//! Soldiers turn, speed up, ride belts, nudge each other and slide along walls.

use crate::{
    arena::{Cell, Ground},
    content::{CONTENT, Stat},
    frame::Phase,
    input::{Input, Inputs, SEATS},
    math::chance::Purpose,
    math::{Fixed, Vec2},
    step::Step,
};

/// The part of an overlap that each of two soldiers gives way by in a tick.
const GIVE: Fixed = Fixed::ratio(1, 4);
/// The longest move in a tick. It is under a soldier's radius, so nobody is pushed into a wall.
const LONGEST_MOVE: Fixed = Fixed::ratio(3, 10);

pub fn move_bodies(step: &mut Step, inputs: &Inputs) {
    let soldier = &CONTENT.soldier;
    let nudges = nudges(step);
    let rooted = step.world.phase == Phase::Countdown;
    let ground = step.game.arena.grid.with(&step.world.fixtures);
    for (body, nudge) in step.world.bodies.iter_mut().zip(nudges) {
        let input = &inputs[usize::from(body.seat)];
        // A match opens before any controls have been read, and that must not turn everyone east.
        if !rooted || input.held() != Input::default() {
            (body.yaw, body.pitch) = input.aim();
        }
        let pace = if body.is_scoped() { soldier.scoped_speed } else { soldier.speed }
            * body.stat(Stat::Speed);
        let belt = ground.tile(Cell::at(body.at)).prop.carries;
        let (wish, belt) =
            if rooted { Default::default() } else { (input.movement() * pace, belt) };
        body.velocity += (wish - body.velocity).at_most(soldier.acceleration.per_tick());
        let wanted = body.at + ((body.velocity + belt).per_tick() + nudge).at_most(LONGEST_MOVE);
        body.at = slide(ground, body.at, wanted);
        if body.at != wanted {
            let away = (body.at - wanted).unit();
            body.velocity += away * -body.velocity.along(away).min(Fixed::ZERO);
        }
    }
}

fn slide(ground: Ground, from: Vec2, to: Vec2) -> Vec2 {
    let end = ground.push_out(to, CONTENT.soldier.radius);
    if ground.is_open(Cell::at(end)) { end } else { from }
}

/// How far each body is pushed by those it overlaps, all from where they stood.
fn nudges(step: &Step) -> [Vec2; SEATS] {
    let bodies = &step.world.bodies;
    let apart = CONTENT.soldier.radius * 2;
    let mut nudges = [Vec2::ZERO; SEATS];
    for (first, one) in bodies.iter().enumerate() {
        for (second, other) in bodies[..first].iter().enumerate() {
            if !one.at.is_near(other.at, apart) {
                continue;
            }
            let gap = one.at - other.at;
            let away = match gap {
                Vec2::ZERO => step.roll(one.id ^ other.id, Purpose::Tie).angle().direction(),
                _ => gap.unit(),
            };
            let push = away * ((apart - gap.length()) * GIVE);
            nudges[first] += push;
            nudges[second] += -push;
        }
    }
    nudges
}
