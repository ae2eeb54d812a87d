//! Race: laps through a circuit's checkpoints, with boost pads and things to throw. Nothing does harm.
//!
//! A seat's score is the laps that it has done. Alone it is a time trial, with nothing to throw.

use super::{Mode, State, View, by_goal, race_bots, state::Listed};
use crate::{
    arena::{Arena, Checkpoint},
    content::{Supply, WeaponId, fields},
    drivers::bots::{Briefing, Goal},
    event::Event,
    frame::{EndedBy, EventKind, Frame, Marker, MarkerKind, Meter, RacerRow},
    game::Game,
    input::SEATS,
    math::{Angle, Fixed, TICK_RATE, Ticks, Vec2, chance::Purpose},
    step::Step,
    systems::{
        phases::only,
        vehicles::{self, driving},
    },
    world::{Body, Inventory, Outcome, Pickup, World, is_close},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A car that goes faster than this against the course is told so.
const WRONG_WAY: Fixed = Fixed::whole(3);
/// A car that has moved further than this in a tick was put there, and has passed nothing.
const LONGEST_MOVE: Fixed = Fixed::whole(2);

fields! {
    pub struct Race {
        /// How long a boost pad boosts for.
        boost: Ticks [0.1..=10 Seconds],
        /// What the circuit's pads give, each as likely as the next.
        items: Vec<WeaponId> [0..=8 Entries],
        /// How long a pad takes to refill.
        refill: Ticks [0.1..=60 Seconds],
        /// How long the rest have to finish, once the winner has.
        closes: Ticks [1..=600 Seconds],
    }
}

/// One seat's race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// The checkpoints that it has passed. The first is the start.
    passed: u16,
    /// Where it was in the last tick, or as it took the flag.
    at: Vec2,
    /// The race's time when its lap began, or when it took the flag.
    since: Ticks,
    last_lap: Option<Ticks>,
    best_lap: Option<Ticks>,
    has_finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    runs: [Run; SEATS],
    /// The time since the start.
    time: Ticks,
}

impl State for Field {
    fn is_sound(&self, world: &World) -> bool {
        self.time.0 <= world.tick
            && self.runs.iter().all(|it| is_close(it.at) && it.since <= self.time)
    }

    /// Whoever takes over a car takes over its race.
    fn clear_record(&mut self, seat: u8, emptied: bool) {
        if emptied {
            self.runs[usize::from(seat)] = Run::default();
        }
    }
}

impl Run {
    /// The checkpoint that it passed last, the one that it must pass next, and the one after.
    fn gates<'a>(&self, arena: &'a Arena) -> [&'a Checkpoint; 3] {
        let (gates, next) = (&arena.checkpoints, usize::from(self.passed));
        [gates.len() - 1, 0, 1].map(|ahead| &gates[(next + ahead) % gates.len()])
    }

    fn laps(&self, arena: &Arena) -> u16 {
        self.passed.saturating_sub(1) / arena.checkpoints.len() as u16
    }

    /// Lower is further ahead. Of two who take the flag in one tick, that is the further past it.
    fn rank(&self, arena: &Arena) -> impl Ord + use<> {
        let [last, next, _] = self.gates(arena);
        let to_go =
            if self.has_finished { -last.beyond(self.at) } else { self.at.distance(next.middle()) };
        (Reverse(self.passed), self.has_finished.then_some(self.since), to_go)
    }
}

impl Field {
    fn run(&self, seat: u8) -> &Run {
        &self.runs[usize::from(seat)]
    }

    /// When the first took the flag.
    fn winning_time(&self, world: &World) -> Option<Ticks> {
        world
            .taken_seats()
            .map(|it| self.run(it))
            .filter(|it| it.has_finished)
            .map(|it| it.since)
            .min()
    }

