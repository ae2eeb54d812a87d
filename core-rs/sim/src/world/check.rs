//! The invariants of a world. One that keeps them can be stepped and drawn without a panic.

use super::{SHARES, World};
use crate::{
    frame::Phase,
    game::{Game, MOST_POINTS},
    math::{Fixed, Vec2},
    systems::phases::LONGEST_MATCH,
};

/// Faster than anything moves, and further than anything strays from the arena.
const FAR: Fixed = Fixed::whole(250);

/// The invariant that a world breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the world is not sound: {0}")]
pub struct Violation(pub &'static str);

macro_rules! require {
    ($holds:expr, $otherwise:literal) => {
        if !($holds) {
            return Err(Violation($otherwise));
        }
    };
}

pub(super) use require;

impl Game {
    /// Reads a snapshot, and checks it before anything can step it.
    pub fn restore(&self, bytes: &[u8]) -> Result<World, Violation> {
        let Ok((world, [])) = self.content.with_names(|| postcard::take_from_bytes(bytes)) else {
            return Err(Violation("the snapshot cannot be read"));
        };
        self.check(&world).map(|()| world)
    }

    /// Checks every invariant.
    pub fn check(&self, world: &World) -> Result<(), Violation> {
        require!(world.tick <= LONGEST_MATCH.0, "it is past the longest match");
        let most = if self.clock.is_running() { self.clock.0 } else { world.tick };
        require!(world.clock.0 <= most, "the clock has too much time");
        require!(u32::from(world.round) <= world.tick, "there are too many rounds");
        let waits = matches!(world.phase, Phase::Countdown | Phase::RoundOver);
        require!(waits == world.wait.is_running(), "the wait does not match the phase");
        require!(world.phase != Phase::Over || world.result.is_some(), "it ended with no result");
        require!(world.room() == self.room(), "the number of seats is wrong");
        require!(world.teams.len() == self.team_count(), "the number of teams is wrong");
        require!(
            world.fixtures.len() == self.arena.sites.len(),
            "the fixtures are another arena's"
        );
        self.check_seats(world)?;
        self.check_scores(world)?;
        self.check_bodies(world)?;
        self.check_supplies(world)?;
        require!(world.pickups.iter().all(|it| is_close(it.at)), "a pickup is out of bounds");
        require!(self.mode.rules.is_sound(world), "the mode's state is out of range");
        Ok(())
    }

    fn check_seats(&self, world: &World) -> Result<(), Violation> {
        for (number, seat) in (0..).zip(&world.seats) {
            require!(world.has_team(Some(seat.team)), "a seat has no such team");
            require!(self.is_teamplay() || seat.team == number, "a seat shares a team of one");
            require!(seat.lives <= 2 * world.tick + 1, "a seat has had too many lives");
            require!(seat.mind.is_sound(&self.content, is_close), "a bot's mind is out of range");
            require!(self.content.has_all(seat.loadout.kit), "a seat has no such kit");
            require!(self.content.has_all(seat.loadout.vehicle), "a seat has no such vehicle");
            require!(seat.shares.unsigned_abs() < 1 << 27, "a seat's points are out of range");
            require!(seat.occupant.is_some() || seat.shares == 0, "an empty seat has points");
            if let Some(fall) = seat.fall {
                require!(fall.tick <= world.tick && is_close(fall.at), "a fall is out of range");
                require!(
                    fall.by.is_none_or(|seat| world.has_seat(seat)),
                    "a killer has no such seat"
                );
            }
            let bodies = world.bodies.iter().filter(|body| body.id.seat() == Some(number)).count();
            let waiting = seat.occupant.is_none() || seat.respawn.is_some();
            require!(bodies <= usize::from(!waiting), "a seat has a body too many");
        }
        Ok(())
    }

    fn check_scores(&self, world: &World) -> Result<(), Violation> {
        require!(world.has_team(world.result.and_then(|it| it.winner)), "the winner is no team");
        for (number, team) in (0..).zip(&world.teams) {
            let shares = world.members(number).map(|seat| i64::from(world.seat(seat).shares));
            let whole = i64::from(team.score) * i64::from(SHARES);
            require!(shares.sum::<i64>() == whole, "shares do not sum to the score");
            require!(team.score >= -MOST_POINTS, "a score is too far below zero");
            require!(team.score <= self.most_score(), "a score has passed the limit");
            require!(team.colour < self.colour_count(), "a team has no such colour");
            let alike = world.teams.iter().filter(|other| other.colour == team.colour);
            require!(alike.count() == 1, "two teams have one colour");
        }
        Ok(())
    }
}

/// Whether a place or a velocity is small enough to compute with.
pub fn is_close(point: Vec2) -> bool {
    point.x.abs() <= FAR && point.y.abs() <= FAR
}

/// Whether a value is from 0 to 1.
pub fn is_part(value: Fixed) -> bool {
    (Fixed::ZERO..=Fixed::ONE).contains(&value)
}
