//! Records a match as it runs. The recording is a whole replay after every tick, so whatever was
//! stored last before a crash can be watched, shared or continued.

use crate::codec::{Encoder, pack_world};
use crate::file::{self, Body};
use crate::{Header, MAX_BYTES, MAX_TICKS, Origin, Replay, ReplayError};
use sim::{Game, Inputs, World};

/// The inputs may grow to this, which leaves room for the largest map and snapshot.
const MAX_INPUT_BYTES: usize = MAX_BYTES - (1 << 20);

/// Whether the low half of the world's checksum follows this tick's inputs: every ten seconds.
pub(crate) fn is_checkpoint(tick: u32) -> bool {
    tick.is_multiple_of(600)
}

/// A replay in the making.
pub struct Recorder {
    game: Game,
    first_tick: u32,
    origin: Origin,
    setup: Vec<u8>,
    snapshot: Option<Vec<u8>>,
    inputs: Encoder,
    /// Where the recording stopped, if the match outlasted a replay's limits.
    full: Option<Header>,
}

impl Recorder {
    /// Records from the start of a match.
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            first_tick: 0,
            origin: Origin::default(),
            setup: file::pack_setup(game),
            snapshot: None,
            inputs: Encoder::new(),
            full: None,
        }
    }

    /// Records from `world` on, in which a person has just taken `seat` over.
    pub fn taking_over(game: &Game, world: &World, seat: u8) -> Self {
        Self {
            first_tick: world.tick(),
            origin: Origin { from_snapshot: true, clip: false, taken_seat: Some(seat) },
            snapshot: Some(pack_world(game, world)),
            ..Self::new(game)
        }
    }

    /// Records on from the end of `replay`, giving the same bytes as if it had never stopped.
    /// This reads the inputs without playing them.
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        let header = replay.header();
        let ticks = (replay.start().tick()..header.last_tick).map(|it| is_checkpoint(it + 1));
        let mut recorder = Self {
            first_tick: header.first_tick,
            origin: header.origin,
            snapshot: replay.snapshot().map(Vec::from),
            inputs: Encoder::after(replay.inputs(), ticks).map_err(|_| ReplayError::Altered)?,
            ..Self::new(replay.game())
        };
        recorder.full = recorder.is_at_limit(header.last_tick).then(|| header.clone());
        Ok(recorder)
    }

    /// Adds one tick: its inputs, which must be valid, and the world that they led to.
    pub fn push(&mut self, inputs: &Inputs, world: &World) {
        if self.full.is_some() {
            return;
        }
        self.inputs.write(inputs);
        if is_checkpoint(world.tick()) {
            self.inputs.write_checksum(world.checksum() as u32);
        }
        self.full = self.is_at_limit(world.tick()).then(|| self.describe(world));
    }

    /// The replay so far. `world` is the one last pushed.
    pub fn to_bytes(&self, world: &World) -> Vec<u8> {
        let body = Body {
            setup: &self.setup,
            snapshot: self.snapshot.as_deref(),
            inputs: &self.inputs.to_bytes(),
        };
        file::write(&self.full.clone().unwrap_or_else(|| self.describe(world)), &body)
    }

    fn describe(&self, world: &World) -> Header {
        Header::describe(&self.game, self.first_tick, self.origin, world)
    }

    fn is_at_limit(&self, tick: u32) -> bool {
        tick - self.first_tick >= MAX_TICKS || self.inputs.size() >= MAX_INPUT_BYTES
    }
}
