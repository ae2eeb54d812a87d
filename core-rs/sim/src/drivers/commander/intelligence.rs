//! What a commander knows of the enemy. Only this file looks at the enemy's bodies.

use super::{
    Commander,
    roles::{Role, is_factory, is_fighter},
};
use crate::{
    content::{Content, Goods, Kind, KindId},
    frame::Act,
    game::Game,
    math::{
        Fixed, TICK_RATE, Vec2,
        chance::{Purpose, Roll},
    },
    world::{Army, Body, BodyId, Sighting, World},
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
/// Whoever raids it with this much strength becomes its foe.
const GRUDGE: i32 = 500;
/// In a free-for-all, the seed adds up to so many tiles to the walk to each enemy.
const WHIM: usize = 40;
/// At each thought in a battle, it writes off this part of the enemies that it cannot see.
const FALLEN: u16 = 4;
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
    /// What it takes to be left of that, after the fighting since.
    survivors: u16,
    flyer_seen: Option<u32>,
    siege_seen: Option<u32>,
}

/// What it makes of all that it sees and remembers.
#[derive(Default)]
pub struct Enemy {
    /// The strength of the enemy's army, less that of its allies'.
    pub might: i32,
    /// The strength that the enemy had before the last fight.
    pub peak: i32,
    pub raid: Raid,
    pub raid_on_ally: Raid,
    /// Whether the enemy has flyers, or a building that makes them.
    pub has_air: bool,
    /// Whether the enemy has artillery.
    pub has_siege: bool,
    /// Whether its buildings show that it means to attack early.
    pub rushes: bool,
}

/// The armed enemies that it sees near some buildings.
#[derive(Default)]
pub struct Raid {
    /// Where the raider is that is nearest to its home, and whose that is.
    pub nearest: Option<Vec2>,
    by: Option<u8>,
    pub strength: i32,
    /// Whether there are raiders, and all of them fly.
    pub flies: bool,
}

impl Memory {
    pub fn latest(&self) -> u32 {
        self.army_seen.max(self.flyer_seen.max(self.siege_seen).unwrap_or(0))
    }
}

impl Enemy {
    pub fn is_raiding(&self) -> bool {
        self.raid.strength >= SCOUT
    }
}

pub fn in_sight<'a>(game: &'a Game, world: &'a World, team: u8) -> impl Iterator<Item = Seen> + 'a {
    let seen = world.troops().iter().filter(move |body| {
        body.is_enemy_of(team)
            && body.is_a_target()
            && !body.is_hidden(&game.content)
            && game.army_sees(world, team, body.at)
    });
    let soldiers = world.soldiers().iter().filter(move |body| {
        body.is_enemy_of(team) && body.is_a_target() && game.army_sees(world, team, body.at)
    });
    let soldiers =
        soldiers.map(|it| (world.mount(it), soldiers_strength(&game.content, world, it)));
    let seen = seen.map(|it| (it, strength(&game.content, it))).chain(soldiers);
    seen.map(|(&Body { id, kind, at, health, .. }, strength)| Seen {
        id,
        kind,
        at,
        health,
        strength,
    })
}

/// What a soldier is worth in a fight as it stands, with any vehicle that it drives.
pub fn soldiers_strength(content: &Content, world: &World, soldier: &Body) -> i32 {
    let mut wares = content.wares.iter().map(|(_, ware)| ware);
    let vehicle = soldier.drives.and_then(|id| wares.find(|it| it.goods == Goods::Vehicle(id)));
    let whole = content.bots.teamwork.soldier + vehicle.map_or(0, |it| it.tin);
    as_it_stands(whole.into(), world.mount(soldier))
}

/// One that is nearly down still does all its damage.
fn as_it_stands(whole: i32, body: &Body) -> i32 {
    whole * (body.health.max(0) + body.full_health) / (2 * body.full_health)
}

