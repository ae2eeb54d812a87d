//! `lab balance`: what each perk, kit and vehicle does to a bot's chances, and which weapons get the kills.

use crate::{
    options::MatchOptions,
    report::Report,
    series::{Seeded, each_of, in_turn, play_through, share},
    tuning::ContentOption,
    verdict::{Band, Wins},
};
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use sim::{
    Bot, Content, Event, EventKind, Frame, Game, KitId, Motoring, PerkId, Perks, Setup, Vec2,
};
use std::{collections::BTreeMap, sync::Arc};

/// A perk or a vehicle should win 40 to 60% of its duels, and a kit 45 to 55%.
const VEHICLES: Band = Band { even: 0.5, tolerance: 0.1 };
const PERKS: Band = Band { even: 0.5, tolerance: 0.1 };
const KITS: Band = Band { even: 0.5, tolerance: 0.05 };
/// The kills that win a duel.
const DUEL: u16 = 3;
/// Each band's name, and the distance in tiles below which a kill is in it.
const BANDS: [(&str, i32); 4] = [("0-3", 3), ("3-6", 6), ("6-9", 9), ("9+", i32::MAX)];
/// The duels for each perk or kit, for each match that the weapons are watched in.
const DUELS_TO_A_MATCH: u32 = 10;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    /// What to measure, with commas between.
    #[arg(long, value_delimiter = ',', default_value = "perks,kits,vehicles,weapons")]
    parts: Vec<Part>,
    /// The ruleset for all but the vehicles' duels [default: the first]
    #[arg(long)]
    rules: Option<String>,
    /// Only this arena: an id, or its .toml file.
    #[arg(long)]
    map: Option<String>,
    /// The bots' level [default: normal]
    #[arg(long)]
    level: Option<String>,
    #[command(flatten)]
    content: ContentOption,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Perks,
    Kits,
    Vehicles,
    Weapons,
}

/// What every part is measured with.
struct Trial<'a> {
    matches: &'a Seeded,
    content: Arc<Content>,
    kits: Vec<KitId>,
    /// A full free-for-all on each arena.
    arenas: Vec<Setup>,
}

pub fn run(options: &Options) -> Result<Report> {
    let (content, level) = (options.content.read()?, options.level.clone());
    let (mode, teams) = (Some("deathmatch".into()), Some(0));
    let (map, rules) = (options.map.clone(), options.rules.clone());
    let game = MatchOptions { mode, map, rules, teams, level, ..MatchOptions::default() };
    let arenas = game.on_small_arenas()?;
    let kits = content.kits.ids().collect();
    let trial = Trial { matches: &options.matches, content, kits, arenas };
    let (mut fields, mut verdicts) = (Map::new(), Vec::new());
    let content = &trial.content;
    if options.parts.contains(&Part::Perks) {
        let wins = content.perks.ids().map(|it| trial.perk(it)).collect::<Result<Vec<_>>>()?;
        let names = content.perks.ids().map(|it| content.perks.name(it));
        fields.insert("perks".into(), shares(names, &wins));
        verdicts.push(PERKS.admits(&wins));
    }
    if options.parts.contains(&Part::Kits) {
        let sides: Vec<_> = trial.kits.iter().map(|&kit| trial.soldier(None, kit)).collect();
        let wins = trial.league(&sides)?.wins();
        fields.insert("kits".into(), shares(trial.kit_names(), &wins));
        verdicts.push(KITS.admits(&wins));
    }
    if options.parts.contains(&Part::Vehicles) {
        let (report, is_even) = trial.vehicles(game)?;
        fields.extend(report);
        verdicts.push(is_even);
    }
    if !verdicts.is_empty() {
        fields.insert("balanced".into(), verdicts.into_iter().all(|it| it).into());
    }
    if options.parts.contains(&Part::Weapons) {
        let brawls = trial.brawls()?;
        fields.insert("kits_in_a_crowd".into(), trial.kits_in_a_crowd(&brawls));
        fields.extend(trial.weapons(&brawls));
    }
    Ok(Report::new(fields.into()))
}

