//! What only the bench may do to a world. No shipped engine has the `bench` feature.

use crate::{
    content::{CONTENT, CreatureId, Tier},
    game::Game,
    math::chance::{Purpose, derive_id},
    math::{Fixed, Ticks},
    step::Step,
    systems::creatures,
    world::World,
};

impl Game {
    /// Keeps a co-op match at so many creatures, with every soldier standing, so that the bench can
    /// time a crowd of one size. The match can no longer be replayed.
    pub fn hold_crowd(&self, world: &mut World, size: usize) {
        world.quest.age = Ticks::ZERO;
        world.bodies.iter_mut().for_each(|it| it.health = CONTENT.soldier.pickups.most_health);
        world
            .seats
            .iter_mut()
            .filter(|it| it.down.is_some())
            .for_each(|it| it.respawn = Some(Ticks(1)));
        let step = &mut Step { game: self, world, events: &mut Vec::new() };
        for number in step.world.creatures.len()..size {
            let id = derive_id(step.world.tick, number as u32);
            let roll = step.roll(id, Purpose::Arrival);
            let kind = roll.pick(CreatureId::all().filter(|kind| kind.tier != Tier::Boss));
            if let Some((kind, &at)) = kind.zip(roll.and(0).pick(self.arena.arrivals.iter())) {
                creatures::add(step, id, kind, at, Fixed::ONE);
            }
        }
    }
}
