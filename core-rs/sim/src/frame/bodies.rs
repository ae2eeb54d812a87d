//! The rows for the bodies in sight, and for what the viewer's own carries.

use super::{Act, Blip, BodyRow, Load, WeaponRow, viewer::Viewer};
use crate::{
    content::{Content, Gait, Id, Resource, Stat},
    input::Buttons,
    math::{Angle, Fixed, Ticks, Vec2},
    systems::{abilities, movement::gait},
    world::{Body, BodyId, Driver, Inventory, SCENERY, Sighting, World},
};

/// With this few creatures left to scrap, the minimap marks them.
const STRAGGLERS: usize = 5;

/// The soldiers to show. One whose fall is only predicted waits where it was hit.
pub fn standing<'a>(predicted: &'a World, confirmed: &'a World) -> (Vec<Body>, Vec<&'a Inventory>) {
    let armed = |world: &'a World| world.bodies.iter().copied().zip(&world.inventories);
    let in_doubt = armed(confirmed).filter_map(|(body, inventory)| {
        let fall = predicted.seat(body.seat()).fall.filter(|fall| fall.body == body.id)?;
        Some((Body { at: fall.at, velocity: Vec2::ZERO, health: 0, ..body }, inventory))
    });
    armed(predicted).chain(in_doubt).unzip()
}

pub fn rows(viewer: &Viewer, soldiers: &[Body], inventories: &[&Inventory]) -> Vec<BodyRow> {
    let others =
        &viewer.world.bodies[viewer.world.soldiers().len()..viewer.world.hull_slots().start];
    let mut rows = Vec::with_capacity(soldiers.len() + others.len());
    let armed = soldiers.iter().zip(inventories).filter(|(body, _)| viewer.sees_body(body));
    rows.extend(armed.map(|(body, inventory)| with_inventory(viewer, body, inventory)));
    let is_shown = |body: &&Body| {
        viewer.sees_body(body) && body.id.site().and_then(|it| viewer.last_seen_on(it)).is_none()
    };
    rows.extend(others.iter().filter(is_shown).map(|body| {
        let copies = body.leader().filter(|_| viewer.game.content[body.kind].mimics);
        match copies.and_then(|id| soldiers.iter().position(|it| it.id == id)) {
            Some(owner) => decoy(viewer, body, &soldiers[owner], inventories[owner]),
            None => row(viewer, body),
        }
    }));
    rows.extend((0..viewer.world.fixtures.len()).filter_map(|it| remembered_prop(viewer, it)));
    let sightings = viewer.army_team().into_iter().flat_map(|team| viewer.world.sightings_by(team));
    let is_unseen =
        |it: &&Sighting| !viewer.world.body(it.id).is_some_and(|it| viewer.sees_body(it));
    rows.extend(sightings.filter(is_unseen).map(|sighting| remembered(viewer, sighting)));
    rows
}

/// A decoy has its owner's looks, and is seen to lose health as its owner would.
fn decoy(viewer: &Viewer, body: &Body, owner: &Body, inventory: &Inventory) -> BodyRow {
    let (own, copied) = (row(viewer, body), with_inventory(viewer, owner, inventory));
    BodyRow {
        kind: copied.kind,
        seat: copied.seat.filter(|_| !own.friendly),
        health: (copied.health - (body.full_health - body.health)).max(1),
        full_health: copied.full_health,
        weapon: copied.weapon,
        figure: copied.figure,
        trim: copied.trim,
        kit: copied.kit,
        life: own.life.filter(|_| own.friendly),
        decoy: true,
        ..own
    }
}

fn remembered_prop(viewer: &Viewer, place: usize) -> Option<BodyRow> {
    let health = viewer.last_seen_on(place).filter(|&health| health > 0)?;
    let site = viewer.game.arena.sites[place];
    let (id, kind) = (BodyId::of_prop(place), viewer.game.content[site.prop].kind?);
    let (by, at) = (viewer.team?, site.cell.middle());
    Some(remembered(
        viewer,
        &Sighting { by, id, kind, team: SCENERY, at, health, built: Fixed::ONE },
    ))
}

fn remembered(
    viewer: &Viewer,
    &Sighting { id, kind, team, at, health, built, .. }: &Sighting,
) -> BodyRow {
    let game = viewer.game;
    let body = Body::new(id, (kind, &game.content[kind]), team, at, Angle::ZERO);
    BodyRow {
        z: game.floor(at),
        health: health.into(),
        act: if built < Fixed::ONE { Act::Unfinished } else { Act::Moving },
        progress: built,
        remembered: true,
        ..row(viewer, &body)
    }
}

