//! The replay file: a signature, a length, the header, the match, and a seal over all of it.

use crate::codec::{pack_text, unpack_text, unpack_world};
use crate::header::{ENGINE, Header, Origin};
use crate::{MAX_BYTES, MAX_TICKS, ReplayError};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sim::{Content, Game, SEATS, Setup, World};
use std::sync::Arc;

const SIGNATURE: &[u8; 4] = b"TINR";
const FORMAT: u8 = 1;
/// The signature, the format and the file's length.
const PREAMBLE: usize = SIGNATURE.len() + 1 + 4;
/// How many bytes of the SHA-256 of all before them end the file.
const SEAL: usize = 8;

/// What follows the header. Only the engine that wrote it needs to understand it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Body<'a> {
    pub setup: &'a [u8],
    pub snapshot: Option<&'a [u8]>,
    pub inputs: &'a [u8],
}

pub(crate) fn pack_setup(game: &Game) -> Vec<u8> {
    pack_text(&postcard::to_allocvec(game.setup()).expect("plain data always serialises"))
}

pub(crate) fn write(header: &Header, body: &Body) -> Vec<u8> {
    let content = postcard::to_allocvec(&(header, body)).expect("plain data always serialises");
    let length = (PREAMBLE + content.len() + SEAL) as u32;
    let mut file = [SIGNATURE, &[FORMAT][..], &length.to_be_bytes(), &content].concat();
    file.extend_from_slice(&Sha256::digest(&file)[..SEAL]);
    file
}

/// The header and body of a file that is whole and unaltered.
fn unseal(file: &[u8]) -> Result<&[u8], ReplayError> {
    if file.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let rest = file.strip_prefix(SIGNATURE).ok_or(ReplayError::Foreign)?;
    let &[format, ref length @ ..] = rest.first_chunk::<5>().ok_or(ReplayError::Cut)?;
    if format > FORMAT {
        return Err(ReplayError::NewerFormat(format));
    }
    if file.len() < (u32::from_be_bytes(*length) as usize).max(PREAMBLE + SEAL) {
        return Err(ReplayError::Cut);
    }
    let (sealed, seal) = file.split_at(file.len() - SEAL);
    if Sha256::digest(sealed)[..SEAL] != *seal {
        return Err(ReplayError::Altered);
    }
    Ok(&sealed[PREAMBLE..])
}

fn read(file: &[u8]) -> Result<(Header, Setup, Body<'_>), ReplayError> {
    let (header, rest): (Header, _) =
        postcard::take_from_bytes(unseal(file)?).map_err(|_| ReplayError::Altered)?;
    if header.engine != ENGINE {
        return Err(ReplayError::OtherEngine(header.engine));
    }
    if header.last_tick.checked_sub(header.first_tick).ok_or(ReplayError::Altered)? > MAX_TICKS {
        return Err(ReplayError::TooLong);
    }
    let body: Body = postcard::from_bytes(rest).map_err(|_| ReplayError::Altered)?;
    let setup = unpack_text(body.setup).and_then(|bytes| postcard::from_bytes(&bytes).ok());
    Ok((header, setup.ok_or(ReplayError::Altered)?, body))
}

/// A replay that this engine can start playing. Only a [`crate::Playback`] can verify it.
#[derive(Clone)]
pub struct Replay {
    header: Header,
    game: Game,
    start: World,
    snapshot: Option<Arc<[u8]>>,
    inputs: Arc<[u8]>,
}

impl Replay {
    /// Opens a file, which may have come from anyone.
    pub fn from_bytes(file: &[u8]) -> Result<Self, ReplayError> {
        let (header, setup, body) = read(file)?;
        let game = Game::new(setup).map_err(unplayable)?;
        let start = match body.snapshot {
            Some(snapshot) => unpack_world(&game, snapshot).map_err(unplayable)?,
            None => game.start(),
        };
        let Origin { from_snapshot, clip, taken_seat } = header.origin;
        let led_in = clip && start.tick() < header.first_tick;
        // A made-up world must not pass for the true start of a match.
        let honest = from_snapshot == body.snapshot.is_some()
            && (led_in || start.tick() == header.first_tick)
            && taken_seat.is_none_or(|seat| from_snapshot && usize::from(seat) < SEATS);
        if !honest {
            return Err(ReplayError::Altered);
        }
        let snapshot = body.snapshot.map(Arc::from);
        Ok(Self { header, game, start, snapshot, inputs: body.inputs.into() })
    }

    /// Whether opening or playing a file would reach [`sim::deferred`] code.
    pub fn needs_deferred(file: &[u8]) -> bool {
        read(file).is_ok_and(|(_, setup, body)| {
            body.snapshot.is_some() || setup.needs_deferred(&Content::built_in())
        })
    }

    /// What the replay says about itself.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The match's rules and setup.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The world that its inputs start from, which in a clip can be before its first tick.
    pub(crate) fn start(&self) -> &World {
        &self.start
    }

    /// That world as it is coded, unless it is the match's true start.
    pub(crate) fn snapshot(&self) -> Option<&[u8]> {
        self.snapshot.as_deref()
    }

    pub(crate) fn inputs(&self) -> &[u8] {
        &self.inputs
    }
}

fn unplayable(cause: impl std::fmt::Display) -> ReplayError {
    ReplayError::Unplayable(cause.to_string())
}
