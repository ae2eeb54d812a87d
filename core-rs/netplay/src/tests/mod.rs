//! Stories of rooms, played on a virtual clock.

mod alone;
mod armies;
mod combined;
mod commands;
mod handover;
mod kill_cam;
mod offences;
mod playing;
mod rollback;
mod seats;
mod teams;

use crate::virtual_room::{Conditions, VirtualRoom};
use crate::{Local, Output, PeerId};
use replay::{Playback, Replay};
use sim::{Bot, Name, Occupant, Player, Setup};

const ROUGH: Conditions = Conditions { rtt: 100.0, jitter: 20.0, loss: 0.05, duplication: 0.05 };
const SECOND: f64 = 1000.0;
/// Long enough for the countdown to end.
const UNDER_WAY: f64 = 4.0 * SECOND;

const ANN: PeerId = PeerId(0);
const BEN: PeerId = PeerId(1);
const CAT: PeerId = PeerId(2);
const DAN: PeerId = PeerId(3);
const EVE: PeerId = PeerId(9);

fn name(text: &str) -> Name {
    text.to_owned().try_into().unwrap()
}

/// A Deathmatch that only its clock can end, with a bot that never fires.
fn setup(players: usize, seconds: u16) -> Setup {
    let arena = sim::catalog()
        .arenas
        .into_iter()
        .find(|it| it.seats == 8 && it.modes.contains(&"deathmatch".into()));
    let player =
        |seat| Player { name: name(&format!("Player {seat}")), team: None, ..Player::default() };
    Setup {
        id: None,
        seed: 7,
        mode: "deathmatch".into(),
        map: arena.unwrap().id,
        custom_map: None,
        rules: "arsenal".into(),
        teams: 0,
        players: (0..players).map(player).collect(),
        bots: vec![Bot {
            vehicle: None,
            commands: false,
            chair_level: None,
            level: "bystander".into(),
            team: None,
            perks: None,
            kit: None,
            faction: None,
        }],
        limit: Some(999),
        seconds: Some(seconds),
        options: Default::default(),
    }
}

/// A room on a rough network, refereed by Ann, just after the countdown.
fn room(players: usize, seconds: u16) -> VirtualRoom {
    let mut room = VirtualRoom::start(&setup(players, seconds), ANN, ROUGH).unwrap();
    room.run(UNDER_WAY);
    room
}

fn phone(id: PeerId) -> Local {
    Local { id, desktop: false }
}

fn tick(room: &VirtualRoom, id: PeerId) -> u32 {
    room.peers[&id].session.confirmed().unwrap().tick()
}

/// Who is in a seat, as `id` sees it.
fn occupant(room: &VirtualRoom, id: PeerId, seat: u8) -> Option<Occupant> {
    room.peers[&id].session.confirmed()?.occupant(seat)
}

fn told(room: &VirtualRoom, id: PeerId, news: &Output) -> bool {
    room.peers[&id].news.contains(news)
}

/// Plays to the end, and checks that everyone holds the same replay and that it verifies.
#[track_caller]
fn finish(room: &mut VirtualRoom) -> Replay {
    room.run_until(60.0 * SECOND, VirtualRoom::is_finished).expect("the match ends for everyone");
    let recordings: Vec<_> =
        room.peers.values().map(|it| it.session.recording().unwrap()).collect();
    assert!(recordings.iter().all(|bytes| *bytes == recordings[0]), "the replays differ");
    let replay = Replay::from_bytes(&recordings[0]).unwrap();
    Playback::new(&replay).run().unwrap();
    replay
}

/// Checks that nobody was mended, dropped or made to rejoin.
#[track_caller]
fn assert_untroubled(room: &VirtualRoom) {
    let news = room.peers.values().flat_map(|peer| &peer.news);
    let trouble =
        |it: &&Output| matches!(it, Output::Mended(_) | Output::DropPeer(..) | Output::Rejoined);
    assert_eq!(news.filter(trouble).collect::<Vec<_>>(), Vec::<&Output>::new());
}
