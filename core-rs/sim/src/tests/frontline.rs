//! Frontline, in a long yard. Zones A to E are at x = 20, 40, 60, 80 and 100, on row 10.

use super::table::*;
use crate::{
    content::Id,
    frame::{Act, BuildRow},
    *,
};

fn zone(place: i32) -> Vec2 {
    at(20 + 20 * place, 10)
}

fn yard(change: impl FnOnce(&mut Setup)) -> Table {
    let mut rows = vec![vec!['.'; 121]; 21];
    for (x, glyph) in [(3, '<'), (5, '0'), (115, '1'), (117, '>')] {
        rows[10][x] = glyph;
    }
    (40..46).for_each(|x| rows[2][x] = '#');
    let drawing: String = rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect();
    Table::with("frontline", 2, &drawing, |setup| {
        setup.rules = "arsenal".into();
        let chain = [20, 40, 60, 80, 100].map(|x| format!("[{x}.5, 10.5]")).join(", ");
        adding(&format!("vehicles = true\nchain = [{chain}]\n"))(setup);
        change(setup);
    })
}

fn open(table: &Table) -> String {
    table.frame(0).markers.into_iter().filter(|it| it.arrow).map(|it| it.label).collect()
}

fn take(table: &mut Table, seat: u8, place: i32) {
    let (team, had) = (seat % 2, table.world.team(seat % 2).score);
    table.put(seat, zone(place));
    table.until(|table| table.world.team(team).score > had);
}

fn kind(name: &str) -> content::KindId {
    shipped().kinds.named(name).unwrap()
}

/// Stands seat 0 somewhere facing east, and gives what it is offered.
fn offer(table: &mut Table, name: &str, place: Vec2) -> BuildRow {
    table.put(0, place);
    table.input(0).set_aim(Angle::ZERO, Angle::ZERO);
    table.tick();
    table.frame(0).builds.into_iter().find(|it| it.kind == u16::from(kind(name).place())).unwrap()
}

fn build(table: &mut Table, name: &str, place: Vec2) {
    let (row, body) = (offer(table, name, place), table.body(0).id);
    table.order(0, &[body], Verb::Build(kind(name), Vec2::new(row.x, row.y)), false);
}

fn tin(table: &Table) -> u32 {
    table.frame(0).status.tin.unwrap()
}

#[test]
fn only_the_zones_at_the_front_can_be_taken() {
    let mut table = yard(|_| ());
    table.put(0, zone(3));
    table.wait(12.0);
    assert_eq!(
        (table.scores(), open(&table), table.banner(0)),
        (vec![2, 2], "C".into(), "Take zone C".into())
    );
    take(&mut table, 0, 2);
    assert_eq!((open(&table), table.banner(1)), ("CD".into(), "Hold zone D, and take C".into()));
    take(&mut table, 0, 3);
    assert_eq!((table.scores(), open(&table)), (vec![4, 1], "DE".into()));
}

#[test]
fn two_teams_cannot_take_their_way_past_each_other() {
    let mut table = yard(|_| ());
    take(&mut table, 0, 2);
    table.put(0, zone(3));
    table.put(1, zone(2));
    table.wait(12.0);
    assert_eq!((table.scores(), open(&table)), (vec![3, 2], "CD".into()));
}

#[test]
fn holding_all_five_starts_a_doomsday_clock_which_losing_one_stops() {
    let mut table = yard(|_| ());
    (2..5).for_each(|place| take(&mut table, 0, place));
    table.put(0, zone(2));
    assert_eq!(
        (open(&table), table.banner(1)),
        ("E".into(), "Take a zone to stop the clock".into())
    );
    take(&mut table, 1, 4);
    table.put(1, at(115, 10));
    table.wait(40.0);
    take(&mut table, 0, 4);
    assert_about(table.until(Table::is_over), 35.0, 0.05);
    assert_eq!(table.world.outcome(), won_by(0));
}

#[test]
fn zones_earn_tin_and_the_team_with_most_wins_at_the_clock() {
    let mut table = yard(|setup| setup.seconds = Some(30));
    take(&mut table, 0, 2);
    let before = tin(&table);
    table.wait(10.0);
    assert_eq!(tin(&table) - before, 3 * 2 * 5);
    table.until(Table::is_over);
    assert_eq!(table.world.outcome(), Some(Outcome { winner: Some(0), ended_by: EndedBy::Clock }));
}

