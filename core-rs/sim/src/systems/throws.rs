//! What is thrown or laid by hand: grenades, blades, mines and paper planes.

use super::{
    blasts,
    damage::Hit,
    pickups,
    shots::{self, Struck},
};
use crate::{
    arena::{Cell, Ground},
    content::{Action, CONTENT, Stat, Toss, WeaponId},
    frame::{EventKind, ThingKind},
    math::chance::Purpose,
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    world::{Body, Supply, Thing},
};

pub const GRAVITY: Fixed = Fixed::whole(22);
/// The part of a weapon's range that a tap of the button throws.
pub const WEAKEST_THROW: Fixed = Fixed::ratio(1, 4);
/// The part of its speed that a grenade keeps off a wall, and off the floor.
const WALL_BOUNCE: Fixed = Fixed::ratio(1, 2);
const FLOOR_BOUNCE: Fixed = Fixed::ratio(1, 4);
/// A landing slower than this makes no sound.
const SOFT_LANDING: Fixed = Fixed::whole(1);
/// How often a skittering canister veers.
const VEER: u32 = 15;
const PLANE_HEIGHT: Fixed = Fixed::whole(7);

/// `wound` is how far the throw was wound up, from 0 to 1.
pub fn throw(step: &mut Step, index: usize, id: u32, weapon: WeaponId, wound: Fixed) {
    let Body { at, yaw, pitch, seat, team, perks, arrived, .. } = step.world.bodies[index];
    let (range, loft) = weapon.throw().unwrap_or_default();
    let reach = yaw.direction()
        * (range * perks.stat(Stat::Throw) * WEAKEST_THROW.toward(Fixed::ONE, wound));
    let thing = |kind| Thing {
        yaw,
        perks,
        arrived,
        ..Thing::new(id, kind, weapon, Some((seat, team)), at)
    };
    let lobbed = |kind| {
        let height = CONTENT.soldier.muzzle;
        let flight = (loft + (loft * loft + GRAVITY * height * 2).sqrt()) / GRAVITY;
        Thing {
            height,
            velocity: reach * (pitch.cos() / flight),
            climb: loft + loft * pitch.sin(),
            ..thing(kind)
        }
    };
    let thrown = match weapon.action {
        Action::Mine { .. } => {
            step.world.things.retain(|old| old.owner() != Some(seat) || old.weapon != weapon);
            thing(ThingKind::Mine)
        }
        Action::Plane { warning, speed } => {
            let velocity = yaw.direction() * speed;
            Thing {
                at: at + reach - velocity.per_tick() * Fixed::whole(warning.0 as i32),
                velocity,
                height: PLANE_HEIGHT,
                climb: -PLANE_HEIGHT / warning.as_seconds(),
                ..thing(ThingKind::Plane)
            }
        }
        Action::Swing { .. } => lobbed(ThingKind::Blade),
        _ => lobbed(ThingKind::Grenade),
    };
    step.add(thrown);
}

/// Flies a blade on its arc. Where it sticks, it can be picked up.
pub fn spin(step: &mut Step, blade: &mut Thing, damage: i32) -> bool {
    blade.climb -= GRAVITY.per_tick();
    match shots::sweep(step, blade) {
        None => return true,
        Some(Struck::Scenery) => step.report_thing(EventKind::Impact, 0, blade, Fixed::ZERO),
        Some(Struck::Target(target)) => {
            let hit = Hit { damage, ..Hit::new(blade.id, blade.by, blade.weapon, blade.yaw) };
            step.hurt(
                target,
                hit.scaled(blade.perks.stat(Stat::Melee) * blade.perks.stat(Stat::Damage)),
            );
        }
    }
    pickups::leave(step, blade.id, blade.at, Supply::Weapon(blade.weapon));
    false
}

/// Moves a grenade, a lit barrel or a cloud of smoke.
pub fn tumble(step: &mut Step, grenade: &mut Thing, toss: &Toss) -> bool {
    if toss.skitter > Fixed::ZERO {
        if grenade.age.0 % VEER == 1 {
            grenade.yaw = step.roll(grenade.id, Purpose::Skitter).angle();
        }
        grenade.velocity = grenade.yaw.direction() * toss.skitter;
    }
    if bounce(step.game.ground(step.world), grenade) {
        step.report_thing(EventKind::Bounce, grenade.age.0, grenade, Fixed::ZERO);
    }
    if grenade.age < toss.fuse {
        return true;
    }
    if grenade.kind == ThingKind::Grenade {
        blasts::explode(step, grenade);
    }
    grenade.kind = ThingKind::Smoke;
    toss.smoke.as_ref().is_some_and(|smoke| grenade.age.0 < toss.fuse.0 + smoke.lasts.0)
}

/// Moves a grenade for a tick, and says whether it struck anything hard.
fn bounce(ground: Ground, grenade: &mut Thing) -> bool {
    let top = |point: Vec2| {
        let tile = ground.tile(Cell::at(point));
        if tile.piece.stops_feet() { tile.height } else { Fixed::ZERO }
    };
    let (at, travel) = (grenade.at, grenade.velocity.per_tick());
    let blocked = |x, y| top(at + Vec2::new(x, y)) > grenade.height;
    let mut struck = blocked(travel.x, travel.y);
    if struck {
        let (east, south) = (blocked(travel.x, Fixed::ZERO), blocked(Fixed::ZERO, travel.y));
        let turn = |speed: Fixed, turns| if turns { -speed } else { speed };
        let Vec2 { x, y } = grenade.velocity * WALL_BOUNCE;
        grenade.velocity = Vec2::new(turn(x, east || !south), turn(y, south || !east));
        grenade.yaw = Angle::of(grenade.velocity);
    } else {
        grenade.at += travel;
    }
    grenade.climb -= GRAVITY.per_tick();
    grenade.height += grenade.climb.per_tick();
    if grenade.height < top(grenade.at) {
        struck |= grenade.climb < -SOFT_LANDING;
        grenade.height = top(grenade.at).min(PLANE_HEIGHT);
        grenade.climb = -grenade.climb * FLOOR_BOUNCE;
        grenade.velocity = grenade.velocity * FLOOR_BOUNCE;
    }
    struck
}

pub fn glide(step: &mut Step, plane: &mut Thing, warning: Ticks) -> bool {
    plane.at += plane.velocity.per_tick();
    plane.height += plane.climb.per_tick();
    if plane.age >= warning {
        blasts::explode(step, plane);
    }
    plane.age < warning
}
