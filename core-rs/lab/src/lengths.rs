//! `lab lengths`: how long each mode of soldiers lasts, at its usual limits.

use crate::{
    options::{MatchOptions, takes},
    report::Report,
    series::{Seeded, in_turn, median_minutes, play_through, share},
    tuning::ContentOption,
};
use anyhow::{Result, ensure};
use serde_json::{Map, json};
use sim::{EndedBy, Game, catalog::ModeInfo};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    /// Only this mode.
    #[arg(long)]
    mode: Option<String>,
    /// Only this ruleset.
    #[arg(long)]
    rules: Option<String>,
    /// The number of bots [default: enough to fill the seats]
    #[arg(long)]
    bots: Option<usize>,
    /// The bots' level [default: normal]
    #[arg(long)]
    level: Option<String>,
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(options: &Options) -> Result<Report> {
    let (content, Seeded { series, seed }) = (options.content.read()?, &options.matches);
    let (mut minutes, mut by_goal) = (Map::new(), Map::new());
    for (name, game) in sim::catalog().modes.iter().flat_map(|mode| ways_to_play(options, mode)) {
        let setups = game.on_small_arenas()?;
        let played = series.each(|number| {
            let game = Game::with_content(in_turn(&setups, *seed, number), content.clone())?;
            let mut ticks = 0;
            let outcome = play_through(&game, |world, _| ticks = world.tick());
            Ok((ticks, outcome.ended_by != EndedBy::Clock))
        })?;
        let reached = played.iter().filter(|it| it.1).count();
        minutes.insert(name.clone(), json!(median_minutes(played.iter().map(|it| it.0))));
        by_goal.insert(name, json!(share(reached, played.len())));
    }
    ensure!(!minutes.is_empty(), "no mode of soldiers against soldiers fits those choices");
    Ok(Report::new(json!({ "median_minutes": minutes, "ended_by_goal": by_goal })))
}

/// A mode under each ruleset, as a free-for-all and in two teams, where it allows those.
fn ways_to_play(options: &Options, mode: &ModeInfo) -> Vec<(String, MatchOptions)> {
    let admits = |asked: &Option<String>, id: &str| asked.as_ref().is_none_or(|it| it == id);
    let is_wanted = mode.listed && !mode.coop && !mode.commands && admits(&options.mode, &mode.id);
    let (mut ways, arenas) = (Vec::new(), sim::catalog().arenas);
    for rules in mode.rulesets.iter().filter(|it| is_wanted && admits(&options.rules, &it.id)) {
        for (teams, format) in [(0, "ffa"), (2, "teams")] {
            let game = MatchOptions {
                mode: Some(mode.id.clone()),
                rules: Some(rules.id.clone()),
                teams: Some(teams),
                bots: options.bots,
                level: options.level.clone(),
                ..MatchOptions::default()
            };
            let name = format!("{}/{}/{format}", mode.id, rules.id);
            let has_arena = arenas
                .iter()
                .any(|it| takes(it, mode, &rules.id, teams, options.bots.unwrap_or(0)));
            ways.extend((has_arena && mode.teams.contains(&teams)).then_some((name, game)));
        }
    }
    ways
}
