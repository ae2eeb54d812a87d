//! How a unit keeps with the soldier who called it.

use super::Unit;
use crate::{
    math::Fixed,
    world::{Intent, Task},
};

/// The first of a squad stops this far from its leader, and each of the rest a little further.
const HEEL: Fixed = Fixed::whole(2);
const RANK: Fixed = Fixed::ratio(3, 10);

impl Unit<'_, '_> {
    /// Fights what it meets near its leader. Once left behind, it stops for nothing until it has
    /// nearly caught up, so that a soldier can lead a retreat.
    pub(super) fn escort(&mut self, task: Task) -> Option<Intent> {
        let (world, leash) = (&*self.step.world, self.step.game.supply_rules()?.squads.leash);
        let seat = world.leader_of(self.body.id).filter(|_| self.orders.queued == 0)?;
        let leader = world.body_of(seat)?.at;
        let slack = if self.orders.lingered > 0 { leash * 2 / 3 } else { leash };
        let is_behind = !self.body.at.is_near(leader, slack);
        self.orders.lingered = is_behind.into();
        let fight = if is_behind { None } else { self.fight_on_the_way() };
        let heel = HEEL + RANK * i32::from(task.rank);
        Some(fight.or_else(|| self.go(leader, heel, None)).unwrap_or_else(|| self.still()))
    }
}
