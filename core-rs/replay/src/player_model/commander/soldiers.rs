//! What the model does for the soldiers in its ranks, and among them.

use super::{Look, Rng, order};
use sim::{AidId, Id, Order, Vec2, Verb};

/// Of a hundred orders, so many are marks, and so many take a unit's controls or give them back.
const MARKS: usize = 5;
const LOANS: usize = 5;

/// Nothing, with no soldiers to see to.
pub fn see_to(look: &Look, rng: &mut Rng) -> Option<Order> {
    let soldier = rng.pick(&look.frame.soldiers)?;
    let at = Vec2::new(soldier.x, soldier.y);
    let can_drop =
        |&aid: &u8| look.frame.aids.iter().any(|it| it.aid == aid && it.refusal.is_empty());
    if let Some(aid) = soldier.request.filter(can_drop).filter(|_| soldier.body.is_some()) {
        return Some(order([], Verb::Drop(AidId::at(aid), at)));
    }
    match rng.below(100) {
        turn if turn < MARKS => Some(order([], Verb::Mark(look.anywhere(rng)))),
        turn if turn >= MARKS + LOANS => None,
        _ if !look.frame.lent.is_empty() => Some(order([], Verb::Release)),
        _ => Some(order([rng.pick(look.own(|it| it.size.is_none()))?.id], Verb::Drive)),
    }
}
