//! The systems that `step` runs. Each treats all seats at once or breaks ties by chance, so that
//! a seat's number is never an advantage.

pub mod abilities;
pub mod alerts;
pub mod armies;
pub mod attacks;
pub mod blasts;
pub mod condition;
pub mod construction;
pub mod crowding;
pub mod damage;
pub mod doors;
pub mod falls;
pub mod fixtures;
pub mod formation;
pub mod horde;
pub mod kills;
pub mod labour;
pub mod lookout;
pub mod machines;
pub mod movement;
pub mod orders;
pub mod phases;
pub mod pickups;
pub mod placement;
pub mod portals;
pub mod production;
pub mod projectiles;
pub mod purse;
pub mod score;
pub mod seating;
pub mod shots;
pub mod spawning;
pub mod throws;
pub mod traffic;
pub mod weapons;
pub mod wiring;
