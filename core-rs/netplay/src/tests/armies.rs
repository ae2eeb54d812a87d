//! Orders, sixteen seats and the largest worlds, in the mode that has armies.

use super::commands::{assert_commands_survive_chaos, quiet_room};
use super::rollback::assert_rolls_back_without_allocating;
use super::*;
use crate::{ReplayViewer, Session, TICK};
use sim::{BodyId, Command, Frame, Order, SEATS, Vec2, Verb};
use std::collections::BTreeMap;

/// Ann commands the first army and Ben the second. Any other players are soldiers.
fn battle(players: usize, units_a_side: u16) -> Setup {
    let mut setup = Setup {
        mode: "battle".into(),
        map: "plateaus".into(),
        custom_map: Some(include_str!("../../../lab/arenas/plateaus.toml").into()),
        teams: 2,
        bots: Vec::new(),
        limit: Some(units_a_side),
        ..setup(players, 120)
    };
    (0..).zip(&mut setup.players).for_each(|(seat, player)| player.team = Some(seat % 2));
    setup
}

/// Where the armies stand in a frame.
fn places(frame: Frame) -> BTreeMap<BodyId, Vec2> {
    let units = frame.bodies.iter().filter(|body| body.id >= BodyId::of_army(0, 0));
    units.map(|body| (body.id, Vec2::new(body.x, body.y))).collect()
}

fn confirmed_places(session: &Session) -> BTreeMap<BodyId, Vec2> {
    let world = session.confirmed().unwrap();
    places(session.game().unwrap().frame(world, world, None, &[]))
}

/// Has Ben send some bodies toward the other army's base.
fn send(room: &mut VirtualRoom, bodies: &[BodyId]) {
    let session = &room.peers[&BEN].session;
    let goal = session.game().unwrap().base(session.confirmed().unwrap(), 0).unwrap();
    let order = Order { bodies: bodies.into(), verb: Verb::Move(goal), queued: false };
    room.command(BEN, Command::Order(order)).unwrap();
}

#[test]
fn a_guests_order_moves_the_same_bodies_on_every_peer() {
    let mut room = quiet_room(&Setup { seconds: Some(5), ..battle(3, 20) }, ROUGH);
    let before = confirmed_places(&room.peers[&BEN].session);
    let [foreign, own @ ..] =
        [(0, 3), (1, 10), (1, 15), (1, 19)].map(|(army, nth)| BodyId::of_army(army, nth));
    send(&mut room, &[&[foreign], &own[..]].concat());
    room.join(phone(EVE), None);
    finish(&mut room);
    for peer in room.peers.values() {
        let after = confirmed_places(&peer.session);
        // Those in the way are nudged aside.
        let went = |id: &&BodyId| (after[id] - before[id]).length() > sim::Fixed::whole(3);
        assert!(after.keys().filter(went).eq(&own));
    }
    assert_untroubled(&room);
}

#[test]
fn your_own_order_shows_at_once_at_any_ping_and_is_never_undone() {
    for rtt in [20.0, 250.0, 900.0] {
        let mut room = quiet_room(&battle(2, 1), Conditions { rtt, loss: 0.0, ..ROUGH });
        let body = BodyId::of_army(1, 0);
        let shown = |room: &mut VirtualRoom| {
            let frame = room.peer(BEN).session.frame(None).unwrap();
            (frame.status.tick, places(frame)[&body])
        };
        let (given_at, start) = shown(&mut room);
        send(&mut room, &[body]);
        for _ in 0..120 {
            room.run(TICK);
            let (tick, place) = shown(&mut room);
            // It turns on the next tick, and walks from the one after.
            assert!(
                tick <= given_at + 1 || place != start,
                "{rtt} ms, {} ticks on",
                tick - given_at
            );
        }
        assert_ne!(confirmed_places(&room.peers[&ANN].session)[&body], start);
    }
}

#[test]
fn the_commands_of_sixteen_seats_survive_loss_stalls_splits_and_handovers() {
    assert_commands_survive_chaos(&battle(SEATS, 2));
}

