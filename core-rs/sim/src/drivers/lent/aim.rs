//! What a lent unit's aim picks out. It can pick only what it could be ordered to attack from
//! where it stands, so driving adds nothing to its reach.

use crate::{
    content::Kind,
    frame::Act,
    game::Game,
    math::{Fixed, Vec2},
    systems::attacks,
    world::{Body, BodyId, SCENERY, World},
};

/// A shell that would land this near to an enemy is aimed at it.
const NEAR_MISS: Fixed = Fixed::HALF;
/// A shell that is aimed into the fog is drawn back in steps of this length.
const STEP_BACK: Fixed = Fixed::ratio(1, 4);

/// Where its next attack would go.
pub struct Shot {
    pub target: Option<BodyId>,
    pub spot: Vec2,
}

/// How far above the floor it looks from.
pub fn eye_height(kind: &Kind) -> Fixed {
    (kind.moves.lift + kind.muzzle).max(Fixed::HALF)
}

pub fn lobs(game: &Game, kind: &Kind) -> bool {
    kind.attack.as_ref().and_then(|it| it.shot).is_some_and(|it| game.content.lobs(it))
}

/// How far from its middle its attack reaches, at the least and at the most.
pub fn reach(kind: &Kind) -> (Fixed, Fixed) {
    kind.attack.as_ref().map_or_else(Default::default, |it| (it.least, kind.radius + it.reach))
}

pub fn shot(game: &Game, world: &World, body: &Body) -> Shot {
    let (gaze, kind) = (Gaze::of(game, world, body), &game.content[body.kind]);
    let ((least, most), lobs) = (reach(kind), lobs(game, kind));
    let pointed = gaze.floor_within(most).filter(|_| lobs).map(|it| it.max(least));
    let is_meant = |other: &Body| {
        let near = NEAR_MISS + game.content[other.kind].radius;
        pointed.is_none_or(|it| gaze.ahead(it).is_near(other.at, near))
    };
    let can_hit = |other: &Body| is_meant(other) && attacks::is_in_reach(game, world, body, other);
    if let Some(target) = gaze.pick(can_hit) {
        return Shot { target: Some(target.id), spot: target.at };
    }
    let mut distance = pointed.unwrap_or(most);
    // Artillery needs a spotter, as it does under orders.
    while lobs && distance > least && !game.army_sees(world, body.team, gaze.ahead(distance)) {
        distance = (distance - STEP_BACK).max(least);
    }
    Shot { target: None, spot: gaze.ahead(distance) }
}

/// Where its ability would be cast, if it has one.
pub fn spell(game: &Game, world: &World, body: &Body) -> Option<Vec2> {
    let range = game.content[game.content[body.kind].ability.as_ref()?.weapon].range;
    let gaze = Gaze::of(game, world, body);
    let is_in_range = |it: &Body| it.team != SCENERY && it.at.is_near(body.at, range);
    let pointed = gaze.floor_within(range).map(|distance| gaze.ahead(distance));
    let picked = || gaze.pick(is_in_range).map(|enemy| enemy.at);
    Some(pointed.or_else(picked).unwrap_or_else(|| gaze.ahead(range)))
}

/// A unit's line of sight.
struct Gaze<'a> {
    game: &'a Game,
    world: &'a World,
    body: &'a Body,
    forward: Vec2,
    /// How far it climbs in a tile.
    slope: Fixed,
}

impl<'a> Gaze<'a> {
    fn of(game: &'a Game, world: &'a World, body: &'a Body) -> Self {
        let (forward, pitch) = (body.intent.yaw.direction(), body.intent.pitch);
        let slope = pitch.sin() / pitch.cos().max(Fixed::ratio(1, 16));
        Self { game, world, body, forward, slope }
    }

    fn ahead(&self, distance: Fixed) -> Vec2 {
        self.game.within(self.body.at + self.forward * distance)
    }

    /// How far off it meets the level of the unit's own floor, if that is within a range.
    fn floor_within(&self, range: Fixed) -> Option<Fixed> {
        let eye = eye_height(&self.game.content[self.body.kind]);
        (-self.slope * range >= eye).then(|| eye / -self.slope)
    }

    /// Of the bodies in its cone that pass a test, the one that it passes nearest to. Scenery
    /// comes last, and only if it is pointed straight at.
    fn pick(&self, passes: impl Fn(&Body) -> bool) -> Option<&'a Body> {
        let Self { game, world, body, .. } = *self;
        let others = world.bodies.iter().filter(|it| self.is_fair_game(it));
        let ranked = others.filter_map(|it| Some((self.miss(it)?, it))).filter(|it| passes(it.1));
        let best = ranked.min_by_key(|&(miss, it)| {
            (it.team == SCENERY, miss, game.nearness(body.at, it.at), it.id.luck())
        });
        best.map(|(_, it)| it)
    }

    fn is_fair_game(&self, other: &Body) -> bool {
        let (content, team) = (&*self.game.content, self.body.team);
        let can_be_felled = other.id.site().is_some() && content[other.kind].deposit.is_none();
        (other.is_enemy_of(team) && other.act != Act::Driving || can_be_felled)
            && other.is_a_target()
            && !other.is_hidden(content)
            && self.game.army_sees(self.world, team, other.at)
    }

    /// About how many tiles it misses a body by, unless that is outside its cone. Height counts for
    /// less than bearing, and the nearer of two in line wins.
    fn miss(&self, other: &Body) -> Option<Fixed> {
        let (content, body) = (&*self.game.content, self.body);
        let (kind, way) = (&content[other.kind], other.at - body.at);
        let along = way.along(self.forward);
        let beside = (way.along(self.forward.right()).abs() - kind.radius).max(Fixed::ZERO);
        let rules = &content.soldier.lent;
        let cone = (rules.grace + along * rules.cone.sin()) * i32::from(other.team != SCENERY);
        let height = body.height + content[body.kind].muzzle + self.slope * along;
        let over = (other.height - height).max(height - other.height - kind.height);
        (along > Fixed::ZERO && beside <= cone)
            .then(|| beside + over.max(Fixed::ZERO) / 2 + along / 16)
    }
}
