//! How a hull handles. Its engine pushes along its heading, and its grip wears away what is left
//! of its speed to the side, so it slides when it turns hard, is shoved, or drifts.

use crate::{
    content::{Content, Kind, Piece, Prop, Vehicle},
    event::Event,
    frame::{EventKind, Occupant, Phase},
    input::Buttons,
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    world::{Body, Hull},
};

/// A wish that is further round than this is behind the hull, which backs toward it for a time.
const BEHIND: Angle = Angle::degrees(120);
const BACKS_FOR: Ticks = Ticks(54);
const HALF_TURN: Angle = Angle::degrees(180);
/// The part of the turn that is left which a hull tries to make in a tick.
const STEERING: Fixed = Fixed::ratio(1, 4);
/// The ticks that a hull takes to reach its full rate of turn.
const SWING: i32 = 5;
/// Brakes are this much stronger than the engine.
const BRAKES: i32 = 2;
/// The part of the speed that grip takes from a slide which comes back as speed ahead.
const CARVES: Fixed = Fixed::ratio(4, 5);
/// A drift's factors on grip and on the rate of turn.
const DRIFT_GRIP: Fixed = Fixed::ratio(3, 10);
const DRIFT_TURN: Fixed = Fixed::ratio(27, 20);
/// A drift counts while at least this part of the hull's speed is to the side.
const SLIDING: Fixed = Fixed::ratio(1, 6);
/// A drift this long earns a boost when it ends.
pub const DRIFT_EARNS: Ticks = Ticks(30);
const DRIFT_BOOST: Ticks = Ticks(42);
/// A boost's factors on top speed and on acceleration.
const BOOST_SPEED: Fixed = Fixed::ratio(29, 20);
const BOOST_THRUST: i32 = 3;
/// How fast a hull that has been spun goes round, and the part of its speed that it loses a second.
const SPIN: Angle = Angle::degrees(12);
const SPIN_DRAG: Fixed = Fixed::whole(2);
/// Nothing is shoved to more than this speed.
pub const FASTEST: Fixed = Fixed::whole(30);
/// A hull that is slower than this, with nobody driving it on, has stopped.
const CRAWL: Fixed = Fixed::ratio(1, 20);
/// A slower knock than this makes no sound.
pub const SOFT_BUMP: Fixed = Fixed::ratio(3, 2);

/// What a driver asks of a hull, each from -1 to 1.
#[derive(Clone, Copy, Default)]
struct Pedals {
    throttle: Fixed,
    turn: Fixed,
}

/// A vehicle that is being driven, for one tick.
struct Drive<'a> {
    content: &'a Content,
    vehicle: &'a Vehicle,
    kind: &'a Kind,
    floor: &'a Prop,
    body: &'a mut Body,
    hull: &'a mut Hull,
}

/// Turns a hull and its turret, and sets its velocity.
pub fn steer(step: &mut Step, slot: usize) {
    let (content, is_rooted) = (&*step.game.content, step.world.phase == Phase::Countdown);
    let Body { at, owner, kind, .. } = step.world.bodies[slot];
    let (kind, floor) = (&content[kind], &content[step.game.ground(step.world).tile_at(at).prop]);
    let by_tracks = owner.is_some_and(|seat| {
        step.world.seat(seat).loadout.tank_steering
            || step.world.occupant(seat) != Some(Occupant::Human)
    });
    let (body, hull) = step.world.hulled(slot);
    hull.boost.run_down();
    let Some(vehicle) = hull.vehicle.filter(|_| owner.is_some()).map(|it| &content[it]) else {
        let drag = kind.heft.as_ref().map_or(Fixed::ONE, |heft| heft.drag);
        return coast(body, drag * floor.grip / floor.pace);
    };
    let mut drive = Drive { content, vehicle, kind, floor, body, hull };
    if drive.hull.spun.is_running() {
        drive.hull.spun.run_down();
        (drive.hull.heading, drive.hull.drifting) = (drive.hull.heading + SPIN, Ticks::ZERO);
        coast(drive.body, SPIN_DRAG);
    } else if !is_rooted {
        let pedals = if by_tracks { drive.by_tracks() } else { drive.by_direction() };
        drive.turn(pedals);
        drive.accelerate(pedals);
    }
    drive.lay_gun();
    if drive.ends_a_drift() {
        boost(step, slot, DRIFT_BOOST);
    }
}

