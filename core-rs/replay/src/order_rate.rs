//! Holds a seat to its limit of orders a second.

use serde::{Deserialize, Serialize};
use sim::{Command, Order, TICK_RATE};

/// An order that came too soon after those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seat can give at most {} orders a second", Order::MOST_A_SECOND)]
pub struct TooManyOrders;

/// The ticks of one seat's latest orders, on any clock. Other commands do not count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrderRate([i64; Order::MOST_A_SECOND]);

impl Default for OrderRate {
    fn default() -> Self {
        Self([i64::MIN; Order::MOST_A_SECOND])
    }
}

impl OrderRate {
    /// The first tick at which `command` would be within the limit.
    pub fn earliest(&self, command: &Command) -> i64 {
        match command {
            Command::Order(_) => self.0[0].saturating_add(TICK_RATE.into()),
            _ => i64::MIN,
        }
    }

    /// Refuses a command that would be past the limit at `tick`.
    pub fn check(&self, command: &Command, tick: i64) -> Result<(), TooManyOrders> {
        if tick < self.earliest(command) { Err(TooManyOrders) } else { Ok(()) }
    }

    /// Counts a command given at `tick`, unless it is past the limit.
    pub fn admit(&mut self, command: &Command, tick: i64) -> Result<(), TooManyOrders> {
        self.check(command, tick).map(|()| self.note(command, tick))
    }

    /// Counts a command given at `tick`.
    pub fn note(&mut self, command: &Command, tick: i64) {
        if matches!(command, Command::Order(_)) {
            self.0[0] = tick;
            self.0.rotate_left(1);
        }
    }
}
