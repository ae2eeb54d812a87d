//! Who can see and hear what. Frames and bots both ask here, so they agree.

use crate::{
    arena::Cell,
    content::{CONTENT, Perks, Piece, Stat},
    frame::Act,
    game::Game,
    math::{Fixed, Vec2},
    setup::VisionChoices,
    world::{Body, World},
};

/// A match's vision settings.
#[derive(Clone, Copy)]
pub struct Vision {
    pub fog: bool,
    pub range: Fixed,
    pub walls: bool,
    pub shared: bool,
}

impl Vision {
    /// The settings left when each layer overrides those before it.
    pub fn layered(layers: [VisionChoices; 3]) -> Self {
        let on = |choice: fn(&VisionChoices) -> Option<bool>| {
            layers.iter().rev().find_map(choice).unwrap_or(true)
        };
        let range = layers.iter().rev().find_map(|layer| layer.range);
        Self {
            fog: on(|layer| layer.fog),
            range: Fixed::whole(range.unwrap_or(CONTENT.soldier.senses.sight).into()),
            walls: on(|layer| layer.walls),
            shared: on(|layer| layer.shared),
        }
    }
}

/// Where something looks from, and how far it sees.
#[derive(Clone, Copy)]
pub struct Eye {
    pub at: Vec2,
    pub range: Fixed,
}

/// An enemy soldier, or a creature.
#[derive(Clone, Copy)]
pub struct Foe {
    pub id: u32,
    pub at: Vec2,
    pub seat: Option<u8>,
}

impl Game {
    pub(crate) fn eye(&self, body: &Body) -> Eye {
        let scope = if body.is_scoped() { CONTENT.soldier.senses.scoped } else { Fixed::ONE };
        Eye { at: body.at, range: self.vision.range * body.stat(Stat::Sight) * scope }
    }

    pub(crate) fn sees_point(&self, world: &World, eye: Eye, point: Vec2) -> bool {
        !self.vision.fog || self.is_exposed(eye, point) && self.is_unblocked(world, eye.at, point)
    }

    /// Whether an eye sees an enemy. Carriers always show.
    pub(crate) fn sees_enemy(&self, world: &World, eye: Eye, body: &Body) -> bool {
        if !self.vision.fog || world.is_carrier(body) {
            return true;
        }
        if !self.is_exposed(eye, body.at) {
            return false;
        }
        let eye = eye.at;
        if self.concealment(world, body).is_some_and(|within| !eye.is_near(body.at, within)) {
            return false;
        }
        // A shoulder past a corner can be shot, so it can be seen.
        self.is_unblocked(world, eye, body.at) || {
            let shoulder = (body.at - eye).unit().right() * (CONTENT.soldier.radius * 7 / 8);
            [shoulder, -shoulder].into_iter().any(|it| self.is_unblocked(world, eye, body.at + it))
        }
    }

    /// Of a team's enemies that are seen, can be hurt and have no wall in front of them, the one
    /// that `rank` puts first. It passes over those that it gives no rank.
    pub(crate) fn best_shot<R: Ord>(
        &self,
        world: &World,
        eye: Eye,
        team: Option<u8>,
        rank: impl Fn(Foe) -> Option<R>,
    ) -> Option<Foe> {
        let soldiers =
            world.bodies.iter().filter(|it| Some(it.team) != team && !it.shield.is_running());
        let soldiers =
            soldiers.map(|it| (Foe { id: it.id, at: it.at, seat: Some(it.seat) }, Some(it)));
        let creatures = world.creatures.iter().filter(|it| it.act != Act::Asleep);
        let creatures = creatures.map(|it| (Foe { id: it.id, at: it.at, seat: None }, None));
        let mut best: Option<(R, Foe)> = None;
        for (foe, body) in soldiers.chain(creatures).filter(|it| it.0.at.is_near(eye.at, eye.range))
        {
            let is_seen = || match body {
                Some(body) => self.sees_enemy(world, eye, body),
                None => self.sees_point(world, eye, foe.at),
            };
            if let Some(rank) = rank(foe)
                && best.as_ref().is_none_or(|(best, _)| rank < *best)
                && self.ground(world).is_clear(eye.at, foe.at)
                && is_seen()
            {
                best = Some((rank, foe));
            }
        }
        best.map(|(_, foe)| foe)
    }

    /// How near an enemy must come to see a body, if a bush or the dark is hiding it.
    pub(crate) fn concealment(&self, world: &World, body: &Body) -> Option<Fixed> {
        let senses = &CONTENT.soldier.senses;
        if !self.vision.fog || body.revealed_for.is_running() || body.burn.is_some() {
            None
        } else if self.arena.grid.tile(Cell::at(body.at)).piece == Piece::Bush {
            Some(senses.bush)
        } else {
            self.is_dark(world, body.at).then_some(senses.dark)
        }
    }

    /// Whether a point is in reach of some lamp, and of none that is lit.
    fn is_dark(&self, world: &World, point: Vec2) -> bool {
        let reaches = |&&lamp: &&usize| {
            let site = self.arena.sites[lamp];
            site.prop.light.is_some_and(|light| site.cell.middle().is_near(point, light))
        };
        self.arena.lamps.iter().filter(reaches).map(|&lamp| world.fixtures[lamp].is_lit()).max()
            == Some(false)
    }

    /// Whether a point is in range, and not under a roof that the eye is outside.
    fn is_exposed(&self, eye: Eye, point: Vec2) -> bool {
        let ground = self.arena.grid.at_rest();
        let same_roof = || {
            ground.piece_at(eye.at) == Piece::Roof
                && ground
                    .trace(eye.at, point - eye.at, |tile, _| tile.piece == Piece::Floor)
                    .is_none()
        };
        eye.at.is_near(point, eye.range) && (ground.piece_at(point) != Piece::Roof || same_roof())
    }

    fn is_unblocked(&self, world: &World, eye: Vec2, point: Vec2) -> bool {
        let smoked = || {
            let mut clouds =
                world.things.iter().filter_map(|thing| Some((thing.at, thing.cloud()?)));
            !eye.is_near(point, CONTENT.soldier.senses.bush)
                && clouds.any(|(at, radius)| eye.meets_circle(point - eye, at, radius).is_some())
        };
        (!self.vision.walls || self.ground(world).is_clear(eye, point)) && !smoked()
    }
}

impl Body {
    /// Whether it hears a sound that carries so far, made by a soldier with these perks.
    pub(crate) fn hears(&self, at: Vec2, carries: Fixed, maker: Perks) -> bool {
        self.at.is_near(at, carries * self.stat(Stat::Hearing) * maker.stat(Stat::Noise))
    }

    /// Whether its minimap marks a point, seen or not.
    pub(crate) fn has_on_radar(&self, at: Vec2) -> bool {
        (at - self.at).squared() < Vec2::new(self.stat(Stat::Radar), Fixed::ZERO).squared()
    }
}
