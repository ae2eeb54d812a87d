//! Numbers, measures and chance. All arithmetic is on integers and treats `x` and `-x` alike.

mod angle;
pub(crate) mod chance;
mod fixed;
mod ticks;
mod vector;

pub use angle::Angle;
pub use fixed::Fixed;
pub use ticks::{TICK_RATE, Ticks};
pub use vector::Vec2;
