//! Where a driver goes: out of danger, back to repair, round an enemy's flank, or to its goal.

use super::{Bot, Course, Goal, Mount, Role, steering::ROOM};
use crate::{
    drivers::bots::{legs::BLASTS, mind::Quarry},
    frame::ProjectileKind,
    input::Buttons,
    math::{Angle, Fixed, TICK_RATE, Ticks, Vec2, chance::Purpose},
    systems::vehicles::repairs,
};

/// How far from its best distance it is content to fight.
const SLACK: Fixed = Fixed::whole(2);
/// How far it turns its hull from an enemy. A shell that then finds its side glances off.
const ANGLED: Angle = Angle::degrees(17);
/// An enemy's front or gun is on it within this.
const FACED: Angle = Angle::degrees(50);
/// How tightly it circles an enemy that cannot turn with it.
const ORBIT: Fixed = Fixed::whole(3);
/// It is quick enough to get away from an enemy with this much more speed.
const QUICKER: Fixed = Fixed::ratio(13, 10);
/// It runs down a soldier who is this near.
const RUN_DOWN: Fixed = Fixed::whole(5);
/// The tenths of its health below which it repairs: in a fight, and with nobody about.
const BEATEN: i32 = 4;
const DENTED: i32 = 8;
/// How far it will back to cover.
const COVER: Fixed = Fixed::whole(4);
/// An enemy that has been gone this long leaves it in peace.
const GONE: Ticks = Ticks::seconds(2);
/// The ticks for which it keeps to a judgement.
const RESOLVE: u32 = 4 * TICK_RATE;

