//! `missions.toml`: the tutorial and the campaign.

use super::{
    KindId, WeaponId,
    schema::{choices, fields},
};
use crate::{
    arena::{Arena, Cell, Deed, Rule, RuleEntry, Trigger},
    math::{Fixed, Ticks, Vec2},
};

/// The most tiles that a stage can ask to be wrecked.
const MOST_WRECKS: usize = 16;

fields! {
    /// An entry in `missions.toml`. It is played on the arena of its name in `missions/`.
    pub struct Mission {
        /// Its place in the campaign. 0 is the tutorial.
        pub number: u8 [0..=99 Number],
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence about it.
        pub blurb: String [0..=200 Characters],
        /// What is said once it is won.
        pub ending: String [0..=200 Characters],
        /// The clock for each stage. 0 is none.
        pub seconds: u16 [0..=3600 Seconds],
        /// The most time for gold, and for silver.
        pub medals: (u16, u16) [1..=7200 Seconds],
        /// Whether the fallen come back, so that it cannot be lost.
        pub forgiving: bool = false,
        /// What there is to do, in order. Play resumes from a stage at the place of the one before.
        pub stages: Vec<Stage> [1..=32 Entries],
    }

    /// A rule of the arena, with a task.
    pub struct Stage {
        /// What is said as it starts.
        pub story: String [0..=200 Characters],
        /// The order shown while it lasts.
        pub goal: String [1..=60 Characters],
        /// Advice. It may name controls as {move}, {aim}, {fire}, {reload}, {throw} and {use}.
        pub hint: String [0..=200 Characters] = String::new(),
        /// What ends it.
        pub task: Task,
        /// A switch, or the middle of a zone.
        pub when: Vec2 [0..=128 Tiles],
        /// The zone's radius.
        pub within: Option<Fixed> [0.5..=60 Tiles],
        /// The gates that open once it is done.
        opens: Vec<Vec2> [0..=32 Entries, 0..=128 Tiles] = Vec::new(),
        /// Weapons for everyone as it starts.
        pub gives: Vec<WeaponId> [0..=8 Entries] = Vec::new(),
        /// The creatures that come as it starts.
        pub spawns: Vec<Spawn> [0..=16 Entries] = Vec::new(),
    }

    /// Creatures that come in at a point.
    pub struct Spawn {
        /// Their kind.
        pub creature: KindId,
        /// How many, if more than one.
        pub count: Option<u8> [1..=32 Number],
        /// Where they come in.
        pub at: Vec2 [0..=128 Tiles],
        /// How often they come again.
        pub every: Option<Ticks> [0.5..=600 Seconds],
        /// How they start, if not awake.
        pub starts: Option<Slumber>,
    }
}

choices! {
    /// What ends a stage.
    pub enum Task {
        /// Reach the zone.
        Go,
        /// Pull the switch.
        Pull,
        /// Scrap the stage's creatures.
        Clear,
        /// Reload a gun.
        Reload,
        /// Throw something.
        Throw,
        /// Stay in the zone for so long.
        Hold(Ticks) [0.1..=600 Seconds],
        /// Stay hidden in the zone for so long.
        Hide(Ticks) [0.1..=600 Seconds],
        /// Get hold of a weapon.
        Carry(WeaponId),
        /// Break what stands on these tiles.
        Wreck(Vec<Vec2>) [1..=MOST_WRECKS Entries, 0..=128 Tiles],
        /// Walk a wagon through these points.
        Escort(Vec<Vec2>) [1..=32 Entries, 0..=128 Tiles],
    }

    /// How a creature waits.
    #[derive(Clone, Copy)]
    pub enum Slumber {
        /// It sleeps until it is disturbed.
        Asleep,
        /// It is harmless.
        Unwound,
    }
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
        let breaks = |at: &&Vec2| arena.grid.tile(Cell::at(**at)).piece.breaks();
        let named = |at: &Vec2| format!("[{}, {}]", at.x.floor(), at.y.floor());
        if let Some(at) = floor.find(|at| !arena.is_safe_floor(Cell::at(**at))) {
            Err(format!("there is no safe floor at {}", named(at)))
        } else if let Some(at) = wrecks.iter().find(|at| !breaks(at)) {
            Err(format!("there is nothing to wreck at {}", named(at)))
        } else if matches!(self.task, Task::Pull) != matches!(rule.when, Trigger::Switch(_)) {
            Err("a stage names a switch if its task is to pull one, and a zone if not".into())
        } else {
            Ok(rule)
        }
    }
}
