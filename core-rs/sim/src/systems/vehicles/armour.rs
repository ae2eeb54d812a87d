//! What happens to a hull that is hit, and to a shell that glances off one or bounces off a wall.
//!
//! A hull is round to whatever meets it. Its armour is the square round that circle.

use super::driving::FASTEST;
use crate::{
    content::{Armour, Gun, Stat},
    event::Event,
    frame::{Act, EventKind, Facing},
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    systems::{damage::Hit, kits},
    world::{Body, Hull, Projectile},
};

/// A shell glances off a face that it strikes at more than this from square on.
const GLANCING: Angle = Angle::degrees(70);
/// A shell that is this near the floor has struck that, and does not bounce.
const GROUNDED: Fixed = Fixed::ratio(1, 5);

/// The face of a hull that something meets which comes straight at its middle.
pub fn face_toward(hull: &Hull, toward: Angle) -> Facing {
    match toward - hull.heading {
        off if off.is_within(Angle::degrees(45)) => Facing::Rear,
        off if off.is_within(Angle::degrees(135)) => Facing::Side,
        _ => Facing::Front,
    }
}

/// The face that a shot meets, and the way that is square to that face.
fn face_met(step: &Step, slot: usize, shot: &Projectile) -> (Facing, Vec2) {
    let (body, forward) = (&step.world.bodies[slot], step.world.hull(slot).heading.direction());
    let (kind, way) = (&step.game.content[body.kind], shot.yaw.direction());
    // For each pair of faces: how far the shot is past the nearer, and how fast it crosses them.
    let [(past_end, along), (past_side, across)] = [forward, forward.right()].map(|axis| {
        let speed = way.along(axis);
        (
            kind.radius + kind.margin + (shot.at() - body.at).along(axis) * speed.raw().signum(),
            speed,
        )
    });
    // It came in by the face that it crossed last.
    if past_end * across.abs() > past_side * along.abs() {
        (Facing::Side, forward.right())
    } else {
        (if along < Fixed::ZERO { Facing::Front } else { Facing::Rear }, forward)
    }
}

/// Lands a shot on a hull, and says whether it has glanced off and flies on.
pub fn meet(step: &mut Step, slot: usize, shot: &mut Projectile, gun: &Gun, hit: Hit) -> bool {
    let ((facing, square), body) = (face_met(step, slot, shot), &step.world.bodies[slot]);
    let is_shallow = shot.yaw.direction().along(square).abs() < GLANCING.cos();
    if !(gun.glances && is_shallow && is_whole(body, step.world.hull(slot))) {
        step.hurt(slot, Hit { facing: Some(facing), ..hit });
        return false;
    }
    let event = event(EventKind::Glance, body, &hit);
    shot.skids_off = Some(body.id);
    let velocity = shot.flight.velocity;
    redirect(shot, velocity - square * (velocity.along(square) * 2));
    step.report(Event { at: Some(shot.at()), yaw: shot.yaw, facing: Some(facing), ..event });
    true
}

/// Turns a shell off the wall that has just stopped it, and says whether it did.
pub fn bounce(step: &mut Step, shot: &mut Projectile) -> bool {
    let (ground, flight) = (step.game.ground(step.world), shot.flight);
    let Vec2 { x, y } = flight.velocity;
    let is_blocked = |x, y| {
        ground
            .cast(flight.at, flight.height, Vec2::new(x, y).per_tick(), Fixed::ZERO, false)
            .is_some()
    };
    if flight.height - ground.floor(flight.at) < GROUNDED || !is_blocked(x, y) {
        return false;
    }
    let (east, south) = (is_blocked(x, Fixed::ZERO), is_blocked(Fixed::ZERO, y));
    let turn = |speed: Fixed, turns| if turns { -speed } else { speed };
    redirect(shot, Vec2::new(turn(x, east || !south), turn(y, south || !east)));
    (shot.bounces, shot.skids_off) = (shot.bounces + 1, None);
    step.report_projectile(EventKind::Bounce, shot.bounces.into(), shot, Fixed::ZERO);
    true
}

fn redirect(shot: &mut Projectile, velocity: Vec2) {
    (shot.flight.velocity, shot.yaw) = (velocity, Angle::of(velocity));
}

/// Whether a hull can be hurt, as a wreck and a loose thing cannot.
fn is_whole(body: &Body, hull: &Hull) -> bool {
    hull.vehicle.is_some() && body.act != Act::Wrecked
}

/// Shoves a hull that is open to a hit, and hurts it as far as its armour lets.
pub fn absorb(step: &mut Step, slot: usize, hit: Hit) {
    let content = &*step.game.content;
    let (body, hull) = step.world.hulled(slot);
    let knock = hit.blow.toward.direction() * (hit.push * content[body.kind].moves.knock);
    body.velocity = (body.velocity + knock).at_most(FASTEST);
    hull.touched = hit.blow.seat().or(hull.touched);
    let blast = hit.blow.weapon.and_then(|it| content[it].blast.as_ref());
    if let Some(blast) = blast.filter(|_| body.owner.is_some() && body.owner != hit.blow.seat()) {
        hull.spun = hull.spun.max(blast.spins);
    }
    let (body, hull) = (*body, *hull);
    let Some(vehicle) = hull.vehicle.filter(|_| is_whole(&body, &hull)) else {
        return step.report(event(EventKind::Clang, &body, &hit));
    };
    let is_a_rocket =
        hit.blow.weapon.is_some_and(|it| content[it].gun().is_some() && !content.lobs(it));
    let facing = hit.facing.or(is_a_rocket.then(|| face_toward(&hull, hit.blow.toward)));
    let damage = hit.scaled(factor(step, &content[vehicle].armour, facing, &hit)).damage;
    let damage = step
        .world
        .driver_of(&body)
        .map_or(damage, |driver| step.game.mode.rules.damage(step.world, driver, damage));
    step.report(Event {
        amount: Fixed::whole(damage),
        facing,
        ..event(EventKind::Hit, &body, &hit)
    });
    if damage > 0 {
        let falling = (body.health <= damage).then(|| step.credited(&body, hit.blow));
        kits::earn(step, hit.blow, slot, damage.min(body.health));
        let body = &mut step.world.bodies[slot];
        (body.health, body.calm, body.falling) = (body.health - damage, Ticks::ZERO, falling);
    }
}

fn factor(step: &Step, armour: &Armour, facing: Option<Facing>, hit: &Hit) -> Fixed {
    let face = match facing {
        Some(Facing::Front) => armour.front,
        Some(Facing::Side) => armour.side,
        Some(Facing::Rear) => armour.rear,
        None => Fixed::ONE,
    };
    // A machine's gun is small arms too, though one that a kit puts out is never carried.
    let weapon = hit.blow.weapon.map(|it| &step.game.content[it]);
    let is_a_soldiers = weapon.is_some_and(|it| it.slot > 0 || it.machine().is_some());
    let is_a_blast = hit.resisted_by == Some(Stat::BlastTaken);
    match (is_a_soldiers, is_a_blast) {
        (true, true) => face * armour.charges,
        (true, false) => face * armour.bullets,
        (false, _) => face,
    }
}

fn event(kind: EventKind, body: &Body, hit: &Hit) -> Event {
    let event = Event::of_blow(kind, hit.cause, body, hit.blow);
    Event { height: hit.height.unwrap_or(body.height + Fixed::HALF), ..event }
}
