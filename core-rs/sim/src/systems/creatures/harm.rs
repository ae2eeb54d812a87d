//! What hurts a creature, and what is left when it is scrapped.

use super::{add, event, wake};
use crate::{
    content::{CONTENT, Stat},
    event::Event,
    frame::{Act, EventKind},
    math::chance::{Purpose, derive_id},
    math::{Angle, Fixed},
    step::Step,
    systems::{damage::Hit, pickups},
    world::{Burn, Creature, Supply},
};

/// The speed that each point of damage adds to a creature that costs 1.
const STAGGER: Fixed = Fixed::ratio(1, 8);

pub fn hurt(step: &mut Step, index: usize, hit: Hit) {
    let mut creature = step.world.creatures[index];
    if creature.health == 0 {
        return;
    }
    // Blasts and fire, which a stat resists, get round a shield.
    let faces = |arc| (hit.toward + Angle::degrees(180) - creature.yaw).is_within(arc);
    let turned = hit.resisted_by.is_none() && creature.kind.shield.is_some_and(faces);
    let hit = if turned { hit.scaled(CONTENT.horde.shielded) } else { hit };
    creature.health = (i32::from(creature.health) - hit.damage).max(0) as u16;
    creature.hurt_by = hit.by.map(|(seat, _)| seat).or(creature.hurt_by);
    if creature.act == Act::Asleep {
        wake(step, &mut creature);
    }
    if creature.act == Act::Moving && hit.weapon.is_some() {
        let weight = i32::from(creature.kind.tier.rule().cost.max(1));
        creature.velocity += hit.toward.direction() * (STAGGER * hit.damage.min(100) / weight);
    }
    if hit.burns.is_running() {
        creature.burn = Some(Burn { left: hit.burns, by: hit.by.zip(hit.weapon) });
    }
    step.world.creatures[index] = creature;
    let kind = if turned { EventKind::Clang } else { EventKind::Hit };
    step.report(Event {
        kind,
        ..hit.on_object(false, creature.id, creature.at, creature.kind.id())
    });
}

pub fn burn(step: &mut Step, index: usize) {
    let creature = &mut step.world.creatures[index];
    let id = creature.id;
    if let Some(hit) = Burn::run(&mut creature.burn, step.world.tick, id) {
        hurt(step, index, hit);
    }
}

/// Takes away the creatures that have no health left, and credits those who scrapped them.
pub fn scrap(step: &mut Step) {
    while let Some(index) = step.world.creatures.iter().position(|it| it.health == 0) {
        let creature = step.world.creatures.swap_remove(index);
        let seat = creature.hurt_by.filter(|&seat| step.world.occupant(seat).is_some());
        step.report(Event {
            seat,
            actor: None,
            victim: Some((creature.id, creature.kind.id())),
            ..event(EventKind::Kill, 0, &creature)
        });
        if let Some(seat) = seat {
            credit(step, seat, &creature);
        }
        for (number, &kind) in (0..).zip(&creature.kind.data().splits) {
            let id = derive_id(creature.id, number);
            if let Some(young) = add(step, id, kind, creature.at, Fixed::ONE) {
                young.wanted = creature.wanted;
            }
        }
    }
}

fn credit(step: &mut Step, seat: u8, creature: &Creature) {
    let cost = i32::from(creature.kind.tier.rule().cost);
    step.award_seat(seat, cost);
    let kills = &mut step.world.seat_mut(seat).kills;
    *kills = kills.saturating_add(1);
    if let Some(body) = step.world.body_of_mut(seat).filter(|body| body.falling.is_none()) {
        // A toy is worth less than a soldier, and there are many more of them.
        body.heal((body.stat(Stat::Salvage) * cost.min(10) / 10).round(), body.full_health());
    }
    let roll = step.roll(creature.id, Purpose::Loot);
    if roll.fraction() < CONTENT.horde.drops * cost {
        let prize = roll.and(1).pick(step.game.arena.crates.iter().copied());
        let gives = [Some(Supply::Ammo), Some(Supply::Ammo), Some(Supply::Health), prize];
        if let Some(gives) = gives[roll.and(0).below(gives.len())] {
            pickups::leave(step, creature.id, creature.at, gives);
        }
    }
}
