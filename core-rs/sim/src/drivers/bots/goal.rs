//! How a mode tells a bot what to do.

use super::Bot;
use crate::{
    content::Level,
    frame::Occupant,
    game::Game,
    input::Buttons,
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
    /// Drive there, with the gun and the buttons as the mode says, and pay enemies no heed.
    Drive(Errand),
}

/// What a mode has a driver do on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    /// How far it pushes the stick, from 0 to 1.
    pub pace: Fixed,
    /// Where it turns the turret. It fires once that is lined up, if `buttons` has the trigger.
    pub aim: Option<Vec2>,
    /// What it holds until its next thought.
    pub buttons: Buttons,
}

impl Errand {
    pub const FLAT_OUT: Self = Self { pace: Fixed::ONE, aim: None, buttons: Buttons(0) };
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

    /// A point to drive through.
    pub fn drive(at: Vec2, errand: Errand) -> Self {
        Self::touch(Role::Drive(errand), at)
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
    /// How well it plays.
    pub level: &'a Level,
}

impl Briefing<'_> {
    /// How far it pushes the stick on an errand in which to be quick is to win.
    pub fn pace(&self) -> Fixed {
        Fixed::ratio(7, 10).toward(Fixed::ONE, self.level.judgement)
    }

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
        let Self { game, world, body, level, .. } = *self;
        let bots =
            world.members(body.team).filter(|&seat| world.occupant(seat) != Some(Occupant::Human));
        let rank = bots.clone().filter(|&seat| seat < body.seat()).count();
        let has_bot_mates = bots.count() > 1;
        let briefing = Briefing { game, world, body, rank, has_bot_mates, level };
        let own = game.mode.rules.bot_goal(&briefing);
        self.in_the_ranks(|bot| bot.duty(own)).or(own).filter(|_| self.level.fights)
    }
}
