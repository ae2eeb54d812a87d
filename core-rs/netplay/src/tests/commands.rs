//! Every command that a player gives reaches the confirmed stream, once and in order.

use super::*;
use crate::virtual_room::Rng;
use crate::{MAX_PACKET, MOST_PENDING, Refusal, Session, TICK};
use replay::{OrderSamples, Progress};
use sim::{BodyId, Command, Input, Order, Seating, Vec2, Verb};
use std::collections::BTreeSet;

/// A room in which nobody gives commands of their own accord.
pub fn quiet_room(setup: &Setup, conditions: Conditions) -> VirtualRoom {
    let mut room = VirtualRoom::start(setup, ANN, conditions).unwrap();
    room.peers.values_mut().for_each(|peer| peer.player = Box::new(|_, _| {}));
    room.run(UNDER_WAY);
    room
}

fn pair() -> VirtualRoom {
    quiet_room(&setup(2, 120), ROUGH)
}

/// Each seat's inputs that have a command or a change of seat, in a peer's verified recording.
fn recorded(room: &VirtualRoom, id: PeerId) -> [Vec<Input>; sim::SEATS] {
    let replay = Replay::from_bytes(&room.peers[&id].session.recording().unwrap()).unwrap();
    let (mut playback, mut seats) = (Playback::new(&replay), <[Vec<_>; sim::SEATS]>::default());
    loop {
        let progress = playback.step(&mut Vec::new()).unwrap();
        for (seat, input) in seats.iter_mut().zip(playback.inputs()) {
            seat.extend(Some(input.clone()).filter(|input| *input != input.held()));
        }
        if progress == Progress::Verified {
            return seats;
        }
    }
}

fn commands(inputs: &[Input]) -> Vec<Command> {
    inputs.iter().filter_map(|input| input.command.clone()).collect()
}

fn give(room: &mut VirtualRoom, id: PeerId, count: u8) -> Vec<Command> {
    let given: Vec<_> = (0..count).map(Command::Slot).collect();
    given.iter().for_each(|command| room.command(id, command.clone()).unwrap());
    given
}

pub fn order(bodies: impl IntoIterator<Item = u32>) -> Command {
    let bodies = bodies.into_iter().map(BodyId).collect();
    Command::Order(Order { bodies, verb: Verb::Move(Vec2::ZERO), queued: false })
}

/// The most bodies, with ids that nothing can predict.
fn largest_order(rng: &mut Rng) -> Command {
    let mut ids = BTreeSet::new();
    while ids.len() < Order::MOST_BODIES {
        ids.insert((rng.roll() * f64::from(u32::MAX)) as u32);
    }
    order(ids)
}

#[test]
fn a_hundred_commands_at_once_all_apply() {
    let mut room = pair();
    let given = [ANN, BEN].map(|id| give(&mut room, id, 100));
    room.run(3.0 * SECOND);
    assert_eq!([0, 1].map(|seat| commands(&recorded(&room, BEN)[seat])), given);
}

#[test]
fn commands_wait_while_a_bot_minds_the_seat_and_the_first_applies_with_the_return() {
    // The longer sleep outlasts the referee's history, so Ben comes back by snapshot.
    for sleep in [6.0, 25.0] {
        let mut room = pair();
        room.peer(BEN).asleep = true;
        room.run(sleep * SECOND);
        let given = give(&mut room, BEN, 100);
        room.peer(BEN).asleep = false;
        room.run(5.0 * SECOND);
        let inputs = &recorded(&room, BEN)[1];
        let back = inputs.iter().find(|input| input.seating == Some(Seating::Back));
        assert_eq!(back.unwrap().command.as_ref(), given.first());
        assert_eq!(commands(inputs), given);
    }
}

