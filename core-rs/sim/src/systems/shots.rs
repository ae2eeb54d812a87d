//! Shots, flames and rockets. Each is swept along its path, so it cannot skip a wall or a body.

use super::{blasts, damage::Hit, fixtures, vehicles::armour};
use crate::{
    content::{Action, Course, Gun, Stat},
    deferred,
    frame::{EventKind, ProjectileKind},
    math::{
        Angle, Fixed, Ticks,
        chance::{Purpose, Roll, derive_id},
    },
    space::{Flight, Index},
    step::Step,
    world::{Body, BodyId, Projectile, SCENERY},
};

/// A shot gives up on a body that outruns it for this long.
const LONGEST_CHASE: Ticks = Ticks::seconds(3);
/// The most times in a second that a homing shot closes the height between it and its target.
const STEEPEST: Fixed = Fixed::whole(12);

/// Sends off a gun's pellets, each a copy of `shot` in its own slice of the cone, so none clump.
/// `luck` decides where in its slice each goes.
pub fn fire(
    step: &mut Step,
    shot: Projectile,
    gun: &Gun,
    (pitch, cone): (Angle, Angle),
    luck: u32,
) {
    let roll = Roll::new(step.game.setup.seed, 0, luck, Purpose::Spread);
    let (speed, climb) = (gun.speed * pitch.cos(), gun.speed * pitch.sin());
    for pellet in 0..gun.pellets {
        let slice = Fixed::whole(pellet.into()) + roll.and(pellet.into()).fraction();
        let yaw = shot.yaw + cone * (slice * 2 / i32::from(gun.pellets) - Fixed::ONE);
        let flight = Flight { velocity: yaw.direction() * speed, climb, ..shot.flight };
        let id = derive_id(shot.id, pellet.into());
        step.world.projectiles.push(Projectile { id, yaw, flight, ..shot });
    }
    fixtures::startle_birds(step, shot.at());
}

/// Moves a shot for a tick, and says whether it flies on.
pub fn fly(step: &mut Step, shot: &mut Projectile, gun: &Gun) -> bool {
    let content = &*step.game.content;
    let weapon = &content[shot.weapon];
    let is_a_units = shot.by.is_some_and(|by| by.body.army().is_some());
    match gun.course {
        Course::Homing if shot.follows.is_some() => return home(step, shot, gun),
        Course::Homing if is_a_units => return deferred(|| stray(step, shot, gun)),
        Course::Lobbed if is_a_units || shot.by.is_some_and(|by| by.body.is_hull()) => {
            return come_down(step, shot);
        }
        _ => {}
    }
    if let Some(lock) = &gun.lock
        && let Some(target) = shot.follows.and_then(|id| step.world.body(id))
    {
        shot.yaw = shot.yaw.turned_toward(Angle::of(target.at - shot.at()), lock.turn);
        shot.flight.velocity = shot.yaw.direction() * gun.speed;
        shot.flight.climb = target.height + content[target.kind].middle - shot.flight.height;
    }
    let flown = |age: Ticks| (gun.speed * age.as_seconds()).min(weapon.range);
    let mut struck = sweep(step, shot);
    if let Some(Struck::Body(slot)) = struck {
        let (body, height) = (&step.world.bodies[slot], shot.flight.height);
        let head = content[body.kind].head.is_some_and(|head| height >= body.height + head);
        let far = gun
            .far
            .map_or(Fixed::ONE, |far| Fixed::ONE.toward(far, flown(shot.age) / weapon.range));
        let factor = far
            * gun.head.filter(|_| head).unwrap_or(Fixed::ONE)
            * content.stat(shot.perks, Stat::Damage);
        let mut hit =
            Hit::new(shot.id, shot.by, shot.weapon, shot.yaw, weapon.damage).scaled(factor);
        (hit.blow.head, hit.height, hit.burns) = (head, Some(height), gun.burns);
        hit.push = gun.push;
        hit.resisted_by = gun.burns.is_running().then_some(Stat::BurnTaken);
        if !body.id.is_hull() {
            step.hurt(slot, hit);
        } else if deferred(|| armour::meet(step, slot, shot, gun, hit)) {
            struck = None;
        }
    } else if struck.is_some() {
        super::wiring::shoot_button(step, shot);
        if shot.bounces < gun.bounces
            && step.game.has_vehicles()
            && deferred(|| armour::bounce(step, shot))
        {
            return true;
        }
        step.report_projectile(EventKind::Impact, 0, shot, Fixed::ZERO);
    }
    let lasts = struck.is_none() && flown(shot.age) < weapon.range;
    // A machine's blast is its own end, and not its shots'.
    if !lasts && matches!(weapon.action, Action::Gun(_)) {
        blasts::explode(step, shot);
    }
    lasts
}

