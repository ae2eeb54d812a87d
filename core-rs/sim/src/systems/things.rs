//! Moves everything that was fired, thrown or laid, each by the rules of its kind.

use super::{machines, portals, shots, throws};
use crate::{
    content::Action,
    event::Event,
    frame::{EventKind, ThingKind},
    math::chance::derive_id,
    math::{Angle, Fixed},
    step::Step,
    world::{Supply, Thing},
};

pub fn advance(step: &mut Step) {
    // Things keep their places until all have moved, because one can hurt another by its place.
    let mut spent = [false; crate::world::MOST_THINGS];
    for (index, spent) in spent.iter_mut().enumerate().take(step.world.things.len()) {
        let mut thing = step.world.things[index];
        thing.age.run_up();
        let weapon = thing.weapon.data();
        let lasts = match (thing.kind, &weapon.action) {
            (ThingKind::Shot, _) => {
                weapon.gun().is_some_and(|gun| shots::fly(step, &mut thing, gun))
            }
            (_, Action::Swing { hurl: Some(hurl), .. }) => {
                throws::spin(step, &mut thing, hurl.damage)
            }
            (_, Action::Toss(toss)) => throws::tumble(step, &mut thing, toss),
            (_, &Action::Mine { arms, trigger }) => {
                machines::lie_in_wait(step, &thing, arms, trigger)
            }
            (_, &Action::Plane { warning, .. }) => throws::glide(step, &mut thing, warning),
            (_, Action::Machine(machine)) => machines::run(step, &mut thing, machine),
            (_, Action::Swing { .. } | Action::Gun(_)) => false,
        };
        if lasts && matches!(thing.kind, ThingKind::Shot | ThingKind::Grenade | ThingKind::Blade) {
            portals::carry(step.game, &mut thing.at, &mut thing.arrived);
        }
        thing.health *= u16::from(lasts);
        (step.world.things[index], *spent) = (thing, !lasts);
    }
    let mut spent = spent.into_iter();
    step.world.things.retain(|_| spent.next() == Some(false));
}

impl Step<'_> {
    /// Adds a thing. A table too full for one more drops it, the same on every machine.
    pub fn add(&mut self, thing: Thing) {
        if !self.world.things.is_full() {
            self.world.things.push(thing);
        }
    }

    /// Reports something that a thing did. `which` tells apart the times that it does so.
    pub fn report_thing(&mut self, kind: EventKind, which: u32, thing: &Thing, amount: Fixed) {
        self.report(Event {
            seat: thing.owner(),
            at: Some(thing.at),
            height: thing.height,
            yaw: if thing.is_machine() { thing.yaw } else { Angle::of(thing.velocity) },
            with: Some(Supply::Weapon(thing.weapon)),
            actor: (thing.is_machine() && kind != EventKind::Kill)
                .then(|| (Some(thing.id), thing.weapon.id())),
            victim: (kind == EventKind::Kill).then(|| (thing.id, thing.weapon.id())),
            amount,
            ..Event::new(kind, derive_id(thing.id, which))
        });
    }
}
