//! Deals each bot a temperament that suits its gun, so that a match has some of each.

use crate::{frame::Occupant, math::Fixed, math::chance::Purpose, step::Step};

/// Gives a bot the rarest temperament for a gun that is `best_at` some distance, unless it has one.
/// Beside a squad or an army it has none, and keeps to the plan.
pub fn deal_temperament(step: &mut Step, seat: u8, best_at: Fixed) {
    let (game, world) = (step.game, &*step.world);
    let mind = world.seat(seat).mind;
    let level = mind.level(&game.content);
    let is_free = level.fights && !level.model && !game.is_coop() && world.armies.is_empty();
    if !is_free || mind.temperament.is_some() || world.occupant(seat) != Some(Occupant::Bot) {
        return;
    }
    let tie = step.roll(seat.into(), Purpose::BotLoadout);
    let dealt = |place| world.seats.iter().filter(|it| it.mind.temperament == Some(place)).count();
    let rarest = (0u8..)
        .zip(&game.content.bots.temperaments)
        .filter(|(_, it)| (it.guns_from..=it.guns_to).contains(&best_at))
        .map(|(place, _)| place)
        .min_by_key(|&place| (dealt(place), tie.and(place.into())));
    step.world.seat_mut(seat).mind.temperament = rarest;
}
