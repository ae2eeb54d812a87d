//! The packets that peers exchange. All but the pieces of a snapshot may be lost, doubled or
//! reordered, so each says everything that still needs saying.
//!
//! The engine id does not cover this file. After changing it, raise `PROTOCOL` in
//! `web/src/features/rooms/messages.ts`, so that older pages are told to update.

use crate::election::Fitness;
use crate::{Offence, PeerId};
use serde::{Deserialize, Serialize};
use sim::Name;

/// The most bytes in a packet.
pub const MAX_PACKET: usize = 16 * 1024 - 1;

/// The most coded inputs or commands in a packet, which keeps it within one datagram. Only a single
/// turn or command can go past this, and the referee keeps a turn well within [`MAX_PACKET`].
pub(crate) const MOST_PACKED: usize = 1000;

/// Tells a match's packets from stragglers of the match before.
pub(crate) type MatchTag = [u8; 2];
/// The sender's clock in milliseconds, wrapped.
pub(crate) type Stamp = [u8; 2];

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Packet {
    pub tag: MatchTag,
    pub term: u32,
    pub message: Message,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Message {
    /// From the referee to a guest, 30 times a second, or 20 among commanders.
    Turns(Turns),
    /// From a guest to the referee: every tick, or a commander's 20 times a second and with an order.
    Report(Report),
    /// The referee cannot stream on from this position, so its guest must fetch a snapshot. It is
    /// `forked` if it lies on another branch, and otherwise merely too old.
    OutOfSync { position: Position, forked: bool },
    /// Part of a snapshot.
    Piece(Piece),
    /// From a referee to everyone it is not streaming to: it leads this many people, who have
    /// come to this tick.
    Claim { people: u8, tick: u32 },
    /// The sender has lost its referee.
    Vote { position: Position, fitness: Fitness },
    /// Turns that a voter lacks, from a voter who holds them.
    CatchUp { from: Position, run: Run },
    /// The sender has given way to a stronger branch.
    Resign,
}

/// A point in a confirmed stream. Peers at equal positions hold the same turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Position {
    pub tick: u32,
    pub chain: u32,
}

/// Consecutive confirmed turns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub first: u32,
    pub count: u8,
    pub packed: Vec<u8>,
    pub notes: Vec<Note>,
}

/// What only a few runs have to say. They share a list, so that the others spend one byte on it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Note {
    /// Who sent the next `Join` among the turns.
    Joiner(PeerId),
    /// The last of the turns that has a checksum, by its index.
    Checksum(u8, #[serde(with = "postcard::fixint::le")] u32),
}

impl Run {
    pub fn end(&self) -> u32 {
        self.first.saturating_add(self.count.into())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Turns {
    pub run: Run,
    /// Counts this guest's packets, so that it can measure loss.
    pub sequence: u8,
    /// The first tick whose input the referee lacks, counted from the end of the run.
    pub heard: i16,
    pub echo: Echo,
    pub move_hints: Vec<MoveHint>,
}

/// The stamp of the latest report, and the milliseconds from its arrival to the run's end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Echo {
    pub stamp: Stamp,
    pub held: u8,
}

impl Echo {
    /// One that was held too long to tell anything. Nearly every packet has a real one, so this
    /// costs less than an `Option`.
    pub const NONE: Self = Self { stamp: [0; 2], held: u8::MAX };
}

/// A change of direction that the referee has received ahead of its tick. It only sharpens guesses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveHint {
    pub seat: u8,
    pub move_x: i8,
    pub move_y: i8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub sync: SyncState,
    pub stamp: Stamp,
    pub ping: u16,
    pub loss_percent: u8,
    /// The name under which the guest would like a seat.
    pub seat_request: Option<Name>,
    /// The guest's controls that the referee has not acknowledged, from tick `first`.
    pub first: u32,
    pub count: u8,
    pub packed: Vec<u8>,
    pub commands: Option<CommandBatch>,
}

/// The first few of a guest's commands that the stream lacks at the position that it reports.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CommandBatch {
    /// For each, the ticks from that position to the tick that it is meant for.
    pub due_in: Vec<i32>,
    pub packed: Vec<u8>,
}

/// What a guest holds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum SyncState {
    At(Position),
    /// It has missed the turns after this, which the referee should send again.
    Stuck(Position),
    /// It needs a snapshot. Each number is answered once.
    Fetching(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub request: u32,
    pub last: bool,
    pub bytes: Vec<u8>,
}

impl Packet {
    pub fn write(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Offence> {
        match postcard::take_from_bytes(bytes) {
            Ok((packet, [])) => Ok(packet),
            _ => Err(Offence::Malformed),
        }
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data always serialises")
}
