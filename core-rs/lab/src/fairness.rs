//! `lab fairness`: how often each starting side of an arena wins, between equal bots.

use crate::{
    options::MatchOptions,
    report::Report,
    series::{Series, play_through, with_a_deadline},
    sides,
    tuning::ContentOption,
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
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(options: &Options) -> Result<Report> {
    let teams = options.game.teams().unwrap_or(2);
    let mut setup = MatchOptions { teams: Some(teams), ..options.game.clone() }.setup(0)?;
    let is_commanded = Game::new(setup.clone())?.is_commanded();
    ensure!(teams >= 2 || is_commanded, "a free-for-all has no sides to compare");
    let count = if teams == 0 { setup.bots.len() as u8 } else { teams };
    if options.game.bots.is_none() {
        setup.bots.truncate(setup.bots.len() - setup.bots.len() % usize::from(count));
    }
    setup.options.keep_sides = true;
    if is_commanded {
        setup = with_a_deadline(setup);
    }

    let content = options.content.read()?;
    let winners = options.series.each(|number| {
        let mut setup = Setup { seed: setup.seed.wrapping_add(number), ..setup.clone() };
        // The factions take the starts in turn, so that only the starts are compared.
        sides::deal(&mut setup, &options.game.sides.factions, number as usize);
        let game = Game::with_content(setup, content.clone())?;
        let winner = play_through(&game, |_, _| ()).winner;
        let start = |army| game.start_number(&game.start(), army).map(|it| it as u8);
        Ok(if teams == 0 { winner.and_then(start) } else { winner })
    })?;
    let winners: Vec<u8> = winners.into_iter().flatten().collect();
    let wins = |side| Wins::among(winners.iter().map(|&winner| winner == side));
    let sides: Vec<_> = (0..count).map(wins).collect();
    let shares: Vec<_> = sides.iter().map(|side| side.share()).collect();
    let band = Band { even: 1.0 / f64::from(count), tolerance: TOLERANCE };
    Ok(Report::new(json!({
        "map": setup.map,
        "mode": setup.mode,
        "decided": winners.len(),
        "shares": shares,
        "fair": band.admits(&sides),
    })))
}
