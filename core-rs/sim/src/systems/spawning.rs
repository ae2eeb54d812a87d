//! Gives seats their bodies: away from enemies, and facing open floor.

use crate::{
    arena::Ground,
    content::{CONTENT, Perks, Stat},
    event::Event,
    frame::{EventKind, Phase},
    input::SEATS,
    math::chance::{Purpose, Roll, derive_id},
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    world::Body,
};
use arrayvec::ArrayVec;

/// An enemy further than this makes a spawn no safer, so the fight is never a long walk away.
const SAFE: Fixed = Fixed::whole(14);
/// How much nearer an enemy seems when it has a clear shot.
const EXPOSED: Fixed = Fixed::whole(5);
/// How much safety chance may outweigh, so that a spawn cannot be foreseen.
const LUCK: Fixed = Fixed::whole(2);
/// How far ahead a new body looks for open floor.
const OUTLOOK: Fixed = Fixed::whole(8);

/// Starts a seat's wait for its next body.
pub fn wait_for_body(step: &mut Step, seat: u8) {
    let delay = step.game.mode.rules.respawn_delay(step.game, step.world, seat);
    let delay = delay.map(|delay| perks(step, seat).time(Stat::Respawn, delay));
    let in_time = step.world.phase == Phase::Countdown;
    step.world.seat_mut(seat).respawn = if in_time { Some(Ticks(1)) } else { delay };
}

/// The perks of a seat's next body.
fn perks(step: &Step, seat: u8) -> Perks {
    if step.game.has_perks() { step.world.seat(seat).loadout.perks } else { Perks::default() }
}

pub fn spawn_everyone(step: &mut Step) {
    let seats = step.world.taken_seats().collect();
    spawn_in_any_order(step, seats, true);
}

pub fn respawn(step: &mut Step) {
    let mut due = ArrayVec::new();
    for (number, seat) in (0..).zip(&mut step.world.seats) {
        if let Some(wait) = &mut seat.respawn
            && (wait.run_down() || !wait.is_running())
        {
            due.push(number);
        }
    }
    spawn_in_any_order(step, due, step.game.mode.file.spawn_at_home);
}

fn spawn_in_any_order(step: &mut Step, mut seats: ArrayVec<u8, SEATS>, at_home: bool) {
    step.roll(0, Purpose::Tie).shuffle(&mut seats);
    for seat in seats {
        spawn(step, seat, at_home);
    }
}

fn spawn(step: &mut Step, seat: u8, at_home: bool) {
    let game = step.game;
    let team = step.world.seat(seat).team;
    let roll = step.roll(seat.into(), Purpose::Spawn);
    let at = match game.base(step.world, team).filter(|_| at_home) {
        Some(base) => safest(step, team, game.arena.home_spawns(base), roll),
        None => safest(step, team, game.arena.spawns.iter().copied(), roll),
    };
    let (perks, yaw) =
        (perks(step, seat), open_facing(game.ground(step.world), at, game.arena.centre, roll));
    let place = step.world.seat_mut(seat);
    (place.lives, place.respawn, place.fall) = (place.lives + 1, None, None);
    place.mind = place.mind.fresh();
    let mut body = Body {
        id: derive_id(seat.into(), place.lives),
        seat,
        team,
        at,
        yaw,
        perks,
        health: perks.stat(Stat::Health).round(),
        shield: perks.time(Stat::Shield, CONTENT.soldier.shield),
        ..Body::default()
    };
    game.ruleset.loadout.iter().for_each(|&weapon| body.give(weapon));
    body.held = body.main_weapon() as u8;
    game.mode.rules.spawn(step, &mut body);
    step.report(Event::of_body(EventKind::Spawn, 0, &body));
    step.world.bodies.push(body);
}

fn safest(step: &Step, team: u8, spawns: impl Iterator<Item = Vec2>, roll: Roll) -> Vec2 {
    let safety = |spawn: Vec2, body: &Body| {
        let distance = spawn.distance(body.at);
        if distance < Fixed::ONE {
            -SAFE
        } else if body.team == team {
            SAFE
        } else if distance < SAFE + EXPOSED && step.game.ground(step.world).is_clear(body.at, spawn)
        {
            distance - EXPOSED
        } else {
            distance
        }
    };
    let worth = |&(spawn, number): &(Vec2, u32)| {
        let worst = step.world.bodies.iter().map(|body| safety(spawn, body)).fold(SAFE, Fixed::min);
        worst + LUCK * roll.and(number).fraction()
    };
    spawns.zip(0..).max_by_key(worth).map_or(step.game.arena.spawns[0], |(spawn, _)| spawn)
}

/// The direction with the most floor ahead, as near as can be to the middle of the arena.
fn open_facing(ground: Ground, at: Vec2, centre: Vec2, roll: Roll) -> Angle {
    let inward = Angle::of(centre - at);
    let turns =
        [0, 45, -45, 90, -90, 135, -135, 180].map(|turn| Angle::degrees(turn * roll.sign()));
    let blocked = |&facing: &Angle| {
        let stop =
            ground.trace(at, facing.direction() * OUTLOOK, |tile, _| tile.piece.stops_feet());
        -stop.unwrap_or(Fixed::ONE)
    };
    turns.into_iter().map(|turn| inward + turn).min_by_key(blocked).unwrap_or(inward)
}
