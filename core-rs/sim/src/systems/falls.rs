//! What follows when a soldier falls: the credit, the streak and the penalty.

use super::{damage::blow, pickups, seating, spawning};
use crate::{
    content::{Action, CONTENT, Stat, WeaponId},
    event::Event,
    frame::EventKind,
    input::SEATS,
    math::Fixed,
    step::Step,
    world::{Body, Fall, Supply},
};
use arrayvec::ArrayVec;

/// A soldier has fallen.
pub struct Kill<'a> {
    pub body: &'a Body,
    /// The enemy seat that is credited. None for an accident or a team kill.
    pub killer: Option<u8>,
    pub weapon: Option<WeaponId>,
}

/// Takes away everyone who took a fatal hit this tick, and credits those who dealt them.
pub fn topple(step: &mut Step) {
    while let Some(index) = step.world.bodies.iter().position(|body| body.falling.is_some()) {
        let body = step.world.bodies.remove(index);
        let Some(fall) = body.falling else { continue };
        let seat = step.world.seat_mut(body.seat);
        (seat.deaths, seat.streak, seat.fall) = (seat.deaths.saturating_add(1), 0, Some(fall));
        step.report(blow(EventKind::Kill, 0, &body, fall));
        spawning::wait_for_body(step, body.seat);
        pickups::drop_weapon(step, &body);

        let by = fall.by.filter(|&seat| seat != body.seat && step.world.occupant(seat).is_some());
        let killer = by.filter(|&seat| step.world.seat(seat).team != body.team);
        match (by, killer) {
            (_, Some(killer)) => credit(step, killer),
            (Some(friend), None) => penalise(step, friend, fall),
            (None, None) => {}
        }
        step.game.mode.rules.kill(step, &Kill { body: &body, killer, weapon: fall.weapon });
    }
    let limit = CONTENT.soldier.team_kills;
    let removed =
        step.world.taken_seats().filter(|&seat| step.world.seat(seat).team_kills >= limit);
    for seat in removed.collect::<ArrayVec<_, SEATS>>() {
        step.announce(
            Event::line(EventKind::Alarm, "A player was removed for toppling teammates").by(seat),
        );
        seating::leave(step, seat);
    }
}

fn credit(step: &mut Step, killer: u8) {
    let standing = step.world.body_of(killer).is_some_and(|body| body.falling.is_none());
    let seat = step.world.seat_mut(killer);
    seat.kills = seat.kills.saturating_add(1);
    seat.streak = seat.streak.saturating_add(standing.into());
    let streak = seat.streak;
    if let Some(body) = step.world.body_of_mut(killer).filter(|_| standing) {
        body.heal(body.stat(Stat::Salvage).round(), body.full_health());
    }
    if let Some(reward) = CONTENT.soldier.streaks.iter().find(|reward| reward.kills == streak)
        && standing
        && step.game.has_killstreaks()
        && let Some(body) = step.world.body_of_mut(killer)
    {
        body.give(reward.gives);
        step.announce(Event {
            with: Some(Supply::Weapon(reward.gives)),
            amount: Fixed::whole(streak.into()),
            ..Event::line(EventKind::Streak, "{seat} has {amount} in a row: {weapon}").by(killer)
        });
    }
}

/// A team kill costs a point. One by a mine, which an enemy sets off, is not held against anyone
/// toward removal.
fn penalise(step: &mut Step, seat: u8, fall: Fall) {
    step.award_seat(seat, -1);
    let by_mine = fall.weapon.is_some_and(|weapon| matches!(weapon.action, Action::Mine { .. }));
    let team_kills = &mut step.world.seat_mut(seat).team_kills;
    *team_kills = team_kills.saturating_add((!by_mine).into());
    step.announce(
        Event::line(EventKind::News, "{seat} toppled a teammate and lost a point").by(seat),
    );
}
