//! Turns a seat's controls into its body's intent, whether a person or a bot is at them.

use super::{bots, lent};
use crate::{
    content::Stat,
    frame::{Occupant, Phase},
    input::{Input, Inputs, SEATS},
    step::Step,
    systems::weapons,
    world::{Driver, Intent},
};
use arrayvec::ArrayVec;

pub fn steer(step: &mut Step, inputs: &Inputs) {
    // Commands wait until every bot has looked, so that none sees what another has just done.
    let mut commands = ArrayVec::<_, SEATS>::new();
    for slot in 0..step.world.inventories.len() {
        let Driver::Controls(seat) = step.world.bodies[slot].driver else { continue };
        let bots_input;
        let input = if step.world.occupant(seat) == Some(Occupant::Human) {
            &inputs[usize::from(seat)]
        } else {
            bots_input = bots::play(step, slot);
            &bots_input
        };
        step.world.bodies[slot].intent = intent(step, slot, input);
        commands.extend(input.command.clone().map(|command| (slot, command)));
    }
    commands.iter().for_each(|(slot, command)| weapons::choose(step, *slot, command));
    step.for_armies(|step| lent::steer(step, inputs));
}

fn intent(step: &Step, slot: usize, input: &Input) -> Intent {
    let (content, body) = (&*step.game.content, &step.world.bodies[slot]);
    // A match opens before any controls have been read, and that must not turn everyone east.
    if step.world.phase == Phase::Countdown && input.held() == Input::default() {
        return body.intent;
    }
    let (yaw, pitch) = input.aim();
    let heeded = Intent { yaw, pitch, buttons: input.buttons, ..body.intent };
    if let Some(vehicle) = body.drives {
        let velocity = input.movement() * content[content[vehicle].kind].moves.speed;
        return Intent { velocity, ..heeded };
    }
    let pace =
        if body.scoped { content.soldier.scoped_speed } else { content[body.kind].moves.speed };
    let velocity = input.movement() * (pace * content.stat(body.perks, Stat::Speed));
    Intent { velocity, ..heeded }
}
