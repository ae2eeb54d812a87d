//! Armies: their purses, and the orders that their bodies have yet to carry out.

use super::BodyId;
use crate::{
    content::{Content, Id, ResearchId, Resource, Stat},
    drivers::commander::Plans,
    math::{Fixed, Ticks, Vec2},
    order::Verb,
};
use serde::{Deserialize, Serialize};

/// The most armies in a match.
pub const MOST_ARMIES: usize = 4;
/// The most orders that wait for one body.
pub const MOST_QUEUED: u8 = 32;
/// The most that a purse holds of either resource, and the most that is counted as gathered.
pub const MOST_WEALTH: u32 = 9_999_999;

/// Owns bodies, which the seat in its chair may order about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Army {
    pub team: u8,
    /// Bodies born to it so far. The count is part of each one's id.
    pub births: u32,
    pub tin: u32,
    pub oil: u32,
    /// All the tin and oil that its workers have brought home.
    pub gathered: u32,
    /// The orders that it has been given.
    pub orders: u32,
    /// A bit for each entry of the research that it has done.
    pub researched: u32,
    pub has_surrendered: bool,
    /// For each sort of alert, the tick until which it is not given again.
    pub quiet_until: [u32; 4],
    /// What a bot in its chair has in mind.
    pub plans: Plans,
}

impl Army {
    pub fn of(team: u8) -> Self {
        Self { team, ..Self::default() }
    }

    pub fn has_researched(&self, research: ResearchId) -> bool {
        self.researched >> research.place() & 1 == 1
    }

    /// What its research makes of a stat.
    pub fn stat(&self, content: &Content, stat: Stat) -> Fixed {
        let done = content.research.iter().filter(|&(id, _)| self.has_researched(id));
        content.stats.under_all(done.map(|(_, research)| &research.effects), stat)
    }

    pub fn receive(&mut self, resource: Resource, amount: u32) {
        let purse = if resource == Resource::Tin { &mut self.tin } else { &mut self.oil };
        *purse = (*purse + amount).min(MOST_WEALTH);
    }
}

/// What a body under orders has in mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    pub task: Option<Task>,
    /// Whether it has yet to think about that task, which it does at once.
    pub is_new: bool,
    /// Its thoughts since it came near the end of that task's walk.
    pub lingered: u8,
    /// Counts up with each thought at which it is held up, and down with each other.
    pub stalled: u8,
    /// The enemy that it is fighting, or what it is working on.
    pub target: Option<BodyId>,
    /// How many of the world's waiting orders are for it, and the serial of the first.
    pub queued: u8,
    pub next: u32,
    /// What a worker carries home, and how much.
    pub load: Option<(Resource, u8)>,
    /// The deposit at which a worker has a place, or had one before it went off to build.
    pub source: Option<BodyId>,
    /// The time that a caster's energy has had to come back.
    pub charge: Ticks,
}

impl Orders {
    /// Starts on one task, with none queued.
    pub fn start(&mut self, task: Task) {
        (self.task, self.queued, self.is_new, self.lingered) = (Some(task), 0, true, 0);
    }

    pub fn verb(&self) -> Option<Verb> {
        self.task.map(|task| task.verb)
    }

    pub fn is_gathering(&self) -> bool {
        matches!(self.task, Some(Task { verb: Verb::Gather(_), .. }))
    }
}

/// One body's part in an order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub verb: Verb,
    /// How many bodies come before it in the order. The more, the further out it may stop.
    pub rank: u16,
    /// How many bodies share the order. It is zero for a sally that nobody ordered.
    pub count: u16,
    /// The speed of the slowest that it travels with, or zero if it goes at its own.
    pub pace: Fixed,
    /// How far from the goal its own place is. For a patrol it is where to turn back, and for an
    /// attack where the target was last seen.
    pub offset: Vec2,
}

impl Task {
    /// For one body that goes by itself.
    pub fn of(verb: Verb) -> Self {
        Self { verb, rank: 0, count: 1, pace: Fixed::ZERO, offset: Vec2::ZERO }
    }

    /// For the body with some rank among so many. A line becomes a move to its own place on it.
    pub fn among(verb: Verb, rank: usize, count: usize) -> Self {
        let task = Self { rank: rank as u16, count: count as u16, ..Self::of(verb) };
        let Verb::Line(from, to) = verb else { return task };
        let out = Fixed::ratio(2 * rank as i32 + 1 - count as i32, (2 * count as i32 - 2).max(1));
        let (middle, offset) = (from + (to - from) * Fixed::HALF, (to - from) * out);
        Self { verb: Verb::Move(middle), offset, ..task }
    }
}

/// A task that waits for its body to be free, or to be born.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingOrder {
    /// Counts the orders up through the match.
    pub serial: u32,
    /// The tick on which it was given.
    pub given: u32,
    pub body: BodyId,
    pub task: Task,
    pub queued: bool,
}
