//! Where a bot in the ranks should be: at a crate that it needs, at a building that it can help
//! with, at its commander's mark, or else at a beacon.

use super::{
    super::{Bot, Goal, Role},
    requisition::needs,
};
use crate::{
    content::Relief,
    frame::Occupant,
    math::{Fixed, Vec2},
    modes::{
        Zone,
        combined::{beacons, leader},
    },
    systems::pickups::has_use_for,
    world::{Mark, Pickup, Stage},
};

/// How far it goes for a crate, and to help with a building.
const ERRAND: Fixed = Fixed::whole(11);
/// How near it keeps to a body that is marked.
const CLOSE: Fixed = Fixed::whole(4);
/// How far it strays from its place beside a plinth.
const BY_THE_PLINTH: Fixed = Fixed::ratio(3, 2);
/// It leaves a pack to a person who needs it and is this near to it.
const COURTESY: Fixed = Fixed::whole(7);
/// With all its squad this far behind, it slows to this pace.
const STRAGGLING: Fixed = Fixed::whole(4);
const MARCH: Fixed = Fixed::ratio(11, 20);

impl Bot<'_> {
    /// `own` is the beacon that it would choose by itself.
    pub(in super::super) fn duty(&self, own: Option<Goal>) -> Option<Goal> {
        let is_free = !self.body.is_aboard() && self.mind.target().is_none();
        let errand = is_free.then(|| self.crate_to_fetch().or_else(|| self.wall_to_help_at()));
        let errand = errand.flatten().map(|at| Goal::touch(Role::Take, at));
        let marked = || Some(self.goal_at(&self.commanders_mark()?, own));
        let chosen = || {
            let own = own?;
            Some(self.goal_in(beacons(self.world).iter().find(|it| it.at == own.at)?, own))
        };
        errand.or_else(marked).or_else(chosen)
    }

    /// It holds a plinth from its own side, and goes round it to find whoever contests that.
    fn goal_in(&self, beacon: &Zone, goal: Goal) -> Goal {
        if beacon.plinth == Fixed::ZERO {
            return Goal { at: beacon.at, ..goal };
        }
        let out = self.body.at - beacon.at;
        let is_there = out.is_near(Vec2::ZERO, goal.radius + beacon.plinth * 2);
        let from = match self.world.army_for(self.body.seat()) {
            _ if is_there && beacon.contested => {
                self.body.at + out.right() * Fixed::whole(self.habit().sign())
            }
            Some(army) if !is_there => self.game.start_of(self.world, army),
            _ => self.body.at,
        };
        Goal { at: beacon.post(from), radius: BY_THE_PLINTH, ..goal }
    }

    /// A mark that is at a beacon, if not quite on it, means the beacon.
    fn goal_at(&self, mark: &Mark, own: Option<Goal>) -> Goal {
        let radius = self.game.supply_rules().map_or(CLOSE, |it| it.marks.radius);
        let beacon =
            beacons(self.world).iter().find(|it| it.at.is_near(mark.at, radius + it.plinth));
        match (mark.target, mark.foe, beacon.zip(own)) {
            (Some(_), Some(_), _) => {
                Goal { role: Role::Take, at: mark.at, radius: radius.max(CLOSE) }
            }
            (Some(_), None, _) => {
                Goal { role: Role::Escort, at: mark.at, radius: radius.min(CLOSE) }
            }
            (None, _, Some((beacon, own))) => {
                self.goal_in(beacon, Goal { role: Role::Take, ..own })
            }
            (None, _, None) => {
                // A mark can lie in water or among trees, and then means the nearest floor.
                let mut flows = self.game.flows(&self.world.fixtures, self.world.footprints());
                let at = flows.way(self.body.at, mark.at, Fixed::HALF).end;
                Goal { role: Role::Take, at, radius: radius.min(CLOSE) }
            }
        }
    }

    /// Where something that it is short of lies, or is coming down.
    fn crate_to_fetch(&self) -> Option<Vec2> {
        let (content, army) = (self.content, self.world.army_for(self.body.seat())?);
        let is_needed = |gives| needs(content, self.body, self.inventory, gives);
        let mut falling = self.world.drops.iter().filter(|it| {
            let aid = &content[it.aid];
            matches!(&aid.effect, Relief::Crate(packs) if is_needed(packs.gives))
                && it.army == army
                && it.age < aid.falls
                && it.at.is_near(self.body.at, ERRAND)
        });
        let lying = self.pickup_in_sight(ERRAND).filter(|it| is_needed(it.gives));
        lying.map(|it| it.at).filter(|&at| self.can_reach(at)).or(falling.next().map(|it| it.at))
    }

    /// Whether a person on its team is near a pack, and has a use for it.
    pub(in super::super) fn is_for_a_person(&self, pack: &Pickup) -> bool {
        self.teammates().any(|friend| {
            let (seat, world) = (friend.seat(), self.world);
            world.occupant(seat) == Some(Occupant::Human)
                && friend.at.is_near(pack.at, COURTESY)
                && world
                    .inventory_of(seat)
                    .is_some_and(|it| has_use_for(self.content, friend, it, pack.gives))
        })
    }

    /// It helps with a building that is marked, and for a while with one that it has come back
    /// beside, unless its team is behind or a person wants it elsewhere.
    fn wall_to_help_at(&self) -> Option<Vec2> {
        let (world, at) = (self.world, self.body.at);
        let (army, rules) = (world.army_for(self.body.seat())?, self.game.supply_rules()?);
        let has_time = world.tick - self.body.born < self.content.bots.teamwork.helps_for.0
            && !self.is_sent_by_a_person()
            && leader(world).is_none_or(|team| team == self.body.team);
        let mark = self.commanders_mark().filter(|it| it.foe.is_none());
        let rising = world.buildings_of(army).iter().filter(|it| {
            it.stage == Stage::Rising
                && it.square.holds(at, ERRAND)
                && self.game.are_level(at, it.square.middle())
                && (has_time
                    || mark.is_some_and(|mark| it.square.holds(mark.at, rules.helping.reach)))
        });
        rising.map(|it| it.square.nearest_to(at)).min_by_key(|&it| self.game.nearness(at, it))
    }

    /// The part of its speed that it keeps to while its squad catches up.
    pub(in super::super) fn marching_pace(&self) -> Option<Fixed> {
        let squad = &self.world.account(self.body.seat())?.squad;
        let mut places = squad.iter().filter_map(|&id| self.world.body(id)).map(|it| it.at);
        (!squad.is_empty() && !places.any(|at| at.is_near(self.body.at, STRAGGLING)))
            .then_some(MARCH)
    }
}
