//! Seeded chance for the player model.

use super::TICK;
use xxhash_rust::xxh3::xxh3_64;

pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self(u64::from(seed) << 32)
    }

    /// An even draw from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(1);
        let share = f64::from(xxh3_64(&self.0.to_le_bytes()) as u32) / (1u64 << 32) as f64;
        low + (high - low) * share
    }

    /// An even draw of a whole number from 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }

    /// Any one of some things, unless there are none.
    pub fn pick<T>(&mut self, things: impl IntoIterator<Item = T>) -> Option<T> {
        let mut things: Vec<_> = things.into_iter().collect();
        (!things.is_empty()).then(|| things.swap_remove(self.below(things.len())))
    }

    /// How many bodies a commander selects: 1 to 100, as often under 10 as over.
    pub fn group_size(&mut self) -> usize {
        libm::pow(101.0, self.between(0.0, 1.0)) as usize
    }

    /// A bell-shaped draw around 0 with this standard deviation.
    pub fn spread(&mut self, deviation: f64) -> f64 {
        (0..3).map(|_| self.between(-deviation, deviation)).sum()
    }

    /// Asked every tick, it is true once in this many seconds on average.
    pub fn about_every(&mut self, seconds: f64) -> bool {
        self.between(0.0, seconds) < TICK
    }
}
