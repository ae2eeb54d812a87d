//! Places in the match, and the teams that they play for.

use super::{Body, Fall};
use crate::{
    content::WeaponId,
    drivers::bots::Mind,
    frame::Occupant,
    input::{Name, SEATS},
    math::{Fixed, Ticks, Vec2},
    setup::Loadout,
};
use serde::{Deserialize, Serialize};

/// Shares in a point. Every crew from 1 to 8 divides it, so no fraction is ever lost.
pub const SHARES: i32 = 840;

/// A place in the match. It outlives the bodies that it controls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// None while the seat is empty.
    pub occupant: Option<Occupant>,
    pub name: Name,
    pub team: u8,
    pub loadout: Loadout,
    /// This seat's part of its team's score, in [`SHARES`].
    pub shares: i32,
    pub kills: u16,
    pub deaths: u16,
    pub streak: u16,
    pub team_kills: u8,
    /// A count for the mode's own scoreboard column.
    pub tally: u16,
    /// Bodies given to this seat so far.
    pub lives: u32,
    /// Time until the next body. None while standing, or while out for the round.
    pub respawn: Option<Ticks>,
    /// How the last body fell, until there is a new one.
    pub fall: Option<Fall>,
    /// The bot that plays this seat, or would mind it.
    pub mind: Mind,
    /// Set while the last body lies waiting for a friend to wind it up.
    pub down: Option<Down>,
    /// What the last body carried, in a mode that hands it back.
    pub kit: WeaponSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Down {
    pub at: Vec2,
    /// Time until it runs out.
    pub left: Ticks,
    /// How far it has been wound, from 0 to 1.
    pub wound: Fixed,
}

/// A set of weapons, in two words, as a clip codes no number wider than 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WeaponSet([u32; 2]);

impl WeaponSet {
    pub fn of(body: &Body) -> Self {
        let has = |weapon| body.place_of(weapon).is_some_and(|it| body.weapons[it].is_usable());
        let bits: u64 = (0..64).zip(WeaponId::all()).map(|(n, it)| u64::from(has(it)) << n).sum();
        Self([bits as u32, (bits >> 32) as u32])
    }

    pub fn weapons(self) -> impl Iterator<Item = WeaponId> {
        let bits = u64::from(self.0[0]) | u64::from(self.0[1]) << 32;
        (0..64).zip(WeaponId::all()).filter(move |(bit, _)| bits >> bit & 1 == 1).map(|it| it.1)
    }
}

impl Seat {
    /// Whether the seat is a person's, even one who is away.
    pub fn is_person(&self) -> bool {
        matches!(self.occupant, Some(Occupant::Human | Occupant::Away))
    }

    pub fn add_to_tally(&mut self) {
        self.tally = self.tally.saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub colour: u8,
    pub score: i32,
    /// A stopwatch for the mode's own use.
    pub held: Ticks,
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Crew(u8);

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
