//! Why a replay cannot be opened or played, in words for the player.

use crate::{ENGINE_ID, MAX_BYTES, TooManyOrders};

/// A replay that cannot be opened or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// Past [`MAX_BYTES`].
    #[error("This is larger than {} MB, the limit for a replay.", MAX_BYTES >> 20)]
    TooLarge,
    /// Past [`crate::MAX_TICKS`].
    #[error("This replay is longer than 2 hours, the limit for a replay.")]
    TooLong,
    /// Some other kind of file.
    #[error("This is not a Tinfront replay.")]
    Foreign,
    /// A format version that this build does not know.
    #[error("This replay needs a newer version of Tinfront (it has format {0}).")]
    NewerFormat(u8),
    /// Shorter than it says it is.
    #[error("This replay is cut short: its end is missing.")]
    Cut,
    /// The bytes are not those that were written.
    #[error("This replay has been altered or damaged.")]
    Altered,
    /// Recorded under other rules.
    #[error(
        "This replay was made by another version of Tinfront (engine {0:016x}; this is {ENGINE_ID})."
    )]
    OtherEngine(u64),
    /// The sim refused the setup or the snapshot.
    #[error("This replay's match cannot be started: {0}")]
    Unplayable(String),
    /// Playing the inputs did not reach a recorded checksum.
    #[error("This replay does not play out as it was recorded (noticed at tick {0}).")]
    Diverged(u32),
    /// A seat gives orders faster than a match allows.
    #[error("This replay cannot be played: {0}.")]
    Orders(#[from] TooManyOrders),
    /// Its inputs would not fit in memory.
    #[error("This replay's inputs unpack to more than {} MB, the limit.", crate::index::MOST_INPUT_BYTES >> 20)]
    TooDense,
    /// A clip was asked for that has no ticks.
    #[error("A clip must end after it starts, and lie within the replay.")]
    EmptyClip,
}
