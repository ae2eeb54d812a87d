//! How a commander defends: where its towers and its army stand, who stays home, and what workers do.

use super::{
    Commander,
    army::FIGHT,
    intelligence::{full_strength, soldiers_strength},
    is_gathering, is_idle,
    roles::{hits_air, is_fighter},
};
use crate::{
    content::KindId,
    math::{Fixed, Vec2},
    order::Verb,
    world::Body,
};

/// Workers heed raiders that are this near, and run this far.
pub const DANGER: Fixed = Fixed::whole(7);
const FLIGHT: Fixed = Fixed::whole(12);
/// While the army is away, fighters who are this near to a raid answer it.
const HOME_GUARD: Fixed = Fixed::whole(28);
/// Workers who turn on a raider are so many times as strong as they are taken for.
const MOB: i32 = 2;
/// The most towers at its front, and how many steps toward the enemy they stand.
const MOST_TOWERS: usize = 2;
const OUTWORK: usize = 8;
/// A tower stands in one of so many rings of tiles round its post, and so within [`DANGER`] of it.
const POST: i32 = 5;
/// No army comes before this second. Unseen, one is taken to grow by this much strength a second.
const SAFE_UNTIL: i32 = 120;
const ARMING: i32 = 6;
/// One base cannot keep up with that, so it asks no more than this of itself until it has two.
const BEFORE_EXPANDING: i32 = 720;

impl Commander<'_, '_> {
    /// The strength of each of its towers at a post, finished or not.
    fn towers_at(&self, post: Vec2) -> impl Iterator<Item = i32> {
        let buildings = self.world().buildings_of(self.army).iter();
        let near = buildings.filter(move |it| it.square.middle().is_near(post, DANGER));
        near.map(|it| full_strength(self.content, it.kind)).filter(|&strength| strength > 0)
    }

    fn outwork(&self) -> Vec2 {
        self.ahead_of(self.front(), OUTWORK)
    }

    /// Whether its army and the towers at its front are weaker than some strength.
    pub(super) fn is_weaker_than(&self, strength: i32) -> bool {
        let held = || self.might + self.towers_at(self.outwork()).sum::<i32>();
        self.skill.careful && strength > self.might && strength > held()
    }

    /// Whether it could not hold the army that it has seen, or that an enemy might have by now.
    pub(super) fn is_threatened(&self) -> bool {
        let seconds = self.seconds() as i32;
        let likely = if seconds < SAFE_UNTIL { 0 } else { (seconds - SAFE_UNTIL / 2) * ARMING };
        let has_expanded = self.game.depots(self.world(), self.army).nth(1).is_some();
        let most = if has_expanded { self.skill.wave.into() } else { BEFORE_EXPANDING };
        self.is_weaker_than(self.enemy.might.max(likely.min(most)))
    }

    /// A tower that it lacks, and its site: at each base if the enemy flies, and at the front
    /// if that is exposed or threatened.
    pub(super) fn next_tower(&self) -> Option<(KindId, Vec2)> {
        let towers = self.world().buildings_of(self.army).iter();
        let towers = towers.filter(|it| self.content[it.kind].attack.is_some()).count();
        // Its front moves with each new base, and towers at every old one would cost it an army.
        if towers >= self.bases().count() + usize::from(self.skill.towers) {
            return None;
        }
        let is_served = |&at: &Vec2| self.game.is_served(self.world(), self.army, at);
        let raided = self.enemy.has_air.then(|| self.working_bases().filter(is_served));
        let posts = raided.into_iter().flatten().map(|base| (base, 1));
        let front = self.skill.careful.then(|| {
            let is_exposed = self.front() != self.home && is_served(&self.front());
            match self.is_weaker_than(self.enemy.might) {
                true => (self.outwork(), MOST_TOWERS),
                false => (self.outwork(), usize::from(is_exposed || self.is_threatened())),
            }
        });
        let mut short =
            posts.chain(front).filter(|&(post, wanted)| self.towers_at(post).count() < wanted);
        short.find_map(|(post, _)| {
            let tower = self.cheapest(|_, kind, _| hits_air(kind))?;
            Some((tower, self.site_near(tower, post, POST)?))
        })
    }

