//! A room of one, and its replay.

use super::*;
use crate::{ReplayViewer, Resumption, Session, StartError, TICK};
use sim::{Buttons, EventKind, Input, Seating};

/// Advances from `from` to `to` in strides of `stride`.
fn run(session: &mut Session, from: f64, to: f64, stride: f64) {
    let strides = ((to - from) / stride).round() as u32;
    (1..=strides).for_each(|nth| session.advance(from + f64::from(nth) * stride));
}

fn finished() -> Session {
    let mut session = Session::alone(setup(1, 5), 0.0).unwrap();
    session.set_input(Input { move_x: 20, buttons: Buttons::FIRE, ..Input::default() });
    run(&mut session, 0.0, 12.0 * SECOND, TICK);
    session
}

#[test]
fn the_match_runs_at_one_speed_however_often_it_is_advanced() {
    for rate in [30.0, 60.0, 144.0] {
        let mut session = Session::alone(setup(1, 60), 0.0).unwrap();
        run(&mut session, 1.0, 1.0 + SECOND, SECOND / rate);
        assert_eq!(session.confirmed().unwrap().tick(), 60);
    }
}

#[test]
fn a_room_of_one_pauses_but_a_room_of_two_does_not() {
    let mut session = Session::alone(setup(1, 60), 0.0).unwrap();
    session.set_paused(true);
    run(&mut session, 0.0, SECOND, TICK);
    assert_eq!(session.confirmed().unwrap().tick(), 0);
    session.peer_up(BEN, SECOND);
    run(&mut session, SECOND + 1.0, 2.0 * SECOND + 1.0, TICK);
    assert_eq!(session.confirmed().unwrap().tick(), 60);
}

#[test]
fn a_press_between_two_ticks_fires() {
    let mut session = Session::alone(setup(1, 60), 0.0).unwrap();
    run(&mut session, 0.0, UNDER_WAY, TICK);
    session.set_input(Input { buttons: Buttons::FIRE, ..Input::default() });
    session.set_input(Input::default());
    run(&mut session, UNDER_WAY, UNDER_WAY + 500.0, TICK);
    let events = session.frame(None).unwrap().events;
    assert_eq!(events.iter().filter(|event| event.kind == EventKind::Shot).count(), 1);
}

#[test]
fn a_player_cannot_change_who_sits_where() {
    let mut session = Session::alone(setup(1, 60), 0.0).unwrap();
    session.set_input(Input { seating: Some(Seating::Leave), ..Input::default() });
    run(&mut session, 0.0, SECOND, TICK);
    assert_eq!(session.seat(), Some(0));
}

#[test]
fn a_resumed_match_ends_with_the_replay_it_would_have_had() {
    let held = Input { move_x: 20, buttons: Buttons::FIRE, ..Input::default() };
    let mut first = Session::alone(setup(1, 5), 0.0).unwrap();
    first.set_input(held.clone());
    run(&mut first, 0.0, 5.0 * SECOND, TICK);
    let mut recording = Resumption::new(&first.recording().unwrap()).unwrap();
    assert!(!recording.advance(75).unwrap());
    assert!((recording.share() - 0.25).abs() < 0.01);
    assert!(recording.advance(1000).unwrap());
    let mut second = Session::resume(&mut recording, phone(ANN), Some(0), 0.0).unwrap();
    second.set_input(held);
    run(&mut second, 0.0, 7.0 * SECOND, TICK);
    assert_eq!(second.outputs().filter(|output| *output == Output::Finished).count(), 1);
    assert_eq!(second.recording(), finished().recording());
}

#[test]
fn players_that_do_not_fit_the_setup_are_refused() {
    for players in [&[ANN][..], &[ANN, ANN], &[ANN, BEN, CAT]] {
        let started = Session::start(setup(2, 60), phone(ANN), players, ANN, 0.0);
        assert!(matches!(started, Err(StartError::Seats)));
    }
}

#[test]
fn a_replay_viewer_keeps_its_speed_seeks_and_verifies() {
    let session = finished();
    let mut replay_viewer = ReplayViewer::new(&session.recording().unwrap(), 0.0).unwrap();
    while replay_viewer.scan().unwrap().is_some() {}
    replay_viewer.set_speed(4.0);
    replay_viewer.advance(201.0);
    assert_eq!((replay_viewer.world().tick(), replay_viewer.is_verified()), (48, false));
    replay_viewer.seek(10, 201.0);
    assert_eq!(replay_viewer.frame(None).status.tick, 10);
    replay_viewer.seek(u32::MAX, 201.0);
    assert!(replay_viewer.is_verified());
    assert_eq!(Some(replay_viewer.world()), session.confirmed());
}

#[test]
fn a_take_over_keeps_the_world_and_can_be_continued_in_its_seat() {
    let mut replay_viewer = ReplayViewer::new(&finished().recording().unwrap(), 0.0).unwrap();
    while replay_viewer.scan().unwrap().is_some() {}
    replay_viewer.seek(300, 0.0);
    let take =
        |tick, seat| Session::take_over(replay_viewer.index(), tick, seat, Some(name("Eve")), 0.0);
    assert!(matches!(take(300, 5), Err(StartError::EmptySeat)));
    assert!(matches!(take(u32::MAX, 1), Err(StartError::Over)));

    let mut taken = take(300, 1).unwrap();
    let world = taken.confirmed().unwrap();
    assert_eq!([0, 1].map(|seat| world.occupant(seat)), [Occupant::Bot, Occupant::Human].map(Some));
    let (before, after) = (replay_viewer.frame(Some(1)), taken.frame(None).unwrap());
    assert_eq!((after.bodies, after.weapons), (before.bodies, before.weapons));

    run(&mut taken, 0.0, SECOND, TICK);
    let mut recording = Resumption::new(&taken.recording().unwrap()).unwrap();
    let mut later = Session::resume(&mut recording, phone(ANN), Some(0), 0.0).unwrap();
    run(&mut later, 0.0, 5.0 * SECOND, TICK);
    let replay = Replay::from_bytes(&later.recording().unwrap()).unwrap();
    Playback::new(&replay).run().unwrap();
    let header = replay.header();
    assert_eq!(
        (header.first_tick, header.over, &header.people[..]),
        (300, true, &["Eve".into()][..])
    );
    assert_eq!((header.origin.from_snapshot, later.seat()), (true, Some(1)));
}
