//! Half time on an attack-and-defend arena. Both halves end by the same rule, so neither end of the
//! arena is worth more than the other to start at.

use super::phases::leader;
use crate::{
    event::Event,
    frame::{EndedBy, EventKind, Meter, Phase},
    game::Game,
    math::{Fixed, Ticks},
    step::Step,
    world::{FirstHalf, Outcome, World},
};
use std::cmp::Ordering;

/// Ends a half in which a team has scored half the limit, or whose clock has run out.
pub fn judge(step: &mut Step, out_of_time: bool) -> Option<(Phase, Outcome)> {
    let (game, world) = (step.game, &*step.world);
    let is_won = best_gain(world) >= goal(game);
    if !(is_won || out_of_time) {
        return None;
    }
    let ended_by = if is_won { EndedBy::Goal } else { EndedBy::Clock };
    let (winner, took) = (leader(world), time_played(game, world));
    if let Some(first) = world.first_half {
        let winner = winner.or_else(|| quicker(first, took));
        return Some((Phase::Over, Outcome { winner, ended_by }));
    }
    let scores = [0, 1].map(|team| world.team(team).score);
    step.world.first_half = Some(FirstHalf { scores, took });
    step.announce(Event::line(EventKind::News, "Half time: the teams change ends"));
    Some((Phase::RoundOver, Outcome { winner, ended_by }))
}

/// Which half it is, a team's part in it, and how near it is to being won.
pub fn meter(game: &Game, world: &World, team: Option<u8>) -> Option<Meter> {
    if !game.has_halves() || !matches!(world.phase, Phase::Countdown | Phase::Playing) {
        return None;
    }
    let half = if world.first_half.is_some() { "Second half" } else { "First half" };
    let attacks = |team| game.base(world, team) == Some(game.arena.bases[0]);
    let part = team.map_or("", |team| if attacks(team) { ": attack" } else { ": defend" });
    Some(Meter {
        label: format!("{half}{part}"),
        value: Fixed::ratio(best_gain(world).clamp(0, goal(game)), goal(game)),
        ..Meter::default()
    })
}

/// What a team must score in one half to end it.
fn goal(game: &Game) -> i32 {
    game.limit.div_ceil(2).into()
}

/// The most that either team has scored in this half.
fn best_gain(world: &World) -> i32 {
    let before = world.first_half.unwrap_or_default().scores;
    let gain = |team: u8| world.team(team).score.saturating_sub(before[usize::from(team)]);
    gain(0).max(gain(1))
}

fn time_played(game: &Game, world: &World) -> Ticks {
    Ticks(game.clock.0.abs_diff(world.clock.0))
}

/// Of two teams that are level with a half each, the one that won its half sooner.
fn quicker(first: FirstHalf, second_took: Ticks) -> Option<u8> {
    let [one, other] = first.scores;
    let won_first = (one != other).then_some(u8::from(other > one))?;
    match first.took.cmp(&second_took) {
        Ordering::Less => Some(won_first),
        Ordering::Greater => Some(1 - won_first),
        Ordering::Equal => None,
    }
}
