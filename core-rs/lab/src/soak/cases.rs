//! The matches of a soak. Modes take turns, and each works through all that it can be played as.

use crate::options::{MatchOptions, plateaus};
use anyhow::Result;
use sim::{Player, Setup};
use std::fmt;

/// Teams and seats: free-for-all for 2 to 8, squads of 1 to 4, then 2v2, 3v3, 4v4, 8v8, 2v2v2 and
/// 2v2v2v2.
const FORMATS: [(u8, usize); 17] = [
    (0, 2),
    (0, 3),
    (0, 4),
    (0, 5),
    (0, 6),
    (0, 7),
    (0, 8),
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
];
/// A prime larger than any mode's number of cases, so that a short soak still ranges over them.
const STRIDE: usize = 7919;
/// One match in this many is chaotic.
const CHAOTIC: usize = 5;

pub struct Case {
    pub setup: Setup,
    /// Whether it has mixed levels, friendly fire, and people who come, go and change team, in
    /// place of normal bots alone.
    pub chaotic: bool,
}

/// For each mode, every setup.
pub struct Cases {
    setups: Vec<Vec<Setup>>,
    levels: Vec<String>,
}

impl Cases {
    pub fn new(mode: Option<&str>, map: Option<&str>) -> Result<Self> {
        let catalog = sim::catalog();
        let asked = MatchOptions {
            mode: mode.map(Into::into),
            map: map.map(Into::into),
            ..MatchOptions::default()
        };
        let usual = asked.setup(0)?;
        let arenas = match map {
            Some(_) => {
                vec![(sim::Game::new(usual.clone())?.arena_info(), usual.custom_map.clone())]
            }
            None => {
                let missions = catalog.missions.into_iter().filter(|mission| mission.number > 0);
                let built_in = catalog.arenas.into_iter().chain(missions.map(|it| it.arena));
                built_in.map(|arena| (arena, None)).chain([plateaus()]).collect()
            }
        };
        let mut setups = Vec::new();
        for info in catalog.modes.iter().filter(|info| mode.is_none() || info.id == usual.mode) {
            let mut own = Vec::new();
            for (arena, text) in arenas.iter().filter(|(arena, _)| arena.modes.contains(&info.id)) {
                let suits = |(teams, seats): &(u8, usize)| {
                    info.teams.contains(teams)
                        && arena.teams.contains(teams)
                        && *seats <= info.seats.1.into()
                };
                for (teams, seats) in FORMATS.into_iter().filter(suits) {
                    own.extend(info.rulesets.iter().map(|rules| Setup {
                        mode: info.id.clone(),
                        map: arena.id.clone(),
                        custom_map: text.clone(),
                        rules: rules.id.clone(),
                        teams,
                        bots: vec![usual.bots[0].clone(); seats],
                        ..usual.clone()
                    }));
                }
            }
            setups.extend((!own.is_empty()).then_some(own));
        }
        Ok(Self { setups, levels: catalog.levels.into_iter().map(|level| level.id).collect() })
    }

    pub fn modes(&self) -> impl Iterator<Item = &str> {
        self.setups.iter().map(|setups| setups[0].mode.as_str())
    }

    pub fn case(&self, number: u32, first_seed: u32) -> Case {
        let (turn, mode) =
            (number as usize / self.setups.len(), number as usize % self.setups.len());
        let setups = &self.setups[mode];
        let mut setup =
            setups[(turn + first_seed as usize) % setups.len() * STRIDE % setups.len()].clone();
        setup.seed = first_seed.wrapping_add(number);
        setup.options.killstreaks = turn % 3 == 1;
        let chaotic = (turn + mode) % CHAOTIC == CHAOTIC - 1;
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
        Case { setup, chaotic }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let Setup { mode, map, rules, teams, seed, .. } = &self.setup;
        let seats = self.setup.players.len() + self.setup.bots.len();
        let chaotic = if self.chaotic { ", chaotic" } else { "" };
        write!(to, "{mode} on {map}, {rules}, {seats} seats in {teams} teams, seed {seed}{chaotic}")
    }
}
