//! A soldier speeds up a building by standing beside it as it rises.

use crate::{
    content::SupplyRules,
    game::Game,
    input::SEATS,
    math::{TICK_RATE, Ticks},
    step::Step,
    systems::construction,
    world::{BodyId, Building, Stage, World},
};
use arrayvec::ArrayVec;

/// The ticks between soldiers' spells of work.
const SPELL: u32 = TICK_RATE / 2;

impl Game {
    /// The nearest of its army's rising buildings that a seat's soldier stands beside.
    pub(crate) fn helped_by(&self, world: &World, seat: u8) -> Option<BodyId> {
        let (reach, army) = (self.supply_rules()?.helping.reach, world.account(seat)?.army?);
        let at = world.body_of(seat).filter(|it| !it.is_aboard())?.at;
        let is_beside = |it: &&Building| {
            it.stage == Stage::Rising
                && it.square.holds(at, reach)
                && self.are_level(at, it.square.middle())
        };
        let beside = world.buildings_of(army).iter().filter(is_beside);
        Some(beside.min_by_key(|it| self.nearness(at, it.square.nearest_to(at)))?.id)
    }
}

pub fn build(step: &mut Step, rules: &SupplyRules) {
    if !step.world.tick.is_multiple_of(SPELL) {
        return;
    }
    let work = Ticks((rules.helping.speed * SPELL as i32).round() as u32);
    let helped = (0..step.world.room()).filter_map(|seat| step.game.helped_by(step.world, seat));
    let helped: ArrayVec<_, SEATS> = helped.collect();
    for (place, &id) in helped.iter().enumerate() {
        if helped[..place].iter().filter(|&&it| it == id).count() < rules.helping.most {
            construction::advance(step, id, work);
        }
    }
}