#[test]
fn a_turret_is_paid_for_rises_by_itself_and_topples_an_enemy() {
    let mut table = yard(|_| ());
    let before = tin(&table);
    build(&mut table, "field-turret", zone(1));
    assert_eq!(
        (before - tin(&table), table.world.bodies_of_army(0)[0].act),
        (100, Act::Unfinished)
    );
    assert_about(table.until(|table| table.world.buildings[0].is_finished()), 6.0, 0.05);
    table.put(1, at(49, 10));
    assert!(table.until(|table| !table.stands(1)) < 8.0);
}

#[test]
fn an_order_to_build_is_refused_with_its_cause_and_only_to_its_giver() {
    let mut table = yard(|_| ());
    build(&mut table, "field-turret", zone(2));
    build(&mut table, "field-turret", zone(1));
    build(&mut table, "field-turret", zone(0));
    let body = table.body(0).id;
    table.order(0, &[body], Verb::Build(kind("field-barrier"), at(36, 14)), false);
    table.order(0, &[body], Verb::Build(kind("tower"), at(23, 10)), false);
    let told: Vec<_> = table.heard(0, EventKind::Refused).into_iter().map(|it| it.text).collect();
    let causes = [
        "Build near a zone that you hold",
        "Not enough tin",
        "That is too far away",
        "That cannot be made",
    ];
    assert_eq!(told, causes);
    assert_eq!((table.world.buildings.len(), table.heard(1, EventKind::Refused).len()), (1, 0));
}

#[test]
fn a_building_is_flush_with_a_wall_or_leaves_a_lane_beside_it() {
    let mut table = yard(|_| ());
    for y in 3..7 {
        let row = offer(&mut table, "field-barrier", at(40, y));
        let gap = row.y.round() - 1 - 3;
        assert!(row.refusal.is_empty() && (gap == 0 || gap >= 2), "{row:?}");
    }
}

#[test]
fn a_barrier_stops_a_hull_and_their_shells_but_not_its_own_teams() {
    let mut table = yard(|setup| setup.rules = "armour".into());
    let park = |table: &mut Table, seat, place, yaw| {
        let slot = table.world.soldier_slot(seat).unwrap();
        table.body_mut(seat).shield = Ticks::ZERO;
        table.act(|step| systems::vehicles::place(step, slot, place, yaw));
    };
    park(&mut table, 0, zone(1), Angle::ZERO);
    park(&mut table, 1, at(52, 10), Angle::degrees(180));
    table.aim(1, 0);
    build(&mut table, "field-barrier", zone(1));
    table.wait(2.5);
    table.shoot(1, 0);
    table.shoot(0, 1);
    let barrier = table.world.bodies_of_army(0)[0];
    assert!(table.harm_to(0) == 0 && table.harm_to(1) > 0 && barrier.health < barrier.full_health);
    table.walk(1, -1, 0);
    table.wait(2.5);
    assert!(table.body(1).at.x > barrier.at.x);
}

#[test]
fn the_fallen_come_back_at_their_foremost_zone_that_has_no_enemy_near() {
    let mut table = yard(|_| ());
    take(&mut table, 0, 2);
    for (enemy, back) in [(zone(4), zone(2)), (at(66, 10), zone(1))] {
        table.put(1, enemy);
        table.topple(&[(1, 0)]);
        table.until(|table| table.stands(0));
        assert!(table.body(0).at.is_near(back, Fixed::whole(5)));
    }
}

#[test]
fn a_team_that_is_down_to_one_zone_waits_longer_for_a_body() {
    let mut table = yard(|_| ());
    for (place, wait) in [(2, 7.0), (3, 14.0)] {
        table.put(1, at(115, 10));
        take(&mut table, 0, place);
        table.topple(&[(0, 1)]);
        assert_about(table.until(|table| table.stands(1)), wait, 0.05);
    }
}

#[test]
fn a_bot_builds_a_turret_and_wrecks_an_enemys_building() {
    let mut table = yard(|setup| {
        setup.rules = "armour".into();
        last_is_a_bot("hard")(setup);
    });
    let slot = table.world.soldier_slot(0).unwrap();
    table.act(|step| systems::vehicles::place(step, slot, at(42, 13), Angle::ZERO));
    build(&mut table, "field-turret", at(42, 13));
    table.act(|step| systems::vehicles::place(step, slot, at(5, 10), Angle::ZERO));
    table.until(|table| {
        table.world.buildings_of(1).iter().any(|it| it.kind == kind("field-turret"))
    });
    table.until(|table| table.world.buildings_of(0).is_empty());
    table.tick();
    assert!(table.frame(1).bodies.iter().all(|it| !it.remembered));
}
