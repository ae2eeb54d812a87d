//! Doors, which open for anyone near, and gates and shutters, which only rules work.

use super::{
    damage::Hit,
    fixtures::{self, is_occupied},
};
use crate::{
    arena::{Cell, STEPS, Site},
    content::Blocked,
    frame::EventKind,
    math::Fixed,
    math::chance::Purpose,
    space::Index,
    step::Step,
};

/// How near a body must be to open a door.
const WELCOME: Fixed = Fixed::whole(2);
/// More than anyone has, however tough.
const CRUSH: i32 = 1000;

pub fn slide(step: &mut Step, place: usize) {
    let Site { cell, prop, .. } = step.game.arena.sites[place];
    let (door, prop) = (step.world.fixtures[place], &step.game.content[prop]);
    let wide_open = prop.slide.0 as u16;
    let is_welcome = |slot| fixtures::needs_a_way(step, slot);
    let welcomes = || step.index.any(cell.middle(), WELCOME, Index::ANY_TEAM, is_welcome);
    let wanted = !door.locked.is_running() && if prop.by_rule { door.on } else { welcomes() };
    // No door can push a hull out, or crush one.
    let is_wedged = |(body, _): (&crate::world::Body, _)| {
        cell.nearest_point(body.at).is_near(body.at, step.game.content[body.kind].radius * 7 / 8)
    };
    let is_held = || prop.blocked == Blocked::Waits && is_occupied(step, cell);
    let waits = || door.clear && (is_held() || step.world.hulls().any(is_wedged));
    let level = if wanted || waits() {
        door.level.saturating_add(1).min(wide_open)
    } else {
        door.level.saturating_sub(1)
    };
    let clear = level >= wide_open / 2;
    (step.world.fixtures[place].level, step.world.fixtures[place].clear) = (level, clear);
    if door.level == 0 && level > 0 {
        fixtures::report(step, EventKind::Open, place);
    } else if door.level == wide_open && level < wide_open {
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
        let grid = &step.game.arena.grid;
        let ways = STEPS[..4].iter().filter(|&&(x, y)| !grid.is_parted(cell, x, y));
        let sides = ways.map(|&(x, y)| cell.offset(x, y));
        let open = sides.filter(|&side| !grid.tile(side).piece.stops_feet());
        let tie = |side: &Cell| {
            step.roll(id, Purpose::Tie).and(step.game.arena.tile_number(*side).into())
        };
        let Some(side) = open.min_by_key(|side| ((side.middle() - at).squared(), tie(side))) else {
            // With nowhere to put the body, the door cannot shut.
            let wide_open = step.game.content[prop].slide.0 as u16;
            (step.world.fixtures[place].level, step.world.fixtures[place].clear) =
                (wide_open, true);
            return;
        };
        if step.game.content[prop].blocked == Blocked::Crushes {
            step.hurt(slot, Hit { cause: step.world.tick, damage: CRUSH, ..Hit::default() });
        }
        step.world.bodies[slot].at = side.middle();
    }
}
