//! Bots use the whole arsenal, and the arena's pieces.

use super::table::*;
use crate::*;

/// A hard bot in seat 1 against a person who stands still.
fn duel(drawing: &str, lines: &str) -> Table {
    Table::with("deathmatch", 0, drawing, |setup| {
        last_is_a_bot("hard")(setup);
        adding(lines)(setup);
    })
}

fn has_hit_with(table: &Table, weapon: &str) -> bool {
    let mut hits = table.events.iter().filter(|it| it.kind == EventKind::Hit);
    hits.any(|hit| {
        hit.target == Some(0) && hit.with.is_some_and(|with| shipped().supply_name(with) == weapon)
    })
}

#[test]
fn a_bot_hurts_an_enemy_with_every_weapon_that_it_finds() {
    let row = ".".repeat(12);
    for weapon in ARSENAL.into_iter().filter(|id| !["knife", "mine"].contains(id)) {
        let mut table = duel(&format!("{row} {row} .0........1. {row} {row}"), "");
        table.give(1, weapon);
        if weapon == "flamethrower" {
            table.put(1, at(4, 2));
        }
        for _ in 0..20 * TICK_RATE {
            table.world.body_of_mut(0).into_iter().for_each(|body| body.health = 150);
            table.tick();
        }
        assert!(has_hit_with(&table, weapon), "{weapon}");
    }
}

#[test]
fn a_bot_lays_its_mine_where_it_has_met_an_enemy() {
    let mut table = duel("0.....1 .......", "");
    table.give(1, "mine");
    table.until(|table| table.world.projectiles.iter().any(|it| name_of(it.weapon) == "mine"));
    assert!(table.harm_to(0) > 0);
}

#[test]
fn a_bot_waits_for_its_lock() {
    let mut table = duel("0........1 ..........", "");
    table.arm(1, "launcher");
    table.until(|table| table.count(EventKind::Shot) > 0);
    assert_eq!(table.count(EventKind::Lock), 1);
}

#[test]
fn a_bot_shoots_a_crate_open_and_takes_what_it_held() {
    let mut table =
        duel("0#.......... .#...x....1. .#.......... ............", "crates = ['rifle']");
    assert!(table.until(|table| table.inventory(1).weapons.len() == 3) < 5.0);
}

#[test]
fn a_bot_pulls_a_switch_to_reach_a_weapon_behind_a_gate() {
    let rules = "rules = [
        { when = [9, 3], do = 'open', at = [[11, 2]], for = 4 },
        { when = [13, 3], do = 'open', at = [[11, 2]], for = 4 },
    ]";
    let drawing = "0#.........f.. .#.........f.. .#.....1...G.S .#.......k.f.k ...........f..";
    let mut table = duel(drawing, rules);
    table.body_mut(0).shield = Ticks::seconds(30);
    assert!(table.until(|table| table.holds(1) == "shotgun") < 6.0);
    assert!(table.until(|table| table.body(1).at.x < Fixed::whole(11)) < 20.0);
}

#[test]
fn a_bot_rides_a_lift_to_an_enemy_on_another_floor() {
    let mut table = duel("0....-..... .L...-...L. .....-1....", "links = [[[1, 1], [9, 1]]]");
    table.press(0, Buttons::FIRE, 1);
    assert!(table.until(|table| table.harm_to(0) > 0) < 5.0);
    assert_eq!(table.count(EventKind::Arrive), 1);
}

#[test]
fn a_bot_shoots_the_barrel_beside_an_enemy() {
    let mut table = duel("o........ .0......1 .........", "");
    table.until(|table| !table.stands(0));
    assert!(has_hit_with(&table, "barrel"));
}

#[test]
fn a_bot_goes_round_acid() {
    let mut table = duel("0#~~~~~~~~1 .#~~~~~~~~. .#~~~~~~~~. ...........", "");
    table.press(0, Buttons::FIRE, 1);
    table.until(|table| !table.stands(0));
    assert_eq!(table.harm_to(1), 0);
}

#[test]
fn a_bot_holds_a_keypad_to_reach_a_weapon_behind_a_blast_door() {
    let rules = "rules = [
        { when = [9, 3], do = 'open', at = [[11, 2]], for = 6 },
        { when = [13, 3], do = 'open', at = [[11, 2]], for = 6 },
    ]";
    let drawing = "0#.........f.. .#.........f.. .#.....1...K.S .#.......q.f.q ...........f..";
    let mut table = duel(drawing, rules);
    table.body_mut(0).shield = Ticks::seconds(60);
    assert!(table.until(|table| table.holds(1) == "shotgun") < 20.0);
}

#[test]
fn a_bot_goes_round_a_screen_and_wastes_no_shot_on_it() {
    let mut table = duel("........ ...I.... 0..I...1 ...I.... ........", "");
    let is_barred =
        |table: &Table| !table.game.has_clear_shot(&table.world, table.body(1), at(0, 2));
    assert!(is_barred(&table) && table.sees(1, 0));
    table.until(|table| table.inventory(1).uses > 0);
    assert!(!is_barred(&table));
}
