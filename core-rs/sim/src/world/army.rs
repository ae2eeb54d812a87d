//! Armies, and the orders that their bodies have yet to carry out.

use super::{BodyId, MOST_BODIES, Pool};
use crate::order::{Order, Verb};
use serde::{Deserialize, Deserializer, Serialize};
use std::sync::Arc;

/// The most armies in a match.
pub const MOST_ARMIES: usize = 4;
/// The most orders that wait for one body.
pub const MOST_QUEUED: u8 = 32;

/// Owns bodies, which the seat in its chair may order about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Army {
    pub team: u8,
    /// Bodies born to it so far. The count is part of each one's id.
    pub births: u32,
}

/// What a body under orders has in mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    pub task: Option<Task>,
    /// Whether it has yet to think about that task, which it does at once.
    pub is_new: bool,
    /// The enemy that it is fighting.
    pub target: Option<BodyId>,
    /// How many of the world's waiting orders are for it, and the serial of the first.
    pub queued: u8,
    pub next: u32,
}

impl Orders {
    /// With one task, and none queued.
    pub fn starting(task: Task) -> Self {
        Self { task: Some(task), is_new: true, ..Self::default() }
    }
}

/// One body's part in an order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub verb: Verb,
    /// How many bodies come before it in the order. The more, the further out it may stop.
    pub rank: u16,
}

/// An order that some of its bodies have not started. They all share it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingOrder {
    /// Counts up through the match.
    pub serial: u32,
    /// The tick on which it was given.
    pub given: u32,
    pub army: u8,
    #[serde(deserialize_with = "bounded")]
    pub bodies: Arc<[BodyId]>,
    pub verb: Verb,
    pub queued: bool,
}

fn bounded<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<[BodyId]>, D::Error> {
    Pool::<BodyId, MOST_BODIES>::deserialize(from).map(|bodies| bodies[..].into())
}

impl WaitingOrder {
    pub fn new(serial: u32, given: u32, army: u8, order: &Order) -> Self {
        let Order { ref bodies, verb, queued } = *order;
        Self { serial, given, army, bodies: bodies.clone(), verb, queued }
    }

    /// A body's part in it, if it has one.
    pub fn task_for(&self, body: BodyId) -> Option<Task> {
        let rank = self.bodies.binary_search(&body).ok().filter(|_| body.army() == Some(self.army));
        rank.map(|rank| Task { verb: self.verb, rank: rank as u16 })
    }
}
