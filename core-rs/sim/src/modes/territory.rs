//! Territory: three zones, each paying those who took it until it is lost.

use super::{
    Mode, View,
    zones::{Holdings, Zones},
};
use crate::{
    arena::Arena,
    content::fields,
    drivers::bots::{Briefing, Goal},
    frame::Frame,
    math::Vec2,
    step::Step,
};

fields! {
    pub struct Territory {
        /// How zones are taken.
        zones: Zones,
    }
}

impl Mode for Territory {
    type State = Holdings;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        Zones::needs(arena)
    }

    fn prizes<'a>(&self, arena: &'a Arena) -> &'a [Vec2] {
        &arena.zones
    }

    fn start(&self, state: &mut Holdings, step: &mut Step) {
        Zones::start(state, step);
    }

    fn tick(&self, state: &mut Holdings, step: &mut Step) {
        self.zones.tick(state, step);
    }

    fn bot_goal(&self, state: &Holdings, bot: &Briefing) -> Option<Goal> {
        self.zones.bot_goal(state, bot)
    }

    fn show(&self, state: &Holdings, view: &View, frame: &mut Frame) {
        self.zones.show(state, view, frame);
        Zones::advise(state, view, frame);
    }
}
