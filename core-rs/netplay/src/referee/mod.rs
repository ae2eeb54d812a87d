//! The peer that puts everyone's inputs in order and sends out the confirmed stream. It waits for
//! nobody: what has not come in time is made up for by the guest's [`crate::inbox::Inbox`].

mod follower;

use crate::clock::{Every, Millis, NEVER, TICK};
use crate::commands::CommandQueue;
use crate::inbox::carried_on;
use crate::links::Links;
use crate::roster::has_person;
use crate::timeline::{Timeline, Turn};
use crate::wire::{Message, MoveHint, Report, Turns};
use crate::{LinkStats, Offence, PeerId};
use follower::{Follower, SEND_EVERY, send_every};
use sim::{Command, Input, Name, Occupant, Order, SEATS, Seating};
use std::collections::BTreeMap;

/// After this much silence a bot minds a player's seat.
const AWAY_AFTER: Millis = 5000.0;
/// A player heard from this recently is back.
const BACK_WITHIN: Millis = 250.0;
const CLAIM_EVERY: Millis = 100.0;
/// How long a new referee waits for the inputs that its voters made while they had none.
const GATHERING: Millis = 400.0;
/// A smaller change of movement is not worth its bytes.
const LEAST_HINT: u8 = 4;

pub(crate) struct Referee {
    followers: BTreeMap<PeerId, Follower>,
    since: Millis,
    /// Those who elected this referee and have yet to report.
    awaited: Vec<PeerId>,
    sent_tick: u32,
    heartbeat: Every,
    claims: Every,
}

impl Referee {
    pub fn new(voters: Vec<PeerId>, now: Millis) -> Self {
        Self {
            followers: BTreeMap::new(),
            since: now,
            awaited: voters,
            sent_tick: 0,
            heartbeat: Every::new(2.0 * f64::from(SEND_EVERY) * TICK),
            claims: Every::new(CLAIM_EVERY),
        }
    }

    /// Whether it has just taken over, and is still collecting inputs.
    pub fn is_gathering(&self, now: Millis) -> bool {
        !self.awaited.is_empty() && now - self.since < GATHERING
    }

    /// The people on this branch, the referee included.
    pub fn people(&self, now: Millis) -> u8 {
        let awaited = if self.is_gathering(now) { self.awaited.len() } else { 0 };
        (1 + awaited + self.present(now).count()) as u8
    }

    pub fn stats(&self, now: Millis) -> LinkStats {
        let ping = self.present(now).map(|follower| follower.ping).max().unwrap_or(0);
        let loss = self.present(now).map(|follower| follower.loss_percent).max().unwrap_or(0);
        LinkStats {
            ping,
            loss: f64::from(loss.min(100)) / 100.0,
            referee: true,
            ..LinkStats::default()
        }
    }

    /// Notes that a peer has stopped following.
    pub fn part_with(&mut self, peer: PeerId) {
        self.followers.entry(peer).and_modify(Follower::part);
    }

    pub fn hear(
        &mut self,
        from: PeerId,
        report: Report,
        timeline: &Timeline,
        links: &mut Links,
        now: Millis,
    ) -> Result<(), Offence> {
        self.awaited.retain(|&voter| voter != from);
        let follower = self.followers.entry(from).or_insert_with(Follower::new);
        for reply in follower.hear(report, timeline.roster.seat_of(from), timeline, now)? {
            links.send(from, reply);
        }
        Ok(())
    }

    /// Decides the next turn, given the referee's own controls, commands and request for a seat.
    pub fn decide(
        &mut self,
        (own, own_commands): (Input, &CommandQueue),
        seat_request: Option<&Name>,
        timeline: &Timeline,
        links: &Links,
        now: Millis,
    ) -> Turn {
        let mut turn = Turn::default();
        for ((seat, input), holder) in (0..).zip(&mut turn.inputs).zip(timeline.roster.holders) {
            if holder == Some(links.me) {
                *input = own.clone();
            } else if let Some(follower) = holder.and_then(|peer| self.followers.get_mut(&peer)) {
                *input = follower.inbox.take(timeline.tick());
            }
            input.seating = self.seat_change(seat, timeline, links, now);
        }
        let applicant = self.applicant(seat_request, timeline, links, now);
        if let Some(((peer, name), seat)) =
            applicant.and_then(|applicant| Some((applicant, timeline.world.seat_for(applicant.1)?)))
        {
            turn.inputs[usize::from(seat)].seating = Some(Seating::Join(name.clone()));
            turn.joiner = Some(peer);
        }
        self.add_commands(&mut turn, own_commands, timeline, links.me);
        turn
    }

