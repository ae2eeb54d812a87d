//! A peer's dealings with the referee that it follows.

use crate::clock::{Every, Millis, NEVER, TICK};
use crate::commands::CommandQueue;
use crate::links::Links;
use crate::pacing::{Pacing, stamp};
use crate::prediction::{INPUTS_KEPT, Prediction};
use crate::snapshot::{Fetch, Need};
use crate::timeline::{Taken, Timeline};
use crate::wire::{
    CommandBatch, Echo, MOST_PACKED, Message, MoveHint, Report, Run, SyncState, Turns,
};
use crate::{Offence, PeerId};
use replay::Past;
use sim::{Input, Inputs, Name};

/// A referee that is silent for this long is taken to be gone.
const SILENCE_ALLOWED: Millis = 1000.0;
/// Silence counts only from the end of the countdown, as pages stall while they build the arena.
pub(crate) const START_GRACE: Millis = 3000.0;
/// Reports go at least this often, even with no new input.
const HEARTBEAT: Millis = 50.0;
/// A new command goes in the reports of so many ticks running, so that one loss does not delay it.
const EAGER_REPORTS: u8 = 2;
/// Commands ride in every report until they are confirmed, but at no more than this many bytes a
/// tick.
const COMMAND_BYTES_A_TICK: usize = 500;
/// So many runs that came ahead of their turn are kept.
const EARLY_RUNS: usize = 16;

/// What a guest that holds the match reports from.
#[derive(Clone, Copy)]
pub(crate) struct Held<'a> {
    pub timeline: &'a Timeline,
    pub prediction: &'a Prediction,
    pub commands: &'a CommandQueue,
}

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
    /// Runs with a gap before them, the latest to come last.
    early: Vec<Run>,
    reported_tick: u32,
    /// No commands are sent before this.
    commands_at: Millis,
    /// How many commands its player had given by the last report, and how many more reports the
    /// newest of them calls for.
    given: u32,
    eager: u8,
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
            early: Vec::new(),
            reported_tick: tick,
            commands_at: NEVER,
            given: 0,
            eager: 0,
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
        self.early.clear();
    }

    pub fn take_turns(
        &mut self,
        turns: Turns,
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
            self.move_hints = turns.move_hints;
        }
        self.unheard = self.unheard.max(end.saturating_add_signed(turns.heard.into()));
        if turns.echo.held < Echo::NONE.held {
            self.pacing.echo(turns.echo.stamp, turns.echo.held.into(), end, now);
        }
        if self.early.len() == EARLY_RUNS {
            self.early.remove(0);
        }
        self.early.push(turns.run);
        while let Some(at) = self.early.iter().position(|run| run.first <= timeline.tick()) {
            if timeline.take_run(&self.early.remove(at))? == Taken::Differs {
                self.fetch = Some(Fetch::new(Need::Differs, now));
                break;
            }
        }
        Ok(())
    }

    /// Tells the referee where this peer stands, with the controls and commands that it may lack.
    pub fn report(
        &mut self,
        held: Option<Held>,
        seat_request: Option<&Name>,
        links: &mut Links,
        now: Millis,
    ) {
        let seated = held.and_then(|held| Some((held, held.timeline.roster.seat_of(links.me)?)));
        let tick = seated.map_or(self.reported_tick, |(held, _)| held.prediction.tick);
        let has_news = seated.is_some_and(|(held, seat)| self.has_news(held, seat));
        if (tick == self.reported_tick || !has_news) && !self.heartbeat.due(now) {
            return;
        }
        (self.reported_tick, self.eager) = (tick, self.eager.saturating_sub(1));
        self.heartbeat.put_off(now);
        self.fetch.iter_mut().for_each(|fetch| fetch.retry_if_stalled(now));
        let sync = match (&self.fetch, held.map(|held| held.timeline.position())) {
            (Some(fetch), _) => SyncState::Fetching(fetch.request),
            (None, Some(position)) if self.furthest > position.tick => SyncState::Stuck(position),
            (None, Some(position)) => SyncState::At(position),
            (None, None) => return,
        };
        let (first, ticks) = seated.map_or((0, Vec::new()), |(held, _)| {
            let (first, inputs) = held.prediction.own_since(self.unheard);
            (first, inputs.map(in_first_seat).collect())
        });
        let controls = replay::pack(&Past::default(), &ticks, MOST_PACKED);
        let report = Report {
            sync,
            stamp: stamp(now),
            ping: self.pacing.ping as u16,
            loss_percent: (self.pacing.loss() * 100.0) as u8,
            seat_request: seat_request.cloned(),
            first,
            count: controls.count as u8,
            commands: seated
                .and_then(|(held, seat)| self.commands(held, seat, controls.bytes.len(), now)),
            packed: controls.bytes,
        };
        links.send(self.referee, Message::Report(report));
    }

    /// Whether a tick is worth a report of its own. A commander who drives nothing holds no
    /// controls, so theirs is only when they have just given a command.
    fn has_news(&mut self, held: Held, seat: u8) -> bool {
        if std::mem::replace(&mut self.given, held.commands.given()) != self.given {
            self.eager = EAGER_REPORTS;
        }
        let world = held.prediction.world(held.timeline);
        let only_orders = world.chair_of(seat).is_some() && !world.is_steering(seat);
        self.eager > 0 || !held.timeline.game.is_commanded() || !only_orders
    }

    /// The commands for a report that already has `used` bytes of controls.
    fn commands(&mut self, held: Held, seat: u8, used: usize, now: Millis) -> Option<CommandBatch> {
        let Held { timeline, commands, .. } = held;
        if now < self.commands_at || self.fetch.is_some() || timeline.is_over() {
            return None;
        }
        let room = MOST_PACKED.saturating_sub(used);
        let batch = commands.batch(timeline.log(seat), timeline.tick(), room)?;
        self.commands_at = now + (batch.packed.len() / COMMAND_BYTES_A_TICK) as f64 * TICK;
        Some(batch)
    }
}

/// A report names no seat, so a guest can set none but its own. Idle seats pack to nothing.
fn in_first_seat(input: &Input) -> Inputs {
    let mut inputs = Inputs::default();
    inputs[0] = input.clone();
    inputs
}

/// The controls in a report.
pub(crate) fn reported_inputs(report: &Report) -> Result<Vec<Input>, Offence> {
    if usize::from(report.count) > INPUTS_KEPT {
        return Err(Offence::Malformed);
    }
    let ticks = replay::unpack(&Past::default(), &report.packed, report.count.into());
    let inputs: Vec<_> =
        ticks.map_err(|_| Offence::Malformed)?.into_iter().map(|[input, ..]| input).collect();
    // Who sits where is the referee's to say, and commands come in their own batch.
    let allowed = inputs.iter().all(|input| *input == input.held());
    if allowed { Ok(inputs) } else { Err(Offence::Malformed) }
}
