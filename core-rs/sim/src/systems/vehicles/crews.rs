//! Who is aboard: issuing a vehicle, climbing in and out, and carrying the driver and the rider.

use crate::{
    content::{Content, Gait, Motoring, VehicleId},
    event::Event,
    frame::{Act, EventKind},
    game::Game,
    input::{Buttons, SEATS},
    math::{
        Angle, Fixed, Ticks, Vec2,
        chance::{Purpose, Roll, derive_id},
    },
    step::Step,
    systems::wiring,
    world::{Body, Driver, Footwork, Intent, SCENERY, World},
};
use arrayvec::ArrayVec;

/// The buttons that a driver's own hands still work.
const FREE_HANDS: Buttons = Buttons(Buttons::THROW.0 | Buttons::USE.0);
/// How far behind a vehicle's middle its rider stands, as a part of its radius.
const TAIL: Fixed = Fixed::ratio(3, 5);
/// The ways out of a vehicle, from its heading, in order of choice.
const EXITS: [i32; 4] = [-90, 90, 180, 0];

impl Game {
    /// The vehicle that a seat's next body is born in.
    pub(crate) fn vehicle_for(&self, world: &World, seat: u8) -> Option<VehicleId> {
        let wished = || world.seat(seat).loadout.vehicle.filter(|&it| self.content[it].issued);
        let chosen = || self.mode.file.vehicle.or_else(wished);
        let is_issued = self.ruleset.vehicles == Some(Motoring::Issued);
        is_issued.then(|| chosen().or(self.content.first_vehicle()))?
    }
}

/// A vehicle for a bot: one with a gun, that its team has fewest of, and then the match.
pub fn deal(content: &Content, world: &World, seat: u8, roll: Roll) -> Option<VehicleId> {
    let (team, first) = (world.seat(seat).team, content.first_vehicle());
    let crowding = |&vehicle: &VehicleId| {
        let others = world.taken_seats().filter(|&it| it != seat).map(|it| world.seat(it));
        let alike = others.filter(|it| it.loadout.vehicle.or(first) == Some(vehicle));
        let on_team = alike.clone().filter(|it| it.team == team).count();
        let luck = roll.and(content.issue_number(vehicle));
        (content[vehicle].gun.is_none(), on_team, alike.count(), luck)
    };
    content.issued_vehicles().min_by_key(crowding)
}

/// Puts a new soldier in its seat's vehicle, under a ruleset that issues them.
pub fn issue(step: &mut Step, soldier: usize) {
    let (content, body) = (&*step.game.content, step.world.bodies[soldier]);
    let Some(vehicle) = step.game.vehicle_for(step.world, body.seat()) else { return };
    let cause = derive_id(body.id.cause(), content.issue_number(vehicle));
    let Some(slot) = mount_new(step, soldier, vehicle, cause, body.at) else { return };
    let issued = &mut step.world.bodies[slot];
    let health = issued.health * body.full_health / i32::from(content[body.kind].health);
    *issued = issued.with_health(health.min(u16::MAX.into()));
}

/// Stands a vehicle up with a soldier at its wheel, and gives its slot.
pub fn mount_new(
    step: &mut Step,
    soldier: usize,
    vehicle: VehicleId,
    cause: u32,
    at: Vec2,
) -> Option<usize> {
    let slot = super::add_vehicle(step, vehicle, cause, (at, step.world.bodies[soldier].yaw))?;
    take_wheel(step, soldier, slot);
    carry(step);
    Some(slot)
}

/// Gives a seat the vehicle that it has just chosen, if it has yet to join the fight.
pub fn reissue(step: &mut Step, seat: u8) {
    let chosen = step.game.vehicle_for(step.world, seat);
    let (Some(soldier), Some(old)) = (step.world.soldier_slot(seat), step.world.vehicle_slot(seat))
    else {
        return;
    };
    let body = &step.world.bodies[soldier];
    if chosen.is_some() && chosen != body.drives && body.shield.is_running() {
        step.world.bodies[soldier].yaw = step.world.hull(old).heading;
        step.world.remove(old);
        issue(step, soldier);
    }
}

