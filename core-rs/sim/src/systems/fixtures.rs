//! The parts of an arena that change: things that break and come back, birds, and the weather.

use super::{damage::Hit, doors, pickups};
use crate::{
    arena::{Cell, Site, Weather},
    content::{CONTENT, Piece},
    event::Event,
    frame::{EventKind, ThingKind},
    math::chance::{Purpose, derive_id},
    math::{Fixed, Ticks, Vec2},
    step::Step,
    world::{Body, Fixture, Thing},
};

/// How near gunfire must be to scatter birds, and how long they stay away.
const STARTLE: Fixed = Fixed::whole(8);
const FLOWN: Ticks = Ticks::seconds(14);
/// The usual time between flashes in a storm.
const LIGHTNING: Ticks = Ticks::seconds(11);

fn at_rest(site: &Site) -> Fixture {
    let on = site.prop.light.is_some() || site.prop.piece == Piece::Perch;
    Fixture { level: site.prop.health as u16, on, ..Fixture::default() }
}

pub fn reset(step: &mut Step) {
    step.world.fixtures = step.game.arena.sites.iter().map(at_rest).collect();
    step.world.held_rules = 0;
}

pub fn advance(step: &mut Step) {
    for (place, site) in step.game.arena.sites.iter().enumerate() {
        let fixture = &mut step.world.fixtures[place];
        fixture.locked.run_down();
        let due = fixture.timer.run_down();
        let broken = fixture.clear && site.prop.piece == Piece::Breakable;
        if due && broken {
            // It waits for anyone in its way to move.
            let waits = step.world.bodies.iter().any(|body| overlaps(body, site.cell));
            *fixture = if waits { Fixture { timer: Ticks(1), ..*fixture } } else { at_rest(site) };
        } else if due {
            fixture.on = !fixture.on;
        }
        if site.prop.piece == Piece::Door {
            doors::slide(step, place);
        }
    }
    if step.game.arena.weather == Weather::Storm
        && step.roll(0, Purpose::Lightning).below(LIGHTNING.0 as usize) == 0
    {
        step.report(Event::new(EventKind::Lightning, step.world.tick));
    }
}

pub fn overlaps(body: &Body, cell: Cell) -> bool {
    // One who is only leaning on the tile is not in it.
    cell.nearest_point(body.at).is_near(body.at, CONTENT.soldier.radius * 7 / 8)
}

/// The id that frames give a breakable prop.
pub fn body_id(place: usize) -> u32 {
    0x7f00_0000 | place as u32
}

pub fn hurt(step: &mut Step, place: usize, hit: Hit) {
    let Site { cell, prop } = step.game.arena.sites[place];
    let fixture = &mut step.world.fixtures[place];
    fixture.level = (i32::from(fixture.level) - hit.damage).max(0) as u16;
    let broken = fixture.level == 0;
    if broken {
        (fixture.clear, fixture.timer) = (true, prop.returns.unwrap_or_default());
    }
    let (at, id) = (cell.middle(), derive_id(place as u32, hit.cause));
    step.report(Event {
        victim: Some((body_id(place), prop.id())),
        ..hit.on_object(broken, id, at, prop.id())
    });
    if let Some(weapon) = prop.releases.filter(|_| broken) {
        step.add(Thing::new(id, ThingKind::Grenade, weapon, hit.by, at));
    }
    if broken && prop.loot {
        let table = &step.game.arena.crates;
        pickups::leave(
            step,
            id,
            at,
            table[step.roll(place as u32, Purpose::Loot).below(table.len())],
        );
    }
}

pub fn startle_birds(step: &mut Step, noise: Vec2) {
    for (place, site) in step.game.arena.sites.iter().enumerate() {
        let birds = &mut step.world.fixtures[place];
        if site.cell.middle().is_near(noise, STARTLE) && site.prop.piece == Piece::Perch {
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
    step.report(Event { at: Some(site.cell.middle()), prop: site.prop.id(), ..event });
}
