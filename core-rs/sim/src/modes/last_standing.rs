//! Last Standing: one life a round, inside a ring that closes.

use super::{Mode, State, View, by_goal};
use crate::{
    arena::{Arena, Cell},
    content::fields,
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter},
    game::Game,
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    systems::{damage::Hit, phases::only},
    world::{Blow, Outcome, World},
};
use serde::{Deserialize, Serialize};

/// How far inside the ring a bot wants to be.
const MARGIN: Fixed = Fixed::whole(3);

fields! {
    pub struct LastStanding {
        /// The ring starts to close with this much time left.
        closes: Ticks [1..=3600 Seconds],
        /// It is gone with this much left, so that the round is settled before the clock.
        shut: Ticks [0..=3600 Seconds],
        /// The damage to those outside the ring.
        damage: i32 [1..=500 Health],
        /// The time between those hurts.
        every: Ticks [0.05..=10 Seconds],
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    /// How long it has been closing in this round.
    closing_for: Ticks,
}

impl State for Ring {
    fn is_sound(&self, world: &World) -> bool {
        self.closing_for.0 <= world.tick
    }
}

impl LastStanding {
    /// What is left of the ring's closing, from 1 to 0, once it has begun.
    fn closing(&self, game: &Game, world: &World) -> Option<Fixed> {
        let span = |clock: Ticks| Ticks(clock.0.saturating_sub(self.shut.0.min(game.clock.0 / 4)));
        let start = self.closes.min(game.clock);
        (world.clock < start).then(|| span(world.clock).part_of(span(start)))
    }

    fn radius(&self, game: &Game, world: &World) -> Option<Fixed> {
        let (centre, size) = (game.arena.centre, game.arena.grid.size());
        let corner = Vec2::new(centre.x.max(size.x - centre.x), centre.y.max(size.y - centre.y));
        self.closing(game, world).map(|left| corner.length() * left)
    }
}

impl Mode for LastStanding {
    type State = Ring;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        (!arena.is_safe_floor(Cell::at(arena.centre))).then_some("open floor at the centre")
    }

    fn start(&self, ring: &mut Ring, _: &mut Step) {
        *ring = Ring::default();
    }

    fn tick(&self, ring: &mut Ring, step: &mut Step) {
        let Some(radius) = self.radius(step.game, step.world) else { return };
        if ring.closing_for == Ticks::ZERO {
            step.announce(Event::line(EventKind::Alarm, "The ring is closing"));
        }
        ring.closing_for.run_up();
        if !ring.closing_for.0.is_multiple_of(self.every.0) {
            return;
        }
        for index in 0..step.world.soldiers().len() {
            let inward = step.game.arena.centre - step.world.bodies[index].at;
            if inward.length() >= radius {
                let (cause, toward) = (step.world.tick, Angle::of(inward));
                step.hurt(
                    index,
                    Hit {
                        cause,
                        damage: self.damage,
                        blow: Blow { toward, ..Blow::default() },
                        ..Hit::default()
                    },
                );
            }
        }
    }

    fn respawn_delay(&self, _: &Game, _: &World, _: u8) -> Option<Ticks> {
        None
    }

    fn round_end(&self, _: &mut Ring, step: &mut Step) -> Option<Outcome> {
        let standing = step.world.soldiers();
        let winner = only(standing.iter().map(|body| body.team));
        if let Some(team) = winner {
            step.award(team, standing.iter().map(|body| body.seat()).collect(), 1);
        }
        (winner.is_some() || step.world.soldiers().is_empty()).then_some(by_goal(winner))
    }

    fn bot_goal(&self, _: &Ring, bot: &Briefing) -> Option<Goal> {
        let radius = (self.radius(bot.game, bot.world)? - MARGIN).max(Fixed::ONE);
        let at = bot.game.arena.centre;
        (!bot.body.at.is_near(at, radius)).then_some(Goal { role: Role::Run, at, radius })
    }

    fn show(&self, _: &Ring, view: &View, frame: &mut Frame) {
        let (centre, radius) = (view.game.arena.centre, self.radius(view.game, view.world));
        let outside =
            radius.zip(view.body()).is_some_and(|(radius, body)| !body.at.is_near(centre, radius));
        frame.markers.extend(radius.map(|radius| Marker {
            radius,
            arrow: outside,
            ..Marker::new(MarkerKind::Ring, 0, centre)
        }));
        frame.meters.extend(self.closing(view.game, view.world).map(|value| Meter {
            label: "Ring closing".into(),
            value,
            urgent: outside,
            ..Meter::default()
        }));
        let enemies =
            view.world.soldiers().iter().filter(|body| Some(body.team) != view.team).count();
        match (outside, enemies) {
            (true, _) => view.warn(frame, "Get inside the ring"),
            (false, 0) => {}
            (false, 1) => view.advise(frame, "One enemy left"),
            (false, _) => view.advise(frame, format!("{enemies} enemies left")),
        }
    }
}
