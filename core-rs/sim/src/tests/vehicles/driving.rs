//! How vehicles handle, and what they shove and flatten.

use super::*;
use crate::frame::Stride;

#[test]
fn each_vehicle_takes_a_moment_to_reach_its_speed_and_to_stop() {
    for info in catalog_of_vehicles() {
        let (mut table, top) = (armour(&[&info.id], &[]), decimal(info.speed));
        table.walk(0, 1, 0);
        let took = table.until(|table| table.speeds(0).0 > top - 0.05);
        assert!((0.4..1.0).contains(&took), "{} took {took}", info.id);
        table.wait(0.5);
        assert_about(table.speeds(0).0, top, 0.05);
        table.walk(0, 0, 0);
        assert!((0.4..1.0).contains(&table.until(|table| table.tank(0).velocity == Vec2::ZERO)));
    }
}

#[test]
fn the_hull_comes_round_to_the_stick_while_the_turret_keeps_its_aim() {
    let mut table = armour(&["cruiser"], &[]);
    table.walk(0, 0, 1);
    table.wait(0.3);
    assert!((20.0..45.0).contains(&degrees(table.hull(0).heading)));
    table.wait(1.0);
    assert_about(degrees(table.hull(0).heading), 90.0, 0.5);
    assert_eq!(table.tank(0).yaw, EAST);
    table.input(0).set_aim(SOUTH, Angle::ZERO);
    let turn = std::f32::consts::FRAC_PI_2 / decimal(vehicle("cruiser").turret_turn);
    assert_about(table.until(|table| table.tank(0).yaw == SOUTH), turn, 0.03);
}

#[test]
fn a_wish_to_go_back_reverses_at_half_speed_and_then_turns_round() {
    let mut table = armour(&["cruiser"], &[]);
    table.walk(0, -1, 0);
    table.wait(0.7);
    assert_about(table.speeds(0).0, -decimal(vehicle("cruiser").speed) / 2.0, 0.05);
    assert_eq!(table.hull(0).heading, EAST);
    table.wait(2.5);
    assert_about(degrees(table.hull(0).heading - WEST), 0.0, 1.0);
}

#[test]
fn one_that_is_firing_keeps_its_front_to_the_enemy_as_it_backs_away() {
    let mut table = armour(&["cruiser"], &[]);
    table.walk(0, -1, 0);
    table.input(0).buttons = Buttons::FIRE;
    table.wait(3.3);
    assert_eq!(table.hull(0).heading, EAST);
    assert!(table.tank(0).at.x < at(24, 15).x);
}

#[test]
fn tank_steering_takes_the_stick_as_throttle_and_turn() {
    let by_tracks = |setup: &mut Setup| setup.players[0].loadout.tank_steering = true;
    let mut table = armour_with(0, &["cruiser"], &[], by_tracks);
    assert!(table.frame(0).status.tank_steering);
    table.walk(0, 1, 0);
    table.wait(0.5);
    assert!(degrees(table.hull(0).heading) > 45.0 && table.tank(0).at == at(30, 15));
    table.walk(0, -1, -1);
    table.wait(1.0);
    assert!(degrees(table.hull(0).heading) < 0.0);
    assert_about(decimal(table.tank(0).velocity.length()), decimal(vehicle("cruiser").speed), 0.2);
}

#[test]
fn a_drift_slides_wide_keeps_its_speed_and_earns_a_boost() {
    let corner = |buttons| {
        let mut table = armour(&["racer"], &[]);
        table.park(0, at(5, 6), EAST);
        table.walk(0, 1, 0);
        table.wait(1.5);
        table.walk(0, 0, 1);
        table.input(0).buttons = buttons;
        let slides = (0..45).map(|_| (table.tick(), table.speeds(0).1.abs()).1);
        (slides.fold(0.0, f32::max), table)
    };
    let ((gripping, _), (drifting, mut table)) =
        (corner(Buttons::default()), corner(Buttons::DODGE));
    assert!(drifting > gripping * 1.5, "{drifting} against {gripping}");
    let top = vehicle("racer").speed;
    assert!(table.tank(0).velocity.length() > top * 4 / 5);
    let row =
        |table: &Table| table.frame(0).bodies.into_iter().find(|it| it.seat == Some(0)).unwrap();
    assert_eq!((row(&table).stride, row(&table).charge), (Stride::Drifting, Some(Fixed::ONE)));
    table.input(0).buttons = Buttons::default();
    table.wait(0.4);
    assert_eq!((row(&table).stride, table.count(EventKind::Boost)), (Stride::Boosting, 1));
    assert!(table.tank(0).velocity.length() > top * 13 / 10);
}

#[test]
fn holding_the_drift_on_a_straight_earns_nothing() {
    let mut table = armour(&["racer"], &[]);
    table.walk(0, 1, 0);
    table.press(0, Buttons::DODGE, 100);
    assert_eq!(table.count(EventKind::Boost), 0);
}

#[test]
fn the_racer_boosts_and_must_wait_to_do_so_again() {
    let mut table = armour(&["racer"], &[]);
    table.park(0, at(5, 15), EAST);
    table.walk(0, 1, 0);
    table.press(0, Buttons::ABILITY, 50);
    assert!(table.speeds(0).0 > decimal(vehicle("racer").speed) * 1.4);
    table.press(0, Buttons::ABILITY, 90);
    assert_about(table.speeds(0).0, decimal(vehicle("racer").speed), 0.1);
    assert!(table.frame(0).status.ability.unwrap() < Fixed::HALF);
}

