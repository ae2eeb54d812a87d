//! Doors, which open for anyone near, and gates, which open only by a rule.

use super::{
    damage::Hit,
    fixtures::{self, is_occupied},
};
use crate::{
    arena::{Cell, Site},
    content::Blocked,
    frame::EventKind,
    math::Fixed,
    math::chance::Purpose,
    space::Index,
    step::Step,
};

/// The ticks that a door takes to slide open. It can be passed from half way.
pub const SLIDE: u16 = 12;
/// How near a body must be to open a door.
const WELCOME: Fixed = Fixed::whole(2);
/// More than anyone has, however tough.
const CRUSH: i32 = 1000;

pub fn slide(step: &mut Step, place: usize) {
    let Site { cell, prop, .. } = step.game.arena.sites[place];
    let (door, prop) = (step.world.fixtures[place], &step.game.content[prop]);
    let is_welcome = |slot| fixtures::needs_a_way(step, slot);
    let welcomes = || step.index.any(cell.middle(), WELCOME, Index::ANY_TEAM, is_welcome);
    let wanted = !door.locked.is_running() && if prop.by_rule { door.on } else { welcomes() };
    let waits = || door.clear && prop.blocked == Blocked::Waits && is_occupied(step, cell);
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
    let Site { cell, prop, .. } = step.game.arena.sites[place];
    for slot in step.world.active() {
        let (id, at) = (step.world.bodies[slot].id.luck(), step.world.bodies[slot].at);
        if step.game.arena.grid.cell(at) != cell || !fixtures::needs_a_way(step, slot) {
            continue;
        }
        let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.offset(x, y));
        let open =
            sides.into_iter().filter(|&side| !step.game.arena.grid.tile(side).piece.stops_feet());
        let tie = |side: &Cell| {
            step.roll(id, Purpose::Tie).and(step.game.arena.tile_number(*side).into())
        };
        let Some(side) = open.min_by_key(|side| ((side.middle() - at).squared(), tie(side))) else {
            // With nowhere to put the body, the door cannot shut.
            (step.world.fixtures[place].level, step.world.fixtures[place].clear) = (SLIDE, true);
            return;
        };
        if step.game.content[prop].blocked == Blocked::Crushes {
            step.hurt(slot, Hit { cause: step.world.tick, damage: CRUSH, ..Hit::default() });
        }
        step.world.bodies[slot].at = side.middle();
    }
}
