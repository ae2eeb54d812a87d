//! When a bot uses its kit's ability, and when it dodges. It goes by what the ability does.

use super::{Bot, Goal, Role, mind::Quarry};
use crate::{
    content::{Action, Instinct, Kind, Weapon},
    frame::ProjectileKind,
    math::{Angle, Fixed, TICK_RATE, Vec2, chance::Purpose},
    world::Body,
};

/// How nearly it must face an enemy to use an ability on it.
const FACING: Angle = Angle::degrees(7);
/// The least ground that is worth closing with a hook.
const LEAP: Fixed = Fixed::ratio(3, 2);
/// A soldier with less than this part of its health wants mending.
const HURT: Fixed = Fixed::ratio(7, 10);

fn is_hurt(body: &Body) -> bool {
    body.health < (HURT * body.full_health).round()
}

impl Bot<'_> {
    /// It thinks of its ability afresh each second, so a poor judge is late with it.
    pub(super) fn wants_ability(&self, was_hit: bool) -> bool {
        let is_ready =
            self.level.fights && !self.world.seat(self.body.seat()).recharge.is_running();
        let Some(kit) = self.inventory.kit.filter(|_| is_ready) else { return false };
        let weapon = &self.content[self.content[kit].ability.weapon];
        let target = self.mind.target().filter(|it| {
            it.watched >= self.level.reaction && it.at.is_near(self.body.at, self.reach_for(it))
        });
        let is_faced =
            |it: &Quarry| (Angle::of(it.at - self.body.at) - self.body.yaw).is_within(FACING);
        let aimed = target.filter(|it| is_faced(it) && it.at.is_near(self.body.at, weapon.range));
        self.judges_well(self.world.tick / TICK_RATE)
            && match &weapon.action {
                Action::Machine(machine) => {
                    self.wants_machine(&self.content[machine.kind], target.is_some(), was_hit)
                }
                Action::Hook(_) => {
                    aimed.map_or_else(|| self.wants_a_tow(weapon), |it| self.wants_to_close(&it))
                }
                Action::Barrage(_) => aimed
                    .zip(weapon.danger())
                    .is_some_and(|(it, radius)| self.is_safe_to_set_off(it.at, radius)),
                _ => false,
            }
    }

    fn wants_machine(&self, kind: &Kind, is_fighting: bool, was_hit: bool) -> bool {
        match &kind.aura {
            Some(aura) => {
                let mut near =
                    self.teammates().filter(|it| it.at.is_near(self.body.at, aura.radius));
                is_hurt(self.body) || near.any(is_hurt)
            }
            None if kind.mimics => is_fighting && (was_hit || self.inventory.reload.is_running()),
            // Against a shield's few seconds, an enemy who has yet to fire can wait.
            None if kind.instinct == Some(Instinct::Borne) => {
                is_fighting && (was_hit || is_hurt(self.body))
            }
            None => is_fighting,
        }
    }

    fn wants_to_close(&self, target: &Quarry) -> bool {
        !target.at.is_near(self.body.at, self.best_distance() + LEAP)
            && self.inventory.in_hand().is_loaded()
            && self.can_reach(target.at)
            && self.goal().is_none_or(|goal| goal.role != Role::Run)
    }

    /// Whether a hook would speed it along a clear way to an urgent goal.
    fn wants_a_tow(&self, hook: &Weapon) -> bool {
        let is_urgent = |goal: Goal| {
            matches!(goal.role, Role::Run | Role::Recover)
                && !goal.at.is_near(self.body.at, hook.range)
        };
        self.mind.facing.is_some_and(|way| (way - self.body.yaw).is_within(FACING))
            && self.goal().is_some_and(is_urgent)
            && self.can_go(self.body.yaw.direction() * hook.range)
    }

    /// The ring of a friend's drum, if it is hurt and near one, and its own goal can spare it.
    pub(super) fn refuge(&self, goal: Option<Goal>) -> Option<Goal> {
        let at = self.body.at;
        if self.body.health >= self.body.full_health {
            return None;
        }
        let mut friendly = self.world.machines().iter().filter(|it| it.team == self.body.team);
        friendly.find_map(|drum| {
            let radius = self.content[drum.kind].aura.as_ref().filter(|it| it.heals > 0)?.radius;
            let is_spared = goal.is_none_or(|goal| {
                let holds = |at: Vec2| at.is_near(goal.at, goal.radius);
                !matches!(goal.role, Role::Run | Role::Recover) && (holds(drum.at) || !holds(at))
            });
            (is_spared && drum.at.is_near(at, radius * 3 / 2)).then_some(Goal {
                role: Role::Recover,
                at: drum.at,
                radius,
            })
        })
    }

    /// It dodges the way that it is going: off a hook, from a blast, or out of an enemy's aim.
    pub(super) fn wants_to_dodge(&self, was_hit: bool) -> bool {
        let (dodge, heading) = (&self.content.soldier.dodge, self.mind.heading);
        let is_hooked = || {
            let mut hooks =
                self.world.projectiles.iter().filter(|it| it.kind == ProjectileKind::Hook);
            hooks.any(|hook| hook.follows == Some(self.body.id))
        };
        let is_under_fire = was_hit && self.mind.steps && self.mind.target().is_some();
        let skill = self.level.footwork * self.level.judgement * Fixed::HALF;
        self.inventory.footwork.can_dodge()
            && heading != Vec2::ZERO
            && self.roll(Purpose::BotFootwork).and(1).fraction() < skill
            && (is_under_fire || self.mind.flees || is_hooked())
            && self.can_go(heading.unit() * (dodge.speed * dodge.lasts.as_seconds()))
    }
}