/// What a whole body of some kind is worth in a fight, in tin and oil.
pub fn full_strength(content: &Content, id: KindId) -> i32 {
    let (kind, price) = (&content[id], content.paid_for(id).map_or(0, |it| it.worth()));
    match (&kind.building, &kind.worker) {
        (Some(_), _) => FORTIFIED * i32::from(kind.attack.is_some()) * price,
        (_, Some(_)) => price / 4,
        _ => content.might(id),
    }
}

/// The same for a body as it stands.
pub fn strength(content: &Content, body: &Body) -> i32 {
    let is_standing = !matches!(body.act, Act::Planned | Act::Unfinished);
    as_it_stands(i32::from(is_standing) * full_strength(content, body.kind), body)
}

impl Commander<'_, '_> {
    /// The armies of other teams that still fight.
    fn enemies(&self) -> impl Iterator<Item = (u8, &Army)> + Clone {
        (0..).zip(&self.world().armies).filter(|(_, it)| it.team != self.team && !it.is_out())
    }

    pub(super) fn faces_a_person(&self) -> bool {
        let (world, is_against) = (self.world(), |team| self.enemies().any(|it| it.1.team == team));
        let fights = |seat| !world.is_out(seat) && is_against(world.seat(seat).team);
        world.taken_seats().any(|seat| world.seat(seat).is_person() && fights(seat))
    }

    pub(super) fn is_an_enemys_start(&self, site: Vec2) -> bool {
        self.enemies().any(|(_, it)| it.start == site)
    }

    /// Keeps to its foe until that is out, and then takes the nearest enemy.
    pub(super) fn choose_foe(&mut self) {
        if self.enemies().any(|(army, _)| Some(army) == self.plans.foe) {
            return;
        }
        let (game, start) = (self.game, self.purse().start);
        let roll = Roll::new(game.setup.seed, 1, self.army.into(), Purpose::Opening);
        let nearest = self.enemies().min_by_key(|&(army, it)| {
            let whim = if game.is_teamplay() { 0 } else { roll.and(army.into()).below(WHIM) };
            (self.trek(it.start, start) + Fixed::whole(whim as i32), game.nearness(start, it.start))
        });
        self.turn_on(nearest.map(|(army, _)| army));
    }

    fn turn_on(&mut self, foe: Option<u8>) {
        if foe.is_some() && foe != self.plans.foe {
            (self.plans.foe, self.plans.searched) = (foe, 0);
        }
    }

    pub(super) fn foe_start(&self) -> Vec2 {
        self.enemies()
            .find(|&(army, _)| Some(army) == self.plans.foe)
            .map_or(self.home, |it| it.1.start)
    }

    /// The buildings that its side remembers, of the enemies that still fight.
    pub(super) fn remembered(&self) -> impl Iterator<Item = &Sighting> + Clone {
        let fights = |it: &&Sighting| self.world().army_of(it.id).is_some_and(|it| !it.is_out());
        self.world().sightings_by(self.team).filter(fights)
    }

    /// Whether a heap, a rock or a tree stood on a site when its side last looked.
    pub(super) fn stood_on(&self, site: usize) -> bool {
        let remembered = self.game.last_seen_on(self.world(), self.team, site);
        remembered.map_or(!self.world().fixtures[site].clear, |health| health > 0)
    }

    pub(super) fn foes_buildings(&self) -> impl Iterator<Item = &Sighting> + Clone {
        self.remembered().filter(|it| it.id.army() == self.plans.foe)
    }

    pub(super) fn seen_fighters(&self) -> impl Iterator<Item = &Seen> + Clone {
        self.seen.iter().filter(|it| is_fighter(&self.content[it.kind]))
    }

    /// The strength of the units that it sees near a place, and of the towers that it knows there.
    pub(super) fn opposition(&self, at: Vec2, range: Fixed) -> i32 {
        self.opposition_by(|_| true, at, range)
    }

