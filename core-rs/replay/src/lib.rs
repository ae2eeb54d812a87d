//! A match is its setup plus its inputs. This crate codes the inputs, keeps them in a replay file,
//! and plays, seeks and cuts them. `docs/replay-format.md` describes the bytes.

mod clip;
mod codec;
mod error;
mod file;
mod header;
mod index;
mod order_rate;
mod playback;
mod player_model;
mod recorder;

pub use codec::{
    BadInputs, Packed, Past, RecentSets, pack, pack_commands, unpack, unpack_commands,
};
pub use error::ReplayError;
pub use file::Replay;
pub use header::{Header, Origin};
pub use index::Index;
pub use order_rate::{OrderRate, TooManyOrders};
pub use playback::{Playback, Progress};
pub use player_model::{CommanderModel, OrderSamples, PlayerModel, RanksModel};
pub use recorder::Recorder;

/// Sixteen hex digits that differ whenever the rules, the content or the codec do.
pub const ENGINE_ID: &str = env!("ENGINE_ID");

/// The longest replay: two hours.
pub const MAX_TICKS: u32 = 2 * 60 * 60 * 60;

/// The largest replay file: 8 MB.
pub const MAX_BYTES: usize = 8 << 20;
