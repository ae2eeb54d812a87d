//! Moves a session through time: its role, its clock, the ticks that fall due, and its news.

use super::{Play, Role, Session};
use crate::clock::{LONGEST_STRIDE, Millis, TICK};
use crate::election::{Branch, Candidate, Search, Verdict};
use crate::guest::{Guest, Held};
use crate::referee::Referee;
use crate::wire::Message;
use crate::{MAX_PREDICTION, Output};
use sim::deferred;

/// Each percent of loss counts as this much ping in an election.
const PING_PER_LOSS: Millis = 10.0;

impl Session {
    /// Does everything that is due by `now`.
    pub fn advance(&mut self, now: Millis) {
        if self.clock.idle(now) > LONGEST_STRIDE {
            self.excuse_silence(now);
        }
        if !matches!(self.role, Role::Referee(_)) {
            deferred(|| self.review_role(now));
        }
        self.run_clock(now);
        self.follow_seat();
        self.take_inputs(now);
        self.speak(now);
        self.show();
    }

    /// When [`Session::advance`] should next be called.
    pub fn wake_in(&self) -> Millis {
        let left = (1.0 - self.clock.lead()) * TICK;
        // A clock that is held at the end of a tick is waiting for packets, not for time.
        if left < 0.001 { TICK / 2.0 } else { left }
    }

    /// Says that packets cannot reach this peer just now, so that it blames nobody for silence.
    pub fn excuse_silence(&mut self, now: Millis) {
        self.links.listening_since = now;
    }

    fn review_role(&mut self, now: Millis) {
        if matches!(&self.role, Role::Guest(guest) if guest.has_lost_referee(&self.links, now)) {
            self.lose_referee(now);
        }
        let (Role::Searching(search), Some(play)) = (&self.role, &self.play) else { return };
        match self.election.verdict(search, play.timeline.tick(), &self.links, now) {
            Some(Verdict::Follow(branch)) => self.follow(branch, now),
            Some(Verdict::TakeOver { term, voters }) => {
                self.links.term = term;
                self.role = Role::Referee(Referee::new(voters, now));
                self.links.tell(Output::Referee(self.links.me, term));
            }
            None => {}
        }
    }

    pub(super) fn lose_referee(&mut self, now: Millis) {
        let Role::Guest(guest) = &self.role else { return };
        let candidate = Candidate {
            id: self.links.me,
            links: self.links.up().filter(|&peer| peer != guest.referee).count() as u8,
            desktop: self.desktop,
            ping: guest.pacing.ping + guest.pacing.loss() * 100.0 * PING_PER_LOSS,
        };
        let fitness = candidate.fitness(guest.fetch.is_none());
        self.election.claims.remove(&guest.referee);
        self.role = Role::Searching(Search::new(Some(guest.referee), fitness, now));
    }

    pub(super) fn follow(&mut self, branch: Branch, now: Millis) {
        let referee = branch.referee.0;
        self.links.term = branch.term;
        self.role = Role::Guest(Guest::new(referee, self.timeline().map(|it| it.tick()), now));
        self.links.tell(Output::Referee(referee, branch.term));
    }

    fn run_clock(&mut self, now: Millis) {
        let target = match &self.role {
            Role::Guest(guest) if self.seat().is_some() => guest.pacing.players_tick(now),
            Role::Guest(guest) => guest.pacing.observers_tick(now),
            _ => None,
        };
        if let Some(target) = target {
            self.clock.run_toward(now, target);
        } else {
            self.clock.run(now, if self.is_paused() { 0.0 } else { 1.0 });
        }
        if let Some(Play { timeline, prediction, .. }) = &self.play {
            let reach = if timeline.is_over() { 0 } else { MAX_PREDICTION };
            let first = prediction.tick.max(timeline.tick());
            self.clock.confine(first, first.max(timeline.tick() + reach));
        }
    }

    fn follow_seat(&mut self) {
        if let Some(timeline) = self.timeline() {
            let held = self.seat().map(|seat| (seat, timeline.log(seat).count));
            self.outbox.follow(held);
        }
    }

    /// Takes the player's input for each tick that is due. The referee confirms them at once.
    fn take_inputs(&mut self, now: Millis) {
        let Some(Play { timeline, prediction, .. }) = &mut self.play else { return };
        while prediction.tick < self.clock.tick() {
            // After a sleep, most of the ticks that are made up for are too old to be reported.
            let is_stale = self.clock.tick() - prediction.tick > MAX_PREDICTION;
            prediction.push(if is_stale { self.latch.held() } else { self.latch.take() });
        }
        let Role::Referee(referee) = &mut self.role else { return };
        while timeline.tick() < prediction.tick && !timeline.is_over() && !referee.is_gathering(now)
        {
            let own = (prediction.own_at(timeline.tick()), &self.outbox.queue);
            let turn = referee.decide(own, self.seat_request.as_ref(), timeline, &self.links, now);
            timeline.confirm(turn);
        }
    }

    fn speak(&mut self, now: Millis) {
        let commands = &self.outbox.queue;
        let held = self.play.as_ref().map(|Play { timeline, prediction, .. }| Held {
            timeline,
            prediction,
            commands,
        });
        match (&mut self.role, held) {
            (Role::Guest(guest), _) => {
                deferred(|| guest.report(held, self.seat_request.as_ref(), &mut self.links, now))
            }
            (Role::Referee(referee), Some(Held { timeline, .. })) => {
                referee.send(timeline, &mut self.links, now)
            }
            (Role::Searching(search), Some(Held { timeline, .. })) => {
                if search.votes.due(now) {
                    let (position, fitness) = (timeline.position(), search.fitness);
                    self.links.broadcast(&Message::Vote { position, fitness });
                }
            }
            (_, None) => {}
        }
    }

    /// Brings the predicted world, the events and the caller up to date.
    fn show(&mut self) {
        let seat = self.seat();
        let Some(play) = &mut self.play else { return };
        let Play { timeline, prediction, event_filter, kill_cam, .. } = play;
        // A world that is about to be replaced may hold kills and results that never happened.
        let (sound, move_hints) = match &self.role {
            Role::Guest(guest) => (guest.fetch.is_none(), &guest.move_hints[..]),
            _ => (true, &[][..]),
        };
        timeline.events.retain(|_| sound);
        kill_cam.follow(timeline, seat, prediction.tick);
        timeline.events.drain(..).for_each(|event| event_filter.confirm(event));
        prediction.update(timeline, (seat, &self.outbox.queue), move_hints, event_filter);
        event_filter.settle(timeline.tick());
        if seat.is_some() {
            self.seat_request = None;
        }
        if !timeline.roster.seated(&timeline.world).eq(play.seated.iter().copied()) {
            play.seated = timeline.roster.seated(&timeline.world).collect();
            self.links.tell(Output::Seats(play.seated.clone()));
        }
        if sound && timeline.is_over() && !std::mem::replace(&mut play.finished, true) {
            self.links.tell(Output::Finished);
        }
    }
}
