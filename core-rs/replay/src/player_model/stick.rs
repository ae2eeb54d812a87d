//! The moving thumb: it runs, steers, strafes in a fight, lets go, and is never quite steady.

use super::{Rng, length, toward};
use std::f64::consts::PI;

/// The share of the way to where it is going that the thumb covers each tick.
const QUICKNESS: f64 = 0.3;
/// How much the wanted heading wanders each tick, in radians.
const WOBBLE: f64 = 0.02;
const DEAD_ZONE: f64 = 0.15;

#[derive(Default)]
pub struct Stick {
    heading: f64,
    /// How hard the player means to push. Past 1 the stick rides its rim.
    force: f64,
    thumb: [f64; 2],
}

impl Stick {
    pub fn heading(&self) -> f64 {
        self.heading
    }

    /// The next push, no longer than 1.
    pub fn next(&mut self, rng: &mut Rng, fighting: bool) -> [f64; 2] {
        if rng.about_every(if fighting { 0.6 } else { 1.2 }) {
            self.heading += if fighting { PI + rng.spread(0.8) } else { rng.spread(1.0) };
            self.force = match rng.between(0.0, 1.0) {
                ..0.12 => 0.0,
                ..0.3 => rng.between(0.4, 1.0),
                _ => 1.1,
            };
        }
        self.heading += rng.spread(WOBBLE);
        for (thumb, wanted) in self.thumb.iter_mut().zip(toward(self.heading, self.force)) {
            *thumb += (wanted - *thumb) * QUICKNESS;
        }
        let push = length(self.thumb);
        if push < DEAD_ZONE { [0.0; 2] } else { self.thumb.map(|axis| axis / push.max(1.0)) }
    }
}