/// Boosts a vehicle for a time, unless it already has longer.
pub fn boost(step: &mut Step, slot: usize, lasts: Ticks) {
    let hull = step.world.hull_mut(slot);
    let is_new = !hull.boost.is_running();
    hull.boost = hull.boost.max(lasts);
    if is_new {
        step.report_body(EventKind::Boost, slot);
    }
}

/// Whether a vehicle is being made to drift.
pub fn is_drifting(kind: &Kind, body: &Body) -> bool {
    body.intent.buttons.has(Buttons::DODGE)
        && !body.velocity.is_near(Vec2::ZERO, kind.moves.speed / 3)
}

fn coast(body: &mut Body, drag: Fixed) {
    let slowed = body.velocity * (Fixed::ONE - drag.per_tick()).max(Fixed::ZERO);
    body.velocity = if slowed.is_near(Vec2::ZERO, CRAWL) { Vec2::ZERO } else { slowed };
}

impl Drive<'_> {
    /// The move stick, no longer than 1.
    fn stick(&self) -> Vec2 {
        let Vec2 { x, y } = self.body.intent.velocity;
        Vec2::new(x / self.kind.moves.speed, y / self.kind.moves.speed)
    }

    /// North on the stick is ahead, and east is a turn to the right.
    fn by_tracks(&self) -> Pedals {
        let stick = self.stick();
        // The stick's circle is stretched to a square, so that a turn costs no throttle.
        let stretch = stick.length() / stick.x.abs().max(stick.y.abs()).max(Fixed::ratio(1, 100));
        let full = |value: Fixed| (value * stretch).clamp(-Fixed::ONE, Fixed::ONE);
        Pedals { throttle: full(-stick.y), turn: full(stick.x) }
    }

    /// The stick is the way to go, and the hull comes round to it.
    fn by_direction(&mut self) -> Pedals {
        let (stick, heading) = (self.stick(), self.hull.heading);
        let off = Angle::of(stick) - heading;
        if stick == Vec2::ZERO || off.is_within(BEHIND) {
            self.hull.backing = Ticks::ZERO;
        } else if self.body.velocity.along(heading.direction()) <= CRAWL {
            self.hull.backing.run_up();
        }
        if stick == Vec2::ZERO {
            return Pedals { turn: self.turn_for(self.beyond_traverse()), ..Pedals::default() };
        }
        let is_fighting = self.vehicle.gun.is_some()
            && self.body.intent.buttons.has(Buttons::FIRE | Buttons::SIGHTS);
        let backs = !off.is_within(BEHIND)
            && !is_drifting(self.kind, self.body)
            && (self.hull.backing < BACKS_FOR || is_fighting);
        let off = if backs { off + HALF_TURN } else { off };
        let throttle = stick.length().min(Fixed::ONE) * off.cos().max(self.vehicle.corners);
        Pedals { throttle: if backs { -throttle } else { throttle }, turn: self.turn_for(off) }
    }

    /// How far the hull must turn for its gun to bear on the aim.
    fn beyond_traverse(&self) -> Angle {
        let (heading, aim) = (self.hull.heading, self.body.intent.yaw);
        self.vehicle
            .traverse
            .map_or(Angle::ZERO, |it| aim - heading.turned_toward(aim, it * CARVES))
    }

    fn turn_for(&self, off: Angle) -> Fixed {
        let fastest = self.kind.turn.signed().abs().max(1);
        Fixed::ratio((off * STEERING).signed().clamp(-fastest, fastest), fastest)
    }

    fn turn(&mut self, pedals: Pedals) {
        let sharpness = if is_drifting(self.kind, self.body) { DRIFT_TURN } else { Fixed::ONE };
        let wanted = self.kind.turn * (pedals.turn * sharpness);
        self.hull.spin =
            self.hull.spin.turned_toward(wanted, self.kind.turn * Fixed::ratio(1, SWING));
        self.hull.heading = self.hull.heading + self.hull.spin;
    }

    fn accelerate(&mut self, Pedals { throttle, .. }: Pedals) {
        let (forward, moves) = (self.hull.heading.direction(), &self.kind.moves);
        let before =
            Vec2::new(self.body.velocity.along(forward), self.body.velocity.along(forward.right()));
        let hold = if is_drifting(self.kind, self.body) { DRIFT_GRIP } else { Fixed::ONE };
        let grip = (moves.grip * self.floor.grip * hold).min(Fixed::ONE);
        let aside =
            if before.y.abs() < CRAWL { Fixed::ZERO } else { before.y * (Fixed::ONE - grip) };
        let (mut ahead, mut going) = (before.x, before.x);
        if throttle > Fixed::ZERO && ahead > Fixed::ZERO {
            ahead = ahead.toward(before.length().other_leg(aside), CARVES);
            // The slide counts toward top speed, or weaving would be quicker than going straight.
            going = Vec2::new(ahead, aside).length();
        }
        let is_boosted = self.hull.boost.is_running() && throttle >= Fixed::ZERO;
        let wanted = if is_boosted { moves.speed * BOOST_SPEED } else { self.speed_for(throttle) };
        let is_braking = wanted * going < Fixed::ZERO;
        let effort = if is_boosted {
            BOOST_THRUST
        } else if is_braking {
            BRAKES
        } else {
            1
        };
        let most = (moves.acceleration * self.floor.grip.toward(Fixed::ONE, Fixed::HALF))
            .per_tick()
            * effort;
        ahead += (wanted - going).clamp(-most, most);
        self.body.velocity = forward * ahead + forward.right() * aside;
    }

    fn speed_for(&self, throttle: Fixed) -> Fixed {
        let gear = if throttle < Fixed::ZERO { self.vehicle.reverse } else { Fixed::ONE };
        let top = self.kind.moves.speed * self.floor.pace * gear;
        throttle * if self.body.scoped { top.min(self.content.soldier.scoped_speed) } else { top }
    }

    /// A turret keeps its aim while the hull turns under it, as far as its traverse lets it.
    fn lay_gun(&mut self) {
        let (heading, intent) = (self.hull.heading, self.body.intent);
        let within = |yaw| self.vehicle.traverse.map_or(yaw, |it| heading.turned_toward(yaw, it));
        self.body.yaw =
            within(self.body.yaw.turned_toward(within(intent.yaw), self.vehicle.turret));
        self.body.pitch = intent.pitch;
    }

    /// Times a drift, and says whether one that has earned a boost has just ended.
    fn ends_a_drift(&mut self) -> bool {
        if !is_drifting(self.kind, self.body) {
            let was_let_go = !self.body.intent.buttons.has(Buttons::DODGE);
            return std::mem::take(&mut self.hull.drifting) >= DRIFT_EARNS && was_let_go;
        }
        let aside = self.body.velocity.along(self.hull.heading.direction().right());
        if aside.abs() >= self.body.velocity.length() * SLIDING {
            self.hull.drifting.run_up();
        }
        false
    }
}

