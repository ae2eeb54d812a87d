//! Kits: the gun that a soldier is issued, and the charging and use of its ability.

use super::{abilities, machines, weapons};
use crate::{
    content::{Action, Content, KitId, Perks, WeaponId},
    event::Event,
    frame::{EventKind, ProjectileKind},
    game::Game,
    input::{Buttons, SEATS},
    math::{
        Angle, Fixed, Ticks, Vec2,
        chance::{Roll, derive_id},
    },
    space::{Eye, Flight},
    step::Step,
    world::{Blow, Body, Inventory, Projectile, Supply, World},
};
use arrayvec::ArrayVec;

/// How far from the aim an enemy can be, and still have a barrage called down on it.
const SPOTTING: Angle = Angle::degrees(14);
/// The damage that an ability's `earns` is for.
const EARNED_BY: u32 = 100;
/// A new body ignores the ability button for this long, as the fallen use it to choose a kit.
const SETTLING: Ticks = Ticks(24);

impl Game {
    /// The kit of a seat's next body.
    fn chosen_kit(&self, world: &World, seat: u8) -> Option<KitId> {
        let has_one = self.has_kits() && world.chair_of(seat).is_none();
        has_one.then(|| world.seat(seat).loadout.kit.or(self.content.first_kit()))?
    }

    /// The kit of a seat's body, or while it has none, of its next.
    pub(crate) fn kit_of(&self, world: &World, seat: u8) -> Option<KitId> {
        world.inventory_of(seat).map_or_else(|| self.chosen_kit(world, seat), |it| it.kit)
    }
}

/// A kit for a bot: one that its team has fewest of, and then the match.
pub fn deal(content: &Content, world: &World, seat: u8, roll: Roll) -> Option<KitId> {
    let (team, first) = (world.seat(seat).team, content.first_kit());
    let crowding = |&(kit, number): &(KitId, u32)| {
        let others = world.taken_seats().filter(|&it| it != seat).map(|it| world.seat(it));
        let alike = others.filter(|it| it.loadout.kit.or(first) == Some(kit));
        (alike.clone().filter(|it| it.team == team).count(), alike.count(), roll.and(number))
    };
    content.kits.ids().zip(0..).min_by_key(crowding).map(|(kit, _)| kit)
}

/// What a seat's next body starts with.
pub fn issue(step: &Step, seat: u8, perks: Perks) -> Inventory {
    let (game, content) = (step.game, &*step.game.content);
    let mut inventory =
        Inventory { kit: game.chosen_kit(step.world, seat), ..Inventory::default() };
    let gun = inventory.kit.map(|kit| content[kit].gun);
    let stays = |it: &WeaponId| gun.is_none_or(|gun| content[gun].slot != content[*it].slot);
    for weapon in game.ruleset.loadout.iter().copied().filter(stays).chain(gun) {
        inventory.give(content, perks, weapon);
    }
    inventory.hold_main_weapon(content);
    inventory
}

/// Gives a seat's body the kit that it has just chosen, if it has yet to join the fight.
pub fn reissue(step: &mut Step, seat: u8) {
    let (content, chosen) = (&*step.game.content, step.game.chosen_kit(step.world, seat));
    let Some(slot) = step.world.soldier_slot(seat) else { return };
    let (body, inventory) = step.world.armed(slot);
    let Some((old, new)) = inventory.kit.zip(chosen) else { return };
    if old != new && body.shield.is_running() {
        inventory.weapons.retain(|it| it.weapon != content[old].gun);
        (inventory.kit, inventory.held) = (Some(new), 0);
        inventory.give(content, body.perks, content[new].gun);
        let main = inventory.main_weapon(content);
        weapons::draw(step, slot, main);
    }
}

/// Charges every ability, and uses those that are ready and asked for.
pub fn operate(step: &mut Step) {
    let (game, soldiers) = (step.game, step.world.inventories.len());
    // All choose their marks before any acts, so that no seat's ability comes first.
    let mut uses = ArrayVec::<_, SEATS>::new();
    for slot in 0..soldiers {
        let Some(kit) = step.world.inventories[slot].kit else { continue };
        let (ability, body) = (&game.content[kit].ability, &step.world.bodies[slot]);
        let (seat, age) = (body.seat(), Ticks(step.world.tick - body.born));
        let is_asked = body.intent.buttons.has(Buttons::ABILITY) && age >= SETTLING;
        let left = &mut step.world.seat_mut(seat).recharge;
        *left = ability.recharge.min(*left);
        if left.run_down() {
            report(step, slot, EventKind::Charged, ability.weapon);
        }
        if is_asked && !step.world.seat(seat).recharge.is_running() {
            uses.push((slot, ability, mark(step, &step.world.bodies[slot], ability.weapon)));
        }
    }
    for (slot, ability, mark) in uses {
        if step.has_room_to_fire() && step.has_room_for_a_body() {
            let seat = step.world.bodies[slot].seat();
            step.world.seat_mut(seat).recharge = ability.recharge;
            use_ability(step, slot, ability.weapon, mark);
        }
    }
    step.world.soldiers_mut().iter_mut().for_each(|body| _ = body.veil.run_down());
}

