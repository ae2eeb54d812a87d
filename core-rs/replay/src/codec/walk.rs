//! Walks a value as a series of numbers, each labelled with where in the value it stands. It is a
//! serde deserializer, so it follows the world's types without knowing them.

use postcard::{Error, Result};
use serde::de::{self, DeserializeSeed, IntoDeserializer, Visitor};

/// No name is longer than this in UTF-8.
const LONGEST_TEXT: u32 = 4 * sim::Name::LIMIT as u32;
/// No list of a world is longer than this.
const LONGEST_LIST: u32 = 1 << 16;

/// Where a number stands.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// The same for every entry of a list: a body's health.
    pub field: u32,
    /// Different for each: the third body's health.
    pub place: u32,
}

/// How postcard writes a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Byte,
    Varint,
    Zigzag,
}

/// Gives the numbers, in postcard's order.
pub type Source<'a> = dyn FnMut(Spot, Form) -> u32 + 'a;

pub struct Walk<'a, 'b> {
    source: &'a mut Source<'b>,
    spot: Spot,
}

pub fn join(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(13) ^ value).wrapping_add(1).wrapping_mul(0x9E37_79B1)
}

impl<'a, 'b> Walk<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>) -> Self {
        Self { source, spot: Spot::default() }
    }

    fn number(&mut self, form: Form) -> u32 {
        (self.source)(self.spot, form)
    }

    fn signed(&mut self) -> i32 {
        let zigzag = self.number(Form::Zigzag);
        (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
    }

    fn part(&mut self, nth: u32, of_list: bool) -> Walk<'_, 'b> {
        let field = join(self.spot.field, if of_list { 0 } else { nth });
        Walk { source: self.source, spot: Spot { field, place: join(self.spot.place, nth) } }
    }

    fn parts(self, count: usize, of_list: bool) -> Parts<'a, 'b> {
        Parts { walk: self, left: 0..count as u32, of_list }
    }
}

macro_rules! numbers {
    ($($method:ident: |$walk:ident| $visit:ident($value:expr);)*) => {$(
        fn $method<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
            let $walk = &mut self;
            visitor.$visit($value)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Walk<'_, '_> {
    type Error = Error;

    numbers! {
        deserialize_bool: |walk| visit_bool(walk.number(Form::Byte) != 0);
        deserialize_u8: |walk| visit_u8(walk.number(Form::Byte) as u8);
        deserialize_i8: |walk| visit_i8(walk.number(Form::Byte) as i8);
        deserialize_u16: |walk| visit_u16(walk.number(Form::Varint) as u16);
        deserialize_i16: |walk| visit_i16(walk.signed() as i16);
        deserialize_u32: |walk| visit_u32(walk.number(Form::Varint));
        deserialize_i32: |walk| visit_i32(walk.signed());
    }

    serde::forward_to_deserialize_any! {
        u64 i64 f32 f64 char str bytes byte_buf unit unit_struct map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(Error::WontImplement)
    }

    fn deserialize_string<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        let length = self.number(Form::Varint).min(LONGEST_TEXT);
        let bytes = (0..length).map(|nth| self.part(nth, true).number(Form::Byte) as u8).collect();
        visitor.visit_string(String::from_utf8(bytes).map_err(|_| Error::DeserializeBadUtf8)?)
    }

    fn deserialize_option<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        match self.number(Form::Byte) {
            0 => visitor.visit_none(),
            _ => visitor.visit_some(self.part(0, false)),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        let length = self.number(Form::Varint);
        if length > LONGEST_LIST {
            return Err(Error::DeserializeBadEncoding);
        }
        visitor.visit_seq(self.parts(length as usize, true))
    }

    /// Serde has one word for pairs and arrays.
    fn deserialize_tuple<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.parts(count, count > 2))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_seq(self.parts(count, false))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_seq(self.parts(fields.len(), false))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

struct Parts<'a, 'b> {
    walk: Walk<'a, 'b>,
    left: std::ops::Range<u32>,
    of_list: bool,
}

impl<'de> de::SeqAccess<'de> for Parts<'_, '_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.left.next().map(|nth| seed.deserialize(self.walk.part(nth, self.of_list))).transpose()
    }
}

impl<'de> de::EnumAccess<'de> for Walk<'_, '_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Result<(S::Value, Self)> {
        let variant = self.number(Form::Varint);
        self.spot = self.part(variant, false).spot;
        Ok((seed.deserialize(IntoDeserializer::<Error>::into_deserializer(variant))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Walk<'_, '_> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.parts(count, false))
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.parts(fields.len(), false))
    }
}
