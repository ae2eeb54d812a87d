//! Answers and their odds to bytes and back, by `constriction`'s range coder.

use constriction::backends::Cursor;
use constriction::stream::model::{DecoderModel, EncoderModel, EntropyModel};
use constriction::stream::queue::{RangeDecoder, RangeEncoder};
use constriction::stream::{Decode, Encode};
use std::borrow::Borrow;
use std::num::NonZeroU16;

const PRECISION: usize = 16;

/// The chance of a yes, in 65,536ths.
#[derive(Clone, Copy)]
pub struct Chance(pub NonZeroU16);

impl Chance {
    const EVEN: Self = Self(NonZeroU16::new(1 << 15).unwrap());

    /// Where an answer's share of the range starts, and its width.
    fn share(self, yes: bool) -> (u16, NonZeroU16) {
        let no = NonZeroU16::MIN.saturating_add(u16::MAX - self.0.get());
        if yes { (0, self.0) } else { (self.0.get(), no) }
    }
}

impl EntropyModel<PRECISION> for Chance {
    type Symbol = bool;
    type Probability = u16;
}

impl EncoderModel<PRECISION> for Chance {
    fn left_cumulative_and_probability(&self, yes: impl Borrow<bool>) -> Option<(u16, NonZeroU16)> {
        Some(self.share(*yes.borrow()))
    }
}

impl DecoderModel<PRECISION> for Chance {
    fn quantile_function(&self, quantile: u16) -> (bool, u16, NonZeroU16) {
        let yes = quantile < self.0.get();
        let (start, width) = self.share(yes);
        (yes, start, width)
    }
}

/// Writing and reading behind one face, so that the model is written once and cannot disagree
/// with itself. A writer stores the answer given; a reader ignores it. Both return the true one.
pub trait Coder {
    fn code(&mut self, answer: bool, chance: Chance) -> bool;

    /// The low `bits` of a value that cannot be predicted.
    fn code_plain(&mut self, value: u32, bits: u32) -> u32 {
        (0..bits).map(|bit| u32::from(self.code(value >> bit & 1 == 1, Chance::EVEN)) << bit).sum()
    }
}

#[derive(Clone, Default)]
pub struct Writer(RangeEncoder<u16, u64>);

impl Writer {
    pub fn size(&self) -> usize {
        self.0.num_words() * size_of::<u16>()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter_compressed().flat_map(u16::to_be_bytes).collect()
    }
}

impl Coder for Writer {
    fn code(&mut self, answer: bool, chance: Chance) -> bool {
        self.0.encode_symbol(answer, chance).expect("both answers have a share of the range");
        answer
    }
}

pub struct Reader {
    decoder: RangeDecoder<u16, u64, Cursor<u16, Vec<u16>>>,
    sound: bool,
}

impl Reader {
    pub fn new(bytes: &[u8]) -> Self {
        let (pairs, odd) = bytes.as_chunks();
        let words: Vec<u16> = pairs.iter().copied().map(u16::from_be_bytes).collect();
        let Ok(decoder) = RangeDecoder::from_compressed(words);
        Self { decoder, sound: odd.is_empty() }
    }

    /// False once the bytes have proved to be something that no writer gives.
    pub fn is_sound(&self) -> bool {
        self.sound
    }
}

impl Coder for Reader {
    fn code(&mut self, _: bool, chance: Chance) -> bool {
        let answer = self.decoder.decode_symbol(chance);
        self.sound &= answer.is_ok();
        answer.unwrap_or(false)
    }
}

/// Writes each answer again as it is read, so that one pass of a model serves both.
pub struct Copier {
    pub reader: Reader,
    pub writer: Writer,
}

impl Coder for Copier {
    fn code(&mut self, _: bool, chance: Chance) -> bool {
        let answer = self.reader.code(false, chance);
        self.writer.code(answer, chance)
    }
}
