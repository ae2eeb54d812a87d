//! Conquest: zones drain the enemy's tickets, and holding them all starts a doomsday clock.
//!
//! A team's score counts the tickets that it has drained, and is shown as the enemy's tickets left.

use super::{
    Mode, State, View,
    doomsday::Doomsday,
    zones::{Holdings, Zones},
};
use crate::{
    arena::Arena,
    content::fields,
    drivers::bots::{Briefing, Goal},
    frame::Frame,
    game::Game,
    math::Ticks,
    step::Step,
    systems::phases::leader,
    world::{Crew, World},
};
use serde::{Deserialize, Serialize};

fields! {
    pub struct Conquest {
        /// How zones are taken. Each drains a ticket as it pays.
        zones: Zones,
        /// How long a team must hold every zone to win.
        doomsday: Ticks [1..=600 Seconds],
        /// The wait for a new body.
        respawn: Ticks [0.2..=60 Seconds],
        /// The same for the team that is behind.
        losers_respawn: Ticks [0.2..=60 Seconds],
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Siege {
    pub held: Holdings,
    doomsday: Doomsday,
}

impl State for Siege {
    fn is_sound(&self, world: &World) -> bool {
        self.held.is_sound(world)
    }

    fn clear_record(&mut self, seat: u8, emptied: bool) {
        self.held.clear_record(seat, emptied);
    }
}

impl Mode for Conquest {
    type State = Siege;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        Zones::needs(arena)
    }

    fn start(&self, state: &mut Siege, step: &mut Step) {
        Zones::start(&mut state.held, step);
    }

    fn tick(&self, state: &mut Siege, step: &mut Step) {
        self.zones.tick(&mut state.held, step);
        if let Some(team) = state.doomsday.tick(&state.held, step, self.doomsday) {
            step.award(team, Crew::default(), i32::MAX);
        }
    }

    fn respawn_delay(&self, _: &Game, world: &World, seat: u8) -> Option<Ticks> {
        let losing = leader(world).is_some_and(|leader| leader != world.seat(seat).team);
        Some(if losing { self.losers_respawn } else { self.respawn })
    }

    fn bot_goal(&self, state: &Siege, bot: &Briefing) -> Option<Goal> {
        self.zones.bot_goal(&state.held, bot)
    }

    fn shown_score(&self, game: &Game, world: &World, team: u8) -> i32 {
        let enemies = world.playing_teams().filter(|&other| other != team);
        i32::from(game.limit) - enemies.map(|enemy| world.team(enemy).score).sum::<i32>()
    }

    fn show(&self, state: &Siege, view: &View, frame: &mut Frame) {
        self.zones.show(&state.held, view, frame);
        match state.held.conqueror() {
            Some(team) => state.doomsday.show(team, self.doomsday, view, frame),
            None => Zones::advise(&state.held, view, frame),
        }
    }
}
