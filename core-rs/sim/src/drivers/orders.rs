//! How an army's body carries out its orders. It sees what its team's grid shows.

use super::targeting::{best_target, engage};
use crate::{
    content::{Gait, Kind},
    math::{Angle, Fixed, TICK_RATE, Vec2},
    order::Verb,
    space::Flows,
    step::Step,
    systems::{attacks, orders::next_task},
    world::{Body, Driver, Intent, Orders, Task},
};

/// The ticks between thoughts.
pub const THINK: u32 = 12;
/// The first body of an order has arrived this near its goal.
const ARRIVED: Fixed = Fixed::ratio(1, 4);
/// The radius that a crowd needs, in its bodies' radii, for each root of their number.
const PACKING: Fixed = Fixed::ratio(5, 4);

/// One body, during one thought.
struct Unit<'a> {
    step: &'a Step<'a>,
    body: &'a Body,
    kind: &'a Kind,
    orders: Orders,
}

pub fn obey(step: &mut Step, flows: &mut Flows, slot: usize, orders: Orders) {
    let body = &step.world.bodies[slot];
    let mut unit = Unit { step, body, kind: &step.game.content[body.kind], orders };
    let intent = unit.think(flows);
    let driver = Driver::Orders(Orders { is_new: false, ..unit.orders });
    let body = &mut step.world.bodies[slot];
    (body.intent, body.driver) = (intent, driver);
}

impl<'a> Unit<'a> {
    fn think(&mut self, flows: &mut Flows) -> Intent {
        while let Some(task) = self.orders.task {
            if let Some(intent) = self.work(flows, task) {
                return intent;
            }
            self.orders.task = next_task(&self.step.world.orders, self.body.id, &mut self.orders);
        }
        let still = Intent { velocity: Vec2::ZERO, ..self.body.intent };
        self.enemy(false).map_or(still, |enemy| engage(self.kind, self.body, enemy))
    }

    /// What a task asks of it now, unless the task is done.
    fn work(&mut self, flows: &mut Flows, task: Task) -> Option<Intent> {
        let slack = || ARRIVED + self.kind.radius * PACKING * Fixed::whole(task.rank.into()).sqrt();
        match task.verb {
            Verb::Move(goal) => self.go(flows, goal, slack()),
            Verb::AttackMove(goal) => {
                let slack = slack();
                match self.enemy(true) {
                    Some(enemy) if self.can_hit(enemy) => Some(engage(self.kind, self.body, enemy)),
                    Some(enemy) => Some(self.walk_to(enemy.at)),
                    None => self.go(flows, goal, slack),
                }
            }
            Verb::Attack(id) => {
                let is_open = |target: &&Body| target.team != self.body.team && self.sees(target);
                let target = self.step.world.body(id).filter(is_open)?;
                if self.can_hit(target) {
                    Some(engage(self.kind, self.body, target))
                } else {
                    self.go(flows, target.at, ARRIVED)
                }
            }
        }
    }

    /// The enemy to fight. It keeps to the last one for as long as it can hit that.
    fn enemy(&mut self, close_in: bool) -> Option<&'a Body> {
        let last = self.orders.target.and_then(|id| self.step.world.body(id));
        let last = last.filter(|enemy| enemy.is_a_target() && self.can_hit(enemy));
        let enemy = last.or_else(|| self.new_enemy(close_in));
        self.orders.target = enemy.map(|enemy| enemy.id);
        enemy
    }

    /// The best enemy that it can hit, or if it may `close_in`, the best that it sees if that is
    /// a straight walk away.
    fn new_enemy(&self, close_in: bool) -> Option<&'a Body> {
        let (step, body, kind) = (self.step, self.body, self.kind);
        let reach = kind.radius + kind.attack.as_ref()?.reach;
        let range = if close_in { kind.sight.max(reach) } else { reach };
        let best = best_target(step, body, range, |enemy| self.sees(enemy))?;
        if self.can_hit(best) {
            return Some(best);
        }
        // Only a wall or a cliff in its way is worth a line to every other enemy.
        let is_screened = best.at.is_near(body.at, reach);
        let other =
            is_screened.then(|| best_target(step, body, reach, |enemy| self.can_hit(enemy)));
        other.flatten().or_else(|| (close_in && self.can_walk(best.at)).then_some(best))
    }

    fn sees(&self, other: &Body) -> bool {
        self.step.game.army_sees(self.step.world, self.body.team, other.at)
    }

    fn can_hit(&self, other: &Body) -> bool {
        self.sees(other) && attacks::is_in_reach(self.step.game, self.step.world, self.body, other)
    }

    fn can_walk(&self, to: Vec2) -> bool {
        let moves = &self.kind.moves;
        self.step.game.ground(self.step.world).can_walk(
            self.body.at,
            to,
            moves.girth * 3 / 4,
            moves.gait,
        )
    }

    /// The next leg toward a goal, or toward the nearest place to it that is in reach. None once
    /// it is within `slack` of there.
    fn go(&self, flows: &mut Flows, goal: Vec2, slack: Fixed) -> Option<Intent> {
        let (at, moves) = (self.body.at, &self.kind.moves);
        let (toward, end) = match moves.gait {
            Gait::Fixed => return None,
            Gait::Air => (goal, goal),
            Gait::Legs | Gait::Hover => {
                let way = flows.way(at, goal, moves.girth);
                (way.toward, way.end)
            }
        };
        // Being near is not enough with a cliff or a wall between.
        let has_arrived = at.is_near(end, slack) && (toward == end || self.can_walk(end));
        (!has_arrived).then(|| self.walk_to(toward))
    }

    /// It slows so as not to pass the point before its next thought.
    fn walk_to(&self, point: Vec2) -> Intent {
        let way = point - self.body.at;
        let velocity =
            (way * Fixed::whole((TICK_RATE / THINK) as i32)).at_most(self.kind.moves.speed);
        Intent { velocity, yaw: Angle::of(way), ..self.body.intent }
    }
}
