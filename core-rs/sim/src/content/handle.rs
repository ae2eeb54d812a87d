//! Cheap handles on entries of the content. Files, frames and TypeScript name an entry by its id.

use serde::de::{Deserializer, Error, Visitor};
use std::fmt;

/// Looks an id up while it is being read, so that an error has the id's line and not its list's.
pub fn read_id<'de, D: Deserializer<'de>, T>(
    from: D,
    find: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    from.deserialize_str(Lookup(find))
}

struct Lookup<F>(F);

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Lookup<F> {
    type Value = T;

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("a string")
    }

    fn visit_str<E: Error>(self, id: &str) -> Result<T, E> {
        self.0(id).map_err(E::custom)
    }
}

/// Declares a handle on the entries of one file, which is a table of ids.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident, $entry:ty, $file:literal, $what:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type = "string"))]
        pub struct $name(u8);

        impl $name {
            /// Read apart from the entries, which may name one another.
            fn ids() -> &'static [String] {
                static IDS: std::sync::OnceLock<Vec<String>> = std::sync::OnceLock::new();
                IDS.get_or_init(|| crate::content::keys($file))
            }

            /// Every entry, in the order of their ids.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..Self::ids().len() as u8).map(Self)
            }

            /// The entry with this id.
            pub fn named(id: &str) -> Option<Self> {
                Self::all().find(|entry| entry.id() == id)
            }

            /// The entry's id.
            pub fn id(self) -> &'static str {
                &Self::ids()[usize::from(self.0)]
            }

            pub(crate) fn data(self) -> &'static $entry {
                static ENTRIES: std::sync::OnceLock<Vec<$entry>> = std::sync::OnceLock::new();
                &ENTRIES.get_or_init(|| crate::content::entries($file))[usize::from(self.0)]
            }
        }

        impl std::ops::Deref for $name {
            type Target = $entry;
            fn deref(&self) -> &$entry {
                self.data()
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                if to.is_human_readable() { to.serialize_str(self.id()) } else { to.serialize_u8(self.0) }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let unknown = |id: String| format!("there is no {} {id}", $what);
                if from.is_human_readable() {
                    crate::content::read_id(from, |id| {
                        Self::named(id).ok_or_else(|| unknown(format!("\"{id}\"")))
                    })
                } else {
                    let place = u8::deserialize(from)?;
                    let entry = Self::all().nth(place.into());
                    entry.ok_or_else(|| serde::de::Error::custom(unknown(place.to_string())))
                }
            }
        }
    };
}

pub(super) use handle;
