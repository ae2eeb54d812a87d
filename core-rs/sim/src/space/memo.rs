//! A table of fixed size that remembers answers until others take their place.

use crate::math::chance::mix;

const SLOTS: usize = 1 << 13;

/// Folds one more part of a question into its hash.
pub const fn hash(so_far: u64, part: u64) -> u64 {
    mix(so_far ^ part)
}

pub struct Memo {
    questions: Vec<u64>,
    answers: Vec<u32>,
}

impl Memo {
    pub fn new() -> Self {
        Self { questions: vec![0; SLOTS], answers: vec![0; SLOTS] }
    }

    /// The answer to a question, which is known by its [`hash`].
    #[inline]
    pub fn answer(&mut self, question: u64, work_out: impl FnOnce() -> u32) -> u32 {
        // An empty slot holds 0, which this never is.
        let (slot, question) = (question as usize % SLOTS, question | 1);
        if self.questions[slot] != question {
            (self.questions[slot], self.answers[slot]) = (question, work_out());
        }
        self.answers[slot]
    }

    pub fn clear(&mut self) {
        self.questions.fill(0);
    }
}
