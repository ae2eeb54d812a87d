//! Packets in flight between virtual peers.

use crate::{Millis, PeerId};
use std::collections::{BTreeMap, BTreeSet};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A packet travels in datagrams of this many bytes, any of which may be lost.
const DATAGRAM: usize = 1200;
/// How fast reliable packets flow unless a room says otherwise: 2 Mbit/s.
const BYTES_PER_MS: f64 = 250.0;

/// How every link behaves, in each direction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// The mean round trip.
    pub rtt: Millis,
    /// Each packet's delay varies evenly by this much either way, which also reorders packets.
    pub jitter: Millis,
    /// The share of packets that are lost.
    pub loss: f64,
    /// The share of packets that arrive twice.
    pub duplication: f64,
}

/// Seeded random numbers.
pub struct Rng {
    seed: u64,
    rolls: u64,
}

impl Rng {
    /// A generator whose every roll follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed, rolls: 0 }
    }

    /// A number from 0 up to, but short of, 1.
    pub fn roll(&mut self) -> f64 {
        self.rolls += 1;
        (xxh3_64_with_seed(&self.rolls.to_le_bytes(), self.seed) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number from `-reach` to `reach`.
    pub fn within(&mut self, reach: f64) -> f64 {
        (self.roll() * 2.0 - 1.0) * reach
    }
}

pub(super) struct Flight {
    pub from: PeerId,
    pub to: PeerId,
    pub bytes: Vec<u8>,
}

pub(super) struct Network {
    pub conditions: Conditions,
    pub bytes_per_ms: f64,
    pub rng: Rng,
    /// The pairs between which nothing passes, each both ways round.
    pub cut: BTreeSet<(PeerId, PeerId)>,
    /// By the millisecond of arrival, in the order sent.
    flights: BTreeMap<u64, Vec<Flight>>,
    reliable_free_at: BTreeMap<(PeerId, PeerId), Millis>,
}

impl Network {
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        let (cut, flights, reliable_free_at) = Default::default();
        Self {
            conditions,
            bytes_per_ms: BYTES_PER_MS,
            rng: Rng::new(seed),
            cut,
            flights,
            reliable_free_at,
        }
    }

    pub fn send(&mut self, flight: Flight, reliable: bool, now: Millis) {
        if self.cut.contains(&(flight.from, flight.to)) {
            return;
        }
        if reliable {
            let arrival = self.reliable_arrival(&flight, now);
            return self.land_at(arrival, flight);
        }
        if self.rng.roll() < self.conditions.duplication {
            let arrival = now + self.delay();
            self.land_at(arrival, Flight { bytes: flight.bytes.clone(), ..flight });
        }
        if flight.bytes.chunks(DATAGRAM).all(|_| self.rng.roll() >= self.conditions.loss) {
            let arrival = now + self.delay();
            self.land_at(arrival, flight);
        }
    }

    /// The packets of the earliest millisecond, if that has come.
    pub fn arrivals(&mut self, now: Millis) -> Option<Vec<Flight>> {
        self.flights.first_entry().filter(|first| *first.key() <= now as u64).map(|it| it.remove())
    }

    fn delay(&mut self) -> Millis {
        (self.conditions.rtt / 2.0 + self.rng.within(self.conditions.jitter)).max(0.0)
    }

    /// A reliable packet waits for those before it, and a round trip for each loss of its
    /// unluckiest datagram.
    fn reliable_arrival(&mut self, flight: &Flight, now: Millis) -> Millis {
        let Conditions { rtt, loss, .. } = self.conditions;
        let mut losses = || (0..10).take_while(|_| self.rng.roll() < loss).count();
        let resends = flight.bytes.chunks(DATAGRAM).map(|_| losses()).max().unwrap_or(0);
        let earliest = now + self.delay() + resends as f64 * rtt;
        let free_at = self.reliable_free_at.entry((flight.from, flight.to)).or_default();
        *free_at = free_at.max(earliest) + flight.bytes.len() as f64 / self.bytes_per_ms;
        *free_at
    }

    fn land_at(&mut self, arrival: Millis, flight: Flight) {
        self.flights.entry(arrival.round() as u64).or_default().push(flight);
    }
}