/// Hands each driver's intent to its vehicle, and lets go of any tie whose other end has gone.
pub fn take_controls(step: &mut Step) {
    for slot in step.world.hull_slots() {
        let has = |seat: Option<u8>, act| {
            step.world.soldier_slot(seat?).filter(|&it| step.world.bodies[it].act == act)
        };
        let driver = has(step.world.bodies[slot].owner, Act::Driving);
        if has(step.world.hull(slot).rider, Act::Riding).is_none() {
            step.world.hull_mut(slot).rider = None;
        }
        if let Some(driver) = driver {
            let intent = &mut step.world.bodies[driver].intent;
            let handed = *intent;
            intent.buttons.0 &= FREE_HANDS.0;
            step.world.bodies[slot].intent = handed;
        } else if step.world.bodies[slot].owner.is_some() {
            empty(step, slot);
        }
    }
    for slot in 0..step.world.inventories.len() {
        let body = &step.world.bodies[slot];
        if body.is_aboard() && step.world.vehicle_slot(body.seat()).is_none() {
            set_on_foot(step, slot);
        }
    }
}

/// Keeps those who are aboard with their vehicle.
pub fn carry(step: &mut Step) {
    for slot in step.world.hull_slots() {
        let Body { owner, kind, at, height, velocity, yaw, pitch, scoped, .. } =
            step.world.bodies[slot];
        let Some(driver) = owner.and_then(|seat| step.world.body_of_mut(seat)) else { continue };
        (driver.at, driver.height, driver.velocity) = (at, height, velocity);
        (driver.yaw, driver.pitch, driver.scoped) = (yaw, pitch, scoped);
        step.world.bodies[slot].shield = driver.shield;
        let (kind, hull) = (&step.game.content[kind], *step.world.hull(slot));
        let Some(rider) = hull.rider.and_then(|seat| step.world.soldier_slot(seat)) else {
            continue;
        };
        let tail = at - hull.heading.direction() * (kind.radius * TAIL);
        let has_footing = step.game.ground(step.world).is_open(step.game.arena.grid.cell(tail));
        let rider = &mut step.world.bodies[rider];
        rider.at = if has_footing { tail } else { at };
        (rider.height, rider.velocity) = (height + kind.height / 2, velocity);
        (rider.yaw, rider.pitch) = (rider.intent.yaw, rider.intent.pitch);
    }
}

/// The slot of the vehicle that a soldier's use button would climb into, onto or out of.
pub fn boarding(game: &Game, world: &World, soldier: &Body) -> Option<usize> {
    if !game.has_parked_vehicles() || wiring::switch_in_reach(game, world, soldier).is_some() {
        return None;
    }
    if soldier.is_aboard() {
        return world.vehicle_slot(soldier.seat());
    }
    let has_a_place = |&slot: &usize| {
        let (body, hull) = (&world.bodies[slot], world.hull(slot));
        let reach = game.content.soldier.reach + game.content[body.kind].radius;
        body.at.is_near(soldier.at, reach)
            && hull.vehicle.is_some()
            && body.act != Act::Wrecked
            && (body.owner.is_none() || body.team == soldier.team && hull.rider.is_none())
            && game.ground(world).can_walk(soldier.at, body.at, Fixed::ZERO, Gait::Legs)
    };
    let nearness = |&slot: &usize| game.nearness(soldier.at, world.bodies[slot].at);
    world.hull_slots().filter(has_a_place).min_by_key(nearness)
}

/// Has those who press the use button climb in or out. Chance settles who is first to a seat.
pub fn climb(step: &mut Step) {
    let presses = |&slot: &usize| {
        let (body, inventory) = (&step.world.bodies[slot], &step.world.inventories[slot]);
        body.intent.buttons.has(Buttons::USE) && !inventory.buttons.has(Buttons::USE)
    };
    let soldiers = (0..step.world.inventories.len()).filter(presses);
    let mut asking: ArrayVec<_, SEATS> =
        soldiers.map(|it| (it, step.world.bodies[it].is_aboard())).collect();
    if asking.is_empty() {
        return;
    }
    step.roll(0, Purpose::Tie).shuffle(&mut asking);
    for (soldier, was_aboard) in asking {
        let body = &step.world.bodies[soldier];
        // A rider whose driver has just left is already off.
        let slot = boarding(step.game, step.world, body).filter(|_| body.is_aboard() == was_aboard);
        let Some(slot) = slot else { continue };
        match body.act {
            Act::Driving => empty(step, slot),
            Act::Riding => alight(step, soldier, slot),
            _ => board(step, soldier, slot),
        }
    }
    carry(step);
    step.reindex();
}

