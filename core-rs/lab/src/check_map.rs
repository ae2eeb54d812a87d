//! `lab check-map`: reads an arena file with the game's own parser, and lists its problems.

use crate::files;
use crate::report::Report;
use anyhow::Result;
use serde_json::json;
use sim::{Arena, Content};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// An arena's TOML, like those in game-data/maps.
    file: PathBuf,
}

pub fn run(Options { file }: &Options) -> Result<Report> {
    let (id, text) = files::read_arena(file)?;
    let (arena, problems) = match Arena::review(&Content::built_in(), &id, &text) {
        Ok(arena) => (Some(arena.info(&Content::built_in())), Vec::new()),
        Err(error) => (None, error.problems),
    };
    let report = Report::new(json!({
        "width": arena.as_ref().map(|arena| arena.width),
        "height": arena.as_ref().map(|arena| arena.height),
        "modes": arena.map_or(Vec::new(), |arena| arena.modes),
        "problems": problems,
    }));
    let first = problems.first().map_or("", String::as_str);
    Ok(report.failing_if(!problems.is_empty(), format!("{}: {first}", file.display())))
}
