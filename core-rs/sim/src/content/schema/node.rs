//! A place in a parsed file, from which a value is read.

use super::{Bounds, Unit, Value};
use crate::content::{Content, Problem, line_at};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

/// A value in a file, and the content in which its names are looked up.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub content: &'a Content,
    pub value: &'a Spanned<DeValue<'a>>,
}

/// Something wrong at a node. It is boxed so that the results that pass it up stay small.
pub struct Mistake(Box<Details>);

struct Details {
    offset: usize,
    /// The keys that lead to it, joined by dots.
    path: String,
    cause: String,
}

impl Mistake {
    /// The same mistake, as seen from the table that has it under `key`.
    pub fn under(mut self, key: &str) -> Self {
        let dot = if self.0.path.is_empty() { "" } else { "." };
        self.0.path = format!("{key}{dot}{}", self.0.path);
        self
    }

    /// The mistake on its line of the text that it was found in.
    pub fn locate(self, text: &str) -> Problem {
        let Details { offset, path, cause } = *self.0;
        let cause = if path.is_empty() { cause } else { format!("{path}: {cause}") };
        Problem { line: line_at(text, offset), cause }
    }
}

// What is not generic here is kept out of line: every field of the content calls it.
impl<'a> Node<'a> {
    #[inline(never)]
    pub fn mistake(self, cause: String) -> Mistake {
        Mistake(Box::new(Details { offset: self.value.span().start, path: String::new(), cause }))
    }

    /// Reads a number, a flag or a text.
    pub fn plain<T: DeserializeOwned>(self) -> Result<T, Mistake> {
        let read = T::deserialize(ValueDeserializer::from(self.value.clone()));
        read.map_err(|error| self.refusal(&error))
    }

    pub fn text(self) -> Result<&'a str, Mistake> {
        self.value.get_ref().as_str().ok_or_else(|| self.is_not("a text in quotes"))
    }

    pub fn items(self) -> Result<impl ExactSizeIterator<Item = Self>, Mistake> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.is_not("a list"))?;
        Ok(items.iter().map(move |value| Self { value, ..self }))
    }

    /// Calls `read` with each key of a table, in alphabetical order, and its value.
    #[inline(never)]
    pub fn each_entry(
        self,
        read: &mut dyn FnMut(Node, Self) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        for (key, value) in self.table()? {
            let name = Spanned::new(key.span(), DeValue::String(key.get_ref().clone()));
            let read = read(Node { content: self.content, value: &name }, Self { value, ..self });
            read.map_err(|mistake| mistake.under(key.get_ref()))?;
        }
        Ok(())
    }

    /// Refuses a table that has a key in none of these lists.
    #[inline(never)]
    pub fn allow_only(self, keys: &[&[&str]]) -> Result<(), Mistake> {
        let keys = keys.concat();
        self.each_entry(&mut |key, _| key.one_of(&keys).map(drop))
    }

    /// Reads a field of a table, or gives None if it is not there.
    #[inline(never)]
    pub fn optional<T: Value>(self, key: &str, bounds: &[Bounds]) -> Result<Option<T>, Mistake> {
        let Some(node) = self.find(key, bounds)? else { return Ok(None) };
        T::read(node).map(Some).map_err(|mistake| mistake.under(key))
    }

    /// Reads a field of a table.
    #[inline(never)]
    pub fn field<T: Value>(self, key: &str, bounds: &[Bounds]) -> Result<T, Mistake> {
        self.optional(key, bounds)?.or(T::ABSENT).ok_or_else(|| self.lacks(key))
    }

    /// Which of some variants this is: a word, or a table with that word as its one key.
    #[inline(never)]
    pub fn variant(self, variants: &[&str]) -> Result<(usize, String), Mistake> {
        let words: Vec<_> = variants.iter().map(|variant| snake_case(variant)).collect();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let mut place = 0;
        match self.value.get_ref() {
            DeValue::Table(table) if table.len() == 1 => {
                self.each_entry(&mut |key, _| key.one_of(&words).map(|found| place = found))?;
            }
            _ => place = self.one_of(&words)?,
        }
        Ok((place, words[place].into()))
    }

    /// Refuses a value given to a variant that holds none.
    #[inline(never)]
    pub fn bare(self, word: &str) -> Result<(), Mistake> {
        self.text().map(drop).map_err(|_| self.mistake(format!("must be just \"{word}\"")))
    }

    #[inline(never)]
    fn one_of(self, words: &[&str]) -> Result<usize, Mistake> {
        let text = self.value.get_ref().as_str();
        let place = words.iter().position(|&word| Some(word) == text);
        place.ok_or_else(|| match words {
            [] => self.mistake("nothing is expected here".into()),
            _ => self.mistake(format!("expected one of {}", words.join(", "))),
        })
    }

    #[inline(never)]
    fn find(self, key: &str, bounds: &[Bounds]) -> Result<Option<Self>, Mistake> {
        if self.value.get_ref().is_str() {
            return Ok(None);
        }
        let Some(value) = self.table()?.get(key) else { return Ok(None) };
        let node = Self { value, ..self };
        bounds.iter().try_for_each(|it| node.keep_to(it)).map_err(|it| it.under(key))?;
        Ok(Some(node))
    }

    /// Refuses what is out of bounds. What is of the wrong type is left for its reader to refuse.
    fn keep_to(self, bounds: &Bounds) -> Result<(), Mistake> {
        let size = match (self.value.get_ref(), bounds.unit) {
            (DeValue::Array(items), Unit::Entries) => items.len() as f64,
            (DeValue::Table(table), Unit::Entries) => table.len() as f64,
            (DeValue::Array(_), _) => return self.items()?.try_for_each(|it| it.keep_to(bounds)),
            (DeValue::Table(_), _) => return self.each_entry(&mut |_, it| it.keep_to(bounds)),
            (DeValue::String(text), Unit::Characters) => text.chars().count() as f64,
            (_, Unit::Entries | Unit::Characters) => return Ok(()),
            (DeValue::Integer(_) | DeValue::Float(_), _) => self.plain()?,
            _ => return Ok(()),
        };
        let refuse = || self.mistake(format!("must be {bounds}, not {size}"));
        bounds.hold(size).then_some(()).ok_or_else(refuse)
    }

    fn table(self) -> Result<&'a DeTable<'a>, Mistake> {
        self.value.get_ref().as_table().ok_or_else(|| self.is_not("a table"))
    }

    #[inline(never)]
    fn refusal(self, error: &toml::de::Error) -> Mistake {
        let mut mistake = self.mistake(error.message().into());
        mistake.0.offset = error.span().map_or(mistake.0.offset, |span| span.start);
        mistake
    }

    #[inline(never)]
    fn lacks(self, key: &str) -> Mistake {
        self.mistake(format!("{key} is missing"))
    }

    #[inline(never)]
    fn is_not(self, wanted: &str) -> Mistake {
        self.mistake(format!("must be {wanted}, not this {}", self.value.get_ref().type_str()))
    }
}

/// How a file writes a name from Rust: `BlastTaken` is `blast_taken`.
pub fn snake_case(name: &str) -> String {
    let mut written = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !written.is_empty() {
            written.push('_');
        }
        written.push(letter.to_ascii_lowercase());
    }
    written
}
