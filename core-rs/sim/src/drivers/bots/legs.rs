//! Where a bot walks: out of danger, through a fight, to its goal, or about the arena.

use super::{Bot, Goal, Role, mind::Quarry};
use crate::{
    frame::ProjectileKind,
    math::chance::Purpose,
    math::{Angle, Fixed, Ticks, Vec2},
    world::Supply,
};

/// What it runs from.
pub(super) const BLASTS: [ProjectileKind; 3] =
    [ProjectileKind::Grenade, ProjectileKind::Plane, ProjectileKind::Barrage];
/// How far it goes out of its way for a pickup: with nothing to do, and with a goal or a fight.
const FORAGE: Fixed = Fixed::whole(9);
const DETOUR: Fixed = Fixed::whole(3);
/// How far from its best distance it is content to fight.
const SLACK: Fixed = Fixed::ONE;
/// How far it looks for cover.
const COVER: Fixed = Fixed::ratio(5, 2);
/// A reload shorter than this is not worth hiding for.
const LONG_RELOAD: Ticks = Ticks(30);
/// It is stuck when it has not got this far in this time.
const PROGRESS: Fixed = Fixed::whole(2);
const PATIENCE: Ticks = Ticks::seconds(3);
const STRUGGLE: Ticks = Ticks(30);

