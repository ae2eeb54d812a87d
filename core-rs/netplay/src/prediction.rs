//! The world ahead of the confirmed one: stepped with this peer's own inputs and the guess that
//! everyone else holds still, and stepped again whenever that guess proves wrong.

use crate::commands::{CommandQueue, Scheduled};
use crate::event_filter::EventFilter;
use crate::timeline::Timeline;
use crate::wire::MoveHint;
use sim::{Command, Event, Game, Input, Inputs, World};
use std::collections::VecDeque;

/// The furthest a peer runs ahead of the confirmed stream, in ticks.
pub const MAX_PREDICTION: u32 = 30;
/// Own inputs that are kept: those predicted, and those that may be late and need sending again.
pub(crate) const INPUTS_KEPT: usize = 2 * MAX_PREDICTION as usize;

/// A world that can be put back and stepped again without allocating.
pub struct Rollback {
    world: World,
    events: Vec<Event>,
}

impl Rollback {
    /// Starts as a copy of `confirmed`.
    pub fn new(confirmed: &World) -> Self {
        Self { world: confirmed.clone(), events: Vec::new() }
    }

    /// Goes back to `confirmed`.
    pub fn rewind(&mut self, confirmed: &World) {
        self.world.clone_from(confirmed);
    }

    /// Steps one tick, unless the match is over, and gives its events.
    pub fn step(&mut self, game: &Game, inputs: &Inputs) -> &[Event] {
        self.events.clear();
        if self.world.outcome().is_none() {
            game.step(&mut self.world, inputs, &mut self.events);
        }
        &self.events
    }
}

pub(crate) struct Prediction {
    /// The tick that has been reached.
    pub tick: u32,
    /// How many ticks the latest rollback stepped again.
    pub depth: u32,
    /// This peer's controls for the ticks just before `tick`.
    own: VecDeque<Input>,
    ahead: Rollback,
    /// The inputs that took `ahead` on from the confirmed tick `base`.
    guesses: VecDeque<Inputs>,
    base: u32,
}

impl Prediction {
    pub fn new(confirmed: &World) -> Self {
        let (tick, ahead) = (confirmed.tick(), Rollback::new(confirmed));
        Self { tick, depth: 0, own: VecDeque::new(), ahead, guesses: VecDeque::new(), base: tick }
    }

    /// Starts again from a snapshot, keeping the present tick and its inputs if it is within reach.
    pub fn rebase(&mut self, confirmed: &World) {
        self.guesses.clear();
        (self.base, self.depth) = (confirmed.tick(), 0);
        if !(self.base..=self.base + MAX_PREDICTION).contains(&self.tick) {
            self.tick = self.base;
            self.own.clear();
        }
    }

    /// Reaches the next tick with this peer's input for it.
    pub fn push(&mut self, input: Input) {
        if self.own.len() == INPUTS_KEPT {
            self.own.pop_front();
        }
        self.own.push_back(input);
        self.tick += 1;
    }

    /// This peer's inputs from `tick` on, or from as near to it as is kept, and their first tick.
    pub fn own_since(&self, tick: u32) -> (u32, impl Iterator<Item = &Input>) {
        let count = (self.tick.saturating_sub(tick) as usize).min(self.own.len());
        (self.tick - count as u32, self.own.range(self.own.len() - count..))
    }

    pub fn own_at(&self, tick: u32) -> Input {
        self.own_since(tick).1.next().cloned().unwrap_or_default()
    }

    /// The world to show.
    pub fn world<'a>(&'a self, timeline: &'a Timeline) -> &'a World {
        if self.guesses.is_empty() { &timeline.world } else { &self.ahead.world }
    }

    /// Brings the predicted world up to `tick`, in the light of what has been confirmed.
    pub fn update(
        &mut self,
        timeline: &Timeline,
        (seat, commands): (Option<u8>, &CommandQueue),
        move_hints: &[MoveHint],
        event_filter: &mut EventFilter,
    ) {
        self.check_guesses(timeline);
        let reached = self.base + self.guesses.len() as u32;
        if self.guesses.is_empty() && reached < self.tick {
            self.ahead.rewind(&timeline.world);
        }
        for tick in reached..self.tick {
            let mut inputs = guess(timeline, move_hints);
            if let Some(seat) = seat {
                let command = self.next_command(commands.pending(timeline.log(seat)), seat, tick);
                inputs[usize::from(seat)] = Input { command, ..self.own_at(tick) };
            }
            for &event in self.ahead.step(&timeline.game, &inputs) {
                event_filter.predict(event, seat);
            }
            self.guesses.push_back(inputs);
        }
    }

    /// The first pending command that no guess holds yet, if it is due. One that the referee got
    /// late is guessed again at once, so that it never seems to be undone.
    fn next_command<'a>(
        &self,
        mut pending: impl Iterator<Item = &'a Scheduled>,
        seat: u8,
        tick: u32,
    ) -> Option<Command> {
        let guessed = self.guesses.iter().filter(|it| it[usize::from(seat)].command.is_some());
        let next = pending.nth(guessed.count())?;
        (next.due <= i64::from(tick)).then(|| next.command.clone())
    }

    /// Drops the guesses that have been confirmed, and all of them if one was wrong.
    fn check_guesses(&mut self, timeline: &Timeline) {
        let mut confirmed = self.base..timeline.tick();
        self.base = timeline.tick();
        let guessed = (confirmed.start + self.guesses.len() as u32).saturating_sub(self.base);
        if !confirmed.all(|tick| {
            self.guesses.pop_front().is_some_and(|guess| Some(&guess) == timeline.inputs(tick))
        }) {
            self.depth = guessed;
            self.guesses.clear();
        }
    }
}

/// Everyone holds what they last did, but for the hints that the referee has seen coming.
fn guess(timeline: &Timeline, move_hints: &[MoveHint]) -> Inputs {
    let mut inputs = timeline.latest().turn.inputs.each_ref().map(Input::held);
    for hint in move_hints {
        if let Some(input) = inputs.get_mut(usize::from(hint.seat)) {
            (input.move_x, input.move_y) = (hint.move_x, hint.move_y);
        }
    }
    inputs
}
