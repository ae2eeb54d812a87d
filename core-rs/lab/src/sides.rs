//! Who plays a match of armies: how many sides there are, in which teams, and of which factions.

use anyhow::{Result, anyhow, ensure};
use sim::{ArenaInfo, Content, FactionId, Setup, catalog::ModeInfo};

#[derive(clap::Args, Clone, Default)]
pub struct Sides {
    /// Among armies, the factions that are dealt to the seats in turn, with commas between.
    #[arg(long, value_delimiter = ',', value_parser = faction)]
    pub factions: Vec<FactionId>,
    /// In Command, the number of sides and their teams.
    #[arg(long)]
    pub format: Option<Format>,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    #[value(alias = "1v1")]
    Duel,
    #[value(name = "2v2")]
    Pairs,
    /// A free-for-all of three.
    Ffa3,
    /// A free-for-all of four.
    #[value(alias = "ffa")]
    Ffa4,
}

impl Format {
    pub fn teams(self) -> u8 {
        if matches!(self, Self::Duel | Self::Pairs) { 2 } else { 0 }
    }

    pub fn seats(self) -> usize {
        match self {
            Self::Duel => 2,
            Self::Ffa3 => 3,
            Self::Pairs | Self::Ffa4 => 4,
        }
    }
}

/// Whether an arena has room for so many seats: a start for each army, or else a place for each soldier.
pub fn has_room(arena: &ArenaInfo, mode: &ModeInfo, seats: usize) -> bool {
    if mode.commands {
        arena.starts.as_ref().is_some_and(|starts| starts.len() >= armies(mode, seats))
    } else {
        seats <= arena.seats.into()
    }
}

/// How many armies so many seats have, in a mode of commanders.
fn armies(mode: &ModeInfo, seats: usize) -> usize {
    if mode.soldiers { mode.teams[0].into() } else { seats }
}

pub fn faction(id: &str) -> Result<FactionId> {
    Content::built_in().factions.named(&id.to_ascii_lowercase()).ok_or_else(|| {
        let ids: Vec<_> = all_factions().into_iter().map(name_of).collect();
        anyhow!("there is no faction \"{id}\"; choose from {}", ids.join(", "))
    })
}

pub fn all_factions() -> Vec<FactionId> {
    Content::built_in().factions.ids().collect()
}

pub fn name_of(faction: FactionId) -> String {
    Content::built_in().factions.name(faction).into()
}

/// Deals factions to the seats in turn, from some place in their list.
pub fn deal(setup: &mut Setup, factions: &[FactionId], first: usize) {
    let people = setup.players.iter_mut().map(|it| &mut it.faction);
    let seats = people.chain(setup.bots.iter_mut().map(|it| &mut it.faction));
    let dealt = factions.iter().cycle().skip(first % factions.len().max(1));
    seats.zip(dealt).for_each(|(seat, &faction)| *seat = Some(faction));
}

/// Gives the first seat of each team its chair, so that an army's number is its first commander's.
pub fn deal_chairs(setup: &mut Setup) {
    let people = setup.players.iter_mut().map(|it| &mut it.commands);
    let seats = people.chain(setup.bots.iter_mut().map(|it| &mut it.commands));
    seats.take(setup.teams.into()).for_each(|commands| *commands = true);
}

/// Puts the seats in the teams in turn, so that a seat's start does not hang on the seed.
pub fn deal_teams(setup: &mut Setup) {
    let people = setup.players.iter_mut().map(|it| &mut it.team);
    let seats = people.chain(setup.bots.iter_mut().map(|it| &mut it.team));
    seats.zip((0..setup.teams).cycle()).for_each(|(seat, team)| *seat = Some(team));
}

impl Sides {
    pub fn are_named(&self) -> bool {
        !self.factions.is_empty() || self.format.is_some()
    }

    /// Refuses more factions than there are sides to play them.
    pub fn check(&self, mode: &ModeInfo, seats: usize) -> Result<()> {
        let (named, sides) = (self.factions.len(), armies(mode, seats));
        ensure!(
            mode.commands || !self.are_named(),
            "only a mode of commanders has factions and formats"
        );
        ensure!(
            !mode.soldiers || self.format.is_none(),
            "{} has one army a side, and no formats",
            mode.name
        );
        ensure!(named <= sides, "{named} factions are too many for {sides} sides");
        Ok(())
    }
}
