//! Losing the referee, and rooms that split and meet again.

use super::*;

/// Waits for everyone to follow one running referee.
#[track_caller]
fn new_referee(room: &mut VirtualRoom, within: f64) -> PeerId {
    room.run_until(within, |room| room.referee().is_some()).expect("a referee takes over in time");
    room.referee().unwrap()
}

#[test]
fn a_crashed_referee_is_replaced_within_two_seconds() {
    let mut room = room(4, 8);
    room.crash(ANN);
    let referee = new_referee(&mut room, 2.0 * SECOND);
    assert!(told(&room, DAN, &Output::Referee(referee, 1)));
    finish(&mut room);
    assert_untroubled(&room);
}

#[test]
fn a_referee_that_says_goodbye_is_replaced_sooner_and_loses_its_seat() {
    let mut room = room(4, 5);
    room.remove(ANN);
    new_referee(&mut room, 700.0);
    assert_eq!(finish(&mut room).header().people.len(), 3);
}

#[test]
fn a_desktop_is_preferred() {
    let mut room = room(3, 60);
    room.join(Local { id: EVE, desktop: true }, Some(name("Eve")));
    room.run(2.0 * SECOND);
    room.crash(ANN);
    assert_eq!(new_referee(&mut room, 2.0 * SECOND), EVE);
}

#[test]
fn the_new_referee_goes_on_from_the_furthest_tick_that_anyone_holds() {
    let mut room = room(3, 8);
    room.join(Local { id: EVE, desktop: true }, None);
    room.run(2.0 * SECOND);
    room.split(&[EVE]);
    room.run(300.0);
    room.remove(ANN);
    room.heal();
    assert!(tick(&room, BEN) > tick(&room, EVE) + 10);
    assert_eq!(new_referee(&mut room, SECOND), EVE);
    finish(&mut room);
    assert_untroubled(&room);
}

#[test]
fn the_room_outlives_referee_after_referee() {
    let mut room = room(4, 12);
    for _ in 0..3 {
        room.crash(room.referee().unwrap());
        new_referee(&mut room, 2.0 * SECOND);
    }
    finish(&mut room);
    assert_untroubled(&room);
}

#[test]
fn a_referee_that_reloads_comes_back_to_its_seat_as_a_guest() {
    let mut room = room(2, 8);
    room.join(phone(ANN), Some(name("Ann")));
    assert_eq!(new_referee(&mut room, 2.0 * SECOND), BEN);
    assert_eq!(room.peers[&ANN].session.seat(), Some(0));
    assert_eq!(finish(&mut room).header().people.len(), 2);
}

#[test]
fn a_referee_that_slept_gives_way_when_it_wakes() {
    let mut room = room(3, 12);
    room.peer(ANN).asleep = true;
    room.run(4.0 * SECOND);
    room.peer(ANN).asleep = false;
    assert_ne!(new_referee(&mut room, 2.0 * SECOND), ANN);
    finish(&mut room);
    assert!(!told(&room, BEN, &Output::Rejoined));
}

/// Splits `side` off for three seconds, and says who was told that they had rejoined.
fn rejoiners(players: usize, side: &[PeerId]) -> Vec<PeerId> {
    let mut room = room(players, 10);
    room.split(side);
    room.run(3.0 * SECOND);
    assert_eq!(room.referee(), None);
    room.heal();
    new_referee(&mut room, 2.0 * SECOND);
    finish(&mut room);
    room.peers.keys().copied().filter(|&id| told(&room, id, &Output::Rejoined)).collect()
}

#[test]
fn the_branch_with_more_people_wins() {
    assert_eq!(rejoiners(5, &[CAT, DAN]), [CAT, DAN]);
    assert_eq!(rejoiners(5, &[ANN, BEN]), [ANN, BEN]);
}

#[test]
fn between_equal_branches_the_higher_term_wins() {
    assert_eq!(rejoiners(4, &[CAT, DAN]), [ANN, BEN]);
}

#[test]
fn a_phone_that_wakes_with_its_link_gone_does_not_take_a_room_of_two_back_in_time() {
    let mut room = room(2, 14);
    room.split(&[BEN]);
    room.peer(BEN).asleep = true;
    room.run(8.0 * SECOND);
    room.peer(BEN).asleep = false;
    room.run(2.0 * SECOND);
    assert!(told(&room, BEN, &Output::Referee(BEN, 1)));
    room.heal();
    assert_eq!(new_referee(&mut room, 2.0 * SECOND), ANN);
    finish(&mut room);
    assert!(!told(&room, ANN, &Output::Rejoined));
}

#[test]
fn between_equal_terms_the_lower_id_wins() {
    let mut room = room(3, 10);
    room.split(&[BEN]);
    room.crash(ANN);
    room.run(3.0 * SECOND);
    room.heal();
    assert_eq!(new_referee(&mut room, 2.0 * SECOND), BEN);
    finish(&mut room);
}

#[test]
fn a_peer_that_is_cut_off_does_not_capture_a_room_that_loses_its_referee() {
    let mut room = room(5, 10);
    room.split(&[BEN]);
    room.run(3.0 * SECOND);
    room.crash(ANN);
    room.heal();
    assert_ne!(new_referee(&mut room, 3.0 * SECOND), BEN);
    finish(&mut room);
    assert!(told(&room, BEN, &Output::Rejoined) && !told(&room, CAT, &Output::Rejoined));
}

#[test]
fn the_end_reaches_everyone_even_if_the_referee_goes_at_once() {
    let mut room = room(3, 3);
    room.run_until(5.0 * SECOND, |room| room.peers[&ANN].is_finished()).unwrap();
    room.crash(ANN);
    finish(&mut room);
}

#[test]
fn a_crowded_room_outlives_more_referees_than_it_has_hubs() {
    let mut room = room(7, 9);
    for _ in 0..=crate::HUBS {
        let referee = room.referee().unwrap();
        room.crash(referee);
        new_referee(&mut room, 2.0 * SECOND);
        room.remove(referee);
    }
    finish(&mut room);
    assert_untroubled(&room);
}

#[test]
fn a_guest_that_was_briefly_its_own_referee_has_rejoined_and_is_not_mended() {
    let mut room = room(3, 600);
    for nth in 0..30 {
        room.split(&[CAT]);
        room.run(1350.0 + 5.0 * f64::from(nth));
        room.heal();
        room.run(1.2 * SECOND);
    }
    let news = |wanted: fn(&&Output) -> bool| room.peers[&CAT].news.iter().filter(wanted).count();
    assert!(news(|it| matches!(it, Output::Rejoined)) > 20);
    assert_eq!(news(|it| matches!(it, Output::Mended(_))), 0);
}
