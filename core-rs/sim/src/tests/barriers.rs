//! Panes, screens, the newer doors, and the buttons and keypads that work them.

use super::table::*;
use crate::*;

/// Seat 0 fires once to the east.
fn fire(table: &mut Table) {
    table.press(0, Buttons::FIRE, 1);
    table.wait(0.6);
}

/// Where a seat has got to, west to east, after a second's walk.
fn walked(table: &mut Table, seat: u8, way: i8) -> f32 {
    table.walk(seat, way, 0);
    table.wait(1.0);
    table.walk(seat, 0, 0);
    decimal(table.body(seat).at.x)
}

#[test]
fn a_pane_stops_feet_and_shots_at_its_edge_from_both_sides_until_it_breaks() {
    for drawing in ["0.]...1 .......", "0..[..1 ......."] {
        let mut table = Table::new(drawing);
        assert!(table.sees(0, 1));
        assert_about(walked(&mut table, 0, 1), 2.6, 0.15);
        assert_about(walked(&mut table, 1, -1), 3.4, 0.15);
        table.put(1, at(6, 0));
        while table.count(EventKind::Kill) == 0 {
            fire(&mut table);
            assert_eq!(table.health(1), 100);
        }
        fire(&mut table);
        assert!(table.health(1) < 100 && walked(&mut table, 0, 1) > 4.0);
    }
}

#[test]
fn what_goes_along_a_pane_is_not_stopped() {
    let mut table = Table::new("0((()))..1 ..........");
    fire(&mut table);
    assert!(table.health(1) < 100 && walked(&mut table, 0, 1) > 4.0);
}

#[test]
fn a_pane_turns_a_grenade_back_and_takes_a_knife_for_whoever_is_behind_it() {
    let mut table = Table::new("0]......1 .........");
    table.put(0, at(1, 0));
    table.arm(0, "grenade");
    table.press(0, Buttons::THROW, 40);
    table.until(|table| table.count(EventKind::Blast) == 1);
    assert!(table.heard(1, EventKind::Blast)[0].x < Fixed::whole(2));

    let mut table = Table::new("0]1 ...");
    table.put(0, at(1, 0));
    table.arm(0, "knife");
    fire(&mut table);
    assert_eq!((table.count(EventKind::Hit), table.health(1)), (1, 100));
}

#[test]
fn routes_go_round_a_pane() {
    let table = Table::new("0]1 .]. ...");
    assert!(table.game.walk(at(0, 0), at(2, 0)) > Fixed::whole(5));
    let sealed = Arena::parse(shipped(), "", &arena_file("0].1", "deathmatch", 0));
    assert!(sealed.is_err_and(|error| error.to_string().contains("[2, 0] has no safe way")));
}

#[test]
fn a_screen_stops_shots_for_good_but_not_sight_or_blasts() {
    let mut table = Table::new("0.I1 ....");
    (0..6).for_each(|_| fire(&mut table));
    assert!(table.sees(0, 1) && table.count(EventKind::Hit) == 0);
    assert!(walked(&mut table, 0, 1) < 2.0);

    let mut table = Table::new("0......oI1 ..........");
    while table.count(EventKind::Blast) == 0 {
        fire(&mut table);
    }
    assert!(table.harm_to(1) > 0);
}

#[test]
fn a_sentry_wastes_no_shots_on_a_screen() {
    let mut table = Table::new("0....I.1 ........");
    table.arm(0, "sentry");
    table.press(0, Buttons::THROW, 1);
    table.wait(4.0);
    assert_eq!(table.count(EventKind::Shot), 0);
    table.put(1, at(4, 1));
    table.until(|table| table.count(EventKind::Shot) > 0);
}

#[test]
fn a_glass_door_is_seen_through_and_stops_shots_until_someone_comes_near() {
    let mut table = Table::new("0...y...1");
    fire(&mut table);
    assert!(table.sees(0, 1) && table.health(1) == 100);
    table.put(1, at(5, 0));
    table.wait(0.3);
    fire(&mut table);
    assert!(table.health(1) < 100);
}

