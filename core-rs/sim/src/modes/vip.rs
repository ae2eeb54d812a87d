//! VIP: topple the enemy's crowned soldier, and guard your own.

use super::{Mode, State, View, by_goal};
use crate::{
    content::fields,
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter},
    input::SEATS,
    math::chance::Purpose,
    math::{Fixed, Vec2},
    step::Step,
    systems::{kills::Kill, phases::only},
    world::{Body, BodyId, Crew, Outcome, World, is_close},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// How far a VIP strays from its base, and a guard from the VIP.
const LEASH: Fixed = Fixed::whole(5);

fields! {
    pub struct Vip {
        /// The part of any damage that a VIP takes.
        takes: Fixed [0.05..=2 Factor],
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Crown {
    team: u8,
    at: Vec2,
    /// The body that wears it.
    wearer: Option<BodyId>,
}

impl Crown {
    fn vip<'a>(&self, world: &'a World) -> Option<&'a Body> {
        world.body(self.wearer?)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Crowns {
    /// A team's crown is gone once its wearer falls.
    left: ArrayVec<Crown, SEATS>,
    /// Who toppled the last VIP to fall.
    credited: Crew,
}

impl State for Crowns {
    fn is_sound(&self, world: &World) -> bool {
        self.left.iter().all(|crown| is_close(crown.at) && world.has_team(Some(crown.team)))
    }

    fn is_carrier(&self, body: &Body) -> bool {
        self.left.iter().any(|crown| crown.wearer == Some(body.id))
    }
}

/// Crowns a standing member of each team whose crown has no wearer.
fn crown_heirs(crowns: &mut Crowns, step: &mut Step) {
    for crown in &mut crowns.left {
        let heirs = step.world.soldiers().iter().filter(|body| body.team == crown.team);
        let heir = || heirs.max_by_key(|body| step.roll(body.id.luck(), Purpose::Objective));
        let Some(&Body { id, at, owner: Some(seat), .. }) = crown.vip(step.world).or_else(heir)
        else {
            continue;
        };
        if crown.wearer.is_some_and(|old| old != id) {
            step.announce(Event::line(EventKind::Taken, "{seat} is now the VIP").by(seat));
        }
        (crown.wearer, crown.at) = (Some(id), at);
    }
}

impl Mode for Vip {
    type State = Crowns;

    fn start(&self, crowns: &mut Crowns, step: &mut Step) {
        let left = (0..step.game.setup.teams).map(|team| Crown { team, ..Crown::default() });
        *crowns = Crowns { left: left.collect(), credited: Crew::default() };
        crown_heirs(crowns, step);
    }

    fn tick(&self, crowns: &mut Crowns, step: &mut Step) {
        crown_heirs(crowns, step);
    }

    fn damage(&self, crowns: &Crowns, body: &Body, damage: i32) -> i32 {
        if crowns.is_carrier(body) { (self.takes * damage).round() } else { damage }
    }

    fn kill(&self, crowns: &mut Crowns, step: &mut Step, kill: &Kill) {
        if crowns.is_carrier(kill.body) {
            crowns.left.retain(|crown| crown.wearer != Some(kill.body.id));
            crowns.credited = kill.killer.map(Crew::of).unwrap_or_default();
            step.announce(
                Event::line(EventKind::Dropped, "The {team} VIP has fallen")
                    .about(Some(kill.body.team)),
            );
        }
    }

    fn round_end(&self, crowns: &mut Crowns, step: &mut Step) -> Option<Outcome> {
        let winner = only(crowns.left.iter().map(|crown| crown.team));
        if let Some(team) = winner {
            step.award(team, crowns.credited, 1);
        }
        (winner.is_some() || crowns.left.is_empty()).then_some(by_goal(winner))
    }

    fn bot_goal(&self, crowns: &Crowns, bot: &Briefing) -> Option<Goal> {
        let own = crowns.left.iter().find(|crown| crown.team == bot.body.team)?;
        let others = crowns.left.iter().filter(|crown| crown.team != own.team);
        let enemy = bot.nearest(others, |crown| (crown.team.into(), crown.at))?;
        // Waiting out the clock wins nothing, so in a round's second half everyone attacks.
        let holds_back =
            bot.teammates().next().is_some() && bot.world.clock.0 > bot.game.clock.0 / 2;
        Some(match (own.wearer == Some(bot.body.id), bot.rank) {
            (true, _) if holds_back => Goal {
                role: Role::Defend,
                at: bot.game.base(bot.world, bot.body.team)?,
                radius: LEASH,
            },
            (false, 2) => Goal { role: Role::Escort, at: own.at, radius: LEASH },
            _ => Goal { role: Role::Take, at: enemy.at, radius: LEASH },
        })
    }

    fn show(&self, crowns: &Crowns, view: &View, frame: &mut Frame) {
        for crown in &crowns.left {
            let Some(vip) = crown.vip(view.world) else { continue };
            let colour = view.colour(Some(crown.team));
            frame.markers.push(Marker {
                label: "VIP".into(),
                colour,
                carrier: crown.wearer,
                arrow: true,
                ..Marker::new(MarkerKind::Crown, crown.team.into(), crown.at)
            });
            frame.meters.push(Meter {
                label: format!("{} VIP", view.name(vip.team)),
                value: Fixed::ratio(vip.health, vip.full_health).min(Fixed::ONE),
                colour,
                ..Meter::default()
            });
        }
        if view.body().is_some_and(|body| crowns.is_carrier(body)) {
            view.warn(frame, "You are the VIP: stay standing");
        } else {
            view.advise(frame, "Topple their VIP and guard yours");
        }
    }
}
