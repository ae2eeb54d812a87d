//! A match of bots with no clock and no screen, for the benchmark and for comparing browsers.

use crate::{Reached, start_game};
use netplay::Rollback;
use replay::Recorder;
use sim::{Event, Game, Inputs, Setup, World};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A match in which nobody touches the controls.
#[wasm_bindgen]
pub struct BotMatch {
    game: Game,
    world: World,
    events: Vec<Event>,
    ahead: Rollback,
}

#[wasm_bindgen]
impl BotMatch {
    /// Stands at the match's first tick.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: Ts<Setup>) -> Result<Self, JsError> {
        let game = start_game(&setup)?;
        let world = game.start();
        Ok(Self { ahead: Rollback::new(&world), game, world, events: Vec::new() })
    }

    /// Steps up to `ticks` times, and says how many. Fewer means that the match is over.
    pub fn run(&mut self, ticks: u32) -> u32 {
        let (first, idle) = (self.world.tick(), Inputs::default());
        while self.world.tick() - first < ticks && self.world.outcome().is_none() {
            self.events.clear();
            self.game.step(&mut self.world, &idle, &mut self.events);
        }
        self.world.tick() - first
    }

    /// Tops a co-op match up to so many creatures, and mends its soldiers.
    #[cfg(feature = "bench")]
    #[wasm_bindgen(js_name = holdCrowd)]
    pub fn hold_crowd(&mut self, size: usize) {
        self.game.hold_crowd(&mut self.world, size);
    }

    /// Does a guest's work after a wrong guess: copies the world and steps the copy `ticks` times.
    /// It returns the number of events, and leaves the match where it was.
    pub fn rollback(&mut self, ticks: u32) -> usize {
        let idle = Inputs::default();
        self.ahead.rewind(&self.world);
        (0..ticks).map(|_| self.ahead.step(&self.game, &idle).len()).sum()
    }

    /// The tick and checksum that it has come to.
    pub fn reached(&self) -> Result<Ts<Reached>, JsError> {
        Ok(Reached::of(&self.world).into_ts()?)
    }

    /// The match so far as a replay file. It is played again for this, so `run` times the sim alone.
    pub fn replay(&self) -> Vec<u8> {
        let (mut world, mut recorder) = (self.game.start(), Recorder::new(&self.game));
        let idle = Inputs::default();
        while world.tick() < self.world.tick() {
            self.game.step(&mut world, &idle, &mut Vec::new());
            recorder.push(&idle, &world);
        }
        recorder.to_bytes(&world)
    }
}
