//! The table of bodies. It is in the order of their ids, so those of one origin lie together:
//! soldiers, machines, creatures, each army, props, then hulls.

use super::{Army, Body, BodyId, Inventory, World};
use crate::content::Content;
use std::ops::Range;

/// The most bodies at one time.
pub const MOST_BODIES: usize = 1500;

impl World {
    /// A body's place in the table, which lasts until the next birth or fall.
    pub(crate) fn slot_of(&self, id: BodyId) -> Option<usize> {
        self.bodies.binary_search_by_key(&id, |body| body.id).ok()
    }

    pub(crate) fn body(&self, id: BodyId) -> Option<&Body> {
        self.slot_of(id).map(|slot| &self.bodies[slot])
    }

    fn slot_from(&self, id: BodyId) -> usize {
        self.bodies.partition_point(|body| body.id < id)
    }

    /// The seats' own bodies. Each has the inventory with the same place in `inventories`.
    pub(crate) fn soldiers(&self) -> &[Body] {
        &self.bodies[..self.inventories.len()]
    }

    pub(crate) fn soldiers_mut(&mut self) -> &mut [Body] {
        &mut self.bodies[..self.inventories.len()]
    }

    /// A soldier and what it carries.
    pub(crate) fn armed(&mut self, slot: usize) -> (&mut Body, &mut Inventory) {
        (&mut self.bodies[slot], &mut self.inventories[slot])
    }

    /// The slots of all but the props, which do nothing by themselves, and the hulls.
    pub(crate) fn active(&self) -> Range<usize> {
        0..self.slot_from(BodyId::FIRST_PROP)
    }

    pub(crate) fn machines(&self) -> &[Body] {
        &self.bodies[self.machine_slots()]
    }

    pub(crate) fn machine_slots(&self) -> Range<usize> {
        self.inventories.len()..self.slot_from(BodyId::FIRST_CREATURE)
    }

    /// The machines that pass for soldiers.
    pub(crate) fn decoys(&self, content: &Content) -> impl Iterator<Item = &Body> {
        self.machines().iter().filter(|body| content[body.kind].mimics)
    }

    /// The creatures, and the bodies of every army.
    pub(crate) fn troops(&self) -> &[Body] {
        &self.bodies[self.slot_from(BodyId::FIRST_CREATURE)..self.active().end]
    }

    pub(crate) fn props(&self) -> &[Body] {
        &self.bodies[self.active().end..self.hull_slots().start]
    }

    pub(crate) fn creature_slots(&self) -> Range<usize> {
        self.slot_from(BodyId::FIRST_CREATURE)..self.slot_from(BodyId::of_army(0, 0))
    }

    pub(crate) fn creatures(&self) -> &[Body] {
        &self.bodies[self.creature_slots()]
    }

    /// The slots of the bodies of every army.
    pub(crate) fn enlisted(&self) -> Range<usize> {
        self.slot_from(BodyId::of_army(0, 0))..self.active().end
    }

    pub(crate) fn army_slots(&self, army: u8) -> Range<usize> {
        let [first, end] = [army, army + 1].map(|army| self.slot_from(BodyId::of_army(army, 0)));
        first..end
    }

    pub(crate) fn bodies_of_army(&self, army: u8) -> &[Body] {
        &self.bodies[self.army_slots(army)]
    }

    /// The army that a body belongs to, or belonged to.
    pub(crate) fn army_of(&self, id: BodyId) -> Option<&Army> {
        self.armies.get(usize::from(id.army()?))
    }

    /// The ids of an army's bodies, in ascending order.
    pub fn army_ids(&self, army: u8) -> impl ExactSizeIterator<Item = BodyId> {
        self.bodies_of_army(army).iter().map(|body| body.id)
    }

    /// The slot of a seat's soldier, if it is standing.
    pub(crate) fn soldier_slot(&self, seat: u8) -> Option<usize> {
        self.soldiers().iter().position(|body| body.owner == Some(seat))
    }

    pub(crate) fn body_of(&self, seat: u8) -> Option<&Body> {
        self.soldier_slot(seat).map(|slot| &self.bodies[slot])
    }

    pub(crate) fn body_of_mut(&mut self, seat: u8) -> Option<&mut Body> {
        self.soldier_slot(seat).map(|slot| &mut self.bodies[slot])
    }

    pub(crate) fn inventory_of(&self, seat: u8) -> Option<&Inventory> {
        self.soldier_slot(seat).map(|slot| &self.inventories[slot])
    }

    /// The other soldiers on a body's team.
    pub(crate) fn teammates(&self, of: &Body) -> impl Iterator<Item = &Body> {
        self.soldiers().iter().filter(|body| body.team == of.team && body.id != of.id)
    }

    /// Adds a body, for which there must be room, and gives its slot. A soldier comes with an
    /// inventory, and no other does.
    pub(crate) fn insert(&mut self, mut body: Body, inventory: Option<Inventory>) -> usize {
        while self.slot_of(body.id).is_some() {
            body.id = body.id.next();
        }
        let slot = self.slot_from(body.id);
        self.bodies.insert(slot, body);
        inventory.into_iter().for_each(|inventory| self.inventories.insert(slot, inventory));
        slot
    }

    pub(crate) fn remove(&mut self, slot: usize) -> (Body, Option<Inventory>) {
        let inventory = (slot < self.inventories.len()).then(|| self.inventories.remove(slot));
        if let Some(place) = slot.checked_sub(self.hull_slots().start) {
            self.hulls.remove(place);
        }
        (self.bodies.remove(slot), inventory)
    }

    /// Takes away all that counts for a seat: its soldier, vehicle, machines and shots.
    pub(crate) fn remove_owned_by(&mut self, seat: u8) {
        self.remove_all(|body| body.owner == Some(seat));
        self.projectiles.retain(|projectile| projectile.owner() != Some(seat));
    }

    /// Takes bodies off the table without a fall.
    pub(crate) fn remove_all(&mut self, goes: impl Fn(&Body) -> bool) {
        let mut owners = self.bodies.iter();
        self.inventories.retain(|_| !owners.next().is_some_and(&goes));
        let mut hulled = self.bodies[self.hull_slots()].iter();
        self.hulls.retain(|_| !hulled.next().is_some_and(&goes));
        self.bodies.retain(|body| !goes(body));
    }
}
