//! A room of sessions on a virtual clock, joined by a network that delays, loses, doubles and
//! reorders packets. As in a real room, only its hubs are linked to everyone. The tests and
//! `lab netsim` both play in it.

mod network;
mod peer;

pub use network::{Conditions, Rng};
pub use peer::{Heard, Peer, Player, Traffic, modelled_player, next_order, play};

use crate::{HUBS, Local, Millis, Output, PeerId, Refusal, Session, StartError};
use network::{Flight, Network};
use peer::LocalClock;
use sim::{Command, Name, Setup};
use std::collections::{BTreeMap, BTreeSet};

/// Peers, their network and the time.
pub struct VirtualRoom {
    /// The peers that are running.
    pub peers: BTreeMap<PeerId, Peer>,
    hubs: BTreeSet<PeerId>,
    network: Network,
    now: Millis,
}

impl VirtualRoom {
    /// Starts a match with a peer for each of the setup's players, numbered by seat, each with
    /// a [`modelled_player`] of its own.
    pub fn start(
        setup: &Setup,
        referee: PeerId,
        conditions: Conditions,
    ) -> Result<Self, StartError> {
        let network = Network::new(conditions, setup.seed.into());
        let mut room = Self { peers: BTreeMap::new(), hubs: [referee].into(), network, now: 0.0 };
        let players: Vec<_> = (0..setup.players.len() as u64).map(PeerId).collect();
        for &id in &players {
            let clock = LocalClock::new(&mut room.network.rng);
            let local = Local { id, desktop: false };
            room.enter(
                id,
                Session::start(setup.clone(), local, &players, referee, clock.at(0.0))?,
                clock,
            );
        }
        Ok(room)
    }

    /// Sets how fast snapshots flow over each link.
    pub fn set_link_speed(&mut self, bytes_a_second: f64) {
        self.network.bytes_per_ms = bytes_a_second / 1000.0;
    }

    /// The time since the start.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// A peer that is running.
    pub fn peer(&mut self, id: PeerId) -> &mut Peer {
        self.peers.get_mut(&id).expect("the peer is in the room")
    }

    /// Brings a peer into the running match, or reloads one that is in it. With a name, it asks
    /// for a seat.
    pub fn join(&mut self, local: Local, name: Option<Name>) {
        self.tell_all(|session, now| session.peer_down(local.id, now));
        let clock = LocalClock::new(&mut self.network.rng);
        let mut session = Session::join(local, clock.at(self.now));
        name.into_iter().for_each(|name| session.take_seat(name));
        self.enter(local.id, session, clock);
    }

    /// Has a peer's player give a command now.
    pub fn command(&mut self, id: PeerId, command: Command) -> Result<(), Refusal> {
        let (now, peer) = (self.now, self.peer(id));
        peer.session.command(command, peer.clock.at(now))
    }

    /// Stops a peer without a word to anyone.
    pub fn crash(&mut self, id: PeerId) -> Option<Peer> {
        self.peers.remove(&id)
    }

    /// Stops a peer, if it is running, and tells everyone that it has gone for good.
    pub fn remove(&mut self, id: PeerId) -> Option<Peer> {
        self.tell_all(|session, now| session.remove(id, now));
        let removed = self.crash(id);
        let heir = self.peers.keys().copied().find(|peer| !self.hubs.contains(peer));
        if let (true, Some(heir)) = (self.hubs.remove(&id), heir) {
            self.hubs.insert(heir);
            self.raise_links(heir);
        }
        removed
    }

    /// Lets nothing pass between `side` and the other peers, without telling anyone.
    pub fn split(&mut self, side: &[PeerId]) {
        for &other in self.peers.keys().filter(|id| !side.contains(id)) {
            self.network.cut.extend(side.iter().flat_map(|&id| [(id, other), (other, id)]));
        }
    }

