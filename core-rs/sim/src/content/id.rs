//! Ids: one byte in a match and in binary, and a name in TOML and in TypeScript.
//!
//! Serde passes no context down to a field, so [`Content::with_names`] lends it the content for
//! the length of one call.

use super::{
    Content, Table,
    schema::{Mistake, Node},
};
use serde::{
    Deserialize, Serializer,
    de::{Deserializer, Error, Visitor},
};
use std::fmt;

scoped_tls::scoped_thread_local!(static LENT: Content);

/// The place of an entry in one of the content's tables.
pub trait Id: Copy + 'static {
    /// What its table holds.
    type Entry;
    /// What messages call an entry.
    const NOUN: &'static str;
    /// The file that its table is read from.
    const FILE: &'static str;

    /// The id of the entry at a place, which need not be in any table.
    fn at(place: u8) -> Self;
    /// Its place in its table, and in the catalog's list of the same.
    fn place(self) -> u8;
    /// Its table.
    fn table(content: &Content) -> &Table<Self>;
}

impl Content {
    /// Runs something that reads or writes ids by their names in this content. Ids that it reads
    /// in binary are refused unless they are this content's.
    pub fn with_names<T>(&self, run: impl FnOnce() -> T) -> T {
        LENT.set(self, run)
    }
}

/// Uses the content that has been lent.
fn lent<T>(with: impl FnOnce(&Content) -> T) -> Option<T> {
    LENT.is_set().then(|| LENT.with(with))
}

const NOT_LENT: &str = "an id has a name only inside Content::with_names";

pub(super) fn write_name<S: Serializer>(
    to: S,
    name: impl FnOnce(&Content) -> &str,
) -> Result<S::Ok, S::Error> {
    let written = lent(|content| to.serialize_str(name(content)));
    written.unwrap_or_else(|| Err(serde::ser::Error::custom(NOT_LENT)))
}

pub(super) fn serialize<I: Id, S: Serializer>(id: I, to: S) -> Result<S::Ok, S::Error> {
    if to.is_human_readable() {
        write_name(to, |content| I::table(content).name(id))
    } else {
        to.serialize_u8(id.place())
    }
}

pub(super) fn deserialize<'de, I: Id, D: Deserializer<'de>>(from: D) -> Result<I, D::Error> {
    if from.is_human_readable() {
        return read_name(from, find);
    }
    let id = I::at(u8::deserialize(from)?);
    let known = lent(|content| I::table(content).has(id)).unwrap_or(true);
    known.then_some(id).ok_or_else(|| Error::custom(unknown(I::NOUN, &id.place())))
}

fn find<I: Id>(content: &Content, name: &str) -> Result<I, String> {
    I::table(content).named(name).ok_or_else(|| unknown(I::NOUN, &name))
}

fn unknown(noun: &str, id: &dyn fmt::Debug) -> String {
    format!("there is no {noun} {id:?}")
}

pub(super) fn read<I: Id>(node: Node) -> Result<I, Mistake> {
    find(node.content, node.text()?).map_err(|cause| node.mistake(cause))
}

/// Looks a name up while it is being read, so that an error has the name's line and not its list's.
pub(super) fn read_name<'de, D: Deserializer<'de>, T>(
    from: D,
    find: impl FnOnce(&Content, &str) -> Result<T, String>,
) -> Result<T, D::Error> {
    from.deserialize_str(Lookup(find))
}

struct Lookup<F>(F);

impl<T, F: FnOnce(&Content, &str) -> Result<T, String>> Visitor<'_> for Lookup<F> {
    type Value = T;

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("a string")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<T, E> {
        lent(|content| self.0(content, name)).ok_or_else(|| E::custom(NOT_LENT))?.map_err(E::custom)
    }
}

/// Declares the id of one of the content's tables.
macro_rules! declare {
    ($table:ident, $id:ident, $entry:ty, $noun:literal) => {
        #[doc = concat!("An entry of `", stringify!($table), ".toml`.")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type = "string"))]
        pub struct $id(u8);

        impl $id {
            /// Its place, for a codec to read or write.
            #[allow(dead_code, reason = "only some ids travel in orders")]
            pub(crate) fn place_mut(&mut self) -> &mut u8 {
                &mut self.0
            }
        }

        impl Id for $id {
            type Entry = $entry;
            const NOUN: &'static str = $noun;
            const FILE: &'static str = concat!(stringify!($table), ".toml");

            fn at(place: u8) -> Self {
                Self(place)
            }

            fn place(self) -> u8 {
                self.0
            }

            fn table(content: &Content) -> &Table<Self> {
                &content.$table
            }
        }

        impl Value for $id {
            fn shape() -> Shape {
                Shape::Name { of: $noun }
            }

            fn read(node: schema::Node) -> Result<Self, schema::Mistake> {
                id::read(node)
            }
        }

        impl serde::Serialize for $id {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                id::serialize(*self, to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $id {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                id::deserialize(from)
            }
        }
    };
}

pub(super) use declare;
