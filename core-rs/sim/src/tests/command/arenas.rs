//! The arenas that armies are played on, and what the author of one is told.

use super::field::*;
use crate::arena::{Cell, Floor};

const SIDES: (usize, usize) = (40, 14);

/// Two starts, each with two heaps and a can, and whatever else is drawn over them.
fn duel(tiles: &[(usize, usize, &str)], levels: &[(usize, usize, &str)]) -> Draft {
    let layer = |blank: &str, marks: &[(usize, usize, &str)]| {
        let mut rows = vec![blank.repeat(SIDES.0); SIDES.1];
        for &(x, top, drawing) in marks {
            for (y, row) in (top..).zip(drawing.split(' ')) {
                rows[y].replace_range(x..x + row.len(), row);
            }
        }
        rows.join("\n")
    };
    let deposits = [(1, 5, "h . h"), (5, 1, "u"), (38, 6, "h . h"), (34, 12, "u")];
    let text = format!(
        "name = 'Duel'\nmodes = ['command']\nteams = [0, 2]\nspawns = []\n\
         bases = [[7, 7], [33, 7]]\ntiles = '''\n{}'''\nlevels = '''\n{}'''",
        layer(".", &[&deposits, tiles].concat()),
        layer("0", levels),
    );
    Draft::parse(shipped(), &text).unwrap()
}

fn column(glyph: &str) -> String {
    vec![glyph; SIDES.1].join(" ")
}

/// Each problem with the first tile that it marks, and whether a match would take the arena.
fn told(draft: Draft) -> (Vec<String>, bool) {
    let survey = draft.survey(shipped()).unwrap();
    let is_played = Arena::parse(shipped(), "duel", &survey.text).is_ok();
    assert_eq!(survey.arena.is_some(), is_played);
    assert_eq!(Arena::review(shipped(), "duel", &survey.text).is_ok(), survey.problems.is_empty());
    let causes = survey.problems.iter().map(|it| {
        let tile = usize::from(it.tiles.first().copied().unwrap_or_default());
        format!("{} @{},{}", it.cause, tile % SIDES.0, tile / SIDES.0)
    });
    (causes.collect(), is_played)
}

#[test]
fn a_sound_draft_needs_no_spawns_and_reports_its_bases() {
    let mut draft = duel(&[(20, 0, "h")], &[]);
    draft.zones.push([20, 8].map(Fixed::whole));
    let survey = draft.clone().survey(shipped()).unwrap();
    let bases: Vec<_> =
        survey.bases.iter().map(|it| (it.start, it.heaps, it.cans, it.walk)).collect();
    assert_eq!(bases, [(true, 2, 1, Some(23)), (true, 2, 1, Some(23)), (false, 1, 0, Some(10))]);
    let arena = survey.arena.unwrap();
    assert_eq!((arena.teams, arena.starts.unwrap().len()), (vec![2], 2));
    assert_eq!(told(draft), (Vec::new(), true));
}

#[test]
fn what_keeps_a_match_from_starting_is_refused_with_its_tile() {
    let no_room = "the start at [7, 7] has no room for a headquarters:";
    let mut alone = duel(&[], &[]);
    alone.bases.pop();
    for (draft, cause) in [
        (alone, "armies need at least 2 starts, and this has 1 @0,0".into()),
        (duel(&[(8, 5, "R")], &[]), format!("{no_room} [8, 5] is not open floor @8,5")),
        (duel(&[], &[(4, 5, "0>1")]), format!("{no_room} [5, 5] is a ramp @5,5")),
        (duel(&[], &[(3, 5, "0>1")]), format!("{no_room} [5, 5] is on another level @5,5")),
        (
            duel(&[(1, 5, ". . .")], &[]),
            "the start at [7, 7] has no heap within 11 tiles @5,5".into(),
        ),
        (
            duel(&[(20, 0, &column("%"))], &[]),
            "the floor at [21, 0] has no way to the first start, even through rocks and firs @21,0"
                .into(),
        ),
        (
            duel(&[], &[(18, 3, "0<<1")]),
            "the ramp at [19, 3] must point from one level to the next one up @19,3".into(),
        ),
    ] {
        assert_eq!(told(draft), (vec![cause], false));
    }
}