/// Flies a shot at the body that it follows. It is spent if that has gone.
fn home(step: &mut Step, shot: &mut Projectile, gun: &Gun) -> bool {
    let content = &*step.game.content;
    let Some(slot) = shot.follows.and_then(|id| step.world.slot_of(id)) else { return false };
    let (target, flight) = (&step.world.bodies[slot], &mut shot.flight);
    let way = step.game.edge_of(target, flight.at) - flight.at;
    let (length, middle) = (way.length(), target.height + content[target.kind].middle);
    if length > gun.speed.per_tick() {
        flight.velocity = way * (gun.speed / length);
        flight.climb =
            (middle - flight.height) * (gun.speed / length.max(Fixed::HALF)).min(STEEPEST);
        flight.advance(None);
        return shot.age < LONGEST_CHASE;
    }
    (flight.at, flight.height) = (flight.at + way, middle);
    let hit = Hit::new(shot.id, shot.by, shot.weapon, shot.yaw, content[shot.weapon].damage);
    step.hurt(slot, Hit { is_aimed: true, height: Some(middle), ..hit });
    blasts::explode(step, shot);
    false
}

/// Flies a shot that a driven unit fired at nobody. It hurts nobody, as whoever was on its line and
/// could be hit would have been its target, and it is spent at the unit's reach.
fn stray(step: &mut Step, shot: &mut Projectile, gun: &Gun) -> bool {
    let attack = shot.by.and_then(|by| step.game.content[by.kind].attack.as_ref());
    let scenery = shot.flight.meets_scenery(step.game.ground(step.world), false);
    shot.flight.advance(scenery.map(|(part, _)| part));
    if scenery.is_some() {
        step.report_projectile(EventKind::Impact, 0, shot, Fixed::ZERO);
    }
    scenery.is_none() && attack.is_some_and(|it| gun.speed * shot.age.as_seconds() < it.reach)
}

/// Flies a shell on its arc, until it meets the floor.
fn come_down(step: &mut Step, shell: &mut Projectile) -> bool {
    shell.flight.advance(None);
    shell.flight.fall();
    let floor = step.game.floor(shell.at());
    let flies = shell.flight.climb > Fixed::ZERO || shell.flight.height > floor;
    if !flies {
        shell.flight.height = floor + Fixed::HALF;
        let damage = step.game.content[shell.weapon].blast.as_ref().map_or(0, |it| it.damage);
        let is_sturdy = |&slot: &usize| step.game.content[step.world.bodies[slot].kind].sturdy;
        if let Some(slot) = shell.follows.and_then(|id| step.world.slot_of(id)).filter(is_sturdy) {
            let hit = Hit::new(shell.id, shell.by, shell.weapon, shell.yaw, damage);
            step.hurt(slot, Hit { is_aimed: true, ..hit });
        }
        blasts::explode(step, shell);
    }
    flies
}

#[derive(Clone, Copy)]
pub enum Struck {
    /// The body in this slot.
    Body(usize),
    Scenery,
}

/// Moves a projectile along this tick's path, up to the first thing that it strikes.
pub fn sweep(step: &Step, projectile: &mut Projectile) -> Option<Struck> {
    // Shots pass over low cover, and a thrown blade does not always.
    let is_low = projectile.kind == ProjectileKind::Blade;
    let scenery = projectile.flight.meets_scenery(step.game.ground(step.world), is_low);
    let body = first_body(step, projectile);
    let first = match (body, scenery) {
        (Some((part, slot)), _) if scenery.is_none_or(|(wall, _)| part < wall) => {
            Some((part, Struck::Body(slot)))
        }
        (_, scenery) => scenery.map(|(part, site)| {
            let prop = site.and_then(|site| step.world.slot_of(BodyId::of_prop(site)));
            (part, prop.map_or(Struck::Scenery, Struck::Body))
        }),
    };
    projectile.flight.advance(first.map(|(part, _)| part));
    first.map(|(_, struck)| struck)
}

/// The first body in a projectile's way, and the part of the tick that passes before they meet.
/// Props fill their tiles, and so are met as scenery.
fn first_body(step: &Step, projectile: &Projectile) -> Option<(Fixed, usize)> {
    let Projectile { flight, by, .. } = projectile;
    let travel = flight.velocity.per_tick();
    let spared =
        by.filter(|_| !step.game.setup.options.friendly_fire).map_or(SCENERY, |by| by.team);
    // Empty vehicles, wrecks and loose things are scenery too.
    let scenery = u32::from(!step.world.hulls.is_empty()) << SCENERY;
    let teams = Index::teams_but(spared) & Index::teams_but(SCENERY) | scenery;
    let reach = (travel.x.abs() + travel.y.abs()) / 2 + step.index.widest();
    let mut first = None;
    step.index.visit(flight.at + travel * Fixed::HALF, reach, teams, |slot, _| {
        let body = &step.world.bodies[slot];
        let kind = &step.game.content[body.kind];
        if let Some(part) = flight.at.meets_circle(travel, body.at, kind.radius + kind.margin)
            && flight.height_after(part) <= body.height + kind.height
            && (body.owner.is_none() || body.owner != projectile.owner())
            && (scenery == 0 || is_in_the_way(step, body, projectile))
            && step.can_hurt(body, *by)
        {
            let met = (part, step.roll(body.id.luck(), Purpose::Tie), slot);
            first = Some(first.map_or(met, |first| met.min(first)));
        }
    });
    first.map(|(part, _, slot)| (part, slot))
}

/// Among vehicles, a projectile passes a driver, its own crew, and a hull that it has glanced off.
fn is_in_the_way(step: &Step, body: &Body, projectile: &Projectile) -> bool {
    body.id.site().is_none()
        && body.drives.is_none()
        && projectile.skids_off != Some(body.id)
        && !step.world.ride_together(body.player(), projectile.owner())
}
