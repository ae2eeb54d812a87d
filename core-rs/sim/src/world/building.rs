//! What an army's buildings have beyond their bodies, and what each team remembers of others'.

use super::{BodyId, Pool, World};
use crate::{
    arena::Cell,
    content::{Item, KindId},
    math::{Fixed, Vec2},
    space::Footprint,
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The most buildings of one army.
pub const ARMY_BUILDINGS: usize = 100;
/// The most items that wait in one building, with the one that is being made.
pub const MOST_ITEMS: usize = 5;

pub type Buildings = Pool<Building, { ARMY_BUILDINGS * super::army::MOST_ARMIES }>;
/// A team remembers at most so many buildings, some of which may have fallen since.
pub type Sightings = Pool<Sighting, 2048>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub id: BodyId,
    pub kind: KindId,
    pub square: Square,
    pub stage: Stage,
    /// The last tick on which a worker added to it, or was called to.
    pub worked: u32,
    /// How often it has had to call for another worker.
    pub calls: u8,
    /// What has been paid for. The first is being made while the body is working.
    pub queue: ArrayVec<Item, MOST_ITEMS>,
    pub rally: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    /// It is paid for, but no worker has come. Only its own side knows of it.
    Planned,
    Rising,
    Finished,
}

/// Another side's building, as a team last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// The team that remembers it.
    pub by: u8,
    pub id: BodyId,
    pub kind: KindId,
    pub team: u8,
    pub at: Vec2,
    pub health: u16,
    /// How much of it had been built, from 0 to 1.
    pub built: Fixed,
}

/// The tiles under a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub west: u8,
    pub north: u8,
    pub size: u8,
}

impl Square {
    /// The one whose middle is nearest to a point, among those that fit an arena of some size.
    pub fn around(point: Vec2, size: u8, arena: Vec2) -> Self {
        let half = Fixed::ratio(i32::from(size) - 1, 2);
        let side = crate::arena::side_of(arena, point) | 1;
        let corner = Cell::leaning(point - Vec2::new(half, half), side);
        let within = |at: i32, far: Fixed| at.min(far.floor() - i32::from(size)).max(0) as u8;
        Self { west: within(corner.x, arena.x), north: within(corner.y, arena.y), size }
    }

    pub fn corner(self) -> Cell {
        Cell { x: self.west.into(), y: self.north.into() }
    }

    pub fn middle(self) -> Vec2 {
        let along = |first: u8| Fixed::ratio(2 * i32::from(first) + i32::from(self.size), 2);
        Vec2::new(along(self.west), along(self.north))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let side = 0..i32::from(self.size);
        side.clone().flat_map(move |y| side.clone().map(move |x| self.corner().offset(x, y)))
    }

    /// The tiles that touch it, corners included.
    pub fn ring(self) -> impl Iterator<Item = Cell> {
        let (side, corner) = (i32::from(self.size) + 1, self.corner().offset(-1, -1));
        (0..side).flat_map(move |it| {
            [(it, 0), (side, it), (side - it, side), (0, side - it)]
                .map(|(x, y)| corner.offset(x, y))
        })
    }

    /// The point of it that is nearest to another.
    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        let (gap, half) = (point - self.middle(), Fixed::ratio(self.size.into(), 2));
        self.middle() + Vec2::new(gap.x.clamp(-half, half), gap.y.clamp(-half, half))
    }

    /// Whether a point is on it, or within a margin of it.
    pub fn holds(self, point: Vec2, margin: Fixed) -> bool {
        let (gap, half) = (point - self.middle(), Fixed::ratio(self.size.into(), 2));
        gap.x.abs().max(gap.y.abs()) < half + margin
    }

    /// Whether it overlaps another, or leaves less than a gap between them.
    pub fn meets(self, other: Self, gap: i32) -> bool {
        self.holds(other.middle(), Fixed::ratio(other.size.into(), 2) + Fixed::whole(gap))
    }
}

impl Building {
    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    pub fn is_laid(&self) -> bool {
        self.stage != Stage::Planned
    }
}

impl World {
    pub(crate) fn building_place(&self, id: BodyId) -> Option<usize> {
        self.buildings.binary_search_by_key(&id, |building| building.id).ok()
    }

    pub(crate) fn building(&self, id: BodyId) -> Option<&Building> {
        self.building_place(id).map(|place| &self.buildings[place])
    }

    pub(crate) fn building_mut(&mut self, id: BodyId) -> Option<&mut Building> {
        self.building_place(id).map(|place| &mut self.buildings[place])
    }

    pub(crate) fn buildings_of(&self, army: u8) -> &[Building] {
        let before = |army| self.buildings.partition_point(|it| it.id < BodyId::of_army(army, 0));
        &self.buildings[before(army)..before(army + 1)]
    }

    pub(crate) fn sightings_by(&self, team: u8) -> impl Iterator<Item = &Sighting> + Clone {
        self.sightings.iter().filter(move |sighting| sighting.by == team)
    }

    /// What routes must go round.
    pub(crate) fn footprints(&self) -> impl Iterator<Item = Footprint> {
        let laid = self.buildings.iter().filter(|it| it.is_laid());
        laid.map(|it| it.square).map(|it| Footprint {
            corner: it.corner(),
            width: it.size,
            height: it.size,
        })
    }
}
