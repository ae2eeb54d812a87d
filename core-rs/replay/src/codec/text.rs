//! Codes bytes by the few that come before each. It suits a setup, whose bots repeat each other and
//! which may hold a whole arena.

use super::mixer::{Mixer, Topic, context};
use super::range::{Coder, Reader, Writer};
use super::walk::join;

const COUNTER_BITS: u32 = 16;
/// The length comes first, in this many bits: enough for the largest arena, and too few for a bomb.
const LENGTH_BITS: u32 = 19;

/// Codes up to 512 KB.
pub fn pack_text(text: &[u8]) -> Vec<u8> {
    let mut writer = Writer::default();
    code(&mut writer, text);
    writer.to_bytes()
}

/// Reads what [`pack_text`] wrote.
pub fn unpack_text(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut reader = Reader::new(bytes);
    Some(code(&mut reader, &[])).filter(|_| reader.is_sound())
}

fn code(coder: &mut impl Coder, text: &[u8]) -> Vec<u8> {
    let (mut mixer, mut coded) = (Mixer::new(COUNTER_BITS), Vec::<u8>::new());
    for at in 0..coder.code_plain(text.len() as u32, LENGTH_BITS) as usize {
        let byte = text.get(at).copied().unwrap_or_default();
        let after = |count| coded.iter().rev().take(count).map(|&it| it.into()).fold(0, join);
        let settings = [0, 1, 2, 3, 4, 6, 12].map(after);
        coded.push((0..8).rev().fold(0, |above, bit| {
            let contexts = settings.map(|setting| join(setting, context([bit, above.into()])));
            above
                | u8::from(mixer.ask(coder, (Topic::Text, 0), &contexts, byte >> bit & 1 == 1))
                    << bit
        }));
    }
    coded
}
