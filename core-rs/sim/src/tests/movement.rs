use super::table::*;
use crate::*;

const YARD: &str = "
    0.........
    ..........
    ..........
    ..........
    .........1";

#[test]
fn top_speed_comes_quickly_and_is_the_same_on_diagonals() {
    for (x, y) in [(1, 0), (1, 1)] {
        let mut table = Table::new(YARD);
        table.walk(0, x, y);
        table.wait(0.17);
        assert_about(decimal(table.body(0).velocity.length()), 5.3, 0.01);
    }
}

#[test]
fn a_soldier_keeps_its_facing_in_the_countdown_until_it_is_aimed() {
    let mut table = Table::new(YARD);
    (table.world, table.inputs) = (table.game.start(), Inputs::default());
    let facings = |table: &Table| [0, 1].map(|seat| table.body(seat).yaw);
    let spawned = facings(&table);
    assert_ne!(spawned[0], spawned[1]);
    table.tick();
    assert_eq!(facings(&table), spawned);
    table.input(0).yaw = 7;
    table.tick();
    assert_eq!(table.body(0).yaw, table.inputs[0].aim().0);
}

#[test]
fn a_soldier_slides_along_a_wall_without_catching_on_its_seams() {
    let mut table = Table::new("########## 0......... .........1");
    table.walk(0, 1, -1);
    table.wait(1.5);
    assert_about(decimal(table.body(0).at.y), 1.4, 0.01);
    assert!(table.body(0).at.x > Fixed::whole(5));
}

#[test]
fn low_cover_stops_feet() {
    let mut table = Table::new("0.c.1 .....");
    table.walk(0, 1, 0);
    table.wait(1.0);
    assert_about(decimal(table.body(0).at.x), 1.6, 0.01);
}

#[test]
fn soldiers_on_one_spot_nudge_each_other_apart() {
    let mut table = Table::new(YARD);
    table.put(0, at(4, 2));
    table.put(1, at(4, 2));
    table.wait(0.5);
    assert_about(decimal(table.body(0).at.distance(table.body(1).at)), 0.8, 0.02);
}

#[test]
fn nobody_moves_or_fires_during_the_countdown() {
    let game = Game::new(Setup {
        players: vec![person("Ada", None)],
        bots: bots(1, "hard"),
        ..bot_match("deathmatch", 0, 1)
    })
    .unwrap();
    let (mut world, mut events) = (game.start(), Vec::new());
    let places = |world: &World| world.soldiers().iter().map(|body| body.at).collect::<Vec<_>>();
    let before = places(&world);
    let inputs =
        std::array::from_fn(|_| Input { move_x: 31, buttons: Buttons::FIRE, ..Input::default() });
    (0..3 * TICK_RATE).for_each(|_| game.step(&mut world, &inputs, &mut events));
    assert_eq!(places(&world), before);
    let beats: Vec<_> = events.iter().map(|event| (event.kind, event.amount.round())).collect();
    assert_eq!(
        beats,
        [
            (EventKind::Count, 3),
            (EventKind::Count, 2),
            (EventKind::Count, 1),
            (EventKind::Start, 0)
        ]
    );
}

#[test]
fn the_fallen_come_back_away_from_enemies_facing_open_floor() {
    let mut table = Table::new("01.................<.>");
    table.topple(&[(0, 1)]);
    assert_about(table.until(|table| table.stands(1)), 2.5, 0.05);
    assert!(table.body(1).at.x > Fixed::whole(18));
    assert!(table.body(1).yaw.cos() < -Fixed::HALF);
}
