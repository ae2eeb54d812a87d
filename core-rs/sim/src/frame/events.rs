//! The rows for what a viewer saw, heard or is told.

use super::{EventKind, EventRow, scene::gift, team_name, viewer::Viewer};
use crate::{
    content::{Id, ResearchId},
    event::Event,
    math::Fixed,
    world::Supply,
};

pub fn row(viewer: &Viewer, event: &Event) -> Option<EventRow> {
    let world = viewer.world;
    let is_private = event.only_for.is_some()
        || matches!(
            event.kind,
            EventKind::Ping
                | EventKind::Sent
                | EventKind::Vote
                | EventKind::Marked
                | EventKind::Bought
                | EventKind::Asked
        );
    let is_anothers =
        viewer.seat.is_some() && event.only_for.is_some_and(|it| Some(it) != viewer.army());
    if is_anothers || is_private && event.team.is_some_and(|team| !viewer.knows_of(team)) {
        return None;
    }
    if (event.is_personal || event.kind == EventKind::Charged) && event.seat != viewer.seat {
        return None;
    }
    let involved = viewer.seat.is_some() && [event.seat, event.target].contains(&viewer.seat);
    // What a soldier does or suffers where it stands shows only if the soldier does.
    let subject = event.victim.or(event.actor).filter(|(id, _)| id.is_playable());
    let subject = subject.filter(|_| event.prop.is_none()).and_then(|(id, _)| world.body(id));
    let subject = subject.filter(|body| body.owner.is_some());
    let seen = event.at.is_none_or(|at| match subject {
        Some(body) => viewer.sees_body(body),
        None => {
            viewer.sees_point(at)
                || is_scenery(event.kind)
                || is_private
                || involved && event.is_fall()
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
        colour: world.colour_of(event.victim.and(event.team)).or(world.colour_of(team)),
        actor: event.actor.map(|(id, _)| id),
        actor_kind: event.actor.map(|(_, kind)| kind.place().into()),
        victim: event.victim.map(|(id, _)| id),
        victim_kind: event.victim.map(|(_, kind)| kind.place().into()),
        actor_owner: viewer.commander_of(event.only_for.or(event.actor.and_then(|it| it.0.army()))),
        victim_owner: viewer.commander_of(event.victim.and_then(|(id, _)| id.army())),
        weapon: event.with.and_then(|with| gift(with).1),
        gives: event.with.filter(|_| event.kind == EventKind::Pickup).map(|with| gift(with).0),
        amount: event.amount,
        head: event.head,
        facing: event.facing,
        text: line(viewer, event),
        prop: event.prop.map_or("", |prop| viewer.game.content.props.name(prop)).into(),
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
        (1, "weapon", Some(Supply::Weapon(weapon))) => viewer.game.content[weapon].name.clone(),
        (1, "kind", _) => {
            event.actor.map_or("", |(_, kind)| &viewer.game.content[kind].name).into()
        }
        (1, "research", _) => viewer.game.content[ResearchId::at(number as u8)].name.clone(),
        (1, "aid", _) => {
            let content = &viewer.game.content;
            content.listed_aids().nth(number as usize).map_or("", |aid| &content[aid].name).into()
        }
        (1, "amount", _) => number.to_string(),
        (1, "letter", _) => crate::modes::letter(number as usize),
        _ => part.into(),
    };
    event.line.split(['{', '}']).enumerate().map(fill).collect::<Vec<String>>().concat()
}
