//! A whole timeline, sent in pieces to a peer that is joining, far behind or in need of mending.
//! It carries the recording, so that every peer ends with the same replay.

use crate::Offence;
use crate::clock::Millis;
use crate::commands::CommandLog;
use crate::roster::Roster;
use crate::timeline::{CONTEXT, Entry, Timeline};
use crate::wire::{MAX_PACKET, Piece, encode};
use replay::{Recorder, Replay};
use serde::{Deserialize, Serialize};
use sim::SEATS;

const PIECE: usize = MAX_PACKET - 64;
/// The longest replay, with room for a world and the sets of bodies that seats have ordered.
const MAX_SNAPSHOT: usize = replay::MAX_BYTES + (4 << 20);
/// A fetch that has had no piece for this long is begun again.
const PATIENCE: Millis = 3000.0;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    recording: Vec<u8>,
    world: Vec<u8>,
    roster: Roster,
    latest: [Entry; CONTEXT],
    logs: [CommandLog; SEATS],
}

/// Cuts a timeline into the pieces that answer `request`.
pub(crate) fn pieces(timeline: &Timeline, request: u32) -> Vec<Piece> {
    let start = timeline.history.len() - CONTEXT;
    let bytes = encode(&Snapshot {
        recording: timeline.recorder.to_bytes(&timeline.world),
        world: timeline.world.to_bytes(),
        roster: timeline.roster.clone(),
        latest: std::array::from_fn(|at| timeline.history[start + at].clone()),
        logs: std::array::from_fn(|seat| timeline.log(seat as u8).clone()),
    });
    let count = bytes.len().div_ceil(PIECE);
    let piece =
        |(nth, bytes): (usize, &[u8])| Piece { request, last: nth == count, bytes: bytes.into() };
    (1..).zip(bytes.chunks(PIECE)).map(piece).collect()
}

fn restore(bytes: &[u8]) -> Option<Timeline> {
    let snapshot: Snapshot = postcard::from_bytes(bytes).ok()?;
    let replay = Replay::from_bytes(&snapshot.recording).ok()?;
    let game = replay.game().clone();
    let world = game.restore(&snapshot.world).ok()?;
    let header = replay.header();
    let mut inputs = snapshot.latest.iter().flat_map(|entry| &entry.turn.inputs);
    let sound = (header.last_tick, header.checksum) == (world.tick(), world.checksum())
        && inputs.all(sim::Input::is_valid)
        && snapshot.logs.iter().all(|log| log.sets.is_valid());
    let recorder = sound.then(|| Recorder::resume(&replay).ok())??;
    let history = snapshot.latest.into();
    let timeline = Timeline { history, ..Timeline::new(game, world, snapshot.roster, recorder) };
    Some(timeline.with_logs(snapshot.logs))
}

/// Why a peer needs a snapshot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Need {
    /// It has just come, or has been away too long.
    Behind,
    /// Its world differs from the referee's.
    Differs,
    /// It followed another branch of the room.
    Forked,
}

/// A snapshot on its way.
pub(crate) struct Fetch {
    pub need: Need,
    pub request: u32,
    bytes: Vec<u8>,
    progress_at: Millis,
}

impl Fetch {
    /// The time serves as the request's number, as it differs even after a reload.
    pub fn new(need: Need, now: Millis) -> Self {
        Self { need, request: now as u64 as u32, bytes: Vec::new(), progress_at: now }
    }

    pub fn retry_if_stalled(&mut self, now: Millis) {
        if now - self.progress_at > PATIENCE {
            *self = Self::new(self.need, now);
        }
    }

    /// Adds a piece, and gives the timeline once it is whole and has passed the sim's checks.
    pub fn add(&mut self, piece: Piece, now: Millis) -> Result<Option<Timeline>, Offence> {
        // Even a piece for an earlier request shows that the answer to this one is queued behind.
        self.progress_at = now;
        if piece.request != self.request {
            return Ok(None);
        }
        self.bytes.extend(piece.bytes);
        if self.bytes.len() > MAX_SNAPSHOT {
            return Err(Offence::BadSnapshot);
        }
        piece.last.then(|| restore(&self.bytes).ok_or(Offence::BadSnapshot)).transpose()
    }
}
