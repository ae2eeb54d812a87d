//! The marks that vehicles and their modes use: areas, checkpoints and parking places.

use super::{
    Cell,
    draft::{ParkedEntry, Span},
};
use crate::{
    catalog::{AreaInfo, CheckpointInfo, ParkedInfo},
    content::{Content, VehicleId},
    math::{Angle, Fixed, Vec2},
};

/// A rectangle of whole tiles, by its outer edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    /// The tiles from one corner to the opposite one.
    pub(super) fn of(span: &Span) -> Self {
        let [from, to] = [span.from, span.to].map(|spot| Cell::at(spot.into()));
        let corner = |x, y| Vec2::new(Fixed::whole(x), Fixed::whole(y));
        Self {
            min: corner(from.x.min(to.x), from.y.min(to.y)),
            max: corner(from.x.max(to.x) + 1, from.y.max(to.y) + 1),
        }
    }

    /// Its edges count, so that mirrored points get one answer.
    pub fn contains(&self, at: Vec2) -> bool {
        (self.min.x..=self.max.x).contains(&at.x) && (self.min.y..=self.max.y).contains(&at.y)
    }

    pub fn middle(&self) -> Vec2 {
        (self.min + self.max) * Fixed::HALF
    }

    /// The nearest point that is at least `margin` inside it, or as far inside as can be.
    pub fn clamp(&self, at: Vec2, margin: Fixed) -> Vec2 {
        let within = |value: Fixed, low: Fixed, high: Fixed| {
            let margin = margin.min((high - low) / 2);
            value.clamp(low + margin, high - margin)
        };
        Vec2::new(within(at.x, self.min.x, self.max.x), within(at.y, self.min.y, self.max.y))
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let (Self { min, max }, Self { min: start, max: end }) = (self, other);
        min.x < end.x && start.x < max.x && min.y < end.y && start.y < max.y
    }

    pub(super) fn info(&self) -> AreaInfo {
        let size = self.max - self.min;
        let [x, y, width, height] =
            [self.min.x, self.min.y, size.x, size.y].map(|it| it.floor() as u8);
        AreaInfo { x, y, width, height }
    }
}

/// A line across a circuit, which racers must cross in their turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    pub ends: [Vec2; 2],
    /// The way that it is crossed, one tile long and square to it.
    pub forward: Vec2,
}

impl Checkpoint {
    /// A lap of them, each facing the way from the one before it to the one after.
    pub(super) fn lap(spans: &[Span], size: Vec2) -> Vec<Self> {
        // An end that is astray is a fault, and must not overflow before that is found.
        let bounds = Area { min: -size, max: size + size };
        let ends = |number: usize| {
            let Span { from, to } = spans[number % spans.len()];
            [from, to].map(|end| bounds.clamp(end.into(), Fixed::ZERO))
        };
        let middle = |number| (ends(number)[0] + ends(number)[1]) * Fixed::HALF;
        let checkpoint = |number| {
            let ends @ [from, to] = ends(number);
            let square = (to - from).unit().right();
            let onward = middle(number + 1) - middle(number + spans.len() - 1);
            Self {
                ends,
                forward: if onward.along(square) < Fixed::ZERO { -square } else { square },
            }
        };
        (0..spans.len()).map(checkpoint).collect()
    }

    pub fn middle(&self) -> Vec2 {
        (self.ends[0] + self.ends[1]) * Fixed::HALF
    }

    /// How far beyond it a point lies. One that is short of it is below zero.
    pub fn beyond(&self, at: Vec2) -> Fixed {
        (at - self.middle()).along(self.forward)
    }

    /// Whether a short move crosses it forwards, between its ends.
    pub fn is_passed(&self, from: Vec2, to: Vec2) -> bool {
        let aside = || (to - self.middle()).along(self.forward.right()).abs();
        self.beyond(from) < Fixed::ZERO
            && self.beyond(to) >= Fixed::ZERO
            && aside() * 2 <= self.ends[0].distance(self.ends[1])
    }

    pub(super) fn info(&self) -> CheckpointInfo {
        let [from, to, forward] = [self.ends[0], self.ends[1], self.forward].map(|it| (it.x, it.y));
        CheckpointInfo { from, to, forward }
    }
}

/// A vehicle's pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parked {
    pub at: Vec2,
    pub facing: Angle,
    pub vehicle: VehicleId,
    degrees: i16,
}

impl Parked {
    pub(super) fn of(&ParkedEntry { at, vehicle, facing }: &ParkedEntry) -> Self {
        let degrees = facing.rem_euclid(360);
        Self { at: at.into(), facing: Angle::degrees(degrees.into()), vehicle, degrees }
    }

    pub(super) fn info(&self, content: &Content) -> ParkedInfo {
        ParkedInfo {
            at: (self.at.x, self.at.y),
            facing: self.degrees,
            vehicle: content.vehicles.name(self.vehicle).into(),
        }
    }
}
