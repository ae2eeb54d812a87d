//! Binds [`netplay::Session`], whose methods say more.

use crate::by_name;
use crate::notice::SessionNotice;
use crate::replay_viewer::ReplayViewer;
use crate::resumption::Resumption;
use netplay::{Candidate, LinkStats, Local, PeerId, Recap};
use serde::Deserialize;
use sim::{
    BodyId, Buttons, Command, Fit, Fixed, Id, Input, KindId, Name, Order, Setup, Vec2, Verb,
    deferred,
};
use std::f64::consts::TAU;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One picture of a kill cam.
#[wasm_bindgen(getter_with_clone)]
pub struct KillCam {
    /// The packed frame.
    #[wasm_bindgen(readonly)]
    pub words: Vec<i32>,
    /// Where the kill cam starts.
    #[wasm_bindgen(readonly, js_name = firstTick)]
    pub first_tick: u32,
    /// Where it ends.
    #[wasm_bindgen(readonly, js_name = lastTick)]
    pub last_tick: u32,
    /// Whether it shows a goal, and not a fall.
    #[wasm_bindgen(readonly, js_name = isGoal)]
    pub is_goal: bool,
}

/// A peer that could referee a match from its start, as it describes itself.
#[derive(Deserialize, Tsify)]
pub struct RefereeCandidate {
    id: String,
    /// How many peers it can reach.
    links: u8,
    desktop: bool,
    /// Its round trip to the slowest of them, in milliseconds.
    ping: f64,
}

/// One peer's part in a match.
#[wasm_bindgen]
pub struct Session(netplay::Session);

#[wasm_bindgen]
impl Session {
    /// Starts a room of one.
    pub fn alone(setup: Ts<Setup>, now: f64) -> Result<Self, JsError> {
        Ok(Self(netplay::Session::alone(by_name(|| setup.to_rust())?, now)?))
    }

    /// Starts a match with others. `players` hold the setup's seats, in order, and the fittest of
    /// `candidates` referees.
    pub fn start(
        setup: Ts<Setup>,
        me: &str,
        desktop: bool,
        players: Vec<String>,
        candidates: Vec<Ts<RefereeCandidate>>,
        now: f64,
    ) -> Result<Self, JsError> {
        let players = players.iter().map(|id| id.parse()).collect::<Result<Vec<PeerId>, _>>()?;
        let local = Local { id: me.parse()?, desktop };
        Ok(Self(netplay::Session::start(
            by_name(|| setup.to_rust())?,
            local,
            &players,
            referee(&candidates)?,
            now,
        )?))
    }

    /// Goes on from a recording as a room of one.
    pub fn resume(
        recording: &mut Resumption,
        me: &str,
        seat: Option<u8>,
        now: f64,
    ) -> Result<Self, JsError> {
        let local = Local { id: me.parse()?, ..Local::default() };
        Ok(Self(netplay::Session::resume(&mut recording.0, local, seat, now)?))
    }

