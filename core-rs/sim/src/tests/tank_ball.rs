//! Tank Ball, on a plain pitch whose centre is at (25, 14). Even seats attack the east goal, whose mouth is at x = 47.

use super::table::*;
use crate::{systems::vehicles, world::Body, *};

const WEST: Angle = Angle::degrees(180);

fn pitch_file() -> String {
    let row = |y| {
        let ends = if (10..19).contains(&y) { 1 } else { 4 };
        let is_floor = |x| (1..28).contains(&y) && (ends..51 - ends).contains(&x);
        let glyph = |x| match (x, y) {
            (9, 14) => '<',
            (41, 14) => '>',
            (25, 14) => '@',
            (14, 12) => '0',
            (36, 16) => '1',
            (14, 16) => '2',
            (36, 12) => '3',
            _ if is_floor(x) => '.',
            _ => '#',
        };
        (0..51).map(glyph).chain(['\n']).collect::<String>()
    };
    arena_file(&(0..29).map(row).collect::<String>(), "tank-ball", 2)
        + "vehicles = true
           goals = [{ from = [1, 10], to = [3, 18] }, { from = [47, 10], to = [49, 18] }]
           kickoffs = [{ from = [1, 1], to = [17, 27] }, { from = [33, 1], to = [49, 27] }]"
}

fn pitch(seats: u8, change: impl FnOnce(&mut Setup)) -> Table {
    let players = (0..seats).map(|seat| person(&format!("P{seat}"), Some(seat % 2))).collect();
    let custom_map = Some(pitch_file());
    let mut setup = Setup { players, bots: Vec::new(), custom_map, ..bot_match("tank-ball", 2, 1) };
    change(&mut setup);
    Table::of(setup)
}

fn ball_slot(table: &Table) -> usize {
    table.world.hull_slots().find(|&slot| table.world.hull(slot).vehicle.is_none()).unwrap()
}

fn ball(table: &Table) -> &Body {
    &table.world.bodies[ball_slot(table)]
}

/// Stands a seat's tank at one place and the ball at another, with the tank facing it.
fn set_up(table: &mut Table, seat: u8, from: Vec2, to: Vec2) {
    let (slots, yaw) =
        ([table.world.soldier_slot(seat).unwrap(), ball_slot(table)], Angle::of(to - from));
    table.act(|step| vehicles::place(step, slots[0], from, yaw));
    table.act(|step| vehicles::place(step, slots[1], to, WEST));
    table.input(seat).set_aim(yaw, Angle::ZERO);
}

/// Has a seat shoot the ball into the east goal.
fn shoot_east(table: &mut Table, seat: u8) {
    set_up(table, seat, at(38, 16), at(44, 16));
    table.press(seat, Buttons::FIRE, 1);
    table.until(|table| table.world.stoppage().is_some());
}

fn cell(table: &Table, column: &str, seat: u8) -> String {
    let mut cells = table.frame(0).cells.into_iter();
    cells.find(|it| it.column == column && it.seat == seat).unwrap().value
}

#[test]
fn a_ball_that_is_pushed_in_stops_the_clock_and_then_everyone_kicks_off_behind_their_line() {
    let mut table = pitch(4, |_| ());
    set_up(&mut table, 0, at(38, 16), at(42, 16));
    table.walk(0, 1, 0);
    table.until(|table| table.scores() == [1, 0]);
    let (goal, clock) = (table.heard(1, EventKind::Scored).remove(0), table.world.clock);
    assert_eq!((goal.seat, goal.target, goal.amount), (Some(0), None, Fixed::whole(6)));
    assert_eq!((table.row(0).points, cell(&table, "Goals", 0)), (1, "1".into()));

    assert_about(table.until(|table| table.world.phase == Phase::Countdown), 6.0, 0.05);
    table.wait(2.5);
    assert_eq!(
        (table.scores(), table.world.clock, ball(&table).at),
        (vec![1, 0], clock, at(25, 14))
    );
    for seat in 0..4 {
        assert!(table.game.arena.kickoffs[usize::from(seat % 2)].contains(table.body(seat).at));
    }
    assert!(!table.body(0).at.is_near(table.body(2).at, Fixed::whole(2)));
}

