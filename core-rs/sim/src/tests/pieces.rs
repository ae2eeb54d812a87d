//! Glass, doors, rules, portals, barrels and the rest of what an arena does.

use super::table::*;
use crate::*;

/// Seat 0 fires once to the east.
fn fire(table: &mut Table) {
    table.press(0, Buttons::FIRE, 1);
    table.wait(0.4);
}

fn east_after(table: &mut Table, seconds: f32) -> f32 {
    table.walk(0, 1, 0);
    table.wait(seconds);
    table.walk(0, 0, 0);
    decimal(table.body(0).at.x)
}

#[test]
fn glass_is_seen_through_cracks_three_times_and_breaks() {
    let mut table = Table::new("0.g..1 ......");
    assert!(table.sees(0, 1));
    (0..3).for_each(|_| fire(&mut table));
    assert_eq!((table.count(EventKind::Hit), table.health(1)), (3, 100));
    assert!(east_after(&mut table, 1.0) < 2.0);
    fire(&mut table);
    assert_eq!(table.count(EventKind::Kill), 1);
    assert!(east_after(&mut table, 0.5) > 3.0);
}

#[test]
fn a_fence_stops_feet_and_not_sight_or_shots() {
    let mut table = Table::new("0.f..1 ......");
    fire(&mut table);
    assert!(table.sees(0, 1) && table.health(1) == 80);
    assert!(east_after(&mut table, 1.0) < 2.0);
}

#[test]
fn a_door_hides_while_shut_opens_for_anyone_near_and_waits_for_them() {
    let mut table = Table::new("0..../....1");
    assert!(!table.sees(0, 1));
    assert!(east_after(&mut table, 1.0) > 5.0);
    table.wait(2.0);
    assert!(table.sees(0, 1));
    table.put(0, at(0, 0));
    table.wait(0.3);
    assert_eq!((table.count(EventKind::Open), table.count(EventKind::Shut)), (1, 1));
}

#[test]
fn blast_stops_at_a_shut_door_and_not_at_an_open_one() {
    let harm = |within| {
        let rule = format!("{{ when = [0, 0], within = {within}, do = 'open', at = [[9, 0]] }}");
        let others = "{ when = [0, 1], within = 0.1, do = 'open', at = [[9, 0]] }";
        let drawing = "0.......oG1 .........#. ...........";
        let mut table = Table::wired(drawing, &format!("rules = [{rule}, {others}]"));
        (0..3).for_each(|_| fire(&mut table));
        assert_eq!(table.count(EventKind::Blast), 1);
        table.events.iter().filter(|it| it.kind == EventKind::Hit && it.target == Some(1)).count()
    };
    assert_eq!(harm("0.1"), 0);
    assert!(harm("2") > 0);
}

#[test]
fn a_switch_prompts_whoever_is_near_and_opens_its_gate_for_a_time() {
    let rules = "rules = [{ when = [0, 0], do = 'open', at = [[5, 0]], for = 2 }]";
    let mut table = Table::wired("k0...G.. .......1", rules);
    assert!(!table.frame(0).status.prompt.is_empty() && table.frame(1).status.prompt.is_empty());
    table.press(1, Buttons::USE, 1);
    table.wait(0.5);
    assert!(!table.fixture(5, 0).clear);
    table.press(0, Buttons::USE, 1);
    assert!(table.until(|table| table.fixture(5, 0).clear) < 0.2);
    assert_about(table.until(|table| !table.fixture(5, 0).clear), 2.0, 0.1);
}

#[test]
fn a_gate_pushes_and_a_press_crushes_whoever_it_shuts_on() {
    for (glyph, survives) in [('G', true), ('W', false)] {
        let rules = "rules = [{ when = [1, 0], do = 'open', at = [[3, 0]], for = 1 }]";
        let mut table = Table::wired(&format!("0_.{glyph}.. .....1"), rules);
        table.put(0, at(1, 0));
        table.wait(3.0);
        assert!(table.fixture(3, 0).clear, "a plate holds it open");
        table.put(0, at(3, 0));
        table.wait(1.5);
        assert_eq!(table.stands(0), survives);
        assert!(table.world.soldiers().iter().all(|body| body.at != at(3, 0)));
    }
}

#[test]
fn a_zone_locks_a_door() {
    let rules = "rules = [{ when = [9.5, 0.5], within = 1, do = 'lock', at = [[4, 0]], for = 1 }]";
    let mut table = Table::wired("0.../....1", rules);
    assert!(east_after(&mut table, 2.0) < 4.0);
    table.put(1, at(7, 0));
    assert_about(table.until(|table| table.fixture(4, 0).clear), 1.1, 0.1);
}

