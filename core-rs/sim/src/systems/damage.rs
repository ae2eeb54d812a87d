//! The one path by which soldiers, creatures, machines and props are hurt.

use super::{creatures, fixtures};
use crate::{
    content::{CONTENT, CreatureId, Piece, Stat, WeaponId},
    event::Event,
    frame::{EventKind, ThingKind},
    math::chance::{Purpose, derive_id},
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    world::{Body, Burn, Fall, Supply, Thing},
};

/// A seat, and the team that it was on when it acted.
pub type Attacker = (u8, u8);

/// Something that can be hurt, by its place in the world's bodies, things, fixtures or creatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Body(usize),
    Machine(usize),
    Fixture(usize),
    Creature(usize),
}

/// Harm on its way.
#[derive(Clone, Copy, Default)]
pub struct Hit {
    /// The id of what does it.
    pub cause: u32,
    pub by: Option<Attacker>,
    pub weapon: Option<WeaponId>,
    pub creature: Option<CreatureId>,
    pub damage: i32,
    /// A stat that changes how much of it a soldier takes.
    pub resisted_by: Option<Stat>,
    pub toward: Angle,
    pub height: Fixed,
    pub head: bool,
    /// The speed that it adds to a soldier.
    pub push: Fixed,
    /// How long it leaves a soldier burning.
    pub burns: Ticks,
}

impl Hit {
    pub fn new(cause: u32, by: Option<Attacker>, weapon: WeaponId, toward: Angle) -> Self {
        let (damage, height) = (weapon.damage, CONTENT.soldier.middle);
        Self { cause, by, weapon: Some(weapon), damage, toward, height, ..Self::default() }
    }

    pub fn scaled(self, factor: Fixed) -> Self {
        Self { damage: (factor * self.damage).round(), push: self.push * factor, ..self }
    }

    /// The event for harm to a machine or a prop.
    pub fn on_object(&self, destroyed: bool, id: u32, at: Vec2, kind: &'static str) -> Event {
        let event = if destroyed {
            Event::new(EventKind::Kill, derive_id(id, self.cause))
        } else {
            Event::new(EventKind::Hit, derive_id(self.cause, id))
        };
        Event {
            seat: self.by.map(|(seat, _)| seat),
            at: Some(at),
            height: self.height,
            yaw: self.toward,
            with: self.weapon.map(Supply::Weapon),
            victim: Some((id, kind)),
            amount: Fixed::whole(self.damage),
            ..event
        }
    }
}

