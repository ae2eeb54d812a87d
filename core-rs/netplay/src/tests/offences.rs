//! Packets that no honest peer would send.

use super::*;
use crate::wire::{CommandBatch, Message, Packet, Piece, Report, SyncState};
use crate::{MAX_PACKET, Offence, Session};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Inputs, Seating};

/// Has Cat send `packets` to the referee, and checks that the match goes on without Cat alone.
#[track_caller]
fn assert_dropped(packets: impl FnOnce(&mut VirtualRoom) -> Vec<Vec<u8>>, offence: Offence) {
    let mut room = room(3, 4);
    for bytes in packets(&mut room) {
        room.deliver(CAT, ANN, &bytes);
    }
    room.run(1.0);
    let drops = room.peers[&ANN].news.iter().filter(|news| matches!(news, Output::DropPeer(..)));
    assert_eq!(drops.collect::<Vec<_>>(), [&Output::DropPeer(CAT, offence)]);
    room.crash(CAT);
    finish(&mut room);
    assert!(room.peers[&BEN].longest_freeze < 100.0);
}

/// A packet that a peer really sends.
fn next_packet(room: &mut VirtualRoom, id: PeerId) -> Packet {
    room.run(200.0);
    Packet::read(&room.peers[&id].last_sent).unwrap()
}

#[test]
fn a_malformed_packet_drops_its_sender() {
    assert_dropped(|_| vec![vec![0xff; 9], Vec::new()], Offence::Malformed);
}

#[test]
fn an_oversized_packet_drops_its_sender() {
    assert_dropped(|_| vec![vec![0; MAX_PACKET + 1]], Offence::Oversized);
}

#[test]
fn a_flood_drops_its_sender() {
    assert_dropped(|room| vec![next_packet(room, CAT).write(); 2000], Offence::Flooding);
}

#[test]
fn what_piled_up_during_a_long_sleep_is_no_flood() {
    let mut session = Session::join(phone(EVE), 0.0);
    let claim = Packet { tag: [0; 2], term: 0, message: Message::Claim { people: 1, tick: 0 } };
    session.peer_up(ANN, 0.0);
    (0..6000).for_each(|_| session.receive(ANN, &claim.write(), 600.0 * SECOND));
    assert_eq!(session.outputs().collect::<Vec<_>>(), [Output::Referee(ANN, 0)]);
}

#[test]
fn a_guest_that_changes_who_sits_where_is_dropped() {
    let forge = |room: &mut VirtualRoom| {
        let packet = next_packet(room, CAT);
        let Message::Report(report) = packet.message else { panic!("a guest sends reports") };
        let mut inputs = Inputs::default();
        inputs[0].seating = Some(Seating::Join(name("Twin")));
        let report = Report {
            count: 1,
            packed: replay::pack(&Default::default(), &[inputs], 0).bytes,
            ..report
        };
        vec![Packet { message: Message::Report(report), ..packet }.write()]
    };
    assert_dropped(forge, Offence::Malformed);
}

#[test]
fn a_guest_that_gives_more_than_thirty_orders_in_a_second_is_dropped() {
    let forge = |room: &mut VirtualRoom| {
        room.peer(CAT).player = Box::new(|_, _| {});
        room.run(SECOND);
        let packet = next_packet(room, CAT);
        let Message::Report(report) = packet.message else { panic!("a guest sends reports") };
        let orders = vec![commands::order([1]); 31];
        let packed = replay::pack_commands(&Default::default(), &orders, usize::MAX).bytes;
        let commands = Some(CommandBatch { due_in: (0..31).collect(), packed });
        vec![Packet { message: Message::Report(Report { commands, ..report }), ..packet }.write()]
    };
    let offence = Offence::TooManyOrders(replay::TooManyOrders);
    assert!(offence.to_string().contains("at most 30 orders a second"));
    assert_dropped(forge, offence);
}

#[test]
fn a_guest_cannot_claim_the_room_with_people_it_does_not_have() {
    let mut room = room(4, 60);
    let Packet { tag, .. } = next_packet(&mut room, CAT);
    room.deliver(
        CAT,
        ANN,
        &Packet { tag, term: 99, message: Message::Claim { people: 16, tick: 9999 } }.write(),
    );
    room.run(SECOND);
    assert_eq!(room.referee(), Some(ANN));
}

#[test]
fn a_snapshot_that_cannot_be_played_drops_its_sender() {
    let mut joiner = Session::join(phone(EVE), 0.0);
    let from_ann = |message| Packet { tag: [0; 2], term: 0, message }.write();
    joiner.peer_up(ANN, 0.0);
    joiner.receive(ANN, &from_ann(Message::Claim { people: 1, tick: 0 }), 0.0);
    joiner.advance(0.0);
    let request = joiner.outputs().find_map(|output| match output {
        Output::Send { bytes, .. } => match Packet::read(&bytes).unwrap().message {
            Message::Report(Report { sync: SyncState::Fetching(request), .. }) => Some(request),
            _ => None,
        },
        _ => None,
    });
    let piece = Piece { request: request.unwrap(), last: true, bytes: vec![1; 500] };
    joiner.receive(ANN, &from_ann(Message::Piece(piece)), 0.0);
    assert_eq!(joiner.outputs().collect::<Vec<_>>(), [Output::DropPeer(ANN, Offence::BadSnapshot)]);
    assert!(joiner.confirmed().is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn altered_packets_never_panic(
        edits in prop::collection::vec((any::<bool>(), any::<prop::sample::Index>(), any::<u8>()), 40),
    ) {
        let mut room = VirtualRoom::start(&setup(2, 60), ANN, ROUGH).unwrap();
        room.run(500.0);
        for (upward, at, byte) in edits {
            let (from, to) = if upward { (BEN, ANN) } else { (ANN, BEN) };
            room.heal();
            room.run(40.0);
            let mut bytes = room.peers[&from].last_sent.clone();
            *at.get_mut(&mut bytes) = byte;
            room.deliver(from, to, &bytes);
        }
        let before = tick(&room, ANN);
        room.remove(BEN);
        room.run(2.0 * SECOND);
        prop_assert!(tick(&room, ANN) > before);
    }
}
