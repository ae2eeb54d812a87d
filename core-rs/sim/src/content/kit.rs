//! `kits.toml`: a starting gun and an ability, of which a soldier chooses one pair.

use super::{Action, Content, Id, KitId, WeaponId, schema::fields, validate::unmet};
use crate::{
    catalog::{KitAbilityInfo, KitInfo},
    math::{Fixed, Ticks},
};

fields! {
    /// An entry in `kits.toml`.
    pub struct Kit {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence about how it plays.
        pub blurb: String [0..=200 Characters],
        /// Where it comes in a menu. The first is for whoever has not chosen.
        pub order: u8 [0..=255 Number],
        /// The gun that it starts with, in place of what the ruleset has in that slot.
        pub gun: WeaponId,
        /// What the ability button does.
        pub ability: KitAbility,
    }

    /// What the ability button does.
    pub struct KitAbility {
        /// The machine, hook or barrage that it uses, which also names it.
        pub weapon: WeaponId,
        /// A sentence about what it does.
        pub blurb: String [1..=200 Characters],
        /// A sentence about how an enemy can tell that it is in use.
        pub tell: String [1..=200 Characters],
        /// A sentence about what an enemy can do against it.
        pub answer: String [1..=200 Characters],
        /// The time, spent standing, in which it charges.
        pub recharge: Ticks [1..=300 Seconds],
        /// The time that is taken off that for each 100 damage done to enemies by hand.
        pub earns: Ticks [0..=60 Seconds] = Ticks::seconds(4),
    }
}

impl Content {
    /// The kit of whoever has not chosen.
    pub(crate) fn first_kit(&self) -> Option<KitId> {
        self.kits.ids().min_by_key(|&id| self[id].order)
    }

    /// A kit's place in the catalog.
    pub(crate) fn menu_place(&self, kit: KitId) -> u8 {
        self.kits.iter().filter(|&(id, it)| (it.order, id) < (self[kit].order, kit)).count() as u8
    }

    pub(crate) fn is_a_kits_gun(&self, weapon: WeaponId) -> bool {
        self.kits.iter().any(|(_, kit)| kit.gun == weapon)
    }

    pub(super) fn describe_kit(&self, id: KitId) -> KitInfo {
        let (kit, ability) = (&self[id], &self[id].ability);
        let weapon = &self[ability.weapon];
        let kind = weapon.machine().map(|machine| machine.kind);
        let ring = kind.and_then(|kind| Some(self[kind].aura.as_ref()?.radius));
        let shelled = weapon.barrage().zip(weapon.blast.as_ref());
        KitInfo {
            id: self.kits.name(id).into(),
            name: kit.name.clone(),
            blurb: kit.blurb.clone(),
            gun: kit.gun.place(),
            ability: KitAbilityInfo {
                id: self.weapons.name(ability.weapon).into(),
                name: weapon.name.clone(),
                blurb: ability.blurb.clone(),
                tell: ability.tell.clone(),
                answer: ability.answer.clone(),
                weapon: ability.weapon.place(),
                recharge: ability.recharge,
                range: weapon.machine().map_or(weapon.range, |machine| machine.throw),
                radius: ring.or(shelled.map(|(barrage, blast)| barrage.scatter + blast.radius)),
                lasts: kind.and_then(|kind| self[kind].lives),
                kind: kind.map(Id::place),
            },
        }
    }
}

/// What a kit needs and has not got.
pub(super) fn lack(content: &Content, kit: &Kit) -> Option<&'static str> {
    let (gun, used) = (&content[kit.gun], &content[kit.ability.weapon]);
    let works = match &used.action {
        Action::Machine(_) | Action::Hook(_) => true,
        Action::Barrage(_) => used.blast.is_some() && used.range > Fixed::ZERO,
        _ => false,
    };
    unmet([
        (gun.slot > 0 && matches!(gun.action, Action::Gun(_)), "a gun that can be carried"),
        (
            used.slot == 0 && works,
            "as its ability a weapon of slot 0: a machine, a hook, or a barrage with a blast and a range",
        ),
    ])
}
