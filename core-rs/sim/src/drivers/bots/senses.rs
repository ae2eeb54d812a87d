//! All that a bot learns of enemies and of what lies about: what its own body sees and hears.

use super::{Bot, THINK, driving::Mount, mind::Quarry};
use crate::{
    content::Instinct,
    deferred,
    frame::ProjectileKind,
    input::SEATS,
    math::chance::Purpose,
    math::{Fixed, Ticks, Vec2, sort_few},
    space::sight::Sighting,
    systems::pickups::has_use_for,
    world::{Body, Pickup, Projectile},
};
use arrayvec::ArrayVec;

/// How much nearer the enemy in mind seems, and one who carries an objective.
const FAMILIAR: Fixed = Fixed::whole(2);
const PRIZED: Fixed = Fixed::whole(5);
/// An enemy who has been out of sight for less than this needs no new reaction.
const GLIMPSE: Ticks = Ticks(45);
/// How long a barrage takes to dawn on one who missed its warning.
const DAWNS: Ticks = Ticks(90);
/// A decoy fools anyone for this long.
const FOOLED: Ticks = Ticks::seconds(1);

impl<'a> Bot<'a> {
    /// Settles on the enemy that matters most: one it can shoot, else one it knows of.
    pub(super) fn sense(&mut self) {
        let old = self.mind.quarry;
        let is_old = |body: &Body| {
            old.is_some_and(|old| old.body == body.id || body.leader() == Some(old.body))
        };
        self.shuns = self.in_the_ranks(Self::overwhelming_force);
        let mut best = self.best_noticed(is_old);
        if self.mount.is_some() && best.is_none_or(|(_, in_sight)| !in_sight) {
            best = deferred(|| self.spotted(is_old)).map(|body| (body, true)).or(best);
        }
        // A noise does not draw it off someone who has only just slipped out of sight.
        let busy = old.is_some_and(|old| old.since < GLIMPSE);
        let soldier = best.filter(|&(_, in_sight)| in_sight).map(|(body, _)| body);
        let troop = self.in_the_ranks(|bot| bot.troop_to_fight(soldier, old));
        self.mind.quarry = match best.filter(|&(body, in_sight)| in_sight || !busy || is_old(body))
        {
            _ if troop.is_some() => troop,
            Some((body, in_sight)) => {
                Some(self.notice(body, in_sight, old.filter(|_| is_old(body))))
            }
            None if self.game.is_coop() || self.has_troops_about() => {
                self.troop_in_sight(old, |_| true)
            }
            None => old.map(|old| Quarry { in_sight: false, ..old }),
        }
        .filter(|_| self.level.fights);
    }

    /// Whether armies that it has no part in have more on the table than buildings, which are only
    /// marks to it.
    fn has_troops_about(&self) -> bool {
        !self.world.armies.is_empty()
            && !self.game.has_ranks()
            && self.world.troops().len() > self.world.buildings.len()
    }

    /// For a gun that fires over walls, the nearest enemy in range that it or a teammate sees.
    fn spotted(&self, is_old: impl Fn(&Body) -> bool) -> Option<&Body> {
        let (game, world, own) = (self.game, self.world, self.body);
        let reach = self.lobs().then(|| self.reach())?;
        let lookouts = world
            .soldiers()
            .iter()
            .filter(|it| it.id == own.id || game.vision.shared && it.team == own.team);
        let enemies =
            world.soldiers().iter().filter(|it| it.at.is_near(own.at, reach) && self.is_prey(it));
        let seen = enemies
            .filter(|it| lookouts.clone().any(|by| game.sees_enemy(world, game.eye(by), it)));
        seen.min_by_key(|it| (!is_old(it), game.nearness(own.at, it.at)))
    }

    /// Whether a body is an enemy that can be hurt.
    fn is_prey(&self, body: &Body) -> bool {
        body.is_enemy_of(self.body.team)
            && body.is_a_target()
            && !self.game.is_protected(self.world, body)
    }

