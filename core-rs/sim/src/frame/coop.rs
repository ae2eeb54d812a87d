//! The rows that only a match against creatures has.

use super::{Act, Blip, BodyRow, pack::rows, scene::kind_place, viewer::Viewer};
use crate::{
    content::AttackKind,
    math::{Fixed, Ticks},
    world::{BodyId, Creature},
};

/// With this few creatures left to scrap, the minimap marks them.
const STRAGGLERS: usize = 5;

rows! {
    /// How far a run or a mission has come. It is confirmed, so a checkpoint can be made of it.
    pub struct QuestRow {
        /// The waves or stages that are done.
        pub stage: u16,
        /// How many there are. None in an endless run.
        pub stages: Option<u16>,
        /// The squad's score.
        pub score: i32,
        /// The time played, with that before the checkpoint.
        pub played: Ticks,
        /// The ids of the weapons that the viewer's seat carries, with spaces between.
        pub weapons: String,
        /// What to do now.
        pub goal: String,
        /// How to do it. It may name `{move}`, `{aim}`, `{fire}`, `{reload}`, `{throw}` or `{use}`.
        pub hint: String,
        /// What the sergeant says as the stage begins.
        pub story: String,
    }
}

pub fn creatures(viewer: &Viewer) -> Vec<BodyRow> {
    let row = |creature: &Creature| {
        let attack = &creature.kind.data().attack;
        let progress = Fixed::ONE - creature.left.part_of(creature.lasts);
        let leaps = creature.act == Act::Striking && attack.kind == AttackKind::Leap;
        let arc = progress * (Fixed::ONE - progress) * (creature.kind.radius + Fixed::ONE) * 4;
        BodyRow {
            id: BodyId(creature.id),
            kind: kind_place(creature.kind.id()),
            x: creature.at.x,
            y: creature.at.y,
            z: if leaps { arc } else { Fixed::ZERO },
            vx: creature.velocity.x,
            vy: creature.velocity.y,
            yaw: creature.yaw,
            hull: creature.yaw,
            health: creature.health.into(),
            full_health: creature.full_health.into(),
            act: creature.act,
            progress,
            aim_x: creature.aim.x,
            aim_y: creature.aim.y,
            aim_radius: attack.radius,
            burning: creature.burn.is_some(),
            ..BodyRow::default()
        }
    };
    viewer.world.creatures.iter().filter(|it| viewer.sees_point(it.at)).map(row).collect()
}

/// The unseen creatures that the minimap marks.
pub fn blips(viewer: &Viewer) -> impl Iterator<Item = Blip> {
    let creatures = &viewer.world.creatures;
    let few = creatures.iter().filter(|it| it.wanted).count() <= STRAGGLERS;
    let marked = move |it: &&Creature| {
        (few && it.wanted || viewer.own_body().is_some_and(|own| own.has_on_radar(it.at)))
            && !viewer.sees_point(it.at)
    };
    creatures.iter().filter(marked).map(|it| Blip { x: it.at.x, y: it.at.y })
}
