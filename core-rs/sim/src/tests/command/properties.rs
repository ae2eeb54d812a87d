//! What holds for any orders. The cases are seeded, so a failure repeats.

use super::field::*;
use crate::{
    math::chance::{Purpose, Roll},
    tests::properties::cases,
};
use proptest::{collection::vec, prelude::*, sample::Index};

/// A duel of the Guard.
fn midgame(seed: u32) -> Table {
    midgame_of(faction("guard"), duel(seed))
}

fn duel(seed: u32) -> Setup {
    two_people(["bookends", "hedgerows"][seed as usize % 2], seed)
}

/// Each faction in turn: three seeds of a duel, and then three of two a side.
fn any_midgame(seed: u32) -> Table {
    let teams = [[0, 0, 1, 1], [1, 0, 0, 1]][seed as usize % 2];
    let setup = if seed % 6 < 3 { duel(seed) } else { four_people(Some(teams), seed) };
    midgame_of(shipped().factions.ids().cycle().nth(seed as usize % 6).unwrap(), setup)
}

/// Every army is rich, with one of each unit at home, and more about to meet in the middle.
fn midgame_of(faction: FactionId, mut setup: Setup) -> Table {
    setup.players.iter_mut().for_each(|player| player.faction = Some(faction));
    let mut field = Table::of(setup);
    let middle = field.game.arena.centre;
    for army in 0..field.world.room() {
        let purse = &mut field.world.armies[usize::from(army)];
        (purse.tin, purse.oil) = (4000, 2000);
        let (team, base) = (purse.team, purse.start);
        let turned = |offset: Vec2| if team == 0 { offset } else { -offset };
        let rank = field.game.start_number(&field.world, army).unwrap() as i32 / 2;
        for (x, name) in (0..3).zip(shipped().buildings_of(faction).skip(2).map(name_of)) {
            field.many(army, name, &[base + turned(at(4 + 4 * x, -6))]);
        }
        for (y, name) in (-3..).zip(shipped().units_of(faction).skip(1).map(name_of)) {
            field.many(
                army,
                name,
                &[base + turned(at(6, y)), middle + turned(at(-5 - 2 * rank, y))],
            );
        }
    }
    let minds = field.world.bodies.iter_mut().filter_map(Body::orders_mut);
    minds.for_each(|orders| orders.charge = Ticks::seconds(120));
    field
}

fn one_of<T: Clone>(roll: Roll, all: impl Iterator<Item = T>) -> T {
    roll.and(1).pick(all.collect::<Vec<_>>().into_iter()).unwrap()
}

/// The army whose start is opposite.
fn twin_of(field: &Table, army: u8) -> u8 {
    let start = |army| field.game.start_number(&field.world, army).unwrap();
    (0..field.world.room()).find(|&other| start(other) == start(army) ^ 1).unwrap()
}

