//! What the fallen are shown, and everyone after a goal, as referee and as guest.

use super::*;
use crate::{Recap, ReplayViewer, TICK};
use sim::EventKind;

/// Two people against hard bots, in teams that share their sight.
fn hard_room() -> VirtualRoom {
    let bots = vec![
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
    let mut setup = Setup { bots, teams: 2, ..setup(2, 300) };
    (setup.options.vision.fog, setup.options.vision.shared) = (Some(true), Some(true));
    VirtualRoom::start(&setup, ANN, ROUGH).unwrap()
}

/// Plays until a peer's next kill cam starts, and gives its first picture.
fn next_kill_cam(room: &mut VirtualRoom, id: PeerId) -> Recap {
    let mut pictures = (0..120 * 60).filter_map(|_| {
        room.run(TICK);
        room.peer(id).session.kill_cam()
    });
    pictures.next().expect("hard bots topple someone who never takes cover")
}

#[test]
fn the_kill_cam_shows_the_fall_and_only_what_the_killer_saw() {
    for id in [ANN, BEN] {
        let mut room = hard_room();
        let mut frames = vec![next_kill_cam(&mut room, id).frame];
        while let Some(recap) = room.peer(id).session.kill_cam() {
            frames.push(recap.frame);
            room.run(TICK);
        }
        let session = &room.peer(id).session;
        let (seat, killer) = (session.seat(), frames[0].status.seat);
        assert!(!session.confirmed().unwrap().is_standing(seat.unwrap()), "it ends in time");
        let events = frames.iter().flat_map(|frame| &frame.events);
        let falls = events.filter(|it| it.kind == EventKind::Kill && it.target == seat);
        assert_eq!(falls.map(|it| it.seat).collect::<Vec<_>>(), [killer]);

        let mut replay_viewer = ReplayViewer::new(&session.recording().unwrap(), 0.0).unwrap();
        while replay_viewer.scan().unwrap().is_some() {}
        let mut withheld = 0;
        for frame in &frames {
            replay_viewer.go_to(frame.status.tick, 0.0);
            let known = replay_viewer.frame(killer).bodies;
            let is_known = |id, x, y| known.iter().any(|it| (it.id, it.x, it.y) == (id, x, y));
            assert!(frame.bodies.iter().all(|body| is_known(body.id, body.x, body.y)));
            assert!(frame.weapons.is_empty() && frame.blips.is_empty());
            withheld += known.len() - frame.bodies.len();
        }
        assert!(withheld > 0, "what the killer knows only through its team stays hidden");
    }
}

#[test]
fn a_skipped_kill_cam_stays_away_until_the_next_fall() {
    let mut room = hard_room();
    let first = next_kill_cam(&mut room, BEN);
    room.peer(BEN).session.skip_kill_cam();
    assert!(next_kill_cam(&mut room, BEN).ticks.start() > first.ticks.end());
}

#[test]
fn a_goal_is_shown_again_to_everyone_before_the_kick_off() {
    let striker = Bot { level: "hard".into(), team: Some(1), ..setup(0, 0).bots[0].clone() };
    let mut setup = Setup { bots: vec![striker; 2], teams: 2, limit: Some(5), ..setup(2, 300) };
    (setup.mode, setup.map, setup.rules) = ("tank-ball".into(), "baize".into(), "armour".into());
    setup.players.iter_mut().for_each(|player| player.team = Some(0));
    let mut room = VirtualRoom::start(&setup, ANN, ROUGH).unwrap();
    assert!(next_kill_cam(&mut room, BEN).is_goal);

    let (mut frames, mut shown_to_ann) = (Vec::new(), false);
    while let Some(recap) = room.peer(BEN).session.kill_cam() {
        frames.push(recap.frame);
        shown_to_ann |= room.peer(ANN).session.kill_cam().is_some_and(|it| it.is_goal);
        room.run(TICK);
    }
    assert!(shown_to_ann);
    assert!(frames.len() > 3 * 60, "it shows the move that led to the goal");
    let events = frames.iter().flat_map(|frame| &frame.events);
    assert_eq!(events.filter(|it| it.kind == EventKind::Scored).count(), 1);
    assert!(room.peer(BEN).session.confirmed().unwrap().stoppage().is_some(), "it ends in time");
}
