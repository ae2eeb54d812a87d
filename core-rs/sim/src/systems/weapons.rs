//! What a soldier does with its inventory: draw, reload, fire, swing and throw.

use super::{damage::Hit, machines, shots, throws};
use crate::{
    content::{self, Action, Gun, Stat, WeaponId},
    event::Event,
    frame::{EventKind, ProjectileKind},
    input::{Buttons, Command, SEATS},
    math::{
        Angle, Fixed, Ticks,
        chance::{Purpose, derive_id},
    },
    space::Eye,
    step::Step,
    world::{Body, Projectile, Supply},
};
use arrayvec::ArrayVec;

/// How much a shot widens a cone that blooms, and how much a tick at rest narrows it.
const HEAT_PER_SHOT: Fixed = Fixed::ratio(1, 12);
const COOLING: Fixed = Fixed::ratio(1, 30);

/// Follows a command, if it is one that changes weapon.
pub fn choose(step: &mut Step, slot: usize, command: &Command) {
    let (content, inventory) = (&*step.game.content, &step.world.inventories[slot]);
    let (held, weapons) = (usize::from(inventory.held), &inventory.weapons);
    let others = (1..weapons.len()).map(|ahead| (held + ahead) % weapons.len());
    let mut usable = others.filter(|&place| weapons[place].is_usable());
    let choice = match *command {
        Command::Slot(key) => usable.find(|&place| content[weapons[place].weapon].slot == key),
        Command::NextWeapon => usable.next(),
        Command::PreviousWeapon => usable.next_back(),
        _ => None,
    };
    if let Some(place) = choice {
        draw(step, slot, place);
    }
}

/// Puts another weapon in a soldier's hands, which cancels a reload.
pub fn draw(step: &mut Step, slot: usize, place: usize) {
    let (content, (body, inventory)) = (&*step.game.content, step.world.armed(slot));
    (inventory.held, inventory.reload, inventory.charge) = (place as u8, Ticks::ZERO, Ticks::ZERO);
    (inventory.tapped, body.scoped) = (None, false);
    let takes = content.time(body.perks, Stat::Draw, content.soldier.draw);
    inventory.cooldown = inventory.cooldown.max(takes);
    report(step, slot, EventKind::Draw);
}

pub fn operate(step: &mut Step) {
    // Shields drop before any blow lands, whoever acts first.
    let mut swings = ArrayVec::<_, SEATS>::new();
    for slot in 0..step.world.inventories.len() {
        let (body, inventory) = step.world.armed(slot);
        if !inventory.cooldown.is_running() {
            inventory.heat = (inventory.heat - COOLING).max(Fixed::ZERO);
        }
        inventory.cooldown.run_down();
        let buttons = body.intent.buttons;
        reload(step, slot, buttons);
        hold_lock(step, slot);
        if step.has_room_to_fire()
            && let Some((place, wound)) =
                wind_up(step, slot, buttons).or_else(|| pull_trigger(step, slot, buttons))
        {
            swings.extend(use_weapon(step, slot, place, wound));
        }
        let (body, inventory) = step.world.armed(slot);
        inventory.buttons = buttons;
        if body.drives.is_none() {
            let has_a_scope = inventory.weapon(&step.game.content).scope.is_some();
            body.scoped = buttons.has(Buttons::SIGHTS) && has_a_scope;
        }
    }
    swings.into_iter().for_each(|swing| land_swing(step, swing));
}

fn reload(step: &mut Step, slot: usize, buttons: Buttons) {
    let (content, (body, inventory)) = (&*step.game.content, step.world.armed(slot));
    let finished = inventory.reload.run_down();
    let carried = &mut inventory.weapons[usize::from(inventory.held)];
    let weapon = carried.weapon;
    let takes = || content.time(body.perks, Stat::Reload, content[weapon].reload);
    if finished {
        let room = carried.magazine - carried.loaded;
        let wanted = if content[weapon].shell_by_shell { room.min(1) } else { room };
        let rounds = carried.reserve.map_or(wanted, |reserve| reserve.min(wanted));
        carried.loaded += rounds;
        let spare = carried.reserve.map_or(0, |reserve| reserve - rounds);
        inventory.set_reserve(content, weapon, spare);
        inventory.reload = if inventory.in_hand().can_reload() { takes() } else { Ticks::ZERO };
        report(step, slot, EventKind::Reloaded);
    } else if !carried.is_usable() && !inventory.cooldown.is_running() {
        let main = inventory.main_weapon(content);
        if main != usize::from(inventory.held) {
            draw(step, slot, main);
        }
    } else if (buttons.has(Buttons::RELOAD) || carried.loaded == 0)
        && carried.can_reload()
        && !inventory.reload.is_running()
    {
        inventory.reload = takes();
        report(step, slot, EventKind::Reload);
    }
}

