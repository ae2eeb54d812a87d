//! Arenas as the editor makes them: written, read back, surveyed, and played whatever they hold.

use super::{properties::cases, table::*};
use crate::{
    arena::{Cell, Deed, PadEntry, ParkedEntry, RuleEntry, STEPS, Span, Spot},
    content::PropId,
    *,
};
use proptest::{collection::vec, option, prelude::*, sample::Index, test_runner::TestRunner};
use std::cell::RefCell;

fn draft(drawing: &str) -> Draft {
    let modes = Content::built_in().modes.iter().map(|mode| mode.id.into()).collect();
    let draft = Draft::parse(shipped(), &arena_file(drawing, "deathmatch", 0)).unwrap();
    Draft { modes, teams: vec![0, 1, 2, 3, 4], ..draft }
}

fn lack(draft: &Draft, mode: &str) -> Option<String> {
    draft
        .clone()
        .survey(shipped())
        .unwrap()
        .modes
        .into_iter()
        .find(|fit| fit.id == mode)
        .unwrap()
        .lack
}

#[test]
fn a_survey_offers_no_unlisted_mode_but_keeps_one_that_the_file_names() {
    let survey = draft("0_.../..._1").survey(shipped()).unwrap();
    let offers = |mode| survey.modes.iter().any(|fit| fit.id == mode);
    assert!(offers("deathmatch") && !offers("battle"));
    assert!(survey.text.contains("battle"));
}

#[test]
fn every_shipped_arena_is_saved_with_nothing_lost() {
    for id in shipped().arena_ids() {
        let written = shipped().files.text(&format!("maps/{id}.toml")).unwrap();
        let saved = Draft::built_in(shipped(), id).unwrap().survey(shipped()).unwrap().text;
        let values = |text: &str| {
            let mut table: toml::Table = toml::from_str(text).unwrap();
            table.entry("theme").or_insert("felt".into());
            table
        };
        assert_eq!(values(&saved), values(written), "{id}");
        assert!(Arena::review(shipped(), id, written).is_ok(), "{id}");
    }
}

#[test]
fn a_file_saved_by_hand_is_the_same_draft() {
    let clean = arena_file("0...\n.#..\n...1", "deathmatch", 0).replace("Test", "Crème brûlée");
    let saved = format!("\u{feff}\n\n{}", clean.replace('\n', " \t\r\n\r\n"));
    assert_eq!(Draft::parse(shipped(), &saved).unwrap(), Draft::parse(shipped(), &clean).unwrap());
}

#[test]
fn a_survey_says_what_each_mode_lacks_and_lists_only_the_rest() {
    let mut yard = draft("<0.X.1>");
    assert_eq!(lack(&yard, "vip"), None);
    assert_eq!(lack(&yard, "territory").unwrap(), "three zones");
    yard.bases.clear();
    assert_eq!(lack(&yard, "vip").unwrap(), "2 bases");
    let arena = yard.survey(shipped()).unwrap().arena.unwrap();
    assert_eq!(arena.teams, [0]);
    assert!(arena.modes.contains(&"deathmatch".into()) && !arena.modes.contains(&"vip".into()));
}

#[test]
fn a_survey_marks_the_tiles_of_every_problem() {
    let mut yard = draft("0.1#..");
    yard.arrivals.push(spot(Cell { x: 3, y: 0 }));
    let Survey { text, problems, arena, .. } = yard.survey(shipped()).unwrap();
    let found = |it: usize| {
        let line = text.lines().nth(problems[it].line - 1).unwrap();
        (&*problems[it].cause, &*problems[it].tiles, line)
    };
    assert!(arena.is_none() && problems.len() == 2);
    assert_eq!(
        found(0),
        ("the arrival at [3, 0] is not on safe, open floor", &[3][..], "arrivals = [[3.5, 0.5]]")
    );
    assert_eq!(
        found(1),
        ("the floor at [4, 0] has no safe way to the first spawn", &[4, 5][..], "...#..")
    );
}

#[test]
fn too_many_pieces_are_refused_on_the_row_that_passes_the_limit() {
    let forest = format!("01{}\n{}", ".".repeat(126), format!("{}\n", "*".repeat(128)).repeat(40));
    assert_eq!(
        Draft::parse(shipped(), &arena_file(&forest, "deathmatch", 0)).unwrap_err().to_string(),
        "line 38: an arena can have at most 4096 tiles with a piece"
    );
}

fn spot(cell: Cell) -> Spot {
    [cell.middle().x, cell.middle().y]
}

/// A rule: its source, its zone's radius in eighths, its deed, its target and its ticks.
type AnyRule = (Index, Option<i32>, Index, Index, Option<u32>);

