//! The armies that Command can be played with.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use sim::{Catalog, catalog::KindInfo};

/// Every side plays the Tin Guard.
const GUARD: &str = "guard";

#[derive(clap::Args, Clone, Default)]
pub struct Factions {
    /// In Command, each side's faction, with commas between [default: guard]
    #[arg(long, value_delimiter = ',', value_parser = known)]
    factions: Vec<String>,
}

fn known(id: &str) -> Result<String> {
    ensure!(id.eq_ignore_ascii_case(GUARD), "there is no faction \"{id}\"; choose from {GUARD}");
    Ok(GUARD.into())
}

impl Factions {
    pub fn are_named(&self) -> bool {
        !self.factions.is_empty()
    }

    /// Refuses more factions than there are sides to play them.
    pub fn check(&self, sides: u8) -> Result<()> {
        let named = self.factions.len();
        ensure!(named == 0 || sides > 0, "only a mode of commanders has factions");
        ensure!(named <= sides.into(), "{named} factions are too many for {sides} sides");
        Ok(())
    }
}

/// Each faction's buildings, which its worker builds, and the units that those train.
pub fn list(catalog: &Catalog) -> Value {
    let made_by = |kind: &KindInfo| -> Vec<&KindInfo> {
        let places = kind.army.iter().flat_map(|it| &it.makes);
        places.map(|&place| &catalog.kinds[usize::from(place)]).collect()
    };
    let workers = catalog.kinds.iter().filter(|it| it.army.as_ref().is_some_and(|it| it.worker));
    let buildings: Vec<_> = workers.flat_map(made_by).collect();
    let units = buildings.iter().copied().flat_map(made_by).map(|it| it.id.as_str());
    let ids = buildings.iter().map(|it| it.id.as_str());
    json!([{ "id": GUARD, "units": units.collect::<Value>(), "buildings": ids.collect::<Value>() }])
}
