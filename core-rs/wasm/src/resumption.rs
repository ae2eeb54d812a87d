//! Binds [`netplay::Resumption`], whose methods say more.

use wasm_bindgen::prelude::*;

/// A recording being caught up with.
#[wasm_bindgen]
pub struct Resumption(pub(crate) netplay::Resumption);

#[wasm_bindgen]
impl Resumption {
    /// Opens a recording at its start.
    #[wasm_bindgen(constructor)]
    pub fn new(recording: &[u8]) -> Result<Self, JsError> {
        Ok(Self(netplay::Resumption::new(recording)?))
    }

    /// Plays up to this many ticks, and says whether it has caught up.
    pub fn advance(&mut self, ticks: u32) -> Result<bool, JsError> {
        Ok(self.0.advance(ticks)?)
    }

    /// How much of it has been played, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn share(&self) -> f64 {
        self.0.share()
    }
}
