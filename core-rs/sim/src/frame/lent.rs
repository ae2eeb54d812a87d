//! What changes in a frame while its seat has the controls of a unit.

use super::{
    Act, BodyRow, Frame, TaskKind, bodies, commander::task_kind, pack::rows, viewer::Viewer,
};
use crate::{
    content::{Gait, Id},
    drivers::lent::{aim, jobs},
    input::Buttons,
    math::{Fixed, Ticks},
    systems::abilities,
    world::{Body, BodyId, Job, World},
};

rows! {
    /// The unit that the viewer's seat drives.
    pub struct LentRow {
        /// The unit.
        pub body: BodyId,
        /// How far above the floor it looks from. A shell or a spell lands where that line meets it.
        pub eye: Fixed,
        /// How far from its middle it can attack. 0 if it is unarmed.
        pub reach: Fixed,
        /// What is nearer than this is safe from it.
        pub least: Fixed,
        /// Whether its shots come down on a spot.
        pub lobs: bool,
        /// Whether it strikes, and does not shoot.
        pub melee: bool,
        /// The place among the weapons of what it casts.
        pub spell: Option<u16>,
        /// How far it can cast.
        pub cast_range: Option<Fixed>,
        /// The energy that it has.
        pub energy: Option<u16>,
        /// The energy that a cast takes.
        pub takes: Option<u16>,
        /// The most energy that it can have.
        pub holds: Option<u16>,
        /// Whether it can deploy or pack up.
        pub deploys: bool,
        /// Whether it is rooted until it packs up.
        pub deployed: bool,
        /// How much a worker has dug, and must take to a depot.
        pub load: u8,
        /// How much it digs at a time. 0 if it is no worker.
        pub carries: u8,
        /// What the use button would set it to work on.
        pub job: Option<BodyId>,
        /// What it goes back to when it is released.
        pub resumes: Option<TaskKind>,
    }
}

/// Puts the viewer behind the eyes of the unit that its seat drives. A fall that is only predicted
/// must not throw the player out of it.
pub fn look_through<'a>(viewer: &mut Viewer<'a>, confirmed: &'a World) {
    let (world, Some(seat)) = (viewer.world, viewer.seat) else { return };
    let in_doubt = || confirmed.lent_to(seat).filter(|it| world.body(it.id).is_none());
    if let Some(unit) = world.lent_to(seat).or_else(in_doubt) {
        viewer.eyes = Some(unit);
        viewer.lookouts.push(unit);
    }
}

pub fn fill(viewer: &Viewer, frame: &mut Frame) {
    let (game, world) = (viewer.game, viewer.world);
    // A kill cam looks through it too, but must not tell an enemy of its energy and orders.
    let is_own = |it: &&Body| viewer.seat.is_some() && it.lent_to() == viewer.seat;
    let Some(unit) = viewer.eyes.filter(is_own) else { return };
    match frame.bodies.iter_mut().find(|row| row.id == unit.id) {
        Some(row) => *row = own_row(viewer, unit),
        None => frame.bodies.push(BodyRow { health: 0, ..own_row(viewer, unit) }),
    }
    let row = row(viewer, unit);
    let charge = row
        .energy
        .zip(row.takes)
        .map(|(has, takes)| Fixed::ratio(has.into(), takes.max(1).into()).min(Fixed::ONE));
    let settled = if unit.act == Act::Rising { unit.progress() } else { Fixed::ONE };
    frame.status.ability = charge.or(row.deploys.then_some(settled));
    let job = jobs::at_hand(game, world, unit).filter(|_| unit.doing().is_none());
    frame.status.prompt = job.map_or_else(String::new, |(job, _)| prompt(viewer, job));
    frame.lent.push(LentRow { job: job.map(|(job, _)| job.subject()), ..row });
}

fn row(viewer: &Viewer, unit: &Body) -> LentRow {
    let (game, content) = (viewer.game, &*viewer.game.content);
    let (kind, orders) = (&content[unit.kind], unit.orders().copied().unwrap_or_default());
    let (ability, (least, reach)) = (kind.ability.as_ref(), aim::reach(kind));
    LentRow {
        body: unit.id,
        eye: aim::eye_height(kind),
        reach,
        least,
        lobs: aim::lobs(game, kind),
        melee: kind.attack.as_ref().is_some_and(|it| it.shot.is_none()),
        spell: ability.map(|it| it.weapon.place().into()),
        cast_range: ability.map(|it| content[it.weapon].range),
        energy: abilities::energy(content, unit),
        takes: ability.map(|it| it.takes),
        holds: ability.map(|it| it.holds),
        deploys: kind.deploys.is_some(),
        deployed: kind.deploys.is_some() && kind.moves.gait == Gait::Fixed,
        load: orders.load.map_or(0, |(_, amount)| amount),
        carries: kind.worker.as_ref().map_or(0, |it| it.carries),
        job: None,
        resumes: orders.verb().and_then(task_kind),
    }
}

/// The unit's row, with what only its driver is shown.
fn own_row(viewer: &Viewer, unit: &Body) -> BodyRow {
    let (game, world, content) = (viewer.game, viewer.world, &*viewer.game.content);
    let (kind, plain) = (&content[unit.kind], bodies::row(viewer, unit));
    let gun = kind.attack.as_ref().and_then(|it| it.shot).filter(|_| aim::lobs(game, kind));
    let shell = gun.map(|gun| (gun, aim::shot(game, world, unit).spot));
    let spell = || {
        let ability = kind.ability.as_ref().filter(|_| abilities::can_cast(content, unit))?;
        Some((ability.weapon, aim::spell(game, world, unit)?))
    };
    let landing = shell.or_else(spell).filter(|_| unit.is_free());
    let (spot, radius) = match landing {
        Some((weapon, spot)) => (spot, content[weapon].danger().unwrap_or_default()),
        None if unit.is_free() => (unit.at, Fixed::ZERO),
        None => (unit.intent.aim, plain.aim_radius),
    };
    // A worker's pause between spells is no reload.
    let is_reloading = unit.act == Act::Resting && kind.attack.is_some() && unit.lasts > Ticks(2);
    BodyRow {
        aim_x: spot.x,
        aim_y: spot.y,
        aim_radius: radius,
        reload: is_reloading.then(|| unit.progress()),
        sight: game.eye(unit).range,
        sighting: unit.loan().is_some_and(|it| it.held.has(Buttons::SIGHTS)),
        lock_on: unit.orders().and_then(|it| it.target),
        ..plain
    }
}

fn prompt(viewer: &Viewer, job: Job) -> String {
    let (world, content) = (viewer.world, &*viewer.game.content);
    let name = world.body(job.subject()).map_or("", |it| &content[it.kind].name);
    let deed = match job {
        Job::Dig(_) => "Gather: ",
        Job::Mend(id) if world.building(id).is_some_and(|it| !it.is_finished()) => "Build: ",
        Job::Mend(_) => "Repair: ",
    };
    [deed, name].concat()
}
