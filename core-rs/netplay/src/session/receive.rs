//! What a session makes of packets, and of links that come and go.

use super::{Role, Session};
use crate::clock::Millis;
use crate::election::{Branch, Fitness, Vote};
use crate::snapshot::{Fetch, Need};
use crate::timeline::Timeline;
use crate::wire::{Message, Packet, Piece, Position, Run};
use crate::{Offence, Output, PeerId};
use std::cmp::Reverse;

impl Session {
    /// Packets can now pass to and from `peer`.
    pub fn peer_up(&mut self, peer: PeerId, now: Millis) {
        self.links.raise(peer, now);
    }

    /// The link to `peer` is gone. Its seat is kept for it.
    pub fn peer_down(&mut self, peer: PeerId, now: Millis) {
        self.links.lower(peer);
        self.part_with(peer, now);
    }

    /// `peer` has gone for good, so its seat is freed. Every peer should be told.
    pub fn remove(&mut self, peer: PeerId, now: Millis) {
        self.links.remove(peer);
        self.part_with(peer, now);
    }

    /// Takes a packet. One that no honest peer would send costs its sender the link.
    pub fn receive(&mut self, from: PeerId, bytes: &[u8], now: Millis) {
        let packet = self.links.admit(from, bytes, now);
        let heard = packet.and_then(|it| it.map_or(Ok(()), |packet| self.hear(from, packet, now)));
        if let Err(offence) = heard {
            self.links.tell(Output::DropPeer(from, offence));
            self.peer_down(from, now);
        }
    }

    fn part_with(&mut self, peer: PeerId, now: Millis) {
        match &mut self.role {
            Role::Referee(referee) => referee.part_with(peer),
            Role::Guest(guest) if guest.referee == peer => self.lose_referee(now),
            _ => {}
        }
    }

    fn hear(&mut self, from: PeerId, packet: Packet, now: Millis) -> Result<(), Offence> {
        let Packet { tag, term, message } = packet;
        if self.play.is_some() && tag != self.links.tag {
            return Ok(());
        }
        match message {
            Message::Claim { people, tick } => {
                self.links.tag = tag;
                self.hear_claim(Branch { people, term, referee: Reverse(from) }, tick, now);
            }
            Message::Vote { position, fitness } => {
                self.hear_vote(from, term, position, fitness, now)
            }
            Message::CatchUp { from: position, run } => return self.catch_up(position, &run),
            Message::Resign => {
                self.election.claims.remove(&from);
                self.part_with(from, now);
            }
            _ if term != self.links.term => {}
            Message::Report(report) => {
                if let (Role::Referee(referee), Some(play)) = (&mut self.role, &self.play) {
                    return referee.hear(from, report, &play.timeline, &mut self.links, now);
                }
            }
            message => return self.hear_referee(from, message, now),
        }
        Ok(())
    }

    fn hear_referee(&mut self, from: PeerId, message: Message, now: Millis) -> Result<(), Offence> {
        if matches!(&self.role, Role::Searching(search) if search.lost == Some(from)) {
            self.follow(Branch { people: 0, term: self.links.term, referee: Reverse(from) }, now);
        }
        let Role::Guest(guest) = &mut self.role else { return Ok(()) };
        if guest.referee != from {
            return Ok(());
        }
        guest.hear(now);
        match (message, self.play.as_mut().map(|play| &mut play.timeline)) {
            (Message::Turns(turns), Some(timeline)) => {
                return guest.take_turns(turns, timeline, now);
            }
            (Message::Piece(piece), _) => return self.take_piece(piece, now),
            (Message::OutOfSync { position, forked }, Some(timeline))
                if position == timeline.position() =>
            {
                let need = if forked { Need::Forked } else { Need::Behind };
                guest.fetch.get_or_insert_with(|| Fetch::new(need, now));
            }
            _ => {}
        }
        Ok(())
    }

    fn take_piece(&mut self, piece: Piece, now: Millis) -> Result<(), Offence> {
        let Role::Guest(guest) = &mut self.role else { return Ok(()) };
        let Some(fetch) = &mut guest.fetch else { return Ok(()) };
        let Some(timeline) = fetch.add(piece, now)? else { return Ok(()) };
        let need = fetch.need;
        guest.restart(timeline.tick());
        self.adopt(timeline, now);
        match need {
            Need::Behind => {}
            Need::Forked => self.links.tell(Output::Rejoined),
            Need::Differs => {
                self.mends += 1;
                self.links.tell(Output::Mended(self.mends));
            }
        }
        Ok(())
    }

    fn hear_claim(&mut self, mut branch: Branch, tick: u32, now: Millis) {
        let lead = i64::from(self.timeline().map_or(0, Timeline::tick)) - i64::from(tick);
        let from = branch.referee.0;
        self.election.claims.insert(from, (now, branch));
        let follow = match &mut self.role {
            Role::Searching(search) => self.play.is_none() || search.lost == Some(from),
            Role::Guest(guest) if guest.referee == from => {
                guest.hear(now);
                branch.term > self.links.term
            }
            Role::Guest(_) => false,
            Role::Referee(referee) => {
                referee.part_with(from);
                let people = referee.people(now);
                // A rival can lead only those who are not here, whatever it claims.
                let elsewhere = (self.links.known() + 1).saturating_sub(people.into());
                branch.people = branch.people.min(elsewhere as u8);
                let own = Branch { people, term: self.links.term, referee: Reverse(self.links.me) };
                let resigns = own.gives_way_to(branch, lead);
                if resigns {
                    self.links.broadcast(&Message::Resign);
                }
                resigns
            }
        };
        if follow {
            self.follow(branch, now);
        }
    }

    fn hear_vote(
        &mut self,
        from: PeerId,
        term: u32,
        position: Position,
        fitness: Fitness,
        now: Millis,
    ) {
        self.election.votes.insert(from, Vote { at: now, term, tick: position.tick, fitness });
        match (&mut self.role, self.play.as_ref().map(|play| &play.timeline)) {
            (Role::Referee(referee), _) => referee.part_with(from),
            (Role::Searching(search), Some(timeline)) => {
                let may_win = (fitness, Reverse(from)) > (search.fitness, Reverse(self.links.me));
                let behind = position.tick < timeline.tick()
                    && timeline.passes_through(position) == Some(true);
                if may_win
                    && behind
                    && let Some(run) = timeline.run_from(position.tick)
                {
                    self.links.send(from, Message::CatchUp { from: position, run });
                }
            }
            _ => {}
        }
    }

    fn catch_up(&mut self, from: Position, run: &Run) -> Result<(), Offence> {
        // With no referee there is no telling whose world is right, so a checksum settles nothing.
        if let (Role::Searching(_), Some(play)) = (&self.role, &mut self.play)
            && play.timeline.position() == from
        {
            play.timeline.take_run(run)?;
        }
        Ok(())
    }
}
