//! The marks that a commander gives its soldiers, whether they are people or bots.

use super::{
    Commander,
    army::{FIGHT, Stance},
    beacons::{HABIT, VICINITY},
    intelligence::soldiers_strength,
    roles::Role,
};
use crate::{
    input::SEATS,
    math::{Fixed, Vec2},
    modes::{Zone, combined::beacons},
    order::Verb,
    world::{Body, BodyId, Mark},
};
use arrayvec::ArrayVec;

/// Soldiers within this walk of a raid are called to it, and of a siege are sent to it.
const CALL: Fixed = Fixed::whole(40);
/// How much further a beacon seems for each soldier that it has too many, and where the enemy is
/// too strong.
const CROWDED: Fixed = Fixed::whole(25);
const LOST: Fixed = Fixed::whole(70);
/// A mark that is this near to the right spot is left where it is.
const NEAR_ENOUGH: Fixed = Fixed::whole(6);
/// It picks out a target that is this near to a soldier.
const IN_RANGE: Fixed = Fixed::whole(9);

/// Each soldier, with the mark that it should have.
type Postings = ArrayVec<(BodyId, Verb), SEATS>;

fn is_carried_out_by(mark: &Mark, verb: Verb) -> bool {
    match verb {
        Verb::MarkTarget(target) => mark.target == Some(target),
        verb => mark.target.is_none() && verb.places().all(|at| at.is_near(mark.at, NEAR_ENOUGH)),
    }
}

impl Commander<'_, '_> {
    pub(super) fn soldiers(&self) -> impl Iterator<Item = &Body> + Clone {
        self.world().soldiers().iter().filter(|it| it.team == self.team)
    }

    fn mark_of(&self, soldier: BodyId) -> Option<Mark> {
        self.world().account(soldier.seat()?)?.mark
    }

    /// Gives one mark, to all who should have it and have had their last for long enough to read it.
    pub(super) fn direct_soldiers(&mut self) {
        if self.game.supply_rules().is_none() || !self.has_orders(1) {
            return;
        }
        let (mut postings, tick) = (Postings::new(), self.world().tick);
        for soldier in self.soldiers() {
            postings.extend(self.post_for(soldier, &postings).map(|verb| (soldier.id, verb)));
        }
        let least = self.content.bots.teamwork.marks_stand.0;
        postings.retain(|&mut (soldier, verb)| {
            self.mark_of(soldier)
                .is_none_or(|it| tick - it.given >= least && !is_carried_out_by(&it, verb))
        });
        let Some(&(_, verb)) = postings.first() else { return };
        let alike: ArrayVec<_, SEATS> =
            postings.iter().filter(|it| it.1 == verb).map(|it| it.0).collect();
        self.give(&alike, verb);
    }

    fn post_for(&self, soldier: &Body, others: &Postings) -> Option<Verb> {
        let target = self.target_for(soldier).or_else(|| self.siege_for(soldier));
        let raid = self.raid_for(soldier, others).map(Verb::Mark);
        raid.or(target.map(Verb::MarkTarget))
            .or_else(|| self.beacon_for(soldier, others).map(Verb::Mark))
    }

    /// A raid takes as many soldiers as make up what its fighters at home lack.
    fn raid_for(&self, soldier: &Body, others: &Postings) -> Option<Vec2> {
        let raid = self.enemy.raid.nearest.filter(|_| self.enemy.is_raiding())?;
        let guard = self.strength_of(self.fighters().filter(|it| it.at.is_near(raid, FIGHT)));
        let sent = others.iter().filter(|it| it.1 == Verb::Mark(raid)).count() as i32;
        let met = guard + sent * i32::from(self.content.bots.teamwork.soldier);
        let is_needed = met < self.enemy.raid.strength * 3 / 2;
        (is_needed
            && self.game.walk(soldier.at, self.home).min(soldier.at.distance(raid) * 3 / 2) < CALL)
            .then_some(raid)
    }

    /// The nearest hero, caster or gun that is in a soldier's range.
    fn target_for(&self, soldier: &Body) -> Option<BodyId> {
        let prized = self.seen.iter().filter(|it| {
            let role = || Role::of(self.content, &self.content[it.kind]);
            it.at.is_near(soldier.at, IN_RANGE)
                && it.id.army().is_some()
                && matches!(role(), Some(Role::Hero | Role::Caster | Role::Artillery))
        });
        let marked = self.mark_of(soldier.id).and_then(|it| it.target);
        let best =
            prized.min_by_key(|it| (Some(it.id) != marked, self.game.nearness(soldier.at, it.at)));
        best.filter(|_| self.skill.careful).map(|it| it.id)
    }

    /// The building that its army has come to, unless the beacons need the soldiers more.
    fn siege_for(&self, soldier: &Body) -> Option<BodyId> {
        let goal = (self.plans.stance == Stance::Attacking && self.is_ahead())
            .then_some(self.plans.goal)?;
        let is_there = self.fighters().any(|it| it.at.is_near(goal, FIGHT));
        let building = self.remembered().find(|it| is_there && it.at == goal)?;
        soldier.at.is_near(goal, CALL).then_some(building.id)
    }

    /// Soldiers go to a beacon in pairs, or in as many as the enemy there calls for.
    fn beacon_for(&self, soldier: &Body, others: &Postings) -> Option<Vec2> {
        let (world, mark) = (self.world(), self.mark_of(soldier.id));
        let worth = i32::from(self.content.bots.teamwork.soldier).max(1);
        let all: i32 = self.soldiers().map(|it| soldiers_strength(self.content, world, it)).sum();
        let trouble = |beacon: &Zone| {
            let units = self.fighters().filter(|it| it.at.is_near(beacon.at, VICINITY));
            let unmet = self.opposition(beacon.at, VICINITY) - self.strength_of(units);
            let sent =
                others.iter().filter(|it| it.1 == Verb::Mark(self.post_at(beacon))).count() as i32;
            let wanted = (unmet / worth + 1).max(1 + i32::from(!self.is_safely_held(beacon)));
            let is_bound = mark.is_some_and(|it| it.at.is_near(beacon.at, VICINITY));
            self.trouble_of(beacon, soldier.at)
                + CROWDED * (sent + 1 - wanted).max(0)
                + LOST * i32::from(self.skill.careful && unmet > all)
                - HABIT * i32::from(is_bound)
        };
        let best = beacons(world)
            .iter()
            .min_by_key(|it| (trouble(it), self.game.nearness(self.home, it.at)));
        best.map(|it| self.post_at(it))
    }
}
