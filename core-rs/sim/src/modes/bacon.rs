//! Bacon: one flag in the centre, to be carried to your own base.

use super::{
    Mode, View,
    flags::{Flag, Flags, Lines},
};
use crate::{
    arena::{Arena, Cell, Gates},
    content::fields,
    drivers::bots::{Briefing, Goal, Role},
    frame::Frame,
    math::{Fixed, Vec2},
    space::Paths,
    step::Step,
};

const LINES: Lines = Lines {
    taken: "{seat} has the bacon",
    dropped: "The bacon was dropped",
    returned: "The bacon is back in the middle",
    scored: "{seat} brought home the bacon",
};
/// How far an escort strays from the carrier.
const LEASH: Fixed = Fixed::whole(4);

fields! {
    pub struct Bacon {
        /// How the bacon is carried.
        flags: Flags,
    }
}

impl Mode for Bacon {
    type State = Flag;

    fn needs(&self, arena: &Arena, teams: u8) -> Option<&'static str> {
        let (paths, tile) = (Paths::new(arena, Gates::Shut), |at| Cell::at(at).middle());
        let walk = |&base| paths.distance(&arena.grid, tile(base), tile(arena.centre));
        let mut walks = arena.bases.iter().take(teams.into()).map(walk);
        let first = walks.next().flatten();
        (teams > 0 && first.is_none() || walks.any(|walk| walk != first))
            .then_some("bases that are equally far from the centre")
    }

    fn prizes<'a>(&self, arena: &'a Arena) -> &'a [Vec2] {
        std::slice::from_ref(&arena.centre)
    }

    fn start(&self, bacon: &mut Flag, step: &mut Step) {
        *bacon = Flag::new(None, step.game.arena.centre);
    }

    fn tick(&self, bacon: &mut Flag, step: &mut Step) {
        self.flags.carry(bacon, step, step.game.arena.centre, &LINES);
        self.flags.deliver(bacon, step, (step.game.arena.centre, None), &LINES);
    }

    fn bot_goal(&self, bacon: &Flag, bot: &Briefing) -> Option<Goal> {
        Some(match bacon.bearer(bot.world) {
            None => Goal::touch(Role::Take, bacon.at),
            Some(bearer) if bearer.id == bot.body.id => {
                Goal::touch(Role::Run, bot.game.base(bot.world, bearer.team)?)
            }
            Some(bearer) if bearer.team != bot.body.team => Goal::touch(Role::Recover, bacon.at),
            // Half the team waits where the next rasher will be.
            Some(_) if bot.rank % 2 == 1 => {
                Goal { role: Role::Defend, at: bot.game.arena.centre, radius: LEASH }
            }
            Some(_) => Goal { role: Role::Escort, at: bacon.at, radius: LEASH },
        })
    }

    fn show(&self, bacon: &Flag, view: &View, frame: &mut Frame) {
        self.flags.show(&[*bacon], None, view, frame, "Bacon");
        match bacon.bearer(view.world) {
            None => view.advise(frame, "Grab the bacon"),
            Some(bearer) if Some(bearer.seat()) == view.seat => {
                view.warn(frame, "Run the bacon to your base")
            }
            Some(bearer) if Some(bearer.team) == view.team => {
                view.advise(frame, "Escort your carrier")
            }
            Some(bearer) => {
                view.warn(frame, format!("{} has the bacon: stop them", view.name(bearer.team)))
            }
        }
    }
}
