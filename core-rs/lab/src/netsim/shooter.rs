//! A scripted player who aims at what its own screen shows, to compare a guest with the referee.

use anyhow::{Context, Result};
use netplay::virtual_room::{self, Conditions, Player, VirtualRoom};
use netplay::{PeerId, Session};
use replay::{Playback, PlayerModel, Progress, Replay};
use sim::frame::BodyRow;
use sim::{Angle, Buttons, Catalog, Command, EventKind, Fixed, Frame, Input, Setup, Vec2};

/// The peer in the first seat.
pub const SHOOTER: PeerId = PeerId(0);
/// It fires at enemies within this distance.
const RANGE: Fixed = Fixed::whole(10);
/// It keeps to the pistol, so that every shot counts alike.
const PISTOL_SLOT: u8 = 2;

/// How the shooter fared. Shots and hits are counted in the confirmed replays.
#[derive(Default)]
pub struct Record {
    pub shots: u32,
    pub hits: u32,
    pub predicted_hits: u32,
    pub taken_back: u32,
}

/// Plays each match with the shooter in the first seat.
pub fn play(
    setups: impl Iterator<Item = Setup>,
    referee: PeerId,
    conditions: Conditions,
) -> Result<Record> {
    let mut record = Record::default();
    for setup in setups {
        let mut room = VirtualRoom::start(&setup, referee, conditions)?;
        room.peer(SHOOTER).player = shooter(setup.seed);
        let bytes = super::finish(&mut room).context("the shooter's match did not finish")?;
        let (mut playback, mut events) = (Playback::new(&Replay::from_bytes(&bytes)?), Vec::new());
        while playback.step(&mut events)? == Progress::Playing {}
        let own = |kind| events.iter().filter(move |it| it.kind == kind && it.seat == Some(0));
        let shown = room.peer(SHOOTER).session.hits();
        record.shots += own(EventKind::Shot).count() as u32;
        record.hits += own(EventKind::Hit).filter(|hit| hit.target.is_some()).count() as u32;
        record.predicted_hits += shown.predicted;
        record.taken_back += shown.taken_back;
    }
    Ok(record)
}

/// Moves like a person, and leads the nearest enemy exactly, so that only the network makes it
/// aim worse as a guest.
fn shooter(seed: u32) -> Player {
    let (mut player, catalog) = (PlayerModel::new(seed), sim::catalog());
    Box::new(move |session: &mut Session, now| {
        let mut input = Input { buttons: Buttons::default(), ..player.next().held() };
        if let Some(frame) = session.frame(None) {
            aim(&frame, &catalog, &mut input);
        }
        virtual_room::play(session, input, now);
    })
}

fn aim(frame: &Frame, catalog: &Catalog, input: &mut Input) -> Option<()> {
    let own =
        frame.bodies.iter().find(|body| body.seat.is_some() && body.seat == frame.status.seat)?;
    let weapon = catalog.weapons.get(usize::from(own.weapon?))?;
    input.command = (weapon.slot != PISTOL_SLOT).then_some(Command::Slot(PISTOL_SLOT));
    let offset = |body: &BodyRow| Vec2::new(body.x - own.x, body.y - own.y);
    let enemies = frame
        .bodies
        .iter()
        .filter(|body| body.seat.is_some() && body.colour != own.colour && !body.shielded);
    let target = enemies.min_by_key(|body| offset(body).squared())?;
    let distance = offset(target).length();
    if distance < RANGE && weapon.speed > Fixed::ZERO {
        let lead = Vec2::new(target.vx, target.vy) * (distance / weapon.speed);
        input.set_aim(Angle::of(offset(target) + lead), Angle::default());
        input.buttons = Buttons::FIRE;
    }
    Some(())
}
