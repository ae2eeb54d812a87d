//! The rows for what a viewer saw, heard or is told.

use super::{
    EventKind, EventRow,
    scene::{gift, kind_place},
    team_name,
    viewer::Viewer,
};
use crate::{
    event::Event,
    math::Fixed,
    world::{BodyId, Supply},
};

pub fn row(viewer: &Viewer, event: &Event) -> Option<EventRow> {
    let world = viewer.world;
    let involved = viewer.seat.is_some() && [event.seat, event.target].contains(&viewer.seat);
    // What a soldier does or suffers where it stands shows only if the soldier does.
    let by_soldier = event.prop.is_empty()
        && event.victim.is_none()
        && event.actor.is_none_or(|(_, kind)| kind == "soldier");
    let subject = match event.kind {
        EventKind::Impact | EventKind::Bounce | EventKind::Blast | EventKind::Kill => None,
        _ if !by_soldier && event.target.is_none() => None,
        _ => event.target.or(event.seat).and_then(|seat| world.body_of(seat)),
    };
    let seen = event.at.is_none_or(|at| match subject {
        Some(body) => viewer.sees_body(body),
        None => viewer.sees_point(at) || is_scenery(event.kind) || involved && event.is_fall(),
    });
    let heard = event.at.filter(|&at| seen || involved || viewer.hears(at, event.seat));
    if !seen && heard.is_none() && !event.needs_confirming() {
        return None;
    }
    let followed = viewer.eyes.map(|eyes| eyes.at).filter(|_| event.at.is_none());
    let at = heard.or(followed).unwrap_or_default();
    let team = event.target.or(event.seat).map(|seat| world.seat(seat).team).or(event.team);
    Some(EventRow {
        id: event.id,
        tick: event.tick,
        kind: event.kind,
        x: at.x,
        y: at.y,
        z: event.height,
        yaw: event.yaw,
        seen,
        seat: event.seat,
        target: event.target,
        colour: team.map(|team| world.team(team).colour),
        actor: event.actor.and_then(|(id, _)| id).map(BodyId),
        actor_kind: event.actor.map(|(_, kind)| kind_place(kind)),
        victim: event.victim.map(|(id, _)| BodyId(id)),
        victim_kind: event.victim.map(|(_, kind)| kind_place(kind)),
        weapon: event.with.and_then(|with| gift(with).1),
        gives: event.with.filter(|_| event.kind == EventKind::Pickup).map(|with| gift(with).0),
        amount: event.amount,
        head: event.head,
        text: line(viewer, event),
        prop: event.prop.into(),
    })
}

/// Whether it shows in the scenery, which fog does not hide.
fn is_scenery(kind: EventKind) -> bool {
    matches!(kind, EventKind::Open | EventKind::Shut | EventKind::Scatter)
}

/// Fills in a line's blanks in one pass, so that braces in a name stay as they are.
fn line(viewer: &Viewer, event: &Event) -> String {
    if event.line.is_empty() {
        return String::new();
    }
    let world = viewer.world;
    let name = |seat: Option<u8>| seat.map_or("", |seat| world.seat(seat).name.as_str()).into();
    let number = Fixed::round(event.amount);
    let fill = |(index, part): (usize, &str)| match (index % 2, part, event.with) {
        (1, "seat", _) => name(event.seat),
        (1, "target", _) => name(event.target),
        (1, "team", _) => event.team.map_or("", |team| team_name(viewer.game, world, team)).into(),
        (1, "weapon", Some(Supply::Weapon(weapon))) => weapon.name.clone(),
        (1, "amount", _) => number.to_string(),
        (1, "letter", _) => crate::modes::letter(number as usize),
        _ => part.into(),
    };
    event.line.split(['{', '}']).enumerate().map(fill).collect::<Vec<String>>().concat()
}
