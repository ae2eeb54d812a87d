//! Makes any tick of a replay quick to reach. One pass plays and checks the replay, and keeps a
//! world every two seconds with the inputs that follow it, decoded.

use crate::codec::seats_used;
use crate::{Playback, Progress, Replay, ReplayError};
use sim::{Event, Input, Inputs, TICK_RATE, World};
use std::mem::take;

/// Ticks between kept worlds, which is the most that a seek has to step.
const SEGMENT: u32 = 2 * TICK_RATE;

/// A few bytes of a file can stand for an order to 1,500 bodies, so what they unpack to is bounded.
pub(crate) const MOST_INPUT_BYTES: usize = 256 << 20;

struct Segment {
    world: Box<[u8]>,
    /// Each tick's inputs up to the last seat in use, as postcard bytes, and where they start.
    inputs: Vec<u8>,
    starts: Vec<u32>,
}

/// A replay, and as much of its index as has been built.
pub struct Index {
    playback: Playback,
    segments: Vec<Segment>,
    input_bytes: usize,
}

impl Segment {
    fn from(world: &World) -> Self {
        let world = world.to_bytes().as_slice().into();
        Self { world, inputs: Vec::new(), starts: Vec::with_capacity(SEGMENT as usize) }
    }
}

impl Index {
    /// Reaches only the replay's start.
    pub fn new(replay: &Replay) -> Self {
        Self {
            playback: Playback::new(replay),
            segments: vec![Segment::from(replay.start())],
            input_bytes: 0,
        }
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    /// The furthest world that it reaches.
    pub fn frontier(&self) -> &World {
        self.playback.world()
    }

    /// Reaches one tick further, if there is one, and appends its events.
    pub fn extend(&mut self, events: &mut Vec<Event>) -> Result<Progress, ReplayError> {
        if self.input_bytes > MOST_INPUT_BYTES {
            return Err(ReplayError::TooDense);
        }
        let before = self.frontier().tick();
        let progress = self.playback.step(events);
        if self.frontier().tick() > before {
            let segment = self.segments.last_mut().expect("there is one from the start");
            let (start, inputs) = (segment.inputs.len(), self.playback.inputs());
            segment.starts.push(start as u32);
            segment.inputs =
                postcard::to_extend(&inputs[..seats_used(inputs)], take(&mut segment.inputs))
                    .expect("plain data always serialises");
            self.input_bytes += segment.inputs.len() - start;
            if segment.starts.len() == SEGMENT as usize {
                segment.inputs = segment.inputs.as_slice().into();
                self.segments.push(Segment::from(self.playback.world()));
            }
        }
        progress
    }

    /// The world at a tick, or at the nearest that it reaches.
    pub fn world_at(&self, tick: u32) -> World {
        let tick = tick.clamp(self.replay().start().tick(), self.frontier().tick());
        let kept = postcard::from_bytes(&self.locate(tick).0.world);
        let (mut world, mut events): (World, _) = (kept.expect("it was written here"), Vec::new());
        self.play(&mut world, tick, &mut events);
        world
    }

    /// Steps one of its worlds on to a tick, or as near as it reaches, and appends the events.
    pub fn play(&self, world: &mut World, to: u32, events: &mut Vec<Event>) {
        for tick in world.tick()..to.min(self.frontier().tick()) {
            self.replay().game().step(world, &self.inputs(tick), events);
        }
    }

    /// The inputs that step the world on from a tick before the frontier.
    pub(crate) fn inputs(&self, tick: u32) -> Inputs {
        let (segment, nth) = self.locate(tick);
        let used =
            postcard::from_bytes::<Vec<Input>>(&segment.inputs[segment.starts[nth] as usize..]);
        let mut used = used.expect("they were written here").into_iter();
        std::array::from_fn(|_| used.next().unwrap_or_default())
    }

    fn locate(&self, tick: u32) -> (&Segment, usize) {
        let since = tick - self.replay().start().tick();
        (&self.segments[(since / SEGMENT) as usize], (since % SEGMENT) as usize)
    }
}
