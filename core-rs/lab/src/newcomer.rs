//! `lab newcomer`: how one bot, which stands for a person, fares in free-for-alls against others.

use crate::{
    options::MatchOptions,
    report::Report,
    series::{Seeded, in_turn, median_minutes, median_seconds, play_through, share},
    tuning::ContentOption,
};
use anyhow::Result;
use serde_json::json;
use sim::{Bot, EventKind, Game, Perks};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    /// The level in the newcomer's seat.
    #[arg(long, default_value = "novice")]
    level: String,
    /// The level of each rival, with commas between.
    #[arg(long, value_delimiter = ',', default_value = "gentle,gentle,gentle,gentle,gentle")]
    against: Vec<String>,
    /// Only this arena: an id, or its .toml file.
    #[arg(long)]
    map: Option<String>,
    /// A ruleset's id [default: the first]
    #[arg(long)]
    rules: Option<String>,
    #[command(flatten)]
    content: ContentOption,
}

/// How one match went for seat 0. Times are in ticks.
#[derive(Default)]
struct Outing {
    ticks: u32,
    lives: Vec<u32>,
    first_kill: Option<u32>,
    in_top_half: bool,
    won: bool,
}

pub fn run(options: &Options) -> Result<Report> {
    let (content, Seeded { series, seed }) = (options.content.read()?, &options.matches);
    let mut setups = MatchOptions {
        mode: Some("deathmatch".into()),
        map: options.map.clone(),
        rules: options.rules.clone(),
        teams: Some(0),
        ..MatchOptions::default()
    }
    .on_small_arenas()?;
    let bot = |level: &String| Bot { level: level.clone(), ..setups[0].bots[0].clone() };
    // A new profile has no perks, and the first kit.
    let (perks, kit) = (Some(Perks::default()), content.kits.ids().next());
    let newcomer = Bot { perks, kit, ..bot(&options.level) };
    let bots: Vec<_> = [newcomer].into_iter().chain(options.against.iter().map(bot)).collect();
    setups.iter_mut().for_each(|setup| setup.bots.clone_from(&bots));
    let outings = series.each(|number| {
        Ok(play(&Game::with_content(in_turn(&setups, *seed, number), content.clone())?))
    })?;
    let part =
        |is_so: fn(&&Outing) -> bool| share(outings.iter().filter(is_so).count(), outings.len());
    let first_kills = outings.iter().map(|it| it.first_kill.unwrap_or(it.ticks));
    Ok(Report::new(json!({
        "median_life_seconds": median_seconds(outings.iter().flat_map(|it| it.lives.clone())),
        "median_first_kill_seconds": median_seconds(first_kills),
        "top_half": part(|it| it.in_top_half),
        "won": part(|it| it.won),
        "median_minutes": median_minutes(outings.iter().map(|it| it.ticks)),
    })))
}

fn play(game: &Game) -> Outing {
    let (mut outing, mut born) = (Outing::default(), 0);
    let outcome = play_through(game, |world, events| {
        for event in events {
            match event.kind {
                EventKind::Start => outing.ticks = 0,
                EventKind::Spawn if event.seat == Some(0) => born = outing.ticks,
                _ if event.is_fall() && event.target == Some(0) => {
                    outing.lives.push(outing.ticks - born);
                }
                _ if event.is_fall() && event.seat == Some(0) => {
                    outing.first_kill.get_or_insert(outing.ticks);
                }
                _ => {}
            }
        }
        outing.ticks += 1;
        if world.outcome().is_some() {
            let seats = game.frame(world, world, None, &[]).seats;
            outing.in_top_half = seats[..seats.len() / 2].iter().any(|row| row.seat == 0);
        }
    });
    Outing { won: outcome.winner == Some(0), ..outing }
}
