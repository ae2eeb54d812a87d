//! Where the fallen come back.

use super::table::*;

#[test]
fn a_spawn_out_of_the_line_of_fire_is_chosen_over_a_further_one_in_it() {
    for shelter in ["#", "I"] {
        let drawing = format!(
            "0.................1
             ...................
             ...{shelter}{shelter}{shelter}.............
             ...{shelter}<..............
             ...{shelter}.........>....."
        );
        let mut table = Table::with("deathmatch", 0, &drawing, |setup| setup.limit = Some(99));
        table.put(0, at(0, 0));
        let hidden = |table: &Table| {
            !table.game.has_clear_shot(&table.world, table.body(0), table.body(1).at)
        };
        for _ in 0..8 {
            table.topple_next(0, 1);
            table.until(|table| table.stands(1));
            assert!(hidden(&table) && table.body(1).at != at(18, 0), "{shelter}");
        }
    }
}

#[test]
fn with_no_shelter_the_furthest_spawn_is_chosen() {
    let mut table = Table::new("0....<.....>......1");
    table.topple_next(0, 1);
    table.until(|table| table.stands(1));
    assert_eq!(table.body(1).at, at(18, 0));
}
