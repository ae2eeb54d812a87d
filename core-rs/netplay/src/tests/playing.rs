//! Prediction, pacing, events and mending.

use super::*;
use crate::{MAX_PREDICTION, Session, TICK};
use sim::{Buttons, EventKind, Input};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

#[test]
fn everyone_ends_with_the_same_replay_and_nobody_freezes() {
    let mut room = room(4, 10);
    finish(&mut room);
    assert_untroubled(&room);
    assert!(room.peers.values().all(|peer| peer.longest_freeze < 100.0));
}

#[test]
fn a_distant_guest_needs_no_round_trip_to_recover_from_a_burst_of_loss() {
    let distant = Conditions { rtt: 250.0, ..Conditions::default() };
    let mut room = VirtualRoom::start(&setup(2, 60), ANN, distant).unwrap();
    room.run(UNDER_WAY);
    room.split(&[BEN]);
    room.run(200.0);
    room.heal();
    room.run(SECOND);
    assert!(room.peers[&BEN].longest_freeze < 100.0);
}

#[test]
fn a_guest_keeps_up_when_a_round_trip_is_longer_than_a_packets_turns() {
    let clogged = Conditions { rtt: 2400.0, loss: 0.05, ..Conditions::default() };
    let mut room = VirtualRoom::start(&setup(2, 60), ANN, clogged).unwrap();
    room.run(20.0 * SECOND);
    let behind = f64::from(tick(&room, ANN) - tick(&room, BEN)) * TICK;
    assert!(behind < 1.5 * SECOND, "{behind} ms behind");
    assert!(!room.peers[&BEN].session.stats(0.0).referee);
}

#[test]
fn a_guests_soldier_answers_before_any_packet_could() {
    let slow = Conditions { rtt: 300.0, ..Conditions::default() };
    let mut room = VirtualRoom::start(&setup(2, 60), ANN, slow).unwrap();
    room.peer(BEN).player = Box::new(|_, _| {});
    room.run(UNDER_WAY);
    room.peer(BEN).session.set_input(Input { buttons: Buttons::FIRE, ..Input::default() });
    room.run(2.0 * TICK);
    let events = room.peer(BEN).session.frame(None).unwrap().events;
    assert!(events.iter().any(|event| event.kind == EventKind::Shot && event.seat == Some(1)));
}

#[test]
fn a_guest_runs_just_far_enough_ahead_and_knows_its_link() {
    let mut room = room(2, 60);
    room.run(16.0 * SECOND);
    let ahead = room.peers[&BEN].session.predicted_tick().unwrap() - tick(&room, ANN);
    assert!((4..=7).contains(&ahead), "{ahead} ticks ahead");

    let lossy = Conditions { duplication: 0.0, loss: 0.1, ..ROUGH };
    let mut room = VirtualRoom::start(&setup(2, 60), ANN, lossy).unwrap();
    room.run(20.0 * SECOND);
    let stats = room.peers[&BEN].session.stats(0.0);
    assert!((85..=115).contains(&stats.ping) && (0.05..0.15).contains(&stats.loss), "{stats:?}");
    assert!(stats.rollback > 0 && !stats.waiting && !stats.referee, "{stats:?}");
}

#[test]
fn prediction_stops_thirty_ticks_past_the_stream() {
    let mut room = room(2, 60);
    room.split(&[BEN]);
    room.run(800.0);
    let session = &room.peers[&BEN].session;
    assert_eq!(session.predicted_tick(), Some(tick(&room, BEN) + MAX_PREDICTION));
    assert!(session.stats(0.0).waiting);
}

#[test]
fn each_event_is_given_once_and_kills_only_when_confirmed() {
    let mut setup = setup(2, 25);
    setup.rules = "one-shot".into();
    setup.bots = vec![
        Bot {
            vehicle: None,
            commands: false,
            chair_level: None,
            level: "hard".into(),
            team: None,
            perks: None,
            kit: None,
            faction: None
        };
        6
    ];
    let mut room = VirtualRoom::start(&setup, ANN, ROUGH).unwrap();
    let seen = Rc::new(RefCell::new(Vec::new()));
    let log = seen.clone();
    let is_fall =
        |event: &sim::frame::EventRow| event.kind == EventKind::Kill && event.target.is_some();
    room.peer(BEN).player = Box::new(move |session: &mut Session, _| {
        let confirmed = session.confirmed().unwrap().tick();
        for event in session.frame(None).unwrap().events {
            assert!(!is_fall(&event) || event.tick <= confirmed);
            log.borrow_mut().push((event.id, is_fall(&event)));
        }
    });
    let replay = finish(&mut room);
    let last = room.peer(BEN).session.frame(None).unwrap().events;
    let seen: Vec<_> =
        seen.take().into_iter().chain(last.iter().map(|it| (it.id, is_fall(it)))).collect();
    assert_eq!(seen.iter().map(|(id, _)| id).collect::<BTreeSet<_>>().len(), seen.len());

    let (mut playback, mut events) = (Playback::new(&replay), Vec::new());
    while playback.step(&mut events) == Ok(replay::Progress::Playing) {}
    let kills = events.iter().filter(|event| event.is_fall()).count();
    assert!(kills > 0);
    assert_eq!(seen.iter().filter(|(_, is_fall)| *is_fall).count(), kills);
}

#[test]
fn a_world_that_differs_is_mended_and_counted() {
    let mut room = room(3, 8);
    room.peer(BEN).session.corrupt();
    room.run_until(2.0 * SECOND, |room| told(room, BEN, &Output::Mended(1))).unwrap();
    finish(&mut room);
    assert_eq!([BEN, CAT].map(|id| room.peers[&id].session.stats(0.0).mends), [1, 0]);
}

#[test]
fn a_sleeping_guest_holds_nobody_up() {
    let mut room = room(3, 60);
    room.peer(CAT).asleep = true;
    room.run(3.0 * SECOND);
    assert!(tick(&room, BEN) > 7 * 60 - 10 && room.peers[&BEN].longest_freeze < 100.0);
}

#[test]
fn packets_of_another_match_are_ignored() {
    let other = Setup { seed: 8, ..setup(2, 60) };
    let mut earlier = Session::start(other, phone(ANN), &[ANN, BEN], ANN, 0.0).unwrap();
    earlier.peer_up(BEN, 0.0);
    earlier.advance(0.0);
    let mut joiner = Session::start(setup(2, 60), phone(BEN), &[ANN, BEN], BEN, 0.0).unwrap();
    joiner.peer_up(ANN, 0.0);
    let sent = earlier.outputs().filter_map(|output| match output {
        Output::Send { bytes, .. } => Some(bytes),
        _ => None,
    });
    assert_eq!(sent.map(|bytes| joiner.receive(ANN, &bytes, 0.0)).count(), 1);
    assert!(joiner.stats(0.0).referee, "it would have given way to a claim in its own match");
}
