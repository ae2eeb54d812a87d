//! Bots. Each produces the same [`Input`] that a person does, and obeys the same rules.
//!
//! Only `senses`, `horde` and `ranks::foes` look at enemies. The rest works from the bot's [`Mind`],
//! its own body, its teammates, and the objectives that everyone is shown.

mod ability;
mod aim;
mod arms;
mod crewing;
mod driving;
mod goal;
mod haunts;
mod horde;
mod legs;
mod marks;
mod mind;
mod ranks;
mod route;
mod senses;
mod temperament;
mod traffic;

pub use goal::{Briefing, Errand, Goal, Role};
pub use mind::Mind;
pub use ranks::requisition;
pub use temperament::deal_temperament;

use crate::{
    content::{Content, Habits, Level, Weapon},
    deferred,
    frame::{Act, Phase},
    game::Game,
    input::{Buttons, Input},
    math::chance::{Purpose, Roll},
    math::{Fixed, Ticks, Vec2},
    space::Ground,
    step::Step,
    world::{Body, Inventory, World},
};

/// The time between a bot's thoughts. It aims and fires on every tick.
const THINK: Ticks = Ticks(6);
/// How far an enemy can run in a tick.
const GETAWAY: Fixed = Fixed::ratio(1, 8);

/// One bot, during one tick.
struct Bot<'a> {
    game: &'a Game,
    world: &'a World,
    content: &'a Content,
    body: &'a Body,
    inventory: &'a Inventory,
    level: &'a Level,
    habits: &'a Habits,
    /// The vehicle that it drives.
    mount: Option<driving::Mount<'a>>,
    /// Where the enemy's units are too strong for it, as of this tick's thought.
    shuns: Option<Vec2>,
    mind: Mind,
}

/// What the bot that plays a soldier does in this tick.
pub fn play(step: &mut Step, slot: usize) -> Input {
    let (game, world) = (step.game, &*step.world);
    let (content, body, inventory) =
        (&*game.content, &world.bodies[slot], &world.inventories[slot]);
    let (seat, mind) = (body.seat(), world.seat(body.seat()).mind);
    let (level, habits) = (mind.level(content), mind.habits(content));
    let mut bot = Bot {
        game,
        world,
        content,
        body,
        inventory,
        level,
        habits,
        mount: None,
        shuns: None,
        mind,
    };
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
        if self.body.drives.is_some() {
            deferred(|| self.drive(&mut input));
            return input;
        }
        // A body's id staggers the bots, without giving any seat the first thought every time.
        if self.body.has_turn(self.world.tick, THINK.0) {
            self.think(&mut input);
        }
        for (is_held, button) in [(self.mind.keys, Buttons::USE), (self.mind.flees, Buttons::RUN)] {
            input.buttons = input.buttons | if is_held { button } else { Buttons::default() };
        }
        input.set_movement(self.mind.heading);
        self.aim_and_fire(&mut input);
        input
    }

    fn think(&mut self, input: &mut Input) {
        let was_hit = std::mem::replace(&mut self.mind.health, self.body.health) > self.body.health;
        self.sense();
        self.mind.mark = self.choose_mark();
        if self.body.act == Act::Riding {
            deferred(|| self.ride(input));
        } else {
            self.mind.heading = self.choose_heading();
        }
        self.handle_weapons(input);
        self.plan_aim();
        let presses = [
            (self.wanted_switch().is_some(), Buttons::USE),
            (self.wants_ability(was_hit), Buttons::ABILITY),
            (self.wants_to_dodge(was_hit), Buttons::DODGE),
        ];
        for (_, button) in presses.into_iter().filter(|&(is_pressed, _)| is_pressed) {
            input.buttons = input.buttons | button;
        }
    }

    /// Asks something that only a match with vehicles has an answer to.
    fn among_vehicles<T>(&mut self, ask: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.game.has_vehicles() { deferred(|| ask(self)) } else { None }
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

    /// Its vehicle's gun, or else the weapon in its hands.
    fn weapon(&self) -> &Weapon {
        let gun = self.mount.and_then(|own| own.vehicle.gun);
        gun.map_or_else(|| self.inventory.weapon(self.content), |gun| &self.content[gun])
    }

    /// How far off it fires.
    fn reach(&self) -> Fixed {
        if self.mount.is_none() {
            return self.reach_with(self.body.scoped);
        }
        let (gun, bots) = (self.weapon(), &self.content.bots);
        (gun.best_at * bots.drivers_reach * self.level.long_shots.unwrap_or(Fixed::ONE))
            .min(gun.range)
    }

    /// A scope shows more of the table, to a level that takes long shots.
    fn reach_with(&self, is_scoped: bool) -> Fixed {
        let scope = if is_scoped { self.content.soldier.senses.scoped } else { Fixed::ONE };
        self.content.bots.fire_within * self.level.long_shots.map_or(Fixed::ONE, |it| it * scope)
    }

    /// The same for an enemy, who may have gone further since it was last looked at.
    fn reach_for(&self, quarry: &mind::Quarry) -> Fixed {
        self.reach() - GETAWAY * (quarry.since.0 as i32 + 2)
    }

    fn ground(&self) -> Ground<'_> {
        self.game.ground(self.world)
    }

    fn teammates(&self) -> impl Iterator<Item = &Body> {
        self.world.teammates(self.body)
    }
}
