//! What a soldier's hands do: draw, reload, fire, swing and throw.

use super::{
    damage::{Hit, Target},
    machines, shots, throws,
};
use crate::{
    content::{Action, CONTENT, Stat, WeaponId},
    event::Event,
    frame::EventKind,
    input::{Buttons, Command, Inputs, SEATS},
    math::chance::{Purpose, derive_id},
    math::{Angle, Fixed, Ticks},
    space::sight::{Eye, Foe},
    step::Step,
    world::{Body, Supply},
};
use arrayvec::ArrayVec;

/// How much a shot widens a cone that blooms, and how much a tick at rest narrows it.
const HEAT_PER_SHOT: Fixed = Fixed::ratio(1, 12);
const COOLING: Fixed = Fixed::ratio(1, 30);

/// Follows the commands that change weapon.
pub fn choose(step: &mut Step, inputs: &Inputs) {
    for index in 0..step.world.bodies.len() {
        let body = &step.world.bodies[index];
        let Some(command) = &inputs[usize::from(body.seat)].command else { continue };
        let (held, count) = (usize::from(body.held), body.weapons.len());
        let others = (1..count).map(|ahead| (held + ahead) % count);
        let mut usable = others.filter(|&place| body.weapons[place].is_usable());
        let choice = match *command {
            Command::Slot(slot) => usable.find(|&place| body.weapons[place].weapon.slot == slot),
            Command::NextWeapon => usable.next(),
            Command::PreviousWeapon => usable.next_back(),
            _ => None,
        };
        if let Some(place) = choice {
            draw(step, index, place);
        }
    }
}

/// Puts another weapon in a body's hands, which cancels a reload.
pub fn draw(step: &mut Step, index: usize, place: usize) {
    let body = &mut step.world.bodies[index];
    (body.held, body.reload, body.charge) = (place as u8, Ticks::ZERO, Ticks::ZERO);
    body.tapped = None;
    body.cooldown = body.cooldown.max(body.perks.time(Stat::Draw, CONTENT.soldier.draw));
    report(step, index, EventKind::Draw);
}

pub fn operate(step: &mut Step, inputs: &Inputs) {
    for index in 0..step.world.bodies.len() {
        let body = &mut step.world.bodies[index];
        body.shield.run_down();
        body.revealed_for.run_down();
        if !body.cooldown.is_running() {
            body.heat = (body.heat - COOLING).max(Fixed::ZERO);
        }
        body.cooldown.run_down();
    }
    // Shields drop before any blow lands, whoever acts first.
    let mut swings = ArrayVec::<_, SEATS>::new();
    for index in 0..step.world.bodies.len() {
        let buttons = inputs[usize::from(step.world.bodies[index].seat)].buttons;
        reload(step, index, buttons);
        hold_lock(step, index);
        let used = wind_up(step, index, buttons).or_else(|| pull_trigger(step, index, buttons));
        if let Some((place, power)) = used {
            swings.extend(use_weapon(step, index, place, power));
        }
        step.world.bodies[index].buttons = buttons;
    }
    swings.into_iter().for_each(|swing| land_swing(step, swing));
}

fn reload(step: &mut Step, index: usize, buttons: Buttons) {
    let body = &mut step.world.bodies[index];
    let finished = body.reload.run_down();
    let carried = &mut body.weapons[usize::from(body.held)];
    let weapon = carried.weapon;
    let takes = body.perks.time(Stat::Reload, weapon.reload);
    if finished {
        let room = carried.magazine - carried.loaded;
        let wanted = if weapon.shell_by_shell { room.min(1) } else { room };
        let rounds = carried.reserve.map_or(wanted, |reserve| reserve.min(wanted));
        carried.loaded += rounds;
        let spare = carried.reserve.map_or(0, |reserve| reserve - rounds);
        body.set_reserve(weapon, spare);
        body.reload = if body.in_hand().can_reload() { takes } else { Ticks::ZERO };
        report(step, index, EventKind::Reloaded);
    } else if !carried.is_usable() && !body.cooldown.is_running() {
        let main = body.main_weapon();
        if main != usize::from(body.held) {
            draw(step, index, main);
        }
    } else if (buttons.has(Buttons::RELOAD) || carried.loaded == 0)
        && carried.can_reload()
        && !body.reload.is_running()
    {
        body.reload = takes;
        report(step, index, EventKind::Reload);
    }
}

/// Keeps a launcher's lock on the enemy nearest its aim, for as long as it stays near and in sight.
fn hold_lock(step: &mut Step, index: usize) {
    let (game, world) = (step.game, &*step.world);
    let body = &world.bodies[index];
    let Some(lock) = body.in_hand().weapon.lock() else {
        step.world.bodies[index].lock = None;
        return;
    };
    let held = |enemy: Foe| body.lock.filter(|(id, _)| *id == enemy.id).map(|(_, held)| held);
    let eye = Eye { range: lock.range, at: body.at };
    let best = game.best_shot(world, eye, Some(body.team), |enemy| {
        let ahead = (enemy.at - body.at).along(body.yaw.direction()) > Fixed::ZERO;
        let off_aim = ahead.then(|| Angle::of(enemy.at - body.at) - body.yaw)?;
        off_aim.is_within(lock.cone).then(|| {
            (held(enemy).is_none(), off_aim.signed().abs(), step.roll(enemy.id, Purpose::Tie))
        })
    });
    let locking =
        best.map(|enemy| (enemy.id, Ticks(held(enemy).unwrap_or_default().0.saturating_add(1))));
    if locking.is_some_and(|(_, held)| held == lock.takes) {
        let event = Event {
            target: best.and_then(|enemy| enemy.seat),
            victim: best.filter(|enemy| enemy.seat.is_some()).map(|enemy| (enemy.id, "soldier")),
            ..Event::of_body(EventKind::Lock, world.tick, body)
        };
        step.report(event);
    }
    step.world.bodies[index].lock = locking;
}

