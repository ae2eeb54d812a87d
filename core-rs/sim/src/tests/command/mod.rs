//! Tests of Command's rules, by topic.

mod abilities;
mod building;
mod combat;
mod economy;
mod field;
mod marching;
mod orders;
mod properties;
mod sides;
mod sight;
mod training;