    /// Ends every split, and raises any link that was dropped.
    pub fn heal(&mut self) {
        self.network.cut.clear();
        for id in self.peers.keys().copied().collect::<Vec<_>>() {
            self.raise_links(id);
        }
    }

    /// Hands a packet straight to a peer.
    pub fn deliver(&mut self, from: PeerId, to: PeerId, bytes: &[u8]) {
        if let Some(peer) = self.peers.get_mut(&to).filter(|peer| !peer.asleep) {
            let at = peer.clock.at(self.now);
            peer.heard.iter_mut().for_each(|it| it.push(Heard { at, from, bytes: bytes.into() }));
            peer.session.receive(from, bytes, at);
        }
    }

    /// Lets time pass.
    pub fn run(&mut self, time: Millis) {
        self.run_until(time, |_| false);
    }

    /// Lets time pass until `done`, and says how long that took, or None if not within `limit`.
    pub fn run_until(
        &mut self,
        limit: Millis,
        mut done: impl FnMut(&Self) -> bool,
    ) -> Option<Millis> {
        let start = self.now;
        while !done(self) {
            if self.now - start >= limit {
                return None;
            }
            self.pass_millisecond();
        }
        Some(self.now - start)
    }

    /// The running referee that is moving everyone's match on, if there is one.
    pub fn referee(&self) -> Option<PeerId> {
        let referee = self.peers.values().next()?.referee()?;
        let followed = self.peers.values().all(|peer| peer.referee() == Some(referee));
        (followed && self.peers.contains_key(&referee)).then_some(referee)
    }

    /// Whether everyone has finished the match, under one referee.
    pub fn is_finished(&self) -> bool {
        self.peers.values().all(Peer::is_finished) && self.referee().is_some()
    }

    fn enter(&mut self, id: PeerId, session: Session, clock: LocalClock) {
        let player = modelled_player((self.network.rng.roll() * f64::from(u32::MAX)) as u32);
        self.peers.insert(id, Peer::new(session, player, clock, self.now));
        if self.hubs.len() < HUBS {
            self.hubs.insert(id);
        }
        self.raise_links(id);
    }

    fn raise_links(&mut self, id: PeerId) {
        let is_linked = |other: &PeerId| self.hubs.contains(&id) || self.hubs.contains(other);
        let now = self.now;
        for other in self.peers.keys().copied().filter(is_linked).collect::<Vec<_>>() {
            for (from, to) in [(id, other), (other, id)] {
                let peer = self.peer(from);
                peer.session.peer_up(to, peer.clock.at(now));
            }
        }
    }

    fn tell_all(&mut self, tell: impl Fn(&mut Session, Millis)) {
        for peer in self.peers.values_mut() {
            tell(&mut peer.session, peer.clock.at(self.now));
        }
    }

    fn pass_millisecond(&mut self) {
        self.now += 1.0;
        while let Some(flights) = self.network.arrivals(self.now) {
            flights.into_iter().for_each(|it| self.deliver(it.from, it.to, &it.bytes));
        }
        let mut sent = Vec::new();
        for (&from, peer) in &mut self.peers {
            peer.run(self.now);
            peer.traffic(from).time += 1.0;
            for output in peer.session.outputs().collect::<Vec<_>>() {
                if let Output::Send { to, reliable, bytes } = output {
                    let size = if reliable { 0 } else { bytes.len() };
                    peer.traffic(from).up += size;
                    peer.largest_packet = peer.largest_packet.max(size);
                    peer.last_sent.clone_from(&bytes);
                    sent.push((Flight { from, to, bytes }, reliable));
                } else {
                    peer.note(output);
                }
            }
        }
        for (flight, reliable) in sent {
            if let Some(traffic) = self.peers.get_mut(&flight.to).map(|it| it.traffic(flight.to)) {
                *(if reliable { &mut traffic.snapshots } else { &mut traffic.down }) +=
                    flight.bytes.len();
            }
            self.network.send(flight, reliable, self.now);
        }
    }
}