    /// Moves a seat's race on to where its car now is.
    fn follow(&mut self, step: &mut Step, seat: u8, at: Vec2) {
        let (arena, run) = (&*step.game.arena, &mut self.runs[usize::from(seat)]);
        if run.has_finished {
            return;
        }
        let (from, laps) = (std::mem::replace(&mut run.at, at), run.laps(arena));
        if !(from.is_near(at, LONGEST_MOVE) && run.gates(arena)[1].is_passed(from, at)) {
            return;
        }
        run.passed = run.passed.saturating_add(1);
        let own =
            |kind| Event::new(kind, u32::from(run.passed) << 8 | u32::from(seat)).only_to(seat);
        if run.laps(arena) == laps {
            return step.report(own(EventKind::Taken));
        }
        let (lap, left) =
            (Ticks(self.time.0 - run.since.0), step.game.limit.saturating_sub(laps + 1));
        let news = Event { amount: lap.as_seconds(), ..own(EventKind::Scored) };
        (run.since, run.last_lap, run.has_finished) = (self.time, Some(lap), left == 0);
        run.best_lap = Some(run.best_lap.map_or(lap, |best| best.min(lap)));
        match left {
            0 => step.announce(Event { line: "{seat} took the flag", is_personal: false, ..news }),
            1 => step.announce(Event { line: "The last lap", ..news }),
            _ => step.report(news),
        }
    }

    fn row(&self, view: &View, seat: u8) -> RacerRow {
        let (arena, run) = (&*view.game.arena, self.run(seat));
        let [last, next, _] = run.gates(arena);
        let course =
            if run.passed == 0 { next.forward } else { (next.middle() - last.middle()).unit() };
        let is_backward = |car: &Body| {
            let to_gate = (next.middle() - car.at).unit();
            car.velocity.along(course).max(car.velocity.along(to_gate)) < -WRONG_WAY
        };
        let now = if run.has_finished { run.since } else { self.time };
        RacerRow {
            seat,
            place: 0,
            lap: (run.laps(arena) + 1).min(view.game.limit),
            passed: run.passed,
            time: now,
            lap_time: run
                .last_lap
                .filter(|_| run.has_finished)
                .unwrap_or(Ticks(now.0 - run.since.0)),
            last_lap: run.last_lap,
            best_lap: run.best_lap,
            finished: run.has_finished,
            wrong_way: !run.has_finished && view.world.body_of(seat).is_some_and(is_backward),
        }
    }

    /// Lists the racers, and puts the scoreboard in their order.
    fn show_places(&self, view: &View, frame: &mut Frame) {
        let mut seats: Vec<_> = view.world.taken_seats().collect();
        seats.sort_by_key(|&seat| self.run(seat).rank(&view.game.arena));
        let row = |(place, &seat)| RacerRow { place, ..self.row(view, seat) };
        frame.racers = (1..).zip(&seats).map(row).collect();
        frame.seats.sort_by_key(|row| seats.iter().position(|&it| it == row.seat));
        frame.teams.sort_by_key(|row| seats.iter().position(|&it| it == row.team));
        let cell = |time: Option<Ticks>| time.map_or_else(String::new, stopwatch);
        view.column(frame, "Best lap", |seat| cell(self.run(seat).best_lap));
        view.column(frame, "Time", |seat| {
            cell(Some(self.run(seat)).filter(|it| it.has_finished).map(|it| it.since))
        });
    }
}

