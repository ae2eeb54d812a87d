//! A mode's TOML file: the fields that every mode has, and its own `[settings]`.

use super::state::Rules;
use crate::{
    content::{
        Content, RulesetId, Streak, fields,
        schema::{Field, Keyed, Mistake, Node, Record, Shape, Value},
    },
    input::SEATS,
    math::Ticks,
    setup::VisionChoices,
};

const SETTINGS: &str = "settings";

pub type Loader = fn(&'static str, Node) -> Result<ModeEntry, Mistake>;

pub struct ModeEntry {
    pub id: &'static str,
    pub file: ModeFile,
    pub rules: Box<dyn Rules>,
}

fields! {
    /// What every mode's file has.
    pub struct ModeFile {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence about it.
        pub blurb: String [0..=200 Characters],
        /// What the limit counts, in the plural.
        pub unit: String [1..=24 Characters],
        /// The numbers of teams that it takes, the usual one first. 0 is free-for-all, and 1 co-op.
        pub teams: Vec<u8> [1..=5 Entries, 0..=4 Number],
        /// The fewest seats and the most.
        pub seats: (u8, u8) [1..=SEATS Number],
        /// The rulesets that it takes, each with its usual limit.
        pub rulesets: Keyed<RulesetId, Limits> [1..=16 Entries],
        /// The ruleset that is offered first, if not the first of all.
        pub usual_rules: Option<RulesetId>,
        /// The limits that the picker offers.
        pub limits: Vec<u16> [0..=8 Entries, 1..=999 Number],
        /// How many seats the picker starts with, if not its usual number.
        pub usual_seats: Option<u8> [1..=SEATS Number],
        /// The usual clock, of each round if it has rounds. 0 is none.
        pub seconds: u16 [0..=3600 Seconds],
        /// The wait for a new body, in place of the soldier's own.
        pub respawn: Option<Ticks> [0.2..=60 Seconds],
        /// Whether everyone is on one side, against creatures.
        pub coop: bool = false,
        /// Whether play restarts, with sides swapped, when a round is decided.
        pub rounds: bool = false,
        /// Whether scores are shown falling from the limit.
        pub counts_down: bool = false,
        /// Whether teams respawn by their base, and not wherever is safest.
        pub spawn_at_home: bool = false,
        /// Whether it hands out the weapons, so that there are no weapon pads, drops or killstreaks.
        pub issues_weapons: bool = false,
        /// Whether it plays the mission that the setup names as its arena.
        pub scripted: bool = false,
        /// Whether commanders build up armies.
        pub commands: bool = false,
        /// Gives each team just one of those, and makes its other seats soldiers.
        pub soldiers: Option<crate::content::Ranks>,
        /// Whether teams have the turrets that an arena gives their bases.
        pub base_turrets: bool = true,
        /// Whether teams have the protected areas that an arena gives their bases.
        pub protected_areas: bool = true,
        /// Whether its results are times.
        pub timed: bool = false,
        /// Its rewards for runs of kills, in place of the soldier's own.
        pub streaks: Option<Vec<Streak>> [0..=8 Entries],
        /// The vehicle that everyone is given, under a ruleset that issues them.
        pub vehicle: Option<crate::content::VehicleId>,
        /// Whether vehicles can be repaired.
        pub repairs: bool = true,
        /// How its soldiers are paid, directed and supplied, if they fight beside armies.
        pub supplies: Option<crate::content::SupplyRules>,
        /// Whether menus leave it out.
        pub unlisted: bool = false,
        /// What overrides the arena's vision.
        pub vision: VisionChoices = VisionChoices::default(),
    }

    pub struct Limits {
        /// The score that wins.
        limit: u16 [1..=999 Number],
        /// The same in teams, if that differs.
        team_limit: Option<u16> [1..=999 Number],
        /// The wait for a new body under this ruleset, in place of the mode's.
        respawn: Option<Ticks> [0.2..=60 Seconds],
        /// The rewards for runs of kills under this ruleset, in place of the mode's.
        streaks: Option<Vec<Streak>> [0..=8 Entries],
    }
}

impl Limits {
    pub fn usual(&self, teamplay: bool) -> u16 {
        self.team_limit.filter(|_| teamplay).unwrap_or(self.limit)
    }
}

impl ModeFile {
    /// The wait for a new body under a ruleset.
    pub fn respawn_under(&self, content: &Content, ruleset: RulesetId) -> Ticks {
        let own = self.limits_under(ruleset).and_then(|it| it.respawn);
        own.or(self.respawn).unwrap_or(content.soldier.respawn)
    }

    /// The rewards for runs of kills under a ruleset.
    pub fn streaks_under<'a>(&'a self, content: &'a Content, ruleset: RulesetId) -> &'a [Streak] {
        let own = self.limits_under(ruleset).and_then(|it| it.streaks.as_ref());
        own.or(self.streaks.as_ref()).unwrap_or(&content.soldier.streaks)
    }

    /// The usual limits under a ruleset, if the mode takes it.
    pub fn limits_under(&self, ruleset: RulesetId) -> Option<&Limits> {
        self.rulesets.0.iter().find(|(id, _)| *id == ruleset).map(|(_, limits)| limits)
    }
}

/// Reads a mode's TOML, whose `[settings]` are the fields of `M`.
pub fn load<M: Rules + Value + 'static>(
    id: &'static str,
    file: Node,
) -> Result<ModeEntry, Mistake> {
    let rules = Box::new(file.field::<M>(SETTINGS, &[])?);
    ModeEntry::read(id, file, rules)
}

/// How the file of the mode `M` is written.
pub fn shape<M: Value>() -> Shape {
    let mut fields = ModeFile::fields();
    fields.push(Field::word(SETTINGS, &["What is this mode's own."], &[]).holding::<M>());
    Shape::Record { fields }
}

impl ModeEntry {
    #[inline(never)]
    fn read(id: &'static str, file: Node, rules: Box<dyn Rules>) -> Result<Self, Mistake> {
        file.allow_only(&[ModeFile::KEYS, &[SETTINGS]])?;
        Ok(Self { id, file: ModeFile::read_fields(file)?, rules })
    }
}

impl ModeEntry {
    /// Whether its seats have soldiers, and those have kits.
    pub fn has_kits_under(&self, ruleset: &crate::content::Ruleset) -> bool {
        ruleset.kits && !self.file.issues_weapons && !self.file.commands
    }
}
