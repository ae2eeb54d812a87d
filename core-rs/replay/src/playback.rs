//! Plays a replay tick by tick, and checks that it reaches what was recorded.

use crate::codec::Decoder;
use crate::recorder::is_checkpoint;
use crate::{Header, OrderRate, Replay, ReplayError};
use sim::{Event, Game, Inputs, SEATS, World};

/// How far a playback has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There are ticks left.
    Playing,
    /// It has ended on the recorded checksum, with the result that the header claims.
    Verified,
}

/// A replay being played.
pub struct Playback {
    replay: Replay,
    world: World,
    stream: Decoder,
    inputs: Inputs,
    order_rates: [OrderRate; SEATS],
    progress: Result<Progress, ReplayError>,
}

impl Playback {
    /// Stands where the replay's inputs start.
    pub fn new(replay: &Replay) -> Self {
        let mut playback = Self {
            replay: replay.clone(),
            world: replay.start().clone(),
            stream: Decoder::new(replay.inputs()),
            inputs: Inputs::default(),
            order_rates: Default::default(),
            progress: Ok(Progress::Playing),
        };
        playback.progress = playback.check_end();
        playback
    }

    /// The replay being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The match's rules and setup.
    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    /// The world as far as it has played.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays one tick and appends its events. After the end or an error, it repeats that answer.
    pub fn step(&mut self, events: &mut Vec<Event>) -> Result<Progress, ReplayError> {
        if self.progress == Ok(Progress::Playing) {
            self.progress = self.advance(events);
        }
        self.progress.clone()
    }

    /// Plays to the end. Success means that the replay is verified.
    pub fn run(&mut self) -> Result<(), ReplayError> {
        let mut events = Vec::new();
        while self.step(&mut events)? == Progress::Playing {
            events.clear();
        }
        Ok(())
    }

    /// When each seat gave its latest orders.
    pub fn order_rates(&self) -> &[OrderRate; SEATS] {
        &self.order_rates
    }

    /// The inputs of the tick last played.
    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn advance(&mut self, events: &mut Vec<Event>) -> Result<Progress, ReplayError> {
        self.inputs = self.stream.read().map_err(|_| ReplayError::Altered)?;
        for (rate, input) in self.order_rates.iter_mut().zip(&self.inputs) {
            input.command.iter().try_for_each(|it| rate.admit(it, self.world.tick().into()))?;
        }
        self.replay.game().step(&mut self.world, &self.inputs, events);
        let tick = self.world.tick();
        if is_checkpoint(tick) && self.stream.read_checksum() != self.world.checksum() as u32 {
            return Err(ReplayError::Diverged(tick));
        }
        self.check_end()
    }

    fn check_end(&self) -> Result<Progress, ReplayError> {
        let header = self.replay.header();
        if self.world.tick() < header.last_tick && self.world.outcome().is_none() {
            Ok(Progress::Playing)
        } else if Header::describe(self.game(), header.first_tick, header.origin, &self.world)
            == *header
        {
            Ok(Progress::Verified)
        } else {
            Err(ReplayError::Diverged(self.world.tick()))
        }
    }
}
