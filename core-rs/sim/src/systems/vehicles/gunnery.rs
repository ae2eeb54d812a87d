//! A vehicle's gun and its trick.

use super::driving;
use crate::{
    content::{Gun, Trick, Vehicle, WeaponId},
    event::Event,
    frame::{EventKind, ProjectileKind},
    game::Game,
    input::Buttons,
    math::{Angle, Fixed, Ticks, Vec2, chance::derive_id},
    step::Step,
    systems::{fixtures, shots},
    world::{Body, Projectile, Supply, World},
};

/// A gun that takes less time than this between shots is not seen or heard to reload.
pub const SLOW_RELOAD: Ticks = Ticks(45);
/// How far from the aim an enemy can be, and still have a shell lobbed at it.
const SPOTTING: Angle = Angle::degrees(14);
/// The aim below level that lobs a shell least far.
const SHORTEST_LOB: Angle = Angle::degrees(-45);
/// A lobbed shell is in the air for at least so many seconds, so that its mark is a warning.
const HANG: Fixed = Fixed::ratio(11, 10);
/// A new vehicle ignores the ability button for this long, as the fallen use it to choose one.
const SETTLING: u32 = 24;

pub fn operate(step: &mut Step, slot: usize) {
    let (content, tick) = (&*step.game.content, step.world.tick);
    let (body, hull) = step.world.hulled(slot);
    let has_reloaded = hull.reload.run_down();
    hull.trick.run_down();
    let Some(vehicle) = hull.vehicle.filter(|_| body.owner.is_some()).map(|it| &content[it]) else {
        return;
    };
    let (buttons, is_settled) = (body.intent.buttons, tick - body.born >= SETTLING);
    body.scoped =
        buttons.has(Buttons::SIGHTS) && vehicle.gun.is_some_and(|it| content[it].scope.is_some());
    let fires = buttons.has(Buttons::FIRE) && !hull.reload.is_running();
    let plays = buttons.has(Buttons::ABILITY) && !hull.trick.is_running() && is_settled;
    if let Some((weapon, gun)) = vehicle.gun.and_then(|it| Some((it, content[it].gun()?))) {
        if has_reloaded && content[weapon].interval >= SLOW_RELOAD {
            report(step, slot, EventKind::Reloaded, weapon);
        }
        if fires && step.has_room_to_fire() {
            fire(step, slot, vehicle, weapon, gun);
        }
    }
    if let Some(trick) = vehicle.trick.as_ref().filter(|_| plays && step.has_room_to_fire()) {
        play(step, slot, trick);
    }
}

fn fire(step: &mut Step, slot: usize, vehicle: &Vehicle, weapon: WeaponId, gun: &Gun) {
    let (game, content) = (step.game, &*step.game.content);
    let (body, hull) = step.world.hulled(slot);
    (body.attacks, hull.reload) = (body.attacks.wrapping_add(1), content[weapon].interval);
    body.velocity += -body.yaw.direction() * vehicle.recoil;
    let body = *body;
    join_the_fight(step, slot);
    report(step, slot, EventKind::Shot, weapon);
    let id = derive_id(body.id.cause(), body.attacks.into());
    let mut shot = Projectile::of(&body, id, ProjectileKind::Shot, weapon);
    shot.flight.height += content[body.kind].muzzle;
    if let Some(spot) = mark(game, step.world, &body, vehicle) {
        shot.flight.arc_to(
            spot,
            game.floor(spot),
            gun.speed.min(body.at.distance(spot) / HANG).max(Fixed::HALF),
        );
        step.world.projectiles.push(shot);
        fixtures::startle_birds(step, body.at);
    } else {
        shots::fire(step, shot, gun, (body.pitch, gun.spread), id);
    }
}

