//! Which creatures are near which, so that keeping apart costs the same for each in any crowd.

use crate::{
    arena::Cell,
    math::Vec2,
    world::{Creature, MOST_CREATURES},
};

/// Tiles this far apart share a list.
const SPAN: i32 = 32;
const END: u8 = u8::MAX;

/// For each tile, a linked list of places in the world's creatures.
pub struct Crowd {
    first: [u8; (SPAN * SPAN) as usize],
    next: [u8; MOST_CREATURES],
}

fn list_of(cell: Cell) -> usize {
    (cell.y.rem_euclid(SPAN) * SPAN + cell.x.rem_euclid(SPAN)) as usize
}

impl Crowd {
    pub fn of(creatures: &[Creature]) -> Self {
        let mut crowd = Self { first: [END; _], next: [END; _] };
        for (place, creature) in creatures.iter().enumerate() {
            let first = &mut crowd.first[list_of(Cell::at(creature.at))];
            crowd.next[place] = std::mem::replace(first, place as u8);
        }
        crowd
    }

    /// The places of those on a point's tile and the eight around it, and perhaps some far off.
    pub fn around(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let ring = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
        let linked = |place: u8| (place != END).then_some(usize::from(place));
        ring.into_iter().flat_map(move |(x, y)| {
            let first = linked(self.first[list_of(Cell::at(point).offset(x, y))]);
            std::iter::successors(first, move |&place| linked(self.next[place]))
        })
    }
}
