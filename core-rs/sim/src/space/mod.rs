//! Questions about the world.

mod caches;
mod casting;
mod crossings;
mod fields;
mod flows;
mod ground;
mod memo;
mod obstacles;
mod paths;
pub mod sight;
mod stamps;
#[cfg(test)]
mod tests;
mod walking;

pub use caches::Caches;
pub use flows::Way;
pub use ground::Ground;
pub use obstacles::Footprint;
pub use paths::Paths;
