//! What each team's ordered bodies see, and the buildings and scenery that it remembers.

use crate::{
    frame::Act,
    game::Game,
    math::{Fixed, Vec2},
    step::Step,
    world::{BodyId, Building, SightGrid, Sighting, World},
};

/// The ticks between looks. All teams look on the same tick, so that none sees first.
const LOOK: u32 = 12;

/// Gives each team a grid to see through, in a mode that has armies.
pub fn open_eyes(step: &mut Step) {
    step.world.sight = SightGrid::new(&step.game.arena.grid, step.world.teams.len());
}

/// Has fog hide what becomes of the arena's props. Every team knows how they stood at the start.
pub fn learn_scenery(step: &mut Step) {
    let (sites, world) = (step.game.arena.sites.len(), &mut *step.world);
    let mut seen = std::mem::take(&mut world.scenery_seen);
    seen.clear();
    seen.extend((0..world.teams.len() * sites).map(|nth| health_on(world, nth % sites)));
    world.scenery_seen = seen;
}

fn health_on(world: &World, site: usize) -> u16 {
    world.body(BodyId::of_prop(site)).map_or(0, |prop| prop.health as u16)
}

/// Runs before each team looks again, so that it keeps all that it has been shown.
fn remember_scenery(game: &Game, world: &mut World) {
    let sites = &game.arena.sites;
    let mut seen = std::mem::take(&mut world.scenery_seen);
    for (team, healths) in (0..).zip(seen.chunks_mut(sites.len().max(1))) {
        for (place, (site, health)) in sites.iter().zip(healths).enumerate() {
            if world.sight.sees_cell(team, site.cell) {
                *health = health_on(world, place);
            }
        }
    }
    world.scenery_seen = seen;
}

pub fn look(step: &mut Step) {
    if step.world.tick % LOOK != 1 {
        return;
    }
    let (game, world) = (step.game, &mut *step.world);
    remember_scenery(game, world);
    for team in 0..world.teams.len() as u8 {
        let ordered = world.bodies.iter().filter(|body| {
            body.team == team && body.id.army().is_some() && body.act != Act::Planned
        });
        let eyes = ordered.map(|body| {
            let kind = &game.content[body.kind];
            (body.at, kind.sight, kind.flies())
        });
        let scans = game.scans(&world.drops, |army| world.armies[usize::from(army)].team == team);
        let eyes = eyes.chain(scans).chain(game.soldiers_eyes(world, team));
        game.refresh_sight(&mut world.sight, &world.fixtures, team, eyes);
        if game.supply_rules().is_some() {
            super::supplies::drops::hide_in_smoke(game, world, team);
        }
    }
    remember_buildings(game, world);
}

fn remember_buildings(game: &Game, world: &mut World) {
    let mut sightings = std::mem::take(&mut world.sightings);
    sightings.retain(|it| world.building(it.id).is_some() || !game.army_sees(world, it.by, it.at));
    for army in 0..world.armies.len() as u8 {
        let is_revealed = game.is_revealed(world, army);
        for building in world.buildings_of(army).iter().filter(|it| it.is_laid()) {
            let teams = 0..world.teams.len() as u8;
            for seen in teams.filter_map(|team| sight(game, world, team, building, is_revealed)) {
                match sightings.binary_search_by_key(&(seen.by, seen.id), |it| (it.by, it.id)) {
                    Ok(place) => sightings[place] = seen,
                    Err(place) if sightings.room() > 0 => sightings.insert(place, seen),
                    Err(_) => {}
                }
            }
        }
    }
    world.sightings = sightings;
}

impl Game {
    /// The health that a team last saw a site's prop have, if fog now hides it. It is zero for one
    /// that was seen to be gone.
    pub(crate) fn last_seen_on(&self, world: &World, team: u8, place: usize) -> Option<u16> {
        let site = self.arena.sites.get(place)?;
        let is_hidden = self.vision.fog && !world.sight.sees_cell(team, site.cell);
        self.content[site.prop].kind.filter(|_| is_hidden)?;
        world.scenery_seen.get(usize::from(team) * self.arena.sites.len() + place).copied()
    }

    /// Where a team remembers a building or a prop to stand, which may have fallen since.
    pub(crate) fn remembered_at(&self, world: &World, team: u8, id: BodyId) -> Option<Vec2> {
        match id.site() {
            Some(place) => (self.last_seen_on(world, team, place)? > 0)
                .then(|| self.arena.sites[place].cell.middle()),
            None => world.sightings_by(team).find(|it| it.id == id).map(|it| it.at),
        }
    }

    /// An army with no depot cannot hide its last buildings.
    pub(crate) fn is_revealed(&self, world: &World, army: u8) -> bool {
        !self.depots(world, army).any(Building::is_laid)
    }
}

fn sight(game: &Game, world: &World, by: u8, it: &Building, is_revealed: bool) -> Option<Sighting> {
    let is_seen = world.army_of(it.id)?.team != by
        && (is_revealed || game.army_sees(world, by, it.square.middle()));
    let body = is_seen.then(|| world.body(it.id))??;
    Some(Sighting {
        by,
        id: it.id,
        kind: it.kind,
        team: body.team,
        at: body.at,
        health: body.health as u16,
        built: if it.is_finished() { Fixed::ONE } else { body.progress() },
    })
}
