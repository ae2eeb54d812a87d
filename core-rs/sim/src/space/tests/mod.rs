//! Tests of the questions about space, on arenas that need not pass the validator.

mod flows;
mod ground;
mod sight;
mod symmetry;

use crate::{
    arena::{Arena, Cell, Draft},
    content::Content,
    math::{Fixed, Vec2},
    world::Fixture,
};

const RADIUS: Fixed = Fixed::ratio(35, 100);

/// An arena from its layers, with spaces between rows. It is flat if `levels` is empty.
fn arena(tiles: &str, levels: &str) -> Arena {
    draft(tiles, levels).unchecked()
}

fn draft(tiles: &str, levels: &str) -> Draft {
    let rows = |layer: &str| layer.split_whitespace().flat_map(|row| [row, "\n"]).collect();
    let levels = (!levels.is_empty()).then(|| rows(levels));
    Draft { tiles: rows(tiles), levels, ..Draft::default() }
}

/// An arena with nothing on its levels.
fn bare(levels: &str) -> Arena {
    arena(&levels.replace(|glyph: char| !glyph.is_whitespace(), "."), levels)
}

fn plateaus() -> Arena {
    let text = include_str!("../../../../lab/arenas/plateaus.toml");
    Draft::parse(&Content::built_in(), text).unwrap().unchecked()
}

fn number(value: f64) -> Fixed {
    Fixed::from_raw((value * 65536.0).round() as i32)
}

fn point(x: f64, y: f64) -> Vec2 {
    Vec2::new(number(x), number(y))
}

/// The fixtures, with those on some tiles open or broken.
fn clearing(arena: &Arena, is_clear: impl Fn(Cell) -> bool) -> Vec<Fixture> {
    let fixture = |cell| Fixture { clear: is_clear(cell), ..Fixture::default() };
    arena.sites.iter().map(|site| fixture(site.cell)).collect()
}