/// Every kind of piece, strewn over an arena from a corridor to the largest.
fn any_draft() -> impl Strategy<Value = Draft> {
    let side = || prop_oneof![12 => 1..16, 1 => Just(128)];
    let rule =
        (any::<Index>(), option::of(1..256), any::<(Index, Index)>(), option::of(0..400_u32));
    let rule = rule.prop_map(|(when, within, (deed, at), lasts)| (when, within, deed, at, lasts));
    let parts = (vec(any::<(Index, Index)>(), 0..70), vec(any::<Index>(), 30), vec(rule, 0..16));
    (side(), side(), parts, option::of(1..=255_u8), ".{1,24}").prop_map(
        |(width, height, (strewn, places, rules), range, name)| Draft {
            name,
            vision: VisionChoices { range, ..VisionChoices::default() },
            ..motorised(furnished(width, height, &strewn, &places, &rules), &places)
        },
    )
}

fn furnished(
    width: i32,
    height: i32,
    strewn: &[(Index, Index)],
    places: &[Index],
    rules: &[AnyRule],
) -> Draft {
    let props: Vec<_> = shipped().props.ids().collect();
    let mut tiles = vec![None; (width * height) as usize];
    for (tile, prop) in strewn.iter().take(tiles.len() / 2) {
        *tile.get_mut(&mut tiles) = Some(*prop.get(&props));
    }
    let cell = |tile: usize| Cell { x: tile as i32 % width, y: tile as i32 / width };
    let holding = |tiles: &[Option<PropId>], wanted: &dyn Fn(Option<Piece>) -> bool| -> Vec<Spot> {
        let found =
            (0..tiles.len()).filter(|&tile| wanted(tiles[tile].map(|prop| shipped()[prop].piece)));
        found.map(|tile| spot(cell(tile))).collect()
    };
    let floor = holding(&tiles, &|it| matches!(it, None | Some(Piece::Belt | Piece::Plate)));
    let sources =
        holding(&tiles, &|it| matches!(it, Some(Piece::Switch | Piece::Button | Piece::Plate)));
    let targets = holding(&tiles, &|it| {
        matches!(it, Some(Piece::Door | Piece::GlassDoor | Piece::Breakable))
    });
    let portals = holding(&tiles, &|it| it == Some(Piece::Portal));
    let places: Vec<_> = places.iter().map(|place| *place.get(&floor)).collect();
    let supplies: Vec<_> = shipped().supplies().collect();
    let rule = |&(when, within, deed, at, lasts): &AnyRule| {
        use Deed::*;
        let sources = if within.is_some() { &floor } else { &sources };
        (!sources.is_empty() && !targets.is_empty()).then(|| RuleEntry {
            when: *when.get(sources),
            within: within.map(|eighths| Fixed::ratio(eighths, 8)),
            deed: *deed.get(&[Open, Open, Shut, Lock, Unlock, Light, Darken, Toggle]),
            at: vec![*at.get(&targets)],
            lasts: lasts.map(Ticks),
        })
    };
    let row = |row: &[Option<PropId>]| {
        row.iter()
            .map(|it| it.map_or('.', |prop| shipped()[prop].glyph))
            .chain(['\n'])
            .collect::<String>()
    };
    Draft {
        tiles: tiles.chunks(width as usize).map(row).collect(),
        spawns: places[..6].into(),
        // Bases in a heap are absurd but allowed, and are as far from the centre as Bacon needs.
        bases: if rules.len().is_multiple_of(2) { vec![places[0]; 4] } else { places[..4].into() },
        zones: places[6..9].into(),
        beacons: places[6..9].into(),
        arrivals: places[9..12].into(),
        centre: Some(places[12]),
        pads: places[13..]
            .iter()
            .zip(supplies)
            .map(|(&at, gives)| PadEntry { at, gives })
            .collect(),
        links: portals.as_chunks().0.iter().take(8).copied().collect(),
        rules: rules.iter().filter_map(rule).collect(),
        ..draft("01")
    }
}

/// Gives vehicles and their marks to a draft that has room for them in several places.
fn motorised(draft: Draft, places: &[Index]) -> Draft {
    let grid = draft.unchecked().grid;
    let is_bare = |cell| grid.tile(cell).piece == Piece::Floor;
    let is_roomy =
        |&cell: &Cell| is_bare(cell) && STEPS.iter().all(|&(x, y)| is_bare(cell.offset(x, y)));
    let roomy: Vec<_> = grid.cells().filter(is_roomy).map(spot).collect();
    if roomy.len() < 12 {
        return draft;
    }
    let places: Vec<_> = places.iter().map(|place| *place.get(&roomy)).collect();
    let tiles = |all: &[Spot]| all.iter().map(|&at| Span { from: at, to: at }).collect();
    let across = |&[_, y]: &Spot| Span { from: [Fixed::ZERO, y], to: [grid.size().x, y] };
    let parked = places[6..].iter().zip(shipped().vehicles.ids());
    Draft {
        vehicles: true,
        spawns: places[..6].into(),
        bases: if draft.bases[0] == draft.bases[1] {
            vec![places[0]; 4]
        } else {
            places[..4].into()
        },
        parked: parked.map(|(&at, vehicle)| ParkedEntry { at, vehicle, facing: 45 }).collect(),
        protected: tiles(&places[4..6]),
        goals: tiles(&places[12..14]),
        kickoffs: tiles(&places[14..16]),
        chain: places[16..21].into(),
        checkpoints: places[21..24].iter().map(across).collect(),
        grid: places[22..].into(),
        ..draft
    }
}

