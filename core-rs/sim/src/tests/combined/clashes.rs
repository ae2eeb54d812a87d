//! Soldiers against armies.

use super::*;

/// Has Cat fire at the nearest of some bodies, and back away if `kites`, until she or they are gone.
/// It gives how many of them fell.
fn fight(table: &mut Table, foes: &[BodyId], kites: Option<f32>) -> usize {
    for _ in 0..60 * TICK_RATE {
        let Some(from) = table.world.body_of(2).map(|it| it.at) else { break };
        let standing = foes.iter().filter_map(|&id| table.world.body(id));
        let Some(gap) = standing.map(|it| it.at - from).min_by_key(|it| it.squared()) else {
            break;
        };
        let input = table.input(2);
        input.set_aim(Angle::of(gap), Angle::ZERO);
        input.buttons = Buttons::FIRE;
        let way = kites.map_or(0, |keeps| if decimal(gap.length()) < keeps { -1 } else { 1 });
        input.set_movement(gap.unit() * Fixed::whole(way));
        table.tick();
    }
    foes.iter().filter(|&&id| !table.has(id)).count()
}

/// What one use of a weapon does to an enemy so far away.
fn harm(weapon: &str, name: &str, gap: i32) -> i32 {
    let mut table = Table::ranks();
    table.put(2, at(24, 34));
    table.arm(2, weapon);
    let target = table.dummy(1, name, at(24 + gap, 34));
    table.press(2, Buttons::FIRE, 1);
    table.wait(1.5);
    table.lost(target)
}

#[test]
fn units_and_towers_see_chase_and_topple_a_soldier_for_their_commander() {
    for (name, gap) in [("rifleman", 8), ("hussar", 3), ("biplane", 8), ("tower", 6)] {
        let mut table = Table::ranks();
        table.put(2, at(24, 34));
        table.add(1, name, at(24 + gap, 34));
        assert!(table.until(|it| !it.stands(2)) < 30.0, "{name}");
        assert_eq!((table.row(1).kills, table.row(2).deaths), (1, 1), "{name}");
    }
}

#[test]
fn small_arms_do_little_to_buildings_and_armour_and_rockets_do_more() {
    let [unit, armour, building] =
        ["hussar", "howitzer", "barracks"].map(|it| harm("pistol", it, 5));
    assert!(
        building > 0 && building * 4 <= unit && armour * 2 <= unit,
        "{unit} {armour} {building}"
    );
    assert!(harm("launcher", "howitzer", 5) > 8 * armour);
    assert!(harm("launcher", "barracks", 6) > 8 * building);
}

#[test]
fn a_shot_from_beyond_an_armys_answer_does_nothing_to_it() {
    let ranks = shipped().mode("combined").unwrap().file.soldiers.as_ref().unwrap();
    for sort in [&ranks.small_arms, &ranks.charges, &ranks.guns] {
        assert!(sort.full + sort.fades <= ranks.answer.reach);
    }
    let [near, far, beyond] = [5, 9, 16].map(|gap| harm("bolt-rifle", "hussar", gap));
    assert!(near > far && far > 0 && beyond == 0, "{near} {far} {beyond}");
}

#[test]
fn one_who_hurts_an_army_shows_to_it_and_is_answered_from_beyond_its_reach() {
    let mut table = Table::ranks();
    table.put(2, at(24, 34));
    table.add(1, "tower", corner(35, 34));
    table.wait(2.0);
    assert_eq!(table.harm_to(2), 0);
    table.press(2, Buttons::FIRE, 1);
    table.wait(2.0);
    assert!(table.sees(1, 2) && table.harm_to(2) > 0);
    table.wait(4.0);
    let harm = table.harm_to(2);
    table.wait(3.0);
    assert!(!table.sees(1, 2) && table.harm_to(2) == harm);
}

#[test]
fn a_soldier_who_never_misses_beats_three_riflemen_and_loses_to_six() {
    for (count, wins) in [(3, true), (6, false)] {
        let mut table = Table::ranks();
        table.put(2, at(24, 34));
        let foes = table.crowd(1, "rifleman", count, at(30, 34));
        let fell = fight(&mut table, &foes, None);
        assert_eq!((table.stands(2), usize::from(table.row(2).kills)), (wins, fell), "{count}");
    }
}

#[test]
fn keeping_out_of_reach_with_a_rifle_does_not_beat_an_army() {
    let mut routs = Vec::new();
    for (name, count) in
        [("rifleman", 8), ("spitter", 10), ("hussar", 4), ("nipper", 16), ("wrecker", 4)]
    {
        for keeps in [7.0, 9.0, 14.0] {
            let mut table = Table::ranks();
            table.put(2, at(48, 34));
            table.arm(2, "rifle");
            let foes = table.crowd(1, name, count, at(58, 34));
            let fell = fight(&mut table, &foes, Some(keeps));
            routs.extend((fell * 2 > count.into()).then_some((name, keeps, fell)));
        }
    }
    assert_eq!(routs, []);
}
