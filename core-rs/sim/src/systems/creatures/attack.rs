//! A creature's attack. It always warns first, and lands where it aimed as it began to.

use super::{report, steer};
use crate::{
    content::{AttackKind, CONTENT},
    event::Event,
    frame::{Act, EventKind, ThingKind},
    game::Game,
    math::chance::derive_id,
    math::{Angle, Fixed, TICK_RATE, Ticks, Vec2},
    step::Step,
    systems::{
        damage::{Hit, Target},
        shots,
    },
    world::{Creature, Thing, World},
};

/// How nearly it must face a soldier to attack.
const FACING: Angle = Angle::degrees(35);
/// How far past where a soldier stood a rush goes on.
const OVERRUN: Fixed = Fixed::whole(2);
/// The speed that a blow adds to a soldier, for each point of damage.
const KNOCK: Fixed = Fixed::ratio(1, 4);

pub fn is_in_reach(game: &Game, world: &World, creature: &Creature, prey: Vec2) -> bool {
    let (attack, ground) = (&creature.kind.attack, game.ground(world));
    let faces = || (Angle::of(prey - creature.at) - creature.yaw).is_within(FACING);
    creature.at.is_near(prey, creature.kind.radius + attack.reach)
        && ground.is_clear(creature.at, prey)
        && match attack.kind {
            AttackKind::Slam | AttackKind::Burst => true,
            AttackKind::Rush => faces() && steer::has_a_straight_way(ground, creature, prey),
            AttackKind::Bite | AttackKind::Leap | AttackKind::Spit => faces(),
        }
}

pub fn warn(step: &mut Step, creature: &mut Creature, prey: Vec2) {
    let (attack, at) = (&creature.kind.data().attack, creature.at);
    creature.facing = Angle::of(prey - at);
    let ahead = creature.facing.direction();
    creature.aim = match attack.kind {
        AttackKind::Bite => at + ahead * (creature.kind.radius + attack.reach / 2),
        AttackKind::Slam | AttackKind::Burst => at,
        AttackKind::Leap | AttackKind::Spit => prey,
        AttackKind::Rush => prey + ahead * OVERRUN,
    };
    creature.begin(Act::Warning, attack.warns);
    report(step, EventKind::Warn, creature);
}

/// Runs a creature's act on by a tick, and starts the next when it ends.
pub fn carry_on(step: &mut Step, creature: &mut Creature) {
    let ended = creature.left.run_down() || !creature.left.is_running();
    match creature.act {
        Act::Rising | Act::Resting if ended => creature.begin(Act::Moving, Ticks::ZERO),
        Act::Warning if ended => strike(step, creature),
        Act::Striking if creature.kind.attack.kind == AttackKind::Rush => {
            let reach = creature.kind.attack.radius + CONTENT.soldier.radius;
            if ended || step.world.bodies.iter().any(|body| body.at.is_near(creature.at, reach)) {
                land(step, creature, creature.at);
            }
        }
        Act::Striking if ended => land(step, creature, creature.aim),
        _ => {}
    }
}

fn strike(step: &mut Step, creature: &mut Creature) {
    let attack = &creature.kind.data().attack;
    match attack.kind {
        AttackKind::Bite | AttackKind::Slam | AttackKind::Burst => {
            land(step, creature, creature.aim);
        }
        AttackKind::Rush | AttackKind::Leap => {
            let way = creature.aim - creature.at;
            let ticks = (way.length() / attack.speed * TICK_RATE as i32).round();
            creature.begin(Act::Striking, Ticks(ticks.max(1) as u32));
            if attack.kind == AttackKind::Rush {
                creature.wish = way.unit() * attack.speed;
                creature.velocity = creature.wish;
            }
            report(step, EventKind::Charge, creature);
        }
        AttackKind::Spit => {
            if let Some((weapon, gun)) = attack.shot.and_then(|it| Some((it, it.data().gun()?))) {
                let id = derive_id(creature.id, step.world.tick);
                let shot = Thing {
                    height: CONTENT.soldier.muzzle,
                    yaw: Angle::of(creature.aim - creature.at),
                    ..Thing::new(id, ThingKind::Shot, weapon, None, creature.at)
                };
                shots::fire(step, shot, gun, Angle::ZERO, gun.spread);
            }
            report(step, EventKind::Strike, creature);
            creature.begin(Act::Resting, attack.rest);
        }
    }
}

/// Hurts the soldiers, machines and props around a point.
fn land(step: &mut Step, creature: &mut Creature, at: Vec2) {
    let kind = creature.kind;
    let attack = &kind.data().attack;
    let cause = derive_id(creature.id, step.world.tick);
    let damage = (kind.tier.rule().damage * i32::from(attack.damage)).round();
    step.report(Event {
        at: Some(at),
        yaw: creature.yaw,
        actor: Some((Some(creature.id), kind.id())),
        amount: attack.radius,
        ..Event::new(EventKind::Strike, cause)
    });
    let from = creature.at;
    step.hurt_around(at, attack.radius + CONTENT.soldier.radius, |step, target, there| {
        let reaches = || step.game.ground(step.world).is_clear(from, there);
        (!matches!(target, Target::Creature(_)) && reaches()).then(|| Hit {
            cause,
            creature: Some(kind),
            damage,
            toward: Angle::of(there - from),
            height: CONTENT.soldier.middle,
            push: KNOCK * damage,
            ..Hit::default()
        })
    });
    creature.begin(Act::Resting, attack.rest);
    if attack.kind == AttackKind::Burst {
        (creature.health, creature.hurt_by) = (0, None);
    }
}
