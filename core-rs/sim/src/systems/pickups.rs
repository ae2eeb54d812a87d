//! Pads and dropped weapons. A pickup that a soldier cannot use stays where it is.

use super::weapons;
use crate::{
    content::{Content, Stat},
    event::Event,
    frame::EventKind,
    game::Game,
    math::chance::{Purpose, derive_id},
    math::{Fixed, Ticks, Vec2},
    space::Index,
    step::Step,
    world::{Body, Inventory, Pickup, Supply, World},
};

pub fn lay_pads(step: &mut Step) {
    let game = step.game;
    let pads = (0..).zip(&game.arena.pads).filter(|(_, (_, gives))| is_in_play(game, *gives));
    let pads =
        pads.map(|(id, &(at, gives))| Pickup { id, at, gives, pad: true, timer: Ticks::ZERO });
    step.world.pickups = pads.collect();
}

pub fn refill_pads(world: &mut World) {
    world.pickups.iter_mut().filter(|it| it.pad).for_each(|pad| pad.timer = Ticks::ZERO);
}

fn is_in_play(game: &Game, supply: Supply) -> bool {
    game.has_weapon_pickups() || game.ruleset.pickups && supply == Supply::Health
}

/// Leaves what a fallen soldier held, unless it was issued.
pub fn drop_weapon(step: &mut Step, body: &Body, inventory: &Inventory) {
    let carried = inventory.in_hand();
    let is_issued = step.game.ruleset.loadout.contains(&carried.weapon)
        || inventory.kit.is_some_and(|kit| step.game.content[kit].gun == carried.weapon);
    if carried.is_usable() && !is_issued {
        leave(step, body.id.cause(), body.at, Supply::Weapon(carried.weapon));
    }
}

/// Puts something on the floor for a while, if the match has such pickups.
pub fn leave(step: &mut Step, cause: u32, at: Vec2, gives: Supply) {
    if is_in_play(step.game, gives) && !step.world.pickups.is_full() {
        let timer = step.game.content.soldier.pickups.dropped;
        step.world.pickups.push(Pickup { id: derive_id(cause, 0), at, gives, pad: false, timer });
    }
}

pub fn collect(step: &mut Step) {
    let content = &*step.game.content;
    let rules = &content.soldier.pickups;
    let mut any_gone = false;
    for place in 0..step.world.pickups.len() {
        let pickup = &mut step.world.pickups[place];
        any_gone |= pickup.timer.run_down();
        let pickup = *pickup;
        let wanted = |body: &Body| {
            let inventory = step.world.inventory_of(body.seat());
            inventory.is_some_and(|inventory| has_use_for(content, body, inventory, pickup.gives))
        };
        if pickup.is_ready()
            && let Some(slot) = step.first_to_touch(pickup.at, rules.reach, wanted)
        {
            step.world.pickups[place].timer = if pickup.pad { rules.refill } else { Ticks::ZERO };
            take(step, slot, &pickup);
            any_gone = true;
        }
    }
    if any_gone {
        step.world.pickups.retain(|pickup| pickup.pad || pickup.timer.is_running());
    }
}

pub fn has_use_for(content: &Content, body: &Body, inventory: &Inventory, supply: Supply) -> bool {
    match supply {
        Supply::Health => body.health < content.soldier.pickups.most_health,
        Supply::Ammo => inventory
            .weapons
            .iter()
            .any(|it| it.has_room(content) && !content[it.weapon].is_thrown()),
        Supply::Weapon(weapon) => inventory.has_use_for(content, weapon),
    }
}

fn take(step: &mut Step, slot: usize, pickup: &Pickup) {
    let content = &*step.game.content;
    let rules = &content.soldier.pickups;
    let switches = !step.world.seat(step.world.bodies[slot].seat()).loadout.keep_weapon;
    let event = weapons::handling(step, slot, EventKind::Pickup);
    let (body, inventory) = step.world.armed(slot);
    let (health, mut upgrade) = (body.health, None);
    match pickup.gives {
        Supply::Health => {
            body.heal(
                (content.stat(body.perks, Stat::Healing) * rules.health).round(),
                rules.most_health,
            );
        }
        Supply::Ammo => {
            for place in 0..inventory.weapons.len() {
                if !content[inventory.weapons[place].weapon].is_thrown() {
                    inventory.add_pack(content, body.perks, place);
                }
            }
        }
        Supply::Weapon(weapon) => {
            let is_new =
                inventory.place_of(weapon).is_none_or(|it| !inventory.weapons[it].is_usable());
            let is_better = !content[weapon].is_thrown()
                && content[weapon].slot > inventory.weapon(content).slot;
            inventory.give(content, body.perks, weapon);
            upgrade = inventory.place_of(weapon).filter(|_| switches && is_new && is_better);
        }
    }
    let amount = Fixed::whole(body.health - health);
    step.report(Event { at: Some(pickup.at), amount, with: Some(pickup.gives), ..event });
    if let Some(place) = upgrade {
        weapons::draw(step, slot, place);
    }
}

impl Step<'_> {
    /// The slot of the nearest `eligible` soldier within `reach`. Chance breaks a tie.
    pub fn first_to_touch(
        &self,
        at: Vec2,
        reach: Fixed,
        eligible: impl Fn(&Body) -> bool,
    ) -> Option<usize> {
        let mut nearest = None;
        self.index.visit(at, reach, Index::SEATS_TEAMS, |slot, entry| {
            if let Some(body) = self.world.soldiers().get(slot).filter(|body| eligible(body)) {
                let touch =
                    ((entry.at - at).squared(), self.roll(body.id.luck(), Purpose::Tie), slot);
                nearest = Some(nearest.map_or(touch, |nearest| touch.min(nearest)));
            }
        });
        nearest.map(|(.., slot)| slot)
    }
}
