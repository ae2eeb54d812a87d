//! A table of named entries, in the order of their names.

use super::{
    Content, Id,
    files::File,
    schema::{Mistake, Node, Value},
};
use crate::math::sort_few;
use std::ops::Index;

/// An id is one byte.
const MOST_ENTRIES: usize = u8::MAX as usize;
const LONGEST_NAME: usize = 32;

/// The entries of the files of one name, found by their ids.
pub struct Table<I: Id> {
    names: Vec<String>,
    entries: Vec<I::Entry>,
}

impl<I: Id> Table<I> {
    /// Every id, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone + use<I> {
        (0..self.names.len() as u8).map(I::at)
    }

    /// Every id, from that with the least key.
    pub fn ids_by(&self, key: impl Fn(I) -> i32) -> impl Iterator<Item = I> {
        let mut keyed: Vec<_> = self.ids().map(|id| (key(id), id.place())).collect();
        sort_few(&mut keyed, |&pair| pair);
        keyed.into_iter().map(|(_, place)| I::at(place))
    }

    /// An id's place among those of [`Self::ids_by`].
    pub fn rank_by(&self, id: I, key: impl Fn(I) -> i32) -> u8 {
        let key = |id: I| (key(id), id.place());
        self.ids().filter(|&other| key(other) < key(id)).count() as u8
    }

    /// Every id with its entry, in order.
    pub fn iter(&self) -> impl Iterator<Item = (I, &I::Entry)> + Clone {
        self.ids().zip(&self.entries)
    }

    /// The id of the entry with this name.
    pub fn named(&self, name: &str) -> Option<I> {
        self.names.iter().position(|known| known == name).map(|place| I::at(place as u8))
    }

    /// What files and TypeScript call an entry.
    pub fn name(&self, id: I) -> &str {
        &self.names[usize::from(id.place())]
    }

    /// Whether an id from outside is one of this table's.
    pub fn has(&self, id: I) -> bool {
        usize::from(id.place()) < self.names.len()
    }

    pub(super) fn set_names(&mut self, names: Vec<String>) {
        self.names = names;
    }

    pub(super) fn set_entries(&mut self, entries: Vec<I::Entry>) {
        self.entries = entries;
    }
}

/// The names of a table's entries. They are read first, as entries may name one another.
pub(super) fn names(content: &Content, parts: &[File]) -> Result<Vec<String>, String> {
    merge(content, parts, &mut |_, _| Ok(()))
}

/// A table's entries, in the order of [`names`].
pub(super) fn entries<T: Value>(content: &Content, parts: &[File]) -> Result<Vec<T>, String> {
    let mut entries = Vec::new();
    merge(content, parts, &mut |place, entry| T::read(entry).map(|it| entries.insert(place, it)))?;
    Ok(entries)
}

/// Shows `take` each entry of some files, with its place among those so far. It gives their names.
fn merge(
    content: &Content,
    parts: &[File],
    take: &mut dyn FnMut(usize, Node) -> Result<(), Mistake>,
) -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    for part in parts {
        part.read(content, |file| {
            file.each_entry(&mut |key, entry| take(add_name(&mut names, key)?, entry))
        })?;
    }
    Ok(names)
}

/// Puts a name in its alphabetical place, and gives that place.
fn add_name(names: &mut Vec<String>, key: Node) -> Result<usize, Mistake> {
    let name = key.text()?;
    let is_plain = |letter: u8| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-');
    if names.len() == MOST_ENTRIES {
        return Err(key.mistake(format!("a table can have at most {MOST_ENTRIES} entries")));
    }
    if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(is_plain) {
        let rule = "small letters, digits and hyphens";
        return Err(key.mistake(format!("a name is from 1 to {LONGEST_NAME} {rule}")));
    }
    let place = names.binary_search_by(|known| known.as_str().cmp(name)).err();
    let place =
        place.ok_or_else(|| key.mistake("another file has an entry of this name".into()))?;
    names.insert(place, name.into());
    Ok(place)
}

impl<I: Id> Default for Table<I> {
    fn default() -> Self {
        Self { names: Vec::new(), entries: Vec::new() }
    }
}

impl<I: Id> Index<I> for Table<I> {
    type Output = I::Entry;

    fn index(&self, id: I) -> &I::Entry {
        &self.entries[usize::from(id.place())]
    }
}

/// Declares [`Content`](super::Content) from its files, each named for its field. Tables have
/// ids; the rest are read whole. They are read in the order given.
macro_rules! content {
    (
        tables { $($table:ident: $id:ident => $entry:ty, $noun:literal;)* }
        whole { $($field:ident: $shape:ty;)* }
    ) => {
        $(id::declare!($table, $id, $entry, $noun);)*

        /// Everything that a match is played with. Index it with an id for that id's entry.
        pub struct Content {
            $(#[doc = concat!("`", stringify!($table), ".toml`.")] pub $table: Table<$id>,)*
            $(#[doc = concat!("`", stringify!($field), ".toml`.")] pub $field: $shape,)*
            /// The files in `modes/`, in menu order.
            pub(crate) modes: Vec<Arc<ModeEntry>>,
            /// What it was read from. Arenas are read from here when they are played.
            pub files: Files,
        }

        impl Content {
            fn read_tables(files: &Files) -> Result<Self, String> {
                let mut content = Self {
                    $($table: Table::default(),)*
                    $($field: Default::default(),)*
                    modes: Vec::new(),
                    files: files.clone(),
                };
                $(
                    let $table = files.open_parts($id::FILE)?;
                    content.$table.set_names(table::names(&content, &$table)?);
                )*
                $(content.$table.set_entries(table::entries(&content, &$table)?);)*
                $(
                    let file = files.open(concat!(stringify!($field), ".toml"))?;
                    content.$field = file.read(&content, <$shape>::read)?;
                )*
                Ok(content)
            }

            /// How each file is written, by its path.
            fn table_shapes() -> Vec<(String, Shape)> {
                vec![
                    $(($id::FILE.into(), Keyed::<$id, $entry>::shape()),)*
                    $((concat!(stringify!($field), ".toml").into(), <$shape>::shape()),)*
                ]
            }
        }
    };
}

pub(super) use content;
