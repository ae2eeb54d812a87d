//! A bot in an army's chair. It knows only what its side has seen, gives the orders that a person
//! could, and plays any army from what the kinds can do. Each file is one of its managers.

mod allies;
mod army;
mod barriers;
mod beacons;
mod building;
mod defence;
mod directing;
mod economy;
mod flyers;
mod intelligence;
mod mending;
mod roles;
mod scouting;
mod sites;
mod supplying;
mod tactics;
mod training;

pub use intelligence::{soldiers_strength, strength};

use crate::{
    content::{Content, Generalship, Item, Kind, KindId, Timetable},
    frame::Occupant,
    game::Game,
    math::{
        TICK_RATE, Ticks, Vec2,
        chance::{Purpose, Roll},
    },
    order::Verb,
    step::Step,
    systems::orders,
    world::{Army, Body, BodyId, MOST_BODIES, World, is_close},
};
use army::Stance;
use arrayvec::ArrayVec;
use intelligence::{Enemy, Memory, Seen};
use roles::is_fighter;
use serde::{Deserialize, Serialize};

/// The ticks between thoughts. Every bot thinks on the same tick, so that none acts first.
const THINK: u32 = 30;
/// An order costs this much allowance, so a thought adds a level's orders for a minute.
const ORDER: u16 = (60 * TICK_RATE / THINK) as u16;
/// The most orders that it can save up. They count against each minute's.
const BURST: u16 = 5;
/// After this it builds no more, and goes all in.
const LAST_PUSH: Ticks = Ticks::seconds(15 * 60);

/// What a commander remembers and intends. It is part of the world, so it rolls back with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans {
    allowance: u16,
    /// The ticks until its level's pace lets it buy another fighter.
    pause: Ticks,
    stance: Stance,
    /// Where the army was last sent, and when.
    goal: Vec2,
    sent: u32,
    /// The strength that it wants for its next attack, after one that it had to call off.
    wanted: u16,
    memory: Memory,
    /// When its last scout set out.
    scouted: u32,
    /// How many places it has searched for the enemy's last buildings.
    searched: u16,
    /// The army that it means to beat next.
    foe: Option<u8>,
    /// When it last had to retreat.
    driven_off: u32,
    /// Where its flyers are raiding, and when they set out or turned home.
    sortie: Option<Vec2>,
    flown: u32,
    /// When it last dropped an aid.
    dropped: Option<u32>,
}

/// How it plays its first minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its place in the content's openings.
    pub timetable: usize,
    /// The seconds by which it is late with each step, so that equal bots do not play alike.
    pub lag: u32,
    /// The percentage of its level's wave that it attacks with.
    pub caution: i32,
}

impl Opening {
    pub fn of(content: &Content, seed: u32, army: u8) -> Self {
        let roll = Roll::new(seed, 0, army.into(), Purpose::Opening);
        Self {
            timetable: roll.below(content.bots.openings.len()),
            lag: roll.and(0).below(24) as u32,
            caution: 85 + roll.and(1).below(31) as i32,
        }
    }
}

impl Game {
    /// The id of the opening that a bot would play with an army.
    pub fn opening_of(&self, army: u8) -> &str {
        &self.content.bots.openings[Opening::of(&self.content, self.setup.seed, army).timetable].id
    }

    /// Whether a bot in an army's chair is held to a pace, and so lets its tin pile up.
    pub fn is_paced(&self, world: &World, army: u8) -> bool {
        world.generalship(&self.content, army).is_some_and(|it| it.pace.is_some())
    }
}

impl Plans {
    pub fn is_sound(&self, tick: u32) -> bool {
        let times = [self.sent, self.scouted, self.driven_off, self.flown, self.memory.latest()];
        self.allowance <= BURST * ORDER
            && self.sortie.into_iter().chain([self.goal]).all(is_close)
            && times.into_iter().chain(self.dropped).all(|time| time <= tick)
    }
}

/// A few of its bodies, in the order of their ids.
type Squad = ArrayVec<BodyId, 32>;

/// One commander, during one thought.
struct Commander<'a, 'game> {
    step: &'a mut Step<'game>,
    game: &'game Game,
    content: &'game Content,
    army: u8,
    team: u8,
    skill: &'game Generalship,
    /// Whether it only minds the chair for someone who is away, and so must not give up.
    stands_in: bool,
    opening: Opening,
    plans: Plans,
    home: Vec2,
    seen: &'a [Seen],
    enemy: Enemy,
    /// The strength of all its fighters.
    might: i32,
    /// The tin and oil that it is saving up for what it cannot yet afford.
    saving: (u32, u32),
}

pub fn play(step: &mut Step) {
    if step.game.mode.file.commands && step.world.tick.is_multiple_of(THINK) {
        (0..step.world.room()).for_each(|seat| _ = play_seat(step, seat));
    }
}

