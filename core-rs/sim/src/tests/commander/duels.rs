//! How the commander plays one enemy.

use super::*;

#[test]
fn moving_an_unseen_enemy_changes_none_of_its_orders() {
    let sides = [("hard", "magnets"), ("normal", "windups")];
    let mut table = Table::of(setup("bookends", 2, &sides, seed_with("rush")));
    let after_a_thought = |game: &Game, mut world: World| {
        game.with_step(&mut world, &mut Vec::new(), commander::play);
        (world.armies[0], world.bodies_of_army(0).to_vec(), world.buildings_of(0).to_vec())
    };
    let (mut moved, mut noticed) = (0, 0);
    while table.world.tick < 7 * MINUTE && !table.is_over() {
        play(&mut table, 2 * TICK_RATE);
        let Table { game, world, .. } = &table;
        let is_hidden = |at| !game.army_sees(world, 0, at);
        let is_a_hidden_unit = |it: &&mut Body| world.building(it.id).is_none() && is_hidden(it.at);
        let mut with_them_at = |place| {
            let mut other = world.clone();
            let slots = other.army_slots(1);
            for body in other.bodies[slots].iter_mut().filter(is_a_hidden_unit) {
                (body.at, moved) = (place, moved + 1);
            }
            after_a_thought(game, other)
        };
        // The hiding place is the nearest that there is to its home.
        let home = game.start_of(world, 0);
        let places = game.arena.grid.cells().map(|cell| cell.middle()).filter(|&at| is_hidden(at));
        let nearest = places.min_by_key(|&at| game.nearness(home, at)).unwrap();
        let usual = after_a_thought(game, world.clone());
        assert!(with_them_at(nearest) == usual, "at tick {}", world.tick);
        noticed += u32::from(with_them_at(home) != usual);
    }
    assert!(moved > 1000 && noticed > 50, "{moved} moved, and {noticed} noticed in plain sight");
}

#[test]
fn each_level_keeps_to_its_orders_a_minute_and_all_but_easy_spend_what_they_gather() {
    for (level, most) in [("easy", 60), ("normal", 120), ("hard", 240)] {
        let (mut table, mut given) = (duel(level, Some(level), 2), Vec::new());
        let mut richest = 0;
        while table.world.tick < 7 * MINUTE && !table.is_over() {
            play(&mut table, TICK_RATE);
            given.push(table.world.armies[0].orders);
            richest = richest.max(table.world.armies[0].tin);
        }
        let busiest = given.windows(61).map(|minute| minute[60] - minute[0]).max().unwrap();
        assert!((most / 12..=most).contains(&busiest), "{level} gave {busiest}");
        assert!(level == "easy" || richest < 800, "{level} held {richest}");
    }
}

#[test]
fn easy_raises_its_army_no_faster_than_its_pace() {
    let mut table = duel("easy", None, 2);
    play(&mut table, 6 * MINUTE);
    let units = table.world.bodies_of_army(0).iter().map(|it| &shipped()[it.kind]);
    let fighters = units.filter(|it| it.building.is_none() && it.worker.is_none());
    let worth: i32 = fighters.flat_map(|it| &it.cost).map(|it| it.worth()).sum();
    assert!((500..=5 * 170 + 60).contains(&worth), "its army is worth {worth}");
}

#[test]
fn two_bots_with_one_opening_mirror_each_other_exactly() {
    let seed = (1..).find(|&seed| opening(seed, 0) == opening(seed, 1)).unwrap();
    let mut table = duel("hard", Some("hard"), seed);
    let size = table.game.arena.grid.size();
    while table.world.tick < 6 * MINUTE {
        play(&mut table, TICK_RATE);
        let side = |army, place: &dyn Fn(Vec2) -> Vec2| -> Vec<_> {
            let bodies = table.world.bodies_of_army(army).iter();
            bodies.map(|it| (it.id.number(), it.kind, place(it.at), it.health)).collect()
        };
        let (first, second) = (side(0, &|at| at), side(1, &|at| size - at));
        let differing = first.iter().zip(&second).find(|(a, b)| a != b);
        assert!(first == second, "at tick {}: {differing:?}", table.world.tick);
    }
    assert!(table.world.buildings_of(0).len() > 8);
}

#[test]
fn its_opening_follows_from_the_seed() {
    let built = ["rush", "expand", "tech"].map(|style| {
        let mut table = duel("hard", None, seed_with(style));
        play(&mut table, 2 * MINUTE + 20 * TICK_RATE);
        ["barracks", "headquarters", "pump"].map(|name| own(&table, name).count())
    });
    let [rush, expand, tech] = built;
    assert!(rush[0] > 1 && expand[1] == 2 && tech[2] == 1 && rush[2] == 0, "{built:?}");
}

#[test]
fn it_scouts_expands_and_researches() {
    let mut table = duel("hard", None, seed_with("tech"));
    (0..4).for_each(|nth| grant(&mut table, 1, "tower", (64 + 3 * nth, 77)));
    play(&mut table, 2 * MINUTE);
    assert!(table.world.sightings_by(0).next().is_some());
    play(&mut table, 6 * MINUTE);
    assert!(own(&table, "headquarters").count() > 1);
    assert_ne!(table.world.armies[0].researched, 0);
}

#[test]
fn the_sight_of_an_airfield_makes_it_build_against_flyers() {
    let towers = |building| {
        let mut table = duel("normal", None, seed_with("rush"));
        grant(&mut table, 1, building, (19, 11));
        play(&mut table, 100 * TICK_RATE);
        own(&table, "tower").count()
    };
    assert_eq!([towers("airfield"), towers("library")], [1, 0]);
}

