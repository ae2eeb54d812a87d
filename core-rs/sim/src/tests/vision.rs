use super::table::*;
use crate::{space::sight::Vision, *};

const WALLED: &str = "
    0..#..1
    ...#...
    .......";

#[test]
fn a_soldier_sees_twenty_tiles() {
    let table = Table::new("0...................12");
    assert_eq!((table.sees(0, 1), table.sees(0, 2)), (true, false));
}

#[test]
fn walls_block_sight_and_low_cover_does_not() {
    assert!(!Table::new(WALLED).sees(0, 1));
    assert!(Table::new(&WALLED.replace('#', "c")).sees(0, 1));
}

#[test]
fn a_bush_hides_until_its_soldier_fires_or_an_enemy_is_close() {
    let mut table = Table::new("0....*1");
    table.put(1, at(5, 0));
    assert_eq!((table.sees(0, 1), table.sees(1, 0)), (false, true));
    table.press(1, Buttons::FIRE, 1);
    assert!(table.sees(0, 1));
    table.until(|table| !table.sees(0, 1));
    table.put(0, at(3, 0));
    assert!(table.sees(0, 1));
}

#[test]
fn a_roof_hides_from_those_outside_it_even_under_another_roof() {
    let mut table = Table::new("01^^^^.^");
    table.put(1, at(5, 0));
    assert_eq!((table.sees(0, 1), table.sees(1, 0)), (false, true));
    table.put(0, at(2, 0));
    assert!(table.sees(0, 1));
    table.put(0, at(7, 0));
    assert!(!table.sees(0, 1));
}

#[test]
fn smoke_blocks_sight_until_it_clears() {
    let mut table = Table::new("0..............1");
    table.arm(0, "smoke");
    table.press(0, Buttons::THROW, 30);
    assert_about(table.until(|table| !table.sees(1, 0)), 1.0, 0.05);
    assert_about(table.until(|table| table.sees(1, 0)), 9.0, 0.05);
}

#[test]
fn teammates_always_show_and_share_their_sight_unless_the_room_says_not() {
    let drawing = "0..#.21 ...#..3 .......";
    assert!(Table::teams("deathmatch", drawing).sees(0, 1));
    let apart =
        Table::with("deathmatch", 2, drawing, |setup| setup.options.vision.shared = Some(false));
    assert_eq!((apart.sees(0, 2), apart.sees(0, 1)), (true, false));
}

#[test]
fn the_room_overrides_the_mode_which_overrides_the_map() {
    let range = |range| VisionChoices { range, ..VisionChoices::default() };
    let seen =
        |layers: [Option<u8>; 3]| Vision::layered(shipped(), layers.map(range)).range.round();
    assert_eq!(
        [
            seen([Some(5), None, None]),
            seen([Some(5), Some(6), None]),
            seen([Some(5), Some(6), Some(7)])
        ],
        [5, 6, 7]
    );

    let clear_map =
        |setup: &mut Setup| setup.custom_map.as_mut().unwrap().push_str("vision.walls = false");
    assert!(Table::with("deathmatch", 0, WALLED, clear_map).sees(0, 1));
    let overruled = Table::with("deathmatch", 0, WALLED, |setup| {
        clear_map(setup);
        setup.options.vision.walls = Some(true);
    });
    assert!(!overruled.sees(0, 1));
    assert!(
        Table::with("deathmatch", 0, WALLED, |setup| setup.options.vision.fog = Some(false))
            .sees(0, 1)
    );
}

#[test]
fn what_is_hidden_is_absent_from_the_frame_but_can_be_heard() {
    let mut table = Table::new("0..#1.....+ ...#....... ...........");
    table.press(1, Buttons::FIRE, 1);
    let frame = table.frame(0);
    assert_eq!((frame.bodies.len(), frame.projectiles.len(), frame.pickups[0].ready), (1, 0, None));
    assert!(!table.heard(0, EventKind::Shot)[0].seen);
    assert_eq!(table.frame(1).projectiles.len(), 1);
}

#[test]
fn the_fallen_choose_whom_to_watch_but_no_enemy_while_a_teammate_stands() {
    let choices = |table: &Table| -> Vec<u8> {
        table.frame(0).seats.iter().filter(|row| row.watchable).map(|row| row.seat).collect()
    };
    let watching = |table: &Table, seat: u8| {
        let frame = table.game.frame_watching((&table.world, &table.world), 0, Some(seat), &[]);
        frame.status.eyes.and_then(|eyes| eyes.seat())
    };
    let mut teams = Table::teams("last-standing", "0.1.#.2 ....#.. 3......");
    assert_eq!((choices(&teams), watching(&teams, 2)), (vec![], Some(0)));
    teams.topple(&[(1, 0)]);
    assert_eq!((choices(&teams), watching(&teams, 2)), (vec![2], Some(2)));
    assert_eq!(watching(&teams, 3), Some(1));

    let mut alone = Table::new("0.1.#.2 ....#.. .......");
    alone.topple(&[(1, 0)]);
    assert_eq!((choices(&alone), watching(&alone, 2)), (vec![1, 2], Some(2)));
}

#[test]
fn the_fallen_see_through_their_killer_and_then_a_teammate() {
    let mut table = Table::teams("last-standing", "0.1.#.2 ....#.. 3......");
    table.topple(&[(1, 0)]);
    assert_eq!(table.frame(0).status.eyes, Some(table.body(1).id));
    table.wait(3.0);
    assert_eq!(table.frame(0).status.eyes, Some(table.body(2).id));
}

#[test]
fn a_fall_and_its_score_show_only_once_confirmed() {
    let mut table = Table::with("deathmatch", 0, "0..1", |setup| setup.limit = Some(1));
    let confirmed = table.world.clone();
    table.topple(&[(0, 1)]);
    let frame = table.game.frame(&table.world, &confirmed, Some(0), &[]);
    assert_eq!(
        (frame.bodies.len(), frame.teams[0].score, frame.status.phase),
        (2, 0, Phase::Playing)
    );
    assert_eq!((table.frame(0).bodies.len(), table.frame(0).status.phase), (1, Phase::Over));
}

#[test]
fn a_room_can_hide_the_teammates_who_are_out_of_range_and_what_they_see() {
    let drawing = format!("0.....4{}2...1.3", ".".repeat(30));
    for shows in [true, false] {
        let mut table = Table::with("deathmatch", 2, &drawing, |setup| {
            setup.options.vision.teammates = Some(shows);
        });
        assert_eq!([4, 2, 1].map(|other| table.sees(0, other)), [true, shows, shows]);
        table.put(0, at(20, 0));
        assert!(table.sees(0, 2));
    }
}
