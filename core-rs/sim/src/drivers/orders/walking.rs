//! How an ordered body gets somewhere.

use super::{Deed, THINK, Unit};
use crate::{
    content::{Gait, Kind},
    math::{Angle, Fixed, TICK_RATE, Vec2},
    order::Verb,
    space::Index,
    world::{Body, BodyId, Intent, Task},
};

/// The first body of an order has arrived this near its goal.
pub const ARRIVED: Fixed = Fixed::ratio(1, 4);
/// The radius that a crowd needs, in its bodies' radii, for each root of their number.
const PACKING: Fixed = Fixed::ratio(5, 4);
/// One that is kept this far from its place, for so many thoughts, stays where it is.
const NEARLY: Fixed = Fixed::ratio(3, 2);
const PATIENCE: i32 = 12;
/// One that idle friends hold up outside the crowd waits this much longer for each tile that is left.
const PATIENCE_A_TILE: i32 = 80;
/// The radius of a crowd that has arrived, for each root of its number.
const CROWD: Fixed = Fixed::ratio(7, 10);
/// One that those who have arrived hold up loses its patience so many times as fast.
const HELD_UP: i8 = 4;
/// How far behind its leader a follower stops.
const HEEL: Fixed = Fixed::whole(2);

impl Unit<'_, '_> {
    /// Whether a place in a formation can be walked to from that formation's goal.
    pub(super) fn has_place(&self, goal: Vec2, offset: Vec2) -> bool {
        offset != Vec2::ZERO && self.is_straight(goal, goal + offset)
    }

    /// Keeps to its place in the group where the ground is open, and to the group's route where not.
    pub(super) fn travel(&mut self, goal: Vec2, task: Task) -> Option<Intent> {
        let (at, place) = (self.body.at, goal + task.offset);
        let crowd = self.kind.radius * PACKING * Fixed::whole(task.rank.into()).sqrt();
        let slack = if task.offset == Vec2::ZERO { ARRIVED + crowd } else { ARRIVED };
        let is_nearly_there = at.is_near(place, slack + NEARLY) && self.can_walk(place);
        let short = self.short_of_crowd(goal, task);
        let waited = match short {
            Some(_) if self.body.is_held_up() => HELD_UP,
            Some(Fixed::ZERO) => 1,
            _ if is_nearly_there => 1,
            _ => -HELD_UP,
        };
        self.orders.lingered = self.orders.lingered.saturating_add_signed(waited);
        let further = short.filter(|_| !is_nearly_there).unwrap_or_default();
        let has_given_up =
            i32::from(self.orders.lingered) > PATIENCE + (further * PATIENCE_A_TILE).floor();
        if has_given_up || is_nearly_there && at.is_near(place, slack) {
            return None;
        }
        // One that has been held up may hurry, which clears a ramp sooner.
        let pace = Some(task.pace).filter(|&pace| pace > Fixed::ZERO && self.orders.stalled == 0);
        if task.offset != Vec2::ZERO && self.can_walk(place) {
            return Some(self.walk_to(place, pace));
        }
        // Cut off between its goal and its place, it would turn from one to the other for ever.
        if (goal - at).squared() + (place - at).squared() < task.offset.squared() {
            self.orders.task = self.orders.task.map(|task| Task { offset: Vec2::ZERO, ..task });
        }
        self.go(goal, slack, pace)
    }

    /// If it is among idle friends, how far it is outside the crowd that its order makes at the
    /// goal. The longer it has stalled, the larger it takes that crowd to be.
    fn short_of_crowd(&mut self, goal: Vec2, task: Task) -> Option<Fixed> {
        let (step, Body { at, team, .. }) = (self.step, *self.body);
        let has_arrived = |slot: usize| {
            let friend = &step.world.bodies[slot];
            friend.orders().is_some_and(|it| it.task.is_none())
                && step.game.content[friend.kind].building.is_none()
                && step.game.content[friend.kind].flies() == self.kind.flies()
        };
        let (Kind { radius, moves, .. }, own) = (self.kind, !Index::teams_but(team));
        if task.count < 2 || !step.index.any(at, *radius + Fixed::ONE, own, has_arrived) {
            return None;
        }
        let end =
            if self.kind.flies() { goal } else { self.flows().way(at, goal, moves.girth).end };
        let crowd = CROWD * Fixed::whole(task.count.into()).sqrt();
        let growth = Fixed::ONE + Fixed::ratio(self.orders.stalled.into(), 24);
        Some(
            (at.distance(end) - crowd.max(task.offset.length()) * growth - NEARLY).max(Fixed::ZERO),
        )
    }

