//! A team's votes, to oust its commander or to surrender. Only people who are present have a say.

use super::{alerts::Refusal, chairs, defeat};
use crate::{
    event::Event,
    frame::{EndedBy, EventKind, Occupant},
    step::Step,
    world::{Crew, Vote, World},
};

/// What a vote is on, in the order of an army's `votes`.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Oust,
    Surrender,
}

/// How a vote stands.
pub struct Tally {
    /// Those who are for it, and still have a say.
    pub ayes: Crew,
    /// More than half of all who have one.
    pub needed: u32,
}

impl World {
    pub(crate) fn vote(&self, army: u8, motion: Motion) -> Vote {
        self.armies[usize::from(army)].votes[motion as usize]
    }

    fn vote_mut(&mut self, army: u8, motion: Motion) -> &mut Vote {
        &mut self.armies[usize::from(army)].votes[motion as usize]
    }

    pub(crate) fn tally(&self, army: u8, motion: Motion) -> Tally {
        let accused = self.commander_of(army).filter(|_| motion == Motion::Oust);
        let voters = (self.members(self.armies[usize::from(army)].team))
            .filter(|&seat| self.occupant(seat) == Some(Occupant::Human) && Some(seat) != accused);
        let ayes = voters.clone().filter(|&seat| self.vote(army, motion).ayes.has(seat));
        Tally { ayes: ayes.collect(), needed: voters.count() as u32 / 2 + 1 }
    }

    /// Whether a vote can be held.
    pub(crate) fn check_motion(&self, army: u8, motion: Motion) -> Result<(), Refusal> {
        if self.armies[usize::from(army)].is_out() {
            Err(Refusal::Out)
        } else if motion == Motion::Oust && !self.is_led_by_a_person(army) {
            Err(Refusal::BotInChair)
        } else {
            Ok(())
        }
    }
}

/// Casts a seat's vote, or takes it back. A bot can give up only for a team with no person on it.
pub fn cast(step: &mut Step, seat: u8, motion: Motion) -> Result<(), Refusal> {
    let (world, lasts) = (&mut *step.world, step.game.ranks().ok_or(Refusal::NotHere)?.vote);
    let (army, team) = (world.army_for(seat).ok_or(Refusal::NotHere)?, world.seat(seat).team);
    world.check_motion(army, motion)?;
    if world.occupant(seat) != Some(Occupant::Human) {
        if world.members(team).any(|it| world.seat(it).is_person()) {
            return Err(Refusal::NotHere);
        }
        carry(step, army, motion, seat);
        return Ok(());
    }
    let vote = world.vote_mut(army, motion);
    let opens = vote.ayes.size() == 0;
    if vote.ayes.has(seat) {
        vote.ayes = without(vote.ayes, seat);
    } else {
        vote.left = if opens { lasts } else { vote.left };
        vote.ayes = vote.ayes.seats().chain([seat]).collect();
    }
    count(step, army, motion);
    if opens && step.world.vote(army, motion).ayes.has(seat) {
        announce(step, army, motion, seat);
    }
    Ok(())
}

/// Lets votes lapse, and counts them again, as people come and go.
pub fn run_timers(step: &mut Step) {
    step.world.seats.iter_mut().for_each(|seat| _ = seat.barred.run_down());
    for army in 0..step.world.armies.len() as u8 {
        for motion in [Motion::Oust, Motion::Surrender] {
            let vote = step.world.vote_mut(army, motion);
            if vote.ayes.size() > 0 {
                vote.left.run_down();
                count(step, army, motion);
            }
        }
    }
}

/// Drops the votes of a seat's last occupant.
pub fn forget(world: &mut World, seat: u8) {
    for vote in world.armies.iter_mut().flat_map(|army| &mut army.votes) {
        vote.ayes = without(vote.ayes, seat);
    }
}

fn without(crew: Crew, seat: u8) -> Crew {
    crew.seats().filter(|&other| other != seat).collect()
}

fn count(step: &mut Step, army: u8, motion: Motion) {
    let world = &mut *step.world;
    let Tally { ayes, needed } = world.tally(army, motion);
    let left = world.vote(army, motion).left;
    let is_open = left.is_running() && world.check_motion(army, motion).is_ok();
    let first = ayes.seats().next().filter(|_| is_open);
    let is_carried = ayes.size() >= needed;
    *world.vote_mut(army, motion) =
        if first.is_some() && !is_carried { Vote { ayes, left } } else { Vote::default() };
    if let Some(voter) = first.filter(|_| is_carried) {
        carry(step, army, motion, voter);
    }
}

fn carry(step: &mut Step, army: u8, motion: Motion, voter: u8) {
    match motion {
        Motion::Oust => chairs::oust(step, army, voter),
        Motion::Surrender => defeat::declare(step, army, EndedBy::Surrender),
    }
}

/// Tells a team, and not its enemy, that a vote has opened.
fn announce(step: &mut Step, army: u8, motion: Motion, voter: u8) {
    let line = match motion {
        Motion::Oust => "{seat} called a vote to oust the commander",
        Motion::Surrender => "{seat} called a vote to surrender",
    };
    let team = step.world.armies[usize::from(army)].team;
    step.announce(Event::line(EventKind::Vote, line).by(voter).about(Some(team)));
}
