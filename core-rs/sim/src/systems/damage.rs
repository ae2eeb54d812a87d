//! The one path by which bodies are hurt.

use super::{armies, clashes, kits, vehicles::armour};
use crate::{
    content::{Stat, WeaponId},
    event::Event,
    frame::{Act, EventKind, Facing, ProjectileKind},
    math::{Angle, Fixed, Ticks, Vec2, chance::Purpose},
    space::Index,
    step::Step,
    world::{Attacker, Blow, Body, Burn},
};

/// Damage past this makes a body flinch no further.
const MOST_FLINCH: i32 = 100;
/// A body that is wider than this is struck at its flank, and not only at its middle.
const BULKY: Fixed = Fixed::ratio(13, 20);
const FLANK: Fixed = Fixed::ratio(2, 5);

/// Harm on its way.
#[derive(Clone, Copy, Default)]
pub struct Hit {
    /// The id of what does it.
    pub cause: u32,
    pub blow: Blow,
    pub damage: i32,
    /// A stat that changes how much of it a soldier takes. Such harm gets round a shield.
    pub resisted_by: Option<Stat>,
    /// Where it strikes, if not at the body's middle.
    pub height: Option<Fixed>,
    /// The speed that it adds to a body that can be knocked about.
    pub push: Fixed,
    /// How long it leaves a body burning.
    pub burns: Ticks,
    /// Whether it was ordered on this very body.
    pub is_aimed: bool,
    /// Whether it hurts the attacker's own side too.
    pub hurts_friends: bool,
    /// The face of a vehicle that it strikes, if it comes from one side.
    pub facing: Option<Facing>,
}

impl Hit {
    pub fn new(
        cause: u32,
        by: Option<Attacker>,
        weapon: WeaponId,
        toward: Angle,
        damage: i32,
    ) -> Self {
        let blow = Blow { by, weapon: Some(weapon), toward, head: false };
        Self { cause, blow, damage, ..Self::default() }
    }

    pub fn scaled(self, factor: Fixed) -> Self {
        Self { damage: (factor * self.damage).round(), push: self.push * factor, ..self }
    }
}

