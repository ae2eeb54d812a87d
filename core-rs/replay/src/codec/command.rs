//! Commands and changes of seat. All but orders go as postcard bytes, so that new ones need no new
//! questions.

use super::mixer::{Mixer, Topic, single_context};
use super::order::{OrderCoder, RecentSets};
use super::range::Coder;
use serde::{Serialize, de::DeserializeOwned};
use sim::{Command, Input, Seating};

// The questions, after those that spell out bytes and numbers.
const ANY: u32 = 16;
const SEATING: u32 = 17;
const BOTH: u32 = 18;
const ORDER: u32 = 19;

/// Codes what happens once in an input. None if it is not valid.
pub fn code_one_offs(
    (coder, mixer): (&mut impl Coder, &mut Mixer),
    recent: &RecentSets,
    Input { seating, command, .. }: &Input,
) -> Option<(Option<Seating>, Option<Command>)> {
    let mut ask =
        |question, answer| mixer.ask(coder, (Topic::Command, question), &single_context(0), answer);
    if !ask(ANY, seating.is_some() || command.is_some()) {
        return Some((None, None));
    }
    let has_seating = ask(SEATING, seating.is_some());
    let has_command = !has_seating || ask(BOTH, command.is_some());
    let seating =
        if has_seating { Some(code_value((coder, mixer), seating.as_ref())?) } else { None };
    let command = if has_command {
        Some(code_command((coder, mixer), recent, command.as_ref())?)
    } else {
        None
    };
    Some((seating, command))
}

/// Codes one command. A reader passes None for it, and gets None if it is not valid.
pub fn code_command(
    (coder, mixer): (&mut impl Coder, &mut Mixer),
    recent: &RecentSets,
    command: Option<&Command>,
) -> Option<Command> {
    let order = if let Some(Command::Order(order)) = command { Some(order) } else { None };
    let coded = if mixer.ask(coder, (Topic::Command, ORDER), &single_context(0), order.is_some()) {
        Command::Order(OrderCoder { coder, mixer }.code(recent, order)?)
    } else {
        code_value((coder, mixer), command)?
    };
    coded.check().is_ok().then_some(coded)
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
    use sim::{BodyId, Fixed, Order, Vec2, Verb};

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

    /// Writes a command in the way that is chosen, valid or not, and reads it back.
    fn read_back(order: Order, as_order: bool) -> Option<Command> {
        let (mut writer, mut writing, recent) = (Writer::default(), mixer(), RecentSets::default());
        writing.ask(&mut writer, (Topic::Command, ORDER), &single_context(0), as_order);
        if as_order {
            OrderCoder { coder: &mut writer, mixer: &mut writing }.code(&recent, Some(&order));
        } else {
            code_value((&mut writer, &mut writing), Some(&Command::Order(order)));
        }
        code_command((&mut Reader::new(&writer.to_bytes()), &mut mixer()), &recent, None)
    }

    #[test]
    fn a_bad_order_is_refused_when_it_is_read() {
        let order = |ids: &[u32], x| {
            let verb = Verb::Move(Vec2::new(Fixed::whole(x), Fixed::ZERO));
            Order { bodies: ids.iter().copied().map(BodyId).collect(), verb, queued: false }
        };
        for as_order in [true, false] {
            assert_eq!(
                read_back(order(&[1, 2], 1), as_order),
                Some(Command::Order(order(&[1, 2], 1)))
            );
            assert_eq!(read_back(order(&[], 1), as_order), None);
            assert_eq!(read_back(order(&Vec::from_iter(0..1501), 1), as_order), None);
        }
        // Only plain bytes can spell these.
        for bad in
            [order(&[2, 1], 1), order(&[1, 1], 1), order(&[1], -1), order(&[1], Order::REACH)]
        {
            assert_eq!(read_back(bad, false), None);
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
