//! Reads TOML into types, and says on which line it could not.
//!
//! The `toml` crate parses the text. Its own bridge to serde is not used, because it compiles to
//! several copies of each type's reader, which came to a third of the engine's download.

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, Unexpected, Visitor,
};
use std::{fmt, ops::Range};
use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

/// Something wrong in a file.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub cause: String,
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
    convert(text, &Spanned::new(0..0, DeValue::Table(document(text)?)))
}

/// Reads a file that is a table of ids, in the order of the ids.
pub fn parse_entries<T: DeserializeOwned>(text: &str) -> Result<Vec<(String, T)>, Problem> {
    let mut entries = Vec::new();
    for (id, value) in &document(text)? {
        entries.push((id.get_ref().to_string(), convert(text, value)?));
    }
    Ok(entries)
}

/// Reads one value of a file into a type.
pub fn convert<T: DeserializeOwned>(text: &str, value: &Spanned<DeValue>) -> Result<T, Problem> {
    Value(value).read(std::marker::PhantomData).map_err(|mistake| {
        let (offset, cause) = *mistake.0;
        Problem { line: line_at(text, offset.unwrap_or(0)), cause }
    })
}

/// A cause, with the offset of the innermost value that it is about.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.1)]
struct Mistake(Box<(Option<usize>, String)>);

impl de::Error for Mistake {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self(Box::new((None, cause.to_string())))
    }
}

impl Mistake {
    #[cold]
    fn at(mut self, offset: usize) -> Self {
        self.0.0.get_or_insert(offset);
        self
    }
}

/// Reads a number such as `-1.25` to nine places, without the 15 KB of tables that `parse` needs to
/// read any at all.
fn decimal(text: &str) -> Result<f64, Mistake> {
    let (whole, part) = text.split_once('.').unwrap_or((text, ""));
    let part = part.get(..9).filter(|_| part.bytes().all(|it| it.is_ascii_digit())).unwrap_or(part);
    let digits = [whole, part].concat().parse::<i64>();
    let digits = digits.map_err(|_| Mistake::custom("write a number in plain digits, as 12.5"))?;
    Ok(digits as f64 / 10_i64.pow(part.len() as u32) as f64)
}

#[derive(Clone, Copy)]
struct Value<'a>(&'a Spanned<DeValue<'a>>);

impl<'a> Value<'a> {
    #[inline(never)]
    fn read<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Mistake> {
        seed.deserialize(self).map_err(|mistake| mistake.at(self.0.span().start))
    }

    fn is_not(self, expected: &dyn de::Expected) -> Mistake {
        Mistake::invalid_type(Unexpected::Other(self.0.get_ref().type_str()), expected)
    }

    fn pairs(self, expected: &dyn de::Expected) -> Result<Pairs<'a>, Mistake> {
        let table = self.0.get_ref().as_table().ok_or_else(|| self.is_not(expected))?;
        Ok(Pairs { rest: table.iter(), value: self })
    }
}

impl<'a> de::Deserializer<'a> for Value<'a> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.0.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            &DeValue::Boolean(flag) => visitor.visit_bool(flag),
            DeValue::Integer(number) => visitor.visit_i64(
                i64::from_str_radix(number.as_str(), number.radix()).map_err(Mistake::custom)?,
            ),
            DeValue::Float(number) => visitor.visit_f64(decimal(number.as_str())?),
            _ => Err(self.is_not(&visitor)),
        }
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        identifier newtype_struct tuple_struct
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let items = self.0.get_ref().as_array().ok_or_else(|| self.is_not(&visitor))?;
        visitor.visit_seq(Items(items.iter()))
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.0.get_ref().as_array() {
            Some(items) if items.len() > len => Err(Mistake::invalid_length(items.len(), &visitor)),
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let pairs = self.pairs(&visitor)?;
        visitor.visit_map(pairs)
    }

    /// A pair, such as a point, can be written as a list.
    #[inline(always)]
    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        if fields.len() == 2 && self.0.get_ref().is_array() {
            self.deserialize_tuple(2, visitor)
        } else {
            self.deserialize_map(visitor)
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        let table = self.0.get_ref().as_table().filter(|table| table.len() == 1);
        let variant = match (self.0.get_ref().as_str(), table.and_then(|it| it.iter().next())) {
            (Some(name), _) => Variant(name, self),
            (_, Some((name, value))) => Variant(name.get_ref(), Self(value)),
            _ => return Err(self.is_not(&"a word, or a table of one key")),
        };
        visitor.visit_enum(variant)
    }
}

struct Items<'a>(std::slice::Iter<'a, Spanned<DeValue<'a>>>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        self.0.next().map(|item| Value(item).read(seed)).transpose()
    }
}

struct Pairs<'a> {
    rest: toml::map::Iter<'a, Spanned<DeString<'a>>, Spanned<DeValue<'a>>>,
    /// That of the key last read.
    value: Value<'a>,
}

impl<'a> Pairs<'a> {
    #[inline(never)]
    fn next(&mut self) -> Option<(&'a str, usize)> {
        let (key, value) = self.rest.next()?;
        self.value = Value(value);
        Some((key.get_ref(), key.span().start))
    }
}

impl<'a> de::MapAccess<'a> for Pairs<'a> {
    type Error = Mistake;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        let Some((key, offset)) = self.next() else { return Ok(None) };
        seed.deserialize(key.into_deserializer()).map(Some).map_err(|it: Mistake| it.at(offset))
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Mistake> {
        self.value.read(seed)
    }
}

/// A variant's name, and what it holds.
struct Variant<'a>(&'a str, Value<'a>);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Mistake;
    type Variant = Value<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Value<'a>), Mistake> {
        seed.deserialize(self.0.into_deserializer()).map(|variant| (variant, self.1))
    }
}

impl<'a> de::VariantAccess<'a> for Value<'a> {
    type Error = Mistake;

    fn unit_variant(self) -> Result<(), Mistake> {
        if self.0.get_ref().is_str() { Ok(()) } else { Err(self.is_not(&"a word by itself")) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Mistake> {
        self.read(seed)
    }

    fn tuple_variant<V: Visitor<'a>>(self, len: usize, visitor: V) -> Result<V::Value, Mistake> {
        de::Deserializer::deserialize_tuple(self, len, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Result<V::Value, Mistake> {
        de::Deserializer::deserialize_map(self, visitor)
    }
}
