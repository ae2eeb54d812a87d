//! Recon: kills score, and so do the tags that the fallen drop, unless a friend gets there first.

use super::{Mode, View};
use crate::{
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind},
    math::{Fixed, Ticks},
    step::Step,
    systems::falls::Kill,
    world::Objective,
};
use serde::Deserialize;

/// Bots leave tags further off than this to others.
const WORTH_FETCHING: Fixed = Fixed::whole(12);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recon {
    lasts: Ticks,
    reach: Fixed,
}

impl Mode for Recon {
    fn kill(&self, step: &mut Step, kill: &Kill) {
        if let Some(killer) = kill.killer {
            step.award_seat(killer, 1);
        }
        if !step.world.objectives.is_full() {
            let (id, at, owner) = (kill.body.id, kill.body.at, Some(kill.body.team));
            step.world.objectives.push(Objective {
                id,
                at,
                owner,
                timer: self.lasts,
                ..Objective::default()
            });
        }
    }

    fn tick(&self, step: &mut Step) {
        for place in 0..step.world.objectives.len() {
            let tag = step.world.objectives[place];
            step.world.objectives[place].timer.run_down();
            let Some(index) = step.first_to_touch(tag.at, self.reach, |_| true) else { continue };
            step.world.objectives[place].timer = Ticks::ZERO;
            let (seat, team) = (step.world.bodies[index].seat, step.world.bodies[index].team);
            let event = if tag.owner == Some(team) {
                Event::line(EventKind::Returned, "{seat} saved a tag")
            } else {
                step.award_seat(seat, 1);
                step.world.seat_mut(seat).add_to_tally();
                Event::line(EventKind::Taken, "{seat} took a tag")
            };
            step.announce(Event { amount: Fixed::whole(place as i32), ..event.by(seat) });
        }
        step.world.objectives.retain(|tag| tag.timer.is_running());
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        let tag = bot.nearest(bot.world.objectives.iter())?;
        let role = if tag.owner == Some(bot.body.team) { Role::Recover } else { Role::Take };
        tag.at.is_near(bot.body.at, WORTH_FETCHING).then_some(Goal::touch(role, tag.at))
    }

    fn show(&self, view: &View, frame: &mut Frame) {
        let tags = &view.world.objectives;
        frame.markers.extend(tags.iter().map(|tag| Marker {
            radius: self.reach,
            colour: view.colour(tag.owner),
            progress: Some(tag.timer.part_of(self.lasts)),
            ..Marker::new(MarkerKind::Tag, tag.id, tag.at)
        }));
        let advice = match tags.iter().map(|tag| tag.owner == view.team).min() {
            None => "Topple enemies, then take their tags",
            Some(false) => "Take the enemy's tags",
            Some(true) => "Save your team's tags",
        };
        view.advise(frame, advice);
        view.tally_column(frame, "Tags");
    }
}
