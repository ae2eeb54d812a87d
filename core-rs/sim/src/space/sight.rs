//! Who can see and hear what. Frames and bots both ask here, so they agree.

use crate::{
    content::{Content, Perks, Piece, Stat},
    game::Game,
    math::{Fixed, Vec2},
    setup::VisionChoices,
    world::{Body, World},
};
use std::cmp::Reverse;

/// A match's vision settings.
#[derive(Clone, Copy)]
pub struct Vision {
    pub fog: bool,
    pub range: Fixed,
    pub walls: bool,
    pub shared: bool,
    pub teammates: bool,
}

impl Vision {
    /// The settings left when each layer overrides those before it.
    pub fn layered(content: &Content, layers: [VisionChoices; 3]) -> Self {
        let on = |choice: fn(&VisionChoices) -> Option<bool>| {
            layers.iter().rev().find_map(choice).unwrap_or(true)
        };
        let range = layers.iter().rev().find_map(|layer| layer.range);
        Self {
            fog: on(|layer| layer.fog),
            range: Fixed::whole(range.unwrap_or(content.soldier.senses.sight).into()),
            walls: on(|layer| layer.walls),
            shared: on(|layer| layer.shared),
            teammates: on(|layer| layer.teammates),
        }
    }
}

/// Where something looks from, and how far it sees.
#[derive(Clone, Copy)]
pub struct Eye {
    pub at: Vec2,
    pub range: Fixed,
}

/// How much of a soldier an eye makes out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sighting {
    Hidden,
    /// Its middle is blocked, but a shoulder may show.
    Doubtful,
    /// It shows, though it cannot be shot.
    BehindAWall,
    Clear,
}

impl Game {
    pub(crate) fn eye(&self, body: &Body) -> Eye {
        if body.loan().is_some() {
            return Eye { at: body.at, range: self.content[body.kind].sight };
        }
        let scope = if body.scoped { self.content.soldier.senses.scoped } else { Fixed::ONE };
        let scope = body.drives.map_or(scope, |vehicle| scope * self.content[vehicle].sight);
        Eye {
            at: body.at,
            range: self.vision.range * self.content.stat(body.perks, Stat::Sight) * scope,
        }
    }

    pub(crate) fn sees_point(&self, world: &World, eye: Eye, point: Vec2) -> bool {
        !self.vision.fog
            || self.is_exposed(world, eye, point) && self.is_unblocked(world, eye.at, point)
    }

    /// Whether an eye sees an enemy soldier.
    pub(crate) fn sees_enemy(&self, world: &World, eye: Eye, body: &Body) -> bool {
        !self.vision.fog || self.confirms(world, eye, body, self.sighting(world, eye, body))
    }

    /// What one line from an eye to an enemy soldier's middle tells. Carriers always show.
    pub(crate) fn sighting(&self, world: &World, eye: Eye, body: &Body) -> Sighting {
        let always_shows = !self.vision.fog || world.is_carrier(body);
        let is_hiding =
            || self.concealment(world, body).is_some_and(|it| !eye.at.is_near(body.at, it));
        if !always_shows && (!self.is_exposed(world, eye, body.at) || is_hiding()) {
            return Sighting::Hidden;
        }
        let is_clear = self.ground(world).is_clear(eye.at, body.at);
        let shows = always_shows
            || (is_clear || !self.vision.walls) && !self.is_smoked(world, eye.at, body.at);
        match (shows, is_clear) {
            (true, true) => Sighting::Clear,
            (true, false) => Sighting::BehindAWall,
            (false, _) => Sighting::Doubtful,
        }
    }

    /// Whether a sighting shows a soldier. A shoulder past a corner can be shot, so it can be seen.
    pub(crate) fn confirms(
        &self,
        world: &World,
        eye: Eye,
        body: &Body,
        sighting: Sighting,
    ) -> bool {
        if sighting != Sighting::Doubtful {
            return sighting != Sighting::Hidden;
        }
        let kind = body.drives.map_or(body.kind, |vehicle| self.content[vehicle].kind);
        let shoulder = (body.at - eye.at).unit().right() * (self.content[kind].radius * 7 / 8);
        [shoulder, -shoulder].into_iter().any(|it| self.is_unblocked(world, eye.at, body.at + it))
    }

    /// Whether an eye sees a body that is not its team's. Only a soldier can hide, and a vehicle
    /// shows as its driver does.
    pub(crate) fn sees_body(&self, world: &World, eye: Eye, body: &Body) -> bool {
        let body = world.driver_of(body).unwrap_or(body);
        if body.is_soldier() {
            self.sees_enemy(world, eye, body)
        } else {
            self.sees_point(world, eye, body.at)
        }
    }

