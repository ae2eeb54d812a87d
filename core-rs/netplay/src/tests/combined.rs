//! Commanders and soldiers in one room.

use super::commands::quiet_room;
use super::*;
use sim::{BodyId, Command, Order, Verb};

/// Ann and Ben command, and Cat and Dan are their soldiers.
fn combined(seconds: u16) -> Setup {
    let usual = setup(4, seconds);
    let mut setup = Setup {
        mode: "combined".into(),
        map: "pinewood".into(),
        rules: "mixed".into(),
        teams: 2,
        bots: Vec::new(),
        ..usual
    };
    setup.options.troops = 8;
    for (seat, player) in (0..).zip(&mut setup.players) {
        (player.team, player.commands) = (Some(seat % 2), seat < 2);
    }
    setup
}

fn give(room: &mut VirtualRoom, id: PeerId, bodies: &[BodyId], verb: Verb) {
    room.command(id, Command::Order(Order { bodies: bodies.into(), verb, queued: false })).unwrap();
}

#[test]
fn a_soldier_takes_the_chair_and_a_unit_from_a_referee_who_has_crashed_while_driving() {
    let mut room = quiet_room(&combined(12), ROUGH);
    let unit = room.peers[&ANN].session.confirmed().unwrap().army_ids(0).last().unwrap();
    give(&mut room, ANN, &[unit], Verb::Drive);
    let drives = |room: &VirtualRoom, seat| {
        let world = room.peers[&DAN].session.confirmed().unwrap();
        world.chair_of(seat) == Some(0) && world.is_steering(seat)
    };
    room.run_until(SECOND, |room| drives(room, 0)).expect("Ann drives");

    room.remove(ANN);
    room.run_until(3.0 * SECOND, |room| !drives(room, 0)).expect("the unit is given back");
    give(&mut room, CAT, &[], Verb::TakeChair);
    give(&mut room, CAT, &[unit], Verb::Drive);
    room.run_until(SECOND, |room| drives(room, 2)).expect("Cat drives");
    room.join(phone(EVE), Some(name("Eve")));
    finish(&mut room);
    assert!(room.peers[&EVE].session.seat().is_some());
    assert_untroubled(&room);
}
