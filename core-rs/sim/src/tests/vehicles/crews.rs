//! Issuing vehicles, climbing in and out, riding, and soldiers against armour.

use super::*;
use crate::frame::Act;

/// Seat 0 drives the pad's vehicle.
fn driven(seats: usize, name: &str) -> Table {
    let mut table = mixed(seats, name);
    table.put(0, at(30, 13));
    table.press(0, Buttons::USE, 1);
    table
}

#[test]
fn under_armour_a_seat_is_shown_as_its_vehicle_and_cannot_leave_it() {
    let mut table = armour(&["heavy"], &[]);
    table.press(0, Buttons::USE, 1);
    let frame = table.frame(0);
    let own: Vec<_> = frame.bodies.iter().filter(|row| row.seat == Some(0)).collect();
    assert!(
        matches!(own[..], [row] if Some(row.id) == frame.status.eyes && row.id == table.tank(0).id)
    );
    assert_eq!(catalog_of_vehicles()[usize::from(own[0].vehicle.unwrap())].id, "heavy");
    assert_eq!(frame.status.prompt, "");
    assert_eq!(name_of(table.hull(1).vehicle.unwrap()), "cruiser", "for one who chose none");
}

#[test]
fn a_new_choice_comes_at_once_only_while_a_vehicle_is_protected() {
    let mut table = armour(&["heavy"], &[]);
    let choose = |table: &mut Table, name| {
        let vehicle = shipped().vehicles.named(name);
        table.command(0, Command::Loadout(Loadout { vehicle, ..Loadout::default() }));
        name_of(table.hull(0).vehicle.unwrap())
    };
    table.body_mut(0).shield = Ticks::seconds(1);
    assert_eq!((choose(&mut table, "scout"), table.world.hulls.len()), ("scout", 2));
    table.press(0, Buttons::FIRE, 1);
    assert_eq!(choose(&mut table, "hunter"), "scout");
}

#[test]
fn a_team_of_bots_is_dealt_one_of_each_vehicle_that_has_a_gun() {
    let table = armour_with(2, &[], &[], |setup| {
        setup.players.truncate(1);
        setup.bots = vec![Bot { team: Some(1), ..bots(1, "bystander").remove(0) }; 5];
    });
    let mut dealt: Vec<_> = (1..6).map(|seat| name_of(table.hull(seat).vehicle.unwrap())).collect();
    dealt.sort_unstable();
    assert_eq!(dealt, ["cruiser", "heavy", "hunter", "mortar", "scout"]);
}

#[test]
fn use_climbs_in_and_out_and_changes_only_the_driver() {
    let mut table = mixed(2, "cruiser");
    let id = table.empty_hull().unwrap().id;
    assert_eq!(table.frame(0).status.prompt, "");
    table.put(0, at(30, 13));
    assert_eq!(table.frame(0).status.prompt, "Drive the Cruiser");
    table.press(0, Buttons::USE, 30);
    assert_eq!((table.tank(0).id, table.frame(0).status.prompt), (id, "Climb out".into()));
    table.walk(0, 1, 0);
    table.wait(1.0);
    table.walk(0, 0, 0);
    table.tank_mut(0).health = 77;
    table.press(0, Buttons::USE, 1);
    let (left, soldier) = (table.empty_hull().unwrap(), table.body(0));
    assert!(left.id == id && left.health == 77 && left.at.x > at(33, 15).x);
    assert!(soldier.act == Act::Moving && !soldier.at.is_near(left.at, Fixed::ONE));
    assert_eq!(table.frame(0).status.eyes, Some(soldier.id));
    assert_eq!(table.holds(0), name_of(shipped()[shipped().first_kit().unwrap()].gun));
}

#[test]
fn one_who_climbs_out_beside_a_wall_takes_the_open_side() {
    let mut table = driven(2, "cruiser");
    table.park(0, at(30, 1), EAST);
    table.press(0, Buttons::USE, 1);
    assert!(table.body(0).at.y > table.empty_hull().unwrap().at.y + Fixed::ONE);
}

#[test]
fn of_two_enemies_who_reach_for_one_vehicle_either_may_get_it() {
    let winners = (0..8).map(|wait| {
        let mut table = mixed(2, "cruiser");
        (0..wait).for_each(|_| table.tick());
        table.put(0, at(30, 13));
        table.put(1, at(30, 17));
        table.input(1).buttons = Buttons::USE;
        table.press(0, Buttons::USE, 1);
        assert_ne!(table.body(0).is_aboard(), table.body(1).is_aboard());
        table.body(0).is_aboard()
    });
    assert!((1..8).contains(&winners.filter(|&first| first).count()));
}