#[test]
fn a_rollback_of_armies_allocates_nothing_once_warm() {
    assert_rolls_back_without_allocating(battle(2, 40), 600);
}

#[test]
fn the_largest_world_reaches_a_late_joiner_and_survives_the_snapshot_coder() {
    let mut room = VirtualRoom::start(&battle(2, 700), ANN, ROUGH).unwrap();
    room.crash(BEN);
    room.run(UNDER_WAY);
    room.join(phone(EVE), None);
    let joined = room.run_until(3.0 * SECOND, |room| room.referee().is_some());
    let session = &room.peers[&EVE].session;
    assert!(joined.is_some());
    assert_eq!(confirmed_places(session).len(), 1400);
    assert_untroubled(&room);

    let mut viewer = ReplayViewer::new(&session.recording().unwrap(), 0.0).unwrap();
    while viewer.scan().unwrap().is_some() {}
    // A take-over always starts from a coded snapshot, as most clips do.
    let taken = Session::take_over(viewer.index(), 200, 0, None, 0.0).unwrap();
    let replay = Replay::from_bytes(&taken.recording().unwrap()).unwrap();
    assert_eq!(Some(Playback::new(&replay).world()), taken.confirmed());
}

#[test]
fn a_commander_reports_seldom_and_no_order_waits_for_it() {
    let command = Setup {
        mode: "command".into(),
        map: "bookends".into(),
        custom_map: None,
        limit: None,
        ..battle(2, 1)
    };
    let mut room = quiet_room(&command, Conditions { rtt: 250.0, loss: 0.0, ..ROUGH });
    let mut shown_on = Vec::new();
    for _ in 0..10 {
        shown_on.push(room.peers[&BEN].session.predicted_tick().unwrap());
        send(&mut room, &[BodyId::of_army(1, 1)]);
        room.run(410.0);
    }
    let replay = Replay::from_bytes(&room.peers[&ANN].session.recording().unwrap()).unwrap();
    let (mut playback, mut taken_on) = (Playback::new(&replay), Vec::new());
    while playback.step(&mut Vec::new()).unwrap() == replay::Progress::Playing {
        let world = playback.world();
        let orders = replay.game().frame(world, world, Some(1), &[]).armies[0].orders;
        taken_on.resize(orders as usize, world.tick() - 1);
    }
    let is_prompt = |(shown, taken): (&u32, &u32)| (*shown..=shown + 1).contains(taken);
    assert!(taken_on.len() == 10 && shown_on.iter().zip(&taken_on).all(is_prompt), "{taken_on:?}");
    assert!(room.peers[&BEN].as_guest.up_per_second() < 1000.0);
}

#[test]
fn a_guest_who_drives_a_unit_sees_it_move_at_once_and_as_the_referee_does() {
    let setup = Setup { mode: "command".into(), map: "bookends".into(), ..battle(2, 1) };
    let setup = Setup { custom_map: None, limit: None, ..setup };
    let mut room = quiet_room(&setup, Conditions { loss: 0.0, ..ROUGH });
    let worker = BodyId::of_army(1, 1);
    let order = Order { bodies: [worker].into(), verb: Verb::Drive, queued: false };
    room.command(BEN, Command::Order(order)).unwrap();
    room.run(3.0 * TICK);
    assert_eq!(room.peer(BEN).session.frame(None).unwrap().status.eyes, Some(worker));
    room.run(SECOND);

    let mut shown = BTreeMap::new();
    for turn in 0..120 {
        let move_x = if turn / 10 % 2 == 0 { 31 } else { -31 };
        room.peer(BEN).session.set_input(sim::Input { move_x, ..Default::default() });
        room.run(TICK);
        let frame = room.peer(BEN).session.frame(None).unwrap();
        shown.insert(frame.status.tick, places(frame)[&worker]);
        let referee = &room.peers[&ANN].session;
        if let Some(place) = shown.get(&referee.confirmed().unwrap().tick()) {
            assert_eq!(confirmed_places(referee)[&worker], *place, "no control came too late");
        }
    }
    let (first, mut later) = (shown.pop_first().unwrap().1, shown.values());
    assert!(later.nth(3) != Some(&first));
}
