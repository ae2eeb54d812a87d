//! The invariants of a world's bodies, and of what they carry, fire and are told.

use super::{
    Attacker, Body, Driver, HORDE, Inventory, Projectile, SCENERY, World,
    check::{Violation, is_close, is_part, require},
};
use crate::{
    content::{KindId, Perks, WeaponId},
    game::Game,
    math::Vec2,
    systems::phases::LONGEST_MATCH,
};

impl Game {
    pub(super) fn check_bodies(&self, world: &World) -> Result<(), Violation> {
        require!(world.bodies.is_sorted_by(|a, b| a.id < b.id), "the bodies are out of order");
        let soldiers = world.bodies.iter().filter(|body| body.is_soldier()).count();
        require!(soldiers == world.inventories.len(), "the inventories are not the soldiers'");
        world.bodies.iter().try_for_each(|body| self.check_body(world, body))?;
        let mut armed = world.bodies.iter().zip(&world.inventories);
        armed.try_for_each(|(body, inventory)| self.check_soldier(world, body, inventory))?;
        self.check_hulls(world)?;
        require!(
            world.active().end - soldiers + self.kept_bodies() <= super::MOST_BODIES,
            "there are too many bodies"
        );
        world.projectiles.iter().try_for_each(|it| self.check_projectile(world, it))?;
        self.check_armies(world)
    }

    fn check_body(&self, world: &World, body: &Body) -> Result<(), Violation> {
        let Body { at, velocity, push, intent, height, .. } = *body;
        require!(self.is_attacker(world, body.as_attacker()), "a body has no such kind or owner");
        require!(self.has_perks_of(body.perks), "a body has no such perk");
        let vectors = [at, velocity, push, intent.velocity, intent.aim, Vec2::new(height, height)];
        require!(vectors.into_iter().all(is_close), "a body is out of bounds");
        let most = if body.is_soldier() { self.content.soldier.pickups.most_health } else { 0 };
        require!(
            (1..=most.max(body.full_health)).contains(&body.health)
                && (1..=u16::MAX.into()).contains(&body.full_health)
                && body.falling.is_none(),
            "a body's health is out of range"
        );
        require!(body.born <= world.tick, "a body is not born yet");
        require!(body.left <= body.lasts && body.lasts <= LONGEST_MATCH, "an act is out of range");
        let lit_by = body.burn.and_then(|burn| burn.by);
        require!(
            lit_by
                .is_none_or(|(by, weapon)| self.is_attacker(world, by) && self.has_weapon(weapon)),
            "a fire has no such owner"
        );
        let is_whole = |site| world.fixtures.get(site).is_some_and(|it: &super::Fixture| !it.clear);
        require!(body.id.site().is_none_or(is_whole), "a prop has no such site");
        let army = body.id.army().map(|army| world.armies.get(usize::from(army)));
        require!(
            army.is_none_or(
                |army| army.is_some_and(|it| it.team == body.team && body.id.number() < it.births)
            ),
            "a body has no such army"
        );
        require!(is_its_driver(body), "a body has another's driver");
        Ok(())
    }

    fn check_soldier(
        &self,
        world: &World,
        body: &Body,
        inventory: &Inventory,
    ) -> Result<(), Violation> {
        require!(body.owner == body.id.seat(), "a soldier is not its seat's");
        require!(body.team == world.seat(body.seat()).team, "a body is not on its seat's team");
        let cell = self.arena.grid.cell(body.at);
        require!(self.ground(world).is_open(cell), "a body is inside scenery");
        require!(self.content.has_all(inventory.kit), "a soldier has no such kit");
        let dashes = [inventory.footwork.dodge.map(|it| it.0), inventory.footwork.haul];
        require!(dashes.into_iter().flatten().all(is_close), "a soldier is too fast");
        require!(is_part(inventory.heat), "a gun is too hot");
        require!(usize::from(inventory.held) < inventory.weapons.len(), "a body holds nothing");
        for carried in &inventory.weapons {
            require!(self.has_weapon(carried.weapon), "a body carries no such weapon");
            require!(
                carried.loaded <= carried.magazine
                    && carried.magazine <= 2 * self.content[carried.weapon].magazine,
                "a magazine is overfull"
            );
            let most = self.content[self.content.pool_of(carried.weapon)].reserve.unwrap_or(0);
            require!(carried.reserve.unwrap_or(0) <= most, "a reserve is overfull");
        }
        Ok(())
    }

    fn check_projectile(&self, world: &World, projectile: &Projectile) -> Result<(), Violation> {
        let Projectile { by, flight, weapon, perks, age, .. } = *projectile;
        require!(by.is_none_or(|by| self.is_attacker(world, by)), "a shot has no such owner");
        require!(self.has_weapon(weapon) && self.has_perks_of(perks), "a shot has no such weapon");
        let vectors = [flight.at, flight.velocity, Vec2::new(flight.height, flight.climb)];
        require!(vectors.into_iter().all(is_close), "a shot is out of bounds");
        require!(age.0 <= world.tick, "a shot is older than the match");
        Ok(())
    }

    fn is_attacker(&self, world: &World, by: Attacker) -> bool {
        self.has_kind(by.kind)
            && by.seat.is_none_or(|seat| world.has_seat(seat))
            && (world.has_team(Some(by.team)) || matches!(by.team, HORDE | SCENERY))
    }

    fn has_kind(&self, kind: KindId) -> bool {
        self.content.kinds.has(kind)
    }

    fn has_weapon(&self, weapon: WeaponId) -> bool {
        self.content.weapons.has(weapon)
    }

    fn has_perks_of(&self, perks: Perks) -> bool {
        perks.iter().all(|perk| self.content.perks.has(perk))
    }
}

fn is_its_driver(body: &Body) -> bool {
    match body.driver {
        Driver::Controls(seat) => body.id.is_hull() || body.id.seat() == Some(seat),
        Driver::Orders(_) => body.id.army().is_some(),
        Driver::Lent(loan) => body.id.army().is_some() && is_close(loan.heading),
        Driver::Instinct(_) | Driver::None => !body.is_soldier(),
    }
}
