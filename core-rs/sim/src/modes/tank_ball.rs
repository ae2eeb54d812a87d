//! Tank Ball: two teams push and shoot a ball into each other's goal. Shots only shove.

use super::{Counts, Mode, State, View, ball_bots, by_goal};
use crate::{
    arena::Arena,
    content::{KindId, fields},
    drivers::bots::{Briefing, Goal},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter},
    game::Game,
    input::SEATS,
    math::{Angle, Fixed, Ticks, Vec2, chance::Purpose},
    step::Step,
    systems::{
        phases::{self, leader},
        vehicles,
    },
    world::{Body, BodyId, Crew, Outcome, World},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The cause from which the ball's id derives.
const BALL: u32 = 0xBA11;

fields! {
    pub struct TankBall {
        /// The kind of the ball, which must have heft.
        ball: KindId,
        /// How long play and the clock stand after a goal.
        stoppage: Ticks [1..=30 Seconds],
        /// The longest that a tied match goes on for a golden goal.
        extra_time: Ticks [1..=600 Seconds],
        /// A goal is an attacker's if they touched the ball this recently, whoever it went in off.
        deflection: Ticks [0..=10 Seconds],
        /// A teammate who touched it this long before the scorer has an assist.
        assist: Ticks [0..=30 Seconds],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Touch {
    seat: u8,
    tick: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Play {
    ball: BodyId,
    /// For each team, its last touch since the kick-off, and the last by another of its seats.
    touches: [[Option<Touch>; 2]; 2],
    /// Time until the next kick-off.
    stoppage: Ticks,
    /// Whether the next goal wins.
    is_golden: bool,
    goals: Counts,
    assists: Counts,
    own_goals: Counts,
}

impl State for Play {
    fn is_sound(&self, world: &World) -> bool {
        let mut touches = self.touches.iter().flatten().flatten();
        touches.all(|it| world.has_seat(it.seat) && it.tick <= world.tick) && self.ball.is_hull()
    }

    fn stoppage(&self) -> Option<Ticks> {
        self.stoppage.is_running().then_some(self.stoppage)
    }

    fn clear_record(&mut self, seat: u8, _: bool) {
        for counts in [&mut self.goals, &mut self.assists, &mut self.own_goals] {
            counts.set(seat, 0);
        }
        self.touches.iter_mut().flatten().for_each(|it| _ = it.take_if(|it| it.seat == seat));
    }
}

impl Play {
    fn note_touch(&mut self, world: &mut World, slot: usize) {
        let Some(seat) = world.hull_mut(slot).touched.take() else { return };
        let [last, before] = &mut self.touches[usize::from(world.seat(seat).team)];
        if last.is_some_and(|it| it.seat != seat) {
            *before = *last;
        }
        *last = Some(Touch { seat, tick: world.tick });
    }

    /// The team that touched the ball last.
    fn last_to_touch(&self) -> Option<u8> {
        let tick = |team: &u8| self.touches[usize::from(*team)][0].map(|it| it.tick);
        (0..2).filter(|team| tick(team).is_some()).max_by_key(tick)
    }

    fn is_decided(&self, game: &Game, world: &World) -> bool {
        let is_there = |team| world.team(team).score >= game.limit.into();
        (0..2).any(is_there) || self.is_golden && leader(world).is_some()
    }

    /// Puts the ball on the centre, and each team on its spawns behind its line, the nearest first.
    fn line_up(&mut self, step: &mut Step) {
        let game = step.game;
        self.touches = Default::default();
        step.world.projectiles.clear();
        if let Some(slot) = step.world.slot_of(self.ball) {
            vehicles::place(step, slot, game.arena.centre, Angle::ZERO);
        }
        for team in 0..2 {
            let Some(side) = game.base_number(step.world, team) else { continue };
            let (area, centre) = (game.arena.kickoffs[side], game.arena.centre);
            let mut seats: ArrayVec<u8, SEATS> = step.world.members(team).collect();
            step.roll(0, Purpose::Objective).shuffle(&mut seats);
            let rank = |spot: &Vec2| game.nearness(*spot, centre);
            let mut last = None;
            for seat in seats {
                let spots = game.arena.spawns.iter().map(|&it| area.clamp(it, Fixed::ONE));
                let own = spots.zip(&game.arena.spawns).filter(|(_, it)| area.contains(**it));
                let spot =
                    own.map(|(it, _)| it).min_by_key(|it| (Some(rank(it)) <= last, rank(it)));
                let spot = spot.unwrap_or(game.arena.bases[side]);
                last = Some(rank(&spot));
                if let Some(slot) = step.world.soldier_slot(seat) {
                    vehicles::place(step, slot, spot, Angle::of(centre - spot));
                }
            }
        }
    }
}

impl TankBall {
    /// The team whose goal the ball's middle is in.
    fn conceder(step: &Step, ball: &Body) -> Option<u8> {
        let side = step.game.arena.goals.iter().position(|goal| goal.contains(ball.at))?;
        (0..2).find(|&team| step.game.base_number(step.world, team) == Some(side))
    }

    fn score(&self, play: &mut Play, step: &mut Step, conceder: u8, at: Vec2) {
        let (team, now) = (1 - conceder, step.world.tick);
        let ([last, before], [blunder, _]) =
            (play.touches[usize::from(team)], play.touches[usize::from(conceder)]);
        let counts =
            |it: &Touch| play.last_to_touch() == Some(team) || now - it.tick <= self.deflection.0;
        let line = |line| Event::line(EventKind::Scored, line).about(Some(team));
        let (crew, news) = match (last.filter(counts), blunder) {
            (Some(scorer), _) => {
                let passer = before.filter(|it| scorer.tick.abs_diff(it.tick) <= self.assist.0);
                passer.into_iter().for_each(|it| play.assists.add(it.seat));
                play.goals.add(scorer.seat);
                (Crew::of(scorer.seat), line("{seat} scored for {team}").by(scorer.seat))
            }
            (None, Some(Touch { seat, .. })) => {
                play.own_goals.add(seat);
                let news = line("{seat} scored an own goal").by(seat);
                (Crew::default(), Event { target: Some(seat), ..news })
            }
            (None, None) => (Crew::default(), line("A goal for {team}")),
        };
        play.stoppage = self.stoppage;
        step.award(team, crew, 1);
        step.announce(Event { at: Some(at), amount: self.stoppage.as_seconds(), ..news });
    }

    /// Holds the clock during a stoppage, and winds it up once if it would run out on a tie.
    fn keep_time(&self, play: &mut Play, step: &mut Step) {
        let (whole, world) = (step.game.clock, &mut *step.world);
        if !whole.is_running() {
            return;
        }
        if play.stoppage.is_running() {
            world.clock.run_up();
        } else if world.clock == Ticks(1) && !play.is_golden && leader(world).is_none() {
            (play.is_golden, world.clock) = (true, self.extra_time.min(whole));
            step.announce(Event::line(EventKind::Alarm, "Extra time: the next goal wins"));
        }
    }
}

impl Mode for TankBall {
    type State = Play;
    const IS_DEFERRED: bool = true;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        arena.lack_for_ball()
    }

    fn start(&self, play: &mut Play, step: &mut Step) {
        play.ball = BodyId::of_hull(BALL);
        if let Some(slot) = vehicles::add_loose(step, self.ball, BALL, step.game.arena.centre) {
            play.ball = step.world.bodies[slot].id;
        }
        play.line_up(step);
    }

    fn tick(&self, play: &mut Play, step: &mut Step) {
        if play.stoppage.run_down() {
            if !play.is_decided(step.game, step.world) {
                play.line_up(step);
                phases::count_in(step.world);
            }
            return;
        }
        if let Some(slot) = step.world.slot_of(play.ball).filter(|_| !play.stoppage.is_running()) {
            play.note_touch(step.world, slot);
            let ball = step.world.bodies[slot];
            if let Some(conceder) = Self::conceder(step, &ball) {
                self.score(play, step, conceder, ball.at);
            }
        }
        self.keep_time(play, step);
    }

    fn damage(&self, _: &Play, _: &Body, _: i32) -> i32 {
        0
    }

    fn winner(&self, play: &Play, game: &Game, world: &World) -> Option<Outcome> {
        let is_over = !play.stoppage.is_running() && play.is_decided(game, world);
        is_over.then(|| by_goal(leader(world)))
    }

    fn bot_goal(&self, play: &Play, bot: &Briefing) -> Option<Goal> {
        ball_bots::goal(bot, bot.world.body(play.ball)?, play.stoppage.is_running())
    }

    fn show(&self, play: &Play, view: &View, frame: &mut Frame) {
        let (game, world) = (view.game, view.world);
        frame.markers.extend(view.predicted.body(play.ball).map(|ball| Marker {
            radius: game.content[ball.kind].radius,
            colour: view.colour(play.last_to_touch()),
            carrier: Some(ball.id),
            arrow: true,
            ..Marker::new(MarkerKind::Ball, 0, ball.at)
        }));
        frame.markers.extend((0..2).filter_map(|team| {
            let goal = game.arena.goals[game.base_number(world, team)?];
            Some(Marker {
                radius: Fixed::ONE,
                colour: view.colour(Some(team)),
                arrow: view.team == Some(1 - team),
                ..Marker::new(MarkerKind::Base, 1 + u32::from(team), goal.middle())
            })
        }));
        play.goals.show(view, frame, "Goals");
        play.assists.show(view, frame, "Assists");
        play.own_goals.show(view, frame, "Own goals");
        if let Some(left) = play.stoppage() {
            frame.meters.extend((!play.is_decided(game, world)).then(|| Meter {
                label: "Kick-off".into(),
                value: left.part_of(self.stoppage),
                left: Some(left),
                ..Meter::default()
            }));
        } else if play.is_golden {
            view.warn(frame, "Golden goal: the next one wins");
        } else if let Some(team) = view.team {
            view.advise(
                frame,
                format!("Push or shoot the ball into {}'s goal", view.name(1 - team)),
            );
        }
    }
}
