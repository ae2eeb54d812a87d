//! The options that describe a match, for every verb that plays one.

use crate::{
    files,
    sides::{self, Format, Sides, has_room},
};
use anyhow::{Result, anyhow, ensure};
use clap::Args;
use sim::catalog::{Choice, ModeInfo};
use sim::{
    Arena, ArenaInfo, Bot, Catalog, Content, Coop, Loadout, Name, Player, SEATS, Setup, VehicleId,
};
use std::path::Path;

/// The lab's own arena, for armies.
pub const PLATEAUS: &str = "plateaus";
pub const PLATEAUS_FILE: &str = include_str!("../arenas/plateaus.toml");

/// What is left out is the usual choice for the mode.
#[derive(Args, Clone, Default)]
pub struct MatchOptions {
    /// A mode's id [default: the first that suits the arena]
    #[arg(long)]
    pub mode: Option<String>,
    /// An arena's id, or its .toml file [default: the first with the fewest seats that suits]
    #[arg(long)]
    pub map: Option<String>,
    /// A ruleset's id [default: the mode's first that suits the arena]
    #[arg(long)]
    pub rules: Option<String>,
    #[command(flatten)]
    pub sides: Sides,
    /// The number of teams, or 0 for free-for-all [default: the mode's usual]
    #[arg(long, conflicts_with = "format")]
    pub teams: Option<u8>,
    /// The number of bots [default: enough to fill the seats, or among armies the usual number]
    #[arg(long, conflicts_with = "format")]
    pub bots: Option<usize>,
    /// The bots' level [default: normal]
    #[arg(long)]
    pub level: Option<String>,
    /// Where soldiers share an army, the level of a bot in its chair [default: --level]
    #[arg(long)]
    pub chair_level: Option<String>,
    /// Under Armour, the vehicle of every seat [default: each bot is dealt one]
    #[arg(long)]
    pub vehicle: Option<String>,
    /// The score that wins [default: the mode's]
    #[arg(long)]
    pub limit: Option<u16>,
    /// The clock of the match, or of each round [default: the mode's]
    #[arg(long)]
    pub seconds: Option<u16>,
    /// A mission's id, in place of a mode and an arena.
    #[arg(long, conflicts_with_all = ["mode", "map"])]
    pub mission: Option<String>,
    /// In co-op, a difficulty's id [default: normal]
    #[arg(long)]
    pub difficulty: Option<String>,
    /// In co-op, a twist's id.
    #[arg(long)]
    pub twist: Option<String>,
    /// In Survival, go on past the limit.
    #[arg(long)]
    pub endless: bool,
    /// Decides every random value.
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
}

/// What a verb that goes through many kinds of match keeps to.
#[derive(Args, Default)]
pub struct Scope {
    /// Only this mode. A ladder plays one in any case: the first that suits.
    #[arg(long)]
    pub mode: Option<String>,
    /// Only this arena: an id, or its .toml file.
    #[arg(long)]
    pub map: Option<String>,
    /// Only this ruleset.
    #[arg(long)]
    pub rules: Option<String>,
    #[command(flatten)]
    pub sides: Sides,
}

impl Scope {
    pub fn options(&self) -> MatchOptions {
        let (mode, map, rules) = (self.mode.clone(), self.map.clone(), self.rules.clone());
        MatchOptions { mode, map, rules, sides: self.sides.clone(), ..MatchOptions::default() }
    }

    /// The arena of the setup that these options make, if they name one, or else all that are listed.
    pub fn arenas(&self, usual: &Setup) -> Result<Vec<Map>> {
        Ok(match self.map {
            Some(_) => {
                vec![(sim::Game::new(usual.clone())?.arena_info(), usual.custom_map.clone())]
            }
            None => sim::catalog().arenas.into_iter().map(|arena| (arena, None)).collect(),
        })
    }
}