    /// Whether a body's shot would reach a soldier at a point, past walls, screens and cliffs.
    pub(crate) fn has_clear_shot(&self, world: &World, body: &Body, at: Vec2) -> bool {
        let ground = self.ground(world);
        let clears_the_floor = || {
            let muzzle = body.height + self.content[body.kind].muzzle;
            let middle = ground.floor(at) + self.content[self.content.soldier.kind].middle;
            ground.blast_reaches(body.at, muzzle, at, middle)
        };
        ground.has_line_of_fire(body.at, at) && (self.arena.grid.is_flat() || clears_the_floor())
    }

    /// Whether a team's ordered bodies see a point.
    pub(crate) fn army_sees(&self, world: &World, team: u8, point: Vec2) -> bool {
        !self.vision.fog || world.sight.sees(team, point)
    }

    /// Of some bodies, the enemy that `rank` puts first among those with most priority that are
    /// seen and have no wall or screen in front of them. It passes over those that it gives no rank.
    pub(crate) fn best_shot<'a, R: Ord>(
        &self,
        world: &World,
        eye: Eye,
        team: u8,
        among: &'a [Body],
        rank: impl Fn(&Body) -> Option<R>,
    ) -> Option<&'a Body> {
        let mut best = None;
        for foe in
            among.iter().filter(|it| it.at.is_near(eye.at, eye.range) && it.is_enemy_of(team))
        {
            if foe.is_a_target()
                && let Some(rank) =
                    rank(foe).map(|rank| (Reverse(self.content[foe.kind].priority), rank))
                && best.as_ref().is_none_or(|(best, _)| rank < *best)
                && self.ground(world).has_line_of_fire(eye.at, foe.at)
                && self.sees_body(world, eye, foe)
            {
                best = Some((rank, foe));
            }
        }
        best.map(|(_, foe)| foe)
    }

    /// How near an enemy must come to see a body, if a bush, a decoy or the dark is hiding it.
    pub(crate) fn concealment(&self, world: &World, body: &Body) -> Option<Fixed> {
        let senses = &self.content.soldier.senses;
        if !self.vision.fog || body.revealed_for.is_running() || body.burn.is_some() {
            None
        } else if body.drives.is_none_or(|vehicle| self.content[vehicle].lurks)
            && (body.veil.is_running() || self.ground(world).piece_at(body.at) == Piece::Bush)
        {
            Some(senses.bush)
        } else {
            self.is_dark(world, body.at).then_some(senses.dark)
        }
    }

    /// Whether a point is in reach of some lamp, and of none that is lit.
    fn is_dark(&self, world: &World, point: Vec2) -> bool {
        let reaches = |&&lamp: &&usize| {
            let site = self.arena.sites[lamp];
            self.content[site.prop]
                .light
                .is_some_and(|light| site.cell.middle().is_near(point, light))
        };
        self.arena.lamps.iter().filter(reaches).map(|&lamp| world.fixtures[lamp].is_lit()).max()
            == Some(false)
    }

    /// Whether a point is in range, and not under a roof that the eye is outside. Where armies are
    /// built up, an eye is as blind up a cliff and through trees as they are.
    fn is_exposed(&self, world: &World, eye: Eye, point: Vec2) -> bool {
        let ground = super::Ground::at_rest(&self.arena.grid);
        let same_roof = || {
            ground.piece_at(eye.at) == Piece::Roof
                && ground
                    .trace(eye.at, point - eye.at, |tile, _| tile.piece == Piece::Floor)
                    .is_none()
        };
        eye.at.is_near(point, eye.range)
            && (ground.piece_at(point) != Piece::Roof || same_roof())
            && !(self.is_commanded()
                && self.ground(world).is_screened(&self.arena.sites, eye.at, point))
    }

    fn is_unblocked(&self, world: &World, eye: Vec2, point: Vec2) -> bool {
        (!self.vision.walls || self.ground(world).is_clear(eye, point))
            && !self.is_smoked(world, eye, point)
    }

    fn is_smoked(&self, world: &World, eye: Vec2, point: Vec2) -> bool {
        let mut clouds =
            world.projectiles.iter().filter_map(|it| Some((it.at(), it.cloud(&self.content)?)));
        clouds.any(|(at, radius)| eye.meets_circle(point - eye, at, radius).is_some())
            && !eye.is_near(point, self.content.soldier.senses.bush)
    }

    /// Whether a body hears a sound that carries so far, made by a soldier with these perks.
    pub(crate) fn hears(&self, body: &Body, at: Vec2, carries: Fixed, maker: Perks) -> bool {
        let (hearing, noise) =
            (self.content.stat(body.perks, Stat::Hearing), self.content.stat(maker, Stat::Noise));
        body.at.is_near(at, carries * hearing * noise)
    }

    /// Whether a body's minimap marks a point, seen or not.
    pub(crate) fn has_on_radar(&self, body: &Body, at: Vec2) -> bool {
        let radar = self.content.stat(body.perks, Stat::Radar);
        (at - body.at).squared() < Vec2::new(radar, Fixed::ZERO).squared()
    }
}
