//! The one path by which bodies fall: what each leaves behind, and who is credited.

use super::{
    armies, blasts, fixtures,
    horde::{self, Arrival},
    kills, pickups, vehicles,
};
use crate::{
    content::{Action, WeaponId},
    event::Event,
    frame::{Act, EventKind, ProjectileKind},
    math::chance::{Purpose, derive_id},
    step::Step,
    world::{Blow, Body, HORDE, Projectile},
};

/// Takes away every body that took a fatal hit in this tick.
pub fn topple(step: &mut Step) {
    let mut any = false;
    while let Some(slot) = next_to_fall(step) {
        let (body, inventory) = step.world.remove(slot);
        let blow = body.falling.unwrap_or_default();
        // A driver's fall is told by its vehicle's.
        if !matches!(body.act, Act::Planned | Act::Driving) {
            let life = body.id.site().map_or(0, |_| body.born);
            step.report(Event::of_blow(EventKind::Kill, life, &body, blow));
        }
        let seat = blow.seat().filter(|&seat| step.world.occupant(seat).is_some());
        if let Some(inventory) = &inventory {
            kills::record(step, &body, inventory, blow);
        } else if let Some((seat, tier)) = seat.zip(step.game.content[body.kind].tier) {
            horde::reward(step, seat, &body, tier);
        }
        if let Some(site) = body.id.site() {
            fixtures::clear_site(step, site);
        } else if body.id.army().is_some() {
            step.for_armies(|step| armies::mourn(step, &body, blow));
        }
        leave_remains(step, &body, blow);
        any = true;
    }
    if any {
        kills::remove_team_killers(step);
        step.reindex();
    }
}

fn next_to_fall(step: &mut Step) -> Option<usize> {
    let first = |step: &Step| step.world.bodies.iter().position(|body| body.falling.is_some());
    let slot = first(step)?;
    if !step.game.has_vehicles() {
        return Some(slot);
    }
    step.for_vehicles(vehicles::wrecks::make);
    first(step)
}

fn leave_remains(step: &mut Step, body: &Body, blow: Blow) {
    let kind = &step.game.content[body.kind];
    let cause = derive_id(body.id.cause(), body.born);
    for (number, &young) in (0..).zip(&kind.splits) {
        if let Some(army) = body.id.army() {
            step.for_armies(|step| _ = armies::enlist(step, army, young, body.at));
        } else if body.id.is_creature() {
            let arrival = Arrival::new(derive_id(cause, number), young, body.at);
            horde::add(step, Arrival { wanted: body.is_wanted(), ..arrival });
        }
    }
    // Running down is quiet, so that a machine never blows up beside its owner unprovoked.
    if let Some(weapon) = kind.releases.filter(|_| blow != Blow::default()) {
        release(step, body, blow, cause, weapon);
    }
    if kind.loot
        && let Some(&gives) =
            step.roll(body.id.luck(), Purpose::Loot).pick(step.game.arena.crates.iter())
    {
        pickups::leave(step, cause, body.at, gives);
    }
}

/// Lets a weapon go where a body fell. A prop's counts for whoever broke it.
fn release(step: &mut Step, body: &Body, blow: Blow, id: u32, weapon: WeaponId) {
    let mut released = Projectile::of(body, id, ProjectileKind::Grenade, weapon);
    if body.id.site().is_some() {
        released.by = blow.by.filter(|by| by.team != HORDE);
    }
    let has_a_fuse = matches!(step.game.content[weapon].action, Action::Toss(_));
    if has_a_fuse && step.world.projectiles.room() > 0 {
        step.world.projectiles.push(released);
    } else {
        step.reindex();
        blasts::explode(step, &released);
    }
}