#[test]
fn it_answers_flyers_with_only_those_who_can_hit_them() {
    let mut table = duel("normal", None, 1);
    enlist(&mut table, 0, "rifleman", 4, (8, 34));
    enlist(&mut table, 0, "hussar", 4, (8, 36));
    enlist(&mut table, 1, "biplane", 1, (8, 8));
    play(&mut table, 2 * TICK_RATE);
    let answers = |it: &Body| matches!(verb_of(it), Some(Verb::AttackMove(to)) if to.is_near(at(8, 8), Fixed::whole(4)));
    assert!(own(&table, "rifleman").all(answers) && !own(&table, "hussar").any(answers));
}

#[test]
fn its_workers_run_from_a_large_raid_and_mob_a_small_one() {
    let workers_who = |raiders, verb: fn(Vec2) -> Verb| {
        let mut table = duel("normal", None, 1);
        play(&mut table, 5 * TICK_RATE);
        enlist(&mut table, 1, "rifleman", raiders, (6, 6));
        play(&mut table, TICK_RATE);
        let does = |it: Verb| it.places().any(|place| verb(place) == it);
        own(&table, "sapper").filter_map(verb_of).filter(|&it| does(it)).count()
    };
    assert!(workers_who(8, Verb::Move) >= 4 && workers_who(1, Verb::AttackMove) >= 4);
}

#[test]
fn it_turns_back_from_a_fight_that_it_would_lose() {
    let mut table = duel("hard", None, 1);
    enlist(&mut table, 0, "rifleman", 48, (16, 8));
    enlist(&mut table, 1, "rifleman", 60, (57, 50));
    enlist(&mut table, 1, "rifleman", 60, (61, 50));
    let is_retreating = |table: &Table| {
        let is_bound_home = |it| matches!(it, Some(Verb::Move(to)) if to.x < Fixed::whole(30));
        own(table, "rifleman").filter(|it| is_bound_home(verb_of(it))).count() > 10
    };
    assert!(table.until(is_retreating) > 10.0);
}

#[test]
fn it_hunts_down_a_depot_that_is_hidden_in_a_corner() {
    let mut table = duel("hard", None, 1);
    fell(&mut table, 1, |it| it.kind == kind("sapper"));
    let start = table.world.buildings_of(1)[0].id;
    grant(&mut table, 1, "headquarters", (63, 2));
    fell(&mut table, 1, |it| it.id == start);
    enlist(&mut table, 0, "rifleman", 48, (16, 8));
    play(&mut table, 6 * MINUTE);
    assert_eq!(table.world.outcome().and_then(|it| it.winner), Some(0));
}

#[test]
fn it_gives_up_a_hopeless_game_but_not_for_someone_who_is_away_nor_as_easy_to_a_person() {
    let yields = |level, seatings: &[(u8, Seating)]| {
        let mut table = duel(level, None, 1);
        seatings.iter().for_each(|(seat, it)| table.reseat(*seat, it.clone()));
        ruin(&mut table, 0);
        table.world.outcome().is_some_and(|it| it.ended_by == EndedBy::Surrender)
    };
    let joins = |seat| (seat, Seating::Join(Name::default()));
    assert!(yields("hard", &[joins(1)]) && yields("easy", &[]));
    assert!(!yields("easy", &[joins(1)]) && !yields("hard", &[joins(0), (0, Seating::Away)]));
}

#[test]
fn it_puts_a_leavers_army_back_to_work_whatever_it_was_told() {
    let mut table = duel("normal", None, 1);
    sit_down(&mut table, 0);
    for verb in [Verb::Rally(at(70, 70)), Verb::Hold] {
        let bodies = table.world.army_ids(0).collect();
        table.command(0, Command::Order(Order { bodies, verb, queued: false }));
    }
    (table.world.tick, table.world.armies[0].tin) = (16 * MINUTE, 600);
    table.reseat(0, Seating::Leave);
    play(&mut table, MINUTE);
    assert!(own(&table, "sapper").all(|it| verb_of(it) != Some(Verb::Hold)));
    assert!(table.world.armies[0].gathered > 150 && own(&table, "rifleman").count() > 0);
}

#[test]
fn it_breaks_through_to_a_sealed_site_and_a_sealed_enemy() {
    let heaps = "..h.h.h.h.h.h.h.....";
    let row = |y: usize| {
        let (top, bottom) = (
            if y == 1 { heaps } else { &".".repeat(20) },
            if y == 18 { heaps } else { &".".repeat(20) },
        );
        let bottom: String = bottom.chars().rev().collect();
        format!("{top}R{top}F.F{bottom}R{bottom}\n")
    };
    let tiles: String = (0..20).map(row).collect();
    let arena = format!(
        "name = 'Cells'\nmodes = ['command']\nteams = [2]\ntiles = '''\n{tiles}'''\nspawns = []\n\
         bases = [[9, 7], [76, 13]]\nzones = [[30, 7], [55, 13]]"
    );
    let sides = [("hard", "guard"), (IDLE, "guard")];
    let mut table = Table::of(Setup {
        custom_map: Some(arena),
        ..setup("cells", 2, &sides, seed_with("expand"))
    });
    enlist(&mut table, 0, "rifleman", 12, (14, 10));
    play(&mut table, 3 * MINUTE);
    assert_eq!(own(&table, "headquarters").count(), 2);
    enlist(&mut table, 0, "rifleman", 48, (36, 6));
    play(&mut table, 4 * MINUTE);
    assert_eq!(table.world.outcome().and_then(|it| it.winner), Some(0));
}
