//! Going out of a match that goes on, placings, and leaving and coming back.

use super::field::*;

fn free_for_all() -> Table {
    Table::bare(four_people(None, 1))
}

/// The teams with their places, in the order that a seat is shown them.
fn placings(field: &Table, seat: u8) -> Vec<(u8, Option<u8>)> {
    field.frame(seat).teams.iter().map(|it| (it.team, it.place)).collect()
}

fn named(name: &str) -> Name {
    person(name, None).name
}

#[test]
fn a_beaten_army_topples_and_leaves_its_purse_to_its_ally_who_can_win_for_both() {
    let mut field = Table::two_a_side().rich();
    field.add(0, "rifleman", at(30, 30));
    field.tell(&[field.home(0)], train("sapper"));
    field.wreck(field.home(0));
    assert_eq!(field.lines(2, EventKind::Out), ["Ann is out"]);
    assert!(field.world.bodies_of_army(0).is_empty() && !field.is_over());
    assert_eq!(
        (field.purse(), field.world.armies[1].tin, field.world.armies[1].oil),
        ((0, 0), 5000, 5000)
    );
    assert_eq!([0, 1].map(|seat| field.row(seat).out), [true, false]);
    field.wreck(field.home(2));
    field.wreck(field.home(3));
    assert_eq!(field.world.outcome(), won_by(0));
    assert_eq!(placings(&field, 3), [(0, Some(1)), (1, Some(2))]);
}

#[test]
fn one_who_is_out_watches_through_an_allys_sight_and_can_only_ping() {
    let mut field = Table::two_a_side();
    field.declare(0, Verb::Surrender);
    assert_eq!(field.lines(3, EventKind::Out), ["Ann surrendered"]);
    let frame = field.frame(0);
    assert!(frame.offers.is_empty() && frame.banners.is_empty() && !frame.fog.is_empty());
    assert!(field.shown(0, field.home(1)).is_some() && field.shown(0, field.home(2)).is_none());
    field.declare(0, Verb::Ping(at(30, 30)));
    assert_eq!(field.heard(1, EventKind::Ping).len(), 1);
    for verb in [Verb::Send { to: 1, tin: 1, oil: 0 }, Verb::Surrender] {
        field.declare(0, verb);
        assert_eq!(field.refusal(), "Your army is out of the match");
    }
    field.declare(1, Verb::Send { to: 0, tin: 1, oil: 0 });
    assert_eq!(field.lines(1, EventKind::Refused), ["You have no ally"]);
}

#[test]
fn with_its_team_out_a_seat_sees_everything_but_only_once_that_is_confirmed() {
    let mut field = free_for_all();
    let confirmed = field.world.clone();
    field.declare(0, Verb::Surrender);
    let sees = |frame: Frame| {
        (
            frame.fog.is_empty(),
            frame.armies.len(),
            frame.bodies.iter().filter(|it| it.owner.is_some()).count(),
        )
    };
    assert_eq!(sees(field.game.frame(&field.world, &confirmed, Some(0), &[])), (false, 1, 0));
    assert_eq!(sees(field.frame(0)), (true, 4, 3));
}

#[test]
fn a_free_for_all_is_placed_by_who_lasted_longest() {
    let mut field = free_for_all();
    field.add(3, "tent", corner(32, 5));
    field.declare(2, Verb::Surrender);
    assert_eq!(placings(&field, 1), [(1, None), (0, None), (3, None), (2, Some(4))]);
    let home = field.home(0);
    field.get_mut(home).run_down();
    field.wreck(field.home(1));
    assert_eq!(field.world.outcome(), won_by(3), "an earlier surrender is not what ended it");
    assert_eq!(placings(&field, 1), [(3, Some(1)), (0, Some(2)), (1, Some(2)), (2, Some(4))]);
    assert_eq!(field.frame(0).seats.iter().map(|it| it.seat).collect::<Vec<_>>(), [3, 0, 1, 2]);
}

#[test]
fn the_clock_gives_the_match_to_the_team_with_most_buildings() {
    let mut field = Table::bare(Setup { seconds: Some(2), ..four_people(Some([0, 0, 1, 1]), 1) });
    field.many(0, "tent", &[corner(24, 5), corner(27, 5), corner(30, 5)]);
    field.many(2, "tent", &[corner(40, 58), corner(37, 58)]);
    field.many(3, "tent", &[corner(40, 5), corner(37, 5)]);
    field.until(|field| field.is_over());
    assert_eq!(field.world.outcome(), Some(Outcome { winner: Some(1), ended_by: EndedBy::Clock }));
    assert_eq!(field.scores(), [5, 6]);
}

#[test]
fn one_who_is_out_can_end_a_match_that_only_bots_still_fight() {
    for (teams, places) in [(None, vec![2, 1, 3, 0]), (Some([0, 0, 1, 1]), vec![1, 0])] {
        let mut field = Table::of(four_people(teams, 1));
        (1..4).for_each(|seat| field.reseat(seat, Seating::Leave));
        field.add(2, "tent", corner(32, 5));
        field.wreck(field.home(0));
        field.wait(1.0);
        assert!(!field.is_over());
        field.declare(0, Verb::Surrender);
        assert_eq!(field.world.outcome().unwrap().winner, Some(places[0]));
        assert_eq!(placings(&field, 0).iter().map(|it| it.0).collect::<Vec<_>>(), places);
    }
}

#[test]
fn a_leavers_army_passes_to_a_bot_and_is_kept_for_them() {
    let mut field = Table::of(four_people(Some([0, 0, 1, 1]), 1));
    field.world.seat_mut(3).kills = 7;
    (1..4).for_each(|seat| field.reseat(seat, Seating::Leave));
    field.wait(15.0);
    assert!(field.all(3, "sapper").len() > 8 && field.row(3).occupant == Occupant::Bot);
    let seats = ["Ben", "Cat", "Dan"].map(|name| field.world.seat_for(&named(name)));
    assert_eq!(seats, [1, 2, 3].map(Some));
    field.reseat(3, Seating::Join(named("Dan")));
    let workers = field.all(3, "sapper");
    field.tell(&workers, Verb::Hold);
    assert_eq!((field.verb(workers[0]), field.row(3).kills), (Some(Verb::Hold), 7));
    assert_ne!(field.world.seat_for(&named("Dan")), Some(3));
}

#[test]
fn a_newcomer_gets_no_army_that_is_out_and_one_who_was_out_gets_no_other() {
    let mut field = Table::bare(Setup {
        players: four_people(None, 1).players[..3].into(),
        ..four_people(None, 1)
    });
    assert_eq!(field.world.seat_for_joiner(), None, "a start that was not dealt is no seat");
    field.declare(0, Verb::Surrender);
    field.reseat(0, Seating::Leave);
    assert_eq!((field.world.seat_for_joiner(), &*field.row(0).name), (None, "Ann"));
    field.reseat(1, Seating::Leave);
    assert_eq!(["Ann", "Eve"].map(|name| field.world.seat_for(&named(name))), [Some(0), Some(1)]);
}
