//! One peer's part in a match: how it begins, what the player tells it, and what it shows.
//! `advance` moves it through time, and `receive` takes its packets.

mod advance;
mod receive;

use crate::clock::{Clock, Millis};
use crate::commands::{Outbox, Refusal};
use crate::election::{Election, Fitness, Search};
use crate::event_filter::{EventFilter, HitCount};
use crate::guest::{Guest, START_GRACE};
use crate::kill_cam::{KillCam, Recap};
use crate::latch::Latch;
use crate::links::Links;
use crate::prediction::Prediction;
use crate::referee::Referee;
use crate::roster::Roster;
use crate::timeline::Timeline;
use crate::{Holder, LinkStats, MAX_PREDICTION, Output, PeerId, Resumption};
use replay::{Index, Recorder, ReplayError};
use sim::{Command, Frame, Game, Input, Name, Setup, SetupError, World};

/// The peer that a session runs on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Local {
    /// Its id.
    pub id: PeerId,
    /// Whether it is a desktop, which makes a better referee than a phone.
    pub desktop: bool,
}

/// Why a match cannot begin.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The setup breaks the rules.
    #[error("This match cannot start: {0}.")]
    Setup(#[from] SetupError),
    /// The recording cannot be played.
    #[error(transparent)]
    Recording(#[from] ReplayError),
    /// The peers do not fit the setup's players.
    #[error("Each player in the match needs exactly one seat, and each seat one player.")]
    Seats,
    /// A replay cannot be taken over at its match's end.
    #[error("The match is over by this moment. Go back a little to take it over.")]
    Over,
    /// Nor in a seat that nobody has.
    #[error("Nobody is in that seat at this moment.")]
    EmptySeat,
    /// Nor in one whose army has been beaten.
    #[error("That army is out by this moment. Go back a little to take it over.")]
    Out,
}

enum Role {
    Referee(Referee),
    Guest(Guest),
    Searching(Search),
}

/// The match itself, which a late joiner lacks until its snapshot has come.
struct Play {
    timeline: Timeline,
    prediction: Prediction,
    event_filter: EventFilter,
    kill_cam: KillCam,
    /// What the caller has been told.
    seated: Vec<Holder>,
    finished: bool,
}

/// One peer's part in a match. Call [`Session::advance`] at least once a tick, and after any call
/// take the [`Session::outputs`].
pub struct Session {
    desktop: bool,
    links: Links,
    role: Role,
    election: Election,
    play: Option<Play>,
    clock: Clock,
    latch: Latch,
    outbox: Outbox,
    seat_request: Option<Name>,
    paused: bool,
    mends: u32,
}

impl Session {
    /// Starts a room of one, with the player in the first seat.
    pub fn alone(setup: Setup, now: Millis) -> Result<Self, StartError> {
        let local = Local::default();
        let players = vec![local.id; setup.players.len().min(1)];
        Self::start(setup, local, &players, local.id, now)
    }

    /// Starts a match on one of the peers present. `players` hold the setup's seats, in order.
    pub fn start(
        setup: Setup,
        local: Local,
        players: &[PeerId],
        referee: PeerId,
        now: Millis,
    ) -> Result<Self, StartError> {
        let game = Game::new(setup)?;
        let roster = Roster::of(players).filter(|_| players.len() == game.setup().players.len());
        let (world, recorder) = (game.start(), Recorder::new(&game));
        let timeline = Timeline::new(game, world, roster.ok_or(StartError::Seats)?, recorder);
        Ok(Self::begin(timeline, local, referee, now))
    }

    /// Goes on from the end of a recording as a room of one, after playing whatever is left of it.
    /// Other people's seats are freed. In a take-over, the player is in the seat that was taken.
    pub fn resume(
        recording: &mut Resumption,
        local: Local,
        seat: Option<u8>,
        now: Millis,
    ) -> Result<Self, StartError> {
        let timeline = recording.finish(local.id, seat)?;
        Ok(Self::begin(timeline, local, local.id, now))
    }

    /// Plays on from an indexed tick of a replay as a room of one, with bots in the other seats.
    pub fn take_over(
        index: &Index,
        tick: u32,
        seat: u8,
        name: Option<Name>,
        now: Millis,
    ) -> Result<Self, StartError> {
        let (game, local) = (index.replay().game().clone(), Local::default());
        let mut world = index.world_at(tick.max(index.replay().header().first_tick));
        if world.outcome().is_some() {
            return Err(StartError::Over);
        }
        world.occupant(seat).ok_or(StartError::EmptySeat)?;
        if world.is_out(seat) {
            return Err(StartError::Out);
        }
        world.hand_over(Some(seat), name);
        let recorder = Recorder::taking_over(&game, &world, seat);
        let timeline = Timeline::new(game, world, Roster::alone(local.id, Some(seat)), recorder);
        Ok(Self::begin(timeline, local, local.id, now))
    }

    /// Enters a match that is running, in the seat that this peer already holds there, if any.
    pub fn join(local: Local, now: Millis) -> Self {
        Self {
            desktop: local.desktop,
            links: Links::new(local.id, now),
            role: Role::Searching(Search::new(None, Fitness::default(), now)),
            election: Election::default(),
            play: None,
            clock: Clock::new(0, now),
            latch: Latch::default(),
            outbox: Outbox::default(),
            seat_request: None,
            paused: false,
            mends: 0,
        }
    }

    fn begin(timeline: Timeline, local: Local, referee: PeerId, now: Millis) -> Self {
        let mut session = Self::join(local, now);
        session.role = if referee == local.id {
            Role::Referee(Referee::new(Vec::new(), now))
        } else {
            Role::Guest(Guest::new(referee, Some(timeline.tick()), now + START_GRACE))
        };
        session.adopt(timeline, now);
        session.links.tell(Output::Referee(referee, 0));
        session
    }

    /// Takes a timeline in place of any held before.
    fn adopt(&mut self, timeline: Timeline, now: Millis) {
        self.links.tag = timeline.tag();
        let play = match self.play.take() {
            Some(mut play) => {
                let reached = play.prediction.tick;
                play.prediction.rebase(&timeline.world);
                self.outbox.rewind(reached.saturating_sub(play.prediction.tick));
                Play { timeline, kill_cam: KillCam::default(), finished: false, ..play }
            }
            None => {
                self.links.tell(Output::Started);
                Play {
                    prediction: Prediction::new(&timeline.world),
                    timeline,
                    event_filter: EventFilter::default(),
                    kill_cam: KillCam::default(),
                    seated: Vec::new(),
                    finished: false,
                }
            }
        };
        self.clock = Clock::new(play.prediction.tick, now);
        self.play = Some(play);
    }

    /// Sets the controls that the player holds now. A press counts even if it ends before the next
    /// tick. What happens once is no part of them: see [`Session::command`].
    pub fn set_input(&mut self, input: Input) {
        if input.is_valid() {
            self.latch.set(&input);
        }
    }

    /// Gives a command. It shows on the next free tick, and is confirmed once and in order for as
    /// long as this peer keeps its seat.
    pub fn command(&mut self, command: Command, now: Millis) -> Result<(), Refusal> {
        self.outbox.give(command, self.predicted_tick().unwrap_or_default(), now)
    }

    /// Asks for a seat under this name, as soon as one is free.
    pub fn take_seat(&mut self, name: Name) {
        self.seat_request = Some(name);
    }

    /// Stops the clock for as long as nobody else is in the room.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether the clock is stopped.
    pub fn is_paused(&self) -> bool {
        self.paused && matches!(self.role, Role::Referee(_)) && self.links.up().next().is_none()
    }

    /// Takes what the session asks for and has to tell, oldest first.
    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.links.outputs.drain(..)
    }

    /// The match as this player sees it, with the events since the last frame. A peer with no seat
    /// sees what `followed` does, or with None everything. One who has fallen watches `followed`, if
    /// the game allows it.
    pub fn frame(&mut self, followed: Option<u8>) -> Option<Frame> {
        let seat = self.seat();
        let Play { timeline, prediction, event_filter, .. } = self.play.as_mut()?;
        let (predicted, events) = (prediction.world(timeline), event_filter.take());
        let (game, confirmed) = (&timeline.game, &timeline.world);
        Some(match seat {
            Some(seat) => game.frame_watching((predicted, confirmed), seat, followed, &events),
            None => game.frame_following(predicted, confirmed, followed, &events),
        })
    }

    /// What would come of this player's order to build, in the world that they are shown.
    pub fn fit(&self, kind: sim::KindId, at: sim::Vec2) -> Option<sim::Fit> {
        self.game()?.fit(self.predicted()?, self.seat()?, kind, at)
    }

    /// How this player fell, if it is time to show that.
    pub fn kill_cam(&mut self) -> Option<Recap> {
        let Play { timeline, prediction, kill_cam, .. } = self.play.as_mut()?;
        kill_cam.recap(timeline, prediction.tick)
    }

    /// Ends the kill cam until the next fall.
    pub fn skip_kill_cam(&mut self) {
        self.play.iter_mut().for_each(|play| play.kill_cam.skip());
    }

    /// The part of a tick that has passed since the one shown.
    pub fn lead(&self) -> f64 {
        self.clock.lead()
    }

    /// The seat that this peer holds.
    pub fn seat(&self) -> Option<u8> {
        self.timeline()?.roster.seat_of(self.links.me)
    }

    /// The match being played.
    pub fn game(&self) -> Option<&Game> {
        Some(&self.timeline()?.game)
    }

    /// The world as far as the referee has confirmed it.
    pub fn confirmed(&self) -> Option<&World> {
        Some(&self.timeline()?.world)
    }

    /// The world that this player is shown.
    pub fn predicted(&self) -> Option<&World> {
        let Play { timeline, prediction, .. } = self.play.as_ref()?;
        Some(prediction.world(timeline))
    }

    /// The tick that prediction has reached.
    pub fn predicted_tick(&self) -> Option<u32> {
        Some(self.play.as_ref()?.prediction.tick)
    }

    /// The confirmed match so far, as a replay file.
    pub fn recording(&self) -> Option<Vec<u8>> {
        self.timeline().map(|timeline| timeline.recorder.to_bytes(&timeline.world))
    }

    /// How true this player's predicted hits have turned out.
    pub fn hits(&self) -> HitCount {
        self.play.as_ref().map(|play| play.event_filter.hits).unwrap_or_default()
    }

    /// How well the connection is doing.
    pub fn stats(&self, now: Millis) -> LinkStats {
        let Some(Play { timeline, prediction, .. }) = &self.play else {
            return LinkStats::default();
        };
        let link = match &self.role {
            Role::Referee(referee) => return LinkStats { mends: self.mends, ..referee.stats(now) },
            Role::Guest(guest) => (guest.pacing.ping as u16, guest.pacing.loss()),
            Role::Searching(_) => (0, 0.0),
        };
        LinkStats {
            ping: link.0,
            loss: link.1,
            rollback: prediction.depth,
            mends: self.mends,
            referee: false,
            waiting: prediction.tick >= timeline.tick() + MAX_PREDICTION,
        }
    }

    /// Swaps the confirmed world for one of the same age in which nobody moved, as a fault might.
    #[cfg(test)]
    pub(crate) fn corrupt(&mut self) {
        let timeline = &mut self.play.as_mut().expect("a match").timeline;
        let mut world = timeline.game.start();
        while world.tick() < timeline.tick() {
            timeline.game.step(&mut world, &Default::default(), &mut Vec::new());
        }
        timeline.world = world;
    }

    pub(crate) fn timeline(&self) -> Option<&Timeline> {
        self.play.as_ref().map(|play| &play.timeline)
    }
}
