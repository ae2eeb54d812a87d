//! Soldiers against armies. A soldier outranges and outruns any unit, so shots fade with distance,
//! and an army answers whoever hurts it from as far as that can be done.

use super::damage::Hit;
use crate::{
    content::{AttackKind, Kind, Ranks, Stat},
    game::Game,
    math::{Fixed, Vec2},
    step::Step,
    world::{Attacker, Body, World},
};

/// How much of the floor shows round a soldier who is being answered.
const GLIMPSE: Fixed = Fixed::ratio(3, 2);

/// The factor on a blow between a soldier and an army.
pub fn factor(step: &Step, body: &Body, hit: &Hit) -> Fixed {
    let Some((ranks, by)) = step.game.ranks().zip(hit.blow.by) else { return Fixed::ONE };
    match (by.body.army(), body.id.army()) {
        (Some(_), None) if body.is_soldier() => {
            hit.blow.weapon.map_or(ranks.struck, |_| ranks.taken)
        }
        (Some(_), None) if body.id.is_hull() => ranks.hulls,
        (None, Some(_)) => harm(step, ranks, body, hit, by),
        _ => Fixed::ONE,
    }
}

fn harm(step: &Step, ranks: &Ranks, body: &Body, hit: &Hit, by: Attacker) -> Fixed {
    let (game, kind) = (step.game, &step.game.content[body.kind]);
    let harm = match hit.resisted_by {
        _ if by.body.is_hull() => &ranks.guns,
        Some(Stat::BlastTaken) => &ranks.charges,
        _ => &ranks.small_arms,
    };
    let factor = match kind {
        Kind { building: Some(_), .. } => harm.buildings,
        Kind { worker: Some(_), .. } => harm.workers,
        Kind { armoured: true, .. } => harm.armour,
        _ => harm.units,
    };
    // What is thrown or laid has no range to abuse, and goes off when its owner has gone.
    let is_shot = hit.blow.weapon.is_some_and(|it| game.content[it].gun().is_some());
    let Some(from) = step.world.body(by.body).map(|it| it.at).filter(|_| is_shot) else {
        return factor;
    };
    let beyond = (from.distance(game.edge_of(body, from)) - harm.full).max(Fixed::ZERO);
    factor * (Fixed::ONE - beyond.min(harm.fades) / harm.fades)
}

/// Has an army answer the soldier who has hurt one of its bodies.
pub fn provoke(step: &mut Step, by: Attacker) {
    if let Some((ranks, seat)) = step.game.ranks().zip(by.seat.filter(|_| by.body.is_playable())) {
        step.world.seat_mut(seat).answered_until = step.world.tick + ranks.answer.lasts.0;
    }
}

impl World {
    /// Whether a body is a soldier, or the vehicle of one, that the enemy's army is answering.
    fn is_answered(&self, body: &Body) -> bool {
        body.player().is_some_and(|seat| self.tick < self.seat(seat).answered_until)
    }

    /// The soldiers that a team's army is answering. A driver stands where its vehicle does.
    pub(crate) fn answered_by(&self, team: u8) -> impl Iterator<Item = &Body> {
        self.soldiers().iter().filter(move |it| it.team != team && self.is_answered(it))
    }
}

impl Game {
    /// How far an army's gun reaches to answer a target, if it is doing so.
    pub(crate) fn answering_reach(
        &self,
        world: &World,
        body: &Body,
        target: &Body,
    ) -> Option<Fixed> {
        let shoots = self.content[body.kind].attack.as_ref()?.kind == AttackKind::Shoot;
        let answers = shoots && body.id.army().is_some() && world.is_answered(target);
        Some(self.ranks().filter(|_| answers)?.answer.reach)
    }

    /// The same for one that must strike: how fast it runs at the target, and how far it lunges.
    pub(crate) fn answering_rush(
        &self,
        world: &World,
        body: &Body,
        target: &Body,
    ) -> Option<(Fixed, Fixed)> {
        let strikes = self.content[body.kind].attack.as_ref()?.kind == AttackKind::Cut;
        let ranks = self.ranks().filter(|_| strikes && world.is_answered(target))?;
        Some((ranks.answer.chase, ranks.answer.lunge))
    }

    /// What soldiers add to a team's grid: its own look out for it, and enemies who are being
    /// answered give themselves away. Each is a place, a range and whether it sees over everything.
    pub(crate) fn soldiers_eyes(
        &self,
        world: &World,
        team: u8,
    ) -> arrayvec::ArrayVec<(Vec2, Fixed, bool), { crate::input::SEATS }> {
        let own = world.soldiers().iter().filter(|it| it.team == team && self.has_ranks());
        let own = own.map(|it| (it.at, self.eye(it).range, false));
        own.chain(world.answered_by(team).map(|it| (it.at, GLIMPSE, true))).collect()
    }
}