fn board(step: &mut Step, soldier: usize, slot: usize) {
    if step.world.bodies[slot].owner.is_none() {
        take_wheel(step, soldier, slot);
    } else {
        step.world.hull_mut(slot).rider = step.world.bodies[soldier].owner;
        step.world.bodies[soldier].act = Act::Riding;
    }
    step.world.inventories[soldier].footwork.halt();
    report(step, EventKind::Board, soldier, slot);
}

fn take_wheel(step: &mut Step, soldier: usize, slot: usize) {
    let vehicle = step.world.hull(slot).vehicle;
    let driver = &mut step.world.bodies[soldier];
    (driver.act, driver.drives, driver.burn) = (Act::Driving, vehicle, None);
    driver.intent.buttons.0 &= FREE_HANDS.0;
    let (seat, team) = (driver.seat(), driver.team);
    let (body, hull) = step.world.hulled(slot);
    (body.driver, body.owner, body.team) = (Driver::Controls(seat), Some(seat), team);
    hull.idle = Ticks::ZERO;
}

/// Has everyone climb out of a vehicle, which is then nobody's.
fn empty(step: &mut Step, slot: usize) {
    for seat in [step.world.bodies[slot].owner, step.world.hull(slot).rider] {
        let soldier = seat.and_then(|seat| step.world.soldier_slot(seat));
        if let Some(soldier) = soldier.filter(|&it| step.world.bodies[it].is_aboard()) {
            alight(step, soldier, slot);
        }
    }
    let (body, hull) = step.world.hulled(slot);
    (body.driver, body.owner, body.team, body.act) = (Driver::None, None, SCENERY, Act::Moving);
    (body.shield, body.scoped) = (Ticks::ZERO, false);
    body.intent = Intent { yaw: body.yaw, aim: body.at, ..Intent::default() };
    [hull.boost, hull.spun, hull.drifting, hull.repairing] = [Ticks::ZERO; 4];
    (hull.spin, hull.rider) = (Angle::ZERO, None);
}

/// Sets a soldier down beside its vehicle, where there is most room.
pub fn alight(step: &mut Step, soldier: usize, slot: usize) {
    let (content, ground) = (&*step.game.content, step.game.ground(step.world));
    let (vehicle, body) = (&step.world.bodies[slot], &step.world.bodies[soldier]);
    let (kind, is_rider) = (&content[body.kind], body.act == Act::Riding);
    let clear = content[vehicle.kind].radius + kind.radius;
    let exit = |turn: i32| {
        let way =
            step.world.hull(slot).heading + Angle::degrees(if is_rider { -turn } else { turn });
        ground.slide(vehicle.at, vehicle.at + way.direction() * clear, kind.moves.girth, Gait::Legs)
    };
    let cramp = |at: &Vec2| ((clear - at.distance(vehicle.at)) * 4).round();
    let at = EXITS.into_iter().map(exit).min_by_key(cramp).unwrap_or(vehicle.at);
    step.world.bodies[soldier].at = at;
    if is_rider {
        step.world.hull_mut(slot).rider = None;
    }
    set_on_foot(step, soldier);
    report(step, EventKind::Alight, soldier, slot);
}

fn set_on_foot(step: &mut Step, soldier: usize) {
    let (body, inventory) = step.world.armed(soldier);
    (body.act, body.drives, body.scoped) = (Act::Moving, None, false);
    (body.height, body.velocity) = (step.game.floor(body.at), body.velocity * Fixed::HALF);
    inventory.footwork.halt();
}

fn report(step: &mut Step, kind: EventKind, soldier: usize, slot: usize) {
    let event = crate::systems::weapons::handling(step, soldier, kind);
    let vehicle = &step.world.bodies[slot];
    step.report(Event { victim: Some((vehicle.id, vehicle.kind)), with: None, ..event });
}

impl Footwork {
    /// Ends a run, a dodge or a haul.
    pub fn halt(&mut self) {
        *self = Self { rest: self.rest, dodges: self.dodges, ..Self::default() };
    }
}
