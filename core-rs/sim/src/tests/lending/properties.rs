//! Soldiers, vehicles and driven units among armies, under any controls at all.

use super::*;
use crate::{
    math::chance::{Purpose, Roll},
    tests::properties::cases,
};
use proptest::{collection::vec, prelude::*, sample::Index};

/// Both armies have one of each unit near the middle. Cat and Dan drive, and Eve and Fay walk.
fn melee(seed: u32) -> Table {
    let faction = shipped().factions.ids().cycle().nth(seed as usize % 3).unwrap();
    let mut setup = ranks_setup(seed);
    setup.players.iter_mut().for_each(|player| player.faction = Some(faction));
    let mut table = Table::of(setup);
    let (size, content) = (table.game.arena.grid.size(), shipped());
    let vehicle = |id: &WareId| matches!(content[*id].goods, content::Goods::Vehicle(_));
    let turned = |army, place: Vec2| if army == 0 { place } else { size - place };
    for army in 0..2 {
        for (x, kind) in (0..).zip(content.buildings_of(faction).skip(2).take(4)) {
            table.many(army, name_of(kind), &[turned(army, at(16 + 4 * x, 28))]);
        }
        let seat = 2 + army;
        table.put(seat, turned(army, at(30, 24)));
        table.put(seat + 2, turned(army, at(32, 22)));
        table.world.accounts[usize::from(seat)].tin = 1000;
        let is_sold = |&id: &WareId| table.game.check_ware(&table.world, seat, id).is_ok();
        let ware = content.wares.ids().filter(vehicle).find(is_sold).unwrap();
        let order = Order { bodies: [].into(), verb: Verb::Buy(ware), queued: false };
        table.input(seat).command = Some(Command::Order(order));
    }
    table.tick();
    for (y, kind) in (20..).zip(content.units_of(faction)) {
        (0..2).for_each(|army| _ = table.many(army, name_of(kind), &[turned(army, at(34, y))]));
    }
    let minds = table.world.bodies.iter_mut().filter_map(Body::orders_mut);
    minds.for_each(|orders| orders.charge = Ticks::seconds(120));
    table
}

/// Controls that mostly make for the middle of the table, and now and then a change of unit.
fn any_input(table: &Table, seat: u8, roll: Roll) -> Input {
    let buttons = Buttons(roll.and(1).below(256) as u16 & (roll.and(2).below(256) as u16 | 1));
    let mut input = Input { buttons, ..Input::default() };
    let from = table.world.steered_by(seat).map_or(Vec2::ZERO, |it| it.at);
    let inward = Angle::of(table.game.arena.grid.size() * Fixed::HALF - from);
    let astray = |n| Angle::degrees(roll.and(n).below(161) as i32 - 80);
    input.set_movement((inward + astray(3)).direction());
    input.set_aim(inward + astray(4), astray(5) * Fixed::HALF);
    let own = table.world.bodies_of_army(table.world.army_for(seat).unwrap_or(0));
    let one = roll.and(6).pick(own.iter().rev().take(9)).map(|it| it.id);
    let verb = match roll.and(7).below(16) {
        0..=1 => Verb::Drive,
        2 => Verb::Release,
        3 => Verb::AttackMove(table.game.arena.grid.size() * Fixed::HALF),
        _ => return input,
    };
    let order = Order { bodies: one.into_iter().collect(), verb, queued: false };
    Input { command: Some(Command::Order(order)), ..input }
}

fn work_the_controls(table: &mut Table, seed: u32) {
    if table.world.tick.is_multiple_of(15) {
        for seat in 0..6 {
            let roll = Roll::new(seed, table.world.tick, seat.into(), Purpose::Tie);
            *table.input(seat) = any_input(table, seat, roll);
        }
    }
}

