//! How a commander finds out more: it sends a worker to look, and searches for the last buildings.

use super::{
    Commander,
    army::{FIGHT, Stance},
    is_gathering, is_idle,
};
use crate::{
    arena::side_of,
    math::{Fixed, TICK_RATE, Vec2},
    order::Verb,
};

/// The tick on which its first scout sets out, and the ticks between one and the next.
const FIRST_LOOK: u32 = 62 * TICK_RATE;
const LOOK_AGAIN: u32 = 90 * TICK_RATE;
/// The gap between the places at which it looks for the last buildings.
const SEARCH_GRID: usize = 10;

impl Commander<'_, '_> {
    /// Sends a worker to its foe's start. If it gets there, it is idle, and so is sent home.
    pub(super) fn scout(&mut self) {
        let (tick, first) = (self.world().tick, FIRST_LOOK + self.opening.lag * TICK_RATE / 2);
        let due = if self.plans.scouted == 0 { first } else { self.plans.scouted + LOOK_AGAIN };
        let is_calm = matches!(self.plans.stance, Stance::Mustering | Stance::Contesting)
            && !self.is_all_in();
        if self.skill.careful && is_calm && tick >= due {
            let scout = self.workers().filter(|it| is_gathering(it)).last().map(|it| it.id);
            if self.order(Verb::Move(self.foe_start()), |body, _| Some(body.id) == scout) {
                self.plans.scouted = tick;
            }
        }
    }

    /// Where to attack from a place: the nearest building that is its foe's or is at hand, or else the
    /// next place that it has yet to search.
    pub(super) fn objective(&mut self, from: Vec2) -> Vec2 {
        let game = self.game;
        let at_hand = self.remembered().filter(|it| it.at.is_near(from, FIGHT));
        let known = self.foes_buildings().chain(at_hand).map(|it| it.at);
        let known = known.min_by_key(|&at| game.nearness(from, at));
        if let Some(known) = known {
            return known;
        }
        let mut places = self.hiding_places().cycle();
        let place = places.nth(self.plans.searched.into()).unwrap_or(self.foe_start());
        drop(places);
        let is_out_of_reach = self.plans.goal == place && self.fighters().all(is_idle);
        if is_out_of_reach || game.army_sees(self.world(), self.team, place) {
            self.plans.searched = self.plans.searched.wrapping_add(1) % 1024;
        }
        place
    }

    /// Its foe's start, each site for a base outward from there, and then all the arena in rows.
    fn hiding_places(&self) -> impl Iterator<Item = Vec2> + Clone {
        let (game, grid, start) = (self.game, &self.game.arena.grid, self.foe_start());
        let sites = std::iter::successors(Some(start), move |&last| {
            let rank = |&site: &Vec2| game.nearness(start, site);
            game.base_sites().filter(|site| rank(site) > rank(&last)).min_by_key(rank)
        });
        let along = |side: i32| {
            let tiles = (SEARCH_GRID as i32 / 2..side).step_by(SEARCH_GRID);
            tiles.map(|tile| Fixed::whole(tile) + Fixed::HALF)
        };
        let row = move |y| along(grid.width()).map(move |x| Vec2::new(x, y));
        // Both sides search alike.
        let turned = move |at| if side_of(grid.size(), start) < 0 { at } else { grid.size() - at };
        let rest = along(grid.height()).flat_map(row).map(turned);
        sites.chain(rest.filter(move |&at| game.arena.is_safe_floor(grid.cell(at))))
    }
}
