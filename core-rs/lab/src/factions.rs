//! `lab factions`: duels between each pair of factions on each arena, and how evenly they go.

use crate::{
    options::{MatchOptions, Scope},
    report::Report,
    series::{Seeded, each_of, median_minutes, play_through, share, with_a_deadline},
    sides::{self, Format, Sides, all_factions, name_of},
    tuning::{Timeline, Tuning},
    verdict::Wins,
};
use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};
use sim::{Catalog, Content, EndedBy, FactionId, Game, Id, Outcome, Setup, TICK_RATE};
use std::{collections::BTreeSet, sync::Arc};

/// How often it looks at what each side has. It misses a unit that falls sooner.
const LOOK_EVERY: u32 = 5 * TICK_RATE;

#[derive(clap::Args)]
#[command(mut_arg("matches", |it| it.help("The number of matches for each pairing on each arena")))]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    /// Only this arena: an id, or its .toml file.
    #[arg(long)]
    map: Option<String>,
    /// Only the pairings of these factions, with commas between. One alone plays itself.
    #[arg(long, value_delimiter = ',', value_parser = sides::faction)]
    factions: Vec<FactionId>,
    /// The bots' level.
    #[arg(long, default_value = "hard")]
    level: String,
    #[command(flatten)]
    tuning: Tuning,
}

type Pairing = [FactionId; 2];

struct Duel {
    map: String,
    /// In the order of their pairing, whichever start each had.
    sides: [Side; 2],
    ticks: u32,
    ended_by: EndedBy,
    timeline: Vec<String>,
}

struct Side {
    faction: FactionId,
    opening: String,
    /// None for a draw.
    won: Option<bool>,
    /// The places in the catalog of the kinds that it has had.
    built: BTreeSet<u16>,
}

pub fn run(options: &Options) -> Result<Report> {
    let (content, pairings) = (options.tuning.content()?, pairings(&options.factions));
    let setups = setups(options)?;
    let (each, seed) = (options.matches.series.matches, options.matches.seed);
    let cases: Vec<_> =
        pairings.iter().flat_map(|&pair| setups.iter().map(move |setup| (pair, setup))).collect();
    let duels = each_of(each * cases.len() as u32, |number| {
        let (pair, setup) = cases[(number / each) as usize];
        let setup = Setup { seed: seed.wrapping_add(number), ..setup.clone() };
        play(setup, pair, number as usize % 2, (&content, options.tuning.timelines))
    })?;
    let all: Vec<_> = duels.iter().collect();
    let by_arena = |figure: &dyn Fn(&[&Duel]) -> Value| -> Map<_, _> {
        let on = |map: &String| duels.iter().filter(|it| it.map == *map).collect::<Vec<_>>();
        setups.iter().map(|it| (it.map.clone(), figure(&on(&it.map)))).collect()
    };
    let minutes = |duels: &[&Duel]| json!(median_minutes(duels.iter().map(|it| it.ticks)));
    let by_goal = duels.iter().filter(|it| it.ended_by != EndedBy::Clock).count();
    let sides = || duels.iter().flat_map(|it| &it.sides);
    let factions: BTreeSet<_> = sides().map(|it| it.faction.place()).collect();
    let factions = all_factions().into_iter().filter(|it| factions.contains(&it.place()));
    let catalog = sim::catalog();
    let by_faction = |figure: &dyn Fn(FactionId) -> Value| -> Map<_, _> {
        factions.clone().map(|it| (name_of(it), figure(it))).collect()
    };
    let mut fields = json!({
        "matches": duels.len(),
        "shares": shares(&pairings, &all),
        "median_minutes": minutes(&all),
        "ended_by_goal": share(by_goal, duels.len()),
        "shares_by_arena": by_arena(&|duels| shares(&pairings, duels)),
        "minutes_by_arena": by_arena(&minutes),
        "built": by_faction(&|faction| built(&catalog, &duels, faction)),
        "openings": openings(&duels, |_| true),
        "openings_by_faction": by_faction(&|faction| openings(&duels, |it| it.faction == faction)),
    });
    if options.tuning.timelines {
        fields["timelines"] = duels.iter().flat_map(|it| it.timeline.clone()).collect();
    }
    Ok(Report::new(fields))
}

