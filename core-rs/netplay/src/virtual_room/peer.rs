//! One virtual browser: a session, a player at its controls, and a log of what happened to it.

use super::Rng;
use crate::{Millis, Output, PeerId, Session};
use replay::{CommanderModel, PlayerModel, RanksModel};
use sim::{Command, Input};

/// Real clocks run fast or slow by up to this share.
const DRIFT: f64 = 100e-6;

/// Called once for each tick shown, with the time on its peer's clock, to work the controls.
pub type Player = Box<dyn FnMut(&mut Session, Millis)>;

/// A player with the seeded models of a person at the controls, in the ranks and in the chair.
pub fn modelled_player(seed: u32) -> Player {
    let mut hands = PlayerModel::new(seed);
    let (mut soldier, mut commander) = (RanksModel::new(seed), CommanderModel::new(seed));
    Box::new(move |session, now| {
        let place = session.game().zip(session.predicted()).zip(session.seat());
        let input = match place.filter(|((game, _), _)| game.is_commanded()) {
            None => hands.next(),
            Some(((game, world), seat)) if world.chair_of(seat).is_none() => {
                let input = hands.next();
                let order = soldier.next_tick(game, world, seat).map(Command::Order);
                Input { command: order.or(input.command), ..input }
            }
            Some(((_, world), seat)) => {
                let input = if world.is_steering(seat) { hands.next() } else { Input::default() };
                Input { command: next_order(&mut commander, session), ..input }
            }
        };
        play(session, input, now);
    })
}

/// What a modelled commander orders next in the match that a session shows it.
pub fn next_order(commander: &mut CommanderModel, session: &Session) -> Option<Command> {
    commander.next_tick(session.game()?, session.predicted()?, session.seat()?).map(Command::Order)
}

/// Holds an input's controls and gives its command. As for a person, a refusal is the end of it.
pub fn play(session: &mut Session, mut input: Input, now: Millis) {
    if let Some(command) = input.command.take() {
        session.command(command, now).ok();
    }
    session.set_input(input);
}

/// A peer's own clock, which agrees with nobody else's.
#[derive(Clone, Copy)]
pub(super) struct LocalClock {
    origin: Millis,
    rate: f64,
}

impl LocalClock {
    pub fn new(rng: &mut Rng) -> Self {
        Self { origin: rng.roll() * 1e6, rate: 1.0 + rng.within(DRIFT) }
    }

    pub fn at(self, now: Millis) -> Millis {
        self.origin + now * self.rate
    }
}

/// Payload over a time. Packets count whether or not they arrive.
#[derive(Default)]
pub struct Traffic {
    /// The bytes of unreliable packets sent to a peer.
    pub down: usize,
    /// The bytes of unreliable packets that it sent.
    pub up: usize,
    /// The bytes of snapshots sent to it.
    pub snapshots: usize,
    pub(super) time: Millis,
}

impl Traffic {
    /// Bytes down in a second, snapshots aside.
    pub fn down_per_second(&self) -> f64 {
        self.per_second(self.down)
    }

    /// Bytes up in a second, snapshots aside.
    pub fn up_per_second(&self) -> f64 {
        self.per_second(self.up)
    }

    fn per_second(&self, bytes: usize) -> f64 {
        bytes as f64 / (self.time / 1000.0).max(1.0)
    }
}

/// A packet as it came.
pub struct Heard {
    /// The time on the clock of the peer that it came to.
    pub at: Millis,
    /// Who sent it.
    pub from: PeerId,
    /// All of it.
    pub bytes: Vec<u8>,
}

/// A peer in a [`super::VirtualRoom`].
pub struct Peer {
    /// Its part in the match.
    pub session: Session,
    /// Who works its controls.
    pub player: Player,
    /// While set it neither runs nor hears, like a locked phone.
    pub asleep: bool,
    /// Everything that its session has told, but for packets to send.
    pub news: Vec<Output>,
    /// Its traffic while it was not the referee.
    pub as_guest: Traffic,
    /// Its traffic while it was.
    pub as_referee: Traffic,
    /// The latest packet that it sent.
    pub last_sent: Vec<u8>,
    /// The size of the largest unreliable packet that it sent.
    pub largest_packet: usize,
    /// The longest that its predicted tick stood still in a running match.
    pub longest_freeze: Millis,
    /// While there is a list, each packet that reaches it is added.
    pub heard: Option<Vec<Heard>>,
    pub(super) clock: LocalClock,
    joined: Millis,
    wake_at: Millis,
    shown: Option<(u32, Millis)>,
    /// The referee, and the confirmed tick at which this peer came to follow it.
    following: Option<(PeerId, u32)>,
}

impl Peer {
    pub(super) fn new(session: Session, player: Player, clock: LocalClock, now: Millis) -> Self {
        Self {
            session,
            heard: None,
            joined: clock.at(now),
            player,
            asleep: false,
            news: Vec::new(),
            as_guest: Traffic::default(),
            as_referee: Traffic::default(),
            last_sent: Vec::new(),
            largest_packet: 0,
            longest_freeze: 0.0,
            clock,
            wake_at: 0.0,
            shown: None,
            following: None,
        }
    }

    /// The time on its own clock when it entered the room.
    pub fn joined(&self) -> Millis {
        self.joined
    }

    /// The referee that it follows, once that referee has moved its match on.
    pub fn referee(&self) -> Option<PeerId> {
        let (referee, since) = self.following?;
        (self.session.confirmed()?.tick() > since || self.is_finished()).then_some(referee)
    }

    /// Whether it has been told that the match is over, and its world still says so.
    pub fn is_finished(&self) -> bool {
        let over = self.session.confirmed().is_some_and(|world| world.outcome().is_some());
        over && self.news.contains(&Output::Finished)
    }

    /// Advances the session if its timer is due, as the worker does.
    pub(super) fn run(&mut self, now: Millis) {
        if self.asleep || now < self.wake_at {
            return;
        }
        self.session.advance(self.clock.at(now));
        self.wake_at = now + self.session.wake_in();
        let Some(tick) = self.session.predicted_tick() else { return };
        let (last, since) = *self.shown.get_or_insert((tick, now));
        if self.session.confirmed().is_some_and(|world| world.outcome().is_none()) {
            self.longest_freeze = self.longest_freeze.max(now - since);
        }
        if tick != last {
            self.shown = Some((tick, now));
            (last..tick).for_each(|_| (self.player)(&mut self.session, self.clock.at(now)));
        }
    }

    /// The traffic of its present role, given its own id.
    pub(super) fn traffic(&mut self, id: PeerId) -> &mut Traffic {
        let is_referee = self.following.is_some_and(|(referee, _)| referee == id);
        if is_referee { &mut self.as_referee } else { &mut self.as_guest }
    }

    pub(super) fn note(&mut self, output: Output) {
        if let Output::Referee(referee, _) = output {
            self.following = Some((referee, self.session.confirmed().map_or(0, sim::World::tick)));
        }
        self.news.push(output);
    }
}
