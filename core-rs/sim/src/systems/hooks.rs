//! Hooks. One flies out along the aim, bites a body, a wall or at last the floor, and reels its
//! owner in.

use super::{
    damage::Hit,
    shots::{self, Struck},
};
use crate::{
    content::{Hook, Stat},
    frame::{EventKind, Stride},
    math::{Fixed, Ticks, Vec2},
    step::Step,
    world::Projectile,
};

/// It lets go this far from where it bit, which is just short of running into a soldier.
const ARRIVED: Fixed = Fixed::ratio(6, 5);
/// How far past its range a rope stretches, and how much longer it reels, for a body that flees.
const SLACK: Fixed = Fixed::ratio(3, 2);

/// Runs a hook for a tick, and says whether it lasts.
pub fn advance(step: &mut Step, hook: &mut Projectile, rule: &Hook) -> bool {
    let owner = hook.by.and_then(|by| step.world.slot_of(by.body));
    let Some(owner) = owner.filter(|&slot| slot < step.world.inventories.len()) else {
        return false;
    };
    if !hook.set_off {
        fly(step, hook, rule);
    }
    !hook.set_off || reel(step, hook, rule, owner)
}

fn fly(step: &mut Step, hook: &mut Projectile, rule: &Hook) {
    let content = &*step.game.content;
    let weapon = &content[hook.weapon];
    match shots::sweep(step, hook) {
        Some(Struck::Body(slot)) => {
            hook.follows = Some(step.world.bodies[slot].id);
            let hit = Hit::new(hook.id, hook.by, hook.weapon, hook.yaw, weapon.damage);
            step.hurt(slot, hit.scaled(content.stat(hook.perks, Stat::Damage)));
        }
        Some(_) => {}
        None if rule.speed * hook.age.as_seconds() < weapon.range => return,
        None => hook.flight.height = step.game.floor(hook.at()),
    }
    step.report_projectile(EventKind::Latch, 0, hook, Fixed::ZERO);
    (hook.flight.velocity, hook.flight.climb) = (Vec2::ZERO, Fixed::ZERO);
    (hook.set_off, hook.age) = (true, Ticks::ZERO);
}

/// Draws the owner on, and says whether the rope holds. A dodge at either end shakes it loose.
fn reel(step: &mut Step, hook: &mut Projectile, rule: &Hook, owner: usize) -> bool {
    let world = &mut *step.world;
    let caught = hook.follows.and_then(|id| world.slot_of(id));
    if let Some(slot) = caught {
        hook.flight.at = world.bodies[slot].at;
    }
    let stride = |slot: usize| world.inventories.get(slot).map(|it| it.footwork.stride);
    let is_shaken = caught.into_iter().chain([owner]).any(|it| stride(it) == Some(Stride::Dodging));
    let (body, longest) = (&world.bodies[owner], step.game.content[hook.weapon].range * SLACK);
    let way = hook.at() - body.at;
    let is_snagged =
        stride(owner) == Some(Stride::Hauled) && body.velocity.along(way.unit()) < rule.reels / 8;
    let holds = !is_shaken
        && !is_snagged
        && !way.is_near(Vec2::ZERO, ARRIVED)
        && way.is_near(Vec2::ZERO, longest)
        && hook.age.as_seconds() < longest / rule.reels;
    world.inventories[owner].footwork.haul = holds.then(|| way.unit() * rule.reels);
    holds
}
