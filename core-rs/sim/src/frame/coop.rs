//! The rows that only a match against creatures has.

use super::{Act, Blip, pack::rows, viewer::Viewer};
use crate::{
    content::AttackKind,
    math::{Angle, Fixed, Ticks},
    world::Creature,
};

/// With this few creatures left to scrap, the minimap marks them.
const STRAGGLERS: usize = 5;

rows! {
    /// A wind-up toy. Events name its kind as their `prop`: `appear`, `wake`, `warn`, `charge` as a
    /// rush or leap starts, `strike` with the radius as its amount, `dent` when it is hit, `clang`
    /// when its shield is, and `scrap`.
    pub struct CreatureRow {
        /// The same for as long as it lasts.
        pub id: u32,
        /// Its id in the catalog.
        pub kind: String,
        /// Where it is.
        pub x: Fixed,
        /// Where it is.
        pub y: Fixed,
        /// How high its leap has taken it.
        pub z: Fixed,
        /// Its velocity.
        pub vx: Fixed,
        /// Its velocity.
        pub vy: Fixed,
        /// Its facing.
        pub yaw: Angle,
        /// The part of its health that is left.
        pub health: Fixed,
        /// What it is doing.
        pub act: Act,
        /// How far through that it is, from 0 to 1.
        pub progress: Fixed,
        /// While it warns or strikes, where the attack lands, or where a rush or a shot heads.
        pub aim_x: Fixed,
        /// The same.
        pub aim_y: Fixed,
        /// How far from there it hurts. For a rush, half the width of the lane.
        pub aim_radius: Fixed,
        /// Whether it is on fire.
        pub burning: bool,
    }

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

pub fn creatures(viewer: &Viewer) -> Vec<CreatureRow> {
    let row = |creature: &Creature| {
        let attack = &creature.kind.data().attack;
        let progress = Fixed::ONE - creature.left.part_of(creature.lasts);
        let leaps = creature.act == Act::Striking && attack.kind == AttackKind::Leap;
        let arc = progress * (Fixed::ONE - progress) * (creature.kind.radius + Fixed::ONE) * 4;
        CreatureRow {
            id: creature.id,
            kind: creature.kind.id().into(),
            x: creature.at.x,
            y: creature.at.y,
            z: if leaps { arc } else { Fixed::ZERO },
            vx: creature.velocity.x,
            vy: creature.velocity.y,
            yaw: creature.yaw,
            health: Fixed::ratio(creature.health.into(), creature.full_health.into()),
            act: creature.act,
            progress,
            aim_x: creature.aim.x,
            aim_y: creature.aim.y,
            aim_radius: attack.radius,
            burning: creature.burn.is_some(),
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
