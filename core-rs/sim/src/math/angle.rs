//! A direction, and the trigonometry that goes with it.

use super::{Fixed, Vec2};
use serde::{Deserialize, Deserializer, Serialize};
use std::ops::{Add, Mul, Neg, Sub};

/// 65,536ths of a turn, from east toward south. It is degrees in content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Angle(u16);

const QUARTER: i32 = 1 << 14;
const SINE_STEP: i32 = 64;

/// The raw sine of every [`SINE_STEP`]th angle of a quadrant, and of one past it.
static SINES: [i32; 258] = {
    // An odd polynomial, whose terms sum to exactly 1.
    const TERMS: [i64; 4] = [-285, 5209, -42331, 102_943];
    let (mut sines, mut entry) = ([0; 258], 0);
    while entry < sines.len() {
        let (x, mut sum, mut term) = (entry as i64 * 256, 0, 0);
        while term < TERMS.len() {
            sum = ((sum * x * x) >> 32) + TERMS[term];
            term += 1;
        }
        sines[entry] = ((sum * x) >> 16) as i32;
        entry += 1;
    }
    sines
};

impl Angle {
    /// East, or level.
    pub const ZERO: Self = Self(0);

    /// The angle of so many 65,536ths of a turn, wrapped.
    pub const fn from_raw(raw: i32) -> Self {
        Self(raw as u16)
    }

    /// Whole degrees.
    pub const fn degrees(degrees: i32) -> Self {
        Self::from_raw(degrees * 4 * QUARTER / 360)
    }

    /// Radians, the short way round.
    pub(crate) fn radians(self) -> Fixed {
        Fixed::from_raw(self.signed()) * Fixed::ratio(710, 113)
    }

    /// 65,536ths of a turn, the short way round.
    pub const fn signed(self) -> i32 {
        self.0 as i16 as i32
    }

    /// Whether this is no more than `limit` to either side of zero.
    pub const fn is_within(self, limit: Self) -> bool {
        self.signed().abs() <= limit.0 as i32
    }

    /// The angle reached by turning at most `limit` toward `target`.
    pub fn turned_toward(self, target: Self, limit: Self) -> Self {
        let limit = i32::from(limit.0);
        self + Self::from_raw((target - self).signed().clamp(-limit, limit))
    }

    /// The direction of a vector, to a tenth of a degree.
    pub fn of(vector: Vec2) -> Self {
        let (x, y) = (vector.x.abs(), vector.y.abs());
        if x.max(y) == Fixed::ZERO {
            return Self::ZERO;
        }
        // The arctangent over one octant: a straight line, bowed by a cubic.
        let slope = x.min(y) / x.max(y);
        let bow = slope * (Fixed::ONE - slope) * (Fixed::whole(2552) + slope * 692);
        let octant = (slope * (QUARTER / 2) + bow).round();
        let quadrant = if y > x { QUARTER - octant } else { octant };
        let half = if vector.x < Fixed::ZERO { 2 * QUARTER - quadrant } else { quadrant };
        Self::from_raw(if vector.y < Fixed::ZERO { -half } else { half })
    }

    /// The sine.
    #[inline]
    pub fn sin(self) -> Fixed {
        let size = self.signed().abs();
        let within = size.min(2 * QUARTER - size);
        let (entry, past) = ((within / SINE_STEP) as usize, within % SINE_STEP);
        let rise = (SINES[entry + 1] - SINES[entry]) * past;
        Fixed::from_raw(
            (SINES[entry] + (rise + SINE_STEP / 2) / SINE_STEP) * self.signed().signum(),
        )
    }

    /// The cosine.
    pub fn cos(self) -> Fixed {
        (self + Self::from_raw(QUARTER)).sin()
    }

    /// The vector of length 1 that points this way.
    pub fn direction(self) -> Vec2 {
        Vec2::new(self.cos(), self.sin())
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl Mul<Fixed> for Angle {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self::from_raw((Fixed::from_raw(self.signed()) * factor).raw())
    }
}

impl<'de> Deserialize<'de> for Angle {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            Fixed::deserialize(from).map(|degrees| Self::from_raw((degrees / 360).raw()))
        } else {
            u16::deserialize(from).map(Self)
        }
    }
}
