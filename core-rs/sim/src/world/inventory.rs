//! What a soldier carries, and the state of its hands.

use super::{Body, BodyId, Footwork};
use crate::{
    content::{Action, Content, KitId, Perks, Stat, Weapon, WeaponId},
    input::Buttons,
    math::{Angle, Fixed, Ticks},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The factor on a gun's cone down its scope.
const SCOPED: Fixed = Fixed::ratio(1, 8);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inventory {
    /// In slot order, and never empty.
    pub weapons: ArrayVec<Carried, 16>,
    /// A place in `weapons`.
    pub held: u8,
    /// Last tick's buttons, to tell a press from a hold.
    pub buttons: Buttons,
    /// Time until the held weapon can be used.
    pub cooldown: Ticks,
    /// Set while the hands come back from a throw or a run: whether fire has been pressed since.
    pub tapped: Option<bool>,
    /// Time left in a reload, or in loading one shell.
    pub reload: Ticks,
    /// How long a throw has been wound up.
    pub charge: Ticks,
    /// How far a burst has widened the cone, from 0 to 1.
    pub heat: Fixed,
    /// The body that it is locking onto, and for how long it has been.
    pub lock: Option<(BodyId, Ticks)>,
    /// Uses of any weapon. What they make takes its id from this, so it keeps that id when a
    /// rollback moves it to another tick.
    pub uses: u32,
    /// Draws, reloads, dry clicks and pickups, whose events take their ids from this in the same way.
    pub handlings: u32,
    /// The kit that it was issued, in a match that has them.
    pub kit: Option<KitId>,
    /// Uses of the kit's ability, which give ids in the same way.
    pub abilities: u32,
    pub footwork: Footwork,
}

/// A weapon and its ammunition.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub weapon: WeaponId,
    pub loaded: u16,
    /// How many it can have loaded, after perks.
    pub magazine: u16,
    /// None when it never runs out. Weapons that share a reserve each hold the same number.
    pub reserve: Option<u16>,
}

impl Carried {
    /// Whether it can be used this instant.
    pub fn is_loaded(&self) -> bool {
        self.loaded > 0 || self.magazine == 0
    }

    /// Whether it can be used now or after a reload.
    pub fn is_usable(&self) -> bool {
        self.is_loaded() || self.reserve != Some(0)
    }

    pub fn can_reload(&self) -> bool {
        self.loaded < self.magazine && self.reserve != Some(0)
    }

    /// Whether a pack of ammunition would add anything.
    pub fn has_room(&self, content: &Content) -> bool {
        if content[self.weapon].is_thrown() {
            self.loaded < self.magazine
        } else {
            self.reserve.is_some() && self.reserve < content[content.pool_of(self.weapon)].reserve
        }
    }
}

impl Inventory {
    pub fn in_hand(&self) -> &Carried {
        &self.weapons[usize::from(self.held)]
    }

    /// The data of the weapon in hand.
    pub fn weapon<'a>(&self, content: &'a Content) -> &'a Weapon {
        &content[self.in_hand().weapon]
    }

    pub fn place_of(&self, weapon: WeaponId) -> Option<usize> {
        self.weapons.iter().position(|carried| carried.weapon == weapon)
    }

    /// What the throw button would use: what is in hand if that can be thrown, else the newest of
    /// slot 4.
    pub fn throwable(&self, content: &Content) -> Option<usize> {
        let ready = |carried: &Carried| content[carried.weapon].is_thrown() && carried.is_loaded();
        if ready(self.in_hand()) || self.weapon(content).hurl().is_some() && self.weapons.len() > 1
        {
            Some(self.held.into())
        } else {
            self.weapons.iter().rposition(ready)
        }
    }

    /// Whether being given a weapon would add anything.
    pub fn has_use_for(&self, content: &Content, weapon: WeaponId) -> bool {
        self.place_of(weapon)
            .map_or(!self.weapons.is_full(), |place| self.weapons[place].has_room(content))
    }

    /// Adds a weapon with a pack of ammunition, or the pack alone if it is already carried.
    pub fn give(&mut self, content: &Content, perks: Perks, weapon: WeaponId) {
        if self.place_of(weapon).is_none() && !self.weapons.is_full() {
            let (data, pool) = (&content[weapon], content.pool_of(weapon));
            let (magazine, loaded) = if data.is_thrown() {
                (data.magazine, 0)
            } else {
                let rounds = content.count(perks, Stat::Magazine, data.magazine);
                let rounds = rounds.max(data.magazine.min(1));
                (rounds, rounds)
            };
            let sharer = self.weapons.iter().find(|other| content.pool_of(other.weapon) == pool);
            let reserve = sharer.map_or(content[pool].reserve.map(|_| 0), |other| other.reserve);
            let place = self.weapons.partition_point(|it| content[it.weapon].slot <= data.slot);
            self.held += u8::from(place <= self.held.into() && !self.weapons.is_empty());
            self.weapons.insert(place, Carried { weapon, loaded, magazine, reserve });
        }
        if let Some(place) = self.place_of(weapon) {
            self.add_pack(content, perks, place);
        }
    }

    pub fn add_pack(&mut self, content: &Content, perks: Perks, place: usize) {
        let carried = &mut self.weapons[place];
        let (weapon, data) = (carried.weapon, &content[carried.weapon]);
        let most = content[content.pool_of(weapon)].reserve;
        if data.is_thrown() {
            carried.loaded = (carried.loaded + data.pack).min(carried.magazine);
        } else if let Some((spare, most)) = carried.reserve.zip(most) {
            let spare = spare + content.count(perks, Stat::Ammo, data.pack);
            self.set_reserve(content, weapon, spare.min(most));
        }
    }

    /// Sets a weapon's spare rounds, and so those of any that shares them.
    pub fn set_reserve(&mut self, content: &Content, weapon: WeaponId, spare: u16) {
        let pool = content.pool_of(weapon);
        let sharers = self.weapons.iter_mut().filter(|other| content.pool_of(other.weapon) == pool);
        sharers.filter_map(|carried| carried.reserve.as_mut()).for_each(|reserve| *reserve = spare);
    }

    /// The place of the weapon to fall back on: the last one usable that is not thrown.
    pub fn main_weapon(&self, content: &Content) -> usize {
        let main = |carried: &Carried| carried.is_usable() && !content[carried.weapon].is_thrown();
        self.weapons.iter().rposition(main).unwrap_or(0)
    }

    pub fn hold_main_weapon(&mut self, content: &Content) {
        self.held = self.main_weapon(content) as u8;
    }

    /// Half the cone that its body's next shot leaves in.
    pub fn spread(&self, content: &Content, body: &Body) -> Angle {
        let Action::Gun(gun) = &self.weapon(content).action else { return Angle::ZERO };
        let steadiness = if body.scoped { SCOPED } else { Fixed::ONE };
        (gun.spread + gun.bloom * self.heat) * (content.stat(body.perks, Stat::Spread) * steadiness)
    }

    /// The body that a shot would follow.
    pub fn locked_on(&self, content: &Content) -> Option<BodyId> {
        let (target, held) = self.lock?;
        (held >= self.weapon(content).lock()?.takes).then_some(target)
    }
}
