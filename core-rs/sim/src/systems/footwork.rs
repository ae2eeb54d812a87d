//! Running, dodging and being reeled in. Each changes the walk that a soldier's driver asked for.
//!
//! A dodge gives no protection, keeps one speed and never steers, so a peer that learns of it late
//! has only a short, straight slide to correct, and no hit to take back.

use super::machines;
use crate::{
    content::Stat,
    event::Event,
    frame::{EventKind, Phase, Stride},
    input::Buttons,
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
};

/// A press that comes no more than this before a dodge is ready still counts.
const EAGER: Ticks = Ticks(9);
/// A stick that is pushed less far than this is meant to walk.
const FULL_TILT: Fixed = Fixed::ratio(3, 4);

pub fn choose_strides(step: &mut Step) {
    if step.world.phase == Phase::Countdown {
        return;
    }
    for slot in 0..step.world.inventories.len() {
        let (content, body) = (&*step.game.content, &step.world.bodies[slot]);
        if body.is_aboard() {
            continue;
        }
        let walk = content[body.kind].moves.speed * content.stat(body.perks, Stat::Speed);
        let (runs, dodge) = (is_running(step, slot, walk), dodge(step, slot));
        let (body, inventory) = step.world.armed(slot);
        let legs = &mut inventory.footwork;
        if matches!(legs.stride, Stride::Dodging | Stride::Hauled) {
            // It ends on its feet, with no skid.
            body.velocity = body.velocity.at_most(walk);
        }
        legs.lowered.run_down();
        legs.stride = match (dodge, legs.haul.take()) {
            (Some(dash), _) | (_, Some(dash)) => {
                (body.velocity, body.intent.velocity) = (dash, dash);
                if dodge.is_some() { Stride::Dodging } else { Stride::Hauled }
            }
            _ if runs => {
                body.intent.velocity = body.intent.velocity * content.soldier.run.pace;
                (legs.lowered, inventory.tapped) = (content.soldier.run.raise, Some(false));
                Stride::Running
            }
            _ => Stride::Walking,
        };
    }
}

/// Whether a soldier runs in this tick. One who weaves to and fro never breaks into a run.
fn is_running(step: &mut Step, slot: usize, walk: Fixed) -> bool {
    let (world, body) = (&*step.world, &step.world.bodies[slot]);
    let (inventory, wish, buttons) =
        (&world.inventories[slot], body.intent.velocity, body.intent.buttons);
    let hands_are_busy = buttons.has(Buttons::FIRE | Buttons::THROW | Buttons::SIGHTS)
        || inventory.tapped == Some(true)
        || machines::bears_one(&step.game.content, world, body);
    let may_run = !hands_are_busy && !wish.is_near(Vec2::ZERO, walk * FULL_TILT);
    let is_steady = may_run && wish.dot(body.velocity) >= Fixed::ZERO;
    // Nobody gains ground between one shot and the next.
    let is_free = inventory.footwork.stride == Stride::Running || !inventory.cooldown.is_running();
    let by_itself = !world.seat(body.seat()).loadout.run_by_key;

    let steady = &mut step.world.inventories[slot].footwork.steady;
    *steady = Ticks(if is_steady { steady.0.saturating_add(1) } else { 0 });
    let is_asked =
        buttons.has(Buttons::RUN) || by_itself && *steady >= step.game.content.soldier.run.after;
    may_run && is_free && is_asked
}

/// Starts a dodge that is asked for, and gives the velocity of one that is under way.
fn dodge(step: &mut Step, slot: usize) -> Option<Vec2> {
    let (game, (body, inventory)) = (step.game, step.world.armed(slot));
    let (rule, legs) = (&game.content.soldier.dodge, &mut inventory.footwork);
    let is_pressed = body.intent.buttons.has(Buttons::DODGE);
    legs.rest.run_down();
    legs.dodge.take_if(|(_, left)| left.run_down() || !left.is_running());
    legs.is_eager |= is_pressed && !legs.was_pressed && legs.rest <= EAGER;
    legs.was_pressed = is_pressed;
    if !(legs.can_dodge() && std::mem::take(&mut legs.is_eager)) {
        return legs.dodge.map(|(velocity, _)| velocity);
    }
    let way = match body.intent.velocity {
        Vec2::ZERO => -body.intent.yaw.direction(),
        wish => wish.unit(),
    };
    (legs.dodge, legs.rest) = (Some((way * rule.speed, rule.lasts)), rule.rest);
    legs.dodges = legs.dodges.wrapping_add(1);
    let event = Event::of_body(game, EventKind::Dodge, legs.dodges, body);
    step.report(Event { yaw: Angle::of(way), ..event });
    Some(way * rule.speed)
}
