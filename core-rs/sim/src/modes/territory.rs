//! Territory: three zones, each paying those who took it until it is lost.

use super::{Mode, View, zones::Zones};
use crate::{
    arena::{Arena, Paths},
    drivers::bots::{Briefing, Goal},
    frame::Frame,
    step::Step,
};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Territory {
    zones: Zones,
}

impl Mode for Territory {
    fn needs(&self, arena: &Arena, _: &Paths, _: u8) -> Option<&'static str> {
        Zones::needs(arena)
    }

    fn start(&self, step: &mut Step) {
        Zones::start(step);
    }

    fn tick(&self, step: &mut Step) {
        self.zones.tick(step);
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        self.zones.bot_goal(bot)
    }

    fn show(&self, view: &View, frame: &mut Frame) {
        self.zones.show(view, frame);
        Zones::advise(view, frame);
    }
}
