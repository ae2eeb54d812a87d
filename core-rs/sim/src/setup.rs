//! Everything that is decided before a match's first tick.

use crate::{
    content::{
        Content, DifficultyId, FactionId, FigureId, KitId, Perks, TrimId, TwistId, VehicleId,
        WeaponId, fields,
    },
    input::Name,
};
use serde::{Deserialize, Serialize};

/// A match is this plus its inputs. [`crate::Game::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// Tells this match from any other with the same choices and seed. No rule reads it. A run that
    /// is taken up from a checkpoint keeps it.
    #[serde(default)]
    pub id: Option<u32>,
    /// Decides every random value.
    pub seed: u32,
    /// The id of a mode.
    pub mode: String,
    /// The id of a built-in arena, or the name under which `custom_map` goes.
    pub map: String,
    /// The TOML of an arena that is not built in.
    #[serde(default)]
    pub custom_map: Option<String>,
    /// The id of a ruleset.
    pub rules: String,
    /// The number of teams, from 2 to 4, or 0 for free-for-all.
    pub teams: u8,
    /// The people present at the start. They hold seats 0, 1, … in this order.
    pub players: Vec<Player>,
    /// The bots, which follow the people. They make way for those who join and replace those who
    /// leave.
    pub bots: Vec<Bot>,
    /// The score that wins, in place of the mode's.
    #[serde(default)]
    pub limit: Option<u16>,
    /// The clock of the match, or of each round, in place of the mode's.
    #[serde(default)]
    pub seconds: Option<u16>,
    /// The room's other choices.
    #[serde(default)]
    pub options: Options,
}

impl Setup {
    /// Whether its mode is one that raises armies.
    pub fn has_armies(&self, content: &Content) -> bool {
        content.mode(&self.mode).is_some_and(|mode| mode.rules.has_armies())
    }

    /// Whether its ruleset has vehicles.
    pub fn has_vehicles(&self, content: &Content) -> bool {
        content.rulesets.named(&self.rules).is_some_and(|id| content[id].vehicles.is_some())
    }

    /// Whether playing it reaches [`crate::deferred`] code.
    pub fn needs_deferred(&self, content: &Content) -> bool {
        self.has_armies(content) || self.has_vehicles(content) || self.custom_map.is_some()
    }

    /// The team that each seat asked for, in seat order.
    pub(crate) fn chosen_teams(&self) -> impl Iterator<Item = Option<u8>> {
        self.players.iter().map(|player| player.team).chain(self.bots.iter().map(|bot| bot.team))
    }

    fn chosen_factions(&self) -> impl Iterator<Item = Option<FactionId>> {
        let bots = self.bots.iter().map(|bot| bot.faction);
        self.players.iter().map(|player| player.faction).chain(bots)
    }

    /// Whether a seat asked for its team's chair.
    pub(crate) fn asks_for_chair(&self, seat: u8) -> bool {
        let bots = self.bots.iter().map(|bot| bot.commands);
        self.players.iter().map(|player| player.commands).chain(bots).nth(seat.into()) == Some(true)
    }

    /// The bot that starts in a seat.
    pub(crate) fn bot_in(&self, seat: u8) -> Option<&Bot> {
        self.bots.get(usize::from(seat).checked_sub(self.players.len())?)
    }

    /// The faction that a seat commands, if it starts in a chair.
    pub fn faction_of(&self, seat: u8) -> FactionId {
        self.chosen_factions().nth(seat.into()).flatten().unwrap_or_default()
    }

    /// Whether every id in it is one of some content's.
    pub(crate) fn is_of(&self, content: &Content) -> bool {
        let Coop { difficulty, twist, from, .. } = &self.options.coop;
        self.players.iter().all(|player| player.loadout.is_of(content))
            && content.has_all(self.bots.iter().flat_map(|bot| bot.perks).flat_map(Perks::iter))
            && content.has_all(self.chosen_factions().flatten())
            && content.has_all(self.bots.iter().filter_map(|bot| bot.kit))
            && content.has_all(self.bots.iter().filter_map(|bot| bot.vehicle))
            && content.has_all(*difficulty)
            && content.has_all(*twist)
            && content.has_all(from.iter().flat_map(|from| from.weapons.iter().copied()))
    }
}

/// A person at the start of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Player {
    /// The name shown.
    pub name: Name,
    /// A chosen team, from 0. Those who choose none are dealt so as to even the teams.
    #[serde(default)]
    pub team: Option<u8>,
    /// Their perks and looks.
    #[serde(default)]
    pub loadout: Loadout,
    /// The faction that they command, in place of the first.
    #[serde(default)]
    pub faction: Option<FactionId>,
    /// Asks for the team's chair, where soldiers share an army.
    #[serde(default)]
    pub commands: bool,
}

