//! The commander's one army: where it musters, and when it defends, attacks and retreats.

use super::{Commander, Opening, Stance};
use crate::{
    math::{Fixed, TICK_RATE, Vec2},
    order::Verb,
    systems::purse::MOST_SUPPLY,
    world::Body,
};

/// How far in front of its foremost depot the army waits.
const MUSTER: Fixed = Fixed::whole(7);
/// Bodies within this of the army's middle are in its fight.
pub const FIGHT: Fixed = Fixed::whole(13);
/// The ticks before it repeats an order to the whole army, and for which it retreats.
const REMINDER: u32 = 5 * TICK_RATE;
const RETREAT: u32 = 8 * TICK_RATE;

impl Commander<'_, '_> {
    /// The fighter that is nearest to the middle of them all.
    pub(super) fn heart(&self) -> Option<Vec2> {
        let count = Some(self.fighters().count() as i64).filter(|&count| count > 0)?;
        let mean = |part: fn(Vec2) -> Fixed| {
            let sum: i64 = self.fighters().map(|it| i64::from(part(it.at - self.home).raw())).sum();
            Fixed::from_raw((sum / count) as i32)
        };
        let middle = self.home + Vec2::new(mean(|it| it.x), mean(|it| it.y));
        self.fighters().map(|it| it.at).min_by_key(|&at| self.game.nearness(middle, at))
    }

    fn muster(&self) -> Vec2 {
        let start = self.enemy_start();
        let depots = self.game.depots(self.world(), self.army).map(|it| it.square.middle());
        let front = depots.min_by_key(|&at| self.game.walk(at, start)).unwrap_or(self.home);
        self.game.within(front + (start - front).unit() * MUSTER)
    }

    pub(super) fn lead_army(&mut self) {
        let Some(heart) = self.heart() else {
            self.plans.stance = Stance::Mustering;
            return self.concede_if_hopeless();
        };
        let stance = self.choose_stance(heart);
        let goal = match stance {
            Stance::Mustering | Stance::Retreating => self.muster(),
            Stance::Defending => self.enemy.raider.unwrap_or(self.home),
            Stance::Attacking => self.objective(heart),
        };
        let (tick, plans) = (self.world().tick, self.plans);
        let is_news = stance != plans.stance || !goal.is_near(plans.goal, Fixed::whole(5));
        if !is_news && (stance == Stance::Retreating || tick - plans.sent < REMINDER) {
            return;
        }
        let verb =
            if stance == Stance::Retreating { Verb::Move(goal) } else { Verb::AttackMove(goal) };
        let (content, only_air) =
            (self.content, stance == Stance::Defending && self.enemy.raid_flies);
        let has_an_order_to_spare = self.plans.allowance >= super::ORDER;
        self.order(verb, |body, kind| {
            let is_busy = body
                .orders()
                .is_some_and(|it| it.target.is_some() || matches!(it.verb(), Some(Verb::Cast(_))));
            let is_deployed = content.bought_as(body.kind) != body.kind;
            let is_there = stance == Stance::Mustering && body.at.is_near(goal, MUSTER);
            content.might(body.kind) > 0
                && (stance == Stance::Retreating
                    || !is_busy && !is_there && (is_news || !is_deployed))
                && (!only_air || kind.attack.as_ref().is_some_and(|it| it.hits_air))
        });
        if has_an_order_to_spare {
            (self.plans.stance, self.plans.goal, self.plans.sent) = (stance, goal, tick);
        }
    }

    fn choose_stance(&self, heart: Vec2) -> Stance {
        let worth: i32 = self.fighters().map(|it| self.strength(it)).sum();
        let is_near = |it: &&Body| it.at.is_near(heart, FIGHT);
        let present: i32 = self.fighters().filter(is_near).map(|it| self.strength(it)).sum();
        let facing: i32 = self.seen().filter(is_near).map(|it| self.strength(it)).sum();
        let (threat, was) = (i32::from(self.plans.threat), self.plans.stance);
        let is_maxed = self.game.supplies(self.world(), self.army).used + 12 >= MOST_SUPPLY;
        let is_last_chance = is_maxed || self.is_all_in() || self.places() == 0;
        let wave = i32::from(self.skill.wave)
            * if self.opening == Opening::Rush && self.seconds() < 300 { 1 } else { 2 };
        let is_losing = self.skill.careful && !is_last_chance && facing * 4 > present * 5;
        // An army that is in the enemy's base does not turn back for a few raiders.
        let is_worth_answering = was != Stance::Attacking || self.enemy.raid * 3 > worth;
        match was {
            Stance::Retreating if self.world().tick - self.plans.sent < RETREAT => was,
            _ if self.enemy.raider.is_some() && is_worth_answering => Stance::Defending,
            Stance::Attacking if is_losing => Stance::Retreating,
            Stance::Attacking if is_last_chance || worth * 3 > wave => was,
            // The wave that it has just beaten was most of what the enemy had.
            Stance::Defending if self.skill.careful && threat * 4 > wave && worth * 2 > wave => {
                Stance::Attacking
            }
            _ if is_last_chance || worth >= wave && worth * 4 >= threat * 5 => Stance::Attacking,
            _ => Stance::Mustering,
        }
    }

    /// With no army, it gives up when it has no way to another.
    fn concede_if_hopeless(&mut self) {
        let purse = &self.world().armies[usize::from(self.army)];
        let has_a_depot = self.game.depots(self.world(), self.army).next().is_some();
        let is_making = self.world().buildings_of(self.army).iter().any(|it| !it.queue.is_empty());
        let has_income = has_a_depot && self.workers().next().is_some() && self.places() > 0;
        let is_overrun = self.enemy.raid > 1000 && (!has_a_depot || self.workers().count() < 6);
        if is_overrun || !has_income && !is_making && (purse.tin < 400 || self.is_all_in()) {
            self.order(Verb::Surrender, |_, _| true);
        }
    }
}