pub(super) fn row(viewer: &Viewer, body: &Body) -> BodyRow {
    let kind = &viewer.game.content[body.kind];
    let team = viewer.world.teams.get(usize::from(body.team));
    let progress = body.progress();
    let friendly = team.is_some() && viewer.knows_of(body.team);
    let leaps = body.act == Act::Striking && gait(kind, body) == Gait::Air;
    let arc = || progress * (Fixed::ONE - progress) * (kind.radius + Fixed::ONE) * 4;
    let attack = kind.attack.as_ref();
    let ring = kind.aura.as_ref().filter(|aura| aura.heals > 0).map(|aura| aura.radius);
    BodyRow {
        id: body.id,
        kind: body.kind.place().into(),
        seat: if let Driver::Controls(seat) = body.driver { Some(seat) } else { body.lent_to() },
        owner: body.owner.or(viewer.commander_of(body.id.army())),
        team: team.map(|_| body.team),
        colour: team.map(|team| team.colour),
        friendly,
        x: body.at.x,
        y: body.at.y,
        z: if leaps { body.height + arc() } else { body.height },
        vx: body.velocity.x,
        vy: body.velocity.y,
        // A building keeps square to the grid, whichever way its gun points.
        hull: if kind.building.is_some() { Angle::ZERO } else { body.yaw },
        yaw: body.yaw,
        pitch: body.pitch,
        health: body.health,
        full_health: body.full_health,
        act: body.act,
        progress,
        aim_x: body.intent.aim.x,
        aim_y: body.intent.aim.y,
        aim_radius: ring.or(attack.map(|attack| attack.radius)).unwrap_or_default(),
        weapon: attack.and_then(|attack| attack.shot).map(|weapon| weapon.place().into()),
        concealed: body.is_hidden(&viewer.game.content),
        life: (kind.lives)
            .map(|it| Fixed::ONE - Ticks(viewer.world.tick - body.born).min(it).part_of(it)),
        shielded: body.shield.is_running(),
        burning: body.burn.is_some(),
        load: body.orders().and_then(|it| it.load).map(|(resource, _)| match resource {
            Resource::Tin => Load::Tin,
            Resource::Oil => Load::Oil,
        }),
        energy: abilities::energy(&viewer.game.content, body).filter(|_| friendly),
        ..BodyRow::default()
    }
}

fn with_inventory(viewer: &Viewer, body: &Body, inventory: &Inventory) -> BodyRow {
    let (game, content) = (viewer.game, &*viewer.game.content);
    let (weapon, loadout) = (inventory.weapon(content), viewer.world.seat(body.seat()).loadout);
    let thrown = inventory.throwable(content).filter(|_| inventory.charge.is_running());
    let concerns_viewer = |&(target, _): &(_, _)| {
        viewer.knows_of(body.team) || viewer.own_body().is_some_and(|own| own.id == target)
    };
    let lock = inventory.lock.filter(concerns_viewer).zip(weapon.lock());
    let reloading =
        || inventory.reload.part_of(content.time(body.perks, Stat::Reload, weapon.reload));
    BodyRow {
        weapon: Some(inventory.in_hand().weapon.place().into()),
        reload: inventory.reload.is_running().then(|| Fixed::ONE - reloading()),
        charge: thrown
            .map(|it| inventory.charge.part_of(content[inventory.weapons[it].weapon].charge)),
        concealed: game.concealment(viewer.world, body).is_some() && !viewer.world.is_carrier(body),
        sight: game.eye(body).range,
        scoped: body.scoped,
        lock_on: lock.map(|((target, _), _)| target),
        lock: lock.map(|((_, held), lock)| held.part_of(lock.takes)),
        figure: loadout.figure.map(|it| it.place().into()),
        trim: loadout.trim.map(|it| it.place().into()),
        spread: inventory.spread(content, body),
        sighting: inventory.buttons.has(Buttons::SIGHTS),
        kit: inventory.kit.map(|kit| content.menu_place(kit)),
        stride: inventory.footwork.stride,
        progress: inventory.footwork.dodge.map_or(body.progress(), |(_, left)| {
            Fixed::ONE - left.part_of(content.soldier.dodge.lasts)
        }),
        ..row(viewer, body)
    }
}

pub fn weapons(content: &Content, inventory: &Inventory) -> Vec<WeaponRow> {
    let rows = (0..).zip(&inventory.weapons).filter_map(|(place, carried)| {
        let (weapon, held) = (&content[carried.weapon], place == inventory.held);
        (carried.is_usable() || held || !weapon.is_thrown()).then(|| WeaponRow {
            weapon: carried.weapon.place().into(),
            loaded: (weapon.magazine > 0).then_some(carried.loaded),
            reserve: carried.reserve.filter(|_| !weapon.is_thrown()),
            held,
            ready_to_throw: inventory.throwable(content) == Some(place.into()),
            magazine: carried.magazine,
        })
    });
    rows.collect()
}

/// The unseen enemies that the minimap marks: those on the viewer's radar, and a wave's last few.
pub fn blips(viewer: &Viewer) -> Vec<Blip> {
    let world = viewer.world;
    let few = world.creatures().iter().filter(|it| it.is_wanted()).count() <= STRAGGLERS;
    let on_radar = |at| viewer.own_body().is_some_and(|own| viewer.game.has_on_radar(own, at));
    let is_marked =
        |it: &&Body| (few && it.is_wanted() || on_radar(it.at)) && !viewer.sees_body(it);
    let marked = world.soldiers().iter().chain(world.troops()).filter(is_marked);
    marked.map(|body| Blip { x: body.at.x, y: body.at.y }).collect()
}
