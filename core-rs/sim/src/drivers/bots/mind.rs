//! What a bot believes and intends. It is part of the world, so it rolls back with it.

use super::driving::Wheel;
use crate::{
    content::{Content, Generalship, Habits, Level},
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
    /// A place in the content's temperaments.
    pub(crate) temperament: Option<u8>,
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
    /// The place that it is keeping to, and for how much longer.
    pub(super) post: Vec2,
    pub(super) post_left: Ticks,
    /// Whether it is stepping at all in a fight, right or left, and for how much longer.
    pub(super) steps: bool,
    pub(super) steps_right: bool,
    pub(super) step_left: Ticks,
    /// Whether it is running from a blast, and whether it is holding a keypad.
    pub(super) flees: bool,
    pub(super) keys: bool,
    /// Its health at its last thought, from which it knows that it has been hit.
    pub(super) health: i32,
    /// Where it last got to, and how long ago.
    pub(super) anchor: Vec2,
    pub(super) stalled: Ticks,
    /// Time left of walking blindly on, to work free.
    pub(super) struggle: Ticks,
    /// Time left of winding up a throw, and until it thinks of another.
    pub(super) wind_up: Ticks,
    pub(super) throw_rest: Ticks,
    pub(super) wheel: Wheel,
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
    /// Whether it was last seen in a vehicle.
    pub is_armoured: bool,
    /// How long it has been in sight.
    pub watched: Ticks,
}

impl Mind {
    /// A blank mind. The level's id must be known.
    pub fn at_level(content: &Content, id: &str) -> Self {
        Self { level: content.bots.level(id).expect("setups are checked"), ..Self::default() }
    }

    /// The same level and temperament, with everything forgotten.
    pub fn fresh(self) -> Self {
        Self { level: self.level, temperament: self.temperament, ..Self::default() }
    }

    /// Whether the level exists and every vector `is_close`.
    pub fn is_sound(&self, content: &Content, is_close: fn(Vec2) -> bool) -> bool {
        let recent = |quarry: Quarry| quarry.since <= self.level(content).memory;
        usize::from(self.level) < content.bots.levels.len()
            && self.temperament.is_none_or(|it| usize::from(it) < content.bots.temperaments.len())
            && is_close(self.post)
            && is_close(self.wheel.trail)
            && self.wheel.course.throttle.abs() <= Fixed::ONE
            && (Fixed::ZERO..=LONGEST_LEAD).contains(&self.flight)
            && [self.heading, self.errand, self.anchor].into_iter().chain(self.mark).all(is_close)
            && self.quarry.is_none_or(|it| is_close(it.at) && is_close(it.velocity) && recent(it))
    }

    pub(crate) fn level<'a>(&self, content: &'a Content) -> &'a Level {
        &content.bots.levels[usize::from(self.level)]
    }

    pub(crate) fn generalship<'a>(&self, content: &'a Content) -> Option<&'a Generalship> {
        content.bots.generalship(self.level.into())
    }

    pub(super) fn habits<'a>(&self, content: &'a Content) -> &'a Habits {
        let temperament = self.temperament.map(|it| &content.bots.temperaments[usize::from(it)]);
        temperament.map_or(&Habits::PLAIN, |it| &it.habits)
    }

    pub(super) fn pass_a_tick(&mut self, level: &Level) {
        for timer in [
            &mut self.errand_left,
            &mut self.post_left,
            &mut self.step_left,
            &mut self.struggle,
            &mut self.wind_up,
            &mut self.throw_rest,
            &mut self.wheel.on_foot,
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
