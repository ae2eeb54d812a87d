//! What happens to a soldier over time: burning, and mending.

use super::damage::{Hit, Target};
use crate::{
    content::{CONTENT, Piece, Stat},
    math::{TICK_RATE, Ticks},
    step::Step,
    world::Burn,
};

/// How long a soldier must go unhurt before a perk starts to mend it.
const REST: Ticks = Ticks::seconds(4);

pub fn burn_and_mend(step: &mut Step) {
    let (burning, tick) = (&CONTENT.soldier.burning, step.world.tick);
    for index in 0..step.world.bodies.len() {
        let body = &mut step.world.bodies[index];
        if step.game.arena.grid.at_rest().piece_at(body.at) == Piece::Harm {
            let burn = body.burn.get_or_insert(Burn { left: Ticks::ZERO, by: None });
            burn.left = burn.left.max(burning.after_floor);
        }
        body.calm.run_up();
        if body.calm >= REST && body.calm.0.is_multiple_of(TICK_RATE) {
            body.heal(body.stat(Stat::Mending).round(), body.full_health());
        }
        if let Some(hit) = Burn::run(&mut body.burn, tick, body.id) {
            step.hurt(Target::Body(index), hit);
        }
    }
}

impl Burn {
    /// Runs a fire down by a tick, and gives the harm that falls due to whatever has this id.
    pub fn run(fire: &mut Option<Self>, tick: u32, id: u32) -> Option<Hit> {
        let burning = &CONTENT.soldier.burning;
        let burn = fire.as_mut()?;
        let hit = tick.wrapping_add(id).is_multiple_of(burning.every.0).then(|| Hit {
            cause: tick,
            by: burn.by.map(|(by, _)| by),
            weapon: burn.by.map(|(_, weapon)| weapon),
            damage: burning.damage,
            resisted_by: Some(Stat::BurnTaken),
            height: CONTENT.soldier.middle,
            ..Hit::default()
        });
        fire.take_if(|burn| burn.left.run_down() || !burn.left.is_running());
        hit
    }
}
