//! The rules of Tinfront. A match is its [`Setup`] plus its [`Inputs`]: every machine that steps
//! the same inputs reaches the same [`World`], bit for bit.
//!
//! There is no I/O or clock here, and no result depends on floating point. Start reading at `step.rs`.

mod arena;
#[cfg(feature = "bench")]
mod bench;
pub mod catalog;
mod content;
mod deferred;
mod drill;
mod drivers;
mod event;
mod fight;
pub mod frame;
mod game;
pub mod input;
pub mod math;
mod modes;
mod order;
pub mod setup;
mod space;
mod stand;
mod step;
mod systems;
#[cfg(test)]
mod tests;
mod world;

pub use arena::{
    ARENA_BYTES, ARENA_NAME_LIMIT, Arena, ArenaError, Draft, Kit, Light, Survey, Theme, Weather,
};
pub use catalog::{ArenaInfo, Catalog};
pub use content::{
    AidId, Content, DifficultyId, Edge, FactionId, FigureId, Files, Gait, Id, KindId, KitId,
    Motoring, PerkId, Perks, Piece, ResearchId, Resource, Shape, TrimId, TwistId, VehicleId,
    WareId, catalog, check_content,
};
pub use deferred::deferred;
pub use drill::Footing;
pub use event::Event;
pub use frame::{EndedBy, EventKind, Frame, Occupant, Phase};
pub use game::{Game, LIMITS, SECONDS, SetupError};
pub use input::{Buttons, Command, Input, Inputs, Name, SEATS, Seating};
pub use math::{Angle, Fixed, TICK_RATE, Ticks, Vec2};
pub use order::{BadOrder, Giver, Order, Verb, VerbPart};
pub use setup::{Bot, Checkpoint, Coop, Loadout, Options, Player, SeatScore, Setup, VisionChoices};
pub use space::{Terrain, Throw};
pub use stand::Stand;
pub use systems::placement::Fit;
pub use world::{BodyId, Outcome, Violation, World};
