//! The phases of a match: countdown, play, breaks between rounds, and the end.

use super::{defences, fixtures, halves, pickups, spawning, vehicles};
use crate::{
    event::Event,
    frame::{EndedBy, EventKind, Phase},
    math::{TICK_RATE, Ticks},
    step::Step,
    world::{Outcome, World},
};

const COUNTDOWN: Ticks = Ticks::seconds(3);
const BREAK: Ticks = Ticks::seconds(3);
/// A match of rounds ends, as if by its clock, when this many have run out of time.
const MOST_TIMED_OUT: u8 = 5;
/// The longest that a replay can hold.
pub const LONGEST_MATCH: Ticks = Ticks::seconds(2 * 60 * 60);

/// Clears the table and stands everyone at their start.
pub fn begin_round(step: &mut Step) {
    let world = &mut *step.world;
    (world.phase, world.wait, world.clock) = (Phase::Countdown, COUNTDOWN, step.game.clock);
    world.result = None;
    world.remove_all(|_| true);
    world.armies.clear();
    world.buildings.clear();
    world.sightings.clear();
    world.covered = Default::default();
    world.orders.clear();
    fixtures::reset(step);
    pickups::lay_pads(step);
    step.for_vehicles(vehicles::parking::fill);
    defences::raise_turrets(step);
    spawning::spawn_everyone(step);
    step.game.mode.rules.start(step);
}

/// Roots everyone for a countdown, and leaves the clock and the table as they are.
pub fn count_in(world: &mut World) {
    (world.phase, world.wait) = (Phase::Countdown, COUNTDOWN);
}

pub fn advance(step: &mut Step) {
    match step.world.phase {
        _ if step.world.tick >= LONGEST_MATCH.0 => end_by_clock(step),
        Phase::Countdown => count_down(step),
        Phase::Playing => judge(step),
        Phase::RoundOver if step.world.wait.run_down() => {
            step.world.round += 1;
            begin_round(step);
        }
        Phase::RoundOver | Phase::Over => {}
    }
}

fn count_down(step: &mut Step) {
    let (tick, left) = (step.world.tick, step.world.wait.0);
    if left.is_multiple_of(TICK_RATE) {
        step.report(Event {
            amount: Ticks(left).as_seconds(),
            ..Event::new(EventKind::Count, tick)
        });
    }
    if step.world.wait.run_down() {
        step.world.phase = Phase::Playing;
        step.report(Event::new(EventKind::Start, tick));
    }
}

fn judge(step: &mut Step) {
    let mode = &step.game.mode;
    let is_timed = step.game.clock.is_running();
    if is_timed {
        step.world.clock.run_down();
    } else {
        step.world.clock.run_up();
    }
    let out_of_time = is_timed && !step.world.clock.is_running();
    let timed_out = Outcome { winner: None, ended_by: EndedBy::Clock };
    let round = mode.rules.round_end(step).or(out_of_time.then_some(timed_out));
    step.world.timed_out = step.world.timed_out.saturating_add((round == Some(timed_out)).into());
    if let Some(outcome) = mode.rules.winner(step.game, step.world) {
        end(step, Phase::Over, outcome);
    } else if step.game.has_halves() {
        if let Some((phase, outcome)) = halves::judge(step, out_of_time) {
            end(step, phase, outcome);
        }
    } else if let Some(outcome) = round {
        if mode.file.rounds && step.world.timed_out < MOST_TIMED_OUT {
            end(step, Phase::RoundOver, outcome);
        } else {
            end_by_clock(step);
        }
    }
}

fn end_by_clock(step: &mut Step) {
    let winner = leader(step.world).filter(|_| !step.game.is_coop());
    let outcome = Outcome { winner, ended_by: EndedBy::Clock };
    end(step, Phase::Over, outcome);
}

fn end(step: &mut Step, phase: Phase, outcome: Outcome) {
    let over = phase == Phase::Over;
    let world = &mut *step.world;
    (world.phase, world.result) = (phase, Some(outcome));
    world.wait = if over { Ticks::ZERO } else { BREAK };
    world.projectiles.clear();
    world.remove_all(|body| body.id.is_machine());
    let kind = if over { EventKind::Over } else { EventKind::RoundOver };
    let event = Event::new(kind, world.tick);
    step.report(event.about(outcome.winner));
}

/// The team with the highest score, unless it is tied.
pub fn leader(world: &World) -> Option<u8> {
    let best = world.playing_teams().map(|team| world.team(team).score).max()?;
    only(world.playing_teams().filter(|&team| world.team(team).score == best))
}

/// The one team among some, if there are no others.
pub fn only(teams: impl IntoIterator<Item = u8>) -> Option<u8> {
    let mut teams = teams.into_iter();
    teams.next().filter(|&first| teams.all(|team| team == first))
}
