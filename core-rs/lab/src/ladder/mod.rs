//! `lab ladder`: how often each bot level beats the one below it. In Command, hard and easy also
//! meet each of the scripts.

mod scripted;
mod scripts;

use crate::{
    options::{Scope, takes},
    report::Report,
    series::{Seeded, median_minutes, share, with_a_deadline},
    sides::{all_factions, has_starts},
    tuning::{Timeline, Tuning},
};
use anyhow::{Result, anyhow, ensure};
use scripted::Scripted;
use scripts::{SCRIPTS, Script};
use serde_json::{Map, json};
use sim::{Bot, EndedBy, FactionId, Game, Inputs, Player, Setup};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    #[command(flatten)]
    scope: Scope,
    /// Only these pairs of levels or scripts, such as hard_vs_rush,hard_vs_hard.
    #[arg(long, value_delimiter = ',')]
    rungs: Vec<String>,
    #[command(flatten)]
    tuning: Tuning,
}

/// A level's or a script's id, and its faction in Command.
type Side<'a> = (&'a str, Option<FactionId>);

struct Played {
    won: bool,
    ticks: u32,
    timeline: Vec<String>,
}

pub fn run(options: &Options) -> Result<Report> {
    let (bouts, content) = (bouts(&options.scope)?, options.tuning.content()?);
    let is_commanded = Game::new(bouts[0].clone())?.is_commanded();
    let (mut fields, mut minutes, mut timelines) = (Map::new(), Map::new(), Vec::new());
    for rung in rungs(options, is_commanded) {
        let ids =
            rung.split_once("_vs_").ok_or(anyhow!("a rung is written like hard_vs_normal"))?;
        // Each start, arena, ruleset and faction is taken in turn.
        let played = options.matches.series.each(|number| {
            let (turn, start) = (number as usize / 2, (number % 2) as u8);
            let seed = options.matches.seed.wrapping_add(number);
            let setup = Setup { seed, ..bouts[turn % bouts.len()].clone() };
            let faction =
                |side| is_commanded.then(|| faction(options, side, turn + turn / bouts.len()));
            let (setup, scripts) = seat(setup, [(ids.0, faction(0)), (ids.1, faction(1))], start);
            let game = Game::with_content(setup, content.clone())?;
            Ok(play(&game, &scripts, start, options.tuning.timelines))
        })?;
        let won = played.iter().filter(|it| it.won).count();
        fields.insert(rung.clone(), json!(share(won, played.len())));
        minutes.insert(rung, json!(median_minutes(played.iter().map(|it| it.ticks))));
        timelines.extend(played.into_iter().flat_map(|it| it.timeline));
    }
    fields.extend(is_commanded.then(|| ("median_minutes".into(), minutes.into())));
    fields.extend(options.tuning.timelines.then(|| ("timelines".into(), timelines.into())));
    Ok(Report::new(fields.into()))
}

fn rungs(options: &Options, is_commanded: bool) -> Vec<String> {
    if !options.rungs.is_empty() {
        return options.rungs.clone();
    }
    let mut levels = sim::catalog().levels;
    levels.retain(|it| it.fights && (it.commands || !is_commanded));
    let steps = levels.windows(2).rev().map(|pair| format!("{}_vs_{}", pair[1].id, pair[0].id));
    let scripts = SCRIPTS.iter().filter(|_| is_commanded);
    let scripted =
        scripts.flat_map(|it| [format!("hard_vs_{}", it.id), format!("{}_vs_easy", it.id)]);
    steps.chain(scripted).collect()
}

/// The faction that was asked for a side of a rung, or else for both the one whose turn it is.
fn faction(options: &Options, side: usize, turn: usize) -> FactionId {
    let (asked, all) = (&options.scope.sides.factions, all_factions());
    asked.get(side).or(asked.first()).copied().unwrap_or(all[turn % all.len()])
}

/// A match of two sides on each arena that suits the mode, under each of its rulesets. Two soldiers
/// keep to the arenas with the fewest seats.
fn bouts(scope: &Scope) -> Result<Vec<Setup>> {
    let (usual, catalog) = (scope.options().setup(0)?, sim::catalog());
    ensure!(scope.sides.format.is_none_or(|it| it.teams() == 2), "a ladder is for two sides");
    let mut bouts = Vec::new();
    for mode in catalog.modes.iter().filter(|it| it.id == usual.mode && !it.coop) {
        let teams = if mode.teams.contains(&0) && !mode.commands { 0 } else { 2 };
        let bots = usual.bots[..if mode.commands { usual.bots.len() } else { 2 }].to_vec();
        for (arena, custom_map) in scope.arenas(&usual)? {
            let has_room = !mode.commands || has_starts(&arena, bots.len());
            let suits = |rules| has_room && takes(&arena, &mode.id, rules, teams, bots.len());
            let rulesets = mode.rulesets.iter().filter(|it| suits(&it.id));
            for rules in rulesets.filter(|it| scope.rules.is_none() || it.id == usual.rules) {
                let (map, custom_map, bots) = (arena.id.clone(), custom_map.clone(), bots.clone());
                let bout = Setup {
                    map,
                    custom_map,
                    rules: rules.id.clone(),
                    teams,
                    bots,
                    ..usual.clone()
                };
                bouts.push(if mode.commands {
                    (0, with_a_deadline(bout))
                } else {
                    (arena.seats, bout)
                });
            }
        }
    }
    ensure!(!bouts.is_empty(), "{} has no duels", usual.mode);
    let fewest = bouts.iter().map(|&(seats, _)| seats).min();
    Ok(bouts.into_iter().filter(|it| Some(it.0) == fewest).map(|it| it.1).collect())
}

/// Gives a setup's seats to two sides, with the first at a start. The scripts are in the people's seats.
fn seat(mut setup: Setup, sides: [Side; 2], start: u8) -> (Setup, Vec<&'static Script>) {
    let (mut scripts, seats) = (Vec::new(), std::mem::take(&mut setup.bots).len());
    for side in (0..2).cycle().take(seats) {
        let (id, faction) = sides[usize::from(side != start)];
        let team = (setup.teams > 0).then_some(side);
        if let Some(script) = SCRIPTS.iter().find(|it| it.id == id && faction.is_some()) {
            scripts.push(script);
            setup.players.push(Player { team, faction, ..Player::default() });
        } else {
            setup.bots.push(Bot { level: id.into(), team, faction, ..Bot::default() });
        }
    }
    (setup, scripts)
}

/// A draw is not a win for the side at a start, and nor is a commander's lead at the deadline.
fn play(game: &Game, scripts: &[&'static Script], start: u8, keeps_timeline: bool) -> Played {
    let mut players: Vec<_> =
        (0..).zip(scripts).map(|(seat, script)| Scripted::new(script, game, seat)).collect();
    let mut timeline = keeps_timeline.then(|| Timeline::new(game.setup()));
    let (mut world, mut inputs, mut events) = (game.start(), Inputs::default(), Vec::new());
    loop {
        if let Some(outcome) = world.outcome() {
            let counts = !game.is_commanded() || outcome.ended_by != EndedBy::Clock;
            let timeline = timeline.map_or(Vec::new(), |it| it.lines);
            return Played {
                won: counts && outcome.winner == Some(start),
                ticks: world.tick(),
                timeline,
            };
        }
        for (input, player) in inputs.iter_mut().zip(&mut players) {
            input.command = player.next(game, &world);
        }
        events.clear();
        game.step(&mut world, &inputs, &mut events);
        timeline.iter_mut().for_each(|it| it.watch(game, &world));
    }
}
