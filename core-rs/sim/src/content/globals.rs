//! The built-in content as globals, for code that does not yet take it from its match.

use super::{Content, Perks, Stat, Supply, effects::StatRule};
use crate::math::{Fixed, Ticks};
use std::sync::{Arc, LazyLock};

pub static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(Content::built_in);

pub fn text(path: &str) -> Option<&'static str> {
    CONTENT.files.text(path)
}

pub fn arena_ids() -> impl Iterator<Item = &'static str> {
    CONTENT.arena_ids()
}

#[allow(dead_code)]
impl Stat {
    pub(crate) fn rule(self) -> &'static StatRule {
        &CONTENT.stats[self]
    }
}

#[allow(dead_code)]
impl Perks {
    pub(crate) fn stat(self, stat: Stat) -> Fixed {
        CONTENT.stat(self, stat)
    }

    pub(crate) fn count(self, stat: Stat, count: u16) -> u16 {
        CONTENT.count(self, stat, count)
    }

    pub(crate) fn time(self, stat: Stat, time: Ticks) -> Ticks {
        CONTENT.time(self, stat, time)
    }
}

#[allow(dead_code)]
impl Supply {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        CONTENT.supplies()
    }

    pub(crate) fn id(self) -> &'static str {
        CONTENT.supply_name(self)
    }
}

macro_rules! global_id {
    ($id:ident, $table:ident, $entry:ty) => {
        #[allow(missing_docs, dead_code)]
        impl $id {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                CONTENT.$table.ids()
            }

            pub fn named(id: &str) -> Option<Self> {
                CONTENT.$table.named(id)
            }

            pub fn id(self) -> &'static str {
                CONTENT.$table.name(self)
            }

            pub(crate) fn data(self) -> &'static $entry {
                &CONTENT.$table[self]
            }
        }

        impl std::ops::Deref for $id {
            type Target = $entry;
            fn deref(&self) -> &$entry {
                self.data()
            }
        }
    };
}

pub(super) use global_id;
