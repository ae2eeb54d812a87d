//! What units do beyond their attack: they deploy, and cast barrages that can drag or let others out.

use super::{alerts::Refusal, armies, blasts, orders};
use crate::{
    content::{Ability, Barrage, Content, KindId},
    event::Event,
    frame::{Act, EventKind, ProjectileKind},
    math::{
        Angle, Fixed, TICK_RATE, Ticks, Vec2,
        chance::{Purpose, derive_id},
    },
    order::Verb,
    space::{Flight, Index},
    step::Step,
    world::{Body, BodyId, Projectile, SCENERY, Supply, Task},
};

/// How long a caster stands after it has cast.
const RECOVERY: Ticks = Ticks(TICK_RATE / 2);
/// How far above the floor a barrage bursts.
pub const BURST_HEIGHT: Fixed = Fixed::HALF;
/// A barrage drags nobody nearer to its spot than this, so that a crowd has room there.
const EYE: Fixed = Fixed::ratio(3, 4);
/// The ticks between looks for bodies whose time is up.
const RUNS_DOWN_EVERY: u32 = TICK_RATE / 4;

impl Ability {
    /// The time in which so much energy comes back.
    pub fn time_for(&self, energy: u16) -> Ticks {
        Ticks(self.every.0 * u32::from(energy))
    }
}

/// How much energy a body has, if it has an ability.
pub fn energy(content: &Content, body: &Body) -> Option<u16> {
    let ability = content[body.kind].ability.as_ref()?;
    Some((body.orders()?.charge.0 / ability.every.0).min(ability.holds.into()) as u16)
}

pub fn can_cast(content: &Content, body: &Body) -> bool {
    let takes = content[body.kind].ability.as_ref().map(|it| it.takes);
    takes.is_some() && energy(content, body) >= takes
}

/// Has one of some bodies cast on a spot: the nearest that can, and is not about to already.
pub fn order_cast(
    step: &mut Step,
    army: u8,
    casters: &[BodyId],
    spot: Vec2,
    queued: bool,
) -> Result<(), Refusal> {
    let is_casting =
        |it: &Body| matches!(it.orders().and_then(|it| it.verb()), Some(Verb::Cast(_)));
    let able =
        orders::named(step.world, army, casters).filter(|it| can_cast(&step.game.content, it));
    let caster = able.min_by_key(|it| (is_casting(it), (it.at - spot).squared()));
    let caster = caster.ok_or(Refusal::NoEnergy)?.id;
    orders::assign(step, army, &[caster], Verb::Cast(spot), queued)
}

pub fn cast(step: &mut Step, slot: usize, spot: Vec2) {
    let (game, tick, body) = (step.game, step.world.tick, &mut step.world.bodies[slot]);
    let Some(ability) = &game.content[body.kind].ability else { return };
    let spent = ability.time_for(ability.takes).0;
    body.orders_mut().into_iter().for_each(|it| it.charge.0 = it.charge.0.saturating_sub(spent));
    body.begin(Act::Resting, RECOVERY);
    let (id, weapon) = (derive_id(body.id.cause(), tick), ability.weapon);
    let barrage = Projectile {
        flight: Flight::at_rest(spot, game.floor(spot) + BURST_HEIGHT),
        yaw: Angle::of(spot - body.at),
        ..Projectile::of(body, id, ProjectileKind::Barrage, weapon)
    };
    let event = Event::of_body(game, EventKind::Throw, tick, body);
    step.world.projectiles.push(barrage);
    step.report(Event { with: Some(Supply::Weapon(weapon)), ..event });
}

