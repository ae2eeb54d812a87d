use super::table::*;
use crate::*;

const YARD: &str = "0...\n.#..\n...1\n";

fn problem(text: &str) -> String {
    Arena::parse(shipped(), "test", text).err().expect("the arena should be refused").to_string()
}

#[test]
fn every_mode_has_two_arenas_for_each_of_its_rulesets_and_one_for_each_format() {
    let catalog = catalog();
    for mode in &listed_modes() {
        let arenas = || catalog.arenas.iter().filter(|arena| arena.modes.contains(&mode.id));
        assert!(arenas().count() >= 2, "{}", mode.id);
        for teams in &mode.teams {
            assert!(
                arenas().any(|arena| arena.teams.contains(teams)),
                "{} in {teams} teams",
                mode.id
            );
        }
    }
}

#[test]
fn every_arena_without_half_time_is_the_same_for_both_sides() {
    // A circuit has no sides.
    for info in catalog().arenas.into_iter().filter(|it| !it.halves && it.grid.is_empty()) {
        let arena = Arena::built_in(shipped(), &info.id).unwrap();
        let size = arena.grid.size();
        let half_turn = |at: Vec2| size - at;
        let mirror = |at: Vec2| Vec2::new(size.x - at.x, at.y);
        let symmetric = |twin: &dyn Fn(Vec2) -> Vec2| {
            arena.grid.cells().all(|cell| {
                let (one, other) =
                    (arena.grid.tile(cell), arena.grid.tile(arena::Cell::at(twin(cell.middle()))));
                let way = |tile: arena::Tile| match tile.edge.map(Edge::step) {
                    Some((x, y)) => Vec2::new(Fixed::whole(x), Fixed::whole(y)),
                    None => shipped()[tile.prop].carries,
                };
                let turned = twin(cell.middle() + way(one)) - twin(cell.middle());
                let has_a_way = matches!(one.piece, Piece::Belt | Piece::Pane);
                if has_a_way {
                    one.piece == other.piece && turned == way(other)
                } else {
                    one.prop == other.prop
                }
            }) && [&arena.spawns, &arena.zones]
                .iter()
                .all(|places| places.iter().all(|&at| places.contains(&twin(at))))
                && arena.pads.iter().all(|&(at, gives)| arena.pads.contains(&(twin(at), gives)))
                && arena.chain.iter().map(|&at| twin(at)).eq(arena.chain.iter().rev().copied())
                && arena.parked.iter().all(|one| {
                    let ahead = |it: &arena::Parked| it.at + it.facing.direction();
                    arena.parked.iter().any(|other| {
                        (other.at, other.vehicle) == (twin(one.at), one.vehicle)
                            && ahead(other).is_near(twin(ahead(one)), Fixed::ratio(1, 100))
                    })
                })
                && [&arena.protected, &arena.goals, &arena.kickoffs].iter().all(|areas| {
                    let [one, other, ..] = areas[..] else { return areas.is_empty() };
                    twin(one.middle()) == other.middle()
                        && one.max - one.min == other.max - other.min
                })
                && (twin(arena.bases[0]), twin(arena.centre)) == (arena.bases[1], arena.centre)
        };
        let (upside_down, diagonal) =
            (|at: Vec2| Vec2::new(at.x, size.y - at.y), |at: Vec2| Vec2::new(at.y, at.x));
        let twins: [&dyn Fn(Vec2) -> Vec2; 4] = [&half_turn, &mirror, &upside_down, &diagonal];
        assert!(twins.into_iter().any(symmetric), "{}", info.id);
    }
}

#[test]
fn a_file_saved_by_hand_reads_the_same() {
    let clean = arena_file(YARD, "deathmatch", 0);
    let tiles = |text: &str| Arena::parse(shipped(), "test", text).unwrap().info(shipped()).tiles;
    for saved in
        [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.replace('\n', "  \n\n\t")]
    {
        assert_eq!(tiles(&saved), tiles(&clean));
    }
}

#[test]
fn a_broken_file_names_the_line_and_the_cause() {
    let file = arena_file(YARD, "deathmatch", 0);
    assert_eq!(problem(&file.replace(".#..", ".?..")), "line 6: no prop is drawn as '?'");
    assert_eq!(
        problem(&file.replace(".#..", ".#.")),
        "line 6: this row has 3 tiles, and the first 4"
    );
    assert!(problem(&file.replace("teams", "taems")).starts_with("line 3: unknown field `taems`"));
    let pad = file.replace("pads = []", "pads = [{ at = [0.5, 0.5], gives = 'cake' }]");
    assert_eq!(problem(&pad), "line 12: a pickup is health, ammo or a weapon, not \"cake\"");
}

