//! What a nimble commander does within a fight: it casts, deploys, hides, focuses fire and kites.

use super::{
    Commander,
    army::{CAMP, Stance},
    intelligence::Seen,
    is_idle,
    roles::{is_fighter, lurks},
    squad,
};
use crate::{
    content::{Action, AttackKind, Content, Gait, KindId, Weapon},
    frame::Act,
    math::{Fixed, Vec2},
    order::Verb,
    systems::abilities,
    world::Body,
};

/// A barrage is cast on a knot of enemies that is this much stronger than the friends in it.
const WORTH_A_CAST: i32 = 240;
/// Ambushers hide so many steps ahead of its foremost depot, within so many tiles.
const AMBUSH: usize = 13;
const THICKET: Fixed = Fixed::whole(3);
/// A gun deploys when an enemy is this far beyond its reach, as it takes a while to.
const FORESIGHT: Fixed = Fixed::whole(2);
/// How near a blade must be for a gunner to back off, and how far it goes.
const CROWDED: Fixed = Fixed::whole(2);
const STEP_BACK: Fixed = Fixed::ratio(3, 2);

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

/// How far from its spot a cast does harm.
fn spread(weapon: &Weapon) -> Fixed {
    let scatter = if let Action::Barrage(it) = &weapon.action { it.scatter } else { Fixed::ZERO };
    weapon.blast.as_ref().map_or(Fixed::ZERO, |it| it.radius) + scatter / 2
}

impl Commander<'_, '_> {
    pub(super) fn use_tactics(&mut self) {
        if !self.skill.nimble || self.plans.stance == Stance::Retreating {
            return;
        }
        self.cast();
        self.deploy();
        self.lay_ambush();
        // These must leave an order for the managers that come first.
        if self.has_orders(2) {
            self.focus_fire();
        }
        if self.has_orders(2) {
            self.kite();
        }
    }

    /// Casts any ability on the knot of enemies that it would do the most to.
    fn cast(&mut self) {
        let content = self.content;
        let is_struck = |at: Vec2, weapon: &Weapon| {
            let mut own = self.world().projectiles.iter().filter(|it| it.team() == Some(self.team));
            own.any(|it| content[it.weapon].gun().is_none() && it.at().is_near(at, spread(weapon)))
        };
        let casters = self.fighters().filter(|it| abilities::can_cast(content, it));
        let best = { casters }.find_map(|caster| {
            let ability = content[caster.kind].ability.as_ref()?;
            let weapon = &content[ability.weapon];
            let spots = self.seen_fighters().map(|it| it.at);
            let spots =
                spots.filter(|&at| at.is_near(caster.at, weapon.range) && !is_struck(at, weapon));
            let (gain, spot) = spots.map(|at| (self.gain(weapon, at), at)).max_by_key(|it| it.0)?;
            // Energy that is full, or whose holder is about to fall, is better spent than kept.
            let is_now_or_never = abilities::energy(content, caster) == Some(ability.holds)
                || caster.health * 2 < caster.full_health;
            (gain * (1 + i32::from(is_now_or_never)) >= WORTH_A_CAST).then_some((caster.id, spot))
        });
        if let Some((caster, spot)) = best {
            self.order(Verb::Cast(spot), |body, _| body.id == caster);
        }
    }

    /// The strength of the enemies that a cast on a spot would catch, less that of the friends.
    fn gain(&self, weapon: &Weapon, spot: Vec2) -> i32 {
        let Some(blast) = &weapon.blast else { return 0 };
        let range = spread(weapon);
        let catches = |kind: KindId, at: Vec2| {
            at.is_near(spot, range) && (blast.hits_air || !self.content[kind].flies())
        };
        let enemies = self.seen.iter().filter(|it| catches(it.kind, it.at));
        let friends = self.fighters().chain(self.allied_fighters());
        let friends = friends.filter(|it| blast.hurts_friends && catches(it.kind, it.at));
        enemies.map(|it| it.strength).sum::<i32>() - self.strength_of(friends)
    }

    /// Has idle ambushers hide on the way that an attack would come by. They spring by themselves.
    fn lay_ambush(&mut self) {
        let content = self.content;
        let is_loose = |it: &Body| is_idle(it) && lurks(content, &content[it.kind]);
        if self.plans.stance != Stance::Mustering || !self.fighters().any(is_loose) {
            return;
        }
        let post = self.ahead_of(self.front(), AMBUSH);
        self.order(Verb::Deploy, |body, kind| {
            is_loose(body)
                && !kind.hides
                && body.act != Act::Rising
                && body.at.is_near(post, THICKET)
        });
        self.order(Verb::AttackMove(post), |body, kind| {
            is_loose(body) && !body.at.is_near(post, if kind.hides { CAMP } else { THICKET })
        });
    }

    /// Whether a body that can deploy would have something to shoot, or friends to shelter.
    fn should_deploy(&self, body: &Body) -> Option<bool> {
        let (content, kind) = (self.content, &self.content[body.kind]);
        let is_deployed = kind.moves.gait == Gait::Fixed;
        let deployed = if is_deployed { kind } else { &content[kind.deploys?] };
        let is_within = |it: &Seen, range| it.at.is_near(body.at, range);
        let is_on_guard =
            self.plans.stance == Stance::Mustering && body.at.is_near(self.plans.goal, CAMP);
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
                && !lurks(self.content, kind)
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
