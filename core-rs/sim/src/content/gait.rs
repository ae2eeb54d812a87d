//! The ways in which a body moves.

use super::schema::choices;
use serde::{Deserialize, Serialize};

choices! {
    /// How a body gets about, and so what is in its way.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(rename_all = "lowercase")]
    pub enum Gait {
        /// Walls, low cover and cliffs stop it.
        Legs,
        /// Only what stops shots stops it.
        Hover,
        /// Only the arena's edge stops it.
        Air,
        /// It never moves.
        Fixed,
    }
}
