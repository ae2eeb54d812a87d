//! A point or a direction on the table.

use super::Fixed;
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// Tiles east and south. It is `[x, y]` in content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[Fixed; 2]")]
pub struct Vec2 {
    /// East.
    pub x: Fixed,
    /// South.
    pub y: Fixed,
}

impl Vec2 {
    /// No distance.
    pub const ZERO: Self = Self::new(Fixed::ZERO, Fixed::ZERO);

    /// A vector from its parts.
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// The square of the length, in raw units: for comparing lengths without a root.
    pub const fn squared(self) -> i64 {
        self.x.squared() + self.y.squared()
    }

    /// The length.
    pub fn length(self) -> Fixed {
        Fixed::root_of(self.squared())
    }

    /// The distance to another point.
    pub fn distance(self, other: Self) -> Fixed {
        (other - self).length()
    }

    /// Whether another point is no further than `range`.
    pub fn is_near(self, other: Self, range: Fixed) -> bool {
        (other - self).squared() <= range.squared()
    }

    /// The same direction with length 1. Zero stays zero.
    pub fn unit(self) -> Self {
        self.divided_by_length(self.length())
    }

    /// The same direction, no longer than `limit`.
    pub fn at_most(self, limit: Fixed) -> Self {
        if self.squared() <= limit.squared() { self } else { self.unit() * limit }
    }

    /// How far this reaches along `unit`.
    pub fn along(self, unit: Self) -> Fixed {
        self.x * unit.x + self.y * unit.y
    }

    /// The same as `along`, but rounded once and downward, which is quicker.
    pub const fn dot(self, other: Self) -> Fixed {
        let x = self.x.raw() as i64 * other.x.raw() as i64;
        Fixed::from_raw(((x + self.y.raw() as i64 * other.y.raw() as i64) >> 16) as i32)
    }

    /// A quarter turn to the right.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// One tick's worth of a velocity.
    pub const fn per_tick(self) -> Self {
        Self::new(self.x.per_tick(), self.y.per_tick())
    }

    /// What part of `travel` from here passes before it is within `radius` of `centre`, if it is.
    pub fn meets_circle(self, travel: Self, centre: Self, radius: Fixed) -> Option<Fixed> {
        let offset = centre - self;
        let bound = travel.x.abs() + travel.y.abs() + radius;
        if offset.squared() > bound.squared() {
            return None;
        }
        if offset.squared() <= radius.squared() {
            return Some(Fixed::ZERO);
        }
        let length = travel.length();
        let heading = travel.divided_by_length(length);
        let (ahead, aside) = (offset.along(heading), offset.along(heading.right()));
        let entry = (ahead - radius.other_leg(aside)).max(Fixed::ZERO);
        (ahead > Fixed::ZERO && aside.abs() <= radius && entry <= length).then(|| entry / length)
    }

    fn divided_by_length(self, length: Fixed) -> Self {
        if length == Fixed::ZERO { Self::ZERO } else { Self::new(self.x / length, self.y / length) }
    }
}

impl From<[Fixed; 2]> for Vec2 {
    fn from([x, y]: [Fixed; 2]) -> Self {
        Self { x, y }
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<Fixed> for Vec2 {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
