//! What a bot believes and intends. It is part of the world, so it rolls back with it.

use crate::{
    content::{Content, Level},
    math::{Angle, Fixed, Ticks, Vec2},
    world::BodyId,
};
use serde::{Deserialize, Serialize};

/// The most seconds by which it leads a shot.
pub const LONGEST_LEAD: Fixed = Fixed::whole(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    /// A place in the content's levels.
    level: u8,
    pub(super) quarry: Option<Quarry>,
    /// A barrel, crate or machine that it means to shoot.
    pub(super) mark: Option<Vec2>,
    /// How far off its aim is drifting at the moment.
    pub(super) error: Angle,
    /// The way it is walking, no longer than 1.
    pub(super) heading: Vec2,
    /// What its last thought worked out for its aim: where to face with nothing to aim at, the
    /// pitch to what it does aim at, and the seconds that a shot takes to get to its quarry.
    pub(super) facing: Option<Angle>,
    pub(super) pitch: Angle,
    pub(super) flight: Fixed,
    /// Where it is going for want of anything better, and for how much longer.
    pub(super) errand: Vec2,
    pub(super) errand_left: Ticks,
    /// Whether it is stepping right or left in a fight, and for how much longer.
    pub(super) steps_right: bool,
    pub(super) step_left: Ticks,
    /// Where it last got to, and how long ago.
    pub(super) anchor: Vec2,
    pub(super) stalled: Ticks,
    /// Time left of walking blindly on, to work free.
    pub(super) struggle: Ticks,
    /// Time left of winding up a throw, and until it thinks of another.
    pub(super) wind_up: Ticks,
    pub(super) throw_rest: Ticks,
}

/// The enemy that a bot has in mind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quarry {
    pub body: BodyId,
    /// Where it was last seen or heard, and how long ago.
    pub at: Vec2,
    pub since: Ticks,
    /// A belief that trails its true velocity.
    pub velocity: Vec2,
    /// Whether it was seen, with a clear shot, at the last thought.
    pub in_sight: bool,
    /// How long it has been in sight.
    pub watched: Ticks,
}

impl Mind {
    /// A blank mind. The level's id must be known.
    pub fn at_level(content: &Content, id: &str) -> Self {
        Self { level: content.bots.level(id).expect("setups are checked"), ..Self::default() }
    }

    /// The same level, with everything forgotten.
    pub fn fresh(self) -> Self {
        Self { level: self.level, ..Self::default() }
    }

    /// Whether the level exists and every vector `is_close`.
    pub fn is_sound(&self, content: &Content, is_close: fn(Vec2) -> bool) -> bool {
        let recent = |quarry: Quarry| quarry.since <= self.level(content).memory;
        usize::from(self.level) < content.bots.levels.len()
            && (Fixed::ZERO..=LONGEST_LEAD).contains(&self.flight)
            && [self.heading, self.errand, self.anchor].into_iter().chain(self.mark).all(is_close)
            && self.quarry.is_none_or(|it| is_close(it.at) && is_close(it.velocity) && recent(it))
    }

    pub(crate) fn level<'a>(&self, content: &'a Content) -> &'a Level {
        &content.bots.levels[usize::from(self.level)]
    }

    pub(super) fn pass_a_tick(&mut self, level: &Level) {
        for timer in [
            &mut self.errand_left,
            &mut self.step_left,
            &mut self.struggle,
            &mut self.wind_up,
            &mut self.throw_rest,
        ] {
            timer.run_down();
        }
        self.stalled.run_up();
        if let Some(quarry) = &mut self.quarry {
            quarry.since.run_up();
            quarry.watched.run_up();
        }
        self.quarry.take_if(|quarry| quarry.since > level.memory);
    }

    /// The enemy that it could shoot at now.
    pub(super) fn target(&self) -> Option<Quarry> {
        self.quarry.filter(|quarry| quarry.in_sight)
    }
}
