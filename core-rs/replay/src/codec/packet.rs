//! Codes a few ticks or commands for a packet. That is too little to learn from, so each packet
//! starts from a model that has been trained on the player models.

use super::BadInputs;
use super::command::code_command;
use super::model::Model;
use super::order::RecentSets;
use super::range::{Reader, Writer};
use crate::{OrderSamples, PlayerModel};
use sim::{Command, Inputs, SEATS};
use std::sync::LazyLock;

static PRETRAINED: LazyLock<Model> = LazyLock::new(|| {
    let (mut model, mut scratch) = (Model::new(), Writer::default());
    let (mut commander, mut sets) = (OrderSamples::new(u32::MAX), RecentSets::default());
    for _ in 0..200 {
        let order = Command::Order(commander.next_order());
        code_command((&mut scratch, &mut model.mixer), &sets, Some(&order));
        sets.note(&order);
    }
    // Short spells with one seat at play, so that it also learns how packets open.
    let mut player = PlayerModel::new(u32::MAX);
    for spell in 0..600 {
        // Now and then it sits beyond empty seats.
        let seat = if spell % 4 == 3 { 2 } else { 0 };
        let mut ticks = vec![Inputs::default(); 12];
        ticks.iter_mut().for_each(|inputs| inputs[seat] = player.next());
        let (before, ticks) = ticks.split_at([0, 1, 4][spell % 3]);
        model.recall(&Past { ticks: before.into(), ..Past::default() });
        for inputs in ticks {
            model.code(&mut scratch, inputs);
        }
    }
    model
});

/// What both ends of a packet know of the match before it, if anything.
#[derive(Default)]
pub struct Past {
    /// The latest ticks. Up to six make the packet smaller.
    pub ticks: Vec<Inputs>,
    /// The sets of bodies that each seat has ordered.
    pub sets: [RecentSets; SEATS],
}

/// The first few of some ticks or commands, coded.
#[derive(Debug)]
pub struct Packed {
    /// How many there are.
    pub count: usize,
    /// The code.
    pub bytes: Vec<u8>,
}

/// Codes as many valid ticks as fit in `most_bytes`, and the first in any case.
pub fn pack<'a>(
    past: &Past,
    ticks: impl IntoIterator<Item = &'a Inputs>,
    most_bytes: usize,
) -> Packed {
    let mut model = pretrained(past);
    fill(ticks, most_bytes, |writer, inputs| model.code(writer, inputs).is_some())
}

/// Reads `count` ticks that [`pack`] wrote after the same past. The caller bounds `count`.
pub fn unpack(past: &Past, bytes: &[u8], count: usize) -> Result<Vec<Inputs>, BadInputs> {
    let mut model = pretrained(past);
    read(bytes, count, |reader| model.code(reader, &Inputs::default()))
}

/// Codes as many of one seat's valid commands as fit in `most_bytes`, and the first in any case.
pub fn pack_commands<'a>(
    sets: &RecentSets,
    commands: impl IntoIterator<Item = &'a Command>,
    most_bytes: usize,
) -> Packed {
    let (mut mixer, mut sets) = (PRETRAINED.mixer.clone(), sets.clone());
    fill(commands, most_bytes, |writer, command| {
        let coded = code_command((writer, &mut mixer), &sets, Some(command));
        coded.map(|command| sets.note(&command)).is_some()
    })
}

/// Reads `count` commands that [`pack_commands`] wrote after the same sets. The caller bounds
/// `count`.
pub fn unpack_commands(
    sets: &RecentSets,
    bytes: &[u8],
    count: usize,
) -> Result<Vec<Command>, BadInputs> {
    let (mut mixer, mut sets) = (PRETRAINED.mixer.clone(), sets.clone());
    read(bytes, count, |reader| {
        code_command((reader, &mut mixer), &sets, None).inspect(|command| sets.note(command))
    })
}

fn pretrained(past: &Past) -> Model {
    let mut model = PRETRAINED.clone();
    model.recall(past);
    model
}

fn fill<T>(
    items: impl IntoIterator<Item = T>,
    most_bytes: usize,
    mut write: impl FnMut(&mut Writer, T) -> bool,
) -> Packed {
    let (mut writer, mut count) = (Writer::default(), 0);
    for item in items {
        let before = writer.clone();
        assert!(write(&mut writer, item), "only valid inputs are coded");
        if writer.size() > most_bytes && count > 0 {
            writer = before;
            break;
        }
        count += 1;
    }
    Packed { count, bytes: writer.to_bytes() }
}

fn read<T>(
    bytes: &[u8],
    count: usize,
    mut next: impl FnMut(&mut Reader) -> Option<T>,
) -> Result<Vec<T>, BadInputs> {
    let mut reader = Reader::new(bytes);
    (0..count).map(|_| next(&mut reader).filter(|_| reader.is_sound()).ok_or(BadInputs)).collect()
}
