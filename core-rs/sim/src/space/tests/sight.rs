//! What teams see through the grid.

use super::*;
use crate::{space::stamps::Stamps, world::SightGrid};

pub fn look(arena: &Arena, fixtures: &[Fixture], eyes: &[(Vec2, Fixed, bool)]) -> SightGrid {
    let mut sight = SightGrid::new(&arena.grid, 2);
    Stamps::new(arena).refresh(&arena.grid, &mut sight, fixtures, 1, eyes.iter().copied());
    sight
}

/// What an eye in the top left tile sees, with an `o` for each tile.
fn view(arena: &Arena, range: i32, flies: bool) -> String {
    let sight = look(arena, &[], &[(point(0.5, 0.5), Fixed::whole(range), flies)]);
    assert!(arena.grid.cells().all(|cell| !sight.sees_cell(0, cell)));
    let glyph = |x, y| if sight.sees(1, Cell { x, y }.middle()) { 'o' } else { '.' };
    let row = |y| (0..arena.grid.width()).map(|x| glyph(x, y)).collect::<String>();
    (0..arena.grid.height()).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn sight_ends_at_its_range_and_behind_walls() {
    assert_eq!(view(&arena("..... .c... ..... .....", ""), 3, false), "oooo. ooo.. ooo.. o....");
    let walled = arena("..#.. ..#.. ..... .....", "");
    assert_eq!(view(&walled, 9, false), "ooo.. ooo.. oo... ooo..");
    assert_eq!(view(&walled, 9, true), "ooooo ooooo ooooo ooooo");
}

#[test]
fn nobody_sees_up_a_cliff_but_flyers() {
    assert_eq!(view(&bare("00110"), 9, false), "oo...");
    assert_eq!(view(&bare("00110"), 9, true), "ooooo");
    assert_eq!(view(&bare("11001"), 9, false), "ooooo");
    assert_eq!(view(&bare("0>>>>1"), 9, false), "ooo...");
}

#[test]
fn what_was_seen_through_a_door_stays_explored_when_it_shuts() {
    let arena = arena("../..", "");
    let (grid, beyond) = (&arena.grid, point(4.5, 0.5));
    let (mut stamps, mut sight) = (Stamps::new(&arena), SightGrid::new(grid, 1));
    let known = [false, true, false].map(|is_open| {
        let eyes = [(point(0.5, 0.5), Fixed::whole(9), false)].into_iter();
        stamps.refresh(grid, &mut sight, &clearing(&arena, |_| is_open), 0, eyes);
        (sight.sees(0, beyond), sight.has_explored_cell(0, grid.cell(beyond)))
    });
    assert_eq!(known, [(false, false), (true, true), (false, true)]);
}

#[test]
fn stamps_that_have_overflowed_answer_as_cold_ones_and_allocate_nothing() {
    let arena = plateaus();
    let (grid, range) = (&arena.grid, Fixed::whole(12));
    let (mut stamps, mut sight) = (Stamps::new(&arena), SightGrid::new(grid, 2));
    let (mut copy, eyes) =
        (sight.clone(), [(point(1.5, 1.5), range, false), (point(40.5, 30.5), range, false)]);
    let counted = allocation_counter::measure(|| {
        stamps.refresh(
            grid,
            &mut sight,
            &[],
            0,
            grid.cells().map(|it| (it.middle(), range, false)),
        );
        stamps.refresh(grid, &mut sight, &[], 1, eyes.into_iter());
        copy.clone_from(&sight);
    });
    assert_eq!(counted.count_total, 0);
    let cold = look(&arena, &[], &eyes);
    assert!(grid.cells().all(|cell| copy.sees_cell(1, cell) == cold.sees_cell(1, cell)));
}

#[test]
fn a_restored_grid_must_fit_its_arena() {
    let (small, large) = (arena("....", ""), plateaus());
    let bytes = postcard::to_allocvec(&look(&large, &[], &[(large.bases[0], number(9.0), false)]));
    let restored: SightGrid = postcard::from_bytes(&bytes.unwrap()).unwrap();
    assert!(restored.fits(&large.grid, 2) && restored.sees(1, large.bases[0]));
    assert!(!restored.fits(&large.grid, 3) && !restored.fits(&small.grid, 2));
    assert!(!restored.sees(2, large.bases[0]) && !restored.sees(1, point(-1.0, 15.0)));
}
