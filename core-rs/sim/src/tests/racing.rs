//! Race, on Carpet Eight.

use super::table::*;
use crate::{frame::RacerRow, systems::vehicles, *};

fn race(people: usize, laps: u16, seed: u32) -> Table {
    let players = (0..people).map(|seat| person(&format!("P{seat}"), None)).collect();
    Table::of(Setup { players, bots: Vec::new(), limit: Some(laps), ..bot_match("race", 0, seed) })
}

fn park(table: &mut Table, seat: u8, place: Vec2, heading: Angle) {
    let slot = table.world.soldier_slot(seat).unwrap();
    table.act(|step| vehicles::place(step, slot, place, heading));
    table.input(seat).set_aim(heading, Angle::ZERO);
    table.tick();
}

/// Takes a car over some checkpoints in turn, forwards or backwards.
fn cross(table: &mut Table, seat: u8, gates: impl IntoIterator<Item = usize>, way: i32) {
    for number in gates {
        let gates = &table.game.arena.checkpoints;
        let gate = gates[number % gates.len()];
        for side in [-way, way] {
            park(table, seat, gate.middle() + gate.forward * Fixed::ratio(side, 2), Angle::ZERO);
        }
    }
}

fn lap_length(table: &Table) -> usize {
    table.game.arena.checkpoints.len()
}

fn row(table: &Table, seat: u8) -> RacerRow {
    table.frame(seat).racers.into_iter().find(|it| it.seat == seat).unwrap()
}

fn is_spun(table: &Table, seat: u8) -> bool {
    table.world.driven_by(seat).unwrap().1.spun.is_running()
}

#[test]
fn checkpoints_count_only_in_their_turn_and_forwards() {
    let mut table = race(1, 3, 1);
    cross(&mut table, 0, [0, 1, 3, 4], 1);
    cross(&mut table, 0, [2], -1);
    assert_eq!((row(&table, 0).passed, table.heard(0, EventKind::Taken).len()), (2, 2));
    let (arrow, next) = (table.frame(0).markers.remove(0), table.game.arena.checkpoints[2]);
    assert_eq!(Vec2::new(arrow.x, arrow.y), next.middle());
    let gates = lap_length(&table);
    cross(&mut table, 0, 2..=gates, 1);
    assert_eq!((row(&table, 0).lap, table.scores()), (2, vec![1]));
}

#[test]
fn the_first_to_the_flag_wins_and_the_rest_have_half_a_minute() {
    let mut table = race(3, 2, 1);
    let gates = lap_length(&table);
    table.wait(1.0);
    cross(&mut table, 0, 0..3, 1);
    cross(&mut table, 2, 0..=2 * gates, 1);
    let places: Vec<_> = table.frame(0).racers.iter().map(|it| (it.seat, it.finished)).collect();
    assert_eq!(places, [(2, true), (0, false), (1, false)]);
    let winner = row(&table, 2);
    assert_eq!(winner.best_lap, Some(Ticks(2 * gates as u32)));
    assert_eq!(table.heard(1, EventKind::Scored).remove(0).text, "P2 took the flag");
    assert_about(table.until(Table::is_over), 30.0, 0.05);
    assert_eq!((table.world.outcome(), row(&table, 2).time), (won_by(2), winner.time));
}

#[test]
fn a_time_trial_is_the_same_whatever_the_seed_and_ends_at_the_flag() {
    let [one, mut other] = [1, 2].map(|seed| {
        let mut table = race(1, 1, seed);
        table.walk(0, 1, 0);
        table.wait(3.0);
        table
    });
    assert_eq!((one.body(0).at, one.frame(0).pickups.len()), (other.body(0).at, 0));
    other.walk(0, 0, 0);
    let (passed, gates) = (row(&other, 0).passed.into(), lap_length(&other));
    cross(&mut other, 0, passed..=gates, 1);
    assert_eq!(other.world.outcome(), won_by(0));
}

#[test]
fn a_boost_pad_takes_a_car_past_its_top_speed() {
    let mut table = race(1, 3, 1);
    let (grid, content) = (&table.game.arena.grid, shipped());
    let pad = grid.cells().find(|&cell| content[grid.tile(cell).prop].boosts).unwrap();
    park(&mut table, 0, pad.middle(), Angle::ZERO);
    table.walk(0, 1, 0);
    table.wait(0.6);
    assert!(decimal(table.body(0).velocity.length()) > 12.0);
}

#[test]
fn driving_against_the_course_is_called_out() {
    let mut table = race(1, 3, 1);
    park(&mut table, 0, at(34, 55), Angle::degrees(180));
    table.walk(0, -1, 0);
    table.wait(0.7);
    assert_eq!((row(&table, 0).wrong_way, table.banner(0)), (true, "Wrong way".into()));
}

#[test]
fn a_pad_gives_something_to_throw_and_soon_refills() {
    let mut table = race(2, 3, 1);
    let pad = table.game.arena.pads[0].0;
    park(&mut table, 0, pad, Angle::ZERO);
    assert!(table.frame(0).weapons.iter().any(|it| it.ready_to_throw));
    park(&mut table, 0, at(34, 55), Angle::ZERO);
    assert_about(table.until(|table| table.world.pickups[0].is_ready()), 2.0, 0.1);
}

#[test]
fn a_firework_chases_the_car_ahead_and_oil_catches_the_one_behind() {
    let mut table = race(2, 3, 1);
    park(&mut table, 0, at(22, 54), Angle::ZERO);
    park(&mut table, 1, at(32, 57), Angle::ZERO);
    table.give(0, "firework");
    table.press(0, Buttons::THROW, 1);
    assert!(table.until(|table| is_spun(table, 1)) < 1.0);
    table.wait(1.0);

    table.give(1, "oil-slick");
    table.press(1, Buttons::THROW, 1);
    let slick = table.body(1).at;
    park(&mut table, 0, slick - Vec2::new(Fixed::whole(5), Fixed::ZERO), Angle::ZERO);
    park(&mut table, 1, at(44, 55), Angle::ZERO);
    table.walk(0, 1, 0);
    assert!(table.until(|table| is_spun(table, 0)) < 2.0);
    assert!(table.world.hulls().all(|(car, _)| car.health == car.full_health));
}

#[test]
fn a_bot_carries_on_the_race_of_someone_who_leaves() {
    let mut table = race(2, 1, 1);
    cross(&mut table, 0, 0..5, 1);
    table.reseat(0, Seating::Leave);
    table.until(|table| table.stands(0));
    assert!(table.body(0).at.is_near(table.game.arena.checkpoints[4].middle(), Fixed::ONE));
    assert!(table.until(|table| table.world.team(0).score == 1) < 40.0);
}

#[test]
fn every_bot_finishes_on_every_circuit() {
    for map in ["carpet", "breakfast"] {
        let mut table =
            Table::of(Setup { map: map.into(), limit: Some(1), ..bot_match("race", 0, 1) });
        table.until(Table::is_over);
        assert!(table.frame(0).racers.iter().all(|it| it.finished), "{map}");
    }
}
