//! Hulls that meet shove each other by their weight, and a vehicle that rams does harm. Every
//! meeting is worked out before any is felt, so the order of the hulls decides nothing.

use super::{armour, driving::SOFT_BUMP};
use crate::{
    content::Vehicle,
    event::Event,
    frame::EventKind,
    math::{
        Angle, Fixed, Vec2,
        chance::{Purpose, Roll, derive_id},
    },
    step::Step,
    systems::damage::Hit,
    world::{Blow, Body, MOST_HULLS},
};
use arrayvec::ArrayVec;

/// The least share of an overlap that a hull backs out of. Even a light ball stops a heavy tank
/// that has it against a wall.
const LEAST_SHARE: Fixed = Fixed::ratio(1, 3);
/// The furthest that a hull is moved out of others in a tick.
const LONGEST_SHIFT: Fixed = Fixed::ratio(1, 4);
/// A slower meeting than this does no harm.
const RAMMING: Fixed = Fixed::whole(3);
/// The weight with which a soldier leans on a loose thing.
const SOLDIER_WEIGHT: Fixed = Fixed::ONE;

/// The hits that ramming has done, each with the slot that takes it.
pub type Rams = ArrayVec<(usize, Hit), MOST_HULLS>;

/// All that a hull's meetings in one tick do to it.
#[derive(Clone, Copy, Default)]
struct Shove {
    shift: Vec2,
    kick: Vec2,
    /// The seat that came at it fastest, with a chance that settles a tie.
    by: Option<(Fixed, Roll, u8)>,
}

/// Two bodies that overlap, as the first of them feels it.
#[derive(Clone, Copy)]
struct Meeting {
    /// The way from the other, of length 1.
    away: Vec2,
    depth: Fixed,
    closing: Fixed,
}

pub fn shove(step: &mut Step) -> Rams {
    let (slots, mut rams) = (step.world.hull_slots(), Rams::new());
    let mut shoves: ArrayVec<_, MOST_HULLS> = slots.clone().map(|_| Shove::default()).collect();
    let content = &*step.game.content;
    let circle = |(body, _): (&Body, _)| (body.at, content[body.kind].radius);
    let circles: ArrayVec<_, MOST_HULLS> = step.world.hulls().map(circle).collect();
    for (one, &(at, radius)) in circles.iter().enumerate() {
        for (other, &(there, its_radius)) in circles.iter().enumerate().skip(one + 1) {
            if at.is_near(there, radius + its_radius) {
                let pair = [slots.start + one, slots.start + other];
                let [first, second] = collide(step, pair, &mut rams);
                shoves[one].add(first);
                shoves[other].add(second);
            }
        }
        if step.world.hulls[one].vehicle.is_none() {
            lean_on(step, slots.start + one, &mut shoves[one]);
        }
    }
    slots.zip(shoves).for_each(|(slot, shove)| apply(step, slot, shove));
    rams
}

impl Shove {
    fn add(&mut self, other: Self) {
        self.shift += other.shift;
        self.kick += other.kick;
        self.by = self.by.max(other.by);
    }
}

fn meeting(step: &Step, body: &Body, other: &Body) -> Meeting {
    let (content, gap) = (&*step.game.content, body.at - other.at);
    let away = if gap == Vec2::ZERO { other.yaw.direction() } else { gap.unit() };
    Meeting {
        away,
        depth: (content[body.kind].radius + content[other.kind].radius - gap.length())
            .max(Fixed::ZERO),
        closing: (other.velocity - body.velocity).along(away).max(Fixed::ZERO),
    }
}

