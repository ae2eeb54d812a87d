//! How an army's bodies give way to each other. Each bends its velocity so as not to run into its
//! neighbours, so a crowd queues where a push would pile it up.
//!
//! Of two friends, one who stands yields to one who moves, and the one behind to the one ahead.
//! Whoever has the right of way presses on in the end, so friends never lock each other in.

use crate::{
    content::Gait,
    math::{Fixed, Vec2, chance::Purpose},
    order::Verb,
    space::Entry,
    step::Step,
    world::{Body, MOST_BODIES},
};
use arrayvec::ArrayVec;

/// The ticks between looks round. One that stands or queues comes up on others slowly, so looks less.
const EVERY: u32 = 2;
const EVERY_WHEN_SLOW: u32 = 4;
const SLOW: Fixed = Fixed::ratio(8, 5);
/// It minds those who are this near to its edge.
const LOOK: Fixed = Fixed::ratio(2, 5);
/// The gaps that it keeps: at the least, behind a friend, among idle friends, and for one to pass.
const LEAST_GAP: Fixed = Fixed::ratio(1, 32);
const QUEUE_GAP: Fixed = Fixed::ratio(2, 25);
const IDLE_GAP: Fixed = Fixed::ratio(3, 25);
const PASSING_GAP: Fixed = Fixed::ratio(1, 4);
/// How many times a second it would open a gap that is too small, or close one that is to spare.
const OPENS: i32 = 8;
const CLOSES: i32 = 6;
/// The speeds at which it presses on with the right of way, and through a friend who cannot yield.
const CREEP: Fixed = Fixed::ratio(1, 40);
const JOSTLE: Fixed = Fixed::ratio(3, 2);
/// It presses on once it has stalled for so many thoughts.
const LOSES_PATIENCE: u8 = 10;
/// A body that wants to stand does not shuffle more slowly than this.
const SHUFFLE: Fixed = Fixed::ratio(1, 8);
/// It looks for walls as far as it goes in one part in so many of a second.
const FEELER: i32 = 16;
/// It may always close on a neighbour this fast, or rounding would stop it sliding past.
const SLACK: Fixed = Fixed::ratio(1, 20);
/// In a jam, that would add up. It is cut to this once they overlap by so much.
const LEAST_SLACK: Fixed = Fixed::ratio(1, 200);
const SQUEEZE: Fixed = Fixed::ratio(1, 50);
const ROUNDS: usize = 3;

/// How fast a body should move away from one neighbour. Below zero, it may come nearer.
#[derive(Clone, Copy)]
struct Limit {
    slot: u16,
    away: Vec2,
    /// The room between their edges.
    gap: Fixed,
    /// What it would like to, and then what it must so as not to overlap.
    least: [Fixed; 2],
}

type Limits = ArrayVec<Limit, MOST_BODIES>;

pub fn give_way(step: &mut Step) {
    let mut limits = Limits::new();
    for slot in step.world.enlisted() {
        let body = &step.world.bodies[slot];
        let is_slow = body.velocity.is_near(Vec2::ZERO, SLOW)
            & (body.intent.velocity + body.push).is_near(Vec2::ZERO, SLOW);
        if !can_yield(step, body) {
            step.world.bodies[slot].push = Vec2::ZERO;
        } else if body.has_turn(step.world.tick, if is_slow { EVERY_WHEN_SLOW } else { EVERY })
            || body.loan().is_some()
        {
            step.world.bodies[slot].push = swerve(step, slot, &mut limits);
        }
    }
}

fn can_yield(step: &Step, body: &Body) -> bool {
    body.is_free() && step.game.content[body.kind].moves.gait != Gait::Fixed
}

/// Nobody nudges a unit from under its driver.
fn holds(body: &Body) -> bool {
    matches!(body.doing(), Some(Verb::Hold))
        || body.loan().is_some() && body.intent.velocity == Vec2::ZERO
}

/// Whether a body is near the crowd at the end of its walk, which it has no call to force.
fn is_arriving(body: &Body) -> bool {
    body.orders().and_then(|it| it.task).is_some_and(|task| {
        let reach = Fixed::whole(task.count.into()).sqrt() * 2;
        task.verb.places().any(|goal| goal.is_near(body.at, reach))
    })
}

