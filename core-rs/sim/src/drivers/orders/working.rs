//! How a worker gathers, builds and repairs.

use super::{Deed, Unit};
use crate::{
    math::{Fixed, TICK_RATE, Ticks},
    order::Verb,
    space::deposits::{BASE, Crews, Source},
    world::{Body, BodyId, Intent, Task},
};

/// How far beyond its own edge a worker can work.
const REACH: Fixed = Fixed::HALF;
/// It builds and repairs in spells of this length.
const SPELL: Ticks = Ticks(TICK_RATE / 2);

impl<'a> Unit<'a, '_> {
    /// Digs at a deposit and carries the loads home. It is done when no deposit has room for it.
    pub(super) fn gather(&mut self, wanted: BodyId) -> Option<Intent> {
        let (game, world) = (self.step.game, &*self.step.world);
        self.kind.worker.as_ref()?;
        let has_a_queue = self.orders.queued > 0;
        let source = self.kept_place().or_else(|| self.new_place(wanted));
        if self.orders.load.is_some() {
            let depots = game.depots(world, self.army).filter(|it| it.is_finished());
            let depot = depots.min_by_key(|it| game.nearness(self.body.at, it.square.middle()))?;
            let intent = self.work_on(world.body(depot.id)?, Deed::Unload)?;
            // Gathering has no end, so an order that is queued behind it waits for one trip.
            return Some(intent).filter(|_| !has_a_queue || self.deed.is_none());
        }
        let source = source?;
        let face = world.body(game.face_of(world, self.army, &source)?)?;
        self.work_on(face, Deed::Work(source.deposit.digs))
    }

    pub(super) fn repair(&mut self, id: BodyId) -> Option<Intent> {
        let (content, world) = (&*self.step.game.content, &*self.step.world);
        let worker = self.kind.worker.as_ref()?;
        let friend =
            world.body(id).filter(|it| it.team == self.body.team && it.id != self.body.id)?;
        let is_unfinished = world.building(id).is_some_and(|it| !it.is_finished());
        let is_dented = worker.repairs
            && friend.health < friend.full_health
            && content.is_repairable(friend.kind);
        (is_unfinished || is_dented).then(|| self.work_on(friend, Deed::Work(SPELL)))?
    }

    /// Walks up to a body, and there does something. None if it cannot be reached.
    fn work_on(&mut self, other: &Body, deed: Deed) -> Option<Intent> {
        let (game, at) = (self.step.game, self.body.at);
        let edge = game.edge_of(other, at);
        let bulk = if edge == other.at { game.content[other.kind].radius } else { Fixed::ZERO };
        if !at.is_near(edge, self.kind.radius + REACH + bulk) {
            return self.approach(other);
        }
        self.deed = Some(deed);
        Some(self.facing(other.at))
    }

    fn kept_place(&self) -> Option<Source<'a>> {
        let (game, world) = (self.step.game, &*self.step.world);
        let source = game.source_on(self.orders.source?.site()?)?;
        let is_open = game.face_of(world, self.army, &source).is_some();
        (is_open && !world.fixtures[source.site].clear).then_some(source)
    }

    /// Takes a place at the emptiest deposit of the base that it was sent to. If that is full or
    /// used up, it takes one at another base, and the same resource if it can.
    fn new_place(&mut self, wanted: BodyId) -> Option<Source<'a>> {
        let (game, world, army) = (self.step.game, &*self.step.world, self.army);
        let is_under = |it: &Source| world.pump_on(army, it).is_some_and(|pump| pump.id == wanted);
        let wanted = match wanted.site() {
            Some(site) => game.source_on(site)?,
            None => game.sources(world).find(is_under)?,
        };
        let crews = self.shared.crews.get_or_insert_with(|| Crews::among(&world.bodies));
        let is_there = |it: &Source| it.at.is_near(wanted.at, BASE);
        let open = game.sources(world).filter(|it| {
            crews.room_at(it) > 0
                && (is_there(it) || game.is_served(world, army, it.at))
                && game.face_of(world, army, it).is_some()
        });
        let source = open.min_by_key(|it| {
            let differs = it.deposit.holds != wanted.deposit.holds;
            (differs, !is_there(it), crews.at(it), game.nearness(wanted.at, it.at))
        })?;
        crews.add(source.site, 1);
        self.orders.source = Some(source.id());
        self.orders.task = Some(Task::of(Verb::Gather(source.id())));
        Some(source)
    }

    /// Leaves its deposit, so that it or another can choose afresh.
    pub(super) fn give_up_place(&mut self) {
        let was_counted = self.body.orders().is_some_and(|it| it.is_gathering());
        if let Some(site) = self.orders.source.take().and_then(BodyId::site).filter(|_| was_counted)
        {
            let bodies = &self.step.world.bodies;
            self.shared.crews.get_or_insert_with(|| Crews::among(bodies)).add(site, -1);
        }
    }
}
