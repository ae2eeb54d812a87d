//! Running and dodging.

use super::table::*;
use crate::{frame::Stride, *};

/// A long yard, with seat 0 near its west end.
fn yard(run_by_key: bool) -> Table {
    let row = ".".repeat(40);
    let drawing = format!("{row} {row} {row} {row} .....0{}1 {row}", &row[7..]);
    Table::with("deathmatch", 0, &drawing, |it| it.players[0].loadout.run_by_key = run_by_key)
}

fn stride(table: &Table) -> Stride {
    table.frame(0).bodies[0].stride
}

fn speed(table: &Table) -> f32 {
    decimal(table.body(0).velocity.length())
}

#[test]
fn a_soldier_breaks_into_a_run_by_itself_unless_it_prefers_the_key() {
    let mut table = yard(false);
    table.walk(0, 1, 0);
    assert_about(table.until(|table| stride(table) == Stride::Running), 0.8, 0.02);
    table.wait(0.1);
    assert_about(speed(&table), decimal(catalog().soldier.run_speed), 0.01);
    table.walk(0, 0, -1);
    table.wait(0.2);
    assert_eq!(stride(&table), Stride::Running, "a corner does not end a run");

    let mut table = yard(true);
    table.walk(0, 1, 0);
    table.wait(2.0);
    assert_about(speed(&table), 5.3, 0.01);
    table.input(0).buttons = Buttons::RUN;
    table.tick();
    assert_eq!(stride(&table), Stride::Running);
}

#[test]
fn weaving_creeping_and_firing_never_become_a_run() {
    let hands: [fn(&mut Table, u32); 3] = [
        |table, tick| table.walk(0, if tick % 80 < 40 { 1 } else { -1 }, 0),
        |table, _| table.input(0).move_x = 16,
        |table, tick| {
            table.walk(0, 1, 0);
            table.input(0).buttons = Buttons((tick % 30 == 0).into());
        },
    ];
    for hand in hands {
        let mut table = yard(false);
        for tick in 0..180 {
            hand(&mut table, tick);
            table.tick();
            assert_eq!(table.inventory(0).footwork.stride, Stride::Walking);
        }
    }
}

#[test]
fn a_tap_at_a_run_fires_one_shot_once_the_gun_is_up() {
    let mut table = yard(true);
    table.walk(0, 1, 0);
    table.press(0, Buttons::RUN, 20);
    table.input(0).buttons = Buttons::RUN;
    table.tick();
    table.input(0).buttons = Buttons::RUN | Buttons::FIRE;
    table.tick();
    table.input(0).buttons = Buttons::RUN;
    assert_about(table.until(|table| table.count(EventKind::Shot) == 1), 0.14, 0.02);
    table.wait(1.0);
    assert_eq!((table.count(EventKind::Shot), stride(&table)), (1, Stride::Running));
}

#[test]
fn a_dodge_starts_on_its_press_goes_straight_and_ends_without_a_skid() {
    for (wish, ends) in [(1, 2.6), (0, -2.6)] {
        let mut table = yard(true);
        let from = table.body(0).at;
        table.walk(0, wish, 0);
        table.input(0).buttons = Buttons::DODGE;
        table.tick();
        assert_about(speed(&table), 12.0, 0.01);
        table.walk(0, 0, -1);
        table.until(|table| stride(table) == Stride::Walking);
        let way = table.body(0).at - from;
        assert_about(decimal(way.x), ends, 0.15);
        assert_about(decimal(way.y), 0.0, 0.02);
        assert!(speed(&table) <= 5.3);
    }
}

#[test]
fn a_dodge_takes_a_rest_and_a_new_press_and_keeps_one_that_is_just_early() {
    let mut table = yard(true);
    table.press(0, Buttons::DODGE, 200);
    assert_eq!(table.count(EventKind::Dodge), 1);
    table.press(0, Buttons::DODGE, 1);
    table.wait(0.7);
    assert_about(decimal(table.frame(0).status.dodge.unwrap()), 0.45, 0.02);
    table.press(0, Buttons::DODGE, 1);
    table.wait(0.75);
    table.press(0, Buttons::DODGE, 1);
    assert_eq!(table.count(EventKind::Dodge), 2);
    assert!(table.until(|table| table.count(EventKind::Dodge) == 3) < 0.15);
}

#[test]
fn a_dodge_stops_at_cover_and_gives_no_protection() {
    let mut table = Table::new("0.c..1 ......");
    table.aim(1, 0);
    table.walk(0, 1, 0);
    table.input(1).buttons = Buttons::FIRE;
    table.press(0, Buttons::DODGE, 11);
    assert_eq!(stride(&table), Stride::Dodging);
    assert_about(decimal(table.body(0).at.x), 1.6, 0.01);
    assert!(table.harm_to(0) > 0);
}

#[test]
fn a_dodge_and_an_ability_keep_their_events_when_a_rollback_moves_them() {
    let ids_after = |wait| {
        let mut table = yard(true);
        table.events.clear();
        table.wait(wait);
        table.press(0, Buttons::DODGE | Buttons::ABILITY, 1);
        let ids: Vec<_> = table.events.iter().map(|event| (event.kind, event.id)).collect();
        (ids, table.world.machines()[0].id)
    };
    assert_eq!(ids_after(0.1).0.len(), 2);
    assert_eq!(ids_after(0.1), ids_after(0.2));
}
