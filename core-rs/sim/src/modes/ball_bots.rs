//! How bots play Tank Ball. The best placed goes for the ball, one keeps goal, and the rest wait
//! where a pass or a clearance will come. All shoot the ball when that sends it somewhere useful.

use crate::{
    arena::Area,
    drivers::bots::{Briefing, Errand, Goal, Role},
    frame::Occupant,
    input::Buttons,
    math::{Angle, Fixed, Vec2},
    world::Body,
};

/// The most seconds ahead that a bot meets a rolling ball.
const FORESIGHT: Fixed = Fixed::ratio(4, 5);
/// How far behind the ball a bot lines up, and how wide it passes it on the way there.
const RUN_UP: Fixed = Fixed::whole(2);
const BERTH: Fixed = Fixed::ratio(4, 5);
/// The tiles that being on the wrong side of the ball adds to the way there.
const DETOUR: Fixed = Fixed::whole(4);
/// How far it backs off from a wedged ball, so that a shot can bounce it out.
const STAND_OFF: Fixed = Fixed::whole(5);
/// How far out of its goal a keeper stands.
const OFF_THE_LINE: Fixed = Fixed::whole(4);
/// Within this of its own goal, any shot that sends the ball away will do.
const DANGER: Fixed = Fixed::whole(14);
/// How far off a bot shoots the ball.
const RANGE: Fixed = Fixed::whole(14);
/// How far from the way to the goal, or to a teammate, a shot may send the ball.
const ON_TARGET: Angle = Angle::degrees(28);
const TO_FEET: Angle = Angle::degrees(15);
/// A teammate is worth a pass if so much nearer to the goal than the ball is.
const GAIN: Fixed = Fixed::whole(3);
/// Where those without the ball wait, in turn: so far beyond it toward the goal, and so far to its side.
const POSTS: [(i32, i32); 7] = [(7, 5), (-7, 2), (-4, -7), (6, -6), (-11, 5), (-12, -5), (0, 9)];

/// The ball and the goals, as one bot sees them.
struct Pitch<'a> {
    bot: &'a Briefing<'a>,
    ball: &'a Body,
    own: Area,
    theirs: Area,
    /// The bot's radius, and how far its middle is from the ball's when they touch.
    radius: Fixed,
    contact: Fixed,
}

pub fn goal(bot: &Briefing, ball: &Body, is_stopped: bool) -> Option<Goal> {
    let (game, team) = (bot.game, bot.body.team);
    let goal_of = |team| Some(game.arena.goals[game.base_number(bot.world, team)?]);
    let radius = game.content[bot.world.mount(bot.body).kind].radius;
    let contact = radius + game.content[ball.kind].radius;
    let pitch =
        Pitch { bot, ball, own: goal_of(team)?, theirs: goal_of(1 - team)?, radius, contact };
    if is_stopped {
        return Some(Goal::drive(bot.body.at, Errand { pace: Fixed::ZERO, ..Errand::FLAT_OUT }));
    }
    let (aim, is_wedged) = (pitch.lead(), pitch.is_wedged());
    let fires = is_wedged || pitch.is_worth_a_shot(aim);
    let buttons = if fires { Buttons::FIRE } else { Buttons::default() };
    let errand = Errand { pace: bot.pace(), aim: Some(aim), buttons };
    Some(match pitch.post() {
        Some(at) => Goal { role: Role::Drive(errand), at, radius: Fixed::ONE },
        None if is_wedged => {
            Goal::drive(ball.at + (game.arena.centre - ball.at).unit() * STAND_OFF, errand)
        }
        None => Goal::drive(pitch.run_at_ball(), errand),
    })
}

