//! Rooms of four commanders.

use super::commands::{assert_commands_survive_chaos, quiet_room};
use super::*;
use crate::{ReplayViewer, Session, StartError};
use sim::{Command, EventKind, Order, Vec2, Verb};

/// Ann and Ben against Cat and Dan.
fn two_a_side(seconds: u16) -> Setup {
    let mut setup = Setup {
        mode: "command".into(),
        map: "quilt".into(),
        teams: 2,
        bots: Vec::new(),
        limit: None,
        ..setup(4, seconds)
    };
    (0..).zip(&mut setup.players).for_each(|(seat, player)| player.team = Some(seat / 2));
    setup
}

fn declare(room: &mut VirtualRoom, id: PeerId, verb: Verb) {
    room.command(id, Command::Order(Order { bodies: [].into(), verb, queued: false })).unwrap();
}

#[test]
fn a_ping_and_a_gift_reach_an_ally_once_and_no_enemy() {
    let mut room = quiet_room(&two_a_side(5), ROUGH);
    declare(&mut room, BEN, Verb::Ping(Vec2::ZERO));
    declare(&mut room, BEN, Verb::Send { to: 0, tin: 60, oil: 0 });
    let mut heard = [ANN, BEN, CAT, DAN].map(|id| (id, Vec::new()));
    for _ in 0..20 {
        room.run(100.0);
        for (id, kinds) in &mut heard {
            let events = room.peer(*id).session.frame(None).unwrap().events.into_iter();
            let is_an_allys = |kind: &_| matches!(kind, EventKind::Ping | EventKind::Sent);
            kinds.extend(events.map(|it| it.kind).filter(is_an_allys));
        }
    }
    let both = vec![EventKind::Ping, EventKind::Sent];
    assert_eq!(heard.map(|(_, kinds)| kinds), [both.clone(), both, vec![], vec![]]);
    let armies = room.peer(ANN).session.frame(None).unwrap().armies;
    assert_eq!(armies.iter().map(|it| it.tin - it.gathered).collect::<Vec<_>>(), [160, 40]);
    finish(&mut room);
    assert_untroubled(&room);
}

#[test]
fn a_leaver_who_comes_back_as_another_peer_gets_the_same_army() {
    let mut room = VirtualRoom::start(&two_a_side(8), ANN, ROUGH).unwrap();
    room.run(UNDER_WAY);
    room.remove(BEN);
    room.remove(DAN);
    room.run_until(SECOND, |room| occupant(room, CAT, 3) == Some(Occupant::Bot)).unwrap();
    room.join(phone(EVE), Some(name("Player 3")));
    room.run_until(3.0 * SECOND, |room| room.peers[&EVE].session.seat().is_some()).unwrap();
    assert_eq!(room.peers[&EVE].session.seat(), Some(3));
    assert_eq!(finish(&mut room).header().bots, 1);
    assert_untroubled(&room);
}

#[test]
fn one_who_surrenders_keeps_the_seat_and_nobody_can_take_that_army_over() {
    let mut room = quiet_room(&two_a_side(4), ROUGH);
    declare(&mut room, CAT, Verb::Surrender);
    let last = finish(&mut room).header().last_tick;
    assert_eq!(room.peers[&CAT].session.seat(), Some(2));
    let recording = room.peers[&CAT].session.recording().unwrap();
    let mut viewer = ReplayViewer::new(&recording, 0.0).unwrap();
    while viewer.scan().unwrap().is_some() {}
    let take = |seat| Session::take_over(viewer.index(), last - 1, seat, None, 0.0).err();
    assert!(matches!([2, 3].map(take), [Some(StartError::Out), None]));
    assert_eq!(viewer.frame(Some(0)).armies.len(), 4);
}

#[test]
fn the_orders_of_four_commanders_survive_loss_stalls_splits_and_handovers() {
    assert_commands_survive_chaos(&two_a_side(120));
}
