//! `lab time`: steps matches of bots against the clock, as the bench does in WebAssembly.

use crate::files;
use crate::report::{Report, hex};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use sim::{Content, Game, Inputs, Setup};
use std::path::PathBuf;
use std::time::Instant;

const MOST_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// A JSON array of setups.
    file: PathBuf,
    /// Stop a match that has not ended after this many ticks.
    #[arg(long, default_value_t = u32::MAX)]
    ticks: u32,
}

fn time(setup: Setup, most_ticks: u32) -> Result<Value> {
    let game = Game::new(setup)?;
    let (mut world, mut events, idle) = (game.start(), Vec::new(), Inputs::default());
    let start = Instant::now();
    while world.tick() < most_ticks && world.outcome().is_none() {
        events.clear();
        game.step(&mut world, &idle, &mut events);
    }
    let seconds = start.elapsed().as_secs_f64();
    Ok(json!({ "ticks": world.tick(), "seconds": seconds, "checksum": hex(world.checksum()) }))
}

pub fn run(Options { file, ticks }: &Options) -> Result<Report> {
    let json = files::read(file, MOST_BYTES)?;
    let setups: Vec<Setup> = Content::built_in()
        .with_names(|| serde_json::from_slice(&json))
        .with_context(|| format!("{} is not a JSON array of setups", file.display()))?;
    let matches: Vec<_> =
        setups.into_iter().map(|setup| time(setup, *ticks)).collect::<Result<_>>()?;
    Ok(Report::new(json!({ "matches": matches })))
}
