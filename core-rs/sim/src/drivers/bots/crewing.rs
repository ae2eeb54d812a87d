//! When a bot takes a parked vehicle, rides on a friend's, and climbs out. All of this is deferred.

use super::{Bot, Goal, Role, driving::Mount};
use crate::{
    frame::{Act, Occupant},
    input::{Buttons, Input},
    math::{Fixed, Ticks, Vec2},
    systems::vehicles::boarding,
    world::{Body, Hull},
};

/// How far it walks to a vehicle to drive, and to one to ride on.
const FETCH: Fixed = Fixed::whole(14);
const HITCH: Fixed = Fixed::whole(4);
/// How much nearer to a vehicle a person seems, who so has the first pick.
const COURTESY: Fixed = Fixed::whole(5);
/// It walks to a goal that is this near.
const STROLL: Fixed = Fixed::whole(8);
/// The tenths of its health below which a vehicle is a trap.
const DOOMED: i32 = 2;
/// How long it stays on foot after it climbs out, and on a vehicle that is going nowhere.
const ON_FOOT: Ticks = Ticks::seconds(8);
const BORED: Ticks = Ticks::seconds(6);
/// A vehicle has gone somewhere when it has come this far.
const PROGRESS: Fixed = Fixed::whole(3);
/// How often it sets off another way before it takes itself to be hemmed in.
const TRIES: u8 = 2;

fn is_doomed(vehicle: &Body) -> bool {
    vehicle.health * 10 < vehicle.full_health * DOOMED
}

impl Bot<'_> {
    /// The way to a vehicle that it wants to be aboard. Once that is in reach, it climbs in.
    pub(super) fn way_aboard(&mut self, goal: Option<Goal>) -> Option<Vec2> {
        let at = self.body.at;
        let is_there = goal.is_some_and(|it| at.is_near(it.at, it.radius + STROLL));
        if is_there || self.mind.wheel.on_foot.is_running() || !self.level.fights {
            return None;
        }
        let reach = self.mind.target().map_or(FETCH, |it| it.at.distance(at).min(FETCH) / 2);
        let near = self.world.hulls().filter(|(it, _)| it.at.is_near(at, reach));
        let wanted = near
            .filter(|&(it, hull)| self.would_drive(it, hull) || self.would_ride(it, hull, goal));
        let (vehicle, _) =
            wanted.min_by_key(|(it, _)| (it.owner.is_some(), self.game.nearness(at, it.at)))?;
        let in_reach =
            boarding(self.game, self.world, self.body).map(|it| self.world.bodies[it].id);
        // Each climb takes a new press.
        self.mind.keys = in_reach == Some(vehicle.id) && !self.inventory.buttons.has(Buttons::USE);
        Some(self.toward(vehicle.at))
    }

    fn would_drive(&self, vehicle: &Body, hull: &Hull) -> bool {
        let is_armed = hull.vehicle.is_some_and(|it| self.content[it].gun.is_some());
        let is_nearer = |friend: &Body| {
            let is_person = self.world.occupant(friend.seat()) == Some(Occupant::Human);
            let own = self.body.at.distance(vehicle.at) + COURTESY * i32::from(is_person);
            !friend.is_aboard() && friend.at.is_near(vehicle.at, own - Fixed::HALF)
        };
        vehicle.owner.is_none()
            && is_armed
            && vehicle.act != Act::Wrecked
            && !is_doomed(vehicle)
            && !self.game.is_barred(self.world, self.body.team, vehicle.at)
            && !self.teammates().any(is_nearer)
            && self.sees(vehicle.at)
            && self.in_the_ranks(|bot| bot.is_stranded(vehicle)) != Some(true)
    }

    fn would_ride(&self, vehicle: &Body, hull: &Hull, goal: Option<Goal>) -> bool {
        vehicle.team == self.body.team
            && hull.rider.is_none()
            && vehicle.at.is_near(self.body.at, HITCH)
            && vehicle.act == Act::Moving
            && !is_doomed(vehicle)
            && self.mind.target().is_none()
            && goal.is_none_or(|it| !matches!(it.role, Role::Run | Role::Recover))
            && self.can_reach(vehicle.at)
    }

    /// A rider stays on until it is near its goal, or the vehicle is doomed or going nowhere.
    pub(super) fn ride(&mut self, input: &mut Input) {
        let Some(slot) = self.world.vehicle_slot(self.body.seat()) else { return };
        let vehicle = &self.world.bodies[slot];
        if self.mind.target().is_some() || !vehicle.at.is_near(self.mind.anchor, PROGRESS) {
            (self.mind.anchor, self.mind.stalled) = (vehicle.at, Ticks::ZERO);
        }
        (self.mind.heading, self.mind.keys, self.mind.flees) = (Vec2::ZERO, false, false);
        let is_there = self.goal().is_some_and(|it| vehicle.at.is_near(it.at, it.radius + HITCH));
        if is_there || is_doomed(vehicle) || self.mind.stalled > BORED {
            self.climb_out(input);
        }
    }

    /// A driver leaves a vehicle that is about to go up, or that can get no nearer to its goal. It
    /// leaves one that an army's buildings or units have hemmed in, too.
    pub(super) fn wants_out(&self, own: Mount, goal: Option<Goal>, was_hit: bool) -> bool {
        let is_at_the_roads_end = |goal: Goal| {
            let is_short = |at: Vec2| !at.is_near(goal.at, goal.radius.max(Fixed::ONE));
            let end = self.game.road(self.world, own.body, goal.at).end;
            is_short(end) && is_short(own.body.at) && own.body.at.is_near(end, Fixed::ONE)
        };
        self.game.has_parked_vehicles()
            && (self.is_hemmed_in()
                || was_hit && is_doomed(own.body) && self.judges_well(own.body.id.luck())
                || goal.filter(|it| it.role != Role::Escort).is_some_and(is_at_the_roads_end))
    }

    fn is_hemmed_in(&self) -> bool {
        self.game.has_ranks() && self.mind.wheel.tries >= TRIES
    }

    pub(super) fn climb_out(&mut self, input: &mut Input) {
        // The hull may well block its way on foot too, so it looks for another at once.
        let stalled = if self.is_hemmed_in() { BORED } else { Ticks::ZERO };
        input.buttons = input.buttons | Buttons::USE;
        (self.mind.wheel.on_foot, self.mind.stalled, self.mind.keys) = (ON_FOOT, stalled, false);
        (self.mind.struggle, self.mind.wheel.tries) = (Ticks::ZERO, 0);
    }
}
