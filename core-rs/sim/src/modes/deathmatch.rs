//! Deathmatch: a point for each enemy toppled.

use super::{Mode, Stateless};
use crate::{content::fields, step::Step, systems::kills::Kill};

fields! {
    pub struct Deathmatch {}
}

impl Mode for Deathmatch {
    type State = Stateless;

    fn kill(&self, _: &mut Stateless, step: &mut Step, kill: &Kill) {
        if let Some(killer) = kill.killer {
            step.award_seat(killer, 1);
        }
    }
}
