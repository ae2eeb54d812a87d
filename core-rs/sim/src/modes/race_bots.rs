//! How bots race. Each chases a point ahead of it on the line through the checkpoints' middles,
//! which cuts the corners, and keeps to a lane of its own on the straights.

use crate::{
    arena::Checkpoint,
    drivers::bots::{Briefing, Errand, Goal},
    input::Buttons,
    math::{
        Angle, Fixed, Vec2,
        chance::{Purpose, Roll},
    },
};

/// The point that it chases is so many tiles ahead, and so many seconds at its speed.
const AHEAD: Fixed = Fixed::whole(3);
const FORESIGHT: Fixed = Fixed::ratio(2, 5);
/// How far to the side of the line its lane may be.
const LANE: Fixed = Fixed::ratio(3, 2);
/// It boosts with this much straight road ahead, and its nose this near to the way.
const STRAIGHT: Fixed = Fixed::whole(14);
const LINED_UP: Angle = Angle::degrees(15);
/// The ticks between its throws, and for how many of them it holds the button.
const THROWS: u32 = 150;
const WIND_UP: u32 = 12;

/// `gates` are the checkpoint behind it, the next, and the one after.
pub fn goal(
    bot: &Briefing,
    gates: [&Checkpoint; 3],
    has_started: bool,
    has_finished: bool,
) -> Goal {
    let (car, [last, next, after]) = (bot.body, gates);
    let from = if has_started { last.middle() } else { next.middle() - next.forward * STRAIGHT };
    let (way, length) = ((next.middle() - from).unit(), from.distance(next.middle()));
    let left = length - (car.at - from).along(way).max(Fixed::ZERO);
    let beyond = AHEAD + car.velocity.length() * FORESIGHT - left;
    let habit = Roll::new(bot.game.setup.seed, 0, car.id.luck(), Purpose::Tie);
    if has_finished {
        return pull_over(bot, last, habit);
    }
    let has_missed = left < Fixed::ZERO && next.beyond(car.at) > Fixed::ZERO;
    let at = if has_missed {
        next.middle() - next.forward * AHEAD
    } else if beyond > Fixed::ZERO {
        next.middle() + (after.middle() - next.middle()).at_most(beyond)
    } else {
        let on_the_line = next.middle() + way * beyond;
        let in_lane = on_the_line + way.right() * (LANE * habit.either_way());
        if is_open(bot, in_lane) { in_lane } else { on_the_line }
    };
    let runs_on = (Angle::of(after.middle() - next.middle()) - Angle::of(way))
        .is_within(LINED_UP * Fixed::whole(2));
    let is_lined_up = (Angle::of(at - car.at) - Angle::of(car.velocity)).is_within(LINED_UP);
    let boosts = is_lined_up
        && (left > STRAIGHT || runs_on)
        && habit.and(bot.world.tick / THROWS).fraction() < bot.level.judgement;
    let throws = bot.world.tick.wrapping_add(car.id.luck()) % THROWS < WIND_UP;
    let presses = [(boosts, Buttons::ABILITY), (throws, Buttons::THROW)];
    let buttons =
        presses.into_iter().filter(|it| it.0).fold(Buttons::default(), |all, it| all | it.1);
    Goal::drive(at, Errand { pace: bot.pace(), aim: Some(at), buttons })
}

fn is_open(bot: &Briefing, at: Vec2) -> bool {
    let (game, ground) = (bot.game, bot.game.ground(bot.world));
    ground.has_room(at, Fixed::ONE) && game.content[ground.tile_at(at).prop].pace >= Fixed::ONE
}

/// Parks by a wall beyond the line, out of the way of those who are still racing.
fn pull_over(bot: &Briefing, line: &Checkpoint, habit: Roll) -> Goal {
    let side = line.ends[usize::from(habit.sign() > 0)] - line.middle();
    let out = line.forward * (AHEAD + STRAIGHT / 2 * habit.and(1).fraction());
    let at = line.middle() + side.at_most(side.length() - LANE) + out;
    Goal {
        radius: AHEAD,
        ..Goal::drive(if is_open(bot, at) { at } else { bot.body.at }, Errand::FLAT_OUT)
    }
}
