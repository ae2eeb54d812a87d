//! Bots. Each produces the same [`Input`] that a person does, and obeys the same rules.
//!
//! Only `senses` and `horde` look at enemies. The rest works from the bot's [`Mind`], its own body, its
//! teammates, and the objectives that everyone is shown.

mod aim;
mod arms;
mod goal;
mod horde;
mod legs;
mod marks;
mod mind;
mod route;
mod senses;

pub use goal::{Briefing, Goal, Role};
pub use mind::Mind;

use crate::{
    arena::Ground,
    content::Level,
    frame::{Occupant, Phase},
    game::Game,
    input::{Buttons, Input, Inputs},
    math::Ticks,
    math::chance::{Purpose, Roll},
    step::Step,
    world::{Body, World},
};

/// The time between a bot's thoughts. It aims and fires on every tick.
const THINK: Ticks = Ticks(6);

/// One bot, during one tick.
struct Bot<'a> {
    game: &'a Game,
    world: &'a World,
    body: &'a Body,
    level: &'static Level,
    mind: Mind,
}

/// The tick's inputs, with a bot's in place of each seat that no person is playing.
pub fn take_controls(step: &mut Step, given: &Inputs) -> Inputs {
    let mut inputs = given.clone();
    for index in 0..step.world.bodies.len() {
        let (world, body) = (&*step.world, &step.world.bodies[index]);
        let (number, seat) = (body.seat, world.seat(body.seat));
        if seat.occupant != Some(Occupant::Human) {
            let mut bot =
                Bot { game: step.game, world, body, level: seat.mind.level(), mind: seat.mind };
            inputs[usize::from(number)] = bot.act();
            step.world.seat_mut(number).mind = bot.mind;
        }
    }
    inputs
}

impl Bot<'_> {
    fn act(&mut self) -> Input {
        let mut input = Input::default();
        if self.world.phase != Phase::Playing {
            input.set_aim(self.body.yaw, self.body.pitch);
            return input;
        }
        self.mind.pass_a_tick(self.level);
        // A body's id staggers the bots, without giving any seat the first thought every time.
        if self.world.tick.wrapping_add(self.body.id).is_multiple_of(THINK.0) {
            self.sense();
            self.mind.mark = self.choose_mark();
            self.mind.heading = self.choose_heading();
            self.handle_weapons(&mut input);
            if self.wants_to_pull() {
                input.buttons = input.buttons | Buttons::USE;
            }
        }
        input.set_movement(self.mind.heading);
        self.aim_and_fire(&mut input);
        input
    }

    /// A random value for this tick.
    fn roll(&self, purpose: Purpose) -> Roll {
        Roll::new(self.game.setup.seed, self.world.tick, self.body.id, purpose)
    }

    /// Whether the bot does the wise thing about some matter. It answers the same for as long as
    /// the matter is the same, so that it does not dither.
    fn judges_well(&self, matter: u32) -> bool {
        let roll = Roll::new(self.game.setup.seed, matter, self.body.id, Purpose::BotJudgement);
        roll.fraction() < self.level.judgement
    }

    fn ground(&self) -> Ground<'_> {
        self.game.ground(self.world)
    }

    fn teammates(&self) -> impl Iterator<Item = &Body> {
        self.world.teammates(self.body)
    }
}
