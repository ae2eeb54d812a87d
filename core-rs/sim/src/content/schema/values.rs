//! The plain values, lists and maps that fields are made of.

use super::{Mistake, Node, Shape, Value};
use crate::{
    input::Name,
    math::{Angle, Fixed, Ticks, Vec2},
};

macro_rules! plain {
    ($($shape:ident: $($plain:ty),*;)*) => {$($(
        impl Value for $plain {
            fn shape() -> Shape {
                Shape::$shape
            }

            fn read(node: Node) -> Result<Self, Mistake> {
                node.plain()
            }
        }
    )*)*};
}

plain! {
    Flag: bool;
    Whole: u8, u16, u32, i32, usize;
    Decimal: Fixed, Ticks, Angle;
    Text: String, char, Name;
}

impl<T: Value> Value for Option<T> {
    const ABSENT: Option<Self> = Some(None);

    fn shape() -> Shape {
        T::shape()
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        T::read(node).map(Some)
    }
}

impl<T: Value> Value for Vec<T> {
    fn shape() -> Shape {
        Shape::List { of: T::shape().into(), length: None }
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        let mut items = Vec::new();
        for item in node.items()? {
            items.push(T::read(item)?);
        }
        Ok(items)
    }
}

impl<T: Value> Value for (T, T) {
    fn shape() -> Shape {
        Shape::List { of: T::shape().into(), length: Some(2) }
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        let mut items = node.items()?;
        let (Some(first), Some(second), None) = (items.next(), items.next(), items.next()) else {
            return Err(node.mistake("must be a list of two".into()));
        };
        Ok((T::read(first)?, T::read(second)?))
    }
}

impl Value for Vec2 {
    fn shape() -> Shape {
        <(Fixed, Fixed)>::shape()
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        Value::read(node).map(|(x, y)| Self::new(x, y))
    }
}

/// A table's keys with their values, in alphabetical order.
pub struct Keyed<K, V>(pub Vec<(K, V)>);

impl<K: Value, V: Value> Value for Keyed<K, V> {
    fn shape() -> Shape {
        Shape::Map { keys: K::shape().into(), values: V::shape().into() }
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        let mut entries = Vec::new();
        node.each_entry(&mut |key, value| {
            entries.push((K::read(key)?, V::read(value)?));
            Ok(())
        })?;
        Ok(Self(entries))
    }
}
