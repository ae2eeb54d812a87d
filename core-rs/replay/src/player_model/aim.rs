//! The aiming hand: it reacts late, flicks, misses a little, corrects, tracks and trembles.

use super::{Rng, TICK, shorter_way};

/// Seconds from needing a flick to starting it.
const REACTION: (f64, f64) = (0.12, 0.25);
/// An error past this is flicked away; a smaller one is tracked.
const FLICK_FROM: f64 = 8f64.to_radians();
/// How far a flick lands from its mark, as a share of its length.
const FLICK_MISS: f64 = 0.08;
/// The share of a target's drift that the hand takes up each tick.
const FOLLOW: f64 = 0.12;
/// The share of the remaining error that tracking closes each tick.
const CLOSE: f64 = 0.06;
/// How uneven the hand's speed is from one tick to the next.
const UNEVEN: f64 = 0.08;
/// The noise that drives tremor, a resonance at 10 Hz of about 0.15° (root mean square).
const TREMOR: f64 = 0.075f64.to_radians();

#[derive(Default)]
pub struct Aim {
    /// How far a glance strays from where the player is headed, in radians.
    roam: f64,
    angle: f64,
    flick: Option<Flick>,
    /// The target's last bearing, and how fast the hand believes that it is turning.
    bearing: Option<f64>,
    drift: f64,
    /// Where the player looks when there is no enemy.
    glance: f64,
    tremor: [f64; 2],
}

struct Flick {
    /// Seconds since it began; negative during the reaction.
    age: f64,
    lasts: f64,
    turn: f64,
}

impl Flick {
    /// How far it has turned, on the minimum-jerk curve of a reaching arm.
    fn turned(&self) -> f64 {
        let t = (self.age / self.lasts).clamp(0.0, 1.0);
        self.turn * t * t * t * (10.0 - 15.0 * t + 6.0 * t * t)
    }
}

impl Aim {
    /// One axis of the hand, whose glances stray by `roam` radians.
    pub fn roaming(roam: f64) -> Self {
        Self { roam, ..Self::default() }
    }

    /// The next angle, given an enemy's bearing if one is in sight, and the way the player runs.
    pub fn next(&mut self, rng: &mut Rng, bearing: Option<f64>, heading: f64) -> f64 {
        if rng.about_every(1.2) {
            self.glance = heading + rng.spread(self.roam);
        }
        let drift = bearing.zip(self.bearing).map_or(0.0, |(now, was)| shorter_way(now - was));
        self.bearing = bearing;
        self.drift += (drift - self.drift) * FOLLOW;

        let error = shorter_way(bearing.unwrap_or(self.glance) - self.angle);
        let turn = self.drift + self.correct(rng, error);
        self.angle += turn * (1.0 + rng.spread(UNEVEN));

        let [last, earlier] = self.tremor;
        self.tremor = [0.9 * last - 0.81 * earlier + rng.spread(TREMOR), last];
        self.angle + self.tremor[0]
    }

    fn correct(&mut self, rng: &mut Rng, error: f64) -> f64 {
        if let Some(flick) = &mut self.flick {
            let before = flick.turned();
            flick.age += TICK;
            let turn = flick.turned() - before;
            self.flick.take_if(|flick| flick.age >= flick.lasts);
            return turn;
        }
        if error.abs() < FLICK_FROM {
            return error * CLOSE;
        }
        self.flick = Some(Flick {
            age: -rng.between(REACTION.0, REACTION.1),
            lasts: rng.between(0.1, 0.16) + 0.06 * error.abs(),
            turn: error * (1.0 + rng.spread(FLICK_MISS)),
        });
        0.0
    }
}
