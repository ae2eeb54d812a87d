//! Frontline: two teams push along a chain of zones, of which only those at the front can be taken.
//!
//! Each team has an army with no commander. It owns the team's purse, and what its soldiers build.
//! A team's score is the zones that it holds.

use super::{
    Counts, Mode, State, View, by_goal,
    doomsday::Doomsday,
    letter,
    zones::{Holdings, MOST_ZONES, Zone, Zones},
};
use crate::{
    arena::Arena,
    content::{Gait, Id, Item, KindId, Resource, fields},
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{BuildRow, EventKind, Frame, MarkerKind, Occupant, Phase},
    game::Game,
    math::{Angle, Fixed, TICK_RATE, Ticks, Vec2, chance::Purpose},
    order::Verb,
    step::Step,
    systems::{alerts::Refusal, construction, lookout},
    world::{Army, Body, Crew, Hull, Inventory, Outcome, Square, World},
};
use serde::{Deserialize, Serialize};

/// How far ahead of a soldier's aim it builds.
const AHEAD: Fixed = Fixed::whole(3);
/// How far off a building may be. It allows for a builder who has driven on since the order.
const REACH: Fixed = Fixed::whole(9);
/// Nobody comes back at a zone that has an enemy this near.
const SAFE: Fixed = Fixed::whole(12);
/// A vehicle this near to a base is that base's.
const YARD: Fixed = Fixed::whole(12);
/// The ticks between a team's bots' thoughts of building.
const BOTS_BUILD: u32 = TICK_RATE;
/// How far to either side of the way to the enemy a bot builds.
const FAN: Angle = Angle::degrees(100);

