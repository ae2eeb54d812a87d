//! Which peer holds which seat. It changes only with confirmed turns, so all peers agree on it.

use crate::timeline::Turn;
use crate::{Holder, PeerId};
use serde::{Deserialize, Serialize};
use sim::{Occupant, SEATS, Seating, World};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub holders: [Option<PeerId>; SEATS],
    /// Those whom the rules put out of the match, who may only watch the rest of it.
    pub barred: Vec<PeerId>,
}

impl Roster {
    /// Seats `players` in order, unless one of them is named twice.
    pub fn of(players: &[PeerId]) -> Option<Self> {
        let distinct = players.iter().enumerate().all(|(at, peer)| !players[..at].contains(peer));
        let holders = std::array::from_fn(|seat| players.get(seat).copied());
        distinct.then(|| Self { holders, ..Self::default() })
    }

    /// A room of one.
    pub fn alone(peer: PeerId, seat: Option<u8>) -> Self {
        let holders = std::array::from_fn(|at| (seat == Some(at as u8)).then_some(peer));
        Self { holders, ..Self::default() }
    }

    pub fn seat_of(&self, peer: PeerId) -> Option<u8> {
        self.holders.iter().position(|&holder| holder == Some(peer)).map(|seat| seat as u8)
    }

    pub fn may_sit(&self, peer: PeerId) -> bool {
        self.seat_of(peer).is_none() && !self.barred.contains(&peer)
    }

    pub fn seated(&self, world: &World) -> impl Iterator<Item = Holder> {
        let holder = |(seat, id): (u8, &Option<PeerId>)| {
            Some(Holder { id: (*id)?, seat, team: world.team_of(seat)? })
        };
        (0..).zip(&self.holders).filter_map(holder)
    }

    /// Follows a turn, given the world after it.
    pub fn follow(&mut self, turn: &Turn, world: &World) {
        for ((seat, holder), input) in (0..).zip(&mut self.holders).zip(&turn.inputs) {
            match input.seating {
                Some(Seating::Join(_)) => *holder = turn.joiner.filter(|_| has_person(world, seat)),
                Some(Seating::Leave) => *holder = None,
                _ if !has_person(world, seat) => self.barred.extend(holder.take()),
                _ => {}
            }
        }
    }
}

/// Whether a seat belongs to a person, present or away.
pub(crate) fn has_person(world: &World, seat: u8) -> bool {
    matches!(world.occupant(seat), Some(Occupant::Human | Occupant::Away))
}
