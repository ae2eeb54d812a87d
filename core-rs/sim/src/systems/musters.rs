//! The buildings at which an army's soldiers come back.

use super::alerts::Refusal;
use crate::{
    game::Game,
    math::{Fixed, Vec2},
    step::Step,
    world::{BodyId, Building, World},
};

impl Game {
    /// The buildings at which a seat could come back now.
    pub(crate) fn musters<'a>(
        &'a self,
        world: &'a World,
        seat: u8,
    ) -> impl Iterator<Item = &'a Building> {
        let buildings = world.army_for(seat).map_or(&[][..], |army| world.buildings_of(army));
        let musters =
            |it: &Building| self.content[it.kind].building.as_ref().is_some_and(|it| it.musters);
        buildings.iter().filter(move |it| it.is_finished() && musters(it))
    }

    /// The one that it has chosen, while that stands, or else the one nearest the middle.
    pub(crate) fn muster_for<'a>(&'a self, world: &'a World, seat: u8) -> Option<&'a Building> {
        let (chosen, middle) = (world.seat(seat).returns_at, self.middle());
        self.musters(world, seat).min_by_key(|it| {
            (Some(it.id) != chosen, (it.square.middle() - middle).squared(), it.id)
        })
    }

    fn middle(&self) -> Vec2 {
        self.arena.grid.size() * Fixed::HALF
    }
}

pub fn choose(step: &mut Step, seat: u8, building: BodyId) -> Result<(), Refusal> {
    step.game.musters(step.world, seat).find(|it| it.id == building).ok_or(Refusal::NoMuster)?;
    step.world.seat_mut(seat).returns_at = Some(building);
    Ok(())
}

/// Where a seat's next soldier stands: on a free tile beside its building, toward the middle.
pub fn doorstep(step: &Step, seat: u8) -> Option<Vec2> {
    let (game, world) = (step.game, &*step.world);
    let square = game.muster_for(world, seat)?.square;
    let mut flows = game.flows(&world.fixtures, world.footprints());
    let is_taken = |at: Vec2| {
        let hulls = world.hulls().map(|(body, _)| body);
        let mut others = world.soldiers().iter().chain(hulls);
        others.any(|it| it.at.is_near(at, game.content[it.kind].radius + Fixed::HALF))
    };
    let free = (square.ring().map(|cell| cell.middle()))
        .filter(|&at| flows.is_roomy(at) && game.are_level(at, square.middle()) && !is_taken(at))
        .min_by_key(|&at| ((at - game.middle()).squared(), game.nearness(square.middle(), at)));
    Some(free.unwrap_or_else(|| game.way_out(&mut flows, square, game.middle())))
}
