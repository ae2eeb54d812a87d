//! `lab mission`: plays a mission with a bot, or an idle person, in the player's seat.

use crate::{
    options::MatchOptions,
    report::Report,
    series::{play_through, share},
    tuning::ContentOption,
};
use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;
use sim::{Setup, TICK_RATE};

/// When to give up on a mission that has no clock.
const PATIENCE: u16 = 600;

#[derive(clap::Args)]
pub struct Options {
    /// A mission's id.
    id: String,
    /// The level of the bot in the player's seat.
    #[arg(long, default_value = "hard")]
    level: String,
    /// Seat a person who does nothing, in place of the bot.
    #[arg(long)]
    idle: bool,
    /// A difficulty's id [default: normal]
    #[arg(long)]
    difficulty: Option<String>,
    /// The first match's seed.
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The number of matches. `won` and `ticks` are the first's.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(options: &Options) -> Result<Report> {
    let mut setup = MatchOptions {
        mission: Some(options.id.clone()),
        bots: Some((!options.idle).into()),
        level: Some(options.level.clone()),
        difficulty: options.difficulty.clone(),
        ..MatchOptions::default()
    }
    .setup(options.idle.into())?;
    let game = sim::Game::new(setup.clone())?;
    if game.frame(&game.start(), &game.start(), None, &[]).status.untimed {
        setup.seconds = Some(PATIENCE);
    }
    let content = options.content.read()?;
    let play = |number| {
        let mut reached = (0, 0);
        let seed = options.seed.wrapping_add(number);
        let game = sim::Game::with_content(Setup { seed, ..setup.clone() }, content.clone())?;
        let outcome = play_through(&game, |world, _| {
            if world.outcome().is_some() {
                reached = (world.tick(), game.frame(world, world, None, &[]).quest[0].stage);
            }
        });
        Ok((outcome.winner.is_some(), reached.0, reached.1))
    };
    let played: Vec<_> = (0..options.matches).into_par_iter().map(play).collect::<Result<_>>()?;
    let mut wins: Vec<_> = played.iter().filter(|(won, ..)| *won).map(|it| it.1).collect();
    wins.sort_unstable();
    let (won, ticks, stages_done) = played[0];
    Ok(Report::new(json!({
        "won": won,
        "ticks": ticks,
        "stages_done": stages_done,
        "win_share": share(wins.len(), played.len()),
        "median_win_seconds": wins.get(wins.len() / 2).map(|ticks| ticks / TICK_RATE),
    })))
}