    /// The vehicle of an enemy who is in sight.
    pub(super) fn vehicle_of(&self, quarry: &Quarry) -> Option<Mount<'a>> {
        self.mount_of(self.world.body(quarry.body).filter(|_| quarry.in_sight)?)
    }

    /// Where a lobbed shell that it has noticed will come down on it. Its mark shows to all.
    pub(super) fn shell_overhead(&self) -> Option<Vec2> {
        let shells = self.world.projectiles.iter().filter(|it| {
            it.team() != Some(self.body.team)
                && it.age >= self.level.reaction
                && self.content.lobs(it.weapon)
        });
        let mut marks = shells.filter_map(|it| {
            let (at, radius) =
                (it.flight.landing(self.ground()).0, self.content[it.weapon].danger()?);
            (at.is_near(self.body.at, radius + Fixed::ONE) && self.judges_well(it.id)).then_some(at)
        });
        marks.next()
    }

    /// The nearest enemy soldier in sight, or else the nearest that it glimpses, hears or has on
    /// its radar, with whether it is in sight.
    fn best_noticed(&self, is_old: impl Fn(&Body) -> bool) -> Option<(&Body, bool)> {
        let (game, world, eye) = (self.game, self.world, self.game.eye(self.body));
        let (mut enemies, tie) = (ArrayVec::<_, { 2 * SEATS }>::new(), self.roll(Purpose::Tie));
        let decoys = world.decoys(self.content).filter(|decoy| !self.sees_through(decoy));
        for body in world.soldiers().iter().chain(decoys.take(SEATS)) {
            if self.is_prey(body) {
                let is_futile = body.drives.is_some()
                    && self.mount.is_none()
                    && !deferred(|| self.has_charges());
                let lure = FAMILIAR * i32::from(is_old(body))
                    + PRIZED * (i32::from(world.is_carrier(body)) - i32::from(is_futile));
                enemies.push(((eye.at.distance(body.at) - lure, tie.and(body.id.0)), body));
            }
        }
        sort_few(&mut enemies, |&(rank, _)| rank);
        let mut noticed = None;
        for &(_, body) in &enemies {
            let sighting = game.sighting(world, eye, body);
            if sighting == Sighting::Clear && game.has_clear_shot(world, self.body, body.at) {
                return Some((body, true));
            }
            let is_sensed = || {
                self.hears(body)
                    || game.has_on_radar(self.body, body.at)
                    || game.confirms(world, eye, body, sighting)
            };
            noticed = noticed.or_else(|| is_sensed().then_some((body, false)));
        }
        noticed
    }

    /// Whether it has had the time and the wit to spot a decoy's tell.
    fn sees_through(&self, decoy: &Body) -> bool {
        self.world.tick - decoy.born > FOOLED.0 + self.level.reaction.0
            && self.judges_well(decoy.id.luck())
    }

    fn notice(&self, body: &Body, in_sight: bool, old: Option<Quarry>) -> Quarry {
        let followed = old.filter(|old| in_sight && old.since < GLIMPSE);
        let believed = followed.map_or(Vec2::ZERO, |old| old.velocity);
        let seen_moving = if in_sight { body.velocity } else { Vec2::ZERO };
        Quarry {
            body: body.id,
            at: body.at,
            since: Ticks::ZERO,
            velocity: believed + (seen_moving - believed) * self.level.tracking,
            in_sight,
            is_armoured: if in_sight {
                body.drives.is_some()
            } else {
                old.is_some_and(|it| it.is_armoured)
            },
            watched: followed.map_or(Ticks::ZERO, |old| old.watched),
        }
    }

    fn hears(&self, body: &Body) -> bool {
        let Some(inventory) = body.id.seat().and_then(|seat| self.world.inventory_of(seat)) else {
            return false;
        };
        let senses = &self.content.soldier.senses;
        let just_fired = body.revealed_for.0 + THINK.0 > senses.revealed_for.0;
        let hears = |carries| self.game.hears(self.body, body.at, carries, body.perks);
        just_fired && hears(senses.hears_shots)
            || inventory.reload.is_running() && hears(senses.hears_reloads)
    }

    pub(super) fn sees(&self, point: Vec2) -> bool {
        self.game.sees_point(self.world, self.game.eye(self.body), point)
    }

    /// The nearest enemy machine or building that it could shoot, and that is worth a shot.
    pub(super) fn machine_in_sight(&self) -> Option<Vec2> {
        let machines = self.world.machines().iter().filter(|it| {
            let kind = &self.content[it.kind];
            it.team != self.body.team && !kind.mimics && kind.instinct != Some(Instinct::Borne)
        });
        let spares_them = self.world.buildings.is_empty() || self.shuns.is_some();
        let troops = if spares_them { &[] } else { self.world.troops() };
        let buildings =
            troops.iter().filter(|it| self.content[it.kind].building.is_some() && self.is_prey(it));
        let open = machines
            .chain(buildings)
            .filter(|it| self.can_shoot(it.at) && !self.game.is_protected(self.world, it));
        let open = open.map(|it| it.at);
        open.min_by_key(|&at| (at - self.body.at).squared())
    }

    /// The nearest pickup in sight that it could use.
    pub(super) fn pickup_in_sight(&self, within: Fixed) -> Option<&Pickup> {
        let eye = self.body.at;
        let useful = self.world.pickups.iter().filter(|pickup| {
            pickup.at.is_near(eye, within)
                && pickup.is_ready()
                && !self.game.is_barred(self.world, self.body.team, pickup.at)
                && has_use_for(self.content, self.body, self.inventory, pickup.gives)
                && self.sees(pickup.at)
                && self.in_the_ranks(|bot| Some(bot.is_for_a_person(pickup))) != Some(true)
        });
        useful.min_by_key(|pickup| {
            ((pickup.at - eye).squared(), self.roll(Purpose::Tie).and(pickup.id))
        })
    }

    /// The nearest projectile of these kinds that it has noticed could hurt it, with where that will be.
    pub(super) fn danger(&self, kinds: &[ProjectileKind]) -> Option<Vec2> {
        let eye = self.body.at;
        let threat = |projectile: &Projectile| {
            let radius = self.content[projectile.weapon].danger()? + Fixed::ONE;
            let landing = projectile.landing(self.content).map(|(at, _)| at);
            let at = landing.unwrap_or(projectile.at());
            let can_hurt = match projectile.kind {
                ProjectileKind::Mine => projectile.team() != Some(self.body.team),
                _ => {
                    projectile.team() != Some(self.body.team)
                        || projectile.owner() == self.body.owner
                        || self.game.setup.options.friendly_fire
                }
            };
            let noticed = || match projectile.kind {
                // Even a poor judge leaves once the shells are falling.
                ProjectileKind::Barrage if !self.judges_well(projectile.id) => {
                    projectile.age > DAWNS
                }
                ProjectileKind::Barrage => projectile.age >= self.level.reaction,
                _ => self.judges_well(projectile.id) && (landing.is_some() || self.sees(at)),
            };
            (can_hurt && at.is_near(eye, radius) && noticed()).then_some(at)
        };
        let of_these_kinds = self.world.projectiles.iter().filter(|it| kinds.contains(&it.kind));
        of_these_kinds.filter_map(threat).min_by_key(|&at| (at - eye).squared())
    }
}
