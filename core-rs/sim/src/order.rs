//! What a commander tells bodies to do.

use crate::{math::Vec2, world::BodyId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One order, for any number of bodies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Who is to do it, in ascending order. Those that are dead or not the seat's are skipped.
    pub bodies: Arc<[BodyId]>,
    /// What to do, and where or to whom.
    pub verb: Verb,
    /// Whether it waits for earlier orders, in place of replacing them.
    pub queued: bool,
}

/// What an order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    /// Go there, and stop for nothing.
    Move(Vec2),
    /// Go there, fighting whatever is met.
    AttackMove(Vec2),
    /// Chase a body until it falls or is lost from sight.
    Attack(BodyId),
}
