//! Weapons, targets, and what idle units do of their own accord.

use super::field::*;

fn plain() -> Table {
    Table::field(&open(40, 12))
}

const HILL: &str =
    "00000000000000111111 00000000000000111111 00000000000000111111 00000000000>>>111111";

#[test]
fn each_weapon_has_its_damage_interval_and_range_and_only_some_hit_air() {
    let weapons = [
        ("sapper", 10, 1.0, 1, false),
        ("rifleman", 14, 0.9, 5, true),
        ("hussar", 28, 1.2, 1, false),
        ("howitzer", 30, 1.6, 6, false),
        ("biplane", 18, 0.9, 6, true),
        ("colonel", 36, 1.0, 6, true),
        ("tower", 24, 0.9, 7, true),
    ];
    for (name, damage, interval, range, hits_air) in weapons {
        let harm = |target, distance: i32| {
            let mut field = plain();
            let unit = field.add(0, name, at(4, 5));
            field.tell(&[unit], Verb::Hold);
            let place = field.get(unit).at + corner(distance, 0);
            let enemy = field.dummy(1, target, place);
            field.wait(5.0);
            let hits: Vec<_> = field.events.iter().filter(|it| it.kind == EventKind::Hit).collect();
            let [first, second, ..] = hits[..] else { return None };
            assert_eq!(first.victim.unwrap().0, enemy);
            assert_about((second.tick - first.tick) as f32 / 60.0, interval, 0.02);
            Some(first.amount.round())
        };
        assert_eq!(
            (harm("howitzer", range), harm("howitzer", range + 1)),
            (Some(damage), None),
            "{name}"
        );
        assert_eq!(harm("biplane", range).is_some(), hits_air, "{name}");
    }
}

#[test]
fn an_attack_move_takes_soldiers_before_workers_and_workers_before_buildings() {
    let mut field = plain();
    let enemies = [("rifleman", 14), ("sapper", 13), ("tent", 11)]
        .map(|(it, x)| field.dummy(1, it, at(x, 5)));
    let army = field.many(0, "biplane", &[at(8, 4), at(8, 6)]);
    field.tell(&army, Verb::AttackMove(at(30, 5)));
    field.finish(&army);
    let fallen = field.events.iter().filter(|it| it.kind == EventKind::Kill);
    assert!(fallen.map(|it| it.victim.unwrap().0).eq(enemies));
}

#[test]
fn a_whole_army_gets_at_one_building() {
    for name in ["hussar", "rifleman"] {
        let mut field = plain();
        let target = field.add(1, "headquarters", corner(25, 6));
        let army = field.crowd(0, name, 16, at(5, 6));
        field.tell(&army, Verb::AttackMove(at(25, 6)));
        field.until(|field| !field.has(target));
        let struck = army.iter().filter(|&&id| field.get(id).attacks > 2).count();
        assert!(struck >= 14, "{struck} of the {name}s");
    }
}

#[test]
fn an_attack_goes_on_to_where_its_target_was_last_seen() {
    let mut field = plain();
    let (gun, quarry) = (field.add(0, "howitzer", at(2, 5)), field.add(1, "sapper", at(11, 5)));
    field.tell(&[gun], Verb::Attack(quarry));
    field.tell(&[quarry], Verb::Move(at(39, 5)));
    field.finish(&[gun]);
    assert!((9.0..20.0).contains(&field.gap(gun, at(2, 5))));
}

#[test]
fn an_idle_unit_goes_for_an_enemy_nearby_is_not_lured_far_and_comes_back() {
    let mut field = plain();
    let (guard, bait) =
        (field.add(0, "rifleman", at(2, 5)), field.add(1, "umbrella-cart", at(10, 5)));
    field.tell(&[bait], Verb::Move(at(39, 5)));
    field.until(|field| field.gap(guard, at(2, 5)) > 3.0);
    field.until(|field| {
        assert!(field.gap(guard, at(2, 5)) < 11.0);
        field.verb(guard).is_none()
    });
    assert!(field.gap(guard, at(2, 5)) < 1.0);
}

#[test]
fn idle_units_that_are_shelled_from_out_of_sight_answer_together() {
    let mut field = plain();
    let ours = field.many(0, "hussar", &[at(10, 5), at(8, 3), at(8, 7)]);
    let gun = field.add(1, "deployed-howitzer", at(21, 5));
    assert!(field.shown(0, gun).is_none());
    field.dummy(1, "biplane", at(12, 0));
    field.until(|field| !field.has(gun));
    assert!(ours.iter().all(|&id| field.get(id).attacks > 0));
    assert_eq!(field.lines(0, EventKind::Alert), ["Under attack"]);
}

#[test]
fn an_idle_unit_withdraws_from_what_it_cannot_answer() {
    let behind_rocks = || Table::field(&"..............R..... ".repeat(4));
    let cases = [
        (Table::hilly(&open(20, 4), HILL), "rifleman", "rifleman"),
        (behind_rocks(), "hussar", "rifleman"),
        (plain(), "hussar", "biplane"),
        (plain(), "sapper", "rifleman"),
        (plain(), "fireworker", "rifleman"),
    ];
    for (mut field, name, attacker) in cases {
        let enemy = field.add(1, attacker, at(16, 1));
        field.tell(&[enemy], Verb::Hold);
        let unit = field.add(0, name, at(11, 1));
        field.wait(15.0);
        assert!((1..=40).contains(&field.lost(unit)) && field.gap(unit, at(16, 1)) > 7.0, "{name}");
    }
}

#[test]
fn trees_and_rocks_fall_only_to_an_attack_that_is_ordered_on_them() {
    for (glyph, name) in [("F", "hussar"), ("R", "rifleman"), ("F", "deployed-howitzer")] {
        let mut field =
            Table::field(&format!(".......###.... ........{glyph}..... .......###...."));
        let (unit, barrier) = ([field.add(0, name, at(2, 1))], field.prop(8, 1));
        let caster = [field.add(0, "fireworker", at(1, 0))];
        field.get_mut(caster[0]).orders_mut().unwrap().charge = Ticks::seconds(100);
        field.tell(&caster, Verb::Cast(at(8, 1)));
        field.wait(5.0);
        field.tell(&unit, Verb::AttackMove(at(12, 1)));
        field.finish(&unit);
        assert!(field.lost(barrier) == 0 && field.gap(unit[0], at(12, 1)) > 4.0);
        field.tell(&unit, Verb::Move(at(2, 1)));
        field.queue(&unit, Verb::Deploy);
        field.queue(&unit, Verb::Attack(barrier));
        field.queue(&unit, Verb::Move(at(12, 1)));
        field.finish(&unit);
        assert!(!field.has(barrier) && field.gap(unit[0], at(12, 1)) < 0.5, "{name}");
    }
}

#[test]
fn heaps_cannot_be_attacked() {
    let mut field = Table::field("......h. ........");
    let (unit, heap) = ([field.add(0, "hussar", at(2, 0))], field.prop(6, 0));
    field.tell(&unit, Verb::Attack(heap));
    field.wait(5.0);
    assert_eq!((field.lost(heap), field.verb(unit[0])), (0, None));
}

#[test]
fn a_tower_holds_its_fire_until_it_is_finished() {
    let mut field = plain().rich();
    let (worker, enemy) = (field.add(0, "sapper", at(2, 5)), field.dummy(1, "howitzer", at(10, 5)));
    let tower = field.build(&[worker], "tower", corner(5, 5));
    field.until(|field| field.is_built(tower));
    assert_eq!(field.lost(enemy), 0);
    assert!(field.until(|field| field.lost(enemy) > 0) < 1.0);
}
