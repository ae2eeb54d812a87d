//! What a commander tells bodies to do.

use crate::{
    math::{Fixed, Vec2},
    world::BodyId,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One order, for any number of bodies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Order {
    /// Who is to do it, in ascending order. Those that are dead or not the seat's are skipped.
    #[cfg_attr(feature = "ts", tsify(type = "readonly BodyId[]"))]
    pub bodies: Arc<[BodyId]>,
    /// What to do, and where or to whom.
    pub verb: Verb,
    /// Whether it waits for earlier orders, in place of replacing them.
    pub queued: bool,
}

/// What an order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verb {
    /// Go there, and stop for nothing.
    Move(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Go there, fighting whatever is met.
    AttackMove(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Chase a body until it falls or is lost from sight.
    Attack(BodyId),
}

/// Why an order cannot be sent or recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOrder {
    /// It is for nobody, or for more bodies than a match can hold.
    #[error("an order must be for 1 to {} bodies", Order::MOST_BODIES)]
    Count,
    /// Its bodies are out of order, or one is named twice.
    #[error("an order must name each body once, in ascending order")]
    Unsorted,
    /// Its target lies outside the largest arena.
    #[error("an order's target must be from 0 to {} tiles east and south", Order::REACH)]
    OutOfRange,
}

impl Order {
    /// The most bodies in one order.
    pub const MOST_BODIES: usize = 1500;
    /// The most orders that a seat may give in a second.
    pub const MOST_A_SECOND: usize = 30;
    /// A target is less than this many tiles east and south of the arena's corner.
    pub const REACH: i32 = 128;
    /// A target on a grid of this many steps to a tile takes the fewest bytes.
    pub const GRID: i32 = 16;

    /// Refuses an order that the codec cannot carry. The sim survives any.
    pub fn check(&self) -> Result<(), BadOrder> {
        let reach = Fixed::ZERO..Fixed::whole(Self::REACH);
        let in_range = |place: Vec2| reach.contains(&place.x) && reach.contains(&place.y);
        if !(1..=Self::MOST_BODIES).contains(&self.bodies.len()) {
            Err(BadOrder::Count)
        } else if !self.bodies.is_sorted_by(|before, after| before < after) {
            Err(BadOrder::Unsorted)
        } else if !self.verb.place().is_none_or(in_range) {
            Err(BadOrder::OutOfRange)
        } else {
            Ok(())
        }
    }
}

impl Verb {
    /// The same, with its spot moved north-west onto the [`Order::GRID`].
    pub fn on_grid(mut self) -> Self {
        if let Self::Move(place) | Self::AttackMove(place) = &mut self {
            let step = Fixed::ratio(1, Order::GRID).raw();
            let snap = |side: Fixed| Fixed::from_raw(side.raw().div_euclid(step) * step);
            *place = Vec2::new(snap(place.x), snap(place.y));
        }
        self
    }

    /// The spot that it is aimed at, unless it is aimed at a body.
    pub fn place(self) -> Option<Vec2> {
        match self {
            Self::Move(place) | Self::AttackMove(place) => Some(place),
            Self::Attack(_) => None,
        }
    }
}
