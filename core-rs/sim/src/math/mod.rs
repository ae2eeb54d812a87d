//! Numbers, measures and chance. All arithmetic is on integers and treats `x` and `-x` alike.

mod angle;
pub(crate) mod chance;
mod fixed;
mod sort;
mod ticks;
mod vector;

pub use angle::Angle;
pub use fixed::Fixed;
pub(crate) use sort::sort_few;
pub use ticks::{TICK_RATE, Ticks};
pub use vector::Vec2;