impl Step<'_> {
    /// Whether a body is open to an attacker. One's own blast always hurts.
    pub fn can_hurt(&self, body: &Body, by: Option<Attacker>) -> bool {
        let friendly = by.is_some_and(|(seat, team)| team == body.team && seat != body.seat);
        !body.shield.is_running() && (self.game.setup.options.friendly_fire || !friendly)
    }

    /// Whether a thing is a machine that is open to an attacker. A team never hurts its own.
    pub fn can_wreck(thing: &Thing, by: Option<Attacker>) -> bool {
        thing.is_machine() && thing.health > 0 && thing.team() != by.map(|(_, team)| team)
    }

    pub fn hurt(&mut self, target: Target, hit: Hit) {
        match target {
            Target::Body(index) => self.hurt_body(index, hit),
            Target::Machine(index) => self.hurt_machine(index, hit),
            Target::Fixture(site) => fixtures::hurt(self, site, hit),
            Target::Creature(index) => creatures::hurt(self, index, hit),
        }
    }

    /// Offers everything near a point to `hit_for`, and deals the hits that it gives.
    pub fn hurt_around(
        &mut self,
        at: Vec2,
        reach: Fixed,
        hit_for: impl Fn(&Step, Target, Vec2) -> Option<Hit>,
    ) {
        let bodies = (0..self.world.bodies.len()).map(Target::Body);
        let machines = (0..self.world.things.len()).map(Target::Machine);
        let fixtures = (0..self.world.fixtures.len()).map(Target::Fixture);
        let creatures = (0..self.world.creatures.len()).map(Target::Creature);
        for target in bodies.chain(machines).chain(fixtures).chain(creatures) {
            let there = self.place_of(target, at).filter(|there| there.is_near(at, reach));
            if let Some(hit) = there.and_then(|there| hit_for(self, target, there)) {
                self.hurt(target, hit);
            }
        }
    }

    /// Where a target is, if it is something that can be hurt. A boss is as near to `from` as its
    /// bulk brings it.
    fn place_of(&self, target: Target, from: Vec2) -> Option<Vec2> {
        match target {
            Target::Creature(index) => {
                let creature = &self.world.creatures[index];
                let bulk = creature.kind.radius - CONTENT.soldier.radius;
                let is_bulky = bulk > Fixed::ratio(1, 4);
                Some(
                    creature.at
                        + if is_bulky { (from - creature.at).at_most(bulk) } else { Vec2::ZERO },
                )
            }
            Target::Body(index) => Some(self.world.bodies[index].at),
            Target::Machine(index) => {
                let thing = &self.world.things[index];
                (thing.is_machine() || thing.kind == ThingKind::Mine).then_some(thing.at)
            }
            Target::Fixture(place) => {
                let site = self.game.arena.sites[place];
                (site.prop.piece == Piece::Breakable && !self.world.fixtures[place].clear)
                    .then(|| site.cell.middle())
            }
        }
    }

    fn hurt_machine(&mut self, index: usize, hit: Hit) {
        let thing = &mut self.world.things[index];
        if thing.kind == ThingKind::Mine {
            thing.health = 0;
        } else if Self::can_wreck(thing, hit.by) {
            thing.health = (i32::from(thing.health) - hit.damage).max(0) as u16;
            let event = hit.on_object(thing.health == 0, thing.id, thing.at, thing.weapon.id());
            self.report(event);
        }
    }

    fn hurt_body(&mut self, index: usize, hit: Hit) {
        let (game, body) = (self.game, &self.world.bodies[index]);
        if !self.can_hurt(body, hit.by) {
            return;
        }
        let taken =
            body.stat(Stat::Taken) * hit.resisted_by.map_or(Fixed::ONE, |stat| body.stat(stat));
        // What no seat did is the creatures' doing, or the arena's.
        let taken = if hit.by.is_none() { taken * game.odds.damage } else { taken };
        let damage = hit.weapon.and(game.ruleset.hit).unwrap_or(hit.scaled(taken).damage);
        let damage = game.mode.rules.damage(self.world, body, damage);
        let fall = Fall {
            body: body.id,
            at: body.at,
            tick: self.world.tick,
            by: hit.by.map(|(seat, _)| seat),
            weapon: hit.weapon,
            creature: hit.creature,
            toward: hit.toward,
            head: hit.head,
        };
        // Of two fatal hits in one tick, chance picks the one that is credited.
        let luck =
            |fall: &Fall| self.roll(body.id, Purpose::Tie).and(fall.by.map_or(u32::MAX, u32::from));
        let credited = body.falling.into_iter().chain([fall]).max_by_key(luck);
        let event = Event {
            height: hit.height,
            amount: Fixed::whole(damage),
            ..blow(EventKind::Hit, hit.cause, body, fall)
        };
        self.report(event);

        let body = &mut self.world.bodies[index];
        (body.health, body.calm) = (body.health - damage, Ticks::ZERO);
        body.velocity += hit.toward.direction() * hit.push;
        if hit.burns.is_running() {
            body.burn = Some(Burn { left: hit.burns, by: hit.by.zip(hit.weapon) });
        }
        if body.health <= 0 {
            body.falling = credited;
        }
    }
}

/// The event for a hit or a kill.
pub fn blow(kind: EventKind, cause: u32, body: &Body, fall: Fall) -> Event {
    Event {
        seat: fall.by,
        target: Some(body.seat),
        at: Some(body.at),
        yaw: fall.toward,
        with: fall.weapon.map(Supply::Weapon),
        actor: fall.creature.map(|kind| (None, kind.id())),
        victim: Some((body.id, "soldier")),
        head: fall.head,
        ..Event::new(kind, derive_id(cause, body.id))
    }
}