impl Step<'_> {
    /// Whether a body is open to an attacker. Within a team only soldiers and their vehicles can be
    /// hurt: by their own blasts, and by friendly fire where that is on.
    pub fn can_hurt(&self, body: &Body, by: Option<Attacker>) -> bool {
        let spared = by.is_some_and(|by| {
            let allowed = by.seat == body.owner || self.game.setup.options.friendly_fire;
            by.team == body.team && !(body.player().is_some() && allowed)
        });
        // A soldier takes every hit of its last tick, so that none comes first by seat.
        !spared
            && !body.shield.is_running()
            && body.act != Act::Planned
            && !self.game.is_protected(self.world, body)
            && (body.falling.is_none() || body.player().is_some())
    }

    /// Lands a hit on a body. What is meant for a driver lands on its vehicle.
    pub fn hurt(&mut self, slot: usize, hit: Hit) {
        let driver = self.world.bodies[slot].drives.and(self.world.bodies[slot].owner);
        let slot = driver.and_then(|seat| self.world.vehicle_slot(seat)).unwrap_or(slot);
        let (game, body) = (self.game, &self.world.bodies[slot]);
        let kind = &game.content[body.kind];
        let is_a_blast = hit.resisted_by == Some(Stat::BlastTaken);
        let is_proof = kind.deposit.is_some()
            || kind.sturdy && !hit.is_aimed
            || body.is_hidden(&game.content) && !is_a_blast;
        // An army that has walled itself in can break out.
        let hurts_friends = hit.hurts_friends || hit.is_aimed && kind.building.is_some();
        if is_proof || !self.can_hurt(body, hit.blow.by.filter(|_| !hurts_friends)) {
            return;
        }
        if body.id.is_hull() {
            return self.for_vehicles(|step| {
                let factor = clashes::factor(step, &step.world.bodies[slot], &hit);
                armour::absorb(step, slot, hit.scaled(factor));
            });
        }
        let off_facing = hit.blow.toward + Angle::degrees(180) - body.yaw;
        let shield = kind.shield.as_ref();
        let shield = shield.filter(|it| hit.resisted_by.is_none() && off_facing.is_within(it.arc));
        let hit = shield.map_or(hit, |shield| hit.scaled(shield.passes));
        let has_armies = !self.world.armies.is_empty();
        let factor = || self.army_factor(body, hit.blow.by) * clashes::factor(self, body, &hit);
        let hit = if has_armies { hit.scaled(crate::deferred(factor)) } else { hit };
        let damage =
            if body.is_soldier() { self.damage_to_soldier(body, &hit) } else { hit.damage };
        let falling = (body.health <= damage).then(|| self.credited(body, hit.blow));
        let sound = if shield.is_some() { EventKind::Clang } else { EventKind::Hit };
        self.report(Event {
            height: hit.height.unwrap_or(body.height + kind.middle),
            amount: Fixed::whole(damage),
            ..Event::of_blow(sound, hit.cause, body, hit.blow)
        });

        kits::earn(self, hit.blow, slot, damage.min(self.world.bodies[slot].health));
        let body = &mut self.world.bodies[slot];
        (body.health, body.calm, body.falling) = (body.health - damage, Ticks::ZERO, falling);
        body.veil = Ticks::ZERO;
        let flinches = body.act == Act::Moving && hit.blow.weapon.is_some();
        let flinch = kind.moves.flinch * (damage.min(MOST_FLINCH) * i32::from(flinches));
        let speed = hit.push * kind.moves.knock + flinch;
        if speed > Fixed::ZERO {
            body.velocity += hit.blow.toward.direction() * speed;
        }
        if hit.burns.is_running() && !kind.fireproof {
            body.burn = Some(Burn { left: hit.burns, by: hit.blow.by.zip(hit.blow.weapon) });
        }
        if body.act == Act::Asleep {
            self.wake(slot);
        }
        if let Some(by) = hit.blow.by {
            self.for_armies(|step| armies::take_offence(step, slot, by));
        }
    }

    pub fn wake(&mut self, slot: usize) {
        let body = &mut self.world.bodies[slot];
        body.begin(Act::Rising, self.game.content[body.kind].rises);
        self.report_body(EventKind::Wake, slot);
    }

    /// A hit's damage after the soldier's perks, the ruleset and the mode have had their say.
    fn damage_to_soldier(&self, body: &Body, hit: &Hit) -> i32 {
        let game = self.game;
        let stat = |stat| game.content.stat(body.perks, stat);
        let taken = stat(Stat::Taken) * hit.resisted_by.map_or(Fixed::ONE, stat);
        // What no seat did is the creatures' doing, or the arena's.
        let taken = if hit.blow.seat().is_none() { taken * game.odds.damage } else { taken };
        let damage = hit.blow.weapon.and(game.ruleset.hit).unwrap_or(hit.scaled(taken).damage);
        game.mode.rules.damage(self.world, body, damage)
    }

    /// Of two fatal blows in one tick, chance picks the one that is credited.
    pub fn credited(&self, body: &Body, blow: Blow) -> Blow {
        let tie = self.roll(body.id.luck(), Purpose::Tie);
        let luck = |blow: &Blow| tie.and(blow.seat().map_or(u32::MAX, u32::from));
        body.falling.filter(|earlier| luck(earlier) > luck(&blow)).unwrap_or(blow)
    }

    /// Offers each body and mine near a point to `hit_for`, with the place at which it would be
    /// struck. Bodies take the hits that it gives, and mines are set off.
    pub fn hurt_around(
        &mut self,
        at: Vec2,
        reach: Fixed,
        hit_for: impl Fn(&Step, Option<&Body>, Vec2) -> Option<Hit>,
    ) {
        let mut near = std::mem::take(self.slots);
        self.index
            .visit(at, reach + self.index.widest(), Index::ANY_TEAM, |slot, _| near.push(slot));
        for slot in near.drain(..) {
            let body = &self.world.bodies[slot];
            let radius = self.game.content[body.kind].radius;
            let bulk = if radius > BULKY { radius - FLANK } else { Fixed::ZERO };
            let is_building = self.game.content[body.kind].building.is_some();
            let flank = body.at + (at - body.at).at_most(bulk);
            let there = Some(if is_building { self.game.edge_of(body, at) } else { flank });
            let there = there.filter(|there| there.is_near(at, reach) && body.drives.is_none());
            if let Some(hit) = there.and_then(|there| hit_for(self, Some(body), there)) {
                self.hurt(slot, hit);
            }
        }
        *self.slots = near;
        for place in 0..self.world.projectiles.len() {
            let mine = &self.world.projectiles[place];
            let in_reach = mine.kind == ProjectileKind::Mine && mine.at().is_near(at, reach);
            if in_reach && hit_for(self, None, mine.at()).is_some() {
                self.world.projectiles[place].set_off = true;
            }
        }
    }
}