/// What a player brings to a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Loadout {
    /// Up to three different perks.
    pub perks: Perks,
    /// The figure, in place of the plain one.
    pub figure: Option<FigureId>,
    /// The trim, in place of the plain one.
    pub trim: Option<TrimId>,
    /// Keeps the weapon in hand when a better one is picked up.
    pub keep_weapon: bool,
    /// The kit, in place of the first.
    pub kit: Option<KitId>,
    /// Runs only while the run button is down.
    pub run_by_key: bool,
    /// The vehicle, in place of the first, under a ruleset that issues them.
    pub vehicle: Option<VehicleId>,
    /// Drives with north on the stick as ahead and east as a right turn, and not by direction.
    pub tank_steering: bool,
}

impl Loadout {
    /// Whether every id in it is one of some content's.
    pub(crate) fn is_of(&self, content: &Content) -> bool {
        content.has_all(self.perks.iter())
            && content.has_all(self.figure)
            && content.has_all(self.trim)
            && content.has_all(self.kit)
            && content.has_all(self.vehicle)
    }
}

/// A bot at the start of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Bot {
    /// The id of a level.
    pub level: String,
    /// A chosen team, as for [`Player::team`].
    #[serde(default)]
    pub team: Option<u8>,
    /// Its perks. Without a choice it is dealt some.
    #[serde(default)]
    pub perks: Option<Perks>,
    /// Its kit. Without a choice it is dealt one.
    #[serde(default)]
    pub kit: Option<KitId>,
    /// The faction that it commands, in place of the first.
    #[serde(default)]
    pub faction: Option<FactionId>,
    /// Its vehicle, under a ruleset that issues them. Without a choice it is dealt one.
    #[serde(default)]
    pub vehicle: Option<VehicleId>,
    /// Asks for the team's chair, where soldiers share an army. A person who asks goes first.
    #[serde(default)]
    pub commands: bool,
    /// The level at which any bot commands its team's army. Without a choice it is that of whoever
    /// starts in the chair.
    #[serde(default, rename = "chairLevel")]
    pub chair_level: Option<String>,
}

/// A room's choices. The defaults suit most matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// Whether teammates can hurt each other.
    pub friendly_fire: bool,
    /// Whether runs of kills earn rewards, where the mode and ruleset allow them.
    pub killstreaks: bool,
    /// Leaves everyone's perks out of the match.
    pub no_perks: bool,
    /// Gives everyone the ruleset's own weapons, and no ability.
    pub no_kits: bool,
    /// Keeps each team at its starting side, in place of swapping between rounds.
    pub keep_sides: bool,
    /// Where armies are built up, the units that each starts with beside its workers.
    pub troops: u8,
    /// The room's say on vision, which overrides the mode's and the arena's.
    pub vision: VisionChoices,
    /// How a match against creatures is played.
    pub coop: Coop,
}

/// The choices for Survival and missions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(default)]
pub struct Coop {
    /// None is normal.
    pub difficulty: Option<DifficultyId>,
    /// What makes this run different.
    pub twist: Option<TwistId>,
    /// Whether waves go on past the limit.
    pub endless: bool,
    /// Where to take up a run or a mission that was begun before.
    pub from: Option<Checkpoint>,
}

/// How far a run or a mission has come. It is in the game's terms, so it outlives an engine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Checkpoint {
    /// The waves or stages that are done.
    pub stage: u16,
    /// The squad's score.
    pub score: u32,
    /// The time played.
    pub seconds: u32,
    /// What every soldier starts with.
    pub weapons: Vec<WeaponId>,
    /// The scoreboard, from seat 0. What it leaves of the score is shared out evenly.
    #[serde(default)]
    pub seats: Vec<SeatScore>,
}

/// A seat's line on the scoreboard at a checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct SeatScore {
    /// Its share of the squad's score.
    pub points: u32,
    /// Creatures scrapped.
    pub kills: u16,
    /// Times down.
    pub deaths: u16,
    /// Friends wound up.
    pub tally: u16,
}

fields! {
    /// Vision settings, each left to the layer below when absent.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(default, deny_unknown_fields)]
    pub struct VisionChoices {
        /// Whether anything is hidden at all.
        pub fog: Option<bool>,
        /// How many tiles a soldier sees.
        pub range: Option<u8> [1..=60 Tiles],
        /// Whether walls block sight.
        pub walls: Option<bool>,
        /// Whether teammates see what each other sees.
        pub shared: Option<bool>,
        /// Whether teammates always show. If not, only those in your own range do.
        pub teammates: Option<bool>,
    }
}
