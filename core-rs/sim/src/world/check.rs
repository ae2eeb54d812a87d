//! The invariants of a world. One that keeps them can be stepped and drawn without a panic.

use super::{Body, Creature, SHARES, Thing, World};
use crate::{
    arena::Cell,
    content::CONTENT,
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

impl Game {
    /// Reads a snapshot, and checks it before anything can step it.
    pub fn restore(&self, bytes: &[u8]) -> Result<World, Violation> {
        let Ok((world, [])) = postcard::take_from_bytes(bytes) else {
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
        world.bodies.iter().try_for_each(|body| self.check_body(world, body))?;
        world.things.iter().try_for_each(|thing| check_thing(world, thing))?;
        world.creatures.iter().try_for_each(|creature| self.check_creature(world, creature))?;
        require!(world.pickups.iter().all(|it| is_close(it.at)), "a pickup is out of bounds");
        require!(self.mode.rules.is_sound(world), "the mode's state is out of range");
        Ok(())
    }

    fn check_seats(&self, world: &World) -> Result<(), Violation> {
        for (number, seat) in (0..).zip(&world.seats) {
            require!(world.has_team(Some(seat.team)), "a seat has no such team");
            require!(self.is_teamplay() || seat.team == number, "a seat shares a team of one");
            require!(seat.lives <= 2 * world.tick + 1, "a seat has had too many lives");
            require!(seat.mind.is_sound(is_close), "a bot's mind is out of range");
            require!(seat.shares.unsigned_abs() < 1 << 27, "a seat's points are out of range");
            require!(seat.occupant.is_some() || seat.shares == 0, "an empty seat has points");
            if let Some(fall) = seat.fall {
                require!(fall.tick <= world.tick && is_close(fall.at), "a fall is out of range");
                require!(
                    fall.by.is_none_or(|seat| world.has_seat(seat)),
                    "a killer has no such seat"
                );
            }
            let bodies = world.bodies.iter().filter(|body| body.seat == number).count();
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

    fn check_creature(&self, world: &World, creature: &Creature) -> Result<(), Violation> {
        require!(self.is_coop(), "there is a creature in a match between soldiers");
        let Creature { at, aim, velocity, wish, .. } = *creature;
        require!(
            [at, aim, velocity, wish].into_iter().all(is_close),
            "a creature is out of bounds"
        );
        require!(
            (1..=creature.full_health).contains(&creature.health),
            "a creature's health is out of range"
        );
        require!(creature.left <= creature.lasts, "a creature's act is out of range");
        require!(creature.lasts <= LONGEST_MATCH, "a creature's act is too long");
        let lit_by = creature.burn.and_then(|burn| Some(burn.by?.0));
        require!(
            creature.hurt_by.is_none_or(|seat| world.has_seat(seat)) && is_attacker(world, lit_by),
            "a creature was hurt by nobody"
        );
        Ok(())
    }

    fn check_body(&self, world: &World, body: &Body) -> Result<(), Violation> {
        require!(world.has_seat(body.seat), "a body has no such seat");
        require!(body.team == world.seat(body.seat).team, "a body is not on its seat's team");
        require!(self.ground(world).is_open(Cell::at(body.at)), "a body is inside scenery");
        require!(is_close(body.velocity), "a body is too fast");
        let standing = (1..=CONTENT.soldier.pickups.most_health).contains(&body.health);
        require!(standing && body.falling.is_none(), "a body's health is out of range");
        require!(
            is_attacker(world, body.burn.and_then(|burn| Some(burn.by?.0))),
            "a fire has no such owner"
        );
        require!(is_part(body.heat), "a gun is too hot");
        require!(usize::from(body.held) < body.weapons.len(), "a body holds nothing");
        for carried in &body.weapons {
            require!(
                carried.loaded <= carried.magazine
                    && carried.magazine <= 2 * carried.weapon.magazine,
                "a magazine is overfull"
            );
            let most = carried.weapon.pool().reserve.unwrap_or(0);
            require!(carried.reserve.unwrap_or(0) <= most, "a reserve is overfull");
        }
        Ok(())
    }
}

fn check_thing(world: &World, thing: &Thing) -> Result<(), Violation> {
    require!(is_attacker(world, thing.by), "a thing has no such owner");
    let vertical = Vec2::new(thing.height, thing.climb);
    require!(
        [thing.at, thing.velocity, vertical].into_iter().all(is_close),
        "a thing is out of bounds"
    );
    require!(thing.age.0 <= world.tick, "a thing is older than the match");
    Ok(())
}

/// Whether a place or a velocity is small enough to compute with.
pub fn is_close(point: Vec2) -> bool {
    point.x.abs() <= FAR && point.y.abs() <= FAR
}

/// Whether a value is from 0 to 1.
pub fn is_part(value: Fixed) -> bool {
    (Fixed::ZERO..=Fixed::ONE).contains(&value)
}

fn is_attacker(world: &World, by: Option<(u8, u8)>) -> bool {
    by.is_none_or(|(seat, team)| world.has_seat(seat) && world.has_team(Some(team)))
}