fn shares<'a>(names: impl Iterator<Item = &'a str>, wins: &[Wins]) -> Value {
    names.zip(wins).map(|(name, it)| (name, json!(it.share()))).collect()
}

/// The duels among some sides, each with whether the first of its pair won.
struct League {
    count: usize,
    duels: Vec<([usize; 2], Option<bool>)>,
}

impl League {
    /// How each side did in all. A duel counts for both.
    fn wins(&self) -> Vec<Wins> {
        (0..self.count).map(|side| self.against(side, side)).collect()
    }

    /// How a side did in those of its duels that another was in.
    fn against(&self, side: usize, other: usize) -> Wins {
        let own = self.duels.iter().filter(|it| it.0.contains(&side) && it.0.contains(&other));
        Wins::among(own.filter_map(|&(pair, won)| Some(won? == (pair[0] == side))))
    }
}

/// How a full free-for-all went.
#[derive(Default)]
struct Brawl {
    /// The weapon of each kill, and how many tiles away the killer stood, if it still did.
    kills: Vec<(u16, Option<i32>)>,
    /// The place in the catalog of each seat's kit, from the winner down.
    kits: Vec<u8>,
}

impl Trial<'_> {
    fn kit_names(&self) -> impl Iterator<Item = &str> {
        self.kits.iter().map(|&it| self.content.kits.name(it))
    }

    fn soldier(&self, perk: Option<PerkId>, kit: KitId) -> Bot {
        Bot { perks: Some(Perks::of(perk)), kit: Some(kit), ..self.arenas[0].bots[0].clone() }
    }

    /// Whether the first of two bots wins, if either does. They take each seat and arena in turn.
    fn duel(&self, number: u32, sides: [&Bot; 2]) -> Result<Option<bool>> {
        let (seat, arena) = (number % 2, &self.arenas[number as usize / 2 % self.arenas.len()]);
        let bot = |place| sides[usize::from(place != seat)].clone();
        let seed = self.matches.seed.wrapping_add(number);
        let duel = Setup { seed, bots: vec![bot(0), bot(1)], limit: Some(DUEL), ..arena.clone() };
        let outcome = play_through(&Game::with_content(duel, self.content.clone())?, |_, _| ());
        Ok(outcome.winner.map(|winner| u32::from(winner) == seat))
    }

    /// A bot with one perk against one with none. Both have the same kit.
    fn perk(&self, perk: PerkId) -> Result<Wins> {
        let won = self.matches.series.each(|number| {
            let turn = number as usize / 2;
            let kit = self.kits[(turn + turn / self.arenas.len()) % self.kits.len()];
            self.duel(number, [&self.soldier(Some(perk), kit), &self.soldier(None, kit)])
        })?;
        Ok(Wins::among(won.into_iter().flatten()))
    }

    /// Each of some bots against each other.
    fn league(&self, sides: &[Bot]) -> Result<League> {
        let count = sides.len();
        let pairs: Vec<_> = (0..count).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
        let each = self.matches.series.matches.div_ceil(count.max(2) as u32 - 1);
        let duels = each_of(each * pairs.len() as u32, |number| {
            let pair = pairs[(number / each) as usize];
            Ok((pair, self.duel(number, pair.map(|it| &sides[it]))?))
        })?;
        Ok(League { count, duels })
    }

    /// Each armed vehicle's share in all and against each other, and whether those are even enough.
    fn vehicles(&self, game: MatchOptions) -> Result<([(String, Value); 2], bool)> {
        let (content, catalog) = (self.content.clone(), self.content.catalog());
        let armour = catalog.rulesets.iter().find(|it| it.vehicles == Some(Motoring::Issued));
        let rules = Some(armour.context("no ruleset issues vehicles")?.id.clone());
        let arenas = MatchOptions { rules, ..game }.on_each_arena()?;
        let armed = catalog.vehicles.iter().filter(|it| it.issued && it.gun.is_some());
        let names = armed.map(|it| it.id.as_str());
        let driver = |id| Bot {
            vehicle: content.vehicles.named(id),
            perks: Some(Perks::default()),
            ..arenas[0].bots[0].clone()
        };
        let sides: Vec<_> = names.clone().map(driver).collect();
        let league = Trial { content, arenas, kits: Vec::new(), ..*self }.league(&sides)?;
        let row = |side| {
            let rivals = names.clone().zip(0..).filter(|&(_, rival)| rival != side);
            rivals.map(|(id, rival)| (id, json!(league.against(side, rival).share()))).collect()
        };
        let rows = names.clone().zip(0..).map(|(id, side)| (id, row(side)));
        let (match_ups, wins) =
            (rows.collect::<Vec<(_, Value)>>().into_iter().collect(), league.wins());
        let fields = [("vehicles".into(), shares(names, &wins)), ("match_ups".into(), match_ups)];
        Ok((fields, VEHICLES.admits(&wins)))
    }

    fn brawls(&self) -> Result<Vec<Brawl>> {
        each_of(self.matches.series.matches.div_ceil(DUELS_TO_A_MATCH), |number| {
            let setup = in_turn(&self.arenas, self.matches.seed, number);
            let (game, mut brawl) =
                (Game::with_content(setup, self.content.clone())?, Brawl::default());
            play_through(&game, |world, events| {
                if events.iter().any(Event::is_fall) || world.outcome().is_some() {
                    let frame = game.frame(world, world, None, events);
                    brawl.kills.extend(kills_in(&frame));
                    brawl.kits = frame.seats.iter().filter_map(|row| row.kit).collect();
                }
            });
            Ok(brawl)
        })
    }

    /// The share of rivals with another kit that each kit finishes ahead of.
    fn kits_in_a_crowd(&self, brawls: &[Brawl]) -> Value {
        let pairs = brawls.iter().flat_map(|Brawl { kits, .. }| {
            (0..kits.len())
                .flat_map(move |behind| (0..behind).map(move |it| [kits[it], kits[behind]]))
        });
        let wins = |kit| {
            let own = pairs.clone().filter(|pair| pair[0] != pair[1] && pair.contains(&kit));
            Wins::among(own.map(|[ahead, _]| ahead == kit))
        };
        let wins: Vec<_> = (0..self.kits.len() as u8).map(wins).collect();
        let kits = self.content.catalog().kits;
        shares(kits.iter().map(|it| it.id.as_str()), &wins)
    }

    /// Each weapon's share of the kills, and its kills by how far the killer stood.
    fn weapons(&self, brawls: &[Brawl]) -> [(String, Value); 2] {
        let (weapons, kills) =
            (self.content.catalog().weapons, brawls.iter().flat_map(|it| &it.kills));
        let mut table = BTreeMap::<&str, (usize, [u32; BANDS.len()])>::new();
        for &(weapon, tiles) in kills.clone() {
            let (all, by_range) = table.entry(&weapons[usize::from(weapon)].id).or_default();
            *all += 1;
            if let Some(tiles) = tiles {
                by_range[BANDS.partition_point(|&(_, below)| below <= tiles)] += 1;
            }
        }
        let row = |counts: [u32; BANDS.len()]| {
            BANDS.iter().map(|&(name, _)| name).zip(counts).collect::<Value>()
        };
        let total = kills.count();
        let parts = table.iter().map(|(&weapon, it)| (weapon, json!(share(it.0, total))));
        let ranges = table.iter().map(|(&weapon, it)| (weapon, row(it.1)));
        [("weapons".into(), parts.collect()), ("kills_by_range".into(), ranges.collect())]
    }
}

fn kills_in(frame: &Frame) -> impl Iterator<Item = (u16, Option<i32>)> {
    let falls = frame.events.iter().filter(|it| it.kind == EventKind::Kill && it.target.is_some());
    falls.filter_map(|kill| {
        let mut soldiers = frame.bodies.iter().filter(|body| body.seat.is_some());
        let killer = soldiers.find(|body| body.seat == kill.seat);
        let range = killer.map(|it| Vec2::new(kill.x, kill.y).distance(Vec2::new(it.x, it.y)));
        Some((kill.weapon?, range.map(|it| it.floor())))
    })
}
