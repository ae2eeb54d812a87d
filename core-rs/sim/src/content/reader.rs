//! Reads TOML into types, and says on which line it could not.

use serde::de::DeserializeOwned;
use std::{fmt, ops::Range};
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

/// Something wrong in a file.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub cause: String,
}

impl Problem {
    /// The problem in words, with the path of its file under `game-data/`.
    pub fn in_file(&self, path: &str) -> String {
        format!("game-data/{path}, {self}")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "line {}: {}", self.line, self.cause)
    }
}

/// The line, from 1, that a byte of some text is on.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// The line on which a top-level key is set, or 1 if it is not.
pub fn line_of(text: &str, key: &str) -> usize {
    let table = document(text).unwrap_or_default();
    table.get_key_value(key).map_or(1, |(key, _)| line_at(text, key.span().start))
}

pub fn document(text: &str) -> Result<DeTable<'_>, Problem> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let Some(first) = errors.first() else { return Ok(table.into_inner()) };
    let span = |error: &toml::de::Error| error.span().unwrap_or(0..0);
    // The parser first reports what a stray character has upset further on.
    let earlier = errors.iter().map(span).filter(|it| it.start <= span(first).start);
    let strays = earlier.filter_map(|it| Some((it.start, typography(text, it)?)));
    let (start, cause) =
        strays.min_by_key(|it| it.0).unwrap_or((span(first).start, first.message()));
    Err(Problem { line: line_at(text, start), cause: cause.into() })
}

/// The cause of a syntax error, if it is a character that a word processor or a web page puts in.
fn typography(text: &str, error: Range<usize>) -> Option<&'static str> {
    // Text that a curly quote was meant to close runs on, so its error is at the end of the line.
    let before = text.get(..error.start)?.chars().rev().find(|it| !" ,]}".contains(*it));
    let at = text.get(error.start..)?.chars().next();
    text.get(error)?.chars().chain(at).chain(before).find_map(|stray| match stray {
        '“' | '”' | '„' | '‘' | '’' => {
            Some("these quotes are curly. Retype them as straight ones, in a plain text editor")
        }
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => {
            Some("this line has a non-breaking or special space. Retype it as an ordinary one")
        }
        '`' => Some("backticks belong to a chat message or a web page. Delete them"),
        _ => None,
    })
}

/// Reads a whole file into a type.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    convert(text, Spanned::new(0..0, DeValue::Table(document(text)?)))
}

/// Reads one value of a file into a type.
pub fn convert<T: DeserializeOwned>(text: &str, value: Spanned<DeValue>) -> Result<T, Problem> {
    let whole = value.span();
    T::deserialize(ValueDeserializer::from(value)).map_err(|error| Problem {
        line: line_at(text, error.span().unwrap_or(whole).start),
        cause: error.message().into(),
    })
}