/// Some order for an army, mostly one that makes sense.
fn any_order(field: &Table, army: u8, roll: Roll) -> Order {
    let (world, own) = (&field.world, field.world.bodies_of_army(army));
    let some = |n| &own[roll.and(n).below(own.len())];
    let spot = |n: u32| {
        let near = some(n).at
            + roll.and(n + 1).angle().direction() * roll.and(n + 2).fraction() * Fixed::whole(9);
        field.game.within(near)
    };
    let other = |n| {
        let place = spot(n);
        world.bodies.iter().min_by_key(|it| (it.at - place).squared()).unwrap().id
    };
    let (content, faction) = (shipped(), world.armies[0].faction);
    let verb = match roll.below(26) {
        0..=1 => Verb::Move(spot(10)),
        2..=3 => Verb::AttackMove(spot(10)),
        4 => Verb::AttackMove(field.game.start_of(world, twin_of(field, army))),
        5 => Verb::Attack(other(10)),
        6 => Verb::Line(spot(10), spot(20)),
        7 => Verb::Patrol(spot(10)),
        8 => [Verb::Hold, Verb::Stop][roll.and(1).below(2)],
        9 => Verb::Follow(some(10).id),
        10..=12 => Verb::Gather(other(10)),
        13..=15 => Verb::Build(one_of(roll, content.buildings_of(faction)), spot(10)),
        16 => Verb::Repair(some(10).id),
        17..=18 => Verb::Train(one_of(roll, content.units_of(faction))),
        19 => Verb::Research(one_of(roll, content.research_of(faction))),
        20 => Verb::Rally(spot(10)),
        21 => Verb::Cancel(roll.and(1).below(2) as u8),
        22 => Verb::Deploy,
        23 => Verb::Ping(spot(10)),
        24 => Verb::Send { to: one_of(roll, 0..world.room()), tin: 70, oil: 30 },
        _ => Verb::Cast(spot(10)),
    };
    // Workers are mostly left to work, or nothing would ever be finished.
    let is_work = matches!(verb, Verb::Gather(_) | Verb::Build(..));
    let odds = |it: &Body| if shipped()[it.kind].worker.is_some() && !is_work { 400 } else { 4 };
    let odds =
        |it: &Body| if matches!(verb, Verb::Gather(_) | Verb::Cancel(_)) { 40 } else { odds(it) };
    let chosen = own.iter().filter(|it| roll.and(2).and(it.id.number()).below(odds(it)) == 0);
    Order { bodies: chosen.map(|it| it.id).collect(), verb, queued: roll.and(3).below(4) == 0 }
}

/// The same order for the opposite army, turned half round.
fn mirrored(field: &Table, order: &Order) -> Order {
    let size = field.game.arena.grid.size();
    let twin = |id: BodyId| match id.army() {
        Some(army) => BodyId::of_army(twin_of(field, army), id.number()),
        None => field.world.props().iter().find(|it| it.at == size - field.get(id).at).unwrap().id,
    };
    let mut verb = order.verb.with_places(|spot| size - spot);
    if let Verb::Send { to, .. } = &mut verb {
        *to = twin_of(field, *to);
    }
    for part in verb.parts() {
        if let VerbPart::Body(id) = part {
            *id = twin(*id);
        }
    }
    Order { bodies: order.bodies.iter().map(|&id| twin(id)).collect(), verb, ..*order }
}

/// Has opposite armies give the same random order, five times a second.
fn give_orders(field: &mut Table, seed: u32) {
    if field.world.tick.is_multiple_of(12) && !field.is_over() {
        let armies = field.world.armies_of(0).filter(|&army| !field.world.is_out(army));
        for army in armies.collect::<Vec<_>>() {
            let roll = Roll::new(seed, field.world.tick, army.into(), Purpose::Tie);
            let (order, twin) = (any_order(field, army, roll), twin_of(field, army));
            field.input(twin).command = Some(Command::Order(mirrored(field, &order)));
            field.input(army).command = Some(Command::Order(order));
        }
    }
}

/// All that the first side has paid for and not lost, with what is in its purse.
fn assets(field: &Table) -> i32 {
    let (content, world) = (shipped(), &field.world);
    let army = &world.armies[0];
    let bodies = world.bodies_of_army(0).iter().filter_map(|it| content.paid_for(it.kind));
    let queued =
        world.buildings_of(0).iter().flat_map(|it| &it.queue).filter_map(|&it| content.cost(it));
    let known =
        content.research.iter().filter(|&(id, _)| army.has_researched(id)).map(|(_, it)| &it.cost);
    let bought: i32 = bodies.chain(queued).chain(known).map(|cost| cost.worth()).sum();
    bought + (army.tin + army.oil) as i32 - army.gathered as i32
}

#[test]
fn a_mirrored_match_stays_exactly_mirrored_through_economy_building_and_battle() {
    assert_stays_mirrored(0..3, 120);
}

#[test]
fn a_mirrored_match_of_two_a_side_stays_exactly_mirrored_whichever_seats_are_allied() {
    assert_stays_mirrored(3..6, 60);
}