impl MatchOptions {
    /// A match of bots on each arena that suits it, or on the one that is named.
    pub fn on_each_arena(&self) -> Result<Vec<Setup>> {
        let usual = self.setup(0)?;
        if self.map.is_some() {
            return Ok(vec![usual]);
        }
        let (catalog, seats) = (sim::catalog(), self.bots.unwrap_or(0));
        let mode = named("mode", &usual.mode, &catalog.modes, |mode| &mode.id)?;
        let most = mode.seats.1;
        let on = |arena: &ArenaInfo| {
            let bots = usual.bots.iter().cycle().cloned();
            let bots = bots.take(self.bots.unwrap_or(most.min(arena.seats).into())).collect();
            Setup { map: arena.id.clone(), bots, ..usual.clone() }
        };
        let suits = |it: &&ArenaInfo| takes(it, mode, &usual.rules, usual.teams, seats);
        Ok(catalog.arenas.iter().filter(suits).map(on).collect())
    }

    /// The same on only those with the fewest seats, where a few bots soon find each other.
    pub fn on_small_arenas(&self) -> Result<Vec<Setup>> {
        let mut setups = self.on_each_arena()?;
        let fewest = setups.iter().map(|it| it.bots.len()).min();
        setups.retain(|it| Some(it.bots.len()) == fewest);
        Ok(setups)
    }

    /// The setup with this many people, in seats 0, 1, … [`sim::Game::new`] checks the rest.
    pub fn setup(&self, people: usize) -> Result<Setup> {
        let catalog = sim::catalog();
        let chosen = match &self.mission {
            Some(id) => {
                Some((named("mission", id, &catalog.missions, |it| &it.id)?.arena.clone(), None))
            }
            None => self.map.as_deref().map(|map| arena_named(&catalog, map)).transpose()?,
        };
        let mode = self.mode(&catalog, chosen.as_ref().map(|(arena, _)| arena))?;
        let bots_for = |room: u8| {
            let sides = mode.usual_seats.unwrap_or(mode.seats.0);
            let usual = if mode.commands { sides } else { mode.seats.1.min(room) };
            let usual = self.sides.format.map_or(usual.into(), Format::seats);
            self.bots.unwrap_or(usual.saturating_sub(people))
        };
        let fewest = people.saturating_add(bots_for(0));
        ensure!(fewest <= SEATS, "a match has at most {SEATS} seats");
        self.sides.check(mode, fewest)?;

        let rules = self.ruleset(&catalog, mode, chosen.as_ref().map(|(arena, _)| arena))?;
        let (arena, custom_map) = match chosen {
            Some(chosen) => chosen,
            None => self.usual_arena(&catalog, mode, &rules, fewest)?,
        };
        let (bots, vehicle) = (bots_for(arena.seats), self.vehicle(&catalog)?);
        let level = |id| named("level", id, &catalog.levels, |it| &it.id).map(|it| it.id.clone());
        let bot = Bot {
            level: level(self.level.as_deref().unwrap_or("normal"))?,
            chair_level: self.chair_level.as_deref().map(level).transpose()?,
            vehicle,
            ..Bot::default()
        };
        let usual_teams = mode.teams.iter().find(|teams| arena.teams.contains(teams));
        let mut setup = Setup {
            id: None,
            seed: self.seed,
            mode: mode.id.clone(),
            map: arena.id.clone(),
            custom_map,
            rules,
            teams: self.teams().or(usual_teams.copied()).unwrap_or(mode.teams[0]),
            players: (1..=people).map(|it| player(it, vehicle)).collect::<Result<_>>()?,
            bots: vec![bot; bots],
            limit: self.limit,
            seconds: self.seconds,
            options: sim::Options { coop: self.coop(&catalog)?, ..sim::Options::default() },
        };
        if mode.commands {
            sides::deal(&mut setup, &self.sides.factions, 0);
            sides::deal_teams(&mut setup);
        }
        if mode.soldiers {
            sides::deal_chairs(&mut setup);
        }
        Ok(setup)
    }

    /// The number of teams that is asked for, by itself or by a format.
    pub fn teams(&self) -> Option<u8> {
        self.teams.or(self.sides.format.map(Format::teams))
    }

    fn ruleset(
        &self,
        catalog: &Catalog,
        mode: &ModeInfo,
        arena: Option<&ArenaInfo>,
    ) -> Result<String> {
        let suited =
            mode.rulesets.iter().find(|it| arena.is_some_and(|on| on.rulesets.contains(&it.id)));
        let id = self.rules.as_deref().unwrap_or(&suited.unwrap_or(&mode.rulesets[0]).id);
        Ok(named("ruleset", id, &catalog.rulesets, |rules| &rules.id)?.id.clone())
    }