fn play_seat(step: &mut Step, seat: u8) -> Option<()> {
    let (game, world) = (step.game, &*step.world);
    let occupant = world.occupant(seat).filter(|&it| it != Occupant::Human)?;
    let army = world.chair_of(seat)?;
    let skill = world.generalship(&game.content, army)?;
    let home = game.depots(world, army).next().or(world.buildings_of(army).first())?;
    let Army { team, plans, .. } = world.armies[usize::from(army)];
    let mut seen = ArrayVec::<_, MOST_BODIES>::new();
    seen.extend(intelligence::in_sight(game, world, team));
    let commander = Commander {
        home: home.square.middle(),
        stands_in: occupant == Occupant::Away,
        opening: Opening::of(&game.content, game.setup.seed, army),
        content: &game.content,
        seen: &seen,
        enemy: Enemy::default(),
        might: 0,
        saving: (0, 0),
        step,
        game,
        army,
        team,
        skill,
        plans,
    };
    commander.think();
    Some(())
}

impl<'game> Commander<'_, 'game> {
    /// The managers that come first have first call on its orders and its purse.
    fn think(mut self) {
        let earned = self.skill.orders - BURST;
        self.plans.allowance = (self.plans.allowance + earned).min(BURST * ORDER);
        self.plans.pause.0 = self.plans.pause.0.saturating_sub(THINK);
        self.might = self.strength_of(self.fighters());
        self.choose_foe();
        self.survey();
        self.concede_if_hopeless();
        self.lead_army();
        self.acknowledge_ping();
        if self.game.has_ranks() {
            self.supply_soldiers();
            self.direct_soldiers();
        }
        self.guard_home();
        self.protect_workers();
        self.put_workers_to_work();
        self.cancel_abandoned();
        self.build_supply();
        self.train_workers();
        self.build();
        self.train_army();
        self.build_with_bank();
        self.reclaim_rallies();
        self.scout();
        self.raid_by_air();
        self.use_tactics();
        self.mend();
        self.share_resources();
        self.step.world.armies[usize::from(self.army)].plans = self.plans;
    }

    fn world(&self) -> &World {
        self.step.world
    }

    fn purse(&self) -> &Army {
        &self.world().armies[usize::from(self.army)]
    }

    /// How far it is into its opening.
    fn seconds(&self) -> u32 {
        (self.world().tick / TICK_RATE).saturating_sub(self.opening.lag)
    }

    fn is_past(&self, time: Ticks) -> bool {
        self.seconds() * TICK_RATE >= time.0
    }

    fn timetable(&self) -> &'game Timetable {
        &self.content.bots.openings[self.opening.timetable]
    }

    fn worker_kind(&self) -> KindId {
        self.content[self.purse().faction].worker
    }

    fn is_all_in(&self) -> bool {
        self.world().tick > LAST_PUSH.0
    }

    /// Its bodies, but for those that soldiers have called. A raid that the rest cannot beat takes
    /// those back.
    fn own(&self) -> impl Iterator<Item = &Body> + Clone {
        let has_all = !self.game.has_ranks() || self.enemy.raid.strength > self.might;
        let bodies = self.world().bodies_of_army(self.army).iter();
        bodies.filter(move |it| has_all || self.world().leader_of(it.id).is_none())
    }

    fn workers(&self) -> impl Iterator<Item = &Body> + Clone {
        self.own().filter(|body| self.content[body.kind].worker.is_some())
    }

    fn fighters(&self) -> impl Iterator<Item = &Body> + Clone {
        self.own().filter(|body| is_fighter(&self.content[body.kind]))
    }

    /// The middles of its finished depots.
    fn bases(&self) -> impl Iterator<Item = Vec2> + Clone {
        let depots = self.game.depots(self.world(), self.army);
        depots.filter(|it| it.is_finished()).map(|it| it.square.middle())
    }

    fn strength_of<'b>(&self, bodies: impl Iterator<Item = &'b Body>) -> i32 {
        bodies.map(|it| intelligence::strength(self.content, it)).sum()
    }

    fn has_orders(&self, count: u16) -> bool {
        self.plans.allowance >= count * ORDER
    }

    /// Gives an order to those of its bodies that pass a test, if it has one to spare.
    fn order(&mut self, verb: Verb, to: impl Fn(&Body, &Kind) -> bool) -> bool {
        if !self.has_orders(1) {
            return false;
        }
        let mut ids = ArrayVec::<BodyId, MOST_BODIES>::new();
        ids.extend(self.own().filter(|it| to(it, &self.content[it.kind])).map(|it| it.id));
        !ids.is_empty() && self.give(&ids, verb)
    }

    /// Gives an order that is for no body, if it has one to spare.
    fn declare(&mut self, verb: Verb) -> bool {
        self.has_orders(1) && self.give(&[], verb)
    }

    fn give(&mut self, ids: &[BodyId], verb: Verb) -> bool {
        self.plans.allowance -= ORDER;
        orders::give(self.step, self.army, ids, verb, false).is_ok()
    }

    /// The tin and oil that it is not saving.
    fn spare(&self) -> (u32, u32) {
        let Army { tin, oil, .. } = self.purse();
        (tin.saturating_sub(self.saving.0), oil.saturating_sub(self.saving.1))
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

fn squad<'a>(bodies: impl Iterator<Item = &'a Body>) -> Squad {
    bodies.map(|it| it.id).take(Squad::new().capacity()).collect()
}

fn verb_of(body: &Body) -> Option<Verb> {
    body.orders()?.verb()
}

fn is_idle(body: &Body) -> bool {
    body.orders().is_some_and(|it| it.task.is_none())
}

fn is_gathering(body: &Body) -> bool {
    body.orders().is_some_and(|it| it.is_gathering())
}
