//! Tests of Command's rules, by topic.

mod abilities;
mod allies;
mod arenas;
mod building;
mod combat;
mod defeat;
mod economy;
mod factions;
pub mod field;
mod magnets;
mod marching;
mod orders;
mod properties;
mod sides;
mod sight;
mod training;
mod windups;

pub use field::four_people;
