//! A list with a limit, which costs by what is in it and not by what could be.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor},
};
use std::{
    fmt,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

/// Whoever adds to it asks for [`Pool::room`] first. A snapshot with more than `MOST` is refused.
#[derive(Debug, PartialEq, Serialize)]
pub struct Pool<T, const MOST: usize>(Vec<T>);

impl<T, const MOST: usize> Pool<T, MOST> {
    pub const EMPTY: Self = Self(Vec::new());

    /// How many more it can take.
    pub fn room(&self) -> usize {
        MOST - self.0.len()
    }
}

impl<T, const MOST: usize> Default for Pool<T, MOST> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Clone, const MOST: usize> Clone for Pool<T, MOST> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<T, const MOST: usize> Deref for Pool<T, MOST> {
    type Target = Vec<T>;
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T, const MOST: usize> DerefMut for Pool<T, MOST> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Pool<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Bounded(PhantomData))
    }
}

struct Bounded<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Bounded<T, MOST> {
    type Value = Pool<T, MOST>;

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "a list of at most {MOST}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut pool = Pool::default();
        while let Some(entry) = entries.next_element()? {
            if pool.room() == 0 {
                return Err(A::Error::invalid_length(MOST + 1, &self));
            }
            pool.push(entry);
        }
        Ok(pool)
    }
}
