//! Missions: a squad works through the stages that `missions.toml` gives it.

use super::{Mode, View, squad};
use crate::{
    arena::{Arena, Cell, Paths, Trigger},
    content::{self, MissionId, Slumber, Spawn, Stage, Task},
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{Act, EventKind, Frame, Marker, MarkerKind, Meter, QuestRow},
    game::Game,
    math::chance::derive_id,
    math::{Fixed, Ticks, Vec2},
    step::Step,
    systems::{creatures, falls::Kill, wiring},
    world::{Body, Objective, Outcome, World},
};
use serde::Deserialize;

/// Nothing more comes `every` so often while there are this many creatures.
const THRONG: usize = 30;
/// How near a wagon a creature must be to stop it.
const JAM: Fixed = Fixed::whole(2);
/// How far from what it is to wreck a bot stands.
const STAND_OFF: Fixed = Fixed::ratio(15, 2);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    wagon_speed: Fixed,
}

fn stages(game: &Game) -> &'static [Stage] {
    game.mission.map_or(&[], |mission| &mission.stages)
}

fn stage(game: &Game, world: &World) -> Option<&'static Stage> {
    stages(game).get(usize::from(world.quest.stage))
}

/// Opens the gates of a stage that is done.
fn open_gates(step: &mut Step, stage: usize) {
    let rule = &step.game.stages[stage];
    rule.at.iter().for_each(|&gate| wiring::apply(rule, &mut step.world.fixtures[gate]));
}

fn begin_stage(step: &mut Step) {
    let Some(stage) = stage(step.game, step.world) else { return };
    if step.game.clock.is_running() {
        step.world.clock = step.game.clock;
    }
    step.world.objectives.clear();
    if let Task::Wreck(tiles) = &stage.task {
        let target = |(id, &at)| Objective { id, at, ..Objective::default() };
        step.world.objectives.extend((0..).zip(tiles).map(target));
    }
    for body in &mut step.world.bodies {
        stage.gives.iter().for_each(|&weapon| body.give(weapon));
    }
    (0..).zip(&stage.spawns).for_each(|(number, spawn)| send(step, stage, number, spawn));
}

fn send(step: &mut Step, stage: &Stage, number: u32, spawn: &Spawn) {
    let count = step.game.odds.numbers * i32::from(spawn.count.unwrap_or(1));
    let company = Fixed::ratio(step.world.taken_seats().count() as i32 + 3, 4);
    for copy in 0..count.round().max(1) as u32 {
        let id = derive_id(derive_id(step.world.tick, number), copy);
        let Some(creature) = creatures::add(step, id, spawn.creature, spawn.at, company) else {
            return;
        };
        creature.wanted = matches!(stage.task, Task::Clear) && spawn.every.is_none();
        match spawn.starts {
            Some(Slumber::Asleep) => creature.begin(Act::Asleep, Ticks::ZERO),
            Some(Slumber::Unwound) => creature.begin(Act::Unwound, Ticks::ZERO),
            None => {}
        }
    }
}

impl Mission {
    /// Where the wagon has rolled to along a path that ends at `end`, and the part that is done.
    fn wagon(&self, world: &World, path: &[Vec2], end: Vec2) -> (Vec2, Fixed) {
        let legs = || path.iter().zip(path.iter().skip(1).chain([&end]));
        let length = legs().fold(Fixed::ZERO, |sum, (from, to)| sum + from.distance(*to));
        let rolled = (self.wagon_speed * world.quest.spent.as_seconds()).min(length);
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
    fn place(&self, world: &World, stage: &Stage) -> (Vec2, Option<Fixed>) {
        match &stage.task {
            Task::Escort(path) => {
                let (at, done) = self.wagon(world, path, stage.when);
                (at, Some(done))
            }
            &Task::Hold(time) | &Task::Hide(time) => {
                (stage.when, Some(world.quest.spent.part_of(time)))
            }
            _ => (stage.when, None),
        }
    }

    /// Works at the stage's task for a tick, and says whether it is done.
    fn work(&self, step: &mut Step, stage: &Stage) -> bool {
        let (game, world) = (step.game, &mut *step.world);
        let (at, done) = self.place(world, stage);
        let is_there = |body: &Body| body.at.is_near(at, stage.within.unwrap_or_default());
        let anyone = |does: &dyn Fn(&Body) -> bool| world.bodies.iter().any(does);
        let works = match &stage.task {
            Task::Go | Task::Hold(_) => anyone(&is_there),
            Task::Pull => matches!(
                game.stages[usize::from(world.quest.stage)].when,
                Trigger::Switch(place) if world.fixtures[place].on
            ),
            Task::Clear => world.creatures.iter().all(|creature| !creature.wanted),
            Task::Reload => anyone(&|body| body.reload.is_running()),
            Task::Throw => world.things.iter().any(|it| it.by.is_some() && it.weapon.is_thrown()),
            &Task::Carry(weapon) => anyone(&|body| body.place_of(weapon).is_some()),
            Task::Hide(_) => anyone(&|body| {
                game.arena.grid.tile(Cell::at(body.at)).piece == content::Piece::Bush
                    && !body.revealed_for.is_running()
            }),
            Task::Escort(_) => {
                anyone(&is_there) && world.creatures.iter().all(|it| !it.at.is_near(at, JAM))
            }
            Task::Wreck(_) => {
                let ground = game.arena.grid.with(&world.fixtures);
                world.objectives.retain(|target| !ground.is_open(Cell::at(target.at)));
                world.objectives.is_empty()
            }
        };
        if works {
            world.quest.spent.run_up();
        }
        done.map_or(works, |done| done == Fixed::ONE)
    }
}

impl Mode for Mission {
    fn needs(&self, arena: &Arena, _: &Paths, _: u8) -> Option<&'static str> {
        MissionId::named(&arena.id).is_none().then_some("an entry in missions.toml")
    }

