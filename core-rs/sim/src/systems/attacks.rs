//! The attack that is built into a kind. It warns first, and lands where it aimed as it began to.

use super::{abilities, damage::Hit, shots};
use crate::{
    content::{Attack, AttackKind, Course, Kind, Stat},
    event::Event,
    frame::{Act, EventKind, ProjectileKind},
    game::Game,
    input::Buttons,
    math::{Angle, Fixed, TICK_RATE, Ticks, Vec2, chance::derive_id},
    space::Index,
    step::Step,
    world::{Blow, Body, Projectile, SCENERY, Supply, World},
};

/// How nearly a body must face its target to attack, after this tick's turn.
const FACING: Angle = Angle::degrees(26);
/// How far past where its target stood a rush goes on.
const OVERRUN: Fixed = Fixed::whole(2);
/// The speed that a blow adds, for each point of damage.
const KNOCK: Fixed = Fixed::ratio(1, 4);
/// How far a blow's edge may be from a body's middle and still catch it.
const GRAZE: Fixed = Fixed::ratio(2, 5);

/// How far a cut follows a target that is moving off.
const LUNGE: Fixed = Fixed::ONE;

/// Whether a body could strike another from where it stands, once it had turned.
pub fn is_in_reach(game: &Game, world: &World, body: &Body, target: &Body) -> bool {
    let (kind, ground) = (&game.content[body.kind], game.ground(world));
    let Some(attack) = &kind.attack else { return false };
    let middle = target.height + game.content[target.kind].middle;
    let has_a_run =
        || ground.can_walk(body.at, target.at, kind.moves.girth * 3 / 4, kind.moves.gait);
    let (other, there) = (&game.content[target.kind], game.edge_of(target, body.at));
    let is_lobbed = || {
        attack
            .shot
            .and_then(|it| game.content[it].gun())
            .is_some_and(|it| it.course == Course::Lobbed)
    };
    let is_over_all = body.id.army().is_some() && (kind.flies() || other.flies() || is_lobbed());
    let is_level = || (target.height - body.height).abs() < Fixed::ONE;
    let answers =
        || game.answering_reach(world, body, target).is_some_and(|it| body.at.is_near(there, it));
    (body.at.is_near(there, kind.radius + attack.reach) || game.has_ranks() && answers())
        && (attack.least == Fixed::ZERO || !body.at.is_near(there, attack.least))
        && kind.can_target(other)
        && (attack.kind != AttackKind::Cut || is_level())
        && (is_over_all || ground.blast_reaches(body.at, body.height + kind.muzzle, there, middle))
        && (body.id.army().is_some() || ground.has_line_of_fire(body.at, there))
        && (attack.kind != AttackKind::Rush || has_a_run())
}

/// Whether a body is turned near enough to a bearing to attack along it.
pub fn is_facing(kind: &Kind, body: &Body, bearing: Angle) -> bool {
    let all_round = |attack: &Attack| matches!(attack.kind, AttackKind::Slam | AttackKind::Burst);
    (bearing - body.yaw).is_within(FACING + kind.turn)
        || kind.attack.as_ref().is_some_and(all_round)
}

/// Runs every act on by a tick, and starts the attacks that drivers have asked for.
pub fn advance(step: &mut Step) {
    for slot in step.world.active() {
        let body = &mut step.world.bodies[slot];
        let is_asked = body.intent.buttons.has(Buttons::FIRE);
        if body.act == Act::Moving && !is_asked
            || matches!(body.act, Act::Planned | Act::Unfinished)
        {
            continue;
        }
        let ended = body.left.run_down() || !body.left.is_running();
        if ended && matches!(body.act, Act::Rising | Act::Resting) {
            (body.act, body.lasts) = (Act::Moving, Ticks::ZERO);
        }
        let kind = &step.game.content[body.kind];
        let Some(attack) = &kind.attack else { continue };
        body.intent.buttons = Buttons::default();
        match body.act {
            Act::Moving if is_asked => warn(step, slot, attack),
            Act::Warning if ended => strike(step, slot, attack),
            Act::Striking => dash(step, slot, attack, ended),
            _ => {}
        }
    }
}

