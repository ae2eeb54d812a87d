//! Command: each side builds a base, raises an army, and loses with its last building.

use super::{Mode, Stateless, View};
use crate::{
    arena::Arena,
    content::{KindId, fields},
    frame::{EndedBy, Frame, Marker, MarkerKind},
    game::Game,
    math::{Fixed, Vec2},
    order::Verb,
    space::deposits::{BASE, Source},
    step::Step,
    systems::{armies, construction, lookout, phases},
    world::{Army, Outcome, Square, Task, World},
};

/// The side of the open floor that a start must have.
const START: u8 = 4;

fields! {
    pub struct Command {
        /// The building that each side starts with.
        headquarters: KindId,
        /// The kind of its workers.
        worker: KindId,
        /// How many of them it starts with.
        workers: u8 [1..=24 Number],
        /// The tin that it starts with.
        tin: u32 [0..=10000 Number],
    }
}

fn standing(world: &World, army: u8) -> usize {
    world.buildings_of(army).iter().filter(|it| it.is_laid()).count()
}

impl Command {
    /// Stands each worker by a heap of its own, as far as the heaps go round.
    fn put_to_work(&self, step: &mut Step, army: u8, base: Vec2) {
        let game = step.game;
        let is_a_heap = |it: &Source| !it.deposit.needs_pump && it.at.is_near(base, BASE);
        let mut last = None;
        for _ in 0..self.workers {
            let heaps = game.sources(step.world).filter(is_a_heap);
            let rank = |it: &Source| Some(game.nearness(base, it.at));
            let Some(heap) = heaps.min_by_key(|it| (rank(it) <= last, rank(it))) else { return };
            last = rank(&heap);
            let spot = heap.at + (base - heap.at).at_most(Fixed::whole(2));
            let (fixtures, footprints) = (&step.world.fixtures, step.world.footprints());
            let spot = game.flows(fixtures, footprints).way(spot, spot, Fixed::HALF).end;
            let slot = armies::add(step, army, self.worker, spot);
            if let Some(orders) = slot.and_then(|slot| step.world.bodies[slot].orders_mut()) {
                orders.start(Task::of(Verb::Gather(heap.id())));
            }
        }
    }
}

impl Mode for Command {
    type State = Stateless;
    const HAS_ARMIES: bool = true;

    fn needs(&self, arena: &Arena, teams: u8) -> Option<&'static str> {
        let starts = || arena.bases.iter().take(teams.into());
        let deposits = || arena.deposits.iter().map(|&site| arena.sites[site].cell.middle());
        let floor = |&at| Square::around(at, START, arena.grid.size()).cells();
        if !starts().all(|start| deposits().any(|it| it.is_near(*start, BASE))) {
            Some("heaps within 11 tiles of each base")
        } else {
            (!starts().flat_map(floor).all(|cell| arena.is_safe_floor(cell)))
                .then_some("4 × 4 tiles of open floor at each base")
        }
    }

    fn start(&self, _: &mut Stateless, step: &mut Step) {
        lookout::open_eyes(step);
        step.world.make_room_for_bases();
        for team in 0..step.game.setup.teams {
            step.world.armies.push(Army { tin: self.tin, ..Army::of(team) });
            let Some(base) = step.game.base(step.world, team) else { continue };
            construction::grant(step, team, self.headquarters, base);
            self.put_to_work(step, team, base);
        }
    }

    fn chair(&self, world: &World, seat: u8) -> Option<u8> {
        world.team_of(seat).filter(|&team| usize::from(team) < world.armies.len())
    }

    fn body_for(&self, _: &Game, _: &World, _: u8) -> Option<KindId> {
        None
    }

    fn winner(&self, _: &Stateless, game: &Game, world: &World) -> Option<Outcome> {
        let armies = 0..world.armies.len() as u8;
        let fights = |&army: &u8| {
            standing(world, army) > 0 && !world.armies[usize::from(army)].has_surrendered
        };
        let left = armies.clone().filter(fights);
        if left.clone().count() < 2 {
            let has_yielded = world.armies.iter().any(|it| it.has_surrendered);
            let ended_by = if has_yielded { EndedBy::Surrender } else { EndedBy::Goal };
            return Some(Outcome { winner: phases::only(left), ended_by });
        }
        (game.clock.is_running() && !world.clock.is_running()).then(|| {
            let most = armies.clone().map(|army| standing(world, army)).max();
            let winner = phases::only(armies.filter(|&army| Some(standing(world, army)) == most));
            Outcome { winner, ended_by: EndedBy::Clock }
        })
    }

    fn shown_score(&self, _: &Game, world: &World, team: u8) -> i32 {
        standing(world, team) as i32
    }

    fn show(&self, _: &Stateless, view: &View, frame: &mut Frame) {
        let world = view.world;
        let army = |seat| world.armies.get(usize::from(world.seat(seat).team));
        // Until the end, these would tell what the fog hides.
        if view.seat.is_none() || world.outcome().is_some() {
            view.column(frame, "Gathered", |seat| {
                army(seat).map_or(0, |it| it.gathered).to_string()
            });
            view.column(frame, "Orders", |seat| army(seat).map_or(0, |it| it.orders).to_string());
        } else {
            let others = frame.teams.iter_mut().filter(|it| Some(it.team) != view.team);
            let known = |team| {
                view.team
                    .map_or(0, |own| world.sightings_by(own).filter(|it| it.team == team).count())
            };
            others.for_each(|row| row.score = known(row.team) as i32);
            frame.teams.sort_by_key(|row| Some(row.team) != view.team);
        }
        if view
            .team
            .is_some_and(|own| view.game.is_revealed(world, own) && standing(world, own) > 0)
        {
            view.warn(frame, "With no headquarters, your buildings are revealed");
        }
        for (id, site) in (0..).zip(view.game.base_sites()) {
            let radius = Fixed::ratio(START.into(), 2);
            let knows =
                |id| view.team.is_none_or(|own| world.army_of(id).is_some_and(|it| it.team == own));
            let own = world.buildings.iter().filter(|it| knows(it.id)).map(|it| it.square.middle());
            let seen =
                view.team.into_iter().flat_map(|own| world.sightings_by(own)).map(|it| it.at);
            if !own.chain(seen).any(|at| at.is_near(site, radius)) {
                frame.markers.push(Marker { radius, ..Marker::new(MarkerKind::Site, id, site) });
            }
        }
    }
}
