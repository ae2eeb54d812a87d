//! The rows for what flies and lies in sight.

use super::{
    FixtureRow, Gift, Marker, MarkerKind, Meter, PickupRow, ProjectileKind, ProjectileRow,
    ProtectedRow, WreckRow, viewer::Viewer,
};
use crate::{
    content::{Action, Id, Mine, Piece},
    math::{Fixed, Ticks, Vec2},
    world::{Projectile, Supply, Wreck},
};

pub fn gift(supply: Supply) -> (Gift, Option<u16>) {
    let weapon = if let Supply::Weapon(it) = supply { Some(it.place().into()) } else { None };
    (supply.gift(), weapon)
}

pub fn projectiles(viewer: &Viewer) -> Vec<ProjectileRow> {
    let content = &*viewer.game.content;
    let row = |projectile: &Projectile| {
        let Projectile { id, kind, weapon, flight, age, .. } = *projectile;
        let friendly = projectile.team().is_some_and(|team| viewer.knows_of(team));
        let is_own = viewer.seat.is_some() && viewer.seat == projectile.owner();
        let always_shows = matches!(kind, ProjectileKind::Smoke | ProjectileKind::Plane)
            || kind == ProjectileKind::Mine && friendly;
        let (radius, arms) = match content[weapon].action {
            Action::Mine(Mine { trigger, arms }) => (trigger * i32::from(friendly), Some(arms)),
            _ => (projectile.cloud(content).unwrap_or_default(), None),
        };
        (always_shows || is_own || viewer.sees_point(flight.at)).then(|| ProjectileRow {
            id,
            kind,
            weapon: weapon.place().into(),
            colour: viewer.world.colour_of(projectile.team()).unwrap_or(0),
            x: flight.at.x,
            y: flight.at.y,
            z: flight.height,
            vx: flight.velocity.x,
            vy: flight.velocity.y,
            vz: flight.climb,
            radius,
            age,
            armed: arms.map(|arms| age.part_of(arms)),
            tether: projectile.by.filter(|_| kind == ProjectileKind::Hook).map(|by| by.body),
            friendly,
        })
    };
    // A barrage shows as a marker.
    let flying = viewer.world.projectiles.iter().filter(|it| it.kind != ProjectileKind::Barrage);
    flying.filter_map(row).collect()
}

pub fn fixtures(viewer: &Viewer) -> Vec<FixtureRow> {
    let (arena, switch) = (&viewer.game.arena, viewer.switch());
    let rows = arena.sites.iter().zip(&viewer.world.fixtures).enumerate().map(
        |(place, (site, fixture))| FixtureRow {
            tile: arena.tile_number(site.cell),
            level: level(viewer, place),
            clear: viewer.last_seen_on(place).map_or(fixture.clear, |health| health == 0),
            on: if viewer.game.content[site.prop].light.is_some() {
                fixture.is_lit()
            } else {
                fixture.on
            },
            locked: fixture.locked.is_running(),
            usable: switch == Some(place),
        },
    );
    rows.collect()
}

pub fn protected(viewer: &Viewer) -> Vec<ProtectedRow> {
    let row =
        |(area, (_, team))| Some(ProtectedRow { area, colour: viewer.world.colour_of(team)? });
    (0..).zip(viewer.game.protected_areas(viewer.world)).filter_map(row).collect()
}

/// How far a door is open, or a keypad's code is in.
fn level(viewer: &Viewer, place: usize) -> Fixed {
    let prop = &viewer.game.content[viewer.game.arena.sites[place].prop];
    let whole = if prop.piece.is_door() { prop.slide } else { prop.hold };
    let so_far = Ticks(viewer.world.fixtures[place].level.into());
    if whole.is_running() { so_far.part_of(whole) } else { Fixed::ZERO }
}

/// What the use button would do for the viewer now.
pub fn prompt(viewer: &Viewer) -> &'static str {
    match viewer.switch().map(|place| &viewer.game.content[viewer.game.arena.sites[place].prop]) {
        None => "",
        Some(prop) if prop.hold.is_running() => "Hold to enter the code",
        Some(prop) if prop.piece == Piece::Button => "Press the button",
        Some(_) => "Pull the switch",
    }
}

/// The gauge of a keypad that is being held beside the viewer.
pub fn keypad(viewer: &Viewer) -> Option<Meter> {
    let value = Some(level(viewer, viewer.switch()?)).filter(|&value| value > Fixed::ZERO)?;
    Some(Meter { label: "Entering the code".into(), value, ..Meter::default() })
}

pub fn pickups(viewer: &Viewer) -> Vec<PickupRow> {
    let rows = viewer.world.pickups.iter().map(|pickup| {
        let empty = if pickup.pad {
            pickup.timer.part_of(viewer.game.content.soldier.pickups.refill)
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

pub fn wrecks(viewer: &Viewer) -> Vec<WreckRow> {
    let row = |wreck: &Wreck| WreckRow {
        id: wreck.id,
        kind: wreck.kind.place().into(),
        x: wreck.at.x,
        y: wreck.at.y,
        z: viewer.game.floor(wreck.at),
        left: Fixed::ONE - wreck.age(viewer.world.tick).min(Wreck::LASTS).part_of(Wreck::LASTS),
    };
    viewer.world.wrecks.iter().filter(|it| viewer.sees_point(it.at)).map(row).collect()
}

/// Marks where planes are about to land, and the barrages and bombs in sight.
pub fn warnings(viewer: &Viewer) -> Vec<Marker> {
    let (world, content) = (viewer.world, &*viewer.game.content);
    let warning = |plane: &Projectile| {
        let (at, progress) = plane.landing(content)?;
        Some(Marker {
            radius: content[plane.weapon].blast.as_ref()?.radius,
            colour: world.colour_of(plane.team()),
            progress: Some(progress),
            ..Marker::new(MarkerKind::Danger, plane.id, at)
        })
    };
    let coming = |it: &Projectile| {
        let (scatter, warning) = match &content[it.weapon].action {
            Action::Barrage(barrage) => (barrage.scatter, barrage.warning),
            Action::Toss(toss) if toss.warns => (Fixed::ZERO, toss.fuse),
            _ => return None,
        };
        let is_known = it.team().is_some_and(|team| viewer.knows_of(team));
        (is_known || viewer.sees_point(it.at())).then_some(Marker {
            radius: content[it.weapon].blast.as_ref()?.radius + scatter,
            colour: world.colour_of(it.team()),
            progress: Some(it.age.part_of(warning).min(Fixed::ONE)),
            ..Marker::new(MarkerKind::Danger, it.id, it.at())
        })
    };
    world.projectiles.iter().filter_map(|it| warning(it).or_else(|| coming(it))).collect()
}

impl Marker {
    pub(crate) fn new(kind: MarkerKind, id: u32, at: Vec2) -> Self {
        Self { id, kind, x: at.x, y: at.y, ..Self::default() }
    }
}
