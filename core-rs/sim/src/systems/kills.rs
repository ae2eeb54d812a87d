//! What follows when a soldier falls: the credit, the streak and the penalty.

use super::{pickups, seating, spawning};
use crate::{
    content::{Action, Stat, WeaponId},
    event::Event,
    frame::EventKind,
    input::SEATS,
    math::Fixed,
    step::Step,
    world::{Blow, Body, Fall, Inventory, Supply},
};
use arrayvec::ArrayVec;

/// A soldier has fallen.
pub struct Kill<'a> {
    pub body: &'a Body,
    pub inventory: &'a Inventory,
    /// The enemy seat that is credited. None for an accident or a team kill.
    pub killer: Option<u8>,
    pub weapon: Option<WeaponId>,
}

pub fn record(step: &mut Step, body: &Body, inventory: &Inventory, blow: Blow) {
    let fall = Fall { body: body.id, at: body.at, tick: step.world.tick, by: blow.seat() };
    let seat = step.world.seat_mut(body.seat());
    (seat.deaths, seat.streak, seat.fall) = (seat.deaths.saturating_add(1), 0, Some(fall));
    spawning::wait_for_body(step, body.seat());
    pickups::drop_weapon(step, body, inventory);

    let by = fall.by.filter(|&seat| seat != body.seat() && step.world.occupant(seat).is_some());
    let killer = by.filter(|&seat| step.world.seat(seat).team != body.team);
    match (by, killer) {
        (_, Some(killer)) => credit(step, killer),
        // A driven gun's shells hurt friends as an ordered one's do, and cost its driver no more.
        (Some(friend), None) if blow.by.is_some_and(|by| by.body.army().is_none()) => {
            penalise(step, friend, blow);
        }
        (_, None) => {}
    }
    step.game.mode.rules.kill(step, &Kill { body, inventory, killer, weapon: blow.weapon });
}

pub fn remove_team_killers(step: &mut Step) {
    let limit = step.game.content.soldier.team_kills;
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
    let content = &*step.game.content;
    let standing = step.world.soldier_slot(killer);
    let standing = standing.filter(|&slot| step.world.bodies[slot].falling.is_none());
    let seat = step.world.seat_mut(killer);
    seat.kills = seat.kills.saturating_add(1);
    let Some(slot) = standing else { return };
    seat.streak = seat.streak.saturating_add(1);
    let streak = seat.streak;
    let rewards = step.game.mode.file.streaks_under(content, step.game.ruleset_id);
    let (body, inventory) = step.world.armed(slot);
    body.heal(content.stat(body.perks, Stat::Salvage).round(), body.full_health);
    if let Some(reward) = rewards.iter().find(|reward| reward.kills == streak)
        && step.game.has_killstreaks()
    {
        inventory.give(content, body.perks, reward.gives);
        step.announce(Event {
            with: Some(Supply::Weapon(reward.gives)),
            amount: Fixed::whole(streak.into()),
            ..Event::line(EventKind::Streak, "{seat} has {amount} in a row: {weapon}").by(killer)
        });
    }
}

/// A team kill costs a point. One by a mine, which an enemy sets off, is not held against anyone
/// toward removal.
fn penalise(step: &mut Step, seat: u8, blow: Blow) {
    step.award_seat(seat, -1);
    let is_mine = |weapon: WeaponId| matches!(step.game.content[weapon].action, Action::Mine(_));
    let by_mine = blow.weapon.is_some_and(is_mine);
    let team_kills = &mut step.world.seat_mut(seat).team_kills;
    *team_kills = team_kills.saturating_add((!by_mine).into());
    step.announce(
        Event::line(EventKind::News, "{seat} toppled a teammate and lost a point").by(seat),
    );
}