    pub(super) fn patrol(&mut self, goal: Vec2, task: Task) -> Option<Intent> {
        let leg = self.travel(goal, Task { offset: Vec2::ZERO, ..task });
        if leg.is_none() && self.orders.queued == 0 {
            self.orders.task = Some(Task { verb: Verb::Patrol(task.offset), offset: goal, ..task });
            self.orders.lingered = 0;
            return Some(self.still());
        }
        leg
    }

    pub(super) fn follow(&mut self, id: BodyId) -> Option<Intent> {
        let leader = self
            .step
            .world
            .body(id)
            .filter(|it| it.team == self.body.team && it.id != self.body.id)?;
        let gap = HEEL + self.step.game.content[leader.kind].radius;
        if leader.at.is_near(self.body.at, gap) {
            return (self.orders.queued == 0).then(|| self.fight_in_place());
        }
        Some(self.approach(leader).unwrap_or_else(|| self.still()))
    }

    pub(super) fn can_walk(&self, to: Vec2) -> bool {
        self.is_straight(self.body.at, to)
    }

    fn is_straight(&self, from: Vec2, to: Vec2) -> bool {
        let (game, moves) = (self.step.game, &self.kind.moves);
        game.ground(self.step.world).can_walk(from, to, moves.girth * 3 / 4, moves.gait)
    }

    /// The place from which it would touch a body.
    pub(super) fn door_of(&self, other: &Body) -> Vec2 {
        let edge = self.step.game.edge_of(other, self.body.at);
        if edge == other.at { edge } else { edge + (self.body.at - edge).at_most(Fixed::HALF) }
    }

    /// The next leg toward a body's near side, or if that is out of reach, toward any that is not.
    pub(super) fn approach(&mut self, other: &Body) -> Option<Intent> {
        let (game, at) = (self.step.game, self.body.at);
        let mut door = self.digging_place(other).unwrap_or_else(|| self.door_of(other));
        let mut slack = Fixed::ratio(1, 16);
        if !self.kind.flies() {
            let stalled = Fixed::ratio(self.orders.stalled.into(), 2);
            let flows = self.flows();
            let region = flows.region(at);
            if let Some(square) = game.square_of(other)
                && (flows.region(door) != region || !game.are_level(door, other.at))
            {
                door = game.doorstep(flows, square, at, region).unwrap_or(other.at);
            }
            // A crowd cannot all stand on the one spot that is nearest to what is out of reach.
            if flows.region(door) != region {
                slack += stalled;
            }
        }
        self.go(door, slack, None)
    }

    /// The next leg toward a goal, or toward the nearest place to it that is in reach. None once
    /// it is within `slack` of there. One that has deployed packs up first.
    pub(super) fn go(&mut self, goal: Vec2, slack: Fixed, pace: Option<Fixed>) -> Option<Intent> {
        let (at, moves) = (self.body.at, &self.kind.moves);
        let (toward, end) = match moves.gait {
            Gait::Fixed if self.kind.deploys.is_none() || at.is_near(goal, slack + NEARLY) => {
                return None;
            }
            Gait::Fixed => {
                self.deed = Some(Deed::Deploy);
                return Some(self.still());
            }
            Gait::Air => (goal, goal),
            Gait::Legs | Gait::Hover => {
                let way = self.flows().way(at, goal, moves.girth);
                (way.toward, way.end)
            }
        };
        // Being near is not enough with a cliff or a wall between.
        let has_arrived = at.is_near(end, slack) && (toward == end || self.can_walk(end));
        (!has_arrived).then(|| self.walk_to(toward, pace))
    }

    /// It slows so as not to pass the point before its next thought.
    pub(super) fn walk_to(&self, point: Vec2, pace: Option<Fixed>) -> Intent {
        let (way, speed) = (point - self.body.at, self.kind.moves.speed);
        let velocity = way * Fixed::whole((TICK_RATE / THINK) as i32);
        let velocity = velocity.at_most(pace.map_or(speed, |pace| pace.min(speed)));
        Intent { velocity, yaw: Angle::of(way), ..self.body.intent }
    }
}
