//! What the flag modes share: carrying, dropping and going home.

use super::View;
use crate::{
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind},
    math::{Fixed, Ticks, Vec2},
    step::Step,
    world::{Body, Objective, World},
};
use serde::Deserialize;

/// How a mode's flags behave. A flag's timer runs while it lies dropped.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flags {
    reach: Fixed,
    /// How near its base a flag must be carried.
    base: Fixed,
    /// How long a dropped flag lies before it goes home.
    returns: Ticks,
}

/// What the feed says of a mode's flags.
pub struct Lines {
    pub taken: &'static str,
    pub dropped: &'static str,
    pub returned: &'static str,
    pub scored: &'static str,
}

impl Objective {
    pub(super) fn is_home(&self) -> bool {
        self.carrier.is_none() && !self.timer.is_running()
    }

    pub(super) fn bearer<'a>(&self, world: &'a World) -> Option<&'a Body> {
        world.body(self.carrier?)
    }

    fn send_home(&mut self, home: Vec2) {
        (self.at, self.carrier, self.timer) = (home, None, Ticks::ZERO);
    }
}

impl Flags {
    /// Moves a flag for a tick. A carrier who falls, leaves or changes team has no body, and so
    /// drops it. A touch by its owners sends it home.
    pub fn carry(&self, step: &mut Step, place: usize, home: Vec2, lines: &Lines) {
        let mut flag = step.world.objectives[place];
        let wants = |body: &Body| flag.owner != Some(body.team) || !flag.is_home();
        let news = if let Some(bearer) = flag.bearer(step.world) {
            flag.at = bearer.at;
            None
        } else if flag.carrier.is_some() {
            (flag.carrier, flag.timer) = (None, self.returns);
            Some(Event::line(EventKind::Dropped, lines.dropped))
        } else if let Some(index) = step.first_to_touch(flag.at, self.reach, wants) {
            let body = &mut step.world.bodies[index];
            if flag.owner == Some(body.team) {
                flag.send_home(home);
                let seat = body.seat;
                step.world.seat_mut(seat).add_to_tally();
                Some(Event::line(EventKind::Returned, lines.returned))
            } else {
                (flag.carrier, flag.timer, body.shield) = (Some(body.id), Ticks::ZERO, Ticks::ZERO);
                Some(Event::line(EventKind::Taken, lines.taken).by(body.seat))
            }
        } else {
            flag.timer.run_down().then(|| {
                flag.send_home(home);
                Event::line(EventKind::Returned, lines.returned)
            })
        };
        step.world.objectives[place] = flag;
        if let Some(event) = news {
            step.announce(event.about(flag.owner));
        }
    }

    /// Scores a flag whose carrier has reached their own base.
    pub fn deliver(&self, step: &mut Step, place: usize, home: Vec2, lines: &Lines) {
        let flag = step.world.objectives[place];
        let Some(&Body { seat, team, at, .. }) = flag.bearer(step.world) else { return };
        if step.game.base(step.world, team).is_some_and(|base| at.is_near(base, self.base)) {
            step.world.objectives[place].send_home(home);
            step.award_seat(seat, 1);
            step.announce(Event::line(EventKind::Scored, lines.scored).by(seat).about(flag.owner));
        }
    }

    /// Marks the flags and the bases. A carrier's own base has an arrow.
    pub fn show(&self, view: &View, frame: &mut Frame, label: &str) {
        let flags = &view.world.objectives;
        frame.markers.extend(flags.iter().map(|flag| Marker {
            label: label.into(),
            radius: self.reach,
            colour: view.colour(flag.owner),
            progress: flag.timer.is_running().then(|| flag.timer.part_of(self.returns)),
            carrier: flag.carrier,
            arrow: flag.owner.is_none() || flag.owner != view.team || !flag.is_home(),
            ..Marker::new(MarkerKind::Flag, flag.id, flag.at)
        }));
        let carrying = view.body().is_some_and(|body| view.world.is_carrier(body));
        frame.markers.extend(view.world.playing_teams().filter_map(|team| {
            let id = flags.len() as u32 + u32::from(team);
            Some(Marker {
                radius: self.base,
                colour: view.colour(Some(team)),
                arrow: carrying && view.team == Some(team),
                ..Marker::new(MarkerKind::Base, id, view.game.base(view.world, team)?)
            })
        }));
    }
}
