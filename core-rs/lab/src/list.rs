//! `lab list`: the ids of all content.

use crate::report::Report;
use serde_json::{Value, json};

pub fn run() -> Report {
    let mut catalog = sim::catalog();
    catalog.modes.retain(|mode| mode.listed && !mode.scripted);
    catalog.vehicles.retain(|vehicle| vehicle.issued);
    let campaign: Vec<_> = catalog.missions.iter().filter(|mission| mission.number > 0).collect();
    let creatures: Vec<_> = catalog.kinds.iter().filter(|kind| kind.tier.is_some()).collect();
    let maps = catalog.arenas.iter().map(
        |it| json!({ "id": it.id, "modes": it.modes, "rulesets": it.rulesets, "seats": it.seats }),
    );
    let kinds = |places: &[u8]| -> Value {
        places.iter().map(|&place| catalog.kinds[usize::from(place)].id.as_str()).collect()
    };
    let factions = catalog.factions.iter().map(
        |it| json!({ "id": it.id, "units": kinds(&it.units), "buildings": kinds(&it.buildings) }),
    );
    Report::new(json!({
        "engine": replay::ENGINE_ID,
        "modes": ids(&catalog.modes, |mode| &mode.id),
        "rulesets": ids(&catalog.rulesets, |rules| &rules.id),
        "levels": ids(&catalog.levels, |level| &level.id),
        "weapons": ids(&catalog.weapons, |weapon| &weapon.id),
        "vehicles": ids(&catalog.vehicles, |vehicle| &vehicle.id),
        "perks": ids(&catalog.perks, |perk| &perk.id),
        "creatures": ids(&creatures, |creature| &creature.id),
        "factions": factions.collect::<Value>(),
        "missions": ids(&campaign, |mission| &mission.id),
        "difficulties": ids(&catalog.difficulties, |difficulty| &difficulty.id),
        "twists": ids(&catalog.twists, |twist| &twist.id),
        "maps": maps.collect::<Value>(),
    }))
}

fn ids<T>(entries: &[T], id: fn(&T) -> &String) -> Value {
    entries.iter().map(|entry| id(entry).as_str()).collect()
}
