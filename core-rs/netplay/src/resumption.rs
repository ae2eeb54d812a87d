//! Catches up with a recording a tick at a time, so that a long match can be resumed without
//! holding up its caller.

use crate::commands::CommandLog;
use crate::roster::Roster;
use crate::timeline::Timeline;
use crate::{PeerId, StartError};
use replay::{Playback, Progress, Recorder, Replay};
use sim::Event;

/// A recording on its way to becoming a [`crate::Session`] again.
pub struct Resumption {
    playback: Playback,
    start: u32,
    events: Vec<Event>,
}

impl Resumption {
    /// Stands at the start of a recording.
    pub fn new(recording: &[u8]) -> Result<Self, StartError> {
        let playback = Playback::new(&Replay::from_bytes(recording)?);
        Ok(Self { start: playback.world().tick(), playback, events: Vec::new() })
    }

    /// Plays up to this many ticks, and says whether it has caught up.
    pub fn advance(&mut self, ticks: u32) -> Result<bool, StartError> {
        for _ in 0..ticks {
            self.events.clear();
            if self.playback.step(&mut self.events)? == Progress::Verified {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How much of the recording has been played, from 0 to 1.
    pub fn share(&self) -> f64 {
        let since_start = |tick: u32| f64::from(tick.saturating_sub(self.start));
        let last = self.playback.replay().header().last_tick;
        since_start(self.playback.world().tick()) / since_start(last).max(1.0)
    }

    /// Plays whatever is left. In a take-over, `me` is in the seat that was taken.
    pub(crate) fn finish(&mut self, me: PeerId, seat: Option<u8>) -> Result<Timeline, StartError> {
        self.playback.run()?;
        let replay = self.playback.replay();
        let roster = Roster::alone(me, replay.header().origin.taken_seat.or(seat));
        let (game, world) = (replay.game().clone(), self.playback.world().clone());
        let log = |rate| CommandLog { rate, ..CommandLog::default() };
        let timeline = Timeline::new(game, world, roster, Recorder::resume(replay)?);
        Ok(timeline.with_logs(self.playback.order_rates().clone().map(log)))
    }
}