    fn start(&self, step: &mut Step) {
        squad::start(step);
        (0..step.world.quest.stage.into()).for_each(|stage| open_gates(step, stage));
        begin_stage(step);
    }

    fn tick(&self, step: &mut Step) {
        squad::revive(step);
        let Some(stage) = stage(step.game, step.world) else { return };
        step.world.quest.age.run_up();
        for (number, spawn) in (0..).zip(&stage.spawns) {
            let is_due = |every: Ticks| step.world.quest.age.0.is_multiple_of(every.0);
            if spawn.every.is_some_and(is_due) && step.world.creatures.len() < THRONG {
                send(step, stage, number, spawn);
            }
        }
        if self.work(step, stage) {
            open_gates(step, step.world.quest.stage.into());
            squad::regroup(step);
            step.announce(Event::line(EventKind::Scored, "Well done").about(Some(squad::SQUAD)));
            begin_stage(step);
        }
    }

    fn spawn(&self, game: &Game, world: &World, body: &mut Body) {
        let saved = game.setup.options.coop.from.as_ref().map_or(0, |from| from.stage);
        let last = usize::from(world.quest.stage.max(saved)).checked_sub(1);
        let rally = last.and_then(|last| stages(game).get(last)).map(|stage| stage.when);
        squad::spawn(game, world, body, rally);
    }

    fn kill(&self, step: &mut Step, kill: &Kill) {
        squad::put_down(step, kill);
    }

    fn winner(&self, game: &Game, world: &World) -> Option<Outcome> {
        squad::outcome(world, Some(stages(game).len() as u16))
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        let stage = stage(bot.game, bot.world)?;
        let (at, _) = self.place(bot.world, stage);
        let wanted = bot.world.creatures.iter().filter(|creature| creature.wanted);
        squad::bot_goal(bot).or_else(|| match stage.task {
            Task::Clear => {
                let at = wanted.map(|it| it.at).min_by_key(|&it| (it - bot.body.at).squared())?;
                Some(Goal { role: Role::Defend, at, radius: STAND_OFF })
            }
            Task::Wreck(_) => {
                let at = bot.nearest(bot.world.objectives.iter())?.at;
                Some(Goal { role: Role::Wreck, at, radius: STAND_OFF })
            }
            Task::Hold(_) | Task::Escort(_) => {
                Some(Goal { role: Role::Take, at, radius: stage.within? })
            }
            _ => Some(Goal::touch(Role::Take, at)),
        })
    }

    fn show(&self, view: &View, frame: &mut Frame) {
        let stages = Some(stages(view.game).len() as u16);
        let Some(stage) = stage(view.game, view.world) else {
            return squad::show(view, frame, QuestRow { stages, ..QuestRow::default() });
        };
        let (at, progress) = self.place(view.world, stage);
        let colour = view.colour(Some(squad::SQUAD));
        let marker = |kind, id, at, radius| Marker {
            radius,
            progress,
            progress_colour: colour,
            arrow: true,
            // Clear of the ids of those who are down.
            ..Marker::new(kind, derive_id(view.world.quest.stage.into(), id), at)
        };
        let radius = stage.within.unwrap_or(Fixed::ONE);
        let target = |id, at| marker(MarkerKind::Goal, id, at, Fixed::ONE);
        match stage.task {
            Task::Reload | Task::Throw => {}
            Task::Clear => {
                let wanted = view.world.creatures.iter().filter(|creature| creature.wanted);
                let from = view.body().map_or(at, |body| body.at);
                let nearest = wanted.min_by_key(|creature| (creature.at - from).squared());
                frame.markers.extend(nearest.map(|creature| target(creature.id, creature.at)));
            }
            Task::Wreck(_) => {
                frame.markers.extend(view.world.objectives.iter().map(|it| target(it.id, it.at)));
            }
            Task::Escort(_) => frame.markers.push(marker(MarkerKind::Wagon, 0, at, radius)),
            Task::Hold(_) => frame.markers.push(marker(MarkerKind::Zone, 0, at, radius)),
            _ => frame.markers.push(marker(MarkerKind::Goal, 0, at, radius)),
        }
        let [goal, hint, story] = [&stage.goal, &stage.hint, &stage.story].map(String::clone);
        let meter = |value| Meter { label: goal.clone(), value, colour, ..Meter::default() };
        frame.meters.extend(progress.map(meter));
        squad::show(view, frame, QuestRow { stages, goal, hint, story, ..QuestRow::default() });
    }
}
