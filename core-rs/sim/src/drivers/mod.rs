//! What steers a body. Each driver yields an intent, which the systems carry out.

pub mod bots;
pub mod controls;
mod instinct;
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
    let mut flows = None;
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
                if body.is_free() && (state.is_new || is_due(body, orders::THINK)) =>
            {
                let game = step.game;
                let flows =
                    flows.get_or_insert_with(|| game.flows(&step.world.fixtures, [].into_iter()));
                orders::obey(step, flows, slot, state);
            }
            Driver::Orders(_) | Driver::Controls(_) | Driver::None => {}
        }
    }
}
