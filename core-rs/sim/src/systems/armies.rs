//! Births into armies, and what each team's ordered bodies see.

use super::orders;
use crate::{
    content::{Gait, KindId},
    frame::EventKind,
    math::{Angle, Fixed, Vec2},
    step::Step,
    world::{Body, BodyId, Driver, Orders, SightGrid},
};

/// The ticks between looks. All teams look on the same tick, so that none sees first.
const LOOK: u32 = 12;

/// Gives an army a body, unless the table is full.
pub fn enlist(step: &mut Step, army: u8, kind: KindId, at: Vec2) -> Option<BodyId> {
    if !step.has_room_for_a_body() {
        return None;
    }
    let roster = &mut step.world.armies[usize::from(army)];
    let (id, team) = (BodyId::of_army(army, roster.births), roster.team);
    roster.births += 1;
    let yaw = Angle::of(step.game.arena.grid.size() * Fixed::HALF - at);
    let mut body = Body {
        driver: Driver::Orders(Orders::default()),
        ..step.new_body(id, kind, team, at, yaw)
    };
    orders::catch_up(step.world, &mut body);
    let slot = step.add_body(body);
    step.report_body(EventKind::Spawn, slot);
    Some(id)
}

/// Gives each team a grid to see through, in a mode that has armies.
pub fn open_eyes(step: &mut Step) {
    step.world.sight = SightGrid::new(&step.game.arena.grid, step.world.teams.len());
}

pub fn look(step: &mut Step) {
    if step.world.armies.is_empty() || step.world.tick % LOOK != 1 {
        return;
    }
    let (game, world) = (step.game, &mut *step.world);
    for team in 0..world.teams.len() as u8 {
        let ordered =
            world.bodies.iter().filter(|body| body.team == team && body.id.army().is_some());
        let eyes = ordered.map(|body| {
            let kind = &game.content[body.kind];
            (body.at, kind.sight, kind.moves.gait == Gait::Air)
        });
        game.refresh_sight(&mut world.sight, &world.fixtures, team, eyes);
    }
}
