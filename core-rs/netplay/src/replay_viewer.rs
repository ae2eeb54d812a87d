//! Shows a replay: in real time at any speed, or wherever its caller says. It goes only as far as
//! its index, which the caller builds a little at a time.

use crate::clock::{Clock, Millis};
use replay::{Index, Progress, Replay, ReplayError};
use sim::{Event, Frame, Game, TICK_RATE, World};
use std::ops::RangeInclusive;

const SPEEDS: RangeInclusive<f64> = 0.0625..=16.0;
/// The most ticks in one [`ReplayViewer::scan`].
const SCAN: u32 = TICK_RATE / 2;
/// Events older than this are not worth showing, and a longer move forward is a jump.
const FRESH: u32 = TICK_RATE;

/// A replay being watched.
pub struct ReplayViewer {
    index: Index,
    /// None before the first scan.
    scanned: Option<Progress>,
    world: World,
    events: Vec<Event>,
    clock: Clock,
    speed: f64,
    /// Whether the clock is stopped.
    pub paused: bool,
}

impl ReplayViewer {
    /// Opens a replay file, with nothing indexed.
    pub fn new(bytes: &[u8], now: Millis) -> Result<Self, ReplayError> {
        let index = Index::new(&Replay::from_bytes(bytes)?);
        let world = index.frontier().clone();
        let clock = Clock::new(world.tick(), now);
        Ok(Self {
            index,
            scanned: None,
            world,
            events: Vec::new(),
            clock,
            speed: 1.0,
            paused: false,
        })
    }

    /// Indexes a little more, and gives the standings there with every event on the way. It stops
    /// at the first tick and at each kill or line of the feed. None once the replay is verified.
    pub fn scan(&mut self) -> Result<Option<Frame>, ReplayError> {
        let (first, mut events) = (*self.ticks().start(), Vec::new());
        let ticks = match self.scanned {
            Some(Progress::Verified) => return Ok(None),
            Some(Progress::Playing) => SCAN,
            None => 0,
        };
        let mut progress = Progress::Playing;
        for _ in 0..ticks {
            progress = self.index.extend(&mut events)?;
            let notable =
                self.indexed_tick() == first || events.iter().any(Event::needs_confirming);
            if notable || progress == Progress::Verified {
                break;
            }
        }
        self.scanned = Some(progress);
        events.retain(|event| event.tick > first);
        let world = self.index.frontier();
        let Frame { status, seats, teams, events, armies, racers, .. } =
            self.game().frame(world, world, None, &events);
        Ok(Some(Frame { status, seats, teams, events, armies, racers, ..Frame::default() }))
    }

    /// Plays the ticks that are due by `now`.
    pub fn advance(&mut self, now: Millis) {
        self.clock.run(now, if self.paused { 0.0 } else { self.speed });
        self.clock.confine(self.world.tick(), self.indexed_tick());
        self.play(self.clock.tick());
    }

    /// Moves to the nearest tick that is indexed, without the events on the way.
    pub fn seek(&mut self, tick: u32, now: Millis) {
        self.world = self.index.world_at(tick.max(*self.ticks().start()));
        self.events.clear();
        self.clock = Clock::new(self.world.tick(), now);
    }

    /// Plays on to a tick that is close ahead, or seeks any other. Says whether it had to seek.
    pub fn go_to(&mut self, tick: u32, now: Millis) -> bool {
        let close = (self.world.tick()..=self.world.tick() + FRESH).contains(&tick);
        if close {
            self.play(tick);
            self.clock = Clock::new(self.world.tick(), now);
        } else {
            self.seek(tick, now);
        }
        !close
    }

    /// Sets the speed, from 1/16 to 16 times real time.
    pub fn set_speed(&mut self, speed: f64) {
        if speed.is_finite() {
            self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
        }
    }

    /// The speed.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// The first and last ticks.
    pub fn ticks(&self) -> RangeInclusive<u32> {
        let header = self.index.replay().header();
        header.first_tick..=header.last_tick
    }

    /// The index, as far as it has been built.
    pub fn index(&self) -> &Index {
        &self.index
    }

    /// The furthest tick that can be shown.
    pub fn indexed_tick(&self) -> u32 {
        self.index.frontier().tick()
    }

    /// Whether it stands at its end, on its recorded checksum.
    pub fn is_verified(&self) -> bool {
        self.scanned == Some(Progress::Verified) && self.world.tick() == self.indexed_tick()
    }

    /// The part of a tick that has passed since the one shown.
    pub fn lead(&self) -> f64 {
        self.clock.lead()
    }

    /// The match.
    pub fn game(&self) -> &Game {
        self.index.replay().game()
    }

    /// The world shown.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What `followed` sees, or with None everything, with the events since the last frame.
    pub fn frame(&mut self, followed: Option<u8>) -> Frame {
        let events = std::mem::take(&mut self.events);
        self.game().frame_following(&self.world, &self.world, followed, &events)
    }

    fn play(&mut self, to: u32) {
        self.index.play(&mut self.world, to, &mut self.events);
        self.events.retain(|event| event.tick + FRESH >= to);
    }
}
