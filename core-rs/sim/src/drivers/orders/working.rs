//! How a worker gathers, builds and repairs, and a salvager finds wrecks.

use super::{Deed, THINK, Unit, walking::ARRIVED};
use crate::{
    math::{Fixed, TICK_RATE, Vec2},
    order::Verb,
    space::deposits::{BASE, Crews, Source},
    systems::labour::{self, REACH, SPELL},
    world::{Body, BodyId, Building, Intent, Task},
};

/// How far to the side of a deposit's near edge each of its workers stands.
const ELBOW: Fixed = Fixed::ratio(2, 5);
/// A gatherer who is hurt keeps away for so many thoughts.
const FRIGHT: u8 = (4 * TICK_RATE / THINK) as u8;

impl<'a> Unit<'a, '_> {
    /// Runs from whoever hurt it as it gathered. None once it is calm.
    pub(super) fn flee(&mut self, task: Task) -> Option<Intent> {
        if task.offset == Vec2::ZERO || self.orders.lingered >= FRIGHT {
            self.orders.task = Some(Task { offset: Vec2::ZERO, ..task });
            return None;
        }
        self.orders.lingered += 1;
        Some(self.go(task.offset, ARRIVED, None).unwrap_or_else(|| self.still()))
    }

    /// A salvager makes for the nearest wreck in sight that a straight walk brings in reach.
    pub(super) fn fetch_wreck(&self) -> Option<Intent> {
        let (game, world, at) = (self.step.game, &*self.step.world, self.body.at);
        let reach = self.kind.salvages.as_ref()?.reach - REACH;
        let stand = |wreck: Vec2| wreck + (at - wreck).at_most(reach);
        let wrecks = world.wrecks.iter().map(|it| it.at).filter(|&wreck| {
            wreck.is_near(at, self.kind.sight)
                && game.army_sees(world, self.body.team, wreck)
                && self.can_walk(stand(wreck))
        });
        let wreck = wrecks.min_by_key(|&wreck| game.nearness(at, wreck))?;
        let is_there = wreck.is_near(at, reach + ARRIVED);
        Some(if is_there { self.facing(wreck) } else { self.walk_to(stand(wreck), None) })
    }

    /// Digs at a deposit and carries the loads home. It is done when no deposit has room for it.
    pub(super) fn gather(&mut self, wanted: BodyId) -> Option<Intent> {
        let (game, world) = (self.step.game, &*self.step.world);
        self.kind.worker.as_ref()?;
        let has_a_queue = self.orders.queued > 0;
        let source = self.kept_place().or_else(|| self.new_place(wanted));
        if self.orders.load.is_some() {
            let depot = self.depot_near(self.body.at);
            // With no depot it keeps its load and its place, until one is built.
            let Some(depot) = depot else { return (!has_a_queue).then(|| self.still()) };
            let intent = self.work_on(world.body(depot.id)?, Deed::Unload)?;
            // Gathering has no end, so an order that is queued behind it waits for one trip.
            return Some(intent).filter(|_| !has_a_queue || self.deed.is_none());
        }
        let source = source?;
        let face = world.body(game.face_of(world, self.army, &source)?)?;
        self.work_on(face, Deed::Work(source.deposit.digs)).or_else(|| {
            self.give_up_place();
            Some(self.still())
        })
    }

    /// Where it gathers once it has built or repaired: at a new pump or depot, or where it did before.
    pub(super) fn work_after(&self, built: BodyId) -> Option<BodyId> {
        let (content, world) = (&*self.step.game.content, &*self.step.world);
        let is_new = |it: &&Building| it.is_finished() && world.tick - it.worked <= SPELL.0;
        let new =
            world.building(built).filter(is_new).and_then(|it| content[it.kind].building.as_ref());
        if new.is_some_and(|it| it.pump || it.depot) { Some(built) } else { self.orders.source }
    }

    pub(super) fn repair(&mut self, id: BodyId) -> Option<Intent> {
        let (game, world) = (self.step.game, &*self.step.world);
        let friend = world.body(id).filter(|it| labour::needs_work(game, world, self.body, it))?;
        self.work_on(friend, Deed::Work(SPELL))
    }

    /// Walks up to a body, and there does something. None if it cannot be reached.
    fn work_on(&mut self, other: &Body, deed: Deed) -> Option<Intent> {
        if !labour::is_at_hand(self.step.game, self.body, other) {
            return self.approach(other);
        }
        self.deed = Some(deed);
        Some(self.facing(other.at))
    }

    fn depot_near(&self, place: Vec2) -> Option<&'a Building> {
        let (game, world) = (self.step.game, &*self.step.world);
        let depots = game.depots(world, self.army).filter(|it| it.is_finished());
        depots.min_by_key(|it| game.nearness(place, it.square.middle()))
    }

    /// Where it stands to dig, if it is on its way to: toward the depot, and beside its mates.
    pub(super) fn digging_place(&self, face: &Body) -> Option<Vec2> {
        let goes_to_dig = self.orders.is_gathering() && self.orders.load.is_none();
        let rank = self.orders.task.filter(|_| goes_to_dig)?.rank;
        let out = (self.depot_near(face.at)?.square.middle() - face.at).unit();
        let game = self.step.game;
        let edge = game.edge_of(face, face.at + out * (game.content[face.kind].radius * 3 / 2));
        let side = [1, -1, 0][usize::from(rank % 3)];
        Some(edge + out * Fixed::HALF + out.right() * (ELBOW * side))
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
        let wanted = match wanted.site() {
            Some(site) => game.source_on(site)?,
            None => {
                let building = world.building(wanted)?;
                let is_a_pump = game.content[building.kind].building.as_ref()?.pump;
                let sources = game.sources(world).filter(|it| it.deposit.needs_pump == is_a_pump);
                sources.min_by_key(|it| game.nearness(building.square.middle(), it.at))?
            }
        };
        let (at, flies, mut best) = (self.body.at, self.kind.flies(), None);
        let region = self.flows().region(at);
        for source in game.sources(world) {
            let (is_there, crew) = (source.at.is_near(wanted.at, BASE), self.crews().at(&source));
            let differs = source.deposit.holds != wanted.deposit.holds;
            // Each can is a place of its own, and the heaps of a base are all one.
            let turn = if source.deposit.needs_pump { 0 } else { crew };
            let rank = (differs, !is_there, turn, game.nearness(wanted.at, source.at));
            if crew < source.deposit.takes
                && best.is_none_or(|(best, _, _)| rank < best)
                && (is_there || game.is_served(world, army, source.at))
                && let Some(face) = game.face_of(world, army, &source).and_then(|it| world.body(it))
                && (flies
                    || game.doorstep(self.flows(), game.square_of(face)?, at, region).is_some())
            {
                best = Some((rank, source, crew));
            }
        }
        let (_, source, crew) = best?;
        self.crews().add(source.site, 1);
        self.orders.source = Some(source.id());
        self.orders.task = Some(Task::among(Verb::Gather(source.id()), crew.into(), 1));
        Some(source)
    }

    /// Leaves its deposit, so that it or another can choose afresh.
    pub(super) fn give_up_place(&mut self) {
        let was_counted = self.body.orders().is_some_and(|it| it.is_gathering());
        if let Some(site) = self.orders.source.take().and_then(BodyId::site).filter(|_| was_counted)
        {
            self.crews().add(site, -1);
        }
    }

    fn crews(&mut self) -> &mut Crews {
        let (army, world, crews) = (self.army, &*self.step.world, &mut self.shared.crews);
        crews.take_if(|(of, _)| *of != army);
        &mut crews.get_or_insert_with(|| (army, Crews::among(world.bodies_of_army(army)))).1
    }
}
