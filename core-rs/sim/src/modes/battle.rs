//! Battle: two equal armies, with nothing to build. The first person on each team commands its
//! army, and everyone else is a soldier. An army with no commander charges by itself.

use super::{Mode, Stateless, View, by_goal};
use crate::{
    arena::Arena,
    content::{KindId, fields},
    drivers::bots::{Briefing, Goal, Role},
    frame::{EndedBy, Frame, Occupant},
    game::Game,
    math::{Fixed, Ticks},
    order::Verb,
    step::Step,
    systems::{armies, lookout, orders, phases, spawning},
    world::{Army, Outcome, World},
};
use std::cmp::Ordering;

fields! {
    pub struct Battle {
        /// The kind that the armies are made of.
        unit: KindId,
        /// The gap between those who stand ready.
        spacing: Fixed [0.5..=2 Tiles],
        /// The time between orders to an army that has no commander.
        charge_every: Ticks [1..=600 Seconds],
    }
}

/// The person who commands a team's army, even one who is away.
fn commander(world: &World, team: u8) -> Option<u8> {
    world.members(team).find(|&seat| world.seat(seat).is_person())
}

impl Battle {
    /// Stands an army round its base. The second army is the first turned half round.
    fn muster(&self, step: &mut Step, team: u8) {
        let game = step.game;
        let Some(base) = game.base(step.world, team) else { return };
        let spacing = if team == 0 { self.spacing } else { -self.spacing };
        step.world.armies.push(Army { chair: commander(step.world, team), ..Army::of(team) });
        for spot in armies::ranks(game, base, spacing).take(game.limit.into()) {
            armies::enlist(step, team, self.unit, spot);
        }
    }

    /// Takes the soldier of one who has come to command, and gives one to whoever has stopped.
    fn reseat(&self, step: &mut Step, seat: u8) {
        let world = &*step.world;
        match (world.chair_of(seat).is_some(), world.soldier_slot(seat)) {
            (true, Some(slot)) => drop(step.world.remove(slot)),
            (false, None) if world.seat(seat).respawn.is_none() => {
                spawning::wait_for_body(step, seat)
            }
            _ => {}
        }
    }
}

impl Mode for Battle {
    type State = Stateless;
    const HAS_ARMIES: bool = true;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        (arena.bases.len() < 2).then_some("a base for each army")
    }

    fn start(&self, _: &mut Stateless, step: &mut Step) {
        lookout::open_eyes(step);
        (0..2).for_each(|team| self.muster(step, team));
    }

    fn body_for(&self, game: &Game, world: &World, seat: u8) -> Option<KindId> {
        (commander(world, world.seat(seat).team) != Some(seat)).then_some(game.content.soldier.kind)
    }

    fn tick(&self, _: &mut Stateless, step: &mut Step) {
        for team in 0..step.world.armies.len() {
            step.world.armies[team].chair = commander(step.world, team as u8);
        }
        for seat in 0..step.world.room() {
            if step.world.occupant(seat).is_some() {
                self.reseat(step, seat);
            }
        }
        let played = step.world.clock.0.abs_diff(step.game.clock.0);
        for team in (0..2).filter(|_| played.is_multiple_of(self.charge_every.0)) {
            let is_led = commander(step.world, team).and_then(|seat| step.world.occupant(seat))
                == Some(Occupant::Human);
            if let Some(base) = step.game.base(step.world, 1 - team).filter(|_| !is_led) {
                orders::give_all(step.world, team, Verb::AttackMove(base));
            }
        }
    }

    fn winner(&self, _: &Stateless, game: &Game, world: &World) -> Option<Outcome> {
        let left = [0, 1].map(|army| world.bodies_of_army(army).len());
        if left.contains(&0) {
            return Some(by_goal(phases::only((0..2).filter(|&team| left[usize::from(team)] > 0))));
        }
        let winner = match left[0].cmp(&left[1]) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        };
        let is_time = game.clock.is_running() && !world.clock.is_running();
        is_time.then_some(Outcome { winner, ended_by: EndedBy::Clock })
    }

    fn bot_goal(&self, _: &Stateless, bot: &Briefing) -> Option<Goal> {
        let army = bot.world.bodies_of_army(bot.body.team);
        let unit = army.get(bot.rank * army.len() / usize::from(bot.world.room()))?;
        Some(Goal { role: Role::Escort, at: unit.at, radius: Fixed::whole(4) })
    }

    fn shown_score(&self, _: &Game, world: &World, team: u8) -> i32 {
        world.bodies_of_army(team).len() as i32
    }

    fn show(&self, _: &Stateless, view: &View, frame: &mut Frame) {
        view.advise(frame, "Topple the other army");
    }
}