/// What a body must add to the velocity that it wants.
fn swerve(step: &mut Step, slot: usize, limits: &mut Limits) -> Vec2 {
    let own = *step.index.entry(slot as u16);
    if own.firmness == 0 {
        return Vec2::ZERO;
    }
    let near = step.index.touching(own.at, own.radius + LOOK, step.found, |other, entry| {
        (entry.firmness > 0) & (entry.flies == own.flies) & (other != slot)
    });
    let (count, body) = (near.len(), &step.world.bodies[slot]);
    let (wish, mut aside) = (body.intent.velocity, Vec2::ZERO);
    let others = step.found[..count].iter().map(|&other| &step.world.bodies[usize::from(other)]);
    if others.clone().all(|other| keeps_clear(step, body, own.radius, other)) {
        return Vec2::ZERO;
    }
    limits.clear();
    // The roots and quotients come first, as the processor can then work on several at once.
    for &slot in &step.found[..count] {
        let other = &step.world.bodies[usize::from(slot)];
        let is_off_a_cliff = !own.flies && (other.height - body.height).abs() >= Fixed::ONE;
        if !is_off_a_cliff && (!holds(body) || holds(other)) {
            limits.push(measure(step, body, &own, slot));
        }
    }
    for limit in limits.iter_mut() {
        let other = &step.world.bodies[usize::from(limit.slot)];
        let readiness = meet(step, body, other, limit);
        if readiness > 0 {
            aside += sidestep(wish, other, limit, readiness);
        }
    }
    let speed = step.game.content[body.kind].moves.speed;
    // One that rushes at a soldier goes faster than its kind.
    let speed = if step.game.has_ranks() { speed.max(wish.length()) } else { speed };
    let polite = fit((wish + aside).at_most(speed), limits, 0).at_most(speed);
    if wish == Vec2::ZERO && polite.is_near(Vec2::ZERO, SHUFFLE) {
        return Vec2::ZERO;
    }
    mind_walls(step, body, fit(polite, limits, 1).at_most(speed), limits) - wish
}

/// A quick answer for those who march or stand together: no limit between them could be broken.
fn keeps_clear(step: &Step, body: &Body, radius: Fixed, other: &Body) -> bool {
    let size = |it: Vec2| it.x.abs() + it.y.abs();
    let wish = body.intent.velocity;
    let closes = size(wish - other.velocity).max(size(body.velocity - other.velocity));
    let is_passed = wish == Vec2::ZERO && other.intent.velocity != Vec2::ZERO;
    let room = if is_passed { PASSING_GAP } else { IDLE_GAP - SHUFFLE / OPENS } + closes / CLOSES;
    !body.at.is_near(other.at, radius + step.game.content[other.kind].radius + room)
}

/// Which way is away from a neighbour, and how much room there is.
fn measure(step: &Step, body: &Body, own: &Entry, slot: u16) -> Limit {
    let other = step.index.entry(slot);
    let offset = own.at - other.at;
    let length = offset.length();
    let away = if length < Fixed::ratio(1, 100) {
        // Going by its own facing favours no point of the compass.
        (body.yaw + step.roll(body.id.luck(), Purpose::Tie).angle()).direction()
    } else {
        offset * (Fixed::ONE / length)
    };
    Limit { slot, away, gap: length - own.radius - other.radius, least: [Fixed::ZERO; 2] }
}

