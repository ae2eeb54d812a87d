//! Everything about a match that changes. A copy into another world allocates nothing once warm.

mod army;
mod bodies;
mod body;
mod building;
mod check;
mod check_armies;
mod check_bodies;
mod covered;
mod fixture;
mod footwork;
mod half;
mod hull;
mod id;
mod inventory;
mod loan;
mod pool;
mod projectile;
mod seat;
mod sight_grid;
mod supplies;
mod wreck;

pub use crate::content::Supply;
pub use army::{
    Army, Defeat, Income, MOST_ARMIES, MOST_QUEUED, MOST_WEALTH, Orders, Ping, Task, Vote,
    WaitingOrder,
};
pub use bodies::MOST_BODIES;
pub use body::{Attacker, Blow, Body, Burn, Driver, HORDE, Intent, SCENERY, Urges};
pub use building::{ARMY_BUILDINGS, Building, Sighting, Square, Stage};
pub use check::Violation;
pub(crate) use check::{is_close, is_part};
pub use covered::Covered;
pub use fixture::{Fixture, Pickup};
pub use footwork::Footwork;
pub use half::FirstHalf;
pub use hull::{Hull, MOST_HULLS};
pub use id::BodyId;
pub use inventory::{Carried, Inventory};
pub use loan::{Job, Loan};
pub use pool::Pool;
pub use projectile::{MOST_PROJECTILES, Projectile};
pub use seat::{Crew, Fall, SHARES, Seat, Team};
pub use sight_grid::SightGrid;
pub use supplies::{ARMY_DROPS, Account, Airdrop, Mark, Request};
pub use wreck::Wreck;

use crate::{
    frame::{EndedBy, Occupant, Phase},
    input::{Name, SEATS},
    math::Ticks,
    modes::ModeState,
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The most tasks that wait at one time, for all armies.
const MOST_WAITING: usize = 1 << 14;
/// A new world has room for this many bodies, and as many projectiles, before it must grow.
const USUAL: usize = 256;

/// The state of a match after some number of ticks.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub(crate) tick: u32,
    pub(crate) phase: Phase,
    /// Time left in a countdown or a break.
    pub(crate) wait: Ticks,
    pub(crate) clock: Ticks,
    /// Rounds finished before this one.
    pub(crate) round: u16,
    /// Rounds that ran out of time.
    pub(crate) timed_out: u8,
    /// From half time on, in a match of two halves.
    pub(crate) first_half: Option<FirstHalf>,
    /// How the last round, or the match, ended.
    pub(crate) result: Option<Outcome>,
    /// In free-for-all each seat plays for the team of its own number.
    pub(crate) teams: ArrayVec<Team, SEATS>,
    /// As many as the mode has room for, taken or not.
    pub(crate) seats: ArrayVec<Seat, SEATS>,
    /// In the order of their ids.
    pub(crate) bodies: Pool<Body, MOST_BODIES>,
    /// One for each soldier, in the same order.
    pub(crate) inventories: ArrayVec<Inventory, SEATS>,
    /// One for each of the last bodies, in the same order.
    pub(crate) hulls: ArrayVec<Hull, MOST_HULLS>,
    /// How long each of the arena's pads has been without its vehicle.
    pub(crate) pads: ArrayVec<Ticks, 32>,
    pub(crate) projectiles: Pool<Projectile, MOST_PROJECTILES>,
    pub(crate) pickups: ArrayVec<Pickup, 64>,
    /// The state of each of the arena's sites.
    pub(crate) fixtures: ArrayVec<Fixture, { crate::arena::MOST_FIXTURES }>,
    /// A bit for each of the arena's rules whose plate or zone has someone in it.
    pub(crate) held_rules: u32,
    pub(crate) armies: ArrayVec<Army, MOST_ARMIES>,
    /// In the order of their ids.
    pub(crate) buildings: building::Buildings,
    pub(crate) covered: Covered,
    pub(crate) sightings: building::Sightings,
    /// The oldest first.
    pub(crate) wrecks: Pool<Wreck, { wreck::MOST_WRECKS }>,
    /// For each team in turn, the health that it last saw each site's prop have, where fog hides props.
    pub(crate) scenery_seen: Pool<u16, { MOST_ARMIES * crate::arena::MOST_FIXTURES }>,
    /// In the order in which they were given.
    pub(crate) orders: Pool<WaitingOrder, MOST_WAITING>,
    pub(crate) orders_given: u32,
    /// What each team's ordered bodies see. It is empty in a match with no armies.
    pub(crate) sight: SightGrid,
    /// One for each seat, in a mode that has supplies.
    pub(crate) accounts: ArrayVec<Account, SEATS>,
    /// The oldest first.
    pub(crate) drops: supplies::Drops,
    pub(crate) mode: ModeState,
}

/// A derived `clone_from` would allocate.
impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        macro_rules! copy {
            ($($field:ident)*) => {
                let Self { $($field),* } = source;
                $(self.$field.clone_from($field);)*
            };
        }
        copy!(tick phase wait clock round timed_out first_half
            result teams seats bodies inventories hulls pads projectiles
            pickups fixtures held_rules armies buildings covered sightings wrecks scenery_seen
            orders orders_given sight accounts drops mode);
    }
}

/// How a round or a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The team that won, which in free-for-all is the seat. None in a draw.
    pub winner: Option<u8>,
    /// What ended it.
    pub ended_by: EndedBy,
}

impl World {
    pub(crate) fn with_room() -> Self {
        let mut world = Self::default();
        world.bodies.reserve(USUAL);
        world.projectiles.reserve(USUAL);
        world
    }

