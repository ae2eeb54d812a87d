//! What allies do for each other: they point out spots, and send tin and oil.

use super::alerts::Refusal;
use crate::{
    content::Resource,
    event::Event,
    frame::EventKind,
    math::{Fixed, Ticks, Vec2, chance::derive_id},
    step::Step,
    world::Ping,
};

/// The least time between two pings of one commander.
const PING_EVERY: Ticks = Ticks::seconds(2);
/// The most of a resource that one order sends.
const MOST_SENT: u16 = 10_000;

/// One who is out may still point things out to an ally who is not.
pub fn ping(step: &mut Step, army: u8, at: Vec2) -> Result<(), Refusal> {
    let world = &mut *step.world;
    let team = world.armies[usize::from(army)].team;
    world.armies_of(team).find(|&other| other != army).ok_or(Refusal::NoAlly)?;
    let (tick, seat) = (world.tick, world.commander_of(army));
    let own = &mut world.armies[usize::from(army)];
    if own.ping.is_some_and(|last| tick - last.tick < PING_EVERY.0) {
        return Err(Refusal::PingTooSoon);
    }
    own.ping = Some(Ping { at, tick });
    // A rollback may move its tick, but not its place among the army's orders.
    let event = Event::new(EventKind::Ping, derive_id(army.into(), own.orders));
    step.report(Event { seat, at: Some(at), ..event.about(Some(team)) });
    Ok(())
}

/// Sends the commander in a seat as much of some tin and oil as the purse holds.
pub fn send(step: &mut Step, army: u8, to: u8, (tin, oil): (u16, u16)) -> Result<(), Refusal> {
    let world = &*step.world;
    let ally = world.chair_of(to);
    let ally = world.allies_of(army).find(|&it| Some(it) == ally).ok_or(Refusal::NoAlly)?;
    let sent = [(Resource::Tin, tin), (Resource::Oil, oil)]
        .map(|(resource, most)| hand_over(step, (army, ally), resource, most.min(MOST_SENT)));
    match sent {
        [0, 0] if tin > 0 => Err(Refusal::Tin),
        [0, 0] if oil > 0 => Err(Refusal::Oil),
        _ => Ok(()),
    }
}

/// Moves up to so much of a resource between two purses, tells their team, and gives the amount.
fn hand_over(step: &mut Step, (from, to): (u8, u8), resource: Resource, most: u16) -> u32 {
    let world = &mut *step.world;
    let amount = world.armies[usize::from(from)].give_up(resource, most.into());
    if amount > 0 {
        world.armies[usize::from(to)].receive(resource, amount);
        let line = match resource {
            Resource::Tin => "{seat} sent {target} {amount} tin",
            Resource::Oil => "{seat} sent {target} {amount} oil",
        };
        let cause = [from.into(), resource as u32].into_iter().fold(world.tick, derive_id);
        let event = Event {
            seat: world.commander_of(from),
            target: world.commander_of(to),
            team: Some(world.armies[usize::from(from)].team),
            amount: Fixed::whole(amount as i32),
            line,
            ..Event::new(EventKind::Sent, cause)
        };
        step.report(event);
    }
    amount
}
