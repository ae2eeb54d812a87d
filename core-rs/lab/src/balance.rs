//! `lab balance`: what each perk does to a bot's chances, and where each weapon gets its kills.

use crate::{
    options::MatchOptions,
    report::Report,
    series::{Seeded, Series, play_out, play_watching},
    verdict::{Band, Wins},
};
use anyhow::Result;
use serde_json::{Map, Value, json};
use sim::{Bot, Content, Event, EventKind, Frame, PerkId, Perks, Setup, Vec2};
use std::collections::BTreeMap;

/// A perk should win 40 to 60% of its duels.
const BALANCED: Band = Band { even: 0.5, tolerance: 0.1 };
/// The kills that win a duel.
const DUEL: u16 = 3;
/// Each band's name, and the distance in tiles below which a kill is in it.
const BANDS: [(&str, i32); 4] = [("0-3", 3), ("3-6", 6), ("6-9", 9), ("9+", i32::MAX)];
/// The duels for each perk, for each match that the weapons are watched in.
const DUELS_TO_A_MATCH: u32 = 10;

pub fn run(options: &Seeded) -> Result<Report> {
    let content = Content::built_in();
    let on = |map| MatchOptions {
        mode: Some("deathmatch".into()),
        map: Some(map),
        teams: Some(0),
        ..MatchOptions::default()
    };
    let arenas = sim::catalog()
        .arenas
        .into_iter()
        .filter(|arena| arena.modes.iter().any(|mode| mode == "deathmatch"))
        .map(|arena| on(arena.id).setup(0))
        .collect::<Result<Vec<_>>>()?;
    let wins = content
        .perks
        .ids()
        .map(|perk| duels(options, &arenas, perk))
        .collect::<Result<Vec<_>>>()?;
    let perks: Map<_, _> = content
        .perks
        .ids()
        .zip(&wins)
        .map(|(perk, it)| (content.perks.name(perk).into(), json!(it.share())))
        .collect();
    let balanced = BALANCED.admits(&wins);
    Ok(Report::new(
        json!({ "perks": perks, "balanced": balanced, "kills_by_range": kills_by_range(options, &arenas)? }),
    ))
}

/// A normal bot with one perk against one with none, taking each seat and arena in turn.
fn duels(options: &Seeded, arenas: &[Setup], perk: PerkId) -> Result<Wins> {
    let won = options.series.each(|number| {
        let (seat, arena) = ((number % 2) as u8, &arenas[number as usize / 2 % arenas.len()]);
        let bot = |place| Bot {
            perks: Some(Perks::of((place == seat).then_some(perk))),
            ..arena.bots[0].clone()
        };
        let seed = options.seed.wrapping_add(number);
        let duel = Setup { seed, bots: vec![bot(0), bot(1)], limit: Some(DUEL), ..arena.clone() };
        Ok(play_out(duel)?.winner.map(|winner| winner == seat))
    })?;
    Ok(Wins::among(won.into_iter().flatten()))
}

/// The kills of free-for-alls of eight, by weapon and by how far the killer stood.
fn kills_by_range(options: &Seeded, arenas: &[Setup]) -> Result<Value> {
    let series = Series { matches: options.series.matches.div_ceil(DUELS_TO_A_MATCH) };
    let kills = series.each(|number| {
        let setup = Setup {
            seed: options.seed.wrapping_add(number),
            ..arenas[number as usize % arenas.len()].clone()
        };
        let mut kills = Vec::new();
        play_watching(setup, |game, world, events| {
            if events.iter().any(Event::is_fall) {
                kills.extend(kills_in(&game.frame(world, world, None, events)));
            }
        })?;
        Ok(kills)
    })?;
    let weapons = sim::catalog().weapons;
    let mut table = BTreeMap::<String, [u32; BANDS.len()]>::new();
    for (weapon, tiles) in kills.into_iter().flatten() {
        let weapon = weapons[usize::from(weapon)].id.clone();
        table.entry(weapon).or_default()[BANDS.partition_point(|&(_, below)| below <= tiles)] += 1;
    }
    let row = |counts: [u32; BANDS.len()]| {
        BANDS.iter().map(|&(name, _)| name).zip(counts).collect::<Value>()
    };
    Ok(table.into_iter().map(|(weapon, counts)| (weapon, row(counts))).collect())
}

/// The weapon of each kill whose killer still stands, and how many tiles away.
fn kills_in(frame: &Frame) -> impl Iterator<Item = (u16, i32)> {
    frame
        .events
        .iter()
        .filter(|event| event.kind == EventKind::Kill && event.target.is_some())
        .filter_map(|kill| {
            let killer =
                frame.bodies.iter().find(|body| body.seat.is_some() && body.seat == kill.seat)?;
            let range = Vec2::new(kill.x, kill.y).distance(Vec2::new(killer.x, killer.y));
            Some((kill.weapon?, range.floor()))
        })
}