impl Pitch<'_> {
    /// The way that the ball should go from a point.
    fn attack(&self, from: Vec2) -> Vec2 {
        (self.theirs.middle() - from).unit()
    }

    fn has_room(&self, at: Vec2) -> bool {
        self.bot.game.ground(self.bot.world).has_room(at, self.radius)
            && !self.own.contains(at)
            && !self.theirs.contains(at)
    }

    /// Whether the ball lies against a wall just ahead, where a shove would only hold it.
    fn is_wedged(&self) -> bool {
        let (ball, me) = (self.ball, self.bot.body.at);
        let shoved = || {
            let ground = self.bot.game.ground(self.bot.world);
            ground.roll(ball.at, (ball.at - me).unit(), self.contact - self.radius)
        };
        me.is_near(ball.at, STAND_OFF)
            && ball.velocity.is_near(Vec2::ZERO, Fixed::ONE)
            && shoved().is_near(ball.at, Fixed::ratio(1, 3))
    }

    /// Ranks a team's players by how soon each could play the ball the right way.
    fn claim(&self, body: &Body) -> (Fixed, u32) {
        let way = self.ball.at - body.at;
        let astray = Fixed::ONE - way.unit().along(self.attack(self.ball.at));
        (way.length() + DETOUR * astray, body.id.luck())
    }

    /// Where it waits, unless the ball is its to go for. It leaves that to a person who is on it.
    fn post(&self) -> Option<Vec2> {
        let (Briefing { world, body, .. }, ball) = (self.bot, self.ball.at);
        let is_a_person = |it: &Body| world.occupant(it.seat()) == Some(Occupant::Human);
        let plays = |it: &&Body| !is_a_person(it) || it.at.is_near(ball, self.contact + RUN_UP);
        let mates = || self.bot.teammates().filter(plays);
        let striker = mates().chain([*body]).min_by_key(|it| self.claim(it))?;
        if striker.id == body.id {
            return None;
        }
        // The rest take their places from their own goal outward.
        let home = |it: &Body| ((it.at - self.own.middle()).squared(), it.id.luck());
        let others = mates().filter(|it| it.id != striker.id && !is_a_person(it));
        let nearer_home = others.filter(|it| home(it) < home(body)).count();
        let Some(nth) = nearer_home.checked_sub(1) else { return Some(self.keepers_post()) };
        let (attack, (beyond, aside)) = (self.attack(ball), POSTS[nth % POSTS.len()]);
        let centre = self.bot.game.arena.centre;
        let inward = if (centre - ball).along(attack.right()) < Fixed::ZERO { -1 } else { 1 };
        let post =
            ball + attack * Fixed::whole(beyond) + attack.right() * Fixed::whole(aside * inward);
        let mut drawn_in = (0..4).map(|part| post + (centre - post) * Fixed::ratio(part, 4));
        drawn_in.find(|&it| self.has_room(it)).or(Some(centre))
    }

    /// In goal while the ball is in its half. Otherwise it comes up, to cover the striker.
    fn keepers_post(&self) -> Vec2 {
        let way = self.ball.at - self.own.middle();
        let half = self.own.middle().distance(self.bot.game.arena.centre);
        let out = OFF_THE_LINE + (way.length() - half).max(Fixed::ZERO) * 3 / 2;
        self.own.middle() + way.at_most(out.min(way.length() - DETOUR * 2).max(OFF_THE_LINE))
    }

    /// The next point on the way round behind the ball, and then through it.
    fn run_at_ball(&self) -> Vec2 {
        let (me, game) = (self.bot.body.at, self.bot.game);
        let speed = game.content[self.bot.world.mount(self.bot.body).kind].moves.speed;
        let gap = (me.distance(self.ball.at) - self.contact).max(Fixed::ZERO);
        let rolls = self.ball.velocity * (gap / speed).min(FORESIGHT);
        let radius = self.contact - self.radius;
        let ball = game.ground(self.bot.world).roll(self.ball.at, rolls, radius);
        let attack = self.attack(ball);
        let (behind, aside) = ((ball - me).along(attack), (me - ball).along(attack.right()));
        let wide = attack.right() * ((self.contact + BERTH) * (aside.raw().signum() | 1));
        let clears = ball.is_near(self.own.middle(), DANGER) && behind > Fixed::ZERO;
        let choices = if aside.abs() < behind * 3 / 4 || clears {
            [ball - attack * (self.contact * 3 / 5); 2]
        } else if behind > self.contact / 2 {
            [ball - attack * (self.contact + RUN_UP / 2), ball - attack * self.contact]
        } else {
            [wide, -wide].map(|it| ball - attack * RUN_UP + it)
        };
        choices.into_iter().find(|&it| self.has_room(it)).unwrap_or(ball)
    }

    /// Where a shell would meet the ball.
    fn lead(&self) -> Vec2 {
        let content = &self.bot.game.content;
        let gun = self.bot.body.drives.and_then(|it| content[content[it].gun?].gun());
        let flies =
            gun.map_or(Fixed::ZERO, |it| self.bot.body.at.distance(self.ball.at) / it.speed);
        self.ball.at + self.ball.velocity * flies.min(FORESIGHT)
    }

    /// Whether a shot would be at goal, a pass, or a clearance.
    fn is_worth_a_shot(&self, ball: Vec2) -> bool {
        let way = ball - self.bot.body.at;
        let goes_to = |at: Vec2, within| (Angle::of(at - ball) - Angle::of(way)).is_within(within);
        let goal = self.theirs.middle();
        let is_open = |mate: &Body| {
            mate.at.distance(goal) + GAIN < ball.distance(goal) && goes_to(mate.at, TO_FEET)
        };
        let clears = ball.is_near(self.own.middle(), DANGER) && goes_to(goal, Angle::degrees(75));
        way.is_near(Vec2::ZERO, RANGE)
            && (goes_to(goal, ON_TARGET) || clears || self.bot.teammates().any(is_open))
    }
}
