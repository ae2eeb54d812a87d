//! What an arena must have for sixteen seats, for vehicles and for their modes.

use super::table::*;
use crate::*;

const YARD: &str = "
    ...........
    .0.......1.
    ...........
    ...........
    ...........";

/// A lap round a block, which starts by going east along the top.
const CIRCUIT: &str = "
    ...............
    .0.1...........
    ...............
    ...#########...
    ...............
    ...............
    ...............";
const LAP: [&str; 5] = [
    "{ from = [8.5, 0], to = [8.5, 3] },",
    "{ from = [15, 0], to = [12, 3] },",
    "{ from = [12, 4], to = [15, 7] },",
    "{ from = [3, 4], to = [0, 7] },",
    "{ from = [3, 3], to = [0, 0] },",
];

fn file(drawing: &str, lines: &str) -> String {
    arena_file(drawing, "deathmatch", 0) + lines
}

fn review(drawing: &str, lines: &str) -> String {
    let found = Arena::review(shipped(), "test", &file(drawing, lines)).err();
    found.map_or_else(String::new, |error| error.to_string())
}

#[test]
fn a_match_is_refused_on_an_arena_without_room_for_its_seats_or_vehicles() {
    let refusal = |lines: &str, rules: &str, seats| {
        let setup = Setup {
            custom_map: Some(file(YARD, lines)),
            rules: rules.into(),
            bots: bots(seats, "normal"),
            ..bot_match("deathmatch", 0, 1)
        };
        Game::new(setup).map(|game| game.room()).map_err(|error| error.to_string())
    };
    let refused = |how: &str| Err(format!("Test cannot be played {how}"));
    assert_eq!(refusal("", "arsenal", 2), Ok(8));
    assert_eq!(refusal("", "arsenal", 9), refused("by 9, as it seats 8"));
    assert_eq!(refusal("seats = 16", "arsenal", 9), Ok(16));
    let no_room = "under Armour rules, as it has no room for vehicles";
    assert_eq!(refusal("", "armour", 2), refused(no_room));
    let none_parked = "under Mixed rules, as it has no parked vehicles";
    assert_eq!(refusal("vehicles = true", "mixed", 2), refused(none_parked));
    let parked = "vehicles = true\nparked = [{ at = [5.5, 3.5], vehicle = 'scout' }]";
    assert_eq!(refusal(parked, "mixed", 2), Ok(8));
}

#[test]
fn a_lane_is_three_tiles_wide_and_may_lead_through_a_fence_but_not_through_cartons() {
    let walled = |gap: [char; 3]| {
        let [top, middle, bottom] = gap;
        format!("....{top}.... .0..{middle}..1. ....{bottom}.... ....#....")
    };
    let narrow = "the spawn at [7, 1] has no lane 3 tiles wide to the first spawn";
    for (gap, is_a_lane) in [("...", true), ("..#", false), (".PP", true), ("..C", false)] {
        let gap: Vec<_> = gap.chars().collect();
        let found = review(&walled([gap[0], gap[1], gap[2]]), "vehicles = true");
        assert!(if is_a_lane { found.is_empty() } else { found.contains(narrow) }, "{found}");
    }
}

#[test]
fn mistakes_in_the_marks_are_named_with_their_line() {
    let area = |x, to| format!("{{ from = [{x}, 3], to = [{to}, 4] }},");
    let park = |at, id| format!("vehicles = true\nparked = [{{ at = {at}, vehicle = '{id}' }}]");
    for (lines, cause) in [
        ("seats = 17".into(), "an arena takes 2 to 16 seats, and this has 17"),
        ("seats = 12".into(), "12 seats need 12 spawns, and this has 2"),
        (park("[5.5, 4.5]", "scout"), "the parked vehicle at [5, 4] needs 3 × 3 tiles"),
        (park("[2.5, 1.5]", "scout"), "is within 2 tiles of where another vehicle starts"),
        (park("[5.5, 2.5]", "barge"), "there is no vehicle \"barge\""),
        (park("[5.5, 2.5]", "scout").replace("true", "false"), "needs vehicles = true"),
        (format!("goals = [{}]", area(9, 11)), "the goal at [9, 3] reaches outside the arena"),
        (format!("goals = [{}]", area(0, 10000)), "reaches outside the arena"),
        (format!("kickoffs = [{}{}]", area(0, 2), area(2, 3)), "area at [2, 3] overlaps another"),
        (format!("protected = [{}{}{}]", area(0, 0), area(1, 1), area(2, 2)), "has no base"),
        ("goals = [{ from = [4, 1], to = [6, 3] }]".into(), "covers the centre"),
        ("protected = [{ from = [0, 0], to = [2, 2] }]".into(), "the base at [1, 1] is in a"),
        ("chain = [[40, 1]]".into(), "the point of the chain at [40, 1] is not on safe"),
        ("checkpoints = [{ from = [1, 1], to = [1, 2] }]".into(), "is under 3 tiles long"),
        ("checkpoints = [{ from = [1, 1], to = [10000, -10000] }]".into(), "reaches outside"),
    ] {
        let found = review(YARD, &lines);
        assert!(found.starts_with("line ") && found.contains(cause), "{lines}: {found}");
    }
}

#[test]
fn a_lap_must_be_driven_from_middle_to_middle_with_the_grid_behind_the_line() {
    let lines = |lap: &[&str], x| {
        format!("vehicles = true\ncheckpoints = [{}]\ngrid = [[{x}, 1.5]]", lap.concat())
    };

    assert_eq!(review(CIRCUIT, &lines(&LAP, 6.5)), "");
    assert!(review(CIRCUIT, &lines(&LAP, 10.5)).contains("is not behind the first checkpoint"));
    let cut = review(CIRCUIT, &lines(&[LAP[0], LAP[2], LAP[3], LAP[4]], 6.5));
    assert!(cut.contains("the checkpoint at [8, 1] has no straight lane"), "{cut}");

    let arena = Arena::parse(shipped(), "", &file(CIRCUIT, &lines(&LAP, 6.5))).unwrap();
    let finish = arena.checkpoints[0];
    assert!(finish.is_passed(at(7, 1), at(9, 1)));
    assert!(!finish.is_passed(at(9, 1), at(7, 1)), "backwards");
    assert!(!finish.is_passed(at(7, 5), at(9, 5)), "beyond its ends");
    assert_eq!(arena.lack_for_racing(), Some("a place on the grid for each seat"));
    assert_eq!(arena.lack_for_ball(), Some("two goals"));
}

#[test]
fn every_arena_for_sixteen_has_a_spawn_at_home_for_each_of_a_team() {
    let arenas = shipped().arena_ids().filter_map(|id| Arena::built_in(shipped(), id));
    let large: Vec<_> = arenas.filter(|arena| arena.seats == 16).collect();
    assert!(large.len() >= 9);
    for arena in large {
        let is_roomy = |&base| arena.home_spawns(base).count() >= 8;
        assert!(arena.bases.iter().all(is_roomy), "{}", arena.id);
    }
}
