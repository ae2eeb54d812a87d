//! Finds doors that a rule can lock or shut for good, where that would shut soldiers in.
//!
//! The editor and the lab report these. A match does not refuse them, since the sim is sound with a
//! locked door, and links and replays hold such arenas.

use super::{
    Arena, Cell, Deed, Gates, Rule, Trigger,
    check::{Fault, Place},
    routes::Reach,
};
use crate::math::{Ticks, Vec2};

/// A lock this long outlasts a round.
const FOR_GOOD: Ticks = Ticks::seconds(300);

struct Lock {
    rule: usize,
    site: usize,
    door: Cell,
    /// Whether its zone reaches the door, so that coming to the door locks it afresh.
    renews: bool,
    /// Whether it drops a shutter, and so is undone by opening that.
    shuts: bool,
}

/// The first such lock, in an arena that has no other fault.
pub fn fault(arena: &Arena) -> Option<Fault> {
    let (grid, start) = (&arena.grid, *arena.spawns.first()?);
    let mut locks = lasting(arena);
    while !locks.is_empty() {
        let doors: Vec<_> = locks.iter().map(|lock| lock.door).collect();
        let reach = Reach::new(arena, Gates::Open, &doors);
        let joins = |from: Cell, to: Vec2| reach.joins(from, Cell::at(to));
        // A door that can be unlocked from each side may be the way to the key of another.
        locks.retain(|lock| {
            let keys: &[_] = if lock.shuts { &[Deed::Open, Deed::Toggle] } else { &[Deed::Unlock] };
            let can_unlock = |side| arena.triggers(lock.site, keys).any(|key| joins(side, key));
            let is_free =
                arena.sides(lock.door).next().is_some() && arena.sides(lock.door).all(can_unlock);
            lock.renews || !is_free
        });
        if locks.len() == doors.len() {
            let is_cut_off = |cell| arena.is_safe_floor(cell) && !joins(cell, start);
            let culprit = locks.iter().find(|lock| arena.sides(lock.door).any(is_cut_off));
            return grid.cells().any(is_cut_off).then(|| culprit.unwrap_or(&locks[0]).fault());
        }
    }
    None
}

fn lasting(arena: &Arena) -> Vec<Lock> {
    let mut locks = Vec::new();
    for (rule, Rule { when, deed, at, lasts }) in arena.rules.iter().enumerate() {
        let shuts = matches!(deed, Deed::Shut | Deed::Toggle);
        let bars = |&&site: &&usize| *deed == Deed::Lock || shuts && arena.sites[site].starts_open;
        for &site in at.iter().filter(bars) {
            let door = arena.sites[site].cell;
            let renews =
                matches!(*when, Trigger::Zone { at, radius } if door.middle().is_near(at, radius));
            if renews || lasts.is_none_or(|time| time.0 >= FOR_GOOD.0) {
                locks.push(Lock { rule, site, door, renews, shuts });
            }
        }
    }
    locks
}

impl Lock {
    fn fault(&self) -> Fault {
        let Cell { x, y } = self.door;
        let (how, remedy) = match (self.renews, self.shuts) {
            (true, false) => ("is locked by whoever comes to it", "keep its zone clear of it"),
            (true, true) => ("is dropped by whoever comes to it", "keep its zone clear of it"),
            (false, false) => {
                ("can be locked for good", "shorten the lock, or unlock it from each side")
            }
            (false, true) => {
                ("can be dropped for good", "give the rule a time, or open it from each side")
            }
        };
        let cause = format!("the door at [{x}, {y}] {how}, shutting soldiers in: {remedy}");
        Fault::new(Place::Entry("rules", self.rule), cause).on(self.door)
    }
}
