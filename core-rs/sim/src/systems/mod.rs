//! The systems that `step` runs. Each treats all seats at once or breaks ties by chance, so that
//! a seat's number is never an advantage.

pub mod blasts;
pub mod condition;
pub mod creatures;
pub mod damage;
pub mod doors;
pub mod falls;
pub mod fixtures;
pub mod machines;
pub mod movement;
pub mod phases;
pub mod pickups;
pub mod portals;
pub mod score;
pub mod seating;
pub mod shots;
pub mod spawning;
pub mod things;
pub mod throws;
pub mod weapons;
pub mod wiring;
