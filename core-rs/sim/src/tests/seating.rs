use super::table::*;
use crate::*;
use std::collections::BTreeSet;

const FOUR: &str = "0...2...1...3";

fn friendly_fire(setup: &mut Setup) {
    setup.options.friendly_fire = true;
}

fn join(name: &str) -> Seating {
    Seating::Join(person(name, None).name)
}

fn sizes(world: &World) -> Vec<usize> {
    world.playing_teams().map(|team| world.members(team).count()).collect()
}

#[test]
fn every_colour_can_be_dealt() {
    for (teams, colours) in [(0, 8), (2, 4)] {
        let first_colour = |seed| {
            let game =
                Game::new(Setup { bots: bots(2, "easy"), ..bot_match("deathmatch", teams, seed) })
                    .unwrap();
            let world = game.start();
            world.team(world.seat(0).team).colour
        };
        assert_eq!((0..100).map(first_colour).collect::<BTreeSet<_>>(), (0..colours).collect());
    }
}

#[test]
fn teams_are_dealt_evenly_around_those_who_chose() {
    let players = vec![person("a", Some(1)), person("b", None), person("c", Some(1))];
    let table =
        Table::of(Setup { players, bots: bots(3, "easy"), ..bot_match("deathmatch", 2, 1) });
    assert_eq!(sizes(&table.world), [3, 3]);
    assert_eq!([0, 1, 2].map(|seat| table.row(seat).team), [1, 0, 1]);
}

#[test]
fn uneven_teams_are_allowed_but_not_an_empty_one() {
    let against = |team| Setup {
        players: vec![person("a", Some(0))],
        bots: vec![
            Bot {
                vehicle: None,
                commands: false,
                chair_level: None,
                level: "easy".into(),
                team: Some(team),
                perks: None,
                kit: None,
                faction: None
            };
            7
        ],
        ..bot_match("capture", 2, 1)
    };
    assert_eq!(sizes(&Table::of(against(1)).world), [1, 7]);
    assert!(matches!(Game::new(against(0)), Err(SetupError::EmptyTeam)));
}

#[test]
fn a_bot_makes_way_for_a_person_and_takes_over_again_with_no_ghost() {
    let mut table = Table::of(Setup {
        players: vec![person("a", Some(0))],
        bots: bots(3, "easy"),
        ..bot_match("deathmatch", 2, 1)
    });
    let seat = table.world.seat_for_joiner().unwrap();
    table.reseat(seat, join("Zoë {team}"));
    assert_eq!((table.row(seat).occupant, table.row(seat).team), (Occupant::Human, 1));
    assert_eq!(table.heard(0, EventKind::News)[0].text, "Zoë {team} joined");
    table.reseat(seat, Seating::Leave);
    assert_eq!((table.row(seat).occupant, table.stands(seat)), (Occupant::Bot, false));
    assert_ne!(table.row(seat).name, "Zoë {team}");
    table.until(|table| table.stands(seat));
}

#[test]
fn with_no_bot_to_replace_a_joiner_adds_a_seat_that_goes_when_they_do() {
    let mut table = Table::new("0....1");
    table.reseat(table.world.seat_for_joiner().unwrap(), join("c"));
    table.until(|table| table.stands(2));
    table.reseat(2, Seating::Leave);
    assert_eq!(table.frame(0).seats.len(), 2);
}

#[test]
fn a_bot_minds_the_seat_of_one_who_is_away_and_keeps_their_score() {
    let mut table = Table::new("0......1");
    table.topple(&[(0, 1)]);
    table.reseat(0, Seating::Away);
    table.until(|table| table.row(0).kills == 2);
    table.reseat(0, Seating::Back);
    let row = table.row(0);
    assert_eq!((row.name.as_str(), row.occupant, row.points), ("P0", Occupant::Human, 2));
}

#[test]
fn a_command_given_in_the_tick_of_coming_back_is_followed() {
    let mut table = Table::teams("deathmatch", "0...2...1");
    table.reseat(0, Seating::Away);
    table.input(0).command = Some(Command::Team(1));
    table.reseat(0, Seating::Back);
    assert_eq!((table.row(0).occupant, table.row(0).team), (Occupant::Human, 1));
}

