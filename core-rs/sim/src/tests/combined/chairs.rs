//! Who commands, and the votes.

use super::*;
use crate::{
    frame::{ChoiceKind, ChoiceRow},
    tests::properties::cases,
};
use proptest::{collection::vec, prelude::*};

fn choice(table: &Table, seat: u8, kind: ChoiceKind) -> ChoiceRow {
    table.frame(seat).choices.into_iter().find(|it| it.kind == kind).unwrap()
}

fn west(table: &Table) -> u8 {
    table.world.commander_of(0).unwrap()
}

/// Ann's place is a bot's, which sits in seat 5 and does nothing. Cat and Eve are in seats 1 and 3.
fn with_a_bot_in_the_chair() -> Table {
    let mut setup = ranks_setup(1);
    setup.players.remove(0);
    setup.bots = vec![Bot { team: Some(0), ..bots(1, "bystander").remove(0) }];
    Table::bare(setup)
}

#[test]
fn a_chair_goes_to_whoever_asks_and_else_to_a_bot() {
    let asks =
        |name| Player { commands: true, faction: Some(faction("magnets")), ..person(name, None) };
    for seed in 0..4 {
        let players = vec![person("Ann", None), asks("Ben"), asks("Cat")];
        let table = Table::of(Setup { players, bots: bots(7, "bystander"), ..ranks_setup(seed) });
        assert_eq!(
            Vec::from_iter((0..16).filter(|&it| table.world.chair_of(it).is_some())),
            [1, 2]
        );
        assert_eq!([0, 1].map(|team| table.world.members(team).count()), [5, 5]);
        assert_eq!(table.world.soldiers().len(), 8);
        assert_eq!(table.row(0).faction, Some(faction("magnets").place()));
        assert!(table.row(1).commands && !table.row(1).fallen && table.row(0).kit.is_none());
    }
    let players = vec![person("Ann", Some(0)), person("Ben", Some(1))];
    let table = Table::of(Setup { players, ..ranks_setup(1) });
    assert!(table.stands(0) && table.stands(1));
    assert_eq!([0, 1].map(|army| table.world.commander_of(army)), [Some(2), Some(3)]);
}

#[test]
fn a_team_seats_eight() {
    let mut setup = ranks_setup(1);
    setup.bots = vec![Bot { team: Some(0), ..bots(1, "easy").remove(0) }; 6];
    let error = Game::new(setup).err().unwrap().to_string();
    assert_eq!(error, "Combined Arms cannot be played with 9 on one team, as a team seats 8");
}

#[test]
fn a_soldier_takes_a_bots_chair_and_gives_it_back() {
    let mut table = with_a_bot_in_the_chair();
    let unit = table.add(0, "rifleman", at(20, 20));
    table.order(1, &[unit], Verb::Move(at(30, 20)), false);
    assert_eq!(table.refusal_to(1), "Only the commander can do that");
    let frame = table.frame(1);
    assert!(!frame.status.commands && frame.offers.is_empty() && frame.armies[0].seat == 5);

    table.declare(1, Verb::TakeChair);
    let frame = table.frame(1);
    assert!(frame.status.commands && frame.status.eyes.is_none() && !frame.offers.is_empty());
    assert_eq!((frame.armies[0].army, frame.armies[0].seat), (0, 1));
    assert_eq!(table.shown(3, unit).unwrap().owner, Some(1));
    table.order(1, &[unit], Verb::Move(at(30, 20)), false);
    assert_about(table.until(|it| it.stands(5)), 8.0, 0.1);
    assert!(table.gap(unit, at(30, 20)) < 1.0 && !table.stands(1));

    table.declare(1, Verb::LeaveChair);
    assert!(west(&table) == 5 && !table.stands(5));
    assert_about(table.until(|it| it.stands(1)), 8.0, 0.1);
}

#[test]
fn of_two_who_reach_for_a_chair_in_one_tick_one_gets_it_and_the_other_is_told() {
    let mut table = with_a_bot_in_the_chair();
    let order = Order { bodies: [].into(), verb: Verb::TakeChair, queued: false };
    table.input(3).command = Some(Command::Order(order));
    table.declare(1, Verb::TakeChair);
    assert!(west(&table) == 1 && table.stands(3) && table.lines(1, EventKind::Refused).is_empty());
    assert_eq!(table.refusal_to(3), "A teammate is in the chair");
}

#[test]
fn a_bot_is_seated_for_an_empty_chair_and_goes_when_a_person_takes_it() {
    let mut table = Table::ranks();
    table.declare(0, Verb::LeaveChair);
    assert_eq!((west(&table), table.world.occupant(6)), (6, Some(Occupant::Bot)));
    table.declare(4, Verb::TakeChair);
    assert_eq!((west(&table), table.world.occupant(6)), (4, None));
}

#[test]
fn on_a_full_team_of_people_the_commander_stays_until_voted_out() {
    let mut setup = ranks_setup(1);
    setup.players.extend(["Gil", "Hal", "Ivy", "Jo", "Kit"].map(|name| person(name, Some(0))));
    let mut table = Table::bare(setup);
    table.declare(0, Verb::LeaveChair);
    assert_eq!(table.refusal_to(0), choice(&table, 0, ChoiceKind::LeaveChair).refusal);
    assert_eq!(west(&table), 0);
    [4, 6, 7, 8].into_iter().for_each(|seat| table.declare(seat, Verb::Oust));
    assert_eq!(west(&table), 4);
}

