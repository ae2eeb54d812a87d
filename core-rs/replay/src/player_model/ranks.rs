//! A seeded model of what a soldier in an army's ranks asks for: wares, aids, a squad, a place to
//! come back at, and now and then the chair.

use super::rng::Rng;
use sim::{AidId, Game, Id, Order, Verb, WareId, World};

const SECONDS_AN_ORDER: f64 = 6.0;

/// The orders of one modelled soldier, whose hands are a [`super::PlayerModel`].
pub struct RanksModel(Rng);

impl RanksModel {
    /// A soldier whose every order follows from `seed` and what it sees.
    pub fn new(seed: u32) -> Self {
        Self(Rng::new(!seed))
    }

    /// A seat's order for the next tick, if any.
    pub fn next_tick(&mut self, game: &Game, world: &World, seat: u8) -> Option<Order> {
        let rng = &mut self.0;
        if !game.has_ranks() || !rng.about_every(SECONDS_AN_ORDER) {
            return None;
        }
        let frame = game.frame(world, world, Some(seat), &[]);
        let on_sale = frame.wares.iter().filter(|it| it.refusal.is_empty());
        let verb = match rng.below(100) {
            0..35 => Verb::Buy(WareId::at(rng.pick(on_sale)?.ware)),
            35..60 => Verb::Ask(AidId::at(rng.pick(&frame.aids)?.aid)),
            60..85 => Verb::CallSquad,
            85..97 => Verb::ReturnAt(rng.pick(&frame.returns)?.body),
            97 => Verb::TakeChair,
            _ => Verb::Oust,
        };
        Some(Order { bodies: [].into(), verb, queued: false })
    }
}
