//! Shows a fallen player their last moments again, through the killer's eyes alone, and everyone
//! each goal. It steps confirmed turns from a world that it kept, so it is the same alone and online.

use crate::timeline::Timeline;
use sim::{Event, EventKind, Frame, TICK_RATE, World};
use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

/// The fall is first seen as it happens, for this long.
const PAUSE: u32 = TICK_RATE * 2 / 5;
/// A goal is cheered for this long first.
const CHEER: u32 = TICK_RATE * 3 / 2;
/// How long it goes on past the fall or the goal.
const AFTERMATH: u32 = TICK_RATE / 3;
/// It ends this long before the next body comes, or play goes on.
const MARGIN: u32 = TICK_RATE / 10;
/// It fills the wait, within these bounds. A wait too short for it has none.
const LENGTHS: RangeInclusive<u32> = TICK_RATE..=4 * TICK_RATE;
/// A world is kept each second, for longer than it looks back.
const WORLDS_KEPT: usize = 6;

/// One picture of a kill cam.
pub struct Recap {
    /// What the killer saw and heard, with the events since the last picture.
    pub frame: Frame,
    /// The ticks that the whole kill cam covers.
    pub ticks: RangeInclusive<u32>,
    /// Whether it shows a goal, through the scorer's eyes, and not a fall.
    pub is_goal: bool,
}

struct Showing {
    /// The killer or the scorer.
    star: u8,
    is_goal: bool,
    ticks: RangeInclusive<u32>,
    /// The tick of the match at which it starts.
    due: u32,
    world: World,
}

#[derive(Default)]
pub(crate) struct KillCam {
    kept: VecDeque<World>,
    showing: Option<Showing>,
}

impl KillCam {
    /// Follows the confirmed match, before its events are announced. `now` is the tick shown.
    pub fn follow(&mut self, timeline: &Timeline, seat: Option<u8>, now: u32) {
        if self.kept.back().is_none_or(|world| world.tick() + TICK_RATE <= timeline.tick()) {
            if self.kept.len() < WORLDS_KEPT {
                self.kept.push_back(timeline.world.clone());
            } else {
                self.kept[0].clone_from(&timeline.world);
                self.kept.rotate_left(1);
            }
        }
        let fell = |event: &&Event| event.kind == EventKind::Kill && event.target == seat;
        if let Some(kill) = timeline.events.iter().rfind(fell) {
            self.showing = self.plan_fall(timeline, kill, now);
        }
        if let Some(goal) = timeline.events.iter().rfind(|it| it.kind == EventKind::Scored)
            && let Some(stoppage) = timeline.world.stoppage()
        {
            // A ball that nobody touched is seen from wherever the viewer was.
            let (star, back) = (goal.seat.or(seat), timeline.tick() + stoppage.0);
            let gap = now.max(goal.tick + CHEER)..back;
            self.showing = star.and_then(|star| self.plan(timeline, goal, star, gap));
        }
        let is_waiting = if self.showing.as_ref().is_some_and(|it| it.is_goal) {
            timeline.world.stoppage().is_some()
        } else {
            // One who takes the chair while fallen waits for nothing.
            let world = &timeline.world;
            seat.is_some_and(|seat| !world.is_standing(seat) && world.chair_of(seat).is_none())
        };
        if timeline.is_over() || !is_waiting {
            self.skip();
        }
    }

    pub fn skip(&mut self) {
        self.showing = None;
    }

    /// The picture for the tick `now` of the match, if one is due.
    pub fn recap(&mut self, timeline: &Timeline, now: u32) -> Option<Recap> {
        let Showing { star, is_goal, ticks, due, world } = self.showing.as_mut()?;
        let tick = ticks.start() + now.checked_sub(*due)?;
        let mut events = Vec::new();
        let frame = (tick <= *ticks.end() && play(timeline, world, tick, &mut events).is_some())
            .then(|| timeline.game.frame_through(world, *star, &events));
        let recap =
            frame.flatten().map(|frame| Recap { frame, ticks: ticks.clone(), is_goal: *is_goal });
        if recap.is_none() {
            self.skip();
        }
        recap
    }

    fn plan_fall(&self, timeline: &Timeline, kill: &Event, now: u32) -> Option<Showing> {
        let (killer, fallen) = (kill.seat.filter(|_| kill.seat != kill.target)?, kill.target?);
        let back =
            timeline.world.respawn_in(fallen).map_or(u32::MAX, |wait| timeline.tick() + wait.0);
        self.plan(timeline, kill, killer, now.max(kill.tick + PAUSE)..back)
    }

    /// Fills a `gap` in play with what led up to a deed.
    fn plan(
        &self,
        timeline: &Timeline,
        deed: &Event,
        star: u8,
        gap: Range<u32>,
    ) -> Option<Showing> {
        let (due, last) = (gap.start, deed.tick + AFTERMATH);
        let length = gap.end.checked_sub(due + MARGIN)?.min(*LENGTHS.end());
        let wanted = last.saturating_sub(length);
        let kept = self.kept.iter().rfind(|world| world.tick() <= wanted).or(self.kept.front());
        let (mut world, mut events) = (kept?.clone(), Vec::new());
        play(timeline, &mut world, wanted, &mut events)?;
        // A killer who had only just come back is joined from that moment.
        while !world.is_steering(star) && world.tick() < deed.tick {
            let next = world.tick() + 1;
            play(timeline, &mut world, next, &mut events)?;
        }
        let ticks = world.tick()..=last;
        let is_goal = deed.kind == EventKind::Scored;
        let is_long_enough = world.tick() + LENGTHS.start() <= last;
        is_long_enough.then_some(Showing { star, is_goal, ticks, due, world })
    }
}

/// Steps an earlier world on to a tick. None if the timeline lacks a turn on the way.
fn play(timeline: &Timeline, world: &mut World, to: u32, events: &mut Vec<Event>) -> Option<()> {
    for tick in world.tick()..to {
        timeline.game.step(world, timeline.inputs(tick)?, events);
    }
    Some(())
}
