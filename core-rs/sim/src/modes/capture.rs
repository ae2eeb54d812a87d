//! Capture: bring the enemy's flag to your base while your own is at home. In a free-for-all every
//! seat has a flag, and any other scores in the centre, wherever its own is.

use super::{
    Counts, Mode, State, View,
    flags::{Flag, Flags, Lines},
};
use crate::{
    arena::Arena,
    content::fields,
    drivers::bots::{Briefing, Goal, Role},
    frame::Frame,
    game::Game,
    input::SEATS,
    math::{Fixed, Ticks, Vec2},
    step::Step,
    systems::phases::leader,
    world::{Body, World},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

const LINES: Lines = Lines {
    taken: "{seat} has the {team} flag",
    dropped: "The {team} flag was dropped",
    returned: "The {team} flag is home",
    scored: "{seat} captured the {team} flag",
};
/// How far a defender strays from its flag, and an escort from its carrier.
const LEASH: Fixed = Fixed::whole(4);
/// After this long, only a team that is ahead keeps a defender.
const CAUTION: Ticks = Ticks::seconds(60);

fields! {
    pub struct Capture {
        /// How flags are carried.
        flags: Flags,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Raid {
    /// Each team's flag.
    pub flags: ArrayVec<Flag, SEATS>,
    returns: Counts,
}

impl State for Raid {
    fn is_sound(&self, world: &World) -> bool {
        self.flags.iter().all(|flag| flag.is_sound(world))
    }

    fn is_carrier(&self, body: &Body) -> bool {
        self.flags.iter().any(|flag| flag.is_carrier(body))
    }

    fn clear_record(&mut self, seat: u8, _: bool) {
        self.returns.set(seat, 0);
    }
}

impl Raid {
    /// A team's own flag and the enemy's.
    fn flags_of(&self, team: u8) -> Option<(&Flag, &Flag)> {
        let flag = |own| self.flags.iter().find(|flag| (flag.owner == Some(team)) == own);
        Some((flag(true)?, flag(false)?))
    }

    /// Gives each team that plays a flag, and takes away that of one which has gone.
    fn plant_flags(&mut self, step: &Step) {
        let world = &*step.world;
        self.flags.retain(|flag| flag.owner.is_some_and(|it| world.members(it).next().is_some()));
        for team in world.playing_teams() {
            if !self.flags.is_full() && self.flags.iter().all(|flag| flag.owner != Some(team)) {
                self.flags
                    .push(Flag::new(Some(team), step.game.base(world, team).unwrap_or_default()));
            }
        }
    }

    /// In a free-for-all, a bot runs a flag in, chases a thief who is near, or robs its nearest rival.
    fn lone_goal(&self, bot: &Briefing, goal: Vec2) -> Option<Goal> {
        if self.is_carrier(bot.body) {
            return Some(Goal::touch(Role::Run, goal));
        }
        let is_own = |flag: &Flag| flag.owner == Some(bot.body.team);
        let wanted = self.flags.iter().filter(|flag| !(is_own(flag) && flag.is_home()));
        let flag = wanted.min_by_key(|flag| (flag.at - bot.body.at).squared())?;
        Some(Goal::touch(if flag.carrier.is_some() { Role::Recover } else { Role::Take }, flag.at))
    }

    fn advise_loner(&self, view: &View, frame: &mut Frame) {
        let own = self.flags.iter().find(|flag| flag.owner == view.team);
        if view.body().is_some_and(|body| self.is_carrier(body)) {
            view.warn(frame, "Run the flag to the middle");
        } else if let Some(thief) = own.and_then(|flag| flag.bearer(view.world)) {
            view.warn(frame, format!("{} has your flag", view.name(thief.team)));
        } else {
            view.advise(frame, "Take anyone's flag to the middle");
        }
    }
}

fn home(step: &Step, flag: &Flag) -> Vec2 {
    flag.owner.and_then(|owner| step.game.base(step.world, owner)).unwrap_or(flag.at)
}

/// Where everyone scores in a free-for-all. Neighbours' bases are too close to make a run of it.
fn shared_goal(game: &Game) -> Option<Vec2> {
    (!game.is_teamplay()).then_some(game.arena.centre)
}

impl Mode for Capture {
    type State = Raid;

    fn prizes<'a>(&self, arena: &'a Arena) -> &'a [Vec2] {
        std::slice::from_ref(&arena.centre)
    }

    fn start(&self, raid: &mut Raid, step: &mut Step) {
        raid.flags.clear();
        raid.plant_flags(step);
    }

    fn tick(&self, raid: &mut Raid, step: &mut Step) {
        let is_teamplay = step.game.is_teamplay();
        if !is_teamplay {
            raid.plant_flags(step);
        }
        for flag in &mut raid.flags {
            if let Some(seat) = self.flags.carry(flag, step, home(step, flag), &LINES) {
                raid.returns.add(seat);
            }
        }
        for place in 0..raid.flags.len() {
            let flag = raid.flags[place];
            let theirs = flag.bearer(step.world).and_then(|body| raid.flags_of(body.team));
            if theirs.is_some_and(|(own, _)| own.is_home() || !is_teamplay) {
                self.flags.deliver(
                    &mut raid.flags[place],
                    step,
                    (home(step, &flag), shared_goal(step.game)),
                    &LINES,
                );
            }
        }
    }

    fn bot_goal(&self, raid: &Raid, bot: &Briefing) -> Option<Goal> {
        let (own, enemy) = raid.flags_of(bot.body.team)?;
        let base = bot.game.base(bot.world, bot.body.team)?;
        if let Some(goal) = shared_goal(bot.game) {
            return raid.lone_goal(bot, goal);
        }
        let carrying = enemy.carrier == Some(bot.body.id);
        let nearer_own = (own.at - bot.body.at).squared() < (enemy.at - bot.body.at).squared();
        // A full team leaves one at home, for as long as it can afford to.
        let early = bot.game.clock.0 - bot.world.clock.0 < CAUTION.0;
        let defends = bot.rank == 3 && (early || leader(bot.world) == Some(bot.body.team));
        Some(match (own.is_home(), enemy.carrier.is_some()) {
            (true, _) if carrying => Goal::touch(Role::Run, base),
            // With nobody else to fetch the flag back, its carrier has to.
            (false, _) if carrying && bot.has_bot_mates => {
                Goal { role: Role::Defend, at: base, radius: LEASH }
            }
            (false, true) => Goal::touch(Role::Recover, own.at),
            (false, false) if defends || nearer_own && bot.rank % 2 == 1 => {
                Goal::touch(Role::Recover, own.at)
            }
            (true, _) if defends => Goal { role: Role::Defend, at: base, radius: LEASH },
            (true, true) => Goal { role: Role::Escort, at: enemy.at, radius: LEASH },
            (_, false) => Goal::touch(Role::Take, enemy.at),
        })
    }

    fn show(&self, raid: &Raid, view: &View, frame: &mut Frame) {
        self.flags.show(&raid.flags, shared_goal(view.game), view, frame, "");
        raid.returns.show(view, frame, "Returns");
        if !view.game.is_teamplay() {
            return raid.advise_loner(view, frame);
        }
        let Some((own, enemy)) = view.team.and_then(|team| raid.flags_of(team)) else {
            return;
        };
        let carrying = enemy.bearer(view.world).map(|bearer| Some(bearer.seat()) == view.seat);
        match (own.is_home(), carrying) {
            (true, None) => view.advise(frame, "Take the enemy's flag"),
            (true, Some(true)) => view.warn(frame, "Run the flag to your base"),
            (true, Some(false)) => view.advise(frame, "Escort your carrier"),
            (false, Some(true)) => view.warn(frame, "Your flag must be home to score"),
            (false, _) if own.carrier.is_some() => view.warn(frame, "Topple whoever has your flag"),
            (false, _) => view.warn(frame, "Touch your flag to send it home"),
        }
    }
}
