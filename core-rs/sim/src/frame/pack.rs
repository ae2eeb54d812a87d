//! Packs a frame into one array of 32-bit words, and describes the layout to its reader.
//!
//! The array holds each table in [`super::Frame::layout`] order: a row count, then a column of
//! that many words for each field. Bytes are their count, then four to a word. The rest is all the
//! text, as UTF-16 code units, one to a word.

use crate::{
    math::{Angle, Fixed, TICK_RATE, Ticks},
    world::BodyId,
};
use serde::Serialize;

/// The word that stands for an absent value.
const ABSENT: i32 = i32::MIN;
/// A text's length is below this, and its offset is multiplied by it.
const TEXT_LENGTHS: usize = 1024;

/// A list of rows that TypeScript reads in place, with no allocation per row.
pub type Table<Row> = Vec<Row>;

#[cfg(feature = "ts")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TABLE: &str = "
/** Rows read in place. A loop's row moves on at each turn, so `keep` it to hold it. An array is one too. */
export interface Table<Row> extends Iterable<Row> {
    readonly length: number;
    at(index: number): Row | undefined;
    find(test: (row: Row) => unknown): Row | undefined;
    some(test: (row: Row) => unknown): boolean;
}";

/// How one table of a frame is laid out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct TableLayout {
    /// The table's key in the frame.
    pub name: String,
    /// What the reader makes of it.
    pub shape: Shape,
    /// Each field's key and format, in order.
    pub fields: Vec<(String, Format)>,
}

/// What the reader makes of a table.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    /// Its one row, as an object.
    Single,
    /// An array of objects.
    Rows,
    /// A [`Table`].
    Columns,
    /// A `Uint8Array`.
    Bytes,
}

/// How to read a word. In every format, the lowest 32-bit integer means absent.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// Divide by this to get the number.
    Per(u32),
    /// 65,536ths of a turn.
    Angle,
    /// 0 or 1.
    Flag,
    /// An offset into the text, times 1,024, plus a length.
    Text,
    /// A place in this list of names.
    OneOf(#[cfg_attr(feature = "ts", tsify(type = "string[]"))] &'static [&'static str]),
}

/// A frame being packed.
pub(super) struct Packer {
    words: Vec<i32>,
    text: Vec<i32>,
}

impl Packer {
    /// Leaves room for some text after so many words, so that packing seldom grows the array.
    pub fn with_room(words: usize) -> Self {
        Self { words: Vec::with_capacity(words + TEXT_LENGTHS), text: Vec::new() }
    }

    pub fn column<R, F: Field>(&mut self, rows: &[R], field: impl Fn(&R) -> &F) {
        self.words.extend(rows.iter().map(|row| field(row).word(&mut self.text)));
    }

    pub fn finish(mut self) -> Vec<i32> {
        self.words.append(&mut self.text);
        self.words
    }
}

/// A value that fits in one word.
pub(super) trait Field {
    const FORMAT: Format;
    fn word(&self, text: &mut Vec<i32>) -> i32;
}

macro_rules! fields {
    ($($kind:ty: $format:expr, |$value:ident| $word:expr;)*) => {$(
        impl Field for $kind {
            const FORMAT: Format = $format;
            fn word(&self, _: &mut Vec<i32>) -> i32 {
                let $value = *self;
                $word
            }
        }
    )*};
}

fields! {
    u8: Format::Per(1), |value| value.into();
    u16: Format::Per(1), |value| value.into();
    u32: Format::Per(1), |value| (value & i32::MAX as u32) as i32;
    BodyId: Format::Per(1), |value| (value.0 & i32::MAX as u32) as i32;
    i32: Format::Per(1), |value| value;
    bool: Format::Flag, |value| value.into();
    Fixed: Format::Per(Fixed::ONE.raw() as u32), |value| value.raw();
    Ticks: Format::Per(TICK_RATE), |value| value.0 as i32;
    Angle: Format::Angle, |value| value.signed();
}

impl Field for String {
    const FORMAT: Format = Format::Text;
    fn word(&self, text: &mut Vec<i32>) -> i32 {
        let start = text.len();
        text.extend(self.encode_utf16().take(TEXT_LENGTHS - 1).map(i32::from));
        (start * TEXT_LENGTHS + text.len() - start) as i32
    }
}

impl<T: Field> Field for Option<T> {
    const FORMAT: Format = T::FORMAT;
    fn word(&self, text: &mut Vec<i32>) -> i32 {
        self.as_ref().map_or(ABSENT, |value| value.word(text))
    }
}

