//! The confirmed stream as one peer holds it: the world it leads to, its recording, and its
//! latest turns, ready to be sent on.

use crate::commands::CommandLog;
use crate::roster::Roster;
use crate::wire::{MOST_PACKED, MatchTag, Note, Position, Run, encode};
use crate::{Offence, PeerId};
use replay::{Past, Recorder};
use serde::{Deserialize, Serialize};
use sim::{Event, Game, Inputs, SEATS, Seating, TICK_RATE, World};
use std::collections::VecDeque;
use std::sync::Arc;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Turns kept for sending. A peer that is further behind catches up by snapshot.
const HISTORY: usize = 20 * TICK_RATE as usize;
/// Turns before a run that both ends hold, from which its inputs are predicted and packed.
pub(crate) const CONTEXT: usize = 4;
/// The most turns in a run.
pub(crate) const LONGEST_RUN: u32 = 90;
/// Ticks between comparisons of worlds.
const CHECKSUM_EVERY: u32 = 30;

/// What the referee decided for one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub inputs: Inputs,
    /// The peer behind the turn's `Join`. There is at most one.
    pub joiner: Option<PeerId>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub turn: Turn,
    /// A hash of the setup and of every turn up to this one.
    chain: u32,
    /// Now and then, and at the end, a hash of the chain and the world after this turn.
    checksum: Option<u32>,
    /// Each seat's commands up to this turn. A snapshot carries only the latest.
    #[serde(skip)]
    pub logs: [Arc<CommandLog>; SEATS],
}

/// What came of a run.
#[derive(Debug, PartialEq)]
pub(crate) enum Taken {
    /// Whatever could be used has been, and agrees with the sender.
    Agreed,
    /// The same turns led the sender to another world.
    Differs,
}

pub(crate) struct Timeline {
    pub game: Game,
    pub world: World,
    pub roster: Roster,
    pub recorder: Recorder,
    /// The events of confirmed ticks, until they are announced.
    pub events: Vec<Event>,
    /// Never shorter than [`CONTEXT`]: blank turns stand before the first.
    pub history: VecDeque<Entry>,
}

impl Timeline {
    pub fn new(game: Game, world: World, roster: Roster, recorder: Recorder) -> Self {
        let blank = Entry { chain: setup_hash(&game) as u32, ..Entry::default() };
        let history = vec![blank; CONTEXT].into();
        Self { game, world, roster, recorder, events: Vec::new(), history }
    }

    pub fn tag(&self) -> MatchTag {
        (setup_hash(&self.game) as u16).to_le_bytes()
    }

    pub fn tick(&self) -> u32 {
        self.world.tick()
    }

    pub fn is_over(&self) -> bool {
        self.world.outcome().is_some()
    }

    pub fn position(&self) -> Position {
        Position { tick: self.tick(), chain: self.latest().chain }
    }

    pub fn latest(&self) -> &Entry {
        &self.history[self.history.len() - 1]
    }

    /// The inputs that stepped the world on from `tick`, if they are still kept.
    pub fn inputs(&self, tick: u32) -> Option<&Inputs> {
        Some(&self.history.get(self.index(tick)?)?.turn.inputs)
    }

    /// What the stream holds of a seat's commands.
    pub fn log(&self, seat: u8) -> &CommandLog {
        &self.latest().logs[usize::from(seat)]
    }

    /// The same as of an earlier tick, if a run can start there.
    pub fn log_at(&self, seat: u8, tick: u32) -> Option<&CommandLog> {
        Some(&self.history[self.run_start(tick)? - 1].logs[usize::from(seat)])
    }

    /// Takes up the logs of a match that began elsewhere.
    pub fn with_logs(mut self, logs: [CommandLog; SEATS]) -> Self {
        let latest = self.history.len() - 1;
        self.history[latest].logs = logs.map(Arc::new);
        self
    }

    /// Whether a run can start at `position`, or None if that is too long ago to tell.
    pub fn passes_through(&self, position: Position) -> Option<bool> {
        if position.tick > self.tick() {
            return Some(false);
        }
        Some(self.history[self.run_start(position.tick)? - 1].chain == position.chain)
    }

