//! How groups move, and the ways in which that goes wrong in other games.

use super::field::*;

/// Two rooms, with a short way between them and a long way round.
const DOORWAY: &str = "
    ..............##..............
    ..............##..............
    ..............##..............
    ..............................
    ..............................
    ..............##..............
    ..............##..............
    ..............##..............
    ..............##..............
    ..............##..............
    ..............##..............
    ..............##..............
    ..............##..............
    ..............................";

fn closest(field: &Table, ids: &[BodyId]) -> f32 {
    let pairs = ids.iter().flat_map(|a| ids.iter().filter(move |&b| a < b).map(move |b| (*a, *b)));
    pairs.map(|(a, b)| field.gap(a, field.get(b).at)).fold(f32::MAX, f32::min)
}

#[test]
fn a_group_keeps_its_shape_and_its_slowest_members_pace() {
    let mut field = Table::field(&open(40, 12));
    let group = [("hussar", 2, 3), ("howitzer", 4, 5), ("biplane", 2, 7), ("rifleman", 0, 5)];
    let ids = group.map(|(name, x, y)| field.add(0, name, at(x, y)));
    field.tell(&ids, Verb::Move(at(18, 5)));
    field.queue(&ids, Verb::Move(at(34, 5)));
    field.wait(4.0);
    for (id, (_, x, y)) in ids.into_iter().zip(group) {
        assert!(field.gap(id, at(x + 11, y)) < 0.4);
    }
    field.finish(&ids);
    for (id, (_, x, y)) in ids.into_iter().zip(group) {
        assert!(field.gap(id, at(x + 32, y)) < 0.4);
    }
}

#[test]
fn an_order_to_a_spot_within_a_group_draws_it_together() {
    let mut field = Table::field(&open(20, 12));
    let ids = field.many(0, "rifleman", &[at(2, 2), at(16, 2), at(2, 10), at(16, 10), at(9, 1)]);
    field.tell(&ids, Verb::Move(at(9, 6)));
    field.finish(&ids);
    assert!(ids.iter().all(|&id| field.gap(id, at(9, 6)) < 1.6) && closest(&field, &ids) > 0.6);
}

#[test]
fn idle_friends_step_aside() {
    let crossing = |bystanders| {
        let mut field = Table::field(&open(30, 12));
        let crowd = field.crowd(0, "rifleman", bystanders, at(15, 5));
        crowd.first().into_iter().for_each(|_| field.tell(&crowd, Verb::Move(at(15, 5))));
        field.finish(&crowd);
        let gun = field.add(0, "howitzer", at(2, 5));
        field.tell(&[gun], Verb::Move(at(28, 5)));
        let seconds = field.finish(&[gun]);
        assert!(field.gap(gun, at(28, 5)) < 0.5);
        assert!(crowd.iter().all(|&id| field.gap(id, at(15, 5)) < 6.0), "nobody is carried off");
        seconds
    };
    assert_about(crossing(40), crossing(0), 3.5);
}

#[test]
fn a_crowded_doorway_makes_a_queue_and_never_a_detour_or_a_dropped_order() {
    let mut field = Table::field(DOORWAY);
    let ids = field.crowd(0, "rifleman", 60, at(6, 4));
    field.tell(&ids, Verb::Move(at(24, 4)));
    let seconds = field.until(|field| {
        assert!(ids.iter().all(|&id| field.gap(id, at(14, 13)) > 2.0), "nobody goes round");
        assert!(closest(field, &ids) > 0.7 - 0.35 / 4.0, "nobody is squashed");
        ids.iter().all(|&id| field.verb(id).is_none())
    });
    assert!(seconds < 20.0, "{seconds}");
    assert!(ids.iter().all(|&id| field.get(id).at.x > Fixed::whole(16)));
}

#[test]
fn an_idle_crowd_that_fills_a_doorway_makes_way() {
    let mut field = Table::field(DOORWAY);
    let crowd = field.crowd(0, "hussar", 20, at(20, 4));
    field.tell(&crowd, Verb::Move(at(15, 4)));
    field.finish(&crowd);
    let guns = field.crowd(0, "howitzer", 5, at(4, 4));
    field.tell(&guns, Verb::Move(at(27, 4)));
    let seconds = field.finish(&guns);
    assert!(seconds < 20.0 && guns.iter().all(|&id| field.gap(id, at(27, 4)) < 4.0), "{seconds}");
}

