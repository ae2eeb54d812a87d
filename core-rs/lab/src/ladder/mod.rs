//! `lab ladder`: how often each bot level beats the one below it. In Command, hard and easy also
//! meet each of the scripts. Where soldiers share an army, a side may be `COMMANDER/SOLDIERS`.

mod scripted;
mod scripts;

use crate::{
    options::{Scope, takes},
    report::Report,
    series::{Seeded, median_minutes, share, with_a_deadline},
    sides::all_factions,
    tuning::{Timeline, Tuning},
};
use anyhow::{Result, anyhow, ensure};
use scripted::Scripted;
use scripts::{SCRIPTS, Script};
use serde_json::{Map, json};
use sim::{Bot, Content, EndedBy, FactionId, Game, Inputs, Player, Setup};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    #[command(flatten)]
    scope: Scope,
    /// Only these pairs of levels or scripts, such as hard_vs_rush,hard_vs_hard. A commander
    /// and soldiers of different levels are written like hard/normal.
    #[arg(long, value_delimiter = ',')]
    rungs: Vec<String>,
    #[command(flatten)]
    tuning: Tuning,
}

/// A level's or a script's id, and its faction in Command.
type Side<'a> = (&'a str, Option<FactionId>);

/// How a match went for the first side of its rung.
pub struct Played {
    pub won: bool,
    pub ticks: u32,
    pub ended_by: EndedBy,
    pub timeline: Vec<String>,
}

/// The matches that each rung plays.
pub struct Ladder<'a> {
    bouts: Vec<Setup>,
    /// One of them, to ask what sort they are.
    sample: Game,
    matches: &'a Seeded,
    factions: &'a [FactionId],
    pub content: Arc<Content>,
    keeps_timelines: bool,
}

impl<'a> Ladder<'a> {
    pub fn new(scope: &'a Scope, matches: &'a Seeded, tuning: &Tuning) -> Result<Self> {
        let (bouts, content) = (bouts(scope)?, tuning.content()?);
        let (sample, factions) = (Game::new(bouts[0].clone())?, &scope.sides.factions);
        Ok(Self { bouts, sample, matches, factions, content, keeps_timelines: tuning.timelines })
    }

    /// Plays a rung. Each start, arena, ruleset and faction is taken in turn.
    pub fn climb(&self, rung: &str) -> Result<Vec<Played>> {
        let ids =
            rung.split_once("_vs_").ok_or(anyhow!("a rung is written like hard_vs_normal"))?;
        self.matches.series.each(|number| {
            let (turn, start) = (number as usize / 2, (number % 2) as u8);
            let seed = self.matches.seed.wrapping_add(number);
            let setup = Setup { seed, ..self.bouts[turn % self.bouts.len()].clone() };
            let faction = |side| self.faction(side, turn + turn / self.bouts.len());
            let sides = [(ids.0, faction(0)), (ids.1, faction(1))];
            let (setup, scripts) = seat(setup, sides, start, self.sample.has_ranks());
            let game = Game::with_content(setup, self.content.clone())?;
            Ok(play(&game, &scripts, start, self.keeps_timelines))
        })
    }

    /// The faction that was asked for a side of a rung, or else for both the one whose turn it is.
    fn faction(&self, side: usize, turn: usize) -> Option<FactionId> {
        let (asked, all) = (self.factions, all_factions());
        let faction = asked.get(side).or(asked.first()).copied().unwrap_or(all[turn % all.len()]);
        self.sample.is_commanded().then_some(faction)
    }

    fn usual_rungs(&self) -> Vec<String> {
        let (mut levels, is_commanded) = (sim::catalog().levels, self.sample.is_commanded());
        levels.retain(|it| it.fights && (it.commands || !is_commanded));
        let steps = levels.windows(2).rev().map(|it| format!("{}_vs_{}", it[1].id, it[0].id));
        let scripts = SCRIPTS.iter().filter(|_| is_commanded && !self.sample.has_ranks());
        let scripted =
            scripts.flat_map(|it| [format!("hard_vs_{}", it.id), format!("{}_vs_easy", it.id)]);
        steps.chain(scripted).collect()
    }
}

/// How often the first side won.
pub fn win_share(played: &[Played]) -> Option<f64> {
    share(played.iter().filter(|it| it.won).count(), played.len())
}

pub fn run(options: &Options) -> Result<Report> {
    let ladder = Ladder::new(&options.scope, &options.matches, &options.tuning)?;
    let (mut fields, mut minutes, mut timelines) = (Map::new(), Map::new(), Vec::new());
    let rungs = if options.rungs.is_empty() { ladder.usual_rungs() } else { options.rungs.clone() };
    for rung in rungs {
        let played = ladder.climb(&rung)?;
        fields.insert(rung.clone(), json!(win_share(&played)));
        minutes.insert(rung, json!(median_minutes(played.iter().map(|it| it.ticks))));
        timelines.extend(played.into_iter().flat_map(|it| it.timeline));
    }
    let is_commanded = ladder.sample.is_commanded();
    fields.extend(is_commanded.then(|| ("median_minutes".into(), minutes.into())));
    fields.extend(options.tuning.timelines.then(|| ("timelines".into(), timelines.into())));
    Ok(Report::new(fields.into()))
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
            let suits = |rules| takes(&arena, mode, rules, teams, bots.len());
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
fn seat(
    mut setup: Setup,
    sides: [Side; 2],
    start: u8,
    has_ranks: bool,
) -> (Setup, Vec<&'static Script>) {
    let (mut scripts, bots) = (Vec::new(), std::mem::take(&mut setup.bots));
    for (side, Bot { commands, .. }) in (0..2).cycle().zip(bots) {
        let (id, faction) = sides[usize::from(side != start)];
        let (chair, soldiers) = id.split_once('/').filter(|_| has_ranks).unwrap_or((id, id));
        let id = if commands { chair } else { soldiers };
        let is_scripted = faction.is_some() && !has_ranks;
        let team = (setup.teams > 0).then_some(side);
        if let Some(script) = SCRIPTS.iter().find(|it| it.id == id && is_scripted) {
            scripts.push(script);
            setup.players.push(Player { team, faction, ..Player::default() });
        } else {
            setup.bots.push(Bot { level: id.into(), team, faction, commands, ..Bot::default() });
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
                ended_by: outcome.ended_by,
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
