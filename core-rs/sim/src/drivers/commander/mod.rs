//! A bot in an army's chair. It knows only what its side has seen, gives the orders that a person
//! could, and plays any army from what the kinds can do. Each file is one of its managers.

mod army;
mod building;
mod economy;
mod intelligence;
mod tactics;
mod training;

use crate::{
    content::{Content, Generalship, Item, Kind},
    frame::Occupant,
    game::Game,
    math::{
        TICK_RATE, Ticks, Vec2,
        chance::{Purpose, Roll},
    },
    order::Verb,
    step::Step,
    systems::orders,
    world::{Body, BodyId, MOST_BODIES, World, is_close},
};
use arrayvec::ArrayVec;
use intelligence::Enemy;
use serde::{Deserialize, Serialize};

/// The ticks between thoughts. Every bot thinks on the same tick, so that none acts first.
const THINK: u32 = 30;
/// An order costs this much allowance, so a thought adds a level's orders for a minute.
const ORDER: u16 = (60 * TICK_RATE / THINK) as u16;
const MOST_SAVED: u16 = 5 * ORDER;
/// After this it builds no more, and goes all in.
const LAST_PUSH: Ticks = Ticks::seconds(15 * 60);

/// What a commander remembers and intends. It is part of the world, so it rolls back with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans {
    allowance: u16,
    stance: Stance,
    /// Where the army was last sent, and when.
    goal: Vec2,
    sent: u32,
    /// The greatest worth of enemy units that it has seen at once lately, and when.
    threat: u16,
    threat_seen: u32,
    /// When it last saw something fly.
    flyer_seen: Option<u32>,
    has_scouted: bool,
    /// How many places it has searched for the enemy's last buildings.
    searched: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Stance {
    #[default]
    Mustering,
    Defending,
    Attacking,
    Retreating,
}

/// What it leans toward in its first minutes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Rush,
    Expand,
    Tech,
}

impl Plans {
    pub fn is_sound(&self, tick: u32) -> bool {
        let latest = self.sent.max(self.threat_seen).max(self.flyer_seen.unwrap_or(0));
        self.allowance <= MOST_SAVED && is_close(self.goal) && latest <= tick
    }
}

/// One commander, during one thought.
struct Commander<'a, 'game> {
    step: &'a mut Step<'game>,
    game: &'game Game,
    content: &'game Content,
    army: u8,
    team: u8,
    skill: &'game Generalship,
    opening: Opening,
    plans: Plans,
    home: Vec2,
    enemy: Enemy,
    /// The tin and oil that it is saving up for something that it cannot yet afford.
    saving: (u32, u32),
}

pub fn play(step: &mut Step) {
    let game = step.game;
    if !game.mode.file.commands || !step.world.tick.is_multiple_of(THINK) {
        return;
    }
    for seat in 0..step.world.room() {
        let world = &*step.world;
        let is_a_bot = matches!(world.occupant(seat), Some(Occupant::Bot | Occupant::Away));
        let skill = world.seat(seat).mind.level(&game.content).commands.as_ref();
        let Some((army, skill)) =
            game.mode.rules.chair(world, seat).zip(skill).filter(|_| is_a_bot)
        else {
            continue;
        };
        let Some(first) = game.depots(world, army).next().or(world.buildings_of(army).first())
        else {
            continue;
        };
        let roster = &world.armies[usize::from(army)];
        let openings = [Opening::Rush, Opening::Expand, Opening::Tech];
        let opening =
            openings[Roll::new(game.setup.seed, 0, army.into(), Purpose::Opening).below(3)];
        let (team, plans, home) = (roster.team, roster.plans, first.square.middle());
        let (content, enemy, saving) = (&*game.content, Enemy::default(), (0, 0));
        Commander { step, game, content, army, team, skill, opening, plans, home, enemy, saving }
            .think();
    }
}

impl Commander<'_, '_> {
    fn think(&mut self) {
        self.plans.allowance = (self.plans.allowance + self.skill.orders).min(MOST_SAVED);
        self.survey();
        self.lead_army();
        self.protect_workers();
        self.put_workers_to_work();
        self.build_supply();
        self.train_workers();
        self.build();
        self.train_army();
        self.build_with_bank();
        self.scout();
        self.use_tactics();
        self.step.world.armies[usize::from(self.army)].plans = self.plans;
    }

    fn world(&self) -> &World {
        self.step.world
    }

    fn seconds(&self) -> u32 {
        self.world().tick / TICK_RATE
    }

    fn is_all_in(&self) -> bool {
        self.world().tick > LAST_PUSH.0
    }

    fn own(&self) -> impl Iterator<Item = &Body> + Clone {
        self.world().bodies_of_army(self.army).iter()
    }

    fn workers(&self) -> impl Iterator<Item = &Body> + Clone {
        self.own().filter(|body| self.content[body.kind].worker.is_some())
    }

    fn fighters(&self) -> impl Iterator<Item = &Body> + Clone {
        self.own().filter(|body| self.content.might(body.kind) > 0)
    }

    /// Gives an order to those of its bodies that pass a test, if it has one to spare.
    fn order(&mut self, verb: Verb, to: impl Fn(&Body, &Kind) -> bool) -> bool {
        if self.plans.allowance < ORDER {
            return false;
        }
        let chosen = self.own().filter(|body| to(body, &self.content[body.kind]));
        let ids: ArrayVec<BodyId, MOST_BODIES> = chosen.map(|body| body.id).collect();
        if ids.is_empty() {
            return false;
        }
        self.plans.allowance -= ORDER;
        orders::give(self.step, self.army, &ids, verb, false).is_ok()
    }

    /// The tin and oil that it is not saving.
    fn spare(&self) -> (u32, u32) {
        let purse = &self.world().armies[usize::from(self.army)];
        (purse.tin.saturating_sub(self.saving.0), purse.oil.saturating_sub(self.saving.1))
    }

    fn can_afford(&self, item: Item) -> bool {
        let (tin, oil) = self.spare();
        self.content.cost(item).is_some_and(|it| tin >= it.tin.into() && oil >= it.oil.into())
    }

    fn is_ready_for(&self, item: Item) -> bool {
        self.game.check_needs(self.world(), self.army, item).is_ok()
    }

    /// Keeps the price of something from the managers that come after. While oil is what it lacks,
    /// it keeps no tin.
    fn save_for(&mut self, item: Item) {
        let Some(cost) = self.content.cost(item) else { return };
        if self.spare().1 >= cost.oil.into() {
            self.saving.0 += u32::from(cost.tin);
        }
        self.saving.1 += u32::from(cost.oil);
    }
}
