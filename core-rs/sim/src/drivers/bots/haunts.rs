//! Where a bot goes with nobody to fight: about its goal, or between its temperament's haunts.

use super::{Bot, Goal, Role};
use crate::{
    arena::Cell,
    content::Haunt,
    math::chance::{Purpose, Roll},
    math::{Fixed, Ticks, Vec2},
    systems::pickups::has_use_for,
};

/// How long it gives itself to get somewhere.
const ERRAND: Ticks = Ticks::seconds(12);
/// Further than this from the middle, it is out of the way.
const OUTSKIRTS: Fixed = Fixed::whole(9);
/// One walk in so many is to the middle, which would otherwise have all the fights.
const TO_THE_MIDDLE: usize = 3;
/// How far it strays from a post.
const BEAT: Fixed = Fixed::whole(3);
/// How many places it thinks of, to choose the best.
const IDEAS: u32 = 3;
/// How far a view is judged, and how many tiles of it a tile of height is worth.
const VIEW: Fixed = Fixed::whole(10);
const HEIGHT: i32 = 20;

impl Bot<'_> {
    /// Strolls about inside its goal.
    pub(super) fn patrol(&mut self, goal: &Goal) -> Vec2 {
        if self.is_errand_done() || !self.mind.errand.is_near(goal.at, goal.radius) {
            let spot =
                goal.at + self.roll(Purpose::BotRoam).angle().direction() * (goal.radius * 3 / 5);
            let open = self.game.arena.is_safe_floor(self.game.arena.grid.cell(spot))
                && self.game.walk(goal.at, spot) < goal.radius * 2;
            (self.mind.errand, self.mind.errand_left) = (if open { spot } else { goal.at }, ERRAND);
        }
        self.toward(self.mind.errand) * Fixed::ratio(3, 5)
    }

    /// Walks from haunt to haunt, and lingers at each.
    pub(super) fn roam(&mut self) -> Vec2 {
        if self.mind.post_left.is_running() {
            return self.patrol(&Goal { role: Role::Defend, at: self.mind.post, radius: BEAT });
        }
        if self.is_errand_done() {
            let is_new = !self.mind.errand.is_near(self.mind.post, BEAT);
            if is_new && self.mind.errand_left.is_running() && self.habits.lingers.is_running() {
                (self.mind.post, self.mind.post_left) = (self.mind.errand, self.habits.lingers);
            } else {
                let front = self.among_vehicles(|bot| bot.front(bot.roll(Purpose::BotRoam)));
                let haunt = front.or_else(|| self.next_haunt()).unwrap_or(self.game.arena.centre);
                (self.mind.errand, self.mind.errand_left) = (haunt, ERRAND);
            }
        }
        self.toward(self.mind.errand)
    }

    fn is_errand_done(&self) -> bool {
        let near = self.mount.map_or(Fixed::ONE, |own| own.kind.radius * 2);
        !self.mind.errand_left.is_running() || self.body.at.is_near(self.mind.errand, near)
    }

    fn next_haunt(&self) -> Option<Vec2> {
        let (arena, at, roll) = (&self.game.arena, self.body.at, self.roll(Purpose::BotRoam));
        let posts = arena.pads.iter().map(|&(at, _)| at).chain(arena.zones.iter().copied());
        let is_open = |&place: &Vec2| !self.game.is_barred(self.world, self.body.team, place);
        let posts = posts.filter(is_open);
        let places = posts.clone().chain(arena.spawns.iter().copied().filter(is_open));
        let nearness = |place| -self.game.walk(at, place);
        let haunt = match self.habits.haunt {
            Haunt::Middle => Some(arena.centre)
                .filter(|_| roll.and(0).below(TO_THE_MIDDLE) == 0)
                .filter(|&it| !at.is_near(it, OUTSKIRTS) && arena.is_safe_floor(Cell::at(it))),
            Haunt::Lookouts => self.best_of(places.clone(), roll, |place| self.view_from(place)),
            Haunt::Posts => self.best_of(posts, roll, nearness),
            Haunt::Supplies => {
                let useful = (arena.pads.iter())
                    .filter(|pad| has_use_for(self.content, self.body, self.inventory, pad.1));
                self.best_of(useful.map(|&(at, _)| at).filter(is_open), roll, nearness)
            }
        };
        haunt.or_else(|| roll.pick(places))
    }

    /// The best of a few places that come to mind, other than where it is.
    fn best_of(
        &self,
        places: impl Iterator<Item = Vec2> + Clone,
        roll: Roll,
        worth: impl Fn(Vec2) -> Fixed,
    ) -> Option<Vec2> {
        let others = places.filter(|&place| !place.is_near(self.body.at, BEAT));
        (0..IDEAS)
            .filter_map(|idea| roll.and(idea).pick(others.clone()))
            .max_by_key(|&it| worth(it))
    }

    /// How much of the arena a place overlooks.
    fn view_from(&self, place: Vec2) -> Fixed {
        let length = |way: Vec2| {
            let stop = self.ground().trace(place, way * VIEW, |tile, _| tile.piece.stops_shots());
            VIEW * stop.unwrap_or(Fixed::ONE)
        };
        let ways = self.ways_about(Vec2::new(Fixed::ONE, Fixed::ZERO));
        ways.map(length).fold(self.game.floor(place) * HEIGHT, |sum, it| sum + it)
    }
}
