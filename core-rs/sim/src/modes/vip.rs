//! VIP: topple the enemy's crowned soldier, and guard your own.
//!
//! A team's crown is an objective that is gone once its wearer falls.

use super::{Mode, View, by_goal};
use crate::{
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter},
    math::Fixed,
    math::chance::Purpose,
    step::Step,
    systems::{falls::Kill, phases::only},
    world::{Body, Crew, Objective, Outcome, World},
};
use serde::Deserialize;

/// How far a VIP strays from its base, and a guard from the VIP.
const LEASH: Fixed = Fixed::whole(5);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vip {
    /// The part of any damage that a VIP takes.
    takes: Fixed,
}

/// Crowns a standing member of each team whose crown has no wearer.
fn crown_heirs(step: &mut Step) {
    for place in 0..step.world.objectives.len() {
        let mut crown = step.world.objectives[place];
        let heirs = step.world.bodies.iter().filter(|body| Some(body.team) == crown.owner);
        let heir = || heirs.max_by_key(|body| step.roll(body.id, Purpose::Objective));
        let Some(&Body { id, at, seat, .. }) = crown.bearer(step.world).or_else(heir) else {
            continue;
        };
        if crown.carrier.is_some_and(|old| old != id) {
            step.announce(Event::line(EventKind::Taken, "{seat} is now the VIP").by(seat));
        }
        (crown.carrier, crown.at) = (Some(id), at);
        step.world.objectives[place] = crown;
    }
}

impl Mode for Vip {
    fn start(&self, step: &mut Step) {
        let crown =
            |team: u8| Objective { id: team.into(), owner: Some(team), ..Objective::default() };
        step.world.objectives = (0..step.game.setup.teams).map(crown).collect();
        crown_heirs(step);
    }

    fn tick(&self, step: &mut Step) {
        crown_heirs(step);
    }

    fn damage(&self, world: &World, body: &Body, damage: i32) -> i32 {
        if world.is_carrier(body) { (self.takes * damage).round() } else { damage }
    }

    fn kill(&self, step: &mut Step, kill: &Kill) {
        if step.world.is_carrier(kill.body) {
            step.world.objectives.retain(|crown| crown.carrier != Some(kill.body.id));
            let credited = kill.killer.map(Crew::of).unwrap_or_default();
            step.world.objectives.iter_mut().for_each(|crown| crown.crew = credited);
            step.announce(
                Event::line(EventKind::Dropped, "The {team} VIP has fallen")
                    .about(Some(kill.body.team)),
            );
        }
    }

    fn round_end(&self, step: &mut Step) -> Option<Outcome> {
        let crowns = &step.world.objectives;
        let winner = only(crowns.iter().filter_map(|crown| crown.owner));
        if let Some(team) = winner {
            step.award(team, crowns[0].crew, 1);
        }
        (winner.is_some() || step.world.objectives.is_empty()).then_some(by_goal(winner))
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        let crowns = || bot.world.objectives.iter();
        let own = crowns().find(|crown| crown.owner == Some(bot.body.team))?;
        let enemy = bot.nearest(crowns().filter(|crown| crown.id != own.id))?;
        // Waiting out the clock wins nothing, so in a round's second half everyone attacks.
        let holds_back =
            bot.teammates().next().is_some() && bot.world.clock.0 > bot.game.clock.0 / 2;
        Some(match (own.carrier == Some(bot.body.id), bot.rank) {
            (true, _) if holds_back => Goal {
                role: Role::Defend,
                at: bot.game.base(bot.world, bot.body.team)?,
                radius: LEASH,
            },
            (false, 2) => Goal { role: Role::Escort, at: own.at, radius: LEASH },
            _ => Goal { role: Role::Take, at: enemy.at, radius: LEASH },
        })
    }

    fn show(&self, view: &View, frame: &mut Frame) {
        for crown in &view.world.objectives {
            let Some(vip) = crown.bearer(view.world) else { continue };
            let colour = view.colour(crown.owner);
            frame.markers.push(Marker {
                label: "VIP".into(),
                colour,
                carrier: crown.carrier,
                arrow: true,
                ..Marker::new(MarkerKind::Crown, crown.id, crown.at)
            });
            frame.meters.push(Meter {
                label: format!("{} VIP", view.name(vip.team)),
                value: Fixed::ratio(vip.health, vip.full_health()).min(Fixed::ONE),
                colour,
                ..Meter::default()
            });
        }
        if view.body().is_some_and(|body| view.world.is_carrier(body)) {
            view.warn(frame, "You are the VIP: stay standing");
        } else {
            view.advise(frame, "Topple their VIP and guard yours");
        }
    }
}
