//! A bot's aim swings toward a belief that trails its target, and drifts as a hand does.

use super::{
    Bot,
    mind::{LONGEST_LEAD, Quarry},
};
use crate::{
    input::{Buttons, Input},
    math::chance::Purpose,
    math::{Angle, Fixed, Ticks, Vec2},
};

/// How often its aim drifts a new way.
const DRIFT: u32 = 17;
/// The part of a turn that it makes in a tick, so that it slows as it comes on target.
const EASE: Fixed = Fixed::ratio(2, 5);
/// How nearly it must be on target to fire, and to fire its only round.
const LINED_UP: Angle = Angle::degrees(9);
const DEAD_ON: Angle = Angle::degrees(2);
/// How long it goes on believing that an enemy keeps moving.
const GUESS: Ticks = Ticks(20);
/// The distance from which it uses a scope.
const SCOPE_FROM: Fixed = Fixed::whole(5);
/// The ticks from the start of one burst to the next, for a level that pauses.
const BURSTS: u32 = 100;
/// How near the line of fire a teammate may stand.
const CLEARANCE: Fixed = Fixed::ratio(6, 5);

impl Bot<'_> {
    /// Works out the parts of its aim that can wait for its next thought.
    pub(super) fn plan_aim(&mut self) {
        let (body, kind, heading) = (self.body, &self.content[self.body.kind], self.mind.heading);
        self.mind.facing = (heading != Vec2::ZERO).then(|| Angle::of(heading));
        self.mind.pitch = self.aimed_at().map_or(Angle::ZERO, |at| {
            let muzzle = self.mount.map_or(kind, |own| own.kind).muzzle;
            let middle = self.in_the_ranks(|bot| bot.troops_middle(at)).unwrap_or(kind.middle);
            let dip = self.game.floor(at) + middle - body.height - muzzle;
            Angle::of(Vec2::new(at.distance(body.at).max(Fixed::ONE), dip))
        });
        let flight = self.mind.quarry.zip(self.weapon().gun());
        let flight = flight.map(|(quarry, gun)| quarry.at.distance(body.at) / gun.speed);
        self.mind.flight = flight.unwrap_or_default().min(LONGEST_LEAD);
    }

    fn mark(&self) -> Option<Vec2> {
        self.mind.mark.filter(|_| !self.mind.wind_up.is_running())
    }

    fn aimed_at(&self) -> Option<Vec2> {
        self.mark().or(self.mind.target().map(|target| target.at))
    }

    /// Where it would aim in this tick, could it turn at once.
    pub(super) fn wanted_yaw(&mut self) -> Angle {
        let body = self.body;
        if self.body.has_turn(self.world.tick, DRIFT) {
            self.mind.error = self.level.error * self.roll(Purpose::BotAim).either_way();
        }
        let mark = self.mark();
        let watched =
            self.mind.quarry.filter(|it| it.in_sight || it.at.is_near(body.at, self.reach()));
        match mark.or(watched.map(|quarry| self.belief(&quarry))) {
            // What keeps still is easier to hit.
            Some(at) => {
                Angle::of(at - body.at)
                    + self.mind.error * if mark.is_some() { Fixed::HALF } else { Fixed::ONE }
            }
            None => self.mind.facing.unwrap_or(body.yaw),
        }
    }

    pub(super) fn aim_and_fire(&mut self, input: &mut Input) {
        let (body, target, wanted) = (self.body, self.mind.target(), self.wanted_yaw());
        let yaw = body.yaw.turned_toward(body.yaw + (wanted - body.yaw) * EASE, self.level.turn);
        input.set_aim(yaw, self.mind.pitch);

        if target.is_some_and(|target| self.wants_scope(&target)) {
            input.buttons = input.buttons | Buttons::SIGHTS;
        }
        let tolerance = if self.inventory.in_hand().magazine == 1 { DEAD_ON } else { LINED_UP };
        let lined_up = || {
            (wanted - yaw).is_within(tolerance) || self.inventory.locked_on(self.content).is_some()
        };
        let reacted = target.is_none_or(|target| target.watched >= self.level.reaction);
        if self.mind.wind_up.is_running() {
            input.buttons = input.buttons | Buttons::THROW;
        } else if self.inventory.cooldown <= Ticks(1)
            && !self.is_pausing()
            && self.aimed_at().is_some_and(|at| reacted && lined_up() && self.may_fire(at, yaw))
        {
            input.buttons = input.buttons | Buttons::FIRE;
        }
    }

    /// A scope slows it, so it raises one only for a shot that it would take.
    fn wants_scope(&self, target: &Quarry) -> bool {
        let within = |range| target.at.is_near(self.body.at, range);
        self.weapon().scope.is_some()
            && !self.mind.flees
            && !within(SCOPE_FROM)
            && within(self.reach_with(true))
    }

    pub(super) fn is_pausing(&self) -> bool {
        let beat = self.world.tick.wrapping_add(self.body.id.luck()) % BURSTS;
        Ticks(beat).part_of(Ticks(BURSTS)) >= self.level.trigger
    }

    /// Where it thinks an enemy will be when a shot gets there.
    fn belief(&self, quarry: &Quarry) -> Vec2 {
        quarry.at + quarry.velocity * (quarry.since.min(GUESS).as_seconds() + self.mind.flight)
    }

    fn may_fire(&self, target: Vec2, yaw: Angle) -> bool {
        let (body, weapon) = (self.body, self.weapon());
        let enemy = self.mind.target().filter(|it| it.at == target);
        let screen = enemy.map_or(self.reach(), |it| self.reach_for(&it));
        let is_in_line = |at: Vec2, radius| {
            let ahead = yaw.direction();
            let line = ahead * weapon.range.min(screen * 2);
            (at - body.at).along(ahead) > Fixed::ZERO
                && body.at.meets_circle(line, at, radius).is_some()
        };
        let endangers_a_friend = || self.teammates().any(|friend| is_in_line(friend.at, CLEARANCE));
        let is_rash = || {
            let mut too_close =
                self.explosives().filter(|&(at, radius)| at.is_near(body.at, radius));
            too_close.any(|(at, _)| is_in_line(at, Fixed::ONE)) && self.judges_well(body.id.luck())
        };
        let awaits_lock = || {
            weapon.lock().is_some()
                && self.inventory.locked_on(self.content).is_none()
                && self.judges_well(self.inventory.uses)
        };
        !weapon.is_thrown()
            && self.inventory.in_hand().is_loaded()
            && target.is_near(body.at, weapon.range.min(screen))
            && weapon
                .blast
                .as_ref()
                .is_none_or(|blast| self.is_safe_to_set_off(target, blast.radius))
            && !(self.game.setup.options.friendly_fire && endangers_a_friend())
            && !awaits_lock()
            && !is_rash()
    }
}