#[test]
fn a_shell_shoves_a_tank_and_does_it_no_harm() {
    let mut table = pitch(2, |_| ());
    table.wait(3.0);
    set_up(&mut table, 1, at(30, 18), at(10, 18));
    set_up(&mut table, 0, at(24, 18), at(40, 18));
    table.shoot(0, 1);
    let tank = table.world.driven_by(1).unwrap().0;
    assert!(tank.at.x > at(30, 18).x && tank.health == tank.full_health);
}

#[test]
fn a_pass_earns_an_assist_and_a_blunder_is_an_own_goal() {
    let mut table = pitch(4, |_| ());
    set_up(&mut table, 2, at(24, 18), at(28, 18));
    table.press(2, Buttons::FIRE, 1);
    table.wait(0.5);
    shoot_east(&mut table, 0);
    assert_eq!([cell(&table, "Goals", 0), cell(&table, "Assists", 2)], ["1", "1"]);

    table.wait(9.5);
    shoot_east(&mut table, 1);
    let goal = table.heard(0, EventKind::Scored).pop().unwrap();
    assert_eq!((goal.text.as_str(), goal.target), ("P1 scored an own goal", Some(1)));
    assert_eq!((table.scores(), cell(&table, "Own goals", 1)), (vec![2, 0], "1".into()));
}

#[test]
fn the_last_goal_wins_once_there_has_been_time_to_see_it_again() {
    let mut table = pitch(2, |setup| setup.limit = Some(1));
    shoot_east(&mut table, 0);
    assert_about(table.until(Table::is_over), 6.0, 0.05);
    assert_eq!(table.world.outcome(), won_by(0));
}

#[test]
fn a_tie_goes_to_a_golden_goal_and_without_one_is_a_draw() {
    for scores in [true, false] {
        let mut table = pitch(2, |setup| setup.seconds = Some(10));
        table.wait(10.5);
        assert_eq!(table.banner(0), "Golden goal: the next one wins");
        if scores {
            shoot_east(&mut table, 0);
        }
        table.until(Table::is_over);
        assert_eq!(
            table.world.outcome(),
            if scores { won_by(0) } else { drawn_by(EndedBy::Clock) }
        );
    }
}

#[test]
fn the_leader_wins_at_the_clock() {
    let mut table = pitch(2, |setup| setup.seconds = Some(10));
    shoot_east(&mut table, 0);
    table.until(Table::is_over);
    assert_eq!(table.world.outcome(), Some(Outcome { winner: Some(0), ended_by: EndedBy::Clock }));
}

#[test]
fn a_bot_goes_round_the_ball_to_score_while_its_teammate_covers() {
    let mut table = pitch(1, |setup| {
        setup.bots = vec![Bot { team: Some(1), ..bots(1, "hard").remove(0) }; 2];
    });
    set_up(&mut table, 0, at(10, 25), at(25, 14));
    set_up(&mut table, 1, at(30, 14), at(38, 14));
    set_up(&mut table, 2, at(44, 22), at(38, 14));
    table.until(|table| table.world.stoppage().is_some());
    assert_eq!(table.scores(), [0, 1]);
    let last = table.body(1).at.x.max(table.body(2).at.x);
    assert!(last > ball(&table).at.x + Fixed::whole(8), "both went forward");
}

#[test]
fn a_bot_with_no_shot_at_goal_passes_to_a_teammate_who_is_further_up() {
    let played_to = |teammate: Vec2| {
        let mut table = pitch(2, |setup| {
            setup.bots = vec![Bot { team: Some(0), ..bots(1, "hard").remove(0) }];
        });
        set_up(&mut table, 0, teammate, at(25, 14));
        set_up(&mut table, 1, at(44, 25), at(25, 14));
        set_up(&mut table, 2, at(18, 25), at(22, 19));
        table.wait(1.0);
        ball(&table).at
    };
    assert_eq!(played_to(at(10, 5)), at(22, 19));
    let passed = played_to(at(30, 7));
    assert!(passed.x > at(23, 17).x && passed.y < at(23, 17).y, "{passed:?}");
}
