//! Codes a world against its match's start. Both ends first let bots play on from that start for a
//! while, and learn from what they see: which numbers never change, and what the rest look like.

use super::mixer::{Mixer, Topic};
use super::range::{Coder, Reader, Writer};
use super::walk::{Form, Spot, Walk, join};
use serde::Deserialize;
use sim::{Game, Inputs, Violation, World, deferred};

/// The training: this many worlds, this many ticks apart. Longer ones gain little and open slower.
const TRAINING_WORLDS: u32 = 16;
const APART: u32 = 150;
/// It ends early once it has seen this many numbers: an army teaches as much in one world.
const TRAINING_NUMBERS: u32 = 60_000;
/// No world has this many numbers, so a snapshot that goes on for longer is refused.
const MOST_NUMBERS: u32 = 1 << 20;
const COUNTER_BITS: u32 = 19;
/// The start's numbers are found by the top bits of their place.
const PLACE_BITS: u32 = 16;

// The questions. The last two are each the first of a run, one for each bit.
const AS_AT_START: u32 = 0;
const WIDTH: u32 = 1;
const DIGIT: u32 = WIDTH + 6;

/// Codes a world of this match.
pub fn pack_world(game: &Game, world: &World) -> Vec<u8> {
    let mut writer = Writer::default();
    deferred(|| Model::trained(game).write(&mut writer, world));
    writer.to_bytes()
}

/// Reads what [`pack_world`] wrote, or anything else, and checks it before anything can step it.
pub fn unpack_world(game: &Game, bytes: &[u8]) -> Result<World, Violation> {
    let mut reader = Reader::new(bytes);
    deferred(|| {
        let world = game.content().with_names(|| Model::trained(game).code(&mut reader, &[]));
        let world = world.filter(|_| reader.is_sound());
        let world = world.ok_or(Violation("the snapshot cannot be read"))?;
        game.check(&world).map(|()| world)
    })
}

struct Model {
    mixer: Mixer,
    start: Vec<u32>,
    /// How many worlds it has been through.
    worlds: u32,
    /// How many numbers it has been through.
    numbers: u32,
    /// The latest numbers, and the latest that were bytes, which name weapons, seats and the like.
    recent: [u32; 2],
    recent_bytes: u16,
    /// A bit for each of the latest numbers that was as at the start.
    unchanged: u8,
}

impl Model {
    fn trained(game: &Game) -> Self {
        let mut model = Self {
            mixer: Mixer::new(COUNTER_BITS),
            start: vec![0; 1 << PLACE_BITS],
            worlds: 0,
            numbers: 0,
            recent: [0; 2],
            recent_bytes: 0,
            unchanged: 0,
        };
        let (mut world, mut scratch) = (game.start(), Writer::default());
        model.write(&mut scratch, &world);
        world.hand_over(None, None);
        while model.worlds <= TRAINING_WORLDS && model.numbers < TRAINING_NUMBERS {
            let mut events = Vec::new();
            (0..APART).for_each(|_| game.step(&mut world, &Inputs::default(), &mut events));
            model.write(&mut scratch, &world);
        }
        model
    }

    fn write(&mut self, writer: &mut Writer, world: &World) {
        self.code(writer, &world.to_bytes()).expect("a world is made of what a walk can follow");
    }

    /// Codes the world whose postcard bytes are `plain`. A reader has none, and ignores them.
    fn code(&mut self, coder: &mut impl Coder, mut plain: &[u8]) -> Option<World> {
        let end = self.numbers + MOST_NUMBERS;
        let mut source = |spot, form| {
            // Zeros end every list that is still open.
            if self.numbers == end {
                return 0;
            }
            self.numbers += 1;
            let (value, rest) = match form {
                Form::Byte => plain.split_first().map(|(&byte, rest)| (byte.into(), rest)),
                _ => postcard::take_from_bytes(plain).ok(),
            }
            .unwrap_or_default();
            plain = rest;
            self.code_number(coder, spot, form, value)
        };
        let world = World::deserialize(Walk::new(&mut source)).ok();
        self.worlds += 1;
        world.filter(|_| self.numbers < end)
    }

    /// Codes a number as: the same as at the start, or else its width in bits and those bits.
    fn code_number(&mut self, coder: &mut impl Coder, spot: Spot, form: Form, value: u32) -> u32 {
        let slot = (spot.place >> (u32::BITS - PLACE_BITS)) as usize;
        if self.worlds == 0 {
            self.start[slot] = value;
        }
        let at_start = self.start[slot];
        let after = join(spot.field, self.recent[0]);
        let settings = [
            spot.field,
            spot.place,
            after,
            join(after, self.recent[1]),
            join(spot.field, self.recent_bytes.into()),
            // Ids and positions come up again elsewhere in the same world.
            join(self.worlds, form as u32),
        ];
        let mut ask = |question, so_far: u32, lately: u32, answer| {
            let context =
                |n| settings.get(n).map_or(join(spot.field, lately), |&it| join(it, so_far));
            let contexts = std::array::from_fn(context);
            u32::from(self.mixer.ask(coder, (Topic::World, question), &contexts, answer))
        };
        let same = ask(AS_AT_START, at_start, (self.unchanged & 7).into(), value == at_start);
        let mut coded = at_start;
        if same == 0 {
            let true_width = u32::BITS - value.leading_zeros();
            let width = (0..6).rev().fold(0, |above, bit| {
                let lately = join(above, at_start.leading_zeros());
                above | ask(WIDTH + bit, above, lately, true_width >> bit & 1 == 1) << bit
            });
            let width = width.min(u32::BITS);
            coded = width.min(1);
            for (depth, bit) in (0..).zip((0..width.saturating_sub(1)).rev()) {
                let (so_far, lately) = (join(width, coded), join(bit, coded & 15));
                coded = coded << 1 | ask(DIGIT + depth, so_far, lately, value >> bit & 1 == 1);
            }
        }
        self.unchanged = self.unchanged << 1 | same as u8;
        self.recent = [coded, self.recent[0]];
        if form == Form::Byte {
            self.recent_bytes = self.recent_bytes << 8 | u16::from(coded as u8);
        }
        coded
    }
}
