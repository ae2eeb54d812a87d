//! Capture: bring the enemy's flag to your base while your own is at home.

use super::{
    Mode, View,
    flags::{Flags, Lines},
};
use crate::{
    drivers::bots::{Briefing, Goal, Role},
    frame::Frame,
    math::{Fixed, Ticks, Vec2},
    step::Step,
    systems::phases::leader,
    world::{Objective, World},
};
use serde::Deserialize;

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Capture {
    flags: Flags,
}

/// A team's own flag and the enemy's.
fn flags_of(world: &World, team: u8) -> Option<(&Objective, &Objective)> {
    let flag = |own| world.objectives.iter().find(|flag| (flag.owner == Some(team)) == own);
    Some((flag(true)?, flag(false)?))
}

fn home(step: &Step, flag: &Objective) -> Vec2 {
    flag.owner.and_then(|owner| step.game.base(step.world, owner)).unwrap_or(flag.at)
}

impl Mode for Capture {
    fn start(&self, step: &mut Step) {
        for team in 0..step.game.setup.teams {
            let flag = Objective { id: team.into(), owner: Some(team), ..Objective::default() };
            step.world.objectives.push(Objective { at: home(step, &flag), ..flag });
        }
    }

    fn tick(&self, step: &mut Step) {
        let places = 0..step.world.objectives.len();
        for place in places.clone() {
            self.flags.carry(step, place, home(step, &step.world.objectives[place]), &LINES);
        }
        for place in places {
            let flag = &step.world.objectives[place];
            let theirs = flag.bearer(step.world).and_then(|body| flags_of(step.world, body.team));
            if theirs.is_some_and(|(own, _)| own.is_home()) {
                self.flags.deliver(step, place, home(step, flag), &LINES);
            }
        }
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        let (own, enemy) = flags_of(bot.world, bot.body.team)?;
        let base = bot.game.base(bot.world, bot.body.team)?;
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

    fn show(&self, view: &View, frame: &mut Frame) {
        self.flags.show(view, frame, "");
        view.tally_column(frame, "Returns");
        let Some((own, enemy)) = view.team.and_then(|team| flags_of(view.world, team)) else {
            return;
        };
        let carrying = enemy.bearer(view.world).map(|bearer| Some(bearer.seat) == view.seat);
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
