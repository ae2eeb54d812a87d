//! The lab plays and measures matches without a browser. Each verb is a file with its `Options`
//! and a `run` that gives a [`Report`].

mod balance;
mod battle;
mod check_content;
mod check_map;
mod clip_size;
mod factions;
mod fairness;
mod fields;
mod fights;
mod files;
mod heat;
mod ladder;
mod lengths;
mod list;
mod march;
mod mission;
mod netsim;
mod newcomer;
mod options;
mod plans;
mod play_match;
mod replay_size;
mod report;
mod roles;
mod scoring;
mod series;
mod sheet;
mod sides;
mod soak;
mod time;
mod tuning;
mod verdict;
mod verify;

use anyhow::Result;
use clap::{Parser, Subcommand};
use report::Report;
use std::process::ExitCode;

/// Plays and measures Tinfront matches without a browser.
#[derive(Parser)]
#[command(name = "lab")]
struct CommandLine {
    #[command(subcommand)]
    verb: Verb,
    /// Print one JSON object.
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Verb {
    /// List the ids of all content.
    List,
    /// Play one match.
    Match(play_match::Options),
    /// Play a mission of the campaign.
    Mission(mission::Options),
    /// Play a replay file through to its checksum.
    Verify(verify::Options),
    /// Play matches over a simulated network.
    Netsim(netsim::Options),
    /// Play many matches beside a shadow world, and check every invariant.
    Soak(soak::Options),
    /// Measure how often each side of an arena wins.
    Fairness(fairness::Options),
    /// Find where soldiers fall on each arena.
    Heat(heat::Options),
    /// Draw the arenas' plans side by side, and find the two that are most alike.
    Plans(plans::Options),
    /// Measure how often each bot level beats the one below.
    Ladder(ladder::Options),
    /// Measure how evenly Command's factions are matched.
    Factions(factions::Options),
    /// Measure how much the commander and the soldiers each matter in Combined Arms.
    Roles(roles::Options),
    /// Measure each perk's, kit's and vehicle's share of wins, and each weapon's share of kills.
    Balance(balance::Options),
    /// Measure how long each mode lasts.
    Lengths(lengths::Options),
    /// Measure bots' goals and own goals, or their laps and the races that they finish.
    Scoring(scoring::Options),
    /// Measure how a model of a newcomer fares among bots.
    Newcomer(newcomer::Options),
    /// Fight each unit of Command against every other, at equal cost.
    Fights(fights::Options),
    /// Time a battle between two armies.
    Battle(battle::Options),
    /// Send a mixed army across an arena, and time it against a lone unit.
    March(march::Options),
    /// Check everything in game-data/.
    CheckContent,
    /// List the fields of the files in game-data/, with their bounds.
    Fields(fields::Options),
    /// Check an arena's TOML file.
    CheckMap(check_map::Options),
    /// Measure a replay's size on the player model, against deflate.
    ReplaySize(replay_size::Options),
    /// Measure the links of short clips, on the player model.
    ClipSize(clip_size::Options),
    /// Time matches of bots in native code.
    Time(time::Options),
}

fn run(verb: Verb) -> Result<Report> {
    match verb {
        Verb::List => Ok(list::run()),
        Verb::Match(options) => play_match::run(&options),
        Verb::Mission(options) => mission::run(&options),
        Verb::Verify(options) => verify::run(&options),
        Verb::Netsim(options) => netsim::run(&options),
        Verb::Soak(options) => soak::run(&options),
        Verb::Fairness(options) => fairness::run(&options),
        Verb::Heat(options) => heat::run(&options),
        Verb::Plans(options) => plans::run(&options),
        Verb::Ladder(options) => ladder::run(&options),
        Verb::Factions(options) => factions::run(&options),
        Verb::Roles(options) => roles::run(&options),
        Verb::Balance(options) => balance::run(&options),
        Verb::Lengths(options) => lengths::run(&options),
        Verb::Scoring(options) => scoring::run(&options),
        Verb::Newcomer(options) => newcomer::run(&options),
        Verb::Fights(options) => fights::run(&options),
        Verb::Battle(options) => battle::run(&options),
        Verb::March(options) => march::run(&options),
        Verb::CheckContent => Ok(check_content::run()),
        Verb::Fields(options) => fields::run(&options),
        Verb::CheckMap(options) => check_map::run(&options),
        Verb::ClipSize(options) => clip_size::run(&options),
        Verb::Time(options) => time::run(&options),
        Verb::ReplaySize(options) => replay_size::run(&options),
    }
}

fn main() -> ExitCode {
    let line = match CommandLine::try_parse() {
        Ok(line) => line,
        Err(help) if !help.use_stderr() => help.exit(),
        // Left to itself, clap exits with 2.
        Err(mistake) => return fail(mistake.to_string().trim_end()),
    };
    match run(line.verb).and_then(|report| report.print(line.json)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&format!("error: {error:#}")),
    }
}

fn fail(message: &str) -> ExitCode {
    eprintln!("{message}");
    ExitCode::FAILURE
}
