//! The engine as JavaScript sees it. Times are milliseconds on the caller's clock, and every error
//! carries a message for the player.

mod bot_match;
mod drafting;
mod notice;
mod replay_viewer;
mod resumption;
mod session;

use replay::{Playback, Replay};
use serde::Serialize;
use sim::catalog::Effect;
use sim::frame::TableLayout;
use sim::{ArenaInfo, Catalog, Content, Frame, Game, Perks, Setup, World};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What this engine says about itself.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EngineInfo {
    /// Peers and replays must have the same.
    engine_id: &'static str,
    /// What there is to play.
    catalog: Catalog,
    /// How to read its packed frames.
    layout: Vec<TableLayout>,
}

/// The part of a match that never changes.
#[derive(Serialize, Tsify)]
pub struct GameInfo {
    setup: Setup,
    arena: ArenaInfo,
}

/// Where a match or a replay has come to.
#[derive(Serialize, Tsify)]
pub struct Reached {
    ticks: u32,
    /// The world's checksum, as 16 hex digits.
    checksum: String,
}

impl GameInfo {
    fn of(game: &Game) -> Self {
        Self { setup: game.setup().clone(), arena: game.arena_info() }
    }
}

impl Reached {
    fn of(world: &World) -> Self {
        Self { ticks: world.tick(), checksum: format!("{:016x}", world.checksum()) }
    }
}

/// Describes this engine.
#[wasm_bindgen(js_name = engineInfo)]
pub fn engine_info() -> Result<Ts<EngineInfo>, JsError> {
    let (catalog, layout) = (sim::catalog(), Frame::layout());
    Ok(EngineInfo { engine_id: replay::ENGINE_ID, catalog, layout }.into_ts()?)
}

/// What some perks do together, gains first.
#[wasm_bindgen(js_name = netEffect)]
pub fn net_effect(perks: Ts<Perks>) -> Result<Vec<Ts<Effect>>, JsError> {
    let effects = Content::built_in().net_effect(by_name(|| perks.to_rust())?);
    Ok(effects.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

/// Whether a match needs the part of the engine that loads on demand.
#[wasm_bindgen(js_name = setupNeedsRest)]
pub fn setup_needs_rest(setup: Ts<Setup>) -> bool {
    by_name(|| setup.to_rust()).is_ok_and(|setup| setup.needs_deferred(&Content::built_in()))
}

/// Whether a replay file needs the part of the engine that loads on demand.
#[wasm_bindgen(js_name = replayNeedsRest)]
pub fn replay_needs_rest(bytes: &[u8]) -> bool {
    Replay::needs_deferred(bytes)
}

/// Plays a replay file to its end, and throws unless it reaches its recorded checksum.
#[wasm_bindgen(js_name = verifyReplay)]
pub fn verify_replay(bytes: &[u8]) -> Result<Ts<Reached>, JsError> {
    let mut playback = Playback::new(&Replay::from_bytes(bytes)?);
    playback.run()?;
    Ok(Reached::of(playback.world()).into_ts()?)
}

/// The size of the engine's memory, which never shrinks.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen(js_name = memoryBytes)]
pub fn memory_bytes() -> usize {
    const PAGE: usize = 1 << 16;
    core::arch::wasm32::memory_size::<0>() * PAGE
}

/// Carries a value to or from the page, which knows the ids in it by their names.
fn by_name<T>(carry: impl FnOnce() -> T) -> T {
    Content::built_in().with_names(carry)
}

fn start_game(setup: &Ts<Setup>) -> Result<Game, JsError> {
    Ok(Game::new(by_name(|| setup.to_rust())?).map_err(netplay::StartError::from)?)
}