/// Sets the limit for one neighbour, and gives how readily the body goes round that neighbour.
fn meet(step: &Step, body: &Body, other: &Body, limit: &mut Limit) -> i32 {
    let (content, Limit { away, gap, .. }) = (&*step.game.content, *limit);
    let (kind, others) = (&content[body.kind], &content[other.kind]);
    let comes = other.velocity.dot(away);
    let firm = comes.min(Fixed::ZERO) + (LEAST_GAP - gap) * CLOSES;
    let yields = |comes: Fixed, room: Fixed| [(comes + (room - gap) * OPENS).max(firm), firm];
    let presses = |speed: Fixed| [firm.min(-speed); 2];
    let (wish, wishes) = (body.intent.velocity, other.intent.velocity);
    let insists = |speed| match body.orders() {
        _ if body.loan().is_some() => presses(JOSTLE),
        Some(it) if it.stalled >= LOSES_PATIENCE => {
            presses(if is_arriving(body) { CREEP } else { speed })
        }
        _ => [firm; 2],
    };
    let is_oncoming = || wish.dot(wishes) <= Fixed::ZERO && body.doing() != other.doing();
    let (least, readiness) = match (wish != Vec2::ZERO, wishes != Vec2::ZERO) {
        (_, true) if others.firmness > kind.firmness => (yields(comes, QUEUE_GAP), 1),
        // Routes know nothing of an empty vehicle or a wreck, so one could plug a ramp for good.
        (true, _) if other.id.is_hull() && other.owner.is_none() => (insists(JOSTLE), 1),
        (moves, _) if other.team != body.team => ([firm; 2], moves.into()),
        (true, true) if body.loan().is_some() => (presses(JOSTLE), 1),
        (false, true) => (yields(comes, PASSING_GAP), 2),
        // A shove is passed on whole, or an idle crowd would plug a ramp.
        (false, false) => (yields(comes.max(Fixed::ZERO), IDLE_GAP), 0),
        (true, false) if !can_yield(step, other) || holds(other) => (presses(JOSTLE), 1),
        (true, false) => (insists(JOSTLE), 0),
        (true, true) if is_oncoming() => (presses(JOSTLE), 1),
        (true, true) if away.dot(wish + wishes) > Fixed::ZERO => (insists(CREEP), 0),
        // Pulling out from behind spreads a column over the width of a ramp.
        (true, true) => (yields(comes, QUEUE_GAP), 2),
    };
    limit.least = least;
    readiness
}

/// A velocity round a neighbour, by the side that a body is already on. It is as fast as the body's
/// wish is too fast for the limit.
fn sidestep(wish: Vec2, other: &Body, limit: &Limit, readiness: i32) -> Vec2 {
    let lack = (limit.least[0] - wish.dot(limit.away)).max(Fixed::ZERO) * readiness;
    let heading = match wish {
        Vec2::ZERO => -other.velocity,
        _ if wish.dot(other.intent.velocity) > Fixed::ZERO => other.intent.velocity,
        _ => wish,
    };
    let tangent = limit.away.right();
    tangent * if heading.dot(tangent) < Fixed::ZERO { -lack } else { lack }
}

/// A wall could turn a safe velocity into a neighbour, so it counts as one more limit. What is
/// still too fast after that is slowed.
fn mind_walls(step: &Step, body: &Body, mut velocity: Vec2, limits: &mut Limits) -> Vec2 {
    let (ground, moves) = (step.game.ground(step.world), &step.game.content[body.kind].moves);
    let rebound = |velocity: Vec2| {
        let to = body.at + velocity * Fixed::ratio(1, FEELER);
        (ground.slide(body.at, to, moves.girth, moves.gait) - to) * Fixed::whole(FEELER)
    };
    let back = rebound(velocity);
    if back != Vec2::ZERO {
        let away = back.unit();
        limits.push(Limit {
            slot: 0,
            gap: Fixed::ZERO,
            away,
            least: [(velocity + back).dot(away); 2],
        });
        velocity = fit(velocity + back, limits, 1).at_most(moves.speed);
        velocity += rebound(velocity);
        limits.pop();
    }
    let allowed = |limit: &Limit| {
        let slack = if limit.gap < -SQUEEZE { LEAST_SLACK } else { SLACK };
        let (least, speed) = (limit.least[1].min(-slack), velocity.dot(limit.away));
        least / speed.min(least)
    };
    velocity * limits.iter().map(allowed).min().unwrap_or(Fixed::ONE)
}

/// Moves a velocity toward one that keeps every limit. Each round sums over all of them, so their
/// order does not matter.
fn fit(mut velocity: Vec2, limits: &Limits, which: usize) -> Vec2 {
    for _ in 0..ROUNDS {
        let (mut sum, mut broken) = (Vec2::ZERO, 0);
        // No branch hangs on a limit, as in a crowd that could not be foreseen.
        for limit in limits {
            let lack = (limit.least[which] - velocity.dot(limit.away)).max(Fixed::ZERO);
            sum += limit.away * lack;
            broken += i32::from(lack > Fixed::ZERO);
        }
        if broken == 0 {
            break;
        }
        velocity += sum * Fixed::ratio(2, broken + 1);
    }
    velocity
}