fn use_ability(step: &mut Step, slot: usize, weapon: WeaponId, mark: Vec2) {
    let (game, content) = (step.game, &*step.game.content);
    let (body, inventory) = step.world.armed(slot);
    inventory.abilities = inventory.abilities.wrapping_add(1);
    body.shield = Ticks::ZERO;
    let (body, id) = (*body, derive_id(!body.id.cause(), inventory.abilities));
    report(step, slot, EventKind::Ability, weapon);
    let (kind, flight) = match &content[weapon].action {
        Action::Hook(hook) => {
            let flight = Flight {
                velocity: body.yaw.direction() * (hook.speed * body.pitch.cos()),
                climb: hook.speed * body.pitch.sin(),
                ..Flight::at_rest(body.at, body.height + content[body.kind].muzzle)
            };
            (ProjectileKind::Hook, flight)
        }
        Action::Barrage(_) => {
            let height = game.floor(mark) + abilities::BURST_HEIGHT;
            (ProjectileKind::Barrage, Flight::at_rest(mark, height))
        }
        _ => return machines::put_out(step, slot, id, weapon, Fixed::ONE),
    };
    step.world.projectiles.push(Projectile { flight, ..Projectile::of(&body, id, kind, weapon) });
}

/// Where a barrage would fall: on the enemy nearest the aim, or else where the aim ends.
fn mark(step: &Step, body: &Body, weapon: WeaponId) -> Vec2 {
    let (game, world) = (step.game, &*step.world);
    let eye = Eye { at: body.at, range: game.content[weapon].range };
    let enemy = game.best_shot(world, eye, body.team, &world.bodies[world.active()], |enemy| {
        let off_aim = Angle::of(enemy.at - body.at) - body.yaw;
        off_aim.is_within(SPOTTING).then(|| (off_aim.signed().abs(), enemy.id.luck()))
    });
    enemy.map_or_else(|| end_of_aim(game, world, body, eye.range), |enemy| enemy.at)
}

fn end_of_aim(game: &Game, world: &World, body: &Body, range: Fixed) -> Vec2 {
    let (way, eye) = (body.yaw.direction() * range, body.height + game.content[body.kind].muzzle);
    // An aim at the sky would clear every wall, and leave the arena.
    let rise = (range * body.pitch.sin()).min(Fixed::ZERO);
    let stop = game.ground(world).cast(body.at, eye, way, rise, false);
    let short = |(part, _): (Fixed, _)| (part - Fixed::HALF / range).max(Fixed::ZERO);
    body.at + way * stop.map_or(Fixed::ONE, short)
}

/// Speeds the charge of a soldier who has hurt an enemy with a weapon in its own hands.
pub fn earn(step: &mut Step, blow: Blow, victim: usize, damage: i32) {
    let (content, victim) = (&*step.game.content, &step.world.bodies[victim]);
    let Some((seat, by)) = blow.by.and_then(|by| Some((by.body.seat()?, by))) else { return };
    let counts = victim.is_enemy_of(by.team)
        && !victim.id.is_machine()
        && blow.weapon.is_some_and(|weapon| content[weapon].slot > 0);
    if let Some(kit) = step.world.inventory_of(seat).and_then(|it| it.kit).filter(|_| counts) {
        let earned = content[kit].ability.earns.0 * damage.clamp(0, 1000) as u32 / EARNED_BY;
        // The last tick is left to run down, which tells the player.
        let left = &mut step.world.seat_mut(seat).recharge;
        left.0 = left.0.saturating_sub(earned).max(left.0.min(1));
    }
}

fn report(step: &mut Step, slot: usize, kind: EventKind, weapon: WeaponId) {
    let (body, inventory) = step.world.armed(slot);
    let event = Event::of_body(step.game, kind, inventory.abilities, body);
    step.report(Event { with: Some(Supply::Weapon(weapon)), ..event });
}
