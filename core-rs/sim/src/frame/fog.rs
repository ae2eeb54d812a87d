//! The viewer's fog mask.

use super::viewer::Viewer;
use crate::{
    game::Game,
    space::{
        fog::{Cloud, Known, Outlook},
        sight::Eye,
    },
    world::{Projectile, World},
};

/// It is empty when nothing is hidden.
pub fn mask(viewer: &Viewer) -> Vec<u8> {
    if viewer.sees_all() {
        return Vec::new();
    }
    let eyes = viewer.lookouts.iter().map(|body| viewer.game.eye(body)).collect();
    let (world, outlook) = (viewer.world, viewer.game.outlook(viewer.world, eyes));
    let team = viewer.army_team();
    outlook.fog(|cell| match team {
        Some(team) if world.sight.sees_cell(team, cell) => Known::Seen,
        Some(team) if !world.sight.has_explored_cell(team, cell) => Known::Unexplored,
        _ => Known::Unseen,
    })
}

impl Game {
    pub(crate) fn outlook<'a>(&'a self, world: &'a World, eyes: Vec<Eye>) -> Outlook<'a> {
        let cloud = |it: &Projectile| Some(Cloud { at: it.at(), radius: it.cloud(&self.content)? });
        Outlook {
            ground: self.ground(world),
            eyes,
            clouds: world.projectiles.iter().filter_map(cloud).collect(),
            into_smoke: self.content.soldier.senses.bush,
            walls_hide: self.vision.walls,
            screens: self.is_commanded().then_some(&self.arena.sites[..]),
        }
    }
}
