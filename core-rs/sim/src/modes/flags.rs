//! What the flag modes share: carrying, dropping and going home.

use super::{State, View};
use crate::{
    content::fields,
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind},
    input::SEATS,
    math::{Fixed, Ticks, Vec2},
    step::Step,
    world::{Body, BodyId, World, is_close},
};
use serde::{Deserialize, Serialize};

fields! {
    /// How a mode's flags behave.
    pub struct Flags {
        /// How near a soldier must be to take a flag.
        reach: Fixed [0.5..=10 Tiles],
        /// How near its base a flag must be carried.
        base: Fixed [0.5..=10 Tiles],
        /// How long a dropped flag lies before it goes home.
        returns: Ticks [1..=600 Seconds],
    }
}

/// What the feed says of a mode's flags.
pub struct Lines {
    pub taken: &'static str,
    pub dropped: &'static str,
    pub returned: &'static str,
    pub scored: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flag {
    pub at: Vec2,
    /// The team that it belongs to, if any.
    pub owner: Option<u8>,
    /// The body that it rides on.
    pub carrier: Option<BodyId>,
    /// Time until it goes home, while it lies dropped.
    returns_in: Ticks,
}

impl State for Flag {
    fn is_sound(&self, world: &World) -> bool {
        is_close(self.at) && world.has_team(self.owner)
    }

    fn is_carrier(&self, body: &Body) -> bool {
        self.carrier == Some(body.id)
    }
}

impl Flag {
    pub fn new(owner: Option<u8>, at: Vec2) -> Self {
        Self { at, owner, ..Self::default() }
    }

    pub fn is_home(&self) -> bool {
        self.carrier.is_none() && !self.returns_in.is_running()
    }

    pub fn bearer<'a>(&self, world: &'a World) -> Option<&'a Body> {
        world.body(self.carrier?)
    }

    fn send_home(&mut self, home: Vec2) {
        (self.at, self.carrier, self.returns_in) = (home, None, Ticks::ZERO);
    }
}

impl Flags {
    /// Moves a flag for a tick. A carrier who falls, leaves or changes team has no body, and so
    /// drops it. A touch by its owners sends it home, and then the answer is who touched it.
    pub fn carry(&self, flag: &mut Flag, step: &mut Step, home: Vec2, lines: &Lines) -> Option<u8> {
        let mut returned_by = None;
        let wants = |body: &Body| flag.owner != Some(body.team) || !flag.is_home();
        let news = if let Some(bearer) = flag.bearer(step.world) {
            flag.at = bearer.at;
            None
        } else if flag.carrier.is_some() {
            (flag.carrier, flag.returns_in) = (None, self.returns);
            Some(Event::line(EventKind::Dropped, lines.dropped))
        } else if let Some(index) = step.first_to_touch(flag.at, self.reach, wants) {
            let body = &mut step.world.bodies[index];
            if flag.owner == Some(body.team) {
                flag.send_home(home);
                returned_by = Some(body.seat());
                Some(Event::line(EventKind::Returned, lines.returned))
            } else {
                (flag.carrier, flag.returns_in, body.shield) =
                    (Some(body.id), Ticks::ZERO, Ticks::ZERO);
                Some(Event::line(EventKind::Taken, lines.taken).by(body.seat()))
            }
        } else {
            flag.returns_in.run_down().then(|| {
                flag.send_home(home);
                Event::line(EventKind::Returned, lines.returned)
            })
        };
        if let Some(event) = news {
            step.announce(event.about(flag.owner));
        }
        returned_by
    }

    /// Scores a flag whose carrier has reached the `goal` that all share, or else their own base.
    pub fn deliver(
        &self,
        flag: &mut Flag,
        step: &mut Step,
        (home, goal): (Vec2, Option<Vec2>),
        lines: &Lines,
    ) {
        let Some(&Body { owner: Some(seat), team, at, .. }) = flag.bearer(step.world) else {
            return;
        };
        let goal = goal.or(step.game.base(step.world, team));
        if goal.is_some_and(|goal| at.is_near(goal, self.base)) {
            flag.send_home(home);
            step.award_seat(seat, 1);
            step.announce(Event::line(EventKind::Scored, lines.scored).by(seat).about(flag.owner));
        }
    }

    /// Marks the flags and the bases. Arrows point to the nearest flag to take, and for a carrier
    /// to the `goal` that all share, or else to their own base.
    pub fn show(
        &self,
        flags: &[Flag],
        goal: Option<Vec2>,
        view: &View,
        frame: &mut Frame,
        label: &str,
    ) {
        let is_own = |flag: &Flag| flag.owner.is_some() && flag.owner == view.team;
        let from = view.body().map_or(view.game.arena.centre, |body| body.at);
        let nearest =
            flags.iter().filter(|it| !is_own(it)).min_by_key(|it| (it.at - from).squared());
        let is_wanted = |flag: &Flag| view.game.is_teamplay() || nearest == Some(flag);
        frame.markers.extend(flags.iter().map(|flag| Marker {
            label: label.into(),
            radius: self.reach,
            colour: view.colour(flag.owner),
            progress: flag.returns_in.is_running().then(|| flag.returns_in.part_of(self.returns)),
            carrier: flag.carrier,
            arrow: if is_own(flag) { !flag.is_home() } else { is_wanted(flag) },
            ..Marker::new(MarkerKind::Flag, flag.owner.unwrap_or(0).into(), flag.at)
        }));
        let carrying = view.body().is_some_and(|body| view.world.is_carrier(body));
        frame.markers.extend(view.world.playing_teams().filter_map(|team| {
            let id = SEATS as u32 + u32::from(team);
            Some(Marker {
                radius: self.base,
                colour: view.colour(Some(team)),
                arrow: carrying && goal.is_none() && view.team == Some(team),
                ..Marker::new(MarkerKind::Base, id, view.game.base(view.world, team)?)
            })
        }));
        frame.markers.extend(goal.map(|at| Marker {
            radius: self.base,
            arrow: carrying,
            ..Marker::new(MarkerKind::Goal, 2 * SEATS as u32, at)
        }));
    }
}
