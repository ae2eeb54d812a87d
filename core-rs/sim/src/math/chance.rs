//! Random values and ids, as hashes of their cause.
//!
//! Nothing draws from a shared stream, so one mispredicted input rerolls only what it touched.

use crate::math::{Angle, Fixed};

/// What a random value is for. Two purposes never give the same value.
#[derive(Clone, Copy)]
pub enum Purpose {
    Colours,
    Teams,
    BotName,
    BotLoadout,
    Loot,
    Skitter,
    Lightning,
    Spawn,
    Spread,
    Tie,
    Objective,
    BotAim,
    BotRoam,
    BotFootwork,
    BotJudgement,
    Arrival,
    Call,
    Opening,
}

/// An id that follows from a parent's id and which of its children this is.
pub const fn derive_id(parent: u32, child: u32) -> u32 {
    (mix((parent as u64) << 32 | child as u64) >> 32) as u32
}

/// One random value, which can be read as a number, a choice or an angle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Roll(u64);

impl Roll {
    pub const fn new(seed: u32, tick: u32, actor: u32, purpose: Purpose) -> Self {
        Self(mix((seed as u64) << 32 | tick as u64)).and(actor).and(purpose as u32)
    }

    /// A further value from the same cause.
    pub const fn and(self, which: u32) -> Self {
        Self(mix(self.0 ^ which as u64))
    }

    /// A whole number from 0 up to, but not including, `count`.
    pub const fn below(self, count: usize) -> usize {
        (((self.0 >> 32) * count as u64) >> 32) as usize
    }

    /// One of some choices, if there are any.
    pub fn pick<T>(self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        choices.nth(self.below(choices.clone().count()))
    }

    /// A number from 0 up to 1.
    pub const fn fraction(self) -> Fixed {
        Fixed::from_raw((self.0 >> 48) as i32)
    }

    /// 1 or -1.
    pub const fn sign(self) -> i32 {
        if self.0 & 1 == 0 { 1 } else { -1 }
    }

    /// A number between -1 and 1.
    pub fn either_way(self) -> Fixed {
        self.fraction() * self.sign()
    }

    /// Any direction.
    pub const fn angle(self) -> Angle {
        Angle::from_raw((self.0 >> 48) as i32)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.and(last as u32).below(last + 1));
        }
    }
}

/// The SplitMix64 step.
pub const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