    /// Makes room for what a long match of building armies comes to.
    pub(crate) fn make_room_for_bases(&mut self) {
        self.bodies.reserve(2 * USUAL);
        self.orders.reserve(USUAL);
        self.buildings.reserve(USUAL / 2);
        self.sightings.reserve(USUAL / 2);
        self.wrecks.reserve(wreck::MOST_WRECKS);
        self.covered.make_room();
    }

    /// How many steps have been taken.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// How the match ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.filter(|_| self.phase == Phase::Over)
    }

    /// How many seats the mode has room for.
    pub fn room(&self) -> u8 {
        self.seats.len() as u8
    }

    /// Who is at a seat's controls, unless it is empty.
    pub fn occupant(&self, seat: u8) -> Option<Occupant> {
        self.seats.get(usize::from(seat))?.occupant
    }

    /// The team that a seat plays for, unless it is empty.
    pub fn team_of(&self, seat: u8) -> Option<u8> {
        self.occupant(seat).map(|_| self.seat(seat).team)
    }

    /// The seat that someone who asks for one should take: the one that is kept for their name, or
    /// else a newcomer's.
    pub fn seat_for(&self, name: &Name) -> Option<u8> {
        let is_theirs = |&seat: &u8| self.seat(seat).kept_for.as_ref() == Some(name);
        self.taken_seats().find(is_theirs).or_else(|| self.seat_for_joiner())
    }

    /// The seat that a newcomer should take: a bot's that is not out, on the team with the fewest
    /// people, or failing that an empty one. A soldier's goes before a chair, and one that is kept
    /// for someone goes last.
    pub fn seat_for_joiner(&self) -> Option<u8> {
        let people = |team| self.members(team).filter(|&seat| self.seat(seat).is_person()).count();
        let bots = self.taken_seats().filter(|&seat| !self.seat(seat).is_person());
        let bot = bots.filter(|&seat| !self.is_out(seat)).min_by_key(|&seat| {
            let place = self.seat(seat);
            (
                place.kept_for.is_some(),
                people(place.team),
                self.chair_of(seat).is_some(),
                place.shares,
            )
        });
        bot.or_else(|| (0..self.room()).find(|&seat| self.occupant(seat).is_none()))
    }

    /// Whether the army that a seat commands, or fights beside, is out of the match.
    pub fn is_out(&self, seat: u8) -> bool {
        self.army_for(seat).is_some_and(|army| self.armies[usize::from(army)].is_out())
    }

    /// Whether a seat has a body.
    pub fn is_standing(&self, seat: u8) -> bool {
        self.body_of(seat).is_some()
    }

    /// How long a fallen seat has to wait for a body, unless it is out for the round.
    pub fn respawn_in(&self, seat: u8) -> Option<Ticks> {
        self.seats.get(usize::from(seat))?.respawn
    }

    /// Puts bots in every seat but `to`, which a person takes. Unlike joining, it leaves every
    /// score, body and weapon as it is.
    pub fn hand_over(&mut self, to: Option<u8>, name: Option<Name>) {
        for (number, seat) in (0..).zip(&mut self.seats).filter(|(_, it)| it.occupant.is_some()) {
            if to == Some(number) {
                (seat.occupant, seat.mind) = (Some(Occupant::Human), seat.mind.fresh());
                seat.kept_for = None;
                seat.name = name.as_ref().unwrap_or(&seat.name).clone();
            } else if seat.is_person() {
                (seat.occupant, seat.mind) = (Some(Occupant::Bot), seat.mind.fresh());
            }
        }
    }

    /// A snapshot, which [`crate::Game::restore`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::with_capacity(4096)).expect("a world has no unsized parts")
    }

    /// A hash of the whole world.
    pub fn checksum(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.to_bytes())
    }

    pub(crate) fn has_seat(&self, seat: u8) -> bool {
        seat < self.room()
    }

    /// Whether a team, if one is named, is in the match.
    pub(crate) fn has_team(&self, team: Option<u8>) -> bool {
        team.is_none_or(|team| usize::from(team) < self.teams.len())
    }

    /// A team's colour. Creatures and props have none.
    pub(crate) fn colour_of(&self, team: Option<u8>) -> Option<u8> {
        Some(self.teams.get(usize::from(team?))?.colour)
    }

    pub(crate) fn seat(&self, seat: u8) -> &Seat {
        &self.seats[usize::from(seat)]
    }

    pub(crate) fn seat_mut(&mut self, seat: u8) -> &mut Seat {
        &mut self.seats[usize::from(seat)]
    }

    pub(crate) fn team(&self, team: u8) -> &Team {
        &self.teams[usize::from(team)]
    }

    pub(crate) fn taken_seats(&self) -> impl Iterator<Item = u8> + Clone {
        (0..).zip(&self.seats).filter_map(|(number, seat)| seat.occupant.map(|_| number))
    }

    pub(crate) fn members(&self, team: u8) -> impl Iterator<Item = u8> + Clone {
        self.taken_seats().filter(move |&seat| self.seat(seat).team == team)
    }

    /// The teams that have members.
    pub(crate) fn playing_teams(&self) -> impl Iterator<Item = u8> + Clone {
        (0..self.teams.len() as u8).filter(|&team| self.members(team).next().is_some())
    }

    /// Whether a body carries an objective, and so shows to everyone.
    pub(crate) fn is_carrier(&self, body: &Body) -> bool {
        self.mode.is_carrier(body)
    }
}
