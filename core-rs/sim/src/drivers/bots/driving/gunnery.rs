//! A driver's gun: what to shoot, whether it may, and laying the turret.

use super::{Bot, Mount};
use crate::{
    input::{Buttons, Input},
    math::{Angle, Fixed, Ticks, Vec2},
    systems::vehicles::gunnery::{SLOW_RELOAD, pitch_for},
    world::SCENERY,
};

/// How nearly the turret must be on its aim to fire: a gun that is slow to reload, and any other.
const DEAD_ON: Angle = Angle::degrees(2);
const LINED_UP: Angle = Angle::degrees(8);
/// It lobs a shell after an enemy that it lost no longer ago than this.
const FRESH: Ticks = Ticks(90);

impl Bot<'_> {
    /// An enemy's turret or barrier, while it has no enemy to shoot.
    pub(super) fn choose_structure(&self) -> Option<Vec2> {
        let is_free =
            self.level.fights && self.mind.target().is_none() && self.weapon().gun().is_some();
        is_free.then(|| self.machine_in_sight())?
    }

    /// Whether its gun fires over walls.
    pub(in super::super) fn lobs(&self) -> bool {
        self.mount.and_then(|own| own.vehicle.gun).is_some_and(|gun| self.content.lobs(gun))
    }

    /// Whether a wreck or an empty vehicle would take a shot at a place.
    pub(super) fn is_masked(&self, place: Vec2) -> bool {
        let (at, mut hulls) = (self.body.at, self.world.hulls());
        hulls.any(|(it, _)| {
            it.team == SCENERY
                && at.meets_circle(place - at, it.at, self.content[it.kind].radius).is_some()
        })
    }

    pub(super) fn plan_shot(&mut self, own: Mount) {
        self.mind.heading = self.mind.wheel.course.way();
        self.plan_aim();
        if self.level.fights && !self.mind.wind_up.is_running() {
            self.mind.wind_up = self.plan_throw().unwrap_or_default();
        }
        let lobs = self.lobs();
        let enemy = self.mind.quarry.filter(|it| it.in_sight || lobs && it.since < FRESH);
        let enemy = enemy.filter(|it| it.watched >= self.level.reaction);
        let Some(place) = self.mind.mark.or(enemy.map(|it| it.at)) else { return };
        let distance = place.distance(own.body.at);
        if lobs {
            self.mind.pitch = pitch_for(self.game, own.vehicle, distance);
        }
        let is_repairing = self.mind.wheel.buttons.has(Buttons::RELOAD);
        if distance <= self.reach() && !is_repairing && self.has_a_safe_shot(own, place, distance) {
            self.hold(Buttons::FIRE);
        }
    }

    fn has_a_safe_shot(&self, own: Mount, place: Vec2, distance: Fixed) -> bool {
        let (at, blast) = (own.body.at, self.weapon().blast.as_ref());
        if self.lobs() {
            let spot = at + (place - at).unit() * distance.max(own.vehicle.least);
            return blast.is_some_and(|it| {
                spot.is_near(place, it.radius) && self.is_safe_to_set_off(spot, it.radius)
            });
        }
        let is_in_line = |friend: Vec2| at.meets_circle(place - at, friend, Fixed::ONE).is_some();
        let endangers_a_friend =
            self.game.setup.options.friendly_fire && self.teammates().any(|it| is_in_line(it.at));
        !endangers_a_friend && !self.is_masked(place)
    }

    pub(super) fn work_turret(&mut self, own: Mount, input: &mut Input) {
        let wanted = self.wanted_yaw();
        input.set_aim(wanted, self.mind.pitch);
        let mut buttons = self.mind.wheel.buttons;
        let tolerance = if self.weapon().interval >= SLOW_RELOAD { DEAD_ON } else { LINED_UP };
        if !(wanted - own.body.yaw).is_within(tolerance) || self.is_pausing() {
            buttons.0 &= !Buttons::FIRE.0;
        }
        if self.mind.wind_up.is_running() {
            buttons = buttons | Buttons::THROW;
        }
        input.buttons = input.buttons | buttons;
    }
}
