//! How an army goes out of a match, and what becomes of it while the others fight on.

use super::alerts::Refusal;
use crate::{
    content::Resource,
    event::Event,
    frame::{EndedBy, EventKind},
    step::Step,
    world::{Army, Body, Defeat},
};

pub fn declare(step: &mut Step, army: u8, by: EndedBy) {
    let defeat = Defeat { tick: step.world.tick, by, ends_match: false };
    step.world.armies[usize::from(army)].out = Some(defeat);
    let line = match (by, step.game.has_ranks()) {
        (EndedBy::Surrender, false) => "{seat} surrendered",
        (EndedBy::Surrender, true) => "{team} surrendered",
        (_, false) => "{seat} is out",
        (_, true) => "{team} is out",
    };
    let Army { chair: seat, team, .. } = step.world.armies[usize::from(army)];
    step.announce(Event { seat, ..Event::line(EventKind::Out, line).about(Some(team)) });
}

/// One who is out already may surrender for the team, once only bots fight on. That ends the match.
pub fn surrender(step: &mut Step, army: u8) -> Result<(), Refusal> {
    let world = &mut *step.world;
    let is_fought = world.taken_seats().any(|it| world.seat(it).is_person() && !world.is_out(it));
    match &mut world.armies[usize::from(army)].out {
        None => declare(step, army, EndedBy::Surrender),
        Some(_) if is_fought => return Err(Refusal::Out),
        Some(defeat) => {
            defeat.ends_match = true;
            while let Some(ally) = { step.world.allies_of(army).next() } {
                declare(step, ally, EndedBy::Surrender);
            }
        }
    }
    Ok(())
}

/// Topples what an army that is out still has, and leaves its purse to an ally. Falls bring refunds
/// and can let out young, so this is done in every tick.
pub fn disband(step: &mut Step, army: u8) {
    let world = &mut *step.world;
    let slots = world.army_slots(army);
    world.bodies[slots].iter_mut().for_each(Body::run_down);
    world.sightings.retain(|it| it.id.army() != Some(army));
    let Some(heir) = world.allies_of(army).next() else { return };
    for resource in [Resource::Tin, Resource::Oil] {
        let amount = world.armies[usize::from(army)].give_up(resource, u32::MAX);
        world.armies[usize::from(heir)].receive(resource, amount);
    }
}