#[test]
fn a_teammate_rides_shoots_can_be_shot_and_outlives_the_vehicle() {
    let mut table = driven(3, "cruiser");
    table.put(2, at(30, 17));
    assert_eq!(table.frame(2).status.prompt, "Ride on the Cruiser");
    table.press(2, Buttons::USE, 1);
    table.walk(0, 1, 0);
    table.wait(1.0);
    table.walk(0, 0, 0);
    table.wait(1.0);
    let row = table.frame(2).bodies.into_iter().find(|row| row.seat == Some(2)).unwrap();
    assert!(row.aboard == Some(table.tank(0).id) && row.x > at(33, 15).x);
    table.put(1, at(29, 15));
    table.input(2).set_aim(WEST, Angle::degrees(-6));
    table.press(2, Buttons::FIRE, 1);
    table.input(1).set_aim(EAST, Angle::degrees(6));
    table.press(1, Buttons::FIRE, 1);
    table.wait(0.5);
    assert!(table.harm_to(1) > 0 && table.harm_to(2) > 0 && table.harm_to(0) == 0);
    table.topple(&[(1, 0)]);
    table.until(|table| !table.stands(0));
    assert_eq!(table.body(2).act, Act::Moving);
}

#[test]
fn a_rider_is_left_on_foot_when_the_driver_leaves_the_match() {
    let mut table = driven(3, "cruiser");
    table.put(2, at(30, 17));
    table.press(2, Buttons::USE, 1);
    table.reseat(0, Seating::Leave);
    assert_eq!((table.body(2).act, table.body(2).height), (Act::Moving, Fixed::ZERO));
}

#[test]
fn bullets_barely_mark_armour_and_rockets_mines_and_grenades_answer_it() {
    let harm = |weapon, attack: fn(&mut Table)| {
        let mut table = driven(2, "cruiser");
        table.put(1, at(30, 21));
        table.arm(1, weapon);
        table.aim(1, 0);
        attack(&mut table);
        table.wait(2.5);
        assert_eq!(table.health(0), table.body(0).full_health);
        table.harm_to(0)
    };
    let fire = |table: &mut Table| table.press(1, Buttons::FIRE, 1);
    assert!((1..=5).contains(&harm("pistol", fire)));
    assert!(harm("launcher", fire) > 100);
    assert!(harm("grenade", |table| table.press(1, Buttons::THROW, 14)) > 100);
    let lay = |table: &mut Table| {
        table.press(1, Buttons::THROW, 1);
        table.put(1, at(50, 25));
        table.park(0, at(30, 15), SOUTH);
        table.walk(0, 0, 1);
    };
    assert!(harm("mine", lay) > 150);
}

#[test]
fn a_vehicle_at_speed_flattens_an_enemy_and_only_pushes_a_friend() {
    let mut table = driven(3, "heavy");
    table.put(2, at(34, 15) + Vec2::new(Fixed::ZERO, Fixed::HALF));
    table.put(1, at(38, 15));
    table.walk(0, 1, 0);
    assert!(table.until(|table| !table.stands(1)) < 3.0);
    assert_eq!((table.row(0).kills, table.harm_to(2)), (1, 0));
    assert!(table.body(2).at.y > at(0, 16).y);
}

#[test]
fn a_vehicle_comes_back_to_its_pad_after_it_is_wrecked_or_abandoned() {
    let is_back = |table: &Table| table.world.hulls().any(|(it, _)| it.at == at(30, 15));
    let moved = || {
        let mut table = driven(2, "scout");
        table.park(0, at(45, 20), EAST);
        table
    };
    let mut table = moved();
    table.tank_mut(0).health = 1;
    table.topple(&[(1, 0)]);
    assert_about(table.until(is_back), decimal(table.game.ruleset.returns.as_seconds()), 0.1);
    let mut table = moved();
    table.wait(40.0);
    table.press(0, Buttons::USE, 1);
    assert_about(table.until(is_back), decimal(table.game.ruleset.abandoned.as_seconds()), 0.1);
    assert_eq!(table.world.hulls.len(), 1);
}
