//! Codes one analogue value: whether it moved, and if so how far from where a linear filter over
//! its last moves expected it. The filter learns the glide of a flick and the rhythm of tremor.

use super::mixer::{Contexts, Mixer, Topic, context, log_scale};
use super::prior::{FAR, FINE, Misses, Prior};
use super::range::Coder;
use sim::Input;

/// How many past moves the filter weighs.
const ORDER: usize = 5;
/// How many of its swings it weighs, after them.
const SWINGS: usize = 4;
const TERMS: usize = ORDER + SWINGS;
/// From above, aim leaps between level and a target, which is at least this many steps down or up.
const LEAP: i32 = 8;
/// A filter weight of 1.
const UNIT: i64 = 1 << 14;
/// No miss needs more bits than this.
const WIDEST: u32 = 13;

// The questions. The last two are each the first of a run, one for each width of miss.
const MOVED: u32 = 0;
const CENTRED: u32 = 1;
const EXACT: u32 = 2;
const BEYOND: u32 = 3;
const WIDER: u32 = 4;
const UPPER_HALF: u32 = WIDER + 2 * WIDEST;

/// Filter weights for each regime, as a hand moves differently at rest, speeding up and slowing down.
#[derive(Clone)]
pub struct Filter([[i32; TERMS]; 7]);

impl Default for Filter {
    /// At first it expects most of the last move again.
    fn default() -> Self {
        Self([std::array::from_fn(|age| if age == 0 { UNIT as i32 * 3 / 4 } else { 0 }); 7])
    }
}

/// The recent past of one value of one seat.
#[derive(Clone, Copy, Default)]
pub struct Axis {
    pub value: i32,
    /// The newest first.
    moves: [i32; ORDER],
    /// How far turning has swung it, this tick first, in 16ths. See [`Self::swing`].
    swings: [i32; SWINGS],
    /// How far off the last expectation was, and a running average of that.
    miss: i32,
    usual_miss: i32,
    /// Its last value away from the centre.
    last_off_centre: i32,
    /// Whether it has leapt to level, and stayed there.
    dropped: bool,
    /// Ticks since it last moved.
    still: u8,
}

impl Axis {
    /// How unsettled it is, as a context for the other axes: a hand moves them together.
    pub fn unrest(&self) -> i32 {
        log_scale(self.miss / 8)
    }

    /// Takes in how far it would move this tick if it turned with the facing, as movement does in
    /// first person. The filter learns whether it does.
    pub fn swing(&mut self, by: i32) {
        self.swings.rotate_right(1);
        self.swings[0] = by;
    }

    fn regime(&self) -> usize {
        let [last, earlier, earliest, ..] = self.moves.map(i32::abs);
        let speed = [4, 12, 32].into_iter().filter(|&step| last + earlier >= step).count();
        if speed > 0 && last > 2 * earliest + 5 { speed + 3 } else { speed }
    }

    /// The last move, then the changes between moves. Weights for these are learned faster than
    /// weights for the moves themselves, which are all much alike. Then the same of its swings.
    /// All are in 16ths.
    fn trends(&self) -> [i32; TERMS] {
        let trend = |of: &[i32], age: usize| if age == 0 { of[0] } else { of[age - 1] - of[age] };
        std::array::from_fn(|term| match term.checked_sub(ORDER) {
            None => trend(&self.moves, term) * FINE,
            Some(age) => trend(&self.swings, age),
        })
    }

    /// The move that the filter expects next, in 16ths.
    fn expect(&self, filter: &Filter) -> i32 {
        let weights = filter.0[self.regime()].into_iter().map(i64::from);
        let sum: i64 = weights.zip(self.trends()).map(|(weight, by)| weight * i64::from(by)).sum();
        (sum / UNIT).clamp(-1 << 15, 1 << 15) as i32
    }

    /// Takes in the next value, and nudges the filter toward having expected it.
    pub fn advance(&mut self, topic: Topic, filter: &mut Filter, value: i32) {
        let by = distance(topic, self.value, value);
        let at_level = matches!(topic, Topic::Pitch) && (self.value == 0 || value == 0);
        let leaps = at_level && (by.abs() >= LEAP || self.dropped && by == 0);
        self.dropped = leaps && value == 0;
        let by = if leaps { 0 } else { by };
        self.miss = by * FINE - self.expect(filter);
        let energy: i64 = self.trends().iter().map(|&by| i64::from(by).pow(2)).sum();
        // One sudden jump must not undo what the filter has learned.
        let bound = self.usual_miss + FINE;
        let pull = i64::from(self.miss.clamp(-bound, bound)) * UNIT;
        for (weight, by) in filter.0[self.regime()].iter_mut().zip(self.trends()) {
            let change = pull * i64::from(by) / (12 * (energy + 32 * i64::from(FINE * FINE)));
            *weight = (i64::from(*weight) + change).clamp(-4 * UNIT, 4 * UNIT) as i32;
        }
        self.usual_miss += (self.miss.abs() - self.usual_miss) / 3;
        self.still = if by == 0 { self.still.saturating_add(1) } else { 0 };
        self.moves.rotate_right(1);
        self.moves[0] = by;
        self.value = value;
        if value != 0 {
            self.last_off_centre = value;
        }
    }

