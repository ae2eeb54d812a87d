//! A commander takes the controls of a unit, and gives them back. Only its driver changes.

use super::{alerts::Refusal, orders};
use crate::{
    event::Event,
    frame::{Act, EventKind, Occupant},
    math::{Angle, Ticks, Vec2},
    step::Step,
    world::{Body, BodyId, Driver, Loan, World},
};

/// The longest that a page takes to hear that it drives, and to send an aim of its own.
const SETTLING: Ticks = Ticks(45);

/// Lends the first unit among some bodies to its commander, who lets go of any other.
pub fn take(step: &mut Step, army: u8, bodies: &[BodyId]) -> Result<(), Refusal> {
    let (content, world) = (&*step.game.content, &mut *step.world);
    let unit = orders::named(world, army, bodies).find(|it| content[it.kind].building.is_none());
    let slot = unit.and_then(|it| world.slot_of(it.id)).ok_or(Refusal::NotAUnit)?;
    let seat = world.commander_of(army).ok_or(Refusal::NotAUnit)?;
    if let Driver::Orders(mut orders) = world.bodies[slot].driver {
        release(world, army);
        // A sally that nobody ordered would take it back to a post that it has long left.
        orders.task.take_if(|task| task.count == 0 && orders.queued == 0);
        let loan = Loan { seat, orders, settling: SETTLING, ..Loan::default() };
        hand_to(&mut world.bodies[slot], Driver::Lent(loan));
    }
    Ok(())
}

/// Puts an army's lent unit back under its orders.
pub fn release(world: &mut World, army: u8) {
    let slots = world.army_slots(army);
    world.bodies[slots].iter_mut().for_each(give_back);
}

pub fn give_back(body: &mut Body) {
    if let Driver::Lent(mut loan) = body.driver {
        (loan.orders.lingered, loan.orders.stalled) = (0, 0);
        hand_to(body, Driver::Orders(loan.orders));
    }
}

/// Tells a commander why the controls have been taken away.
pub fn tell_of_fall(step: &mut Step, body: &Body) {
    if let Some(army) = body.loan().and(body.id.army()) {
        let line = Event::line(EventKind::News, "{kind} fell, so you command again");
        step.tell(army, Event { actor: Some((body.id, body.kind)), ..line });
    }
}

/// A loan lasts only while a person is in the chair of the unit's army.
pub fn is_due_back(world: &World, body: &Body, seat: u8) -> bool {
    world.occupant(seat) != Some(Occupant::Human) || world.chair_of(seat) != body.id.army()
}

/// An attack, a reload or a deployment runs on, so that changing hands gains nothing.
fn hand_to(body: &mut Body, driver: Driver) {
    if body.act == Act::Working {
        body.begin(Act::Moving, Ticks::ZERO);
    }
    (body.driver, body.intent.pitch, body.push) = (driver, Angle::ZERO, Vec2::ZERO);
    if body.is_free() {
        (body.intent.velocity, body.intent.yaw) = (Vec2::ZERO, body.yaw);
    }
}
