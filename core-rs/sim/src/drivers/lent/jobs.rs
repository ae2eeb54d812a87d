//! A driven worker's jobs. One press sets it to work, until it is done or is steered away.

use crate::{
    frame::Act,
    game::Game,
    input::Buttons,
    math::{Fixed, Ticks},
    step::Step,
    systems::labour,
    world::{Body, Driver, Job, World},
};

/// The job that the use button would set a worker to, and how long a spell of it takes. Digging
/// comes before repairs, or a dented pump could not be drawn from.
pub fn at_hand(game: &Game, world: &World, body: &Body) -> Option<(Job, Ticks)> {
    let (army, orders) = body.id.army().zip(body.orders())?;
    game.content[body.kind].worker.as_ref()?;
    let touches = |other: &Body| labour::is_at_hand(game, body, other);
    let sources = game.sources(world).filter(|_| orders.load.is_none()).filter(|source| {
        game.face_of(world, army, source).and_then(|id| world.body(id)).is_some_and(touches)
    });
    let source = sources.min_by_key(|it| game.nearness(body.at, it.at));
    source.map(|it| (Job::Dig(it.id()), it.deposit.digs)).or_else(|| {
        let friends = world.bodies[world.enlisted()].iter();
        let needy = friends.filter(|it| labour::needs_work(game, world, body, it) && touches(it));
        let friend = needy.min_by_key(|it| game.nearness(body.at, it.at))?;
        Some((Job::Mend(friend.id), labour::SPELL))
    })
}

pub fn work(step: &mut Step, slot: usize, pressed: Buttons) {
    let (game, world) = (step.game, &*step.world);
    let body = &world.bodies[slot];
    let Some((mut loan, army)) = body.loan().copied().zip(body.id.army()) else { return };
    let buttons = loan.held | pressed;
    // Whoever walks up to a heap may still be leaning on the stick.
    let subject = loan.job.and_then(|job| world.body(job.subject()));
    let leaves = subject.is_none_or(|it| loan.heading.dot(it.at - body.at) < Fixed::ZERO);
    let stays = buttons.has(Buttons::USE) || !leaves && !buttons.has(Buttons::FIRE);
    // It must not cut short the rest after a blow.
    let is_idle = body.is_free() && body.left <= Ticks(1);
    let is_asked = |(job, _): &(Job, _)| buttons.has(Buttons::USE) || loan.job == Some(*job);
    let next = (stays && is_idle).then(|| at_hand(game, world, body).filter(is_asked));
    let unloads = loan.orders.load.is_some() && is_at_a_depot(game, world, army, body);

    let body = &mut step.world.bodies[slot];
    if let Some(next) = next {
        loan.job = next.map(|(job, _)| job);
        next.into_iter().for_each(|(_, spell)| body.begin(Act::Working, spell));
    } else if !stays && loan.job.take().is_some() && body.act == Act::Working {
        body.begin(Act::Moving, Ticks::ZERO);
    }
    body.driver = Driver::Lent(loan);
    if unloads && body.act == Act::Moving {
        labour::unload(step, slot);
    }
}

fn is_at_a_depot(game: &Game, world: &World, army: u8, body: &Body) -> bool {
    let depots = game.depots(world, army).filter(|it| it.is_finished());
    depots.filter_map(|it| world.body(it.id)).any(|depot| labour::is_at_hand(game, body, depot))
}
