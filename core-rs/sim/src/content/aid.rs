//! `aids.toml`: what a commander drops for soldiers, and what they can ask for.

use super::{
    Action, AidId, Content, Supply, WeaponId,
    schema::{choices, fields},
    validate::unmet,
};
use crate::{
    catalog::{AidInfo, AidLook},
    math::{Fixed, Ticks},
};

/// How far from the middle of a crate its packs lie.
const SPILL: Fixed = Fixed::ratio(4, 5);

fields! {
    /// An entry in `aids.toml`.
    pub struct Aid {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// One line on what it does.
        pub blurb: String [1..=80 Characters],
        /// Its place in menus.
        pub order: u8 [0..=99 Number],
        /// What the commander pays for it.
        pub tin: u16 [0..=2000 Number],
        /// The time that it takes to come down.
        pub falls: Ticks [0.1..=10 Seconds],
        /// The time until the same army can drop it again.
        pub rest: Ticks [0.5..=300 Seconds],
        /// Whether it can be dropped where the team does not see.
        pub unseen: bool = false,
        /// What comes of it as it lands.
        pub effect: Relief,
    }

    pub struct Crate {
        /// What each of its packs gives, to whoever is first there.
        pub gives: Supply,
        /// How many packs there are.
        pub packs: u8 [1..=6 Number],
        /// How long they lie.
        pub lasts: Ticks [1..=120 Seconds],
    }

    pub struct Scan {
        /// How far round the spot it sees.
        pub radius: Fixed [1..=30 Tiles],
        /// How long it sees for.
        pub lasts: Ticks [0.5..=60 Seconds],
    }
}

choices! {
    /// What comes of an aid as it lands.
    pub enum Relief {
        /// It spills pickups.
        Crate(Crate),
        /// Something that is tossed goes off there.
        Weapon(WeaponId),
        /// The team sees the ground there, as a flyer would.
        Scan(Scan),
    }
}

impl Aid {
    /// The scan that it is.
    pub fn scan(&self) -> Option<&Scan> {
        if let Relief::Scan(scan) = &self.effect { Some(scan) } else { None }
    }

    /// The time for which it is to be seen: as it falls, and then as it scans.
    pub fn shows_for(&self) -> Ticks {
        Ticks(self.falls.0 + self.scan().map_or(0, |it| it.lasts.0))
    }

    /// How far round its spot it works, and for how long.
    pub fn extent(&self, content: &Content) -> (Fixed, Ticks) {
        match &self.effect {
            Relief::Crate(it) => (SPILL, it.lasts),
            Relief::Scan(it) => (it.radius, it.lasts),
            &Relief::Weapon(weapon) => {
                let weapon = &content[weapon];
                let smoke = if let Action::Toss(it) = &weapon.action { &it.smoke } else { &None };
                let blast = (weapon.danger().unwrap_or(SPILL), Ticks::ZERO);
                smoke.as_ref().map_or(blast, |it| (it.radius, it.lasts))
            }
        }
    }
}

impl Content {
    /// Every aid, in the catalog's order.
    pub(crate) fn listed_aids(&self) -> impl Iterator<Item = AidId> {
        self.aids.ids_by(|id| self[id].order.into())
    }

    /// An aid's place in the catalog.
    pub(crate) fn aid_place(&self, aid: AidId) -> u8 {
        self.aids.rank_by(aid, |id| self[id].order.into())
    }

    pub(super) fn describe_aid(&self, id: AidId) -> AidInfo {
        let aid = &self[id];
        let (radius, lasts) = aid.extent(self);
        let (look, gives) = match &aid.effect {
            Relief::Crate(it) => (AidLook::Crate, Some(it.gives.gift())),
            Relief::Weapon(_) => (AidLook::Smoke, None),
            Relief::Scan(_) => (AidLook::Scan, None),
        };
        AidInfo {
            id: self.aids.name(id).into(),
            name: aid.name.clone(),
            blurb: aid.blurb.clone(),
            tin: aid.tin,
            radius,
            lasts,
            unseen: aid.unseen,
            look,
            gives,
        }
    }
}

/// What an aid needs and has not got.
pub(super) fn lack(content: &Content, aid: &Aid) -> Option<&'static str> {
    let Relief::Weapon(weapon) = aid.effect else { return None };
    unmet([(matches!(content[weapon].action, Action::Toss(_)), "a weapon that is tossed")])
}
