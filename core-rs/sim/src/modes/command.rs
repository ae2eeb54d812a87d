//! Command: each seat builds a base and raises an army, which is out with its last building. The
//! last team with an army in the match wins. An army's number is its seat's.

use super::{Mode, Stateless, View};
use crate::{
    arena::{Arena, FOOTPRINT},
    content::{KindId, fields},
    frame::{EndedBy, Frame, Marker, MarkerKind, TeamRow},
    game::Game,
    math::{Fixed, TICK_RATE, Vec2, chance::Purpose},
    order::Verb,
    space::deposits::{BASE, Source},
    step::Step,
    systems::{armies, construction, defeat, lookout, phases},
    world::{Army, Income, MOST_ARMIES, Outcome, Task, World},
};
use arrayvec::ArrayVec;

fields! {
    pub struct Command {
        /// How many workers each side starts with.
        workers: u8 [1..=24 Number],
        /// The tin that it starts with.
        tin: u32 [0..=10000 Number],
    }
}

fn standing(world: &World, army: u8) -> usize {
    world.buildings_of(army).iter().filter(|it| it.is_laid()).count()
}

/// The buildings of those of a team's armies that are not out.
pub(super) fn buildings(world: &World, team: u8) -> usize {
    let left = world.armies_of(team).filter(|&it| !world.armies[usize::from(it)].is_out());
    left.map(|it| standing(world, it)).sum()
}

fn teams_left(world: &World) -> impl Iterator<Item = u8> + Clone {
    world.playing_teams().filter(|&team| world.defeat_of(team).is_none())
}

/// Where a team finished, from 1: by how long it lasted, and then by its buildings.
fn place(world: &World, team: u8) -> Option<u8> {
    let merit =
        |team| (world.defeat_of(team).map_or(u32::MAX, |it| it.tick), buildings(world, team));
    let ahead = world.playing_teams().filter(|&other| merit(other) > merit(team)).count();
    (world.outcome().is_some() || world.defeat_of(team).is_some()).then_some(ahead as u8 + 1)
}

/// Each seat's start. An arena lists its starts in opposite pairs, so a team takes every other one.
fn deal_starts(step: &Step) -> ArrayVec<Vec2, MOST_ARMIES> {
    let (world, starts) = (&*step.world, &step.game.arena.bases);
    if !step.game.is_teamplay() {
        let mut dealt: ArrayVec<_, _> = starts[..world.room().into()].iter().copied().collect();
        step.roll(0, Purpose::Teams).shuffle(&mut dealt);
        return dealt;
    }
    let start = |seat| {
        let team = world.seat(seat).team;
        let before = world.members(team).filter(|&other| other < seat).count();
        starts[usize::from(team) + before * usize::from(step.game.setup.teams)]
    };
    (0..world.room()).map(start).collect()
}

/// Ranks the teams, with each one's seats together. Fog leaves only the enemy buildings that the
/// viewer's team has seen to count.
fn show_standings(view: &View, frame: &mut Frame) {
    let world = view.world;
    let own = view.team.filter(|_| world.outcome().is_none());
    for row in &mut frame.teams {
        row.place = place(world, row.team);
        if let Some(own) = own.filter(|&own| own != row.team) {
            row.score = world.sightings_by(own).filter(|it| it.team == row.team).count() as i32;
        }
    }
    let rank = |row: &TeamRow| (row.place, Some(row.team) != own, -row.score, row.team);
    frame.teams.sort_by_key(rank);
    frame.seats.sort_by_key(|seat| frame.teams.iter().position(|it| it.team == seat.team));
    if own.is_none() {
        let army = |seat| &world.armies[usize::from(seat)];
        view.column(frame, "Gathered", |seat| army(seat).gathered.to_string());
        view.column(frame, "Orders", |seat| army(seat).orders.to_string());
    }
}

/// Starts each income's next spell, and puts out an army with no building left.
pub(super) fn keep_accounts(step: &mut Step) {
    if step.world.tick.is_multiple_of(Income::SPELL * TICK_RATE) {
        step.world.armies.iter_mut().for_each(|army| army.income.start_a_spell());
    }
    for army in 0..step.world.armies.len() as u8 {
        if !step.world.armies[usize::from(army)].is_out() && standing(step.world, army) == 0 {
            defeat::declare(step, army, EndedBy::Goal);
        }
    }
}

/// Marks the sites for new bases that are not known to be taken.
pub(super) fn show_sites(view: &View, frame: &mut Frame) {
    let world = view.world;
    for (id, site) in (0..).zip(view.game.base_sites()) {
        let radius = Fixed::ratio(FOOTPRINT.into(), 2);
        let knows =
            |id| view.team.is_none_or(|own| world.army_of(id).is_some_and(|it| it.team == own));
        let own = world.buildings.iter().filter(|it| knows(it.id)).map(|it| it.square.middle());
        let seen = view.team.into_iter().flat_map(|own| world.sightings_by(own)).map(|it| it.at);
        if !own.chain(seen).any(|at| at.is_near(site, radius)) {
            frame.markers.push(Marker { radius, ..Marker::new(MarkerKind::Site, id, site) });
        }
    }
}

