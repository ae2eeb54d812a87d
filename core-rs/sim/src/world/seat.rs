//! Places in the match, and the teams that they play for.

use super::BodyId;
use crate::{
    drivers::bots::Mind,
    frame::Occupant,
    input::{Name, SEATS},
    math::{Ticks, Vec2},
    setup::Loadout,
};
use serde::{Deserialize, Serialize};

/// Shares in a point. A crew of up to 8 splits it evenly, and a larger one to within a share.
pub const SHARES: i32 = 840;

/// A place in the match. It outlives the bodies that it controls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// None while the seat is empty.
    pub occupant: Option<Occupant>,
    pub name: Name,
    /// The commander who left it to a bot, and gets it back on returning.
    pub kept_for: Option<Name>,
    pub team: u8,
    pub loadout: Loadout,
    /// Time until its kit's ability has charged. It carries over from one life to the next.
    pub recharge: Ticks,
    /// This seat's part of its team's score, in [`SHARES`].
    pub shares: i32,
    pub kills: u16,
    pub deaths: u16,
    pub streak: u16,
    pub team_kills: u8,
    /// Bodies given to this seat so far.
    pub lives: u32,
    /// Time until the next body. None while standing, or while out for the round.
    pub respawn: Option<Ticks>,
    /// How the last body fell, until there is a new one.
    pub fall: Option<Fall>,
    /// The building at which it has chosen to come back.
    pub returns_at: Option<BodyId>,
    /// The time until it may take the chair that it was voted out of.
    pub barred: Ticks,
    /// The tick until which the enemy's army answers it, for having hurt that.
    pub answered_until: u32,
    /// The bot that plays this seat, or would mind it.
    pub mind: Mind,
}

/// Where and when a soldier fell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    pub body: BodyId,
    pub at: Vec2,
    pub tick: u32,
    /// The seat whose weapon did it, which may be the fallen's own.
    pub by: Option<u8>,
}

impl Seat {
    /// Whether the seat is a person's, even one who is away.
    pub fn is_person(&self) -> bool {
        matches!(self.occupant, Some(Occupant::Human | Occupant::Away))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub colour: u8,
    pub score: i32,
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Crew(u16);

const _: () = assert!(SEATS <= u16::BITS as usize);

impl Crew {
    pub fn of(seat: u8) -> Self {
        Self(1 << seat)
    }

    pub fn seats(self) -> impl Iterator<Item = u8> {
        (0..SEATS as u8).filter(move |&seat| self.has(seat))
    }

    pub fn has(self, seat: u8) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }
}

impl FromIterator<u8> for Crew {
    fn from_iter<I: IntoIterator<Item = u8>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }
}
