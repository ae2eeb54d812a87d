//! Births into armies, and how their bodies take being hurt and falling.

use super::{clashes, construction, orders, salvage};
use crate::{
    content::{KindId, Stat},
    frame::{Act, EventKind},
    game::Game,
    math::{Angle, Fixed, Ticks, Vec2},
    order::Verb,
    space::Index,
    step::Step,
    world::{Attacker, Blow, Body, BodyId, Driver, Orders, Task},
};

/// How far a body runs from an enemy that it cannot answer.
const WITHDRAWAL: Fixed = Fixed::whole(6);
/// Idle friends this near to one who is hurt answer with it.
const EARSHOT: Fixed = Fixed::whole(4);
/// An army musters within this many places of a spot, each way.
const WIDEST_RANK: i32 = 40;

/// Gives an army a unit, unless the table is full. A building needs a footprint, and so is refused.
pub fn enlist(step: &mut Step, army: u8, kind: KindId, at: Vec2) -> Option<BodyId> {
    step.game.content[kind].building.is_none().then_some(())?;
    let slot = add(step, army, kind, at)?;
    step.report_body(EventKind::Spawn, slot);
    Some(step.world.bodies[slot].id)
}

/// The same with no event. It gives the body's slot.
pub fn add(step: &mut Step, army: u8, kind: KindId, at: Vec2) -> Option<usize> {
    if !step.has_room_for_a_body() {
        return None;
    }
    let roster = &mut step.world.armies[usize::from(army)];
    let (id, team) = (BodyId::of_army(army, roster.births), roster.team);
    roster.births += 1;
    let data = &step.game.content[kind];
    let yaw = Angle::of(step.game.arena.grid.size() * Fixed::HALF - at);
    let charge = data.ability.as_ref().map_or(Ticks::ZERO, |it| it.time_for(it.holds / 4));
    let mut body = Body {
        driver: Driver::Orders(Orders { charge, ..Orders::default() }),
        ..step.new_body(id, kind, team, at, yaw)
    };
    // Only deploying takes time.
    body.begin(Act::Moving, Ticks::ZERO);
    orders::catch_up(step.world, &mut body);
    Some(step.add_body(body))
}

/// Places in squares round the origin, from the inside out.
fn places() -> impl Iterator<Item = (i32, i32)> {
    let ring = |size: i32| {
        let square = (-size..=size).flat_map(move |y| (-size..=size).map(move |x| (x, y)));
        square.filter(move |(x, y)| x.abs().max(y.abs()) == size)
    };
    (0..=WIDEST_RANK).flat_map(ring)
}

/// The places on the level floor round a spot, from the inside out. A spacing below zero turns
/// them half round.
pub fn ranks(game: &Game, around: Vec2, spacing: Fixed) -> impl Iterator<Item = Vec2> {
    let spots = places().map(move |(x, y)| around + Vec2::new(spacing * x, spacing * y));
    spots.filter(move |&spot| {
        game.arena.is_safe_floor(game.arena.grid.cell(spot))
            && game.floor(spot) == game.floor(around)
    })
}

impl Step<'_> {
    /// The factor that research and auras put on a blow.
    pub fn army_factor(&self, body: &Body, by: Option<Attacker>) -> Fixed {
        let (content, world) = (&*self.game.content, &*self.world);
        let stat = |id, stat| world.army_of(id).map_or(Fixed::ONE, |it| it.stat(content, stat));
        let dealt = by.map_or(Fixed::ONE, |by| stat(by.body, Stat::ArmyDamage));
        dealt * stat(body.id, Stat::ArmyTaken) * self.shelter(body)
    }
}

/// Tells a hurt body's commander. If it is idle, it and the idle friends near it go for the
/// attacker. One that cannot, runs, and so does a gatherer.
pub fn take_offence(step: &mut Step, slot: usize, by: Attacker) {
    let body = step.world.bodies[slot];
    let Some(army) = body.id.army().filter(|_| by.team != body.team) else { return };
    step.raise_alarm(army, body.at);
    clashes::provoke(step, by);
    if let Some(from) = step.world.body(by.body).map(|it| it.at) {
        scare_gatherer(step, slot, from);
    }
    let is_idle =
        |it: &Body| it.orders().is_some_and(|it| it.task.is_none() && it.target.is_none());
    let Some(&enemy) = step.world.body(by.body).filter(|_| is_idle(&body)) else { return };
    let (game, world) = (step.game, &mut *step.world);
    let mut flows = game.flows(&world.fixtures, world.footprints());
    step.index.visit(body.at, EARSHOT, !Index::teams_but(body.team), |friend, _| {
        let (is_hurt, friend) = (friend == slot, &mut world.bodies[friend]);
        let (kind, at) = (&game.content[friend.kind], friend.at);
        if !is_idle(friend) || friend.loan().is_some() || kind.moves.speed == Fixed::ZERO {
            return;
        }
        let mut comes_within = |reach| {
            let end = flows.way(at, enemy.at, kind.moves.girth).end;
            game.floor(enemy.at) <= game.floor(at) && game.edge_of(&enemy, end).is_near(end, reach)
        };
        let fights = kind.worker.is_none() && kind.can_target(&game.content[enemy.kind]);
        let reach = kind.attack.as_ref().filter(|_| fights).map(|it| it.reach + kind.radius);
        let verb = match reach {
            Some(reach) if kind.flies() || comes_within(reach) => Verb::AttackMove(enemy.at),
            _ if is_hurt => Verb::Move(refuge(game, at, enemy.at)),
            _ => return,
        };
        friend.orders_mut().into_iter().for_each(|it| it.start(Task::of(verb)));
    });
}

fn refuge(game: &Game, at: Vec2, from: Vec2) -> Vec2 {
    game.within(at + (at - from).unit() * WITHDRAWAL)
}

/// Has a body that gathers drop its tools and run for a while. It keeps its load and its place.
fn scare_gatherer(step: &mut Step, slot: usize, from: Vec2) {
    let body = &mut step.world.bodies[slot];
    let offset = refuge(step.game, body.at, from);
    let Driver::Orders(orders) = &mut body.driver else { return };
    if !orders.is_gathering() {
        return;
    }
    (orders.task, orders.lingered) = (orders.task.map(|task| Task { offset, ..task }), 0);
    if body.act == Act::Working {
        body.begin(Act::Moving, Ticks::ZERO);
    }
}

/// Clears away what a fallen body had, and counts it for both commanders, or for a soldier.
pub fn mourn(step: &mut Step, body: &Body, blow: Blow) {
    construction::clear(step, body.id);
    super::lending::tell_of_fall(step, body);
    if blow.by.is_some() {
        salvage::leave_wreck(step, body);
    }
    let world = &mut *step.world;
    let Some(by) = blow.by.filter(|by| by.team != body.team) else { return };
    for seat in 0..world.room() {
        let (is_killer, is_loser) = match world.chair_of(seat) {
            Some(army) => (by.body.army() == Some(army), body.id.army() == Some(army)),
            None => (step.game.has_ranks() && by.seat == Some(seat), false),
        };
        let seat = world.seat_mut(seat);
        seat.kills = seat.kills.saturating_add(is_killer.into());
        seat.deaths = seat.deaths.saturating_add(is_loser.into());
    }
}
