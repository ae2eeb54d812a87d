//! What each team's ordered bodies see, and the buildings that it remembers.

use crate::{
    frame::Act,
    game::Game,
    math::Fixed,
    step::Step,
    world::{Building, SightGrid, Sighting, World},
};

/// The ticks between looks. All teams look on the same tick, so that none sees first.
const LOOK: u32 = 12;

/// Gives each team a grid to see through, in a mode that has armies.
pub fn open_eyes(step: &mut Step) {
    step.world.sight = SightGrid::new(&step.game.arena.grid, step.world.teams.len());
}

pub fn look(step: &mut Step) {
    if step.world.tick % LOOK != 1 {
        return;
    }
    let (game, world) = (step.game, &mut *step.world);
    for team in 0..world.teams.len() as u8 {
        let ordered = world.bodies.iter().filter(|body| {
            body.team == team && body.id.army().is_some() && body.act != Act::Planned
        });
        let eyes = ordered.map(|body| {
            let kind = &game.content[body.kind];
            (body.at, kind.sight, kind.flies())
        });
        game.refresh_sight(&mut world.sight, &world.fixtures, team, eyes);
    }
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