#[test]
fn cold_caches_change_nothing_and_a_warm_tick_allocates_nothing_whoever_drives() {
    for seed in 0..3 {
        let mut table = melee(seed);
        let (start, mut inputs) = (table.world.clone(), Vec::new());
        for _ in 0..25 * TICK_RATE {
            work_the_controls(&mut table, seed);
            inputs.push(table.inputs.clone());
            table.tick();
        }
        let by_hand = |it: &Event| it.seat < Some(2) && it.seat.is_some() && it.actor.is_some();
        assert!(table.events.iter().any(by_hand) && table.count(EventKind::Kill) > 2);
        let Table { game, world, events, .. } = &mut table;
        let played = world.checksum();
        let mut replay = |game: &Game, world: &mut World| {
            world.clone_from(&start);
            events.clear();
            inputs.iter().for_each(|inputs| game.step(world, inputs, events));
        };
        assert_eq!(allocation_counter::measure(|| replay(game, world)).count_total, 0);
        replay(&game.with_cold_caches(), world);
        assert_eq!(world.checksum(), played);
    }
}

#[test]
fn a_mirrored_match_stays_mirrored_while_both_commanders_drive() {
    for seed in 0..3 {
        let mut table = melee(seed);
        table.world.remove_all(|body| body.id.is_playable());
        let size = table.game.arena.grid.size();
        for tick in 0..7 * TICK_RATE {
            if tick.is_multiple_of(15) {
                let input = any_input(&table, 0, Roll::new(seed, tick, 0, Purpose::Tie));
                *table.input(1) = mirrored(&input);
                *table.input(0) = input;
            }
            table.tick();
            let [west, east] = [0, 1].map(|army| table.world.bodies_of_army(army));
            let twins = |(a, b): (&Body, &Body)| (size - a.at, a.health) == (b.at, b.health);
            assert!(west.len() == east.len() && west.iter().zip(east).all(twins), "{seed}, {tick}");
        }
    }
}

/// Its orders name only the middle of the table, which is its own twin.
fn mirrored(input: &Input) -> Input {
    let mut twin = Input { move_x: -input.move_x, move_y: -input.move_y, ..input.clone() };
    twin.yaw = (input.yaw + Input::TURN / 2) % Input::TURN;
    if let Some(Command::Order(order)) = &mut twin.command {
        order.bodies = order.bodies.iter().map(|id| BodyId::of_army(1, id.number())).collect();
    }
    twin
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(4) })]

    #[test]
    fn any_controls_leave_nobody_inside_anything_and_every_frame_can_be_drawn(seed: u32) {
        let mut table = melee(seed);
        for tick in 0..30 * TICK_RATE {
            work_the_controls(&mut table, seed);
            table.events.clear();
            table.tick();
            let (world, game) = (&table.world, &table.game);
            let walks = |it: &&Body| shipped()[it.kind].moves.gait == content::Gait::Legs;
            for body in world.bodies.iter().filter(walks) {
                let cell = game.arena.grid.cell(body.at);
                prop_assert!(game.ground(world).is_open(cell) && !world.covered.has(cell), "{:?}", body);
            }
            if tick % 25 == 0 {
                let seat = (tick % 6) as u8;
                let frame = table.frame(seat);
                prop_assert_eq!(frame.lent.first().map(|it| it.body), world.lent_to(seat).map(|it| it.id));
                game.frame_through(world, seat, &table.events).unwrap_or(frame).pack();
            }
        }
    }

    #[test]
    fn a_damaged_snapshot_with_units_on_loan_is_refused_or_plays_on(seed: u32, damage in vec(any::<(Index, u8)>(), 150)) {
        let mut table = melee(seed);
        for army in 0..2 {
            let unit = table.world.bodies_of_army(army).last().unwrap().id;
            table.tell(&[unit], Verb::Drive);
        }
        work_the_controls(&mut table, seed);
        let whole = table.world.to_bytes();
        prop_assert!(table.game.restore(&whole).as_ref() == Ok(&table.world));
        for (place, byte) in damage {
            let mut bytes = whole.clone();
            *place.get_mut(&mut bytes) = byte;
            let Ok(mut world) = table.game.restore(&bytes) else { continue };
            let mut events = Vec::new();
            (0..20).for_each(|_| table.game.step(&mut world, &table.inputs, &mut events));
            table.game.frame(&world, &world, Some(0), &events).pack();
        }
    }
}
