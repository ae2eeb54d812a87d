//! Commands and changes of seat. They go as postcard bytes, so that new ones need no new questions.

use super::odds::{Odds, Topic, alike};
use super::range::Coder;
use serde::{Serialize, de::DeserializeOwned};
use sim::{Command, Input, Seating};

/// Codes what happens once in an input. None if it is not valid.
pub fn code_commands(
    (coder, odds): (&mut impl Coder, &mut Odds),
    Input { seating, command, .. }: &Input,
) -> Option<(Option<Seating>, Option<Command>)> {
    if !odds.ask(coder, (Topic::Command, 8), &alike(0), seating.is_some() || command.is_some()) {
        return Some((None, None));
    }
    // A change of seat is rare, so it has no question of its own: an empty command announces it.
    let alone = command.as_ref().filter(|_| seating.is_none());
    let alone = code_bytes((coder, odds), write(alone)?)?;
    if !alone.is_empty() {
        return Some((None, Some(read(&alone)?)));
    }
    let seating = read(&code_bytes((coder, odds), write(seating.as_ref())?)?)?;
    let command = code_bytes((coder, odds), write(command.as_ref())?)?;
    Some((Some(seating), if command.is_empty() { None } else { Some(read(&command)?) }))
}

fn write(value: Option<&impl Serialize>) -> Option<Vec<u8>> {
    value.map_or(Ok(Vec::new()), postcard::to_allocvec).ok()
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(value)
}

/// Codes a length and then the bytes. The length is a sum of bytes, ended by one under 255.
fn code_bytes((coder, odds): (&mut impl Coder, &mut Odds), mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let (mut length, mut part) = (0, u8::MAX);
    while part == u8::MAX {
        let left = u8::try_from(bytes.len().saturating_sub(length)).unwrap_or(u8::MAX);
        part = odds.ask_byte(coder, Topic::Command, u8::MAX, left);
        length += usize::from(part);
        if length > Command::MOST_BYTES {
            return None;
        }
    }
    bytes.resize(length, 0);
    for (place, byte) in bytes.iter_mut().enumerate() {
        *byte = odds.ask_byte(coder, Topic::Command, place.min(2) as u8, *byte);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::range::{Reader, Writer};

    fn odds() -> Odds {
        Odds::new(16)
    }

    #[test]
    fn long_commands_come_back_whole_and_so_does_what_follows_them() {
        let lengths = [0, 1, 254, 255, 256, 510, Command::MOST_BYTES, 2];
        let commands = lengths.map(|length| (0..length).map(|it| it as u8).collect::<Vec<_>>());
        let (mut writer, mut writing) = (Writer::default(), odds());
        for bytes in &commands {
            code_bytes((&mut writer, &mut writing), bytes.clone()).unwrap();
        }
        let (mut reader, mut reading) = (Reader::new(&writer.to_bytes()), odds());
        for bytes in commands {
            assert_eq!(code_bytes((&mut reader, &mut reading), Vec::new()), Some(bytes));
        }
    }

    #[test]
    fn a_length_past_the_limit_is_refused_at_both_ends() {
        let mut writer = Writer::default();
        assert_eq!(code_bytes((&mut writer, &mut odds()), vec![0; Command::MOST_BYTES + 1]), None);
        let mut reader = Reader::new(&writer.to_bytes());
        assert_eq!(code_bytes((&mut reader, &mut odds()), Vec::new()), None);
    }
}