fn warn(step: &mut Step, slot: usize, attack: &Attack) {
    let body = &mut step.world.bodies[slot];
    let (at, target) = (body.at, body.intent.aim);
    body.intent.yaw = Angle::of(target - at);
    let ahead = || body.intent.yaw.direction();
    body.intent.aim = match attack.kind {
        AttackKind::Bite => at + ahead() * (step.game.content[body.kind].radius + attack.reach / 2),
        AttackKind::Slam | AttackKind::Burst => at,
        AttackKind::Cut | AttackKind::Leap | AttackKind::Shoot => target,
        AttackKind::Rush => target + ahead() * OVERRUN,
    };
    body.begin(Act::Warning, attack.warns);
    if attack.warns.is_running() {
        step.report_body(EventKind::Warn, slot);
    } else {
        strike(step, slot, attack);
    }
}

fn strike(step: &mut Step, slot: usize, attack: &Attack) {
    let body = &mut step.world.bodies[slot];
    let aim = body.intent.aim;
    match attack.kind {
        AttackKind::Bite | AttackKind::Slam | AttackKind::Burst => land(step, slot, attack, aim),
        AttackKind::Cut => cut(step, slot, attack),
        AttackKind::Rush | AttackKind::Leap => {
            let way = aim - body.at;
            let ticks = (way.length() / attack.speed * TICK_RATE as i32).round().max(1);
            body.begin(Act::Striking, Ticks(ticks as u32));
            body.intent.velocity = way * Fixed::ratio(TICK_RATE as i32, ticks);
            step.report_body(EventKind::Charge, slot);
        }
        // It goes on warning until there is room for its shots.
        AttackKind::Shoot if !step.has_room_to_fire() => {}
        AttackKind::Shoot => shoot(step, slot, attack),
    }
}

/// Carries a rush or a leap on. A rush ends early on whoever it meets.
fn dash(step: &mut Step, slot: usize, attack: &Attack, ended: bool) {
    let Body { at, team, .. } = step.world.bodies[slot];
    let enemies = Index::teams_but(team) & Index::teams_but(SCENERY);
    let is_firm = |other: usize| step.game.content[step.world.bodies[other].kind].firmness > 0;
    let meets = || step.index.any(at, attack.radius + GRAZE, enemies, is_firm);
    if ended || attack.kind == AttackKind::Rush && meets() {
        if attack.kind == AttackKind::Leap {
            step.world.bodies[slot].velocity = Vec2::ZERO;
        }
        land(step, slot, attack, at);
    }
}

fn shoot(step: &mut Step, slot: usize, attack: &Attack) {
    let (game, body) = (step.game, step.world.bodies[slot]);
    if let Some((weapon, gun)) = attack.shot.and_then(|it| Some((it, game.content[it].gun()?))) {
        let (way, count) = (body.intent.aim - body.at, body.attacks.into());
        let id = derive_id(body.id.cause(), count);
        let mut shot = Projectile {
            yaw: body.intent.yaw,
            ..Projectile::of(&body, id, ProjectileKind::Shot, weapon)
        };
        shot.flight.height += game.content[body.kind].muzzle;
        // It fires level with the ground, which may be a cliff above or below.
        let rise = game.floor(body.intent.aim) - game.floor(body.at);
        let is_stray = body.loan().is_some_and(|it| it.orders.target.is_none());
        let pitch = if is_stray && gun.course == Course::Homing {
            body.pitch
        } else if rise == Fixed::ZERO {
            Angle::ZERO
        } else {
            Angle::of(Vec2::new(way.length(), rise))
        };
        step.report(Event {
            with: Some(Supply::Weapon(weapon)),
            yaw: shot.yaw,
            ..Event::of_body(game, EventKind::Shot, count, &body)
        });
        shot.follows =
            body.orders().and_then(|it| it.target).filter(|_| gun.course != Course::Straight);
        if gun.course == Course::Lobbed && (shot.follows.is_some() || is_stray) {
            shot.flight.arc_to(body.intent.aim, game.floor(body.intent.aim), gun.speed);
            step.world.projectiles.push(shot);
        } else {
            shots::fire(step, shot, gun, (pitch, gun.spread), derive_id(body.id.luck(), count));
        }
    }
    rest(step, slot, attack);
}

