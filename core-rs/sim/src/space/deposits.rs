//! Questions about heaps and cans: what is left, who may dig there, and how many do.

use crate::{
    arena::MOST_FIXTURES,
    content::Deposit,
    game::Game,
    math::{Fixed, Vec2},
    world::{Body, BodyId, Building, World},
};

/// The deposits within this of a depot, or of each other, are one base's.
pub const BASE: Fixed = Fixed::whole(11);

/// A deposit that is not yet used up.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub site: usize,
    pub at: Vec2,
    pub deposit: &'a Deposit,
}

/// For each of the arena's sites, how many workers have a place there.
pub struct Crews([u8; MOST_FIXTURES]);

impl Source<'_> {
    pub fn id(&self) -> BodyId {
        BodyId::of_prop(self.site)
    }
}

impl Crews {
    pub fn among(bodies: &[Body]) -> Self {
        let mut crews = Self([0; _]);
        let gatherers = bodies.iter().filter_map(Body::orders).filter(|it| it.is_gathering());
        gatherers.filter_map(|it| it.source?.site()).for_each(|site| crews.add(site, 1));
        crews
    }

    pub fn add(&mut self, site: usize, change: i8) {
        if let Some(crew) = self.0.get_mut(site) {
            *crew = crew.saturating_add_signed(change);
        }
    }

    pub fn at(&self, source: &Source) -> u8 {
        self.0[source.site]
    }

    pub fn room_at(&self, source: &Source) -> u8 {
        source.deposit.takes.saturating_sub(self.at(source))
    }
}

impl Game {
    /// The deposit that is or was on a site.
    pub(crate) fn source_on(&self, site: usize) -> Option<Source<'_>> {
        let place = self.arena.sites.get(site)?;
        Some(Source {
            site,
            at: place.cell.middle(),
            deposit: self.content.deposit_of(place.prop)?,
        })
    }

    pub(crate) fn sources(&self, world: &World) -> impl Iterator<Item = Source<'_>> + Clone {
        let left = self.arena.deposits.iter().filter(|&&site| !world.fixtures[site].clear);
        left.filter_map(|&site| self.source_on(site))
    }

    /// What an army's workers must walk up to so as to dig at a deposit: the heap itself, or their
    /// finished pump on the can.
    pub(crate) fn face_of(&self, world: &World, army: u8, source: &Source) -> Option<BodyId> {
        if !source.deposit.needs_pump {
            return Some(source.id());
        }
        world.pump_on(army, source).filter(|it| it.is_finished()).map(|it| it.id)
    }

    pub(crate) fn depots<'a>(
        &'a self,
        world: &'a World,
        army: u8,
    ) -> impl Iterator<Item = &'a Building> + Clone {
        let is_depot = |it: &&Building| {
            self.content[it.kind].building.as_ref().is_some_and(|building| building.depot)
        };
        world.buildings_of(army).iter().filter(is_depot)
    }

    /// Whether an army has a finished depot near a point.
    pub(crate) fn is_served(&self, world: &World, army: u8, at: Vec2) -> bool {
        self.depots(world, army).any(|it| it.is_finished() && it.square.middle().is_near(at, BASE))
    }
}

impl World {
    pub(crate) fn pump_on(&self, army: u8, source: &Source) -> Option<&Building> {
        self.buildings_of(army).iter().find(|it| it.square.holds(source.at, Fixed::ZERO))
    }
}
