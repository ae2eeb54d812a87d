//! The tables that a match is played with, read from TOML files like those in `game-data/`.

mod describe;
mod files;
mod gait;
mod globals;
mod horde;
mod id;
mod kind;
mod mission;
mod odds;
mod perk;
mod prop;
mod reader;
mod supply;
mod table;
mod tables;
mod validate;
mod weapon;

pub use describe::{catalog, net_effect};
pub use files::Files;
pub use gait::Gait;
pub use globals::{CONTENT, arena_ids, text};
pub use horde::{Horde, Tier};
pub use id::Id;
pub use kind::{Attack, AttackKind, Instinct, Kind};
pub use mission::{Mission, Slumber, Spawn, Stage, Task};
pub use odds::Odds;
pub use perk::{Perks, Stat};
pub use prop::{Blocked, Piece, Prop};
pub use reader::{Problem, document, line_at, line_of, parse};
pub use supply::Supply;
pub use table::Table;
pub use tables::{Burning, Level, Ruleset, Soldier};
pub use validate::check_content;
pub use weapon::{Action, Blast, Gun, Machine, Toss, Weapon};

use std::{
    collections::BTreeMap,
    ops::Index,
    sync::{Arc, OnceLock},
};

table::content! {
    tables {
        weapons: WeaponId => Weapon, "weapon";
        props: PropId => Prop, "prop";
        perks: PerkId => perk::Perk, "perk";
        figures: FigureId => tables::Look, "figure";
        trims: TrimId => tables::Look, "trim";
        kinds: KindId => Kind, "kind";
        difficulties: DifficultyId => Odds, "difficulty";
        twists: TwistId => Odds, "twist";
        missions: MissionId => Mission, "mission";
    }
    whole {
        stats: perk::Stats;
        soldier: Soldier;
        rulesets: BTreeMap<String, Ruleset>;
        bots: tables::Bots;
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

impl<I: Id> Index<I> for Content {
    type Output = I::Entry;

    fn index(&self, id: I) -> &I::Entry {
        &I::table(self)[id]
    }
}