    /// The same, of the kinds that pass a test.
    pub(super) fn opposition_by(&self, test: fn(&Kind) -> bool, at: Vec2, range: Fixed) -> i32 {
        let content = self.content;
        let counts = |kind: KindId, place: Vec2| place.is_near(at, range) && test(&content[kind]);
        let units = self.seen.iter().filter(|it| content[it.kind].building.is_none());
        let units = units.filter(|it| counts(it.kind, it.at)).map(|it| it.strength);
        let towers =
            self.remembered().filter(|it| it.built == Fixed::ONE && counts(it.kind, it.at));
        units.chain(towers.map(|it| full_strength(content, it.kind))).sum()
    }

    pub(super) fn survey(&mut self) {
        self.memorise();
        let (content, memory) = (self.content, self.plans.memory);
        let structure = |it: &Sighting| content[it.kind].building.as_ref();
        let mut trained = self.remembered().filter_map(structure).flat_map(|it| &it.trains);
        let makes_flyers = trained.any(|&kind| content[kind].flies());
        drop(trained);
        let foes = || self.foes_buildings().filter_map(structure);
        let rushes = self.world().tick < RUSH_UNTIL
            && foes().filter(|it| it.depot || it.pump).count() == 1
            && foes().filter(|it| is_factory(content, it)).count() > 1;
        let unmatched = i32::from(memory.survivors) - self.backing(|_| true);
        let on_allies = self.allies().map(|(ally, _)| self.raid_on(ally));
        self.enemy = Enemy {
            might: unmatched.max(RUSH * i32::from(rushes)),
            peak: memory.army.into(),
            raid: self.raid_on(self.army),
            raid_on_ally: on_allies.max_by_key(|it| it.strength).unwrap_or_default(),
            has_air: memory.flyer_seen.is_some() || makes_flyers,
            has_siege: memory.siege_seen.is_some(),
            rushes,
        };
        self.turn_on(self.enemy.raid.by.filter(|_| self.enemy.raid.strength >= GRUDGE));
    }

    fn raid_on(&self, army: u8) -> Raid {
        let (content, buildings) = (self.content, self.world().buildings_of(army));
        let raiders = self.seen.iter().filter(|enemy| {
            (content[enemy.kind].attack.is_some() || enemy.id.is_playable())
                && buildings.iter().any(|it| it.square.middle().is_near(enemy.at, GROUNDS))
        });
        let mut raid = Raid::default();
        for raider in raiders {
            let rank = |at| self.game.nearness(self.home, at);
            raid.strength += raider.strength;
            raid.flies = content[raider.kind].flies() && (raid.flies || raid.nearest.is_none());
            if raid.nearest.is_none_or(|at| rank(raider.at) < rank(at)) {
                (raid.nearest, raid.by) = (Some(raider.at), raider.id.army());
            }
        }
        raid
    }

    fn memorise(&mut self) {
        let (content, tick, mut memory) = (self.content, self.world().tick, self.plans.memory);
        let is_fresh = |&seen: &u32| tick - seen <= self.skill.memory.0;
        let army: i32 = self.seen_fighters().map(|it| it.strength).sum();
        let army = army.min(u16::MAX.into()) as u16;
        if army >= memory.army || !is_fresh(&memory.army_seen) {
            (memory.army, memory.survivors, memory.army_seen) = (army, army, tick);
        }
        // Those who go out of sight while much of its army is firing have most likely fallen.
        let is_firing = |it: &&Body| it.orders().is_some_and(|it| it.target.is_some());
        let is_in_battle =
            army > 0 && self.strength_of(self.fighters().filter(is_firing)) * 3 > self.might;
        let fallen = if is_in_battle { memory.survivors.saturating_sub(army) / FALLEN } else { 0 };
        memory.survivors = (memory.survivors - fallen).max(army);
        let last = |before: Option<u32>, role: Role| {
            let sees_one =
                self.seen.iter().any(|it| Role::of(content, &content[it.kind]) == Some(role));
            sees_one.then_some(tick).or(before.filter(is_fresh))
        };
        memory.flyer_seen = last(memory.flyer_seen, Role::Flyer);
        memory.siege_seen = last(memory.siege_seen, Role::Artillery);
        self.plans.memory = memory;
    }
}