#[test]
fn friends_who_meet_in_a_doorway_get_past_each_other() {
    let mut field = Table::field(DOORWAY);
    let (west, east) =
        (field.crowd(0, "hussar", 15, at(6, 4)), field.crowd(0, "howitzer", 15, at(23, 4)));
    field.tell(&west, Verb::Move(at(24, 4)));
    field.tell(&east, Verb::Move(at(5, 4)));
    let seconds = field.finish(&[&west[..], &east].concat());
    assert!(seconds < 25.0, "{seconds}");
    assert!(west.iter().all(|&id| field.gap(id, at(24, 4)) < 5.0));
    assert!(east.iter().all(|&id| field.gap(id, at(5, 4)) < 5.0));
}

#[test]
fn friends_who_cannot_step_aside_are_squeezed_past() {
    for name in ["deployed-howitzer", "hussar"] {
        let mut field = Table::field(DOORWAY);
        let guards = field.many(0, name, &[at(14, 3), at(14, 4)]);
        field.tell(&guards, Verb::Hold);
        let ids = field.crowd(0, "rifleman", 6, at(8, 4));
        field.tell(&ids, Verb::Move(at(24, 4)));
        assert!(field.finish(&ids) < 15.0 && ids.iter().all(|&id| field.gap(id, at(24, 4)) < 3.0));
    }
}

#[test]
fn enemies_block_a_doorway_and_the_order_stands_until_they_are_gone() {
    let mut field = Table::field(DOORWAY);
    let guards = [at(14, 3), at(14, 4)].map(|place| field.dummy(1, "hussar", place));
    let unit = field.add(0, "rifleman", at(8, 4));
    field.tell(&[unit], Verb::Move(at(24, 4)));
    field.wait(20.0);
    assert!(field.get(unit).at.x < at(14, 4).x);
    field.wreck(guards[0]);
    field.finish(&[unit]);
    assert!(field.gap(unit, at(24, 4)) < 0.5);
}

#[test]
fn a_lone_enemy_in_the_way_is_walked_round() {
    let mut field = Table::field(&open(20, 5));
    field.dummy(1, "howitzer", at(10, 2));
    let unit = field.add(0, "rifleman", at(2, 2));
    field.tell(&[unit], Verb::Move(at(18, 2)));
    assert_about(field.until(|field| field.gap(unit, at(18, 2)) < 0.5), 5.3, 0.5);
}

#[test]
fn a_building_that_is_laid_across_the_way_is_walked_round() {
    let mut field = Table::field(DOORWAY);
    let unit = field.add(0, "hussar", at(2, 4));
    field.tell(&[unit], Verb::Move(at(24, 4)));
    field.wait(1.0);
    field.add(0, "tent", corner(15, 4));
    field.finish(&[unit]);
    assert!(field.gap(unit, at(24, 4)) < 0.5);
}

#[test]
fn an_army_that_is_sent_out_of_reach_gathers_at_the_nearest_place_and_stops() {
    let mut field = Table::field(&"....................R..... ".repeat(10));
    let ids = field.crowd(0, "hussar", 30, at(5, 5));
    let goal = at(24, 5);
    let enemy = field.dummy(1, "rifleman", goal);
    for verb in [Verb::Move(goal), Verb::AttackMove(goal), Verb::Attack(enemy)] {
        field.tell(&ids, verb);
        let seconds = field.finish(&ids);
        assert!(seconds < 12.0, "{verb:?} took {seconds}");
        assert!(ids.iter().all(|&id| field.gap(id, at(19, 5)) < 7.5));
    }
}

#[test]
fn units_on_one_spot_part_toward_no_point_of_the_compass() {
    let mut field = Table::field(&open(21, 21));
    let mut drift = Vec2::ZERO;
    for _ in 0..12 {
        let ids = field.many(0, "rifleman", &[at(10, 10); 8]);
        field.wait(2.0);
        assert!(closest(&field, &ids) > 0.62);
        ids.iter().for_each(|&id| drift += field.get(id).at - at(10, 10));
        ids.into_iter().for_each(|id| field.wreck(id));
    }
    assert!(decimal(drift.length()) / 96.0 < 0.15);
}

#[test]
fn a_flyer_crosses_walls_cliffs_buildings_and_crowds_in_a_straight_line() {
    let levels = "0000000011110000 000000>>11110000 0000000000000000";
    let mut field = Table::hilly("....H........F.. ................ ................", levels);
    field.add(0, "tent", corner(10, 1));
    field.dummy(1, "howitzer", at(6, 0));
    let plane = field.add(0, "biplane", at(0, 0));
    field.tell(&[plane], Verb::Move(at(15, 0)));
    assert_about(field.until(|field| field.gap(plane, at(15, 0)) < 0.5), 3.1, 0.3);
}
