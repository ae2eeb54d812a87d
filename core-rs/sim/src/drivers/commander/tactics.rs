//! What a nimble commander does within a fight: it casts, deploys, focuses fire and kites.

use super::{Commander, army::Stance, intelligence::Seen, is_fighter};
use crate::{
    content::{AttackKind, Content, Gait, KindId},
    frame::Act,
    math::{Fixed, Vec2},
    order::Verb,
    systems::abilities,
    world::{Body, BodyId},
};
use arrayvec::ArrayVec;

/// A barrage is cast on a knot of enemies that is this much stronger than the friends in it.
const WORTH_A_CAST: i32 = 240;
const KNOT: Fixed = Fixed::ratio(5, 2);
/// A gun deploys when an enemy is this far beyond its reach, as it takes a while to.
const FORESIGHT: Fixed = Fixed::whole(2);
/// How near a blade must be for a gunner to back off, and how far it goes.
const CROWDED: Fixed = Fixed::whole(2);
const STEP_BACK: Fixed = Fixed::ratio(3, 2);

/// A few of its bodies, in the order of their ids.
type Squad = ArrayVec<BodyId, 32>;

fn squad<'a>(bodies: impl Iterator<Item = &'a Body>) -> Squad {
    bodies.map(|it| it.id).take(Squad::new().capacity()).collect()
}

fn attacks_by(content: &Content, kind: KindId, how: AttackKind) -> bool {
    content[kind].attack.as_ref().is_some_and(|it| it.kind == how)
}

/// The damage of a body's shot, if it has an enemy in reach and can be aimed at once.
fn shot_at(content: &Content, body: &Body, enemy: &Seen) -> Option<i32> {
    let kind = &content[body.kind];
    let gun = kind.attack.as_ref().filter(|it| body.at.is_near(enemy.at, it.reach))?;
    let is_free = gun.least == Fixed::ZERO && kind.can_target(&content[enemy.kind]);
    gun.shot.filter(|_| is_free).map(|weapon| content[weapon].damage)
}

impl Commander<'_, '_> {
    pub(super) fn use_tactics(&mut self) {
        if !self.skill.nimble || self.plans.stance == Stance::Retreating {
            return;
        }
        self.cast();
        self.deploy();
        // These must leave an order for the managers that come first.
        if self.has_orders(2) {
            self.focus_fire();
        }
        if self.has_orders(2) {
            self.kite();
        }
    }

    fn cast(&mut self) {
        let gain = |at: Vec2| {
            let enemies = self.seen.iter().filter(|it| it.at.is_near(at, KNOT));
            let friends = self.fighters().filter(|it| it.at.is_near(at, KNOT));
            enemies.map(|it| it.strength).sum::<i32>() - self.strength_of(friends)
        };
        let is_struck = |at: Vec2| {
            let mut own = self.world().projectiles.iter().filter(|it| it.team() == Some(self.team));
            own.any(|it| self.content[it.weapon].gun().is_none() && it.at().is_near(at, KNOT))
        };
        let casters = self.fighters().filter(|it| abilities::can_cast(self.content, it));
        let best = { casters }.find_map(|caster| {
            let range = self.content[self.content[caster.kind].ability.as_ref()?.weapon].range;
            let spots = self.seen_fighters().map(|it| it.at);
            let spots = spots.filter(|&at| at.is_near(caster.at, range) && !is_struck(at));
            let spot = spots.max_by_key(|&at| gain(at))?;
            (gain(spot) >= WORTH_A_CAST).then_some((caster.id, spot))
        });
        if let Some((caster, spot)) = best {
            self.order(Verb::Cast(spot), |body, _| body.id == caster);
        }
    }

    /// Whether a body that can deploy would have something to shoot, or friends to shelter.
    fn should_deploy(&self, body: &Body) -> Option<bool> {
        let (content, kind) = (self.content, &self.content[body.kind]);
        let is_deployed = kind.moves.gait == Gait::Fixed;
        let deployed = if is_deployed { kind } else { &content[kind.deploys?] };
        let is_within = |it: &Seen, range| it.at.is_near(body.at, range);
        let is_on_guard = self.plans.stance == Stance::Mustering
            && body.at.is_near(self.plans.goal, super::army::CAMP);
        Some(match &deployed.attack {
            Some(_) if is_on_guard => true,
            Some(gun) => self.seen.iter().any(|it| {
                let enemy = &content[it.kind];
                let ahead = if is_fighter(enemy) { FORESIGHT } else { Fixed::ZERO };
                deployed.can_target(enemy)
                    && is_within(it, gun.reach + ahead)
                    && !is_within(it, gun.least)
            }),
            None => self.seen_fighters().any(|it| is_within(it, deployed.sight)),
        })
    }

    /// Deploys or packs up those of one kind that are the wrong way for where they stand.
    fn deploy(&mut self) {
        let is_amiss = |body: &&Body| {
            let kind = &self.content[body.kind];
            kind.deploys.is_some()
                && body.act != Act::Rising
                && self.should_deploy(body) != Some(kind.moves.gait == Gait::Fixed)
        };
        let Some(kind) = self.fighters().find(is_amiss).map(|it| it.kind) else { return };
        let alike = squad(self.fighters().filter(|it| it.kind == kind).filter(is_amiss));
        self.order(Verb::Deploy, |body, _| alike.contains(&body.id));
    }

    /// Has just enough gunners topple the enemy that is the most strength for its health, of those
    /// that one volley would.
    fn focus_fire(&mut self) {
        let content = self.content;
        let volley = |enemy: &Seen| -> i32 {
            self.fighters().filter_map(|it| shot_at(content, it, enemy)).sum()
        };
        let mut best: Option<Seen> = None;
        for enemy in self.seen_fighters() {
            let is_better = |it: Seen| enemy.strength * it.health > it.strength * enemy.health;
            if best.is_none_or(is_better) && 2 * volley(enemy) >= enemy.health {
                best = Some(*enemy);
            }
        }
        let Some(target) = best else { return };
        let mut left = target.health;
        let gunners = squad(self.fighters().filter(|it| {
            let shot = shot_at(content, it, &target).filter(|_| left > 0);
            shot.inspect(|damage| left -= damage).is_some()
        }));
        self.order(Verb::Attack(target.id), |body, _| gunners.contains(&body.id));
    }

    /// Has gunners who are reloading back away from a blade that is little faster than they are.
    fn kite(&mut self) {
        let content = self.content;
        let can_escape = |body: &Body, blade: &Seen| {
            body.act == Act::Resting
                && body.at.is_near(blade.at, CROWDED)
                && attacks_by(content, body.kind, AttackKind::Shoot)
                && content[body.kind].moves.speed * 4 >= content[blade.kind].moves.speed * 3
        };
        let blades = self.seen.iter().filter(|it| attacks_by(content, it.kind, AttackKind::Cut));
        let pair = { blades }
            .find_map(|blade| Some((*blade, self.fighters().find(|it| can_escape(it, blade))?.at)));
        if let Some((blade, at)) = pair {
            let back = self.game.within(at + (at - blade.at).unit() * STEP_BACK);
            self.order(Verb::Move(back), |body, kind| is_fighter(kind) && can_escape(body, &blade));
        }
    }
}