/// Moves a hull by its velocity, and bounces it off what it meets.
pub fn travel(step: &mut Step, slot: usize) {
    let (game, ground, body) = (step.game, step.game.ground(step.world), &step.world.bodies[slot]);
    let (kind, tile) = (&game.content[body.kind], ground.tile_at(body.at));
    let is_carried = tile.piece == Piece::Belt && step.world.phase != Phase::Countdown;
    let belt = if is_carried { game.content[tile.prop].carries } else { Vec2::ZERO };
    let mut velocity = body.velocity.at_most(FASTEST);
    let travel = (velocity + belt).per_tick();
    if travel == Vec2::ZERO {
        return;
    }
    let at = ground.roll(body.at, travel, kind.radius);
    let away = (at - (body.at + travel)).unit();
    let closing = (-velocity.along(away)).max(Fixed::ZERO);
    let is_hard = closing >= SOFT_BUMP;
    // A vehicle that leans on a wall slides along it, and does not chatter.
    let bounce = kind.heft.as_ref().filter(|_| is_hard || body.owner.is_none());
    velocity += away * (closing * (Fixed::ONE + bounce.map_or(Fixed::ZERO, |heft| heft.bounce)));
    let (height, tick) = (ground.floor(at), step.world.tick);
    let body = &mut step.world.bodies[slot];
    (body.at, body.height, body.velocity) = (at, height, velocity);
    if is_hard {
        let event = Event::of_body(game, EventKind::Bump, tick, body);
        let at = Some(at - away * kind.radius);
        step.report(Event { at, yaw: Angle::of(-away), amount: closing, ..event });
    }
}