    /// Steps the world by one turn. The match must not be over.
    pub fn confirm(&mut self, turn: Turn) {
        let mut logs = self.latest().logs.clone();
        for (log, input) in logs.iter_mut().zip(&turn.inputs) {
            input.command.iter().for_each(|command| Arc::make_mut(log).note(command, self.tick()));
        }
        self.game.step(&mut self.world, &turn.inputs, &mut self.events);
        self.recorder.push(&turn.inputs, &self.world);
        self.roster.follow(&turn, &self.world);
        let chain = xxh3_64_with_seed(&encode(&turn), self.latest().chain.into()) as u32;
        let checked = self.tick().is_multiple_of(CHECKSUM_EVERY) || self.is_over();
        let checksum = checked.then(|| self.world.checksum() as u32 ^ chain);
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(Entry { turn, chain, checksum, logs });
    }

    /// The turns from `first` to the latest, or as many of them as fit in a packet.
    pub fn run_from(&self, first: u32) -> Option<Run> {
        let start = self.run_start(first)?;
        let ticks = self.history.range(start..).map(|entry| &entry.turn.inputs);
        let packed = replay::pack(&self.past(start), ticks.take(LONGEST_RUN as usize), MOST_PACKED);
        let entries = || self.history.range(start..start + packed.count);
        let joiners = entries().filter_map(|entry| entry.turn.joiner).map(Note::Joiner);
        let checksums = (0..)
            .zip(entries())
            .filter_map(|(at, entry)| Some(Note::Checksum(at, entry.checksum?)));
        let notes = joiners.chain(checksums.last()).collect();
        Some(Run { first, count: packed.count as u8, packed: packed.bytes, notes })
    }

    /// Confirms the turns of a run that are new, unless a gap lies before it.
    pub fn take_run(&mut self, run: &Run) -> Result<Taken, Offence> {
        if u32::from(run.count) > LONGEST_RUN {
            return Err(Offence::Malformed);
        }
        let start = self.run_start(run.first).filter(|_| run.end() > self.tick());
        let Some(start) = start else { return Ok(Taken::Agreed) };
        let known = (self.tick() - run.first) as usize;
        for turn in self.unpack(start, run)?.into_iter().skip(known) {
            if self.is_over() {
                return Ok(Taken::Differs);
            }
            for (log, input) in self.latest().logs.iter().zip(&turn.inputs) {
                input.command.iter().try_for_each(|it| log.rate.check(it, self.tick().into()))?;
            }
            self.confirm(turn);
        }
        let own_checksum =
            |at: u8| self.history.get(self.index(run.first + u32::from(at))?)?.checksum;
        let agreed = run.notes.iter().all(|note| match *note {
            Note::Checksum(at, checksum) => own_checksum(at) == Some(checksum),
            Note::Joiner(_) => true,
        });
        Ok(if agreed { Taken::Agreed } else { Taken::Differs })
    }

    fn unpack(&self, start: usize, run: &Run) -> Result<Vec<Turn>, Offence> {
        let ticks = replay::unpack(&self.past(start), &run.packed, run.count.into());
        let mut joiners = run.notes.iter().filter_map(|note| match *note {
            Note::Joiner(peer) => Some(peer),
            Note::Checksum(..) => None,
        });
        let turn = |inputs: Inputs| {
            let joins = inputs.iter().any(|input| matches!(input.seating, Some(Seating::Join(_))));
            let joiner = if joins { Some(joiners.next().ok_or(Offence::Malformed)?) } else { None };
            Ok(Turn { inputs, joiner })
        };
        ticks.map_err(|_| Offence::Malformed)?.into_iter().map(turn).collect()
    }

    fn past(&self, start: usize) -> Past {
        let before = self.history.range(start - CONTEXT..start);
        Past {
            ticks: before.map(|entry| entry.turn.inputs.clone()).collect(),
            sets: self.history[start - 1].logs.each_ref().map(|log| log.sets.clone()),
        }
    }

    fn index(&self, tick: u32) -> Option<usize> {
        self.history.len().checked_sub(self.tick().checked_sub(tick)? as usize)
    }

    fn run_start(&self, tick: u32) -> Option<usize> {
        self.index(tick).filter(|&index| index >= CONTEXT)
    }
}

fn setup_hash(game: &Game) -> u64 {
    xxh3_64(&encode(game.setup()))
}
