//! Missions: a squad works through the stages that `missions.toml` gives it.

use super::{
    Mode, State, View,
    squad::{self, Squad},
};
use crate::{
    arena::{Cell, Trigger},
    content::{self, Slumber, Spawn, Stage, Task, fields},
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{Act, EventKind, Frame, Marker, MarkerKind, Meter, QuestRow},
    game::Game,
    math::chance::derive_id,
    math::{Fixed, Ticks, Vec2},
    step::Step,
    systems::{
        horde::{self, Arrival},
        kills::Kill,
        wiring,
    },
    world::{Body, Inventory, Outcome, World, is_close},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// Nothing more comes `every` so often while there are this many creatures.
const THRONG: usize = 30;
/// How near a wagon a creature must be to stop it.
const JAM: Fixed = Fixed::whole(2);
/// How far from what it is to wreck a bot stands.
const STAND_OFF: Fixed = Fixed::ratio(15, 2);
/// The most props that one stage can ask to be wrecked.
const MOST_TARGETS: usize = 24;

fields! {
    pub struct Mission {
        /// How fast an escorted wagon rolls.
        wagon_speed: Fixed [0.1..=10 TilesASecond],
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Target {
    id: u32,
    at: Vec2,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub squad: Squad,
    /// Time spent on this stage's task.
    spent: Ticks,
    /// What it has yet to wreck.
    targets: ArrayVec<Target, MOST_TARGETS>,
}

impl State for Progress {
    fn is_sound(&self, world: &World) -> bool {
        self.squad.is_sound(world)
            && self.spent.0 <= world.tick
            && self.targets.iter().all(|target| is_close(target.at))
    }

    fn clear_record(&mut self, seat: u8, emptied: bool) {
        self.squad.clear_record(seat, emptied);
    }
}

fn stages(game: &Game) -> &[Stage] {
    game.mission.map_or(&[], |mission| &game.content[mission].stages)
}

fn stage<'a>(state: &Progress, game: &'a Game) -> Option<&'a Stage> {
    stages(game).get(usize::from(state.squad.stage))
}

/// Opens the gates of a stage that is done.
fn open_gates(step: &mut Step, stage: usize) {
    let rule = &step.game.stages[stage];
    rule.at.iter().for_each(|&gate| wiring::apply(rule, &mut step.world.fixtures[gate]));
}

fn begin_stage(state: &mut Progress, step: &mut Step) {
    let Some(stage) = stage(state, step.game) else { return };
    if step.game.clock.is_running() {
        step.world.clock = step.game.clock;
    }
    state.spent = Ticks::ZERO;
    state.targets.clear();
    if let Task::Wreck(tiles) = &stage.task {
        let target = |(id, &at)| Target { id, at };
        state.targets.extend((0..).zip(tiles).map(target));
    }
    for (body, inventory) in step.world.bodies.iter().zip(&mut step.world.inventories) {
        stage
            .gives
            .iter()
            .for_each(|&weapon| inventory.give(&step.game.content, body.perks, weapon));
    }
    (0..).zip(&stage.spawns).for_each(|(number, spawn)| send(step, stage, number, spawn));
}

fn send(step: &mut Step, stage: &Stage, number: u32, spawn: &Spawn) {
    let count = step.game.odds.numbers * i32::from(spawn.count.unwrap_or(1));
    let company = Fixed::ratio(step.world.taken_seats().count() as i32 + 3, 4);
    for copy in 0..count.round().max(1) as u32 {
        let id = derive_id(derive_id(step.world.tick, number), copy);
        let wanted = matches!(stage.task, Task::Clear) && spawn.every.is_none();
        let arrival =
            Arrival { toughness: company, wanted, ..Arrival::new(id, spawn.creature, spawn.at) };
        let Some(creature) = horde::add(step, arrival) else { return };
        match spawn.starts {
            Some(Slumber::Asleep) => creature.begin(Act::Asleep, Ticks::ZERO),
            Some(Slumber::Unwound) => creature.begin(Act::Unwound, Ticks::ZERO),
            None => {}
        }
    }
}

impl Mission {
    /// Where the wagon has rolled to along a path that ends at `end`, and the part that is done.
    fn wagon(&self, state: &Progress, path: &[Vec2], end: Vec2) -> (Vec2, Fixed) {
        let legs = || path.iter().zip(path.iter().skip(1).chain([&end]));
        let length = legs().fold(Fixed::ZERO, |sum, (from, to)| sum + from.distance(*to));
        let rolled = (self.wagon_speed * state.spent.as_seconds()).min(length);
        let mut left = rolled;
        for (&from, &to) in legs() {
            if left < from.distance(to) {
                return (from + (to - from).unit() * left, rolled / length);
            }
            left -= from.distance(to);
        }
        (end, Fixed::ONE)
    }

    /// Where the stage's task is, and how much of it is done if it is one that takes a while.
    fn place(&self, state: &Progress, stage: &Stage) -> (Vec2, Option<Fixed>) {
        match &stage.task {
            Task::Escort(path) => {
                let (at, done) = self.wagon(state, path, stage.when);
                (at, Some(done))
            }
            &Task::Hold(time) | &Task::Hide(time) => (stage.when, Some(state.spent.part_of(time))),
            _ => (stage.when, None),
        }
    }

    /// Works at the stage's task for a tick, and says whether it is done.
    fn work(&self, state: &mut Progress, step: &Step, stage: &Stage) -> bool {
        let (game, world) = (step.game, &*step.world);
        let (at, done) = self.place(state, stage);
        let is_there = |body: &Body| body.at.is_near(at, stage.within.unwrap_or_default());
        let anyone = |does: &dyn Fn(&Body) -> bool| world.soldiers().iter().any(does);
        let works = match &stage.task {
            Task::Go | Task::Hold(_) => anyone(&is_there),
            Task::Pull => matches!(
                game.stages[usize::from(state.squad.stage)].when,
                Trigger::Switch(place) if world.fixtures[place].on
            ),
            Task::Clear => world.creatures().iter().all(|creature| !creature.is_wanted()),
            Task::Reload => world.inventories.iter().any(|it| it.reload.is_running()),
            Task::Throw => world
                .projectiles
                .iter()
                .any(|it| it.owner().is_some() && game.content[it.weapon].is_thrown()),
            &Task::Carry(weapon) => {
                world.inventories.iter().any(|it| it.place_of(weapon).is_some())
            }
            Task::Hide(_) => anyone(&|body| {
                game.arena.grid.tile(game.arena.grid.cell(body.at)).piece == content::Piece::Bush
                    && !body.revealed_for.is_running()
            }),
            Task::Escort(_) => {
                anyone(&is_there) && world.creatures().iter().all(|it| !it.at.is_near(at, JAM))
            }
            Task::Wreck(_) => {
                let ground = game.ground(world);
                state.targets.retain(|target| !ground.is_open(Cell::at(target.at)));
                state.targets.is_empty()
            }
        };
        if works {
            state.spent.run_up();
        }
        done.map_or(works, |done| done == Fixed::ONE)
    }
}

impl Mode for Mission {
    type State = Progress;

    fn start(&self, state: &mut Progress, step: &mut Step) {
        squad::start(&mut state.squad, step);
        (0..state.squad.stage.into()).for_each(|stage| open_gates(step, stage));
        begin_stage(state, step);
    }

    fn tick(&self, state: &mut Progress, step: &mut Step) {
        squad::revive(&mut state.squad, step);
        let Some(stage) = stage(state, step.game) else { return };
        state.squad.age.run_up();
        for (number, spawn) in (0..).zip(&stage.spawns) {
            let is_due = |every: Ticks| state.squad.age.0.is_multiple_of(every.0);
            if spawn.every.is_some_and(is_due) && step.world.creatures().len() < THRONG {
                send(step, stage, number, spawn);
            }
        }
        if self.work(state, step, stage) {
            open_gates(step, state.squad.stage.into());
            squad::regroup(&mut state.squad, step);
            step.announce(Event::line(EventKind::Scored, "Well done").about(Some(squad::SQUAD)));
            begin_stage(state, step);
        }
    }

    fn spawn(&self, state: &mut Progress, step: &Step, body: &mut Body, inventory: &mut Inventory) {
        let saved = step.game.setup.options.coop.from.as_ref().map_or(0, |from| from.stage);
        let last = usize::from(state.squad.stage.max(saved)).checked_sub(1);
        let rally = last.and_then(|last| stages(step.game).get(last)).map(|stage| stage.when);
        squad::spawn(&mut state.squad, step, (body, inventory), rally);
    }

    fn kill(&self, state: &mut Progress, step: &mut Step, kill: &Kill) {
        squad::put_down(&mut state.squad, step, kill);
    }

    fn winner(&self, state: &Progress, game: &Game, world: &World) -> Option<Outcome> {
        squad::outcome(&state.squad, world, Some(stages(game).len() as u16))
    }

    fn bot_goal(&self, state: &Progress, bot: &Briefing) -> Option<Goal> {
        let stage = stage(state, bot.game)?;
        let (at, _) = self.place(state, stage);
        let wanted = bot.world.creatures().iter().filter(|creature| creature.is_wanted());
        squad::bot_goal(&state.squad, bot).or_else(|| match stage.task {
            Task::Clear => {
                let at = wanted.map(|it| it.at).min_by_key(|&it| (it - bot.body.at).squared())?;
                Some(Goal { role: Role::Defend, at, radius: STAND_OFF })
            }
            Task::Wreck(_) => {
                let at = bot.nearest(state.targets.iter(), |it| (it.id, it.at))?.at;
                Some(Goal { role: Role::Wreck, at, radius: STAND_OFF })
            }
            Task::Hold(_) | Task::Escort(_) => {
                Some(Goal { role: Role::Take, at, radius: stage.within? })
            }
            _ => Some(Goal::touch(Role::Take, at)),
        })
    }

    fn show(&self, state: &Progress, view: &View, frame: &mut Frame) {
        let stages = Some(stages(view.game).len() as u16);
        let Some(stage) = stage(state, view.game) else {
            return squad::show(
                &state.squad,
                view,
                frame,
                QuestRow { stages, ..QuestRow::default() },
            );
        };
        let (at, progress) = self.place(state, stage);
        let colour = view.colour(Some(squad::SQUAD));
        let marker = |kind, id, at, radius| Marker {
            radius,
            progress,
            progress_colour: colour,
            arrow: true,
            // Clear of the ids of those who are down.
            ..Marker::new(kind, derive_id(state.squad.stage.into(), id), at)
        };
        let radius = stage.within.unwrap_or(Fixed::ONE);
        let target = |id, at| marker(MarkerKind::Goal, id, at, Fixed::ONE);
        match stage.task {
            Task::Reload | Task::Throw => {}
            Task::Clear => {
                let wanted = view.world.creatures().iter().filter(|creature| creature.is_wanted());
                let from = view.body().map_or(at, |body| body.at);
                let nearest = wanted.min_by_key(|creature| (creature.at - from).squared());
                frame
                    .markers
                    .extend(nearest.map(|creature| target(creature.id.cause(), creature.at)));
            }
            Task::Wreck(_) => {
                frame.markers.extend(state.targets.iter().map(|it| target(it.id, it.at)));
            }
            Task::Escort(_) => frame.markers.push(marker(MarkerKind::Wagon, 0, at, radius)),
            Task::Hold(_) => frame.markers.push(marker(MarkerKind::Zone, 0, at, radius)),
            _ => frame.markers.push(marker(MarkerKind::Goal, 0, at, radius)),
        }
        let [goal, hint, story] = [&stage.goal, &stage.hint, &stage.story].map(String::clone);
        let meter = |value| Meter { label: goal.clone(), value, colour, ..Meter::default() };
        frame.meters.extend(progress.map(meter));
        squad::show(
            &state.squad,
            view,
            frame,
            QuestRow { stages, goal, hint, story, ..QuestRow::default() },
        );
    }
}
