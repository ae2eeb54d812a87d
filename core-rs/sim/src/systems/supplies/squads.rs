//! The units that a soldier calls. Each has [`Verb::CallSquad`] as its task, so any other order
//! takes it back.

use super::dealing;
use crate::{
    content::{Gait, LARGEST_SQUAD, SupplyRules},
    event::Event,
    frame::EventKind,
    game::Game,
    math::Fixed,
    order::Verb,
    step::Step,
    systems::alerts::Refusal,
    world::{Body, BodyId, Driver, Task, World},
};
use arrayvec::ArrayVec;

type Squad = ArrayVec<BodyId, LARGEST_SQUAD>;

impl Game {
    /// The units that a seat's call would bring now, the nearest first. Workers, the unarmed, those
    /// that have deployed and those in another's squad stay.
    pub(crate) fn callable(&self, world: &World, seat: u8) -> impl Iterator<Item = BodyId> + use<> {
        self.hearers(world, seat).unwrap_or_default().into_iter()
    }

    fn hearers(&self, world: &World, seat: u8) -> Result<Squad, Refusal> {
        let (rules, account) =
            self.supply_rules().zip(world.account(seat)).ok_or(Refusal::NotHere)?;
        let (army, caller) = account.army.zip(world.body_of(seat)).ok_or(Refusal::Fallen)?;
        if account.call_rest.is_running() {
            return Err(Refusal::TakenBack);
        }
        let hears = |body: &&Body| {
            let kind = &self.content[body.kind];
            body.at.is_near(caller.at, rules.squads.reach)
                && kind.attack.is_some()
                && kind.worker.is_none()
                && kind.moves.gait != Gait::Fixed
                && matches!(body.driver, Driver::Orders(_))
                && world.leader_of(body.id).is_none()
        };
        let mut squad = Squad::new();
        while squad.len() < rules.squads.most {
            let others = world.bodies_of_army(army).iter().filter(hears);
            let others = others.filter(|it| !squad.contains(&it.id));
            let Some(next) = others.min_by_key(|it| self.nearness(caller.at, it.at)) else { break };
            squad.push(next.id);
        }
        if squad.is_empty() { Err(Refusal::NobodyNear) } else { Ok(squad) }
    }
}

/// Calls a squad, or dismisses the one that a seat has.
pub fn call(step: &mut Step, seat: u8) -> Result<(), Refusal> {
    if step.world.account_mut(seat).squad.is_empty() {
        let squad = step.game.hearers(step.world, seat)?;
        for (rank, &id) in squad.iter().enumerate() {
            give_task(step.world, id, Some(Task::among(Verb::CallSquad, rank, squad.len())));
        }
        step.world.account_mut(seat).squad = squad;
        tell(step, seat, "Squad called: {amount}");
    } else {
        dismiss(step.world, seat);
        tell(step, seat, "Squad dismissed");
    }
    Ok(())
}

/// They stand guard where they are, but for any that already has another order.
fn dismiss(world: &mut World, seat: u8) {
    for id in world.account_mut(seat).squad.take() {
        if world.body(id).is_some_and(is_called) {
            give_task(world, id, None);
        }
    }
}

fn give_task(world: &mut World, id: BodyId, task: Option<Task>) {
    let orders = world.slot_of(id).and_then(|slot| world.bodies[slot].orders_mut());
    match (orders, task) {
        (Some(orders), Some(task)) => orders.start(task),
        (Some(orders), None) => (orders.task, orders.is_new) = (None, true),
        (None, _) => {}
    }
}

fn is_called(body: &Body) -> bool {
    matches!(body.driver, Driver::Orders(it) if it.verb() == Some(Verb::CallSquad) && it.queued == 0)
}

/// Drops from a squad those that have fallen or been taken back. It breaks up when its leader falls.
pub fn count_heads(step: &mut Step, rules: &SupplyRules, seat: u8) {
    let world = &mut *step.world;
    world.account_mut(seat).call_rest.run_down();
    if world.account_mut(seat).squad.is_empty() {
        return;
    }
    if !world.is_standing(seat) {
        return dismiss(world, seat);
    }
    let mut squad = world.account_mut(seat).squad.take();
    let any_taken = squad.iter().filter_map(|&id| world.body(id)).any(|it| !is_called(it));
    squad.retain(|&mut id| world.body(id).is_some_and(is_called));
    world.account_mut(seat).squad = squad;
    if any_taken {
        world.account_mut(seat).call_rest = rules.squads.rest;
        tell(step, seat, "Your commander took units back");
    }
}

/// Tells a seat of a change in its squad, with how many it now leads.
fn tell(step: &mut Step, seat: u8, line: &'static str) {
    let amount = Fixed::whole(step.world.account_mut(seat).squad.len() as i32);
    let event = dealing(step, seat, EventKind::Called).only_to(seat);
    step.report(Event { amount, line, ..event });
}
