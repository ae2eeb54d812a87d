//! Commands and changes of seat. All but orders go as postcard bytes, so that new ones need no new
//! questions.

use super::mixer::{Mixer, Topic, single_context};
use super::order::{OrderCoder, RecentSets};
use super::range::Coder;
use serde::{Serialize, de::DeserializeOwned};
use sim::{Command, Input, Seating};

/// What an input's command is. A change of seat is rare, so it comes last.
const PLAIN: u32 = 0;
const ORDER: u32 = 1;
const NONE: u32 = 2;
/// Added if there is a change of seat.
const SEATING: u32 = 3;

/// Codes what happens once in an input. None if it is not valid.
pub fn code_commands(
    (coder, mixer): (&mut impl Coder, &mut Mixer),
    recent: &RecentSets,
    Input { seating, command, .. }: &Input,
) -> Option<(Option<Seating>, Option<Command>)> {
    if !mixer.ask(
        coder,
        (Topic::Command, 16),
        &single_context(0),
        seating.is_some() || command.is_some(),
    ) {
        return Some((None, None));
    }
    let (kind, order) = match command {
        Some(Command::Order(order)) => (ORDER, Some(order)),
        Some(_) => (PLAIN, None),
        None => (NONE, None),
    };
    let kind = kind + if seating.is_some() { SEATING } else { 0 };
    let kind = mixer.ask_number(coder, Topic::Command, 0, kind);
    let seating = match kind / SEATING {
        0 => None,
        1 => Some(code_value((coder, mixer), seating.as_ref())?),
        _ => return None,
    };
    let command = match kind % SEATING {
        PLAIN => Some(code_value((coder, mixer), command.as_ref())?),
        ORDER => Some(Command::Order(OrderCoder { coder, mixer }.code(recent, order)?)),
        _ => None,
    };
    Some((seating, command))
}

fn code_value<T: Serialize + DeserializeOwned>(
    coding: (&mut impl Coder, &mut Mixer),
    value: Option<&T>,
) -> Option<T> {
    let bytes = code_bytes(coding, value.map_or(Ok(Vec::new()), postcard::to_allocvec).ok()?)?;
    let (value, rest) = postcard::take_from_bytes(&bytes).ok()?;
    rest.is_empty().then_some(value)
}

fn code_bytes(
    (coder, mixer): (&mut impl Coder, &mut Mixer),
    mut bytes: Vec<u8>,
) -> Option<Vec<u8>> {
    let length = mixer.ask_number(coder, Topic::Command, 1, bytes.len() as u32) as usize;
    if length > Command::MOST_BYTES {
        return None;
    }
    bytes.resize(length, 0);
    for (place, byte) in bytes.iter_mut().enumerate() {
        *byte = mixer.ask_byte(coder, Topic::Command, place.min(2) as u8, *byte);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::range::{Reader, Writer};

    fn mixer() -> Mixer {
        Mixer::new(16)
    }

    #[test]
    fn long_commands_come_back_whole_and_so_does_what_follows_them() {
        let lengths = [0, 1, 127, 128, Command::MOST_BYTES, 2];
        let commands = lengths.map(|length| (0..length).map(|it| it as u8).collect::<Vec<_>>());
        let (mut writer, mut writing) = (Writer::default(), mixer());
        for bytes in &commands {
            code_bytes((&mut writer, &mut writing), bytes.clone()).unwrap();
        }
        let (mut reader, mut reading) = (Reader::new(&writer.to_bytes()), mixer());
        for bytes in commands {
            assert_eq!(code_bytes((&mut reader, &mut reading), Vec::new()), Some(bytes));
        }
    }

    #[test]
    fn a_length_past_the_limit_is_refused_at_both_ends() {
        let mut writer = Writer::default();
        assert_eq!(code_bytes((&mut writer, &mut mixer()), vec![0; Command::MOST_BYTES + 1]), None);
        let mut reader = Reader::new(&writer.to_bytes());
        assert_eq!(code_bytes((&mut reader, &mut mixer()), Vec::new()), None);
    }
}