fn pairings(asked: &[FactionId]) -> Vec<Pairing> {
    let factions = if asked.is_empty() { all_factions() } else { asked.into() };
    if let [only] = factions[..] {
        return vec![[only; 2]];
    }
    let with_later = |(nth, &first)| factions[nth + 1..].iter().map(move |&other| [first, other]);
    factions.iter().enumerate().flat_map(with_later).collect()
}

/// A duel on each arena.
fn setups(options: &Options) -> Result<Vec<Setup>> {
    let sides = Sides { format: Some(Format::Duel), ..Sides::default() };
    let scope = Scope { map: options.map.clone(), sides, ..Scope::default() };
    let usual = MatchOptions { level: Some(options.level.clone()), ..scope.options() }.setup(0)?;
    let arenas = scope.arenas(&usual)?.into_iter().filter(|it| it.0.modes.contains(&usual.mode));
    let on = |(arena, custom_map): crate::options::Map| {
        with_a_deadline(Setup { map: arena.id, custom_map, ..usual.clone() })
    };
    let setups: Vec<_> = arenas.map(on).collect();
    ensure!(!setups.is_empty(), "no arena suits {}", usual.mode);
    Ok(setups)
}

/// Plays with the first of a pair in a seat, and so at that start.
fn play(
    mut setup: Setup,
    pair: Pairing,
    first: usize,
    (content, keeps_timeline): (&Arc<Content>, bool),
) -> Result<Duel> {
    sides::deal(&mut setup, &pair, first);
    let mut timeline = keeps_timeline.then(|| Timeline::new(&setup));
    let game = Game::with_content(setup, content.clone())?;
    let (mut built, mut ticks) = ([const { BTreeSet::new() }; 2], 0);
    let Outcome { winner, ended_by } = play_through(&game, |world, _| {
        ticks = world.tick();
        timeline.iter_mut().for_each(|it| it.watch(&game, world));
        if ticks.is_multiple_of(LOOK_EVERY) {
            for row in
                game.frame(world, world, None, &[]).forces.iter().filter(|it| it.standing > 0)
            {
                built[usize::from(row.seat)].extend(row.kind);
            }
        }
    });
    let sides = [(pair[0], first), (pair[1], 1 - first)].map(|(faction, seat)| Side {
        faction,
        opening: game.opening_of(seat as u8).into(),
        won: winner.map(|team| usize::from(team) == seat),
        built: std::mem::take(&mut built[seat]),
    });
    let timeline = timeline.map_or(Vec::new(), |it| it.lines);
    Ok(Duel { map: game.setup().map.clone(), sides, ticks, ended_by, timeline })
}

/// How often the first of each pairing won.
fn shares(pairings: &[Pairing], duels: &[&Duel]) -> Value {
    let of = |&pair: &Pairing| {
        let own = duels.iter().filter(|it| it.sides.each_ref().map(|it| it.faction) == pair);
        let wins = Wins::among(own.filter_map(|it| it.sides[0].won));
        (pair.map(name_of).join("_vs_"), json!(wins.share()))
    };
    pairings.iter().map(of).collect::<Map<_, _>>().into()
}

/// The share of a faction's matches in which it had each of its units.
fn built(catalog: &Catalog, duels: &[Duel], faction: FactionId) -> Value {
    let sides = || duels.iter().flat_map(|it| &it.sides).filter(|it| it.faction == faction);
    let of = |&unit: &u8| {
        let with = sides().filter(|it| it.built.contains(&unit.into())).count();
        (catalog.kinds[usize::from(unit)].id.clone(), json!(share(with, sides().count())))
    };
    catalog.factions[usize::from(faction.place())]
        .units
        .iter()
        .map(of)
        .collect::<Map<_, _>>()
        .into()
}

/// How often each opening won against another, for the sides that pass a test.
fn openings(duels: &[Duel], counts: impl Fn(&Side) -> bool) -> Value {
    let differ = duels.iter().filter(|it| it.sides[0].opening != it.sides[1].opening);
    let sides: Vec<_> = differ.flat_map(|it| &it.sides).filter(|it| counts(it)).collect();
    let of = |id: &String| {
        let own = sides.iter().filter(|it| it.opening == *id);
        (id.clone(), json!(Wins::among(own.filter_map(|it| it.won)).share()))
    };
    let ids: BTreeSet<_> = sides.iter().map(|it| &it.opening).collect();
    ids.into_iter().map(of).collect::<Map<_, _>>().into()
}
