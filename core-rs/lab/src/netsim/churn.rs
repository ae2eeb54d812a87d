//! The comings and goings of a restless room.

use anyhow::Result;
use netplay::virtual_room::{Peer, Rng, VirtualRoom};
use netplay::{Local, Millis, PeerId};
use sim::Setup;

const COUNTDOWN: Millis = 3000.0;
/// The mean time between two changes.
const CALM: Millis = 3000.0;
/// A handover that takes longer is reported as this.
const PATIENCE: Millis = 30_000.0;

#[derive(Clone, Copy)]
enum Change {
    RefereeCrashes,
    PlayerJoins,
    GuestReloads,
    GuestLeaves,
    ObserverJoins,
}

/// As many come as go.
const ROUND: [Change; 5] = {
    use Change::*;
    [RefereeCrashes, PlayerJoins, GuestReloads, ObserverJoins, GuestLeaves]
};

/// What churn has left behind.
pub struct Churn {
    /// The time from each crash until everyone's match was moving again.
    pub handovers: Vec<Millis>,
    /// The peers that are no longer running.
    pub gone: Vec<Peer>,
    rng: Rng,
    next_id: u64,
}

impl Churn {
    /// Changes the room every few seconds until its match is over.
    pub fn play(room: &mut VirtualRoom, setup: &Setup) -> Result<Self> {
        let (rng, next_id) = (Rng::new(!u64::from(setup.seed)), setup.players.len() as u64);
        let mut churn = Self { handovers: Vec::new(), gone: Vec::new(), rng, next_id };
        room.run(COUNTDOWN);
        for change in ROUND.into_iter().cycle() {
            let calm = CALM + churn.rng.within(CALM / 2.0);
            if room.run_until(calm, |room| room.peers.values().any(Peer::is_finished)).is_some() {
                break;
            }
            if let Some(referee) = room.referee() {
                churn.make(change, room, referee)?;
            }
        }
        Ok(churn)
    }

    fn make(&mut self, change: Change, room: &mut VirtualRoom, referee: PeerId) -> Result<()> {
        let guests: Vec<_> = room.peers.keys().copied().filter(|&id| id != referee).collect();
        let guest = guests.get((self.rng.roll() * guests.len() as f64) as usize).copied();
        match (change, guest) {
            (Change::RefereeCrashes, Some(_)) => {
                self.gone.extend(room.crash(referee));
                let took = room.run_until(PATIENCE, |room| room.referee().is_some());
                self.handovers.push(took.unwrap_or(PATIENCE));
                room.remove(referee);
            }
            (Change::GuestLeaves, Some(guest)) => self.gone.extend(room.remove(guest)),
            (Change::GuestReloads, Some(guest)) => {
                self.gone.extend(room.crash(guest));
                self.bring(room, guest, true)?;
            }
            _ => {
                self.next_id += 1;
                self.bring(room, PeerId(self.next_id), !matches!(change, Change::ObserverJoins))?;
                // The observer takes a seat in its turn, so that the seats stay full.
                for peer in
                    room.peers.values_mut().filter(|_| matches!(change, Change::PlayerJoins))
                {
                    peer.session.take_seat("Observer".to_owned().try_into()?);
                }
            }
        }
        Ok(())
    }

    fn bring(&mut self, room: &mut VirtualRoom, id: PeerId, plays: bool) -> Result<()> {
        let name = format!("Player {}", id.0).try_into()?;
        room.join(Local { id, desktop: self.rng.roll() < 0.5 }, plays.then_some(name));
        Ok(())
    }
}
