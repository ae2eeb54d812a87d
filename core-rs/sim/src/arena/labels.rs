//! An arena's words: what its boards show, and the names of its floors. They change no rule.

use super::{
    Arena, Cell,
    check::{Fault, MOST_BOARDS, MOST_FLOORS, Place},
    draft::{BoardEntry, FloorEntry, Shows},
};
use crate::{
    catalog::{BoardInfo, FloorInfo},
    content::Content,
};

/// The most characters on a board, or in a floor's name.
pub const MOST_TEXT: usize = 24;

/// What is wrong with an arena's boards and floors.
pub fn faults(content: &Content, arena: &Arena) -> Vec<Fault> {
    let boards = arena.boards.iter().take(MOST_BOARDS).enumerate().filter_map(|(number, board)| {
        let cause = board.fault(content, arena, &arena.boards[..number])?;
        Some(Fault::new(Place::Entry("boards", number), cause).on(board.cell()))
    });
    let floors = arena.floors.iter().take(MOST_FLOORS).enumerate().filter_map(|(number, floor)| {
        let cause = floor.fault(arena, &arena.floors[..number])?;
        Some(Fault::new(Place::Entry("floors", number), cause).on(floor.corners()[0]))
    });
    boards.chain(floors).collect()
}

fn misfit(what: &str, text: &str) -> Option<String> {
    let length = text.chars().count();
    (!(1..=MOST_TEXT).contains(&length))
        .then(|| format!("{what} takes 1 to {MOST_TEXT} characters, and this has {length}"))
}

impl BoardEntry {
    fn cell(&self) -> Cell {
        Cell::at(self.at.into())
    }

    fn fault(&self, content: &Content, arena: &Arena, earlier: &[Self]) -> Option<String> {
        let cell @ Cell { x, y } = self.cell();
        if arena.grid.index(cell).is_none() || !content[arena.grid.tile(cell).prop].displays {
            Some(format!("there is no board at [{x}, {y}]"))
        } else if earlier.iter().any(|it| it.cell() == cell) {
            Some(format!("the board at [{x}, {y}] is listed twice"))
        } else if self.shows == Shows::Text {
            misfit("a board's text", &self.text)
        } else {
            let cause =
                || format!("the board at [{x}, {y}] has a text, so it needs shows = \"text\"");
            (!self.text.is_empty()).then(cause)
        }
    }

    pub(super) fn info(&self, arena: &Arena) -> BoardInfo {
        BoardInfo {
            tile: arena.tile_number(self.cell()),
            shows: self.shows,
            text: self.text.clone(),
        }
    }
}

impl FloorEntry {
    /// Its north-west and south-east tiles.
    fn corners(&self) -> [Cell; 2] {
        let [from, to] = [self.from, self.to].map(|spot| Cell::at(spot.into()));
        [i32::min, i32::max].map(|pick| Cell { x: pick(from.x, to.x), y: pick(from.y, to.y) })
    }

    fn fault(&self, arena: &Arena, earlier: &[Self]) -> Option<String> {
        let ([first, last], name) = (self.corners(), &self.name);
        let overlaps = |other: &Self| {
            let [start, end] = other.corners();
            first.x <= end.x && start.x <= last.x && first.y <= end.y && start.y <= last.y
        };
        misfit("a floor's name", name).or_else(|| {
            if arena.grid.index(first).and(arena.grid.index(last)).is_none() {
                Some(format!("the floor \"{name}\" reaches outside the arena"))
            } else {
                earlier
                    .iter()
                    .any(overlaps)
                    .then(|| format!("the floor \"{name}\" overlaps another"))
            }
        })
    }

    pub(super) fn info(&self) -> FloorInfo {
        let [first, last] = self.corners();
        FloorInfo {
            name: self.name.clone(),
            x: first.x as u8,
            y: first.y as u8,
            width: (last.x - first.x + 1) as u8,
            height: (last.y - first.y + 1) as u8,
        }
    }
}