/// Hurts the body that it was ordered on, unless that has got clear away, and cleaves those beside it.
fn cut(step: &mut Step, slot: usize, attack: &Attack) {
    let (game, body) = (step.game, step.world.bodies[slot]);
    let event = Event::of_body(game, EventKind::Strike, body.attacks.into(), &body);
    let amount = if attack.cleaves > Fixed::ZERO { attack.radius } else { Fixed::ZERO };
    step.report(Event { at: Some(body.intent.aim), height: body.height, amount, ..event });
    let reach = game.content[body.kind].radius + attack.reach;
    let is_near = |&slot: &usize| {
        let target = &step.world.bodies[slot];
        let lunge = game.answering_rush(step.world, &body, target).map_or(LUNGE, |(_, it)| it);
        game.edge_of(target, body.at).is_near(body.at, reach + lunge)
    };
    let target = body.orders().and_then(|it| step.world.slot_of(it.target?)).filter(is_near);
    if let Some(target) = target {
        let blow = Blow { by: Some(body.as_attacker()), toward: body.yaw, ..Blow::default() };
        let hit = Hit { cause: event.id, blow, damage: attack.damage.into(), ..Hit::default() };
        step.hurt(target, Hit { is_aimed: true, ..hit });
        if attack.cleaves > Fixed::ZERO {
            cleave(step, &body, target, attack.radius, hit.scaled(attack.cleaves));
        }
    }
    rest(step, slot, attack);
}

/// Hurts the other enemies that a body could have struck, round the place where it struck one.
fn cleave(step: &mut Step, body: &Body, target: usize, radius: Fixed, hit: Hit) {
    let (game, target) = (step.game, step.world.bodies[target]);
    step.hurt_around(game.edge_of(&target, body.at), radius, |_, other, there| {
        let other = other.filter(|it| it.id != target.id && it.is_enemy_of(body.team))?;
        let can_strike = game.content[body.kind].can_target(&game.content[other.kind]);
        (can_strike && game.are_level(target.at, there)).then_some(hit)
    });
}

/// Hurts what is around a point.
fn land(step: &mut Step, slot: usize, attack: &Attack, at: Vec2) {
    let (game, body) = (step.game, step.world.bodies[slot]);
    let event = Event::of_body(game, EventKind::Strike, body.attacks.into(), &body);
    step.report(Event { at: Some(at), height: body.height, amount: attack.radius, ..event });
    let (damage, by) = (attack.damage.into(), Some(body.as_attacker()));
    let hit = Hit { cause: event.id, damage, push: KNOCK * damage, ..Hit::default() };
    step.hurt_around(at, attack.radius + GRAZE, |step, target, there| {
        let is_friend = target.is_some_and(|target| target.team == body.team);
        let blow = || Blow { by, toward: Angle::of(there - body.at), ..Blow::default() };
        (!is_friend && game.ground(step.world).is_clear(body.at, there))
            .then(|| Hit { blow: blow(), ..hit })
    });
    rest(step, slot, attack);
}

fn rest(step: &mut Step, slot: usize, attack: &Attack) {
    let body = &mut step.world.bodies[slot];
    body.begin(Act::Resting, attack.rest);
    body.attacks = body.attacks.wrapping_add(1);
    body.revealed_for = step.game.content.soldier.senses.revealed_for;
    let rounds =
        attack.rounds.map(|rounds| step.game.content.count(body.perks, Stat::Machines, rounds));
    if attack.kind == AttackKind::Burst || rounds.is_some_and(|rounds| body.attacks >= rounds) {
        body.run_down();
    } else if step.game.content[body.kind].hides {
        abilities::deploy(step, slot);
    }
}
