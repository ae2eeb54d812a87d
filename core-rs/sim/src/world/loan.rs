//! An army's unit that its commander has taken the controls of.

use super::{Body, BodyId, Driver, Orders, World};
use crate::{
    input::Buttons,
    math::{Ticks, Vec2},
    order::Verb,
};
use serde::{Deserialize, Serialize};

/// What a unit has in mind while a seat drives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Loan {
    pub seat: u8,
    /// Its load and energy, and the tasks that it goes back to.
    pub orders: Orders,
    /// Time for which idle controls do not turn it, as they still hold some earlier aim.
    pub settling: Ticks,
    /// The stick, and the buttons that are down.
    pub heading: Vec2,
    pub held: Buttons,
    /// The presses that it has yet to heed.
    pub pressed: Buttons,
    pub job: Option<Job>,
}

/// What a driven worker has been set to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Dig(BodyId),
    Mend(BodyId),
}

impl Job {
    /// The deposit or the friend that it is done on.
    pub fn subject(self) -> BodyId {
        let (Self::Dig(id) | Self::Mend(id)) = self;
        id
    }

    fn verb(self) -> Verb {
        match self {
            Self::Dig(id) => Verb::Gather(id),
            Self::Mend(id) => Verb::Repair(id),
        }
    }
}

impl Body {
    pub fn loan(&self) -> Option<&Loan> {
        if let Driver::Lent(loan) = &self.driver { Some(loan) } else { None }
    }

    /// The seat that has taken the controls of an army's unit.
    pub fn lent_to(&self) -> Option<u8> {
        self.loan().map(|loan| loan.seat)
    }

    /// What it is doing now. The task of one that is lent only waits.
    pub fn doing(&self) -> Option<Verb> {
        match &self.driver {
            Driver::Orders(orders) => orders.verb(),
            Driver::Lent(loan) => loan.job.map(Job::verb),
            _ => None,
        }
    }
}

impl World {
    /// The unit whose controls a seat has taken.
    pub(crate) fn lent_to(&self, seat: u8) -> Option<&Body> {
        self.bodies_of_army(self.chair_of(seat)?).iter().find(|it| it.lent_to() == Some(seat))
    }

    /// A seat's soldier, or the unit that it drives.
    pub(crate) fn steered_by(&self, seat: u8) -> Option<&Body> {
        self.body_of(seat).or_else(|| self.lent_to(seat))
    }

    /// Whether a seat's controls move a body: its soldier, or a unit that it drives.
    pub fn is_steering(&self, seat: u8) -> bool {
        self.steered_by(seat).is_some()
    }
}
