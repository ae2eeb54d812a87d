//! Chooses a match's first referee, whom to follow when the referee is gone, and which branch of a
//! split room goes on.
//!
//! Peers that have lost their referee say so to everyone. The fittest of them collects the
//! furthest turns that any of them holds, and takes over. Nothing here has to be unanimous: two
//! referees at once are a split room, and the weaker gives way when they hear of each other.

use crate::PeerId;
use crate::clock::{Every, Millis};
use crate::links::Links;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const VOTE_EVERY: Millis = 50.0;
/// Votes and claims count for this long.
const FRESH_FOR: Millis = 600.0;
/// How long to wait for those who have not voted.
const VOTING_TIME: Millis = 300.0;
/// How long the winner waits, in all, for turns that another voter holds.
const CATCHING_UP: Millis = 900.0;
/// How long to wait for a winner that does not take over, which may see other voters.
const DEADLOCK: Millis = 2500.0;

/// Pings within this of each other count as equally good.
const PING_STEP: Millis = 50.0;

/// A peer that could referee, as it describes itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Candidate {
    /// The peer.
    pub id: PeerId,
    /// How many peers it can reach.
    pub links: u8,
    /// Whether it is a desktop, which is not locked or put in a pocket.
    pub desktop: bool,
    /// Its round trip to the others.
    pub ping: Millis,
}

impl Candidate {
    pub(crate) fn fitness(self, sound: bool) -> Fitness {
        let connection = u8::MAX - (self.ping / PING_STEP) as u8;
        Fitness { sound, links: self.links, desktop: self.desktop, connection }
    }
}

/// Who referees a match from its start: the fittest, and between equals the first.
pub fn first_referee(candidates: &[Candidate]) -> Option<PeerId> {
    candidates.iter().min_by_key(|candidate| Reverse(candidate.fitness(true))).map(|it| it.id)
}

/// How good a referee a peer would make. Earlier fields count first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Fitness {
    /// Whether its world agreed with the last referee's.
    pub sound: bool,
    /// How many peers it can reach.
    pub links: u8,
    pub desktop: bool,
    /// Coarse, so that noise does not decide. Higher is better.
    pub connection: u8,
}

/// The strength of a branch: more people, then the higher term, then the lower id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Branch {
    pub people: u8,
    pub term: u32,
    pub referee: Reverse<PeerId>,
}

impl Branch {
    /// Whether this branch, `lead` ticks ahead of its rival, gives way to it.
    ///
    /// Between equal numbers, a branch that has stood still for seconds loses whatever its term, or
    /// a phone that woke with its link gone would take a room of two back to when it was locked.
    /// The two bounds overlap so that both sides, which see each other late, can never both hold out.
    pub fn gives_way_to(self, rival: Self, lead: i64) -> bool {
        let second = i64::from(sim::TICK_RATE);
        if self.people == rival.people && !(-3 * second..=4 * second).contains(&lead) {
            lead < 0
        } else {
            rival > self
        }
    }
}

pub(crate) struct Vote {
    pub at: Millis,
    pub term: u32,
    pub tick: u32,
    pub fitness: Fitness,
}

/// A peer without a referee.
pub(crate) struct Search {
    pub since: Millis,
    pub lost: Option<PeerId>,
    pub fitness: Fitness,
    pub votes: Every,
}

impl Search {
    pub fn new(lost: Option<PeerId>, fitness: Fitness, now: Millis) -> Self {
        Self { since: now, lost, fitness, votes: Every::new(VOTE_EVERY) }
    }
}

pub(crate) enum Verdict {
    Follow(Branch),
    TakeOver { term: u32, voters: Vec<PeerId> },
}

/// The votes and claims heard lately. They are kept even while this peer has a referee, as others
/// may notice its loss first.
#[derive(Default)]
pub(crate) struct Election {
    pub votes: BTreeMap<PeerId, Vote>,
    pub claims: BTreeMap<PeerId, (Millis, Branch)>,
}

impl Election {
    /// What a peer whose stream ends at `tick` should do, once that is clear.
    pub fn verdict(
        &mut self,
        search: &Search,
        tick: u32,
        links: &Links,
        now: Millis,
    ) -> Option<Verdict> {
        self.votes.retain(|&peer, vote| links.is_up(peer) && now - vote.at < FRESH_FOR);
        self.claims.retain(|&peer, (at, _)| links.is_up(peer) && now - *at < FRESH_FOR);
        let waited = now - search.since;
        let all_voted =
            links.up().all(|peer| Some(peer) == search.lost || self.votes.contains_key(&peer));
        let closed = all_voted || waited >= VOTING_TIME;
        let term =
            self.votes.values().map(|vote| vote.term).fold(links.term, u32::max).saturating_add(1);
        let ours = Branch { people: self.votes.len() as u8 + 1, term, referee: Reverse(links.me) };
        let acceptable = |branch: &Branch| {
            let elected = self.votes.contains_key(&branch.referee.0) && branch.term > links.term;
            elected || (closed && *branch > ours)
        };
        if let Some(branch) =
            self.claims.values().map(|&(_, branch)| branch).filter(acceptable).max()
        {
            return Some(Verdict::Follow(branch));
        }
        let own_rank = (search.fitness, Reverse(links.me));
        let fittest =
            self.votes.iter().all(|(&peer, vote)| (vote.fitness, Reverse(peer)) < own_rank);
        let furthest = self.votes.values().all(|vote| vote.tick <= tick);
        let elected = closed && fittest && (furthest || waited >= CATCHING_UP);
        let voters = || self.votes.keys().copied().collect();
        (elected || waited >= DEADLOCK).then(|| Verdict::TakeOver { term, voters: voters() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_referee_reaches_everyone_then_is_a_desktop_then_is_near() {
        let chosen = |peers: &[(u8, bool, Millis)]| {
            let candidate =
                |(id, &(links, desktop, ping))| Candidate { id: PeerId(id), links, desktop, ping };
            first_referee(&(0..).zip(peers).map(candidate).collect::<Vec<_>>()).map(|id| id.0)
        };
        assert_eq!(chosen(&[(2, true, 0.0), (3, false, 400.0)]), Some(1));
        assert_eq!(chosen(&[(3, false, 0.0), (3, true, 400.0)]), Some(1));
        assert_eq!(chosen(&[(3, true, 100.0), (3, true, 50.0)]), Some(1));
        assert_eq!(chosen(&[(3, true, 40.0), (3, true, 10.0)]), Some(0));
        assert_eq!(chosen(&[]), None);
    }
}