    fn vehicle(&self, catalog: &Catalog) -> Result<Option<VehicleId>> {
        let Some(id) = &self.vehicle else { return Ok(None) };
        let issued: Vec<_> = catalog.vehicles.iter().filter(|it| it.issued).collect();
        let vehicle = named("vehicle", id, &issued, |it| &it.id)?;
        Ok(Content::built_in().vehicles.named(&vehicle.id))
    }

    fn coop(&self, catalog: &Catalog) -> Result<Coop> {
        let find = |what, id: &Option<String>, all| {
            id.as_deref().map(|id| named(what, id, all, |it: &Choice| &it.id)).transpose()
        };
        let difficulty = find("difficulty", &self.difficulty, &catalog.difficulties)?;
        let twist = find("twist", &self.twist, &catalog.twists)?;
        Ok(Coop {
            difficulty: difficulty.and_then(|it| Content::built_in().difficulties.named(&it.id)),
            twist: twist.and_then(|it| Content::built_in().twists.named(&it.id)),
            endless: self.endless,
            from: None,
        })
    }

    fn mode<'a>(&self, catalog: &'a Catalog, arena: Option<&ArenaInfo>) -> Result<&'a ModeInfo> {
        let suits = |mode: &&ModeInfo| {
            arena.is_none_or(|arena| arena.modes.contains(&mode.id))
                && (mode.commands || !self.sides.are_named())
        };
        match &self.mode {
            Some(id) => named("mode", id, &catalog.modes, |mode| &mode.id),
            None => catalog.modes.iter().find(suits).ok_or(anyhow!("the arena suits no mode")),
        }
    }

    fn usual_arena(
        &self,
        catalog: &Catalog,
        mode: &ModeInfo,
        rules: &str,
        seats: usize,
    ) -> Result<Map> {
        let suits = |(arena, _): &Map| {
            let teams = self.teams().unwrap_or(arena.teams[0]);
            takes(arena, mode, rules, teams, seats)
        };
        let of_missions = catalog.missions.iter().map(|mission| &mission.arena);
        let built_in = catalog.arenas.iter().chain(of_missions).map(|arena| (arena.clone(), None));
        let suited = built_in.chain(std::iter::once_with(plateaus)).filter(suits);
        let arena = suited.min_by_key(|(arena, _)| if mode.commands { 0 } else { arena.seats });
        arena.ok_or_else(|| {
            anyhow!("no arena suits {} with those rules, teams and seats", mode.name)
        })
    }
}

/// Whether an arena takes such a match.
pub fn takes(arena: &ArenaInfo, mode: &ModeInfo, rules: &str, teams: u8, seats: usize) -> bool {
    arena.modes.contains(&mode.id)
        && arena.rulesets.iter().any(|it| it == rules)
        && arena.teams.contains(&teams)
        && has_room(arena, mode, seats)
}

/// An arena, with its text if it is not built in.
pub type Map = (ArenaInfo, Option<String>);

pub fn plateaus() -> Map {
    custom_map(PLATEAUS, PLATEAUS_FILE.into()).expect("the lab's tests play on it")
}

fn custom_map(id: &str, text: String) -> Result<Map> {
    let content = Content::built_in();
    Ok((Arena::parse(&content, id, &text)?.info(&content), Some(text)))
}

fn arena_named(catalog: &Catalog, map: &str) -> Result<Map> {
    if map == PLATEAUS {
        return Ok(plateaus());
    }
    if Path::new(map).extension().is_none() {
        return Ok((named("arena", map, &catalog.arenas, |arena| &arena.id)?.clone(), None));
    }
    let (id, text) = files::read_arena(Path::new(map))?;
    custom_map(&id, text)
}

fn player(number: usize, vehicle: Option<VehicleId>) -> Result<Player> {
    Ok(Player {
        name: Name::try_from(format!("Player {number}"))?,
        loadout: Loadout { vehicle, ..Loadout::default() },
        ..Player::default()
    })
}

fn named<'a, T>(what: &str, wanted: &str, all: &'a [T], id: fn(&T) -> &String) -> Result<&'a T> {
    all.iter().find(|entry| id(entry).eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        let ids: Vec<_> = all.iter().map(|entry| id(entry).as_str()).collect();
        anyhow!("there is no {what} \"{wanted}\"; choose from {}", ids.join(", "))
    })
}
