//! Survival: one squad against waves of wind-up toys, each bought from a budget.

use super::{
    Mode, State, View,
    squad::{self, Squad},
};
use crate::{
    arena::Arena,
    content::{Tier, fields},
    drivers::bots::{Briefing, Goal},
    event::Event,
    frame::{EndedBy, EventKind, Frame, Meter, QuestRow},
    game::Game,
    math::chance::{Purpose, derive_id},
    math::{Fixed, Ticks, Vec2},
    step::Step,
    systems::{
        horde::{self, Arrival},
        kills::Kill,
        phases::LONGEST_MATCH,
        pickups,
    },
    world::{Body, Inventory, Outcome, World},
};
use serde::{Deserialize, Serialize};

/// An endless run hands over to a new replay at the first break after this.
const HAND_OVER: Ticks = Ticks(LONGEST_MATCH.0 * 3 / 4);
/// Creatures come in by no arrival that is nearer than this to a soldier, if there is another.
const ROOM: Fixed = Fixed::whole(7);
/// Once a wave is all in, its last toys run down when none has been near a soldier for this long.
const RUN_DOWN: Ticks = Ticks::seconds(30);
/// The budget that sends one more creature in each group.
const GROUP: u16 = 18;

fields! {
    pub struct Survival {
        /// The time between waves.
        rest: Ticks [1..=60 Seconds],
        /// The first wave's budget for one soldier.
        budget: u16 [1..=200 Points],
        /// What each later wave adds to it.
        growth: u16 [0..=50 Points],
        /// The part that each further soldier adds.
        per_soldier: Fixed [0..=1 Factor],
        /// The time between arrivals at the start of a run.
        slowest: Ticks [0.1..=30 Seconds],
        /// The same at its end.
        fastest: Ticks [0.1..=30 Seconds],
        /// The waves from one boss to the next.
        boss_every: u16 [1..=99 Number],
        /// The wave at which an endless run counts as being at its end.
        endless: u16 [2..=99 Number],
        /// The part by which creatures toughen in each wave after that.
        toughens: Fixed [0..=0.25 Factor],
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub squad: Squad,
    /// What this wave has yet to spend.
    budget: u16,
    /// Time until its next group.
    next_group: Ticks,
    /// How long its last toys have been away from every soldier.
    quiet_for: Ticks,
}

impl State for Run {
    fn is_sound(&self, world: &World) -> bool {
        self.squad.is_sound(world) && self.quiet_for.0 <= world.tick
    }

    fn clear_record(&mut self, seat: u8, emptied: bool) {
        self.squad.clear_record(seat, emptied);
    }
}

fn waves(game: &Game) -> Option<u16> {
    (!game.setup.options.coop.endless).then_some(game.limit)
}

impl Survival {
    /// How far through its run the wave is, from 0 to 1.
    fn progress(&self, run: &Run, game: &Game) -> Fixed {
        let last = waves(game).unwrap_or(self.endless).saturating_sub(1).max(1);
        Fixed::ratio(run.squad.stage.min(last).into(), last.into())
    }

    /// The factor on a budget, or a boss's health, for the size of the squad.
    fn for_squad(&self, world: &World) -> Fixed {
        Fixed::ONE + self.per_soldier * (world.taken_seats().count() as i32 - 1).max(0)
    }

    fn full_budget(&self, run: &Run, game: &Game, world: &World) -> u16 {
        let alone = i32::from(self.budget) + i32::from(self.growth) * i32::from(run.squad.stage);
        (self.for_squad(world) * game.odds.numbers * alone.min(1000)).round() as u16
    }

    fn begin_wave(&self, run: &mut Run, step: &mut Step) {
        let wave = run.squad.stage + 1;
        run.budget = self.full_budget(run, step.game, step.world);
        let line = Event::line(EventKind::Alarm, "Wave {amount}");
        step.announce(Event { amount: Fixed::whole(wave.into()), ..line });
        if wave.is_multiple_of(self.boss_every) || Some(wave) == waves(step.game) {
            let bosses = step.game.content.creatures().filter(|&(_, tier)| tier == Tier::Boss);
            let turn =
                usize::from(wave / self.boss_every.max(1)) + step.game.setup.seed as usize % 64;
            if let Some((boss, _)) = bosses.clone().nth(turn % bosses.count().max(1)) {
                let toughness = self.toughness(run) * self.for_squad(step.world);
                let at = arrival(step);
                horde::add(
                    step,
                    Arrival { toughness, ..Arrival::new(derive_id(wave.into(), 0), boss, at) },
                );
            }
        }
    }

    fn toughness(&self, run: &Run) -> Fixed {
        Fixed::ONE
            + self.toughens * i32::from(run.squad.stage.saturating_sub(self.endless).min(200))
    }

    /// Sends in a group, and sets the wait for the next.
    fn send_group(&self, run: &mut Run, step: &mut Step) {
        let (progress, at) = (self.progress(run, step.game), arrival(step));
        let (slowest, fastest) = (self.slowest.as_seconds(), self.fastest.as_seconds());
        let wait = slowest.toward(fastest, progress) * Ticks::seconds(1).0 as i32;
        run.next_group = Ticks(wait.round() as u32);
        for _ in 0..=(self.full_budget(run, step.game, step.world) / GROUP).min(GROUP) {
            let (budget, content) = (run.budget, &*step.game.content);
            let id = derive_id(u32::from(run.squad.stage) + 1, budget.into());
            let open = content.creatures().filter(|&(_, tier)| {
                let rule = content.horde.tier(tier);
                tier != Tier::Boss && rule.from <= progress && rule.cost <= budget
            });
            // The cheaper of two picks, so that most of a wave is fodder.
            let roll = step.roll(id, Purpose::Arrival);
            let picks = [0, 1].into_iter().filter_map(|pick| roll.and(pick).pick(open.clone()));
            let Some((kind, tier)) = picks.min_by_key(|&(_, tier)| tier) else {
                run.budget = 0;
                return;
            };
            if horde::add(
                step,
                Arrival { toughness: self.toughness(run), ..Arrival::new(id, kind, at) },
            )
            .is_some()
            {
                run.budget -= content.horde.tier(tier).cost;
            }
        }
    }
}

fn arrival(step: &Step) -> Vec2 {
    let (all, roll) = (step.game.arena.arrivals.iter().copied(), step.roll(0, Purpose::Arrival));
    let is_clear = |at: &Vec2| step.world.soldiers().iter().all(|body| !body.at.is_near(*at, ROOM));
    roll.pick(all.clone().filter(is_clear)).or(roll.pick(all)).unwrap_or(step.game.arena.centre)
}

/// Ends a wave that a trapped toy would otherwise hold up for ever.
fn run_down_stragglers(run: &mut Run, world: &mut World) {
    let is_near = |body: &Body| world.creatures().iter().any(|it| it.at.is_near(body.at, ROOM));
    if world.soldiers().iter().any(is_near) {
        run.quiet_for = Ticks::ZERO;
    }
    run.quiet_for.run_up();
    if run.quiet_for > RUN_DOWN {
        world.remove_all(|body| body.id.is_creature());
    }
}

impl Mode for Survival {
    type State = Run;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        arena.arrivals.is_empty().then_some("a place for waves to arrive")
    }

    fn start(&self, run: &mut Run, step: &mut Step) {
        squad::start(&mut run.squad, step);
    }

    fn tick(&self, run: &mut Run, step: &mut Step) {
        squad::revive(&mut run.squad, step);
        run.squad.age.run_up();
        run.next_group.run_down();
        if run.squad.age == self.rest {
            self.begin_wave(run, step);
        } else if run.squad.age < self.rest {
            // The squad has its rest.
        } else if run.budget > 0 {
            if !run.next_group.is_running() {
                self.send_group(run, step);
            }
        } else if step.world.creatures().is_empty() {
            squad::regroup(&mut run.squad, step);
            run.quiet_for = Ticks::ZERO;
            pickups::refill_pads(step.world);
            let line = Event::line(EventKind::Scored, "Wave {amount} is beaten");
            let amount = Fixed::whole(run.squad.stage.into());
            step.announce(Event { amount, ..line.about(Some(squad::SQUAD)) });
        } else {
            run_down_stragglers(run, step.world);
        }
    }

    fn spawn(&self, run: &mut Run, step: &Step, body: &mut Body, inventory: &mut Inventory) {
        squad::spawn(&mut run.squad, step, (body, inventory), None);
    }

    fn kill(&self, run: &mut Run, step: &mut Step, kill: &Kill) {
        squad::put_down(&mut run.squad, step, kill);
    }

    fn winner(&self, run: &Run, game: &Game, world: &World) -> Option<Outcome> {
        let at_a_break = run.squad.age == Ticks::ZERO;
        let hands_over = waves(game).is_none() && at_a_break && world.tick > HAND_OVER.0;
        let handed_over = Outcome { winner: None, ended_by: EndedBy::Clock };
        squad::outcome(&run.squad, world, waves(game)).or(hands_over.then_some(handed_over))
    }

    fn bot_goal(&self, run: &Run, bot: &Briefing) -> Option<Goal> {
        squad::bot_goal(&run.squad, bot)
    }

    fn show(&self, run: &Run, view: &View, frame: &mut Frame) {
        let (age, stages) = (run.squad.age, waves(view.game));
        let (goal, value, left) = if age < self.rest {
            let left = Ticks(self.rest.0 - age.0);
            ("Stock up before the next wave".into(), left.part_of(self.rest), Some(left))
        } else {
            let standing = view.world.creatures().len();
            let full = self.full_budget(run, view.game, view.world).max(1);
            let left = (usize::from(run.budget) + standing).min(full.into()) as i32;
            let goal: String = match (run.budget, standing) {
                (0, 1) => "One toy left".into(),
                (0, _) => format!("{standing} toys left"),
                _ => "Scrap every toy".into(),
            };
            (goal, Fixed::ratio(left, full.into()), None)
        };
        frame.meters.push(Meter { label: goal.clone(), value, left, ..Meter::default() });
        squad::show(&run.squad, view, frame, QuestRow { stages, goal, ..QuestRow::default() });
    }
}
