//! Soldiers and their vehicles on an army's ground: sight, cliffs, trees and footprints.

use super::*;

fn east(table: &mut Table, seconds: f32) {
    table.walk(2, 1, 0);
    table.wait(seconds);
    table.walk(2, 0, 0);
}

/// Seats Cat in a vehicle.
fn drive(table: &mut Table, place: Vec2) {
    table.add(0, "foundry", at(20, 14));
    table.put(2, at(22, 14));
    table.world.accounts[2].tin = 1000;
    table.declare(2, Verb::Buy(shipped().wares.named("cruiser").unwrap()));
    let slot = table.world.vehicle_slot(2).unwrap();
    (table.world.bodies[slot].at, table.world.bodies[slot].shield) = (place, Ticks::ZERO);
    table.put(2, place);
    table.tick();
}

#[test]
fn a_soldier_sees_as_far_as_a_hero_and_shares_sight_with_the_army() {
    let mut table = Table::ranks();
    let range = data("colonel").sight.round();
    table.put(2, at(30, 34));
    let [near, far] =
        [range - 1, range + 2].map(|gap| table.dummy(1, "rifleman", at(30 + gap, 34)));
    for seat in [0, 2, 4] {
        assert!(table.shown(seat, near).is_some() && table.shown(seat, far).is_none());
    }
    table.dummy(0, "rifleman", at(48, 34));
    assert!(table.shown(2, far).is_some() && table.sees(1, 2) && !table.sees(1, 4));
    let observed = table.game.frame_following(&table.world, &table.world, Some(2), &[]);
    assert_eq!((observed.status.eyes, observed.armies.len()), (Some(table.body(2).id), 2));
    assert_eq!(table.frame(2).armies.len(), 1);
}

#[test]
fn a_soldier_sees_down_a_cliff_but_not_up_it_nor_through_firs() {
    let mut table = Table::ranks();
    table.put(2, at(8, 10));
    table.put(4, at(13, 38));
    table.put(3, at(8, 6));
    let hidden = [at(10, 6), at(13, 43)].map(|place| table.dummy(1, "rifleman", place));
    assert!(hidden.iter().all(|&id| table.shown(2, id).is_none()));
    assert!(table.sees(3, 2) && !table.sees(2, 3));
}

#[test]
fn soldiers_and_vehicles_climb_ramps_and_stop_at_cliffs_firs_and_buildings() {
    for drives in [false, true] {
        let ends = |from: Vec2, (x, y), prepare: fn(&mut Table)| {
            let mut table = Table::ranks();
            prepare(&mut table);
            if drives {
                drive(&mut table, from)
            } else {
                table.put(2, from)
            }
            table.walk(2, x, y);
            table.wait(6.0);
            (decimal(table.body(2).at.x), decimal(table.body(2).at.y), table.body(2).height)
        };
        let (x, _, height) = ends(corner(22, 4), (-1, 0), |_| ());
        assert!(x < 15.0 && height > Fixed::ONE, "ramp, {drives}");
        assert!(ends(at(8, 12), (0, -1), |_| ()).1 > 8.0, "cliff, {drives}");
        assert!(ends(at(13, 36), (0, 1), |_| ()).1 < 40.0, "firs, {drives}");
        let (x, ..) = ends(at(26, 30), (1, 0), |it| _ = it.add(1, "barracks", at(32, 30)));
        assert!((29.0..31.0).contains(&x), "building, {drives}: {x}");
    }
}

#[test]
fn a_footprint_pushes_out_a_soldier_or_a_vehicle_which_can_go_on() {
    for drives in [false, true] {
        let mut table = Table::ranks();
        if drives {
            drive(&mut table, at(31, 34))
        } else {
            table.put(2, at(31, 34))
        }
        let barracks = table.add(0, "barracks", at(30, 34));
        assert!(
            !table.world.building(barracks).unwrap().square.holds(table.body(2).at, Fixed::ZERO)
        );
        east(&mut table, 4.0);
        assert!(table.body(2).at.x > Fixed::whole(36), "{drives}");
    }
}

#[test]
fn a_vehicle_flattens_no_unit_and_is_shot_by_them() {
    let mut table = Table::ranks();
    drive(&mut table, at(22, 34));
    let unit = table.add(1, "rifleman", at(31, 34));
    east(&mut table, 4.0);
    let hull = table.world.bodies[table.world.vehicle_slot(2).unwrap()];
    assert!(table.lost(unit) == 0 && hull.health < hull.full_health);
}

#[test]
fn units_squeeze_past_empty_vehicles_that_block_a_ramp() {
    let mut table = Table::ranks();
    let cruiser = shipped().vehicles.named("cruiser").unwrap();
    for y in [3, 5] {
        let place = (corner(17, y), Angle::ZERO);
        table.act(|step| systems::vehicles::add_vehicle(step, cruiser, y as u32, place));
    }
    let worker = table.add(0, "sapper", at(24, 4));
    table.tell(&[worker], Verb::Move(at(10, 4)));
    assert!(table.until(|it| it.gap(worker, at(10, 4)) < 1.0) < 15.0);
}

#[test]
fn a_vehicle_that_is_bought_in_a_lane_unfolds_beyond_the_buildings() {
    let mut table = Table::ranks();
    for (x, y) in [(24, 12), (27, 12), (30, 12), (24, 16), (27, 16), (30, 16)] {
        table.add(0, "foundry", at(x, y));
    }
    for x in [21, 33] {
        table.add(0, "foundry", at(x, 14));
    }
    table.put(2, at(27, 14));
    table.world.accounts[2].tin = 1000;
    table.declare(2, Verb::Buy(shipped().wares.named("cruiser").unwrap()));
    assert!(table.world.vehicle_slot(2).is_some(), "{}", table.refusal_to(2));
}
