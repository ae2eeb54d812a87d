//! What a session asks of its caller, and what it has to tell.

use crate::{MAX_PACKET, PeerId};
use serde::Serialize;

/// A request or a piece of news from a [`crate::Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Send a packet.
    Send {
        /// Its addressee.
        to: PeerId,
        /// Whether it must arrive, and in order with the other reliable ones.
        reliable: bool,
        /// The packet.
        bytes: Vec<u8>,
    },
    /// A peer broke the protocol, and is ignored until its link comes up again.
    DropPeer(PeerId, Offence),
    /// The session has a match to show.
    Started,
    /// This peer is the referee for this term.
    Referee(PeerId, u32),
    /// The peers that now hold seats.
    Seats(Vec<Holder>),
    /// The world differed from the referee's and has been replaced, for the nth time.
    Mended(u32),
    /// The end of the match has been replaced by that of another branch of the room.
    Rejoined,
    /// The match is over, and confirmed.
    Finished,
}

/// Why a peer was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Offence {
    /// It sent something that no honest peer would.
    #[error("sent a malformed packet")]
    Malformed,
    /// It sent a packet over [`MAX_PACKET`].
    #[error("sent a packet over {MAX_PACKET} bytes")]
    Oversized,
    /// It sent far more packets than play needs.
    #[error("sent too many packets")]
    Flooding,
    /// It gave orders faster than a seat may.
    #[error("broke the rule that {0}")]
    TooManyOrders(#[from] replay::TooManyOrders),
    /// It sent a snapshot that is too large or breaks the rules of the game.
    #[error("sent a snapshot that cannot be played")]
    BadSnapshot,
}

/// A peer with a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    /// The peer.
    pub id: PeerId,
    /// Its seat.
    pub seat: u8,
    /// The seat's team.
    pub team: u8,
}

/// How well the connection is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LinkStats {
    /// The round trip to the referee in milliseconds. The referee gives its slowest guest's.
    pub ping: u16,
    /// The share of the referee's packets that are lost, from 0 to 1.
    pub loss: f64,
    /// How many ticks the latest rollback stepped again.
    pub rollback: u32,
    /// How often this peer's world has been mended by snapshot.
    pub mends: u32,
    /// Whether this peer is the referee.
    pub referee: bool,
    /// Whether the match stands still for want of word from a referee.
    pub waiting: bool,
}
