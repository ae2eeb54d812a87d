//! The clock that runs while one team holds every zone, and wins it the match.

use super::{View, zones::Holdings};
use crate::{
    event::Event,
    frame::{EventKind, Frame, Meter},
    math::Ticks,
    step::Step,
};
use serde::{Deserialize, Serialize};

/// Time until the team that holds every zone wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Doomsday(Ticks);

impl Doomsday {
    /// Starts, runs or stops the clock, and gives the team for which it has just run out.
    pub fn tick(&mut self, held: &Holdings, step: &mut Step, lasts: Ticks) -> Option<u8> {
        match (held.conqueror(), self.0.is_running()) {
            (Some(team), true) => return self.0.run_down().then_some(team),
            (Some(team), false) => {
                self.0 = lasts;
                let alarm = Event::line(EventKind::Alarm, "{team} holds every zone");
                step.announce(alarm.about(Some(team)));
            }
            (None, true) => {
                self.0 = Ticks::ZERO;
                step.announce(Event::line(EventKind::Returned, "The doomsday clock has stopped"));
            }
            (None, false) => {}
        }
        None
    }

    /// Shows the clock, which is running for a team.
    pub fn show(self, team: u8, lasts: Ticks, view: &View, frame: &mut Frame) {
        frame.meters.push(Meter {
            label: "Doomsday".into(),
            value: self.0.part_of(lasts),
            colour: view.colour(Some(team)),
            left: Some(self.0),
            urgent: true,
        });
        if view.team == Some(team) {
            view.advise(frame, "Hold every zone to win");
        } else {
            view.warn(frame, "Take a zone to stop the clock");
        }
    }
}
