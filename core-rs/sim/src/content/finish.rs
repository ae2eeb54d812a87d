//! How a player's soldier is cast and trimmed, which changes no rule.

use super::schema::fields;

fields! {
    /// An entry in `figures.toml` or `trims.toml`.
    pub struct Finish {
        /// The name shown.
        pub name: String [1..=24 Characters],
    }
}