fn collide(step: &mut Step, [one, other]: [usize; 2], rams: &mut Rams) -> [Shove; 2] {
    let (first, second) = (&step.world.bodies[one], &step.world.bodies[other]);
    let met = meeting(step, first, second);
    let back = Meeting { away: -met.away, ..met };
    let shoves = [felt(step, first, second, met), felt(step, second, first, back)];
    for (slot, by, met) in [(one, other, met), (other, one, back)] {
        if let Some(hit) = ram(step, slot, by, met).filter(|_| !rams.is_full()) {
            rams.push((slot, hit));
        }
    }
    if met.closing >= SOFT_BUMP {
        let is_faster = first.velocity.squared() >= second.velocity.squared();
        let (actor, victim, way) =
            if is_faster { (first, second, back.away) } else { (second, first, met.away) };
        let which = derive_id(step.world.tick, victim.id.0);
        step.report(Event {
            at: Some(actor.at + way * step.game.content[actor.kind].radius),
            yaw: Angle::of(way),
            victim: Some((victim.id, victim.kind)),
            target: victim.owner,
            amount: met.closing,
            ..Event::of_body(step.game, EventKind::Bump, which, actor)
        });
    }
    shoves
}

/// What a meeting with another body does to a hull.
fn felt(step: &Step, body: &Body, other: &Body, met: Meeting) -> Shove {
    let heft = |body: &Body| {
        let heft = step.game.content[body.kind].heft.as_ref();
        heft.map_or((SOLDIER_WEIGHT, Fixed::ZERO), |heft| (heft.weight, heft.bounce))
    };
    let ((weight, bounce), (its_weight, its_bounce)) = (heft(body), heft(other));
    let share = its_weight / (weight + its_weight);
    let tie = |seat: u8| step.roll(seat.into(), Purpose::Tie);
    Shove {
        shift: met.away * (met.depth * share.clamp(LEAST_SHARE, Fixed::ONE - LEAST_SHARE)),
        kick: met.away * (met.closing * share * (Fixed::ONE + bounce.max(its_bounce))),
        by: other.owner.map(|seat| (other.velocity.along(met.away), tie(seat), seat)),
    }
}

/// The harm that the vehicle in one slot does by running into that in another.
fn ram(step: &Step, slot: usize, by: usize, met: Meeting) -> Option<Hit> {
    let (rammer, hull) = (&step.world.bodies[by], step.world.hull(slot));
    let Vehicle { rams: force, fender: weapon, .. } =
        step.game.content[step.world.hull(by).vehicle?];
    let speed = rammer.velocity.along(met.away).min(met.closing);
    let hurts = speed >= RAMMING && force > 0 && rammer.owner.is_some();
    let (toward, victim) = (Angle::of(met.away), &step.world.bodies[slot]);
    (hurts && victim.is_enemy_of(rammer.team)).then(|| Hit {
        cause: derive_id(rammer.id.cause(), step.world.tick),
        blow: Blow { by: Some(rammer.as_attacker()), weapon, toward, head: false },
        damage: (speed * i32::from(force)).round(),
        facing: Some(armour::face_toward(hull, toward)),
        ..Hit::default()
    })
}

/// Has the soldiers on foot who touch a loose thing push it. `crowding` pushes them back.
fn lean_on(step: &Step, slot: usize, shove: &mut Shove) {
    let (content, body) = (&*step.game.content, &step.world.bodies[slot]);
    let touches =
        |it: &&Body| it.at.is_near(body.at, content[it.kind].radius + content[body.kind].radius);
    for soldier in step.world.soldiers().iter().filter(|it| !it.is_aboard()).filter(touches) {
        shove.add(felt(step, body, soldier, meeting(step, body, soldier)));
    }
}

fn apply(step: &mut Step, slot: usize, Shove { shift, kick, by }: Shove) {
    if shift == Vec2::ZERO && kick == Vec2::ZERO {
        return;
    }
    let (ground, body) = (step.game.ground(step.world), &step.world.bodies[slot]);
    let at =
        ground.roll(body.at, shift.at_most(LONGEST_SHIFT), step.game.content[body.kind].radius);
    let (body, hull) = step.world.hulled(slot);
    (body.at, body.height) = (at, step.game.floor(at));
    body.velocity = (body.velocity + kick).at_most(super::driving::FASTEST);
    hull.touched = by.map(|(.., seat)| seat).or(hull.touched);
}
