//! What steers a body. Each driver yields an intent, which the systems carry out.

pub mod bots;
pub mod commander;
pub mod controls;
mod instinct;
pub mod lent;
mod orders;
mod targeting;

use crate::{
    frame::Act,
    math::Ticks,
    step::Step,
    world::{Body, Driver},
};

/// Has the bodies that steer themselves think, each on its own ticks.
pub fn think(step: &mut Step) {
    let mut shared = orders::Shared::default();
    let tick = step.world.tick;
    // One whose weapon is about to be ready looks again, so that its aim is fresh.
    let is_due = |body: &Body, every| {
        body.has_turn(tick, every) || body.act == Act::Resting && body.left == Ticks(1)
    };
    for slot in step.world.inventories.len()..step.world.active().end {
        let body = &step.world.bodies[slot];
        match body.driver {
            Driver::Instinct(urges) => {
                instinct::follow(step, slot, urges, is_due(body, instinct::THINK))
            }
            Driver::Orders(state)
                if heeds(step, body, state.is_new, is_due(body, orders::THINK)) =>
            {
                step.for_armies(|step| orders::obey(step, &mut shared, slot, state));
            }
            Driver::Lent(loan) => step.for_armies(|step| lent::operate(step, slot, loan)),
            Driver::Orders(_) | Driver::Controls(_) | Driver::None => {}
        }
    }
}

/// Whether an ordered body thinks now. A new order stops a worker's spell, and not a building's.
fn heeds(step: &Step, body: &Body, is_new: bool, is_due: bool) -> bool {
    let is_labouring = || body.act == Act::Working && step.game.content[body.kind].worker.is_some();
    body.is_free() && is_due || is_new && (body.is_free() || is_labouring())
}
