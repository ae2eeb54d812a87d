//! What holds for any orders. The cases are seeded, so a failure repeats.

use super::field::*;
use crate::{
    math::chance::{Purpose, Roll},
    tests::properties::cases,
};
use proptest::{collection::vec, prelude::*, sample::Index};

const UNITS: [&str; 7] =
    ["rifleman", "hussar", "howitzer", "biplane", "umbrella-cart", "fireworker", "colonel"];

/// Both sides rich, with one of each unit at home, and armies about to meet in the middle.
fn midgame(seed: u32) -> Field {
    let mut field =
        Field(Table::of(two_people(["bookends", "hedgerows"][seed as usize % 2], seed)));
    let middle = field.game.arena.centre;
    for army in 0..2 {
        let purse = &mut field.world.armies[usize::from(army)];
        (purse.tin, purse.oil) = (4000, 2000);
        let turned = |offset: Vec2| if army == 0 { offset } else { -offset };
        let base = field.game.base(&field.world, army).unwrap();
        for (x, name) in (0..).zip(["barracks", "foundry", "airfield"]) {
            field.many(army, name, &[base + turned(at(4 + 4 * x, -6))]);
        }
        for (y, name) in (-3..).zip(UNITS) {
            field.many(army, name, &[base + turned(at(6, y)), middle + turned(at(-5, y))]);
        }
    }
    field
}

/// Some order for the first side, mostly one that makes sense.
fn any_order(field: &Field, roll: Roll) -> Order {
    let (world, own) = (&field.world, field.world.bodies_of_army(0));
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
    let sold = |building: bool| {
        let kinds = shipped()
            .kinds
            .iter()
            .filter(move |(_, it)| it.cost.is_some() && it.building.is_some() == building);
        roll.and(1).pick(kinds.map(|(id, _)| id).collect::<Vec<_>>().into_iter()).unwrap()
    };
    let verb = match roll.below(24) {
        0..=1 => Verb::Move(spot(10)),
        2..=3 => Verb::AttackMove(spot(10)),
        4 => Verb::AttackMove(field.game.base(world, 1).unwrap()),
        5 => Verb::Attack(other(10)),
        6 => Verb::Line(spot(10), spot(20)),
        7 => Verb::Patrol(spot(10)),
        8 => [Verb::Hold, Verb::Stop][roll.and(1).below(2)],
        9 => Verb::Follow(some(10).id),
        10..=12 => Verb::Gather(other(10)),
        13..=15 => Verb::Build(sold(true), spot(10)),
        16 => Verb::Repair(some(10).id),
        17..=18 => Verb::Train(sold(false)),
        19 => Verb::Research(roll.and(1).pick(shipped().research.ids()).unwrap()),
        20 => Verb::Rally(spot(10)),
        21 => Verb::Cancel(roll.and(1).below(2) as u8),
        22 => Verb::Deploy,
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

/// The same order for the second side, turned half round.
fn mirrored(field: &Field, order: &Order) -> Order {
    let size = field.game.arena.grid.size();
    let twin = |id: BodyId| match id.army() {
        Some(army) => BodyId::of_army(1 - army, id.number()),
        None => field.world.props().iter().find(|it| it.at == size - field.get(id).at).unwrap().id,
    };
    let mut verb = order.verb.with_places(|spot| size - spot);
    for part in verb.parts() {
        if let VerbPart::Body(id) = part {
            *id = twin(*id);
        }
    }
    Order { bodies: order.bodies.iter().map(|&id| twin(id)).collect(), verb, ..*order }
}

/// Has both sides give the same random order, five times a second.
fn give_orders(field: &mut Field, seed: u32) {
    if field.world.tick.is_multiple_of(12) && !field.is_over() {
        let order = any_order(field, Roll::new(seed, field.world.tick, 0, Purpose::Tie));
        field.input(1).command = Some(Command::Order(mirrored(field, &order)));
        field.input(0).command = Some(Command::Order(order));
    }
}

/// All that the first side has paid for and not lost, with what is in its purse.
fn assets(field: &Field) -> i32 {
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
    let (mut gathered, mut built, mut kills) = (0, 0, 0);
    for seed in 0..2 {
        let mut field = midgame(seed);
        let size = field.game.arena.grid.size();
        for tick in 0..120 * TICK_RATE {
            give_orders(&mut field, seed);
            field.tick();
            let (west, east) = (field.world.bodies_of_army(0), field.world.bodies_of_army(1));
            assert_eq!(west.len(), east.len(), "seed {seed}, tick {tick}");
            for (a, b) in west.iter().zip(east) {
                let is_twin = (a.id.number(), a.kind, size - a.at, a.health, a.act)
                    == (b.id.number(), b.kind, b.at, b.health, b.act);
                assert!(is_twin, "seed {seed}, tick {tick}:\n{a:?}\n{b:?}");
            }
            let purses = [0, 1]
                .map(|army| field.world.armies[army])
                .map(|it| (it.tin, it.oil, it.researched));
            assert_eq!(purses[0], purses[1], "seed {seed}, tick {tick}");
        }
        gathered += field.world.armies[0].gathered;
        built += field.events.iter().filter(|it| it.line == "{kind} built").count();
        kills += field.row(0).kills;
    }
    assert!(gathered > 50 && built > 10 && kills > 0, "{gathered}, {built}, {kills}");
}

#[test]
fn cold_caches_change_nothing_and_a_warm_tick_allocates_nothing_whatever_the_orders() {
    let mut field = midgame(1);
    let (start, mut inputs) = (field.world.clone(), Vec::new());
    for _ in 0..40 * TICK_RATE {
        give_orders(&mut field, 1);
        inputs.push(field.inputs.clone());
        field.tick();
    }
    let Table { game, world, events, .. } = &mut *field;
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
        let mut field = midgame(seed);
        for (verb, [entry, origin, number], place, mask) in orders {
            let mut verb = *verb.get(&Verb::blanks()[..17]);
            for part in verb.parts() {
                match part {
                    VerbPart::Place(spot) => *spot = place.map(|it| Fixed::from_raw(it >> (mask % 12))).into(),
                    VerbPart::Body(id) => id.0 = [32, 33, 64, origin.into()][mask as usize % 4] << 24 | u32::from(number),
                    VerbPart::Entry(it) => *it = entry >> (mask % 4),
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
        let mut field = midgame(seed);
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
    assert_eq!(breaks(|world| world.armies[0].tin = u32::MAX), "an army has too much");
}
