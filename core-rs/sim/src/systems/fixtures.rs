//! The parts of an arena that change: things that break and come back, birds, and the weather.

use super::{doors, wiring};
use crate::{
    arena::{Cell, Weather},
    content::{Edge, Gait, Piece, Prop},
    event::Event,
    frame::EventKind,
    math::{
        Angle, Fixed, Ticks, Vec2,
        chance::{Purpose, derive_id},
    },
    space::Index,
    step::Step,
    world::{BodyId, Fixture, SCENERY},
};

/// How near gunfire must be to scatter birds, and how long they stay away.
const STARTLE: Fixed = Fixed::whole(8);
const FLOWN: Ticks = Ticks::seconds(14);
/// How far from the middle of its tile a pane's body stands: just inside its edge.
const TO_THE_EDGE: Fixed = Fixed::ratio(9, 20);
/// The usual time between flashes in a storm.
const LIGHTNING: Ticks = Ticks::seconds(11);

pub fn reset(step: &mut Step) {
    step.world.fixtures = step.game.arena.sites.iter().map(|_| Fixture::default()).collect();
    step.world.held_rules = 0;
    (0..step.game.arena.sites.len()).for_each(|place| restore(step, place));
}

/// Puts a site as it is at the start of a round, with its prop if it has one.
fn restore(step: &mut Step, place: usize) {
    let site = step.game.arena.sites[place];
    let prop = &step.game.content[site.prop];
    let on = prop.light.is_some() || prop.piece == Piece::Perch || prop.starts_open;
    let level = if prop.starts_open { prop.slide.0 as u16 } else { 0 };
    step.world.fixtures[place] =
        Fixture { on, level, clear: prop.starts_open, ..Fixture::default() };
    if let Some(kind) = prop.kind {
        let (x, y) = prop.edge.map_or((0, 0), Edge::step);
        step.add_body(step.new_body(
            BodyId::of_prop(place),
            kind,
            SCENERY,
            site.cell.middle() + Vec2::new(TO_THE_EDGE * x, TO_THE_EDGE * y),
            Angle::ZERO,
        ));
    }
}

/// Makes floor of a site whose prop has fallen.
pub fn clear_site(step: &mut Step, place: usize) {
    let returns = step.game.content[step.game.arena.sites[place].prop].returns;
    let fixture = &mut step.world.fixtures[place];
    (fixture.clear, fixture.timer) = (true, returns.unwrap_or_default());
}

pub fn advance(step: &mut Step) {
    for (place, site) in step.game.arena.sites.iter().enumerate() {
        let fixture = &mut step.world.fixtures[place];
        let Prop { piece, hold, .. } = step.game.content[site.prop];
        fixture.locked.run_down();
        let due = fixture.timer.run_down();
        if due && !(fixture.clear && piece.breaks()) {
            fixture.on = !fixture.on;
        } else if due && is_occupied(step, site.cell) {
            step.world.fixtures[place].timer = Ticks(1);
        } else if due {
            restore(step, place);
        }
        if piece.is_door() {
            doors::slide(step, place);
        } else if hold.is_running() {
            wiring::hold_keypad(step, place);
        }
    }
    if step.game.arena.weather == Weather::Storm
        && step.roll(0, Purpose::Lightning).below(LIGHTNING.0 as usize) == 0
    {
        step.report(Event::new(EventKind::Lightning, step.world.tick));
    }
}

/// Whether a body is one that moves, and that a shut door or a prop would stop.
pub fn needs_a_way(step: &Step, slot: usize) -> bool {
    matches!(step.game.content[step.world.bodies[slot].kind].moves.gait, Gait::Legs | Gait::Hover)
}

/// Whether such a body is in a tile. One that is only leaning on it is not.
pub fn is_occupied(step: &Step, cell: Cell) -> bool {
    step.index.any(cell.middle(), Fixed::whole(2), Index::ANY_TEAM, |slot| {
        let body = &step.world.bodies[slot];
        let kind = &step.game.content[body.kind];
        let girth = if body.id.is_hull() { kind.radius } else { kind.moves.girth };
        needs_a_way(step, slot) && cell.nearest_point(body.at).is_near(body.at, girth * 7 / 8)
    })
}

pub fn startle_birds(step: &mut Step, noise: Vec2) {
    for (place, site) in step.game.arena.sites.iter().enumerate() {
        let birds = &mut step.world.fixtures[place];
        if site.cell.middle().is_near(noise, STARTLE)
            && step.game.content[site.prop].piece == Piece::Perch
        {
            birds.timer = FLOWN;
            if std::mem::take(&mut birds.on) {
                report(step, EventKind::Scatter, place);
            }
        }
    }
}

/// Reports something that a fixture did.
pub fn report(step: &mut Step, kind: EventKind, place: usize) {
    let site = step.game.arena.sites[place];
    let event = Event::new(kind, derive_id(place as u32, step.world.tick));
    step.report(Event { at: Some(site.cell.middle()), prop: Some(site.prop), ..event });
}
