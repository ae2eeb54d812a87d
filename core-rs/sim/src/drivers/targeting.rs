//! How a body that steers itself picks a target and attacks it.

use crate::{
    content::Kind,
    frame::Act,
    input::Buttons,
    math::{Angle, Fixed},
    space::Index,
    step::Step,
    systems::attacks,
    world::{Body, Intent, SCENERY},
};
use std::cmp::Reverse;

/// Of the enemies within a range that it `can_fight`, the nearest of those with most priority.
pub fn best_target<'a>(
    step: &'a Step,
    body: &Body,
    range: Fixed,
    can_fight: impl Fn(&Body) -> bool,
) -> Option<&'a Body> {
    let enemies = Index::teams_but(body.team) & Index::teams_but(SCENERY);
    // Allies' bodies of one number have one luck. The order of their armies is the same on each team.
    let tie = |enemy: &Body| (enemy.id.luck() ^ body.id.luck(), enemy.id);
    let mut best = None;
    step.index.visit(body.at, range, enemies, |slot, entry| {
        let rank = (Reverse(entry.priority), (entry.at - body.at).squared());
        let enemy = &step.world.bodies[slot];
        let is_better =
            |(best, other): (_, &Body)| rank < best || rank == best && tie(enemy) < tie(other);
        if best.is_none_or(is_better) && enemy.is_a_target() && can_fight(enemy) {
            best = Some((rank, enemy));
        }
    });
    best.map(|(_, enemy)| enemy)
}

/// Stands, turns to a target that is in reach, and attacks once it faces it.
pub fn engage(kind: &Kind, body: &Body, target: &Body) -> Intent {
    let yaw = Angle::of(target.at - body.at);
    let is_ready = body.act == Act::Moving || body.left.0 <= 1;
    let attacks = is_ready && attacks::is_facing(kind, body, yaw);
    let buttons = if attacks { Buttons::FIRE } else { Buttons::default() };
    Intent { yaw, buttons, aim: target.at, ..Intent::default() }
}
