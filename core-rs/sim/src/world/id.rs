//! The names of bodies.

use crate::{input::SEATS, math::chance::derive_id};
use serde::{Deserialize, Serialize};

/// Names a body for as long as it lasts. It follows from where the body came from, and never from
/// its place in a table or the tick of its birth, so it survives a rollback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct BodyId(pub u32);

/// An id is its origin, above this many bits of a number.
const NUMBER_BITS: u32 = 24;
const NUMBERS: u32 = (1 << NUMBER_BITS) - 1;

// The origins. Those below these are seats. The world's bodies are in this order.
const MACHINES: u32 = SEATS as u32;
const HORDE: u32 = MACHINES + 1;
const FIRST_ARMY: u32 = 32;
const SCENERY: u32 = 64;
const HULLS: u32 = SCENERY + 1;

impl BodyId {
    /// An army stops short of this many births, so that a number never wraps.
    pub(crate) const MOST_BIRTHS: u32 = NUMBERS / 2;
    pub(crate) const FIRST_CREATURE: Self = Self::new(HORDE, 0);
    pub(crate) const FIRST_PROP: Self = Self::new(SCENERY, 0);

    const fn new(origin: u32, number: u32) -> Self {
        Self(origin << NUMBER_BITS | number & NUMBERS)
    }

    /// The body that an army had after so many other births.
    pub const fn of_army(army: u8, birth: u32) -> Self {
        Self::new(FIRST_ARMY + army as u32, birth)
    }

    pub(crate) const fn of_soldier(seat: u8, life: u32) -> Self {
        Self::new(seat as u32, life)
    }

    pub(crate) const fn of_machine(cause: u32) -> Self {
        Self::new(MACHINES, cause)
    }

    pub(crate) const fn of_creature(cause: u32) -> Self {
        Self::new(HORDE, cause)
    }

    /// The prop on one of the arena's sites.
    pub(crate) const fn of_prop(site: usize) -> Self {
        Self::new(SCENERY, site as u32)
    }

    /// A vehicle, a wreck or a loose thing.
    pub(crate) const fn of_hull(cause: u32) -> Self {
        Self::new(HULLS, cause)
    }

    const fn origin(self) -> u32 {
        self.0 >> NUMBER_BITS
    }

    pub(crate) const fn number(self) -> u32 {
        self.0 & NUMBERS
    }

    /// The next id of the same origin, for when two causes give one id.
    pub(crate) const fn next(self) -> Self {
        Self::new(self.origin(), self.number() + 1)
    }

    /// The seat whose soldier it names.
    pub(crate) fn seat(self) -> Option<u8> {
        (self.origin() < MACHINES).then_some(self.origin() as u8)
    }

    /// The army whose body it names.
    pub(crate) fn army(self) -> Option<u8> {
        (FIRST_ARMY..SCENERY).contains(&self.origin()).then(|| (self.origin() - FIRST_ARMY) as u8)
    }

    /// The site whose prop it names.
    pub(crate) fn site(self) -> Option<usize> {
        (self.origin() == SCENERY).then(|| self.number() as usize)
    }

    pub(crate) fn is_machine(self) -> bool {
        self.origin() == MACHINES
    }

    pub(crate) fn is_hull(self) -> bool {
        self.origin() >= HULLS
    }

    pub(crate) fn is_creature(self) -> bool {
        self.origin() == HORDE
    }

    /// Whether it names what a seat may be at the controls of.
    pub(crate) fn is_playable(self) -> bool {
        self.seat().is_some() || self.is_hull()
    }

    /// A cause from which the ids of what it makes and does are derived.
    pub(crate) const fn cause(self) -> u32 {
        derive_id(self.origin(), self.number())
    }

    /// The key to its chances. It leaves the army out, so that mirrored
    /// armies stay mirrored.
    pub(crate) fn luck(self) -> u32 {
        derive_id(if self.army().is_some() { FIRST_ARMY } else { self.origin() }, self.number())
    }
}
