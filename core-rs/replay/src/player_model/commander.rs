//! A seeded model of a commander's orders. Its numbers are estimates, not fitted to players.

use super::rng::Rng;
use sim::{BodyId, Fixed, Order, Vec2, Verb};

/// The army stays near this size: as many are born as fall.
const ARMY: usize = 150;
const LARGEST_GROUP: f64 = 100.0;
const CONTROL_GROUPS: usize = 5;
const ARENA_SIDE: Fixed = Fixed::whole(80);

/// One modelled commander, whose groups of 1 to 100 bodies keep changing.
pub struct CommanderModel {
    rng: Rng,
    births: u32,
    army: Vec<BodyId>,
    groups: [Vec<BodyId>; CONTROL_GROUPS],
    selection: Vec<BodyId>,
}

impl CommanderModel {
    /// A commander whose every order follows from `seed`.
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
        let (choice, group) = (self.below(10), self.below(CONTROL_GROUPS));
        if choice >= 7 {
            self.selection.clone_from(&self.groups[group]);
        }
        self.selection.retain(|body| self.army.contains(body));
        if choice < 2 || self.selection.is_empty() {
            self.select();
            if self.groups[group].is_empty() || self.below(4) == 0 {
                self.groups[group].clone_from(&self.selection);
            }
        }
        let [x, y] =
            [(); 2].map(|()| Fixed::from_raw(self.below(ARENA_SIDE.raw() as usize) as i32));
        let place = Vec2::new(x, y);
        let verb = match self.below(10) {
            0..5 => Verb::Move(place),
            5..8 => Verb::AttackMove(place),
            _ => Verb::Attack(BodyId::of_army(1, self.below(self.births as usize) as u32)),
        };
        Order {
            bodies: self.selection.as_slice().into(),
            verb: verb.on_grid(),
            queued: self.below(10) == 0,
        }
    }

    fn lose_and_train(&mut self) {
        if !self.army.is_empty() && self.below(4) == 0 {
            let fallen = self.below(self.army.len());
            self.army.remove(fallen);
        }
        while self.army.len() < ARMY {
            self.army.push(BodyId::of_army(0, self.births));
            self.births += 1;
        }
    }

    /// A box around bodies that were born at about the same time, which misses one in four.
    fn select(&mut self) {
        let size = libm::pow(LARGEST_GROUP + 1.0, self.rng.between(0.0, 1.0)) as usize;
        let first = self.below(ARMY - size);
        let (rng, rest) = (&mut self.rng, &self.army[first + 1..]);
        let others = rest.iter().filter(|_| rng.between(0.0, 4.0) >= 1.0);
        self.selection =
            std::iter::once(&self.army[first]).chain(others).take(size).copied().collect();
    }

    fn below(&mut self, count: usize) -> usize {
        self.rng.between(0.0, count as f64) as usize
    }
}
