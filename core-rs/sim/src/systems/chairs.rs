//! Who commands an army that soldiers share. Its chair is never empty: a bot takes what a person
//! leaves.

use super::{alerts::Refusal, seating, spawning};
use crate::{
    drivers::bots::Mind,
    event::Event,
    frame::{EventKind, Occupant},
    game::Game,
    math::Ticks,
    step::Step,
    world::{Vote, World},
};

impl Game {
    /// The army whose chair a seat could take now, or why it cannot.
    pub(crate) fn check_taking(&self, world: &World, seat: u8) -> Result<u8, Refusal> {
        let army = world.army_for(seat).ok_or(Refusal::NotHere)?;
        if world.is_led_by_a_person(army) {
            Err(Refusal::ChairHeld)
        } else if world.seat(seat).barred.is_running() {
            Err(Refusal::Ousted)
        } else {
            Ok(army)
        }
    }

    /// Whether a bot could take an army's chair: one of its team's, or a new one.
    pub(crate) fn check_leaving(&self, world: &World, army: u8) -> Result<(), Refusal> {
        let team = world.armies[usize::from(army)].team;
        if !self.has_ranks() {
            Err(Refusal::NotHere)
        } else if bot_of(world, team).is_none() && world.members(team).count() >= self.side_room() {
            Err(Refusal::NoStandIn)
        } else {
            Ok(())
        }
    }
}

impl World {
    /// Whether the one in an army's chair is a person, and at the controls.
    pub(crate) fn is_led_by_a_person(&self, army: u8) -> bool {
        self.commander_of(army).and_then(|seat| self.occupant(seat)) == Some(Occupant::Human)
    }
}

/// The bot that a team can best spare: a fallen one, if there is any.
fn bot_of(world: &World, team: u8) -> Option<u8> {
    let bots = world.members(team).filter(|&seat| !world.seat(seat).is_person());
    bots.min_by_key(|&seat| world.is_standing(seat))
}

fn stand_in(step: &mut Step, team: u8) -> Option<u8> {
    let has_room = step.world.members(team).count() < step.game.side_room();
    bot_of(step.world, team).or_else(|| has_room.then(|| seating::add_bot(step, team))?)
}

/// Who starts in a team's chair: the first who asked, or else a bot, or else anyone.
pub fn first_commander(step: &mut Step, team: u8) -> Option<u8> {
    let asked = step.world.members(team).find(|&seat| step.game.setup.asks_for_chair(seat));
    asked.or_else(|| stand_in(step, team)).or_else(|| step.world.members(team).next())
}

/// The place among the levels of any bot in the chair that a seat starts in.
pub fn first_level(step: &Step, seat: u8) -> Option<u8> {
    let (game, world) = (step.game, &*step.world);
    let mut bots = world.members(world.seat(seat).team).filter_map(|it| game.setup.bot_in(it));
    let chosen = bots.find_map(|bot| bot.chair_level.as_ref());
    game.content.bots.level(chosen.or(game.setup.bot_in(seat).map(|bot| &bot.level))?)
}

/// Of two who reach for a chair in one tick, the lower seat gets it, and the other is told so.
pub fn take(step: &mut Step, seat: u8) -> Result<(), Refusal> {
    let army = step.game.check_taking(step.world, seat)?;
    seat_in(step, army, seat);
    Ok(())
}

pub fn leave(step: &mut Step, army: u8) -> Result<(), Refusal> {
    step.game.check_leaving(step.world, army)?;
    let team = step.world.armies[usize::from(army)].team;
    let bot = stand_in(step, team).ok_or(Refusal::NoStandIn)?;
    seat_in(step, army, bot);
    Ok(())
}

/// Turns a commander out. On a team that has no room for a bot, one of the voters takes over.
pub fn oust(step: &mut Step, army: u8, voter: u8) {
    let Some(ousted) = step.world.commander_of(army) else { return };
    step.world.seat_mut(ousted).barred = step.game.ranks().map_or(Ticks::ZERO, |it| it.barred);
    step.announce(Event::line(EventKind::News, "{seat} was voted out").by(ousted));
    let heir = stand_in(step, step.world.seat(ousted).team).unwrap_or(voter);
    seat_in(step, army, heir);
}

/// Puts a seat in an army's chair, and sends whoever was there to the ranks.
pub fn seat_in(step: &mut Step, army: u8, seat: u8) {
    let roster = &mut step.world.armies[usize::from(army)];
    let before = roster.chair.replace(seat);
    roster.votes[super::votes::Motion::Oust as usize] = Vote::default();
    step.world.remove_owned_by(seat);
    let place = step.world.seat_mut(seat);
    (place.respawn, place.fall, place.streak) = (None, None, 0);
    step.announce(Event::line(EventKind::News, "{seat} took the chair").by(seat));
    if let Some(before) = before {
        stand_down(step, before);
    }
}

/// The wait for a body keeps the chair from being a way out of a fight, or across the arena.
fn stand_down(step: &mut Step, seat: u8) {
    let (game, is_bot) = (step.game, !step.world.seat(seat).is_person());
    let was_dealt = usize::from(seat) < game.setup.chosen_teams().count();
    if is_bot && !was_dealt && seating::is_spare(step, seat) {
        return seating::leave(step, seat);
    }
    if is_bot && game.setup.bot_in(seat).is_some_and(|bot| bot.commands) {
        let level = seating::replacement_level(game);
        step.world.seat_mut(seat).mind = Mind::at_level(&game.content, level);
    }
    spawning::wait_for_body(step, seat);
}
