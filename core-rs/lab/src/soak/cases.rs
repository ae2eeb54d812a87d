//! The matches of a soak. Modes take turns, and each works through all that it can be played as.

use crate::options::{Map, Scope, plateaus, takes};
use crate::series::with_a_deadline;
use crate::sides::{self, Format, Sides, all_factions, name_of};
use anyhow::{Result, ensure};
use sim::{Bot, FactionId, Player, Setup, catalog::ModeInfo};
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Teams and seats: free-for-all for 1 to 8 and for 16, squads of 1 to 4, then 2v2, 3v3, 4v4, 8v8,
/// 2v2v2, and four teams of two and of four.
const FORMATS: [(u8, usize); 20] = [
    (0, 1),
    (0, 2),
    (0, 3),
    (0, 4),
    (0, 5),
    (0, 6),
    (0, 7),
    (0, 8),
    (0, 16),
    (1, 1),
    (1, 2),
    (1, 3),
    (1, 4),
    (2, 4),
    (2, 6),
    (2, 8),
    (2, 16),
    (3, 6),
    (4, 8),
    (4, 16),
];
/// The levels that commanders are dealt in turn.
const COMMANDERS: [[&str; 2]; 6] = [
    ["normal", "normal"],
    ["hard", "hard"],
    ["easy", "easy"],
    ["hard", "normal"],
    ["easy", "normal"],
    ["hard", "easy"],
];
/// The seats of a match in which soldiers share armies, which go with those levels in turn.
const RANKS: [usize; 6] = [10, 16, 10, 4, 7, 10];
/// A match of commanders costs as much as many others, so that mode plays one round in so many.
const LONG_EVERY: usize = 8;
/// A prime larger than any mode's number of cases, so that a short soak still ranges over them.
const STRIDE: usize = 7919;
/// One match in this many is chaotic, after each mode's first.
const CHAOTIC: usize = 5;

pub struct Case {
    pub setup: Setup,
    /// Whether it has mixed levels, friendly fire, and people who come, go and change team, in
    /// place of bots alone.
    pub chaotic: bool,
}

/// For each mode, every setup.
pub struct Cases {
    setups: Vec<Vec<Setup>>,
    /// The mode of each match, until the order repeats.
    rota: Vec<usize>,
    levels: Vec<String>,
    modes: Vec<ModeInfo>,
    /// The factions that were asked for.
    factions: Vec<FactionId>,
}

/// The teams and the bots' levels that a mode is played with.
fn line_ups(mode: &ModeInfo, asked: &Sides) -> Vec<(u8, Vec<&'static str>)> {
    if mode.soldiers {
        let line_up = |(levels, seats): ([_; 2], _)| {
            (mode.teams[0], levels.into_iter().cycle().take(seats).collect())
        };
        return COMMANDERS.into_iter().zip(RANKS).map(line_up).collect();
    }
    if mode.commands {
        let formats = [Format::Duel, Format::Pairs, Format::Ffa3, Format::Ffa4].into_iter();
        let formats = formats.filter(|&it| asked.format.is_none_or(|asked| asked == it));
        let line_up = |format: Format, levels: [_; 2]| {
            (format.teams(), levels.into_iter().cycle().take(format.seats()).collect())
        };
        return formats.flat_map(|it| COMMANDERS.map(|levels| line_up(it, levels))).collect();
    }
    let room = usize::from(mode.seats.0)..=mode.seats.1.into();
    let fits = |(teams, seats): &(u8, usize)| mode.teams.contains(teams) && room.contains(seats);
    FORMATS.into_iter().filter(fits).map(|(teams, seats)| (teams, vec!["normal"; seats])).collect()
}

fn setups_of(mode: &ModeInfo, arenas: &[Map], asked: &Sides, usual: &Setup) -> Vec<Setup> {
    let mut setups = Vec::new();
    for (arena, text) in arenas.iter().filter(|(arena, _)| arena.modes.contains(&mode.id)) {
        for (teams, levels) in &line_ups(mode, asked) {
            let bot = |&level: &&str| Bot { level: level.into(), ..Bot::default() };
            let suits = |rules| takes(arena, mode, rules, *teams, levels.len());
            setups.extend(mode.rulesets.iter().filter(|it| suits(&it.id)).map(|rules| Setup {
                mode: mode.id.clone(),
                map: arena.id.clone(),
                custom_map: text.clone(),
                rules: rules.id.clone(),
                teams: *teams,
                bots: levels.iter().map(bot).collect(),
                ..usual.clone()
            }));
        }
    }
    if mode.commands { setups.into_iter().map(with_a_deadline).collect() } else { setups }
}

