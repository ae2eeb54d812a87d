//! Measures a guest's link, and says where its clock should be for its inputs to arrive just
//! before their ticks.
//!
//! The referee echoes when each report reached it, in match time. That is independent of the
//! guest's own pace, so there is no feedback to oscillate.

use crate::clock::{Millis, TICK};
use crate::wire::Stamp;
use std::collections::VecDeque;

/// Echoes remembered: two seconds' worth.
const SAMPLES: usize = 60;
/// The clock allows for all but the slowest one in this many reports.
const ONE_IN: usize = 16;
/// Ticks in hand on a clean link, for late timers.
const MARGIN: f64 = 0.25;
/// Beyond this loss, an input leaves a tick sooner, so that the next report can still bring it.
const LOSSY: f64 = 0.02;
/// The weight of a new round trip in the ping.
const PING_WEIGHT: f64 = 0.1;
/// The weight of a new packet in the loss.
const LOSS_WEIGHT: f64 = 0.005;
/// Loss is a share of at least so many, or one early loss would pass for a bad link.
const FEWEST_PACKETS: f64 = 45.0;

pub(crate) fn stamp(now: Millis) -> Stamp {
    (now as u64 as u16).to_le_bytes()
}

#[derive(Default)]
pub(crate) struct Pacing {
    pub ping: Millis,
    /// For each echo, the match time at which the report arrived less the time it was sent.
    offsets: VecDeque<Millis>,
    slow_offset: Option<Millis>,
    newest: Option<u8>,
    sent: f64,
    received: f64,
}

impl Pacing {
    /// Notes that a report stamped `sent` arrived `held` before the referee reached `tick`.
    pub fn echo(&mut self, sent: Stamp, held: Millis, tick: u32, now: Millis) {
        let age =
            Millis::from(u16::from_le_bytes(stamp(now)).wrapping_sub(u16::from_le_bytes(sent)));
        let weight = if self.offsets.is_empty() { 1.0 } else { PING_WEIGHT };
        self.ping += ((age - held).max(0.0) - self.ping) * weight;
        if self.offsets.len() == SAMPLES {
            self.offsets.pop_front();
        }
        self.offsets.push_back(f64::from(tick) * TICK - held - (now - age));
        let mut offsets = Vec::from(self.offsets.clone());
        let rank = offsets.len() - 1 - offsets.len() / ONE_IN;
        self.slow_offset = Some(*offsets.select_nth_unstable_by(rank, f64::total_cmp).1);
    }

    /// Counts a packet from the referee.
    pub fn count(&mut self, sequence: u8) {
        let newer = self.newest.map_or(1, |newest| sequence.wrapping_sub(newest) as i8);
        if newer > 0 {
            self.newest = Some(sequence);
        }
        self.sent = self.sent * (1.0 - LOSS_WEIGHT) + f64::from(newer.max(0));
        self.received = self.received * (1.0 - LOSS_WEIGHT) + 1.0;
    }

    pub fn loss(&self) -> f64 {
        (self.sent - self.received).max(0.0) / self.sent.max(FEWEST_PACKETS)
    }

    /// The tick that a player's clock should show.
    pub fn players_tick(&self, now: Millis) -> Option<f64> {
        let spare = if self.loss() > LOSSY { 1.0 } else { MARGIN };
        Some((now + self.slow_offset?) / TICK + spare)
    }

    /// The same for an observer, who has nothing to send and so stays close to the stream.
    pub fn observers_tick(&self, now: Millis) -> Option<f64> {
        Some(self.players_tick(now)? - self.ping / TICK)
    }
}
