//! Whose eyes a frame is seen through.

use super::Act;
use crate::{
    game::Game,
    math::Vec2,
    world::{Body, MOST_ARMIES, SCENERY, World},
};

pub struct Viewer<'a> {
    pub game: &'a Game,
    pub world: &'a World,
    pub seat: Option<u8>,
    /// The body that the camera follows.
    pub eyes: Option<&'a Body>,
    /// Every body whose sight the viewer has.
    pub lookouts: Vec<&'a Body>,
    /// The team whose knowledge the viewer keeps to. None for one with no seat, or whose team is out.
    pub team: Option<u8>,
    /// Whether the viewer only follows the seat, and so may be told how every army is doing.
    pub is_observer: bool,
    /// The seat that commands each army.
    commanders: [Option<u8>; MOST_ARMIES],
}

impl<'a> Viewer<'a> {
    /// `watched` is whom the seat has chosen to watch, which counts only while it may.
    pub fn new(
        game: &'a Game,
        world: &'a World,
        bodies: &'a [Body],
        (seat, watched): (Option<u8>, Option<u8>),
    ) -> Self {
        let chosen = watchable(game, world, bodies, seat).find(|body| Some(body.seat()) == watched);
        let eyes = seat.filter(|&seat| world.chair_of(seat).is_none());
        let eyes = eyes.and_then(|seat| chosen.or_else(|| eyes_of(game, world, bodies, seat)));
        let team = seat.map(|seat| world.seat(seat).team);
        let lends = |body: &&Body| {
            eyes.is_some_and(|eyes| eyes.id == body.id)
                || game.vision.shared && Some(body.team) == team && !is_lost(game, eyes, body)
        };
        let lookouts = bodies.iter().filter(lends).collect();
        let commanders = std::array::from_fn(|army| world.commander_of(army as u8));
        Self { game, world, seat, eyes, lookouts, team, is_observer: seat.is_none(), commanders }
    }

    /// Someone with no seat who looks through a body's eyes.
    pub fn stranger(game: &'a Game, world: &'a World, eyes: &'a Body) -> Self {
        let outsider = Self::new(game, world, &[], (None, None));
        Self { eyes: Some(eyes), lookouts: vec![eyes], is_observer: false, ..outsider }
    }

    /// The army that the viewer's seat commands.
    pub fn army(&self) -> Option<u8> {
        self.world.chair_of(self.seat?)
    }

    pub fn commander_of(&self, army: Option<u8>) -> Option<u8> {
        *self.commanders.get(usize::from(army?))?
    }

    /// The health that a site's prop was last seen to have, if it is out of the viewer's sight.
    pub fn last_seen_on(&self, place: usize) -> Option<u16> {
        self.game.last_seen_on(self.world, self.army_team()?, place)
    }

    pub fn sees_all(&self) -> bool {
        self.team.is_none() && self.eyes.is_none() || !self.game.vision.fog
    }

    /// Whether the viewer is on a team, or outside the match and so may know what any team knows.
    pub fn knows_of(&self, team: u8) -> bool {
        self.team.map_or(self.eyes.is_none(), |own| own == team)
    }

    pub fn sees_point(&self, point: Vec2) -> bool {
        let sees =
            |lookout: &&Body| self.game.sees_point(self.world, self.game.eye(lookout), point);
        self.sees_all() || self.army_sees(point) || self.lookouts.iter().any(sees)
    }

    /// The team whose grid sight the viewer has, in a match with armies.
    pub fn army_team(&self) -> Option<u8> {
        self.team.filter(|_| !self.world.armies.is_empty())
    }

    /// Whether the ordered bodies of the viewer's team see a point.
    fn army_sees(&self, point: Vec2) -> bool {
        self.army_team().is_some_and(|team| self.world.sight.sees(team, point))
    }

    pub fn sees_body(&self, body: &Body) -> bool {
        if Some(body.team) == self.team && is_lost(self.game, self.eyes, body) {
            return self.world.is_carrier(body);
        }
        // Looking through a killer shows what it sees, but not where its teammates are hiding.
        let sees = |lookout: &&Body| {
            lookout.id == body.id || self.game.sees_body(self.world, self.game.eye(lookout), body)
        };
        let is_known = self.knows_of(body.team) || body.team == SCENERY;
        let shows = || self.sees_all() || self.army_sees(body.at) || self.lookouts.iter().any(sees);
        is_known || body.act != Act::Planned && !body.is_hidden(&self.game.content) && shows()
    }

    pub fn hears(&self, point: Vec2, maker: Option<u8>) -> bool {
        let maker = maker.and_then(|seat| self.world.body_of(seat)).map(|body| body.perks);
        let carries = self.game.content.soldier.senses.hears_shots;
        self.eyes
            .is_some_and(|eyes| self.game.hears(eyes, point, carries, maker.unwrap_or_default()))
    }

    /// The body that the viewer plays or follows, if it is standing.
    pub fn own_body(&self) -> Option<&Body> {
        self.eyes.filter(|eyes| eyes.is_soldier() && eyes.owner == self.seat)
    }

    /// The switch that the viewer's use button would pull.
    pub fn switch(&self) -> Option<usize> {
        crate::systems::wiring::switch_in_reach(self.game, self.world, self.own_body()?)
    }
}

/// Whether a teammate is too far off to show, or to lend its sight, where the match hides such.
fn is_lost(game: &Game, eyes: Option<&Body>, teammate: &Body) -> bool {
    let hides = game.vision.fog && !game.vision.teammates && teammate.owner.is_some();
    hides && eyes.is_some_and(|eyes| !eyes.at.is_near(teammate.at, game.eye(eyes).range))
}

/// Whom a fallen seat may choose to watch. While a teammate stands, to whom it could tell what an
/// enemy sees, only its own team. A commander always stands.
pub fn watchable<'a>(
    game: &Game,
    world: &World,
    bodies: &'a [Body],
    seat: Option<u8>,
) -> impl Iterator<Item = &'a Body> + use<'a> {
    let fallen = seat.filter(|&seat| bodies.iter().all(|body| body.seat() != seat));
    let team = fallen.filter(|&seat| world.chair_of(seat).is_none()).map(|it| world.seat(it).team);
    let alone = team.is_some_and(|team| bodies.iter().all(|body| body.team != team));
    let alone = alone && !game.has_ranks();
    bodies.iter().filter(move |body| alone || Some(body.team) == team)
}

/// A seat's own body. The fallen see through their killer, then through a teammate.
fn eyes_of<'a>(game: &Game, world: &World, bodies: &'a [Body], seat: u8) -> Option<&'a Body> {
    let place = world.seat(seat);
    let body_of = |seat: u8| bodies.iter().find(|body| body.seat() == seat);
    let killer = place.fall.and_then(|fall| body_of(fall.by?));
    let just_fell =
        place.fall.is_some_and(|fall| world.tick - fall.tick <= game.content.soldier.respawn.0);
    let teammate = bodies.iter().find(|body| body.team == place.team);
    let anyone = killer.or(bodies.first()).filter(|_| !game.has_ranks());
    body_of(seat).or(killer.filter(|_| just_fell)).or(teammate).or(anyone)
}