#[test]
fn a_portal_carries_soldiers_shots_and_throws() {
    let start = || Table::wired("0.O#O..........1", "links = [[[2, 0], [4, 0]]]");
    assert!(east_after(&mut start(), 0.6) > 5.0);
    let mut table = start();
    fire(&mut table);
    assert_eq!(table.health(1), 80);
    table.arm(0, "grenade");
    table.press(0, Buttons::THROW, 1);
    table.until(|table| table.count(EventKind::Blast) == 1);
    assert!(table.heard(0, EventKind::Blast)[0].x > Fixed::whole(4));
}

#[test]
fn a_lift_waits_half_a_second_and_does_not_send_its_rider_back() {
    let mut table = Table::wired("0L-L.1", "links = [[[1, 0], [3, 0]]]");
    table.put(0, at(1, 0));
    assert_about(table.until(|table| table.body(0).at == at(3, 0)), 0.5, 0.05);
    table.wait(2.0);
    assert_eq!(table.body(0).at, at(3, 0));
}

#[test]
fn barrels_chain_and_credit_whoever_shot_the_first() {
    let mut table = Table::new("0.....o.o.o1 ............");
    (0..2).for_each(|_| fire(&mut table));
    table.wait(1.0);
    assert_eq!((table.count(EventKind::Blast), table.row(0).kills), (3, 1));
}

#[test]
fn a_canister_skitters_before_it_bursts() {
    let row = ".".repeat(14);
    let mut table = Table::new(&format!("{row} {row} 0........i...1 {row} {row}"));
    table.press(0, Buttons::FIRE, 1);
    assert!(table.until(|table| table.count(EventKind::Blast) == 1) > 1.4);
    let blast = table.heard(0, EventKind::Blast).remove(0);
    assert!(!Vec2::new(blast.x, blast.y).is_near(at(9, 2), Fixed::HALF));
}

#[test]
fn a_crate_rolls_from_the_arenas_table_and_is_back_in_twenty_seconds() {
    let mut table = Table::wired("0..x.. .....1", "crates = ['launcher']");
    (0..2).for_each(|_| fire(&mut table));
    let gives = table.frame(0).pickups[0].weapon.unwrap();
    assert_eq!(catalog().weapons[usize::from(gives)].id, "launcher");
    assert_about(table.until(|table| !table.fixture(3, 0).clear), 19.7, 0.1);
}

#[test]
fn a_shot_lamp_darkens_its_corner() {
    let mut table = Table::new("0.......l. .........1");
    assert!(table.sees(0, 1));
    fire(&mut table);
    assert!(!table.sees(0, 1));
    table.press(1, Buttons::FIRE, 1);
    assert!(table.sees(0, 1));
}

#[test]
fn acid_takes_ten_health_a_second_and_burns_on_after() {
    let mut table = Table::new("0~. ..1");
    table.put(0, at(1, 0));
    table.wait(3.0);
    assert_eq!(table.health(0), 70);
    table.put(0, at(0, 0));
    assert_about(table.until(|table| table.body(0).burn.is_none()), 1.5, 0.05);
    assert!(table.health(0) <= 60);
}

#[test]
fn a_belt_carries_whoever_stands_on_it() {
    let mut table = Table::new("0eeeeee..1");
    table.put(0, at(1, 0));
    table.wait(1.0);
    assert_about(decimal(table.body(0).at.x), 4.1, 0.05);
}

#[test]
fn birds_scatter_at_gunfire_and_come_home() {
    let mut table = Table::new("0.v.........v ............1");
    fire(&mut table);
    assert_eq!((table.fixture(2, 0).on, table.fixture(12, 0).on), (false, true));
    assert!(table.until(|table| table.fixture(2, 0).on) > 10.0);
}

#[test]
fn lightning_is_the_same_for_all() {
    let mut table = Table::wired("0#1 ...", "weather = 'storm'");
    table.until(|table| table.count(EventKind::Lightning) == 2);
    let flashes = |seat| -> Vec<_> {
        table.heard(seat, EventKind::Lightning).iter().map(|flash| flash.tick).collect()
    };
    assert_eq!((flashes(0).len(), flashes(0)), (2, flashes(1)));
}

#[test]
fn a_late_joiner_sees_the_same_broken_glass_doors_and_crates() {
    let mut table = Table::new("0.gx.g... ./......1");
    (0..7).for_each(|_| fire(&mut table));
    let joiner = Game::new(table.game.setup().clone()).unwrap();
    let world = joiner.restore(&table.world.to_bytes()).unwrap();
    let seen = joiner.frame(&world, &world, None, &[]);
    assert_eq!(seen, table.game.frame(&table.world, &table.world, None, &[]));
    assert_eq!(
        seen.fixtures.iter().map(|it| it.clear).collect::<Vec<_>>(),
        [true, true, false, true]
    );
    let props: Vec<_> = seen.bodies.iter().filter(|it| it.seat.is_none()).collect();
    assert!(matches!(props[..], [glass] if glass.health < glass.full_health));
}