/// Keeps a launcher's lock on the enemy nearest its aim, for as long as it stays near and in sight.
fn hold_lock(step: &mut Step, slot: usize) {
    let (game, world) = (step.game, &*step.world);
    let (body, inventory) = (&world.bodies[slot], &world.inventories[slot]);
    let Some(lock) = inventory.weapon(&game.content).lock().filter(|_| body.drives.is_none())
    else {
        step.world.inventories[slot].lock = None;
        return;
    };
    let held =
        |enemy: &Body| inventory.lock.filter(|(id, _)| *id == enemy.id).map(|(_, held)| held);
    let (eye, facing) = (Eye { range: lock.range, at: body.at }, body.yaw.direction());
    let best = game.best_shot(world, eye, body.team, &world.bodies[world.active()], |enemy| {
        let ahead = (enemy.at - body.at).along(facing) > Fixed::ZERO;
        let off_aim = ahead.then(|| Angle::of(enemy.at - body.at) - body.yaw)?;
        off_aim.is_within(lock.cone).then(|| {
            (
                held(enemy).is_none(),
                off_aim.signed().abs(),
                step.roll(enemy.id.luck(), Purpose::Tie),
            )
        })
    });
    let locking =
        best.map(|enemy| (enemy.id, Ticks(held(enemy).unwrap_or_default().0.saturating_add(1))));
    if let Some(enemy) = best.filter(|_| locking.is_some_and(|(_, held)| held == lock.takes)) {
        step.report(Event {
            target: enemy.id.seat(),
            victim: Some((enemy.id, enemy.kind)),
            with: Some(Supply::Weapon(inventory.in_hand().weapon)),
            ..Event::of_body(game, EventKind::Lock, world.tick, body)
        });
    }
    step.world.inventories[slot].lock = locking;
}

/// Winds a throw up while its button is down. On release, gives what to throw and how hard.
fn wind_up(step: &mut Step, slot: usize, buttons: Buttons) -> Option<(usize, Option<Fixed>)> {
    let (content, inventory) = (&*step.game.content, &mut step.world.inventories[slot]);
    let holding = buttons.has(Buttons::THROW)
        || buttons.has(Buttons::FIRE) && inventory.weapon(content).is_thrown();
    let wound = std::mem::take(&mut inventory.charge);
    let place = (holding || wound.is_running()).then(|| inventory.throwable(content))??;
    if holding {
        inventory.charge = Ticks(wound.0.saturating_add(1));
    }
    (!holding)
        .then(|| (place, Some(wound.part_of(content[inventory.weapons[place].weapon].charge))))
}

fn pull_trigger(step: &mut Step, slot: usize, buttons: Buttons) -> Option<(usize, Option<Fixed>)> {
    let inventory = &mut step.world.inventories[slot];
    let (carried, weapon) = (*inventory.in_hand(), inventory.weapon(&step.game.content));
    let is_away = inventory.cooldown.is_running() || inventory.footwork.lowered.is_running();
    let busy = is_away || inventory.charge.is_running();
    // A tap that comes while the hands are on their way back from a throw or a run waits for them.
    let pressed = buttons.has(Buttons::FIRE) && !inventory.buttons.has(Buttons::FIRE);
    let tapped = inventory.tapped.take().map(|tapped| tapped || pressed);
    inventory.tapped = tapped.filter(|_| is_away);
    if !(buttons.has(Buttons::FIRE) || tapped == Some(true)) || weapon.is_thrown() || busy {
        return None;
    }
    if carried.is_loaded() && (weapon.shell_by_shell || !inventory.reload.is_running()) {
        inventory.reload = Ticks::ZERO;
        return Some((inventory.held.into(), None));
    }
    if !inventory.buttons.has(Buttons::FIRE) {
        report(step, slot, EventKind::Dry);
    }
    None
}

/// A blow on its way.
struct Swing {
    id: u32,
    slot: usize,
    weapon: WeaponId,
    arc: Angle,
}

