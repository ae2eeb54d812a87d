//! Recon: kills score, and so do the tags that the fallen drop, unless a friend gets there first.

use super::{Counts, Mode, State, View};
use crate::{
    content::fields,
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind},
    math::{Fixed, Ticks, Vec2},
    step::Step,
    systems::kills::Kill,
    world::{World, is_close},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// Bots leave tags further off than this to others.
const WORTH_FETCHING: Fixed = Fixed::whole(12);
/// The fallen drop no tag while this many lie about.
const MOST_TAGS: usize = 24;

fields! {
    pub struct Recon {
        /// How long a tag lies.
        lasts: Ticks [1..=600 Seconds],
        /// How near a soldier must be to take one.
        reach: Fixed [0.5..=10 Tiles],
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tag {
    id: u32,
    at: Vec2,
    /// The team of the soldier who dropped it.
    team: u8,
    left: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tags {
    lying: ArrayVec<Tag, MOST_TAGS>,
    taken: Counts,
}

impl State for Tags {
    fn is_sound(&self, world: &World) -> bool {
        self.lying.iter().all(|tag| is_close(tag.at) && world.has_team(Some(tag.team)))
    }

    fn clear_record(&mut self, seat: u8, _: bool) {
        self.taken.set(seat, 0);
    }
}

impl Mode for Recon {
    type State = Tags;

    fn kill(&self, tags: &mut Tags, step: &mut Step, kill: &Kill) {
        if let Some(killer) = kill.killer {
            step.award_seat(killer, 1);
        }
        if !tags.lying.is_full() {
            let (id, at, team) = (kill.body.id.cause(), kill.body.at, kill.body.team);
            tags.lying.push(Tag { id, at, team, left: self.lasts });
        }
    }

    fn tick(&self, tags: &mut Tags, step: &mut Step) {
        for (place, tag) in tags.lying.iter_mut().enumerate() {
            tag.left.run_down();
            let Some(index) = step.first_to_touch(tag.at, self.reach, |_| true) else { continue };
            tag.left = Ticks::ZERO;
            let (seat, team) = (step.world.bodies[index].seat(), step.world.bodies[index].team);
            let event = if tag.team == team {
                Event::line(EventKind::Returned, "{seat} saved a tag")
            } else {
                step.award_seat(seat, 1);
                tags.taken.add(seat);
                Event::line(EventKind::Taken, "{seat} took a tag")
            };
            step.announce(Event { amount: Fixed::whole(place as i32), ..event.by(seat) });
        }
        tags.lying.retain(|tag| tag.left.is_running());
    }

    fn bot_goal(&self, tags: &Tags, bot: &Briefing) -> Option<Goal> {
        let tag = bot.nearest(tags.lying.iter(), |tag| (tag.id, tag.at))?;
        let role = if tag.team == bot.body.team { Role::Recover } else { Role::Take };
        tag.at.is_near(bot.body.at, WORTH_FETCHING).then_some(Goal::touch(role, tag.at))
    }

    fn show(&self, tags: &Tags, view: &View, frame: &mut Frame) {
        frame.markers.extend(tags.lying.iter().map(|tag| Marker {
            radius: self.reach,
            colour: view.colour(Some(tag.team)),
            progress: Some(tag.left.part_of(self.lasts)),
            ..Marker::new(MarkerKind::Tag, tag.id, tag.at)
        }));
        let advice = match tags.lying.iter().map(|tag| Some(tag.team) == view.team).min() {
            None => "Topple enemies, then take their tags",
            Some(false) => "Take the enemy's tags",
            Some(true) => "Save your team's tags",
        };
        view.advise(frame, advice);
        tags.taken.show(view, frame, "Tags");
    }
}
