//! What a step reports for sounds, effects and the feed. Nothing in the sim reads events.

use crate::{
    content::{KindId, PropId},
    frame::{EventKind, Facing},
    game::Game,
    math::chance::derive_id,
    math::{Angle, Fixed, Vec2},
    world::{Blow, Body, BodyId, Supply},
};

/// Something that happened in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Event {
    /// Follows from its cause, so it is the same on every peer and after a rollback.
    pub id: u32,
    /// The world's tick after the step in which it happened.
    pub tick: u32,
    /// What happened.
    pub kind: EventKind,
    /// The seat that did it.
    pub seat: Option<u8>,
    /// The seat it was done to.
    pub target: Option<u8>,
    /// The team it concerns, where no seat says so.
    pub(crate) team: Option<u8>,
    /// The army whose commander alone is told.
    pub(crate) only_for: Option<u8>,
    /// Whether only its seat is told.
    pub(crate) is_personal: bool,
    /// None for what concerns the whole match.
    pub(crate) at: Option<Vec2>,
    pub(crate) height: Fixed,
    pub(crate) yaw: Angle,
    pub(crate) with: Option<Supply>,
    /// The body that did it, if that is known.
    pub(crate) actor: Option<(BodyId, KindId)>,
    /// The body that it was done to.
    pub(crate) victim: Option<(BodyId, KindId)>,
    /// The fixture that it happened at.
    pub(crate) prop: Option<PropId>,
    pub(crate) amount: Fixed,
    pub(crate) head: bool,
    /// The face of a vehicle that was struck.
    pub(crate) facing: Option<Facing>,
    /// A line for the feed, in which `{seat}`, `{target}`, `{team}`, `{weapon}`, `{kind}` (the
    /// actor's), `{amount}`, and the amount as a `{letter}`, a `{research}` or an `{aid}` are filled in.
    pub(crate) line: &'static str,
}

impl Event {
    /// Whether it may be announced only once its tick is confirmed.
    pub fn needs_confirming(&self) -> bool {
        use EventKind::{Over, RoundOver};
        !self.line.is_empty() || self.is_fall() || matches!(self.kind, RoundOver | Over)
    }

    /// Whether it is the kill of a seat's body.
    pub fn is_fall(&self) -> bool {
        self.kind == EventKind::Kill && self.target.is_some()
    }

    /// Where it happened, if it has a place.
    pub fn place(&self) -> Option<Vec2> {
        self.at
    }

    /// `cause` must differ between any two events of one kind in a match.
    pub(crate) fn new(kind: EventKind, cause: u32) -> Self {
        Self { id: derive_id(cause, kind as u32), kind, ..Self::default() }
    }

    /// Something that a body does where it stands. `which` tells apart the times that it does so.
    pub(crate) fn of_body(game: &Game, kind: EventKind, which: u32, body: &Body) -> Self {
        Self {
            seat: body.credited(),
            team: Some(body.team),
            actor: Some((body.id, body.kind)),
            at: Some(body.at),
            height: body.height + game.content[body.kind].muzzle,
            yaw: body.yaw,
            ..Self::new(kind, derive_id(body.id.cause(), which))
        }
    }

    /// A hit or a kill.
    pub(crate) fn of_blow(kind: EventKind, cause: u32, body: &Body, blow: Blow) -> Self {
        Self {
            seat: blow.seat(),
            // The driver of a lent unit feels its hits, but does not fall with it.
            target: body.player().or(body.lent_to().filter(|_| kind != EventKind::Kill)),
            team: Some(body.team),
            actor: blow.by.map(|by| (by.body, by.kind)),
            victim: Some((body.id, body.kind)),
            at: Some(body.at),
            height: body.height,
            yaw: blow.toward,
            with: blow.weapon.map(Supply::Weapon),
            head: blow.head,
            ..Self::new(kind, derive_id(cause, body.id.cause()))
        }
    }

    /// A line for the feed.
    pub(crate) fn line(kind: EventKind, line: &'static str) -> Self {
        Self { kind, line, ..Self::default() }
    }

    pub(crate) fn by(self, seat: u8) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub(crate) fn only_to(self, seat: u8) -> Self {
        Self { is_personal: true, ..self.by(seat) }
    }

    pub(crate) fn about(self, team: Option<u8>) -> Self {
        Self { team, ..self }
    }
}
