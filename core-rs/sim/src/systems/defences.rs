//! What guards a team's base: fixed turrets, and an area that enemies cannot enter or shoot into.

use crate::{
    arena::Area,
    content::Gait,
    frame::{Act, EventKind, ProjectileKind},
    game::Game,
    math::{Angle, Fixed, Vec2, chance::derive_id},
    space::Ground,
    step::Step,
    world::{Body, BodyId, Driver, Projectile, Urges, World},
};
use std::ops::Range;

/// The furthest that a body is put back in a tick. It is under any girth, so no wall is crossed.
const LONGEST_PUSH: Fixed = Fixed::ratio(3, 10);
/// No kind has a larger radius.
const WIDEST: Fixed = Fixed::whole(2);
/// The cause from which the ids of turrets derive.
const MOUNTED: u32 = 0xBA5E;

impl Game {
    /// The team that has a base this round, by the base's place among the arena's.
    fn holder_of(&self, world: &World, base: usize) -> Option<u8> {
        (0..self.setup.teams).find(|&team| self.base_number(world, team) == Some(base))
    }

    /// The team that each of the arena's protected areas shelters now, if it shelters one.
    pub(crate) fn protected_areas(
        &self,
        world: &World,
    ) -> impl Iterator<Item = (&Area, Option<u8>)> {
        let areas = self.arena.protected.iter().enumerate();
        let stand = self.mode.file.protected_areas && !self.is_coop();
        areas.map(move |(base, area)| (area, self.holder_of(world, base).filter(|_| stand)))
    }

    /// The team in whose protected area a point is.
    pub(crate) fn protector_at(&self, world: &World, at: Vec2) -> Option<u8> {
        let base = self.arena.protected.iter().position(|area| area.contains(at))?;
        self.protected_areas(world).nth(base)?.1
    }

    /// Whether a point is in the protected area of one of a team's enemies.
    pub(crate) fn is_barred(&self, world: &World, team: u8, at: Vec2) -> bool {
        self.protector_at(world, at).is_some_and(|holder| holder != team)
    }

    /// Whether a body is in its own team's protected area, where no enemy can hurt it.
    pub(crate) fn is_protected(&self, world: &World, body: &Body) -> bool {
        self.protector_at(world, body.at) == Some(body.team)
    }
}

/// Stands a turret on each mount, for the team at the nearest base. A fallen one stays down.
pub fn raise_turrets(step: &mut Step) {
    let game = step.game;
    if !game.mode.file.base_turrets || game.is_coop() {
        return;
    }
    for (number, &(at, kind)) in (0..).zip(&game.arena.mounts) {
        let bases = game.arena.bases.iter().enumerate();
        let nearest = bases.min_by_key(|&(_, &base)| game.nearness(at, base));
        let team = nearest.and_then(|(base, _)| game.holder_of(step.world, base));
        if let Some(team) = team.filter(|_| step.has_room_for_a_body()) {
            let id = BodyId::of_machine(derive_id(MOUNTED, number));
            let body = step.new_body(id, kind, team, at, Angle::of(game.arena.centre - at));
            let driver = Driver::Instinct(Urges::default());
            step.add_body(Body { driver, act: Act::Moving, ..body });
        }
    }
}

/// Stops each body at the edge of an enemy's protected area. One that was put inside can walk out.
pub fn keep_out(step: &mut Step, slots: Range<usize>) {
    let game = step.game;
    for base in 0..game.arena.protected.len() {
        let Some((&area, Some(holder))) = game.protected_areas(step.world).nth(base) else {
            continue;
        };
        let rim = Vec2::new(WIDEST, WIDEST);
        let surrounds = Area { min: area.min - rim, max: area.max + rim };
        for slot in slots.clone() {
            if !surrounds.contains(step.world.bodies[slot].at) {
                continue;
            }
            let ground =
                Ground::new(&game.arena.grid, &step.world.fixtures).under(&step.world.covered);
            let body = &mut step.world.bodies[slot];
            let kind = &game.content[body.kind];
            let (gap, reach) = (body.at - area.clamp(body.at, Fixed::ZERO), kind.radius);
            let is_enemy = body.team != holder && body.team < game.setup.teams;
            let touches = gap != Vec2::ZERO && gap.is_near(Vec2::ZERO, reach);
            if is_enemy && touches && kind.moves.gait != Gait::Fixed {
                let away = gap.unit();
                let push = away * (reach - gap.length()).min(LONGEST_PUSH);
                let rolled = || crate::deferred(|| ground.roll(body.at, push, reach));
                body.at = if body.id.is_hull() { rolled() } else { body.at + push };
                body.velocity += away * -body.velocity.along(away).min(Fixed::ZERO);
            }
        }
    }
}

/// Ends a shot or a throw that has flown into an enemy's protected area, and says whether it did.
pub fn stops(step: &mut Step, projectile: &Projectile) -> bool {
    use ProjectileKind::{Blade, Grenade, Machine, Shot};
    let is_barred = |team| step.game.is_barred(step.world, team, projectile.at());
    let stops = !step.game.arena.protected.is_empty()
        && matches!(projectile.kind, Shot | Grenade | Blade | Machine)
        && projectile.team().is_some_and(is_barred);
    if stops {
        step.report_projectile(EventKind::Impact, 0, projectile, Fixed::ZERO);
    }
    stops
}
