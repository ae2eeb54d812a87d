//! Questions about the world.

mod caches;
mod casting;
mod crossings;
pub mod deposits;
mod doorsteps;
mod fields;
pub mod flight;
mod flows;
pub mod fog;
mod ground;
mod index;
mod memo;
mod obstacles;
mod paths;
mod roads;
mod rolling;
pub mod sight;
mod stamps;
mod terrain;
#[cfg(test)]
mod tests;
mod walking;

pub use caches::Caches;
pub use flight::Flight;
pub use flows::Flows;
#[cfg(test)]
pub use flows::Way;
pub use ground::Ground;
pub use index::{Entry, Found, Index};
pub use obstacles::Footprint;
pub use paths::Paths;
pub use sight::Eye;
pub use terrain::{Terrain, Throw};
