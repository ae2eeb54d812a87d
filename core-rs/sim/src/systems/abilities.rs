//! What units do beyond their attack: they deploy, cast barrages, and shelter or mend their friends.

use super::{alerts::Refusal, blasts, orders};
use crate::{
    content::{Ability, Barrage, Content, Stat},
    event::Event,
    frame::{Act, EventKind, ProjectileKind},
    math::{
        Angle, Fixed, TICK_RATE, Ticks, Vec2,
        chance::{Purpose, derive_id},
    },
    order::Verb,
    space::{Flight, Index},
    step::Step,
    world::{Body, BodyId, Projectile, Supply},
};

/// How long a caster stands after it has cast.
const RECOVERY: Ticks = Ticks(TICK_RATE / 2);
/// How far above the floor a barrage bursts.
const BURST_HEIGHT: Fixed = Fixed::HALF;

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
    let Some(since) = source.age.0.checked_sub(barrage.warning.0) else { return true };
    let pulse = since / barrage.every.0;
    // It lasts out the time of its last pulse, through which a later storm adds nothing.
    if pulse >= barrage.pulses.into() || !since.is_multiple_of(barrage.every.0) {
        return pulse < barrage.pulses.into();
    }
    let roll = step.roll(source.by.map_or(0, |by| by.body.luck()), Purpose::Spread);
    let mut blast = Projectile { id: derive_id(source.id, pulse), ..*source };
    let out = barrage.scatter * roll.and(0).fraction().sqrt();
    blast.flight.at += (source.yaw + roll.angle()).direction() * out;
    let radius =
        step.game.content[source.weapon].blast.as_ref().map_or(Fixed::ZERO, |it| it.radius);
    blasts::explode_but(step, &blast, |step, at| {
        let covers = |it: &Projectile| {
            it.weapon == source.weapon && it.team() == source.team() && it.at().is_near(at, radius)
        };
        let mut earlier = step.world.projectiles.iter().take_while(|it| it.id != source.id);
        barrage.scatter == Fixed::ZERO && earlier.any(covers)
    });
    true
}

/// Turns a body into the kind that it deploys or packs up into.
pub fn deploy(step: &mut Step, slot: usize) {
    let (content, body) = (&*step.game.content, &mut step.world.bodies[slot]);
    let Some(kind) = content[body.kind].deploys else { return };
    (body.kind, body.velocity, body.push) = (kind, Vec2::ZERO, Vec2::ZERO);
    body.begin(Act::Rising, content[kind].rises);
    step.report_body(EventKind::Wake, slot);
}

impl Step<'_> {
    /// The factor on the damage that a body takes, from the best of the auras that it is in.
    pub fn shelter(&self, body: &Body) -> Fixed {
        let content = &*self.game.content;
        let shelters = self.index.auras().iter().filter_map(|&slot| {
            let friend = self.world.bodies.get(slot)?;
            let aura = content[friend.kind].aura.as_ref()?;
            (friend.team == body.team && friend.act != Act::Rising)
                .then_some(aura)
                .filter(|aura| friend.at.is_near(body.at, aura.radius))
                .map(|aura| content.stats.under([&aura.effects].into_iter(), Stat::ArmyTaken))
        });
        shelters.min().unwrap_or(Fixed::ONE)
    }
}

/// Once a second, brings energy back and has auras mend the units around them.
pub fn recover(step: &mut Step) {
    if !step.world.tick.is_multiple_of(TICK_RATE) {
        return;
    }
    let (content, bodies) = (&*step.game.content, &mut step.world.bodies);
    for body in bodies.iter_mut() {
        if let Some((ability, orders)) = content[body.kind].ability.as_ref().zip(body.orders_mut())
        {
            orders.charge = Ticks(orders.charge.0 + TICK_RATE).min(ability.time_for(ability.holds));
        }
    }
    for (nth, &slot) in step.index.auras().iter().enumerate() {
        let Body { at, team, kind, .. } = bodies[slot];
        let Some(aura) = &content[kind].aura else { continue };
        let health = content.stats.under([&aura.effects].into_iter(), Stat::ArmyMending).round();
        step.index.visit(at, aura.radius, !Index::teams_but(team), |friend, entry| {
            let has_mended = |other: &Body| {
                (other.kind, other.team) == (kind, team) && other.at.is_near(entry.at, aura.radius)
            };
            let is_mended = step.index.auras()[..nth].iter().any(|&it| has_mended(&bodies[it]));
            let body = &mut bodies[friend];
            if !is_mended && body.falling.is_none() && content[body.kind].building.is_none() {
                body.heal(health, body.full_health);
            }
        });
    }
}