#[test]
fn mud_slows_a_vehicle_and_ice_lets_it_slide() {
    let floor: Vec<_> = (20..58).flat_map(|x| column(x, ';')).collect();
    let corner = |glyph: &str| {
        let mut table = armour_with(0, &["cruiser"], &floor, mud_as(glyph));
        table.walk(0, 1, 0);
        table.wait(1.5);
        let speed = table.speeds(0).0;
        table.walk(0, 0, 1);
        table.wait(0.6);
        (speed, table.speeds(0).1.abs())
    };
    let [plain, mud, ice] = [".", ";", "="].map(corner);
    assert!(mud.0 < plain.0 * 0.7 && ice.1 > plain.1 * 1.5, "{plain:?} {mud:?} {ice:?}");
}

#[test]
fn a_belt_carries_a_vehicle_and_a_portal_does_not() {
    let props = [(30, 15, 'e'), (31, 15, 'e'), (32, 15, 'O'), (50, 25, 'O')];
    let link = adding("links = [[[32, 15], [50, 25]]]\n");
    let mut table = armour_with(0, &["cruiser"], &props, link);
    table.wait(3.0);
    assert_about(decimal(table.tank(0).at.x), 32.0, 0.1);
    assert_eq!(table.count(EventKind::Depart), 0);
}

#[test]
fn a_gap_of_two_tiles_lets_any_vehicle_through_and_one_of_one_none() {
    for info in catalog_of_vehicles() {
        for (gap, passes) in [(15..16, false), (15..17, true)] {
            let wall: Vec<_> =
                column(35, '#').into_iter().filter(|it| !gap.contains(&it.1)).collect();
            let mut table = armour(&[&info.id], &wall);
            table.walk(0, 1, 0);
            table.wait(3.0);
            assert_eq!(table.tank(0).at.x > at(36, 15).x, passes, "{} at {gap:?}", info.id);
        }
    }
}

#[test]
fn a_vehicle_bumps_a_wall_once_and_slides_along_it() {
    let mut table = armour(&["scout"], &column(35, '#'));
    table.park(0, at(30, 9), EAST);
    table.walk(0, 1, 1);
    table.wait(2.2);
    assert_eq!(table.count(EventKind::Bump), 1);
    assert!(table.tank(0).at.x < at(34, 0).x && table.tank(0).at.y > at(0, 15).y);
}

#[test]
fn the_heavier_of_two_wins_a_shoving_match() {
    let mut table = armour_with(2, &["heavy", "cruiser", "scout"], &[], |_| ());
    table.park(2, at(33, 15), WEST);
    table.walk(0, 1, 0);
    table.walk(2, -1, 0);
    table.wait(4.0);
    assert!(table.tank(0).at.x > at(33, 15).x && table.tank(2).at.x > table.tank(0).at.x);
    assert_eq!(table.harm_to(2), 0, "teammates do not ram each other");
}

#[test]
fn a_racer_rams_for_more_from_behind() {
    let ram = |heading| {
        let mut table = armour(&["racer", "cruiser"], &[]);
        table.park(1, at(42, 15), heading);
        table.walk(0, 1, 0);
        table.until(|table| table.harm_to(1) > 0);
        assert!(table.tank(1).velocity.x > Fixed::ONE && table.harm_to(0) == 0);
        table.harm_to(1) as f32
    };
    assert_about(ram(EAST) / ram(WEST), 2.5, 0.1);
}

#[test]
fn any_vehicle_flattens_a_fence_and_a_shrub_and_only_the_heavy_low_cover() {
    for (name, flattens_cover) in [("scout", false), ("heavy", true)] {
        let props = [column(33, 'P'), column(35, ';'), column(37, 'C')].concat();
        let mut table = armour_with(0, &[name], &props, mud_as("Y"));
        table.walk(0, 1, 0);
        table.wait(4.0);
        assert!(table.fixture(33, 15).clear && table.fixture(35, 15).clear);
        assert!(!table.fixture(33, 18).clear && table.count(EventKind::Crush) >= 2);
        assert_eq!(table.fixture(37, 15).clear, flattens_cover);
        assert_eq!(table.tank(0).at.x > at(38, 15).x, flattens_cover);
    }
}

#[test]
fn a_door_opens_for_a_vehicle_and_does_not_shut_on_it() {
    let wall = column(35, '#')
        .into_iter()
        .map(|(x, y, it)| (x, y, if (14..17).contains(&y) { '/' } else { it }));
    let mut table = armour(&["heavy"], &wall.collect::<Vec<_>>());
    table.walk(0, 1, 0);
    assert!(table.until(|table| table.tank(0).at.x > at(37, 15).x) < 4.0);
}

#[test]
fn a_ball_is_knocked_on_by_a_hull_and_by_a_shot_and_bounces_off_a_wall() {
    let mut table = armour(&["cruiser"], &column(42, '#'));
    let id = table.add_ball(at(35, 15));
    let speed = move |table: &Table| table.world.body(id).unwrap().velocity.x;
    table.walk(0, 1, 0);
    table.until(|table| speed(table) > Fixed::ZERO);
    assert!(speed(&table) > vehicle("cruiser").speed);
    assert_eq!(table.world.hull(table.world.slot_of(id).unwrap()).touched, Some(0));
    table.park(0, at(30, 15), EAST);
    table.walk(0, 0, 0);
    assert!(table.until(|table| speed(table) < -Fixed::ONE) < 2.0);
    table.press(0, Buttons::FIRE, 1);
    assert!(table.until(|table| speed(table) > Fixed::ONE) < 0.5);
    assert!(table.frame(1).bodies.iter().any(|row| row.id == id), "everyone sees it");
}
