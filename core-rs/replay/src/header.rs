//! What a replay says about itself, in a layout that can be read without an engine.

use crate::ENGINE_ID;
use serde::{Deserialize, Serialize};
use sim::{Game, Occupant, World};

/// The id of this engine as a header holds it.
pub(crate) const ENGINE: u64 = match u64::from_str_radix(ENGINE_ID, 16) {
    Ok(id) => id,
    Err(_) => panic!("the build script writes the engine id in hex"),
};

/// A replay's summary. `web/src/game/replays/header.ts` reads these fields in this order, so a change
/// here is a new format version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The id of the engine that can play it.
    #[serde(with = "postcard::fixint::be")]
    pub engine: u64,
    /// The checksum of the world at `last_tick`.
    #[serde(with = "postcard::fixint::be")]
    pub checksum: u64,
    /// The tick it starts from: 0, unless it is a clip or a take-over.
    pub first_tick: u32,
    /// The tick it ends on.
    pub last_tick: u32,
    /// Whether the match had ended by then.
    pub over: bool,
    /// The id of the mode.
    pub mode: String,
    /// The id of the arena.
    pub arena: String,
    /// The names of the people seated at the end, best first.
    pub people: Vec<String>,
    /// How many bots were seated at the end.
    pub bots: u8,
    /// The name of the winning player or team. None for a draw or an unfinished match.
    pub winner: Option<String>,
    /// How it came to be.
    pub origin: Origin,
}

/// How a replay came to be. The default is a match played from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Whether it starts from a stored world, which nobody can vouch for.
    pub from_snapshot: bool,
    /// Whether it is a span of a longer replay. Its inputs may then start before its first tick.
    pub clip: bool,
    /// The seat that was taken, if the match was taken over from a replay.
    pub taken_seat: Option<u8>,
}

impl Header {
    /// Describes a replay of `game` from `first_tick` to `world`.
    pub(crate) fn describe(game: &Game, first_tick: u32, origin: Origin, world: &World) -> Self {
        let frame = game.frame(world, world, None, &[]);
        let outcome = world.outcome();
        let winner = outcome.as_ref().and_then(|outcome| outcome.winner);
        let winners = frame.seats.iter().filter(|seat| Some(seat.team) == winner);
        // Commanders are few, and their colour says nothing in a list of replays.
        let commanders = (!frame.armies.is_empty())
            .then(|| winners.map(|seat| seat.name.as_str()).collect::<Vec<_>>().join(" and "));
        let (bots, people): (Vec<_>, Vec<_>) =
            frame.seats.into_iter().partition(|seat| seat.occupant == Occupant::Bot);
        Self {
            engine: ENGINE,
            checksum: world.checksum(),
            first_tick,
            last_tick: world.tick(),
            over: outcome.is_some(),
            mode: game.setup().mode.clone(),
            arena: game.setup().map.clone(),
            people: people.into_iter().map(|seat| seat.name).collect(),
            bots: bots.len() as u8,
            winner: frame
                .teams
                .into_iter()
                .find(|row| Some(row.team) == winner)
                .map(|row| commanders.unwrap_or(row.name)),
            origin,
        }
    }
}
