//! How the content is written, as data: for the reference that the lab prints, and for forms.

use super::{Bounds, Value};
use serde::Serialize;

/// How a value is written.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Shape {
    /// True or false.
    Flag,
    /// A whole number.
    Whole,
    /// Any number.
    Decimal,
    /// Any text.
    Text,
    /// The name of something in the content, such as a weapon.
    Name { of: &'static str },
    /// A list, of a set length or of any that its field allows.
    List { of: Box<Shape>, length: Option<usize> },
    /// A table with keys of the author's choosing.
    Map { keys: Box<Shape>, values: Box<Shape> },
    /// A table with set keys.
    Record { fields: Vec<Field> },
    /// One of some words. A word that has a shape is written as the one key of a table.
    Choice { options: Vec<Field> },
}

/// A field of a record, or an option of a choice.
#[derive(Debug, Serialize)]
pub struct Field {
    /// Its key.
    pub name: String,
    /// What it means.
    pub help: String,
    /// Whether it can be left out.
    pub optional: bool,
    /// The limits on it.
    pub bounds: &'static [Bounds],
    /// How its value is written. None for an option that is only a word.
    pub shape: Option<Shape>,
}

impl Field {
    /// An option that is only a word. `help` is the lines of a doc comment.
    pub(crate) fn word(name: &str, help: &[&str], bounds: &'static [Bounds]) -> Self {
        let help = help.concat().trim().into();
        Self { name: super::snake_case(name), help, optional: false, bounds, shape: None }
    }

    /// The same with a value.
    pub(crate) fn holding<T: Value>(self) -> Self {
        Self { optional: T::ABSENT.is_some(), shape: Some(T::shape()), ..self }
    }

    /// The same with a default.
    pub(crate) fn or<T>(self, _default: T) -> Self {
        Self { optional: true, ..self }
    }
}
