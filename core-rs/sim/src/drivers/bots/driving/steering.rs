//! Turns where a driver wants to be into a course, and a course into the stick. Bots steer by the
//! tracks, so that they can point a hull one way and back it the other.

use super::{Bot, Course, Mount};
use crate::math::{Angle, Fixed, Ticks, Vec2, chance::Purpose};

/// The part of the turn that is left which it asks for in a tick.
const EASE: Fixed = Fixed::ratio(1, 5);
/// Beyond this it follows the road without first looking for a straight line.
const STRAIGHT: Fixed = Fixed::whole(7);
/// It backs to a place that is this near and this far round, and does not turn about.
const SHUNT: Fixed = Fixed::whole(3);
const ASTERN: Angle = Angle::degrees(125);
/// How nearly it must point along its course to be driving on it.
const ON_COURSE: Angle = Angle::degrees(30);
/// It is wedged when it has pushed for so many thoughts at under this speed.
const PUSHES: u8 = 6;
const CRAWL: Fixed = Fixed::ratio(3, 5);
const BACK_OUT: Ticks = Ticks(42);
/// It moves on when it has not got this far in this time, whatever it is doing.
const PROGRESS: Fixed = Fixed::whole(2);
const PATIENCE: Ticks = Ticks::seconds(5);
const MOVE_ON: Ticks = Ticks(100);
/// How far ahead it wants open floor.
pub(super) const ROOM: Fixed = Fixed::ratio(5, 2);

impl Course {
    /// The stick that holds a vehicle to it. North is ahead, and east is a turn to the right.
    pub(super) fn stick(self, own: Mount) -> Vec2 {
        let (off, fastest) = (self.face - own.hull.heading, own.kind.turn.signed().abs().max(1));
        let turn = Fixed::ratio((off * EASE).signed().clamp(-fastest, fastest), fastest);
        let throttle = self.throttle * off.cos().max(own.vehicle.corners);
        // The tracks stretch the stick's circle to a square, which this undoes.
        Vec2::new(turn, -throttle).unit() * turn.abs().max(throttle.abs())
    }
}

impl Bot<'_> {
    /// The way to drive to get to a point.
    pub(in super::super) fn by_road(&self, own: Mount, goal: Vec2) -> Vec2 {
        let is_straight = own.body.at.is_near(goal, STRAIGHT) && self.can_drive(own, goal);
        let next =
            if is_straight { goal } else { self.game.road(self.world, own.body, goal).toward };
        (next - own.body.at).unit()
    }

    pub(in super::super) fn can_drive(&self, own: Mount, to: Vec2) -> bool {
        self.game.can_drive(self.world, own.body, own.vehicle.crushes, to)
    }

    /// The course for a way that leads to a place. It slows for one that it would only circle.
    pub(super) fn course_along(&self, own: Mount, way: Vec2, place: Vec2) -> Course {
        let course = Course::along(way);
        let (off, is_close) = (course.face - own.hull.heading, own.body.at.is_near(place, SHUNT));
        let is_slow = own.body.velocity.is_near(Vec2::ZERO, own.kind.moves.speed / 2);
        match course {
            _ if way == Vec2::ZERO => own.halt(),
            _ if !is_close || off.is_within(ON_COURSE) => course,
            _ if is_slow && !off.is_within(ASTERN) => Course::astern(way),
            _ => Course { throttle: course.throttle * 2 / 3, ..course },
        }
    }

    /// Forward or backward along a way, whichever takes less turning.
    pub(super) fn shunt(&self, own: Mount, way: Vec2) -> Course {
        let is_ahead = way.along(own.hull.heading.direction()) >= Fixed::ZERO;
        if is_ahead { Course::along(way) } else { Course::astern(way) }
    }

    /// Whether there is room to drive a little way, with no wall or hull in it.
    pub(super) fn has_room(&self, way: Vec2) -> bool {
        self.hull_in_the_way(way, ROOM / 2).is_none() && self.can_go(way * ROOM)
    }

    /// The way with room that is nearest to the one wished for. Hemmed in, it shoves a hull that
    /// nobody drives, since that will not push back.
    pub(in super::super) fn roomy_way(&self, wish: Vec2) -> Vec2 {
        let gives = |&way: &Vec2| {
            self.hull_in_the_way(way, ROOM / 2).is_some_and(|it| it.owner.is_none())
                && self.can_go(way * ROOM)
        };
        let roomy = self.ways_about(wish).find(|&way| self.has_room(way));
        roomy.or_else(|| self.ways_about(wish).find(gives)).unwrap_or(wish)
    }

    /// Notices that it is wedged or getting nowhere, and sets off another way for a moment.
    pub(super) fn work_loose(&mut self, own: Mount) -> Option<Course> {
        let (course, roll) = (self.mind.wheel.course, self.roll(Purpose::BotRoam));
        let is_pushing = course.throttle.abs() >= Fixed::HALF
            && (course.face - own.hull.heading).is_within(ON_COURSE)
            && own.body.velocity.is_near(Vec2::ZERO, CRAWL);
        self.mind.wheel.pushing =
            if is_pushing { self.mind.wheel.pushing.saturating_add(1) } else { 0 };
        if !own.body.at.is_near(self.mind.anchor, PROGRESS) {
            (self.mind.anchor, self.mind.stalled) = (own.body.at, Ticks::ZERO);
            self.mind.wheel.tries = 0;
        }
        let (wish, lasts) = if self.mind.stalled > PATIENCE {
            (self.mind.stalled, self.mind.errand_left) = (Ticks(PATIENCE.0 / 2), Ticks::ZERO);
            // Measured from here, a lurch that comes to nothing does not pass for progress.
            self.mind.anchor = own.body.at;
            self.mind.wheel.tries = self.mind.wheel.tries.saturating_add(1);
            (roll.angle(), MOVE_ON)
        } else if self.mind.wheel.pushing >= PUSHES {
            (Angle::of(-course.way()) + Angle::degrees(45 * roll.sign()), BACK_OUT)
        } else {
            return self.mind.struggle.is_running().then_some(course);
        };
        (self.mind.struggle, self.mind.wheel.pushing) = (lasts, 0);
        Some(self.shunt(own, self.roomy_way(wish.direction())))
    }
}
