//! `lab heat`: where soldiers fall on each arena, as a list of hot spots and as a picture.

use crate::{
    files,
    options::MatchOptions,
    report::Report,
    series::{Series, play_watching, share},
    sheet,
};
use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};
use sim::{ArenaInfo, Event, Game, Setup};
use std::path::PathBuf;

/// How many tiles a hot spot reaches from its middle.
const REACH: usize = 4;
/// A hot spot holds at least one in so many of the falls.
const ONE_IN: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    #[command(flatten)]
    series: Series,
    /// An SVG file for the heat maps.
    #[arg(long)]
    out: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Report> {
    let mut heats = Vec::new();
    for setup in setups(&options.game)? {
        let arena = Game::new(setup.clone())?.arena_info();
        let falls = falls_by_tile(&options.series, &setup, &arena)?;
        heats.push((arena, falls));
    }
    if let Some(path) = &options.out {
        let plans: Vec<_> = heats.iter().map(|(arena, falls)| (arena, &falls[..])).collect();
        files::write(path, sheet::draw(&plans).as_bytes())?;
    }
    let fields = heats.into_iter().map(|(arena, falls)| (arena.id, summary(falls, arena.width)));
    Ok(Report::new(Value::Object(fields.collect::<Map<_, _>>())))
}

/// A match on the arena that is named, or else on each that suits the mode and teams.
fn setups(game: &MatchOptions) -> Result<Vec<Setup>> {
    let usual = game.setup(0)?;
    ensure!(!Game::new(usual.clone())?.is_commanded(), "heat maps are of soldiers, not armies");
    if game.mission.is_some() { Ok(vec![usual]) } else { game.on_each_arena() }
}

fn falls_by_tile(series: &Series, setup: &Setup, arena: &ArenaInfo) -> Result<Vec<u32>> {
    let places = series.each(|number| {
        let mut places = Vec::new();
        let setup = Setup { seed: setup.seed.wrapping_add(number), ..setup.clone() };
        play_watching(setup, |_, _, events| {
            let falls = events.iter().filter(|event| event.is_fall());
            places.extend(falls.filter_map(Event::place));
        })?;
        Ok(places)
    })?;
    let mut falls = vec![0; arena.tiles.len()];
    for at in places.into_iter().flatten() {
        falls[(at.y.floor() * i32::from(arena.width) + at.x.floor()) as usize] += 1;
    }
    Ok(falls)
}

/// Takes the busiest circle again and again, so that no fall counts in two.
fn summary(mut falls: Vec<u32>, width: u8) -> Value {
    let (width, tiles, total) = (usize::from(width), falls.len(), falls.iter().sum::<u32>());
    let circle = |middle: usize| {
        let rows = (middle / width).saturating_sub(REACH)..=middle / width + REACH;
        (rows.start() * width..tiles.min((rows.end() + 1) * width)).filter(move |tile| {
            let (x, y) =
                ((tile % width).abs_diff(middle % width), (tile / width).abs_diff(middle / width));
            x * x + y * y <= REACH * REACH
        })
    };
    let (mut spots, mut shares) = (Vec::new(), Vec::new());
    loop {
        let counts =
            (0..tiles).map(|middle| (circle(middle).map(|it| falls[it]).sum::<u32>(), middle));
        let busiest = counts.max().filter(|&(count, _)| count > 0 && count * ONE_IN >= total);
        let Some((count, middle)) = busiest else { break };
        circle(middle).for_each(|tile| falls[tile] = 0);
        spots.push(format!("{}:{}", middle % width, middle / width));
        shares.push(share(count as usize, total as usize));
    }
    json!({ "falls": total, "spots": spots, "shares": shares })
}
