//! The invariants of a world's armies, their buildings and their orders.

use super::{
    Body, BodyId, Building, MOST_BODIES, MOST_QUEUED, MOST_WEALTH, Orders, Sighting, Task, World,
    check::{Violation, is_close, is_part, require},
};
use crate::{frame::Act, game::Game, math::Vec2, order::Verb, systems::phases::LONGEST_MATCH};

impl Game {
    pub(super) fn check_armies(&self, world: &World) -> Result<(), Violation> {
        require!(world.armies.is_empty() || self.mode.rules.has_armies(), "its mode has no armies");
        for army in &world.armies {
            require!(world.has_team(Some(army.team)), "an army has no such team");
            require!(self.content.factions.has(army.faction), "an army has no such faction");
            require!(army.births < BodyId::MOST_BIRTHS, "an army has had too many births");
            let wealth = army.tin.max(army.oil).max(army.gathered);
            require!(wealth <= MOST_WEALTH && army.orders < 1 << 30, "an army has too much");
            require!(army.plans.is_sound(world.tick), "a commander's plans are out of range");
            let ticks = [army.out.map(|it| it.tick), army.ping.map(|it| it.tick)];
            require!(
                ticks.iter().all(|&tick| tick <= Some(world.tick)),
                "an army is ahead of time"
            );
            let mut places = army.ping.map(|it| it.at).into_iter().chain([army.start]);
            require!(places.all(is_close), "an army's start or ping is out of range");
        }
        self.check_chairs(world)?;
        require!(
            world.armies.is_empty() || world.sight.fits(&self.arena.grid, world.teams.len()),
            "what the armies see is another arena's"
        );
        require!(world.orders_given < 1 << 30, "too many orders have been given");
        for order in world.orders.iter() {
            let is_past = order.given <= world.tick && order.serial < world.orders_given;
            require!(is_past && is_sound(&order.task), "an order is out of range");
        }
        let mut minds = world.bodies.iter().filter_map(|body| body.orders());
        require!(minds.all(are_sound), "a body's orders are out of range");
        let lent = |army| world.bodies_of_army(army).iter().filter_map(Body::loan).count();
        require!((0..world.armies.len() as u8).all(|it| lent(it) <= 1), "an army lends two units");
        require!(
            world.buildings.is_sorted_by(|a, b| a.id < b.id),
            "the buildings are out of order"
        );
        let stands = |building| self.stands(world, building);
        require!(world.buildings.iter().all(stands), "a building is not its body's");
        let is_listed = |body: &Body| {
            let is_one = body.id.army().is_some() && self.content[body.kind].building.is_some();
            !is_one || world.building(body.id).is_some()
        };
        require!(world.bodies.iter().all(is_listed), "a building has no footprint");
        let tiles =
            || world.buildings.iter().filter(|it| it.is_laid()).flat_map(|it| it.square.cells());
        let covered =
            tiles().fold(0, |sum, cell| sum + if world.covered.has(cell) { 1 } else { 1 << 16 });
        require!(
            covered == u64::from(world.covered.count()),
            "the covered tiles are not the buildings'"
        );
        let is_known = |it: &Sighting| {
            self.content.kinds.has(it.kind)
                && [it.by, it.team].into_iter().all(|team| world.has_team(Some(team)))
                && is_close(it.at)
                && is_part(it.built)
        };
        require!(world.sightings.iter().all(is_known), "a sighting is out of range");
        let lies = |it: &super::Wreck| {
            self.content.kinds.has(it.kind) && is_close(it.at) && it.fell <= world.tick
        };
        require!(world.wrecks.iter().all(lies), "a wreck is out of range");
        Ok(())
    }

    fn check_chairs(&self, world: &World) -> Result<(), Violation> {
        let teams = || world.armies.iter().map(|army| army.team);
        if self.has_ranks() {
            require!(teams().eq(0..self.setup.teams), "the armies are not the teams'");
        } else if self.is_commanded() {
            let chairs = world.armies.iter().map(|army| army.chair);
            let are_theirs = teams().eq(world.seats.iter().map(|seat| seat.team));
            require!(
                are_theirs && chairs.eq((0..world.room()).map(Some)),
                "the armies are not the seats'"
            );
        }
        for army in &world.armies {
            let is_level = |level| usize::from(level) < self.content.bots.levels.len();
            require!(army.level.is_none_or(is_level), "a chair has no such level");
            require!(army.chair.is_none_or(|it| world.has_seat(it)), "a chair has no such seat");
            if self.is_commanded() {
                let team = army.chair.and_then(|seat| world.team_of(seat));
                require!(team == Some(army.team), "a chair holds nobody of its team");
                let is_standing = army.chair.is_some_and(|seat| world.is_standing(seat));
                require!(!is_standing, "a commander has a soldier");
            }
        }
        Ok(())
    }

    fn stands(&self, world: &World, building: &Building) -> bool {
        let Building { id, kind, square, .. } = *building;
        let is_its = |body: &Body| {
            (body.kind, body.at) == (kind, square.middle())
                && (body.act != Act::Planned) == building.is_laid()
        };
        world.body(id).is_some_and(is_its)
            && id.army().is_some()
            && self.content[kind].building.as_ref().is_some_and(|it| it.size == square.size)
            && square.cells().all(|cell| self.arena.grid.index(cell).is_some())
            && building.worked <= world.tick
            && building.rally.is_none_or(is_close)
            && building.queue.iter().all(|&item| self.content.cost(item).is_some())
    }
}

fn are_sound(orders: &Orders) -> bool {
    orders.queued <= MOST_QUEUED
        && orders.charge <= LONGEST_MATCH
        && orders.task.as_ref().is_none_or(is_sound)
}

fn is_sound(task: &Task) -> bool {
    usize::from(task.rank) < MOST_BODIES
        && Verb::places(task.verb)
            .chain([task.offset, Vec2::new(task.pace, task.pace)])
            .all(is_close)
}
