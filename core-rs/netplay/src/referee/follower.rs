//! What the referee knows of one guest, and what it sends to it.

use crate::clock::{Every, Millis, NEVER};
use crate::commands::CommandQueue;
use crate::guest::reported_inputs;
use crate::inbox::Inbox;
use crate::timeline::{LONGEST_RUN, Timeline};
use crate::wire::{CommandBatch, Echo, Message, Position, Report, Run, Stamp, SyncState, Turns};
use crate::{MAX_PREDICTION, Offence, snapshot};
use sim::Name;
use std::collections::BTreeMap;

/// A guest that has been silent for this long is no longer streamed to or counted.
const PRESENT_FOR: Millis = 1000.0;
/// A guest gets at most one snapshot in this time.
const SNAPSHOT_EVERY: Millis = 500.0;
/// Ticks between packets.
pub(super) const SEND_EVERY: u32 = 2;
/// The same among commanders, who aim at nothing and whose turns are mostly empty.
const SEND_ORDERS_EVERY: u32 = 3;
/// How many packets carry each turn, by the highest loss in percent that so many will bridge.
const COPIES: [(u8, u32); 3] = [(12, 3), (17, 5), (u8::MAX, 7)];
/// Beyond this ping, sending a gap again would take longer than the guest can predict, so every
/// packet carries all that it has not acknowledged.
const DISTANT_PING: u16 = 160;
/// Large orders can spread the turns of one round over this many packets.
const MOST_PACKETS: usize = 4;

pub(super) fn send_every(timeline: &Timeline) -> u32 {
    let world = &timeline.world;
    let is_quiet = || (0..world.room()).all(|seat| !world.is_steering(seat));
    if timeline.game.is_commanded() && is_quiet() { SEND_ORDERS_EVERY } else { SEND_EVERY }
}

pub(super) struct Follower {
    pub inbox: Inbox,
    pub commands: CommandQueue,
    pub seat_request: Option<Name>,
    /// When it last reported from a place on this stream, and so was able to play.
    pub playing_at: Millis,
    pub ping: u16,
    pub loss_percent: u8,
    heard_at: Millis,
    /// The tick up to which it is known to hold the stream.
    holds: Option<u32>,
    /// Where its last run was cut short. What it lacks then goes in turn, with no wait for reports.
    cut_at: Option<u32>,
    stuck: bool,
    echo: Option<(Stamp, Millis)>,
    sequence: u8,
    served: Option<u32>,
    snapshots: Every,
}

impl Follower {
    pub fn new() -> Self {
        Self {
            inbox: Inbox::new(0),
            commands: CommandQueue::default(),
            seat_request: None,
            playing_at: NEVER,
            ping: 0,
            loss_percent: 0,
            heard_at: NEVER,
            holds: None,
            cut_at: None,
            stuck: false,
            echo: None,
            sequence: 0,
            served: None,
            snapshots: Every::new(SNAPSHOT_EVERY),
        }
    }

    pub fn is_present(&self, now: Millis) -> bool {
        now - self.heard_at < PRESENT_FOR
    }

    pub fn is_streaming(&self, now: Millis) -> bool {
        self.is_present(now) && self.holds.is_some()
    }

    /// Notes that it has stopped following.
    pub fn part(&mut self) {
        self.heard_at = NEVER;
    }

    /// Takes a report from the holder of `seat`, and gives any replies.
    pub fn hear(
        &mut self,
        report: Report,
        seat: Option<u8>,
        timeline: &Timeline,
        now: Millis,
    ) -> Result<Vec<Message>, Offence> {
        self.heard_at = now;
        let position = match report.sync {
            SyncState::Fetching(request) => return Ok(self.serve(request, timeline, now)),
            SyncState::At(position) | SyncState::Stuck(position) => position,
        };
        let on_stream = timeline.passes_through(position);
        if on_stream == Some(false) {
            // Turns that overtook the reply would be played on its own branch, and look like a fault.
            self.holds = None;
        }
        if on_stream != Some(true) {
            return Ok(vec![Message::OutOfSync { position, forked: on_stream.is_some() }]);
        }
        self.note_progress(position, timeline);
        self.inbox.accept(report.first, reported_inputs(&report)?, timeline.tick());
        self.take_commands(report.commands.as_ref(), position, seat, timeline)?;
        (self.playing_at, self.echo) = (now, Some((report.stamp, now)));
        self.stuck = matches!(report.sync, SyncState::Stuck(_));
        (self.ping, self.loss_percent) = (report.ping, report.loss_percent);
        self.seat_request = report.seat_request;
        Ok(Vec::new())
    }

