//! A seeded model of a player's hands, on which every byte budget is measured.
//!
//! It takes the costlier side of each device: aim as fine and restless as a mouse, and movement as
//! analogue as a thumb on a stick. It never rests, not even while fallen. Its floats use only
//! exactly rounded operations and `libm`, so a seed gives the same inputs on every machine.

mod aim;
mod commander;
mod order_samples;
mod ranks;
mod rng;
mod stick;

pub use commander::CommanderModel;
pub use order_samples::OrderSamples;
pub use ranks::RanksModel;

use aim::Aim;
use rng::Rng;
use sim::{Buttons, Command, Input};
use std::f64::consts::TAU;
use stick::Stick;

/// The length of a tick, in seconds.
const TICK: f64 = 1.0 / 60.0;

/// How far below the muzzle the middle of a soldier is, in tiles.
const DROP: f64 = 0.25;
/// How near the aim line a target must be for top-down aim to pitch toward it, in tiles.
const ON_LINE: f64 = 0.6;

/// An enemy in sight, relative to the player, in tiles.
struct Target {
    place: [f64; 2],
    velocity: [f64; 2],
    /// Seconds until it falls or gets away.
    left: f64,
}

impl Target {
    /// The pitch toward its middle.
    fn middle(&self) -> f64 {
        direction([length(self.place), -DROP])
    }
}

/// One modelled player.
pub struct PlayerModel {
    rng: Rng,
    stick: Stick,
    aim: Aim,
    /// In first person, the same hand's other axis, which pitches.
    nod: Option<Aim>,
    yaw: f64,
    target: Option<Target>,
    buttons: Buttons,
    /// Seconds until the fingers next press or let go.
    fingers_busy: f64,
    /// What the other hand has down, and the seconds until it lets go.
    tap: (Buttons, f64),
}

impl PlayerModel {
    /// A player whose every move follows from `seed`.
    pub fn new(seed: u32) -> Self {
        Self {
            rng: Rng::new(seed),
            stick: Stick::default(),
            aim: Aim::roaming(0.5),
            nod: None,
            yaw: 0.0,
            target: None,
            buttons: Buttons::default(),
            fingers_busy: 0.0,
            tap: (Buttons::default(), 0.0),
        }
    }

    /// The same player in first person, where pitch is as restless as yaw and the stick turns with
    /// the facing.
    pub fn in_first_person(seed: u32) -> Self {
        Self { nod: Some(Aim::roaming(0.05)), ..Self::new(seed) }
    }

    /// The next tick's input.
    #[expect(clippy::should_implement_trait, reason = "a player never runs out of inputs")]
    pub fn next(&mut self) -> Input {
        let mut push = self.stick.next(&mut self.rng, self.target.is_some());
        if self.nod.is_some() {
            push = toward(direction(push) + self.yaw, length(push));
        }
        self.move_target(push);
        let bearing = self.target.as_ref().map(|target| direction(target.place));
        let yaw = self.aim.next(&mut self.rng, bearing, self.stick.heading());
        self.yaw = yaw;
        let mut pitch = self.pitch(yaw);
        self.press(pitch.is_some());
        self.tap_in_a_fight();
        if let Some(nod) = &mut self.nod {
            let middle = self.target.as_ref().map(Target::middle);
            pitch = Some(nod.next(&mut self.rng, middle, 0.0));
        }

        let steps = |angle: f64| libm::round(angle / TAU * f64::from(Input::TURN)) as i32;
        let [move_x, move_y] =
            push.map(|axis| libm::round(axis * f64::from(Input::FULL_MOVE)) as i8);
        let swaps = self.rng.about_every(12.0);
        Input {
            move_x,
            move_y,
            yaw: steps(yaw).rem_euclid(Input::TURN.into()) as u16,
            pitch: pitch.map_or(0, steps) as i16,
            buttons: self.buttons | self.tap.0,
            seating: None,
            command: swaps.then(|| Command::Slot(self.rng.between(1.0, 4.0) as u8)),
        }
    }

    /// Enemies turn up from any side, strafe, and are in sight for a little over half the time.
    fn move_target(&mut self, push: [f64; 2]) {
        const TOP_SPEED: f64 = 5.3;
        let rng = &mut self.rng;
        let Some(target) = &mut self.target else {
            self.target = rng.about_every(2.0).then(|| Target {
                place: toward(rng.between(0.0, TAU), rng.between(4.0, 12.0)),
                velocity: toward(rng.between(0.0, TAU), TOP_SPEED),
                left: rng.between(1.0, 4.0),
            });
            return;
        };
        if rng.about_every(0.7) {
            target.velocity = toward(rng.between(0.0, TAU), TOP_SPEED);
        }
        for (axis, push) in push.into_iter().enumerate() {
            target.place[axis] += (target.velocity[axis] - push * TOP_SPEED) * TICK;
        }
        target.left -= TICK;
        if target.left < 0.0 || length(target.place) < 1.0 {
            self.target = None;
        }
    }

    /// The pitch toward the middle of a target on the aim line.
    fn pitch(&self, yaw: f64) -> Option<f64> {
        let target = self.target.as_ref()?;
        let off_line = shorter_way(direction(target.place) - yaw).abs() * length(target.place);
        (off_line < ON_LINE).then(|| target.middle())
    }

    /// Dodges and uses an ability while an enemy is in sight. Running takes no button.
    fn tap_in_a_fight(&mut self) {
        let (rng, (button, left)) = (&mut self.rng, &mut self.tap);
        *left -= TICK;
        if *left > 0.0 {
            return;
        }
        *button = Buttons::default();
        for (wanted, every) in [(Buttons::DODGE, 5.0), (Buttons::ABILITY, 12.0)] {
            if self.target.is_some() && rng.about_every(every) {
                (*button, *left) = (wanted, rng.between(0.06, 0.15));
            }
        }
    }

    /// Taps and bursts at a target, and now and then a reload or a held throw.
    fn press(&mut self, on_target: bool) {
        self.fingers_busy -= TICK;
        if self.fingers_busy > 0.0 {
            return;
        }
        let rng = &mut self.rng;
        (self.buttons, self.fingers_busy) = if self.buttons != Buttons::default() {
            (Buttons::default(), rng.between(0.06, 0.2))
        } else if on_target {
            (Buttons::FIRE, rng.between(0.06, 0.6))
        } else if rng.about_every(8.0) {
            (Buttons::RELOAD, rng.between(0.06, 0.15))
        } else if rng.about_every(15.0) {
            (Buttons::THROW, rng.between(0.2, 1.0))
        } else {
            (Buttons::default(), 0.0)
        };
    }
}

fn toward(angle: f64, length: f64) -> [f64; 2] {
    [libm::cos(angle) * length, libm::sin(angle) * length]
}

fn direction([x, y]: [f64; 2]) -> f64 {
    libm::atan2(y, x)
}

fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}

fn shorter_way(angle: f64) -> f64 {
    angle - TAU * libm::round(angle / TAU)
}
