//! What the arena editor asks of the engine: reading, surveying and trying out a draft.

use crate::start_game;
use serde::Serialize;
use sim::{
    Arena, ArenaInfo, Content, Draft, EndedBy, EventKind, Fixed, Game, Inputs, Kit, Outcome, Setup,
    Survey, World, deferred,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How a match of bots went.
#[derive(Serialize, Tsify)]
pub struct Bout {
    /// The side that won: a team, or between armies the first of its starts. None for a draw, and
    /// when armies run out of time.
    winner: Option<u8>,
    /// Where each soldier, unit or building fell.
    falls: Vec<(Fixed, Fixed)>,
}

/// What arenas are made of.
#[wasm_bindgen(js_name = arenaKit)]
pub fn arena_kit() -> Result<Ts<Kit>, JsError> {
    deferred(|| Ok(Kit::of(&Content::built_in()).into_ts()?))
}

/// Reads the TOML of an arena that can be drawn, whether or not it can be played.
#[wasm_bindgen(js_name = readDraft)]
pub fn read_draft(text: &str) -> Result<Ts<Draft>, JsError> {
    deferred(|| {
        let content = Content::built_in();
        let draft = Draft::parse(&content, text)?;
        Ok(content.with_names(|| draft.into_ts())?)
    })
}

/// A built-in arena as its file says it.
#[wasm_bindgen(js_name = builtInDraft)]
pub fn built_in_draft(id: &str) -> Result<Ts<Draft>, JsError> {
    deferred(|| {
        let content = Content::built_in();
        let draft =
            Draft::built_in(&content, id).ok_or_else(|| JsError::new("There is no such arena."))?;
        Ok(content.with_names(|| draft.into_ts())?)
    })
}

/// A draft's TOML, its problems, and the modes that it supports.
#[wasm_bindgen(js_name = surveyDraft)]
pub fn survey_draft(draft: Ts<Draft>) -> Result<Ts<Survey>, JsError> {
    deferred(|| {
        let content = Content::built_in();
        Ok(content.with_names(|| draft.to_rust())?.survey(&content)?.into_ts()?)
    })
}

/// Validates the TOML of an arena just as a match would.
#[wasm_bindgen(js_name = readArena)]
pub fn read_arena(text: &str) -> Result<Ts<ArenaInfo>, JsError> {
    deferred(|| {
        let content = Content::built_in();
        Ok(Arena::parse(&content, "", text)?.info(&content).into_ts()?)
    })
}

fn winning_side(game: &Game, world: &World, outcome: Outcome) -> Option<u8> {
    let (team, frame) = (outcome.winner?, game.frame(world, world, None, &[]));
    if frame.armies.is_empty() {
        return Some(team);
    }
    let winners = frame.armies.iter().filter(|army| army.team == team);
    let start = winners.filter_map(|army| game.start_number(world, army.seat)).min()?;
    (outcome.ended_by != EndedBy::Clock).then_some(start as u8)
}

/// Plays a match of bots to its end.
#[wasm_bindgen(js_name = playBout)]
pub fn play_bout(setup: Ts<Setup>) -> Result<Ts<Bout>, JsError> {
    deferred(|| {
        let game = start_game(&setup)?;
        let (mut world, idle) = (game.start(), Inputs::default());
        let (mut events, mut falls) = (Vec::new(), Vec::new());
        loop {
            if let Some(outcome) = world.outcome() {
                return Ok(Bout { winner: winning_side(&game, &world, outcome), falls }.into_ts()?);
            }
            events.clear();
            game.step(&mut world, &idle, &mut events);
            events.retain(|event| event.kind == EventKind::Kill);
            if !events.is_empty() {
                let frame = game.frame(&world, &world, None, &events);
                let is_armys = |colour| frame.armies.iter().any(|it| Some(it.colour) == colour);
                let kills =
                    frame.events.iter().filter(|it| it.target.is_some() || is_armys(it.colour));
                falls.extend(kills.map(|kill| (kill.x, kill.y)));
            }
        }
    })
}
