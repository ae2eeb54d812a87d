//! Gives each event to the screen once, however often its tick is stepped.

use sim::{Event, EventKind, TICK_RATE};

/// How long an event is remembered, and how long it waits for a frame before it is stale.
const MEMORY: u32 = TICK_RATE;

/// How true a player's predicted hits turned out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HitCount {
    /// The player's own hits that were shown before they were confirmed.
    pub predicted: u32,
    /// Those of them that never were.
    pub taken_back: u32,
}

struct Given {
    id: u32,
    tick: u32,
    confirmed: bool,
    own_predicted_hit: bool,
}

#[derive(Default)]
pub(crate) struct EventFilter {
    /// By id. A list keeps its room, where a map would allocate during rollbacks.
    given: Vec<Given>,
    fresh: Vec<Event>,
    pub hits: HitCount,
}

impl EventFilter {
    /// Takes an event that may yet be rolled back.
    pub fn predict(&mut self, event: Event, own_seat: Option<u8>) {
        if !event.needs_confirming() {
            let own = own_seat.is_some() && event.seat == own_seat && event.target != own_seat;
            self.give(event, own && event.kind == EventKind::Hit && event.target.is_some());
        }
    }

    pub fn confirm(&mut self, event: Event) {
        self.give(event, false).confirmed = true;
    }

    /// Forgets what lies well before the confirmed tick.
    pub fn settle(&mut self, confirmed: u32) {
        self.fresh.retain(|event| event.tick + MEMORY >= confirmed);
        self.given.retain(|given| {
            let recent = given.tick + MEMORY >= confirmed;
            if !recent && given.own_predicted_hit {
                self.hits.predicted += 1;
                self.hits.taken_back += u32::from(!given.confirmed);
            }
            recent
        });
    }

    /// Takes the events that no frame has carried yet.
    pub fn take(&mut self) -> Vec<Event> {
        self.fresh.drain(..).collect()
    }

    fn give(&mut self, event: Event, own_predicted_hit: bool) -> &mut Given {
        let Event { id, tick, .. } = event;
        let at = self.given.binary_search_by_key(&id, |given| given.id).unwrap_or_else(|at| {
            self.fresh.push(event);
            self.given.insert(at, Given { id, tick, confirmed: false, own_predicted_hit });
            at
        });
        let given = &mut self.given[at];
        given.tick = tick;
        given
    }
}