/// Ends a vehicle's protection, and gives away where it is.
fn join_the_fight(step: &mut Step, slot: usize) {
    step.world.bodies[slot].shield = Ticks::ZERO;
    let seat = step.world.bodies[slot].owner;
    if let Some(driver) = seat.and_then(|seat| step.world.body_of_mut(seat)) {
        (driver.shield, driver.veil) = (Ticks::ZERO, Ticks::ZERO);
        driver.revealed_for = step.game.content.soldier.senses.revealed_for;
    }
}

/// Where a vehicle's next shell would come down, if its gun lobs: where the enemy nearest its aim
/// is making for, or else as far off as its pitch says.
pub fn mark(game: &Game, world: &World, body: &Body, vehicle: &Vehicle) -> Option<Vec2> {
    let weapon = &game.content[vehicle.gun.filter(|&it| game.content.lobs(it))?];
    let (speed, least) = (weapon.gun()?.speed, vehicle.least.max(Fixed::HALF));
    let way = match spotted(game, world, body, weapon.range) {
        Some(enemy) => {
            let flies = (body.at.distance(enemy.at) / speed).max(HANG);
            enemy.at + enemy.velocity * flies - body.at
        }
        None => {
            let down = Fixed::ratio(body.pitch.signed(), SHORTEST_LOB.signed());
            body.yaw.direction() * weapon.range.toward(least, down.clamp(Fixed::ZERO, Fixed::ONE))
        }
    };
    let spot = body.at + way.unit() * way.length().min(weapon.range).max(least);
    let (size, within) =
        (game.arena.grid.size(), |it: Fixed, far| it.min(far - Fixed::ONE).max(Fixed::ONE));
    Some(Vec2::new(within(spot.x, size.x), within(spot.y, size.y)))
}

/// The pitch at which a vehicle lobs a shell so far, when it has no enemy to go by.
pub fn pitch_for(game: &Game, vehicle: &Vehicle, distance: Fixed) -> Angle {
    let range = vehicle.gun.map_or(Fixed::ZERO, |gun| game.content[gun].range);
    let short = (range - distance) / (range - vehicle.least).max(Fixed::HALF);
    SHORTEST_LOB * short.clamp(Fixed::ZERO, Fixed::ONE)
}

/// The enemy nearest a vehicle's aim that its driver sees, or is told of by a teammate.
fn spotted<'a>(game: &Game, world: &'a World, body: &Body, range: Fixed) -> Option<&'a Body> {
    let off_aim = |enemy: &Body| Angle::of(enemy.at - body.at) - body.yaw;
    let lookouts = world.soldiers().iter();
    let lookouts =
        lookouts.filter(|it| it.owner == body.owner || game.vision.shared && it.team == body.team);
    let is_seen =
        |enemy: &&Body| lookouts.clone().any(|it| game.sees_body(world, game.eye(it), enemy));
    let is_in_reach = |enemy: &&Body| {
        enemy.is_enemy_of(body.team)
            && enemy.is_a_target()
            && enemy.at.is_near(body.at, range)
            && off_aim(enemy).is_within(SPOTTING)
    };
    let enemies = world.bodies[world.active()].iter().filter(is_in_reach).filter(is_seen);
    enemies.min_by_key(|enemy| (off_aim(enemy).signed().abs(), enemy.id.luck()))
}

fn play(step: &mut Step, slot: usize, trick: &Trick) {
    let (body, hull) = step.world.hulled(slot);
    (body.attacks, hull.trick) = (body.attacks.wrapping_add(1), trick.recharge);
    let body = *body;
    if let Some(weapon) = trick.drops {
        report(step, slot, EventKind::Ability, weapon);
        let id = derive_id(body.id.cause(), body.attacks.into());
        step.world.projectiles.push(Projectile::of(&body, id, ProjectileKind::Grenade, weapon));
    }
    if trick.boost.is_running() {
        driving::boost(step, slot, trick.boost);
    }
}

fn report(step: &mut Step, slot: usize, kind: EventKind, weapon: WeaponId) {
    let body = &step.world.bodies[slot];
    let event = Event::of_body(step.game, kind, body.attacks.into(), body);
    step.report(Event { with: Some(Supply::Weapon(weapon)), ..event });
}
