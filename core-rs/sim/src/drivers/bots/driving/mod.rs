//! A bot at the wheel. It thinks several times a second, and works the tracks and the turret on
//! every tick. All of this is deferred.

mod gunnery;
mod steering;
mod tactics;

use super::{Bot, Errand, Goal, Role, THINK};
use crate::{
    content::{Kind, Vehicle},
    input::{Buttons, Input},
    math::{Angle, Fixed, Ticks, Vec2},
    world::{Body, Hull, World},
};
use serde::{Deserialize, Serialize};

/// The time between a driver's thoughts in a battle. A hull is slower to answer than legs are.
const PONDER: Ticks = Ticks(9);

/// What a bot means to do with vehicles, until its next thought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wheel {
    pub course: Course,
    /// What it holds down. The trigger waits for the turret to line up.
    pub buttons: Buttons,
    /// Whether it has broken off to repair.
    pub repairs: bool,
    /// Whether its mode is telling it where to drive.
    pub is_on_an_errand: bool,
    /// Whether it stands where its mode has told it to.
    pub waits: bool,
    /// Where it is making for, to get to an enemy. It lags, so that few routes are searched for.
    pub trail: Vec2,
    /// For how many thoughts it has pushed at something that does not give.
    pub pushing: u8,
    /// How many times running it has set off another way, and got nowhere.
    pub tries: u8,
    /// Time for which it stays on foot, having climbed out.
    pub on_foot: Ticks,
}

/// Where a hull is to point, and how hard to drive it: from -1, full reverse, to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub face: Angle,
    pub throttle: Fixed,
}

/// A vehicle, with its data.
#[derive(Clone, Copy)]
pub struct Mount<'a> {
    pub body: &'a Body,
    pub hull: &'a Hull,
    pub vehicle: &'a Vehicle,
    pub kind: &'a Kind,
}

impl Mount<'_> {
    /// Whether it has less than so many tenths of its health.
    pub fn is_below(&self, tenths: i32) -> bool {
        self.body.health * 10 < self.body.full_health * tenths
    }

    fn halt(&self) -> Course {
        Course { face: self.hull.heading, throttle: Fixed::ZERO }
    }
}

impl<'a> Bot<'a> {
    /// The vehicle that a soldier drives.
    pub(super) fn mount_of(&self, soldier: &Body) -> Option<Mount<'a>> {
        let vehicle = &self.content[soldier.drives?];
        let (body, hull) = self.world.driven_by(soldier.seat())?;
        Some(Mount { body, hull, vehicle, kind: &self.content[body.kind] })
    }

    pub(super) fn drive(&mut self, input: &mut Input) {
        self.mount = self.mount_of(self.body);
        let Some(own) = self.mount else { return };
        let every = if self.mind.wheel.is_on_an_errand { THINK } else { PONDER };
        if self.body.has_turn(self.world.tick, every.0) {
            match self.goal() {
                Some(goal @ Goal { role: Role::Drive(errand), .. }) => {
                    self.run_errand(own, &goal, errand)
                }
                goal => self.give_battle(own, goal, input),
            }
        }
        input.set_movement(self.mind.wheel.course.stick(own));
        self.work_turret(own, input);
    }

    fn give_battle(&mut self, own: Mount, goal: Option<Goal>, input: &mut Input) {
        let was_hit = std::mem::replace(&mut self.mind.health, own.body.health) > own.body.health;
        self.sense();
        let wheel = &mut self.mind.wheel;
        (wheel.buttons, wheel.is_on_an_errand, wheel.waits) = (Buttons::default(), false, false);
        self.mind.mark = self.choose_structure();
        self.mind.wheel.course = match self.work_loose(own) {
            Some(course) => course,
            None => self.choose_course(own, goal),
        };
        self.plan_shot(own);
        if self.wants_trick(own, goal, was_hit) {
            self.hold(Buttons::ABILITY);
        }
        if self.wants_out(own, goal, was_hit) {
            self.climb_out(input);
        }
    }

    fn run_errand(&mut self, own: Mount, goal: &Goal, errand: Errand) {
        (self.mind.quarry, self.mind.mark, self.mind.wheel.buttons) =
            (None, errand.aim, errand.buttons);
        let is_there = goal.radius > Fixed::ZERO && own.body.at.is_near(goal.at, goal.radius);
        (self.mind.wheel.is_on_an_errand, self.mind.wheel.waits) =
            (true, is_there || errand.pace == Fixed::ZERO);
        if self.mind.wheel.waits {
            self.mind.stalled = Ticks::ZERO;
        }
        self.mind.wheel.course = match self.work_loose(own) {
            Some(course) => course,
            None if is_there => {
                let face = errand.aim.map_or(own.hull.heading, |at| Angle::of(at - own.body.at));
                Course { face, ..own.halt() }
            }
            None => self.course_along(own, self.toward(goal.at) * errand.pace, goal.at),
        };
        self.mind.heading = self.mind.wheel.course.way();
        self.plan_aim();
    }

    fn hold(&mut self, button: Buttons) {
        self.mind.wheel.buttons = self.mind.wheel.buttons | button;
    }
}

impl World {
    /// Whether a seat's bot stands still because its mode has told it to, as a keeper does.
    pub fn is_told_to_wait(&self, seat: u8) -> bool {
        self.seat(seat).mind.wheel.waits
    }
}

impl Course {
    /// Forward along a way, as hard as that is long.
    fn along(way: Vec2) -> Self {
        Self { face: Angle::of(way), throttle: way.length().min(Fixed::ONE) }
    }

    /// Backward along it.
    fn astern(way: Vec2) -> Self {
        Self { face: Angle::of(-way), throttle: -way.length().min(Fixed::ONE) }
    }

    fn way(self) -> Vec2 {
        self.face.direction() * self.throttle
    }
}
