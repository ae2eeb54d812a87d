//! What a nimble commander does within a fight: it casts, deploys, focuses fire and kites.

use super::{Commander, ORDER, Stance, army::FIGHT};
use crate::{
    content::{AttackKind, Gait, KindId},
    frame::Act,
    math::{Fixed, Vec2},
    order::Verb,
    systems::abilities,
    world::Body,
};

/// A barrage is cast on a knot of enemies that is worth this much more than the friends in it.
const WORTH_A_CAST: i32 = 240;
const KNOT: Fixed = Fixed::ratio(5, 2);
/// How near a blade must be for a gunner to back off, and how far it goes.
const CROWDED: Fixed = Fixed::whole(2);
const STEP_BACK: Fixed = Fixed::ratio(3, 2);

impl Commander<'_, '_> {
    pub(super) fn use_tactics(&mut self) {
        let is_on = self.skill.nimble && self.plans.stance != Stance::Retreating;
        let Some(heart) = self.heart().filter(|_| is_on) else { return };
        self.cast();
        self.deploy();
        // The rest must leave an order for the managers that come first.
        if self.plans.allowance >= 2 * ORDER {
            self.focus_fire(heart);
        }
        if self.plans.allowance >= 2 * ORDER {
            self.kite();
        }
    }

    fn enemy_units(&self) -> impl Iterator<Item = &Body> + Clone {
        self.seen().filter(|it| self.content[it.kind].building.is_none())
    }

    fn cast(&mut self) {
        let worth_at = |at: Vec2| {
            let within = |it: &&Body| it.at.is_near(at, KNOT);
            let enemies: i32 = self.enemy_units().filter(within).map(|it| self.strength(it)).sum();
            enemies - self.fighters().filter(within).map(|it| self.strength(it)).sum::<i32>()
        };
        let is_struck = |at: Vec2| {
            let mut own = self.world().projectiles.iter().filter(|it| it.team() == Some(self.team));
            own.any(|it| self.content[it.weapon].gun().is_none() && it.at().is_near(at, KNOT))
        };
        let casters = self.fighters().filter(|it| abilities::can_cast(self.content, it));
        let best = { casters }.find_map(|caster| {
            let range = self.content[self.content[caster.kind].ability.as_ref()?.weapon].range;
            let spots =
                self.enemy_units().map(|it| it.at).filter(|at| at.is_near(caster.at, range));
            let spot = spots.filter(|&at| !is_struck(at)).max_by_key(|&at| worth_at(at))?;
            (worth_at(spot) >= WORTH_A_CAST).then_some((caster.id, spot))
        });
        if let Some((caster, spot)) = best {
            self.order(Verb::Cast(spot), |body, _| body.id == caster);
        }
    }

    /// Deploys whatever would then have something to shoot or shelter, and packs up the rest.
    fn deploy(&mut self) {
        let is_wanted = |body: &Body| {
            let (content, kind) = (self.content, &self.content[body.kind]);
            let deployed =
                if kind.moves.gait == Gait::Fixed { kind } else { &content[kind.deploys?] };
            let mut enemies = self
                .seen()
                .filter(|it| deployed.attack.is_none() || deployed.can_target(&content[it.kind]));
            Some(match &deployed.attack {
                Some(gun) => enemies.any(|it| {
                    it.at.is_near(body.at, gun.reach) && !it.at.is_near(body.at, gun.least)
                }),
                None => enemies.any(|it| {
                    content[it.kind].attack.is_some() && it.at.is_near(body.at, deployed.sight)
                }),
            })
        };
        let is_amiss = |body: &&Body| {
            let kind = &self.content[body.kind];
            kind.deploys.is_some()
                && body.act != Act::Rising
                && is_wanted(body) != Some(kind.moves.gait == Gait::Fixed)
        };
        let Some(first) = self.fighters().find(is_amiss).map(|it| it.kind) else { return };
        let alike = self.fighters().filter(|it| it.kind == first).filter(is_amiss);
        let ids: arrayvec::ArrayVec<_, 32> = alike.map(|it| it.id).take(32).collect();
        self.order(Verb::Deploy, |body, _| ids.contains(&body.id));
    }

    /// Has a few gunners finish off the weakest armed enemy that they can reach from where they stand.
    fn focus_fire(&mut self, heart: Vec2) {
        let content = self.content;
        let reaches = |body: &Body, (at, kind): (Vec2, KindId)| {
            let gun = content[body.kind].attack.as_ref().filter(|it| it.kind == AttackKind::Shoot);
            content.might(body.kind) > 0
                && content[body.kind].can_target(&content[kind])
                && gun.is_some_and(|it| it.least == Fixed::ZERO && body.at.is_near(at, it.reach))
        };
        let armed = self
            .enemy_units()
            .filter(|it| content.might(it.kind) > 0 && it.at.is_near(heart, FIGHT));
        let open = armed.filter(|it| {
            self.fighters().filter(|own| reaches(own, (it.at, it.kind))).nth(2).is_some()
        });
        let Some(&weakest) = open.min_by_key(|it| it.health * 64 / content.might(it.kind)) else {
            return;
        };
        let gunners = self.fighters().filter(|own| reaches(own, (weakest.at, weakest.kind)));
        let last = gunners.take((weakest.health as usize).div_ceil(14) + 1).last().map(|it| it.id);
        self.order(Verb::Attack(weakest.id), |body, _| {
            Some(body.id) <= last && reaches(body, (weakest.at, weakest.kind))
        });
    }

    /// Has gunners who are reloading back away from a blade that is no faster than they are.
    fn kite(&mut self) {
        let content = self.content;
        let is_a = |body: &Body, kind| {
            content[body.kind].attack.as_ref().is_some_and(|it| it.kind == kind)
        };
        let can_escape = |body: &Body, (at, kind): (Vec2, KindId)| {
            is_a(body, AttackKind::Shoot)
                && body.act == Act::Resting
                && body.at.is_near(at, CROWDED)
                && content[body.kind].moves.speed * 9 >= content[kind].moves.speed * 8
        };
        let blades =
            self.enemy_units().filter(|it| is_a(it, AttackKind::Cut)).map(|it| (it.at, it.kind));
        let pair = { blades }
            .find_map(|blade| Some((blade, self.fighters().find(|it| can_escape(it, blade))?.at)));
        if let Some((blade, at)) = pair {
            let back = self.game.within(at + (at - blade.0).unit() * STEP_BACK);
            self.order(Verb::Move(back), |body, _| can_escape(body, blade));
        }
    }
}
