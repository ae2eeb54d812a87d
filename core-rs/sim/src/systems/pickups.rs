//! Pads and dropped weapons. A pickup that a soldier cannot use stays where it is.

use super::weapons;
use crate::{
    content::{CONTENT, Stat},
    event::Event,
    frame::EventKind,
    game::Game,
    math::chance::{Purpose, derive_id},
    math::{Fixed, Ticks, Vec2},
    step::Step,
    world::{Body, Pickup, Supply, World},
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

/// Leaves what a fallen soldier held, unless everyone has one.
pub fn drop_weapon(step: &mut Step, body: &Body) {
    let carried = body.in_hand();
    if carried.is_usable() && !step.game.ruleset.loadout.contains(&carried.weapon) {
        leave(step, body.id, body.at, Supply::Weapon(carried.weapon));
    }
}

/// Puts something on the floor for a while, if the match has such pickups.
pub fn leave(step: &mut Step, cause: u32, at: Vec2, gives: Supply) {
    if is_in_play(step.game, gives) && !step.world.pickups.is_full() {
        let timer = CONTENT.soldier.pickups.dropped;
        step.world.pickups.push(Pickup { id: derive_id(cause, 0), at, gives, pad: false, timer });
    }
}

pub fn collect(step: &mut Step) {
    let rules = &CONTENT.soldier.pickups;
    for place in 0..step.world.pickups.len() {
        step.world.pickups[place].timer.run_down();
        let pickup = step.world.pickups[place];
        let wanted = |body: &Body| has_use_for(body, pickup.gives);
        if pickup.is_ready()
            && let Some(index) = step.first_to_touch(pickup.at, rules.reach, wanted)
        {
            step.world.pickups[place].timer = if pickup.pad { rules.refill } else { Ticks::ZERO };
            take(step, index, &pickup);
        }
    }
    step.world.pickups.retain(|pickup| pickup.pad || pickup.timer.is_running());
}

pub fn has_use_for(body: &Body, supply: Supply) -> bool {
    match supply {
        Supply::Health => body.health < CONTENT.soldier.pickups.most_health,
        Supply::Ammo => body.weapons.iter().any(|it| it.has_room() && !it.weapon.is_thrown()),
        Supply::Weapon(weapon) => body.has_use_for(weapon),
    }
}

fn take(step: &mut Step, index: usize, pickup: &Pickup) {
    let rules = &CONTENT.soldier.pickups;
    let switches = !step.world.seat(step.world.bodies[index].seat).loadout.keep_weapon;
    let body = &mut step.world.bodies[index];
    body.handlings = body.handlings.wrapping_add(1);
    let (event, health) = (Event::of_body(EventKind::Pickup, body.handlings, body), body.health);
    let mut upgrade = None;
    match pickup.gives {
        Supply::Health => {
            body.heal((body.stat(Stat::Healing) * rules.health).round(), rules.most_health)
        }
        Supply::Ammo => {
            for place in 0..body.weapons.len() {
                if !body.weapons[place].weapon.is_thrown() {
                    body.add_pack(place);
                }
            }
        }
        Supply::Weapon(weapon) => {
            let is_new = body.place_of(weapon).is_none_or(|place| !body.weapons[place].is_usable());
            let is_better = !weapon.is_thrown() && weapon.slot > body.in_hand().weapon.slot;
            body.give(weapon);
            upgrade = body.place_of(weapon).filter(|_| switches && is_new && is_better);
        }
    }
    let amount = Fixed::whole(body.health - health);
    step.report(Event { at: Some(pickup.at), amount, with: Some(pickup.gives), ..event });
    if let Some(place) = upgrade {
        weapons::draw(step, index, place);
    }
}

impl Step<'_> {
    /// The place in `bodies` of the nearest `eligible` one within `reach`. Chance breaks a tie.
    pub fn first_to_touch(
        &self,
        at: Vec2,
        reach: Fixed,
        eligible: impl Fn(&Body) -> bool,
    ) -> Option<usize> {
        let bodies = self.world.bodies.iter().enumerate();
        let touching = bodies.filter(|(_, body)| body.at.is_near(at, reach) && eligible(body));
        let nearest = touching
            .min_by_key(|(_, body)| ((body.at - at).squared(), self.roll(body.id, Purpose::Tie)));
        nearest.map(|(index, _)| index)
    }
}
