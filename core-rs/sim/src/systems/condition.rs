//! What happens to a body over time: its timers run, and it burns or mends.

use super::{damage::Hit, movement};
use crate::{
    content::{Burning, Gait, Piece, Stat},
    math::{TICK_RATE, Ticks},
    step::Step,
    world::{Blow, Body, Burn},
};

/// How long a soldier must go unhurt before a perk starts to mend it.
const REST: Ticks = Ticks::seconds(4);

/// Runs before anyone acts, so that all protection that is due to drop has dropped.
pub fn run_timers(step: &mut Step) {
    let active = step.world.active();
    for body in &mut step.world.bodies[active] {
        body.shield.run_down();
        body.revealed_for.run_down();
    }
}

pub fn burn_and_mend(step: &mut Step) {
    let (content, grid, tick) = (&*step.game.content, &step.game.arena.grid, step.world.tick);
    for body in step.world.soldiers_mut() {
        body.calm.run_up();
        if body.calm >= REST && body.calm.0.is_multiple_of(TICK_RATE) {
            body.heal(content.stat(body.perks, Stat::Mending).round(), body.full_health);
        }
    }
    for slot in step.world.active() {
        let (body, burning) = (&mut step.world.bodies[slot], &content.soldier.burning);
        let treads = |body: &Body| movement::gait(&content[body.kind], body) != Gait::Air;
        if grid.tile(grid.cell(body.at)).piece == Piece::Harm && treads(body) {
            let burn = body.burn.get_or_insert(Burn { left: Ticks::ZERO, by: None });
            burn.left = burn.left.max(burning.after_floor);
        }
        if let Some(hit) = smoulder(body, burning, tick) {
            step.hurt(slot, hit);
        }
    }
}

/// Runs a body's fire down by a tick, and gives the harm that falls due.
fn smoulder(body: &mut Body, burning: &Burning, tick: u32) -> Option<Hit> {
    let (by, weapon) = body.burn?.by.unzip();
    body.burn.take_if(|burn| burn.left.run_down() || !burn.left.is_running());
    body.has_turn(tick, burning.every.0).then(|| Hit {
        cause: tick,
        blow: Blow { by, weapon, ..Blow::default() },
        damage: burning.damage,
        resisted_by: Some(Stat::BurnTaken),
        ..Hit::default()
    })
}
