//! A prior for a miss, from a bell curve as wide as the recent misses. Unlike a counter it needs no
//! training, and it knows exactly where between two steps its middle lies.

use super::mixer::log_odds;
use std::ops::RangeInclusive;

/// Expected moves and misses are kept in 16ths of a step.
pub const FINE: i32 = 16;
/// Past every miss.
pub const FAR: i32 = 1 << 14;

/// Some misses, in steps.
pub type Misses = RangeInclusive<i32>;

/// How likely each miss seems.
pub struct Prior {
    /// Its middle and its width, in 16ths.
    pub middle: i32,
    pub width: i32,
    /// A miss that has been ruled out.
    pub not: Option<i32>,
}

impl Prior {
    /// The log-odds that a miss is among `some` rather than among `others`.
    pub fn log_odds(&self, some: &Misses, others: &[Misses]) -> i32 {
        let some = self.share(some);
        let others: i64 = others.iter().map(|misses| self.share(misses)).sum();
        log_odds(((some << 16) / (some + others)) as u16)
    }

    /// Never zero.
    fn share(&self, misses: &Misses) -> i64 {
        let between = |first, last| self.before(last + 1) - self.before(first);
        let ruled_out = self.not.filter(|not| misses.contains(not));
        1 + between(*misses.start(), *misses.end()) - ruled_out.map_or(0, |not| between(not, not))
    }

    /// An S from -2²⁸ to 2²⁸, with the long tails that flicks need.
    fn before(&self, miss: i32) -> i64 {
        let at = i64::from(miss * FINE - FINE / 2 - self.middle);
        let width = i64::from(self.width.min(1 << 16));
        let tail = ((width * width) << 28) / (width * width + width * at.abs() / 2 + at * at);
        ((1 << 28) - tail) * at.signum()
    }
}
