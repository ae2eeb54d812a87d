//! Moves everything that was fired, thrown or laid, each by the rules of its kind.

use super::{abilities, defences, hooks, machines, portals, shots, throws};
use crate::{
    arena::MOST_FIXTURES,
    content::{Action, Mine, Plane, Swing},
    event::Event,
    frame::{EventKind, ProjectileKind},
    math::{Angle, Fixed, chance::derive_id},
    step::Step,
    world::{Projectile, Supply},
};

pub fn advance(step: &mut Step) {
    // They keep their places until all have moved, because one can set off a mine by its place.
    let mut spent = std::mem::take(step.spent);
    for place in 0..step.world.projectiles.len() {
        let mut projectile = step.world.projectiles[place];
        if !fly(step, &mut projectile) || defences::stops(step, &projectile) {
            spent.push(place);
        }
        step.world.projectiles[place] = projectile;
    }
    if !spent.is_empty() {
        let (mut places, mut spent) = (0.., spent.drain(..).peekable());
        step.world
            .projectiles
            .retain(|_| places.next().is_some_and(|it| spent.next_if_eq(&it).is_none()));
    }
    *step.spent = spent;
}

/// Runs a projectile for a tick, and says whether it lasts.
fn fly(step: &mut Step, projectile: &mut Projectile) -> bool {
    use ProjectileKind::{Blade, Grenade, Machine, Shot};
    projectile.age.run_up();
    let weapon = &step.game.content[projectile.weapon];
    let lasts = match (projectile.kind, &weapon.action) {
        (Shot, _) => weapon.gun().is_some_and(|gun| shots::fly(step, projectile, gun)),
        (_, Action::Swing(Swing { hurl: Some(hurl), .. })) => {
            throws::spin(step, projectile, hurl.damage)
        }
        (_, Action::Toss(toss)) => throws::tumble(step, projectile, toss),
        (_, &Action::Mine(Mine { arms, trigger })) => {
            throws::lie_in_wait(step, projectile, arms, trigger)
        }
        (_, &Action::Plane(Plane { warning, .. })) => throws::glide(step, projectile, warning),
        (_, Action::Barrage(barrage)) => abilities::pound(step, projectile, barrage),
        (_, Action::Machine(machine)) => machines::fly(step, projectile, machine),
        (_, Action::Hook(hook)) => hooks::advance(step, projectile, hook),
        (_, Action::Swing(_) | Action::Gun(_)) => false,
    };
    if lasts && matches!(projectile.kind, Shot | Grenade | Blade | Machine) {
        portals::carry_projectile(step, projectile);
    }
    lasts
}

impl Step<'_> {
    /// Whether a weapon may be used now. Room is kept for a full shell, and for every prop to burst.
    pub fn has_room_to_fire(&self) -> bool {
        self.world.projectiles.room() >= MOST_FIXTURES + usize::from(u8::MAX)
    }

    /// Reports something that a projectile did. `which` tells apart the times that it does so.
    pub fn report_projectile(
        &mut self,
        kind: EventKind,
        which: u32,
        source: &Projectile,
        amount: Fixed,
    ) {
        self.report(Event {
            seat: source.owner(),
            at: Some(source.at()),
            height: source.flight.height,
            yaw: Angle::of(source.flight.velocity),
            with: Some(Supply::Weapon(source.weapon)),
            amount,
            ..Event::new(kind, derive_id(source.id, which))
        });
    }
}
