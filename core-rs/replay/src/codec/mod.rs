//! The input codec. Each tick becomes a series of yes-or-no questions ([`model`], [`axis`]), each
//! question gets its odds from what has been seen so far ([`mixer`]), and a range coder turns
//! answers and odds into bytes ([`range`]). It is all integer arithmetic, the same on any machine.
//! A [`snapshot`] and a setup's [`text`] are coded with the same odds and the same range coder.

mod axis;
mod command;
mod mixer;
mod model;
mod order;
mod packet;
mod prior;
mod range;
mod snapshot;
mod text;
mod walk;

pub(crate) use model::seats_used;
pub use order::RecentSets;
pub use packet::{Packed, Past, pack, pack_commands, unpack, unpack_commands};
pub(crate) use snapshot::{pack_world, unpack_world};
pub(crate) use text::{pack_text, unpack_text};

use model::Model;
use range::{Coder, Copier, Reader, Writer};
use sim::Inputs;

/// Bytes that do not decode to valid inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bytes are not valid inputs")]
pub struct BadInputs;

/// Codes ticks one at a time, learning as it goes.
pub(crate) struct Encoder {
    model: Model,
    writer: Writer,
}

impl Encoder {
    pub fn new() -> Self {
        Self { model: Model::new(), writer: Writer::default() }
    }

    /// The one that wrote `bytes`, ready to go on. For each tick in them, `ticks` says whether a
    /// checksum follows it.
    pub fn after(bytes: &[u8], ticks: impl Iterator<Item = bool>) -> Result<Self, BadInputs> {
        let (mut model, blank) = (Model::new(), Inputs::default());
        let mut copier = Copier { reader: Reader::new(bytes), writer: Writer::default() };
        for has_checksum in ticks {
            model
                .code(&mut copier, &blank)
                .filter(|_| copier.reader.is_sound())
                .ok_or(BadInputs)?;
            if has_checksum {
                copier.code_plain(0, u32::BITS);
            }
        }
        Ok(Self { model, writer: copier.writer })
    }

    pub fn write(&mut self, inputs: &Inputs) {
        // To go on after half a tick would corrupt all that follows.
        self.model.code(&mut self.writer, inputs).expect("only valid inputs are coded");
    }

    pub fn write_checksum(&mut self, checksum: u32) {
        self.writer.code_plain(checksum, u32::BITS);
    }

    /// How many bytes [`Self::to_bytes`] would give.
    pub fn size(&self) -> usize {
        self.writer.size()
    }

    /// Everything written so far. Writing can go on afterwards.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.writer.to_bytes()
    }
}

/// Reads what an [`Encoder`] wrote, in the same order.
pub(crate) struct Decoder {
    model: Model,
    reader: Reader,
}

impl Decoder {
    pub fn new(bytes: &[u8]) -> Self {
        Self { model: Model::new(), reader: Reader::new(bytes) }
    }

    pub fn read(&mut self) -> Result<Inputs, BadInputs> {
        let inputs = self.model.code(&mut self.reader, &Inputs::default());
        inputs.filter(|_| self.reader.is_sound()).ok_or(BadInputs)
    }

    pub fn read_checksum(&mut self) -> u32 {
        self.reader.code_plain(0, u32::BITS)
    }
}
