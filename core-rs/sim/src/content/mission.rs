//! The shape of `missions.toml`, whose comments explain the fields.

use super::{KindId, WeaponId};
use crate::{
    arena::{Arena, Cell, Deed, Rule, RuleEntry, Trigger},
    content::Piece,
    math::{Fixed, Ticks, Vec2},
};
use serde::Deserialize;

/// The most tiles that a stage can ask to be wrecked.
const MOST_WRECKS: usize = 16;

/// An entry in `missions.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Mission {
    pub number: u8,
    pub name: String,
    pub blurb: String,
    pub ending: String,
    pub seconds: u16,
    pub medals: [u16; 2],
    #[serde(default)]
    pub forgiving: bool,
    pub stages: Vec<Stage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub story: String,
    pub goal: String,
    #[serde(default)]
    pub hint: String,
    pub task: Task,
    pub when: Vec2,
    pub within: Option<Fixed>,
    #[serde(default)]
    opens: Vec<Vec2>,
    #[serde(default)]
    pub gives: Vec<WeaponId>,
    #[serde(default)]
    pub spawns: Vec<Spawn>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Go,
    Pull,
    Clear,
    Reload,
    Throw,
    Hold(Ticks),
    Hide(Ticks),
    Carry(WeaponId),
    Wreck(Vec<Vec2>),
    Escort(Vec<Vec2>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub creature: KindId,
    pub count: Option<u8>,
    pub at: Vec2,
    pub every: Option<Ticks>,
    pub starts: Option<Slumber>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slumber {
    Asleep,
    Unwound,
}

impl Stage {
    /// The stage as a rule of an arena, or why it does not fit there.
    pub fn wire(&self, content: &super::Content, arena: &Arena) -> Result<Rule, String> {
        let spot = |point: &Vec2| [point.x, point.y];
        let (when, at) = (spot(&self.when), self.opens.iter().map(spot).collect());
        let entry = RuleEntry { when, within: self.within, deed: Deed::Open, at, lasts: None };
        let rule = entry.wire(content, &arena.grid)?;
        let (path, wrecks) = match &self.task {
            Task::Escort(path) => (&path[..], &[][..]),
            Task::Wreck(tiles) => (&[][..], &tiles[..]),
            _ => Default::default(),
        };
        let mut floor = self.spawns.iter().map(|spawn| &spawn.at).chain(path);
        let breaks = |at: &&Vec2| arena.grid.tile(Cell::at(**at)).piece == Piece::Breakable;
        let named = |at: &Vec2| format!("[{}, {}]", at.x.floor(), at.y.floor());
        if let Some(at) = floor.find(|at| !arena.is_safe_floor(Cell::at(**at))) {
            Err(format!("there is no safe floor at {}", named(at)))
        } else if let Some(at) = wrecks.iter().find(|at| !breaks(at)) {
            Err(format!("there is nothing to wreck at {}", named(at)))
        } else if wrecks.len() > MOST_WRECKS {
            Err(format!("a stage can have at most {MOST_WRECKS} things to wreck"))
        } else if matches!(self.task, Task::Pull) != matches!(rule.when, Trigger::Switch(_)) {
            Err("a stage names a switch if its task is to pull one, and a zone if not".into())
        } else {
            Ok(rule)
        }
    }
}