#[test]
fn changing_team_may_not_unbalance_the_teams_and_leaves_the_points_behind() {
    let mut table = Table::teams("deathmatch", "0...2...1");
    table.topple(&[(0, 1)]);
    table.command(1, Command::Team(0));
    assert_eq!(sizes(&table.world), [2, 1]);
    table.command(0, Command::Team(1));
    assert_eq!((sizes(&table.world), table.scores()), (vec![1, 2], vec![1, 0]));
    assert_eq!((table.row(0).points, table.row(2).points), (0, 1));
}

#[test]
fn shots_pass_through_friends_unless_friendly_fire_is_on() {
    let mut table = Table::teams("deathmatch", FOUR);
    table.shoot(0, 2);
    assert_eq!((table.health(2), table.health(1)), (100, 80));
    let mut table = Table::with("deathmatch", 2, FOUR, friendly_fire);
    table.shoot(0, 2);
    assert_eq!((table.health(2), table.health(1)), (80, 100));
}

#[test]
fn a_team_kill_costs_a_point_and_the_third_removes_the_player() {
    let mut table = Table::with("deathmatch", 2, FOUR, friendly_fire);
    (0..2).for_each(|_| table.topple_next(0, 2));
    assert_eq!(
        (table.scores(), table.row(0).kills, table.row(0).occupant),
        (vec![-2, 0], 0, Occupant::Human)
    );
    table.topple_next(0, 2);
    assert_eq!(table.row(0).occupant, Occupant::Bot);
    assert_eq!(table.heard(1, EventKind::Alarm).len(), 1);
}

#[test]
fn a_friend_caught_by_a_mine_does_not_count_toward_removal() {
    let mut table =
        Table::with("deathmatch", 2, FOUR, |setup| (friendly_fire(setup), one_shot(setup)).0);
    table.press(0, Buttons::THROW, 1);
    table.put(0, at(10, 0));
    table.put(2, at(0, 0));
    table.put(1, at(1, 0));
    table.until(|table| !table.stands(2));
    assert_eq!(table.world.seat(0).team_kills, 0);
}

#[test]
fn a_setup_that_cannot_be_played_is_refused_with_the_cause() {
    let refusal = |change: fn(&mut Setup)| {
        let mut setup = bot_match("deathmatch", 0, 1);
        change(&mut setup);
        Game::new(setup).err().unwrap().to_string()
    };
    assert_eq!(refusal(|it| it.map = "../soldier".into()), "there is no arena \"../soldier\"");
    assert_eq!(
        refusal(|it| it.mode = "conquest".into()),
        "Conquest cannot be played as a free-for-all"
    );
    assert_eq!(refusal(|it| it.teams = 3), "Felt Meadow cannot be played in 3 teams");
    assert_eq!(
        refusal(|it| it.bots.truncate(1)),
        "the number of players and bots must be from 2 to 16, not 1"
    );
    assert_eq!(refusal(|it| it.limit = Some(0)), "the score limit must be from 1 to 999, not 0");
    assert!(Name::try_from("語".repeat(24)).is_ok() && Name::try_from("a".repeat(25)).is_err());
}

#[test]
fn a_bot_gives_up_a_name_that_a_person_has() {
    let names = |table: &Table| -> BTreeSet<_> {
        (0..4).map(|seat| table.row(seat).name.to_lowercase()).collect()
    };
    let seated = |name: &str| {
        // Bots that chose a team are seated before a person who did not.
        let bots = vec![
            Bot {
                vehicle: None,
                commands: false,
                chair_level: None,
                level: "easy".into(),
                team: Some(1),
                perks: None,
                kit: None,
                faction: None
            };
            3
        ];
        let players = vec![person(name, None)];
        Table::of(Setup { players, bots, ..bot_match("deathmatch", 2, 1) })
    };
    let taken = seated("a").row(1).name;
    let mut table = seated(&taken);
    assert_eq!((table.row(0).name, names(&table).len()), (taken, 4));

    let shouted = table.row(2).name.to_uppercase();
    table.reseat(3, join(&shouted));
    assert_eq!((table.row(3).name, names(&table).len()), (shouted, 4));
}
