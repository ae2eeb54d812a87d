//! Packed inputs come back exactly, and no bytes make the codec panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use replay::{Past, PlayerModel, pack, unpack};
use sim::{Buttons, Command, Input, Inputs, Loadout, Name, SEATS, Seating};

fn command() -> impl Strategy<Value = Command> {
    prop_oneof![
        any::<u8>().prop_map(Command::Slot),
        Just(Command::NextWeapon),
        Just(Command::Loadout(Loadout::default())),
    ]
}

fn seating() -> impl Strategy<Value = Seating> {
    prop_oneof![
        Just(Seating::Leave),
        "\\PC{0,24}".prop_map(|name| Seating::Join(Name::try_from(name).unwrap())),
        Just(Seating::Join(Name::try_from("💂".repeat(Name::LIMIT)).unwrap())),
    ]
}

fn input() -> impl Strategy<Value = Input> {
    let within = |most: i16| prop_oneof![Just(0), Just(most), Just(-most), -most..=most];
    let stick = || within(Input::FULL_MOVE.into()).prop_map(|push| push as i8);
    let once = (prop::option::weighted(0.1, seating()), prop::option::weighted(0.1, command()));
    (stick(), stick(), 0..Input::TURN, within(Input::MAX_PITCH), any::<u16>(), once).prop_map(
        |(move_x, move_y, yaw, pitch, buttons, (seating, command))| Input {
            move_x,
            move_y,
            yaw,
            pitch,
            buttons: Buttons(buttons),
            seating,
            command,
        },
    )
}

/// Wild jumps, some of them held for long enough that a seat dozes off.
fn ticks() -> impl Strategy<Value = Vec<Inputs>> {
    let spell = (prop::array::uniform(input()), prop_oneof![Just(1), 1..30usize]);
    prop::collection::vec(spell, 0..12).prop_map(|spells| {
        spells.into_iter().flat_map(|(inputs, ticks)| vec![inputs; ticks]).collect()
    })
}

fn modelled_ticks(ticks: usize) -> Vec<Inputs> {
    let mut players: [PlayerModel; SEATS] =
        std::array::from_fn(|seat| PlayerModel::new(seat as u32));
    (0..ticks).map(|_| players.each_mut().map(PlayerModel::next)).collect()
}

fn round_trip(before: &[Inputs], ticks: &[Inputs]) -> Vec<Inputs> {
    let past = Past { ticks: before.into(), ..Past::default() };
    unpack(&past, &pack(&past, ticks, usize::MAX).bytes, ticks.len()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_valid_inputs_come_back(ticks in ticks(), known in 0..9usize) {
        let (before, ticks) = ticks.split_at(known.min(ticks.len()));
        prop_assert_eq!(round_trip(before, ticks), ticks);
    }

    #[test]
    fn a_packet_holds_the_whole_ticks_that_fit_and_at_least_one(ticks in ticks(), most in 0..2000usize) {
        let packed = pack(&Past::default(), &ticks, most);
        prop_assert!(packed.count == ticks.len().min(1) || packed.bytes.len() <= most);
        prop_assert_eq!(unpack(&Past::default(), &packed.bytes, packed.count).unwrap(), &ticks[..packed.count]);
    }

    #[test]
    fn any_bytes_give_valid_inputs_or_an_error(bytes: Vec<u8>, count in 0..200usize) {
        if let Ok(ticks) = unpack(&Past::default(), &bytes, count) {
            prop_assert_eq!(ticks.len(), count);
            prop_assert!(ticks.iter().flatten().all(Input::is_valid));
        }
    }
}

#[test]
fn every_packet_of_a_busy_room_comes_back() {
    for window in modelled_ticks(600).windows(10) {
        let (before, ticks) = window.split_at(4);
        assert_eq!(round_trip(before, ticks), ticks);
    }
}

#[test]
fn the_player_model_is_seeded_valid_and_as_busy_as_a_player() {
    let minute = modelled_ticks(3600);
    assert_eq!(minute, modelled_ticks(3600));
    assert!(minute.iter().flatten().all(Input::is_valid));

    let share = |counts: fn(&Input, &Input) -> bool| {
        let pairs = minute.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
        pairs.filter(|(was, now)| counts(was, now)).count() as f64 / (SEATS * 3600) as f64
    };
    // A model that calmed down would meet every byte budget for free.
    assert!(share(|was, now| was.yaw != now.yaw) > 0.8);
    assert!(share(|was, now| (50..2000).contains(&was.yaw.abs_diff(now.yaw))) > 0.05);
    assert!(share(|was, now| (was.move_x, was.move_y) != (now.move_x, now.move_y)) > 0.3);
    assert!(share(|_, now| now.pitch != 0) > 0.1);
    assert!(share(|_, now| now.buttons.has(Buttons::FIRE)) > 0.1);
    assert!(share(|_, now| now.buttons.has(Buttons::DODGE)) > 0.005);
}

#[test]
fn movement_that_turns_with_the_facing_costs_less() {
    let size = |steered_by: Option<usize>| {
        let ticks = modelled_ticks(3600).into_iter().map(|all| {
            let mut inputs = Inputs::default();
            inputs[0].yaw = all[0].yaw;
            if let Some(seat) = steered_by {
                inputs[0].set_movement(all[seat].aim().0.direction());
            }
            inputs
        });
        pack(&Past::default(), &ticks.collect::<Vec<_>>(), usize::MAX).bytes.len()
    };
    let [own, other] = [0, 1].map(|seat| size(Some(seat)) - size(None));
    assert!(own * 6 < other * 5, "{own} bytes against {other}");
}
