//! The rules of Tinfront. A match is its [`Setup`] plus its [`Inputs`]: every machine that steps
//! the same inputs reaches the same [`World`], bit for bit.
//!
//! There is no I/O, clock or floating-point arithmetic here. Start reading at `step.rs`.

mod arena;
#[cfg(feature = "bench")]
mod bench;
mod bots;
pub mod catalog;
mod chance;
mod content;
mod event;
pub mod frame;
mod game;
pub mod input;
mod modes;
pub mod setup;
mod step;
mod systems;
#[cfg(test)]
mod tests;
pub mod units;
mod vision;
mod world;

pub use arena::{Arena, ArenaError, Draft, Kit, Light, Survey, Theme, Weather};
pub use catalog::{ArenaInfo, Catalog};
pub use content::{
    DifficultyId, FigureId, PerkId, Perks, Piece, TrimId, TwistId, catalog, check_content,
    net_effect,
};
pub use event::Event;
pub use frame::{EndedBy, EventKind, Frame, Occupant, Phase};
pub use game::{Game, SetupError};
pub use input::{Buttons, Command, Input, Inputs, Name, SEATS, Seating};
pub use setup::{Bot, Checkpoint, Coop, Loadout, Options, Player, SeatScore, Setup, VisionChoices};
pub use units::{Angle, Fixed, TICK_RATE, Ticks, Vec2};
pub use world::{Outcome, Violation, World};
