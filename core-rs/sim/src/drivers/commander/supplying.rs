//! What a commander drops for its soldiers: what they ask for, health for a person who is hurt, and
//! a scan ahead of an attack.

use super::{Commander, army::Stance};
use crate::{
    content::{Aid, AidId, Relief},
    math::{Fixed, Ticks, Vec2},
    order::Verb,
    systems::alerts::Refusal,
    world::{Body, Supply},
};

/// It scans what it is attacking once its army is this near.
const APPROACH: Fixed = Fixed::whole(24);

impl Commander<'_, '_> {
    /// People come first, and it saves up for them. It keeps drops some time apart, so that asking
    /// cannot starve its army.
    pub(super) fn supply_soldiers(&mut self) {
        let (world, teamwork) = (self.world(), &self.content.bots.teamwork);
        let has_waited =
            |time: Ticks| self.plans.dropped.is_none_or(|it| world.tick - it >= time.0);
        let wants = |is_a_person: bool| {
            let alike =
                self.soldiers().filter(|it| world.seat(it.seat()).is_person() == is_a_person);
            alike.filter_map(|it| self.need_of(it, is_a_person)).min_by_key(|it| it.0)
        };
        let urgent = wants(true).filter(|_| has_waited(teamwork.aids_people));
        let routine = || wants(false).map(|it| (it.1, it.2)).or_else(|| self.scan_ahead());
        let routine = has_waited(teamwork.aids_bots).then(routine).flatten();
        let Some((aid, spot)) = urgent.map(|it| (it.1, it.2)).or(routine) else { return };
        match self.game.check_aid(world, self.army, aid) {
            Ok(()) if self.declare(Verb::Drop(aid, spot)) => {
                self.plans.dropped = Some(self.world().tick)
            }
            _ if self.purse().tin < self.content[aid].tin.into() => {
                self.saving.0 += u32::from(self.content[aid].tin)
            }
            _ => {}
        }
    }

    /// Since when a soldier has wanted an aid that is ready, which that is, and where it should land.
    fn need_of(&self, soldier: &Body, is_a_person: bool) -> Option<(u32, AidId, Vec2)> {
        let (world, account) = (self.world(), self.world().account(soldier.seat())?);
        let unasked =
            || self.health_for(soldier).filter(|_| is_a_person).map(|aid| (world.tick, aid));
        let (since, aid) = account.request.map(|it| (it.tick, it.aid)).or_else(unasked)?;
        let is_ready =
            matches!(self.game.check_aid(world, self.army, aid), Ok(()) | Err(Refusal::Tin));
        is_ready.then(|| (since, aid, self.spot_for(soldier, &self.content[aid])))
    }

    fn health_for(&self, soldier: &Body) -> Option<AidId> {
        let (content, reach) = (self.content, self.game.supply_rules()?.requests.reach);
        let is_hurt = soldier.health < (content.bots.teamwork.hurt * soldier.full_health).round();
        let heals =
            |aid: &Aid| matches!(&aid.effect, Relief::Crate(it) if it.gives == Supply::Health);
        let (aid, _) =
            content.aids.iter().find(|it| is_hurt && !soldier.is_aboard() && heals(it.1))?;
        (!self.world().has_crate(content, aid, soldier.at, reach)).then_some(aid)
    }

    /// A scan goes where the soldier is looking, and anything else a little ahead of its walk.
    fn spot_for(&self, soldier: &Body, aid: &Aid) -> Vec2 {
        let (game, world, at) = (self.game, self.world(), soldier.at);
        let reach = game.supply_rules().map_or(Fixed::ZERO, |it| it.requests.reach * 3 / 4);
        if aid.scan().is_some() {
            return game.within(at + soldier.yaw.direction() * reach);
        }
        let ahead = at + (soldier.velocity * aid.falls.as_seconds() * Fixed::HALF).at_most(reach);
        let is_handy = game.army_sees(world, self.team, ahead) && game.are_level(at, ahead);
        if is_handy { ahead } else { at }
    }

    fn scan_ahead(&self) -> Option<(AidId, Vec2)> {
        let (world, goal) = (self.world(), self.plans.goal);
        let is_due = self.skill.nimble
            && self.plans.stance == Stance::Attacking
            && !self.game.army_sees(world, self.team, goal)
            && self.heart().is_some_and(|it| it.is_near(goal, APPROACH));
        let (aid, _) = self.content.aids.iter().find(|it| is_due && it.1.scan().is_some())?;
        self.game.check_aid(world, self.army, aid).ok().map(|()| (aid, goal))
    }
}
