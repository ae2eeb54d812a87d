//! Whom an ordered body fights, and how far it goes to do so.

use super::{Unit, walking::ARRIVED};
use crate::{
    drivers::targeting::{best_target, engage},
    frame::Act,
    math::Fixed,
    order::Verb,
    systems::attacks,
    world::{Body, BodyId, Intent, SCENERY, Task},
};

/// How far beyond its reach an idle unit goes for an enemy.
const GUARDS: Fixed = Fixed::whole(3);

impl<'a> Unit<'a, '_> {
    /// With no orders, it fights what is in reach, or goes for what is near and then comes back.
    pub(super) fn stand_guard(&mut self) -> Intent {
        if self.kind.worker.is_some() || self.is_rooted() {
            return self.fight_in_place();
        }
        match self.enemy(GUARDS) {
            Some(enemy) if self.can_hit(enemy) => engage(self.kind, self.body, enemy),
            Some(enemy) => {
                self.orders.task = Some(Task::of(Verb::AttackMove(self.body.at)));
                self.walk_to(self.door_of(enemy), None)
            }
            None => self.still(),
        }
    }

    pub(super) fn fight_in_place(&mut self) -> Intent {
        self.enemy(Fixed::ZERO).map_or(self.still(), |enemy| engage(self.kind, self.body, enemy))
    }

    /// None if there is nobody to fight.
    pub(super) fn fight_on_the_way(&mut self) -> Option<Intent> {
        if self.kind.attack.is_none() {
            return self.hang_back();
        }
        let enemy = self.enemy(if self.is_rooted() { Fixed::ZERO } else { self.kind.sight })?;
        let closes_in = || self.walk_to(self.door_of(enemy), None);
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

    /// Goes after one body, for as long as it is seen or is a building that is remembered.
    pub(super) fn chase(&mut self, id: BodyId) -> Option<Intent> {
        let (content, world) = (&*self.step.game.content, &*self.step.world);
        let is_open = |it: &&Body| {
            it.team != self.body.team
                && it.act != Act::Planned
                && content[it.kind].deposit.is_none()
        };
        let seen = world.body(id).filter(is_open).filter(|it| it.team == SCENERY || self.sees(it));
        let Some(target) = seen else {
            let memory = world.sightings_by(self.body.team).find(|it| it.id == id)?;
            return self.go(memory.at, ARRIVED, None);
        };
        if !self.kind.can_target(&content[target.kind]) {
            return self.fight_on_the_way().or_else(|| self.approach(target));
        }
        self.orders.target = Some(id);
        if attacks::is_in_reach(self.step.game, world, self.body, target) {
            Some(engage(self.kind, self.body, target))
        } else {
            self.approach(target)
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
        self.orders.target = enemy.map(|enemy| enemy.id);
        enemy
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
        let best = best_target(step, body, range + bulk, |enemy| {
            is_within(range, enemy)
                && self.sees(enemy)
                && kind.can_target(&step.game.content[enemy.kind])
        })?;
        if self.can_hit(best) {
            return Some(best);
        }
        let closes_in = beyond_reach > Fixed::ZERO && self.can_walk(self.door_of(best));
        // A line to every other enemy is worth drawing only if this one cannot be come at.
        if closes_in && !is_within(reach, best) {
            return Some(best);
        }
        best_target(step, body, reach + bulk, |enemy| self.can_hit(enemy))
            .or(closes_in.then_some(best))
    }

    fn sees(&self, other: &Body) -> bool {
        self.step.game.army_sees(self.step.world, self.body.team, other.at)
    }

    fn can_hit(&self, other: &Body) -> bool {
        self.sees(other) && attacks::is_in_reach(self.step.game, self.step.world, self.body, other)
    }
}
