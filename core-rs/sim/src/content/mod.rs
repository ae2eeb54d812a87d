//! The tables in `game-data/`, parsed once.

mod creature;
mod describe;
mod handle;
mod mission;
mod odds;
mod perk;
mod prop;
mod reader;
mod tables;
mod validate;
mod weapon;

pub use creature::{AttackKind, CreatureId, Horde, Species, Tier};
pub use describe::{catalog, net_effect};
pub use handle::read_id;
pub use mission::{Mission, MissionId, Slumber, Spawn, Stage, Task};
pub use odds::{DifficultyId, Odds, TwistId};
pub use perk::{PerkId, Perks, Stat};
pub use prop::{Blocked, Piece, Prop, PropId};
pub use reader::{Problem, document, line_at, line_of, parse};
pub use tables::{FigureId, Level, Ruleset, Soldier, TrimId};
pub use validate::check_content;
#[cfg(test)]
pub(crate) use validate::check_files;
pub use weapon::{Action, Blast, Gun, Machine, Toss, Weapon, WeaponId};

use include_dir::{Dir, include_dir};
use perk::StatRule;
use serde::de::DeserializeOwned;
use std::{collections::BTreeMap, sync::LazyLock};
use tables::Bots;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../game-data");

/// The content that has no handles. A test runs [`check_content`], so what is shipped is sound.
pub static CONTENT: LazyLock<Content> = LazyLock::new(|| Content {
    soldier: read("soldier.toml"),
    stats: read::<BTreeMap<Stat, _>>("stats.toml").into_values().collect(),
    rulesets: read("rulesets.toml"),
    bots: read("bots.toml"),
    horde: read("horde.toml"),
});

pub struct Content {
    pub soldier: Soldier,
    /// In the order of [`Stat`].
    stats: Vec<StatRule>,
    pub rulesets: BTreeMap<String, Ruleset>,
    pub bots: Bots,
    pub horde: Horde,
}

/// Parses a file under `game-data/`.
pub fn read<T: DeserializeOwned>(path: &str) -> T {
    parse(text(path).unwrap_or_default()).unwrap_or_else(|problem| unsound(path, &problem))
}

fn unsound(path: &str, problem: &Problem) -> ! {
    panic!("game-data/{path}: {problem}")
}

/// The text of a file under `game-data/`.
pub fn text(path: &str) -> Option<&'static str> {
    FILES.get_file(path)?.contents_utf8()
}

/// The ids of the built-in arenas, in alphabetical order.
pub fn arena_ids() -> impl Iterator<Item = &'static str> {
    let files = FILES.get_dir("maps").into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".toml"))
}

/// The entries of a table of ids, in the order of [`keys`].
fn entries<T: DeserializeOwned>(path: &str) -> Vec<T> {
    let entries = reader::parse_entries(text(path).unwrap_or_default());
    entries.unwrap_or_else(|it| unsound(path, &it)).into_iter().map(|(_, entry)| entry).collect()
}

/// The ids of a table, in alphabetical order. A file that is not TOML has none.
fn keys(path: &str) -> Vec<String> {
    let table = document(text(path).unwrap_or_default()).unwrap_or_default();
    table.keys().map(|id| id.get_ref().to_string()).collect()
}
