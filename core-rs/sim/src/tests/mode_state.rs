//! What every mode keeps in the world, and how many seats it has.

use super::table::*;
use crate::{
    content::{Content, Files},
    modes::ModeState,
    *,
};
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

#[test]
fn every_competitive_mode_plays_with_sixteen_seats_if_its_file_allows_them() {
    let modes: Vec<_> =
        listed_modes().into_iter().filter(|mode| !mode.coop && !mode.commands).collect();
    let files = modes.iter().fold(Files::built_in(), |files, mode| {
        files.replacing(&format!("modes/{}.toml", mode.id), "seats = [2, 8]", "seats = [2, 16]")
    });
    let content = Content::read(&files).unwrap();
    for mode in &modes {
        let teams = mode.teams[0];
        let (bots, limit) = (bots(SEATS, "hard"), mode.limits.first().copied());
        let setup = Setup { bots, limit, ..bot_match(&mode.id, teams, 1) };
        assert!(Game::new(setup.clone()).is_err(), "{} ships with eight seats", mode.id);

        let mut table = Table::playing(Game::with_content(setup, content.clone()).unwrap());
        assert_eq!(table.world.taken_seats().filter(|&it| table.world.is_standing(it)).count(), 16);
        table.wait(20.0);
        while table.world.teams.iter().all(|team| team.score == 0) {
            assert!(!table.is_over(), "nobody scored in {}", mode.id);
            table.tick();
        }
        assert_eq!(table.game.restore(&table.world.to_bytes()).as_ref(), Ok(&table.world));
        let rows = table.frame(15).seats;
        assert!(rows.iter().any(|row| row.seat >= 8 && row.kills > 0), "{}", mode.id);
        let points: i32 = rows.iter().map(|row| row.points).sum();
        assert_eq!(
            points,
            table.world.teams.iter().map(|team| team.score).sum::<i32>(),
            "{}",
            mode.id
        );
        let colours: BTreeSet<_> = rows.iter().map(|row| row.colour).collect();
        assert_eq!(colours.len(), if teams == 0 { SEATS } else { teams.into() }, "{}", mode.id);
    }
}
