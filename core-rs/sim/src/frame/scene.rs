//! The rows for what stands, flies and lies in sight.

use super::{
    Blip, BodyRow, FixtureRow, Marker, MarkerKind, PickupRow, ThingKind, ThingRow, WeaponRow,
    viewer::Viewer,
};
use crate::{
    content::{Action, CONTENT, FigureId, Piece, Stat, TrimId},
    input::Buttons,
    math::{Fixed, Vec2},
    systems::doors::SLIDE,
    world::{Body, Thing, World},
};

/// The bodies to show. One whose fall is only predicted waits where it was hit.
pub fn standing(predicted: &World, confirmed: &World) -> Vec<Body> {
    let in_doubt = confirmed.bodies.iter().filter_map(|body| {
        let fall = predicted.seat(body.seat).fall.filter(|fall| fall.body == body.id)?;
        Some(Body { at: fall.at, velocity: Vec2::ZERO, health: 0, ..body.clone() })
    });
    predicted.bodies.iter().cloned().chain(in_doubt).collect()
}

pub fn bodies(viewer: &Viewer, bodies: &[Body]) -> Vec<BodyRow> {
    let row = |body: &Body| {
        let weapon = body.in_hand().weapon;
        let thrown = body.throwable().filter(|_| body.charge.is_running());
        let loadout = viewer.world.seat(body.seat).loadout;
        let concerns_viewer = |(target, _): &(u32, _)| {
            viewer.knows_of(body.team) || viewer.own_body().is_some_and(|own| own.id == *target)
        };
        let lock = body.lock.filter(concerns_viewer).zip(weapon.lock());
        BodyRow {
            id: body.id,
            seat: body.seat,
            colour: viewer.world.team(body.team).colour,
            x: body.at.x,
            y: body.at.y,
            vx: body.velocity.x,
            vy: body.velocity.y,
            yaw: body.yaw,
            pitch: body.pitch,
            health: body.health,
            full_health: body.full_health(),
            weapon: weapon.id().into(),
            reload: body.reload.is_running().then(|| {
                Fixed::ONE - body.reload.part_of(body.perks.time(Stat::Reload, weapon.reload))
            }),
            charge: thrown.map(|place| body.charge.part_of(body.weapons[place].weapon.charge)),
            shielded: body.shield.is_running(),
            concealed: viewer.game.concealment(viewer.world, body).is_some()
                && !viewer.world.is_carrier(body),
            lends_sight: viewer.lookouts.iter().any(|lookout| lookout.id == body.id),
            sight: viewer.game.eye(body).range,
            scoped: body.is_scoped(),
            burning: body.burn.is_some(),
            lock_on: lock.map(|((target, _), _)| target),
            lock: lock.map(|((_, held), lock)| held.part_of(lock.takes)),
            figure: loadout.figure.map_or("", FigureId::id).into(),
            trim: loadout.trim.map_or("", TrimId::id).into(),
            spread: body.spread(),
            sighting: body.buttons.has(Buttons::SIGHTS),
        }
    };
    bodies.iter().filter(|body| viewer.sees_body(body)).map(row).collect()
}

pub fn weapons(body: &Body) -> Vec<WeaponRow> {
    let carried = (0..).zip(&body.weapons);
    let worth_showing = carried
        .filter(|&(place, it)| it.is_usable() || place == body.held || !it.weapon.is_thrown());
    let rows = worth_showing.map(|(place, carried)| WeaponRow {
        weapon: carried.weapon.id().into(),
        loaded: (carried.weapon.magazine > 0).then_some(carried.loaded),
        reserve: carried.reserve.filter(|_| !carried.weapon.is_thrown()),
        held: place == body.held,
        ready_to_throw: body.throwable() == Some(place.into()),
        magazine: carried.magazine,
    });
    rows.collect()
}

