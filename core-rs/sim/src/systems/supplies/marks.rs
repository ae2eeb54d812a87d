//! A commander's marks, and the pay for following them.

use crate::{
    content::SupplyRules,
    event::Event,
    frame::{Act, EventKind},
    game::Game,
    input::SEATS,
    math::{Fixed, Ticks, Vec2, chance::derive_id},
    step::Step,
    systems::alerts::Refusal,
    world::{Body, BodyId, Mark, World},
};
use arrayvec::ArrayVec;

/// A soldier is closing on a mark each time that it comes this much nearer than it has been.
const STRIDE: Fixed = Fixed::ONE;

impl Mark {
    /// How near a soldier must be to have reached it.
    pub fn radius(&self, rules: &SupplyRules) -> Fixed {
        if self.foe.is_some() { rules.marks.range } else { rules.marks.radius }
    }
}

pub fn mark_spot(step: &mut Step, army: u8, named: &[BodyId], at: Vec2) -> Result<(), Refusal> {
    give(step, army, named, blank(step, army, at))
}

/// The target is a friend to keep near, or an enemy that is seen or remembered.
pub fn mark_target(step: &mut Step, army: u8, named: &[BodyId], id: BodyId) -> Result<(), Refusal> {
    let (game, world) = (step.game, &*step.world);
    let team = world.armies[usize::from(army)].team;
    let seen = world.body(id).filter(|it| shows(game, world, team, it));
    let seen = seen.map(|it| (it.at, it.is_enemy_of(team).then_some(it.kind)));
    let remembered = || world.sightings_by(team).find(|it| it.id == id);
    let (at, foe) =
        seen.or_else(|| remembered().map(|it| (it.at, Some(it.kind)))).ok_or(Refusal::Unseen)?;
    give(step, army, named, Mark { target: Some(id), foe, ..blank(step, army, at) })
}

fn blank(step: &Step, army: u8, at: Vec2) -> Mark {
    let id = derive_id(army.into(), step.world.armies[usize::from(army)].orders);
    let given = step.world.tick;
    Mark { id, at, target: None, foe: None, given, nearest: None, followed: Ticks::ZERO }
}

fn shows(game: &Game, world: &World, team: u8, body: &Body) -> bool {
    let is_out_in_the_open = || body.act != Act::Planned && !body.is_hidden(&game.content);
    body.team == team || game.army_sees(world, team, body.at) && is_out_in_the_open()
}

/// Gives a mark to the soldiers who are named, or to all if none is. Nobody is sent to itself.
fn give(step: &mut Step, army: u8, named: &[BodyId], mark: Mark) -> Result<(), Refusal> {
    let world = &*step.world;
    let seat_of = |id: BodyId| id.seat().or_else(|| world.body(id)?.player());
    let is_named = |&seat: &u8| named.iter().any(|&id| seat_of(id) == Some(seat));
    let is_for_all = !world.ranks_of(army).any(|seat| is_named(&seat));
    let seats = world.ranks_of(army).filter(|seat| is_for_all || is_named(seat));
    let seats: ArrayVec<_, SEATS> =
        seats.filter(|&seat| mark.target.and_then(seat_of) != Some(seat)).collect();
    let (commander, team) = (world.commander_of(army), world.armies[usize::from(army)].team);
    seats.first().ok_or(Refusal::NoSoldiers)?;
    for seat in seats {
        step.world.account_mut(seat).mark = Some(mark);
        let event = Event::new(EventKind::Marked, derive_id(mark.id, seat.into()));
        let (at, target) = (Some(mark.at), Some(seat));
        step.report(Event { seat: commander, target, at, ..event.about(Some(team)) });
    }
    Ok(())
}

/// Keeps a seat's mark up to date, and pays its soldier for being there or on the way.
pub fn follow(step: &mut Step, rules: &SupplyRules, seat: u8) {
    let (game, world) = (step.game, &*step.world);
    let Some(mark) = world.account(seat).and_then(|it| it.mark) else { return };
    let stands = world.tick - mark.given < rules.marks.lasts.0 && world.chair_of(seat).is_none();
    let mark = track(game, world, world.seat(seat).team, mark).filter(|_| stands);
    let mark = mark.map(|mark| approach(rules, mark, world.body_of(seat)));
    let (tick, pay) = (world.tick, rules.marks.pay);
    let account = step.world.account_mut(seat);
    account.mark = mark;
    let is_due = tick.is_multiple_of(rules.marks.every.0) && pay > 0;
    if is_due && mark.is_some_and(|it| it.followed.is_running()) {
        account.receive(pay.into());
        let event = Event::new(EventKind::Paid, derive_id(seat.into(), tick)).only_to(seat);
        step.report(Event { amount: Fixed::whole(pay.into()), ..event });
    }
}

/// Moves a mark with its target while that shows. It is over once the target is seen to be gone,
/// so that it tells nothing of what happens in the fog.
fn track(game: &Game, world: &World, team: u8, mark: Mark) -> Option<Mark> {
    let Some(id) = mark.target else { return Some(mark) };
    match world.body(id).filter(|it| shows(game, world, team, it)) {
        Some(target) => {
            // To keep up with one that runs away is to follow it.
            let moved = target.at.distance(mark.at);
            let furthest = game.arena.grid.size().length();
            let nearest = mark.nearest.map(|it| (it + moved).min(furthest));
            Some(Mark { at: target.at, nearest, ..mark })
        }
        None if mark.foe.is_none() => None,
        None if world.body(id).is_none() && game.army_sees(world, team, mark.at) => None,
        None => Some(mark),
    }
}

fn approach(rules: &SupplyRules, mut mark: Mark, soldier: Option<&Body>) -> Mark {
    let Some(soldier) = soldier else {
        return Mark { nearest: None, followed: Ticks::ZERO, ..mark };
    };
    mark.followed.run_down();
    let gap = soldier.at.distance(mark.at);
    let nearest = *mark.nearest.get_or_insert(gap);
    let is_walking_to_it = soldier.velocity.along((mark.at - soldier.at).unit()) > Fixed::ONE;
    if gap <= mark.radius(rules) || gap + STRIDE <= nearest && is_walking_to_it {
        (mark.nearest, mark.followed) = (Some(gap), rules.marks.every);
    }
    mark
}
