//! The rows for what a viewer saw, heard or is told.

use super::{EventKind, EventRow, team_name, viewer::Viewer};
use crate::{event::Event, math::Fixed, world::Supply};

pub fn row(viewer: &Viewer, event: &Event) -> Option<EventRow> {
    let world = viewer.world;
    let involved = viewer.seat.is_some() && [event.seat, event.target].contains(&viewer.seat);
    // What a soldier does or suffers where it stands shows only if the soldier does.
    let subject = match event.kind {
        EventKind::Impact | EventKind::Bounce | EventKind::Blast | EventKind::Kill => None,
        _ if !event.prop.is_empty() && event.target.is_none() => None,
        _ => event.target.or(event.seat).and_then(|seat| world.body_of(seat)),
    };
    let seen = event.at.is_none_or(|at| match subject {
        Some(body) => viewer.sees_body(body),
        None => {
            viewer.sees_point(at)
                || is_scenery(event.kind)
                || involved && event.kind == EventKind::Kill
        }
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
        weapon: event.with.map_or("", Supply::id).into(),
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
