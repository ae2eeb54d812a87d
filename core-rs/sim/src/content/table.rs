//! A table of named entries, in the order of their names.

use super::{
    Id,
    schema::{Mistake, Node, Value},
};
use std::ops::Index;

/// An id is one byte.
const MOST_ENTRIES: usize = u8::MAX as usize;
const LONGEST_NAME: usize = 32;

/// The entries of one file, found by their ids.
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
        keyed.sort_unstable();
        keyed.into_iter().map(|(_, place)| I::at(place))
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

/// The names of a file's entries. They are read first, as entries may name one another.
pub(super) fn names(file: Node) -> Result<Vec<String>, Mistake> {
    let mut names = Vec::new();
    let is_plain = |letter: u8| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-');
    file.each_entry(&mut |key, _| {
        let name = key.text()?;
        if names.len() == MOST_ENTRIES {
            return Err(key.mistake(format!("a file can have at most {MOST_ENTRIES} entries")));
        }
        if !(1..=LONGEST_NAME).contains(&name.len()) || !name.bytes().all(is_plain) {
            let rule = "small letters, digits and hyphens";
            return Err(key.mistake(format!("a name is from 1 to {LONGEST_NAME} {rule}")));
        }
        names.push(name.into());
        Ok(())
    })?;
    Ok(names)
}

/// A file's entries, in the order of [`names`].
pub(super) fn entries<T: Value>(file: Node) -> Result<Vec<T>, Mistake> {
    let mut entries = Vec::new();
    file.each_entry(&mut |_, entry| T::read(entry).map(|entry| entries.push(entry)))?;
    Ok(entries)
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
                    let $table = files.open($id::FILE)?;
                    content.$table.set_names($table.read(&content, table::names)?);
                )*
                $(content.$table.set_entries($table.read(&content, table::entries)?);)*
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