/// Winds a throw up while its button is down. On release, gives what to throw and how hard.
fn wind_up(step: &mut Step, index: usize, buttons: Buttons) -> Option<(usize, Option<Fixed>)> {
    let body = &mut step.world.bodies[index];
    let holding = buttons.has(Buttons::THROW)
        || buttons.has(Buttons::FIRE) && body.in_hand().weapon.is_thrown();
    let place = body.throwable();
    let wound = std::mem::take(&mut body.charge);
    let full = body.weapons[place?].weapon.charge;
    if holding {
        body.charge = Ticks(wound.0.saturating_add(1));
    }
    place.filter(|_| !holding && wound.is_running()).map(|place| (place, Some(wound.part_of(full))))
}

fn pull_trigger(step: &mut Step, index: usize, buttons: Buttons) -> Option<(usize, Option<Fixed>)> {
    let body = &mut step.world.bodies[index];
    let carried = *body.in_hand();
    let busy = body.cooldown.is_running() || body.charge.is_running();
    // A tap that comes while the hands are on their way back from a throw waits for them.
    let pressed = buttons.has(Buttons::FIRE) && !body.buttons.has(Buttons::FIRE);
    let tapped = body.tapped.take().map(|tapped| tapped || pressed);
    body.tapped = tapped.filter(|_| body.cooldown.is_running());
    if !(buttons.has(Buttons::FIRE) || tapped == Some(true)) || carried.weapon.is_thrown() || busy {
        return None;
    }
    if carried.is_loaded() && (carried.weapon.shell_by_shell || !body.reload.is_running()) {
        body.reload = Ticks::ZERO;
        return Some((body.held.into(), None));
    }
    if !body.buttons.has(Buttons::FIRE) {
        report(step, index, EventKind::Dry);
    }
    None
}

/// A blow on its way.
struct Swing {
    id: u32,
    index: usize,
    weapon: WeaponId,
    arc: Angle,
}

/// Uses a weapon. `wound` is how far it was wound up, if it is being thrown.
fn use_weapon(step: &mut Step, index: usize, place: usize, wound: Option<Fixed>) -> Option<Swing> {
    let body = &mut step.world.bodies[index];
    let carried = &mut body.weapons[place];
    let weapon = carried.weapon;
    carried.loaded = carried.loaded.saturating_sub(1);
    body.uses = body.uses.wrapping_add(1);
    body.cooldown = body.cooldown.max(body.perks.time(Stat::Interval, weapon.interval));
    (body.shield, body.revealed_for) = (Ticks::ZERO, CONTENT.soldier.senses.revealed_for);
    let id = derive_id(body.id, body.uses);
    let event = |kind| Event {
        with: Some(Supply::Weapon(weapon)),
        ..Event::of_body(kind, body.uses, body)
    };
    match (&weapon.data().action, wound) {
        (&Action::Swing { arc, .. }, None) => {
            let event = event(EventKind::Swing);
            step.report(event);
            return Some(Swing { id, index, weapon, arc });
        }
        (Action::Gun(gun), _) => {
            let event = event(EventKind::Shot);
            step.report(event);
            shots::fire_from_hand(step, index, id, gun);
            let body = &mut step.world.bodies[index];
            body.heat = (body.heat + HEAT_PER_SHOT).min(Fixed::ONE);
        }
        (action, wound) => {
            let event = event(EventKind::Throw);
            body.tapped = Some(false);
            step.report(event);
            match action {
                Action::Machine(machine) => machines::deploy(step, index, id, weapon, machine),
                _ => throws::throw(step, index, id, weapon, wound.unwrap_or_default()),
            }
            if weapon.hurl().is_some() {
                let body = &mut step.world.bodies[index];
                body.weapons.remove(place);
                body.held = body.main_weapon() as u8;
            }
        }
    }
    None
}

fn land_swing(step: &mut Step, Swing { id, index, weapon, arc }: Swing) {
    let Body { at, yaw, seat, team, perks, .. } = step.world.bodies[index];
    let hit = Hit::new(id, Some((seat, team)), weapon, yaw)
        .scaled(perks.stat(Stat::Melee) * perks.stat(Stat::Damage));
    step.hurt_around(at, weapon.range, |step, target, there| {
        let stop = step.game.ground(step.world).trace(at, there - at, |tile, _| {
            tile.piece.stops_shots()
                && tile.fixture.map(|site| Target::Fixture(site.into())) != Some(target)
        });
        let struck = target != Target::Body(index) && (Angle::of(there - at) - yaw).is_within(arc);
        (struck && stop.is_none()).then_some(hit)
    });
}

/// Reports something that a body does with the weapon in its hands.
fn report(step: &mut Step, index: usize, kind: EventKind) {
    let body = &mut step.world.bodies[index];
    body.handlings = body.handlings.wrapping_add(1);
    let event = Event::of_body(kind, body.handlings, body);
    step.report(event);
}
