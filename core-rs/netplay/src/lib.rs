//! The one match loop. A [`Session`] is one peer's part in a match, and playing alone is a room of
//! one. A [`Screening`] shows a replay on the same kind of clock.
//!
//! Nothing here does I/O or reads a clock: callers pass in packets and the time, and take out
//! [`Output`]s and frames. [`virtual_room`] joins sessions over a simulated network.

mod announcer;
mod clock;
mod election;
mod guest;
mod inbox;
mod kill_cam;
mod latch;
mod ledger;
mod links;
mod output;
mod pacing;
mod prediction;
mod referee;
mod resumption;
mod roster;
mod screening;
mod session;
mod snapshot;
#[cfg(test)]
mod tests;
pub mod virtual_room;
mod wire;

pub use announcer::HitCount;
pub use clock::{Millis, TICK};
pub use kill_cam::Recap;
pub use links::{BadPeerId, PeerId};
pub use output::{Holder, LinkStats, Offence, Output};
pub use prediction::{MAX_PREDICTION, Rollback};
pub use resumption::Resumption;
pub use screening::Screening;
pub use session::{Local, Session, StartError};
pub use wire::MAX_PACKET;
