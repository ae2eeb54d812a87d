//! What every mode keeps in the world, and how many seats it has.

use super::table::*;
use crate::{modes::ModeState, *};
use std::collections::BTreeSet;

#[test]
fn a_snapshot_with_another_modes_state_is_refused() {
    let mut table = Table::of(bot_match("capture", 2, 1));
    assert!(table.game.restore(&table.world.to_bytes()).is_ok());
    for other in [Table::of(bot_match("bacon", 2, 1)).world.mode, ModeState::Unset] {
        table.world.mode = other;
        let refusal = table.game.restore(&table.world.to_bytes()).unwrap_err();
        assert_eq!(refusal.0, "the mode's state is out of range");
    }
}

#[test]
fn a_snapshot_with_a_flag_of_no_team_is_refused() {
    let mut table = Table::of(bot_match("capture", 2, 1));
    let ModeState::Capture(raid) = &mut table.world.mode else { unreachable!() };
    raid.flags[0].owner = Some(2);
    assert!(table.game.restore(&table.world.to_bytes()).is_err());
}

#[test]
fn nobody_joins_a_seat_that_the_mode_has_no_room_for() {
    let mut table = Table::of(bot_match("survival", 1, 1));
    table.input(4).seating = Some(Seating::Join(Name::default()));
    table.tick();
    assert_eq!(table.frame(0).seats.len(), 4);
}

/// Plays sixteen bots until one in a high seat has a kill, on foot and under each ruleset of vehicles.
fn plays_with_sixteen(modes: &[&str]) {
    for mode in listed_modes().into_iter().filter(|mode| modes.contains(&mode.id.as_str())) {
        let teams = mode.teams[0];
        let setup = Setup { bots: bots(SEATS, "hard"), ..bot_match(&mode.id, teams, 1) };
        assert!(
            Game::new(setup.clone()).is_err(),
            "{} fits sixteen on an arena for eight",
            mode.id
        );
        let ways = [("arsenal", "toytown"), ("armour", "attic"), ("mixed", "attic")];
        for (rules, map) in ways.into_iter().take(if mode.id == "gun-game" { 1 } else { 3 }) {
            let mut table =
                Table::of(Setup { rules: rules.into(), map: map.into(), ..setup.clone() });
            assert!((0..16).all(|seat| table.stands(seat)), "{} {rules}", mode.id);
            table.until(|table| table.world.seats[8..].iter().any(|seat| seat.kills > 0));
            assert_eq!(table.game.restore(&table.world.to_bytes()).as_ref(), Ok(&table.world));
            let rows = table.frame(15).seats;
            let scores = table.world.teams.iter().map(|team| team.score);
            assert_eq!(
                rows.iter().map(|row| row.points).sum::<i32>(),
                scores.sum::<i32>(),
                "{}",
                mode.id
            );
            let colours: BTreeSet<_> = rows.iter().map(|row| row.colour).collect();
            assert_eq!(colours.len(), if teams == 0 { SEATS } else { teams.into() }, "{}", mode.id);
        }
    }
}

#[test]
fn the_modes_of_kills_play_with_sixteen_on_foot_and_in_vehicles() {
    plays_with_sixteen(&["deathmatch", "recon", "gun-game", "last-standing", "vip"]);
}

#[test]
fn the_modes_of_zones_and_flags_play_with_sixteen_on_foot_and_in_vehicles() {
    plays_with_sixteen(&["hardzone", "territory", "conquest", "capture", "bacon"]);
}
