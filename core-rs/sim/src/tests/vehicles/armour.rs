//! Armour, repair and wrecks.

use super::*;
use crate::frame::{Act, Facing};

/// Seat 0's cruiser, and seat 1's to the east of it.
fn duel(heading: Angle) -> Table {
    let mut table = armour(&["cruiser", "cruiser"], &[]);
    table.park(1, at(38, 15), heading);
    table
}

#[test]
fn the_front_takes_least_of_a_hit_and_the_rear_most_and_both_players_are_told() {
    let damage = vehicle("cruiser").damage as f32;
    let faces = [(WEST, Facing::Front, 0.6), (SOUTH, Facing::Side, 1.0), (EAST, Facing::Rear, 1.5)];
    for (heading, facing, factor) in faces {
        let mut table = duel(heading);
        table.shoot(0, 1);
        assert_about(
            (table.tank(1).full_health - table.tank(1).health) as f32,
            damage * factor,
            0.6,
        );
        assert_eq!(table.health(1), table.body(1).full_health, "the driver is not hurt");
        for seat in [0, 1] {
            let hit = &table.heard(seat, EventKind::Hit)[0];
            assert_eq!((hit.facing, hit.seat, hit.target), (Some(facing), Some(0), Some(1)));
        }
    }
}

#[test]
fn a_shell_glances_off_a_side_that_it_meets_at_over_70_degrees() {
    let graze = |slant| {
        let mut table = duel(WEST - Angle::degrees(slant));
        table.park(0, at(30, 15) - Vec2::new(Fixed::ZERO, Fixed::ratio(3, 4)), EAST);
        table.press(0, Buttons::FIRE, 1);
        table.wait(0.4);
        table
    };
    let (shallow, steep) = (graze(17), graze(23));
    assert_eq!((shallow.count(EventKind::Glance), shallow.harm_to(1)), (1, 0));
    assert_eq!(shallow.heard(1, EventKind::Glance)[0].facing, Some(Facing::Side));
    assert_about(degrees(shallow.world.projectiles[0].yaw), -34.0, 1.0);
    assert_eq!((steep.count(EventKind::Glance), steep.harm_to(1)), (0, vehicle("cruiser").damage));
}

#[test]
fn a_vehicle_at_a_standstill_is_repaired_a_tenth_a_second_until_it_is_hit() {
    let mut table = duel(WEST);
    let full = table.tank(1).full_health;
    table.tank_mut(1).health = full / 2;
    table.wait(2.0);
    assert!(table.frame(1).status.can_repair);
    table.input(1).buttons = Buttons::RELOAD;
    table.walk(1, 0, 1);
    table.wait(0.6);
    assert_eq!(table.tank(1).health, full / 2, "not on the move");
    table.walk(1, 0, 0);
    table.until(|table| table.tank(1).act == Act::Working);
    table.wait(2.0);
    assert_about(table.tank(1).health as f32, full as f32 * 0.7, 2.0);
    table.aim(0, 1);
    table.wait(0.2);
    table.press(0, Buttons::FIRE, 1);
    table.until(|table| table.harm_to(1) > 0);
    let health = table.tank(1).health;
    table.wait(1.5);
    assert_eq!((table.tank(1).health, table.tank(1).act), (health, Act::Moving));
    table.until(|table| table.tank(1).health == full);
}

#[test]
fn a_mode_can_forbid_repair_and_force_a_vehicle() {
    let lines = "repairs = false\nvehicle = 'scout'\nunit =";
    let files = Files::built_in().replacing("modes/deathmatch.toml", "unit =", lines);
    let setup = armour(&["heavy"], &[]).game.setup().clone();
    let mut table =
        Table::playing(Game::with_content(setup, Content::read(&files).unwrap()).unwrap());
    assert_eq!(name_of(table.hull(0).vehicle.unwrap()), "scout");
    table.tank_mut(0).health = 10;
    table.press(0, Buttons::RELOAD, 240);
    assert!(table.tank(0).health == 10 && !table.frame(0).status.can_repair);
}

fn wrecked() -> Table {
    let mut table = duel(EAST);
    table.tank_mut(1).health = 1;
    table.shoot(0, 1);
    table
}

#[test]
fn a_driver_falls_with_the_vehicle_in_one_kill_and_comes_back_in_the_one_chosen_meanwhile() {
    let mut table = wrecked();
    assert_eq!((table.stands(1), table.row(0).kills, table.row(1).deaths), (false, 1, 1));
    let kills: Vec<_> = table.events.iter().filter(|it| it.kind == EventKind::Kill).collect();
    assert!(
        matches!(kills[..], [it] if it.is_fall() && table.kind_of(it.victim) == "cruiser-tank")
    );
    let vehicle = shipped().vehicles.named("mortar");
    table.command(1, Command::Loadout(Loadout { vehicle, ..Loadout::default() }));
    assert_eq!(table.row(1).vehicle, vehicle.map(|it| shipped().vehicle_place(it)));
    table.until(|table| table.stands(1));
    assert_eq!(table.hull(1).vehicle, vehicle);
}

#[test]
fn a_wreck_stops_shells_and_not_sight_can_be_pushed_and_goes_after_20_seconds() {
    let mut table = wrecked();
    let wreck = *table.empty_hull().unwrap();
    assert_eq!(wreck.act, Act::Wrecked);
    table.until(|table| table.stands(1));
    table.park(1, at(45, 15), WEST);
    let harm = table.harm_to(1);
    table.shoot(0, 1);
    assert!(table.sees(0, 1) && table.harm_to(1) == harm && table.count(EventKind::Clang) == 1);
    let before = table.empty_hull().unwrap().at.x;
    table.park(1, at(45, 5), WEST);
    table.walk(0, 1, 0);
    table.wait(4.0);
    assert!(table.empty_hull().unwrap().at.x > before + Fixed::whole(2));
    table.until(|table| table.empty_hull().is_none());
    assert_eq!(table.world.tick - wreck.born, Ticks::seconds(20).0);
}

#[test]
fn two_that_wreck_each_other_in_one_tick_are_both_credited() {
    let mut table = duel(WEST);
    for seat in [0, 1] {
        table.tank_mut(seat).health = 1;
        table.input(seat).buttons = Buttons::FIRE;
    }
    table.until(|table| !table.stands(0));
    assert_eq!([0, 1].map(|seat| (table.row(seat).kills, table.row(seat).streak)), [(1, 0); 2]);
}

#[test]
fn a_wreck_that_is_only_predicted_is_shown_as_the_vehicle_still() {
    let mut table = duel(EAST);
    table.tank_mut(1).health = 1;
    let (confirmed, id) = (table.world.clone(), table.tank(1).id);
    table.shoot(0, 1);
    let frame = table.game.frame(&table.world, &confirmed, Some(1), &[]);
    assert_eq!(frame.status.eyes, Some(id));
    assert!(frame.bodies.iter().any(|row| row.id == id && row.health == 0));
    assert!(frame.bodies.iter().all(|row| row.act == Act::Moving));
}
