//! Doors, which open for anyone near, and gates, which open only by a rule.

use super::{
    damage::{Hit, Target},
    fixtures::{self, overlaps},
};
use crate::{
    arena::{Cell, Site},
    content::Blocked,
    frame::EventKind,
    math::Fixed,
    math::chance::Purpose,
    step::Step,
};

/// The ticks that a door takes to slide open. It can be passed from half way.
pub const SLIDE: u16 = 12;
/// How near a soldier must be to open a door.
const WELCOME: Fixed = Fixed::whole(2);
/// More than anyone has, however tough.
const CRUSH: i32 = 1000;

pub fn slide(step: &mut Step, place: usize) {
    let Site { cell, prop } = step.game.arena.sites[place];
    let (door, bodies) = (step.world.fixtures[place], &step.world.bodies);
    let creatures = step.world.creatures.iter().map(|creature| creature.at);
    let mut comers = bodies.iter().map(|body| body.at).chain(creatures);
    let mut welcomes = || comers.any(|at| at.is_near(cell.middle(), WELCOME));
    let wanted = !door.locked.is_running() && if prop.by_rule { door.on } else { welcomes() };
    let waits = || {
        door.clear
            && prop.blocked == Blocked::Waits
            && bodies.iter().any(|body| overlaps(body, cell))
    };
    let level = if wanted || waits() {
        door.level.saturating_add(1).min(SLIDE)
    } else {
        door.level.saturating_sub(1)
    };
    let clear = level >= SLIDE / 2;
    (step.world.fixtures[place].level, step.world.fixtures[place].clear) = (level, clear);
    if door.level == 0 && level > 0 {
        fixtures::report(step, EventKind::Open, place);
    } else if door.level == SLIDE && level < SLIDE {
        fixtures::report(step, EventKind::Shut, place);
    }
    if door.clear && !clear {
        clear_doorway(step, place);
    }
}

/// Pushes out, or crushes, whoever a door has just shut on.
fn clear_doorway(step: &mut Step, place: usize) {
    let Site { cell, prop } = step.game.arena.sites[place];
    for index in 0..step.world.bodies.len() {
        let (id, at) = (step.world.bodies[index].id, step.world.bodies[index].at);
        if Cell::at(at) != cell {
            continue;
        }
        let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.offset(x, y));
        let open = sides.into_iter().filter(|&side| step.game.arena.grid.at_rest().is_open(side));
        let tie = |side: &Cell| {
            step.roll(id, Purpose::Tie).and(step.game.arena.tile_number(*side).into())
        };
        let Some(side) = open.min_by_key(|side| ((side.middle() - at).squared(), tie(side))) else {
            // With nowhere to put the soldier, the door cannot shut.
            (step.world.fixtures[place].level, step.world.fixtures[place].clear) = (SLIDE, true);
            return;
        };
        if prop.blocked == Blocked::Crushes {
            step.hurt(
                Target::Body(index),
                Hit { cause: step.world.tick, damage: CRUSH, ..Hit::default() },
            );
        }
        step.world.bodies[index].at = side.middle();
    }
}
