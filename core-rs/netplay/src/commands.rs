//! Brings each command of a seat into the confirmed stream once and in order.
//!
//! The stream itself is the acknowledgement. Every peer counts the commands that each seat has in
//! it, so a player knows which of its own are still owed, and offers those to whoever referees.

use crate::Offence;
use crate::clock::{Millis, TICK};
use crate::wire::CommandBatch;
use replay::{OrderRate, RecentSets, TooManyOrders};
use serde::{Deserialize, Serialize};
use sim::input::BadCommand;
use sim::{Command, Order};
use std::collections::VecDeque;

/// The most commands that a player can have given and not seen confirmed: two minutes of orders.
pub const MOST_PENDING: usize = 120 * Order::MOST_A_SECOND;
/// Confirmed commands are kept too, as the branch of the room that confirmed them may yet lose.
const CONFIRMED_KEPT: u32 = MOST_PENDING as u32;
const LONGEST_BATCH: usize = 60;

/// Why a player's command was refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// It is not valid.
    #[error("That was refused: {0}.")]
    Invalid(#[from] BadCommand),
    /// It came too soon.
    #[error("That was refused: {0}.")]
    TooSoon(#[from] TooManyOrders),
    /// The match has stood still for too long.
    #[error("That was refused: at most {MOST_PENDING} commands can wait for the match to go on.")]
    Backlog,
}

/// What the confirmed stream holds of one seat's commands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CommandLog {
    pub count: u32,
    pub sets: RecentSets,
    pub rate: OrderRate,
}

impl CommandLog {
    pub fn note(&mut self, command: &Command, tick: u32) {
        self.count = self.count.saturating_add(1);
        self.sets.note(command);
        self.rate.note(command, tick.into());
    }
}

/// A command, and the first tick that it may apply on.
#[derive(Clone, Debug)]
pub(crate) struct Scheduled {
    pub due: i64,
    pub command: Command,
}

/// Some consecutive commands of one seat.
#[derive(Default)]
pub(crate) struct CommandQueue {
    /// How many of the seat's commands come before these.
    first: u32,
    commands: VecDeque<Scheduled>,
    /// By the ticks that they are due on.
    rate: OrderRate,
}

impl CommandQueue {
    /// How many commands the seat has had, with these.
    pub fn given(&self) -> u32 {
        self.first.saturating_add(self.commands.len() as u32)
    }

    /// Those that the stream still lacks.
    pub fn pending(&self, log: &CommandLog) -> impl ExactSizeIterator<Item = &Scheduled> + Clone {
        self.commands.iter().skip(log.count.saturating_sub(self.first) as usize)
    }

    /// The next one, if it may apply on `tick`.
    pub fn due(&self, log: &CommandLog, tick: u32) -> Option<&Command> {
        let next = self.pending(log).next()?;
        (next.due.max(log.rate.earliest(&next.command)) <= i64::from(tick)).then_some(&next.command)
    }

    /// Codes the pending ones for a report made at the confirmed `tick`, as many as fit.
    pub fn batch(&self, log: &CommandLog, tick: u32, most_bytes: usize) -> Option<CommandBatch> {
        let pending = self.pending(log).take(LONGEST_BATCH);
        pending.clone().next()?;
        let commands = pending.clone().map(|it| &it.command);
        let packed = replay::pack_commands(&log.sets, commands, most_bytes);
        let due_in = pending.take(packed.count).map(|it| (it.due - i64::from(tick)) as i32);
        Some(CommandBatch { due_in: due_in.collect(), packed: packed.bytes })
    }

    /// Keeps what is new in a batch that was made at `tick`, when the seat's log was `then`.
    pub fn accept(
        &mut self,
        batch: &CommandBatch,
        (tick, then): (u32, &CommandLog),
        log: &CommandLog,
    ) -> Result<(), Offence> {
        self.forget_before(log.count);
        let count = batch.due_in.len();
        let known = self.first.saturating_sub(then.count) as usize + self.commands.len();
        if count > LONGEST_BATCH {
            return Err(Offence::Malformed);
        } else if count <= known {
            return Ok(());
        }
        let commands = replay::unpack_commands(&then.sets, &batch.packed, count);
        let commands = commands.map_err(|_| Offence::Malformed)?;
        for (command, &due_in) in commands.into_iter().zip(&batch.due_in).skip(known) {
            let due = i64::from(tick) + i64::from(due_in);
            self.rate.admit(&command, due)?;
            self.commands.push_back(Scheduled { due, command });
        }
        Ok(())
    }

    fn forget_before(&mut self, number: u32) {
        let count = number.saturating_sub(self.first) as usize;
        self.commands.drain(..count.min(self.commands.len()));
        self.first = self.first.max(number);
    }
}

/// The commands that this peer's player has given.
#[derive(Default)]
pub(crate) struct Outbox {
    pub queue: CommandQueue,
    /// The seat that they are for. There is none until a joiner has the match.
    seat: Option<u8>,
    confirmed: u32,
    /// By the player's own clock, which goes on while the match is paused or stalled.
    rate: OrderRate,
}

impl Outbox {
    /// Schedules a command for `tick`, or for as soon after as those before it allow.
    pub fn give(&mut self, command: Command, tick: u32, now: Millis) -> Result<(), Refusal> {
        let queue = &mut self.queue;
        command.check()?;
        if queue.commands.len() >= (self.confirmed - queue.first) as usize + MOST_PENDING {
            return Err(Refusal::Backlog);
        }
        self.rate.admit(&command, (now / TICK) as i64)?;
        let after_last = queue.commands.back().map_or(0, |last| last.due + 1);
        let due = after_last.max(tick.into()).max(queue.rate.earliest(&command));
        queue.rate.note(&command, due);
        queue.commands.push_back(Scheduled { due, command });
        Ok(())
    }

    /// Keeps in step with the seat that this peer holds in the stream, and with that seat's count.
    pub fn follow(&mut self, held: Option<(u8, u32)>) {
        let Some((seat, count)) = held.filter(|&(seat, _)| self.seat.is_none_or(|it| it == seat))
        else {
            // What was meant for a seat that is lost must not reach another.
            return *self = Self { rate: self.rate.clone(), ..Self::default() };
        };
        let queue = &mut self.queue;
        if self.seat.is_none() || count < queue.first {
            queue.first = count;
        }
        queue.forget_before(count.saturating_sub(CONFIRMED_KEPT));
        // Another branch may hold commands that this peer gave before a reload.
        if (count - queue.first) as usize > queue.commands.len() {
            queue.forget_before(count);
        }
        (self.seat, self.confirmed) = (Some(seat), count);
    }

    /// Makes everything due sooner, as the match has been taken back by so many ticks.
    pub fn rewind(&mut self, ticks: u32) {
        let queue = &mut self.queue;
        queue.rate = OrderRate::default();
        for scheduled in &mut queue.commands {
            scheduled.due -= i64::from(ticks);
            queue.rate.note(&scheduled.command, scheduled.due);
        }
    }
}
