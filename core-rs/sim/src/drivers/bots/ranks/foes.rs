//! Which of an army's bodies a bot in the ranks shoots, and when it keeps away from them. It goes
//! by what its own eye sees.

use super::super::{Bot, mind::Quarry};
use crate::{
    content::Harm,
    drivers::commander::{soldiers_strength, strength},
    math::{Fixed, TICK_RATE, Vec2},
    world::Body,
};

/// It counts the friends who are this near as in its fight.
const BESIDE: Fixed = Fixed::whole(10);
/// It turns from a soldier to an armed unit that is under this part of the way to it.
const PRESSING: Fixed = Fixed::ratio(3, 5);
/// It wrecks the buildings that are this near to its mark.
const SIEGE: Fixed = Fixed::whole(8);
/// The ticks for which it keeps to its view of the odds.
const RESOLVE: u32 = 3 * TICK_RATE;

impl Bot<'_> {
    fn sees_troop(&self, body: &Body) -> bool {
        !body.is_hidden(self.content)
            && self.game.sees_body(self.world, self.game.eye(self.body), body)
    }

    /// The nearest armed unit or tower in sight, if those are too many for it and its friends.
    pub(in super::super) fn overwhelming_force(&self) -> Option<Vec2> {
        let (game, world, content, at) = (self.game, self.world, self.content, self.body.at);
        let period = world.tick.wrapping_add(self.body.id.luck()) / RESOLVE;
        if !self.judges_well(period) || self.is_sent_by_a_person() {
            return None;
        }
        let is_armed = |it: &&Body| {
            let kind = &content[it.kind];
            it.at.is_near(at, BESIDE) && kind.attack.is_some() && kind.worker.is_none()
        };
        let (mut ours, mut theirs, mut nearest) = (0, 0, None::<Vec2>);
        for body in world.troops().iter().filter(is_armed) {
            if body.team == self.body.team {
                ours += strength(content, body);
            } else if self.sees_troop(body) {
                theirs += strength(content, body);
                nearest =
                    nearest.into_iter().chain([body.at]).min_by_key(|&it| game.nearness(at, it));
            }
        }
        let friends = self.teammates().chain([self.body]).filter(|it| it.at.is_near(at, BESIDE));
        ours += friends.map(|it| soldiers_strength(content, world, it)).sum::<i32>();
        nearest.filter(|_| theirs > (content.bots.teamwork.odds * ours).round())
    }

    /// What to shoot before the soldier that it sees, if any: its commander's target, a unit, or a
    /// building that it has been sent to. An army answers a shot, so it spares one that it shuns.
    pub(in super::super) fn troop_to_fight(
        &self,
        soldier: Option<&Body>,
        old: Option<Quarry>,
    ) -> Option<Quarry> {
        let (content, at, mark) = (self.content, self.body.at, self.commanders_mark());
        if self.shuns.is_some() {
            return None;
        }
        let hits_air = self.weapon().blast.as_ref().is_none_or(|it| it.hits_air);
        let harm = self.harm()?;
        let is_open = |it: &Body| {
            self.game.edge_of(it, at).is_near(at, harm.full + harm.fades / 2)
                && !it.is_hidden(content)
                && (hits_air || !content[it.kind].flies())
        };
        let is_marked = |it: &Body| mark.is_some_and(|mark| mark.target == Some(it.id));
        let is_a_unit = |it: &Body| content[it.kind].building.is_none();
        let is_pressing = |it: &Body| {
            soldier.is_none_or(|soldier| {
                content[it.kind].attack.is_some()
                    && it.at.is_near(at, soldier.at.distance(at) * PRESSING)
            })
        };
        let is_besieged = |it: &Body| mark.is_some_and(|mark| mark.at.is_near(it.at, SIEGE));
        let best =
            |test: &dyn Fn(&Body) -> bool| self.troop_in_sight(old, |it| is_open(it) && test(it));
        let marked =
            mark.and_then(|it| it.target).and_then(|_| best(&|it| is_marked(it) && is_a_unit(it)));
        let quarry =
            marked.or_else(|| best(&|it| is_a_unit(it) && is_pressing(it))).or_else(|| {
                mark.filter(|_| soldier.is_none())?;
                best(&is_marked).or_else(|| best(&is_besieged))
            })?;
        let kind = &content[self.world.body(quarry.body)?.kind];
        Some(Quarry { is_armoured: kind.armoured || kind.building.is_some(), ..quarry })
    }

    /// What its shots do to an army.
    fn harm(&self) -> Option<&Harm> {
        self.game.ranks().map(|it| if self.mount.is_some() { &it.guns } else { &it.small_arms })
    }

    /// How far its shots keep their force, if it is fighting one of an army's bodies.
    pub(in super::super) fn telling_range(&self) -> Option<Fixed> {
        self.mind.target()?.body.army()?;
        Some(self.harm()?.full)
    }

    /// How high above the floor the middle of the unit that it is aiming at is.
    pub(in super::super) fn troops_middle(&self, aimed_at: Vec2) -> Option<Fixed> {
        let target =
            self.mind.target().filter(|it| it.at == aimed_at && it.body.army().is_some())?;
        let kind = &self.content[self.world.body(target.body)?.kind];
        Some(kind.moves.lift + kind.middle)
    }
}
