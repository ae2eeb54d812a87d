//! Hardzone, Territory and Conquest.

use super::table::*;
use crate::{modes::ModeState, *};

const ZONES: &str = "
    024....X.......Y.......Z....135
    ...............................";
const FIELD: &str = "
    024.....................135
    ...........................
    ...........................
    ...........................
    .............@.............
    ...........................
    ...........................
    ...........................
    ...........................";
const HILL: Vec2 = Vec2::new(Fixed::ratio(27, 2), Fixed::ratio(9, 2));

fn zone(letter: usize) -> Vec2 {
    at([7, 15, 23][letter], 0)
}

fn owner(table: &Table, zone: usize) -> Option<u8> {
    match &table.world.mode {
        ModeState::Hardzone(hill) => hill.owner,
        ModeState::Territory(held) => held.zones[zone].owner,
        ModeState::Conquest(siege) => siege.held.zones[zone].owner,
        _ => unreachable!(),
    }
}

fn hill(table: &Table) -> Vec2 {
    let ModeState::Hardzone(hill) = &table.world.mode else { unreachable!() };
    hill.at
}

fn points(table: &Table, team: u8) -> i32 {
    table.frame(0).seats.iter().filter(|seat| seat.team == team).map(|seat| seat.points).sum()
}

#[test]
fn hardzone_pays_a_point_a_second_only_to_a_side_that_is_alone() {
    let mut table = Table::teams("hardzone", FIELD);
    table.put(0, HILL);
    table.wait(3.0);
    assert_eq!((table.scores(), table.banner(0)), (vec![3, 0], "Hold the zone".into()));
    table.put(1, HILL + at(1, 1));
    table.wait(3.0);
    assert_eq!((table.scores(), table.frame(0).markers[0].contested), (vec![3, 0], true));
}

#[test]
fn shares_sum_to_the_team_score_at_every_moment() {
    let mut table = Table::with("hardzone", 2, FIELD, |setup| setup.limit = Some(25));
    [0, 2, 4].into_iter().for_each(|seat| table.put(seat, HILL));
    while !table.is_over() {
        table.wait(0.5);
        assert_eq!(points(&table, 0), table.scores()[0]);
    }
    let mut shares = [0, 2, 4].map(|seat| table.row(seat).points);
    shares.sort();
    assert_eq!((shares, table.world.outcome()), ([8, 8, 9], won_by(0)));
}

#[test]
fn the_hardzone_moves_every_thirty_seconds_to_open_floor() {
    let mut table = Table::of(Setup {
        players: vec![person("a", None); 2],
        bots: vec![],
        limit: Some(999),
        ..bot_match("hardzone", 2, 1)
    });
    assert_eq!(hill(&table), table.game.arena.centre);
    for _ in 0..8 {
        let from = hill(&table);
        assert_about(table.until(|table| hill(table) != from), 30.0, 0.05);
        assert!(!table.game.ground(&table.world).piece_at(hill(&table)).stops_feet());
    }
}

#[test]
fn a_zone_flips_in_eight_seconds_and_faster_with_friends() {
    for (seats, seconds) in [(&[0][..], 8.0), (&[0, 2, 4], 4.0)] {
        let mut table = Table::teams("territory", ZONES);
        seats.iter().for_each(|&seat| table.put(seat, zone(0)));
        assert_about(table.until(|table| owner(table, 0) == Some(0)), seconds, 0.05);
        assert!(table.heard(1, EventKind::Taken)[0].text.ends_with("took zone A"));
    }
}

#[test]
fn an_enemy_in_the_zone_stops_the_flip() {
    let mut table = Table::teams("territory", ZONES);
    [0, 2, 1].into_iter().for_each(|seat| table.put(seat, zone(0)));
    table.wait(10.0);
    assert_eq!(owner(&table, 0), None);
}

#[test]
fn those_who_took_a_zone_earn_from_it_until_it_is_lost() {
    let mut table = Table::teams("territory", ZONES);
    table.put(0, zone(0));
    table.until(|table| owner(table, 0) == Some(0));
    table.put(0, at(0, 0));
    table.put(2, zone(0));
    table.wait(6.0);
    assert_eq!((table.row(0).points, table.row(2).points, table.row(0).kills), (4, 0, 0));
    table.put(2, at(1, 0));
    table.put(1, zone(0));
    table.until(|table| owner(table, 0) == Some(1));
    let earned = table.row(0).points;
    table.wait(6.0);
    assert_eq!(table.scores(), [earned, 4]);
}

#[test]
fn no_score_overshoots_when_two_zones_pay_in_one_tick() {
    let mut table = Table::with("territory", 2, ZONES, |setup| setup.limit = Some(3));
    table.put(0, zone(0));
    table.put(2, zone(1));
    table.until(Table::is_over);
    assert_eq!((table.scores(), points(&table, 0)), (vec![3, 0], 3));
}

#[test]
fn both_sides_reaching_the_goal_from_zones_in_one_tick_is_a_draw() {
    let mut table = Table::with("territory", 2, ZONES, |setup| setup.limit = Some(75));
    table.put(0, zone(0));
    table.put(1, zone(2));
    table.until(Table::is_over);
    assert_eq!((table.scores(), table.world.outcome()), (vec![75, 75], drawn_by(EndedBy::Goal)));
}

#[test]
fn conquest_zones_drain_the_enemy_and_the_losers_respawn_sooner() {
    let mut table = Table::with("conquest", 2, ZONES, |setup| setup.limit = Some(20));
    table.put(0, zone(0));
    table.until(|table| table.scores() == [20, 19]);
    table.topple(&[(0, 1), (3, 2)]);
    assert!(table.row(1).respawn < table.row(2).respawn);
    table.until(Table::is_over);
    assert_eq!((table.scores(), table.world.outcome()), (vec![20, 0], won_by(0)));
}

fn conquered() -> Table {
    let mut table = Table::teams("conquest", ZONES);
    (0..3).for_each(|letter| table.put(2 * letter as u8, zone(letter)));
    table.until(|table| table.frame(1).meters.iter().any(|meter| meter.label == "Doomsday"));
    table
}

#[test]
fn holding_every_zone_for_35_seconds_wins_conquest() {
    let mut table = conquered();
    assert_eq!(table.banner(1), "Take a zone to stop the clock");
    assert_about(table.until(Table::is_over), 35.0, 0.05);
    assert_eq!(table.world.outcome(), won_by(0));
}

#[test]
fn a_recapture_stops_the_doomsday_clock() {
    let mut table = conquered();
    table.put(4, at(0, 0));
    table.put(1, zone(2));
    table.wait(40.0);
    assert!(!table.is_over() && table.frame(0).meters.is_empty());
}
