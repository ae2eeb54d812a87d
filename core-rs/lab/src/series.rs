//! Plays many matches of bots, on every core.

use anyhow::Result;
use clap::Args;
use rayon::prelude::*;
use sim::{Event, Game, Inputs, Outcome, Setup, TICK_RATE, World};

/// A match of commanders has no clock, so a series gives it one of so many seconds.
const DEADLINE: u16 = 25 * 60;

/// How many matches to play.
#[derive(Args)]
pub struct Series {
    /// The number of matches.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub matches: u32,
}

impl Series {
    /// What `play` gives for each match, which it is told the number of.
    pub fn each<T: Send>(&self, play: impl Fn(u32) -> Result<T> + Sync + Send) -> Result<Vec<T>> {
        each_of(self.matches, play)
    }
}

pub fn each_of<T: Send>(
    matches: u32,
    play: impl Fn(u32) -> Result<T> + Sync + Send,
) -> Result<Vec<T>> {
    (0..matches).into_par_iter().map(play).collect()
}

/// The one of some setups whose turn it is, with its match's seed.
pub fn in_turn(setups: &[Setup], first_seed: u32, number: u32) -> Setup {
    let setup = &setups[number as usize % setups.len()];
    Setup { seed: first_seed.wrapping_add(number), ..setup.clone() }
}

/// A series whose matches are not described by options, so that it has a seed of its own.
#[derive(Args)]
pub struct Seeded {
    #[command(flatten)]
    pub series: Series,
    /// The first match's seed.
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
}

pub fn with_a_deadline(setup: Setup) -> Setup {
    Setup { seconds: setup.seconds.or(Some(DEADLINE)), ..setup }
}

/// Plays a match of bots to its end, showing `watch` each tick and its events.
pub fn play_watching(
    setup: Setup,
    mut watch: impl FnMut(&Game, &World, &[Event]),
) -> Result<Outcome> {
    let game = Game::new(setup)?;
    Ok(play_through(&game, |world, events| watch(&game, world, events)))
}

/// The same, for a game that is already made.
pub fn play_through(game: &Game, mut watch: impl FnMut(&World, &[Event])) -> Outcome {
    let (mut world, mut events) = (game.start(), Vec::new());
    loop {
        if let Some(outcome) = world.outcome() {
            return outcome;
        }
        events.clear();
        game.step(&mut world, &Inputs::default(), &mut events);
        watch(&world, &events);
    }
}

/// `part` of `whole` to three places, or nothing when there is no whole.
pub fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| (part as f64 / whole as f64 * 1000.0).round() / 1000.0)
}

/// The middle one of some matches' lengths, to a tenth of a minute.
pub fn median_minutes(ticks: impl Iterator<Item = u32>) -> Option<f64> {
    median_of(ticks, 60 * TICK_RATE)
}

/// The same, to a tenth of a second.
pub fn median_seconds(ticks: impl Iterator<Item = u32>) -> Option<f64> {
    median_of(ticks, TICK_RATE)
}

fn median_of(ticks: impl Iterator<Item = u32>, unit: u32) -> Option<f64> {
    let mut ticks: Vec<_> = ticks.collect();
    ticks.sort_unstable();
    ticks.get(ticks.len() / 2).map(|&it| (f64::from(it) / f64::from(unit / 10)).round() / 10.0)
}
