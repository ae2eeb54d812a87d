//! Bodies that take no orders: creatures hunt, sentries stand guard, drones keep an escort, and
//! decoys march.

use super::targeting::{best_target, engage};
use crate::{
    content::{Gait, Instinct, Kind, Stat},
    frame::Act,
    game::Game,
    input::Buttons,
    math::{
        Angle, Fixed, TICK_RATE, Vec2,
        chance::{Purpose, Roll},
    },
    space::Eye,
    step::Step,
    systems::attacks,
    world::{Body, HORDE, Intent, Inventory, Urges, World},
};

/// The ticks between thoughts.
pub const THINK: u32 = 6;
/// Within this a hunter looks for a straight line before it follows a route.
const STRAIGHT: Fixed = Fixed::whole(6);
/// How far out an escort circles, how far round it goes in a tick, and the part of the way there
/// that it flies.
const ORBIT: Fixed = Fixed::ratio(11, 10);
const CIRCLING: Angle = Angle::degrees(1);
const PURSUIT: Fixed = Fixed::ratio(1, 8);
/// An escort further behind than this has lost its leader through a portal, and jumps after.
const LEASH: Fixed = Fixed::whole(5);
const AT_HEEL: Fixed = Fixed::ratio(1, 5);
/// How far ahead a marcher looks for something in its way.
const OUTLOOK: Fixed = Fixed::whole(1);

pub fn follow(step: &mut Step, slot: usize, urges: Urges, is_due: bool) {
    let body = &step.world.bodies[slot];
    let kind = &step.game.content[body.kind];
    if is_due && body.act == Act::Asleep && is_disturbed(step.game, step.world, body) {
        return step.wake(slot);
    }
    if (is_due || kind.instinct == Some(Instinct::March)) && body.is_free() {
        step.world.bodies[slot].intent = match kind.instinct {
            Some(Instinct::Hunt) => hunt(step.game, step.world, kind, body),
            Some(Instinct::Guard | Instinct::Escort) => guard(step, kind, body),
            Some(Instinct::March) => march(step, kind, body),
            Some(Instinct::Borne) | None => body.intent,
        };
    }
    if kind.instinct == Some(Instinct::Escort) {
        escort(step, slot, urges);
    }
}

fn is_disturbed(game: &Game, world: &World, sleeper: &Body) -> bool {
    let (content, sleep) = (&*game.content, &game.content.horde.sleep);
    let disturbs = |(body, inventory): (&Body, &Inventory)| {
        let has_fired = body.revealed_for.is_running() && inventory.weapon(content).gun().is_some();
        has_fired
            && sleeper.at.is_near(body.at, sleep.hears * content.stat(body.perks, Stat::Noise))
            || sleeper.at.is_near(body.at, sleep.sees)
                && game.sees_enemy(world, Eye { at: sleeper.at, range: sleep.sees }, body)
    };
    world.bodies.iter().zip(&world.inventories).any(disturbs)
}

fn hunt(game: &Game, world: &World, kind: &Kind, body: &Body) -> Intent {
    let still = Intent { velocity: Vec2::ZERO, ..body.intent };
    let lures = world.soldiers().iter().chain(world.decoys(&game.content));
    let enemies = lures.filter(|soldier| soldier.team != body.team);
    let prey = enemies.min_by_key(|prey| ((prey.at - body.at).squared(), prey.id.0 ^ body.id.0));
    let Some(prey) = prey.filter(|_| body.act == Act::Moving) else { return still };
    if attacks::is_in_reach(game, world, body, prey) {
        let intent = engage(kind, body, prey);
        if intent.buttons.has(Buttons::FIRE) {
            return intent;
        }
    }
    let way = next_stop(game, world, kind, body, prey.at) - body.at;
    let speed = kind.moves.speed * if body.team == HORDE { game.odds.speed } else { Fixed::ONE };
    Intent { velocity: way.unit() * speed, yaw: Angle::of(way), ..still }
}

fn next_stop(game: &Game, world: &World, kind: &Kind, body: &Body, prey: Vec2) -> Vec2 {
    let (at, moves) = (body.at, &kind.moves);
    if (moves.gait != Gait::Legs || at.is_near(prey, STRAIGHT))
        && game.ground(world).can_walk(at, prey, moves.girth * 3 / 4, moves.gait)
    {
        return prey;
    }
    let habit = Roll::new(game.setup.seed, 0, body.id.luck(), Purpose::Tie);
    let mut routes = [Some(&game.paths), game.gated_paths.as_ref()].into_iter().flatten();
    let stop = routes.find_map(|paths| {
        let mut stop = None;
        paths.follow(&game.arena.grid, at, prey, habit, |cell| {
            stop = Some(cell.middle());
            false
        });
        stop
    });
    stop.unwrap_or(prey)
}

fn guard(step: &Step, kind: &Kind, body: &Body) -> Intent {
    let (game, world) = (step.game, &*step.world);
    let range = kind.radius + kind.attack.as_ref().map_or(Fixed::ZERO, |attack| attack.reach);
    let can_fight = |enemy: &Body| {
        attacks::is_in_reach(game, world, body, enemy)
            && game.sees_body(world, Eye { at: body.at, range }, enemy)
    };
    best_target(step, body, range, can_fight)
        .map_or(body.intent, |target| engage(kind, body, target))
}

/// Goes on as it was going, or turns as little as will clear what is ahead.
fn march(step: &Step, kind: &Kind, body: &Body) -> Intent {
    let (ground, moves) = (step.game.ground(step.world), &kind.moves);
    let side = Roll::new(step.game.setup.seed, 0, body.id.luck(), Purpose::Tie).sign();
    let turns = [0, 30, -30, 60, -60, 90, -90, 180].map(|turn| Angle::degrees(turn * side));
    let is_open = |yaw: &Angle| {
        ground.can_walk(body.at, body.at + yaw.direction() * OUTLOOK, moves.girth / 2, moves.gait)
    };
    let yaw = turns.into_iter().map(|turn| body.intent.yaw + turn).find(is_open);
    let yaw = yaw.unwrap_or(body.intent.yaw);
    Intent { velocity: yaw.direction() * moves.speed, yaw, ..body.intent }
}

/// Circles the leader, and runs down when the leader has gone.
fn escort(step: &mut Step, slot: usize, urges: Urges) {
    let Some(leader) = urges.leader.and_then(|id| step.world.body(id)).map(|leader| leader.at)
    else {
        return step.world.bodies[slot].run_down();
    };
    let Body { id, at, born, .. } = step.world.bodies[slot];
    let age = step.world.tick - born;
    let bearing =
        Angle::from_raw(id.luck() as i32) + Angle::from_raw(CIRCLING.signed() * age as i32);
    let way = (leader + bearing.direction() * ORBIT - at) * PURSUIT;
    let in_touch = (at + way).is_near(leader, LEASH)
        && step.game.ground(step.world).is_clear(leader, at + way);
    let body = &mut step.world.bodies[slot];
    if in_touch {
        body.intent.velocity = way * Fixed::whole(TICK_RATE as i32);
    } else {
        (body.at, body.intent.velocity) = (leader + (at - leader).at_most(AT_HEEL), Vec2::ZERO);
    }
}
