//! What vehicles change in a frame. A driver's row becomes its vehicle's, and so does all that
//! names the driver's body.

use super::{
    Act, BodyRow, Frame, Marker, MarkerKind, ProjectileKind, Stride, WeaponRow, bodies,
    viewer::Viewer,
};
use crate::{
    content::{Id, Vehicle},
    input::Buttons,
    math::{Fixed, Ticks},
    systems::vehicles::{self, driving, gunnery, repairs},
    world::{Body, BodyId, Hull, Projectile, World},
};

pub fn fill(viewer: &Viewer, confirmed: &World, frame: &mut Frame) {
    let (game, world) = (viewer.game, viewer.world);
    // A vehicle whose fall is only predicted waits where it was hit, as a soldier does.
    let driven_by = |seat| world.driven_by(seat).or_else(|| confirmed.driven_by(seat));
    let shown_as = |id: BodyId| {
        let is_driving =
            world.body(id).or(confirmed.body(id)).is_some_and(|it| it.drives.is_some());
        id.seat().filter(|_| is_driving).and_then(driven_by).map_or(id, |(vehicle, _)| vehicle.id)
    };
    for row in &mut frame.bodies {
        row.lock_on = row.lock_on.map(shown_as);
        match (row.act, row.id.seat()) {
            (Act::Driving, Some(seat)) => {
                driven_by(seat)
                    .into_iter()
                    .for_each(|(body, hull)| *row = driven(viewer, row, body, hull));
            }
            (Act::Riding, Some(seat)) => {
                row.aboard = world.vehicle_slot(seat).map(|it| world.bodies[it].id)
            }
            _ => {}
        }
    }
    let is_shown = |(body, hull): &(&Body, &Hull)| {
        let is_in_doubt = body.act == Act::Wrecked && body.born > confirmed.tick;
        body.owner.is_none()
            && !is_in_doubt
            && (hull.vehicle.is_none() || viewer.sees_point(body.at))
    };
    frame.bodies.extend(world.hulls().filter(is_shown).map(|(body, hull)| row(viewer, body, hull)));
    frame.markers.iter_mut().for_each(|marker| marker.carrier = marker.carrier.map(shown_as));
    frame.markers.extend(world.projectiles.iter().filter_map(|it| warning(viewer, it)));
    frame.status.eyes = frame.status.eyes.map(shown_as);
    for row in &mut frame.seats {
        let vehicle = world
            .body_of(row.seat)
            .map_or_else(|| game.vehicle_for(world, row.seat), |it| it.drives);
        row.vehicle = vehicle.map(|it| game.content.vehicle_place(it));
    }
    prompt(viewer, frame);
    if let Some((body, hull)) = viewer.seat.and_then(|seat| world.driven_by(seat)) {
        at_the_controls(viewer, body, hull, frame);
    }
}

fn row(viewer: &Viewer, body: &Body, hull: &Hull) -> BodyRow {
    let (content, lasts) = (&*viewer.game.content, viewer.game.ruleset.wrecks);
    let age = Ticks(viewer.world.tick.saturating_sub(body.born));
    BodyRow {
        hull: hull.heading,
        vehicle: hull.vehicle.map(|it| content.vehicle_place(it)),
        weapon: hull.vehicle.and_then(|it| content[it].gun).map(|it| it.place().into()),
        life: (body.act == Act::Wrecked).then(|| Fixed::ONE - age.part_of(lasts)),
        ..bodies::row(viewer, body)
    }
}

