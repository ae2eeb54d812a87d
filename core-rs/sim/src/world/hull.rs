//! Hulls: the bodies that have weight. They are vehicles, their wrecks, and loose things like a
//! ball. They come last in the table of bodies, and each has the `Hull` with its place in `hulls`.

use super::{
    Body, Driver, World,
    check::{Violation, require},
};
use crate::{
    content::VehicleId,
    frame::Act,
    game::Game,
    math::{Angle, Ticks},
};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The most at one time. The oldest wreck makes way for a new one.
pub const MOST_HULLS: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hull {
    /// What it is, or was. None for a loose thing.
    pub vehicle: Option<VehicleId>,
    /// The way that it points. Its body's yaw is its turret's.
    pub heading: Angle,
    /// How far it turned in the last tick.
    pub spin: Angle,
    /// The seat that stands on its tail.
    pub rider: Option<u8>,
    /// Time until its gun can fire.
    pub reload: Ticks,
    /// Time until its trick is ready.
    pub trick: Ticks,
    /// Time left of a boost.
    pub boost: Ticks,
    /// Time left of a spin, in which it has no drive and little grip.
    pub spun: Ticks,
    /// How long it has been under repair.
    pub repairing: Ticks,
    /// How long it has slid in this drift.
    pub drifting: Ticks,
    /// How long its driver has wanted to go the way that is behind it.
    pub backing: Ticks,
    /// How long it has had no driver.
    pub idle: Ticks,
    /// The seat that last shoved or shot it.
    pub touched: Option<u8>,
    /// The place in the arena's `parked` that it came from.
    pub pad: Option<u8>,
}

impl World {
    pub(crate) fn hull_slots(&self) -> Range<usize> {
        self.bodies.len() - self.hulls.len()..self.bodies.len()
    }

    pub(crate) fn hulls(&self) -> impl Iterator<Item = (&Body, &Hull)> + Clone {
        self.bodies[self.hull_slots()].iter().zip(&self.hulls)
    }

    pub(crate) fn hull(&self, slot: usize) -> &Hull {
        &self.hulls[slot - self.hull_slots().start]
    }

    pub(crate) fn hull_mut(&mut self, slot: usize) -> &mut Hull {
        self.hulled(slot).1
    }

    /// The body in one of the hulls' slots, and its hull.
    pub(crate) fn hulled(&mut self, slot: usize) -> (&mut Body, &mut Hull) {
        let place = slot - self.hull_slots().start;
        (&mut self.bodies[slot], &mut self.hulls[place])
    }

    /// The slot of the vehicle that a seat drives or rides on.
    pub(crate) fn vehicle_slot(&self, seat: u8) -> Option<usize> {
        let carries = |(body, hull): (&Body, &Hull)| [body.owner, hull.rider].contains(&Some(seat));
        self.hulls().position(carries).map(|place| self.hull_slots().start + place)
    }

    pub(crate) fn driven_by(&self, seat: u8) -> Option<(&Body, &Hull)> {
        self.hulls().find(|(body, _)| body.owner == Some(seat))
    }

    /// The vehicle that a soldier drives. Any other body is its own mount.
    pub(crate) fn mount<'a>(&'a self, body: &'a Body) -> &'a Body {
        let driven = body.drives.and_then(|_| self.driven_by(body.seat()));
        driven.map_or(body, |(vehicle, _)| vehicle)
    }

    /// The soldier who drives a body, if it is a vehicle.
    pub(crate) fn driver_of(&self, body: &Body) -> Option<&Body> {
        self.body_of(body.owner.filter(|_| body.id.is_hull())?)
    }

    /// Whether two seats are in or on one vehicle.
    pub(crate) fn ride_together(&self, one: Option<u8>, other: Option<u8>) -> bool {
        let is_theirs = |crew| crew == [one, other] || crew == [other, one];
        self.hulls().any(|(body, hull)| hull.rider.is_some() && is_theirs([body.owner, hull.rider]))
    }

    /// Adds a hull, for which there must be room, and gives its slot.
    pub(crate) fn insert_hull(&mut self, body: Body, hull: Hull) -> usize {
        let first = self.hull_slots().start;
        let slot = self.insert(body, None);
        self.hulls.insert(slot - first, hull);
        slot
    }
}

impl Game {
    pub(super) fn check_hulls(&self, world: &World) -> Result<(), Violation> {
        let hulls = world.bodies.iter().filter(|body| body.id.is_hull()).count();
        require!(hulls == world.hulls.len(), "the hulls are not the bodies'");
        require!(hulls == 0 || self.has_vehicles(), "there are hulls in a match with none");
        let pads = if self.has_parked_vehicles() { self.arena.parked.len() } else { 0 };
        require!(world.pads.len() == pads, "the vehicles' pads are another arena's");
        for body in world.bodies.iter() {
            let is_driving = body.act == Act::Driving;
            require!(self.content.has_all(body.drives), "a soldier drives no such vehicle");
            require!(body.drives.is_some() == is_driving, "a driver has no vehicle");
            require!(
                !body.is_aboard() || body.is_soldier() && self.has_vehicles(),
                "a body is aboard that cannot be"
            );
        }
        world.hulls().try_for_each(|(body, hull)| self.check_hull(world, body, hull))
    }

    fn check_hull(&self, world: &World, body: &Body, hull: &Hull) -> Result<(), Violation> {
        require!(self.content.has_all(hull.vehicle), "a hull is no such vehicle");
        let is_its_kind = hull.vehicle.is_none_or(|it| self.content[it].kind == body.kind);
        require!(
            is_its_kind && self.content[body.kind].heft.is_some(),
            "a hull has the wrong kind"
        );
        let mut seats = [hull.rider, hull.touched].into_iter().flatten();
        require!(seats.all(|seat| world.has_seat(seat)), "a hull names no such seat");
        let has_its_pad = hull.pad.is_none_or(|pad| usize::from(pad) < world.pads.len());
        require!(has_its_pad, "a vehicle has no such pad");
        let driver = body.owner.map_or(Driver::None, Driver::Controls);
        require!(body.driver == driver, "a hull has another's driver");
        require!(body.owner.is_none() || hull.vehicle.is_some(), "a loose thing has a driver");
        require!(
            self.ground(world).is_open(self.arena.grid.cell(body.at)),
            "a hull is inside scenery"
        );
        Ok(())
    }
}
