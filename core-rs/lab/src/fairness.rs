//! `lab fairness`: how often each starting side of an arena wins, between equal bots.

use crate::{
    options::MatchOptions,
    report::Report,
    series::{Series, play_out, with_a_deadline},
    verdict::{Band, Wins},
};
use anyhow::{Result, ensure};
use serde_json::json;
use sim::{Game, Setup};

/// How far a side's share may be from an even one.
const TOLERANCE: f64 = 0.05;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    #[command(flatten)]
    series: Series,
}

pub fn run(options: &Options) -> Result<Report> {
    let teams = options.game.teams.unwrap_or(2);
    ensure!(teams >= 2, "a free-for-all has no sides to compare");
    let mut setup = MatchOptions { teams: Some(teams), ..options.game.clone() }.setup(0)?;
    if options.game.bots.is_none() {
        setup.bots.truncate(setup.bots.len() - setup.bots.len() % usize::from(teams));
    }
    setup.options.keep_sides = true;
    if Game::new(setup.clone())?.is_commanded() {
        setup = with_a_deadline(setup);
    }

    let play = |number| play_out(Setup { seed: setup.seed.wrapping_add(number), ..setup.clone() });
    let winners: Vec<u8> = options.series.each(play)?.iter().filter_map(|it| it.winner).collect();
    let wins = |side| Wins::among(winners.iter().map(|&winner| winner == side));
    let sides: Vec<_> = (0..teams).map(wins).collect();
    let shares: Vec<_> = sides.iter().map(|side| side.share()).collect();
    let band = Band { even: 1.0 / f64::from(teams), tolerance: TOLERANCE };
    Ok(Report::new(json!({
        "map": setup.map,
        "mode": setup.mode,
        "decided": winners.len(),
        "shares": shares,
        "fair": band.admits(&sides),
    })))
}
