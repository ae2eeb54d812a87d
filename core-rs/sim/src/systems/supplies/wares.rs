//! What a soldier buys from its own purse, and what of that it keeps when it falls.

use super::dealing;
use crate::{
    arena::side_of,
    content::{Goods, SupplyRules, VehicleId, WareId, WeaponId},
    frame::{Act, EventKind},
    game::Game,
    math::{Fixed, Vec2, chance::derive_id},
    step::Step,
    systems::{alerts::Refusal, armies, vehicles::crews, weapons},
    world::{Account, Body, Building, MOST_HULLS, Supply, World},
};

/// A vehicle tries so many tiles round its buyer for room to stand.
const PLACES_TRIED: usize = 17 * 17;

impl Game {
    /// Whether a seat's army has the building that unlocks a ware.
    pub(crate) fn check_unlocked(
        &self,
        world: &World,
        seat: u8,
        ware: WareId,
    ) -> Result<(), Refusal> {
        let army = world.account(seat).and_then(|it| it.army).ok_or(Refusal::NotHere)?;
        let (content, faction) = (&*self.content, world.armies[usize::from(army)].faction);
        let needed = content.wares.has(ware).then(|| content.unlocker(faction, ware));
        let needed = needed.flatten().ok_or(Refusal::NotSold)?;
        let unlocks = |it: &Building| it.is_finished() && content[ware].needs.contains(&it.kind);
        world.buildings_of(army).iter().any(unlocks).then_some(()).ok_or(Refusal::Needs(needed))
    }

    /// Whether a seat could buy a ware now.
    pub(crate) fn check_ware(&self, world: &World, seat: u8, ware: WareId) -> Result<(), Refusal> {
        self.check_unlocked(world, seat, ware)?;
        let (content, account) = (&*self.content, world.account(seat).ok_or(Refusal::NotHere)?);
        if account.tin < content[ware].tin.into() {
            return Err(Refusal::Tin);
        }
        let refusal = match (content[ware].goods, world.body_of(seat)) {
            (Goods::Weapon(weapon), Some(_)) => {
                let is_wanted =
                    world.inventory_of(seat).is_some_and(|it| it.has_use_for(content, weapon));
                (!is_wanted).then_some(Refusal::Carried)
            }
            (Goods::Weapon(weapon), None) if content[weapon].is_thrown() => Some(Refusal::Fallen),
            (Goods::Weapon(weapon), None) => {
                (account.gun == Some(weapon)).then_some(Refusal::Carried)
            }
            (Goods::Vehicle(vehicle), Some(body)) => {
                self.check_delivery(world, account, body, vehicle).err()
            }
            (Goods::Vehicle(_), None) => account.ordered.map(|_| Refusal::Ordered),
        };
        refusal.map_or(Ok(()), Err)
    }

    fn check_delivery(
        &self,
        world: &World,
        account: &Account,
        buyer: &Body,
        vehicle: VehicleId,
    ) -> Result<Vec2, Refusal> {
        let (rules, army) = self.supply_rules().zip(account.army).ok_or(Refusal::NotHere)?;
        let is_near =
            |it: &Building| it.is_finished() && it.square.holds(buyer.at, rules.shop_reach);
        if buyer.is_aboard() {
            Err(Refusal::Aboard)
        } else if !world.buildings_of(army).iter().any(is_near) {
            Err(Refusal::AwayFromBase)
        } else {
            self.berth(world, buyer.at, vehicle).ok_or(Refusal::NoBerth)
        }
    }

    /// The nearest place to a soldier at which a vehicle has room, with only buildings between.
    fn berth(&self, world: &World, at: Vec2, vehicle: VehicleId) -> Option<Vec2> {
        let whole = world.hulls().filter(|(body, _)| body.act != Act::Wrecked).count();
        (self.has_parked_vehicles() && whole < MOST_HULLS).then_some(())?;
        let (ground, radius) =
            (self.ground(world), self.content[self.content[vehicle].kind].radius);
        let is_free = |&spot: &Vec2| {
            ground.has_room(spot, radius)
                && ground.can_pass(at, spot, Fixed::ZERO, |tile| tile.piece.stops_feet())
                && world.hulls().all(|(other, _)| !other.at.is_near(spot, radius + Fixed::ONE))
        };
        let spacing = Fixed::whole(side_of(self.arena.grid.size(), at) | 1);
        armies::ranks(self, at, spacing).take(PLACES_TRIED).find(is_free)
    }
}