/// Warns one whose army has no depot.
pub(super) fn warn_if_revealed(view: &View, frame: &mut Frame) {
    let world = view.world;
    let army = view.seat.filter(|&seat| !world.is_out(seat)).and_then(|seat| world.army_for(seat));
    if army.is_some_and(|army| view.game.is_revealed(world, army)) {
        view.warn(frame, "With no headquarters, your buildings are revealed");
    }
}

/// Stands the setup's troops before a base, taking the faction's armed units in turn.
fn muster_troops(step: &mut Step, army: u8, base: Vec2) {
    let (game, faction) = (step.game, step.world.armies[usize::from(army)].faction);
    let is_a_trooper = |&kind: &KindId| {
        let kind = &game.content[kind];
        kind.attack.is_some() && kind.worker.is_none() && kind.ability.is_none()
    };
    let kinds = game.content.units_of(faction).filter(is_a_trooper).cycle();
    let inward = game.arena.grid.size() * Fixed::HALF - base;
    let spacing = if (inward.x, inward.y) > (Fixed::ZERO, Fixed::ZERO) { 1 } else { -1 };
    let is_clear = |spot: &Vec2| !spot.is_near(base, Fixed::whole(FOOTPRINT.into()));
    let spots = armies::ranks(game, base, Fixed::whole(spacing)).filter(is_clear);
    for (kind, spot) in kinds.zip(spots).take(game.setup.options.troops.into()) {
        armies::add(step, army, kind, spot);
    }
}

impl Command {
    /// Gives each of some seats an army in turn, with its headquarters and workers at a start.
    pub(super) fn found(&self, step: &mut Step, starts: impl Iterator<Item = (u8, Vec2)>) {
        lookout::open_eyes(step);
        lookout::learn_scenery(step);
        step.world.make_room_for_bases();
        for (army, (seat, start)) in (0..).zip(starts) {
            let (team, faction) = (step.world.seat(seat).team, step.game.setup.faction_of(seat));
            let (tin, chair) = (self.tin, Some(seat));
            step.world.armies.push(Army { tin, faction, start, chair, ..Army::of(team) });
            construction::grant(step, army, step.game.content[faction].headquarters, start);
            self.put_to_work(step, army, start);
            muster_troops(step, army, start);
        }
    }

    /// Stands each worker by a heap of its own, as far as the heaps go round.
    fn put_to_work(&self, step: &mut Step, army: u8, base: Vec2) {
        let game = step.game;
        let is_a_heap = |it: &Source| !it.deposit.needs_pump && it.at.is_near(base, BASE);
        let worker = game.content[step.world.armies[usize::from(army)].faction].worker;
        let mut last = None;
        for _ in 0..self.workers {
            let heaps = game.sources(step.world).filter(is_a_heap);
            let rank = |it: &Source| Some(game.nearness(base, it.at));
            let Some(heap) = heaps.min_by_key(|it| (rank(it) <= last, rank(it))) else { return };
            last = rank(&heap);
            let spot = heap.at + (base - heap.at).at_most(Fixed::whole(2));
            let (fixtures, footprints) = (&step.world.fixtures, step.world.footprints());
            let spot = game.flows(fixtures, footprints).way(spot, spot, Fixed::HALF).end;
            let slot = armies::add(step, army, worker, spot);
            if let Some(orders) = slot.and_then(|slot| step.world.bodies[slot].orders_mut()) {
                orders.start(Task::of(Verb::Gather(heap.id())));
            }
        }
    }
}

impl Mode for Command {
    type State = Stateless;
    const HAS_ARMIES: bool = true;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        arena.lack_for_armies()
    }

    fn start(&self, _: &mut Stateless, step: &mut Step) {
        let starts = deal_starts(step);
        self.found(step, (0..).zip(starts));
    }

    fn tick(&self, _: &mut Stateless, step: &mut Step) {
        keep_accounts(step);
        // The defeat that ends a match leaves the table as it stands.
        for army in 0..step.world.room() {
            if step.world.is_out(army) && teams_left(step.world).count() > 1 {
                defeat::disband(step, army);
            }
        }
    }

    fn body_for(&self, _: &Game, _: &World, _: u8) -> Option<KindId> {
        None
    }

    fn winner(&self, _: &Stateless, game: &Game, world: &World) -> Option<Outcome> {
        let (left, mut defeats) = (teams_left(world), world.armies.iter().filter_map(|it| it.out));
        if left.clone().count() < 2 {
            let last = defeats.max_by_key(|it| it.tick)?;
            return Some(Outcome { winner: phases::only(left), ended_by: last.by });
        }
        let is_time = game.clock.is_running() && !world.clock.is_running();
        let called_off = defeats.find(|it| it.ends_match).map(|it| it.by);
        called_off.or(is_time.then_some(EndedBy::Clock)).map(|ended_by| {
            let most = left.clone().map(|team| buildings(world, team)).max();
            let winner = phases::only(left.filter(|&team| Some(buildings(world, team)) == most));
            Outcome { winner, ended_by }
        })
    }

    fn shown_score(&self, _: &Game, world: &World, team: u8) -> i32 {
        buildings(world, team) as i32
    }

    fn show(&self, _: &Stateless, view: &View, frame: &mut Frame) {
        show_standings(view, frame);
        warn_if_revealed(view, frame);
        show_sites(view, frame);
    }
}
