//! A peer's dealings with the referee that it follows.

use crate::clock::{Every, Millis};
use crate::links::Links;
use crate::pacing::{Pacing, stamp};
use crate::prediction::{INPUTS_KEPT, Prediction};
use crate::snapshot::{Fetch, Need};
use crate::timeline::{Taken, Timeline};
use crate::wire::{Message, MoveHint, Report, SyncState, Turns};
use crate::{Offence, PeerId};
use sim::{Input, Inputs, Name};

/// A referee that is silent for this long is taken to be gone.
const SILENCE_ALLOWED: Millis = 1000.0;
/// Silence counts only from the end of the countdown, as pages stall while they build the arena.
pub(crate) const START_GRACE: Millis = 3000.0;
/// Reports go at least this often, even with no new input.
const HEARTBEAT: Millis = 50.0;

pub(crate) struct Guest {
    pub referee: PeerId,
    pub pacing: Pacing,
    pub fetch: Option<Fetch>,
    /// What the referee knew of the ticks after `furthest`.
    pub move_hints: Vec<MoveHint>,
    heard_at: Millis,
    /// The first tick whose input the referee has not acknowledged.
    unheard: u32,
    /// The furthest tick that the referee is known to have confirmed.
    furthest: u32,
    reported_tick: u32,
    heartbeat: Every,
}

impl Guest {
    /// Follows `referee` from the confirmed tick, or fetches a snapshot for want of one.
    pub fn new(referee: PeerId, confirmed: Option<u32>, now: Millis) -> Self {
        let tick = confirmed.unwrap_or_default();
        Self {
            referee,
            heard_at: now,
            pacing: Pacing::default(),
            fetch: confirmed.is_none().then(|| Fetch::new(Need::Behind, now)),
            move_hints: Vec::new(),
            unheard: tick,
            furthest: tick,
            reported_tick: tick,
            heartbeat: Every::new(HEARTBEAT),
        }
    }

    pub fn hear(&mut self, now: Millis) {
        self.heard_at = self.heard_at.max(now);
    }

    pub fn has_lost_referee(&self, links: &Links, now: Millis) -> bool {
        links.silence(self.heard_at, now) > SILENCE_ALLOWED
    }

    /// Goes on from a snapshot at `tick`.
    pub fn restart(&mut self, tick: u32) {
        (self.fetch, self.unheard, self.furthest) = (None, tick, tick);
    }

    pub fn take_turns(
        &mut self,
        turns: &Turns,
        timeline: &mut Timeline,
        now: Millis,
    ) -> Result<(), Offence> {
        self.pacing.count(turns.sequence);
        if self.fetch.is_some() {
            return Ok(());
        }
        let end = turns.run.end();
        if end >= self.furthest {
            self.furthest = end;
            self.move_hints.clone_from(&turns.move_hints);
        }
        self.unheard = self.unheard.max(end.saturating_add_signed(turns.heard.into()));
        if let Some((sent, held)) = turns.echo {
            self.pacing.echo(sent, held.into(), end, now);
        }
        if timeline.take_run(&turns.run)? == Taken::Differs {
            self.fetch = Some(Fetch::new(Need::Differs, now));
        }
        Ok(())
    }

    /// Tells the referee where this peer stands, with every input that it may lack.
    pub fn report(
        &mut self,
        held: Option<(&Timeline, &Prediction)>,
        seat_request: Option<&Name>,
        links: &mut Links,
        now: Millis,
    ) {
        let seated = held.filter(|(timeline, _)| timeline.roster.seat_of(links.me).is_some());
        let tick = seated.map_or(self.reported_tick, |(_, prediction)| prediction.tick);
        if tick == self.reported_tick && !self.heartbeat.due(now) {
            return;
        }
        self.reported_tick = tick;
        self.heartbeat.put_off(now);
        self.fetch.iter_mut().for_each(|fetch| fetch.retry_if_stalled(now));
        let sync = match (&self.fetch, held) {
            (Some(fetch), _) => SyncState::Fetching(fetch.request),
            (None, Some((timeline, _))) => SyncState::At(timeline.position()),
            (None, None) => return,
        };
        let (first, ticks) = seated.map_or((0, Vec::new()), |(_, prediction)| {
            let (first, inputs) = prediction.own_since(self.unheard);
            (first, inputs.map(in_first_seat).collect())
        });
        let report = Report {
            sync,
            stamp: stamp(now),
            stuck: held.is_some_and(|(timeline, _)| self.furthest > timeline.tick()),
            ping: self.pacing.ping as u16,
            loss_percent: (self.pacing.loss() * 100.0) as u8,
            seat_request: seat_request.cloned(),
            first,
            count: ticks.len() as u8,
            packed: replay::pack(&[], &ticks),
        };
        links.send(self.referee, Message::Report(report));
    }
}

/// A report names no seat, so a guest can set none but its own. Idle seats pack to nothing.
fn in_first_seat(input: &Input) -> Inputs {
    let mut inputs = Inputs::default();
    inputs[0] = input.clone();
    inputs
}

/// The inputs in a report.
pub(crate) fn reported_inputs(report: &Report) -> Result<Vec<Input>, Offence> {
    if usize::from(report.count) > INPUTS_KEPT {
        return Err(Offence::Malformed);
    }
    let ticks = replay::unpack(&[], &report.packed, report.count.into());
    let inputs: Vec<_> =
        ticks.map_err(|_| Offence::Malformed)?.into_iter().map(|[input, ..]| input).collect();
    // Who sits where is the referee's to say.
    let allowed = inputs.iter().all(|input| input.seating.is_none());
    if allowed { Ok(inputs) } else { Err(Offence::Malformed) }
}