fields! {
    pub struct Frontline {
        /// How zones are taken. Each earns tin as it pays.
        zones: Zones,
        /// How long a team must hold every zone to win.
        doomsday: Ticks [1..=600 Seconds],
        /// The wait for a new body once a team is down to one zone, which is beside its base.
        last_stand: Ticks [0.2..=60 Seconds],
        /// What soldiers can build. Each must be a building with a cost.
        builds: Vec<KindId> [0..=4 Entries],
        /// The tin that a team starts with.
        tin: u32 [0..=10000 Number],
        /// The tin that a zone pays.
        earns: u16 [0..=1000 Number],
        /// The tin that bots leave for the people on their team.
        bots_leave: u32 [0..=10000 Number],
        /// How near to a zone that it holds a team can build.
        within: Fixed [3..=30 Tiles],
        /// The most buildings that a team can have round one zone. Bots stop at half as many.
        most: usize [1..=20 Number],
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Front {
    pub held: Holdings,
    doomsday: Doomsday,
    winner: Option<u8>,
    built: Counts,
}

impl State for Front {
    fn is_sound(&self, world: &World) -> bool {
        self.held.is_sound(world) && world.has_team(self.winner) && world.armies.len() == 2
    }

    fn clear_record(&mut self, seat: u8, emptied: bool) {
        self.held.clear_record(seat, emptied);
        self.built.set(seat, 0);
    }
}

impl Front {
    /// Whether a zone can be taken: it is nobody's, or next to its enemy's ground or base.
    fn is_open(&self, game: &Game, world: &World, place: usize) -> bool {
        let zones = &self.held.zones;
        let at_base = |base| (0..2).find(|&team| game.base_number(world, team) == Some(base));
        let before = place.checked_sub(1).map_or(at_base(0), |it| zones[it].owner);
        let after = zones.get(place + 1).map_or(at_base(1), |zone| zone.owner);
        let owner = zones[place].owner;
        owner.is_none() || [before, after].iter().any(|&it| it.is_some() && it != owner)
    }

    /// The open zone that a team holds, or the one that it is to take, with its place.
    fn open(&self, game: &Game, world: &World, team: u8, own: bool) -> Option<(usize, &Zone)> {
        let mut zones = self.held.zones.iter().enumerate();
        zones.find(|&(place, it)| {
            (it.owner == Some(team)) == own && self.is_open(game, world, place)
        })
    }

    /// Two zones that change hands in one tick would put each team behind the other, so both go back.
    fn undo_crossing(&mut self, before: &[Zone]) {
        let zones = &mut self.held.zones;
        if before.iter().zip(&*zones).filter(|(was, is)| was.owner != is.owner).count() > 1 {
            for (was, is) in before.iter().zip(zones) {
                (is.owner, is.crew) = (was.owner, was.crew);
            }
        }
    }

    fn zones_of(&self, team: u8) -> impl Iterator<Item = &Zone> {
        self.held.zones.iter().filter(move |zone| zone.owner == Some(team))
    }
}

impl Frontline {
    /// How many of a team's buildings stand round a zone.
    fn works_round(&self, world: &World, team: u8, zone: &Zone) -> usize {
        let squares = world.buildings_of(team).iter().map(|it| it.square);
        squares.filter(|it| it.middle().is_near(zone.at, self.within)).count()
    }

    /// Where something that a soldier puts down at a point would stand, and whether it can.
    fn plot(
        &self,
        front: &Front,
        (game, world): (&Game, &World),
        builder: &Body,
        (kind, at): (KindId, Vec2),
    ) -> Option<(Square, Result<(), Refusal>)> {
        let building =
            self.builds.contains(&kind).then(|| game.content[kind].building.as_ref())??;
        let allowed = |square: Square| {
            let near =
                front.zones_of(builder.team).find(|it| it.at.is_near(square.middle(), self.within));
            match near.ok_or(Refusal::NotHeld)? {
                _ if !builder.at.is_near(square.middle(), REACH) => Err(Refusal::TooFar),
                zone if self.works_round(world, builder.team, zone) >= self.most => {
                    Err(Refusal::AllBuilt)
                }
                _ => Ok(()),
            }
        };
        let (square, fits) = game.plot(world, builder.team, (building, game.within(at)), allowed);
        Some((square, fits.and(game.check_price(world, builder.team, Item::Kind(kind)))))
    }

    /// Carries out a person's or a bot's order to build.
    fn build(
        &self,
        front: &mut Front,
        step: &mut Step,
        builder: &Body,
        what: (KindId, Vec2),
    ) -> Result<(), Refusal> {
        let plot = self.plot(front, (step.game, step.world), builder, what);
        let (square, fits) = plot.ok_or(Refusal::NotForSale)?;
        fits?;
        let id = construction::found(step, builder.team, what.0, square)?;
        front.built.add(builder.seat());
        let news = Event::line(EventKind::News, "{seat} is building: {kind}").by(builder.seat());
        step.announce(Event { actor: Some((id, what.0)), ..news });
        Ok(())
    }

    /// Has a bot that is at its team's foremost zone build there, on the enemy's side of it.
    fn fortify(&self, front: &mut Front, step: &mut Step, team: u8) -> Option<()> {
        let (game, world) = (step.game, &*step.world);
        let threat = front.open(game, world, team, false).map(|(_, zone)| zone.at);
        let threat = threat.or(game.base(world, 1 - team))?;
        let zone = *front.zones_of(team).min_by_key(|it| (it.at - threat).squared())?;
        let standing = self.works_round(world, team, &zone);
        let kind =
            *self.builds.iter().cycle().nth(standing).filter(|_| standing < self.most / 2)?;
        let is_a_person = |seat| world.occupant(seat) == Some(Occupant::Human);
        let left = if world.members(team).any(is_a_person) { self.bots_leave } else { 0 };
        let price = u32::from(game.content[kind].cost.as_ref()?.tin);
        let bots = world.soldiers().iter().filter(|it| it.team == team && !is_a_person(it.seat()));
        let builder = *bots.min_by_key(|it| (it.at - zone.at).squared())?;
        let turn = FAN * step.roll(0, Purpose::Objective).either_way();
        let out =
            (Angle::of(threat - zone.at) + turn).direction() * (self.zones.radius + Fixed::ONE);
        (world.armies[usize::from(team)].tin >= price + left).then_some(())?;
        self.build(front, step, &builder, (kind, zone.at + out)).ok()
    }

    /// Where a team's fallen come back, and what they face: behind the foremost of its zones that
    /// no enemy is near. None is at its base, as it is while a vehicle waits there.
    fn muster(&self, front: &Front, step: &Step, team: u8) -> Option<(Vec2, Angle)> {
        let (game, world) = (step.game, &*step.world);
        let (home, ground) = (game.base(world, team)?, game.ground(world));
        let waits = |(body, hull): (&Body, &Hull)| {
            hull.pad.is_some() && body.owner.is_none() && body.at.is_near(home, YARD)
        };
        let enemies = || world.soldiers().iter().filter(|it| it.team != team);
        let safe =
            front.zones_of(team).filter(|zone| enemies().all(|it| !it.at.is_near(zone.at, SAFE)));
        let zone = safe.max_by_key(|it| (it.at - home).squared())?.at;
        let is_free = |&at: &Vec2| {
            ground.has_room(at, Fixed::ONE)
                && ground.piece_at(at).is_safe_floor()
                && ground.can_walk(zone, at, Fixed::HALF, Gait::Legs)
                && world.soldiers().iter().all(|it| !it.at.is_near(at, Fixed::whole(2)))
        };
        let turns = [0, 40, -40, 80, -80, 120, -120].into_iter().map(Angle::degrees);
        let mut spots =
            turns.map(|it| zone + (Angle::of(home - zone) + it).direction() * self.zones.radius);
        let at = spots.find(is_free).filter(|_| !world.hulls().any(waits))?;
        let next = front.open(game, world, team, false).map_or(zone, |(_, it)| it.at);
        Some((at, Angle::of(next - at)))
    }

    /// Brings a team's score to the zones that it holds, and pays it for them when that is due.
    fn settle(&self, front: &Front, step: &mut Step, team: u8, crew: Crew) {
        let held = front.zones_of(team).count() as u16;
        let change = i32::from(held) - step.world.team(team).score;
        if change != 0 {
            step.award(team, crew, change);
        }
        if step.world.tick.is_multiple_of(self.zones.pays.0) {
            step.world.armies[usize::from(team)].earn(Resource::Tin, held * self.earns);
        }
    }

    fn offer(&self, front: &Front, view: &View, frame: &mut Frame) {
        let (game, world) = (view.game, view.predicted);
        frame.status.tin = view.team.map(|team| world.armies[usize::from(team)].tin);
        let builder = view.seat.and_then(|seat| world.body_of(seat));
        let Some(builder) = builder.filter(|_| world.phase == Phase::Playing) else { return };
        let at = builder.at + builder.intent.yaw.direction() * AHEAD;
        frame.builds.extend(self.builds.iter().filter_map(|&kind| {
            let (square, fits) = self.plot(front, (game, world), builder, (kind, at))?;
            Some(BuildRow {
                kind: kind.place().into(),
                tin: game.content[kind].cost.as_ref()?.tin.into(),
                x: square.middle().x,
                y: square.middle().y,
                z: game.floor(square.middle()),
                size: square.size,
                refusal: fits.map_or_else(|why| game.explain(why), |()| String::new()),
            })
        }));
    }
}

impl Mode for Frontline {
    type State = Front;
    const HAS_ARMIES: bool = true;

    fn needs(&self, arena: &Arena, _: u8) -> Option<&'static str> {
        arena.lack_for_chain()
    }

    fn start(&self, front: &mut Front, step: &mut Step) {
        lookout::open_eyes(step);
        step.world.make_room_for_bases();
        front.held.set_out(&step.game.arena.chain);
        let (zones, share) = (&mut front.held.zones, step.game.arena.chain.len() / 2);
        for team in 0..2 {
            step.world.armies.push(Army { tin: self.tin, ..Army::of(team) });
            let is_first = step.game.base_number(step.world, team) == Some(0);
            let from = if is_first { 0 } else { zones.len() - share };
            zones[from..][..share].iter_mut().for_each(|zone| zone.owner = Some(team));
            step.award(team, Crew::default(), share as i32);
        }
    }

    fn tick(&self, front: &mut Front, step: &mut Step) {
        // Which are open is settled first, so that neither end of the chain moves before the other.
        let open: [bool; MOST_ZONES] = std::array::from_fn(|place| {
            place < front.held.zones.len() && front.is_open(step.game, step.world, place)
        });
        let before = front.held.zones.clone();
        for (place, is_open) in open.into_iter().enumerate().take(before.len()) {
            self.zones.contest(&mut front.held, step, place, is_open);
        }
        front.undo_crossing(&before);
        for team in 0..2 {
            let changed =
                before.iter().zip(&front.held.zones).find(|(was, is)| was.owner != is.owner);
            let crew =
                changed.map(|(was, is)| if is.owner == Some(team) { is.crew } else { was.crew });
            self.settle(front, step, team, crew.unwrap_or_default());
            if step.world.tick.is_multiple_of(BOTS_BUILD) {
                self.fortify(front, step, team);
            }
        }
        for place in 0..step.world.buildings.len() {
            let building = &step.world.buildings[place];
            if !building.is_finished() {
                construction::raise(step, building.id, Ticks(1));
            }
        }
        // Everyone knows what stands, and so also what has fallen.
        let World { sightings, buildings, .. } = &mut *step.world;
        sightings.retain(|seen| buildings.iter().any(|it| it.id == seen.id));
        front.winner = front.doomsday.tick(&front.held, step, self.doomsday);
    }

    fn spawn(&self, front: &mut Front, step: &Step, body: &mut Body, _: &mut Inventory) {
        if let Some((at, yaw)) = self.muster(front, step, body.team) {
            (body.at, body.yaw, body.intent.yaw) = (at, yaw, yaw);
        }
    }

    fn order(&self, front: &mut Front, step: &mut Step, seat: u8, verb: Verb) {
        let builder = step.world.body_of(seat).filter(|_| step.world.phase == Phase::Playing);
        if let (Some(&builder), Verb::Build(kind, at)) = (builder, verb)
            && let Err(why) = self.build(front, step, &builder, (kind, at))
        {
            step.announce(Event::line(EventKind::Refused, why.line()).only_to(seat));
        }
    }

    fn respawn_delay(&self, game: &Game, world: &World, seat: u8) -> Option<Ticks> {
        let is_cornered = world.team(world.seat(seat).team).score <= 1;
        let usual = game.mode.file.respawn_under(&game.content, game.ruleset_id);
        Some(if is_cornered { self.last_stand } else { usual })
    }

    fn winner(&self, front: &Front, _: &Game, _: &World) -> Option<Outcome> {
        front.winner.map(|team| by_goal(Some(team)))
    }

    fn bot_goal(&self, front: &Front, bot: &Briefing) -> Option<Goal> {
        let open = |own| front.open(bot.game, bot.world, bot.body.team, own).map(|(_, zone)| zone);
        let is_inside = |zone: &Zone| bot.body.at.is_near(zone.at, self.zones.radius * 2);
        let (role, zone) = match (open(true), open(false)) {
            (Some(own), None) => (Role::Defend, own),
            (Some(own), Some(next)) if own.claimant.is_some() && !is_inside(next) => {
                (Role::Recover, own)
            }
            (Some(own), _) if bot.rank % 8 == 3 => (Role::Defend, own),
            (_, next) => (Role::Take, next?),
        };
        Some(Goal { role, at: zone.at, radius: self.zones.radius })
    }

    fn show(&self, front: &Front, view: &View, frame: &mut Frame) {
        let (game, world) = (view.game, view.world);
        self.zones.show(&front.held, view, frame);
        let zones = frame.markers.iter_mut().filter(|it| it.kind == MarkerKind::Zone);
        for (place, marker) in zones.enumerate() {
            marker.arrow = front.is_open(game, world, place);
        }
        front.built.show(view, frame, "Built");
        self.offer(front, view, frame);
        if let Some(team) = front.held.conqueror() {
            return front.doomsday.show(team, self.doomsday, view, frame);
        }
        let open = |own| front.open(game, world, view.team?, own);
        match (open(true), open(false)) {
            (Some((own, zone)), _) if zone.claimant.is_some() => {
                view.warn(frame, format!("You are losing zone {}", letter(own)));
            }
            (Some((own, _)), Some((next, _))) => {
                view.advise(frame, format!("Hold zone {}, and take {}", letter(own), letter(next)));
            }
            (None, Some((next, _))) => view.advise(frame, format!("Take zone {}", letter(next))),
            (_, None) => {}
        }
    }
}
