//! Bodies that overlap push each other apart. Every push is worked out from where all of them
//! stand, and is felt in the ticks that follow. An army's bodies give way instead: see `traffic`.

use crate::{
    content::{Gait, Kind},
    math::{
        Fixed, Vec2,
        chance::{Purpose, Roll},
    },
    space::{Found, Index},
    step::Step,
    world::{Body, Driver},
};

/// The ticks between pushes for a body that nobody is steering by hand.
const EVERY: u32 = 4;
/// However many lean on it, a body is pushed as if by this much overlap.
const MOST_OVERLAP: Fixed = Fixed::ONE;

pub fn gather_pushes(step: &mut Step) {
    let (game, tick, active) = (step.game, step.world.tick, 0..step.world.enlisted().start);
    let found = &mut *step.found;
    for (slot, body) in step.world.bodies[active].iter_mut().enumerate() {
        if !body.is_free() || game.content[body.kind].moves.gait == Gait::Fixed {
            body.push = Vec2::ZERO;
        } else if matches!(body.driver, Driver::Controls(_)) || body.has_turn(tick, EVERY) {
            let kind = &game.content[body.kind];
            let tie = || Roll::new(game.setup.seed, tick, body.id.luck(), Purpose::Tie);
            body.push = overlap(step.index, found, slot, body, kind, tie).at_most(MOST_OVERLAP)
                * kind.moves.give;
        }
    }
}

/// The sum of the moves that would take a body clear of each that it gives way to.
fn overlap(
    index: &Index,
    found: &mut Found,
    slot: usize,
    body: &Body,
    kind: &Kind,
    tie: impl Fn() -> Roll,
) -> Vec2 {
    let own = index.entry(slot as u16);
    if own.firmness == 0 {
        return Vec2::ZERO;
    }
    let others = index.touching(body.at, kind.radius, found, |other, entry| {
        (entry.firmness >= own.firmness) & (entry.flies == own.flies) & (other != slot)
    });
    others.iter().map(|&other| index.entry(other)).fold(Vec2::ZERO, |sum, entry| {
        let (gap, apart) = (body.at - entry.at, kind.radius + entry.radius);
        sum + match gap {
            // Going by its own facing favours no point of the compass.
            Vec2::ZERO => (body.yaw + tie().angle()).direction() * apart,
            _ => gap * (apart / gap.length().max(Fixed::ratio(1, 100))) - gap,
        }
    })
}
