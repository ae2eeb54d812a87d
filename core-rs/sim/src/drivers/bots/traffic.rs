//! A bot among vehicles, on foot or in one: going round hulls, keeping from under them, and finding
//! the battle on a large arena. All of this is deferred.

use super::{Bot, Goal, Role};
use crate::{
    math::{Fixed, Vec2, chance::Roll},
    world::Body,
};

/// How far beyond itself it looks for a hull in its way, and how much room it gives one.
const LOOKS: Fixed = Fixed::whole(2);
const BERTH: Fixed = Fixed::ratio(1, 4);
/// The seconds of a vehicle's path that a soldier keeps out of.
const ONCOMING: Fixed = Fixed::ratio(6, 5);
/// The nearest that a soldier wants to be to armour.
const RESPECT: Fixed = Fixed::whole(5);
/// How far it goes for something that can hurt armour, while it has nothing.
const FORAGE: Fixed = Fixed::whole(8);
/// A place that is this near is not worth a journey.
const NEARBY: Fixed = Fixed::whole(6);

impl Bot<'_> {
    fn girth(&self) -> Fixed {
        self.mount.map_or(&self.content[self.body.kind], |own| own.kind).radius
    }

    /// The first hull that it would meet within some distance, going a way that is a tile long.
    pub(super) fn hull_in_the_way(&self, way: Vec2, within: Fixed) -> Option<&Body> {
        let (at, girth) = (self.body.at, self.girth());
        let others = self.world.hulls().map(|(it, _)| it).filter(|it| {
            it.at.is_near(at, within + girth + Fixed::ONE) && it.owner != self.body.owner
        });
        let met = others.filter(|it| {
            let (gap, apart) = (it.at - at, girth + self.content[it.kind].radius);
            let ahead = gap.along(way);
            let is_leaving = it.velocity.along(way) > self.body.velocity.along(way).max(Fixed::ONE);
            ahead > Fixed::ZERO
                && ahead < within + apart
                && gap.along(way.right()).abs() < apart
                && !is_leaving
        });
        met.min_by_key(|it| self.game.nearness(at, it.at))
    }

    /// A way, bent to pass a hull that is in it. With no room to pass, it shoves.
    pub(super) fn round_hulls(&self, way: Vec2) -> Vec2 {
        let (at, ahead) = (self.body.at, way.unit());
        let Some(hull) = self.hull_in_the_way(ahead, LOOKS) else { return way };
        let (gap, apart) = (hull.at - at, self.girth() + self.content[hull.kind].radius + BERTH);
        let (toward, sine) = (gap.unit(), (apart / gap.length().max(apart)));
        // Two who meet head on both keep right.
        let near_side = if gap.along(ahead.right()) > BERTH { -sine } else { sine };
        let tangents = [near_side, -near_side]
            .map(|it| toward * Fixed::ONE.other_leg(sine) + toward.right() * it);
        let open = tangents.into_iter().find(|&it| self.can_go(it * apart));
        open.map_or(way, |it| it * way.length())
    }

    /// How a soldier fights armour: out of its path, and at a distance unless it can hurt it.
    pub(super) fn way_from_armour(&mut self, goal: Option<Goal>) -> Option<Vec2> {
        let target = self.mind.target().filter(|it| it.watched >= self.level.reaction)?;
        let (at, foe) = (self.body.at, self.vehicle_of(&target)?);
        let (path, away) = (foe.body.velocity * ONCOMING, (at - target.at).unit());
        if foe.body.at.meets_circle(path, at, foe.kind.radius + Fixed::ONE).is_some() {
            let right = if path == Vec2::ZERO { away } else { path.unit().right() };
            self.mind.flees = true;
            return Some(self.open_way(if away.along(right) < Fixed::ZERO {
                -right
            } else {
                right
            }));
        }
        if goal.is_some_and(|it| matches!(it.role, Role::Run | Role::Recover)) {
            return None;
        }
        if !self.has_charges()
            && let Some(pickup) = self.wanted_pickup(FORAGE)
        {
            return Some(self.toward(pickup));
        }
        at.is_near(target.at, RESPECT).then(|| self.open_way(away))
    }

    /// Whether it carries a rocket, a mine or a grenade.
    pub(super) fn has_charges(&self) -> bool {
        let mut usable = self.inventory.weapons.iter().filter(|it| it.is_usable());
        usable.any(|it| self.content[it.weapon].blast.is_some())
    }

    /// Where to look for a fight: at one of the arena's prizes, and often that nearest to a teammate
    /// who is firing. Zones count double, as they tend to lie on the flanks.
    pub(super) fn front(&self, roll: Roll) -> Option<Vec2> {
        let (arena, at, team) = (&self.game.arena, self.body.at, self.body.team);
        let is_worth_it = |place: &Vec2| {
            !place.is_near(at, NEARBY) && !self.game.is_barred(self.world, team, *place)
        };
        let fights = self.teammates().filter(|it| it.revealed_for.is_running()).map(|it| it.at);
        let fight = fights.filter(is_worth_it).min_by_key(|&it| self.game.nearness(at, it));
        let home = self.game.base(self.world, team);
        let bases = arena.bases.iter().filter(|&&it| home.is_some_and(|home| home != it));
        let prizes = [&arena.zones, &arena.zones, &arena.chain].into_iter().flatten();
        let prizes = prizes.chain(bases).chain([&arena.centre]).copied().filter(is_worth_it);
        match fight.filter(|_| roll.sign() > 0) {
            Some(fight) => prizes.min_by_key(|&it| self.game.nearness(fight, it)),
            None => roll.pick(prizes),
        }
    }
}
