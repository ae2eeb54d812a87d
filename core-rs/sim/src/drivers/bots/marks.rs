//! What a bot does with the arena: the things that are worth a shot, and the switches.

use super::{Bot, Role, mind::Quarry};
use crate::{
    arena::{Cell, Deed, Rule, Trigger},
    content::{Kind, Prop},
    math::{Fixed, Vec2},
    systems::wiring::switch_in_reach,
};

/// How far it looks for a crate to open.
const CRATE_RANGE: Fixed = Fixed::whole(7);
/// How far clear of a blast it wants to be.
const MARGIN: Fixed = Fixed::HALF;

impl Bot<'_> {
    /// What to shoot in place of a soldier: a barrel beside its target or a machine well before it,
    /// or with nobody in sight, any enemy machine or a crate.
    pub(super) fn choose_mark(&self) -> Option<Vec2> {
        let weapon = self.weapon();
        if !self.level.fights || weapon.gun().is_none() || weapon.blast.is_some() {
            return None;
        }
        match self.mind.target() {
            Some(target) => self.barrel_beside(&target).or_else(|| self.machine_before(&target)),
            None => self
                .wreck_in_sight()
                .or_else(|| self.machine_in_sight())
                .or_else(|| self.crate_in_sight()),
        }
    }

    /// What its orders are to wreck, once it has a safe shot.
    fn wreck_in_sight(&self) -> Option<Vec2> {
        let goal =
            self.game.mission.and_then(|_| self.goal()).filter(|it| it.role == Role::Wreck)?;
        let blast = self.explosives().find(|&(at, _)| at == goal.at);
        let is_safe = blast.is_none_or(|(at, radius)| self.is_safe_to_set_off(at, radius));
        (is_safe && self.can_shoot(goal.at)).then_some(goal.at)
    }

    fn barrel_beside(&self, target: &Quarry) -> Option<Vec2> {
        let is_apt = |&(at, radius): &(Vec2, Fixed)| {
            at.is_near(target.at, radius - Fixed::ONE)
                && self.is_safe_to_set_off(at, radius)
                && self.can_shoot(at)
        };
        let apt = self.explosives().filter(is_apt).map(|(at, _)| at);
        apt.min_by_key(|&at| (at - target.at).squared())
            .filter(|_| self.judges_well(target.body.luck()))
    }

    fn machine_before(&self, target: &Quarry) -> Option<Vec2> {
        let within = target.at.distance(self.body.at) * 2 / 3;
        let machine = self.judges_well(target.body.luck()).then(|| self.machine_in_sight())?;
        machine.filter(|at| at.is_near(self.body.at, within))
    }

    fn crate_in_sight(&self) -> Option<Vec2> {
        let crates =
            self.whole_props().filter(|(prop, _)| prop.loot && self.game.has_weapon_pickups());
        let near = crates
            .map(|(_, at)| at)
            .filter(|&at| at.is_near(self.body.at, CRATE_RANGE) && self.can_shoot(at));
        near.min_by_key(|&at| (at - self.body.at).squared())
    }

    /// Each barrel and canister, with the radius of its blast.
    pub(super) fn explosives(&self) -> impl Iterator<Item = (Vec2, Fixed)> {
        self.whole_props().filter_map(|(prop, at)| {
            Some((at, self.content[prop.releases?].blast.as_ref()?.radius))
        })
    }

    fn whole_props(&self) -> impl Iterator<Item = (&Kind, Vec2)> {
        self.world.props().iter().map(|prop| (&self.content[prop.kind], prop.at))
    }

    /// Whether a blast would spare it, and any friend that it could hurt.
    pub(super) fn is_safe_to_set_off(&self, at: Vec2, radius: Fixed) -> bool {
        let friendly_fire = self.game.setup.options.friendly_fire;
        let endangers_a_friend =
            friendly_fire && self.teammates().any(|friend| at.is_near(friend.at, radius * 2));
        !(at.is_near(self.body.at, radius + MARGIN) || endangers_a_friend)
    }

    /// Whether it sees a thing, in range, with nothing else in the way of a shot.
    pub(super) fn can_shoot(&self, at: Vec2) -> bool {
        let (from, ground) = (self.body.at, self.ground());
        let own_tile = ground.tile(Cell::at(at)).fixture;
        at.is_near(from, self.weapon().range.min(self.reach()) * 9 / 10)
            && self.sees(at)
            && self.game.has_clear_shot(self.world, self.body, at)
            && ground
                .trace(from, at - from, |tile, _| {
                    tile.piece.stops_shots() && (own_tile.is_none() || tile.fixture != own_tile)
                })
                .is_none()
    }

    /// A switch in reach that would open a door, light a lamp, or shut a door on a pursuer.
    pub(super) fn wanted_switch(&self) -> Option<&Prop> {
        let (arena, fixtures) = (&self.game.arena, &self.world.fixtures);
        let switch = switch_in_reach(self.game, self.world, self.body)?;
        let keeps_out = |place: usize| {
            let door = arena.sites[place].cell.middle();
            let is_beyond = |it: Quarry| (it.at - door).dot(self.body.at - door) < Fixed::ZERO;
            self.body.health * 2 < self.body.full_health && self.mind.quarry.is_some_and(is_beyond)
        };
        let helps = |rule: &Rule, place: usize| match rule.deed {
            Deed::Open | Deed::Light | Deed::Toggle => !fixtures[place].on,
            Deed::Shut => fixtures[place].on && keeps_out(place),
            _ => false,
        };
        let is_wanted = arena.rules.iter().any(|rule| {
            matches!(rule.when, Trigger::Switch(place) if place == switch)
                && rule.at.iter().any(|&place| helps(rule, place))
        });
        is_wanted.then(|| &self.content[arena.sites[switch].prop])
    }
}
