//! `lab plans`: draws the soldiers' arenas side by side, and finds the two that are most alike.

use crate::{
    files,
    report::Report,
    series::share,
    sheet::{self, Mark},
};
use anyhow::{Context, Result};
use serde_json::json;
use sim::ArenaInfo;
use std::path::PathBuf;

/// Plans are compared on a square of this many points a side.
const POINTS: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// An SVG file for the plans.
    #[arg(long)]
    out: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Report> {
    let arenas: Vec<_> =
        sim::catalog().arenas.into_iter().filter(|arena| arena.starts.is_none()).collect();
    if let Some(path) = &options.out {
        let plans: Vec<_> = arenas.iter().map(|arena| (arena, &[][..])).collect();
        files::write(path, sheet::draw(&plans).as_bytes())?;
    }
    let pairs = (arenas.iter().enumerate())
        .flat_map(|(place, one)| arenas[place + 1..].iter().map(move |other| (one, other)));
    let (likeness, ids) = pairs
        .map(|(one, other)| (likeness(one, other), [&one.id, &other.id]))
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .context("there are no two arenas to compare")?;
    Ok(Report::new(json!({ "arenas": arenas.len(), "most_alike": ids, "likeness": likeness })))
}

/// The share of two plans that agrees, when they are drawn to one size and laid on each other.
fn likeness(one: &ArenaInfo, other: &ArenaInfo) -> f64 {
    let marks = (0..POINTS * POINTS).map(|point| [one, other].map(|it| mark_at(it, point)));
    // Vehicles need most of the floor bare, so that two plans share it says nothing of theirs.
    let is_driven_on = one.centre.or(other.centre).is_some();
    let tells = |both: &[Mark; 2]| {
        *both != [Mark::Outside; 2] && !(is_driven_on && *both == [Mark::Floor; 2])
    };
    let marks: Vec<_> = marks.filter(tells).collect();
    share(marks.iter().filter(|[one, other]| one == other).count(), marks.len()).unwrap_or(0.0)
}

/// What is at a point of the square, when a plan is centred in it and just fits.
fn mark_at(arena: &ArenaInfo, point: usize) -> Mark {
    let (width, height) = (usize::from(arena.width), usize::from(arena.height));
    let side = width.max(height);
    let along = |point: usize, length: usize| {
        let tile = ((2 * point + 1) * side / (2 * POINTS)).checked_sub((side - length) / 2);
        tile.filter(|&tile| tile < length)
    };
    let tile = along(point % POINTS, width).zip(along(point / POINTS, height));
    tile.map_or(Mark::Outside, |(x, y)| Mark::of(arena, y * width + x))
}
