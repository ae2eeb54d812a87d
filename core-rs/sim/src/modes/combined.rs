//! Combined Arms: each team has one army, a commander in its chair, and soldiers beside it. A team
//! loses with its last building or its last ticket, and holding most of the beacons drains those.
//!
//! An army's number is its team's. A team's score counts the tickets that it has drained.

use super::{
    Mode, State, View, Zone, by_goal,
    command::{self, Command},
    state::Listed,
    zones::{Holdings, Presence, Zones, letter},
};
use crate::{
    arena::Arena,
    content::{KindId, fields},
    drivers::bots::{Briefing, Goal},
    frame::{EndedBy, Frame, MarkerKind, Meter},
    game::Game,
    math::{Angle, Fixed, Ticks},
    step::Step,
    systems::{chairs, kills::Kill, musters, phases, spawning, votes},
    world::{Body, Crew, Inventory, Outcome, World},
};
use serde::{Deserialize, Serialize};

/// Keeps the ids of sites' markers apart from those of beacons.
const FIRST_SITE: u32 = 16;

fields! {
    pub struct Combined {
        /// What each army starts with.
        start: Command,
        /// How beacons are taken. Most of them drain a ticket each time that they pay.
        beacons: Zones,
        /// The tickets that are drained at a time by a team that holds every beacon.
        sweep: u8 [1..=10 Number],
        /// How long after the start the beacons begin to drain.
        grace: Ticks [0..=600 Seconds],
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Front {
    held: Holdings,
    /// The time until tickets are next drained.
    drains_in: Ticks,
    /// What is left of the time in which none are.
    grace: Ticks,
}

impl State for Front {
    fn is_sound(&self, world: &World) -> bool {
        self.held.is_sound(world) && world.armies.len() == 2
    }

    fn clear_record(&mut self, seat: u8, emptied: bool) {
        self.held.clear_record(seat, emptied);
    }
}

impl Front {
    fn held_by(&self, team: u8) -> impl Iterator<Item = &Zone> {
        self.held.zones.iter().filter(move |it| it.owner == Some(team))
    }

    /// The team that holds most of the beacons.
    fn leader(&self) -> Option<u8> {
        (0..2).find(|&team| 2 * self.held_by(team).count() > self.held.zones.len())
    }

    /// The teams that hold half or more. An even split drains both, or it could last for good.
    fn drainers(&self) -> impl Iterator<Item = u8> {
        (0..2).filter(|&team| 2 * self.held_by(team).count() >= self.held.zones.len())
    }
}

/// The match's beacons, if it has any.
pub fn beacons(world: &World) -> &[Zone] {
    Combined::find(world).map_or(&[], |front| &front.held.zones)
}

/// The team that holds most of them.
pub fn leader(world: &World) -> Option<u8> {
    Combined::find(world)?.leader()
}

fn tickets(game: &Game, world: &World, team: u8) -> i32 {
    i32::from(game.limit) - world.team(1 - team).score.max(0)
}

impl Combined {
    /// The soldiers at a beacon, and the units there that walk and fight.
    fn presence(&self, step: &Step, &Zone { at, plinth, .. }: &Zone) -> Presence {
        let (world, radius) = (&*step.world, self.beacons.radius + plinth);
        let counts = |body: &&Body| {
            let kind = &step.game.content[body.kind];
            kind.attack.is_some()
                && kind.worker.is_none()
                && kind.building.is_none()
                && !kind.flies()
        };
        let near = world.bodies[world.enlisted()].iter().filter(|it| it.at.is_near(at, radius));
        Presence::at(world, at, radius).with_units(near.filter(counts).map(|it| it.team))
    }

    fn drain(&self, front: &mut Front, step: &mut Step) {
        front.grace.run_down();
        let is_draining = !front.grace.is_running() && front.drainers().next().is_some();
        if is_draining && (front.drains_in.run_down() || !front.drains_in.is_running()) {
            front.drains_in = self.beacons.pays;
            let tickets = if front.held.conqueror().is_some() { self.sweep } else { 1 };
            for team in front.drainers() {
                let crew: Crew = front.held_by(team).flat_map(|it| it.crew.seats()).collect();
                step.award(team, crew, tickets.into());
            }
        }
    }

    fn meter(&self, front: &Front, view: &View) -> Option<Meter> {
        if front.grace.is_running() {
            let (value, left) = (front.grace.part_of(self.grace), Some(front.grace));
            return Some(Meter {
                label: "Beacons drain in".into(),
                value,
                left,
                ..Meter::default()
            });
        }
        let loser = front.drainers().map(|it| 1 - it).max_by_key(|&it| view.team == Some(it))?;
        Some(Meter {
            label: format!("{} is losing tickets", view.name(loser)),
            value: Fixed::ratio(tickets(view.game, view.world, loser), view.game.limit.into()),
            colour: view.colour(Some(loser)),
            urgent: view.team == Some(loser),
            left: None,
        })
    }
}

/// Tells the viewer what is going wrong. The rest of what to do next follows from the frame.
fn warn(front: &Front, view: &View, frame: &mut Frame) {
    let (Some(seat), Some(team), world) = (view.seat, view.team, view.world) else { return };
    let is_waiting = world.chair_of(seat).is_none() && !world.is_standing(seat);
    let is_slipping = |it: &Zone| it.owner == Some(team) && it.claimant.is_some();
    if is_waiting && view.game.muster_for(world, seat).is_none() {
        view.warn(frame, "Your team has no building for you to come back at");
    } else if let Some(place) = front.held.zones.iter().position(is_slipping) {
        view.warn(frame, format!("You are losing beacon {}", letter(place)));
    } else {
        command::warn_if_revealed(view, frame);
    }
}

impl Mode for Combined {
    type State = Front;
    const HAS_ARMIES: bool = true;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        arena.lack_for_armies().or((arena.beacons.len() < 3).then_some("three beacons"))
    }

    fn start(&self, front: &mut Front, step: &mut Step) {
        let game = step.game;
        let seats = [0, 1].map(|team| {
            chairs::first_commander(step, team).expect("a checked setup has no empty team")
        });
        self.start.found(step, seats.into_iter().zip(game.arena.bases.iter().copied()));
        for (army, seat) in seats.into_iter().enumerate() {
            step.world.armies[army].level = chairs::first_level(step, seat);
        }
        front.held.set_out(&game.arena.beacons);
        front.held.zones.iter_mut().for_each(|it| it.plinth = game.arena.plinth_at(it.at));
        front.grace = self.grace;
        // Only now is there a building to stand at.
        spawning::spawn_everyone(step);
    }

    fn tick(&self, front: &mut Front, step: &mut Step) {
        command::keep_accounts(step);
        votes::run_timers(step);
        for place in 0..front.held.zones.len() {
            let presence = self.presence(step, &front.held.zones[place]);
            let line = "{team} took beacon {letter}";
            self.beacons.contest_with(&mut front.held, step, place, &presence, line);
        }
        self.drain(front, step);
        for seat in 0..step.world.room() {
            let world = &*step.world;
            let is_stranded = world.respawn_in(seat).is_none() && !world.is_standing(seat);
            if is_stranded && Mode::body_for(self, step.game, world, seat).is_some() {
                step.world.seat_mut(seat).respawn = Some(Ticks(1));
            }
        }
    }

    fn body_for(&self, game: &Game, world: &World, seat: u8) -> Option<KindId> {
        let has_one = world.chair_of(seat).is_none() && game.musters(world, seat).next().is_some();
        has_one.then_some(game.content.soldier.kind)
    }

    fn spawn(&self, _: &mut Front, step: &Step, body: &mut Body, _: &mut Inventory) {
        body.at = musters::doorstep(step, body.seat()).unwrap_or(body.at);
        body.yaw = Angle::of(step.game.arena.grid.size() * Fixed::HALF - body.at);
        body.intent.yaw = body.yaw;
    }

    fn kill(&self, _: &mut Front, step: &mut Step, kill: &Kill) {
        let by = kill.body.falling.and_then(|blow| blow.by).filter(|by| by.seat.is_none());
        let army = by.and_then(|by| by.body.army()).filter(|&army| army != kill.body.team);
        if let Some(seat) = army.and_then(|army| step.world.commander_of(army)) {
            let kills = &mut step.world.seat_mut(seat).kills;
            *kills = kills.saturating_add(1);
        }
    }

    fn winner(&self, _: &Front, game: &Game, world: &World) -> Option<Outcome> {
        let is_left =
            |&team: &u8| world.defeat_of(team).is_none() && tickets(game, world, team) > 0;
        if (0..2).filter(is_left).count() < 2 {
            let outcome = by_goal(phases::only((0..2).filter(is_left)));
            let defeat = world.armies.iter().find_map(|it| it.out);
            return Some(Outcome {
                ended_by: defeat.map_or(outcome.ended_by, |it| it.by),
                ..outcome
            });
        }
        (game.clock.is_running() && !world.clock.is_running()).then(|| {
            let merit = |team| (tickets(game, world, team), command::buildings(world, team));
            let winner = (0..2).find(|&team| merit(team) > merit(1 - team));
            Outcome { winner, ended_by: EndedBy::Clock }
        })
    }

    fn bot_goal(&self, front: &Front, bot: &Briefing) -> Option<Goal> {
        self.beacons.bot_goal(&front.held, bot)
    }

    fn shown_score(&self, game: &Game, world: &World, team: u8) -> i32 {
        tickets(game, world, team)
    }

    fn show(&self, front: &Front, view: &View, frame: &mut Frame) {
        if frame.status.eyes.is_none() && (frame.status.commands || view.seat.is_none()) {
            let first = frame.markers.len();
            command::show_sites(view, frame);
            frame.markers[first..].iter_mut().for_each(|site| site.id += FIRST_SITE);
        }
        self.beacons.show_as((MarkerKind::Beacon, "Beacons"), &front.held, view, frame);
        frame.meters.extend(self.meter(front, view));
        warn(front, view, frame);
        if let Some(Outcome { winner, .. }) = view.world.outcome() {
            for row in &mut frame.teams {
                row.place = Some(1 + u8::from(winner.is_some_and(|it| it != row.team)));
            }
        }
    }
}
