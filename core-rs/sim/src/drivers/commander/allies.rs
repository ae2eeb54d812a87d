//! How a commander plays with an ally: it comes when it is called or needed, and shares its bank.

use super::{Commander, intelligence::soldiers_strength, roles::is_fighter};
use crate::{
    frame::Occupant,
    math::{TICK_RATE, Vec2},
    order::Verb,
    world::{Army, Body, Ping},
};

/// The ticks for which it heeds a ping, and for which it helps nobody after it has been driven off.
const HEEDS_FOR: u32 = 45 * TICK_RATE;
const RECOVERS_FOR: u32 = 20 * TICK_RATE;
/// The ticks within which it pings back.
const ANSWERS_WITHIN: u32 = 5 * TICK_RATE;
/// An ally is left to deal with any raid that is weaker than this.
const WORTH_A_MARCH: i32 = 300;
/// It gives away half of a purse that is this full, to an ally who has under half as much.
const BANK: u32 = 600;
/// A gift of less is not worth a line in the feed.
const LEAST_GIFT: u32 = 50;

impl Commander<'_, '_> {
    /// The other armies of its team that still fight.
    pub(super) fn allies(&self) -> impl Iterator<Item = (u8, &Army)> + Clone {
        let others = (0..).zip(&self.world().armies).filter(|&(army, _)| army != self.army);
        others.filter(|(_, it)| it.team == self.team && !it.is_out())
    }

    pub(super) fn allied_fighters(&self) -> impl Iterator<Item = &Body> + Clone {
        let bodies = self.allies().flat_map(|(ally, _)| self.world().bodies_of_army(ally));
        bodies.filter(|it| is_fighter(&self.content[it.kind]))
    }

    /// The strength of those of its allies' fighters and its own soldiers who pass a test.
    pub(super) fn backing(&self, test: impl Fn(&Body) -> bool) -> i32 {
        let soldiers = self.soldiers().filter(|it| test(it));
        self.strength_of(self.allied_fighters().filter(|it| test(it)))
            + soldiers.map(|it| soldiers_strength(self.content, self.world(), it)).sum::<i32>()
    }

    /// Whether a place is a shorter walk from an ally's start than from its own.
    pub(super) fn is_an_allys(&self, site: Vec2) -> bool {
        let is_nearer = |start| self.trek(site, start) < self.trek(site, self.purse().start);
        self.allies().any(|(_, ally)| is_nearer(ally.start))
    }

    /// Where an ally has pinged, or else is being raided by those whom the two could beat.
    pub(super) fn call_for_help(&self, is_engaged: bool) -> Option<Vec2> {
        let (tick, driven_off) = (self.world().tick, self.plans.driven_off);
        let ping = self.world().last_ping_for(self.army);
        let ping = ping.filter(|it| it.tick >= driven_off && tick - it.tick < HEEDS_FOR);
        let raid = &self.enemy.raid_on_ally;
        let together = self.might + self.strength_of(self.allied_fighters());
        let is_free = !is_engaged && (driven_off == 0 || tick - driven_off >= RECOVERS_FOR);
        let can_help = is_free && (WORTH_A_MARCH..together * 4 / 3).contains(&raid.strength);
        ping.map(|it| it.at).or(raid.nearest.filter(|_| can_help))
    }

    /// Pings a spot back to the person who has just pinged it, if it has anyone to send.
    pub(super) fn acknowledge_ping(&mut self) {
        let world = self.world();
        let is_a_persons = |&(army, _): &(u8, &Army)| {
            let seat = world.commander_of(army);
            seat.is_some_and(|seat| world.occupant(seat) == Some(Occupant::Human))
        };
        let answered = self.purse().ping.map_or(0, |it| it.tick);
        let is_new = |it: &Ping| it.tick > answered && world.tick - it.tick < ANSWERS_WITHIN;
        let ping = self.allies().filter(is_a_persons).filter_map(|(_, it)| it.ping).find(is_new);
        if let Some(ping) = ping.filter(|_| self.might > 0 && !self.enemy.is_raiding()) {
            self.declare(Verb::Ping(ping.at));
        }
    }

    /// Sends the poorest ally what it cannot spend: half of a bank, or all once it can make nothing.
    pub(super) fn share_resources(&mut self) {
        let Some((to, ally)) = self.allies().min_by_key(|(_, it)| it.tin) else { return };
        let buildings = self.world().buildings_of(self.army).iter();
        let mut kinds = buildings.filter_map(|it| self.content[it.kind].building.as_ref());
        let is_ruined = self.workers().next().is_none() && kinds.all(|it| it.trains.is_empty());
        let gift = |own: u32, theirs: u32| match own {
            _ if is_ruined => own.min(u16::MAX.into()),
            BANK.. if theirs < BANK / 2 => (own / 2).min(u16::MAX.into()),
            _ => 0,
        };
        let (tin, oil) = (gift(self.spare().0, ally.tin), gift(self.spare().1, ally.oil));
        if tin + oil >= LEAST_GIFT {
            self.declare(Verb::Send { to, tin: tin as u16, oil: oil as u16 });
        }
    }
}