/// Clears what the validator marks, as an author would, until it passes or nothing is left to try.
fn mended(mut draft: Draft) -> Option<Survey> {
    for _ in 0..8 {
        let survey = draft.clone().survey(shipped()).unwrap();
        if survey.arena.is_some() {
            return Some(survey);
        }
        let width = draft.tiles.find('\n').unwrap();
        for problem in &survey.problems {
            for (word, areas) in [
                ("protected area", &mut draft.protected),
                ("the goal", &mut draft.goals),
                ("kick-off", &mut draft.kickoffs),
            ] {
                areas.retain(|_| !problem.cause.contains(word));
            }
            let is_cut_off = problem.cause.starts_with("the floor");
            for tile in problem.tiles.iter().map(|&tile| usize::from(tile)) {
                let cell = Cell { x: (tile % width) as i32, y: (tile / width) as i32 };
                if problem.cause.starts_with("there is no") {
                    draft.rules.retain(|rule| rule.when != spot(cell));
                    continue;
                }
                let at = tile + tile / width;
                draft.tiles.replace_range(at..=at, if is_cut_off { "-" } else { "." });
            }
        }
    }
    None
}

#[test]
fn no_arena_that_passes_the_validator_can_crash_or_hang_the_sim() {
    let played = RefCell::new(Vec::new());
    let case = (any_draft(), any::<(Index, Index, u32)>());
    let result = TestRunner::new(cases(300)).run(&case, |(draft, (rules, teams, seed))| {
        prop_assert_eq!(&Draft::parse(shipped(), &draft.to_toml(shipped())).unwrap(), &draft);
        let Some(Survey { text, arena: Some(arena), .. }) = mended(draft) else { return Ok(()) };
        // Few of these arenas suit some of the modes, so each takes the one that was played least.
        let plays = |id: &&String| {
            played.borrow().iter().filter(|it: &&ArenaInfo| it.modes[0] == **id).count()
        };
        let least = arena.modes.iter().min_by_key(plays).unwrap();
        // So few suit armies that those take every mode that has them.
        let modes = arena.modes.iter().map(|id| shipped().mode(id).unwrap());
        for mode in modes.filter(|it| it.id == least || it.file.commands) {
            let is_taken = |id: &&String| {
                mode.file.limits_under(shipped().rulesets.named(id).unwrap()).is_some()
            };
            let rulesets: Vec<_> = arena.rulesets.iter().filter(is_taken).collect();
            let suited: Vec<_> =
                arena.teams.iter().filter(|it| mode.file.teams.contains(it)).collect();
            let mut table = Table::of(Setup {
                custom_map: Some(text.clone()),
                rules: (*rules.get(&rulesets)).clone(),
                bots: bots(mode.file.seats.1.min(arena.seats).into(), "normal"),
                seconds: Some(12),
                ..bot_match(mode.id, **teams.get(&suited), seed)
            });
            // Each tick is checked against the invariants, and `until` gives up on a match that stalls.
            table.until(|table| table.world.phase != Phase::Playing || table.world.tick() > 1200);
            table.game.frame(&table.world, &table.world, Some(0), &table.events).pack();
            played.borrow_mut().push(ArenaInfo { modes: vec![mode.id.into()], ..arena.clone() });
        }
        Ok(())
    });
    result.unwrap();
    let played = played.into_inner();
    assert!(played.len() >= 100, "only {} arenas passed", played.len());
    assert!(played.iter().any(|arena| arena.width == 128));
    assert!(played.iter().any(|arena| !arena.wires.is_empty() && !arena.links.is_empty()));
    for mode in shipped().modes.iter().filter(|mode| !mode.file.scripted) {
        assert!(played.iter().any(|arena| arena.modes == [mode.id]), "{} was not played", mode.id);
    }
    for prop in shipped().props.ids() {
        let has = |arena: &ArenaInfo| arena.props.iter().any(|it| it.id == name_of(prop));
        assert!(played.iter().any(has), "no arena had a {}", name_of(prop));
    }
}