pub fn things(viewer: &Viewer) -> Vec<ThingRow> {
    let friendly = |thing: &Thing| thing.team().is_some_and(|team| viewer.knows_of(team));
    let shows = |thing: &&Thing| match thing.kind {
        ThingKind::Smoke | ThingKind::Plane => true,
        ThingKind::Mine | ThingKind::Sentry | ThingKind::Drone if friendly(thing) => true,
        _ => viewer.seat.is_some() && viewer.seat == thing.owner() || viewer.sees_point(thing.at),
    };
    let row = |thing: &Thing| {
        let (radius, health, arms) = match (&thing.weapon.data().action, thing.kind) {
            (&Action::Mine { trigger, arms }, _) => {
                (trigger * i32::from(friendly(thing)), None, Some(arms))
            }
            (Action::Machine(machine), ThingKind::Sentry | ThingKind::Drone) => {
                let full =
                    thing.perks.count(Stat::Machines, machine.health).max(thing.health).max(1);
                (
                    Fixed::ZERO,
                    Some(Fixed::ratio(thing.health.into(), full.into())),
                    Some(machine.arms),
                )
            }
            _ => (thing.cloud().unwrap_or_default(), None, None),
        };
        ThingRow {
            id: thing.id,
            kind: thing.kind,
            weapon: thing.weapon.id().into(),
            colour: thing.team().map_or(0, |team| viewer.world.team(team).colour),
            x: thing.at.x,
            y: thing.at.y,
            z: thing.height,
            vx: thing.velocity.x,
            vy: thing.velocity.y,
            vz: thing.climb,
            radius,
            age: thing.age,
            yaw: thing.yaw,
            health,
            armed: arms.map(|arms| thing.age.part_of(arms)),
            friendly: friendly(thing),
        }
    };
    viewer.world.things.iter().filter(shows).map(row).collect()
}

pub fn fixtures(viewer: &Viewer) -> Vec<FixtureRow> {
    let (arena, switch) = (&viewer.game.arena, viewer.switch());
    let rows = arena.sites.iter().zip(&viewer.world.fixtures).enumerate().map(
        |(place, (site, fixture))| {
            let whole =
                if site.prop.piece == Piece::Door { SLIDE.into() } else { site.prop.health.max(1) };
            FixtureRow {
                tile: arena.tile_number(site.cell),
                level: Fixed::ratio(i32::from(fixture.level).min(whole), whole),
                clear: fixture.clear,
                on: if site.prop.light.is_some() { fixture.is_lit() } else { fixture.on },
                locked: fixture.locked.is_running(),
                usable: switch == Some(place),
            }
        },
    );
    rows.collect()
}

pub fn blips(viewer: &Viewer) -> Vec<Blip> {
    let marked = |body: &&Body| {
        viewer.own_body().is_some_and(|own| own.has_on_radar(body.at)) && !viewer.sees_body(body)
    };
    viewer
        .world
        .bodies
        .iter()
        .filter(marked)
        .map(|body| Blip { x: body.at.x, y: body.at.y })
        .collect()
}

pub fn pickups(viewer: &Viewer) -> Vec<PickupRow> {
    let rows = viewer.world.pickups.iter().map(|pickup| {
        let empty = if pickup.pad {
            pickup.timer.part_of(CONTENT.soldier.pickups.refill)
        } else {
            Fixed::ZERO
        };
        PickupRow {
            id: pickup.id,
            gives: pickup.gives.id().into(),
            x: pickup.at.x,
            y: pickup.at.y,
            pad: pickup.pad,
            ready: viewer.sees_point(pickup.at).then(|| Fixed::ONE - empty),
        }
    });
    rows.filter(|row| row.pad || row.ready.is_some()).collect()
}

/// Marks where planes are about to land.
pub fn warnings(world: &World) -> Vec<Marker> {
    let warning = |plane: &Thing| {
        let (at, progress) = plane.landing()?;
        Some(Marker {
            radius: plane.weapon.blast.as_ref()?.radius,
            colour: plane.team().map(|team| world.team(team).colour),
            progress: Some(progress),
            ..Marker::new(MarkerKind::Danger, plane.id, at)
        })
    };
    world.things.iter().filter_map(warning).collect()
}

impl Marker {
    pub(crate) fn new(kind: MarkerKind, id: u32, at: Vec2) -> Self {
        Self { id, kind, x: at.x, y: at.y, ..Self::default() }
    }
}
