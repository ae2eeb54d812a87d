//! Bots at the wheel, and on foot against armour.

use super::*;
use crate::frame::{Act, Facing};

/// Gives the last seat to an expert, who always judges well.
fn expert(setup: &mut Setup) {
    let vehicle = setup.players.last().unwrap().loadout.vehicle;
    last_is_a_bot("expert")(setup);
    setup.bots[0].vehicle = vehicle;
}

/// A person in the middle of the yard who faces east, and a bot somewhere to the east.
fn duel(chosen: [&str; 2], props: &[(usize, usize, char)], x: i32, heading: Angle) -> Table {
    let mut table = armour_with(0, &chosen, props, expert);
    table.park(1, at(x, 15), heading);
    table
}

/// Mixed, with one person against experts, and a vehicle parked in the middle of the yard.
fn on_foot(mode: &str, bots: usize, vehicle: &str, props: &[(usize, usize, char)]) -> Table {
    Table::with(mode, 2, &yard(bots + 1, props), |setup| {
        setup.rules = "mixed".into();
        setup.players.truncate(2);
        expert(setup);
        setup.bots = vec![setup.bots[0].clone(); bots];
        let pad =
            format!("vehicles = true\nparked = [{{ at = [30.5, 15.5], vehicle = '{vehicle}' }}]\n");
        adding(&pad)(setup);
    })
}

/// Plays for some seconds, in which seat 0's vehicle is mended as fast as it is hurt.
fn endure(table: &mut Table, seconds: u32) {
    for _ in 0..seconds * TICK_RATE {
        table.tank_mut(0).health = table.tank(0).full_health;
        table.tick();
    }
}

fn hits_on_the_person(table: &Table) -> impl Iterator<Item = &Event> {
    table.events.iter().filter(|it| it.kind == EventKind::Hit && it.target == Some(0))
}

#[test]
fn a_driver_passes_over_a_gap_that_is_too_narrow_and_goes_through_a_fence() {
    let wall = (1..29).filter(|&y| y != 8).map(|y| (40, y, if y > 24 { 'P' } else { '#' }));
    let mut table = duel(["cruiser", "heavy"], &wall.collect::<Vec<_>>(), 50, WEST);
    table.park(1, at(46, 8), WEST);
    table.park(0, at(25, 15), EAST);
    assert!(table.until(|table| table.tank(1).at.x < at(39, 0).x) < 12.0);
    assert!(table.tank(1).at.y > at(0, 23).y && table.count(EventKind::Crush) > 0);
    assert!(table.until(|table| table.harm_to(0) > 0) < 8.0);
}

#[test]
fn a_driver_turns_its_front_to_an_enemy_and_angles_it() {
    let mut table = duel(["cruiser", "cruiser"], &[], 39, EAST);
    endure(&mut table, 3);
    let offs = (0..4).map(|_| {
        table.aim(0, 1);
        endure(&mut table, 1);
        degrees(table.hull(1).heading - Angle::of(table.tank(0).at - table.tank(1).at)).abs()
    });
    let offs: Vec<_> = offs.collect();
    assert!(offs.iter().all(|&off| off < 30.0) && offs.iter().any(|&off| off > 12.0), "{offs:?}");
}

#[test]
fn a_scout_gets_round_to_the_rear_of_a_heavy() {
    let mut table = duel(["heavy", "scout"], &[], 40, WEST);
    endure(&mut table, 6);
    assert!(hits_on_the_person(&table).any(|hit| hit.facing == Some(Facing::Rear)));
}

#[test]
fn a_beaten_driver_breaks_off_to_repair_out_of_sight() {
    let wall: Vec<_> = (4..14).map(|y| (36, y, '#')).collect();
    let mut table = duel(["heavy", "cruiser"], &wall, 39, WEST);
    (table.tank_mut(1).health, table.tank_mut(1).calm) = (60, Ticks::seconds(5));
    assert!(table.until(|table| table.tank(1).act == Act::Working) < 5.0);
    assert!(!table.game.ground(&table.world).is_clear(table.tank(0).at, table.tank(1).at));
    assert!(table.until(|table| table.tank(1).health == table.tank(1).full_health) < 10.0);
}