/// Uses a weapon. `wound` is how far it was wound up, if it is being thrown.
fn use_weapon(step: &mut Step, slot: usize, place: usize, wound: Option<Fixed>) -> Option<Swing> {
    let (game, content) = (step.game, &*step.game.content);
    let weapon = step.world.inventories[slot].weapons[place].weapon;
    if matches!(content[weapon].action, Action::Machine(_)) && !step.has_room_for_a_body() {
        step.announce(Event::line(EventKind::News, "The table is too full for a machine"));
        return None;
    }
    let (body, inventory) = step.world.armed(slot);
    inventory.weapons[place].loaded = inventory.weapons[place].loaded.saturating_sub(1);
    inventory.uses = inventory.uses.wrapping_add(1);
    let interval = content.time(body.perks, Stat::Interval, content[weapon].interval);
    inventory.cooldown = inventory.cooldown.max(interval);
    (body.shield, body.revealed_for) = (Ticks::ZERO, content.soldier.senses.revealed_for);
    body.veil = Ticks::ZERO;
    let (id, uses) = (derive_id(body.id.cause(), inventory.uses), inventory.uses);
    let report = |step: &mut Step, kind| {
        let event = Event::of_body(game, kind, uses, &step.world.bodies[slot]);
        step.report(Event { with: Some(Supply::Weapon(weapon)), ..event });
    };
    match (&content[weapon].action, wound) {
        (&Action::Swing(content::Swing { arc, .. }), None) => {
            report(step, EventKind::Swing);
            return Some(Swing { id, slot, weapon, arc });
        }
        (Action::Gun(gun), None) => {
            report(step, EventKind::Shot);
            fire(step, slot, id, gun);
        }
        (action, wound) => {
            report(step, EventKind::Throw);
            match action {
                Action::Machine(_) => {
                    machines::put_out(step, slot, id, weapon, wound.unwrap_or_default())
                }
                _ => throws::throw(step, slot, id, weapon, wound.unwrap_or_default()),
            }
            let inventory = &mut step.world.inventories[slot];
            inventory.tapped = Some(false);
            if content[weapon].hurl().is_some() {
                inventory.weapons.remove(place);
                inventory.hold_main_weapon(content);
            }
        }
    }
    None
}

fn fire(step: &mut Step, slot: usize, id: u32, gun: &Gun) {
    let (content, (body, inventory)) = (&*step.game.content, step.world.armed(slot));
    let mut shot = Projectile::of(body, id, ProjectileKind::Shot, inventory.in_hand().weapon);
    shot.follows = inventory.locked_on(content);
    shot.flight.height += content[body.kind].muzzle;
    let aim = (body.pitch, inventory.spread(content, body));
    inventory.heat = (inventory.heat + HEAT_PER_SHOT).min(Fixed::ONE);
    shots::fire(step, shot, gun, aim, id);
}

fn land_swing(step: &mut Step, Swing { id, slot, weapon, arc }: Swing) {
    let (content, body) = (&*step.game.content, step.world.bodies[slot]);
    let power = content.stat(body.perks, Stat::Melee) * content.stat(body.perks, Stat::Damage);
    let hit = Hit::new(id, Some(body.as_attacker()), weapon, body.yaw, content[weapon].damage);
    step.hurt_around(body.at, content[weapon].range, |step, target, there| {
        let (way, site) = (there - body.at, target.and_then(|target| target.id.site()));
        let stop = step.game.ground(step.world).trace(body.at, way, |tile, _| {
            tile.piece.stops_shots() && (site.is_none() || tile.fixture.map(usize::from) != site)
        });
        let is_other = target.is_none_or(|target| target.id != body.id);
        let struck = is_other && (Angle::of(way) - body.yaw).is_within(arc) && stop.is_none();
        struck.then_some(hit.scaled(power))
    });
}

/// The event for something that a soldier does with the weapon in its hands.
pub fn handling(step: &mut Step, slot: usize, kind: EventKind) -> Event {
    let (body, inventory) = step.world.armed(slot);
    inventory.handlings = inventory.handlings.wrapping_add(1);
    let with = Some(Supply::Weapon(inventory.in_hand().weapon));
    Event { with, ..Event::of_body(step.game, kind, inventory.handlings, body) }
}

fn report(step: &mut Step, slot: usize, kind: EventKind) {
    let event = handling(step, slot, kind);
    step.report(event);
}
