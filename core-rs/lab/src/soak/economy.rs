//! Watches a commander's side for workers that get nowhere, and for an economy that has stopped.

use sim::catalog::KindInfo;
use sim::frame::{Act, BodyRow, Load, TaskKind};
use sim::{BodyId, Fixed, Frame, TICK_RATE, Vec2};
use std::collections::BTreeMap;

/// A worker is stuck after so many seconds within a tile of one spot, without working.
const STANDS_FOR: u32 = 20;
/// Or after so many of gathering, in which it has neither dug nor put a load down.
const HAULS_FOR: u32 = 90;
/// An economy has stalled after so many seconds of peace with no income, or none of a bank spent.
const STALLS_FOR: u32 = 60;
const BANK: u32 = 1000;
const NEARLY_FULL: u32 = 190;

/// A value, and the tick since which it has held.
struct Lasting<T> {
    value: T,
    since: u32,
    is_told: bool,
}

impl<T> Lasting<T> {
    fn new(value: T, since: u32) -> Self {
        Self { value, since, is_told: false }
    }

    /// Starts again unless the value `holds`. It is true once, when that has lasted too long.
    fn outlasts(&mut self, seconds: u32, (value, tick): (T, u32), holds: bool) -> bool {
        if !holds {
            *self = Self::new(value, tick);
        }
        tick - self.since >= seconds * TICK_RATE && !std::mem::replace(&mut self.is_told, true)
    }
}

struct Worker {
    place: Lasting<Vec2>,
    load: Lasting<Option<Load>>,
}

pub struct Economy {
    workers: BTreeMap<BodyId, Worker>,
    /// What the side has gathered, and how many bodies it has lost.
    income: Lasting<(u32, u16)>,
    bank: Lasting<()>,
    /// Whether its level holds it to a pace, so that its tin is meant to pile up.
    pub is_paced: bool,
}

impl Default for Economy {
    fn default() -> Self {
        Self {
            workers: BTreeMap::new(),
            income: Lasting::new((0, 0), 0),
            bank: Lasting::new((), 0),
            is_paced: false,
        }
    }
}

fn workers<'a>(frame: &'a Frame, kinds: &'a [KindInfo]) -> impl Iterator<Item = &'a BodyRow> {
    let works =
        |it: &BodyRow| kinds[usize::from(it.kind)].army.as_ref().is_some_and(|it| it.worker);
    frame.bodies.iter().filter(move |it| it.owner == frame.status.seat && works(it))
}

impl Economy {
    /// Takes the side's own frame.
    pub fn newly_stuck(&mut self, frame: &Frame, kinds: &[KindInfo]) -> Vec<String> {
        let tick = frame.status.tick;
        let has_room = frame.crews.iter().any(|it| it.workers < it.takes);
        let mut is_stuck = |body: &&BodyRow| {
            let task = frame.tasks.iter().find(|it| it.body == body.id).map(|it| it.kind);
            let at = Vec2::new(body.x, body.y);
            let Worker { place, load } = self.workers.entry(body.id).or_insert_with(|| Worker {
                place: Lasting::new(at, tick),
                load: Lasting::new(body.load, tick),
            });
            let stands = (task.is_some() || has_room)
                && body.act == Act::Moving
                && place.value.is_near(at, Fixed::ONE);
            // A short trip home can fall between two looks every time, but digging cannot.
            let hauls = task == Some(TaskKind::Gather)
                && load.value == body.load
                && body.act != Act::Working;
            place.outlasts(STANDS_FOR, (at, tick), stands)
                | load.outlasts(HAULS_FOR, (body.load, tick), hauls)
        };
        let say = |it: &BodyRow| {
            format!("tick {tick}: a worker is stuck at {}, {}", it.x.floor(), it.y.floor())
        };
        workers(frame, kinds).filter(&mut is_stuck).map(say).collect()
    }

    pub fn newly_stalled(&mut self, frame: &Frame, kinds: &[KindInfo]) -> Option<String> {
        let (tick, army) = (frame.status.tick, frame.armies.first()?);
        let losses = frame.seats.iter().find(|it| it.seat == army.seat)?.deaths;
        let could_gather = !frame.crews.is_empty() && workers(frame, kinds).next().is_some();
        let (now, is_at_peace) = ((army.gathered, losses), self.income.value.1 == losses);
        let is_still = could_gather && self.income.value == now;
        let is_rich = army.tin >= BANK && !self.is_paced;
        let hoards = is_rich && army.supply < NEARLY_FULL && frame.queues.is_empty();
        let has_stopped = self.income.outlasts(STALLS_FOR, (now, tick), is_still);
        let is_hoarding =
            self.bank.outlasts(STALLS_FOR, ((), tick), could_gather && hoards && is_at_peace);
        let what = if has_stopped { "gathering" } else { "spending" };
        (has_stopped || is_hoarding)
            .then(|| format!("tick {tick}: seat {} has stopped {what}", army.seat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::MatchOptions;
    use sim::{Command, Game, Inputs, Order, Verb};

    /// What is found in four minutes of a side that is given one order, and no more.
    fn findings(verb: Verb) -> (usize, Vec<String>) {
        let options = MatchOptions { mode: Some("command".into()), ..MatchOptions::default() };
        let (game, kinds) = (Game::new(options.setup(2).unwrap()).unwrap(), sim::catalog().kinds);
        let (mut world, mut inputs) = (game.start(), Inputs::default());
        let bodies = world.army_ids(0).collect();
        inputs[0].command = Some(Command::Order(Order { bodies, verb, queued: false }));
        let (mut economy, mut stuck, mut stalled) = (Economy::default(), 0, Vec::new());
        while world.tick() < 240 * TICK_RATE {
            game.step(&mut world, &std::mem::take(&mut inputs), &mut Vec::new());
            if world.tick().is_multiple_of(TICK_RATE) {
                let frame = game.frame(&world, &world, Some(0), &[]);
                stuck += economy.newly_stuck(&frame, &kinds).len();
                stalled.extend(economy.newly_stalled(&frame, &kinds));
            }
        }
        (stuck, stalled)
    }

    #[test]
    fn workers_who_stop_and_a_side_that_never_spends_are_found() {
        let (stuck, stalled) = findings(Verb::Stop);
        assert!(stuck == 8 && stalled[0].ends_with("stopped gathering"), "{stuck}, {stalled:?}");
        let (stuck, stalled) = findings(Verb::Cancel(0));
        assert!(stuck == 0 && stalled[0].ends_with("stopped spending"), "{stuck}, {stalled:?}");
    }
}
