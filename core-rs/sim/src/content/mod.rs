//! The tables that a match is played with, read from TOML files like those in `game-data/`.

mod aid;
mod bots;
mod describe;
mod describe_armies;
mod economy;
mod effects;
mod faction;
mod files;
mod finish;
mod gait;
mod horde;
mod id;
mod kind;
mod kit;
mod mission;
mod odds;
mod perk;
mod prop;
mod ranks;
mod reader;
mod ruleset;
pub(crate) mod schema;
mod soldier;
mod supply;
mod supply_rules;
mod table;
mod validate;
mod validate_armies;
mod vehicle;
mod ware;
mod weapon;

pub use aid::{Aid, Crate, Relief};
pub use bots::{Generalship, Habits, Haunt, Level, Mix, Timetable};
pub use describe::catalog;
pub use economy::{Ability, Cost, Deposit, Item, Resource, Salvage, Structure};
pub use effects::{Effects, Stat};
pub use files::Files;
pub use gait::Gait;
pub use horde::{Horde, Tier};
pub use id::Id;
pub use kind::{Attack, AttackKind, Instinct, Kind};
pub use mission::{Mission, Slumber, Spawn, Stage, Task};
pub use odds::Odds;
pub use perk::Perks;
pub use prop::{Blocked, Edge, Piece, Prop};
pub use ranks::{Harm, Ranks};
pub use reader::{Problem, document, line_at, parse};
pub use ruleset::{Motoring, Ruleset};
pub use schema::Shape;
pub(crate) use schema::fields;
pub use soldier::{Burning, Soldier, Streak};
pub use supply::Supply;
pub use supply_rules::{LARGEST_SQUAD, SupplyRules};
pub use table::Table;
pub use validate::check_content;
pub use vehicle::{Armour, Trick, Vehicle};
pub use ware::Goods;
pub use weapon::{
    Action, Barrage, Blast, Course, Gun, Hook, Machine, Mine, Plane, Swing, Toss, Weapon,
};

use crate::modes::{self, ModeEntry};
use schema::{Keyed, Value};
use std::{
    ops::Index,
    sync::{Arc, OnceLock},
};

table::content! {
    tables {
        weapons: WeaponId => Weapon, "weapon";
        props: PropId => Prop, "prop";
        perks: PerkId => perk::Perk, "perk";
        kits: KitId => kit::Kit, "kit";
        figures: FigureId => finish::Finish, "figure";
        trims: TrimId => finish::Finish, "trim";
        kinds: KindId => Kind, "kind";
        vehicles: VehicleId => Vehicle, "vehicle";
        research: ResearchId => economy::Research, "research";
        factions: FactionId => faction::Faction, "faction";
        aids: AidId => Aid, "aid";
        wares: WareId => ware::Ware, "ware";
        difficulties: DifficultyId => odds::Challenge, "difficulty";
        twists: TwistId => odds::Challenge, "twist";
        rulesets: RulesetId => Ruleset, "ruleset";
        missions: MissionId => Mission, "mission";
    }
    whole {
        stats: effects::Stats;
        soldier: Soldier;
        bots: bots::Bots;
        horde: Horde;
    }
}

impl Content {
    /// Reads and validates some files. Each problem names its file, its line and its cause.
    pub fn read(files: &Files) -> Result<Arc<Self>, Vec<String>> {
        let content = Self::load(files).map_err(|problem| vec![problem])?;
        let problems = content.with_names(|| validate::problems(&content));
        if problems.is_empty() { Ok(Arc::new(content)) } else { Err(problems) }
    }

    /// What the engine was built with. A test validates it, so that no start-up has to.
    pub fn built_in() -> Arc<Self> {
        static READ_ONCE: OnceLock<Arc<Content>> = OnceLock::new();
        let load = || Self::load(&Files::built_in()).unwrap_or_else(|problem| panic!("{problem}"));
        READ_ONCE.get_or_init(|| Arc::new(load())).clone()
    }

    /// How each file is written, by its path: every field with its bounds, unit and help.
    pub fn shapes() -> Vec<(String, Shape)> {
        let modes = modes::shapes().into_iter().map(|(id, shape)| (mode_path(id), shape));
        Self::table_shapes().into_iter().chain(modes).collect()
    }

    /// Reads the files into their types, and stops at the first mistake.
    fn load(files: &Files) -> Result<Self, String> {
        let mut content = Self::read_tables(files)?;
        for &(id, load) in modes::MODE_FILES {
            let mode = files.open(&mode_path(id))?.read(&content, |file| load(id, file))?;
            content.modes.push(Arc::new(mode));
        }
        Ok(content)
    }

    /// Whether some ids from outside are all this content's.
    pub(crate) fn has_all<I: Id>(&self, ids: impl IntoIterator<Item = I>) -> bool {
        ids.into_iter().all(|id| I::table(self).has(id))
    }

    pub(crate) fn mode(&self, id: &str) -> Option<&Arc<ModeEntry>> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    /// The ids of its arenas, in alphabetical order. Those of missions are not among them.
    pub fn arena_ids(&self) -> impl Iterator<Item = &str> {
        self.files.names_in("maps")
    }

    /// The TOML of one of its arenas, or of a mission's.
    pub fn arena_text(&self, id: &str) -> Option<&str> {
        self.files.text(&self.arena_path(id))
    }

    fn arena_path(&self, id: &str) -> String {
        let folder = if self.missions.named(id).is_some() { "missions" } else { "maps" };
        format!("{folder}/{id}.toml")
    }
}

fn mode_path(id: &str) -> String {
    format!("modes/{id}.toml")
}

impl<I: Id> Index<I> for Content {
    type Output = I::Entry;

    fn index(&self, id: I) -> &I::Entry {
        &I::table(self)[id]
    }
}
