//! What a commander tells bodies to do, and what else a seat asks for among armies.

use crate::{
    content::{AidId, KindId, ResearchId, WareId},
    math::{Fixed, Vec2},
    world::BodyId,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One order, for any number of bodies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Order {
    /// Who is to do it, in ascending order. Those that are dead or not the seat's are skipped.
    /// There may be none for an order that is the commander's own, such as a ping.
    #[cfg_attr(feature = "ts", tsify(type = "readonly BodyId[]"))]
    pub bodies: Arc<[BodyId]>,
    /// What to do, and where or to whom.
    pub verb: Verb,
    /// Whether it waits for earlier orders, in place of replacing them.
    pub queued: bool,
}

/// What an order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verb {
    /// Go there, and stop for nothing.
    Move(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Go there, fighting whatever is met.
    AttackMove(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Chase a body until it falls or is lost from sight.
    Attack(BodyId),
    /// Spread out along the line between two spots.
    Line(
        #[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2,
        #[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2,
    ),
    /// Go there and back for good, fighting whatever is met.
    Patrol(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Stay put, whatever happens, and fight what comes in reach.
    Hold,
    /// Forget every order.
    Stop,
    /// Keep near a friend.
    Follow(BodyId),
    /// Gather from a heap, a can or the pump on one, or from others nearby if that is full.
    Gather(BodyId),
    /// Pay for a building, and send the worker who suits best.
    Build(KindId, #[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Repair a friend, or go on with an unfinished building.
    Repair(BodyId),
    /// Pay for a unit, in the building that is least busy.
    Train(KindId),
    /// Pay for research, in the building that is least busy.
    Research(ResearchId),
    /// Send the units that these buildings make to a spot.
    Rally(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Take back the item at this place in a building's queue, or the building if it is unfinished.
    Cancel(u8),
    /// Deploy, or pack up if all have deployed.
    Deploy,
    /// Have the nearest who has the energy cast its ability on a spot.
    Cast(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Give up the match, or vote to where soldiers share the army.
    Surrender,
    /// Point a spot out to allies.
    Ping(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Give an ally tin and oil, as far as the purse goes.
    Send {
        /// The ally's seat.
        to: u8,
        /// The tin to give.
        tin: u16,
        /// The oil to give.
        oil: u16,
    },
    /// Take the team's chair from a bot.
    TakeChair,
    /// Leave the chair to a bot, and fight as a soldier.
    LeaveChair,
    /// Vote against one's commander, or take that vote back.
    Oust,
    /// Choose the building to come back at.
    ReturnAt(BodyId),
    /// Take the controls of the order's one body.
    Drive,
    /// Give the controls back.
    Release,
    /// Mark a spot for the soldiers that the order names, or with none for all.
    Mark(#[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// The same for a body.
    MarkTarget(BodyId),
    /// Pay for an aid, and drop it on a spot.
    Drop(AidId, #[cfg_attr(feature = "ts", tsify(type = "[number, number]"))] Vec2),
    /// Ask the commander for an aid.
    Ask(AidId),
    /// Pay for a weapon or a vehicle from one's own purse.
    Buy(WareId),
    /// Call nearby units to follow, or dismiss those who do.
    CallSquad,
}

/// Who may give a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Giver {
    /// A seat in a chair.
    Commander,
    /// A seat that is not.
    Soldier,
    /// Either.
    Anyone,
}

/// Something that a verb names.
pub enum VerbPart<'a> {
    /// A spot.
    Place(&'a mut Vec2),
    /// A body.
    Body(&'a mut BodyId),
    /// A place in one of the content's tables, in a queue or among the seats.
    Entry(&'a mut u8),
    /// So much of a resource.
    Amount(&'a mut u16),
}

/// Why an order cannot be sent or recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOrder {
    /// It is for nobody, or for more bodies than a match can hold.
    #[error("an order must be for 1 to {} bodies", Order::MOST_BODIES)]
    Count,
    /// Its bodies are out of order, or one is named twice.
    #[error("an order must name each body once, in ascending order")]
    Unsorted,
    /// Its target lies outside the largest arena.
    #[error("an order's target must be from 0 to {} tiles east and south", Order::REACH)]
    OutOfRange,
}

impl Order {
    /// The most bodies in one order.
    pub const MOST_BODIES: usize = 1500;
    /// The most orders that a seat may give in a second.
    pub const MOST_A_SECOND: usize = 30;
    /// A target is less than this many tiles east and south of the arena's corner.
    pub const REACH: i32 = 128;
    /// A target on a grid of this many steps to a tile takes the fewest bytes.
    pub const GRID: i32 = 16;

    /// Refuses an order that the codec cannot carry. The sim survives any.
    pub fn check(&self) -> Result<(), BadOrder> {
        let reach = Fixed::ZERO..Fixed::whole(Self::REACH);
        let in_range = |place: Vec2| reach.contains(&place.x) && reach.contains(&place.y);
        let fewest = usize::from(self.verb.needs_bodies());
        if !(fewest..=Self::MOST_BODIES).contains(&self.bodies.len()) {
            Err(BadOrder::Count)
        } else if !self.bodies.is_sorted_by(|before, after| before < after) {
            Err(BadOrder::Unsorted)
        } else if !self.verb.places().all(in_range) {
            Err(BadOrder::OutOfRange)
        } else {
            Ok(())
        }
    }
}

impl Verb {
    /// One of each, naming nothing in particular. The commonest come first, and surrender last.
    pub fn blanks() -> [Self; 32] {
        let (spot, body, kind) = (Vec2::ZERO, BodyId(0), KindId::default());
        [
            Self::Move(spot),
            Self::AttackMove(spot),
            Self::Attack(body),
            Self::Train(kind),
            Self::Build(kind, spot),
            Self::Gather(body),
            Self::Rally(spot),
            Self::Line(spot, spot),
            Self::Stop,
            Self::Hold,
            Self::Deploy,
            Self::Cast(spot),
            Self::Repair(body),
            Self::Follow(body),
            Self::Patrol(spot),
            Self::Research(ResearchId::default()),
            Self::Cancel(0),
            Self::Ping(spot),
            Self::Send { to: 0, tin: 0, oil: 0 },
            Self::Mark(spot),
            Self::MarkTarget(body),
            Self::Drop(AidId::default(), spot),
            Self::Buy(WareId::default()),
            Self::Ask(AidId::default()),
            Self::CallSquad,
            Self::ReturnAt(body),
            Self::Drive,
            Self::Release,
            Self::TakeChair,
            Self::LeaveChair,
            Self::Oust,
            Self::Surrender,
        ]
    }

    /// Whether it is for bodies to carry out, and not for their commander.
    pub fn needs_bodies(self) -> bool {
        let is_commanders_own = matches!(
            self,
            Self::Ping(_)
                | Self::Send { .. }
                | Self::LeaveChair
                | Self::Release
                | Self::Mark(_)
                | Self::MarkTarget(_)
                | Self::Drop(..)
        );
        self.giver() == Giver::Commander && !is_commanders_own
    }

    /// Who may give it.
    pub fn giver(self) -> Giver {
        match self {
            Self::TakeChair
            | Self::Oust
            | Self::ReturnAt(_)
            | Self::Ask(_)
            | Self::Buy(_)
            | Self::CallSquad => Giver::Soldier,
            Self::Surrender => Giver::Anyone,
            _ => Giver::Commander,
        }
    }

    /// What it names.
    pub fn parts(&mut self) -> impl Iterator<Item = VerbPart<'_>> {
        use VerbPart::{Amount, Body, Entry, Place};
        let one = |part| [Some(part), None, None];
        let two = |first, second| [Some(first), Some(second), None];
        let parts = match self {
            Self::Move(spot)
            | Self::AttackMove(spot)
            | Self::Patrol(spot)
            | Self::Rally(spot)
            | Self::Cast(spot)
            | Self::Ping(spot)
            | Self::Mark(spot) => one(Place(spot)),
            Self::Attack(id)
            | Self::Follow(id)
            | Self::Gather(id)
            | Self::Repair(id)
            | Self::ReturnAt(id)
            | Self::MarkTarget(id) => one(Body(id)),
            Self::Drop(aid, spot) => two(Entry(aid.place_mut()), Place(spot)),
            Self::Ask(aid) => one(Entry(aid.place_mut())),
            Self::Buy(ware) => one(Entry(ware.place_mut())),
            Self::Line(from, to) => two(Place(from), Place(to)),
            Self::Build(kind, spot) => two(Entry(kind.place_mut()), Place(spot)),
            Self::Train(kind) => one(Entry(kind.place_mut())),
            Self::Research(research) => one(Entry(research.place_mut())),
            Self::Cancel(place) => one(Entry(place)),
            Self::Send { to, tin, oil } => [Entry(to), Amount(tin), Amount(oil)].map(Some),
            Self::Hold
            | Self::Stop
            | Self::Deploy
            | Self::Surrender
            | Self::TakeChair
            | Self::LeaveChair
            | Self::Oust
            | Self::Drive
            | Self::Release
            | Self::CallSquad => [None, None, None],
        };
        parts.into_iter().flatten()
    }

    /// The same, with its spots moved north-west onto the [`Order::GRID`].
    pub fn on_grid(self) -> Self {
        let step = Fixed::ratio(1, Order::GRID).raw();
        let snap = |side: Fixed| Fixed::from_raw(side.raw().div_euclid(step) * step);
        self.with_places(|place| Vec2::new(snap(place.x), snap(place.y)))
    }

    /// The spots that it names.
    pub fn places(self) -> impl Iterator<Item = Vec2> {
        let mut places = arrayvec::ArrayVec::<_, 2>::new();
        self.with_places(|place| {
            places.push(place);
            place
        });
        places.into_iter()
    }

    pub(crate) fn with_places(mut self, mut change: impl FnMut(Vec2) -> Vec2) -> Self {
        for part in self.parts() {
            if let VerbPart::Place(place) = part {
                *place = change(*place);
            }
        }
        self
    }
}