/// A faction for each of four seats, which follows from a seed.
fn draw_factions(seed: u32) -> [FactionId; 4] {
    let (all, dice) = (all_factions(), BuildHasherDefault::<DefaultHasher>::default());
    std::array::from_fn(|seat| all[(dice.hash_one((seed, seat as u8)) % all.len() as u64) as usize])
}

impl Cases {
    /// All that fit the mode, the arena and the ruleset that are asked for, if any are.
    pub fn new(asked: &Scope) -> Result<Self> {
        let (catalog, usual) = (sim::catalog(), asked.options().setup(0)?);
        let mut arenas = asked.arenas(&usual)?;
        if asked.map.is_none() {
            let missions = catalog.missions.into_iter().filter(|mission| mission.number > 0);
            arenas.extend(missions.map(|it| (it.arena, None)).chain([plateaus()]));
        }
        let is_any = asked.mode.is_none() && !asked.sides.are_named();
        let (mut setups, mut modes) = (Vec::new(), Vec::new());
        for mode in catalog.modes.iter().filter(|it| is_any || it.id == usual.mode) {
            let mut own = setups_of(mode, &arenas, &asked.sides, &usual);
            own.retain(|it| asked.rules.is_none() || it.rules == usual.rules);
            if !own.is_empty() {
                setups.push(own);
                modes.push(mode.clone());
            }
        }
        ensure!(!setups.is_empty(), "no match fits those choices");
        let all = &modes;
        let round = |round| (0..all.len()).filter(move |&mode| round == 0 || !all[mode].commands);
        let rota = (0..LONG_EVERY).flat_map(round).collect();
        let levels = catalog.levels.into_iter().map(|it| it.id).collect();
        Ok(Self { setups, rota, levels, modes, factions: asked.sides.factions.clone() })
    }

    pub fn modes(&self) -> impl Iterator<Item = &str> {
        self.setups.iter().map(|setups| setups[0].mode.as_str())
    }

    pub fn case(&self, number: u32, first_seed: u32) -> Case {
        let (laps, place) = (number as usize / self.rota.len(), number as usize % self.rota.len());
        let mode = self.rota[place];
        let turns_in = |rota: &[usize]| rota.iter().filter(|&&it| it == mode).count();
        let turn = laps * turns_in(&self.rota) + turns_in(&self.rota[..place]);
        let setups = &self.setups[mode];
        let mut setup =
            setups[(turn + first_seed as usize) % setups.len() * STRIDE % setups.len()].clone();
        setup.seed = first_seed.wrapping_add(number);
        setup.options.killstreaks = turn % 3 == 1;
        let chaotic = turn > 0 && (turn + mode) % CHAOTIC == CHAOTIC - 1;
        if chaotic {
            setup.options.friendly_fire = true;
            setup.bots.pop();
            setup.players.push(Player {
                name: sim::Name::default(),
                team: None,
                ..Player::default()
            });
            for (bot, level) in setup.bots.iter_mut().zip(self.levels.iter().rev().cycle()) {
                bot.level.clone_from(level);
            }
        }
        if self.modes[mode].commands {
            let drawn = draw_factions(setup.seed);
            sides::deal(
                &mut setup,
                if self.factions.is_empty() { &drawn } else { &self.factions },
                0,
            );
            sides::deal_teams(&mut setup);
        }
        if self.modes[mode].soldiers {
            sides::deal_chairs(&mut setup);
        }
        Case { setup, chaotic }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let Setup { mode, map, rules, teams, seed, .. } = &self.setup;
        let seats = self.setup.players.len() + self.setup.bots.len();
        let chaotic = if self.chaotic { ", chaotic" } else { "" };
        let people = self.setup.players.iter().map(|it| it.faction);
        let factions = people.chain(self.setup.bots.iter().map(|it| it.faction)).flatten();
        write!(
            to,
            "{mode} on {map}, {rules}, {seats} seats in {teams} teams, seed {seed}{chaotic}"
        )?;
        factions.map(name_of).try_for_each(|name| write!(to, ", {name}"))
    }
}