#[test]
fn a_shutter_stands_open_until_its_button_is_pressed_or_shot() {
    let rules = "rules = [{ when = [5, 0], do = 'shut', at = [[2, 1]], for = 2 }]";
    for (seat, button) in [(0, Buttons::FIRE), (1, Buttons::USE)] {
        let mut table = Table::wired("0....j1 ..z....", rules);
        assert_eq!(table.frame(1).status.prompt, "Press the button");
        table.wait(1.0);
        assert!(table.fixture(2, 1).clear);
        table.press(seat, button, 1);
        assert!(table.until(|table| !table.fixture(2, 1).clear) < 0.6);
        assert_about(table.until(|table| table.fixture(2, 1).clear), 2.0, 0.1);
        assert_eq!((table.count(EventKind::Switch), table.health(1)), (1, 100));
    }
}

#[test]
fn a_shutter_that_could_shut_soldiers_in_for_good_is_reported() {
    let review = |lasts| {
        let rules = format!("rules = [{{ when = [0, 0], do = 'shut', at = [[3, 0]]{lasts} }}]");
        let file = arena_file("j0.z.1", "deathmatch", 0) + &rules;
        Arena::review(shipped(), "", &file).err().map(|error| error.to_string())
    };
    assert!(review("").unwrap().contains("the door at [3, 0] can be dropped for good"));
    assert_eq!(review(", for = 5"), None);
}

#[test]
fn a_keypad_must_be_held_without_a_break_and_its_blast_door_is_slow() {
    let rules = "rules = [{ when = [0, 0], do = 'open', at = [[5, 0]], for = 4 }]";
    let mut table = Table::wired("q0...K.. .......1", rules);
    assert_eq!(table.frame(0).status.prompt, "Hold to enter the code");
    (0..3).for_each(|_| table.press(0, Buttons::USE, TICK_RATE));
    assert_eq!((table.count(EventKind::Switch), table.frame(0).meters.len()), (0, 0));
    table.input(0).buttons = Buttons::USE;
    table.wait(0.75);
    assert_about(decimal(table.frame(0).meters[0].value), 0.5, 0.05);
    assert_about(table.until(|table| table.count(EventKind::Switch) == 1), 0.75, 0.05);
    assert_about(table.until(|table| table.fixture(5, 0).clear), 0.75, 0.05);
}

#[test]
fn a_throw_that_clears_a_wall_does_not_clear_a_building() {
    let lands = |glyph| {
        // In a drawing, the building's own character marks where waves arrive.
        let mut table = Table::with("deathmatch", 0, "0...H.........1 ...............", |setup| {
            setup.custom_map = setup.custom_map.as_ref().map(|file| file.replace('H', glyph));
        });
        table.arm(0, "grenade");
        table.input(0).set_aim(Angle::ZERO, Angle::degrees(25));
        table.press(0, Buttons::THROW, TICK_RATE);
        table.until(|table| table.count(EventKind::Blast) == 1);
        decimal(table.events.iter().find(|it| it.kind == EventKind::Blast).unwrap().at.unwrap().x)
    };
    assert!(lands("#") > 5.0 && lands("A") < 4.0);
}

#[test]
fn a_harmful_floor_burns_creatures_and_machines_too() {
    let mut table = Table::with("survival", 1, "0.......~ .......#. 1A.......", |_| ());
    let bear = table.loose("bear", at(8, 0)).id;
    table.wait(1.0);
    assert!(table.world.body(bear).is_some_and(|it| it.health < it.full_health));

    let mut table = Table::new("0.....#.1 ......... ~........");
    table.arm(0, "sentry");
    table.press(0, Buttons::THROW, 1);
    table.until(|table| !table.world.machines().is_empty());
    let slot = table.world.soldiers().len();
    table.world.bodies[slot].at = at(0, 2);
    table.wait(1.0);
    assert!(table.world.machines().iter().any(|it| it.health < it.full_health));
}
