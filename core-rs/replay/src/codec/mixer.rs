//! Learns the odds of each question. Every context keeps its own counter of past answers, and the
//! counters are mixed as log-odds, with weights that learn which contexts to trust.

use super::range::{Chance, Coder};
use std::{num::NonZeroU16, sync::LazyLock};

/// A few small facts, known to both ends, that bear on the next answer.
pub type Contexts = [u32; CONTEXTS];
const CONTEXTS: usize = 7;

/// A counter averages over about this many answers.
const MEMORY: u8 = 255;
/// A weight of 1.
const UNIT: i32 = 1 << 16;
/// Log-odds are in 256ths, and stay within ±8.
const SURE: i32 = 2047;

/// The logistic curve in 65,536ths, at every half unit from -8 to 8.
const CURVE: [i32; 33] = [
    22, 36, 60, 98, 162, 267, 439, 720, 1179, 1921, 3108, 4971, 7812, 11955, 17625, 24743, 32768,
    40793, 47911, 53581, 57724, 60565, 62428, 63615, 64357, 64816, 65097, 65269, 65374, 65438,
    65476, 65500, 65514,
];

const fn chance(log_odds: i32) -> i32 {
    let (step, part) = (((log_odds + 2048) / 128) as usize, (log_odds + 2048) % 128);
    (CURVE[step] * (128 - part) + CURVE[step + 1] * part) / 128
}

/// The inverse of [`chance`], by a chance's top 12 bits.
static LOG_ODDS: LazyLock<[i16; 4096]> = LazyLock::new(|| {
    let mut log_odds = -SURE;
    std::array::from_fn(|index| {
        while log_odds < SURE && chance(log_odds) < index as i32 * 16 + 8 {
            log_odds += 1;
        }
        log_odds as i16
    })
});

/// The log-odds of a chance in 65,536ths.
pub fn log_odds(chance: u16) -> i32 {
    LOG_ODDS[usize::from(chance >> 4)].into()
}

/// The parts of an input, each with its own questions, and the rest of a file.
#[derive(Clone, Copy)]
pub enum Topic {
    Seat,
    MoveX,
    MoveY,
    Yaw,
    Pitch,
    Buttons,
    Command,
    Order,
    Text,
    World,
}

const TOPICS: usize = Topic::World as usize + 1;
/// The most questions on one topic.
const QUESTIONS: usize = 64;
/// Counters are graded by how many answers they have had, on a scale of doublings.
const GRADES: usize = 9;

#[derive(Clone, Copy)]
struct Counter {
    chance: u16,
    answers: u8,
    /// More bits of the hash that found it, to tell its own context from another that lands on it.
    owner: u8,
}

impl Counter {
    const BLANK: Self = Self { chance: 1 << 15, answers: 0, owner: 0 };

    fn grade(self) -> usize {
        (u8::BITS - self.answers.leading_zeros()) as usize
    }

    fn learn(&mut self, yes: bool) {
        let error = i32::from(yes) * i32::from(u16::MAX) - i32::from(self.chance);
        self.chance = (i32::from(self.chance) + error / (i32::from(self.answers) + 2)) as u16;
        self.answers += u8::from(self.answers < MEMORY);
    }
}

#[derive(Clone)]
pub struct Mixer {
    /// Found by hash. Two that collide cost a little size and nothing else.
    counters: Vec<Counter>,
    /// A vote's weight is the sum of one for its question and one for its counter's grade.
    weights: Vec<[i32; CONTEXTS]>,
    trust: [[[i32; GRADES]; CONTEXTS]; TOPICS],
    /// Each question's weight for a prior.
    prior_weights: Vec<i32>,
}

impl Mixer {
    /// Codes a byte from its top bit down, as a topic's first eight questions.
    pub fn ask_byte(&mut self, coder: &mut impl Coder, topic: Topic, hint: u8, byte: u8) -> u8 {
        (0..8).rev().fold(0, |above, bit| {
            let contexts = single_context(context([hint.into(), above.into()]));
            above | u8::from(self.ask(coder, (topic, bit), &contexts, byte >> bit & 1 == 1)) << bit
        })
    }

