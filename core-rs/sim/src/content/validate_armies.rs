//! The validator's part for armies: their kinds, research and factions must name what suits them.

use super::{
    AttackKind, Content, Cost, Effects, FactionId, Gait, Item, Kind, KindId, Weapon,
    validate::{each, unmet},
};

/// An army keeps a bit for each.
const MOST_RESEARCH: u32 = u32::BITS;
const ONLY_ARMIES: &str = "to change only an army's stats";

pub(super) fn parts(content: &Content, kind: &Kind) -> Option<&'static str> {
    let is_sold = |building: bool| {
        move |&id: &KindId| content[id].cost.is_some() && content[id].building.is_some() == building
    };
    let comes_back = |into: KindId| {
        content[into].deploys.is_some_and(|back| std::ptr::eq(&content[back], kind))
            && content[into].building.is_none()
    };
    let is_fixed = kind.moves.gait == Gait::Fixed;
    let springs = kind.attack.as_ref().is_some_and(|it| it.kind == AttackKind::Cut);
    let casts = kind.ability.as_ref().map(|it| &content[it.weapon]);
    unmet([
        (kind.building.is_none() || is_fixed, "no moves if it is a building"),
        (
            kind.building.iter().flat_map(|it| &it.trains).all(is_sold(false)),
            "to train only units that have a cost",
        ),
        (
            kind.worker.iter().flat_map(|it| &it.builds).all(is_sold(true)),
            "to build only buildings that have a cost",
        ),
        (kind.splits.iter().all(|&id| content[id].building.is_none()), "to split into no building"),
        (kind.deploys.is_none_or(comes_back), "to deploy into a unit that deploys back into it"),
        (
            !kind.hides || is_fixed && springs && kind.deploys.is_some(),
            "no moves, a cut and a kind that it deploys into if it hides",
        ),
        (
            casts.is_none_or(|it| it.barrage().is_some() && it.blast.is_some()),
            "a barrage with a blast as its ability's weapon",
        ),
        (kind.aura.iter().all(|it| changes_armies(content, &it.effects)), ONLY_ARMIES),
    ])
    .or_else(|| cost(kind.cost.as_ref()?, kind.building.is_none()))
}

fn cost(cost: &Cost, is_a_unit: bool) -> Option<&'static str> {
    unmet([
        (cost.count == 1 || is_a_unit && !cost.only_one, "a count of 1, unless it is a plain unit"),
        (cost.supply.is_multiple_of(cost.count), "a supply that its count divides"),
    ])
}

pub(super) fn barrage(content: &Content, weapon: &Weapon) -> Option<&'static str> {
    let runs_down = |&id: &KindId| content[id].lives.is_some() && content[id].building.is_none();
    unmet([(
        weapon.barrage()?.lets_out.iter().all(runs_down),
        "to let out only units whose `lives` is set",
    )])
}

pub(super) fn research(content: &Content) -> Vec<String> {
    let mut places = 0..;
    each(content, &content.research, |it| {
        unmet([
            (places.next() != Some(MOST_RESEARCH), "room: there can be at most 32 entries"),
            (changes_armies(content, &it.effects), ONLY_ARMIES),
        ])
        .or_else(|| cost(&it.cost, false))
    })
}

fn changes_armies(content: &Content, effects: &Effects) -> bool {
    content.stats.changed_by(effects).all(|(stat, _)| stat.is_an_armys())
}

pub(super) fn factions(content: &Content) -> Vec<String> {
    let mut ids = content.factions.ids();
    if ids.len() == 0 {
        return vec!["game-data/factions.toml, line 1: there must be at least one faction".into()];
    }
    each(content, &content.factions, |_| faction(content, ids.next()?))
}

fn faction(content: &Content, id: FactionId) -> Option<&'static str> {
    let (home, worker) = (content[id].headquarters, content[id].worker);
    let is_home = content[home].building.as_ref();
    let is_home = is_home.is_some_and(|it| it.depot && it.size == 4 && it.trains.contains(&worker));
    let kinds = content.buildings_of(id).chain(content.units_of(id)).map(Item::Kind);
    let items = kinds.chain(content.research_of(id).map(Item::Research));
    unmet([
        (content[worker].worker.is_some(), "a kind that is a worker as its worker"),
        (is_home, "a depot of size 4 that trains its worker as its headquarters"),
        (content.sells(id, Item::Kind(home)), "a worker that builds its headquarters"),
        (
            items.clone().all(|item| can_reach(content, id, item, items.clone().count())),
            "all that its kinds and research need to be its own, and none to need itself",
        ),
    ])
}

/// Whether a faction can come by something, through a chain of at most so many needs.
fn can_reach(content: &Content, faction: FactionId, item: Item, steps: usize) -> bool {
    let needs = content.cost(item).into_iter().flat_map(|it| &it.needs);
    let after = if let Item::Research(id) = item { content[id].after } else { None };
    let is_a_building = |&kind: &KindId| content[kind].building.is_some();
    let mut before = needs.clone().map(|&it| Item::Kind(it)).chain(after.map(Item::Research));
    steps > 0
        && content.sells(faction, item)
        && needs.clone().all(is_a_building)
        && before.all(|it| can_reach(content, faction, it, steps - 1))
}
