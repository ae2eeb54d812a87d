//! A mode's TOML file: the fields that every mode has, and its own `[settings]`.

use super::{MODE_FILES, state::Rules};
use crate::{
    content::{self, CONTENT, Problem},
    input::SEATS,
    math::Ticks,
    setup::VisionChoices,
};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use std::{collections::BTreeMap, sync::LazyLock};

pub type Loader = fn(&'static str, &str) -> Result<ModeEntry, Problem>;

pub static MODES: LazyLock<Vec<ModeEntry>> = LazyLock::new(|| {
    let entry = |&(id, load): &(_, Loader)| {
        let path = format!("modes/{id}.toml");
        load(id, content::text(&path).unwrap_or_default())
            .unwrap_or_else(|it| panic!("game-data/{path}: {it}"))
    };
    MODE_FILES.iter().map(entry).collect()
});

pub struct ModeEntry {
    pub id: &'static str,
    pub file: ModeFile,
    pub rules: Box<dyn Rules>,
}

/// `docs/adding-a-mode.md` explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModeFile {
    pub name: String,
    pub blurb: String,
    pub unit: String,
    pub teams: Vec<u8>,
    pub seats: (u8, u8),
    pub rulesets: BTreeMap<String, Limits>,
    pub limits: Vec<u16>,
    pub seconds: u16,
    pub respawn: Option<Ticks>,
    #[serde(default)]
    pub coop: bool,
    #[serde(default)]
    pub rounds: bool,
    #[serde(default)]
    pub counts_down: bool,
    #[serde(default)]
    pub spawn_at_home: bool,
    #[serde(default)]
    pub issues_weapons: bool,
    #[serde(default)]
    pub scripted: bool,
    #[serde(default)]
    pub unlisted: bool,
    #[serde(default)]
    pub vision: VisionChoices,
    #[serde(rename = "settings")]
    _settings: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    limit: u16,
    team_limit: Option<u16>,
}

impl Limits {
    pub fn usual(&self, teamplay: bool) -> u16 {
        self.team_limit.filter(|_| teamplay).unwrap_or(self.limit)
    }
}

/// Reads a mode's TOML, whose `[settings]` are the fields of `M`.
pub fn load<M: Rules + DeserializeOwned + 'static>(
    id: &'static str,
    text: &str,
) -> Result<ModeEntry, Problem> {
    #[derive(Deserialize)]
    struct Own<M> {
        settings: M,
    }
    let file = ModeFile::read(text)?;
    Ok(ModeEntry { id, file, rules: Box::new(content::parse::<Own<M>>(text)?.settings) })
}

impl ModeFile {
    fn read(text: &str) -> Result<Self, Problem> {
        let file: Self = content::parse(text)?;
        let known = |(id, limits): (&String, &Limits)| {
            CONTENT.rulesets.contains_key(id) && limits.usual(false).min(limits.usual(true)) > 0
        };
        let (key, cause) = if file.rulesets.is_empty() || !file.rulesets.iter().all(known) {
            ("rulesets", "a mode needs rulesets that exist, each with a limit above 0")
        } else if file.teams.is_empty() || file.teams.iter().any(|&teams| teams > 4) {
            ("teams", "teams can be 2, 3, 4, 0 for free-for-all, or 1 for co-op")
        } else if file.teams.iter().any(|&teams| (teams == 1) != file.coop) {
            ("teams", "a mode with coop = true has teams = [1], and no other mode has one team")
        } else if !(1..=file.seats.1).contains(&file.seats.0) || usize::from(file.seats.1) > SEATS {
            ("seats", &*format!("seats are the fewest and the most, each from 1 to {SEATS}"))
        } else {
            return Ok(file);
        };
        Err(Problem { line: content::line_of(text, key), cause: cause.into() })
    }
}

impl ModeEntry {
    pub fn named(id: &str) -> Option<&'static Self> {
        MODES.iter().find(|mode| mode.id == id)
    }
}
