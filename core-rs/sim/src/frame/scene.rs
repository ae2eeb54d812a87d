//! The rows for what stands, flies and lies in sight.

use super::{
    Act, Blip, BodyRow, FixtureRow, Gift, Marker, MarkerKind, PickupRow, ProjectileKind,
    ProjectileRow, ThingKind, WeaponRow, viewer::Viewer,
};
use crate::{
    content::{Action, CONTENT, Id, Piece, Stat, WeaponId, kind_ids},
    input::Buttons,
    math::{Fixed, Vec2},
    systems::doors::SLIDE,
    world::{Body, BodyId, Supply, Thing, World},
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
            id: BodyId(body.id),
            kind: kind_place("soldier"),
            seat: Some(body.seat),
            owner: Some(body.seat),
            team: Some(body.team),
            colour: Some(viewer.world.team(body.team).colour),
            friendly: viewer.knows_of(body.team),
            hull: body.yaw,
            x: body.at.x,
            y: body.at.y,
            vx: body.velocity.x,
            vy: body.velocity.y,
            yaw: body.yaw,
            pitch: body.pitch,
            health: body.health,
            full_health: body.full_health(),
            weapon: Some(weapon_place(weapon)),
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
            lock_on: lock.map(|((target, _), _)| BodyId(target)),
            lock: lock.map(|((_, held), lock)| held.part_of(lock.takes)),
            figure: loadout.figure.map(|it| it.place().into()),
            trim: loadout.trim.map(|it| it.place().into()),
            spread: body.spread(),
            sighting: body.buttons.has(Buttons::SIGHTS),
            ..BodyRow::default()
        }
    };
    bodies.iter().filter(|body| viewer.sees_body(body)).map(row).collect()
}

pub fn weapons(body: &Body) -> Vec<WeaponRow> {
    let carried = (0..).zip(&body.weapons);
    let worth_showing = carried
        .filter(|&(place, it)| it.is_usable() || place == body.held || !it.weapon.is_thrown());
    let rows = worth_showing.map(|(place, carried)| WeaponRow {
        weapon: weapon_place(carried.weapon),
        loaded: (carried.weapon.magazine > 0).then_some(carried.loaded),
        reserve: carried.reserve.filter(|_| !carried.weapon.is_thrown()),
        held: place == body.held,
        ready_to_throw: body.throwable() == Some(place.into()),
        magazine: carried.magazine,
    });
    rows.collect()
}

pub fn kind_place(id: &str) -> u16 {
    kind_ids().position(|it| it == id).unwrap_or_default() as u16
}

pub fn weapon_place(weapon: WeaponId) -> u16 {
    weapon.place().into()
}

pub fn gift(supply: Supply) -> (Gift, Option<u16>) {
    match supply {
        Supply::Health => (Gift::Health, None),
        Supply::Ammo => (Gift::Ammo, None),
        Supply::Weapon(weapon) => (Gift::Weapon, Some(weapon_place(weapon))),
    }
}

fn is_friendly(viewer: &Viewer, thing: &Thing) -> bool {
    thing.team().is_some_and(|team| viewer.knows_of(team))
}

fn shows(viewer: &Viewer, thing: &Thing) -> bool {
    match thing.kind {
        ThingKind::Smoke | ThingKind::Plane => true,
        ThingKind::Mine | ThingKind::Sentry | ThingKind::Drone if is_friendly(viewer, thing) => {
            true
        }
        _ => viewer.seat.is_some() && viewer.seat == thing.owner() || viewer.sees_point(thing.at),
    }
}

pub fn machines(viewer: &Viewer) -> Vec<BodyRow> {
    let row = |thing: &Thing| {
        let Action::Machine(machine) = &thing.weapon.data().action else { return None };
        let full = thing.perks.count(Stat::Machines, machine.health).max(thing.health).max(1);
        Some(BodyRow {
            id: BodyId(thing.id),
            kind: kind_place(thing.weapon.id()),
            owner: thing.owner(),
            team: thing.team(),
            colour: thing.team().map(|team| viewer.world.team(team).colour),
            friendly: is_friendly(viewer, thing),
            x: thing.at.x,
            y: thing.at.y,
            z: thing.height,
            hull: thing.yaw,
            yaw: thing.yaw,
            health: thing.health.into(),
            full_health: full.into(),
            act: if thing.age < machine.arms { Act::Rising } else { Act::Moving },
            progress: thing.age.part_of(machine.arms),
            weapon: Some(weapon_place(thing.weapon)),
            ..BodyRow::default()
        })
    };
    let things = viewer.world.things.iter();
    things.filter(|it| it.is_machine() && shows(viewer, it)).filter_map(row).collect()
}

pub fn props(viewer: &Viewer) -> Vec<BodyRow> {
    let sites = viewer.game.arena.sites.iter().zip(&viewer.world.fixtures).enumerate();
    let standing = sites.filter(|(_, (site, it))| site.prop.piece == Piece::Breakable && !it.clear);
    let rows = standing.map(|(place, (site, fixture))| BodyRow {
        id: BodyId(crate::systems::fixtures::body_id(place)),
        kind: kind_place(site.prop.id()),
        x: site.cell.middle().x,
        y: site.cell.middle().y,
        health: fixture.level.into(),
        full_health: site.prop.health,
        ..BodyRow::default()
    });
    rows.collect()
}

pub fn projectiles(viewer: &Viewer) -> Vec<ProjectileRow> {
    let row = |thing: &Thing| {
        let kind = match thing.kind {
            ThingKind::Shot => ProjectileKind::Shot,
            ThingKind::Grenade => ProjectileKind::Grenade,
            ThingKind::Mine => ProjectileKind::Mine,
            ThingKind::Smoke => ProjectileKind::Smoke,
            ThingKind::Plane => ProjectileKind::Plane,
            ThingKind::Blade => ProjectileKind::Blade,
            ThingKind::Sentry | ThingKind::Drone => return None,
        };
        let friendly = is_friendly(viewer, thing);
        let (radius, arms) = match thing.weapon.data().action {
            Action::Mine { trigger, arms } => (trigger * i32::from(friendly), Some(arms)),
            _ => (thing.cloud().unwrap_or_default(), None),
        };
        Some(ProjectileRow {
            id: thing.id,
            kind,
            weapon: weapon_place(thing.weapon),
            colour: thing.team().map_or(0, |team| viewer.world.team(team).colour),
            x: thing.at.x,
            y: thing.at.y,
            z: thing.height,
            vx: thing.velocity.x,
            vy: thing.velocity.y,
            vz: thing.climb,
            radius,
            age: thing.age,
            armed: arms.map(|arms| thing.age.part_of(arms)),
            friendly,
        })
    };
    viewer.world.things.iter().filter(|it| shows(viewer, it)).filter_map(row).collect()
}

pub fn fixtures(viewer: &Viewer) -> Vec<FixtureRow> {
    let (arena, switch) = (&viewer.game.arena, viewer.switch());
    let rows = arena.sites.iter().zip(&viewer.world.fixtures).enumerate().map(
        |(place, (site, fixture))| {
            let slid = if site.prop.piece == Piece::Door { fixture.level } else { 0 };
            FixtureRow {
                tile: arena.tile_number(site.cell),
                level: Fixed::ratio(slid.min(SLIDE).into(), SLIDE.into()),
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
            gives: gift(pickup.gives).0,
            weapon: gift(pickup.gives).1,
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
