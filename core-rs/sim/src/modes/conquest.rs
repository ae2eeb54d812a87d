//! Conquest: zones drain the enemy's tickets, and holding them all starts a doomsday clock.
//!
//! A team's score counts the tickets that it has drained, and is shown as the enemy's tickets left.

use super::{Mode, View, zones::Zones};
use crate::{
    arena::{Arena, Paths},
    drivers::bots::{Briefing, Goal},
    event::Event,
    frame::{EventKind, Frame, Meter},
    game::Game,
    math::Ticks,
    step::Step,
    systems::phases::{leader, only},
    world::{Crew, World},
};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conquest {
    zones: Zones,
    doomsday: Ticks,
    respawn: Ticks,
    losers_respawn: Ticks,
}

/// The team that holds every zone.
fn conqueror(world: &World) -> Option<u8> {
    let owners = || world.objectives.iter().map(|zone| zone.owner);
    only(owners().flatten()).filter(|_| owners().all(|owner| owner.is_some()))
}

impl Mode for Conquest {
    fn needs(&self, arena: &Arena, _: &Paths, _: u8) -> Option<&'static str> {
        Zones::needs(arena)
    }

    fn start(&self, step: &mut Step) {
        Zones::start(step);
    }

    fn tick(&self, step: &mut Step) {
        self.zones.tick(step);
        match (conqueror(step.world), step.world.mode_timer.is_running()) {
            (Some(team), true) if step.world.mode_timer.run_down() => {
                step.award(team, Crew::default(), i32::MAX);
            }
            (Some(team), false) => {
                step.world.mode_timer = self.doomsday;
                step.announce(
                    Event::line(EventKind::Alarm, "{team} holds every zone").about(Some(team)),
                );
            }
            (None, true) => {
                step.world.mode_timer = Ticks::ZERO;
                step.announce(Event::line(EventKind::Returned, "The doomsday clock has stopped"));
            }
            _ => {}
        }
    }

    fn respawn_delay(&self, _: &Game, world: &World, seat: u8) -> Option<Ticks> {
        let losing = leader(world).is_some_and(|leader| leader != world.seat(seat).team);
        Some(if losing { self.losers_respawn } else { self.respawn })
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        self.zones.bot_goal(bot)
    }

    fn shown_score(&self, game: &Game, world: &World, team: u8) -> i32 {
        let enemies = world.playing_teams().filter(|&other| other != team);
        i32::from(game.limit) - enemies.map(|enemy| world.team(enemy).score).sum::<i32>()
    }

    fn show(&self, view: &View, frame: &mut Frame) {
        self.zones.show(view, frame);
        let Some(team) = conqueror(view.world) else { return Zones::advise(view, frame) };
        let left = view.world.mode_timer;
        frame.meters.push(Meter {
            label: "Doomsday".into(),
            value: left.part_of(self.doomsday),
            colour: view.colour(Some(team)),
            left: Some(left),
            urgent: true,
        });
        if view.team == Some(team) {
            view.advise(frame, "Hold every zone to win");
        } else {
            view.warn(frame, "Take a zone to stop the clock");
        }
    }
}
