//! Wrecks: fallen units leave them, and salvagers win part of their price back.

use crate::{
    content::{Resource, Salvage},
    event::Event,
    frame::EventKind,
    math::{Fixed, TICK_RATE, Ticks},
    space::Index,
    step::Step,
    world::{Army, Body, Wreck},
};
use std::cmp::Reverse;

/// A wreck can be taken once it has stopped toppling, and then at each of these intervals.
const SETTLES: Ticks = Ticks(3 * TICK_RATE / 2);
const EVERY: u32 = TICK_RATE / 2;
/// The bound on a salvager's reach.
const LONGEST_REACH: Fixed = Fixed::whole(8);

/// Leaves the wreck of a unit that was paid for, if any army could have a use for it.
pub fn leave_wreck(step: &mut Step, body: &Body) {
    let (content, world) = (&*step.game.content, &mut *step.world);
    let salvages =
        |it: &Army| content.units_of(it.faction).any(|it| content[it].salvages.is_some());
    let was_bought = content[body.kind].building.is_none() && content.paid_for(body.kind).is_some();
    if was_bought && world.armies.iter().any(salvages) {
        if world.wrecks.room() == 0 {
            world.wrecks.remove(0);
        }
        world.wrecks.push(Wreck { id: body.id, kind: body.kind, at: body.at, fell: world.tick });
    }
}

/// Clears away the wrecks that are taken, or have lain too long.
pub fn collect(step: &mut Step) {
    let mut wrecks = std::mem::take(&mut step.world.wrecks);
    wrecks.retain(|wreck| {
        let age = wreck.age(step.world.tick);
        let is_due = age >= SETTLES && age.0.is_multiple_of(EVERY);
        age < Wreck::LASTS && !(is_due && take(step, wreck).is_some())
    });
    step.world.wrecks = wrecks;
}

/// The nearest salvager that can reach a wreck. A tie between armies goes to neither.
fn taker<'a>(step: &Step<'a>, wreck: &Wreck) -> Option<(Body, &'a Salvage)> {
    let (game, mut near) = (step.game, None);
    // Ranked by distance, the first and the last of the nearest are one army's unless there is a tie.
    step.index.visit(wreck.at, LONGEST_REACH, Index::ANY_TEAM, |slot, entry| {
        let salvages = game.content[step.world.bodies[slot].kind].salvages.as_ref();
        if salvages.is_some_and(|it| entry.at.is_near(wreck.at, it.reach)) {
            let gap = (entry.at - wreck.at).squared();
            let (first, last) = near.unwrap_or(((gap, slot), (gap, Reverse(slot))));
            near = Some((first.min((gap, slot)), last.min((gap, Reverse(slot)))));
        }
    });
    let ((_, first), (_, Reverse(last))) = near?;
    let (first, last) = (step.world.bodies[first], &step.world.bodies[last]);
    let salvage = game.content[first.kind].salvages.as_ref()?;
    (first.id.army() == last.id.army()).then_some((first, salvage))
}

fn take(step: &mut Step, wreck: &Wreck) -> Option<()> {
    let game = step.game;
    let ((salvager, salvage), cost) = (taker(step, wreck)?, game.content.paid_for(wreck.kind)?);
    let won = |paid: u16| (salvage.share * i32::from(paid) / i32::from(cost.count)).round();
    let (tin, oil) = (won(cost.tin), won(cost.oil));
    let purse = &mut step.world.armies[usize::from(salvager.id.army()?)];
    purse.receive(Resource::Tin, tin as u32);
    purse.receive(Resource::Oil, oil as u32);
    step.report(Event {
        at: Some(wreck.at),
        height: game.floor(wreck.at),
        amount: Fixed::whole(tin + oil),
        ..Event::of_body(game, EventKind::Salvage, wreck.id.cause(), &salvager)
    });
    Some(())
}
