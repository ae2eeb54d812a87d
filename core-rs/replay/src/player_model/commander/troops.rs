//! The model's selections, and what it tells them.

use super::{Look, Rng, order, place_of};
use sim::{
    BodyId, Fixed, Order, Vec2, Verb,
    catalog::ArmyKindInfo,
    frame::{BodyRow, TaskKind},
};

const CONTROL_GROUPS: usize = 5;
/// It keeps most of its troops within this many tiles of a spot before its base, so that they mount up.
const GROUNDS: i32 = 16;
/// One order in so many goes anywhere at all.
const SORTIES: usize = 12;

#[derive(Default)]
pub struct Selections {
    groups: [Vec<BodyId>; CONTROL_GROUPS],
    current: Vec<BodyId>,
}

fn is_a_fighter(kind: &ArmyKindInfo) -> bool {
    kind.size.is_none() && !kind.worker
}

impl Selections {
    /// Half go to the same selection again, three in ten to a control group, and the rest to a new
    /// selection.
    pub fn order(&mut self, look: &Look, rng: &mut Rng) -> Option<Order> {
        let fighters: Vec<_> = look.own(is_a_fighter).collect();
        if fighters.is_empty() {
            return fidget(look, rng);
        }
        let (choice, group) = (rng.below(10), rng.below(CONTROL_GROUPS));
        if choice >= 7 {
            self.current.clone_from(&self.groups[group]);
        }
        self.current.retain(|id| fighters.iter().any(|it| it.id == *id));
        if choice < 2 || self.current.is_empty() {
            self.current = select(&fighters, rng);
            if self.groups[group].is_empty() || rng.below(4) == 0 {
                self.groups[group].clone_from(&self.current);
            }
        }
        let selected: Vec<_> =
            fighters.into_iter().filter(|it| self.current.contains(&it.id)).collect();
        let order = order(self.current.iter().copied(), verb_for(&selected, look, rng));
        Some(Order { queued: rng.below(10) == 0, ..order })
    }
}

/// A box round some spot of the army, which takes those nearest to it whenever they were born.
fn select(fighters: &[&BodyRow], rng: &mut Rng) -> Vec<BodyId> {
    let (middle, mut near) = (place_of(fighters[rng.below(fighters.len())]), fighters.to_vec());
    near.sort_by_key(|it| (place_of(it) - middle).squared());
    let mut ids: Vec<_> = near.iter().take(rng.group_size()).map(|it| it.id).collect();
    ids.sort_unstable();
    ids
}

/// One that the selection cannot carry out becomes an attack-move.
fn verb_for(selected: &[&BodyRow], look: &Look, rng: &mut Rng) -> Verb {
    let front = look.start() + (look.arena * Fixed::HALF - look.start()) * Fixed::ratio(1, 3);
    let mut any_spot = || match rng.below(SORTIES) {
        0 => look.anywhere(rng),
        _ => look.spot_near(rng, front, GROUNDS),
    };
    let (spot, other) = (any_spot(), any_spot());
    let can = |test: &dyn Fn(&BodyRow, &ArmyKindInfo) -> bool| {
        selected.iter().any(|it| look.kind(it.kind).is_some_and(|kind| test(it, kind)))
    };
    let is_charged = |body: &BodyRow, kind: &ArmyKindInfo| {
        kind.ability.as_ref().is_some_and(|it| body.energy >= Some(it.takes))
    };
    let enemies = look.frame.bodies.iter().filter(|it| it.team.is_some() && !it.friendly);
    let verb = match rng.below(100) {
        0..45 => Some(Verb::Move(spot)),
        45..62 => rng.pick(enemies.filter(|it| !it.remembered)).map(|it| Verb::Attack(it.id)),
        62..64 => Some(Verb::Line(spot, other)),
        64..66 => Some(Verb::Stop),
        66..68 => Some(Verb::Hold),
        68 => Some(Verb::Patrol(spot)),
        69 => rng.pick(look.own(is_a_fighter)).map(|it| Verb::Follow(it.id)),
        70 => can(&|_, kind| kind.deploys.is_some()).then_some(Verb::Deploy),
        71 => can(&is_charged).then_some(Verb::Cast(spot)),
        _ => None,
    };
    verb.unwrap_or(Verb::AttackMove(spot))
}

/// With no troops yet, it rallies on a heap that is worked, or now and then sends a worker back to it.
fn fidget(look: &Look, rng: &mut Rng) -> Option<Order> {
    let tasks = look.frame.tasks.iter().filter(|it| it.kind == TaskKind::Gather);
    let Some(task) = rng.pick(tasks) else {
        let verb = Verb::Rally(look.spot_near(rng, look.start(), GROUNDS));
        return Some(order([rng.pick(look.own(|it| it.size.is_some()))?.id], verb));
    };
    let spot = Vec2::new(task.x, task.y);
    match look.frame.bodies.iter().find(|it| place_of(it) == spot).filter(|_| rng.below(20) == 0) {
        Some(heap) => Some(order([task.body], Verb::Gather(heap.id))),
        None => Some(order([rng.pick(look.own(|it| it.depot))?.id], Verb::Rally(spot))),
    }
}
