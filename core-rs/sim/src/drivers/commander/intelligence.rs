//! What a commander knows of the enemy. Only this file looks at bodies that are not its own.

use super::{Commander, is_fighter};
use crate::{
    content::{Content, Kind, KindId, Structure},
    frame::Act,
    game::Game,
    math::{Fixed, TICK_RATE, Vec2},
    world::{Body, BodyId, Sighting, World},
};
use serde::{Deserialize, Serialize};

/// An enemy this near to one of its buildings is raiding.
const GROUNDS: Fixed = Fixed::whole(11);
/// A raid that is weaker than this is a scout.
const SCOUT: i32 = 30;
/// An enemy that has stayed on one base with no pump, and built to fight, is taken until this tick
/// to have an army of this strength.
const RUSH_UNTIL: u32 = 330 * TICK_RATE;
const RUSH: i32 = 1100;
/// An armed building is as good as units of so many times its price.
const FORTIFIED: i32 = 2;

/// An enemy that its side sees now.
#[derive(Clone, Copy)]
pub struct Seen {
    pub id: BodyId,
    pub kind: KindId,
    pub at: Vec2,
    pub health: i32,
    pub strength: i32,
}

/// The units that it has seen, for as long as its level remembers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// The greatest strength that it has seen at once, and when.
    army: u16,
    army_seen: u32,
    flyer_seen: Option<u32>,
    siege_seen: Option<u32>,
}

/// What it makes of all that it sees and remembers.
#[derive(Default)]
pub struct Enemy {
    /// The strength of the enemy's army.
    pub might: i32,
    /// The raider that is nearest to its home, and the strength of them all.
    pub raider: Option<Vec2>,
    pub raid: i32,
    /// Whether there are raiders, and all of them fly.
    pub raid_flies: bool,
    /// Whether the enemy has flyers, or a building that makes them.
    pub has_air: bool,
    /// Whether the enemy has guns that deploy.
    pub has_siege: bool,
    /// Whether its buildings show that it means to attack early.
    pub rushes: bool,
}

impl Memory {
    pub fn latest(&self) -> u32 {
        self.army_seen.max(self.flyer_seen.max(self.siege_seen).unwrap_or(0))
    }
}

impl Enemy {
    pub fn is_raiding(&self) -> bool {
        self.raid >= SCOUT
    }
}

pub fn in_sight<'a>(game: &'a Game, world: &'a World, team: u8) -> impl Iterator<Item = Seen> + 'a {
    let seen = world.troops().iter().filter(move |body| {
        body.is_enemy_of(team) && body.is_a_target() && game.army_sees(world, team, body.at)
    });
    seen.map(|body @ &Body { id, kind, at, health, .. }| Seen {
        id,
        kind,
        at,
        health,
        strength: strength(&game.content, body),
    })
}

/// What a whole body of some kind is worth in a fight, in tin and oil.
pub fn full_strength(content: &Content, id: KindId) -> i32 {
    let (kind, price) = (&content[id], content.paid_for(id).map_or(0, |it| it.worth()));
    match (&kind.building, &kind.worker) {
        (Some(_), _) => FORTIFIED * i32::from(kind.attack.is_some()) * price,
        (_, Some(_)) => price / 4,
        _ => price,
    }
}

/// The same for a body as it stands. One that is nearly down still does all its damage.
pub fn strength(content: &Content, body: &Body) -> i32 {
    let is_standing = !matches!(body.act, Act::Planned | Act::Unfinished);
    let whole = i32::from(is_standing) * full_strength(content, body.kind);
    whole * (body.health.max(0) + body.full_health) / (2 * body.full_health)
}

pub fn is_siege(kind: &Kind) -> bool {
    kind.deploys.is_some() && kind.attack.is_some()
}

pub fn is_factory(content: &Content, building: &Structure) -> bool {
    building.trains.iter().any(|&kind| is_fighter(&content[kind]))
}

impl Commander<'_, '_> {
    pub(super) fn remembered(&self) -> impl Iterator<Item = &Sighting> + Clone {
        self.world().sightings_by(self.team)
    }

    pub(super) fn seen_fighters(&self) -> impl Iterator<Item = &Seen> + Clone {
        self.seen.iter().filter(|it| is_fighter(&self.content[it.kind]))
    }

    /// The strength of the units that it sees near a place, and of the towers that it knows there.
    pub(super) fn opposition(&self, at: Vec2, range: Fixed) -> i32 {
        let units = self.seen.iter().filter(|it| self.content[it.kind].building.is_none());
        let towers = self.remembered().filter(|it| it.built == Fixed::ONE);
        let towers = towers.map(|it| (it.at, full_strength(self.content, it.kind)));
        let all = units.map(|it| (it.at, it.strength)).chain(towers);
        all.filter(|it| it.0.is_near(at, range)).map(|it| it.1).sum()
    }

    pub(super) fn survey(&mut self) {
        self.memorise();
        let (content, memory) = (self.content, self.plans.memory);
        let known = || self.remembered().filter_map(|it| content[it.kind].building.as_ref());
        let makes_flyers = known().flat_map(|it| &it.trains).any(|&kind| content[kind].flies());
        let buildings = self.world().buildings_of(self.army);
        let raiders = self.seen.iter().filter(|enemy| {
            content[enemy.kind].attack.is_some()
                && buildings.iter().any(|it| it.square.middle().is_near(enemy.at, GROUNDS))
        });
        let rushes = self.world().tick < RUSH_UNTIL
            && known().filter(|it| it.depot || it.pump).count() == 1
            && known().filter(|it| is_factory(content, it)).count() > 1;
        let mut enemy = Enemy {
            might: i32::from(memory.army).max(RUSH * i32::from(rushes)),
            rushes,
            has_air: memory.flyer_seen.is_some() || makes_flyers,
            has_siege: memory.siege_seen.is_some(),

            ..Enemy::default()
        };
        for raider in raiders {
            enemy.raid += raider.strength;
            enemy.raid_flies =
                content[raider.kind].flies() && (enemy.raid_flies || enemy.raider.is_none());
            let places = enemy.raider.into_iter().chain([raider.at]);
            enemy.raider = places.min_by_key(|&at| self.game.nearness(self.home, at));
        }
        self.enemy = enemy;
    }

    fn memorise(&mut self) {
        let (tick, mut memory) = (self.world().tick, self.plans.memory);
        let is_fresh = |&seen: &u32| tick - seen <= self.skill.memory.0;
        let army: i32 = self.seen_fighters().map(|it| it.strength).sum();
        if army >= memory.army.into() || !is_fresh(&memory.army_seen) {
            (memory.army, memory.army_seen) = (army.min(u16::MAX.into()) as u16, tick);
        }
        let last = |before: Option<u32>, is_one: fn(&Kind) -> bool| {
            let sees_one = self.seen_fighters().any(|it| is_one(&self.content[it.kind]));
            sees_one.then_some(tick).or(before.filter(is_fresh))
        };
        memory.flyer_seen = last(memory.flyer_seen, Kind::flies);
        memory.siege_seen = last(memory.siege_seen, is_siege);
        self.plans.memory = memory;
    }

    /// The start that is furthest from its own.
    pub(super) fn enemy_start(&self) -> Vec2 {
        let own = self.game.base(self.world(), self.team).unwrap_or(self.home);
        let starts = self.game.arena.bases.iter().copied();
        starts.max_by_key(|&start| self.game.nearness(own, start)).unwrap_or(own)
    }
}
