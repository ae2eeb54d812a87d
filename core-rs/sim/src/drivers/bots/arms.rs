//! A bot picks its weapon by range, reloads when it is safe to, and throws.

use super::{Bot, mind::Quarry};
use crate::{
    content::{Action, Stat, Weapon},
    input::{Buttons, Command, Input},
    math::{Fixed, Ticks},
    space::flight::WEAKEST_THROW,
    world::Carried,
};

/// The distance that it readies for when it knows of nobody.
const USUAL_RANGE: Fixed = Fixed::whole(5);
/// How much better another weapon must be to be worth drawing, in tiles from its best distance.
const HABIT: Fixed = Fixed::ratio(3, 2);
/// How much worse an empty weapon is in a fight.
const EMPTY: Fixed = Fixed::whole(4);
/// How much better a blade is for being one that it can throw.
const THROWABLE: Fixed = Fixed::whole(9);
/// How much better a rocket is against armour.
const PIERCING: Fixed = Fixed::whole(12);
/// It lays a mine for a vehicle that is this near.
const ONCOMING: Fixed = Fixed::whole(7);
/// The time between thoughts of throwing.
const THROW_REST: Ticks = Ticks::seconds(2);
/// The part of a throw's distance that is flight. It rolls the rest.
const CARRY: Fixed = Fixed::ratio(9, 10);
/// It lays a mine where it has lately met an enemy, once it has been alone this long.
const ALONE: Ticks = Ticks::seconds(1);

impl Bot<'_> {
    pub(super) fn handle_weapons(&mut self, input: &mut Input) {
        if !self.level.fights || self.mind.wind_up.is_running() {
            return;
        }
        if let Some(wind_up) = self.plan_throw() {
            self.mind.wind_up = wind_up;
        } else if let Some(slot) = self.better_slot() {
            input.command = Some(Command::Slot(slot));
        } else if self.mind.target().is_none()
            && self.mind.mark.is_none()
            && self.inventory.in_hand().can_reload()
        {
            input.buttons = Buttons::RELOAD;
        }
    }

    /// The slot of a weapon that suits the range better than the one in hand.
    fn better_slot(&self) -> Option<u8> {
        let target = self.mind.target();
        let distance = target.map_or(USUAL_RANGE, |target| target.at.distance(self.body.at));
        let is_armoured = target.is_some_and(|target| target.is_armoured);
        let worth = |carried: &Carried| {
            let weapon = &self.content[carried.weapon];
            let empty = EMPTY * i32::from(target.is_some() && !carried.is_loaded());
            let too_close =
                weapon.blast.as_ref().is_some_and(|blast| distance < blast.radius + Fixed::ONE);
            let merit = Fixed::whole(weapon.slot.min(3).into()) * 2
                + THROWABLE * i32::from(weapon.hurl().is_some() && !is_armoured)
                + PIERCING * i32::from(weapon.blast.is_some() && is_armoured);
            let range = weapon.hurl().map_or(weapon.range, |hurl| hurl.range);
            merit
                - (distance - weapon.best_at).abs()
                - empty
                - EMPTY * i32::from(too_close || distance > range)
        };
        // A thrown weapon is drawn only when it never runs out, and so is the main one.
        let drawable = |it: &&Carried| {
            it.is_usable() && (!self.content[it.weapon].is_thrown() || it.reserve.is_none())
        };
        let best = self.inventory.weapons.iter().filter(drawable).max_by_key(|it| worth(it))?;
        let thinks_of_it = target.is_none_or(|target| self.judges_well(target.body.luck()));
        (thinks_of_it && worth(best) > worth(self.inventory.in_hand()) + HABIT)
            .then_some(self.content[best.weapon].slot)
    }

    /// How long to hold the throw button, if now is the time.
    pub(super) fn plan_throw(&mut self) -> Option<Ticks> {
        let weapon =
            &self.content[self.inventory.weapons[self.inventory.throwable(self.content)?].weapon];
        let quarry = self.mind.quarry.filter(|_| !self.mind.throw_rest.is_running())?;
        let wind_up = match weapon.action {
            Action::Mine(_) => {
                let is_oncoming = quarry.is_armoured && quarry.at.is_near(self.body.at, ONCOMING);
                (quarry.since > ALONE || is_oncoming).then_some(Ticks(1))?
            }
            Action::Machine(_) => {
                let half = Ticks(weapon.charge.0.div_ceil(2).max(1));
                let wind_up = if quarry.in_sight { half } else { Ticks(1) };
                quarry.at.is_near(self.body.at, weapon.range * 3 / 2).then_some(wind_up)?
            }
            _ => self.wind_up_for(weapon, &quarry)?,
        };
        self.mind.throw_rest = THROW_REST;
        (self.inventory.throwable(self.content) == Some(self.inventory.held.into())
            || quarry.is_armoured
            || self.judges_well(self.world.tick))
        .then_some(wind_up)
    }

    fn wind_up_for(&self, weapon: &Weapon, quarry: &Quarry) -> Option<Ticks> {
        let distance = quarry.at.distance(self.body.at);
        let range = weapon.throw()?.0 * self.content.stat(self.body.perks, Stat::Throw);
        let wanted = match (&weapon.blast, weapon.hurl()) {
            (Some(blast), _) => self.is_safe_to_set_off(quarry.at, blast.radius),
            (None, Some(_)) => quarry.in_sight && distance > weapon.range,
            // Smoke is for getting away.
            (None, None) => self.body.health * 5 < self.body.full_health * 2,
        };
        // A blade must still be in the air when it gets there.
        let flight = if weapon.hurl().is_some() { distance * 4 / 3 } else { distance * CARRY };
        let power =
            ((flight / range - WEAKEST_THROW) / (Fixed::ONE - WEAKEST_THROW)).min(Fixed::ONE);
        let ready = quarry.watched >= self.level.reaction && distance <= range.min(self.reach());
        (wanted && ready && self.ground().has_line_of_fire(self.body.at, quarry.at))
            .then(|| Ticks((power * weapon.charge.0 as i32).round().max(1) as u32))
    }
}
