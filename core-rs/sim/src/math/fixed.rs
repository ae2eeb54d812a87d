//! A number with 16 bits after the point.

use super::TICK_RATE;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A distance, speed or fraction. Products and quotients round toward zero.
///
/// It is a decimal in content and in TypeScript, and its raw bits in a snapshot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Fixed(i32);

const SCALE: i64 = 1 << 16;

impl Fixed {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// ½.
    pub const HALF: Self = Self::ratio(1, 2);
    /// 1.
    pub const ONE: Self = Self::whole(1);

    /// A whole number.
    pub const fn whole(value: i32) -> Self {
        Self(value * SCALE as i32)
    }

    /// `above` over `below`.
    pub const fn ratio(above: i32, below: i32) -> Self {
        Self((above as i64 * SCALE / below as i64) as i32)
    }

    /// The number with these bits.
    pub const fn from_raw(raw: i32) -> Self {
        Self(raw)
    }

    /// The number in 65,536ths.
    pub const fn raw(self) -> i32 {
        self.0
    }

    /// The whole number at or below.
    pub const fn floor(self) -> i32 {
        self.0 >> 16
    }

    /// The nearest whole number, with halves away from zero.
    pub const fn round(self) -> i32 {
        ((self.0 as i64 + self.0.signum() as i64 * SCALE / 2) / SCALE) as i32
    }

    /// The size, without the sign.
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// One tick's worth of an amount a second.
    pub const fn per_tick(self) -> Self {
        Self(self.0 / TICK_RATE as i32)
    }

    /// The value `part` of the way to `other`.
    pub fn toward(self, other: Self, part: Self) -> Self {
        self + (other - self) * part
    }

    /// The square root, or zero below zero.
    pub fn sqrt(self) -> Self {
        Self::root_of(i64::from(self.0.max(0)) * SCALE)
    }

    /// The other leg of a right triangle with this hypotenuse, or zero if `leg` is too long.
    pub fn other_leg(self, leg: Self) -> Self {
        Self::root_of((self.squared() - leg.squared()).max(0))
    }

    /// The number whose raw square is at or below `square`. A double's root is one instruction. The
    /// nearest whole number to it is the answer or one more, so every machine gets the same bits.
    #[inline]
    pub(super) fn root_of(square: i64) -> Self {
        // Past this, a double's last place is worth 1, so adding it leaves the whole number there.
        const WHOLE: f64 = (1_u64 << 52) as f64;
        let nearest = i64::from(((square as f64).sqrt() + WHOLE).to_bits() as u32);
        Self((nearest - i64::from(nearest * nearest > square)) as i32)
    }

    pub(super) const fn squared(self) -> i64 {
        self.0 as i64 * self.0 as i64
    }
}

impl Add for Fixed {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Fixed {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Neg for Fixed {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul for Fixed {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self((i64::from(self.0) * i64::from(other.0) / SCALE) as i32)
    }
}

impl Div for Fixed {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Self::ratio(self.0, other.0)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times)
    }
}

impl Div<i32> for Fixed {
    type Output = Self;
    fn div(self, parts: i32) -> Self {
        Self(self.0 / parts)
    }
}

// Decimals pass through a double on their way in and out. Scaling by a power of two is exact, so
// every machine reads the same bits.

impl Serialize for Fixed {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            to.serialize_f64(f64::from(self.0) / SCALE as f64)
        } else {
            to.serialize_i32(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Fixed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if !from.is_human_readable() {
            return i32::deserialize(from).map(Self);
        }
        let decimal = f64::deserialize(from)?;
        if decimal.abs() <= 10_000.0 {
            Ok(Self((decimal * SCALE as f64).round() as i32))
        } else {
            Err(D::Error::custom("a number must be between -10000 and 10000"))
        }
    }
}