#[test]
fn a_mistake_in_a_long_list_names_its_own_line() {
    let refused = |lines| problem(&(arena_file(YARD, "deathmatch", 0) + lines));
    assert_eq!(
        refused("arrivals = [\n[1, 1],\n[1, 2, 3]]"),
        "line 16: a point has two numbers, as [4.5, 12]"
    );
    assert_eq!(refused("links = [\n[[1, 1], [2, 2], [3, 3]]]"), "line 15: a link has two ends");
    assert!(refused("arrivals = [\n[1, 1],\n[1]]").starts_with("line 16: invalid length 1"));
    assert!(refused("crates = [\n'ammo',\n'cake']").starts_with("line 16: a pickup is health"));
}

#[test]
fn what_a_word_processor_does_to_a_file_is_named() {
    let file = arena_file(YARD, "deathmatch", 0);
    for (straight, curly, line) in [
        ("'Test'", "“Tea, Tray”", 1),
        ("'Test'", "\"Tea Tray”", 1),
        ("'deathmatch'", "‘deathmatch’", 2),
        ("= '''", "= ‘’’", 4),
    ] {
        let cause = problem(&file.replace(straight, curly));
        assert!(cause.starts_with(&format!("line {line}: these quotes are curly")), "{cause}");
    }
    for spaced in ["teams\u{a0}= ", "teams =\u{a0}"] {
        let cause = problem(&file.replace("teams = ", spaced));
        assert!(cause.starts_with("line 3: this line has a non-breaking"), "{cause}");
    }
    assert!(
        problem(&file.replace("name = 'Test'", "name =\u{a0} \"Test\"")).contains("non-breaking")
    );
    assert!(problem(&format!("```toml\n{file}```")).starts_with("line 1: backticks"));
    assert!(Arena::parse(shipped(), "test", &file.replace("Test", "“Tea” Tray")).is_ok());
    assert!(!problem(&file.replace("'Test'", "'Ann’s Tray")).contains("curly"));
}

#[test]
fn a_lock_that_shuts_soldiers_in_is_reported_but_still_played() {
    let review = |drawing, rules: &str| {
        let text = format!("{}rules = [{rules}]", arena_file(drawing, "deathmatch", 0));
        assert!(Arena::parse(shipped(), "test", &text).is_ok(), "{rules}");
        let survey = Draft::parse(shipped(), &text).unwrap().survey(shipped()).unwrap();
        let found = Arena::review(shipped(), "test", &text).err().map(|error| error.to_string());
        assert!(survey.arena.is_some() && survey.problems.len() == usize::from(found.is_some()));
        found.unwrap_or_default()
    };
    let hall = "0_.../..._1";
    let lock = |more| format!("{{ when = [1, 0], do = 'lock', at = [[5, 0]]{more} }},");
    let key = |x| format!("{{ when = [{x}, 0], within = 1, do = 'unlock', at = [[5, 0]] }},");
    for shuts in [lock(""), lock(", for = 900"), lock("") + &key(3)] {
        assert!(review(hall, &shuts).contains("the door at [5, 0] can be locked for good"));
    }
    assert!(review(hall, &lock(", within = 5, for = 5")).contains("locked by whoever comes"));
    for passes in [lock(", for = 60"), lock(", within = 2, for = 5"), lock("") + &key(3) + &key(7)]
    {
        assert_eq!(review(hall, &passes), "");
    }
    assert_eq!(review("0_.../..._1\n...........", &lock("")), "", "there is a way round");
}

#[test]
fn an_oversized_arena_is_refused_with_the_limit() {
    let wide = arena_file(&format!("01{}", ".".repeat(127)), "deathmatch", 0);
    assert_eq!(
        problem(&wide),
        "line 5: an arena can be from 1 × 1 to 128 × 128 tiles, not 129 × 1"
    );
    assert_eq!(problem(&"#".repeat(256 * 1024 + 1)), "line 1: an arena can be at most 256 KB");
}

#[test]
fn the_validator_finds_what_is_unreachable_or_lacking() {
    let refused = |drawing, mode, teams| problem(&arena_file(drawing, mode, teams));
    assert_eq!(
        refused("0.1#.", "deathmatch", 0),
        "line 5: the floor at [4, 0] has no safe way to the first spawn"
    );
    assert_eq!(refused("0.X.1", "territory", 2), "line 2: Territory needs three zones");
    assert_eq!(
        refused("<0@..1>", "bacon", 2),
        "line 2: Bacon needs bases that are equally far from the centre"
    );
    assert_eq!(
        refused("0...1", "vip", 0),
        "line 2: VIP needs a number of teams that it can be played in"
    );
    let walled_in =
        arena_file(YARD, "deathmatch", 0).replace("spawns = [[0.5, 0.5]", "spawns = [[1.5, 1.5]");
    assert_eq!(problem(&walled_in), "line 9: the spawn at [1, 1] is not on safe, open floor");
}

