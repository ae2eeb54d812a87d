//! Packs a frame into one array of 32-bit words, and describes the layout to its reader.
//!
//! The array holds each table in [`super::Frame::layout`] order as a row count followed by the
//! rows, a word per field. The rest is all the text, as UTF-16 code units, one to a word.

use crate::math::{Angle, Fixed, TICK_RATE, Ticks};
use serde::Serialize;

/// The word that stands for an absent value.
const ABSENT: i32 = i32::MIN;

/// How one table of a frame is laid out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct TableLayout {
    /// The table's key in the frame.
    pub name: String,
    /// Whether it has exactly one row, which stands in the frame by itself.
    pub single: bool,
    /// Each field's key and format, in order.
    pub fields: Vec<(String, Format)>,
    /// A row of defaults and then its text, packed. It stands in for what an older engine lacks.
    pub blank: Vec<i32>,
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
}

/// A frame being packed.
#[derive(Default)]
pub(super) struct Packer {
    pub words: Vec<i32>,
    pub text: Vec<i32>,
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
    i32: Format::Per(1), |value| value;
    bool: Format::Flag, |value| value.into();
    Fixed: Format::Per(Fixed::ONE.raw() as u32), |value| value.raw();
    Ticks: Format::Per(TICK_RATE), |value| value.0 as i32;
    Angle: Format::Angle, |value| value.signed();
}

impl Field for str {
    const FORMAT: Format = Format::Text;
    fn word(&self, text: &mut Vec<i32>) -> i32 {
        let start = text.len();
        text.extend(self.encode_utf16().take(1023).map(i32::from));
        (start * 1024 + text.len() - start) as i32
    }
}

impl Field for String {
    const FORMAT: Format = Format::Text;
    fn word(&self, text: &mut Vec<i32>) -> i32 {
        self.as_str().word(text)
    }
}

impl<T: Field> Field for Option<T> {
    const FORMAT: Format = T::FORMAT;
    fn word(&self, text: &mut Vec<i32>) -> i32 {
        self.as_ref().map_or(ABSENT, |value| value.word(text))
    }
}

/// A struct of [`Field`]s.
pub(super) trait Row: Default {
    const FIELDS: &[(&str, Format)];
    fn pack(&self, packer: &mut Packer);
}

/// One row, or a list of them.
pub(super) trait Table {
    type Row: Row;
    const SINGLE: bool;
    fn rows(&self) -> &[Self::Row];

    fn pack_rows(&self, packer: &mut Packer) {
        packer.words.push(self.rows().len() as i32);
        self.rows().iter().for_each(|row| row.pack(packer));
    }

    fn layout(name: &str) -> TableLayout {
        let fields = Self::Row::FIELDS.iter().map(|&(name, format)| (camel_case(name), format));
        let mut blank = Packer::default();
        Self::Row::default().pack(&mut blank);
        TableLayout {
            name: camel_case(name),
            single: Self::SINGLE,
            fields: fields.collect(),
            blank: [blank.words, blank.text].concat(),
        }
    }
}

impl<R: Row> Table for R {
    type Row = R;
    const SINGLE: bool = true;
    fn rows(&self) -> &[R] {
        std::slice::from_ref(self)
    }
}

impl<R: Row> Table for Vec<R> {
    type Row = R;
    const SINGLE: bool = false;
    fn rows(&self) -> &[R] {
        self
    }
}

fn camel_case(name: &str) -> String {
    let mut parts = name.split('_');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| name + &part[..1].to_ascii_uppercase() + &part[1..])
}

/// Declares the frame: a struct of [`Table`]s.
macro_rules! tables {
    ($(#[$doc:meta])* pub struct $name:ident {
        $($(#[$field_doc:meta])* pub $field:ident: $kind:ty,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
        pub struct $name { $($(#[$field_doc])* pub $field: $kind,)* }

        impl $name {
            /// The frame as one array, ready to transfer.
            pub fn pack(&self) -> Vec<i32> {
                let mut packer = super::pack::Packer::default();
                $(super::pack::Table::pack_rows(&self.$field, &mut packer);)*
                packer.words.append(&mut packer.text);
                packer.words
            }

            /// How to read a packed frame.
            pub fn layout() -> Vec<super::pack::TableLayout> {
                vec![$(<$kind as super::pack::Table>::layout(stringify!($field)),)*]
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

            fn pack(&self, packer: &mut super::pack::Packer) {
                $(packer.words.push(super::pack::Field::word(&self.$field, &mut packer.text));)*
            }
        }
    )*};
}

/// Declares enums that travel as words of text, so that their order never matters.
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
            const FORMAT: super::pack::Format = super::pack::Format::Text;
            fn word(&self, text: &mut Vec<i32>) -> i32 {
                match self {
                    Self::$first => $first_word,
                    $(Self::$variant => $word,)*
                }
                .word(text)
            }
        }
    )*};
}

pub(super) use {rows, tables, words};
