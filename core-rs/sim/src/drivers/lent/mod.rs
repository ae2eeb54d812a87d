//! How a seat's controls drive an army's unit. It moves, attacks, casts and works by the same
//! systems as one under orders.

pub mod aim;
pub mod jobs;

use crate::{
    content::{Content, Kind},
    frame::{Act, Phase},
    input::{Buttons, Input, Inputs},
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    systems::{abilities, alerts::Refusal, attacks, lending},
    world::{Body, Driver, Loan},
};

/// A flyer that is within this of the velocity it wants glides no longer.
const SETTLED: Fixed = Fixed::ratio(1, 8);

/// Reads the controls of every lent unit, before anything moves.
pub fn steer(step: &mut Step, inputs: &Inputs) {
    for slot in step.world.enlisted() {
        let body = &step.world.bodies[slot];
        let Driver::Lent(loan) = body.driver else { continue };
        let is_due_back = lending::is_due_back(step.world, body, loan.seat);
        let (is_playing, body) = (step.world.phase == Phase::Playing, &mut step.world.bodies[slot]);
        if is_due_back {
            lending::give_back(body);
        } else if is_playing {
            heed(&step.game.content, body, loan, &inputs[usize::from(loan.seat)]);
        }
    }
}

fn heed(content: &Content, body: &mut Body, mut loan: Loan, input: &Input) {
    loan.settling.run_down();
    if input.held() != input.neutral() {
        loan.settling = Ticks::ZERO;
    }
    if !loan.settling.is_running() {
        (body.intent.yaw, body.intent.pitch) = input.aim();
    }
    loan.pressed.0 |= input.buttons.0 & !loan.held.0;
    loan.held = input.buttons;
    loan.heading = input.movement();
    if body.is_free() {
        let velocity = velocity(content, body, loan.heading);
        // A swerve was worked out for the last wish. Where it led is kept until the next is.
        if body.push != Vec2::ZERO {
            body.push += body.intent.velocity - velocity;
        }
        body.intent.velocity = velocity;
    }
    body.driver = Driver::Lent(loan);
}

fn velocity(content: &Content, body: &Body, movement: Vec2) -> Vec2 {
    let (kind, rules) = (&content[body.kind], &content.soldier.lent);
    // Under orders it would have to turn round for each shot, so it must not back away for free.
    let is_reloading = body.act == Act::Resting && kind.attack.is_some();
    let backward = (Fixed::ONE - movement.unit().dot(body.yaw.direction())) / 2;
    let pace = if is_reloading { Fixed::ONE.toward(rules.backing, backward) } else { Fixed::ONE };
    let wish = movement * (kind.moves.speed * pace);
    if kind.flies() && !wish.is_near(body.velocity, SETTLED) {
        body.velocity + (wish - body.velocity) * rules.glide
    } else {
        wish
    }
}

/// Does what a lent unit's buttons ask, once everything has moved.
pub fn operate(step: &mut Step, slot: usize, mut loan: Loan) {
    let (game, body) = (step.game, step.world.bodies[slot]);
    // A press waits out a blow, which is brief, but not a deployment.
    if matches!(body.act, Act::Warning | Act::Striking) {
        return;
    }
    let pressed = std::mem::take(&mut loan.pressed);
    let shot = aim::shot(game, step.world, &body);
    loan.orders.target = shot.target;
    step.world.bodies[slot].driver = Driver::Lent(loan);
    let kind = &game.content[body.kind];
    if kind.worker.is_some() {
        jobs::work(step, slot, pressed);
    }
    if !step.world.bodies[slot].is_free() {
        return;
    }
    if pressed.has(Buttons::ABILITY) {
        use_ability(step, slot, kind);
    } else if pulls_trigger(kind, &body, loan.held | pressed, pressed, &shot) {
        let intent = &mut step.world.bodies[slot].intent;
        (intent.aim, intent.buttons) = (shot.spot, Buttons::FIRE);
    }
}

/// A gun repeats while the trigger is down. A blade swings at nothing only once for each press,
/// since every swing roots it, and it could never close on anyone.
fn pulls_trigger(
    kind: &Kind,
    body: &Body,
    down: Buttons,
    pressed: Buttons,
    at: &aim::Shot,
) -> bool {
    let Some(attack) = &kind.attack else { return false };
    let buttons = if attack.shot.is_some() || at.target.is_some() { down } else { pressed };
    buttons.has(Buttons::FIRE) && attacks::is_facing(kind, body, Angle::of(at.spot - body.at))
}

fn use_ability(step: &mut Step, slot: usize, kind: &Kind) {
    let body = &step.world.bodies[slot];
    match aim::spell(step.game, step.world, body) {
        None if kind.deploys.is_some() => abilities::deploy(step, slot),
        Some(_) if !abilities::can_cast(&step.game.content, body) => {
            body.id.army().into_iter().for_each(|army| step.refuse(army, Refusal::NoEnergy));
        }
        Some(spot) if step.has_room_to_fire() => abilities::cast(step, slot, spot),
        _ => {}
    }
}
