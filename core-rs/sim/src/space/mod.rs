//! Questions about the world.

pub mod sight;
