//! A vehicle that stands still with the reload button held is repaired, until it is hit.

use crate::{
    event::Event,
    frame::{Act, EventKind},
    game::Game,
    input::Buttons,
    math::{Fixed, TICK_RATE, Ticks, Vec2},
    step::Step,
    world::Body,
};

/// How long a hit keeps repairs from starting again.
const SHAKEN: Ticks = Ticks::seconds(2);
/// A vehicle that is slower than this stands still.
const STILL: Fixed = Fixed::HALF;
/// Health comes back in so many steps a second.
const STEPS: u32 = 2;

/// Whether a vehicle would be repaired, were it to stop and hold the button.
pub fn is_possible(game: &Game, body: &Body) -> bool {
    game.mode.file.repairs && body.health < body.full_health && body.calm >= SHAKEN
}

pub fn run(step: &mut Step, slot: usize) {
    let (game, tick) = (step.game, step.world.tick);
    let (body, hull) = step.world.hulled(slot);
    body.calm.run_up();
    if body.owner.is_none() {
        return;
    }
    let buttons = body.intent.buttons;
    let is_asked = buttons.has(Buttons::RELOAD) && !buttons.has(Buttons::FIRE);
    let is_still = body.intent.velocity == Vec2::ZERO && body.velocity.is_near(Vec2::ZERO, STILL);
    if !(is_asked && is_still && is_possible(game, body)) {
        (body.act, hull.repairing) = (Act::Moving, Ticks::ZERO);
        return;
    }
    body.act = Act::Working;
    hull.repairing.run_up();
    if hull.repairing.0.is_multiple_of(TICK_RATE / STEPS) {
        let before = body.health;
        let health = (game.ruleset.repair / STEPS as i32 * body.full_health).round();
        body.heal(health.max(1), body.full_health);
        let event = Event::of_body(game, EventKind::Repair, tick, body);
        let amount = Fixed::whole(body.health - before);
        step.report(Event { amount, ..event });
    }
}
