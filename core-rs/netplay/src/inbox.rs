//! One guest's controls at the referee, which takes them every tick whether or not they have come.

use crate::latch::Latch;
use sim::{Input, TICK_RATE};
use std::collections::VecDeque;
use std::ops::Range;

/// A silent player's held input repeats for 250 ms.
const REPEATS: u32 = TICK_RATE / 4;
/// No honest guest is further ahead of the referee than this.
const FURTHEST_AHEAD: u32 = 2 * crate::MAX_PREDICTION;
/// A tick's change of movement that is more than a tremor, and less than a key makes.
const SWEEPS: Range<i16> = 3..30;
/// How long a sweep of the stick is taken to go on.
const SWEEP_TICKS: i16 = 2;

pub(crate) struct Inbox {
    /// The first tick whose input has not come.
    pub next: u32,
    waiting: VecDeque<(u32, Input)>,
    latch: Latch,
    repeats: u32,
    /// The movement in the two newest inputs, the newest last.
    moves: [[i8; 2]; 2],
}

impl Inbox {
    /// An inbox that has no use for inputs before `tick`.
    pub fn new(tick: u32) -> Self {
        Self {
            next: tick,
            waiting: VecDeque::new(),
            latch: Latch::default(),
            repeats: 0,
            moves: [[0; 2]; 2],
        }
    }

    /// Keeps those of a guest's inputs, from tick `first`, that are new.
    pub fn accept(&mut self, first: u32, inputs: Vec<Input>, current: u32) {
        for (tick, input) in (first..current + FURTHEST_AHEAD).zip(inputs) {
            if tick >= self.next {
                self.moves = [self.moves[1], [input.move_x, input.move_y]];
                self.waiting.push_back((tick, input));
                self.next = tick + 1;
            }
        }
        // Nothing takes the inputs of a peer with no seat, so the oldest are folded into the latch.
        let excess = self.waiting.len().saturating_sub(2 * FURTHEST_AHEAD as usize);
        self.waiting.drain(..excess).for_each(|(_, input)| self.latch.set(&input));
    }

    /// Where the guest's movement seems bound, unless it has fallen silent.
    pub fn coming_move(&self) -> Option<[i8; 2]> {
        (self.repeats <= REPEATS).then(|| carried_on(self.moves))
    }

    /// The input for `tick`. Late inputs pass through the latch, so their presses count once.
    pub fn take(&mut self, tick: u32) -> Input {
        self.repeats += 1;
        while let Some((_, input)) = self.waiting.pop_front_if(|(due, _)| *due <= tick) {
            self.latch.set(&input);
            self.repeats = 0;
        }
        if self.repeats > REPEATS {
            self.latch.let_go();
        }
        self.latch.take()
    }
}

/// The newer of two ticks' movements, carried on a little if a stick is in mid-sweep.
pub(crate) fn carried_on(moves: [[i8; 2]; 2]) -> [i8; 2] {
    let [before, newest] = moves.map(|axes| axes.map(i16::from));
    let step = [0, 1].map(|axis| newest[axis] - before[axis]);
    let ticks = if SWEEPS.contains(&(step[0].abs() + step[1].abs())) { SWEEP_TICKS } else { 0 };
    let full = i16::from(Input::FULL_MOVE);
    [0, 1].map(|axis| (newest[axis] + step[axis] * ticks).clamp(-full, full) as i8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use sim::Buttons;

    fn firing() -> Input {
        Input { buttons: Buttons::FIRE, yaw: 7, move_x: 31, ..Input::default() }
    }

    #[test]
    fn an_input_on_time_waits_for_its_tick() {
        let mut inbox = Inbox::new(0);
        inbox.accept(0, vec![Input::default(), firing()], 0);
        assert_eq!([inbox.take(0), inbox.take(1)], [Input::default(), firing()]);
    }

    #[test]
    fn a_late_press_applies_once_however_often_it_comes() {
        let mut inbox = Inbox::new(0);
        let late = vec![firing(), Input::default(), Input::default()];
        inbox.accept(0, late.clone(), 10);
        assert_eq!(inbox.take(10).buttons, Buttons::FIRE);
        inbox.accept(0, late, 11);
        assert_eq!(inbox.take(11), Input::default());
    }

    #[test]
    fn a_silent_players_input_repeats_for_a_quarter_second() {
        let mut inbox = Inbox::new(0);
        inbox.accept(0, vec![firing()], 0);
        assert!((0..=15).all(|tick| inbox.take(tick) == firing()));
        assert_eq!(inbox.take(16), firing().neutral());
    }

    #[test]
    fn a_sweeping_stick_is_carried_on_but_a_released_key_is_not() {
        for (moves, coming) in [([31, 20], -2), ([31, 0], 0), ([20, 21], 21)] {
            let mut inbox = Inbox::new(0);
            inbox.accept(0, moves.map(|move_x| Input { move_x, ..Input::default() }).into(), 0);
            assert_eq!(inbox.coming_move(), Some([coming, 0]));
        }
    }

    #[test]
    fn inputs_from_the_far_future_are_not_kept() {
        let mut inbox = Inbox::new(0);
        inbox.accept(u32::MAX - 1, vec![firing(); 5], 0);
        assert_eq!((inbox.next, inbox.waiting.len()), (0, 0));
    }
}
