//! One tick of a match: every system, in order.

use crate::{
    content::KindId,
    deferred,
    drivers::{self, commander, controls},
    event::Event,
    frame::{EventKind, Phase},
    game::Game,
    input::Inputs,
    math::{
        Angle, Vec2,
        chance::{Purpose, Roll, derive_id},
    },
    space::{Found, Index},
    systems::{
        abilities, attacks, auras, condition, construction, crowding, defences, falls, fixtures,
        footwork, horde, kits, labour, lookout, machines, movement, orders, phases, pickups,
        production, projectiles, salvage, seating, spawning, supplies, traffic, vehicles, weapons,
        wiring,
    },
    world::{Body, BodyId, MOST_BODIES, World},
};

impl Game {
    /// The world before the first tick.
    pub fn start(&self) -> World {
        let mut world = World { mode: self.mode.rules.first_state(), ..World::with_room() };
        self.with_step(&mut world, &mut Vec::new(), |step| {
            seating::deal(step);
            phases::begin_round(step);
            step.for_armies(supplies::open_accounts);
        });
        world
    }

    /// Advances a world by one tick, and adds what happened to `events`. A match that is over
    /// stays as it is.
    pub fn step(&self, world: &mut World, inputs: &Inputs, events: &mut Vec<Event>) {
        if world.phase != Phase::Over {
            world.tick += 1;
            self.with_step(world, events, |step| tick(step, inputs));
        }
    }

    pub(crate) fn with_step<R>(
        &self,
        world: &mut World,
        events: &mut Vec<Event>,
        work: impl FnOnce(&mut Step) -> R,
    ) -> R {
        let Scratch { index, found, slots, spent } =
            &mut *self.scratch.lock().expect("a step does not panic");
        work(&mut Step { game: self, world, events, index, found, slots, spent })
    }
}

fn tick(step: &mut Step, inputs: &Inputs) {
    seating::change_occupants(step, inputs);
    seating::follow_commands(step, inputs);
    step.for_armies(supplies::open_accounts);
    step.for_armies(|step| orders::take(step, inputs));
    controls::steer(step, inputs);
    footwork::choose_strides(step);
    movement::move_bodies(step);
    defences::keep_out(step, step.world.active());
    step.for_vehicles(vehicles::advance);
    machines::carry(step);
    step.reindex();
    crowding::gather_pushes(step);
    step.for_armies(lookout::look);
    if step.world.phase == Phase::Playing {
        condition::run_timers(step);
        step.for_armies(commander::play);
        step.for_armies(drivers::bots::requisition);
        step.for_armies(construction::call_workers);
        step.for_armies(abilities::run_timers);
        step.for_armies(auras::mend_and_burn);
        step.for_armies(salvage::collect);
        drivers::think(step);
        step.for_vehicles(vehicles::operate);
        wiring::follow_rules(step);
        kits::operate(step);
        weapons::operate(step);
        attacks::advance(step);
        step.for_armies(traffic::give_way);
        step.for_armies(labour::finish_spells);
        projectiles::advance(step);
        horde::answer_calls(step);
        step.for_armies(production::deliver);
        step.for_armies(production::retry);
        machines::run(step);
        fixtures::advance(step);
        condition::burn_and_mend(step);
        falls::topple(step);
        pickups::collect(step);
        step.game.mode.rules.tick(step);
        // A mode can do harm of its own.
        falls::topple(step);
        step.for_armies(supplies::run);
        spawning::respawn(step);
    } else {
        // An order can take a building back.
        falls::topple(step);
    }
    phases::advance(step);
}

/// Memory that each step uses afresh. Nothing in it is carried from one to the next.
pub struct Scratch {
    index: Index,
    found: Box<Found>,
    slots: Vec<usize>,
    spent: Vec<usize>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            index: Index::default(),
            found: Box::new([0; _]),
            slots: Vec::with_capacity(256),
            spent: Vec::with_capacity(256),
        }
    }
}

/// What a system or a mode works on during one tick.
pub struct Step<'a> {
    pub game: &'a Game,
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
    /// Where the bodies are, from the time that they have moved.
    pub index: &'a mut Index,
    pub found: &'a mut Found,
    /// Empty lists to borrow, for the bodies near a blow and the projectiles that are spent.
    pub slots: &'a mut Vec<usize>,
    pub spent: &'a mut Vec<usize>,
}

impl Step<'_> {
    pub fn roll(&self, actor: u32, purpose: Purpose) -> Roll {
        Roll::new(self.game.setup.seed, self.world.tick, actor, purpose)
    }

    /// Runs a system that only armies need, if there are any.
    pub fn for_armies(&mut self, system: impl FnOnce(&mut Self)) {
        if !self.world.armies.is_empty() {
            deferred(|| system(self));
        }
    }

    /// Runs a system that only vehicles need, if the match has them.
    pub fn for_vehicles(&mut self, system: impl FnOnce(&mut Self)) {
        if self.game.has_vehicles() {
            deferred(|| system(self));
        }
    }

    pub fn reindex(&mut self) {
        self.index.rebuild(&self.game.content, &self.world.bodies);
    }

    /// A body that would be born now, standing on the floor.
    pub fn new_body(&self, id: BodyId, kind: KindId, team: u8, at: Vec2, yaw: Angle) -> Body {
        let data = &self.game.content[kind];
        let height = self.game.floor(at) + data.moves.lift;
        Body { born: self.world.tick, height, ..Body::new(id, (kind, data), team, at, yaw) }
    }

    /// Whether a machine, a creature or a unit may be born. Soldiers and props always have room.
    pub fn has_room_for_a_body(&self) -> bool {
        let world = &*self.world;
        let others = world.active().end - world.soldiers().len();
        others + self.game.kept_bodies() < MOST_BODIES
    }

    /// Adds a body that is not a soldier, and gives its slot. The slots after it move up.
    pub fn add_body(&mut self, body: Body) -> usize {
        let slot = self.world.insert(body, None);
        self.reindex();
        slot
    }

    pub fn report(&mut self, event: Event) {
        self.events.push(Event { tick: self.world.tick, ..event });
    }

    /// Reports something that a body does where it stands, at most once in a tick.
    pub fn report_body(&mut self, kind: EventKind, slot: usize) {
        let which = if kind == EventKind::Spawn { 0 } else { self.world.tick };
        self.report(Event::of_body(self.game, kind, which, &self.world.bodies[slot]));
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
