//! Whom an ordered body fights, and how far it goes to do so.

use super::{Unit, walking::ARRIVED};
use crate::{
    drivers::targeting::{best_target, engage},
    frame::Act,
    math::{Fixed, Vec2},
    order::Verb,
    systems::attacks,
    world::{Body, BodyId, Intent, SCENERY, Task},
};

/// How far beyond its reach an idle unit goes for an enemy.
const GUARDS: Fixed = Fixed::whole(3);
/// It is lured no further than this from where it stood.
const LEASH: Fixed = Fixed::whole(9);

impl<'a> Unit<'a, '_> {
    /// With no orders, it fights what is in reach, or goes for what is near and then comes back.
    pub(super) fn stand_guard(&mut self) -> Intent {
        if self.kind.worker.is_some() || self.is_rooted() {
            return self.fight_in_place();
        }
        let sally = match self.enemy(GUARDS) {
            Some(enemy) if self.can_hit(enemy) => return engage(self.kind, self.body, enemy),
            Some(enemy) => Some(self.close_on(enemy)),
            None => self.fetch_wreck().filter(|_| self.hang_back().is_none()),
        };
        if sally.is_some() {
            self.orders.task = Some(Task::among(Verb::AttackMove(self.body.at), 1, 0));
        }
        sally.unwrap_or_else(|| self.still())
    }

    /// Walks at an enemy, or away from one that is under its gun.
    fn close_on(&self, enemy: &Body) -> Intent {
        self.back_off(enemy).unwrap_or_else(|| self.walk_to(self.door_of(enemy), None))
    }

    fn back_off(&self, enemy: &Body) -> Option<Intent> {
        let (at, least) = (self.body.at, self.kind.attack.as_ref()?.least);
        let is_under = least > Fixed::ZERO && self.step.game.edge_of(enemy, at).is_near(at, least);
        (is_under && !self.is_rooted()).then(|| self.walk_to(at + (at - enemy.at).unit(), None))
    }

    pub(super) fn has_strayed(&mut self, post: Vec2) -> bool {
        !self.body.at.is_near(post, LEASH) && self.enemy(Fixed::ZERO).is_none()
    }

    pub(super) fn fight_in_place(&mut self) -> Intent {
        self.enemy(Fixed::ZERO).map_or(self.still(), |enemy| engage(self.kind, self.body, enemy))
    }

    /// None if there is nobody to fight.
    pub(super) fn fight_on_the_way(&mut self) -> Option<Intent> {
        if self.kind.attack.is_none() {
            return self.hang_back().or_else(|| self.fetch_wreck());
        }
        let enemy = self.enemy(if self.is_rooted() { Fixed::ZERO } else { self.kind.sight })?;
        let closes_in = || self.close_on(enemy);
        Some(if self.can_hit(enemy) { engage(self.kind, self.body, enemy) } else { closes_in() })
    }

    /// One with no weapon stops short of the enemy, so as not to lead the charge.
    fn hang_back(&self) -> Option<Intent> {
        let is_armed = |enemy: &Body| {
            self.sees(enemy) && self.step.game.content[enemy.kind].can_target(self.kind)
        };
        best_target(self.step, self.body, self.kind.sight - Fixed::ONE, is_armed)
            .map(|_| self.still())
    }

    /// Goes after one body, for as long as it is seen or is a building that is remembered. If it
    /// slips away, the attack goes on to where it was last seen.
    pub(super) fn chase(&mut self, id: BodyId, task: Task) -> Option<Intent> {
        let (content, world) = (&*self.step.game.content, &*self.step.world);
        let is_open = |it: &&Body| {
            let is_own_building =
                it.id.army() == Some(self.army) && content[it.kind].building.is_some();
            (it.team != self.body.team || is_own_building)
                && it.id != self.body.id
                && it.act != Act::Planned
                && content[it.kind].deposit.is_none()
        };
        let standing = world.body(id).filter(is_open);
        let Some(target) = standing.filter(|it| it.team == SCENERY || self.sees(it)) else {
            if let Some(spot) = self.step.game.remembered_at(world, self.body.team, id) {
                return self.go(spot, ARRIVED, None);
            }
            standing.filter(|_| task.offset != Vec2::ZERO)?;
            let verb = Verb::AttackMove(task.offset);
            self.orders.task = Some(Task { verb, offset: Vec2::ZERO, ..task });
            return self.go(task.offset, ARRIVED, None);
        };
        self.orders.task = Some(Task { offset: target.at, ..task });
        if !self.kind.can_target(&content[target.kind]) {
            return self.fight_on_the_way().or_else(|| self.approach(target));
        }
        self.orders.target = Some(id);
        if attacks::is_in_reach(self.step.game, world, self.body, target) {
            Some(engage(self.kind, self.body, target))
        } else {
            self.back_off(target).or_else(|| self.approach(target))
        }
    }

    /// The enemy to fight. It keeps to the last for as long as it can hit that, unless that is
    /// unarmed and a better one has come.
    fn enemy(&mut self, beyond_reach: Fixed) -> Option<&'a Body> {
        let content = &*self.step.game.content;
        let last = self.orders.target.and_then(|id| self.step.world.body(id));
        let last = last.filter(|it| it.is_enemy_of(self.body.team) && it.is_a_target());
        let last = last.filter(|it| content[it.kind].attack.is_some() && self.can_hit(it));
        let enemy = last.or_else(|| self.new_enemy(beyond_reach));
        let enemy = self.soldier_to_answer(enemy, beyond_reach).or(enemy);
        self.orders.target = enemy.map(|enemy| enemy.id);
        enemy
    }

    /// The nearest soldier that its army is answering and that it can hit or run at, unless it has
    /// an armed enemy in reach already.
    fn soldier_to_answer(&self, enemy: Option<&Body>, beyond_reach: Fixed) -> Option<&'a Body> {
        let (game, at) = (self.step.game, self.body.at);
        let reach = game.ranks()?.answer.reach;
        let is_armed = |it: &Body| game.content[it.kind].attack.is_some() || it.player().is_some();
        let near =
            || self.step.world.answered_by(self.body.team).filter(|it| it.at.is_near(at, reach));
        near().next().filter(|_| !enemy.is_some_and(|it| is_armed(it) && self.can_hit(it)))?;
        let can_close = |it: &Body| {
            let runs = beyond_reach > Fixed::ZERO && self.kind.attack.is_some();
            runs && enemy.is_none() && self.sees(it) && self.can_walk(it.at)
        };
        let open = near().filter(|it| it.is_a_target() && (self.can_hit(it) || can_close(it)));
        open.min_by_key(|it| game.nearness(at, it.at))
    }

    /// Quickens one that is after a soldier whom its army is answering.
    pub(super) fn hurried(&self, intent: Intent) -> Intent {
        let (game, world) = (self.step.game, &*self.step.world);
        let target = self.orders.target.filter(|_| game.has_ranks()).and_then(|id| world.body(id));
        let rush = target.and_then(|it| game.answering_rush(world, self.body, it));
        rush.map_or(intent, |(speed, _)| Intent {
            velocity: intent.velocity.unit() * speed,
            ..intent
        })
    }

    /// The best enemy that it can hit, or else the best that it sees within some way beyond its
    /// reach, if that is a straight walk away.
    fn new_enemy(&self, beyond_reach: Fixed) -> Option<&'a Body> {
        let (step, body, kind) = (self.step, self.body, self.kind);
        let reach = kind.radius + kind.attack.as_ref()?.reach;
        let range = (reach + beyond_reach).min(kind.sight).max(reach);
        let is_within =
            |range, enemy: &Body| step.game.edge_of(enemy, body.at).is_near(body.at, range);
        // The index knows a building by its middle, which is further off than its wall.
        let bulk =
            if step.world.buildings.is_empty() { Fixed::ZERO } else { step.index.widest() * 3 / 2 };
        let is_fair_game = |enemy: &Body| {
            is_within(range, enemy)
                && self.sees(enemy)
                && kind.can_target(&step.game.content[enemy.kind])
        };
        let best = best_target(step, body, range + bulk, is_fair_game)?;
        if self.can_hit(best) {
            return Some(best);
        }
        let can_close =
            |enemy: &Body| beyond_reach > Fixed::ZERO && self.can_walk(self.door_of(enemy));
        let closes_in = can_close(best);
        // A line to every other enemy is worth drawing only if this one cannot be come at.
        if closes_in && !is_within(reach, best) {
            return Some(best);
        }
        let will_do = |enemy: &Body| {
            is_fair_game(enemy) && (self.can_hit(enemy) || !closes_in && can_close(enemy))
        };
        best_target(step, body, range + bulk, will_do).or(closes_in.then_some(best))
    }

    fn sees(&self, other: &Body) -> bool {
        self.step.game.army_sees(self.step.world, self.body.team, other.at)
            && (other.team == self.body.team || !other.is_hidden(&self.step.game.content))
    }

    fn can_hit(&self, other: &Body) -> bool {
        self.sees(other) && attacks::is_in_reach(self.step.game, self.step.world, self.body, other)
    }
}
