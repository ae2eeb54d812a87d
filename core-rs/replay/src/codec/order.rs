//! Orders. Their bodies go as a difference from a set that the seat has used lately, so an order
//! to the same group again, or to what is left of it, takes a few bytes.

use super::mixer::{Mixer, Topic, context, single_context};
use super::range::Coder;
use serde::{Deserialize, Serialize};
use sim::{BodyId, Command, Fixed, Order, Vec2, Verb, VerbPart};
use std::{mem::discriminant, sync::Arc};

/// Enough for ten control groups and a few passing selections.
const SETS_KEPT: usize = 16;
/// A place is coded in steps of the grid, and then the rest if there is any.
const FINE_BITS: u32 = (Fixed::ONE.raw() / Order::GRID).ilog2();
const COARSE_BITS: u32 = Fixed::whole(Order::REACH).raw().ilog2() - FINE_BITS;
/// So many of a place's top bits are learned, as orders keep going to the same regions.
const REGION_BITS: u32 = 4;

/// The parts of an order, each with questions of its own.
#[derive(Clone, Copy)]
enum Part {
    Queued,
    Verb,
    Region,
    IsFine,
    Base,
    Dropped,
    Added,
    Target,
    Entry,
    Amount,
}

/// The sets of bodies that one seat has ordered lately, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentSets(Vec<Arc<[BodyId]>>);

impl RecentSets {
    /// Remembers the bodies of a command, if it is an order that has any.
    pub fn note(&mut self, command: &Command) {
        if let Command::Order(order) = command
            && !order.bodies.is_empty()
        {
            self.0.retain(|set| *set != order.bodies);
            self.0.truncate(SETS_KEPT - 1);
            self.0.insert(0, order.bodies.clone());
        }
    }

    /// Whether it could have come from valid orders, as sets from a peer must.
    pub fn is_valid(&self) -> bool {
        let order = |set: &Arc<[BodyId]>| Order {
            bodies: set.clone(),
            verb: Verb::Attack(BodyId(0)),
            queued: false,
        };
        self.0.len() <= SETS_KEPT && self.0.iter().all(|set| order(set).check().is_ok())
    }

    /// Counting from 1, the set that leaves the fewest bodies to be listed. 0 is the empty set.
    fn nearest(&self, bodies: &[BodyId]) -> usize {
        let listed = |set: &[BodyId]| set.len() + 2 * missing(bodies, set).count() - bodies.len();
        let costs = std::iter::once(bodies.len()).chain(self.0.iter().map(|set| listed(set)));
        costs.enumerate().min_by_key(|&(_, cost)| cost).map_or(0, |(nth, _)| nth)
    }
}

/// Those of `bodies` that are not in `set`, with their places.
fn missing(bodies: &[BodyId], set: &[BodyId]) -> impl Iterator<Item = (u32, BodyId)> {
    (0..).zip(bodies.iter().copied()).filter(|(_, body)| set.binary_search(body).is_err())
}

/// Codes one order. A reader passes None for it.
pub struct OrderCoder<'a, C> {
    pub coder: &'a mut C,
    pub mixer: &'a mut Mixer,
}

