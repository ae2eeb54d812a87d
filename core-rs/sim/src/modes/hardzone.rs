//! Hardzone: one zone that pays whoever holds it alone, and keeps moving.

use super::{Mode, State, View, zones::Presence};
use crate::{
    arena::{Arena, Cell},
    content::fields,
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter},
    input::SEATS,
    math::chance::Purpose,
    math::{Fixed, Ticks, Vec2},
    step::Step,
    world::{World, is_close},
};
use serde::{Deserialize, Serialize};

/// How many places are tried before the zone goes back to the centre.
const TRIES: u32 = 64;

fields! {
    pub struct Hardzone {
        /// The zone's radius.
        radius: Fixed [1..=10 Tiles],
        /// The time between points.
        pays: Ticks [0.1..=60 Seconds],
        /// The time between moves of the zone.
        moves: Ticks [1..=600 Seconds],
        /// The least part of a zone that must be open floor.
        open: Fixed [0..=1 Factor],
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// The tick at which it came here.
    since: u32,
    pub at: Vec2,
    moves_in: Ticks,
    /// The team that has it to itself.
    pub owner: Option<u8>,
    contested: bool,
    /// How long each team has held it since its last point. An interruption loses none of that.
    held: [Ticks; SEATS],
}

impl State for Zone {
    fn is_sound(&self, world: &World) -> bool {
        is_close(self.at)
            && world.has_team(self.owner)
            && self.held.iter().all(|held| held.0 <= world.tick)
    }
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

    fn put(&self, zone: &mut Zone, since: u32, at: Vec2) {
        *zone = Zone { since, at, moves_in: self.moves, held: zone.held, ..Zone::default() };
    }
}

impl Mode for Hardzone {
    type State = Zone;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        (!self.fits(arena, Cell::at(arena.centre))).then_some("open floor around the centre")
    }

    fn start(&self, zone: &mut Zone, step: &mut Step) {
        self.put(zone, step.world.tick, step.game.arena.centre);
    }

    fn tick(&self, zone: &mut Zone, step: &mut Step) {
        let presence = Presence::at(step.world, zone.at, self.radius);
        (zone.owner, zone.contested) = (presence.alone, presence.is_contested());
        if let Some(holder) = zone.owner {
            let held = &mut zone.held[usize::from(holder)];
            held.run_up();
            if *held >= self.pays {
                *held = Ticks::ZERO;
                step.award(holder, presence.crew, 1);
            }
        }
        if zone.moves_in.run_down() {
            self.put(zone, step.world.tick, self.next_place(step, zone.at));
            step.announce(Event::line(EventKind::Alarm, "The zone has moved"));
        }
    }

    fn bot_goal(&self, zone: &Zone, bot: &Briefing) -> Option<Goal> {
        let role = if zone.owner == Some(bot.body.team) && bot.rank % 2 == 1 {
            Role::Defend
        } else {
            Role::Take
        };
        Some(Goal { role, at: zone.at, radius: self.radius })
    }

    fn show(&self, zone: &Zone, view: &View, frame: &mut Frame) {
        let (colour, left) = (view.colour(zone.owner), zone.moves_in);
        frame.markers.push(Marker {
            radius: self.radius,
            colour,
            progress: zone.owner.map(|owner| zone.held[usize::from(owner)].part_of(self.pays)),
            progress_colour: colour,
            contested: zone.contested,
            arrow: true,
            ..Marker::new(MarkerKind::Zone, zone.since, zone.at)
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