/// Runs a barrage for a tick, and says whether it lasts.
pub fn pound(step: &mut Step, source: &Projectile, barrage: &Barrage) -> bool {
    if source.age == Ticks(1) {
        let_out(step, source, &barrage.lets_out);
    }
    let Some(since) = source.age.0.checked_sub(barrage.warning.0) else { return true };
    let radius =
        step.game.content[source.weapon].blast.as_ref().map_or(Fixed::ZERO, |it| it.radius);
    if barrage.drags > Fixed::ZERO {
        drag(step, source, radius, barrage.drags);
    }
    let pulse = since / barrage.every.0;
    // It lasts out the time of its last pulse, through which a later storm adds nothing.
    if pulse >= barrage.pulses.into() || !since.is_multiple_of(barrage.every.0) {
        return pulse < barrage.pulses.into();
    }
    let roll = step.roll(source.by.map_or(0, |by| by.body.luck()), Purpose::Spread);
    let mut blast = Projectile { id: derive_id(source.id, pulse), ..*source };
    let out = barrage.scatter * roll.and(0).fraction().sqrt();
    blast.flight.at += (source.yaw + roll.angle()).direction() * out;
    blasts::explode_but(step, &blast, |step, at| {
        let covers = |it: &Projectile| {
            it.weapon == source.weapon && it.team() == source.team() && it.at().is_near(at, radius)
        };
        let mut earlier = step.world.projectiles.iter().take_while(|it| it.id != source.id);
        barrage.scatter == Fixed::ZERO && earlier.any(covers)
    });
    true
}

/// Stands some units in a ring round a barrage's caster, and sends them at its spot.
fn let_out(step: &mut Step, source: &Projectile, kinds: &[KindId]) {
    let Some(&caster) = source.by.and_then(|by| step.world.body(by.body)) else { return };
    let (content, Some(army)) = (&*step.game.content, caster.id.army()) else { return };
    for (rank, &kind) in kinds.iter().enumerate() {
        let turn = Angle::degrees(180 * (2 * rank as i32 + 1) / kinds.len() as i32);
        let (moves, gap) =
            (&content[kind].moves, content[caster.kind].radius + content[kind].radius);
        let beside = caster.at + (source.yaw + turn).direction() * gap;
        let is_open =
            step.game.ground(step.world).can_walk(caster.at, beside, moves.girth, moves.gait);
        let id = armies::enlist(step, army, kind, if is_open { beside } else { caster.at });
        let slot = id.and_then(|id| step.world.slot_of(id));
        if let Some(orders) = slot.and_then(|slot| step.world.bodies[slot].orders_mut()) {
            orders.start(Task::among(Verb::AttackMove(source.at()), rank, kinds.len()));
        }
    }
}

/// Draws the enemies round a barrage toward its spot. Walls and cliffs still stop them.
fn drag(step: &mut Step, source: &Projectile, radius: Fixed, speed: Fixed) {
    let (content, bodies, spot) = (&*step.game.content, &mut step.world.bodies, source.at());
    let enemies = Index::teams_but(source.team().unwrap_or(SCENERY)) & Index::teams_but(SCENERY);
    step.index.visit(spot, radius, enemies, |slot, entry| {
        let (body, way) = (&mut bodies[slot], spot - entry.at);
        let moves = &content[body.kind].moves;
        if moves.speed > Fixed::ZERO && body.is_awake() && !way.is_near(Vec2::ZERO, EYE) {
            // Its grip takes that part of the pull away again before it moves.
            let kept = (Fixed::ONE - moves.grip).max(Fixed::ratio(1, 4));
            body.velocity += way.unit() * (speed * moves.grip / kept);
        }
    });
}

/// Turns a body into the kind that it deploys or packs up into.
pub fn deploy(step: &mut Step, slot: usize) {
    let (content, body) = (&*step.game.content, &mut step.world.bodies[slot]);
    let Some(kind) = content[body.kind].deploys else { return };
    (body.kind, body.velocity, body.push) = (kind, Vec2::ZERO, Vec2::ZERO);
    body.begin(Act::Rising, content[kind].rises);
    step.report_body(EventKind::Wake, slot);
}

/// Brings casters' energy back once a second, and ends the bodies whose time is up.
pub fn run_timers(step: &mut Step) {
    let (content, tick, enlisted) = (&*step.game.content, step.world.tick, step.world.enlisted());
    if !tick.is_multiple_of(RUNS_DOWN_EVERY) {
        return;
    }
    for body in &mut step.world.bodies[enlisted] {
        let kind = &content[body.kind];
        if kind.lives.is_some_and(|lives| tick - body.born >= lives.0) {
            body.run_down();
        }
        if let Some((ability, orders)) = kind.ability.as_ref().zip(body.orders_mut())
            && tick.is_multiple_of(TICK_RATE)
        {
            orders.charge = Ticks(orders.charge.0 + TICK_RATE).min(ability.time_for(ability.holds));
        }
    }
}
