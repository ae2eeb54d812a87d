//! A table of named entries, in the order of their names.

use super::{Id, Problem, reader};
use serde::de::DeserializeOwned;
use std::ops::Index;
use toml::de::DeTable;

/// An id is one byte.
const MOST_ENTRIES: usize = u8::MAX as usize;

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

    /// Takes the names ahead of the entries, which may name one another.
    pub(super) fn read_names<'a>(&mut self, text: &'a str) -> Result<DeTable<'a>, Problem> {
        let document = reader::document(text)?;
        self.names = names(text, &document)?;
        Ok(document)
    }

    pub(super) fn read_entries(text: &str, document: DeTable) -> Result<Vec<I::Entry>, Problem>
    where
        I::Entry: DeserializeOwned,
    {
        let mut entries = Vec::new();
        for (_, value) in document {
            entries.push(reader::convert(text, value)?);
        }
        Ok(entries)
    }

    pub(super) fn fill(&mut self, entries: Vec<I::Entry>) {
        self.entries = entries;
    }
}

fn names(text: &str, document: &DeTable) -> Result<Vec<String>, Problem> {
    if let Some(extra) = document.keys().nth(MOST_ENTRIES) {
        let cause = format!("a file can have at most {MOST_ENTRIES} entries");
        return Err(Problem { line: reader::line_at(text, extra.span().start), cause });
    }
    Ok(document.keys().map(|name| name.get_ref().to_string()).collect())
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
            /// What it was read from. Arenas are read from here when they are played.
            pub files: Files,
        }

        impl Content {
            /// Reads the files into their types, and stops at the first that does not fit.
            fn load(files: &Files) -> Result<Self, String> {
                let mut content = Self {
                    $($table: Table::default(),)*
                    $($field: Default::default(),)*
                    files: files.clone(),
                };
                $(let $table = files.read($id::FILE, |text| content.$table.read_names(text))?;)*
                $(
                    let read = |text| Table::<$id>::read_entries(text, $table);
                    let entries = content.with_names(|| files.read($id::FILE, read))?;
                    content.$table.fill(entries);
                )*
                $(
                    let path = concat!(stringify!($field), ".toml");
                    content.$field = content.with_names(|| files.read(path, parse))?;
                )*
                Ok(content)
            }
        }
    };
}

pub(super) use content;
