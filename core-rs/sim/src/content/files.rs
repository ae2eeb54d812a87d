//! The texts that content is read from.

use super::{
    Content, document,
    schema::{Mistake, Node},
};
use std::{borrow::Cow, collections::BTreeMap};
use toml::{Spanned, de::DeValue};

const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// TOML files, by their paths under `game-data/`.
#[derive(Clone, Default)]
pub struct Files(BTreeMap<Cow<'static, str>, Cow<'static, str>>);

impl Files {
    /// The files that the engine was built with.
    pub fn built_in() -> Self {
        let mut files = Self::default();
        files.0.extend(BUILT_IN.iter().map(|&(path, text)| (path.into(), text.into())));
        files
    }

    /// These files, with one added or replaced.
    #[must_use]
    pub fn with(mut self, path: &str, text: impl Into<String>) -> Self {
        self.0.insert(path.to_owned().into(), text.into().into());
        self
    }

    /// These files, with more text at the end of one.
    #[must_use]
    pub fn appending(self, path: &str, more: &str) -> Self {
        let text = format!("{}\n{more}", self.text(path).unwrap_or_default());
        self.with(path, text)
    }

    /// These files, with the first `from` in one turned into `to`.
    #[cfg(test)]
    pub(crate) fn replacing(self, path: &str, from: &str, to: &str) -> Self {
        let text = self.text(path).filter(|text| text.contains(from));
        let text = text.unwrap_or_else(|| panic!("{path} lacks {from}")).replacen(from, to, 1);
        self.with(path, text)
    }

    /// Those of these files that pass a test of their path.
    #[cfg(test)]
    pub(crate) fn keeping(mut self, keeps: impl Fn(&str) -> bool) -> Self {
        self.0.retain(|path, _| keeps(path));
        self
    }

    /// The text of a file.
    pub fn text(&self, path: &str) -> Option<&str> {
        self.0.get(path).map(|text| &**text)
    }

    /// The names of a folder's files, less `.toml`, in alphabetical order.
    pub fn names_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        let inside = move |path: &'a str| path.strip_prefix(folder)?.strip_prefix('/');
        self.0.keys().filter_map(move |path| inside(path)?.strip_suffix(".toml"))
    }

    /// The paths that a table is read from: its own, and any of that name in a faction's folder.
    pub(crate) fn parts_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let is_a_part = move |path: &&str| {
            let inside = path.strip_prefix("factions/").and_then(|it| it.split_once('/'));
            *path == name || inside.is_some_and(|(_, file)| file == name)
        };
        self.0.keys().map(|path| &**path).filter(is_a_part)
    }

    /// Parses each part of a table.
    pub(crate) fn open_parts<'a>(&'a self, name: &'a str) -> Result<Vec<File<'a>>, String> {
        self.parts_of(name).map(|path| self.open(path)).collect()
    }

    /// Parses a file. One that is missing is taken to be empty.
    pub(crate) fn open<'a>(&'a self, path: &'a str) -> Result<File<'a>, String> {
        let text = self.text(path).unwrap_or_default();
        let table = document(text).map_err(|problem| problem.in_file(path))?;
        Ok(File { path, text, root: Spanned::new(0..0, DeValue::Table(table)) })
    }
}

/// A file that is sound as TOML.
pub struct File<'a> {
    path: &'a str,
    text: &'a str,
    root: Spanned<DeValue<'a>>,
}

impl File<'_> {
    /// Reads it with the names of some content. A mistake is told with its file and line.
    pub fn read<T>(
        &self,
        content: &Content,
        read: impl FnOnce(Node) -> Result<T, Mistake>,
    ) -> Result<T, String> {
        read(Node { content, value: &self.root }).map_err(|mistake| self.tell(mistake))
    }

    #[inline(never)]
    fn tell(&self, mistake: Mistake) -> String {
        mistake.locate(self.text).in_file(self.path)
    }
}
