//! Births into armies, and how their bodies take being hurt and falling.

use super::{alerts::Alert, construction, orders};
use crate::{
    content::{KindId, Stat},
    frame::EventKind,
    math::{Angle, Fixed, Ticks, Vec2},
    order::Verb,
    step::Step,
    world::{Attacker, Blow, Body, BodyId, Driver, Orders, Task},
};

/// How far a body runs from an enemy that it cannot answer.
const WITHDRAWAL: Fixed = Fixed::whole(6);

/// Gives an army a body, unless the table is full.
pub fn enlist(step: &mut Step, army: u8, kind: KindId, at: Vec2) -> Option<BodyId> {
    let slot = add(step, army, kind, at)?;
    step.report_body(EventKind::Spawn, slot);
    Some(step.world.bodies[slot].id)
}

/// The same with no event. It gives the body's slot.
pub fn add(step: &mut Step, army: u8, kind: KindId, at: Vec2) -> Option<usize> {
    if !step.has_room_for_a_body() {
        return None;
    }
    let roster = &mut step.world.armies[usize::from(army)];
    let (id, team) = (BodyId::of_army(army, roster.births), roster.team);
    roster.births += 1;
    let data = &step.game.content[kind];
    let yaw = Angle::of(step.game.arena.grid.size() * Fixed::HALF - at);
    let charge = data.ability.as_ref().map_or(Ticks::ZERO, |it| it.time_for(it.holds / 4));
    let mut body = Body {
        driver: Driver::Orders(Orders { charge, ..Orders::default() }),
        ..step.new_body(id, kind, team, at, yaw)
    };
    orders::catch_up(step.world, &mut body);
    Some(step.add_body(body))
}

impl Step<'_> {
    /// The factor that research and auras put on a blow.
    pub fn army_factor(&self, body: &Body, by: Option<Attacker>) -> Fixed {
        let (content, world) = (&*self.game.content, &*self.world);
        let stat = |id, stat| world.army_of(id).map_or(Fixed::ONE, |it| it.stat(content, stat));
        let dealt = by.map_or(Fixed::ONE, |by| stat(by.body, Stat::ArmyDamage));
        dealt * stat(body.id, Stat::ArmyTaken) * self.shelter(body)
    }
}

/// Tells a hurt body's commander. An idle unit goes for its attacker, or runs if it cannot.
pub fn take_offence(step: &mut Step, slot: usize, by: Attacker) {
    let (game, body) = (step.game, step.world.bodies[slot]);
    let Some(army) = body.id.army().filter(|_| by.team != body.team) else { return };
    step.alert(army, Alert::UnderAttack, body.at);
    let kind = &game.content[body.kind];
    let is_idle = body.orders().is_some_and(|it| it.task.is_none() && it.target.is_none());
    let from = step.world.body(by.body).map(|enemy| enemy.at);
    let Some(from) = from.filter(|_| is_idle && kind.moves.speed > Fixed::ZERO) else { return };
    let can_answer = kind.worker.is_none()
        && kind.can_target(&game.content[by.kind])
        && (kind.flies() || game.floor(from) <= game.floor(body.at));
    let away = game.within(body.at + (body.at - from).unit() * WITHDRAWAL);
    let verb = if can_answer { Verb::AttackMove(from) } else { Verb::Move(away) };
    step.world.bodies[slot].orders_mut().into_iter().for_each(|it| it.start(Task::of(verb)));
}

/// Clears away what a fallen body had, and counts it for both commanders.
pub fn mourn(step: &mut Step, body: &Body, blow: Blow) {
    construction::clear(step, body.id);
    let (rules, world) = (&step.game.mode.rules, &mut *step.world);
    let Some(by) = blow.by.filter(|by| by.team != body.team) else { return };
    for seat in 0..world.room() {
        let Some(army) = rules.chair(world, seat) else { continue };
        let seat = world.seat_mut(seat);
        seat.kills = seat.kills.saturating_add((by.body.army() == Some(army)).into());
        seat.deaths = seat.deaths.saturating_add((body.id.army() == Some(army)).into());
    }
}
