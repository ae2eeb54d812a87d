//! `wares.toml`: what soldiers buy from their own purses. A faction sells those that one of its
//! buildings unlocks.

use super::{
    Content, FactionId, Id, KindId, VehicleId, WareId, WeaponId,
    schema::{choices, fields},
    validate::unmet,
};
use crate::catalog::WareInfo;

fields! {
    /// An entry in `wares.toml`.
    pub struct Ware {
        /// What it is. It goes by that one's name.
        pub goods: Goods,
        /// One line on what it is good for.
        pub blurb: String [1..=80 Characters],
        /// What a soldier pays for it.
        pub tin: u16 [1..=5000 Number],
        /// The buildings that unlock it. Any one will do.
        pub needs: Vec<KindId> [1..=16 Entries],
    }
}

choices! {
    /// What a ware is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Goods {
        /// Something to carry.
        Weapon(WeaponId),
        /// Something to drive.
        Vehicle(VehicleId),
    }
}

impl Content {
    /// The building that unlocks a ware for a faction, if the faction sells it.
    pub(crate) fn unlocker(&self, faction: FactionId, ware: WareId) -> Option<KindId> {
        self.buildings_of(faction).find(|kind| self[ware].needs.contains(kind))
    }

    /// Every ware in the catalog's order, which is the cheapest first.
    pub(crate) fn listed_wares(&self) -> impl Iterator<Item = WareId> {
        self.wares.ids_by(|id| self[id].tin.into())
    }

    /// What a faction sells, each with its place in the catalog.
    pub(crate) fn wares_of(&self, faction: FactionId) -> impl Iterator<Item = (u8, WareId)> {
        (0..).zip(self.listed_wares()).filter(move |it| self.unlocker(faction, it.1).is_some())
    }

    pub(super) fn describe_ware(&self, id: WareId) -> WareInfo {
        let ware = &self[id];
        let (name, weapon, vehicle) = match ware.goods {
            Goods::Weapon(it) => (&self[it].name, Some(it.place()), None),
            Goods::Vehicle(it) => (&self[it].name, None, Some(self.vehicle_place(it))),
        };
        WareInfo {
            id: self.wares.name(id).into(),
            name: name.clone(),
            blurb: ware.blurb.clone(),
            tin: ware.tin,
            weapon,
            vehicle,
            needs: ware.needs.iter().map(|it| it.place()).collect(),
        }
    }
}

/// What a ware needs and has not got.
pub(super) fn lack(content: &Content, ware: &Ware) -> Option<&'static str> {
    let is_usable = !matches!(ware.goods, Goods::Weapon(it) if content[it].slot == 0);
    unmet([
        (is_usable, "a weapon that can be carried"),
        (
            ware.needs.iter().all(|&it| content[it].building.is_some()),
            "only buildings as its needs",
        ),
    ])
}
