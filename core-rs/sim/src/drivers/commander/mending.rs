//! How a commander keeps what it has whole: by its workers' repairs, or by rest among its buildings.

use super::{
    Commander,
    army::{FIGHT, Stance},
    defence::DANGER,
    is_gathering, is_idle, verb_of,
};
use crate::{math::Vec2, order::Verb, world::Body};

/// The most workers that it takes off their heaps for repairs.
const MOST_REPAIRERS: usize = 2;

fn is_hurt(body: &Body) -> bool {
    body.health * 4 < body.full_health * 3
}

impl Commander<'_, '_> {
    pub(super) fn mend(&mut self) {
        if self.skill.careful && self.has_orders(2) {
            self.repair();
            self.rest_the_wounded();
        }
    }

    pub(super) fn is_on_its_grounds(&self, at: Vec2) -> bool {
        self.bases().any(|base| base.is_near(at, FIGHT))
    }

    /// Sends a worker to whatever is the most hurt. Only a tower is worth repairing under fire.
    fn repair(&mut self) {
        let (content, world) = (self.content, self.world());
        let patient_of = |worker: &Body| match verb_of(worker)? {
            Verb::Repair(id) if world.building(id).is_none_or(|it| it.is_finished()) => Some(id),
            _ => None,
        };
        let repairs = content[self.worker_kind()].worker.as_ref().is_some_and(|it| it.repairs);
        if !repairs || self.workers().filter_map(patient_of).count() >= MOST_REPAIRERS {
            return;
        }
        let is_safe =
            |at: Vec2| self.enemy.raid.nearest.is_none_or(|it| !it.is_near(at, DANGER * 2));
        let patients = self.own().filter(|it| is_hurt(it) && content.is_repairable(it.kind));
        let patients = patients.filter(|it| {
            let is_ready = match world.building(it.id) {
                Some(building) => {
                    building.is_finished() && (content[it.kind].attack.is_some() || is_safe(it.at))
                }
                None => self.plans.stance == Stance::Mustering && is_idle(it),
            };
            is_ready && self.is_on_its_grounds(it.at)
        });
        let Some(patient) = patients.min_by_key(|it| it.health * 100 / it.full_health) else {
            return;
        };
        let spare = self.workers().filter(|it| is_gathering(it));
        let worker = spare.min_by_key(|it| (it.at - patient.at).squared()).map(|it| it.id);
        self.order(Verb::Repair(patient.id), |body, _| Some(body.id) == worker);
    }

    /// Tells the fighters that are to stay by its buildings, if those mend them.
    pub(super) fn convalescents(&self) -> impl Fn(&Body) -> bool + use<> {
        let rests = self.skill.careful && self.content[self.purse().faction].mends.is_some();
        move |body| rests && body.health < body.full_health
    }

    fn rest_the_wounded(&mut self) {
        let Some(mends) = &self.content[self.purse().faction].mends else { return };
        let buildings = self.world().buildings_of(self.army).iter().filter(|it| it.is_finished());
        let wards = buildings.map(|it| it.square.middle());
        let is_waiting = |it: &&Body| is_idle(it) && it.health < it.full_health;
        let is_out = |it: &&Body| !wards.clone().any(|at| at.is_near(it.at, mends.within));
        let wounded = super::squad(self.fighters().filter(is_waiting).filter(is_out));
        let ward = wards.clone().min_by_key(|&at| self.game.nearness(self.plans.goal, at));
        if let Some(ward) = ward.filter(|_| self.plans.stance == Stance::Mustering) {
            self.order(Verb::AttackMove(ward), |body, _| wounded.contains(&body.id));
        }
    }
}