    /// This round's packets of the stream: the latest turns, or all that it lacks if it has missed
    /// some. Packing is costly, so guests share the round's `runs`, by their first tick.
    pub fn round(
        &mut self,
        timeline: &Timeline,
        runs: &mut BTreeMap<u32, Option<Run>>,
        now: Millis,
    ) -> Vec<Turns> {
        let (mut packets, mut turns_sent) = (Vec::new(), 0);
        while let Some(turns) = self.turns(timeline, runs, now) {
            turns_sent += u32::from(turns.run.count);
            packets.push(turns);
            if self.cut_at.is_none() || turns_sent >= LONGEST_RUN || packets.len() == MOST_PACKETS {
                break;
            }
        }
        packets
    }

    fn turns(
        &mut self,
        timeline: &Timeline,
        runs: &mut BTreeMap<u32, Option<Run>>,
        now: Millis,
    ) -> Option<Turns> {
        let holds = self.holds?;
        let (_, copies) = COPIES.into_iter().find(|&(loss, _)| self.loss_percent <= loss)?;
        let behind = self.stuck || timeline.tick() - holds > 2 * MAX_PREDICTION;
        let latest = timeline.tick().saturating_sub(copies * send_every(timeline));
        // A guest gives a ping of 0 until it has measured one.
        let near = (1..=DISTANT_PING).contains(&self.ping);
        let first = holds.max(self.cut_at.unwrap_or(if behind || !near { 0 } else { latest }));
        let run = runs.entry(first).or_insert_with(|| timeline.run_from(first)).clone()?;
        self.cut_at = Some(run.end()).filter(|&end| end < timeline.tick());
        let echo = self.echo.take().filter(|_| self.cut_at.is_none());
        self.sequence = self.sequence.wrapping_add(1);
        let heard = i64::from(self.inbox.next) - i64::from(run.end());
        Some(Turns {
            run,
            move_hints: Vec::new(),
            sequence: self.sequence,
            heard: heard.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            echo: echo.map_or(Echo::NONE, |(stamp, arrived)| Echo {
                stamp,
                held: (now - arrived).round() as u8,
            }),
        })
    }

    fn take_commands(
        &mut self,
        batch: Option<&CommandBatch>,
        Position { tick, .. }: Position,
        seat: Option<u8>,
        timeline: &Timeline,
    ) -> Result<(), Offence> {
        let Some(seat) = seat else {
            self.commands = CommandQueue::default();
            return Ok(());
        };
        // A report that was overtaken may be from before the guest had this seat.
        let then = timeline.log_at(seat, tick).filter(|_| self.holds == Some(tick));
        let Some((batch, then)) = batch.zip(then) else { return Ok(()) };
        self.commands.accept(batch, (tick, then), timeline.log(seat))
    }

    fn note_progress(&mut self, position: Position, timeline: &Timeline) {
        if self.holds.is_none() {
            self.inbox = Inbox::new(timeline.tick());
        }
        self.holds = self.holds.max(Some(position.tick));
    }

    fn serve(&mut self, request: u32, timeline: &Timeline, now: Millis) -> Vec<Message> {
        if self.served == Some(request) || !self.snapshots.due(now) {
            return Vec::new();
        }
        (self.served, self.holds) = (Some(request), None);
        // It may have reloaded, and will number its commands from the snapshot.
        self.commands = CommandQueue::default();
        snapshot::pieces(timeline, request).into_iter().map(Message::Piece).collect()
    }
}
