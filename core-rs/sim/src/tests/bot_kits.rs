//! Bots use their kits' abilities, answer those of others, and run and dodge.

use super::table::*;
use crate::{frame::Stride, *};

const YARD: &str = "
    ................
    ................
    ................
    ................
    ....0......1....
    ................
    ................
    ................
    ................";

/// A person with one kit in seat 0, against a bot with another.
fn duel(own: &str, level: &str, kit: &str) -> Table {
    Table::with("deathmatch", 0, YARD, |setup| {
        last_is_a_bot(level)(setup);
        setup.players[0].loadout.kit = shipped().kits.named(own);
        setup.bots[0].kit = shipped().kits.named(kit);
    })
}

/// Has the person fire at the bot for some seconds, and keeps both on their feet.
fn spar(table: &mut Table, seconds: u32) {
    table.input(0).buttons = Buttons::FIRE;
    for _ in 0..seconds * TICK_RATE {
        table.aim(0, 1);
        table.body_mut(0).health = 150;
        table.body_mut(1).health = table.health(1).max(60);
        table.tick();
    }
}

fn count_by(table: &Table, seat: u8, kind: EventKind) -> usize {
    table.events.iter().filter(|it| it.kind == kind && it.seat == Some(seat)).count()
}

#[test]
fn a_bot_uses_each_kits_ability_in_a_fight_and_saves_it_while_alone() {
    for kit in shipped().kits.ids().map(name_of) {
        let mut table = duel("guardian", "expert", kit);
        table.body_mut(0).shield = Ticks::seconds(60);
        table.wait(3.0);
        assert_eq!(count_by(&table, 1, EventKind::Ability), 0, "{kit}");
        table.put(0, at(4, 4));
        table.put(1, at(12, 4));
        spar(&mut table, 8);
        assert!(count_by(&table, 1, EventKind::Ability) > 0, "{kit}");
    }
}

#[test]
fn a_hurt_bot_stays_by_its_drum_until_it_has_mended() {
    let mut table = duel("guardian", "expert", "drummer");
    table.body_mut(0).shield = Ticks::seconds(60);
    table.body_mut(1).health = 40;
    assert!(table.until(|table| table.health(1) >= 90) < 8.0);
}

#[test]
fn a_decoy_draws_a_bots_fire() {
    let mut table = duel("trickster", "hard", "guardian");
    table.press(0, Buttons::ABILITY, 1);
    table.wait(1.2);
    let mut hits = table.events.iter().filter(|it| it.kind == EventKind::Hit);
    assert!(hits.any(|hit| table.kind_of(hit.victim) == "kit-decoy"));
    assert_eq!(table.harm_to(0), 0);
}

#[test]
fn a_bot_runs_from_under_a_barrage() {
    let mut table = duel("spotter", "expert", "guardian");
    table.aim(0, 1);
    table.press(0, Buttons::ABILITY, 1);
    table.body_mut(0).shield = Ticks::seconds(60);
    assert!(table.until(|table| table.inventory(1).footwork.stride != Stride::Walking) < 0.5);
    table.wait(3.5);
    assert!(table.count(EventKind::Blast) > 0);
    assert_eq!(table.harm_to(1), 0);
}

#[test]
fn a_hard_bot_dodges_under_fire_and_a_novice_never_does() {
    let dodges = |level| {
        let mut table = duel("drummer", level, "spotter");
        spar(&mut table, 30);
        assert!(table.harm_to(1) > 0, "{level}");
        count_by(&table, 1, EventKind::Dodge)
    };
    assert!(dodges("hard") > 0);
    assert_eq!(dodges("novice"), 0);
}
