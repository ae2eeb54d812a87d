//! A bot soldier who fights beside an army: where it goes, which units it takes on, and what it buys
//! and asks for. All of this is deferred.

mod duty;
mod foes;
mod requisition;

pub use requisition::requisition;

use super::Bot;
use crate::{
    deferred,
    world::{Body, Mark},
};

impl Bot<'_> {
    /// Asks something that only a match in which soldiers share an army has an answer to.
    pub(super) fn in_the_ranks<T>(&self, ask: impl FnOnce(&Self) -> Option<T>) -> Option<T> {
        if self.game.has_ranks() { deferred(|| ask(self)) } else { None }
    }

    /// Where its commander wants it.
    fn commanders_mark(&self) -> Option<Mark> {
        self.world.account(self.body.seat())?.mark
    }

    /// Whether an empty vehicle stands where it could not be driven to its mark from.
    pub(super) fn is_stranded(&self, vehicle: &Body) -> Option<bool> {
        let account = self.world.account(self.body.seat())?;
        Some(!requisition::can_drive_to_mark(self.game, self.world, account, vehicle))
    }

    /// Whether a person has given it a mark, which it then follows whatever it thinks of the odds.
    fn is_sent_by_a_person(&self) -> bool {
        let army = self.world.army_for(self.body.seat());
        self.commanders_mark().is_some() && army.is_some_and(|it| self.world.is_led_by_a_person(it))
    }
}
