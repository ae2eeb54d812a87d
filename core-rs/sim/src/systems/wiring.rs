//! Follows an arena's rules as its switches are worked and its plates and zones are stood in.

use super::fixtures;
use crate::{
    arena::{Deed, Rule, Trigger},
    content::Piece,
    frame::EventKind,
    game::Game,
    input::Buttons,
    math::Ticks,
    step::Step,
    world::{Body, Fixture, Inventory, Projectile, World},
};

/// How long a switch stays down before it can be pulled again.
const SPRING_BACK: Ticks = Ticks::seconds(1);

/// The place of a switch that a body could pull now.
pub fn switch_in_reach(game: &Game, world: &World, body: &Body) -> Option<usize> {
    game.arena.rules.iter().find_map(|rule| {
        let Trigger::Switch(place) = rule.when else { return None };
        let at = game.arena.sites[place].cell.middle();
        let ready = !world.fixtures[place].on && at.is_near(body.at, game.content.soldier.reach);
        (ready && game.ground(world).is_clear(body.at, at)).then_some(place)
    })
}

/// Counts the ticks for which someone has held a keypad without a break.
pub fn hold_keypad(step: &mut Step, place: usize) {
    let (game, world) = (step.game, &*step.world);
    let holds = |body: &Body| {
        body.intent.buttons.has(Buttons::USE) && switch_in_reach(game, world, body) == Some(place)
    };
    let is_held = world.soldiers().iter().any(holds);
    let keypad = &mut step.world.fixtures[place];
    keypad.level = if is_held { keypad.level.saturating_add(1) } else { 0 };
}

/// Marks the button that has just stopped a shot, if one has. Its rules follow in the next tick.
pub fn shoot_button(step: &mut Step, shot: &Projectile) {
    let (game, ground) = (step.game, step.game.ground(step.world));
    if !game.arena.rules.is_empty()
        && let Some((_, Some(place))) = shot.flight.meets_scenery(ground, false)
        && game.content[game.arena.sites[place].prop].piece == Piece::Button
    {
        let button = &mut step.world.fixtures[place];
        button.level = u16::from(!button.on);
    }
}

pub fn follow_rules(step: &mut Step) {
    let (game, world) = (step.game, &*step.world);
    let presses = |(body, inventory): &(&Body, &Inventory)| {
        body.intent.buttons.has(Buttons::USE) && !inventory.buttons.has(Buttons::USE)
    };
    let pulls = |place: usize| {
        let hold = game.content[game.arena.sites[place].prop].hold;
        let mut pressing = world.bodies.iter().zip(&world.inventories).filter(presses);
        u32::from(world.fixtures[place].level) >= hold.0.max(1)
            || !hold.is_running()
                && pressing.any(|(body, _)| switch_in_reach(game, world, body) == Some(place))
    };
    let is_held = |rule: &Rule| match rule.when {
        Trigger::Switch(place) => pulls(place),
        Trigger::Plate(place) => world
            .soldiers()
            .iter()
            .any(|body| game.arena.grid.cell(body.at) == game.arena.sites[place].cell),
        Trigger::Zone { at, radius } => {
            world.soldiers().iter().any(|body| body.at.is_near(at, radius))
        }
    };
    let held =
        (0..).zip(&game.arena.rules).map(|(bit, rule)| u32::from(is_held(rule)) << bit).sum();
    let before = std::mem::replace(&mut step.world.held_rules, held);
    for (bit, rule) in game.arena.rules.iter().enumerate().filter(|(bit, _)| held >> bit & 1 == 1) {
        if let Trigger::Switch(place) | Trigger::Plate(place) = rule.when {
            press(step, place);
        }
        // Standing on a plate keeps a timed rule in force, but toggles only once.
        if before >> bit & 1 == 0 || rule.deed != Deed::Toggle {
            for &place in &rule.at {
                let is_broken = game.content[game.arena.sites[place].prop].piece.breaks()
                    && step.world.fixtures[place].clear;
                if !is_broken {
                    apply(rule, &mut step.world.fixtures[place]);
                }
            }
        }
    }
}

fn press(step: &mut Step, place: usize) {
    let is_plate = step.game.content[step.game.arena.sites[place].prop].piece == Piece::Plate;
    let fixture = &mut step.world.fixtures[place];
    (fixture.timer, fixture.level) = (if is_plate { Ticks(2) } else { SPRING_BACK }, 0);
    if !std::mem::replace(&mut fixture.on, true) {
        fixtures::report(step, EventKind::Switch, place);
    }
}

pub fn apply(rule: &Rule, fixture: &mut Fixture) {
    let on = match rule.deed {
        Deed::Lock => return fixture.locked = rule.lasts.unwrap_or(Ticks(u32::MAX)),
        Deed::Unlock => return fixture.locked = Ticks::ZERO,
        Deed::Open | Deed::Light => true,
        Deed::Shut | Deed::Darken => false,
        Deed::Toggle => !fixture.on,
    };
    (fixture.on, fixture.timer) = (on, rule.lasts.unwrap_or_default());
}
