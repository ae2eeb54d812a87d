//! What only the bench may do to a world. No shipped engine has the `bench` feature.

use crate::{
    content::Tier,
    game::Game,
    math::Ticks,
    math::chance::{Purpose, derive_id},
    modes::ModeState,
    systems::horde::{self, Arrival},
    world::World,
};

impl Game {
    /// Keeps a co-op match at so many creatures, with every soldier standing, so that the bench can
    /// time a crowd of one size. The match can no longer be replayed.
    pub fn hold_crowd(&self, world: &mut World, size: usize) {
        let health = self.content.soldier.pickups.most_health;
        world.soldiers_mut().iter_mut().for_each(|it| it.health = health);
        if let ModeState::Survival(run) = &mut world.mode {
            run.squad.age = Ticks::ZERO;
            let fallen = world.seats.iter_mut().zip(run.squad.downs).filter(|it| it.1.is_some());
            fallen.for_each(|(seat, _)| seat.respawn = Some(Ticks(1)));
        }
        self.with_step(world, &mut Vec::new(), |step| {
            for number in step.world.creatures().len()..size {
                let id = derive_id(step.world.tick, number as u32);
                let roll = step.roll(id, Purpose::Arrival);
                let kind =
                    roll.pick(self.content.creatures().filter(|&(_, tier)| tier != Tier::Boss));
                if let Some(((kind, _), &at)) =
                    kind.zip(roll.and(0).pick(self.arena.arrivals.iter()))
                {
                    horde::add(step, Arrival::new(id, kind, at));
                }
            }
        });
    }
}