fn assert_stays_mirrored(seeds: std::ops::Range<u32>, seconds: u32) {
    let (mut gathered, mut built, mut kills) = (0, 0, 0);
    for seed in seeds {
        let mut field = any_midgame(seed);
        for _ in 0..seconds * TICK_RATE {
            give_orders(&mut field, seed);
            field.tick();
            field.world.armies_of(0).for_each(|army| assert_is_mirrored(&field, army));
        }
        gathered += field.world.armies[0].gathered;
        built += field.events.iter().filter(|it| it.line == "{kind} built").count();
        kills += field.row(0).kills;
    }
    assert!(gathered > 50 && built > 10 && kills > 0, "{gathered}, {built}, {kills}");
}

fn assert_is_mirrored(field: &Table, army: u8) {
    let (world, size) = (&field.world, field.game.arena.grid.size());
    let (seed, tick, pair) = (field.game.setup.seed, world.tick, [army, twin_of(field, army)]);
    let [west, east] = pair.map(|army| world.bodies_of_army(army));
    assert_eq!(west.len(), east.len(), "seed {seed}, tick {tick}");
    for (a, b) in west.iter().zip(east) {
        let is_twin = (a.id.number(), a.kind, size - a.at, a.health, a.act)
            == (b.id.number(), b.kind, b.at, b.health, b.act);
        assert!(is_twin, "seed {seed}, tick {tick}:\n{a:?}\n{b:?}");
    }
    let purses =
        pair.map(|it| &world.armies[usize::from(it)]).map(|it| (it.tin, it.oil, it.researched));
    assert_eq!(purses[0], purses[1], "seed {seed}, tick {tick}");
}

#[test]
fn cold_caches_change_nothing_and_a_warm_tick_allocates_nothing_whatever_the_orders() {
    [0, 1, 5].map(any_midgame).into_iter().for_each(replay_warm_and_cold);
}

fn replay_warm_and_cold(mut field: Table) {
    let (start, mut inputs) = (field.world.clone(), Vec::new());
    for _ in 0..40 * TICK_RATE {
        give_orders(&mut field, 1);
        inputs.push(field.inputs.clone());
        field.tick();
    }
    let Table { game, world, events, .. } = &mut field;
    let played = world.checksum();
    let mut replay = |game: &Game, world: &mut World| {
        world.clone_from(&start);
        events.clear();
        inputs.iter().for_each(|inputs| game.step(world, inputs, events));
    };
    assert_eq!(allocation_counter::measure(|| replay(game, world)).count_total, 0);
    assert_eq!(world.checksum(), played);
    replay(&game.with_cold_caches(), world);
    assert_eq!(world.checksum(), played);
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(6) })]

    #[test]
    fn any_orders_keep_the_books_and_leave_nobody_inside_anything(seed: u32) {
        let mut field = midgame(seed);
        let mut books = assets(&field);
        for _ in 0..90 * TICK_RATE {
            give_orders(&mut field, seed);
            field.input(1).command.take_if(|_| seed % 3 == 0);
            field.events.clear();
            field.tick();
            let kills = field.events.iter().filter(|it| it.kind == EventKind::Kill && it.actor.is_some());
            let lost = kills.filter_map(|it| it.victim).filter(|(id, _)| id.army() == Some(0));
            books -= lost.map(|(_, kind)| shipped().paid_for(kind).unwrap().worth()).sum::<i32>();
            prop_assert_eq!(assets(&field), books);
            let ground = field.game.ground(&field.world);
            for body in field.world.troops().iter().filter(|it| shipped()[it.kind].moves.gait == content::Gait::Legs) {
                let cell = field.game.arena.grid.cell(body.at);
                prop_assert!(ground.is_open(cell) && !field.world.covered.has(cell), "{:?}", body);
            }
        }
    }

    #[test]
    fn an_order_that_names_anything_at_all_is_survived(seed: u32, orders in vec(any::<(Index, [u8; 3], [i32; 2], u32)>(), 200)) {
        let mut field = any_midgame(seed);
        for (verb, [entry, origin, number], place, mask) in orders {
            let mut verb = *verb.get(&Verb::blanks()[..19]);
            for part in verb.parts() {
                match part {
                    VerbPart::Place(spot) => *spot = place.map(|it| Fixed::from_raw(it >> (mask % 12))).into(),
                    VerbPart::Body(id) => id.0 = [32, 33, 64, origin.into()][mask as usize % 4] << 24 | u32::from(number),
                    VerbPart::Entry(it) => *it = entry >> (mask % 4),
                    VerbPart::Amount(it) => *it = place[0] as u16,
                }
            }
            let bodies = (0..64).filter(|bit| mask >> (bit % 32) & 1 == 1).map(|it| BodyId::of_army(0, it)).collect();
            field.command(0, Command::Order(Order { bodies, verb, queued: origin > 127 }));
            field.events.clear();
            field.wait(0.05);
            prop_assert!(field.game.restore(&field.world.to_bytes()).as_ref() == Ok(&field.world));
        }
    }

    #[test]
    fn a_damaged_snapshot_of_a_busy_match_is_refused_or_plays_on(seed: u32, damage in vec(any::<(Index, u8)>(), 300)) {
        let mut field = any_midgame(seed);
        for _ in 0..20 * TICK_RATE {
            give_orders(&mut field, seed);
            field.tick();
        }
        let (whole, mut refused) = (field.world.to_bytes(), 0);
        for (place, byte) in damage {
            let mut bytes = whole.clone();
            *place.get_mut(&mut bytes) = byte;
            let Ok(mut world) = field.game.restore(&bytes) else {
                refused += 1;
                continue;
            };
            let mut events = Vec::new();
            (0..30).for_each(|_| field.game.step(&mut world, &field.inputs, &mut events));
            field.game.frame(&world, &world, Some(0), &events).pack();
        }
        prop_assert!(refused > 0);
    }
}

