//! Binds [`netplay::ReplayViewer`], whose methods say more.

use crate::{GameInfo, Reached, by_name};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A replay being watched.
#[wasm_bindgen]
pub struct ReplayViewer(pub(crate) netplay::ReplayViewer);

#[wasm_bindgen]
impl ReplayViewer {
    /// Opens a replay file at its start.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], now: f64) -> Result<Self, JsError> {
        Ok(Self(netplay::ReplayViewer::new(bytes, now)?))
    }

    /// Indexes a little more, and gives the packed standings and events, until there is no more.
    pub fn scan(&mut self) -> Result<Option<Vec<i32>>, JsError> {
        Ok(self.0.scan()?.map(|frame| frame.pack()))
    }

    /// Plays what is due, and says whether it stands at its recorded checksum.
    pub fn advance(&mut self, now: f64) -> bool {
        self.0.advance(now);
        self.0.is_verified()
    }

    /// Moves to a tick, in silence.
    pub fn seek(&mut self, tick: u32, now: f64) {
        self.0.seek(tick, now);
    }

    /// Plays on to a tick that is close ahead, or seeks any other. Says whether it had to seek.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, tick: u32, now: f64) -> bool {
        self.0.go_to(tick, now)
    }

    /// An indexed span as a replay file.
    pub fn clip(&self, first: u32, last: u32) -> Result<Vec<u8>, JsError> {
        Ok(self.0.index().clip(first, last)?)
    }

    /// Sets the speed.
    #[wasm_bindgen(setter)]
    pub fn set_speed(&mut self, speed: f64) {
        self.0.set_speed(speed);
    }

    /// The multiple of real time at which it plays.
    #[wasm_bindgen(getter)]
    pub fn speed(&self) -> f64 {
        self.0.speed()
    }

    /// The packed frame.
    pub fn frame(&mut self, followed: Option<u8>) -> Vec<i32> {
        self.0.frame(followed).pack()
    }

    /// The match's setup and arena.
    pub fn game(&self) -> Result<Ts<GameInfo>, JsError> {
        Ok(by_name(|| GameInfo::of(self.0.game()).into_ts())?)
    }

    /// The tick and checksum that the index has come to.
    pub fn reached(&self) -> Result<Ts<Reached>, JsError> {
        Ok(Reached::of(self.0.index().frontier()).into_ts()?)
    }

    /// The tick shown.
    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> u32 {
        self.0.world().tick()
    }

    /// Where it starts.
    #[wasm_bindgen(getter, js_name = firstTick)]
    pub fn first_tick(&self) -> u32 {
        *self.0.ticks().start()
    }

    /// Where it ends.
    #[wasm_bindgen(getter, js_name = lastTick)]
    pub fn last_tick(&self) -> u32 {
        *self.0.ticks().end()
    }

    /// The furthest tick that can be shown.
    #[wasm_bindgen(getter, js_name = indexedTick)]
    pub fn indexed_tick(&self) -> u32 {
        self.0.indexed_tick()
    }

    /// Whether the clock is stopped.
    #[wasm_bindgen(getter)]
    pub fn paused(&self) -> bool {
        self.0.paused
    }

    /// Stops the clock, or lets it go on.
    #[wasm_bindgen(setter)]
    pub fn set_paused(&mut self, paused: bool) {
        self.0.paused = paused;
    }

    /// The part of a tick that has passed since the one shown.
    #[wasm_bindgen(getter)]
    pub fn lead(&self) -> f64 {
        self.0.lead()
    }
}
