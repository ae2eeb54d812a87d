//! Wind-up toys: how they arrive, call for help, and pay whoever scraps them.

use super::pickups;
use crate::{
    content::{Content, KindId, Stat, Tier},
    frame::EventKind,
    game::Game,
    math::{
        Angle, Fixed, Ticks, Vec2,
        chance::{Purpose, Roll, derive_id},
    },
    step::Step,
    world::{Body, BodyId, Driver, HORDE, Supply, Urges, World},
};

/// The most creatures at one time.
pub const MOST_CREATURES: usize = 200;
/// How far from a point those who come there together are spread.
const SPREAD: Fixed = Fixed::ratio(3, 2);

/// A creature that is about to arrive.
pub struct Arrival {
    pub cause: u32,
    pub kind: KindId,
    pub near: Vec2,
    /// The factor on its health.
    pub toughness: Fixed,
    /// Whether it must be scrapped for the squad to go on.
    pub wanted: bool,
}

impl Arrival {
    pub fn new(cause: u32, kind: KindId, near: Vec2) -> Self {
        Self { cause, kind, near, toughness: Fixed::ONE, wanted: true }
    }
}

/// Puts a creature down, unless there are too many already.
pub fn add<'a>(step: &'a mut Step, arrival: Arrival) -> Option<&'a mut Body> {
    let Arrival { cause, kind, near, toughness, wanted } = arrival;
    if step.world.creatures().len() >= MOST_CREATURES || !step.has_room_for_a_body() {
        return None;
    }
    let (game, roll) = (step.game, step.roll(cause, Purpose::Arrival));
    let at = room_near(game, step.world, near, roll).unwrap_or(near);
    let yaw = Angle::of(step.world.soldiers().first().map_or(Vec2::ZERO, |body| body.at - at));
    let is_boss = game.content[kind].tier == Some(Tier::Boss);
    let call = if is_boss { until_a_call(&game.content, roll) } else { Ticks::ZERO };
    let body = Body {
        driver: Driver::Instinct(Urges { leader: None, call, wanted }),
        ..step.new_body(BodyId::of_creature(cause), kind, HORDE, at, yaw)
    };
    let health = i64::from(body.health) * i64::from((game.odds.health * toughness).raw());
    let health = (health / i64::from(Fixed::ONE.raw())).min(u16::MAX.into());
    let slot = step.add_body(body.with_health(health as i32));
    step.report_body(EventKind::Spawn, slot);
    Some(&mut step.world.bodies[slot])
}

/// Safe floor near a point, with no wall between.
pub fn room_near(game: &Game, world: &World, near: Vec2, roll: Roll) -> Option<Vec2> {
    let spot = |turn| {
        let roll = roll.and(turn);
        near + roll.angle().direction() * (SPREAD * roll.and(0).fraction())
    };
    (0..16).map(spot).find(|&spot| {
        game.arena.is_safe_floor(game.arena.grid.cell(spot))
            && game.ground(world).is_clear(near, spot)
    })
}

/// Runs the bosses' timers, and brings the fodder that they call.
pub fn answer_calls(step: &mut Step) {
    if !step.game.is_coop() {
        return;
    }
    let slots = step.world.creature_slots();
    let mut caller = None;
    for body in &mut step.world.bodies[slots] {
        // Arrivals shift the table, so only one boss calls in a tick, and another waits for the next.
        if let Driver::Instinct(urges) = &mut body.driver
            && (caller.is_none() || urges.call > Ticks(1))
            && urges.call.run_down()
        {
            let roll =
                Roll::new(step.game.setup.seed, step.world.tick, body.id.luck(), Purpose::Call);
            urges.call = until_a_call(&step.game.content, roll);
            caller = Some((*body, roll));
        }
    }
    if let Some((boss, roll)) = caller.filter(|(boss, _)| boss.is_awake()) {
        call_fodder(step, &boss, roll);
    }
}

fn call_fodder(step: &mut Step, boss: &Body, roll: Roll) {
    let content = &*step.game.content;
    let calls = &content.horde.calls;
    let wanted = calls.least + roll.and(0).below(calls.most.saturating_sub(calls.least) + 1);
    let fodder = content.creatures().filter(|&(_, tier)| tier == Tier::Fodder);
    for number in 0..wanted.min(calls.cap.saturating_sub(step.world.creatures().len())) as u32 {
        if let Some((kind, _)) = roll.and(number + 1).pick(fodder.clone()) {
            let cause = derive_id(derive_id(boss.id.cause(), step.world.tick), number);
            add(step, Arrival { wanted: false, ..Arrival::new(cause, kind, boss.at) });
        }
    }
}

fn until_a_call(content: &Content, roll: Roll) -> Ticks {
    let calls = &content.horde.calls;
    let range = calls.latest.0.saturating_sub(calls.soonest.0) as usize;
    Ticks(calls.soonest.0 + roll.below(range + 1) as u32)
}

/// Pays a seat for scrapping a creature of some tier, and perhaps leaves something there.
pub fn reward(step: &mut Step, seat: u8, creature: &Body, tier: Tier) {
    let content = &*step.game.content;
    let cost = i32::from(content.horde.tier(tier).cost);
    step.award_seat(seat, cost);
    let kills = &mut step.world.seat_mut(seat).kills;
    *kills = kills.saturating_add(1);
    if let Some(body) = step.world.body_of_mut(seat).filter(|body| body.falling.is_none()) {
        // A toy is worth less than a soldier, and there are many more of them.
        let salvage = content.stat(body.perks, Stat::Salvage) * cost.min(10) / 10;
        body.heal(salvage.round(), body.full_health);
    }
    let roll = step.roll(creature.id.luck(), Purpose::Loot);
    if roll.fraction() < content.horde.drops * cost {
        let prize = roll.and(1).pick(step.game.arena.crates.iter().copied());
        let gives = [Some(Supply::Ammo), Some(Supply::Ammo), Some(Supply::Health), prize];
        if let Some(gives) = gives[roll.and(0).below(gives.len())] {
            pickups::leave(step, creature.id.cause(), creature.at, gives);
        }
    }
}