#[test]
fn the_validator_refuses_traps_and_loose_wires() {
    let refused = |drawing, lines| problem(&(arena_file(drawing, "deathmatch", 0) + lines));
    assert_eq!(
        refused("0~1", ""),
        "line 5: the floor at [2, 0] has no safe way to the first spawn"
    );
    assert_eq!(refused("01O", ""), "line 5: the portal at [2, 0] must be in exactly one link");
    assert_eq!(
        refused("01_G.", "rules = [{ when = [2, 0], do = 'open', at = [[3, 0]] }]"),
        "line 5: the gate at [3, 0] needs a rule that opens it from each side"
    );
    assert_eq!(
        refused("01_", "rules = [{ when = [2, 0], do = 'light', at = [[1, 0]] }]"),
        "line 12: there is no lamp at [1, 0]"
    );
}

#[test]
fn every_prop_weather_and_weapon_is_in_some_arena_and_no_two_share_a_theme() {
    let arenas: Vec<_> =
        shipped().arena_ids().filter_map(|id| Arena::built_in(shipped(), id)).collect();
    for prop in shipped().props.ids() {
        let is_like = |it: content::PropId| {
            it == prop || [it, prop].map(|id| shipped()[id].piece) == [Piece::Belt; 2]
        };
        let has = |arena: &Arena| arena.grid.cells().any(|it| is_like(arena.grid.tile(it).prop));
        assert!(arenas.iter().any(has), "{}", name_of(prop));
    }
    for weather in [Weather::Rain, Weather::Storm, Weather::Snow] {
        assert!(arenas.iter().any(|arena| arena.weather == weather), "{weather:?}");
    }
    for weapon in ARSENAL.into_iter().filter(|id| !["knife", "pistol"].contains(id)) {
        let on_a_pad = |arena: &Arena| {
            arena.pads.iter().any(|(_, gives)| shipped().supply_name(*gives) == weapon)
        };
        let in_a_crate = |arena: &Arena| {
            arena.crates.iter().any(|gives| shipped().supply_name(*gives) == weapon)
        };
        assert!(arenas.iter().any(|arena| on_a_pad(arena) || in_a_crate(arena)), "{weapon}");
    }
    for for_armies in [false, true] {
        let kind = || arenas.iter().filter(|it| (it.modes[0] == "command") == for_armies);
        let themes: std::collections::BTreeSet<_> =
            kind().map(|it| it.info(shipped()).theme as u8).collect();
        assert_eq!(themes.len(), kind().count());
    }
}

#[test]
fn boards_and_floors_reach_the_page_and_their_mistakes_are_named() {
    let file = |lines: &str| arena_file("0bb. ...1", "deathmatch", 0) + lines;
    let labelled = file(
        "boards = [{ at = [2, 0], shows = 'text', text = '<b>Hi' }]\n\
         floors = [{ name = 'Loft', from = [3, 1], to = [1, 0] }]",
    );
    let ArenaInfo { boards, floors, .. } =
        Arena::parse(shipped(), "", &labelled).unwrap().info(shipped());
    assert_eq!((boards[0].tile, &*boards[0].text), (2, "<b>Hi"));
    assert_eq!((floors[0].x, floors[0].y, floors[0].width, floors[0].height), (1, 0, 3, 2));

    let floor = |x| format!("{{ name = 'F', from = [0, 0], to = [{x}, 0] }},");
    let clock = "{ at = [1, 0], shows = 'clock' },";
    for (lines, cause) in [
        ("boards = [{ at = [0, 0], shows = 'clock' }]", "there is no board at [0, 0]"),
        ("boards = [{ at = [1, 0], shows = 'text' }]", "text takes 1 to 24 characters"),
        ("boards = [{ at = [1, 0], shows = 'wave', text = 'Hi' }]", "needs shows = \"text\""),
        (&format!("boards = [{clock}{clock}]"), "the board at [1, 0] is listed twice"),
        (&format!("floors = [{}]", floor(4)), "the floor \"F\" reaches outside the arena"),
        (&format!("floors = [{}{}]", floor(1), floor(2)), "the floor \"F\" overlaps another"),
        (&format!("floors = [{}]", floor(1).repeat(9)), "an arena takes 0 to 8 floors"),
    ] {
        let found = problem(&file(lines));
        assert!(found.starts_with("line 13: ") && found.contains(cause), "{found}");
    }
}
