//! Where a commander puts things: its next base, its towers, and room for any other building.

use super::Commander;
use crate::{
    arena::side_of,
    content::KindId,
    math::{
        Fixed, Vec2,
        chance::{Purpose, Roll},
    },
    space::{
        Ground,
        deposits::{BASE, Source},
    },
    world::Square,
};

/// How far it keeps from a deposit.
const CLEARANCE: Fixed = Fixed::ratio(7, 2);
/// A site with no more heaps than this is not worth a depot.
const SCRAPS: usize = 4;

impl<'game> Commander<'_, 'game> {
    /// Its depot that is the shortest walk from its foe, finished or not.
    pub(super) fn front(&self) -> Vec2 {
        let (game, start) = (self.game, self.foe_start());
        let depots = game.depots(self.world(), self.army).map(|it| it.square.middle());
        let rank = |&at: &Vec2| (game.walk(at, start), game.nearness(start, at));
        let near_home =
            depots.filter(|&at| game.walk(at, self.home) * 2 < game.walk(start, self.home));
        near_home.min_by_key(rank).unwrap_or(self.home)
    }

    /// The place so many steps along the way from another to its foe's start.
    pub(super) fn ahead_of(&self, from: Vec2, steps: usize) -> Vec2 {
        let (game, tie) = (self.game, Roll::new(0, 0, 0, Purpose::Tie));
        let (mut place, mut taken) = (from, 0);
        game.paths.follow(&game.arena.grid, from, self.foe_start(), tie, |cell| {
            (place, taken) = (cell.middle(), taken + 1);
            taken < steps
        });
        place
    }

    fn heaps_near(&self, at: Vec2) -> usize {
        let sources = self.game.arena.deposits.iter().filter_map(|&site| self.game.source_on(site));
        let near = sources.filter(|it| !it.deposit.needs_pump && it.at.is_near(at, BASE));
        near.filter(|it| self.stood_on(it.site)).count()
    }

    /// The places of its depots that have enough left to gather.
    pub(super) fn working_bases(&self) -> impl Iterator<Item = Vec2> {
        let depots = self.game.depots(self.world(), self.army).map(|it| it.square.middle());
        depots.filter(|&at| self.heaps_near(at) > SCRAPS)
    }

    pub(super) fn free_can(&self) -> Option<Source<'game>> {
        let (game, world) = (self.game, self.world());
        let cans = game.sources(world).filter(|it| {
            it.deposit.needs_pump
                && game.is_served(world, self.army, it.at)
                && world.pump_on(self.army, it).is_none()
        });
        cans.min_by_key(|it| game.nearness(self.home, it.at))
    }

    /// The free site that is nearest to home and furthest from its foe, and is not an ally's to take.
    pub(super) fn next_base(&self) -> Option<Vec2> {
        let (game, start, content) = (self.game, self.foe_start(), self.content);
        let depot = content[content[self.purse().faction].headquarters].building.as_ref()?;
        let free = game.base_sites().filter(|&site| {
            !self.is_an_enemys_start(site)
                && !self.is_an_allys(site)
                && self.heaps_near(site) > SCRAPS
                && !self.remembered().any(|it| it.at.is_near(site, BASE))
                && game.place(self.world(), self.army, depot, site).1.is_ok()
        });
        free.min_by_key(|&site| {
            // With no depot it has no time to break through to one.
            let is_too_late = self.bases().next().is_none() && self.seal_of(site).is_some();
            let trouble = self.trek(site, self.home) * 3 - self.trek(site, start);
            (is_too_late, trouble, game.nearness(self.home, site))
        })
    }

    /// The nearest place to another, within so many rings of tiles, where a building leaves a way
    /// round itself.
    pub(super) fn site_near(&self, kind: KindId, near: Vec2, rings: i32) -> Option<Vec2> {
        let (game, world, grid) = (self.game, self.world(), &self.game.arena.grid);
        let building = self.content[kind].building.as_ref()?;
        let (side, ground) = (side_of(grid.size(), near) | 1, Ground::new(grid, &world.fixtures));
        // A tower is there to cover the deposits.
        let clearance = if self.content[kind].attack.is_some() { Fixed::ONE } else { CLEARANCE };
        let is_roomy = |&spot: &Vec2| {
            let square = Square::around(spot, building.size, grid.size());
            let is_level = |cell| grid.floor(cell) == grid.floor(grid.cell(near));
            let lane = Square::around(square.middle(), building.size + 2, grid.size());
            !world.buildings_of(self.army).iter().any(|it| it.square.meets(square, 1))
                && lane.cells().all(|cell| is_level(cell) && ground.is_open(cell))
                && !game.base_sites().any(|site| square.holds(site, Fixed::whole(3)))
                && !game.sources(world).any(|it| square.holds(it.at, clearance))
                && game.place(world, self.army, building, spot).1.is_ok()
        };
        let ring = |size: i32| {
            let rim = (-size..size)
                .flat_map(move |at| [(at, -size), (size, at), (-at, size), (-size, -at)]);
            rim.map(move |(x, y)| near + Vec2::new(Fixed::whole(x * side), Fixed::whole(y * side)))
        };
        // Starting further out by turns keeps one bad site from being tried for good.
        let skipped = (self.seconds() / 20 % 3) as usize;
        (0..rings).skip(skipped).flat_map(ring).map(|spot| game.within(spot)).find(is_roomy)
    }
}
