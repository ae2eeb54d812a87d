//! Last Standing and VIP.

use super::table::*;
use crate::*;

const PITCH: &str = "<02...........@...........31>";

fn next_round(table: &mut Table) {
    table.until(|table| table.world.phase == Phase::Countdown);
    table.until(|table| table.world.phase == Phase::Playing);
}

fn vip(table: &Table, team: u8) -> u8 {
    table
        .world
        .soldiers()
        .iter()
        .find(|body| body.team == team && table.world.is_carrier(body))
        .unwrap()
        .seat()
}

#[test]
fn there_is_one_life_a_round_and_five_rounds_win_in_teams() {
    let mut table = Table::teams("last-standing", PITCH);
    table.topple(&[(0, 1)]);
    table.wait(10.0);
    assert_eq!(
        (table.row(1).fallen, table.row(1).respawn, table.banner(0)),
        (true, None, "One enemy left".into())
    );
    table.topple(&[(0, 3)]);
    assert_eq!(
        (table.frame(0).status.phase, table.frame(0).status.winner),
        (Phase::RoundOver, Some(0))
    );
    for round in 2..=5 {
        next_round(&mut table);
        assert_eq!((table.frame(0).status.round, table.world.soldiers().len()), (Some(round), 4));
        table.topple(&[(0, 1), (2, 3)]);
    }
    assert_eq!((table.scores(), table.world.outcome()), (vec![5, 0], won_by(0)));
}

#[test]
fn sides_swap_between_rounds_unless_they_are_kept() {
    for keep in [false, true] {
        let mut table =
            Table::with("last-standing", 2, PITCH, |setup| setup.options.keep_sides = keep);
        table.topple(&[(0, 1), (2, 3)]);
        next_round(&mut table);
        assert_eq!(table.body(0).at.x < table.body(1).at.x, keep);
    }
}

#[test]
fn the_last_two_falling_together_draw_the_round() {
    let mut table = Table::with("last-standing", 0, "0.@.1", |_| ());
    table.topple(&[(0, 1), (1, 0)]);
    assert_eq!(
        (table.world.phase, table.world.result, table.scores()),
        (Phase::RoundOver, drawn_by(EndedBy::Goal), vec![0, 0])
    );
}

#[test]
fn the_ring_closes_in_the_last_minute_and_wears_down_whoever_is_outside() {
    let mut table = Table::with("last-standing", 0, "0.........@1.........", |_| ());
    assert_about(table.until(|table| !table.frame(0).markers.is_empty()), 60.0, 0.05);
    table.until(|table| table.health(0) < 100);
    assert_eq!((table.banner(0), table.health(1)), ("Get inside the ring".into(), 100));
    table.until(|table| table.world.phase == Phase::RoundOver);
    assert_eq!((table.scores(), table.row(1).kills), (vec![0, 1], 0));
}

#[test]
fn a_vip_is_tougher_and_always_shows() {
    let mut table = Table::with("vip", 2, "<0..#..1> ....#.... .........", one_shot);
    assert!(table.sees(0, 1));
    table.put(1, at(3, 0));
    table.shoot(0, 1);
    assert_eq!(table.health(1), 60);
}

#[test]
fn only_the_vips_fall_ends_the_round() {
    let mut table = Table::teams("vip", PITCH);
    let crowned = vip(&table, 1);
    table.topple(&[(0, 4 - crowned)]);
    table.until(|table| table.world.soldiers().len() == 4);
    assert_eq!(table.scores(), [0, 0]);
    table.topple(&[(2, crowned)]);
    assert_eq!(
        (table.world.phase, table.scores(), table.row(2).points),
        (Phase::RoundOver, vec![1, 0], 1)
    );
}

#[test]
fn both_vips_falling_in_one_tick_draw_the_round() {
    let mut table = Table::teams("vip", PITCH);
    let (ours, theirs) = (vip(&table, 0), vip(&table, 1));
    table.topple(&[(ours, theirs), (theirs, ours)]);
    assert_eq!((table.world.result, table.scores()), (drawn_by(EndedBy::Goal), vec![0, 0]));
}

#[test]
fn the_crown_passes_on_when_the_vip_leaves() {
    let mut table = Table::teams("vip", PITCH);
    let old = vip(&table, 0);
    table.reseat(old, Seating::Leave);
    assert_eq!((table.world.phase, vip(&table, 0)), (Phase::Playing, 2 - old));
    assert_eq!(table.banner(2 - old), "You are the VIP: stay standing");
}

#[test]
fn rounds_that_keep_running_out_of_time_end_the_match() {
    let mut table = Table::with("vip", 2, PITCH, |setup| setup.seconds = Some(2));
    table.until(Table::is_over);
    assert_eq!(
        (table.frame(0).status.round, table.world.outcome()),
        (Some(5), drawn_by(EndedBy::Clock))
    );
}
