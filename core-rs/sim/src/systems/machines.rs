//! The bodies that a soldier puts out: sentries, drones, and those of the kits' abilities.

use super::throws;
use crate::{
    arena::Cell,
    content::{Content, Gait, Instinct, Machine, Stat, WeaponId},
    event::Event,
    frame::{Act, EventKind, ProjectileKind},
    math::{Fixed, TICK_RATE, Ticks, Vec2},
    space::Ground,
    step::Step,
    world::{Body, BodyId, Driver, Projectile, Supply, Urges, World},
};

/// How far ahead of its bearer's middle a shield is held. It then covers some 60° to each side.
const ARMS_LENGTH: Fixed = Fixed::ratio(13, 20);
/// The ticks between the beats of an aura that heals.
const BEAT: u32 = TICK_RATE / 2;
/// A machine that comes down on cover slides back toward its thrower, in so many steps this long.
const SLIDES: i32 = 48;
const SLIDE: Fixed = Fixed::ratio(1, 4);

/// Throws a machine, or sets it going on the spot if it is not one that is thrown.
pub fn put_out(step: &mut Step, slot: usize, id: u32, weapon: WeaponId, wound: Fixed) {
    let Some(machine) = step.game.content[weapon].machine() else { return };
    let owner = &mut step.world.bodies[slot];
    if machine.veils.is_running() {
        (owner.veil, owner.revealed_for) = (machine.veils, Ticks::ZERO);
    }
    if machine.throw > Fixed::ZERO {
        throws::throw(step, slot, id, weapon, wound);
    } else {
        let source = Projectile::of(owner, id, ProjectileKind::Machine, weapon);
        unfold(step, &source, machine, source.at());
        carry(step);
        step.reindex();
    }
}

/// Flies a machine on its arc, over any body, and says whether it has yet to land.
pub fn fly(step: &mut Step, thrown: &mut Projectile, machine: &Machine) -> bool {
    let ground = step.game.ground(step.world);
    thrown.flight.fall();
    let strike = thrown.flight.meets_scenery(ground, true).map(|(part, _)| part);
    thrown.flight.advance(strike);
    if strike.is_none() {
        return true;
    }
    let girth = step.game.content[machine.kind].moves.girth;
    let thrower = || thrown.by.and_then(|by| step.world.body(by.body)).map(|body| body.at);
    match footing(ground, thrown, girth).or_else(thrower) {
        Some(at) if step.has_room_for_a_body() => {
            if let Some(slot) = unfold(step, thrown, machine, at) {
                let event =
                    Event::of_body(step.game, EventKind::Unfold, 0, &step.world.bodies[slot]);
                step.report(Event { with: Some(Supply::Weapon(thrown.weapon)), ..event });
            }
        }
        _ => step.report_projectile(EventKind::Impact, 0, thrown, Fixed::ZERO),
    }
    false
}

/// The nearest open floor on the way back from where a machine came down.
fn footing(ground: Ground, thrown: &Projectile, girth: Fixed) -> Option<Vec2> {
    let back = |steps| thrown.at() - thrown.yaw.direction() * (SLIDE * steps);
    let at = (0..SLIDES).map(back).find(|&at| ground.is_open(Cell::at(at)))?;
    Some(ground.slide(at, at, girth, Gait::Legs))
}

/// Stands a machine up, and gives its slot. One too many replaces its owner's oldest.
fn unfold(step: &mut Step, source: &Projectile, machine: &Machine, at: Vec2) -> Option<usize> {
    let (content, by) = (&*step.game.content, source.by?);
    let is_own =
        |body: &Body| body.kind == machine.kind && body.owner == by.seat && body.falling.is_none();
    if step.world.bodies.iter().filter(|body| is_own(body)).count() >= machine.most {
        let own = step.world.bodies.iter_mut().filter(|body| is_own(body));
        own.min_by_key(|body| body.born).into_iter().for_each(Body::run_down);
    }
    let body = Body {
        owner: by.seat,
        perks: source.perks,
        arrived: source.arrived,
        driver: Driver::Instinct(Urges { leader: Some(by.body), ..Urges::default() }),
        ..step.new_body(BodyId::of_machine(source.id), machine.kind, by.team, at, source.yaw)
    };
    let health = content.count(source.perks, Stat::Machines, content[machine.kind].health);
    Some(step.add_body(body.with_health(health.into())))
}

fn is_borne(content: &Content, body: &Body) -> bool {
    content[body.kind].instinct == Some(Instinct::Borne)
}

/// Whether a soldier is holding a machine out in front.
pub fn bears_one(content: &Content, world: &World, soldier: &Body) -> bool {
    world.machines().iter().any(|it| is_borne(content, it) && it.leader() == Some(soldier.id))
}

/// Keeps what is borne in front of its bearer. It runs once all have moved, so it never lags.
pub fn carry(step: &mut Step) {
    for slot in step.world.machine_slots() {
        let body = &step.world.bodies[slot];
        let bearer = body.leader().filter(|_| is_borne(&step.game.content, body));
        if let Some(&Body { at, height, velocity, yaw, .. }) =
            bearer.and_then(|it| step.world.body(it))
        {
            let body = &mut step.world.bodies[slot];
            (body.at, body.height) = (at + yaw.direction() * ARMS_LENGTH, height);
            (body.velocity, body.yaw, body.intent.yaw) = (velocity, yaw, yaw);
        }
    }
}

/// Beats the drums, and ends the machines whose time is up or that are nothing without their owner.
pub fn run(step: &mut Step) {
    let content = &*step.game.content;
    for slot in step.world.machine_slots() {
        let body = &step.world.bodies[slot];
        let (kind, age) = (&content[body.kind], step.world.tick - body.born);
        let is_orphan = (kind.mimics || is_borne(content, body))
            && body.leader().and_then(|id| step.world.body(id)).is_none();
        if is_orphan || kind.lives.is_some_and(|lives| age >= lives.0) {
            step.world.bodies[slot].run_down();
        } else if let Some(aura) = kind.aura.as_ref().filter(|aura| aura.heals > 0)
            && body.act != Act::Rising
            && age.is_multiple_of(BEAT)
        {
            beat(step, slot, aura.radius, aura.heals.into());
        }
    }
}

fn beat(step: &mut Step, slot: usize, radius: Fixed, health: i32) {
    let drum = step.world.bodies[slot];
    let event = Event::of_body(step.game, EventKind::Beat, step.world.tick - drum.born, &drum);
    step.report(Event { amount: radius, ..event });
    for slot in 0..step.world.inventories.len() {
        let Body { team, at, falling, full_health, .. } = step.world.bodies[slot];
        let is_near =
            at.is_near(drum.at, radius) && step.game.ground(step.world).is_clear(drum.at, at);
        if team == drum.team && is_near && falling.is_none() {
            step.world.bodies[slot].heal(health, full_health);
        }
    }
}
