//! What an army has and is making, summed by kind for an observer's panel.

use super::{Act, ItemRow, pack::rows, viewer::Viewer};
use crate::{content::Item, math::Fixed};

rows! {
    /// All that an army has of one unit or building, or one piece of research that is underway.
    pub struct ForceRow {
        /// The seat that commands the army.
        pub seat: u8,
        /// Its place in the catalog's kinds, as it was bought, unless it is research.
        pub kind: Option<u16>,
        /// Its place in the catalog's research.
        pub research: Option<u16>,
        /// How many stand finished.
        pub standing: u16,
        /// How many are planned, unfinished or in a queue.
        pub making: u16,
        /// How far the furthest of those has come, from 0 to 1, once one is begun.
        pub progress: Option<Fixed>,
    }
}

/// In the order of the catalog, with research first.
pub fn rows(viewer: &Viewer, army: u8) -> Vec<ForceRow> {
    let (world, content) = (viewer.world, &*viewer.game.content);
    let seat = viewer.commander_of(Some(army)).unwrap_or(army);
    let mut rows = Vec::<ForceRow>::new();
    let mut count = |item, is_standing: bool, progress: Option<Fixed>| {
        let ItemRow { kind, research, .. } = ItemRow::of(item);
        let found = rows.binary_search_by_key(&(kind, research), |it| (it.kind, it.research));
        let place = found.unwrap_or_else(|place| {
            rows.insert(place, ForceRow { seat, kind, research, ..ForceRow::default() });
            place
        });
        let row = &mut rows[place];
        *if is_standing { &mut row.standing } else { &mut row.making } += 1;
        row.progress = row.progress.max(progress);
    };
    for body in world.bodies_of_army(army) {
        let is_standing = !matches!(body.act, Act::Planned | Act::Unfinished);
        let progress = (body.act == Act::Unfinished).then(|| body.progress());
        count(Item::Kind(content.bought_as(body.kind)), is_standing, progress);
    }
    for building in world.buildings_of(army) {
        let at_work = world.body(building.id).filter(|it| it.act == Act::Working);
        let mut progress = at_work.map(|it| it.progress());
        building.queue.iter().for_each(|&item| count(item, false, progress.take()));
    }
    rows
}
