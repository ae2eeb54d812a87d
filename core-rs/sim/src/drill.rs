//! What the lab needs in order to drill an army. The page calls none of it, so it is not in the
//! shipped engine.

use crate::{
    content::{Gait, KindId},
    game::Game,
    math::{Fixed, Vec2},
    systems::armies,
    world::{Body, BodyId, World},
};

/// The gap between bodies that are stood ready, which is enough for the widest.
const SPACING: Fixed = Fixed::ratio(5, 4);

/// How an army's body stands.
pub struct Footing {
    /// Its middle.
    pub at: Vec2,
    /// How wide it is to other bodies.
    pub radius: Fixed,
    /// Whether it is above those that do not.
    pub flies: bool,
    /// The height of the floor under it.
    pub floor: Fixed,
    /// Whether it has no order.
    pub is_idle: bool,
}

impl Game {
    /// Gives an army so many bodies round a spot, taking their kinds in turn, and names those that
    /// there was room for. The match can no longer be replayed.
    pub fn muster(
        &self,
        world: &mut World,
        army: u8,
        kinds: &[KindId],
        count: u16,
        around: Vec2,
    ) -> Vec<BodyId> {
        let is_turned = world.armies[usize::from(army)].team % 2 == 1;
        let (ground, spacing) = (self.ground(world), if is_turned { -SPACING } else { SPACING });
        let has_room = |&spot: &Vec2| {
            let is_foreign = |it: &&Body| it.id.army().is_some_and(|owner| owner != army);
            !world.covered.touches(spot, Fixed::HALF)
                && !world.bodies.iter().filter(is_foreign).any(|it| it.at.is_near(spot, Fixed::ONE))
                && ground.slide(spot, spot, Fixed::HALF, Gait::Legs) == spot
        };
        let spots: Vec<_> =
            armies::ranks(self, around, spacing).filter(has_room).take(count.into()).collect();
        self.with_step(world, &mut Vec::new(), |step| {
            let placed = spots.into_iter().zip(kinds.iter().cycle());
            placed.filter_map(|(spot, &kind)| armies::enlist(step, army, kind, spot)).collect()
        })
    }

    /// How one of an army's bodies stands, unless it has fallen.
    pub fn footing(&self, world: &World, id: BodyId) -> Option<Footing> {
        let body = world.body(id)?;
        let (kind, is_idle) = (&self.content[body.kind], body.orders()?.task.is_none());
        Some(Footing {
            at: body.at,
            radius: kind.radius,
            flies: kind.flies(),
            floor: self.floor(body.at),
            is_idle,
        })
    }
}