#[test]
fn a_mortar_lobs_over_a_wall_at_what_a_teammate_sees() {
    let harm = |lookout: Vec2| {
        let wall: Vec<_> = (2..29).map(|y| (38, y, '#')).collect();
        let mut table = armour_with(2, &["heavy", "scout", "scout", "mortar"], &wall, expert);
        table.park(1, lookout, EAST);
        table.park(2, at(3, 26), EAST);
        table.park(3, at(44, 15), WEST);
        table.wait(4.0);
        table.harm_to(0)
    };
    assert!(harm(at(30, 7)) > 0);
    assert_eq!(harm(at(55, 26)), 0);
}

#[test]
fn bots_take_a_parked_vehicle_ride_on_it_and_leave_it_when_it_is_doomed() {
    let mut table = on_foot("deathmatch", 2, "heavy", &[]);
    table.put(1, at(34, 15));
    table.put(2, at(33, 18));
    let has = |table: &Table, act| table.world.soldiers().iter().any(|it| it.act == act);
    assert!(table.until(|table| has(table, Act::Driving) && has(table, Act::Riding)) < 5.0);
    table.wait(0.5);
    let slot = table.world.hull_slots().start;
    table.world.bodies[slot].health = 20;
    assert!(table.until(|table| !has(table, Act::Driving) && !has(table, Act::Riding)) < 0.5);
    table.wait(2.0);
    assert_eq!(table.count(EventKind::Board), 2);
}

#[test]
fn a_driver_goes_on_foot_to_a_flag_that_no_hull_can_reach() {
    let room = (44..57).flat_map(|x| (9..22).map(move |y| (x, y, '#')));
    let walls =
        room.filter(|&(x, y, _)| (x == 44 || x == 56 || y == 9 || y == 21) && (x, y) != (44, 15));
    let props: Vec<_> = walls.chain([(50, 15, '<'), (20, 15, '>')]).collect();
    let mut table = on_foot("capture", 1, "cruiser", &props);
    table.put(1, at(27, 15));
    assert!(table.until(|table| table.world.is_carrier(table.body(1))) < 25.0);
    assert_eq!((table.count(EventKind::Board), table.count(EventKind::Alight)), (1, 1));
}

#[test]
fn a_soldier_answers_armour_with_a_rocket_a_grenade_or_a_mine() {
    for weapon in ["launcher", "grenade", "mine"] {
        let mut table = on_foot("deathmatch", 1, "heavy", &[]);
        table.put(0, at(29, 15));
        table.press(0, Buttons::USE, 1);
        table.put(1, at(36, 15));
        table.give(1, weapon);
        endure(&mut table, 5);
        let has_hit = hits_on_the_person(&table)
            .any(|hit| hit.with.is_some_and(|it| shipped().supply_name(it) == weapon));
        let is_laid = table.world.projectiles.iter().any(|it| name_of(it.weapon) == "mine");
        assert!(if weapon == "mine" { is_laid } else { has_hit }, "{weapon}");
    }
}

#[test]
fn sixteen_start_apart_and_come_back_at_their_protected_home() {
    let (map, rules) = ("attic".into(), "armour".into());
    let mut table =
        Table::of(Setup { map, rules, bots: bots(16, "hard"), ..bot_match("deathmatch", 2, 1) });
    let has_room = |one: &Body| {
        table
            .world
            .soldiers()
            .iter()
            .all(|it| it.id == one.id || !it.at.is_near(one.at, Fixed::ratio(9, 5)))
    };
    assert!(table.world.soldiers().len() == 16 && table.world.soldiers().iter().all(has_room));
    table.until(|table| table.count(EventKind::Spawn) >= 12);
    for spawn in table.events.iter().filter(|it| it.kind == EventKind::Spawn) {
        let home = table.game.base(&table.world, table.world.seat(spawn.seat.unwrap()).team);
        assert!(spawn.at.unwrap().is_near(home.unwrap(), Fixed::whole(13)));
    }
}
