//! Every command that a player gives reaches the confirmed stream, once and in order.

use super::*;
use sim::{Command, Input, Seating};

/// A room in which nobody gives commands of their own accord.
fn quiet_room() -> VirtualRoom {
    let mut room = VirtualRoom::start(&setup(2, 60), ANN, ROUGH).unwrap();
    room.peers.values_mut().for_each(|peer| peer.player = Box::new(|_| {}));
    room.run(UNDER_WAY);
    room
}

/// A seat's latest confirmed inputs, as Ben holds them.
fn confirmed(room: &VirtualRoom, seat: usize) -> impl Iterator<Item = &Input> {
    let history = &room.peers[&BEN].session.timeline().unwrap().history;
    history.iter().map(move |entry| &entry.turn.inputs[seat])
}

fn commands(room: &VirtualRoom, seat: usize) -> Vec<Command> {
    confirmed(room, seat).filter_map(|input| input.command.clone()).collect()
}

fn give(room: &mut VirtualRoom, id: PeerId, count: u8) -> Vec<Command> {
    let given: Vec<_> = (0..count).map(Command::Slot).collect();
    given.iter().for_each(|command| room.peer(id).session.command(command.clone()).unwrap());
    given
}

#[test]
fn a_hundred_commands_at_once_all_apply() {
    let mut room = quiet_room();
    let given = [ANN, BEN].map(|id| give(&mut room, id, 100));
    room.run(3.0 * SECOND);
    assert_eq!([0, 1].map(|seat| commands(&room, seat)), given);
}

/// Ben sleeps until a bot has his seat, and wakes with so many commands waiting.
#[track_caller]
fn assert_kept_on_waking(count: u8) {
    let mut room = quiet_room();
    room.peer(BEN).asleep = true;
    room.run(6.0 * SECOND);
    let given = give(&mut room, BEN, count);
    room.peer(BEN).asleep = false;
    room.run(4.0 * SECOND);
    let back = confirmed(&room, 1).find(|input| input.seating == Some(Seating::Back));
    assert_eq!(back.unwrap().command.as_ref(), given.first());
    assert_eq!(commands(&room, 1), given);
}

#[test]
fn coming_back_to_a_seat_overwrites_no_command() {
    assert_kept_on_waking(20);
}

#[test]
fn catching_up_after_a_sleep_spends_no_command_on_ticks_long_past() {
    assert_kept_on_waking(100);
}