impl Bot<'_> {
    pub(super) fn choose_heading(&mut self) -> Vec2 {
        (self.mind.flees, self.mind.keys) = (false, false);
        if let Some(heading) = self.mind_the_floor().or_else(|| self.work_free()) {
            return heading;
        }
        let shell = self.among_vehicles(|bot| bot.shell_overhead());
        if let Some(blast) = self.danger(&BLASTS).or(shell) {
            self.mind.flees = true;
            let is_on_it = blast == self.body.at;
            let away = if is_on_it { -self.body.yaw.direction() } else { self.body.at - blast };
            return self.open_way(away.unit());
        }
        if let Some(force) = self.shuns {
            self.mind.flees = true;
            return self.open_way((self.body.at - force).unit());
        }
        let goal = self.goal();
        if let Some(way) = self.way_from_creatures(goal) {
            return way;
        }
        if self.mind.target().is_none()
            && self.wanted_switch().is_some_and(|it| it.hold.is_running())
        {
            (self.mind.keys, self.mind.stalled) = (true, Ticks::ZERO);
            return Vec2::ZERO;
        }
        if let Some(way) =
            self.among_vehicles(|bot| bot.way_aboard(goal).or_else(|| bot.way_from_armour(goal)))
        {
            return way;
        }
        let goal = self.refuge(goal).or(goal);
        let heading = match self.mind.target().filter(|it| self.would_chase(it)) {
            Some(target) => self.fight(&target, goal),
            None => {
                self.travel(goal) * self.in_the_ranks(Self::marching_pace).unwrap_or(Fixed::ONE)
            }
        };
        let heading = self.among_vehicles(|bot| Some(bot.round_hulls(heading))).unwrap_or(heading);
        self.danger(&[ProjectileKind::Mine]).map_or(heading, |mine| self.skirt(heading, mine))
    }

    /// Notices that it is getting nowhere, and sets off another way for a moment.
    fn work_free(&mut self) -> Option<Vec2> {
        if !self.body.at.is_near(self.mind.anchor, PROGRESS) {
            (self.mind.anchor, self.mind.stalled) = (self.body.at, Ticks::ZERO);
        } else if self.mind.stalled > PATIENCE {
            (self.mind.stalled, self.mind.struggle, self.mind.errand_left) =
                (Ticks::ZERO, STRUGGLE, Ticks::ZERO);
            let roll = self.roll(Purpose::BotRoam);
            // The lanes between buildings run square.
            let square = Angle::degrees(90 * roll.below(4) as i32);
            let wish = if self.game.has_ranks() { square } else { roll.angle() }.direction();
            let roomy = self.among_vehicles(|bot| Some(bot.roomy_way(wish)));
            return Some(roomy.unwrap_or_else(|| self.open_way(wish)));
        }
        self.mind.struggle.is_running().then_some(self.mind.heading)
    }

    fn fight(&mut self, target: &Quarry, goal: Option<Goal>) -> Vec2 {
        let at = self.body.at;
        let (distance, toward) = (at.distance(target.at), (target.at - at).unit());
        let sidestep = self.sidestep(toward);
        if let Some(goal) = goal.filter(|goal| !self.may_stand_and_fight(goal, distance)) {
            let weave = if goal.role == Role::Run { Fixed::ZERO } else { Fixed::HALF };
            return self.blend(self.toward(goal.at), sidestep * weave);
        }
        if let Some(cover) = self.cover_from(target, goal) {
            return cover;
        }
        let reach = if distance > self.content.bots.fire_within { FORAGE / 2 } else { DETOUR / 2 };
        if let Some(pickup) = self.wanted_pickup(reach) {
            return self.toward(pickup);
        }
        let best = self.best_distance();
        if distance > best + SLACK.min(best / 2) {
            let way = self.pursue(target.at);
            self.blend(way, sidestep * Fixed::HALF)
        } else if distance < best - SLACK * 2 {
            self.open_way((sidestep - toward).unit())
        } else {
            sidestep
        }
    }

    /// Whether an enemy is near enough to leave its haunts for. One who can be shot always is.
    fn would_chase(&self, quarry: &Quarry) -> bool {
        let least = if quarry.in_sight { self.reach() } else { Fixed::ZERO };
        quarry.at.is_near(self.body.at, self.habits.chases.max(least))
    }

    /// The distance that it wants to fight at, which is one that it fires from.
    pub(super) fn best_distance(&self) -> Fixed {
        let weapon = self.weapon();
        let is_beaten = self.body.health < (self.habits.retreats * self.body.full_health).round();
        let range =
            self.in_the_ranks(Self::telling_range).unwrap_or(weapon.range).min(weapon.range);
        let furthest = range.min(self.reach()) - SLACK * 3 / 2;
        match weapon.gun() {
            None => weapon.best_at,
            Some(_) if is_beaten => furthest,
            Some(_) => {
                let safe = weapon.blast.as_ref().map_or(SLACK, |blast| blast.radius + SLACK * 2);
                (weapon.best_at * self.habits.range).max(safe).min(furthest)
            }
        }
    }

    /// Whether its goal can wait for, or is served by, a fight here.
    pub(super) fn may_stand_and_fight(&self, goal: &Goal, enemy: Fixed) -> bool {
        let away = self.body.at.distance(goal.at);
        match goal.role {
            Role::Run | Role::Drive(_) => false,
            Role::Recover => away < goal.radius - Fixed::HALF,
            Role::Take if away < goal.radius + DETOUR => away < goal.radius - Fixed::HALF,
            Role::Take => enemy < away.min(self.weapon().best_at),
            Role::Escort | Role::Defend | Role::Wreck => away < goal.radius * 2,
        }
    }

    /// A step across the line of fire, which changes sides now and then and at walls.
    fn sidestep(&mut self, toward: Vec2) -> Vec2 {
        if !self.mind.step_left.is_running() {
            let roll = self.roll(Purpose::BotFootwork);
            (self.mind.steps_right, self.mind.step_left) =
                (roll.sign() > 0, Ticks(24 + roll.below(48) as u32));
            self.mind.steps = roll.and(0).fraction() < self.level.footwork * self.habits.weaves;
        }
        if self.mind.steps { self.open_side(toward) } else { Vec2::ZERO }
    }

    /// A step to the side that it has been taking, or to the other when that is blocked.
    fn open_side(&mut self, toward: Vec2) -> Vec2 {
        let side = |right: bool| if right { toward.right() } else { -toward.right() };
        if !self.can_go(side(self.mind.steps_right)) {
            self.mind.steps_right = !self.mind.steps_right;
        }
        Some(side(self.mind.steps_right)).filter(|&way| self.can_go(way)).unwrap_or_default()
    }

    /// The way to a spot that an enemy cannot shoot, while it has a long reload to sit out.
    fn cover_from(&self, enemy: &Quarry, goal: Option<Goal>) -> Option<Vec2> {
        if self.inventory.reload < LONG_RELOAD || !self.judges_well(self.inventory.uses) {
            return None;
        }
        let (at, ground) = (self.body.at, self.ground());
        let holds_ground = |spot: Vec2| {
            goal.is_none_or(|goal| {
                !at.is_near(goal.at, goal.radius) || spot.is_near(goal.at, goal.radius)
            })
        };
        let away = (at - enemy.at).unit();
        let hidden = self.ways_about(away).find(|&way| {
            let spot = at + way * COVER;
            holds_ground(spot)
                && !ground.has_line_of_fire(enemy.at, spot)
                && self.can_go(way * COVER)
        });
        hidden.or_else(|| goal.is_none().then(|| self.open_way(away)))
    }

    fn travel(&mut self, goal: Option<Goal>) -> Vec2 {
        let at = self.body.at;
        let reach = match goal {
            Some(Goal { role: Role::Run | Role::Recover, .. }) => Fixed::ZERO,
            Some(goal) if goal.role == Role::Take && at.is_near(goal.at, goal.radius) => {
                Fixed::ZERO
            }
            Some(_) => DETOUR,
            None => FORAGE,
        };
        if let Some(pickup) = self.wanted_pickup(reach) {
            return self.toward(pickup);
        }
        self.mind.quarry.take_if(|quarry| quarry.at.is_near(at, Fixed::ONE));
        match (goal, self.mind.quarry.filter(|it| self.would_chase(it))) {
            (Some(goal), _)
                if at.is_near(goal.at, goal.radius - Fixed::HALF) && goal.radius > Fixed::ONE =>
            {
                self.patrol(&goal)
            }
            (Some(goal), _) => self.pursue(goal.at),
            // It finishes a reload before it goes looking for trouble.
            (None, Some(quarry))
                if self.inventory.reload > LONG_RELOAD && self.judges_well(self.inventory.uses) =>
            {
                self.sidestep((quarry.at - at).unit()) * Fixed::ratio(1, 4)
            }
            (None, _) if let Some(mark) = self.mind.mark => self.toward(mark) * Fixed::HALF,
            (None, Some(quarry)) => self.pursue(quarry.at),
            (None, None) => self.roam(),
        }
    }

    /// Where the nearest useful pickup is. Spare health is only worth a step aside.
    pub(super) fn wanted_pickup(&self, reach: Fixed) -> Option<Vec2> {
        let reach = reach * self.habits.forage;
        let pickup = self.pickup_in_sight(reach)?;
        let spare = pickup.gives == Supply::Health && self.body.health >= self.body.full_health;
        let reach = if spare { reach / 2 } else { reach };
        let is_handy = self.can_reach(pickup.at)
            || self.game.walk(self.body.at, pickup.at) <= reach + Fixed::ONE;
        is_handy.then_some(pickup.at)
    }

    /// Goes round a mine that lies ahead, or chances it when that gets it nowhere.
    pub(super) fn skirt(&mut self, heading: Vec2, mine: Vec2) -> Vec2 {
        let toward = (mine - self.body.at).unit();
        let in_the_way = heading.along(toward) > Fixed::ratio(1, 4);
        if in_the_way && self.mind.stalled.0 < PATIENCE.0 / 2 {
            self.open_side(toward)
        } else {
            heading
        }
    }
}
