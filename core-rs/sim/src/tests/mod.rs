//! Tests of play. Each draws an arena, plays inputs, and asserts what a player would see.

mod arenas;
mod armies;
mod arsenal;
mod bot_skills;
mod bots;
mod content;
mod creatures;
mod drafts;
mod flag_modes;
mod frames;
mod kill_modes;
mod missions;
mod mode_state;
mod movement;
mod own_content;
mod perks;
mod pickups;
mod pieces;
pub mod properties;
mod round_modes;
mod seating;
mod survival;
mod table;
mod targets;
mod vision;
mod weapons;
mod zone_modes;
