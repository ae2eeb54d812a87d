//! Seeded orders that look like a commander's but belong to no match. Packets' coder is trained on
//! them before there is one. The numbers are estimates, not fitted to players.

use super::rng::Rng;
use sim::{BodyId, Fixed, Order, Vec2, Verb, VerbPart};

/// The army stays near this size: as many are born as fall.
const ARMY: usize = 150;
const CONTROL_GROUPS: usize = 5;
const ARENA_SIDE: Fixed = Fixed::whole(80);
/// What it trains, builds and researches is any of so many entries of the content's tables.
const ENTRIES: usize = 20;
/// How many of a hundred orders have each of [`Verb::blanks`]. The rarest have none.
const VERBS: [usize; 17] = [33, 22, 12, 14, 4, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];

/// Orders for the first army, to groups of 1 to 100 bodies that keep changing.
pub struct OrderSamples {
    rng: Rng,
    births: u32,
    /// Bodies, by the order of their births.
    army: Vec<u32>,
    groups: [Vec<u32>; CONTROL_GROUPS],
    selection: Vec<u32>,
}

impl OrderSamples {
    /// Every order follows from `seed`.
    pub fn new(seed: u32) -> Self {
        let (births, army, groups, selection) = Default::default();
        Self { rng: Rng::new(seed), births, army, groups, selection }
    }

    /// The order for the next tick, if any. There are about 150 a minute.
    pub fn next_tick(&mut self) -> Option<Order> {
        self.rng.about_every(0.4).then(|| self.next_order())
    }

    /// The next order. Half go to the same selection again, three in ten to a control group, and
    /// the rest to a new selection.
    pub fn next_order(&mut self) -> Order {
        self.lose_and_train();
        let (choice, group) = (self.rng.below(10), self.rng.below(CONTROL_GROUPS));
        if choice >= 7 {
            self.selection.clone_from(&self.groups[group]);
        }
        self.selection.retain(|body| self.army.contains(body));
        if choice < 2 || self.selection.is_empty() {
            self.select();
            if self.groups[group].is_empty() || self.rng.below(4) == 0 {
                self.groups[group].clone_from(&self.selection);
            }
        }
        let bodies = self.selection.iter().map(|&birth| BodyId::of_army(0, birth)).collect();
        Order { bodies, verb: self.verb().on_grid(), queued: self.rng.below(10) == 0 }
    }

    fn verb(&mut self) -> Verb {
        let shares = Verb::blanks().into_iter().zip(VERBS);
        let mut hundred = shares.flat_map(|(verb, share)| std::iter::repeat_n(verb, share));
        let mut verb = hundred.nth(self.rng.below(100)).unwrap_or(Verb::Stop);
        let side = matches!(verb, Verb::Attack(_)).into();
        for part in verb.parts() {
            match part {
                VerbPart::Place(place) => {
                    let mut along =
                        || Fixed::from_raw(self.rng.below(ARENA_SIDE.raw() as usize) as i32);
                    *place = Vec2::new(along(), along());
                }
                VerbPart::Body(id) => {
                    *id = BodyId::of_army(side, self.rng.below(self.births as usize) as u32);
                }
                VerbPart::Entry(entry) => *entry = self.rng.below(ENTRIES) as u8,
                VerbPart::Amount(amount) => *amount = 100,
            }
        }
        verb
    }

    fn lose_and_train(&mut self) {
        if !self.army.is_empty() && self.rng.below(4) == 0 {
            let fallen = self.rng.below(self.army.len());
            self.army.remove(fallen);
        }
        while self.army.len() < ARMY {
            self.army.push(self.births);
            self.births += 1;
        }
    }

    /// A box around bodies that were born at about the same time, which misses one in four.
    fn select(&mut self) {
        let size = self.rng.group_size();
        let first = self.rng.below(ARMY - size);
        let (rng, rest) = (&mut self.rng, &self.army[first + 1..]);
        let others = rest.iter().filter(|_| rng.between(0.0, 4.0) >= 1.0);
        self.selection =
            std::iter::once(&self.army[first]).chain(others).take(size).copied().collect();
    }
}