/// One who is fallen gets it on coming back.
pub fn buy(step: &mut Step, seat: u8, ware: WareId) -> Result<(), Refusal> {
    let content = &*step.game.content;
    step.game.check_ware(step.world, seat, ware)?;
    let (mut event, slot) = (dealing(step, seat, EventKind::Bought), step.world.soldier_slot(seat));
    let account = step.world.account_mut(seat);
    account.tin -= u32::from(content[ware].tin);
    event.amount = Fixed::whole(content[ware].tin.into());
    match content[ware].goods {
        Goods::Weapon(weapon) => {
            account.gun = Some(weapon).filter(|&it| !content[it].is_thrown()).or(account.gun);
            event.with = Some(Supply::Weapon(weapon));
            if let Some((slot, place)) =
                slot.and_then(|it| Some((it, hand_over(step, it, weapon)?)))
            {
                weapons::draw(step, slot, place);
            }
        }
        Goods::Vehicle(vehicle) => {
            account.ordered = Some(ware);
            let buyer = slot.map(|slot| step.world.bodies[slot].id);
            event.actor = Some((buyer.unwrap_or_default(), content[vehicle].kind));
            slot.into_iter().for_each(|slot| deliver(step, slot));
        }
    }
    step.report(event);
    Ok(())
}

/// Gives a soldier a weapon. A gun comes with all its spare rounds, and its place is given back.
fn hand_over(step: &mut Step, slot: usize, weapon: WeaponId) -> Option<usize> {
    let (content, (body, inventory)) = (&*step.game.content, step.world.armed(slot));
    inventory.give(content, body.perks, weapon);
    let place = inventory.place_of(weapon).filter(|_| !content[weapon].is_thrown())?;
    if let Some(most) = content[content.pool_of(weapon)].reserve {
        inventory.set_reserve(content, weapon, most);
    }
    Some(place)
}

/// Puts a soldier at the wheel of the vehicle that it has paid for, or pays it back.
fn deliver(step: &mut Step, slot: usize) {
    let (content, body) = (&*step.game.content, step.world.bodies[slot]);
    let account = step.world.account_mut(body.seat());
    let Some(ware) = account.ordered.take().map(|it| &content[it]) else { return };
    let Goods::Vehicle(vehicle) = ware.goods else { return };
    let cause = derive_id(body.id.cause(), account.dealings);
    let at = step.game.berth(step.world, body.at, vehicle);
    match at.and_then(|at| crews::mount_new(step, slot, vehicle, cause, at)) {
        Some(hull) => {
            step.world.inventories[slot].footwork.halt();
            step.reindex();
            step.report_body(EventKind::Unfold, hull);
        }
        None => {
            step.world.account_mut(body.seat()).receive(ware.tin.into());
            step.refuse_seat(body.seat(), Refusal::NoBerth);
        }
    }
}

/// Gives a soldier who has just come back its gun, and any vehicle that it has paid for.
pub fn equip(step: &mut Step, slot: usize) {
    let Some(account) = step.world.account(step.world.bodies[slot].seat()) else { return };
    if let Some(place) = account.gun.and_then(|gun| hand_over(step, slot, gun)) {
        step.world.inventories[slot].held = place as u8;
    }
    deliver(step, slot);
}

/// Takes away a bought vehicle that has stood empty for too long.
pub fn clear_abandoned(step: &mut Step, rules: &SupplyRules) {
    let mut abandoned = None;
    for slot in step.world.hull_slots() {
        let (body, hull) = step.world.hulled(slot);
        let is_bought = hull.vehicle.is_some() && hull.pad.is_none() && body.act != Act::Wrecked;
        if is_bought && body.owner.is_none() {
            hull.idle.run_up();
            abandoned = abandoned.or((hull.idle >= rules.abandoned).then_some(slot));
        }
    }
    if let Some(slot) = abandoned {
        step.world.remove(slot);
        step.reindex();
    }
}
