//! Coming back after a fall, and what the fallen see.

use super::*;

fn comes_back_by(table: &mut Table, building: BodyId) {
    table.topple(&[(3, 2)]);
    assert_about(table.until(|it| it.stands(2)), 8.0, 0.1);
    let (square, at) = (table.world.building(building).unwrap().square, table.body(2).at);
    assert!(square.holds(at, Fixed::ONE) && !square.holds(at, Fixed::ZERO));
}

#[test]
fn a_soldier_comes_back_at_the_building_chosen_or_else_the_foremost() {
    let mut table = Table::ranks();
    let (home, barracks) = (table.home(0), table.add(0, "barracks", at(24, 30)));
    let tent = table.add(0, "tent", corner(32, 24));
    let rows = table.frame(2).returns.into_iter().map(|it| (it.body, it.chosen));
    assert_eq!(rows.collect::<Vec<_>>(), [(home, false), (barracks, true)]);
    comes_back_by(&mut table, barracks);
    for building in [tent, table.home(1)] {
        table.declare(2, Verb::ReturnAt(building));
        assert_eq!(table.refusal_to(2), "You cannot come back there");
    }
    table.declare(2, Verb::ReturnAt(home));
    comes_back_by(&mut table, home);
    table.wreck(home);
    comes_back_by(&mut table, barracks);
}

#[test]
fn with_no_such_building_the_fallen_wait_for_one_and_see_through_no_enemy() {
    let mut table = Table::ranks();
    table.add(0, "tent", corner(20, 24));
    table.wreck(table.home(0));
    table.topple(&[(3, 2), (3, 4)]);
    table.wait(10.0);
    assert_eq!(table.banner(2), "Your team has no building for you to come back at");
    let frame = table.game.frame_watching((&table.world, &table.world), 2, Some(3), &[]);
    assert!(frame.status.eyes.is_none() && frame.bodies.iter().all(|it| it.team != Some(1)));
    table.add(0, "barracks", at(24, 30));
    assert!(table.stands(2) && table.stands(4));
    assert!(table.body(2).at.distance(table.body(4).at) >= Fixed::ONE);
}

#[test]
fn each_barracks_and_headquarters_is_somewhere_to_come_back() {
    for (id, faction) in shipped().factions.iter() {
        let builds = &shipped()[faction.worker].worker.as_ref().unwrap().builds;
        let musters = |kind: &KindId| shipped()[*kind].building.as_ref().unwrap().musters;
        assert!(musters(&faction.headquarters), "{}", name_of(id));
        assert_eq!(builds.iter().filter(|it| musters(it)).count(), 2, "{}", name_of(id));
    }
}
