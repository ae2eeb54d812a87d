//! One tick of a match: every system, in order.

use crate::{
    drivers::bots,
    event::Event,
    frame::Phase,
    game::Game,
    input::Inputs,
    math::chance::{Purpose, Roll, derive_id},
    systems::{
        condition, creatures, falls, fixtures, movement, phases, pickups, portals, seating,
        spawning, things, weapons, wiring,
    },
    world::World,
};

impl Game {
    /// The world before the first tick.
    pub fn start(&self) -> World {
        let mut world = World { mode: self.mode.rules.first_state(), ..World::default() };
        let step = &mut Step { game: self, world: &mut world, events: &mut Vec::new() };
        seating::deal(step);
        phases::begin_round(step);
        world
    }

    /// Advances a world by one tick, and adds what happened to `events`. A match that is over
    /// stays as it is.
    pub fn step(&self, world: &mut World, inputs: &Inputs, events: &mut Vec<Event>) {
        if world.phase == Phase::Over {
            return;
        }
        world.tick += 1;
        let step = &mut Step { game: self, world, events };
        seating::change_occupants(step, inputs);
        seating::follow_commands(step, inputs);
        let inputs = bots::take_controls(step, inputs);
        movement::move_bodies(step, &inputs);
        portals::carry_bodies(step);
        weapons::choose(step, &inputs);
        if step.world.phase == Phase::Playing {
            wiring::follow_rules(step, &inputs);
            weapons::operate(step, &inputs);
            things::advance(step);
            creatures::advance(step);
            fixtures::advance(step);
            condition::burn_and_mend(step);
            creatures::scrap(step);
            falls::topple(step);
            pickups::collect(step);
            self.mode.rules.tick(step);
            // A mode can do harm of its own.
            falls::topple(step);
            spawning::respawn(step);
        }
        phases::advance(step);
    }
}

/// What a system or a mode works on during one tick.
pub struct Step<'a> {
    pub game: &'a Game,
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
}

impl Step<'_> {
    pub fn roll(&self, actor: u32, purpose: Purpose) -> Roll {
        Roll::new(self.game.setup.seed, self.world.tick, actor, purpose)
    }

    pub fn report(&mut self, event: Event) {
        self.events.push(Event { tick: self.world.tick, ..event });
    }

    /// Reports a line for the feed. Lines wait to be confirmed, so their tick can be in their id.
    pub fn announce(&mut self, event: Event) {
        let who = u32::from_le_bytes(
            [event.seat, event.target, event.team, None].map(|it| it.unwrap_or(u8::MAX)),
        );
        let parts = [event.kind as u32, who, event.amount.raw() as u32, event.line.len() as u32];
        self.report(Event { id: parts.into_iter().fold(self.world.tick, derive_id), ..event });
    }
}