    /// Gives each seat its next command, if that is due. One waits while a bot minds its seat, which
    /// would ignore it, and while the turn has as many bodies as a packet is sure to hold.
    fn add_commands(&self, turn: &mut Turn, own: &CommandQueue, timeline: &Timeline, me: PeerId) {
        let (tick, mut room) = (timeline.tick(), Order::MOST_BODIES);
        // Each seat is first in its turn, so none waits for ever.
        for seat in (0..SEATS as u32).map(|nth| ((tick + nth) % SEATS as u32) as u8) {
            let input = &mut turn.inputs[usize::from(seat)];
            let at_controls = match input.seating {
                None => timeline.world.occupant(seat) == Some(Occupant::Human),
                Some(ref change) => *change == Seating::Back,
            };
            let queue = match timeline.roster.holders[usize::from(seat)].filter(|_| at_controls) {
                Some(peer) if peer == me => Some(own),
                holder => holder.and_then(|peer| self.followers.get(&peer)).map(|it| &it.commands),
            };
            let command = queue.and_then(|queue| queue.due(timeline.log(seat), tick));
            let bodies =
                if let Some(Command::Order(order)) = command { order.bodies.len() } else { 0 };
            if let Some(left) = room.checked_sub(bodies) {
                (input.command, room) = (command.cloned(), left);
            }
        }
    }

    /// Streams to the guests, and makes itself known to everyone else.
    pub fn send(&mut self, timeline: &Timeline, links: &mut Links, now: Millis) {
        let due =
            timeline.tick() >= self.sent_tick + send_every(timeline) || self.heartbeat.due(now);
        if due && !self.is_gathering(now) {
            self.sent_tick = timeline.tick();
            self.heartbeat.put_off(now);
            if !self.followers.is_empty() {
                sim::deferred(|| self.stream(timeline, links, now));
            }
        }
        if self.claims.due(now) {
            let streaming =
                |peer: &PeerId| self.followers.get(peer).is_some_and(|it| it.is_streaming(now));
            for peer in links.up().filter(|peer| !streaming(peer)).collect::<Vec<_>>() {
                links
                    .send(peer, Message::Claim { people: self.people(now), tick: timeline.tick() });
            }
        }
    }

    fn stream(&mut self, timeline: &Timeline, links: &mut Links, now: Millis) {
        self.followers.retain(|&peer, _| !links.is_removed(peer));
        let (mut runs, move_hints) = (BTreeMap::new(), self.move_hints(timeline, links.me));
        for (&peer, follower) in self.followers.iter_mut().filter(|(_, it)| it.is_streaming(now)) {
            let seat = timeline.roster.seat_of(peer);
            for turns in follower.round(timeline, &mut runs, now) {
                let others = move_hints.iter().filter(|hint| Some(hint.seat) != seat);
                let move_hints = others.copied().collect();
                links.send(peer, Message::Turns(Turns { move_hints, ..turns }));
            }
        }
    }

    /// Guests send early, so the referee knows of a turn of the stick a few ticks before it counts.
    /// Its own stick can only be carried on.
    fn move_hints(&self, timeline: &Timeline, me: PeerId) -> Vec<MoveHint> {
        let own_move = |seat: u8, ago: usize| {
            let input =
                &timeline.history[timeline.history.len() - ago].turn.inputs[usize::from(seat)];
            [input.move_x, input.move_y]
        };
        let hint = |(seat, (holder, held)): (u8, (&Option<PeerId>, &Input))| {
            let [move_x, move_y] = match (*holder)? {
                peer if peer == me => carried_on([own_move(seat, 2), own_move(seat, 1)]),
                peer => self.followers.get(&peer)?.inbox.coming_move()?,
            };
            let change = move_x.abs_diff(held.move_x) + move_y.abs_diff(held.move_y);
            (change >= LEAST_HINT).then_some(MoveHint { seat, move_x, move_y })
        };
        let seats = timeline.roster.holders.iter().zip(&timeline.latest().turn.inputs);
        (0..).zip(seats).filter_map(hint).collect()
    }

    fn present(&self, now: Millis) -> impl Iterator<Item = &Follower> {
        self.followers.values().filter(move |follower| follower.is_present(now))
    }

    /// The change for a seat whose person has gone, fallen silent or come back.
    fn seat_change(
        &self,
        seat: u8,
        timeline: &Timeline,
        links: &Links,
        now: Millis,
    ) -> Option<Seating> {
        let holder =
            timeline.roster.holders[usize::from(seat)].filter(|&peer| !links.is_removed(peer));
        let Some(peer) = holder else {
            return has_person(&timeline.world, seat).then_some(Seating::Leave);
        };
        let reported_at = self.followers.get(&peer).map_or(NEVER, |follower| follower.playing_at);
        let playing_at = if peer == links.me { now } else { reported_at };
        if timeline.world.occupant(seat)? == Occupant::Away {
            (now - playing_at < BACK_WITHIN).then_some(Seating::Back)
        } else {
            (links.silence(playing_at.max(self.since), now) > AWAY_AFTER).then_some(Seating::Away)
        }
    }

    /// Someone who would like a seat and may have one.
    fn applicant<'a>(
        &'a self,
        own: Option<&'a Name>,
        timeline: &Timeline,
        links: &Links,
        now: Millis,
    ) -> Option<(PeerId, &'a Name)> {
        let guests =
            self.followers.iter().filter(|(peer, it)| links.is_up(**peer) && it.is_streaming(now));
        let requests =
            guests.filter_map(|(&peer, follower)| Some((peer, follower.seat_request.as_ref()?)));
        own.map(|name| (links.me, name))
            .into_iter()
            .chain(requests)
            .find(|&(peer, _)| timeline.roster.may_sit(peer))
    }
}