#[test]
fn what_would_spoil_a_match_is_reported_but_still_played() {
    let with_site = |x, tiles| {
        let mut draft = duel(tiles, &[]);
        draft.zones.push([x, 7].map(Fixed::whole));
        draft
    };
    for (draft, cause) in [
        (
            duel(&[(20, 0, &column("R"))], &[]),
            "the start at [33, 7] has no way to the start at [7, 7] but through rocks or firs @31,5",
        ),
        (
            duel(&[(1, 9, "h")], &[]),
            "the start at [33, 7] has 2 heaps, and the start at [7, 7] has 3 @31,5",
        ),
        (
            duel(&[(5, 1, ".")], &[]),
            "the start at [7, 7] has 0 oil cans, and the start at [33, 7] has 1 @5,5",
        ),
        (
            duel(&[(1, 5, "."), (1, 0, "h")], &[]),
            "the start at [7, 7] is further from its heaps than the start at [33, 7] is @5,5",
        ),
        (
            duel(&[(1, 5, "..h"), (36, 8, "h..")], &[]),
            "the heap at [3, 5] must leave 3 tiles clear round the start at [7, 7] @3,5",
        ),
        (duel(&[(4, 1, "cuc")], &[]), "the oil can at [5, 1] has no room for a pump @5,1"),
        (
            duel(&[(0, 4, "FFF FhF FFF")], &[]),
            "the heap at [1, 5] cannot be walked to from the start at [7, 7] @1,5",
        ),
        (with_site(20, &[]), "the site at [20, 7] has no heap within 11 tiles @18,5"),
        (with_site(10, &[]), "the site at [10, 7] is too near the start at [7, 7] @8,5"),
        (
            duel(&[], &[(18, 3, "0>>1 00>1")]),
            "the ramp at [20, 3] must start and end in line with the one beside it, or a cliff parts them @20,3",
        ),
    ] {
        let (causes, is_played) = told(draft);
        assert_eq!((causes.first().map(String::as_str), is_played), (Some(cause), true));
    }
}

#[test]
fn a_draft_with_a_broken_ramp_still_shows_its_high_ground() {
    let survey = duel(&[], &[(18, 3, "0<<1")]).survey(shipped()).unwrap();
    assert_eq!(survey.problems[0].tiles, [139, 140]);
    assert_eq!(survey.relief.unwrap().levels[139..142], [0, 0, 1]);
}

#[test]
fn each_arena_is_its_own_half_turn_and_each_start_is_high_behind_narrow_ramps() {
    let arenas = shipped().arena_ids().filter_map(|id| Arena::built_in(shipped(), id));
    for arena in arenas.filter(|it| it.modes == ["command"]) {
        let (grid, id) = (&arena.grid, &arena.id);
        assert!([grid.width(), grid.height()].iter().all(|side| (80..=110).contains(side)), "{id}");
        for cell in grid.cells() {
            let twin = Cell::at(grid.size() - cell.middle());
            let Floor(mut corners) = grid.floor(twin);
            corners.reverse();
            assert!(grid.floor(cell) == Floor(corners), "{id} {cell:?}");
            assert!(grid.tile(cell).prop == grid.tile(twin).prop, "{id} {cell:?}");
        }
        assert!(arena.bases.chunks(2).all(|pair| pair[0] + pair[1] == grid.size()), "{id}");
        for &start in &arena.bases {
            let widths = ramps_round(&arena, Cell::at(start));
            assert!(!widths.is_empty() && widths.iter().all(|&it| it <= 4), "{id}: {widths:?}");
        }
    }
}

/// How wide each ramp is that leads off the level ground round a tile.
fn ramps_round(arena: &Arena, start: Cell) -> Vec<usize> {
    let grid = &arena.grid;
    let (mut seen, mut open, mut heads) = (vec![false; grid.cells().count()], vec![start], vec![]);
    while let Some(cell) = open.pop() {
        for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let next = cell.offset(x, y);
            let Some(tile) = grid.index(next).filter(|_| !grid.has_cliff(cell, x, y)) else {
                continue;
            };
            if !std::mem::replace(&mut seen[tile], true) {
                if grid.floor(next).is_level() { &mut open } else { &mut heads }.push(next);
            }
        }
    }
    let run = |from: Cell, (x, y): (i32, i32)| {
        (0..).take_while(|n| heads.contains(&from.offset(x * n, y * n))).count()
    };
    heads.iter().map(|&head| run(head, (1, 0)).max(run(head, (0, 1)))).collect()
}
