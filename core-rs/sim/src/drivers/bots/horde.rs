//! A bot against creatures and armies: which to shoot, and when to step out of the way.

use super::{Bot, Goal, Role, mind::Quarry};
use crate::{
    content::AttackKind,
    frame::Act,
    math::{Fixed, Ticks, Vec2},
    world::Body,
};

/// How far clear of an attack it wants to be.
const MARGIN: Fixed = Fixed::ratio(9, 10);
/// It backs away from creatures that are nearer than this.
const ARMS_LENGTH: Fixed = Fixed::whole(3);
/// How much nearer the creature in mind seems.
const FAMILIAR: Fixed = Fixed::ONE;

impl Bot<'_> {
    /// The nearest creature or unit that it could shoot, and that passes a test. Going from one to
    /// the next takes no new reaction.
    pub(super) fn troop_in_sight(
        &self,
        old: Option<Quarry>,
        test: impl Fn(&Body) -> bool,
    ) -> Option<Quarry> {
        let mut eye = self.game.eye(self.body);
        eye.range = eye.range.min(self.content.bots.fire_within + ARMS_LENGTH);
        let rank = |foe: &Body| {
            let is_old = old.is_some_and(|old| old.body == foe.id);
            let gap = foe.at - eye.at;
            test(foe).then(|| if is_old { gap - gap.at_most(FAMILIAR) } else { gap }.squared())
        };
        let foe =
            self.game.best_shot(self.world, eye, self.body.team, self.world.troops(), rank)?;
        Some(Quarry {
            body: foe.id,
            at: foe.at,
            since: Ticks::ZERO,
            velocity: foe.velocity * self.level.tracking,
            in_sight: true,
            is_armoured: false,
            watched: old.filter(|old| old.in_sight).map_or(Ticks::ZERO, |old| old.watched),
        })
    }

    /// The way out from under an attack, or back from a press of creatures.
    pub(super) fn way_from_creatures(&self, goal: Option<Goal>) -> Option<Vec2> {
        let at = self.body.at;
        let (mut escape, mut retreat) = (Vec2::ZERO, Vec2::ZERO);
        for creature in self.world.creatures().iter().filter(|creature| creature.is_awake()) {
            let attacks = matches!(creature.act, Act::Warning | Act::Striking);
            if attacks && let Some(way) = self.way_out(creature) {
                escape += way;
            } else if creature.at.is_near(at, ARMS_LENGTH) && self.sees(creature.at) {
                retreat += (at - creature.at).unit();
            }
        }
        let stands_fast = goal.is_some_and(|goal| goal.role == Role::Recover);
        let pull = goal.filter(|goal| !at.is_near(goal.at, goal.radius));
        let pull = pull.map_or(Vec2::ZERO, |goal| self.toward(goal.at) * Fixed::HALF);
        if escape != Vec2::ZERO {
            Some(self.open_way((escape * Fixed::whole(2) + retreat.unit()).unit()))
        } else if retreat != Vec2::ZERO && !stands_fast && self.level.fights {
            let away = retreat.unit();
            let side = if self.mind.steps_right { away.right() } else { -away.right() };
            Some(self.open_way((away + side * Fixed::HALF + pull).unit()))
        } else {
            None
        }
    }

    /// The shortest way out of where a creature is about to strike, if it is there and has noticed.
    fn way_out(&self, creature: &Body) -> Option<Vec2> {
        let (at, attack) = (self.body.at, self.content[creature.kind].attack.as_ref()?);
        let reach = attack.radius + MARGIN;
        let line = creature.intent.aim - creature.at;
        let way = match attack.kind {
            AttackKind::Rush | AttackKind::Shoot => {
                creature.at.meets_circle(line, at, reach)?;
                let right = line.unit().right();
                if (at - creature.at).along(right) < Fixed::ZERO { -right } else { right }
            }
            _ if !at.is_near(creature.intent.aim, reach) => return None,
            _ if at.is_near(creature.intent.aim, Fixed::HALF) => (at - creature.at).unit(),
            _ => (at - creature.intent.aim).unit(),
        };
        (self.judges_well(creature.id.luck()) && self.sees(creature.at)).then_some(way)
    }
}
