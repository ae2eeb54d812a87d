//! Gives seats their bodies: out of enemies' lines of fire, and facing open floor. A team that
//! has a protected area comes back at home.

use crate::{
    content::{Perks, Stat},
    drivers::bots::deal_temperament,
    frame::{EventKind, Phase},
    input::SEATS,
    math::chance::{Purpose, Roll},
    math::{Angle, Fixed, Ticks, Vec2},
    space::Ground,
    step::Step,
    world::{Body, BodyId, Driver, Projectile},
};
use arrayvec::ArrayVec;

/// An enemy further than this makes a spawn no safer, so the fight is never a long walk away.
const SAFE: Fixed = Fixed::whole(14);
/// An enemy this near is round the corner in a moment, so a wall between is no safety.
const AMBUSH: Fixed = Fixed::whole(4);
/// A vehicle or a wreck that is this near is in the way of a spawn.
const BERTH: Fixed = Fixed::ratio(9, 5);
/// How much safety chance may outweigh, so that a spawn cannot be foreseen.
const LUCK: Fixed = Fixed::whole(2);
/// How far ahead a new body looks for open floor.
const OUTLOOK: Fixed = Fixed::whole(8);

/// Starts a seat's wait for its next body.
pub fn wait_for_body(step: &mut Step, seat: u8) {
    let delay = step.game.mode.rules.respawn_delay(step.game, step.world, seat);
    let delay = delay.map(|delay| step.game.content.time(perks(step, seat), Stat::Respawn, delay));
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
    let (game, content) = (step.game, &*step.game.content);
    step.world.seat_mut(seat).respawn = None;
    let Some(kind) = game.mode.rules.body_for(game, step.world, seat) else { return };
    let team = step.world.seat(seat).team;
    let roll = step.roll(seat.into(), Purpose::Spawn);
    let has_shelter = game.protected_areas(step.world).any(|(_, holder)| holder == Some(team));
    let at = match game.base(step.world, team).filter(|_| at_home || has_shelter) {
        Some(base) => safest(step, team, game.home_spawns(base), roll),
        None => safest(step, team, game.arena.spawns.iter().copied(), roll),
    };
    let (perks, yaw) =
        (perks(step, seat), open_facing(game.ground(step.world), at, game.arena.centre, roll));
    let place = step.world.seat_mut(seat);
    (place.lives, place.fall) = (place.lives + 1, None);
    place.mind = place.mind.fresh();
    let id = BodyId::of_soldier(seat, place.lives);
    let body = Body {
        owner: Some(seat),
        driver: Driver::Controls(seat),
        perks,
        shield: content.time(perks, Stat::Shield, content.soldier.shield),
        ..step.new_body(id, kind, team, at, yaw)
    };
    let sturdiness = content.stat(perks, Stat::Health) - content.stats[Stat::Health].base;
    let (mut body, mut inventory) =
        (body.with_health(body.health + sturdiness.round()), super::kits::issue(step, seat, perks));
    game.mode.rules.spawn(step, &mut body, &mut inventory);
    deal_temperament(step, seat, inventory.weapon(content).best_at);
    body.height = game.floor(body.at);
    let slot = step.world.insert(body, Some(inventory));
    step.for_vehicles(|step| super::vehicles::crews::issue(step, slot));
    step.for_armies(|step| super::supplies::wares::equip(step, slot));
    step.report_body(EventKind::Spawn, slot);
}

/// A free spawn that is out of every line of fire if there is one, and then far from enemies.
fn safest(step: &Step, team: u8, spawns: impl Iterator<Item = Vec2>, roll: Roll) -> Vec2 {
    let soldiers = step.world.soldiers();
    let worth = |&(spawn, number): &(Vec2, u32)| {
        let is_free = soldiers.iter().all(|body| !body.at.is_near(spawn, Fixed::ONE))
            && step.world.hulls().all(|(body, _)| !body.at.is_near(spawn, BERTH));
        let enemies = soldiers.iter().filter(|body| body.team != team);
        let room = enemies.map(|body| spawn.distance(body.at)).fold(SAFE, Fixed::min);
        let is_safe = room > AMBUSH && !is_under_fire(step, team, spawn);
        (is_free, is_safe, room + LUCK * roll.and(number).fraction())
    };
    let open = spawns.zip(0..).filter(|&(spawn, _)| !step.game.is_barred(step.world, team, spawn));
    open.max_by_key(worth).map_or(step.game.arena.spawns[0], |(spawn, _)| spawn)
}

/// Whether an enemy soldier or machine has a clear shot at a spot, or a blast is due there.
fn is_under_fire(step: &Step, team: u8, spot: Vec2) -> bool {
    let (game, world, content) = (step.game, &*step.world, &*step.game.content);
    let covers = |body: &Body, range| {
        body.team != team && body.at.is_near(spot, range) && game.has_clear_shot(world, body, spot)
    };
    let threatens = |it: &Projectile| {
        let at = || it.landing(content).map_or(it.at(), |(at, _)| at);
        let danger = content[it.weapon].danger().filter(|_| it.team() != Some(team));
        danger.is_some_and(|radius| at().is_near(spot, radius))
    };
    world.soldiers().iter().any(|body| covers(body, game.eye(body).range))
        || world.machines().iter().any(|body| covers(body, SAFE))
        || world.projectiles.iter().any(threatens)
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
