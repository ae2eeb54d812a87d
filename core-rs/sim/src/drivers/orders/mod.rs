//! How an army's body carries out its orders. It sees what its team's grid shows.

mod escorting;
mod fighting;
mod walking;
mod working;

use crate::{
    content::{Gait, Kind},
    frame::Act,
    math::{Angle, Ticks, Vec2},
    order::Verb,
    space::{Flows, deposits::Crews},
    step::Step,
    systems::{abilities, alerts::Alert, labour, orders::next_task},
    world::{Body, Driver, Intent, Orders, Task},
};

/// The ticks between thoughts.
pub const THINK: u32 = 12;
/// One that has been held up for long is calm again after so many thoughts.
const MOST_STALLED: u8 = 12;

/// What all the bodies that think in one tick ask of, each worked out when it is first needed.
#[derive(Default)]
pub struct Shared<'a> {
    flows: Option<Flows<'a>>,
    /// Those of the army that asked last. Another army's would give its workers away.
    crews: Option<(u8, Crews)>,
}

/// What a thought decides that is more than an intent.
#[derive(Clone, Copy)]
enum Deed {
    Work(Ticks),
    Unload,
    Deploy,
    Cast(Vec2),
    ReportIdle,
}

/// One body, during one thought.
struct Unit<'a, 'game> {
    step: &'a Step<'game>,
    shared: &'a mut Shared<'game>,
    body: &'a Body,
    kind: &'a Kind,
    army: u8,
    orders: Orders,
    deed: Option<Deed>,
}

pub fn obey<'game>(
    step: &mut Step<'game>,
    shared: &mut Shared<'game>,
    slot: usize,
    orders: Orders,
) {
    let body = &step.world.bodies[slot];
    let (kind, army) = (&step.game.content[body.kind], body.id.army().unwrap_or_default());
    let mut unit = Unit { step, shared, body, kind, army, orders, deed: None };
    let intent = unit.think();
    let (intent, orders, deed) =
        (unit.hurried(intent), Orders { is_new: false, ..unit.orders }, unit.deed);
    let body = &mut step.world.bodies[slot];
    (body.intent, body.driver) = (intent, Driver::Orders(orders));
    // A swerve from the last velocity that it wanted would now send it astray.
    body.push = Vec2::ZERO;
    if body.act == Act::Working {
        body.begin(Act::Moving, Ticks::ZERO);
        body.intent = intent;
    }
    match deed {
        Some(Deed::Work(spell)) => body.begin(Act::Working, spell),
        Some(Deed::Unload) => labour::unload(step, slot),
        Some(Deed::Deploy) => abilities::deploy(step, slot),
        Some(Deed::Cast(spot)) => abilities::cast(step, slot, spot),
        Some(Deed::ReportIdle) => {
            let at = body.at;
            step.alert(army, Alert::IdleWorker, at);
        }
        None => {}
    }
}

impl<'game> Unit<'_, 'game> {
    fn think(&mut self) -> Intent {
        let change = if self.body.is_held_up() { 1 } else { -1 };
        self.orders.stalled = self.orders.stalled.saturating_add_signed(change).min(MOST_STALLED);
        if self.orders.is_new {
            self.take_up(self.orders.task);
        }
        while let Some(task) = self.orders.task {
            if let Some(intent) = self.work(task) {
                return intent;
            }
            self.finish(task);
            if self.deed.is_some() {
                return self.still();
            }
        }
        self.stand_guard()
    }

    /// Goes on from a task to the next. A worker who has built goes back to gathering.
    fn finish(&mut self, done: Task) {
        let next = next_task(&self.step.world.orders, self.body.id, &mut self.orders);
        let back = if let Verb::Repair(id) = done.verb { self.work_after(id) } else { None };
        self.take_up(next.or(back.map(|it| Task::of(Verb::Gather(it)))));
        if self.orders.task.is_none() && matches!(done.verb, Verb::Gather(_)) {
            self.deed = Some(Deed::ReportIdle);
        }
    }

    /// Readies a task that it is about to start on.
    fn take_up(&mut self, task: Option<Task>) {
        (self.orders.task, self.orders.lingered, self.orders.target) = (task, 0, None);
        let Some(task) = task else { return };
        let offset = match task.verb {
            Verb::Patrol(_) => self.body.at,
            Verb::Move(goal) | Verb::AttackMove(goal) if self.has_place(goal, task.offset) => {
                task.offset
            }
            _ => Vec2::ZERO,
        };
        self.orders.task = Some(Task { offset, ..task });
        if !matches!(task.verb, Verb::Repair(_)) {
            self.give_up_place();
        }
    }

    /// What a task asks of it now, unless the task is done.
    fn work(&mut self, task: Task) -> Option<Intent> {
        match task.verb {
            Verb::Move(goal) => self.travel(goal, task),
            Verb::AttackMove(post) if task.count == 0 && self.has_strayed(post) => {
                self.orders.task = Some(Task::of(Verb::Move(post)));
                self.travel(post, task)
            }
            Verb::AttackMove(goal) => self.fight_on_the_way().or_else(|| self.travel(goal, task)),
            Verb::Patrol(goal) => self.fight_on_the_way().or_else(|| self.patrol(goal, task)),
            Verb::Attack(id) => self.chase(id, task),
            Verb::Hold if self.orders.queued == 0 => Some(self.fight_in_place()),
            Verb::Follow(id) => self.follow(id),
            Verb::CallSquad => self.escort(task),
            Verb::Gather(id) => self.flee(task).or_else(|| self.gather(id)),
            Verb::Repair(id) => self.repair(id),
            Verb::Cast(spot) => self.cast(spot),
            Verb::Deploy => {
                self.deed = Some(Deed::Deploy);
                None
            }
            _ => None,
        }
    }

    fn cast(&mut self, spot: Vec2) -> Option<Intent> {
        let content = &*self.step.game.content;
        let ability =
            self.kind.ability.as_ref().filter(|_| abilities::can_cast(content, self.body))?;
        if !self.body.at.is_near(spot, content[ability.weapon].range) {
            return self.go(spot, walking::ARRIVED, None);
        }
        if !self.step.has_room_to_fire() {
            return Some(self.still());
        }
        self.deed = Some(Deed::Cast(spot));
        None
    }

    fn still(&self) -> Intent {
        Intent { velocity: Vec2::ZERO, ..self.body.intent }
    }

    fn facing(&self, point: Vec2) -> Intent {
        Intent { yaw: Angle::of(point - self.body.at), ..self.still() }
    }

    fn is_rooted(&self) -> bool {
        self.kind.moves.gait == Gait::Fixed
    }

    fn flows(&mut self) -> &mut Flows<'game> {
        let (game, world) = (self.step.game, &*self.step.world);
        self.shared.flows.get_or_insert_with(|| game.flows(&world.fixtures, world.footprints()))
    }
}