/// A time as minutes, seconds and hundredths.
fn stopwatch(time: Ticks) -> String {
    let hundredths = (u64::from(time.0) * 100 + u64::from(TICK_RATE / 2)) / u64::from(TICK_RATE);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

impl Race {
    fn item(&self, step: &Step, pad: u32) -> Option<Supply> {
        step.roll(pad, Purpose::Loot).pick(self.items.iter()).map(|&it| Supply::Weapon(it))
    }

    /// Has each pad that was just emptied refill soon, with something new.
    fn restock(&self, step: &mut Step) {
        for place in 0..step.world.pickups.len() {
            let pad = step.world.pickups[place];
            if pad.pad && pad.timer > self.refill {
                let gives = self.item(step, pad.id).unwrap_or(pad.gives);
                step.world.pickups[place] = Pickup { gives, timer: self.refill, ..pad };
            }
        }
    }

    /// The time left for the rest, once someone has won.
    fn closing(&self, field: &Field, world: &World) -> Option<Ticks> {
        let since = field.time.0 - field.winning_time(world)?.0;
        Some(Ticks(self.closes.0.saturating_sub(since)))
    }
}

impl Mode for Race {
    type State = Field;
    const IS_DEFERRED: bool = true;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        arena.lack_for_racing()
    }

    /// Deals the grid by chance, with the people behind the bots.
    fn start(&self, field: &mut Field, step: &mut Step) {
        let (arena, world) = (&*step.game.arena, &*step.world);
        let mut seats: ArrayVec<u8, SEATS> = world.taken_seats().collect();
        let luck = step.roll(0, Purpose::Objective);
        seats.sort_unstable_by_key(|&seat| (world.seat(seat).is_person(), luck.and(seat.into())));
        for (&seat, &at) in seats.iter().zip(&arena.starting_grid) {
            field.runs[usize::from(seat)] = Run { at, ..Run::default() };
            if let Some(slot) = step.world.soldier_slot(seat) {
                vehicles::place(step, slot, at, Angle::of(arena.checkpoints[0].forward));
            }
        }
        let pads = (0..).zip(&arena.pads).filter(|_| seats.len() > 1);
        let pad = |(id, &(at, _))| {
            Some(Pickup { id, at, gives: self.item(step, id)?, pad: true, timer: Ticks::ZERO })
        };
        step.world.pickups = pads.filter_map(pad).collect();
    }

    /// A new car starts from the back of the grid, or from the last checkpoint that its seat passed.
    fn spawn(&self, field: &mut Field, step: &Step, body: &mut Body, _: &mut Inventory) {
        let (arena, run) = (&*step.game.arena, field.run(body.seat()));
        let [last, next, _] = run.gates(arena);
        let back = arena.starting_grid.last().copied().filter(|_| run.passed == 0);
        body.at = back.unwrap_or(last.middle());
        body.yaw = Angle::of(if back.is_some() { next.forward } else { next.middle() - body.at });
        (body.intent.yaw, body.shield) = (body.yaw, Ticks::ZERO);
    }

    fn tick(&self, field: &mut Field, step: &mut Step) {
        field.time.run_up();
        for slot in step.world.hull_slots() {
            let Body { owner: Some(seat), at, .. } = step.world.bodies[slot] else { continue };
            if step.game.content[step.game.ground(step.world).tile_at(at).prop].boosts {
                driving::boost(step, slot, self.boost);
            }
            field.follow(step, seat, at);
            let owed =
                i32::from(field.run(seat).laps(&step.game.arena)) - step.world.team(seat).score;
            if owed != 0 {
                step.award_seat(seat, owed);
            }
        }
        self.restock(step);
    }

    fn damage(&self, _: &Field, _: &Body, _: i32) -> i32 {
        0
    }

    fn winner(&self, field: &Field, game: &Game, world: &World) -> Option<Outcome> {
        let closing = self.closing(field, world);
        let is_over = closing == Some(Ticks::ZERO)
            || world.taken_seats().all(|seat| field.run(seat).has_finished)
            || game.clock.is_running() && !world.clock.is_running();
        is_over.then_some(())?;
        let rank = |seat| field.run(seat).rank(&game.arena);
        let best = world.taken_seats().map(rank).min()?;
        let winner = only(world.taken_seats().filter(|&seat| rank(seat) == best));
        Some(closing.map_or(Outcome { winner, ended_by: EndedBy::Clock }, |_| by_goal(winner)))
    }

    fn bot_goal(&self, field: &Field, bot: &Briefing) -> Option<Goal> {
        let run = field.run(bot.body.seat());
        Some(race_bots::goal(bot, run.gates(&bot.game.arena), run.passed > 0, run.has_finished))
    }

    fn show(&self, field: &Field, view: &View, frame: &mut Frame) {
        field.show_places(view, frame);
        let closing = self.closing(field, view.world).filter(|_| view.world.outcome().is_none());
        frame.meters.extend(closing.map(|left| Meter {
            label: "Race ends".into(),
            value: left.part_of(self.closes),
            left: Some(left),
            ..Meter::default()
        }));
        let Some(&RacerRow { seat, finished, wrong_way, lap, .. }) =
            frame.racers.iter().find(|row| Some(row.seat) == view.seat)
        else {
            return;
        };
        // A car must not be pointed back at a checkpoint that it is only predicted to have passed.
        let soon = Self::state(view.predicted).run(seat);
        frame.markers.extend((!soon.has_finished).then(|| {
            let next = soon.gates(&view.game.arena)[1];
            Marker {
                radius: next.ends[0].distance(next.ends[1]) / 2,
                arrow: true,
                ..Marker::new(MarkerKind::Goal, soon.passed.into(), next.middle())
            }
        }));
        match (finished, wrong_way) {
            (true, _) => view.advise(frame, "You have taken the flag"),
            (_, true) => view.warn(frame, "Wrong way"),
            _ if lap == view.game.limit => view.advise(frame, "Race for the flag"),
            _ => view.advise(frame, "Follow the arrow through the checkpoints"),
        }
    }
}
