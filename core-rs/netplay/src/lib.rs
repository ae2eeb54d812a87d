//! The one match loop. A [`Session`] is one peer's part in a match, and playing alone is a room of
//! one. A [`ReplayViewer`] shows a replay on the same kind of clock.
//!
//! Nothing here does I/O or reads a clock: callers pass in packets and the time, and take out
//! [`Output`]s and frames. [`virtual_room`] joins sessions over a simulated network.

mod clock;
mod commands;
mod election;
mod event_filter;
mod guest;
mod inbox;
mod kill_cam;
mod latch;
mod links;
mod output;
mod pacing;
mod prediction;
mod referee;
mod replay_viewer;
mod resumption;
mod roster;
mod session;
mod snapshot;
#[cfg(test)]
mod tests;
mod timeline;
pub mod virtual_room;
mod wire;

pub use clock::{Millis, TICK};
pub use commands::{MOST_PENDING, Refusal};
pub use election::{Candidate, first_referee};
pub use event_filter::HitCount;
pub use kill_cam::Recap;
pub use links::{BadPeerId, PeerId};
pub use output::{Holder, LinkStats, Offence, Output};
pub use prediction::{MAX_PREDICTION, Rollback};
pub use replay_viewer::ReplayViewer;
pub use resumption::Resumption;
pub use session::{Local, Session, StartError};
pub use wire::MAX_PACKET;

/// The most peers in a room who watch without a seat.
pub const OBSERVERS: usize = 8;

/// So many of a room's earliest members keep a link to everyone, and the rest only to them. One
/// hosts, one referees, and the others are their heirs.
pub const HUBS: usize = 4;
