//! `lab roles`: how much the commander and the soldiers each matter, where they share an army.

use crate::{
    ladder::{Ladder, win_share},
    options::Scope,
    report::Report,
    series::{Seeded, each_of, median_minutes, share},
    sides::{self, Sides},
    tuning::Tuning,
};
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use sim::{Content, EndedBy, FactionId, Fixed, Game, Setup, Stand, WareId};
use std::sync::Arc;

/// How many times a bot makes each stand, and the most units that it faces.
const STANDS: u32 = 8;
const MOST_UNITS: u16 = 24;
/// The distances from which a hand that never misses tries to outrange the units.
const DISTANCES: [i32; 5] = [7, 8, 9, 10, 12];

#[derive(clap::Args)]
#[command(mut_arg("matches", |it| it.help("The number of matches for each part that plays whole ones")))]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    /// Only this arena: an id, or its .toml file.
    #[arg(long)]
    map: Option<String>,
    /// The first side's faction and then the second's [default: both take each in turn]
    #[arg(long, value_delimiter = ',', value_parser = sides::faction)]
    factions: Vec<FactionId>,
    /// Only these parts, with commas between.
    #[arg(long, value_delimiter = ',')]
    parts: Vec<Part>,
    /// The unit in which a soldier's worth is counted.
    #[arg(long, default_value = "rifleman")]
    against: String,
    #[command(flatten)]
    tuning: Tuning,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Part {
    /// A hard commander against a normal one, each with normal soldiers.
    Commander,
    /// Hard soldiers against normal ones, each under a normal commander.
    Soldiers,
    /// How long a match of normal bots lasts.
    Length,
    /// How many units one soldier is a match for.
    Worth,
}

pub fn run(options: &Options) -> Result<Report> {
    let mode = sim::catalog().modes.into_iter().find(|it| it.soldiers).map(|it| it.id);
    let sides = Sides { factions: options.factions.clone(), format: None };
    let scope = Scope { mode, map: options.map.clone(), rules: None, sides };
    let ladder = Ladder::new(&scope, &options.matches, &options.tuning)?;
    let has = |part| options.parts.is_empty() || options.parts.contains(&part);
    let (mut fields, mut timelines) = (Map::new(), Vec::new());
    for (part, field, rung) in [
        (Part::Commander, "hard_commander", "hard/normal_vs_normal"),
        (Part::Soldiers, "hard_soldiers", "normal/hard_vs_normal"),
        (Part::Length, "even", "normal_vs_normal"),
    ] {
        if has(part) {
            let played = ladder.climb(rung)?;
            let ended = played.iter().filter(|it| it.ended_by != EndedBy::Clock).count();
            let figures = json!({
                "won": win_share(&played),
                "median_minutes": median_minutes(played.iter().map(|it| it.ticks)),
                "ended_by_goal": share(ended, played.len()),
            });
            fields.insert(field.into(), figures);
            timelines.extend(played.into_iter().flat_map(|it| it.timeline));
        }
    }
    if has(Part::Worth) {
        fields.extend(worths(options, &scope.options().setup(0)?, &ladder.content)?);
    }
    fields.extend(options.tuning.timelines.then(|| ("timelines".into(), timelines.into())));
    Ok(Report::new(fields.into()))
}

/// A normal bot's worth as it starts and with each ware, and that of a hand which outranges.
fn worths(options: &Options, usual: &Setup, content: &Arc<Content>) -> Result<Map<String, Value>> {
    let against =
        content.kinds.named(&options.against).filter(|it| content.fighters().contains(it));
    let against =
        against.with_context(|| format!("there is no fighting unit \"{}\"", options.against))?;
    let games = each_of(STANDS, |nth| {
        let setup = Game::setup_for_stands(usual, "normal", options.matches.seed.wrapping_add(nth));
        Ok(Game::with_content(setup, content.clone())?)
    })?;
    let stand = |ware, keeps_off| Stand { against, count: 0, ware, keeps_off };
    let catalog = sim::catalog();
    let held = catalog.wares.iter().filter(|it| {
        it.weapon.is_none_or(|place| catalog.weapons[usize::from(place)].fuse.is_none())
    });
    let held: Vec<(_, Option<WareId>)> = held.map(|it| (it, content.wares.named(&it.id))).collect();
    let guns = held.iter().filter(|it| it.0.weapon.is_some()).map(|it| it.1).chain([None]);
    let kites = guns.flat_map(|gun| DISTANCES.map(|it| stand(gun, Some(Fixed::whole(it)))));
    let by_ware = held
        .iter()
        .map(|&(it, ware)| Ok((it.id.clone(), json!(worth(&games, stand(ware, None))?))));
    Ok(Map::from_iter([
        ("soldier_worth".into(), json!(worth(&games, stand(None, None))?)),
        ("worth_with".into(), by_ware.collect::<Result<Map<_, _>>>()?.into()),
        ("most_outranged".into(), json!(kites.map(|it| most_beaten(&games[0], it)).max())),
    ]))
}

/// How many units the soldier beats, before the first number that it does not.
fn most_beaten(game: &Game, stand: Stand) -> usize {
    (1..=MOST_UNITS).take_while(|&count| game.stand(Stand { count, ..stand })).count()
}

/// The number that is an even match lies between the most that it beats and the next.
fn worth(games: &[Game], stand: Stand) -> Result<f64> {
    let beaten = each_of(STANDS, |nth| Ok(most_beaten(&games[nth as usize], stand)))?;
    let mean = beaten.iter().sum::<usize>() as f64 / f64::from(STANDS);
    Ok(((mean + 0.5) * 10.0).round() / 10.0)
}
