//! A commander's flyers raid workers while the army musters, and keep with it on the march.

use super::{
    Commander,
    army::{FIGHT, Stance},
    roles::hits_air,
    verb_of,
};
use crate::{
    content::Kind,
    math::{Fixed, TICK_RATE, Vec2},
    order::Verb,
    space::deposits::BASE,
    world::Body,
};

/// The strength of the smallest wing that it raids with.
const WING: i32 = 500;
/// The ticks that a sortie may last, and that it leaves between one and the next.
const SORTIE: u32 = 50 * TICK_RATE;
const REST: u32 = 30 * TICK_RATE;
/// The wing opens fire this near to its target.
const OVERHEAD: Fixed = Fixed::whole(7);

impl Commander<'_, '_> {
    fn wing(&self) -> impl Iterator<Item = &Body> + Clone {
        self.fighters().filter(|it| self.content[it.kind].flies())
    }

    /// Whether the walk to its foe is half as long again as the flight.
    pub(super) fn favours_air(&self) -> bool {
        let (start, foe) = (self.purse().start, self.foe_start());
        self.trek(start, foe) * 2 > start.distance(foe) * 3
    }

    /// The known depot of its foe's that is the least defended, if the wing could stay over it.
    fn soft_target(&self, wing: i32) -> Option<Vec2> {
        let is_a_depot = |kind: &Kind| kind.building.as_ref().is_some_and(|it| it.depot);
        let depots = self.foes_buildings().filter(|it| is_a_depot(&self.content[it.kind]));
        let ranked = depots.map(|it| (self.opposition_by(hits_air, it.at, BASE), it.at));
        let best = ranked.min_by_key(|&(flak, at)| (flak, self.game.nearness(self.home, at)));
        best.filter(|&(flak, _)| flak * 2 < wing).map(|(_, at)| at)
    }

    pub(super) fn raid_by_air(&mut self) {
        let (tick, wing) = (self.world().tick, self.strength_of(self.wing()));
        let (is_calm, since) = (self.plans.stance == Stance::Mustering, tick - self.plans.flown);
        let Some(target) = self.plans.sortie else {
            if self.skill.nimble && is_calm && wing >= WING && since >= REST {
                (self.plans.sortie, self.plans.flown) = (self.soft_target(wing), tick);
            }
            return;
        };
        let lead = self.wing().map(|it| it.at).min_by_key(|&at| self.game.nearness(target, at));
        let is_safe = |&at: &Vec2| self.opposition_by(hits_air, at, BASE) * 4 < wing * 3;
        let verb = match lead.filter(is_safe).filter(|_| is_calm && since < SORTIE) {
            Some(lead) if lead.is_near(target, OVERHEAD) => self.strafe(lead, target),
            Some(_) => Verb::Move(target),
            None => {
                (self.plans.sortie, self.plans.flown) = (None, tick);
                Verb::Move(self.muster())
            }
        };
        let is_firing = |body: &Body| {
            matches!(verb_of(body), Some(Verb::Attack(_))) && verb != Verb::Move(target)
        };
        let has_ended = self.plans.sortie.is_none();
        self.order(verb, |body, kind| {
            kind.flies() && verb_of(body) != Some(verb) && (has_ended || !is_firing(body))
        });
    }

    /// Goes for the nearest worker, or with none in sight for whatever is there.
    fn strafe(&self, lead: Vec2, target: Vec2) -> Verb {
        let workers = self.seen.iter().filter(|it| self.content[it.kind].worker.is_some());
        let near = workers.filter(|it| it.at.is_near(target, OVERHEAD));
        let nearest = near.min_by_key(|it| self.game.nearness(lead, it.at));
        nearest.map_or(Verb::AttackMove(target), |it| Verb::Attack(it.id))
    }

    /// Has flyers follow those on foot until there is a fight, as by the straight way they would come
    /// to it alone. It says whether they do.
    pub(super) fn escort(&mut self, heart: Vec2, goal: Vec2) -> bool {
        let is_marching = self.opposition(heart, FIGHT) == 0 && !heart.is_near(goal, FIGHT);
        let walkers = || self.fighters().filter(|it| !self.content[it.kind].flies());
        let leader = walkers().find(|it| it.at == heart).filter(|_| is_marching);
        let Some(leader) = leader.map(|it| it.id) else { return false };
        self.order(Verb::Follow(leader), |body, kind| {
            let follows = matches!(verb_of(body), Some(Verb::Follow(_)));
            kind.flies() && !(follows && body.at.is_near(heart, OVERHEAD))
        });
        true
    }
}
