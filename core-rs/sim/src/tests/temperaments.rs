//! Bots' temperaments: how they are dealt, and what a player would tell them by.

use super::table::*;
use crate::*;

/// The health lies just behind the bot, and the ammunition far beyond it.
const YARD: &str = "
    ........................
    ........................
    ........................
    0.....1.+...............
    ........................
    ......................=.
    ........................";

fn yard(temperament: &str) -> Table {
    yard_of(YARD, temperament)
}

fn yard_of(drawing: &str, temperament: &str) -> Table {
    let mut table = Table::with("deathmatch", 0, drawing, last_is_a_bot("normal"));
    let place = shipped().bots.temperaments.iter().position(|it| it.id == temperament);
    table.world.seat_mut(1).mind.temperament = Some(place.unwrap() as u8);
    table
}

fn gap(table: &Table) -> f32 {
    decimal(table.body(0).at.distance(table.body(1).at))
}

/// The bot's mean distance from a person who stands still and cannot be toppled.
fn fights_from(temperament: &str, health: i32) -> f32 {
    let mut table = yard(temperament);
    table.put(0, at(11, 2));
    table.put(1, at(16, 3));
    table.body_mut(1).health = health;
    table.world.pickups.clear();
    let gaps = (0..6 * TICK_RATE).map(|_| {
        table.body_mut(0).health = 150;
        table.tick();
        gap(&table)
    });
    gaps.sum::<f32>() / (6 * TICK_RATE) as f32
}

#[test]
fn a_full_match_has_each_temperament_with_a_gun_that_suits_it() {
    for seed in 0..10 {
        let table = Table::of(bot_match("deathmatch", 0, seed));
        let dealt = |seat| usize::from(table.row(seat).temperament.unwrap());
        for seat in 0..8 {
            let (it, gun) = (&shipped().bots.temperaments[dealt(seat)], table.inventory(seat));
            assert!((it.guns_from..=it.guns_to).contains(&gun.weapon(shipped()).best_at));
        }
        assert!((0..4).all(|place| (0..8).any(|seat| dealt(seat) == place)), "{seed}");
    }
}

#[test]
fn people_squadmates_and_the_novice_have_no_temperament() {
    let players = vec![person("Ann", None)];
    let setup = Setup { players, bots: bots(1, "novice"), ..bot_match("deathmatch", 0, 1) };
    for table in [Table::of(setup), Table::of(bot_match("survival", 1, 1))] {
        assert!(table.frame(0).seats.iter().all(|row| row.temperament.is_none()));
    }
}

#[test]
fn a_rusher_closes_in_a_sniper_keeps_away_and_a_hurt_scavenger_backs_off() {
    assert!(fights_from("rusher", 100) + 1.5 < fights_from("sniper", 100));
    assert!(fights_from("scavenger", 100) < fights_from("scavenger", 30));
}

#[test]
fn a_guard_keeps_to_its_post_while_a_rusher_runs_at_a_far_enemy() {
    let nearest = |temperament| {
        let mut table = yard_of(&YARD.replace('+', "."), temperament);
        table.put(1, at(18, 3));
        let gaps = (0..4 * TICK_RATE).map(|_| {
            table.body_mut(0).health = 150;
            table.tick();
            gap(&table)
        });
        gaps.fold(f32::MAX, f32::min)
    };
    assert!(nearest("rusher") < 6.0);
    assert!(nearest("guard") > 10.0);
}

#[test]
fn a_scavenger_turns_from_a_fight_for_a_pickup_and_a_rusher_does_not() {
    let taken = |temperament| {
        let mut table = yard(temperament);
        table.wait(1.2);
        table.count(EventKind::Pickup)
    };
    assert_eq!(["scavenger", "rusher"].map(taken), [1, 0]);
}