    /// Plays on alone from an indexed tick of a replay.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(
        from: &ReplayViewer,
        tick: u32,
        seat: u8,
        name: Option<String>,
        now: f64,
    ) -> Result<Self, JsError> {
        let name = name.map(Name::try_from).transpose()?;
        Ok(Self(netplay::Session::take_over(from.0.index(), tick, seat, name, now)?))
    }

    /// Enters a match that is running.
    pub fn join(me: &str, desktop: bool, now: f64) -> Result<Self, JsError> {
        Ok(Self(netplay::Session::join(Local { id: me.parse()?, desktop }, now)))
    }

    /// Does everything that is due, and returns how soon to call again.
    pub fn advance(&mut self, now: f64) -> f64 {
        self.0.advance(now);
        self.0.wake_in()
    }

    /// Takes what the session asks for and has to tell.
    pub fn notices(&mut self) -> Result<Vec<Ts<SessionNotice>>, JsError> {
        let outputs: Vec<_> = self.0.outputs().collect();
        let notices = outputs.into_iter().filter_map(|output| SessionNotice::of(output, &self.0));
        Ok(notices.map(|notice| by_name(|| notice.into_ts())).collect::<Result<_, _>>()?)
    }

    /// Sets what the player holds: movement from -1 to 1, aim in radians, and the buttons.
    #[wasm_bindgen(js_name = setControls)]
    #[expect(clippy::too_many_arguments, reason = "plain numbers cross the boundary fastest")]
    pub fn set_controls(
        &mut self,
        move_x: f64,
        move_y: f64,
        yaw: f64,
        pitch: f64,
        fire: bool,
        reload: bool,
        throwing: bool,
        using: bool,
        sights: bool,
        ability: bool,
        run: bool,
        dodge: bool,
    ) {
        let axis = |wish: f64| (wish.clamp(-1.0, 1.0) * f64::from(Input::FULL_MOVE)).round() as i8;
        let steps = |angle: f64| (angle / TAU * f64::from(Input::TURN)).round() as i32;
        let steepest = i32::from(Input::MAX_PITCH);
        let button = |down, button| if down { button } else { Buttons::default() };
        self.0.set_input(Input {
            move_x: axis(move_x),
            move_y: axis(move_y),
            yaw: steps(yaw).rem_euclid(Input::TURN.into()) as u16,
            pitch: steps(pitch).clamp(-steepest, steepest) as i16,
            buttons: button(fire, Buttons::FIRE)
                | button(reload, Buttons::RELOAD)
                | button(throwing, Buttons::THROW)
                | button(using, Buttons::USE)
                | button(sights, Buttons::SIGHTS)
                | button(ability, Buttons::ABILITY)
                | button(run, Buttons::RUN)
                | button(dodge, Buttons::DODGE),
            ..Input::default()
        });
    }

    /// Gives a command.
    pub fn command(&mut self, command: Ts<Command>, now: f64) -> Result<(), JsError> {
        Ok(self.0.command(by_name(|| command.to_rust())?, now)?)
    }

    /// Gives an order to bodies in any order. A spot is moved to the grid that packs smallest.
    pub fn order(
        &mut self,
        mut bodies: Vec<u32>,
        verb: Ts<Verb>,
        queued: bool,
        now: f64,
    ) -> Result<(), JsError> {
        bodies.sort_unstable();
        bodies.dedup();
        let (bodies, verb) =
            (bodies.into_iter().map(BodyId).collect(), by_name(|| verb.to_rust())?.on_grid());
        Ok(self.0.command(Command::Order(Order { bodies, verb, queued }), now)?)
    }

    /// Where a building would stand if this seat put it down at a point, and why it could not.
    pub fn fit(&self, kind: u8, x: f64, y: f64) -> Result<Option<Ts<Fit>>, JsError> {
        let along = |tiles: f64| Fixed::ratio((tiles.clamp(0.0, 128.0) * 16.0) as i32, 16);
        let fit = deferred(|| self.0.fit(KindId::at(kind), Vec2::new(along(x), along(y))));
        Ok(fit.map(|fit| fit.into_ts()).transpose()?)
    }

    /// Asks for a seat under this name.
    #[wasm_bindgen(js_name = takeSeat)]
    pub fn take_seat(&mut self, name: String) -> Result<(), JsError> {
        self.0.take_seat(name.try_into()?);
        Ok(())
    }

    /// Packets can now pass to and from a peer.
    #[wasm_bindgen(js_name = peerUp)]
    pub fn peer_up(&mut self, peer: &str, now: f64) -> Result<(), JsError> {
        self.0.peer_up(peer.parse()?, now);
        Ok(())
    }

    /// The link to a peer is gone.
    #[wasm_bindgen(js_name = peerDown)]
    pub fn peer_down(&mut self, peer: &str, now: f64) -> Result<(), JsError> {
        self.0.peer_down(peer.parse()?, now);
        Ok(())
    }

    /// A peer has gone for good.
    pub fn remove(&mut self, peer: &str, now: f64) -> Result<(), JsError> {
        self.0.remove(peer.parse()?, now);
        Ok(())
    }

    /// Takes a packet.
    pub fn receive(&mut self, peer: &str, bytes: &[u8], now: f64) -> Result<(), JsError> {
        let peer = peer.parse()?;
        deferred(|| self.0.receive(peer, bytes, now));
        Ok(())
    }

    /// Says that packets cannot reach this peer just now.
    #[wasm_bindgen(js_name = excuseSilence)]
    pub fn excuse_silence(&mut self, now: f64) {
        self.0.excuse_silence(now);
    }

    /// The packed frame, once there is a match.
    pub fn frame(&mut self, followed: Option<u8>) -> Option<Vec<i32>> {
        Some(self.0.frame(followed)?.pack())
    }

    /// How this player fell, if it is time to show that.
    #[wasm_bindgen(js_name = killCam)]
    pub fn kill_cam(&mut self) -> Option<KillCam> {
        let Recap { frame, ticks, is_goal } = self.0.kill_cam()?;
        let (first_tick, last_tick) = ticks.into_inner();
        Some(KillCam { words: frame.pack(), first_tick, last_tick, is_goal })
    }

    /// Ends the kill cam until the next fall.
    #[wasm_bindgen(js_name = skipKillCam)]
    pub fn skip_kill_cam(&mut self) {
        self.0.skip_kill_cam();
    }

    /// The confirmed match so far, as a replay file.
    pub fn recording(&self) -> Option<Vec<u8>> {
        self.0.recording()
    }

    /// How well the connection is doing.
    pub fn stats(&self, now: f64) -> Result<Ts<LinkStats>, JsError> {
        Ok(self.0.stats(now).into_ts()?)
    }

    /// Whether the clock is stopped, which it is only in a room of one.
    #[wasm_bindgen(getter)]
    pub fn paused(&self) -> bool {
        self.0.is_paused()
    }

    /// Asks for the clock to stop or go on.
    #[wasm_bindgen(setter)]
    pub fn set_paused(&mut self, paused: bool) {
        self.0.set_paused(paused);
    }

    /// The part of a tick that has passed since the one shown.
    #[wasm_bindgen(getter)]
    pub fn lead(&self) -> f64 {
        self.0.lead()
    }

    /// The seat that this peer holds.
    #[wasm_bindgen(getter)]
    pub fn seat(&self) -> Option<u8> {
        self.0.seat()
    }

    /// The confirmed tick of a match that is not over.
    #[wasm_bindgen(getter, js_name = runningTick)]
    pub fn running_tick(&self) -> Option<u32> {
        self.0.confirmed().filter(|world| world.outcome().is_none()).map(sim::World::tick)
    }
}

fn referee(candidates: &[Ts<RefereeCandidate>]) -> Result<PeerId, JsError> {
    let read = |candidate: &Ts<RefereeCandidate>| {
        let RefereeCandidate { id, links, desktop, ping } = candidate.to_rust()?;
        Ok(Candidate { id: id.parse()?, links, desktop, ping })
    };
    let candidates = candidates.iter().map(read).collect::<Result<Vec<_>, JsError>>()?;
    netplay::first_referee(&candidates)
        .ok_or_else(|| JsError::new("Nobody can referee this match."))
}
