//! Each vehicle's gun, sight and trick.

use super::*;
use crate::frame::MarkerKind;

#[test]
fn each_gun_fires_at_its_rate_and_rocks_its_vehicle_back() {
    for info in catalog_of_vehicles() {
        let mut table = armour(&[&info.id], &[]);
        table.input(0).buttons = Buttons::FIRE;
        table.tick();
        let held: Vec<_> = table.frame(0).weapons.iter().map(|row| row.weapon as u8).collect();
        assert_eq!(held, Vec::from_iter(info.gun));
        assert_eq!(table.speeds(0).0 < 0.0, info.gun.is_some());
        (0..info.reload.0 * 2).for_each(|_| table.tick());
        assert_eq!(table.count(EventKind::Shot), if info.gun.is_some() { 3 } else { 0 });
        assert_eq!(table.count(EventKind::Swing), 0, "its driver's own hands are idle");
    }
}

#[test]
fn a_cruisers_shell_bounces_once_off_a_wall_and_a_heavys_does_not() {
    for (name, bounces) in [("cruiser", true), ("heavy", false)] {
        let mut table = armour(&[name, "cruiser"], &[]);
        table.park(0, at(30, 25), Angle::degrees(45));
        table.park(1, at(37, 25), SOUTH);
        table.press(0, Buttons::FIRE, 1);
        table.wait(1.0);
        assert_eq!(table.harm_to(1) > 0, bounces);
    }
    let mut table = armour(&["cruiser"], &[column(27, '#'), column(33, '#')].concat());
    table.press(0, Buttons::FIRE, 1);
    table.wait(1.0);
    assert_eq!([EventKind::Bounce, EventKind::Impact].map(|it| table.count(it)), [1, 1]);
    assert_eq!(table.harm_to(0), 0);
}

#[test]
fn a_hunters_gun_keeps_within_its_traverse_and_a_still_hull_turns_to_the_aim() {
    let mut table = armour(&["hunter"], &[]);
    table.input(0).set_aim(SOUTH, Angle::ZERO);
    table.walk(0, 1, 0);
    table.wait(1.0);
    assert_about(degrees(table.tank(0).yaw), 25.0, 0.1);
    table.walk(0, 0, 0);
    assert!(table.until(|table| table.tank(0).yaw == SOUTH) < 1.0);
}

#[test]
fn a_bush_hides_only_a_hunter_and_only_until_it_fires() {
    for (name, hides) in [("hunter", true), ("cruiser", false)] {
        let shrubs = [28, 29, 30].map(|x| (x, 15, ';'));
        let mut table = armour_with(0, &[name, "cruiser"], &shrubs, mud_as("Y"));
        table.park(1, at(30, 23), EAST);
        assert_eq!(table.sees(1, 0), !hides);
        table.press(0, Buttons::FIRE, 1);
        assert!(table.sees(1, 0));
        table.wait(2.0);
        assert_eq!(table.sees(1, 0), !hides);
    }
}

#[test]
fn a_scout_sees_furthest_and_its_smoke_hides_it() {
    let mut table = armour(&["scout", "cruiser"], &[]);
    table.park(1, at(7, 15), EAST);
    assert!(table.sees(0, 1) && !table.sees(1, 0));
    table.park(1, at(20, 15), EAST);
    table.walk(0, 1, 0);
    table.wait(0.3);
    assert!(table.sees(1, 0));
    table.press(0, Buttons::ABILITY, 1);
    table.wait(0.5);
    assert!(!table.sees(1, 0));
}

#[test]
fn a_mortar_lobs_over_a_wall_at_what_a_teammate_sees_and_its_mark_warns_the_target() {
    let mut table = armour_with(2, &["mortar", "cruiser", "scout"], &column(35, '#'), |_| ());
    table.park(1, at(42, 16), EAST);
    table.park(2, at(42, 24), EAST);
    table.press(0, Buttons::FIRE, 1);
    let mark = table.frame(1).markers.into_iter().find(|it| it.kind == MarkerKind::Danger).unwrap();
    assert!(Vec2::new(mark.x, mark.y).is_near(at(42, 16), Fixed::ratio(1, 3)));
    assert!(table.until(|table| table.harm_to(1) > 0) > 1.0);
    assert_eq!(table.harm_to(1), vehicle("mortar").damage);
}

#[test]
fn with_nobody_to_go_by_a_mortars_pitch_sets_its_range() {
    let info = vehicle("mortar");
    for (pitch, range) in [
        (10, info.range),
        (-15, info.range.toward(info.least, Fixed::ratio(1, 3))),
        (-80, info.least),
    ] {
        let mut table = armour(&["mortar"], &[]);
        table.input(0).set_aim(EAST, Angle::degrees(pitch));
        table.tick();
        let own = table.frame(0).bodies.into_iter().find(|row| row.seat == Some(0)).unwrap();
        assert_about(decimal(own.aim_x - own.x), decimal(range), 0.1);
        table.press(0, Buttons::FIRE, 1);
        table.until(|table| table.count(EventKind::Blast) == 1);
        assert_about(decimal(table.heard(0, EventKind::Blast)[0].x), decimal(own.aim_x), 0.5);
    }
}

#[test]
fn a_driver_throws_a_killstreak_from_the_hatch() {
    let mut table = armour(&["cruiser"], &[]);
    table.give(0, "grenade");
    assert!(table.frame(0).weapons.last().unwrap().ready_to_throw);
    table.press(0, Buttons::THROW, 45);
    table.until(|table| table.count(EventKind::Blast) == 1);
    assert!(table.heard(0, EventKind::Blast)[0].x > at(37, 15).x);
}