#[test]
fn commands_that_reached_a_referee_who_then_crashed_go_to_the_next() {
    let mut room = quiet_room(&setup(3, 60), ROUGH);
    let given = [BEN, CAT].map(|id| give(&mut room, id, 50));
    room.run(200.0);
    room.crash(ANN);
    room.run(4.0 * SECOND);
    assert_eq!([1, 2].map(|seat| commands(&recorded(&room, BEN)[seat])), given);
}

#[test]
fn commands_confirmed_on_the_losing_side_of_a_split_apply_on_the_winning_one() {
    let mut room = quiet_room(&setup(3, 60), ROUGH);
    room.split(&[ANN]);
    room.run(3.0 * SECOND);
    let given = give(&mut room, ANN, 50);
    room.run(SECOND);
    assert_eq!(commands(&recorded(&room, ANN)[0]), given);
    room.heal();
    room.run(4.0 * SECOND);
    assert!(told(&room, ANN, &Output::Rejoined));
    assert_eq!(commands(&recorded(&room, BEN)[0]), given);
}

#[test]
fn a_reload_repeats_no_command_and_loses_none_given_after_it() {
    let mut room = pair();
    let mut before = give(&mut room, BEN, 100);
    room.run(500.0);
    room.join(phone(BEN), None);
    room.peer(BEN).player = Box::new(|_, _| {});
    let after = [Command::NextWeapon, Command::PreviousWeapon];
    after.iter().for_each(|command| room.command(BEN, command.clone()).unwrap());
    room.run(4.0 * SECOND);
    let applied = commands(&recorded(&room, ANN)[1]);
    before.truncate(applied.len() - after.len());
    assert_eq!(applied, [&before[..], &after].concat());
}

#[test]
fn the_largest_orders_from_every_seat_at_once_arrive_whole_in_bounded_packets() {
    let (mut room, mut rng) = (quiet_room(&setup(7, 60), ROUGH), Rng::new(1));
    let ids: Vec<_> = room.peers.keys().copied().collect();
    let given: Vec<_> = ids.iter().map(|_| [(); 2].map(|()| largest_order(&mut rng))).collect();
    for (&id, orders) in ids.iter().zip(&given) {
        orders.iter().for_each(|order| room.command(id, order.clone()).unwrap());
    }
    room.run(3.0 * SECOND);
    assert!(recorded(&room, DAN).iter().zip(&given).all(|(seat, given)| commands(seat) == given));
    assert!(room.peers.values().all(|peer| peer.largest_packet < MAX_PACKET / 3));
    assert_untroubled(&room);
}

#[test]
fn a_backlog_of_ordinary_orders_goes_in_packets_of_one_datagram() {
    let mut room = pair();
    room.peer(ANN).asleep = true;
    let given: Vec<_> = (0..30).map(|nth| order((0..100).map(|it| it * 99 + nth))).collect();
    given.iter().for_each(|order| room.command(BEN, order.clone()).unwrap());
    room.run(700.0);
    room.peer(ANN).asleep = false;
    room.run(3.0 * SECOND);
    assert_eq!(commands(&recorded(&room, BEN)[1]), given);
    assert!(room.peers.values().all(|peer| peer.largest_packet < 1200));
    assert!(room.peers[&BEN].largest_packet > 800);
}

#[test]
fn the_order_past_thirty_in_a_second_is_refused_at_once_and_names_the_limit() {
    let mut room = pair();
    (0..30).for_each(|nth| room.command(BEN, order([nth])).unwrap());
    let refusal = room.command(BEN, order([30])).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "That was refused: a seat can give at most 30 orders a second."
    );
    assert_eq!(room.command(BEN, Command::NextWeapon), Ok(()));
    room.run(SECOND + TICK);
    assert_eq!(room.command(BEN, order([31])), Ok(()));
    room.run(SECOND);
    assert_eq!(commands(&recorded(&room, ANN)[1]).len(), 32);
}