#[test]
fn four_seats_come_and_go_and_give_up_and_every_army_keeps_a_commander() {
    for (seed, teams) in (0..).zip([None, Some([0, 1, 0, 1])]) {
        let mut field = midgame_of(faction("guard"), four_people(teams, seed));
        for turn in 0..400 {
            let roll = Roll::new(seed, turn, 0, Purpose::Tie);
            let seat = roll.below(4) as u8;
            let name = person(["Ann", "Ben", "Eve"][roll.and(5).below(3)], None).name;
            match roll.and(4).below(12) {
                _ if turn % 130 == 129 => field.declare(seat, Verb::Surrender),
                0 => field.reseat(seat, Seating::Leave),
                1 => field.reseat(seat, Seating::Away),
                2 => field.reseat(seat, Seating::Back),
                3 => {
                    let free = field.world.seat_for(&name);
                    free.into_iter()
                        .for_each(|seat| field.reseat(seat, Seating::Join(name.clone())));
                }
                _ if field.world.is_out(seat) => {}
                _ => {
                    let order = any_order(&field, seat, roll.and(6));
                    field.command(seat, Command::Order(order));
                }
            }
            field.events.clear();
            field.wait(0.1);
            for row in field.frame(seat).seats {
                let is_gone = field.world.bodies_of_army(row.seat).is_empty();
                assert!(row.out == is_gone || field.is_over(), "seed {seed}, turn {turn}");
            }
            assert_eq!(field.world.taken_seats().count(), 4);
        }
        assert!((0..4).any(|seat| field.world.is_out(seat)));
        assert_eq!(field.game.restore(&field.world.to_bytes()).as_ref(), Ok(&field.world));
    }
}

#[test]
fn a_snapshot_whose_buildings_do_not_add_up_is_refused() {
    let field = midgame(0);
    let breaks = |damage: fn(&mut World)| {
        let mut world = field.world.clone();
        damage(&mut world);
        field.game.restore(&world.to_bytes()).unwrap_err().0
    };
    assert_eq!(breaks(|world| drop(world.buildings.pop())), "a building has no footprint");
    assert_eq!(breaks(|world| world.buildings[0].square.west += 1), "a building is not its body's");
    assert_eq!(
        breaks(|world| world.covered = Default::default()),
        "the covered tiles are not the buildings'"
    );
    assert_eq!(breaks(|world| world.seats[0].team = 1), "the armies are not the seats'");
    assert_eq!(breaks(|world| world.armies[0].tin = u32::MAX), "an army has too much");
}
