//! The rows for one who shares an army: the chair, the votes, and where to come back.

use super::{ChoiceKind, Frame, pack::rows, viewer::Viewer};
use crate::{
    content::Id,
    math::{Fixed, Ticks, Vec2},
    systems::{
        alerts::Refusal,
        votes::{Motion, Tally},
    },
    world::{BodyId, Building},
};

rows! {
    /// Something that the viewer's seat can do about the chair or the match.
    pub struct ChoiceRow {
        /// What it is.
        pub kind: ChoiceKind,
        /// Why it cannot be done now. Empty if it can.
        pub refusal: String,
        /// How many have voted for it.
        pub votes: u8,
        /// How many would carry it. 0 for what takes no vote.
        pub needed: u8,
        /// Whether the viewer's seat has voted for it. To vote again takes that back.
        pub voted: bool,
        /// The time until its vote lapses, while one is open.
        pub left: Option<Ticks>,
    }

    /// A building at which the viewer's soldier can come back.
    pub struct ReturnRow {
        /// The building.
        pub body: BodyId,
        /// Its place in the catalog's kinds.
        pub kind: u16,
        /// Position east.
        pub x: Fixed,
        /// Position south.
        pub y: Fixed,
        /// Whether it is the one that would be used now.
        pub chosen: bool,
    }
}

pub fn fill(viewer: &Viewer, frame: &mut Frame) {
    let (game, world) = (viewer.game, viewer.world);
    let Some((seat, army)) = viewer.seat.and_then(|it| Some((it, world.army_for(it)?))) else {
        return;
    };
    let vote = |kind, motion| {
        let Tally { ayes, needed } = world.tally(army, motion);
        ChoiceRow {
            votes: ayes.size() as u8,
            needed: needed as u8,
            voted: ayes.has(seat),
            left: (ayes.size() > 0).then(|| world.vote(army, motion).left),
            ..choice(kind, world.check_motion(army, motion))
        }
    };
    if viewer.army().is_some() {
        frame.choices.push(choice(ChoiceKind::LeaveChair, game.check_leaving(world, army)));
    } else {
        frame.choices.push(choice(ChoiceKind::TakeChair, game.check_taking(world, seat).map(drop)));
        let oust = world.is_led_by_a_person(army).then(|| vote(ChoiceKind::Oust, Motion::Oust));
        frame.choices.extend(oust);
        frame.returns = returns(viewer, seat);
    }
    frame.choices.push(vote(ChoiceKind::Surrender, Motion::Surrender));
}

fn choice(kind: ChoiceKind, check: Result<(), Refusal>) -> ChoiceRow {
    ChoiceRow {
        kind,
        refusal: check.err().map_or("", Refusal::line).into(),
        ..ChoiceRow::default()
    }
}

fn returns(viewer: &Viewer, seat: u8) -> Vec<ReturnRow> {
    let chosen = viewer.game.muster_for(viewer.world, seat).map(|it| it.id);
    let row = |it: &Building| {
        let Vec2 { x, y } = it.square.middle();
        ReturnRow { body: it.id, kind: it.kind.place().into(), x, y, chosen: Some(it.id) == chosen }
    };
    viewer.game.musters(viewer.world, seat).map(row).collect()
}