#[test]
fn orders_given_during_a_long_pause_apply_at_the_limit_and_play_back() {
    let mut session = Session::alone(setup(1, 600), 0.0).unwrap();
    session.set_paused(true);
    let mut give = |nth: usize| session.command(order([nth as u32]), nth as f64 * 40.0);
    (0..MOST_PENDING).for_each(|nth| give(nth).unwrap());
    assert_eq!(give(MOST_PENDING), Err(Refusal::Backlog));
    session.set_paused(false);
    (0..=600).for_each(|tick| session.advance(200.0 * SECOND + f64::from(tick) * TICK));
    let timeline = session.timeline().unwrap();
    assert!(timeline.log(0).count.abs_diff(timeline.tick() / 2) <= 15);
    Playback::new(&Replay::from_bytes(&session.recording().unwrap()).unwrap()).run().unwrap();
}

#[test]
fn a_bad_order_is_refused_with_its_cause() {
    let mut session = Session::alone(setup(1, 60), 0.0).unwrap();
    let mut cause = |command| session.command(command, 0.0).unwrap_err().to_string();
    assert!(cause(order(0..1501)).contains("1 to 1500 bodies"));
    assert!(cause(order([2, 1])).contains("ascending"));
}

/// Plays a match in which everyone keeps giving commands while the network and the peers misbehave,
/// and checks the stream against what was given.
#[track_caller]
pub fn assert_commands_survive_chaos(setup: &Setup) {
    let conditions = Conditions { loss: 0.1, ..ROUGH };
    let (mut room, mut rng) = (quiet_room(setup, conditions), Rng::new(setup.seed.into()));
    let mut commander = OrderSamples::new(setup.seed);
    let mut given = vec![Vec::new(); setup.players.len()];
    for spell in 0..6 {
        let ids: Vec<_> = room.peers.keys().copied().collect();
        let anyone = ids[(rng.roll() * ids.len() as f64) as usize];
        let referee = room.referee().unwrap_or(anyone);
        match (spell + setup.seed) % 6 {
            0 => room.peer(anyone).asleep = true,
            1 => room.peer(referee).asleep = true,
            2 => room.split(&[anyone, referee]),
            3 => drop(room.crash(referee)),
            _ => {}
        }
        for _ in 0..(10.0 + rng.roll() * 60.0) as u32 {
            for id in room.peers.keys().copied().collect::<Vec<_>>() {
                let command = match rng.roll() {
                    ..0.003 => largest_order(&mut rng),
                    ..0.3 => Command::Order(commander.next_order()),
                    ..0.4 => Command::Slot((rng.roll() * 5.0) as u8),
                    _ => continue,
                };
                room.command(id, command.clone()).unwrap();
                given[id.0 as usize].push(command);
            }
            room.run(100.0);
        }
        room.peers.values_mut().for_each(|peer| peer.asleep = false);
        room.heal();
    }
    let is_confirmed = |room: &VirtualRoom| {
        let has_all = |peer: &crate::virtual_room::Peer, id: &PeerId| {
            peer.session.timeline().unwrap().log(id.0 as u8).count as usize
                >= given[id.0 as usize].len()
        };
        let all_have_all =
            room.peers.values().all(|peer| room.peers.keys().all(|id| has_all(peer, id)));
        room.referee().is_some() && all_have_all
    };
    room.run_until(20.0 * SECOND, is_confirmed).expect("every command is confirmed");
    room.run(SECOND);
    let stream = recorded(&room, *room.peers.keys().last().unwrap());
    for (seat, given) in given.iter().enumerate() {
        let (applied, crashed) =
            (commands(&stream[seat]), !room.peers.contains_key(&PeerId(seat as u64)));
        assert!(applied == *given || crashed && given.starts_with(&applied), "seat {seat}");
    }
    let mut news = room.peers.values().flat_map(|peer| &peer.news);
    assert!(!news.any(|it| matches!(it, Output::Mended(_) | Output::DropPeer(..))));
}

#[test]
fn commands_survive_loss_stalls_splits_and_handovers() {
    (0..6).for_each(|seed| assert_commands_survive_chaos(&Setup { seed, ..setup(4, 120) }));
}
