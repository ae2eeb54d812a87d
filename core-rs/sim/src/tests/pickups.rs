use super::table::*;
use crate::*;

#[test]
fn a_health_pad_gives_25_up_to_150_and_then_stays() {
    let mut table = Table::new("0.+.1");
    table.put(0, at(2, 0));
    table.tick();
    assert_eq!(table.health(0), 125);
    assert_about(table.until(|table| table.health(0) == 150), 15.0, 0.05);
    table.wait(16.0);
    assert_eq!((table.health(0), table.frame(0).pickups[0].ready), (150, Some(Fixed::ONE)));
}

#[test]
fn ammunition_stays_until_there_is_a_gun_to_use_it() {
    let mut table = Table::new("0.=.S.1");
    table.put(0, at(2, 0));
    table.tick();
    assert!(table.heard(0, EventKind::Pickup).is_empty());
    for x in [4, 2] {
        table.put(0, at(x, 0));
        table.tick();
    }
    assert_eq!((table.holds(0), table.inventory(0).in_hand().reserve), ("shotgun", Some(16)));
}

#[test]
fn the_fallen_drop_what_they_held() {
    let mut table = Table::new("0...1");
    table.arm(1, "chaingun");
    table.topple(&[(0, 1)]);
    table.put(0, at(4, 0));
    table.tick();
    assert_eq!(table.holds(0), "chaingun");
    assert!(table.frame(0).pickups.is_empty());
}

#[test]
fn a_dead_heat_for_a_pad_goes_either_way() {
    let first_wins = |seed| {
        let mut table = Table::with("deathmatch", 0, "0.+.1", |setup| setup.seed = seed);
        table.walk(0, 1, 0);
        table.walk(1, -1, 0);
        table.wait(0.5);
        table.health(0) > table.health(1)
    };
    assert!((10..=30).contains(&(0..40).filter(|&seed| first_wins(seed)).count()));
}

#[test]
fn one_shot_has_no_pads() {
    assert!(Table::with("deathmatch", 0, "0.+S=.1", one_shot).frame(0).pickups.is_empty());
}
