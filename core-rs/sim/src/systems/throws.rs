//! What is thrown or laid by hand: grenades, blades, mines, machines and paper planes.

use super::{
    abilities::BURST_HEIGHT,
    blasts,
    damage::Hit,
    movement::gait,
    pickups,
    shots::{self, Struck},
};
use crate::{
    content::{Action, Gait, Gun, Plane, Stat, Toss, WeaponId},
    frame::{EventKind, ProjectileKind},
    math::{Angle, Fixed, Ticks, chance::Purpose},
    space::{Eye, Flight, Index, flight},
    step::Step,
    world::{Body, Projectile, SCENERY, Supply},
};

/// How often a skittering canister veers.
const VEER: u32 = 15;
const PLANE_HEIGHT: Fixed = Fixed::whole(7);

/// `wound` is how far the throw was wound up, from 0 to 1.
pub fn throw(step: &mut Step, slot: usize, id: u32, weapon: WeaponId, wound: Fixed) {
    let (content, body) = (&*step.game.content, step.world.bodies[slot]);
    let ground = step.game.ground(step.world);
    let (range, loft) = content[weapon].throw().unwrap_or_default();
    let reach = flight::reach(range * content.stat(body.perks, Stat::Throw), wound);
    let hand = (body.at, content[body.kind].muzzle);
    let lobbed = Flight::lob(ground, hand, (body.yaw, body.pitch), reach, loft);
    let (kind, flight) = match content[weapon].action {
        Action::Mine(_) => {
            step.world.projectiles.retain(|old| old.owner() != body.owner || old.weapon != weapon);
            (ProjectileKind::Mine, Flight::at_rest(body.at, body.height))
        }
        Action::Plane(Plane { warning, speed }) => {
            let (mark, velocity) =
                (body.at + body.yaw.direction() * reach, body.yaw.direction() * speed);
            let flight = Flight {
                at: mark - velocity.per_tick() * Fixed::whole(warning.0 as i32),
                height: ground.floor(mark) + PLANE_HEIGHT,
                velocity,
                climb: -PLANE_HEIGHT / warning.as_seconds(),
            };
            (ProjectileKind::Plane, flight)
        }
        Action::Gun(ref gun) => return launch(step, &body, id, weapon, gun),
        Action::Barrage(_) => {
            let mark = step.game.within(body.at + body.yaw.direction() * reach);
            (ProjectileKind::Barrage, Flight::at_rest(mark, ground.floor(mark) + BURST_HEIGHT))
        }
        Action::Swing(_) => (ProjectileKind::Blade, lobbed),
        Action::Machine(_) => (ProjectileKind::Machine, lobbed),
        _ => (ProjectileKind::Grenade, lobbed),
    };
    step.world.projectiles.push(Projectile { flight, ..Projectile::of(&body, id, kind, weapon) });
}

/// Lets a rocket off along the aim. If it can lock on, it goes at once for the nearest enemy ahead.
fn launch(step: &mut Step, body: &Body, id: u32, weapon: WeaponId, gun: &Gun) {
    let mut rocket = Projectile::of(body, id, ProjectileKind::Shot, weapon);
    rocket.flight.height += step.game.content[body.kind].middle;
    rocket.follows = gun.lock.as_ref().and_then(|lock| {
        let (eye, world) = (Eye { range: lock.range, at: body.at }, &*step.world);
        let nearness = |enemy: &Body| {
            let way = enemy.at - body.at;
            (Angle::of(way) - body.yaw).is_within(lock.cone).then(|| way.squared())
        };
        Some(step.game.best_shot(world, eye, body.team, world.soldiers(), nearness)?.id)
    });
    shots::fire(step, rocket, gun, (Angle::ZERO, gun.spread), id);
}

/// Flies a blade on its arc. Where it sticks, it can be picked up.
pub fn spin(step: &mut Step, blade: &mut Projectile, damage: i32) -> bool {
    blade.flight.fall();
    match shots::sweep(step, blade) {
        None => return true,
        Some(Struck::Scenery) => step.report_projectile(EventKind::Impact, 0, blade, Fixed::ZERO),
        Some(Struck::Body(slot)) => {
            let stat = |stat| step.game.content.stat(blade.perks, stat);
            let hit = Hit::new(blade.id, blade.by, blade.weapon, blade.yaw, damage);
            step.hurt(slot, hit.scaled(stat(Stat::Melee) * stat(Stat::Damage)));
        }
    }
    pickups::leave(step, blade.id, blade.at(), Supply::Weapon(blade.weapon));
    false
}

/// Moves a grenade, a lit barrel or a cloud of smoke.
pub fn tumble(step: &mut Step, grenade: &mut Projectile, toss: &Toss) -> bool {
    if toss.skitter > Fixed::ZERO {
        if grenade.age.0 % VEER == 1 {
            grenade.yaw = step.roll(grenade.id, Purpose::Skitter).angle();
        }
        grenade.flight.velocity = grenade.yaw.direction() * toss.skitter;
    }
    if grenade.flight.bounce(step.game.ground(step.world)) {
        grenade.yaw = Angle::of(grenade.flight.velocity);
        step.report_projectile(EventKind::Bounce, grenade.age.0, grenade, Fixed::ZERO);
    }
    if grenade.age < toss.fuse {
        return true;
    }
    if grenade.kind == ProjectileKind::Grenade {
        blasts::explode(step, grenade);
    }
    grenade.kind = ProjectileKind::Smoke;
    toss.smoke.as_ref().is_some_and(|smoke| grenade.age.0 < toss.fuse.0 + smoke.lasts.0)
}

pub fn glide(step: &mut Step, plane: &mut Projectile, warning: Ticks) -> bool {
    plane.flight.advance(None);
    if plane.age >= warning {
        blasts::explode(step, plane);
    }
    plane.age < warning
}

/// Sets a mine off when an enemy treads near or something hurts it, and says whether it still lies.
pub fn lie_in_wait(step: &mut Step, mine: &Projectile, arms: Ticks, trigger: Fixed) -> bool {
    let treads = |slot: usize| {
        let body = &step.world.bodies[slot];
        gait(&step.game.content[body.kind], body) == Gait::Legs
            && !body.shield.is_running()
            && body.team != SCENERY
            && step.game.ground(step.world).is_clear(mine.at(), body.at)
    };
    let enemies = Index::teams_but(mine.team().unwrap_or(SCENERY));
    let goes_off =
        mine.set_off || mine.age >= arms && step.index.any(mine.at(), trigger, enemies, treads);
    if goes_off {
        blasts::explode(step, mine);
    }
    !goes_off
}