#[test]
fn a_bot_commands_for_one_who_leaves_or_is_away_until_someone_takes_over() {
    let mut table = Table::of(ranks_setup(1));
    table.reseat(0, Seating::Leave);
    table.reseat(1, Seating::Away);
    table.until(|it| it.world.armies.iter().all(|army| army.orders > 0));
    assert_eq!((west(&table), table.world.occupant(0)), (0, Some(Occupant::Bot)));
    assert_eq!(table.world.seat_for(&person("Ann", None).name), Some(0));
    table.declare(3, Verb::TakeChair);
    table.reseat(1, Seating::Back);
    table.until(|it| it.stands(1));
    assert_eq!(table.world.commander_of(1), Some(3));
}

#[test]
fn a_late_joiner_takes_a_soldiers_place_before_a_chair() {
    let setup = Setup { players: Vec::new(), bots: bots(4, "bystander"), ..ranks_setup(1) };
    let mut table = Table::bare(setup);
    let roles = ["Ann", "Ben", "Cat", "Dan", "Eve"].map(|name| {
        let seat = table.world.seat_for_joiner().unwrap();
        table.reseat(seat, Seating::Join(person(name, None).name));
        table.row(seat).commands
    });
    assert_eq!(roles, [false, false, true, true, false]);
    table.until(|it| it.world.soldiers().len() == 3);
}

#[test]
fn most_of_the_soldiers_vote_a_commander_out_who_must_then_wait() {
    let mut table = Table::ranks();
    table.declare(2, Verb::TakeChair);
    assert_eq!(table.refusal_to(2), "A teammate is in the chair");
    table.declare(2, Verb::Oust);
    let row = choice(&table, 4, ChoiceKind::Oust);
    assert_eq!((row.votes, row.needed, row.voted, row.left.is_some()), (1, 2, false, true));
    assert_eq!(table.lines(4, EventKind::Vote), ["Cat called a vote to oust the commander"]);
    assert!(table.lines(3, EventKind::Vote).is_empty() && west(&table) == 0);
    table.declare(4, Verb::Oust);
    assert_eq!(table.world.occupant(west(&table)), Some(Occupant::Bot));
    table.declare(0, Verb::TakeChair);
    assert_eq!(table.refusal_to(0), "You were voted out a moment ago");
    let waited = table.until(|it| it.game.check_taking(&it.world, 0).is_ok());
    assert_about(waited, decimal(table.game.ranks().unwrap().barred.as_seconds()), 0.1);
}

#[test]
fn a_vote_can_be_taken_back_and_lapses() {
    let mut table = Table::ranks();
    [2, 2, 4].into_iter().for_each(|seat| table.declare(seat, Verb::Oust));
    assert_eq!(choice(&table, 2, ChoiceKind::Oust).votes, 1);
    table.wait(decimal(table.game.ranks().unwrap().vote.as_seconds()));
    assert_eq!(choice(&table, 2, ChoiceKind::Oust).left, None);
    table.declare(2, Verb::Oust);
    assert_eq!(west(&table), 0);
    // One who goes no longer counts against it.
    table.reseat(4, Seating::Away);
    assert_ne!(west(&table), 0);
}

#[test]
fn a_team_surrenders_by_a_majority_of_its_people_and_never_by_its_bots() {
    let mut table = with_a_bot_in_the_chair();
    let give_up =
        |step: &mut step::Step| systems::orders::give(step, 0, &[], Verb::Surrender, false);
    assert!(table.act(give_up).is_err());
    table.declare(0, Verb::Surrender);
    assert!(!table.is_over());
    table.declare(4, Verb::Surrender);
    assert_eq!(
        table.world.outcome(),
        Some(Outcome { winner: Some(0), ended_by: EndedBy::Surrender })
    );
}

proptest! {
    #![proptest_config(cases(24))]

    /// Each tick is checked against the invariants, one of which is that a chair is filled.
    #[test]
    fn any_comings_goings_and_votes_leave_each_team_one_commander(
        (seed, extra) in (any::<u32>(), 0..11usize),
        deeds in vec((0..16u8, 0..12usize, any::<bool>()), 400),
    ) {
        let setup = Setup { bots: bots(extra, "easy"), ..ranks_setup(seed) };
        let game = Game::new(setup).unwrap();
        let mut table = Table { world: game.start(), game, inputs: Inputs::default(), events: Vec::new() };
        for (seat, deed, ends_tick) in deeds {
            let seatings = [Seating::Join(Name::default()), Seating::Leave, Seating::Away, Seating::Back];
            let verbs = [Verb::TakeChair, Verb::LeaveChair, Verb::Oust];
            let order = Order { bodies: [].into(), verb: verbs[deed % 3], queued: false };
            table.input(seat).seating = seatings.get(deed).cloned();
            table.input(seat).command = Some(Command::Order(order));
            if ends_tick {
                table.tick();
                table.frame(seat).pack();
                table.events.clear();
            }
        }
        table.until(|it| it.world.soldiers().len() + 2 == it.world.taken_seats().count());
        prop_assert!((0..2).all(|team| table.world.members(team).count() <= 8));
    }
}
