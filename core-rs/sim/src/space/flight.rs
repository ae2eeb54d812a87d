//! How shots and throws move over the ground. The preview of a throw runs this same code.

use super::Ground;
use crate::{
    arena::Cell,
    content::Piece,
    math::{Angle, Fixed, Vec2},
};
use serde::{Deserialize, Serialize};

const GRAVITY: Fixed = Fixed::whole(22);
/// The part of a weapon's range that a tap of the button throws.
pub const WEAKEST_THROW: Fixed = Fixed::ratio(1, 4);
/// The part of its speed that a grenade keeps off a wall, and off the floor.
const WALL_BOUNCE: Fixed = Fixed::ratio(1, 2);
const FLOOR_BOUNCE: Fixed = Fixed::ratio(1, 4);
/// A landing slower than this makes no sound.
const SOFT_LANDING: Fixed = Fixed::ONE;
/// Nothing comes to rest higher than this, whatever it lands on.
const HIGHEST_REST: Fixed = Fixed::whole(9);
/// The part of a tick's travel by which a shot stops short, to stay on the near side of a wall.
const SHORT: Fixed = Fixed::ratio(1, 10);

/// A place and a velocity, in three dimensions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub at: Vec2,
    /// Above the lowest floor.
    pub height: Fixed,
    pub velocity: Vec2,
    pub climb: Fixed,
}

/// How far a throw goes when it is wound up so far, from 0 to 1.
pub fn reach(range: Fixed, wound: Fixed) -> Fixed {
    range * WEAKEST_THROW.toward(Fixed::ONE, wound)
}

impl Ground<'_> {
    /// Where a point on a portal leads: the same spot on its twin.
    pub fn portal_exit(&self, links: &[[Cell; 2]], at: Vec2) -> Option<Vec2> {
        let cell =
            Some(self.grid.cell(at)).filter(|&it| self.grid.tile(it).piece == Piece::Portal)?;
        Some(cell.twin(links)?.middle() + (at - cell.middle()))
    }
}

impl Flight {
    pub fn at_rest(at: Vec2, height: Fixed) -> Self {
        Self { at, height, ..Self::default() }
    }

    /// A throw from `muzzle` above the floor that, aimed level, would land `reach` away on it.
    pub fn lob(
        ground: Ground,
        (at, muzzle): (Vec2, Fixed),
        (yaw, pitch): (Angle, Angle),
        reach: Fixed,
        loft: Fixed,
    ) -> Self {
        let seconds = (loft + (loft * loft + GRAVITY * muzzle * 2).sqrt()) / GRAVITY;
        Self {
            at,
            height: ground.floor(at) + muzzle,
            velocity: yaw.direction() * reach * (pitch.cos() / seconds),
            climb: loft + loft * pitch.sin(),
        }
    }

    /// Sends it on an arc that comes down on a spot of the floor.
    pub fn arc_to(&mut self, spot: Vec2, floor: Fixed, speed: Fixed) {
        let seconds = (self.at.distance(spot) / speed).max(Fixed::ratio(1, 4));
        self.velocity = (spot - self.at) * (Fixed::ONE / seconds);
        self.climb = (floor - self.height) / seconds + GRAVITY * seconds / 2;
    }

    /// Where an arc that nothing stops meets the floor, and in how many seconds.
    pub fn landing(&self, ground: Ground) -> (Vec2, Fixed) {
        // The floor that it lands on is not known until the place is, so the guess is made again.
        (0..3).fold((self.at, Fixed::ZERO), |(at, _), _| {
            let drop = self.height - ground.floor(at);
            let seconds =
                (self.climb + (self.climb * self.climb + GRAVITY * drop * 2).sqrt()) / GRAVITY;
            (self.at + self.velocity * seconds, seconds.max(Fixed::ZERO))
        })
    }

    /// A tick of gravity.
    pub fn fall(&mut self) {
        self.climb -= GRAVITY.per_tick();
    }

    /// Its height after a part of this tick.
    pub fn height_after(&self, part: Fixed) -> Fixed {
        self.height + self.climb.per_tick() * part
    }

    /// The part of this tick that passes before it meets scenery, with the site if that is a prop.
    pub fn meets_scenery(
        &self,
        ground: Ground,
        low_cover_stops: bool,
    ) -> Option<(Fixed, Option<usize>)> {
        let (travel, rise) = (self.velocity.per_tick(), self.climb.per_tick());
        ground.cast(self.at, self.height, travel, rise, low_cover_stops)
    }

    /// Flies on for a tick, or to just short of what it meets after a part of one.
    pub fn advance(&mut self, meets: Option<Fixed>) {
        let part = meets.map_or(Fixed::ONE, |part| (part - SHORT).max(Fixed::ZERO));
        (self.at, self.height) =
            (self.at + self.velocity.per_tick() * part, self.height_after(part));
    }

    /// Goes through a portal that it is over, unless it `arrived` by that one and has yet to leave.
    pub fn pass_portal(&mut self, ground: Ground, links: &[[Cell; 2]], arrived: &mut bool) {
        let exit = ground.portal_exit(links, self.at);
        if let Some(exit) = exit.filter(|_| !*arrived) {
            self.height += ground.floor(exit) - ground.floor(self.at);
            self.at = exit;
        }
        *arrived = exit.is_some();
    }

    /// Tumbles for a tick, and says whether it struck anything hard.
    pub fn bounce(&mut self, ground: Ground) -> bool {
        let (at, travel) = (self.at, self.velocity.per_tick());
        // What rolls up a ramp meets a floor that is a little above it.
        let step_up = travel.x.abs() + travel.y.abs();
        let blocked = |x, y| {
            let to = at + Vec2::new(x, y);
            let (here, there) = (ground.grid.cell(at), ground.grid.cell(to));
            let pane =
                ground.pane_across(here, (there.x - here.x).signum(), (there.y - here.y).signum());
            pane.is_some_and(|pane| ground.top_of(pane) > self.height)
                || ground.top(to)
                    > self.height
                        + if ground.top(to) == ground.floor(to) { step_up } else { Fixed::ZERO }
        };
        let mut struck = blocked(travel.x, travel.y);
        if struck {
            let (east, south) = (blocked(travel.x, Fixed::ZERO), blocked(Fixed::ZERO, travel.y));
            let turn = |speed: Fixed, turns| if turns { -speed } else { speed };
            let Vec2 { x, y } = self.velocity * WALL_BOUNCE;
            self.velocity = Vec2::new(turn(x, east || !south), turn(y, south || !east));
        } else {
            self.at += travel;
        }
        self.fall();
        self.height += self.climb.per_tick();
        let top = ground.top(self.at);
        if self.height < top {
            struck |= self.climb < -SOFT_LANDING;
            self.height = top.min(HIGHEST_REST);
            self.climb = -self.climb * FLOOR_BOUNCE;
            self.velocity = self.velocity * FLOOR_BOUNCE;
        }
        struck
    }
}
