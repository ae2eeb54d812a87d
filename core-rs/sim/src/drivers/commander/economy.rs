//! The commander's workers: how many there are, where they gather, and when they run.

use super::Commander;
use crate::{
    content::{Item, KindId, Resource},
    math::Fixed,
    order::Verb,
    space::deposits::{Crews, Source},
    world::{Body, Building},
};

/// Workers beyond those that the deposits take, to build and to scout.
const SPARE: usize = 1;
/// It takes workers off oil when it holds this much, and more than it has tin.
const GLUT: u32 = 350;
/// Workers run from raiders that are this near, and this far.
const DANGER: Fixed = Fixed::whole(6);
const FLIGHT: Fixed = Fixed::whole(10);

impl<'game> Commander<'_, 'game> {
    /// The deposits that its workers can dig at and carry home from.
    pub(super) fn open_sources(&self) -> impl Iterator<Item = Source<'game>> + Clone {
        let (game, world) = (self.game, self.world());
        game.sources(world).filter(move |it| {
            game.is_served(world, self.army, it.at) && game.face_of(world, self.army, it).is_some()
        })
    }

    /// How many workers its deposits take.
    pub(super) fn places(&self) -> usize {
        self.open_sources().map(|it| usize::from(it.deposit.takes)).sum()
    }

    pub(super) fn worker_kind(&self) -> Option<KindId> {
        let trains =
            |it: &Building| self.content[it.kind].building.iter().flat_map(|it| &it.trains);
        let mut kinds = self.world().buildings_of(self.army).iter().flat_map(trains).copied();
        let standing = self.workers().next().map(|it| it.kind);
        standing.or_else(|| kinds.find(|&kind| self.content[kind].worker.is_some()))
    }

    pub(super) fn train_workers(&mut self) {
        let Some(kind) = self.worker_kind() else { return };
        let rising = self.game.depots(self.world(), self.army).filter(|it| !it.is_finished());
        let wanted = (self.places() + SPARE + 8 * rising.count()).min(self.skill.workers.into());
        if self.workers().count() + self.queued(Item::Kind(kind)) < wanted {
            self.buy(Item::Kind(kind));
        }
    }

    /// Sends idle workers to gather, and moves one between tin and oil if the other is needed more.
    pub(super) fn put_workers_to_work(&mut self) {
        let crews = Crews::among(self.world().bodies_of_army(self.army));
        let purse = &self.world().armies[usize::from(self.army)];
        let has_a_glut = purse.oil > GLUT && purse.oil > purse.tin;
        let raider = self.enemy.raider;
        let is_safe = |it: &Source| raider.is_none_or(|at| !at.is_near(it.at, DANGER));
        let with_room = |resource| {
            let open = self.open_sources().filter(|it| crews.room_at(it) > 0 && is_safe(it));
            open.filter(|it| it.deposit.holds == resource)
                .min_by_key(|it| self.game.nearness(self.home, it.at))
        };
        let (tin, oil) = (with_room(Resource::Tin), with_room(Resource::Oil));
        let is_idle = |body: &Body| body.orders().is_some_and(|it| it.task.is_none());
        let digs = |body: &Body, resource| {
            let source = body.orders().filter(|it| it.is_gathering()).and_then(|it| it.source);
            source
                .and_then(|id| self.game.source_on(id.site()?))
                .is_some_and(|it| it.deposit.holds == resource)
        };
        let on_tin = self.workers().filter(|it| digs(it, Resource::Tin)).count();
        let (to, from) = match (tin, oil) {
            (Some(to), _) | (_, Some(to)) if self.workers().any(is_idle) => {
                self.order(Verb::Gather(to.id()), |body, kind| {
                    kind.worker.is_some() && is_idle(body)
                });
                return;
            }
            (Some(to), _) if has_a_glut || on_tin < 5 => (to, Resource::Oil),
            (_, Some(to)) if purse.oil < GLUT / 2 && on_tin > 8 => (to, Resource::Tin),
            _ => return,
        };
        let movers = self.workers().filter(|it| digs(it, from));
        let mover = movers.min_by_key(|it| (it.at - to.at).squared()).map(|it| it.id);
        self.order(Verb::Gather(to.id()), |body, _| Some(body.id) == mover);
    }

    /// Workers run from a raid that the army is not there to meet, or mob one that is small.
    pub(super) fn protect_workers(&mut self) {
        let Some(raider) = self.enemy.raider.filter(|_| self.skill.careful) else { return };
        let near = |range| move |body: &&Body| body.at.is_near(raider, range);
        let guard: i32 = self.fighters().filter(near(FLIGHT)).map(|it| self.strength(it)).sum();
        let mob: i32 = self.workers().filter(near(DANGER)).map(|it| self.strength(it)).sum();
        let is_a_scout = self.enemy.raid < 30;
        if guard >= self.enemy.raid || is_a_scout {
            return;
        }
        let depots = self.game.depots(self.world(), self.army).map(|it| it.square.middle());
        let refuge = depots
            .filter(|at| !at.is_near(raider, FLIGHT))
            .min_by_key(|&at| self.game.nearness(raider, at));
        let verb = if !self.enemy.raid_flies && guard + mob >= self.enemy.raid {
            Verb::AttackMove(raider)
        } else {
            Verb::Move(refuge.unwrap_or(self.home + (self.home - raider).unit() * FLIGHT))
        };
        self.order(verb, |body, _| {
            near(DANGER)(&body) && body.orders().is_some_and(|it| it.is_gathering())
        });
    }
}