impl<C: Coder> OrderCoder<'_, C> {
    /// None if what was read is no order. It may still fail [`Order::check`].
    pub fn code(&mut self, recent: &RecentSets, order: Option<&Order>) -> Option<Order> {
        let queued = self.ask(Part::Queued, 0, order.is_some_and(|order| order.queued));
        let verb = self.verb(order.map(|order| order.verb))?;
        let bodies = self.bodies(recent, order.map_or(&[], |order| &order.bodies))?;
        Some(Order { bodies, verb, queued })
    }

    fn verb(&mut self, verb: Option<Verb>) -> Option<Verb> {
        let blanks = Verb::blanks();
        let is_it = |blank: &Verb| verb.as_ref().map(discriminant) == Some(discriminant(blank));
        let number = self.number(Part::Verb, blanks.iter().position(is_it).unwrap_or(0) as u32);
        let mut verb = verb.unwrap_or(*blanks.get(number as usize)?);
        for part in verb.parts() {
            match part {
                VerbPart::Place(place) => *place = self.place(*place),
                VerbPart::Body(BodyId(id)) => *id = self.id(Part::Target, *id)?,
                VerbPart::Entry(entry) => {
                    *entry =
                        self.mixer.ask_byte(self.coder, Topic::Order, Part::Entry as u8, *entry);
                }
                VerbPart::Amount(amount) => {
                    *amount = self.number(Part::Amount, (*amount).into()).try_into().ok()?;
                }
            }
        }
        Some(verb)
    }

    fn place(&mut self, place: Vec2) -> Vec2 {
        let raw = [place.x, place.y].map(|side| side.raw() as u32);
        let is_fine = self.ask(Part::IsFine, 0, (raw[0] | raw[1]) % (1 << FINE_BITS) != 0);
        let [x, y] = [0, 1].map(|side| {
            let coarse = raw[side] >> FINE_BITS;
            let plain = COARSE_BITS - REGION_BITS;
            let region = (plain..COARSE_BITS).rev().fold(1, |above, bit| {
                let hint = context([side as i32, above as i32]);
                above << 1 | u32::from(self.ask(Part::Region, hint, coarse >> bit & 1 == 1))
            });
            let coarse =
                (region ^ 1 << REGION_BITS) << plain | self.coder.code_plain(coarse, plain);
            let fine = if is_fine { self.coder.code_plain(raw[side], FINE_BITS) } else { 0 };
            Fixed::from_raw((coarse << FINE_BITS | fine) as i32)
        });
        Vec2::new(x, y)
    }

    fn bodies(&mut self, recent: &RecentSets, bodies: &[BodyId]) -> Option<Arc<[BodyId]>> {
        let base = match self.number(Part::Base, recent.nearest(bodies) as u32) {
            0 => &[][..],
            nth => recent.0.get(nth as usize - 1)?,
        };
        let dropped: Vec<_> = missing(base, bodies).map(|(place, _)| place).collect();
        let dropped = if base.is_empty() { dropped } else { self.list(Part::Dropped, &dropped)? };
        let added: Vec<_> = missing(bodies, base).map(|(_, body)| body.0).collect();
        let added = self.list(Part::Added, &added)?;

        let kept = (0..).zip(base).filter(|(place, _)| dropped.binary_search(place).is_err());
        let mut bodies: Vec<_> =
            kept.map(|(_, &body)| body).chain(added.into_iter().map(BodyId)).collect();
        bodies.sort_unstable();
        Some(bodies.into())
    }

    /// Codes ascending numbers by the gaps between them. Only whether there is a gap is learned,
    /// so that no list, however odd, takes more than 7 bytes a number.
    fn list(&mut self, part: Part, numbers: &[u32]) -> Option<Vec<u32>> {
        let count = self.number(part, numbers.len() as u32) as usize;
        if count == 0 || count > Order::MOST_BODIES {
            return (count == 0).then(Vec::new);
        }
        let mut last = self.id(part, numbers.first().copied().unwrap_or_default())?;
        let gaps: Vec<_> = numbers.windows(2).map(|pair| pair[1] - pair[0] - 1).collect();
        let (mut coded, mut order, mut skipped) = (vec![last], None, false);
        for nth in 1..count {
            let mut gap = gaps.get(nth - 1).copied().unwrap_or_default();
            skipped = self.ask(part, skipped.into(), gap > 0);
            gap = if skipped {
                let order = *order.get_or_insert_with(|| self.golomb_order(part, &gaps));
                self.exp_golomb(order, gap.saturating_sub(1))?.checked_add(1)?
            } else {
                0
            };
            last = last.checked_add(gap)?.checked_add(1)?;
            coded.push(last);
        }
        Some(coded)
    }

    /// The width of the median gap.
    fn golomb_order(&mut self, part: Part, gaps: &[u32]) -> u32 {
        let mut gaps: Vec<_> = gaps.iter().copied().filter(|&gap| gap > 0).collect();
        gaps.sort_unstable();
        let order = gaps.get(gaps.len() / 2).map_or(0, |median| median.ilog2());
        self.mixer.ask_number(self.coder, Topic::Order, context([part as i32, 3]), order).min(31)
    }

    fn exp_golomb(&mut self, order: u32, value: u32) -> Option<u32> {
        let high = (value >> order) + 1;
        let width =
            (0..32).find(|&width| self.coder.code_plain((high.ilog2() > width).into(), 1) == 0)?;
        let high = (1 << width | self.coder.code_plain(high, width)) - 1;
        Some(high.checked_mul(1 << order)? | self.coder.code_plain(value, order))
    }

    /// An id's top byte is its origin, which seldom changes, and the rest is mostly small.
    fn id(&mut self, part: Part, id: u32) -> Option<u32> {
        let origin = self.mixer.ask_byte(self.coder, Topic::Order, part as u8, (id >> 24) as u8);
        let hint = context([part as i32, 2]);
        let number = self.mixer.ask_number(self.coder, Topic::Order, hint, id % (1 << 24));
        (number < 1 << 24).then_some(u32::from(origin) << 24 | number)
    }

    fn number(&mut self, part: Part, value: u32) -> u32 {
        self.mixer.ask_number(self.coder, Topic::Order, context([part as i32, 1]), value)
    }

    fn ask(&mut self, part: Part, hint: u32, answer: bool) -> bool {
        self.mixer.ask(self.coder, (Topic::Order, 16 + part as u32), &single_context(hint), answer)
    }
}
