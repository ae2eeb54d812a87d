//! The fog mask: how well a viewer sees each part of the floor. It only shades the picture, and is
//! worked out afresh for each frame, outside the world.

mod beams;
mod mask;
mod smoke;

pub use mask::Known;
pub use smoke::Cloud;

use super::{Ground, sight::Eye};
use crate::{
    arena::{Cell, Site},
    content::Piece,
    math::{Fixed, Vec2},
};
use beams::Span;
use mask::{Mask, SEEN, UNSEEN};
use smoke::Smoke;

/// Sight dims over this many tiles at the end of its range.
const DIMMING: Fixed = Fixed::ratio(5, 2);

/// All that exact sight depends on.
pub struct Outlook<'a> {
    pub ground: Ground<'a>,
    pub eyes: Vec<Eye>,
    pub clouds: Vec<Cloud>,
    /// How far an eye sees into smoke.
    pub into_smoke: Fixed,
    pub walls_hide: bool,
    /// The arena's sites, where eyes are as blind up cliffs and through trees as an army's.
    pub screens: Option<&'a [Site]>,
}

impl Outlook<'_> {
    /// The mask, softened and packed for a frame. `known` tells what the team's grid holds.
    pub fn fog(&self, known: impl Fn(Cell) -> Known) -> Vec<u8> {
        self.mask(known).softened().packed()
    }

    /// The mask with sharp edges.
    pub(crate) fn mask(&self, known: impl Fn(Cell) -> Known) -> Mask {
        let piece = |cell| self.ground.grid.tile(cell).piece;
        let mut roofs = Vec::new();
        let mut mask = Mask::new(self.ground.grid, |cell| match piece(cell) {
            Piece::Void => Known::Outside,
            Piece::Roof => {
                roofs.push(cell);
                known(cell)
            }
            _ => known(cell),
        });
        let is_wall = |cell| self.walls_hide && self.ground.tile(cell).piece.is_solid();
        for &eye in &self.eyes {
            let screens =
                |cell| self.screens.is_some_and(|it| self.ground.screens(it, eye.at, cell));
            let blocks = |cell| is_wall(cell) || screens(cell);
            self.look(&mut mask, eye, blocks, |_| true);
        }
        // Sight passes under a roof, but shows what is there only to an eye under the same one.
        for cell in roofs {
            mask.fill(cell, known(cell));
        }
        for &eye in
            self.eyes.iter().filter(|eye| piece(self.ground.grid.cell(eye.at)) == Piece::Roof)
        {
            let ends_roof = |cell| piece(cell) == Piece::Floor || is_wall(cell);
            self.look(&mut mask, eye, ends_roof, |span| !span.on_top);
        }
        mask
    }

    /// Lights what an eye sees past tiles that `block` it, in the spans that are `wanted`.
    fn look(
        &self,
        mask: &mut Mask,
        eye: Eye,
        blocks: impl Fn(Cell) -> bool,
        wanted: impl Fn(&Span) -> bool,
    ) {
        let smoke = Smoke::around(eye, &self.clouds, self.into_smoke);
        let light_at = dimming(eye.range);
        // Most of what is seen lies in a disc that needs no cell weighed.
        let full = if smoke.is_clear() { undimmed(eye.range) } else { Fixed::ZERO };
        beams::cast(self.ground.grid, eye, blocks, |span| {
            if !wanted(&span) {
                return;
            }
            let away = mask::middle(span.row) - eye.at.y;
            let (outer, inner) = (eye.range.other_leg(away), full.other_leg(away));
            let [west, west_of_full, east_of_full, east] = [-outer, -inner, inner, outer]
                .map(|offset| mask.column((eye.at.x + offset).max(span.west).min(span.east)));
            let cells = mask.row(span.row);
            cells[west_of_full..east_of_full].fill(SEEN);
            for column in (west..west_of_full).chain(east_of_full..east) {
                let offset = Vec2::new(mask::middle(column) - eye.at.x, away);
                let light = light_at(offset.squared());
                if light > cells[column] && !smoke.hides(offset) {
                    cells[column] = light;
                }
            }
        });
    }
}

fn undimmed(range: Fixed) -> Fixed {
    (range - DIMMING).max(Fixed::ZERO)
}

/// How well a point is seen, by the square of its distance. Out of range is 0.
fn dimming(range: Fixed) -> impl Fn(i64) -> u8 {
    let squared = |length: Fixed| i64::from(length.raw()).pow(2);
    let (outer, inner) = (squared(range), squared(undimmed(range)));
    let steps = i64::from(SEEN - UNSEEN - 1);
    let per_area = (steps << 32) / ((outer - inner) >> 16).max(1);
    move |distance| match distance {
        _ if distance <= inner => SEEN,
        _ if distance > outer => 0,
        _ => UNSEEN + 1 + ((((outer - distance) >> 16) * per_area) >> 32) as u8,
    }
}
