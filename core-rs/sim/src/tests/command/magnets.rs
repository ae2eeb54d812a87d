//! The Magnet Works' rules: wrecks and salvage, the coil gun, static and the Lodestone.

use super::field::*;
use crate::world::Wreck;

fn plain() -> Table {
    Table::field(&open(40, 12)).with_faction("magnets")
}

/// Has a body fall to the other side's blow.
fn slay(field: &mut Table, army: u8, name: &str, place: Vec2) {
    let id = field.dummy(army, name, place);
    let by = field.get(field.home(1 - army)).as_attacker();
    field.get_mut(id).falling = Some(crate::world::Blow { by: Some(by), ..Default::default() });
    field.tick();
}

#[test]
fn a_salvager_wins_a_quarter_of_the_cost_of_either_sides_wreck_once() {
    let pair = f32::from(data("nipper").cost.as_ref().unwrap().tin);
    let cases = [(1, "deployed-howitzer", (38, 25)), (0, "hussar", (25, 13))];
    for (army, name, won) in
        cases.into_iter().chain([(1, "nipper", ((pair / 8.0).round() as u32, 0))])
    {
        let mut field = plain();
        let salvagers = field.many(0, "salvager", &[at(8, 5), at(12, 5)]);
        slay(&mut field, army, name, at(10, 5));
        assert_eq!((field.frame(0).wrecks.len(), field.purse()), (1, (0, 0)));
        field.wait(5.0);
        assert_eq!((field.frame(0).wrecks.len(), field.purse()), (0, won));
        let [event] = &field.heard(0, EventKind::Salvage)[..] else { panic!("one is taken once") };
        assert_eq!((event.actor, event.amount.round() as u32), (Some(salvagers[0]), won.0 + won.1));
    }
}

#[test]
fn only_a_bought_unit_that_is_struck_down_leaves_a_wreck_and_only_for_a_while() {
    let mut field = plain();
    slay(&mut field, 1, "tent", corner(5, 5));
    slay(&mut field, 1, "small-doll", at(8, 5));
    let spent = field.add(1, "hussar", at(8, 5));
    field.wreck(spent);
    assert_eq!(field.world.wrecks.len(), 0);
    slay(&mut field, 1, "hussar", at(30, 2));
    assert_eq!((field.world.wrecks.len(), field.frame(0).wrecks.len()), (1, 0));
    let lay = field.until(|field| field.world.wrecks.is_empty());
    assert_about(lay, decimal(Wreck::LASTS.as_seconds()), 0.1);

    let mut field = plain().with_faction("guard");
    slay(&mut field, 1, "hussar", at(30, 2));
    assert_eq!(field.world.wrecks.len(), 0);
}

#[test]
fn an_idle_salvager_fetches_a_wreck_in_sight_and_comes_back_unless_it_is_guarded_or_told_to_hold() {
    for (is_guarded, verb, fetches) in
        [(false, Verb::Stop, true), (true, Verb::Stop, false), (false, Verb::Hold, false)]
    {
        let mut field = plain();
        let salvager = field.add(0, "salvager", at(10, 5));
        field.tell(&[salvager], verb);
        if is_guarded {
            field.dummy(1, "rifleman", at(18, 6));
        }
        slay(&mut field, 1, "hussar", at(19, 5));
        field.wait(8.0);
        assert_eq!(field.purse().0 > 0, fetches);
        assert!(field.gap(salvager, at(10, 5)) < 1.0);
    }
}

#[test]
fn a_wreck_goes_to_the_nearer_of_two_enemy_salvagers_and_at_a_tie_to_neither() {
    for (x, winners) in [(7, [false, true]), (8, [false; 2]), (9, [true, false])] {
        let mut field = plain();
        field.dummy(0, "salvager", at(x, 5));
        field.dummy(1, "salvager", at(12, 5));
        slay(&mut field, 1, "hussar", at(10, 5));
        field.wait(4.0);
        assert_eq!([0, 1].map(|army| field.world.armies[army].tin > 0), winners);
    }
}