    /// Codes a number that is mostly small, as a topic's next eight questions: its width in bits,
    /// step by step, and then its bits, of which the top two are learned.
    pub fn ask_number(
        &mut self,
        coder: &mut impl Coder,
        topic: Topic,
        hint: u32,
        number: u32,
    ) -> u32 {
        let mut ask = |coder: &mut _, question, [first, second]: [u32; 2], answer| {
            let contexts = single_context(hint << 16 | first << 8 | second);
            self.ask(coder, (topic, question), &contexts, answer)
        };
        let is_widest =
            |&width: &u32| !ask(coder, 8 + width.min(6), [width, 0], number >> width > 0);
        let width = (0..u32::BITS).find(is_widest).unwrap_or(u32::BITS);
        let plain = width.saturating_sub(3);
        let top = (plain..width.saturating_sub(1)).rev().fold(width.min(1), |above, bit| {
            above << 1 | u32::from(ask(coder, 15, [width, above], number >> bit & 1 == 1))
        });
        top << plain | coder.code_plain(number, plain)
    }

    /// With room for 2 to the power of `bits` counters.
    pub fn new(bits: u32) -> Self {
        Self {
            counters: vec![Counter::BLANK; 1 << bits],
            weights: vec![[UNIT / CONTEXTS as i32; CONTEXTS]; TOPICS * QUESTIONS],
            trust: Default::default(),
            prior_weights: vec![UNIT / 3; TOPICS * QUESTIONS],
        }
    }

    /// Codes the answer to one of a topic's questions, and learns from it.
    pub fn ask(
        &mut self,
        coder: &mut impl Coder,
        question: (Topic, u32),
        contexts: &Contexts,
        answer: bool,
    ) -> bool {
        self.ask_with(coder, question, (contexts, 0), answer)
    }

    /// The same, with a prior: log-odds from elsewhere, to be mixed in with the counters'.
    pub fn ask_with(
        &mut self,
        coder: &mut impl Coder,
        (topic, question): (Topic, u32),
        (contexts, prior): (&Contexts, i32),
        answer: bool,
    ) -> bool {
        let question = topic as usize * QUESTIONS + question as usize;
        let slots: [usize; CONTEXTS] =
            std::array::from_fn(|n| self.find(question * CONTEXTS + n, contexts[n]));
        let votes =
            slots.map(|slot| (log_odds(self.counters[slot].chance), self.counters[slot].grade()));
        let (weights, trust) = (&mut self.weights[question], &mut self.trust[topic as usize]);
        let weighed = |(n, &(vote, grade)): (usize, &(i32, usize))| {
            vote * ((weights[n] + trust[n][grade]) >> 4)
        };
        let prior_weights = &mut self.prior_weights[question];
        let mixed =
            votes.iter().enumerate().map(weighed).sum::<i32>() + prior * (*prior_weights >> 4);
        let expected = chance((mixed / (UNIT >> 4)).clamp(-SURE, SURE));

        let mixer = Chance(NonZeroU16::new(expected as u16).expect("the curve stays above zero"));
        let yes = coder.code(answer, mixer);

        let error = (i32::from(yes) << 16) - expected;
        let nudge = |weight: &mut i32, by: i32| *weight = (*weight + by).clamp(-4 * UNIT, 4 * UNIT);
        nudge(prior_weights, prior * error / (1 << 15));
        for (n, (vote, grade)) in votes.into_iter().enumerate() {
            nudge(&mut weights[n], vote * error / (1 << 15));
            nudge(&mut trust[n][grade], vote * error / (1 << 17));
            self.counters[slots[n]].learn(yes);
        }
        yes
    }

    /// The slot of a context's counter, which is wiped if it was another's.
    fn find(&mut self, source: usize, context: u32) -> usize {
        let key = (source as u64) << 32 | u64::from(context);
        let spread = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (spread ^ spread >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let (first, owner) =
            ((hash >> 40) as usize & (self.counters.len() - 1), (hash >> 32) as u8);
        let pair = [first, first ^ 1];
        pair.into_iter().find(|&slot| self.counters[slot].owner == owner).unwrap_or_else(|| {
            let lesser =
                pair[usize::from(self.counters[first ^ 1].answers < self.counters[first].answers)];
            self.counters[lesser] = Counter { owner, ..Counter::BLANK };
            lesser
        })
    }
}

/// Joins up to four facts of a byte each into one context.
pub fn context<const N: usize>(facts: [i32; N]) -> u32 {
    facts.into_iter().fold(0, |context, fact| context << 8 | u32::from(fact as u8))
}

/// A size on a scale of two steps to each doubling.
pub fn log_scale(size: i32) -> i32 {
    let size = u64::from(size.unsigned_abs());
    (size * size).checked_ilog2().map_or(0, |log| log as i32 + 1)
}

/// For a question with only one thing to go on.
pub fn single_context(context: u32) -> Contexts {
    std::array::from_fn(|_| context)
}
