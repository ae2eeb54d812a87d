//! Half time on an attack-and-defend arena.

use super::table::*;
use crate::*;

const FIELD: &str = "<0..........#..........1> .........................";

fn siege(mode: &str, limit: u16) -> Table {
    Table::with(mode, 2, FIELD, |setup| {
        adding("halves = true")(setup);
        (setup.limit, setup.seconds) = (Some(limit), Some(60));
    })
}

fn part(table: &Table, seat: u8) -> String {
    table.frame(seat).meters.last().unwrap().label.clone()
}

#[test]
fn teams_change_ends_once_one_has_half_the_limit_and_the_total_wins() {
    let mut table = siege("deathmatch", 6);
    assert_eq!([part(&table, 0), part(&table, 1)], ["First half: attack", "First half: defend"]);
    table.topple_next(1, 0);
    (0..3).for_each(|_| table.topple_next(0, 1));
    let status = table.frame(0).status;
    assert_eq!((status.phase, status.round), (Phase::RoundOver, None));
    table.until(|table| table.world.phase == Phase::Playing);
    assert_eq!([part(&table, 0), part(&table, 1)], ["Second half: defend", "Second half: attack"]);
    assert!(table.body(0).at.x > table.body(1).at.x);
    (0..2).for_each(|_| table.topple_next(1, 0));
    assert_eq!(table.world.outcome(), None);
    table.topple_next(1, 0);
    assert_eq!((table.scores(), table.world.outcome()), (vec![3, 4], won_by(1)));
}

#[test]
fn each_half_has_half_the_clock() {
    let mut table = siege("capture", 4);
    assert_about(table.until(|table| table.world.phase == Phase::RoundOver), 30.0, 0.05);
    table.until(|table| table.world.phase == Phase::Playing);
    assert_about(table.until(Table::is_over), 30.0, 0.05);
    assert_eq!(table.world.outcome(), drawn_by(EndedBy::Clock));
}

#[test]
fn of_teams_that_end_level_the_one_with_the_quicker_half_wins() {
    for (waits, winner) in [([1.0, 2.0], 0), ([2.0, 1.0], 1)] {
        let mut table = siege("deathmatch", 2);
        for (killer, wait) in (0..).zip(waits) {
            table.until(|table| table.world.phase == Phase::Playing);
            table.wait(wait);
            table.topple(&[(killer, 1 - killer)]);
        }
        assert_eq!((table.scores(), table.world.outcome()), (vec![1, 1], won_by(winner)));
    }
}

#[test]
fn a_free_for_all_has_no_half_time() {
    let table = Table::wired(FIELD, "halves = true");
    assert!(!table.game.has_halves() && table.frame(0).meters.is_empty());
}
