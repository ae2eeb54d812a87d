//! How a mode tells a bot what to do.

use super::Bot;
use crate::{
    frame::Occupant,
    game::Game,
    math::chance::{Purpose, Roll},
    math::{Fixed, Vec2},
    world::{Body, World},
};

/// A part in a team's plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Go there, fighting on the way and picking up what is close.
    Take,
    /// Go there before it is too late, fighting on the way.
    Recover,
    /// Go there, and stop for nothing.
    Run,
    /// Stay near someone, and meet whoever comes.
    Escort,
    /// Stay near a place, and meet whoever comes.
    Defend,
    /// Go near a prop, and shoot it.
    Wreck,
}

/// Where a bot should be.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub role: Role,
    pub at: Vec2,
    /// Anywhere this near will do.
    pub radius: Fixed,
}

impl Goal {
    /// A goal that must be stepped on.
    pub fn touch(role: Role, at: Vec2) -> Self {
        Self { role, at, radius: Fixed::ZERO }
    }
}

/// What a mode knows of a bot when it sets a goal. A goal may draw on the objectives and on
/// teammates, which always show, and never on where an enemy is.
pub struct Briefing<'a> {
    pub game: &'a Game,
    pub world: &'a World,
    pub body: &'a Body,
    /// Its place among its team's bots, from 0, for sharing out roles.
    pub rank: usize,
    /// Whether its team has other bots to leave a job to.
    pub has_bot_mates: bool,
}

impl Briefing<'_> {
    pub fn teammates(&self) -> impl Iterator<Item = &Body> {
        self.world.teammates(self.body)
    }

    /// The objective that is the shortest walk away. `place` gives each one's id and position.
    pub fn nearest<'b, T>(
        &self,
        objectives: impl Iterator<Item = &'b T>,
        place: impl Fn(&T) -> (u32, Vec2),
    ) -> Option<&'b T> {
        let tie = Roll::new(self.game.setup.seed, 0, self.body.id.luck(), Purpose::Tie);
        objectives.min_by_key(|&objective| {
            let (id, at) = place(objective);
            (self.game.walk(self.body.at, at), tie.and(id))
        })
    }
}

impl Bot<'_> {
    pub(super) fn goal(&self) -> Option<Goal> {
        let Self { game, world, body, .. } = *self;
        let bots =
            world.members(body.team).filter(|&seat| world.occupant(seat) != Some(Occupant::Human));
        let rank = bots.clone().filter(|&seat| seat < body.seat()).count();
        let briefing = Briefing { game, world, body, rank, has_bot_mates: bots.count() > 1 };
        game.mode.rules.bot_goal(&briefing).filter(|_| self.level.fights)
    }
}
