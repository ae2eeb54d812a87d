//! Armies: their purses, and the orders that their bodies have yet to carry out.

use super::{BodyId, Crew, World};
use crate::{
    content::{Content, FactionId, Generalship, Id, ResearchId, Resource, Stat},
    drivers::commander::Plans,
    frame::EndedBy,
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
    /// The seat that gives it orders. An army that is built up always has one.
    pub chair: Option<u8>,
    /// The place among the bots' levels of any bot in its chair, if not that bot's own.
    pub level: Option<u8>,
    /// Its team's votes: to oust the commander, and to surrender.
    pub votes: [Vote; 2],
    /// Where its first headquarters stood.
    pub start: Vec2,
    pub faction: FactionId,
    /// Bodies born to it so far. The count is part of each one's id.
    pub births: u32,
    pub tin: u32,
    pub oil: u32,
    /// All the tin and oil that its workers have brought home.
    pub gathered: u32,
    pub income: Income,
    /// The orders that it has been given.
    pub orders: u32,
    /// A bit for each entry of the research that it has done.
    pub researched: u32,
    /// How it went out of the match, once it has.
    pub out: Option<Defeat>,
    /// The last spot that its commander pointed out.
    pub ping: Option<Ping>,
    /// For each sort of alert, the tick until which it is not given again.
    pub quiet_until: [u32; 5],
    /// What a bot in its chair has in mind.
    pub plans: Plans,
}

/// Those who are for something. It is open while there are any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub ayes: Crew,
    /// The time until it lapses.
    pub left: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defeat {
    pub tick: u32,
    pub by: EndedBy,
    /// Whether its commander has since asked not to watch the bots play the match out.
    pub ends_match: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ping {
    pub at: Vec2,
    pub tick: u32,
}

/// What has been brought home of each resource: in the spell now running, and then in each of those
/// that make up the last minute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Income([[u16; 2]; 1 + 60 / Income::SPELL as usize]);

impl Income {
    /// The seconds in a spell.
    pub const SPELL: u32 = 5;

    pub fn start_a_spell(&mut self) {
        self.0.rotate_right(1);
        self.0[0] = [0; 2];
    }

    pub fn a_minute(&self, resource: Resource) -> u32 {
        self.0[1..].iter().map(|spell| u32::from(spell[resource as usize])).sum()
    }
}

impl Army {
    pub fn of(team: u8) -> Self {
        Self { team, ..Self::default() }
    }

    pub fn is_out(&self) -> bool {
        self.out.is_some()
    }

    pub fn has_researched(&self, research: ResearchId) -> bool {
        self.researched >> research.place() & 1 == 1
    }

    /// What its research makes of a stat.
    pub fn stat(&self, content: &Content, stat: Stat) -> Fixed {
        let done = content.research.iter().filter(|&(id, _)| self.has_researched(id));
        content.stats.under_all(done.map(|(_, research)| &research.effects), stat)
    }

    fn purse(&mut self, resource: Resource) -> &mut u32 {
        if resource == Resource::Tin { &mut self.tin } else { &mut self.oil }
    }

    pub fn receive(&mut self, resource: Resource, amount: u32) {
        let purse = self.purse(resource);
        *purse = (*purse + amount).min(MOST_WEALTH);
    }

    /// Takes up to so much out of its purse, and says how much that was.
    pub fn give_up(&mut self, resource: Resource, most: u32) -> u32 {
        let purse = self.purse(resource);
        let amount = most.min(*purse);
        *purse -= amount;
        amount
    }

    /// Receives what it has earned, which counts as income.
    pub fn earn(&mut self, resource: Resource, amount: u16) {
        self.receive(resource, amount.into());
        self.gathered = (self.gathered + u32::from(amount)).min(MOST_WEALTH);
        let spell = &mut self.income.0[0][resource as usize];
        *spell = spell.saturating_add(amount);
    }
}

impl World {
    /// The army whose chair a seat is in.
    pub fn chair_of(&self, seat: u8) -> Option<u8> {
        self.armies.iter().position(|it| it.chair == Some(seat)).map(|army| army as u8)
    }

    /// The seat in an army's chair.
    pub fn commander_of(&self, army: u8) -> Option<u8> {
        self.armies.get(usize::from(army))?.chair
    }

    /// The army that a seat commands, or else fights beside.
    pub fn army_for(&self, seat: u8) -> Option<u8> {
        self.chair_of(seat).or_else(|| self.armies_of(self.team_of(seat)?).next())
    }

    /// How a bot in an army's chair commands, if it gives any orders.
    pub(crate) fn generalship<'a>(
        &self,
        content: &'a Content,
        army: u8,
    ) -> Option<&'a Generalship> {
        let Army { chair, level, .. } = self.armies[usize::from(army)];
        match level {
            Some(level) => content.bots.generalship(level.into()),
            None => self.seat(chair?).mind.generalship(content),
        }
    }

    /// A team's armies, with those that are out.
    pub(crate) fn armies_of(&self, team: u8) -> impl Iterator<Item = u8> + Clone {
        (0..).zip(&self.armies).filter(move |(_, it)| it.team == team).map(|(army, _)| army)
    }

    /// The other armies of an army's team that still fight.
    pub(crate) fn allies_of(&self, army: u8) -> impl Iterator<Item = u8> + Clone {
        let fellows = self.armies_of(self.armies[usize::from(army)].team);
        fellows.filter(move |&it| it != army && !self.armies[usize::from(it)].is_out())
    }

    /// The latest ping by anyone else on an army's team.
    pub fn last_ping_for(&self, army: u8) -> Option<Ping> {
        let others = self.armies_of(self.armies[usize::from(army)].team).filter(|&it| it != army);
        others.filter_map(|it| self.armies[usize::from(it)].ping).max_by_key(|it| it.tick)
    }

    /// How the last of a team's armies went out, once all have.
    pub(crate) fn defeat_of(&self, team: u8) -> Option<Defeat> {
        let defeats = self.armies_of(team).map(|army| self.armies[usize::from(army)].out);
        defeats.max_by_key(|out| out.map_or(u32::MAX, |it| it.tick))?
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
    /// How far from the goal its own place is. For a patrol it is where to turn back, for an
    /// attack where the target was last seen, and for a gatherer who is hurt where it runs to.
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