    /// Codes the next value. `beside` is a context from the rest of the input, and `likely` is a value
    /// that the rest suggests.
    pub fn code(
        &self,
        (coder, mixer): (&mut impl Coder, &mut Mixer),
        topic: Topic,
        filter: &Filter,
        (beside, likely): (i32, Option<i32>),
        value: i32,
    ) -> i32 {
        // Aim tends to come back to the target that it slipped off.
        let expected = if self.dropped { self.last_off_centre * FINE } else { self.expect(filter) };
        let whole = (expected + FINE / 2).div_euclid(FINE);
        // Misses are counted toward the side that the expectation leans to.
        let lean = expected - whole * FINE;
        let side = if lean < 0 { -1 } else { 1 };
        let [last, earlier, ..] = self.moves;
        let hint = match likely {
            Some(likely) => ((likely - self.value - whole) * side).clamp(-8, 8),
            None => 64 + signed_log_scale((2 * last - earlier - whole) * side),
        };
        let contexts = self.contexts(whole, lean.abs(), side, [beside, hint]);

        let still = distance(topic, self.value + whole, self.value) * side;
        let width = self.usual_miss * 3 / 4 + whole.abs() / 4 + FINE / 4;
        let mut prior = Prior { middle: lean.abs(), width, not: None };
        let stays = prior.log_odds(&(still..=still), &[-FAR..=still - 1, still + 1..=FAR]);
        if !mixer.ask_with(coder, (topic, MOVED), (&contexts, -stays), value != self.value) {
            return self.value;
        }
        // A stick springs back to its centre, and aim drops back to level.
        let springs = match topic {
            Topic::Yaw => false,
            Topic::Pitch => self.value.abs() >= LEAP,
            _ => self.value != 0,
        };
        if springs && mixer.ask(coder, (topic, CENTRED), &contexts, value == 0) {
            return 0;
        }
        prior.not = Some(still);
        let miss = distance(topic, self.value + whole, value) * side;
        let value =
            self.value + whole + code_miss((coder, mixer), topic, (&contexts, &prior), miss) * side;
        if matches!(topic, Topic::Yaw) { value.rem_euclid(Input::TURN.into()) } else { value }
    }

    fn contexts(&self, whole: i32, lean: i32, side: i32, [beside, hint]: [i32; 2]) -> Contexts {
        let usual = log_scale(self.usual_miss / 4);
        let pace = (whole * side).clamp(-2, 2);
        let [last, earlier, ..] = self.moves.map(|by| by * side);
        let still = log_scale(self.still.into());
        [
            context([usual, pace, lean / 3]),
            context([log_scale(whole) * pace.signum(), self.unrest()]),
            context([beside, pace, usual / 2]),
            context([hint, pace, usual / 3]),
            context([log_scale(self.usual_miss + whole.abs()), self.regime() as i32]),
            context([last.clamp(-3, 3), earlier.clamp(-3, 3), pace, still]),
            context([(self.value * side).clamp(-32, 32), pace, still.min(1)]),
        ]
    }
}

fn signed_log_scale(size: i32) -> i32 {
    (log_scale(size) + 1) / 2 * size.signum()
}

/// The signed way from one value to another, which for yaw is the shorter way round.
fn distance(topic: Topic, from: i32, to: i32) -> i32 {
    let turn = i32::from(Input::TURN);
    match topic {
        Topic::Yaw => (to - from + turn / 2).rem_euclid(turn) - turn / 2,
        _ => to - from,
    }
}

/// Codes a miss as: any at all, its sign, its width in bits, and the bits under its highest.
fn code_miss(
    (coder, mixer): (&mut impl Coder, &mut Mixer),
    topic: Topic,
    (contexts, prior): (&Contexts, &Prior),
    miss: i32,
) -> i32 {
    let mut ask = |question, among: Misses, rather_than: &[Misses]| {
        let prior = prior.log_odds(&among, rather_than);
        mixer.ask_with(coder, (topic, question), (contexts, prior), among.contains(&miss))
    };
    if ask(EXACT, 0..=0, &[-FAR..=-1, 1..=FAR]) {
        return 0;
    }
    let beyond = ask(BEYOND, 1..=FAR, &[-FAR..=-1]);
    let sizes = |least: i32, most: i32| if beyond { least..=most } else { -most..=-least };
    let wider = WIDER + u32::from(beyond) * WIDEST;
    let mut width = 0;
    while width < WIDEST
        && ask(wider + width, sizes(2 << width, FAR), &[sizes(1 << width, (2 << width) - 1)])
    {
        width += 1;
    }
    let mut size = 1 << width;
    if let Some(below) = width.checked_sub(1) {
        let half = 3 << below;
        let upper = ask(UPPER_HALF + below, sizes(half, 2 * size - 1), &[sizes(size, half - 1)]);
        size |= i32::from(upper) << below | coder.code_plain(miss.unsigned_abs(), below) as i32;
    }
    if beyond { size } else { -size }
}
