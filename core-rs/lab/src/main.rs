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
mod ladder;
mod list;
mod march;
mod mission;
mod netsim;
mod options;
mod play_match;
mod replay_size;
mod report;
mod series;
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
    /// Measure how often each bot level beats the one below.
    Ladder(ladder::Options),
    /// Measure how evenly Command's factions are matched.
    Factions(factions::Options),
    /// Measure each perk's win share in duels, and each weapon's kills by range.
    Balance(series::Seeded),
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
        Verb::Ladder(options) => ladder::run(&options),
        Verb::Factions(options) => factions::run(&options),
        Verb::Balance(options) => balance::run(&options),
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
