//! How a commander and soldiers serve each other, in a mode whose file has `[supplies]`. All of
//! this is reached through [`Step::for_armies`].

pub mod drops;
pub mod helping;
pub mod marks;
pub mod squads;
pub mod wares;

use super::alerts::Refusal;
use crate::{
    content::SupplyRules,
    event::Event,
    frame::EventKind,
    game::Game,
    math::{Fixed, chance::derive_id},
    order::Verb,
    step::Step,
    world::{Account, BodyId},
};

impl Game {
    /// How soldiers are paid, directed and supplied, if this match has that.
    pub(crate) fn supply_rules(&self) -> Option<&SupplyRules> {
        self.mode.file.supplies.as_ref()
    }
}

/// Opens an account for each seat that has come to an army. Nothing is taken to another team.
pub fn open_accounts(step: &mut Step) {
    let (Some(rules), world) = (step.game.supply_rules(), &mut *step.world) else { return };
    while world.accounts.len() < world.seats.len() {
        world.accounts.push(Account::default());
    }
    for seat in 0..world.room() {
        let army = world.occupant(seat).and_then(|_| world.army_for(seat));
        if army != world.account_mut(seat).army {
            let counted = army.map_or(0, |army| world.armies[usize::from(army)].gathered);
            let (tin, dealings) = (rules.tin.into(), world.account_mut(seat).dealings);
            *world.account_mut(seat) =
                Account { army, tin, counted, dealings, ..Account::default() };
        }
    }
}

/// Carries out a commander's mark or drop.
pub fn command(step: &mut Step, army: u8, bodies: &[BodyId], verb: Verb) -> Result<(), Refusal> {
    step.game.supply_rules().ok_or(Refusal::NotHere)?;
    match verb {
        Verb::Mark(spot) => marks::mark_spot(step, army, bodies, spot),
        Verb::MarkTarget(target) => marks::mark_target(step, army, bodies, target),
        Verb::Drop(aid, spot) => drops::let_go(step, army, aid, spot),
        _ => Err(Refusal::NotHere),
    }
}

/// Carries out a soldier's purchase, request or call.
pub fn ask_for(step: &mut Step, seat: u8, verb: Verb) -> Result<(), Refusal> {
    let rules = step.game.supply_rules().ok_or(Refusal::NotHere)?;
    step.world.account(seat).ok_or(Refusal::NotHere)?;
    match verb {
        Verb::Buy(ware) => wares::buy(step, seat, ware),
        Verb::Ask(aid) => drops::ask(step, rules, seat, aid),
        Verb::CallSquad => squads::call(step, seat),
        _ => Err(Refusal::NotHere),
    }
}

/// Runs once in each tick of play, after the fallen are gone.
pub fn run(step: &mut Step) {
    let Some(rules) = step.game.supply_rules() else { return };
    for seat in 0..step.world.accounts.len() as u8 {
        trickle(step, rules.trickle, seat);
        marks::follow(step, rules, seat);
        drops::let_request_lapse(step, rules, seat);
        squads::count_heads(step, rules, seat);
    }
    drops::fall(step);
    helping::build(step, rules);
    wares::clear_abandoned(step, rules);
}

/// Pays a soldier its part of what its army has gathered since last time. A chair is paid nothing.
fn trickle(step: &mut Step, share: Fixed, seat: u8) {
    let world = &mut *step.world;
    let Some(army) = world.account(seat).and_then(|it| it.army) else { return };
    let (gathered, is_paid) =
        (world.armies[usize::from(army)].gathered, world.chair_of(seat).is_none());
    // Parts of the totals, so that no fraction of a load is lost.
    let part = |of: u32| (u64::from(of) * share.raw() as u64 / Fixed::ONE.raw() as u64) as u32;
    let account = world.account_mut(seat);
    if is_paid {
        account.receive(part(gathered).saturating_sub(part(account.counted)));
    }
    account.counted = gathered;
}

/// The event for one of a seat's dealings. A rollback may move its tick, but not its count.
fn dealing(step: &mut Step, seat: u8, kind: EventKind) -> Event {
    let (at, team) = (step.world.body_of(seat).map(|it| it.at), step.world.seat(seat).team);
    let account = step.world.account_mut(seat);
    account.dealings = account.dealings.wrapping_add(1);
    let event = Event::new(kind, derive_id(seat.into(), account.dealings));
    Event { at, ..event.by(seat).about(Some(team)) }
}
