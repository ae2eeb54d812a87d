//! Fields of walking costs to a goal, in a store of fixed size.
//!
//! A field is flooded only as far as it is asked about, and goes on from there when asked about
//! more. An answer never depends on what the store held, so it is no part of the world.

use crate::arena::{Routes, STEPS};

/// The costs of a straight and a diagonal step. 3 to 2 is close to √2.
pub const STRAIGHT: u16 = 2;
const DIAGONAL: u16 = 3;
const UNREACHED: u16 = u16::MAX;
/// The size of a store: most goals of a usual arena, or 64 of the largest.
const STORE_BYTES: usize = 4 << 20;

pub struct Fields {
    /// For each field, the cost from each tile and then the tiles in the order they were reached.
    numbers: Vec<u16>,
    floods: Vec<Flood>,
    /// The field last given to each goal, which may since have gone to another.
    field_of: Vec<u16>,
    most: usize,
    started: usize,
}

/// What a field is for, and how far it has got.
#[derive(Clone, Copy)]
struct Flood {
    graph: u64,
    goal: u16,
    /// Every tile of this cost or less has been reached.
    cost: u16,
    reached: u16,
    /// How many of the reached tiles have had their straight and their diagonal steps taken.
    spread: [u16; 2],
}

impl Fields {
    pub fn new(tiles: usize) -> Self {
        let most = (STORE_BYTES / (tiles * 4)).min(tiles);
        Self {
            numbers: Vec::with_capacity(most * tiles * 2),
            floods: Vec::with_capacity(most),
            field_of: vec![0; tiles],
            most,
            started: 0,
        }
    }

    /// The field of a goal. `graph` tells these routes from any others that share the store.
    pub fn to<'a>(&'a mut self, routes: &'a Routes, graph: u64, goal: usize) -> Field<'a> {
        let is_wanted = |flood: &Flood| flood.graph == graph && usize::from(flood.goal) == goal;
        let mut place = usize::from(self.field_of[goal]);
        if !self.floods.get(place).is_some_and(is_wanted) {
            let kept = self.floods.iter().position(is_wanted);
            place = kept.unwrap_or_else(|| self.start(graph, goal));
            self.field_of[goal] = place as u16;
        }
        let tiles = self.field_of.len();
        let (costs, order) = self.numbers[place * tiles * 2..][..tiles * 2].split_at_mut(tiles);
        Field { routes, costs, order, flood: &mut self.floods[place] }
    }

    /// Starts a field, in place of the oldest if the store is full.
    fn start(&mut self, graph: u64, goal: usize) -> usize {
        let (place, tiles) = (self.started % self.most, self.field_of.len());
        let flood = Flood { graph, goal: goal as u16, cost: 0, reached: 1, spread: [0; 2] };
        self.started += 1;
        if place == self.floods.len() {
            self.floods.push(flood);
            self.numbers.resize((place + 1) * tiles * 2, UNREACHED);
        } else {
            self.floods[place] = flood;
            self.numbers[place * tiles * 2..][..tiles].fill(UNREACHED);
        }
        let numbers = &mut self.numbers[place * tiles * 2..];
        (numbers[goal], numbers[tiles]) = (0, goal as u16);
        place
    }
}

pub struct Field<'a> {
    routes: &'a Routes,
    costs: &'a mut [u16],
    order: &'a mut [u16],
    flood: &'a mut Flood,
}

impl Field<'_> {
    /// The cost of walking from a tile to the goal, if there is a way.
    ///
    /// This is Dijkstra's search with no queue: tiles are reached in order of cost, so those of the
    /// next cost are a straight step from one run of that order, or a diagonal step from another.
    pub fn cost(&mut self, from: usize) -> Option<u16> {
        while self.costs[from] == UNREACHED {
            if self.flood.spread[1] == self.flood.reached {
                return None;
            }
            self.flood.cost += 1;
            self.spread::<0>(STRAIGHT);
            self.spread::<1>(DIAGONAL);
        }
        Some(self.costs[from])
    }

    /// The first step of a shortest route from a tile whose cost is known. Of equal steps, it takes
    /// the one that `rank` puts first.
    #[inline]
    pub fn downhill<R: Ord>(
        &self,
        from: usize,
        rank: impl Fn((i32, i32)) -> R,
    ) -> Option<(i32, i32)> {
        let (routes, here) = (self.routes, u32::from(self.costs[from]));
        let (exits, mut shortest) = (routes.exits(from), 0);
        for (bit, step) in STEPS.into_iter().enumerate() {
            let next = if exits >> bit & 1 == 1 { routes.beside(from, step) } else { from };
            let length = if bit < 4 { STRAIGHT } else { DIAGONAL };
            let total = u32::from(self.costs[routes.landing(next)]) + u32::from(length);
            shortest |= u8::from(total == here) << bit;
        }
        let steps = bits(shortest & exits).map(|bit| STEPS[bit]);
        steps.reduce(|best, step| if rank(step) < rank(best) { step } else { best })
    }

    /// Takes the four steps of one kind from every tile that is `length` short of the flood's cost.
    fn spread<const KIND: usize>(&mut self, length: u16) {
        let (routes, cost, costs, order) =
            (self.routes, self.flood.cost, &mut *self.costs, &mut *self.order);
        let offsets: [_; 4] = std::array::from_fn(|bit| routes.beside(0, STEPS[KIND * 4 + bit]));
        let (mut done, mut reached) =
            (usize::from(self.flood.spread[KIND]), self.flood.reached.into());
        while done < reached && costs[usize::from(order[done])] + length <= cost {
            // To stand on a portal, one steps onto its twin.
            let entered = routes.landing(order[done].into());
            // Gathered as bits, since a branch for each neighbour would often be mispredicted.
            let mut unreached = 0;
            for (bit, offset) in offsets.into_iter().enumerate() {
                unreached |=
                    u8::from(costs.get(entered.wrapping_add(offset)) == Some(&UNREACHED)) << bit;
            }
            for bit in bits(unreached & routes.exits(entered) >> (KIND * 4)) {
                let next = entered.wrapping_add(offsets[bit % 4]);
                (costs[next], order[reached]) = (cost, next as u16);
                reached += 1;
            }
            done += 1;
        }
        (self.flood.spread[KIND], self.flood.reached) = (done as u16, reached as u16);
    }
}

/// The places of the bits that are set.
fn bits(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