impl Bot<'_> {
    pub(super) fn choose_course(&mut self, own: Mount, goal: Option<Goal>) -> Course {
        if let Some(blast) = self.danger(&BLASTS).or_else(|| self.shell_overhead()) {
            // What is quickest is on or back, as the hull points.
            let (ahead, away) = (own.hull.heading.direction(), own.body.at - blast);
            let wish = if away.along(ahead) < -Fixed::ONE { -ahead } else { ahead };
            return self.shunt(own, self.roomy_way(wish));
        }
        if let Some(force) = self.shuns {
            return self.shunt(own, self.roomy_way((own.body.at - force).unit()));
        }
        let is_urgent = goal.is_some_and(|it| matches!(it.role, Role::Run | Role::Recover));
        self.mind.wheel.repairs = !is_urgent && self.needs_repair(own);
        if let Some(course) = self.mind.wheel.repairs.then(|| self.break_off(own)).flatten() {
            return course;
        }
        let may_stand = |enemy: &Quarry| {
            goal.is_none_or(|goal| self.may_stand_and_fight(&goal, enemy.at.distance(own.body.at)))
        };
        if let Some(target) = self.mind.target().filter(may_stand) {
            return self.engage(own, &target);
        }
        match self.mind.mark.filter(|_| goal.is_none()) {
            Some(structure) => self.face_up_to(own, structure),
            None => self.drive_on(own, goal),
        }
    }

    fn drive_on(&mut self, own: Mount, goal: Option<Goal>) -> Course {
        let at = own.body.at;
        self.mind.quarry.take_if(|quarry| quarry.at.is_near(at, SLACK));
        let (way, place) = match (goal, self.mind.quarry) {
            (Some(goal), _)
                if goal.radius > Fixed::ONE && at.is_near(goal.at, goal.radius - Fixed::HALF) =>
            {
                (self.patrol(&goal), self.mind.errand)
            }
            (Some(goal), _) => (self.pursue(goal.at), goal.at),
            (None, Some(quarry)) => (self.pursue(quarry.at), quarry.at),
            (None, None) => (self.roam(), self.mind.errand),
        };
        let mine = self.danger(&[ProjectileKind::Mine]);
        let way = mine.map_or(way, |mine| self.skirt(way, mine));
        // A wreck may lie on the very flag that it has come for.
        let shoves = goal.is_some_and(|it| it.radius == Fixed::ZERO && at.is_near(it.at, COVER));
        self.course_along(own, if shoves { way } else { self.round_hulls(way) }, place)
    }

    fn resolves(&self, matter: u32) -> bool {
        self.judges_well(self.world.tick.wrapping_add(self.body.id.luck()) / RESOLVE * 2 + matter)
    }

    fn needs_repair(&self, own: Mount) -> bool {
        let is_alone = self.mind.quarry.is_none_or(|it| it.since > GONE);
        self.game.mode.file.repairs
            && match (self.mind.wheel.repairs, self.mind.target()) {
                (true, None) => own.is_below(10),
                (true, Some(_)) => own.is_below(BEATEN),
                (false, _) => {
                    own.is_below(if is_alone { DENTED } else { BEATEN }) && self.resolves(0)
                }
            }
    }

    /// Gets out of sight and repairs, unless there is no getting away.
    fn break_off(&mut self, own: Mount) -> Option<Course> {
        let Some(enemy) = self.mind.target() else {
            if repairs::is_possible(self.game, own.body) {
                self.hold(Buttons::RELOAD);
                (self.mind.mark, self.mind.stalled) = (None, Ticks::ZERO);
                return Some(own.halt());
            }
            let away = self.mind.quarry.map(|it| (own.body.at - it.at).unit())?;
            return Some(self.shunt(own, self.roomy_way(away)));
        };
        let (at, foe) = (own.body.at, self.vehicle_of(&enemy));
        // One more hit may settle it.
        if foe.is_none_or(|foe| foe.body.health < own.body.health) {
            return None;
        }
        let away = (at - enemy.at).unit();
        let hides = |&way: &Vec2| {
            !self.ground().is_clear(enemy.at, at + way * COVER) && self.can_go(way * COVER)
        };
        match self.ways_about(away).take(5).find(hides) {
            Some(way) => Some(self.shunt(own, way)),
            None => outruns(own, foe?).then(|| Course::along(self.roomy_way(away))),
        }
    }

    fn engage(&mut self, own: Mount, target: &Quarry) -> Course {
        let (gap, foe) = (target.at - own.body.at, self.vehicle_of(target));
        let (distance, toward) = (gap.length(), gap.unit());
        let runs_down = foe.is_none() && distance < RUN_DOWN && self.can_reach(target.at);
        if own.vehicle.gun.is_none() || runs_down && self.resolves(1) {
            let ahead =
                target.at + target.velocity * (distance / own.kind.moves.speed).min(Fixed::ONE);
            return Course::along(self.toward(ahead));
        }
        if distance > self.reach() - Fixed::ONE {
            let way = self.pursue(target.at);
            return Course::along(self.round_hulls(way));
        }
        if self.lobs() {
            let is_exposed = foe.is_some() && self.ground().is_clear(target.at, own.body.at);
            if is_exposed {
                return self.face_up_to(own, target.at);
            }
            return self.keep_back(own, distance, toward);
        }
        match foe.filter(|&foe| self.may_flank(own, foe, toward)) {
            Some(foe) => self.flank(own, foe, distance, toward),
            None if self.is_masked(target.at) => {
                Course::along(self.roomy_way(toward + self.aside(toward)))
            }
            None => self.face_up_to(own, target.at),
        }
    }

    /// Whether it can get round an enemy: one that is slow to turn, or whose gun is on someone else.
    fn may_flank(&self, own: Mount, foe: Mount, toward: Vec2) -> bool {
        let is_on_it = |facing: Angle| (facing - Angle::of(-toward)).is_within(FACED);
        let is_busy = is_on_it(foe.hull.heading) && !is_on_it(foe.body.yaw);
        own.vehicle.traverse.is_none() && (circles(own, foe) || is_busy) && self.resolves(1)
    }

    /// Spirals in round an enemy, by the shorter way to its rear.
    fn flank(&mut self, own: Mount, foe: Mount, distance: Fixed, toward: Vec2) -> Course {
        let across = foe.hull.heading.direction().along(toward.right());
        if !self.mind.step_left.is_running() && across.abs() > Fixed::HALF {
            self.mind.steps_right = across < Fixed::ZERO;
        }
        let orbit = if circles(own, foe) { ORBIT } else { self.weapon().best_at * 2 / 3 };
        let inward = ((distance - orbit) / SLACK).clamp(-Fixed::HALF, Fixed::ONE);
        if !self.has_room((self.aside(toward) + toward * inward).unit())
            && !self.mind.step_left.is_running()
        {
            (self.mind.steps_right, self.mind.step_left) = (!self.mind.steps_right, GONE);
        }
        Course::along(self.roomy_way(self.aside(toward) + toward * inward))
    }

    fn aside(&self, toward: Vec2) -> Vec2 {
        if self.mind.steps_right { toward.right() } else { -toward.right() }
    }

    /// Keeps its front to a place, at an angle, and shuffles to and fro about its best distance.
    fn face_up_to(&mut self, own: Mount, place: Vec2) -> Course {
        if !self.mind.step_left.is_running() {
            let roll = self.roll(Purpose::BotFootwork);
            (self.mind.steps, self.mind.step_left) =
                (!self.mind.steps, Ticks(50 + roll.below(50) as u32));
            // To turn as it changes gear walks it sideways, out of a stale aim.
            self.mind.steps_right = self.mind.steps == self.resolves(2);
        }
        let (gap, best) = (place - own.body.at, self.weapon().best_at.min(self.reach() - SLACK));
        let angle = if self.mind.steps_right { ANGLED } else { -ANGLED };
        let face = Angle::of(gap)
            + if self.judges_well(self.body.id.luck()) { angle } else { Angle::ZERO };
        let throttle = match gap.length() {
            far if far > best + SLACK => Fixed::ONE,
            near if near < best - SLACK => -Fixed::ONE,
            _ if self.mind.steps => self.level.footwork / 2,
            _ => -self.level.footwork,
        };
        let way = face.direction() * Fixed::whole(throttle.raw().signum());
        let is_clear =
            || self.hull_in_the_way(way, Fixed::HALF).is_none() && self.can_go(way * (ROOM / 2));
        if throttle == Fixed::ZERO || is_clear() {
            Course { face, throttle }
        } else {
            Course { face, ..own.halt() }
        }
    }

    /// Stays as far off as its shells go, and on the move.
    fn keep_back(&mut self, own: Mount, distance: Fixed, toward: Vec2) -> Course {
        if distance < self.weapon().best_at {
            let way = self.roomy_way(self.aside(toward) * Fixed::HALF - toward);
            return if distance < own.vehicle.least + SLACK {
                self.shunt(own, way)
            } else {
                Course::along(way)
            };
        }
        if !self.has_room(self.aside(toward)) {
            self.mind.steps_right = !self.mind.steps_right;
        }
        self.shunt(own, self.roomy_way(self.aside(toward)) * self.level.footwork)
    }

    /// It drops smoke when it is losing, and boosts down a clear run.
    pub(super) fn wants_trick(&self, own: Mount, goal: Option<Goal>, was_hit: bool) -> bool {
        let Some(trick) = own.vehicle.trick.as_ref().filter(|_| !own.hull.trick.is_running())
        else {
            return false;
        };
        let is_losing = was_hit && own.is_below(BEATEN);
        let has_a_run = || {
            let place = self.mind.target().map(|it| it.at).or(goal.map(|it| it.at));
            let is_ahead = |at| (Angle::of(at - own.body.at) - own.hull.heading).is_within(ANGLED);
            place.is_some_and(|at| is_ahead(at) && self.can_reach(at))
        };
        (trick.drops.is_some() && is_losing || trick.boost.is_running() && has_a_run())
            && self.judges_well(self.world.tick)
    }
}

/// Whether it can go round an enemy well faster than that can turn its hull.
fn circles(own: Mount, foe: Mount) -> bool {
    own.kind.moves.speed > foe.kind.turn.radians() * TICK_RATE as i32 * ORBIT * 9 / 8
}

fn outruns(own: Mount, foe: Mount) -> bool {
    own.kind.moves.speed > foe.kind.moves.speed * QUICKER
}
