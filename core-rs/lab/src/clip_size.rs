//! `lab clip-size`: how long the links of ten-second clips are, with one seat on the player model.

use crate::options::MatchOptions;
use crate::play_match::play;
use crate::report::Report;
use anyhow::Result;
use rayon::prelude::*;
use replay::{Index, PlayerModel, Progress, Replay};
use serde_json::json;
use sim::{Game, Setup, TICK_RATE};

const CLIP: u32 = 10 * TICK_RATE;
const CLIPS_A_MATCH: u32 = 10;
/// What stands before a link's data, on a site with an address of a usual length.
const ADDRESS: &str = "https://someone.example.org/tinfront/?replay=0123456789&pov=0#";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// The number of matches, on consecutive seeds. Each gives ten clips, evenly spread.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
}

pub fn run(options: &Options) -> Result<Report> {
    let setup = options.game.setup(1)?;
    let seeds = (0..options.matches).into_par_iter().map(|later| setup.seed.wrapping_add(later));
    let clips = seeds.map(|seed| clips_of(Setup { seed, ..setup.clone() }));
    let mut clips = clips.collect::<Result<Vec<_>>>()?.concat();
    clips.sort_unstable();
    Ok(Report::new(json!({
        "clips": clips.len(),
        "clips_from_snapshot": clips.iter().filter(|(_, from_snapshot)| *from_snapshot).count(),
        "clip_link_median": clips[clips.len() / 2].0,
        "clip_link_worst": clips[clips.len() - 1].0,
    })))
}

/// The length of each clip's link, and whether it carries a snapshot.
fn clips_of(setup: Setup) -> Result<Vec<(usize, bool)>> {
    let replay = Replay::from_bytes(&play(&Game::new(setup)?, PlayerModel::new, |_, _| {}).replay)?;
    let mut index = Index::new(&replay);
    while index.extend(&mut Vec::new())? == Progress::Playing {}
    let latest = replay.header().last_tick.saturating_sub(CLIP);
    let clip = |nth| {
        let first = latest * nth / CLIPS_A_MATCH;
        let bytes = index.clip(first, first + CLIP)?;
        // Base 64, of the file and up to three bytes of padding.
        let link = ADDRESS.len() + (bytes.len() / 3 + 1) * 4;
        Ok((link, Replay::from_bytes(&bytes)?.header().origin.from_snapshot))
    };
    (1..=CLIPS_A_MATCH).map(clip).collect()
}
