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
    content::{Content, Level, Weapon},
    frame::Phase,
    game::Game,
    input::{Buttons, Input},
    math::Ticks,
    math::chance::{Purpose, Roll},
    space::Ground,
    step::Step,
    world::{Body, Inventory, World},
};

/// The time between a bot's thoughts. It aims and fires on every tick.
const THINK: Ticks = Ticks(6);

/// One bot, during one tick.
struct Bot<'a> {
    game: &'a Game,
    world: &'a World,
    content: &'a Content,
    body: &'a Body,
    inventory: &'a Inventory,
    level: &'a Level,
    mind: Mind,
}

/// What the bot that plays a soldier does in this tick.
pub fn play(step: &mut Step, slot: usize) -> Input {
    let (game, world) = (step.game, &*step.world);
    let (content, body, inventory) =
        (&*game.content, &world.bodies[slot], &world.inventories[slot]);
    let (seat, mind) = (body.seat(), world.seat(body.seat()).mind);
    let mut bot = Bot { game, world, content, body, inventory, level: mind.level(content), mind };
    let input = bot.act();
    step.world.seat_mut(seat).mind = bot.mind;
    input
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
        if self.body.has_turn(self.world.tick, THINK.0) {
            self.sense();
            self.mind.mark = self.choose_mark();
            self.mind.heading = self.choose_heading();
            self.handle_weapons(&mut input);
            self.plan_aim();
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
        Roll::new(self.game.setup.seed, self.world.tick, self.body.id.luck(), purpose)
    }

    /// Whether the bot does the wise thing about some matter. It answers the same for as long as
    /// the matter is the same, so that it does not dither.
    fn judges_well(&self, matter: u32) -> bool {
        let roll =
            Roll::new(self.game.setup.seed, matter, self.body.id.luck(), Purpose::BotJudgement);
        roll.fraction() < self.level.judgement
    }

    /// The weapon in its hands.
    fn weapon(&self) -> &Weapon {
        self.inventory.weapon(self.content)
    }

    fn ground(&self) -> Ground<'_> {
        self.game.ground(self.world)
    }

    fn teammates(&self) -> impl Iterator<Item = &Body> {
        self.world.teammates(self.body)
    }
}
