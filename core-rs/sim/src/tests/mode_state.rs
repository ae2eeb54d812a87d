//! What every mode keeps in the world, and how many seats it has.

use super::table::*;
use crate::{modes::ModeState, *};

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
