//! Which beacon a commander sends its army to, where there are any.

use super::{Commander, army::Stance};
use crate::{
    math::{Fixed, TICK_RATE, Ticks, Vec2},
    modes::{
        Zone,
        combined::{beacons, leader},
    },
};

/// Those who are this near to a beacon have a say in who holds it.
pub const VICINITY: Fixed = Fixed::whole(10);
/// How much nearer the beacon seems that someone is already bound for.
pub const HABIT: Fixed = Fixed::whole(15);
/// How much further a beacon seems that needs nobody.
const SAFE: Fixed = Fixed::whole(45);
/// The ticks for which its army stays home after it has been driven off.
const RECOVERS_FOR: u32 = 25 * TICK_RATE;

impl Commander<'_, '_> {
    /// Whether the enemy holds most of the beacons.
    pub(super) fn is_behind(&self) -> bool {
        leader(self.world()).is_some_and(|team| team != self.team)
    }

    pub(super) fn is_ahead(&self) -> bool {
        leader(self.world()) == Some(self.team)
    }

    pub(super) fn is_safely_held(&self, beacon: &Zone) -> bool {
        beacon.owner == Some(self.team) && beacon.claimant.is_none() && !beacon.contested
    }

    /// Where it sends those who are to hold a beacon. An enemy who contests one may be behind its plinth.
    pub(super) fn post_at(&self, beacon: &Zone) -> Vec2 {
        beacon.post(if beacon.contested { self.foe_start() } else { self.purse().start })
    }

    /// How far off a beacon seems from a place. With most in hand, it would rather keep those than
    /// take the rest.
    pub(super) fn trouble_of(&self, beacon: &Zone, from: Vec2) -> Fixed {
        let is_spare = self.is_ahead() && beacon.owner != Some(self.team);
        let is_quiet = self.is_safely_held(beacon) && self.opposition(beacon.at, VICINITY) == 0;
        self.game.walk(from, beacon.post(from)) + SAFE * i32::from(is_spare || is_quiet)
    }

    /// The beacon for its army, if that is strong enough to stand in the open.
    pub(super) fn beacon_to_contest(&self, heart: Vec2) -> Option<Vec2> {
        let (world, plans) = (self.world(), &self.plans);
        let is_out = plans.stance == Stance::Contesting;
        let least = i32::from(self.content.bots.teamwork.patrol) / (1 + i32::from(is_out));
        let is_ready = !beacons(world).is_empty()
            && self.is_past(Ticks(self.skill.peace.0 / 2))
            && self.might >= least.max(self.enemy.might * 3 / 4)
            && (plans.driven_off == 0 || world.tick - plans.driven_off >= RECOVERS_FOR);
        let is_wanted_at_home = || !self.is_behind() && self.barrier_to_a_base().is_some();
        if !is_ready || is_wanted_at_home() {
            return None;
        }
        let can_win = |it: &&Zone| {
            let friends = self.backing(|body| body.at.is_near(it.at, VICINITY));
            !self.skill.careful || self.opposition(it.at, VICINITY) <= self.might + friends
        };
        let best = beacons(world).iter().filter(can_win).min_by_key(|it| {
            let habit = HABIT * i32::from(is_out && it.at.is_near(plans.goal, VICINITY));
            (self.trouble_of(it, heart) - habit, self.game.nearness(self.home, it.at))
        });
        best.map(|it| self.post_at(it))
    }
}
