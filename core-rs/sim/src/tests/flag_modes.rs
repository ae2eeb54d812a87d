//! Capture and Bacon.

use super::table::*;
use crate::*;

const PITCH: &str = "<...02......@......31...>";
const WEST: Vec2 = Vec2::new(Fixed::HALF, Fixed::HALF);
const MIDDLE: Vec2 = Vec2::new(Fixed::ratio(25, 2), Fixed::HALF);
const EAST: Vec2 = Vec2::new(Fixed::ratio(49, 2), Fixed::HALF);

fn visit(table: &mut Table, seat: u8, places: &[Vec2]) {
    for &place in places {
        table.put(seat, place);
        table.tick();
    }
}

/// Where a flag is shown, and whether it is carried.
fn flag(table: &Table, which: usize) -> (Vec2, bool) {
    let marker = &table.frame(0).markers[which];
    (Vec2::new(marker.x, marker.y), marker.carrier.is_some())
}

#[test]
fn five_captures_win() {
    let mut table = Table::teams("capture", PITCH);
    for captures in 1..=5 {
        visit(&mut table, 0, &[EAST, WEST]);
        assert_eq!((table.scores(), flag(&table, 1)), (vec![captures, 0], (EAST, false)));
    }
    assert_eq!((table.world.outcome(), table.row(0).points), (won_by(0), 5));
}

#[test]
fn a_capture_waits_until_your_own_flag_is_home() {
    let mut table = Table::teams("capture", PITCH);
    visit(&mut table, 1, &[WEST, MIDDLE]);
    visit(&mut table, 0, &[EAST, WEST]);
    assert_eq!(
        (table.scores(), table.banner(0)),
        (vec![0, 0], "Your flag must be home to score".into())
    );
    table.topple(&[(2, 1)]);
    assert_eq!(table.scores(), [0, 0]);
    visit(&mut table, 2, &[MIDDLE]);
    assert_eq!(table.scores(), [1, 0]);
}

#[test]
fn a_flag_drops_where_its_carrier_falls_and_goes_home_after_twenty_seconds() {
    let mut table = Table::teams("capture", PITCH);
    visit(&mut table, 0, &[EAST, MIDDLE]);
    table.topple(&[(1, 0)]);
    assert_eq!(flag(&table, 1), (MIDDLE, false));
    assert_about(table.until(|table| flag(table, 1).0 == EAST), 20.0, 0.05);
}

#[test]
fn a_carrier_who_leaves_drops_the_flag_for_a_teammate_to_pick_up() {
    for mode in ["capture", "bacon"] {
        let mut table = Table::teams(mode, PITCH);
        let which = usize::from(mode == "capture");
        let start = flag(&table, which).0;
        visit(&mut table, 0, &[start, at(9, 0)]);
        table.reseat(0, Seating::Leave);
        assert_eq!(flag(&table, which), (at(9, 0), false));
        visit(&mut table, 2, &[at(9, 0), WEST]);
        assert_eq!(table.scores(), [1, 0]);
    }
}

#[test]
fn a_carrier_shows_through_walls() {
    let mut table = Table::teams("capture", "<1...#...0..> .....#....... .............");
    assert!(!table.sees(1, 0));
    visit(&mut table, 0, &[at(12, 0)]);
    assert!(table.sees(1, 0));
}

#[test]
fn the_bacon_scores_only_at_its_carriers_own_base() {
    let mut table = Table::teams("bacon", PITCH);
    visit(&mut table, 1, &[MIDDLE, WEST]);
    assert_eq!(
        (table.scores(), table.banner(1)),
        (vec![0, 0], "Run the bacon to your base".into())
    );
    visit(&mut table, 1, &[EAST]);
    assert_eq!((table.scores(), flag(&table, 0)), (vec![0, 1], (MIDDLE, false)));
    (1..22).for_each(|_| visit(&mut table, 1, &[MIDDLE, EAST]));
    assert_eq!(table.world.outcome(), won_by(1));
}

fn free_for_all(mode: &str, seats: usize) -> Table {
    let players = (0..seats).map(|seat| person(&format!("P{seat}"), None)).collect();
    let (map, rules) = ("toytown".into(), "arsenal".into());
    Table::of(Setup { players, bots: Vec::new(), map, rules, ..bot_match(mode, 0, 1) })
}

#[test]
fn in_a_free_for_all_each_seat_starts_on_its_own_base_as_far_from_the_prize_as_any() {
    for mode in ["capture", "bacon", "territory"] {
        let table = free_for_all(mode, SEATS);
        let prizes = table.game.mode.rules.prizes(&table.game.arena);
        let walk = |seat| prizes.iter().map(|&it| table.game.walk(table.body(seat).at, it)).min();
        for seat in 0..16 {
            assert_eq!(table.game.base(&table.world, seat), Some(table.body(seat).at));
            assert_about(decimal(walk(seat).unwrap()), decimal(walk(0).unwrap()), 1.0);
            assert!(
                (0..seat)
                    .all(|it| !table.body(it).at.is_near(table.body(seat).at, Fixed::whole(3)))
            );
        }
    }
}

#[test]
fn in_a_free_for_all_anyones_flag_scores_in_the_centre_wherever_your_own_is() {
    let mut table = free_for_all("capture", 3);
    let homes = [0, 1, 2].map(|seat| table.body(seat).at);
    let middle = table.game.arena.centre;
    visit(&mut table, 2, &[homes[0], homes[2]]);
    assert_eq!(table.banner(0), "P2 has your flag");
    visit(&mut table, 0, &[homes[1], homes[0]]);
    assert_eq!(table.scores(), [0, 0, 0]);
    visit(&mut table, 0, &[middle]);
    assert_eq!(table.scores(), [1, 0, 0]);

    table.reseat(3, Seating::Join(Name::default()));
    let flags = |table: &Table| {
        table.frame(0).markers.iter().filter(|it| it.kind == frame::MarkerKind::Flag).count()
    };
    assert_eq!(flags(&table), 4);
    table.reseat(3, Seating::Leave);
    assert_eq!(flags(&table), 3);
}

#[test]
fn in_a_free_for_all_the_bacon_goes_to_your_own_base() {
    let mut table = free_for_all("bacon", 2);
    let (middle, homes) = (table.game.arena.centre, [0, 1].map(|seat| table.body(seat).at));
    visit(&mut table, 0, &[middle, homes[1]]);
    assert_eq!(table.scores(), [0, 0]);
    visit(&mut table, 0, &[homes[0]]);
    assert_eq!(table.scores(), [1, 0]);
}
