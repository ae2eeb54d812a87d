//! `lab ladder`: how often each bot level beats the one below it. In Command, hard and easy also
//! meet each of the scripts.

mod scripts;

use crate::{
    factions::Factions,
    options::MatchOptions,
    report::Report,
    series::{Seeded, median_minutes, share, with_a_deadline},
};
use anyhow::{Result, anyhow, ensure};
use scripts::{SCRIPTS, Scripted};
use serde_json::{Map, json};
use sim::{Bot, EndedBy, Game, Inputs, Player, Setup};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    /// A mode that two can play against each other [default: deathmatch]
    #[arg(long)]
    mode: Option<String>,
    /// Only this ruleset.
    #[arg(long)]
    rules: Option<String>,
    #[command(flatten)]
    factions: Factions,
    /// Only these pairs of levels or scripts, such as hard_vs_rush,hard_vs_hard.
    #[arg(long, value_delimiter = ',')]
    rungs: Vec<String>,
}

pub fn run(options: &Options) -> Result<Report> {
    let duels = duels(options)?;
    let is_commanded = Game::new(duels[0].clone())?.is_commanded();
    let (mut fields, mut minutes) = (Map::new(), Map::new());
    for rung in rungs(options, is_commanded) {
        let sides = rung.split_once("_vs_").map(<[_; 2]>::from);
        let sides = sides.ok_or(anyhow!("a rung is written like hard_vs_normal"))?;
        // Each seat, arena and ruleset is taken in turn.
        let played = options.matches.series.each(|number| {
            let duel = &duels[number as usize / 2 % duels.len()];
            let seed = options.matches.seed.wrapping_add(number);
            play(Setup { seed, ..duel.clone() }, sides, (number % 2) as u8, is_commanded)
        })?;
        let won = played.iter().filter(|(won, _)| *won).count();
        fields.insert(rung.clone(), json!(share(won, played.len())));
        minutes.insert(rung, json!(median_minutes(played.iter().map(|&(_, ticks)| ticks))));
    }
    fields.extend(is_commanded.then(|| ("median_minutes".into(), minutes.into())));
    Ok(Report::new(fields.into()))
}

fn rungs(options: &Options, is_commanded: bool) -> Vec<String> {
    if !options.rungs.is_empty() {
        return options.rungs.clone();
    }
    let scripts = SCRIPTS.iter().filter(|_| is_commanded);
    let scripted =
        scripts.flat_map(|it| [format!("hard_vs_{}", it.id), format!("{}_vs_easy", it.id)]);
    ["hard_vs_normal", "normal_vs_easy"].map(String::from).into_iter().chain(scripted).collect()
}

/// A duel on each arena that suits the mode, under each of its rulesets.
fn duels(options: &Options) -> Result<Vec<Setup>> {
    let asked = MatchOptions {
        mode: options.mode.clone(),
        rules: options.rules.clone(),
        factions: options.factions.clone(),
        ..MatchOptions::default()
    };
    let (usual, catalog) = (asked.setup(0)?, sim::catalog());
    let mut duels = Vec::new();
    for mode in catalog.modes.iter().filter(|it| it.id == usual.mode && !it.coop) {
        let teams = if mode.teams.contains(&0) { 0 } else { 2 };
        let suited = catalog.arenas.iter().filter(|it| it.modes.contains(&mode.id));
        for arena in suited.filter(|it| it.teams.contains(&teams)) {
            let rulesets = mode.rulesets.iter().map(|it| it.id.clone());
            for rules in rulesets.filter(|id| options.rules.is_none() || *id == usual.rules) {
                let duel = Setup { map: arena.id.clone(), rules, teams, ..usual.clone() };
                duels.push(if mode.commands { with_a_deadline(duel) } else { duel });
            }
        }
    }
    ensure!(!duels.is_empty(), "{} has no duels", usual.mode);
    Ok(duels)
}

/// Whether the first of two sides wins from a start, and the ticks that the match takes. A draw is
/// not a win, and nor is a commander's lead at the deadline.
fn play(mut setup: Setup, sides: [&str; 2], start: u8, is_commanded: bool) -> Result<(bool, u32)> {
    let (mut scripts, teamplay) = (Vec::new(), setup.teams > 0);
    setup.bots.clear();
    for team in 0..2 {
        let (id, chosen) = (sides[usize::from(team != start)], teamplay.then_some(team));
        if let Some(script) = SCRIPTS.iter().find(|it| it.id == id && is_commanded) {
            scripts.push(script);
            setup.players.push(Player { team: chosen, ..Player::default() });
        } else {
            setup.bots.push(Bot { level: id.into(), team: chosen, perks: None });
        }
    }
    let game = Game::new(setup)?;
    let mut players: Vec<_> =
        (0..).zip(scripts).map(|(seat, script)| Scripted::new(script, seat)).collect();
    let (mut world, mut inputs, mut events) = (game.start(), Inputs::default(), Vec::new());
    loop {
        if let Some(outcome) = world.outcome() {
            let counts = !is_commanded || outcome.ended_by != EndedBy::Clock;
            return Ok((counts && outcome.winner == Some(start), world.tick()));
        }
        for (input, player) in inputs.iter_mut().zip(&mut players) {
            input.command = player.next(&game, &world);
        }
        events.clear();
        game.step(&mut world, &inputs, &mut events);
    }
}
