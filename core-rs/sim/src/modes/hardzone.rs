//! Hardzone: one zone that pays whoever holds it alone, and keeps moving.

use super::{Mode, View, zones::Presence};
use crate::{
    arena::{Arena, Cell, Paths},
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter},
    math::chance::Purpose,
    math::{Fixed, Ticks, Vec2},
    step::Step,
    world::Objective,
};
use serde::Deserialize;

/// How many places are tried before the zone goes back to the centre.
const TRIES: u32 = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hardzone {
    radius: Fixed,
    pays: Ticks,
    moves: Ticks,
    /// The least part of a zone that must be open floor.
    open: Fixed,
}

impl Hardzone {
    fn fits(&self, arena: &Arena, centre: Cell) -> bool {
        let reach = self.radius.floor();
        let square =
            (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| centre.offset(x, y)));
        let disc = square.filter(|cell| cell.middle().is_near(centre.middle(), self.radius));
        let (open, all) = disc.fold((0, 0), |(open, all), cell| {
            (open + i32::from(arena.is_safe_floor(cell)), all + 1)
        });
        arena.is_safe_floor(centre) && Fixed::ratio(open, all) >= self.open
    }

    fn next_place(&self, step: &Step, from: Vec2) -> Vec2 {
        let (arena, roll) = (&step.game.arena, step.roll(0, Purpose::Objective));
        let along = |size: i32, which| roll.and(which).below(size as usize) as i32;
        let cell = |n| Cell {
            x: along(arena.grid.width(), 2 * n),
            y: along(arena.grid.height(), 2 * n + 1),
        };
        // A place behind a gate would be held by whoever was shut in with it.
        let is_joined = |cell: Cell| {
            step.game.paths.distance(&arena.grid, cell.middle(), arena.centre).is_some()
        };
        let suits = |&cell: &Cell| {
            !cell.middle().is_near(from, self.radius * 2)
                && self.fits(arena, cell)
                && is_joined(cell)
        };
        (0..TRIES).map(cell).find(suits).map_or(arena.centre, Cell::middle)
    }

    fn put(&self, step: &mut Step, at: Vec2) {
        step.world.objectives.clear();
        step.world.objectives.push(Objective { id: step.world.tick, at, ..Objective::default() });
        step.world.mode_timer = self.moves;
    }
}

impl Mode for Hardzone {
    fn needs(&self, arena: &Arena, _: &Paths, _: u8) -> Option<&'static str> {
        (!self.fits(arena, Cell::at(arena.centre))).then_some("open floor around the centre")
    }

    fn start(&self, step: &mut Step) {
        self.put(step, step.game.arena.centre);
    }

    fn tick(&self, step: &mut Step) {
        let Some(mut zone) = step.world.objectives.pop() else { return };
        let presence = Presence::at(step.world, zone.at, self.radius);
        (zone.owner, zone.contested) = (presence.alone, presence.is_contested());
        if let Some(holder) = zone.owner {
            // A side keeps its part of a second when it is interrupted.
            let held = &mut step.world.teams[usize::from(holder)].held;
            held.run_up();
            if *held >= self.pays {
                *held = Ticks::ZERO;
                step.award(holder, presence.crew, 1);
            }
        }
        step.world.objectives.push(zone);
        if step.world.mode_timer.run_down() {
            self.put(step, self.next_place(step, zone.at));
            step.announce(Event::line(EventKind::Alarm, "The zone has moved"));
        }
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        let zone = bot.world.objectives.first()?;
        let role = if zone.owner == Some(bot.body.team) && bot.rank % 2 == 1 {
            Role::Defend
        } else {
            Role::Take
        };
        Some(Goal { role, at: zone.at, radius: self.radius })
    }

    fn show(&self, view: &View, frame: &mut Frame) {
        let Some(zone) = view.world.objectives.first() else { return };
        let (colour, left) = (view.colour(zone.owner), view.world.mode_timer);
        frame.markers.push(Marker {
            radius: self.radius,
            colour,
            progress: zone.owner.map(|owner| view.world.team(owner).held.part_of(self.pays)),
            progress_colour: colour,
            contested: zone.contested,
            arrow: true,
            ..Marker::new(MarkerKind::Zone, zone.id, zone.at)
        });
        let value = left.part_of(self.moves);
        frame.meters.push(Meter {
            label: "Zone moves".into(),
            value,
            colour,
            left: Some(left),
            urgent: false,
        });
        match zone.owner {
            _ if zone.contested => view.advise(frame, "Contested: clear the zone"),
            None => view.advise(frame, "Get into the zone"),
            owner if owner == view.team => view.advise(frame, "Hold the zone"),
            Some(owner) => view.warn(frame, format!("{} holds the zone", view.name(owner))),
        }
    }
}
