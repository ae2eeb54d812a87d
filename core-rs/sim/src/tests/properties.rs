//! What holds for any inputs, snapshots and files. The cases are seeded, so a failure repeats.

use super::table::*;
use crate::*;
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any input at all, in range or not.
fn input((move_x, move_y, yaw, pitch, buttons, command): (i8, i8, u16, i16, u8, u8)) -> Input {
    let seating = match command % 32 {
        0 => Some(Seating::Join(Name::default())),
        1 => Some(Seating::Leave),
        2 => Some(Seating::Away),
        3 => Some(Seating::Back),
        _ => None,
    };
    let command = match command % 32 {
        0 | 4..=6 => Some(Command::Team(command / 32)),
        3 | 7..=12 => Some(Command::Slot(command / 32)),
        2 | 13..=20 => {
            let spot = Vec2::new(Fixed::whole(move_x.into()), Fixed::whole(move_y.into()));
            let target = BodyId::of_army(buttons % 4, (yaw % 16).into());
            let verb = [Verb::Move(spot), Verb::AttackMove(spot), Verb::Attack(target)]
                [usize::from(command % 3)];
            let ids = (0..32).filter(|bit| pitch >> (bit % 16) & 1 == 1);
            let bodies =
                ids.map(|number| BodyId::of_army(number / 16, (number % 16).into())).collect();
            Some(Command::Order(Order { bodies, verb, queued: buttons > 127 }))
        }
        _ => None,
    };
    Input { move_x, move_y, yaw, pitch, buttons: Buttons(buttons.into()), seating, command }
}

pub fn full_match(mode: &modes::ModeEntry, seed: u32) -> Setup {
    let setup = bot_match(mode.id, mode.file.teams[0], seed);
    match mode.id {
        "mission" => Setup { map: "escort".into(), ..setup },
        "battle" => {
            Setup { custom_map: Some(super::armies::PLATEAUS.into()), limit: Some(12), ..setup }
        }
        "command" => Setup { map: "bookends".into(), ..setup },
        "combined" => Setup { bots: bots(6, "normal"), ..setup },
        _ => setup,
    }
}

fn any_match(mode: Index, seed: u32) -> Table {
    let mut setup = full_match(mode.get::<std::sync::Arc<_>>(&shipped().modes), seed);
    setup.bots.truncate(setup.bots.len() * 3 / 8);
    let room = shipped().mode(&setup.mode).unwrap().file.seats.1;
    setup.players = vec![person("a", None); room.min(3).into()];
    if setup.mode == "command" {
        setup = super::command::four_people(seed.is_multiple_of(2).then_some([0, 1, 1, 0]), seed);
    }
    setup.options = Options { friendly_fire: true, killstreaks: true, ..Options::default() };
    Table::of(setup)
}

#[test]
fn a_tick_allocates_nothing() {
    for mode in shipped().modes.iter() {
        let mut table = Table::of(full_match(mode, 1));
        // An army's caches are made when it first moves.
        table.wait(if table.world.armies.is_empty() { 0.0 } else { 0.1 });
        // The roads, and the ways round buildings, are laid out when a bot first asks for one.
        if table.game.has_vehicles() {
            table.game.road(&table.world, &table.world.soldiers()[0], table.game.arena.centre);
            drop(table.game.flows(&table.world.fixtures, table.world.footprints()));
        }
        table.events.reserve(256);
        let counted = allocation_counter::measure(|| {
            for _ in 0..30 * TICK_RATE {
                table.events.clear();
                table.game.step(&mut table.world, &table.inputs, &mut table.events);
            }
        });
        assert_eq!(counted.count_total, 0, "{}", mode.id);
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_inputs_keep_the_invariants_and_a_restored_world_keeps_step(
        mode: Index, seed: u32, moves in vec((0..8u8, any::<(i8, i8, u16, i16, u8, u8)>()), 150),
    ) {
        let mut table = any_match(mode, seed);
        for (seat, parts) in moves {
            *table.input(seat) = input(parts);
            let (mut twin, inputs) = (table.game.restore(&table.world.to_bytes()).unwrap(), table.inputs.clone());
            table.game.step(&mut twin, &inputs, &mut Vec::new());
            table.tick();
            prop_assert_eq!(twin.checksum(), table.world.checksum());
            table.wait(0.2);
        }
    }

    #[test]
    fn a_damaged_snapshot_is_refused_or_plays_on(mode: Index, seed: u32, damage in vec(any::<(Index, u8)>(), 200)) {
        let mut table = any_match(mode, seed);
        table.wait(8.0);
        let whole = table.world.to_bytes();
        let mut refused = 0;
        for (place, byte) in damage {
            let mut bytes = whole.clone();
            *place.get_mut(&mut bytes) = byte;
            let Ok(mut world) = table.game.restore(&bytes) else {
                refused += 1;
                continue;
            };
            let mut events = Vec::new();
            (0..12).for_each(|_| table.game.step(&mut world, &table.inputs, &mut events));
            table.game.frame(&world, &world, Some(0), &events).pack();
        }
        prop_assert!(refused > 0);
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_damaged_arena_is_refused_or_plays(place: Index, letter in "[ -~\n]", seed: u32) {
        let mut text = shipped().files.text("maps/desk.toml").unwrap().to_owned();
        let place = place.index(text.len());
        text.replace_range(place..=place, &letter);
        match Game::new(Setup { custom_map: Some(text), ..bot_match("deathmatch", 2, seed) }) {
            Ok(game) => Table::of(game.setup().clone()).wait(1.0),
            Err(error) => prop_assert!(error.to_string().len() > 20),
        }
    }

    #[test]
    fn arithmetic_treats_opposite_signs_alike(a in -1 << 22..1 << 22, b in 1 << 12..1 << 22) {
        let (a, b) = (Fixed::from_raw(a), Fixed::from_raw(b));
        prop_assert_eq!((-a * b, -a / b, (-a).round()), (-(a * b), -(a / b), -a.round()));
        prop_assert_eq!(Angle::of(Vec2::new(b, -a)), -Angle::of(Vec2::new(b, a)));
    }

    #[test]
    fn an_angle_survives_the_trip_through_its_direction(raw: u16) {
        let angle = Angle::from_raw(raw.into());
        assert_about(decimal(angle.sin()), (f32::from(raw) / 65536.0 * std::f32::consts::TAU).sin(), 0.001);
        prop_assert_eq!((angle + Angle::degrees(180)).direction(), -angle.direction());
        prop_assert!((Angle::of(angle.direction()) - angle).signed().abs() <= 20);
    }
}