#[test]
fn a_friend_mends_by_the_best_aura_that_it_is_in_and_not_by_all() {
    let mended = |names: &[&str]| {
        let mut field = plain();
        let friend = field.dummy(0, "wrecker", at(10, 5));
        (4..).zip(names).for_each(|(y, name)| drop(field.many(0, name, &[at(8, y)])));
        field.get_mut(friend).health = 10;
        field.wait(5.0);
        field.get(friend).health - 10
    };
    let (welded, led) = (mended(&["salvager"]), mended(&["colonel"]));
    assert!(welded > 0 && mended(&["salvager", "salvager", "colonel"]) == welded.max(led));
}

#[test]
fn a_coil_gun_shells_a_crowd_from_afar_as_it_stops_and_spares_friends() {
    let mut field = plain();
    let around = [(1, 20, 5), (1, 20, 6), (0, 20, 4)];
    let around = around.map(|(army, x, y)| field.dummy(army, "clanger", at(x, y)));
    let gun = field.add(0, "coil-gun", at(2, 5));
    field.tell(&[gun], Verb::AttackMove(at(30, 5)));
    field.until(|field| field.lost(around[0]) > 0);
    assert_eq!(around.map(|id| field.lost(id) > 0), [true, true, false]);
    assert!(field.gap(gun, at(20, 5)) > 7.5 && field.count(EventKind::Wake) == 0);
}

#[test]
fn a_coil_gun_backs_away_from_what_is_too_close_to_hit() {
    for is_ordered in [false, true] {
        let mut field = plain();
        let enemy = field.dummy(1, "clanger", at(10, 5) + Vec2::new(Fixed::HALF, Fixed::ZERO));
        let gun = field.add(0, "coil-gun", at(9, 5));
        field.tell(&[gun], if is_ordered { Verb::Attack(enemy) } else { Verb::Stop });
        assert!(field.until(|field| field.lost(enemy) > 0) < 4.0);
    }
}

#[test]
fn static_is_a_storm_on_friend_and_foe() {
    let mut field = plain();
    let caster = field.charged("dynamo", at(2, 5));
    let caught = [(1, "clanger", 10), (1, "gyro", 11), (0, "clanger", 9), (1, "clanger", 13)];
    let caught = caught.map(|(army, name, x)| field.dummy(army, name, at(x, 5)));
    field.tell(&[caster], Verb::Cast(at(10, 5)));
    field.wait(4.0);
    let whole = cast_damage("dynamo");
    assert_eq!(caught.map(|id| field.lost(id)), [whole, whole, whole, 0]);
}

#[test]
fn a_well_drags_enemies_to_its_spot_but_no_friend_nor_what_has_deployed_nor_through_rock() {
    let rows = [open(30, 7), format!("{}RRRRR{} ", ".".repeat(8), ".".repeat(17)), open(30, 3)];
    let mut field = Table::field(&rows.concat());
    let hero = field.charged("lodestone", at(3, 5));
    let around = [(1, "salvager", 13, 5), (0, "salvager", 10, 2), (1, "open-umbrella", 8, 3)];
    let around: Vec<_> = (around.into_iter().chain([(1, "salvager", 10, 8)]))
        .map(|(army, name, x, y)| field.add(army, name, at(x, y)))
        .collect();
    around.iter().for_each(|&id| field.tell(&[id], Verb::Hold));
    field.tell(&[hero], Verb::Cast(at(10, 5)));
    field.tell(&[hero], Verb::Hold);
    field.wait(3.0);
    let gaps: Vec<_> = around.iter().map(|&id| field.gap(id, at(10, 5)).round() as i32).collect();
    assert_eq!(gaps, [1, 3, 3, 3]);
    assert!(field.lost(around[0]) > 0 && field.lost(around[1]) == 0);
}

#[test]
fn the_lodestone_burns_the_enemy_units_on_the_ground_around_it() {
    let mut field = plain();
    field.dummy(0, "lodestone", at(10, 5));
    let around = [(1, "clanger", 12), (1, "clanger", 16), (0, "clanger", 9), (1, "gyro", 11)];
    let around = around.into_iter().chain([(1, "tent", 7)]);
    let around: Vec<_> = around.map(|(army, name, x)| field.dummy(army, name, at(x, 5))).collect();
    let before = field.lost(around[0]);
    field.wait(5.0);
    let burns = i32::from(data("lodestone").aura.as_ref().unwrap().burns);
    let lost: Vec<_> = around.iter().map(|&id| field.lost(id)).collect();
    assert!(burns > 0 && lost == [before + 5 * burns, 0, 0, 0, 0], "{lost:?}");
}
