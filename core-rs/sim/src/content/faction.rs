//! `factions.toml`: the armies that Command is played with. All that one can make follows from its
//! worker.

use super::{Content, FactionId, Item, KindId, ResearchId, Structure, schema::fields};
use crate::math::Fixed;

fields! {
    /// An entry in `factions.toml`.
    pub struct Faction {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// One line about it.
        pub blurb: String [1..=80 Characters],
        /// How it plays, in a few short lines.
        pub plays: Vec<String> [1..=4 Entries, 1..=60 Characters],
        /// The building that it starts with.
        pub headquarters: KindId,
        /// The kind of its workers.
        pub worker: KindId,
        /// How its units and buildings mend at home, if they do.
        pub mends: Option<Mending>,
    }

    /// How an army mends near its own finished buildings.
    pub struct Mending {
        /// How near to a building's wall one must be.
        pub within: Fixed [0.5..=12 Tiles],
        /// The health that comes back.
        pub health: u8 [1..=50 HealthASecond],
    }
}

impl Content {
    /// A faction's buildings, in the order of the build grid.
    pub fn buildings_of(&self, faction: FactionId) -> impl Iterator<Item = KindId> + Clone {
        self[self[faction].worker].worker.iter().flat_map(|it| &it.builds).copied()
    }

    /// The units that a faction trains: its worker, and then the rest by their buildings.
    pub fn units_of(&self, faction: FactionId) -> impl Iterator<Item = KindId> + Clone {
        let worker = self[faction].worker;
        let trained = self.structures_of(faction).flat_map(|it| &it.trains).copied();
        [worker].into_iter().chain(trained.filter(move |&kind| kind != worker))
    }

    /// What a faction can research.
    pub fn research_of(&self, faction: FactionId) -> impl Iterator<Item = ResearchId> + Clone {
        self.structures_of(faction).flat_map(|it| &it.researches).copied()
    }

    /// Whether something is a faction's to pay for.
    pub(crate) fn sells(&self, faction: FactionId, item: Item) -> bool {
        self.buildings_of(faction).any(|kind| item == Item::Kind(kind))
            || self.structures_of(faction).any(|it| it.makes(item))
    }

    fn structures_of(&self, faction: FactionId) -> impl Iterator<Item = &Structure> + Clone {
        self.buildings_of(faction).filter_map(|kind| self[kind].building.as_ref())
    }
}
