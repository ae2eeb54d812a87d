//! What steers a body.

pub mod bots;
