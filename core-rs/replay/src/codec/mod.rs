//! The input codec. Each tick becomes a series of yes-or-no questions ([`model`], [`axis`]), each
//! question gets its odds from what has been seen so far ([`mixer`]), and a range coder turns
//! answers and odds into bytes ([`range`]). It is all integer arithmetic, the same on any machine.
//! A [`snapshot`] and a setup's [`text`] are coded with the same odds and the same range coder.

mod axis;
mod command;
mod mixer;
mod model;
mod order;
mod prior;
mod range;
mod snapshot;
mod text;
mod walk;

pub(crate) use snapshot::{pack_world, unpack_world};
pub(crate) use text::{pack_text, unpack_text};

use crate::PlayerModel;
use model::Model;
use range::{Coder, Reader, Writer};
use sim::Inputs;
use std::sync::LazyLock;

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

    pub fn write(&mut self, inputs: &Inputs) {
        // To go on after half a tick would corrupt all that follows.
        self.model.code(&mut self.writer, inputs).expect("only valid inputs are coded");
    }

    pub fn write_checksum(&mut self, checksum: u32) {
        self.writer.code_plain(checksum, u32::BITS);
    }

    /// About how many bytes [`Self::to_bytes`] would give.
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

/// A packet is too short to learn from, so it starts from a model that has been trained on the player model.
static PRETRAINED: LazyLock<Model> = LazyLock::new(|| {
    let mut model = Model::new();
    let mut scratch = Writer::default();
    // Short spells with one seat at play, so that it also learns how packets open.
    let mut player = PlayerModel::new(u32::MAX);
    for spell in 0..600 {
        // Now and then it sits beyond empty seats.
        let seat = if spell % 4 == 3 { 2 } else { 0 };
        let mut ticks = vec![Inputs::default(); 12];
        ticks.iter_mut().for_each(|inputs| inputs[seat] = player.next());
        let (before, ticks) = ticks.split_at([0, 1, 4][spell % 3]);
        model.recall(before);
        for inputs in ticks {
            model.code(&mut scratch, inputs);
        }
    }
    model
});

fn pretrained(before: &[Inputs]) -> Model {
    let mut model = PRETRAINED.clone();
    model.recall(before);
    model
}

/// Codes a few valid ticks for a packet. `before` is the ticks that lead up to them, if both ends
/// hold any: up to six make the packet smaller.
pub fn pack(before: &[Inputs], ticks: &[Inputs]) -> Vec<u8> {
    let mut encoder = Encoder { model: pretrained(before), writer: Writer::default() };
    ticks.iter().for_each(|inputs| encoder.write(inputs));
    encoder.to_bytes()
}

/// Reads `count` ticks that [`pack`] wrote after the same `before`. The caller bounds `count`.
pub fn unpack(before: &[Inputs], bytes: &[u8], count: usize) -> Result<Vec<Inputs>, BadInputs> {
    let mut decoder = Decoder { model: pretrained(before), reader: Reader::new(bytes) };
    (0..count).map(|_| decoder.read()).collect()
}
