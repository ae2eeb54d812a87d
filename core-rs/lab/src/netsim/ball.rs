//! How far the ball jumps on a guest's screen when a guess is corrected, among players who chase it.

use anyhow::{Context, Result};
use netplay::virtual_room::{self, Conditions, Player, VirtualRoom};
use netplay::{PeerId, Session};
use serde_json::{Value, json};
use sim::frame::MarkerKind;
use sim::{Angle, Buttons, Fixed, Frame, Game, Input, Inputs, Setup, TICK_RATE, Vec2, World};
use std::{cell::RefCell, rc::Rc};

const WATCHED: PeerId = PeerId(1);
/// A smaller jump, in tiles, is not seen.
const NOTICED: f64 = 0.05;
/// A player changes keys so many ticks apart.
const STEERS_EVERY: u32 = 12;
const FIRES_WITHIN: Fixed = Fixed::whole(8);

/// Where a frame has the ball, if it has one.
fn ball_in(frame: &Frame) -> Option<Vec2> {
    let marker = frame.markers.iter().find(|marker| marker.kind == MarkerKind::Ball)?;
    Some(Vec2::new(marker.x, marker.y))
}

fn ball_of(game: &Game, world: &World) -> Option<Vec2> {
    ball_in(&game.frame_following(world, world, None, &[]))
}

pub fn is_in(game: &Game) -> bool {
    ball_of(game, &game.start()).is_some()
}

/// Plays each match again with everyone after the ball, and gives the figures of one guest.
pub fn jumps(setups: impl Iterator<Item = Setup>, conditions: Conditions) -> Result<Value> {
    let jumps = Rc::new(RefCell::new(Vec::new()));
    for setup in setups {
        let mut room = VirtualRoom::start(&setup, PeerId(0), conditions)?;
        room.peers.values_mut().for_each(|peer| peer.player = chaser());
        room.peer(WATCHED).player = watching(chaser(), jumps.clone());
        super::finish(&mut room).context("the chasers' match did not finish")?;
    }
    let mut jumps = jumps.take();
    let minutes = jumps.len() as f64 / f64::from(60 * TICK_RATE);
    jumps.retain(|&jump| jump >= NOTICED);
    jumps.sort_by(f64::total_cmp);
    let at = |percent| jumps.get(jumps.len().saturating_sub(1) * percent / 100).map(to_hundredths);
    Ok(json!({
        "a_minute": (jumps.len() as f64 / minutes).round(),
        "median_tiles": at(50),
        "p95_tiles": at(95),
        "most_tiles": at(100),
    }))
}

fn to_hundredths(tiles: &f64) -> f64 {
    (tiles * 100.0).round() / 100.0
}

/// Drives at the ball by eight keys' ways, and shoots it when near.
fn chaser() -> Player {
    let mut input = Input::default();
    Box::new(move |session: &mut Session, now| {
        let seat = session.seat().map_or(0, u32::from);
        let steers =
            session.predicted_tick().is_some_and(|it| (it + seat).is_multiple_of(STEERS_EVERY));
        if let Some(offset) = steers.then(|| to_ball(session)).flatten() {
            let ways = (0..8).map(|nth| Angle::degrees(45 * nth).direction());
            input.set_movement(ways.max_by_key(|&way| offset.along(way)).unwrap_or_default());
            input.set_aim(Angle::of(offset), Angle::default());
            let fires = offset.length() < FIRES_WITHIN;
            input.buttons = if fires { Buttons::FIRE } else { Buttons::default() };
        }
        virtual_room::play(session, input.clone(), now);
    })
}

fn to_ball(session: &mut Session) -> Option<Vec2> {
    let frame = session.frame(None)?;
    let own = frame.bodies.iter().find(|it| it.seat.is_some() && it.seat == frame.status.seat)?;
    Some(ball_in(&frame)? - Vec2::new(own.x, own.y))
}

/// Notes for each tick how far the ball is from where the world last shown was taking it.
fn watching(mut player: Player, jumps: Rc<RefCell<Vec<f64>>>) -> Player {
    let mut last: Option<World> = None;
    Box::new(move |session: &mut Session, now| {
        if let Some((game, shown)) = session.game().zip(session.predicted())
            && let Some(mut expected) = last.replace(shown.clone())
            && expected.tick() < shown.tick()
        {
            for _ in expected.tick()..shown.tick() {
                game.step(&mut expected, &Inputs::default(), &mut Vec::new());
            }
            let balls = ball_of(game, &expected).zip(ball_of(game, shown));
            let tiles = |jump: Fixed| f64::from(jump.raw()) / f64::from(Fixed::ONE.raw());
            jumps.borrow_mut().extend(balls.map(|(from, to)| tiles(from.distance(to))));
        }
        player(session, now);
    })
}
