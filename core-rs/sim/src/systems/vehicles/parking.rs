//! The vehicles on an arena's pads. One that is wrecked or abandoned comes back on its pad.

use crate::{
    frame::EventKind,
    math::{Fixed, Ticks, chance::derive_id},
    space::Index,
    step::Step,
};

/// A vehicle that is this near its pad is on it, and a body that is this near is in the way.
const ON_THE_PAD: Fixed = Fixed::ratio(3, 2);

/// Stands a vehicle on every pad.
pub fn fill(step: &mut Step) {
    if step.game.has_parked_vehicles() {
        step.world.pads = step.game.arena.parked.iter().map(|_| Ticks::ZERO).collect();
        (0..step.world.pads.len()).for_each(|pad| _ = park(step, pad));
    }
}

pub fn run(step: &mut Step) {
    let (parked, rules) = (&step.game.arena.parked, &*step.game.ruleset);
    let (mut in_use, mut abandoned) = (0_u64, None);
    for slot in step.world.hull_slots() {
        let (body, hull) = step.world.hulled(slot);
        let Some(pad) = hull.pad.map(usize::from) else { continue };
        in_use |= 1 << pad;
        let is_ready =
            body.at.is_near(parked[pad].at, ON_THE_PAD) && body.health == body.full_health;
        if body.owner.is_none() && !is_ready {
            hull.idle.run_up();
            abandoned = abandoned.or((hull.idle >= rules.abandoned).then_some((slot, pad)));
        }
    }
    if let Some((slot, pad)) = abandoned {
        step.world.remove(slot);
        step.world.pads[pad] = rules.returns;
        step.reindex();
    }
    for pad in (0..step.world.pads.len()).filter(|pad| in_use >> pad & 1 == 0) {
        step.world.pads[pad].run_up();
        let is_in_the_way = |slot: usize| {
            step.world.bodies[slot].owner.is_some() && step.world.bodies[slot].id.is_hull()
        };
        if step.world.pads[pad] >= rules.returns
            && !step.index.any(parked[pad].at, ON_THE_PAD, Index::ANY_TEAM, is_in_the_way)
            && let Some(slot) = park(step, pad)
        {
            step.report_body(EventKind::Unfold, slot);
        }
    }
}

fn park(step: &mut Step, pad: usize) -> Option<usize> {
    let parked = &step.game.arena.parked[pad];
    let cause = derive_id(pad as u32, step.world.tick);
    let slot = super::add_vehicle(step, parked.vehicle, cause, (parked.at, parked.facing))?;
    step.world.hull_mut(slot).pad = Some(pad as u8);
    step.world.pads[pad] = Ticks::ZERO;
    Some(slot)
}
