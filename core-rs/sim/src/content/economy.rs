//! The parts of a kind that an army needs: what it costs, builds, trains, gathers and casts. Also
//! `research.toml`.

use super::{
    Content, Effects, KindId, PropId, ResearchId, WeaponId,
    schema::{choices, fields},
};
use crate::math::{Fixed, Ticks};
use serde::{Deserialize, Serialize};

fields! {
    /// What an army pays for a unit, a building or research.
    pub struct Cost {
        /// The tin that is paid on ordering it.
        pub tin: u16 [0..=2000 Number],
        /// The oil that is paid on ordering it.
        pub oil: u16 [0..=2000 Number] = 0,
        /// The supply that it takes up while it stands.
        pub supply: u8 [0..=20 Number] = 0,
        /// How long it takes to make.
        pub time: Ticks [0.5..=300 Seconds],
        /// How many units come of one order. The price and the supply are for them all.
        pub count: u8 [1..=4 Number] = 1,
        /// Buildings that must stand first, beyond the one that makes it.
        pub needs: Vec<KindId> [0..=4 Entries] = Vec::new(),
        /// Whether an army can have only one at a time.
        pub only_one: bool = false,
    }

    /// What makes a kind a building.
    pub struct Structure {
        /// The side of the square that it covers.
        pub size: u8 [1..=5 Tiles],
        /// The supply that it gives.
        pub supply: u8 [0..=50 Number] = 0,
        /// Whether workers bring their loads to it. A side with none has its buildings revealed.
        pub depot: bool = false,
        /// Whether it stands on a deposit that needs a pump, and opens that to workers.
        pub pump: bool = false,
        /// Whether its team's soldiers can come back at it.
        pub musters: bool = false,
        /// The units that it makes.
        pub trains: Vec<KindId> [0..=8 Entries] = Vec::new(),
        /// What can be researched in it.
        pub researches: Vec<ResearchId> [0..=8 Entries] = Vec::new(),
    }

    /// What makes a kind a worker.
    pub struct Worker {
        /// How much it brings home in a trip.
        pub carries: u8 [1..=100 Number],
        /// What it can build, in the order of the build grid.
        pub builds: Vec<KindId> [0..=12 Entries],
        /// Whether it repairs buildings, and units that take oil to make.
        pub repairs: bool = false,
    }

    /// What makes a prop something to gather from. Its health is how much is left.
    pub struct Deposit {
        /// What it holds.
        pub holds: Resource,
        /// How many workers it takes at a time.
        pub takes: u8 [1..=8 Number],
        /// How long a load takes to dig.
        pub digs: Ticks [0.2..=30 Seconds],
        /// Whether a pump must stand on it.
        pub needs_pump: bool = false,
    }

    /// What a body does to those around it. A friend has only the best of the auras that it is in.
    pub struct Aura {
        /// How far it reaches.
        pub radius: Fixed [0.5..=8 Tiles],
        /// The harm that it does to each enemy unit on the ground.
        pub burns: u8 [0..=100 HealthASecond] = 0,
        /// The health that a machine's aura gives each friendly soldier, twice a second.
        pub heals: u8 [0..=100 Health] = 0,
        ..effects: Effects,
    }

    /// What makes a unit a salvager. Units leave wrecks only where some army can train one.
    pub struct Salvage {
        /// The part of a wreck's tin and oil that it wins.
        pub share: Fixed [0.05..=1 Factor],
        /// How far off it can take one.
        pub reach: Fixed [1..=8 Tiles],
    }

    /// A weapon that is aimed by an order, and paid for in energy.
    pub struct Ability {
        /// The barrage that it calls down. That weapon's range is how far it can be cast.
        pub weapon: WeaponId,
        /// The energy that it takes.
        pub takes: u16 [1..=500 Number],
        /// The most energy that the body holds. It is born with a quarter.
        pub holds: u16 [1..=500 Number],
        /// The time in which one point of energy comes back.
        pub every: Ticks [0.1..=10 Seconds],
    }

    /// An entry in `research.toml`.
    pub struct Research {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// What is paid for it.
        pub cost: Cost,
        /// The research that must be done first.
        pub after: Option<ResearchId>,
        ..effects: Effects,
    }
}

choices! {
    /// What workers gather.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
    #[serde(rename_all = "lowercase")]
    pub enum Resource {
        /// Everything costs some.
        Tin,
        /// It pays for machines and research.
        Oil,
    }
}

/// Something that an army can pay for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Kind(KindId),
    Research(ResearchId),
}

impl Cost {
    /// Its tin and oil together, as a rough measure of strength.
    pub fn worth(&self) -> i32 {
        i32::from(self.tin) + i32::from(self.oil)
    }
}

impl Structure {
    pub fn makes(&self, item: Item) -> bool {
        match item {
            Item::Kind(kind) => self.trains.contains(&kind),
            Item::Research(research) => self.researches.contains(&research),
        }
    }
}

impl Content {
    /// What something costs, if it is this content's and is for sale.
    pub(crate) fn cost(&self, item: Item) -> Option<&Cost> {
        match item {
            Item::Kind(id) => self.kinds.has(id).then(|| self[id].cost.as_ref())?,
            Item::Research(id) => self.research.has(id).then(|| &self[id].cost),
        }
    }

    /// Whether a prop stands in an army's way until that breaks it.
    pub(crate) fn is_barrier(&self, prop: PropId) -> bool {
        self[prop].kind.is_some_and(|kind| self[kind].sturdy)
    }

    pub(crate) fn deposit_of(&self, prop: PropId) -> Option<&Deposit> {
        self[self[prop].kind?].deposit.as_ref()
    }

    /// The kind that a body was bought as, which it no longer is once it has deployed.
    pub(crate) fn bought_as(&self, kind: KindId) -> KindId {
        self[kind].deploys.filter(|_| self[kind].cost.is_none()).unwrap_or(kind)
    }

    /// What a fighting unit of some kind is worth. Workers and buildings count for nothing.
    pub(crate) fn might(&self, kind: KindId) -> i32 {
        let fights = self[kind].worker.is_none() && self[kind].building.is_none();
        self.paid_for(kind).filter(|_| fights).map_or(0, |it| it.worth() / i32::from(it.count))
    }

    /// The supply that one body of some kind takes up.
    pub(crate) fn supply_of(&self, kind: KindId) -> u32 {
        self.paid_for(kind).map_or(0, |it| (it.supply / it.count).into())
    }

    /// What was paid for the order that a body of some kind came of.
    pub(crate) fn paid_for(&self, kind: KindId) -> Option<&Cost> {
        self[self.bought_as(kind)].cost.as_ref()
    }
}
