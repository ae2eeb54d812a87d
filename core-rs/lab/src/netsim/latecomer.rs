//! One more player, who joins a match that is under way.

use anyhow::{Context, Result};
use netplay::virtual_room::{Peer, VirtualRoom};
use netplay::{Local, Millis, PeerId};
use serde_json::{Value, json};
use sim::{Occupant, SEATS};

pub const ID: PeerId = PeerId(SEATS as u64);
const PATIENCE: Millis = 60_000.0;

fn is_playing(Peer { session, .. }: &Peer) -> bool {
    let seated = session.confirmed().zip(session.seat());
    seated.is_some_and(|(world, seat)| world.occupant(seat) == Some(Occupant::Human))
}

/// Joins after so many seconds, and says how long it then is until the controls are its own.
pub fn join(room: &mut VirtualRoom, seconds: u16) -> Result<Millis> {
    room.run(f64::from(seconds) * 1000.0);
    room.join(Local { id: ID, desktop: false }, Some("Latecomer".to_owned().try_into()?));
    room.peer(ID).heard = Some(Vec::new());
    let took = room.run_until(PATIENCE, |room| is_playing(&room.peers[&ID]));
    took.context("the latecomer got no seat: the match was over, or full")
}

/// All that it was sent, by its own clock, for another engine to be given.
pub fn trace(peer: &Peer) -> Value {
    let packets = peer.heard.iter().flatten();
    let packets =
        packets.map(|it| json!({ "at": it.at, "from": it.from.to_string(), "bytes": it.bytes }));
    json!({ "id": ID.to_string(), "joined": peer.joined(), "packets": packets.collect::<Vec<_>>() })
}