/// A struct of [`Field`]s.
pub(super) trait Row: Sized {
    const FIELDS: &[(&str, Format)];
    fn pack_columns(rows: &[Self], packer: &mut Packer);
}

/// One row, a list of rows, or bytes.
pub(super) trait Section {
    const FIELDS: &[(&str, Format)];
    /// How many words it packs to, text aside.
    fn size(&self) -> usize;
    fn pack_into(&self, packer: &mut Packer);

    fn layout(name: &str, shape: Shape) -> TableLayout {
        let fields = Self::FIELDS.iter().map(|&(name, format)| (camel_case(name), format));
        TableLayout { name: camel_case(name), shape, fields: fields.collect() }
    }
}

fn pack_rows<R: Row>(rows: &[R], packer: &mut Packer) {
    packer.words.push(rows.len() as i32);
    R::pack_columns(rows, packer);
}

impl<R: Row> Section for R {
    const FIELDS: &[(&str, Format)] = <R as Row>::FIELDS;
    fn size(&self) -> usize {
        1 + <R as Row>::FIELDS.len()
    }
    fn pack_into(&self, packer: &mut Packer) {
        pack_rows(std::slice::from_ref(self), packer);
    }
}

impl<R: Row> Section for Vec<R> {
    const FIELDS: &[(&str, Format)] = <R as Row>::FIELDS;
    fn size(&self) -> usize {
        1 + self.len() * <R as Row>::FIELDS.len()
    }
    fn pack_into(&self, packer: &mut Packer) {
        pack_rows(self, packer);
    }
}

impl Section for Vec<u8> {
    const FIELDS: &[(&str, Format)] = &[];
    fn size(&self) -> usize {
        1 + self.len().div_ceil(4)
    }
    fn pack_into(&self, packer: &mut Packer) {
        packer.words.push(self.len() as i32);
        let (whole, rest) = self.as_chunks::<4>();
        packer.words.extend(whole.iter().copied().map(i32::from_le_bytes));
        packer.words.extend(rest.iter().rev().map(|&it| i32::from(it)).reduce(|a, b| a << 8 | b));
    }
}

fn camel_case(name: &str) -> String {
    let mut parts = name.split('_');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| name + &part[..1].to_ascii_uppercase() + &part[1..])
}

/// Declares the frame: a struct of [`Section`]s, each with its [`Shape`].
macro_rules! tables {
    ($(#[$doc:meta])* pub struct $name:ident {
        $($(#[$field_doc:meta])* pub $field:ident: $kind:ty as $shape:ident,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
        pub struct $name { $($(#[$field_doc])* pub $field: $kind,)* }

        impl $name {
            /// The frame as one array, ready to transfer.
            pub fn pack(&self) -> Vec<i32> {
                use super::pack::{Packer, Section};
                let mut packer = Packer::with_room(0 $(+ self.$field.size())*);
                $(self.$field.pack_into(&mut packer);)*
                packer.finish()
            }

            /// How to read a packed frame.
            pub fn layout() -> Vec<super::pack::TableLayout> {
                use super::pack::{Section, Shape};
                vec![$(<$kind>::layout(stringify!($field), Shape::$shape),)*]
            }
        }
    };
}

/// Declares [`Row`]s.
macro_rules! rows {
    ($($(#[$doc:meta])* pub struct $name:ident {
        $($(#[$field_doc:meta])* pub $field:ident: $kind:ty,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        pub struct $name { $($(#[$field_doc])* pub $field: $kind,)* }

        impl super::pack::Row for $name {
            const FIELDS: &[(&str, super::pack::Format)] =
                &[$((stringify!($field), <$kind as super::pack::Field>::FORMAT),)*];

            fn pack_columns(rows: &[Self], packer: &mut super::pack::Packer) {
                $(packer.column(rows, |row| &row.$field);)*
            }
        }
    )*};
}

/// Declares enums that travel as numbers, and that TypeScript reads as their names.
macro_rules! words {
    ($($(#[$doc:meta])* pub enum $name:ident {
        $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)?
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
        #[allow(missing_docs)]
        pub enum $name {
            #[default]
            #[serde(rename = $first_word)]
            $first,
            $(#[serde(rename = $word)] $variant,)*
        }

        impl super::pack::Field for $name {
            const FORMAT: super::pack::Format = {
                // Without a static here, the linker may drop the module and its TypeScript types.
                static NAMES: [&str; [$first_word, $($word,)*].len()] = [$first_word, $($word,)*];
                super::pack::Format::OneOf(&NAMES)
            };
            fn word(&self, _: &mut Vec<i32>) -> i32 {
                *self as i32
            }
        }
    )*};
}

pub(super) use {rows, tables, words};