    /// It goes out to a raid that it can beat. It waits for any other under its towers, until that
    /// reaches them or a depot.
    pub(super) fn place_to_stand(&self) -> Vec2 {
        let raider = self.enemy.raid.nearest.unwrap_or(self.home);
        let is_outmatched =
            self.skill.careful && self.opposition(raider, FIGHT) * 5 > self.might * 4;
        let base = self.bases().min_by_key(|&at| self.game.nearness(raider, at));
        let base = base.filter(|at| is_outmatched && !at.is_near(raider, DANGER));
        let buildings = self.world().buildings_of(self.army).iter().filter(|it| it.is_finished());
        let towers = buildings.filter(|it| self.content[it.kind].attack.is_some());
        let towers = towers.map(|it| it.square.middle()).filter(|at| at.is_near(raider, FIGHT));
        match (base, towers.min_by_key(|&at| self.game.nearness(raider, at))) {
            (Some(_), Some(tower)) if !tower.is_near(raider, DANGER) => tower,
            (Some(base), None) => self.ahead_of(base, OUTWORK / 2),
            _ => raider,
        }
    }

    /// Tells the fighters that answer a raid while the rest attack.
    pub(super) fn guards(&self, heart: Vec2) -> impl Fn(&Body) -> bool + use<> {
        let raider = self.enemy.raid.nearest.filter(|_| self.enemy.is_raiding());
        move |body| {
            raider.is_some_and(|at| at.is_near(body.at, HOME_GUARD))
                && !body.at.is_near(heart, FIGHT)
        }
    }

    pub(super) fn guard_home(&mut self) {
        let is_away = self.plans.stance.is_away();
        let Some(raider) = self.enemy.raid.nearest.filter(|_| is_away) else { return };
        let (guards, flies) = (self.guards(self.heart().unwrap_or(raider)), self.enemy.raid.flies);
        self.order(Verb::AttackMove(raider), |body, kind| {
            let is_on_it = body.orders().is_some_and(|it| {
                matches!(it.verb(), Some(Verb::AttackMove(at)) if at.is_near(raider, DANGER))
                    || it.target.is_some()
            });
            is_fighter(kind) && guards(body) && !is_on_it && (!flies || hits_air(kind))
        });
    }

    /// Workers mob a raid that their help would beat, and run from any other that is not met.
    pub(super) fn protect_workers(&mut self) {
        let Some(raider) = self.enemy.raid.nearest.filter(|_| self.enemy.is_raiding()) else {
            return;
        };
        let near = |range| move |body: &&Body| body.at.is_near(raider, range);
        let can_answer = |it: &&Body| {
            let kind = &self.content[it.kind];
            kind.worker.is_none() && (!self.enemy.raid.flies || hits_air(kind))
        };
        let soldiers = self.soldiers().filter(near(FLIGHT));
        let soldiers: i32 =
            soldiers.map(|it| soldiers_strength(self.content, self.world(), it)).sum();
        let guard = soldiers + self.strength_of(self.own().filter(can_answer).filter(near(FLIGHT)));
        let mob = MOB * self.strength_of(self.workers().filter(near(DANGER)));
        let raid = self.opposition(raider, FLIGHT);
        let refuges = self.bases().filter(|at| !at.is_near(raider, FLIGHT));
        let refuge = refuges.min_by_key(|&at| self.game.nearness(raider, at));
        let can_win = guard + mob >= raid || refuge.is_none() && guard > 0;
        let verb = if guard >= raid {
            return;
        } else if can_win && !self.enemy.raid.flies {
            Verb::AttackMove(raider)
        } else if self.skill.careful {
            Verb::Move(refuge.unwrap_or(self.home + (self.home - raider).unit() * FLIGHT))
        } else {
            return;
        };
        self.order(verb, |body, kind| {
            kind.worker.is_some() && near(DANGER)(&body) && (is_gathering(body) || is_idle(body))
        });
    }
}
