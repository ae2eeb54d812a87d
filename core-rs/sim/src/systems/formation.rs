//! How a group travels: in its own shape, or along a line, at its slowest member's pace.

use crate::{
    content::Content,
    math::{Fixed, Vec2},
    order::Verb,
    world::{Body, Task},
};

/// The radius of a loose crowd, over the root of the sum of its members' squared radii.
const LOOSE: Fixed = Fixed::whole(2);
/// What is added to that, so that a small group keeps a wide shape.
const MARGIN: Fixed = Fixed::whole(2);

/// Some bodies, as they stand when they are given an order.
pub struct Formation {
    pub pace: Fixed,
    middle: Vec2,
    /// Those who are further than this from the middle have no place in its shape.
    radius: Fixed,
    count: usize,
}

impl Formation {
    pub fn of<'a>(content: &Content, members: impl Iterator<Item = &'a Body> + Clone) -> Self {
        let origin = members.clone().next().map_or(Vec2::ZERO, |first| first.at);
        let count = members.clone().count();
        let mean = |part: fn(Vec2) -> Fixed| {
            let sum: i64 = members.clone().map(|it| i64::from(part(it.at - origin).raw())).sum();
            Fixed::from_raw((sum / count.max(1) as i64) as i32)
        };
        let kinds = members.clone().map(|body| &content[content.bought_as(body.kind)]);
        let area = kinds.clone().fold(Fixed::ZERO, |sum, kind| sum + kind.radius * kind.radius);
        Self {
            pace: kinds.map(|kind| kind.moves.speed).min().unwrap_or_default(),
            middle: origin + Vec2::new(mean(|it| it.x), mean(|it| it.y)),
            radius: area.sqrt() * LOOSE + MARGIN,
            count,
        }
    }

    /// A member's part in an order.
    pub fn task<'a>(
        &self,
        verb: Verb,
        (body, rank): (&Body, usize),
        members: impl Iterator<Item = &'a Body>,
    ) -> Task {
        let task = match verb {
            // Those who stand furthest along the line go furthest along it, so that none cross.
            Verb::Line(from, to) => {
                let heading = (to - from).unit();
                let along = |it: &Body| ((it.at - from).along(heading), it.id);
                Task::among(verb, members.filter(|it| along(it) < along(body)).count(), self.count)
            }
            // An order to a spot within the group draws it together.
            Verb::Move(goal) | Verb::AttackMove(goal)
                if body.at.is_near(self.middle, self.radius)
                    && !goal.is_near(self.middle, self.radius) =>
            {
                Task { offset: body.at - self.middle, ..Task::among(verb, rank, self.count) }
            }
            _ => Task::among(verb, rank, self.count),
        };
        Task { pace: self.pace, ..task }
    }
}