fn driven(viewer: &Viewer, driver: &BodyRow, body: &Body, hull: &Hull) -> BodyRow {
    let (game, content) = (viewer.game, &*viewer.game.content);
    let vehicle: Option<&Vehicle> = hull.vehicle.map(|it| &content[it]);
    let gun = vehicle.and_then(|it| it.gun).map(|it| &content[it]);
    let reload = gun
        .map(|it| it.interval)
        .filter(|&it| it >= gunnery::SLOW_RELOAD && hull.reload.is_running());
    // Enemies are told where a shell will land only once it is in the air.
    let mark = vehicle
        .filter(|_| driver.friendly)
        .and_then(|it| gunnery::mark(game, viewer.world, body, it));
    let aim = mark.unwrap_or(body.at);
    BodyRow {
        x: driver.x,
        y: driver.y,
        vx: driver.vx,
        vy: driver.vy,
        health: if driver.health > 0 { body.health } else { 0 },
        aim_x: aim.x,
        aim_y: aim.y,
        aim_radius: mark.and(gun).and_then(|it| it.danger()).unwrap_or_default(),
        reload: reload.map(|whole| Fixed::ONE - hull.reload.part_of(whole)),
        charge: hull.drifting.is_running().then(|| hull.drifting.part_of(driving::DRIFT_EARNS)),
        stride: stride(driving::is_drifting(&content[body.kind], body), hull),
        spread: gun.and_then(|it| it.gun()).map(|it| it.spread).unwrap_or_default(),
        scoped: body.scoped,
        sighting: body.intent.buttons.has(Buttons::SIGHTS),
        shielded: driver.shielded,
        concealed: driver.concealed,
        burning: driver.burning,
        sight: driver.sight,
        figure: driver.figure,
        trim: driver.trim,
        ..row(viewer, body, hull)
    }
}

fn stride(is_drifting: bool, hull: &Hull) -> Stride {
    match () {
        () if hull.spun.is_running() => Stride::Spinning,
        () if hull.boost.is_running() => Stride::Boosting,
        () if is_drifting => Stride::Drifting,
        () => Stride::Walking,
    }
}

/// Marks where a vehicle's lobbed shell will land.
fn warning(viewer: &Viewer, shell: &Projectile) -> Option<Marker> {
    let content = &*viewer.game.content;
    let is_lobbed = shell.kind == ProjectileKind::Shot && content.lobs(shell.weapon);
    let by = shell.by.filter(|by| is_lobbed && by.body.is_hull())?;
    let (at, left) = shell.flight.landing(viewer.game.ground(viewer.world));
    let flown = shell.age.as_seconds();
    (viewer.knows_of(by.team) || viewer.sees_point(at)).then_some(Marker {
        radius: content[shell.weapon].danger()?,
        colour: viewer.world.colour_of(Some(by.team)),
        progress: Some(flown / (flown + left).max(Fixed::ratio(1, 60))),
        ..Marker::new(MarkerKind::Danger, shell.id, at)
    })
}

fn prompt(viewer: &Viewer, frame: &mut Frame) {
    let (game, world) = (viewer.game, viewer.world);
    let Some(own) = viewer.own_body() else { return };
    if own.is_aboard() {
        frame.status.dodge = None;
    }
    let Some(slot) = vehicles::boarding(game, world, own) else { return };
    let name = world.hull(slot).vehicle.map_or("", |it| &game.content[it].name);
    frame.status.boards = Some(world.bodies[slot].id);
    frame.status.prompt = match (own.act, world.bodies[slot].owner) {
        (Act::Driving, _) => "Climb out".into(),
        (Act::Riding, _) => "Jump off".into(),
        (_, None) => ["Drive the ", name].concat(),
        (_, Some(_)) => ["Ride on the ", name].concat(),
    };
}

/// Tells a driver of its vehicle's gun and trick, in place of its own.
fn at_the_controls(viewer: &Viewer, body: &Body, hull: &Hull, frame: &mut Frame) {
    let (content, status) = (&*viewer.game.content, &mut frame.status);
    let Some((vehicle, seat)) = hull.vehicle.map(|it| &content[it]).zip(body.owner) else { return };
    status.ability = vehicle.trick.as_ref().map(|it| Fixed::ONE - hull.trick.part_of(it.recharge));
    status.tank_steering = viewer.world.seat(seat).loadout.tank_steering;
    status.can_repair = repairs::is_possible(viewer.game, body);
    frame.weapons.retain(|row| row.ready_to_throw);
    frame.weapons.iter_mut().for_each(|row| row.held = false);
    let gun = |gun: crate::content::WeaponId| WeaponRow {
        weapon: gun.place().into(),
        held: true,
        ..WeaponRow::default()
    };
    frame.weapons.splice(..0, vehicle.gun.map(gun));
}
