//! `vehicles.toml`: what a seat can drive. A vehicle's health, size, speed and grip are its kind's.

use super::{
    Content, Gait, Id, KindId, VehicleId, WeaponId, schema::fields, validate::unmet, weapon::Course,
};
use crate::{
    catalog::{ArmourInfo, VehicleInfo},
    math::{Angle, Fixed, TICK_RATE, Ticks},
};

fields! {
    /// An entry in `vehicles.toml`.
    pub struct Vehicle {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// A sentence on how it plays.
        pub blurb: String [0..=200 Characters],
        /// Its place in the picker. Whoever chooses none gets the first.
        pub order: u8 [0..=99 Number],
        /// Whether a seat can choose it, under a ruleset that issues vehicles.
        pub issued: bool = true,
        /// The kind of body that it is.
        pub kind: KindId,
        /// Its gun, whose interval is its time to reload.
        pub gun: Option<WeaponId>,
        /// The nearest that a gun which lobs can drop a shell.
        pub least: Fixed [0..=20 Tiles] = Fixed::ZERO,
        /// The speed at which a shot sends it back.
        pub recoil: Fixed [0..=10 TilesASecond] = Fixed::ZERO,
        /// How fast its turret turns.
        pub turret: Angle [0.1..=179 DegreesATick],
        /// How far its gun can point to each side of its hull. Without this it goes all round.
        pub traverse: Option<Angle> [0..=179 Degrees],
        /// The factor on its speed in reverse.
        pub reverse: Fixed [0.1..=1 Factor] = Fixed::HALF,
        /// The part of its speed that it keeps through the sharpest turn.
        pub corners: Fixed [0..=1 Factor] = Fixed::ratio(1, 4),
        /// How much of a hit it takes.
        pub armour: Armour = Armour::USUAL,
        /// The factor on its driver's sight.
        pub sight: Fixed [0.5..=1.5 Factor] = Fixed::ONE,
        /// It flattens a prop whose `crush` is no more than this.
        pub crushes: u8 [0..=9 Number] = 1,
        /// Whether a bush hides it. It then flattens none.
        pub lurks: bool = false,
        /// The damage to a vehicle that it runs into, for each tile a second of its speed.
        pub rams: u8 [0..=50 Health] = 0,
        /// What a kill is put down to, when it rams or runs over.
        pub fender: Option<WeaponId>,
        /// What its ability button does.
        pub trick: Option<Trick>,
    }

    /// The factors on what strikes a vehicle.
    pub struct Armour {
        /// On its front.
        pub front: Fixed [0..=4 Factor] = Self::USUAL.front,
        /// On a side.
        pub side: Fixed [0..=4 Factor] = Self::USUAL.side,
        /// On its rear.
        pub rear: Fixed [0..=4 Factor] = Self::USUAL.rear,
        /// On a soldier's bullets, blades and flames, as well.
        pub bullets: Fixed [0..=4 Factor] = Self::USUAL.bullets,
        /// On a soldier's rockets, mines and grenades, as well.
        pub charges: Fixed [0..=4 Factor] = Self::USUAL.charges,
    }

    /// What a vehicle's ability button does.
    pub struct Trick {
        /// The name shown.
        pub name: String [1..=24 Characters],
        /// The time until it can be done again.
        pub recharge: Ticks [0.5..=120 Seconds],
        /// Something that is tossed, which it leaves behind it.
        pub drops: Option<WeaponId>,
        /// How long it is boosted for.
        pub boost: Ticks [0..=10 Seconds] = Ticks::ZERO,
    }

    /// What makes a kind roll, shove and be shoved, as a vehicle or a ball does.
    pub struct Heft {
        /// The heavier of two that meet is moved less.
        pub weight: Fixed [0.1..=20 Number],
        /// The part of its speed that it keeps off a wall or another body.
        pub bounce: Fixed [0..=1 Factor],
        /// The part of its speed that it loses in a second, with nobody driving.
        pub drag: Fixed [0.05..=20 Factor],
    }
}

impl Armour {
    const USUAL: Self = Self {
        front: Fixed::ratio(3, 5),
        side: Fixed::ONE,
        rear: Fixed::ratio(3, 2),
        bullets: Fixed::ratio(1, 5),
        charges: Fixed::ratio(3, 2),
    };
}

impl Content {
    /// The vehicle of someone who has chosen none.
    pub(crate) fn first_vehicle(&self) -> Option<VehicleId> {
        self.issued_vehicles().min_by_key(|&id| self[id].order)
    }

    /// A vehicle's place in the catalog.
    pub(crate) fn vehicle_place(&self, vehicle: VehicleId) -> u8 {
        self.vehicles.rank_by(vehicle, |id| self[id].order.into())
    }

    /// The vehicles that a seat can choose, or be dealt.
    pub(crate) fn issued_vehicles(&self) -> impl Iterator<Item = VehicleId> {
        self.vehicles.ids().filter(|&id| self[id].issued)
    }

    /// A vehicle's place among those, so that one which is only sold changes no other's chances.
    pub(crate) fn issue_number(&self, vehicle: VehicleId) -> u32 {
        self.issued_vehicles().take_while(|&id| id < vehicle).count() as u32
    }

    /// Whether a weapon is a gun whose shells arc over everything.
    pub(crate) fn lobs(&self, weapon: WeaponId) -> bool {
        self[weapon].gun().is_some_and(|gun| gun.course == Course::Lobbed)
    }

    /// Every vehicle, in the catalog's order.
    pub(crate) fn describe_vehicles(&self) -> Vec<VehicleInfo> {
        let ids = self.vehicles.ids_by(|id| self[id].order.into());
        ids.map(|id| self.describe_vehicle(id)).collect()
    }

    fn describe_vehicle(&self, id: VehicleId) -> VehicleInfo {
        let (vehicle, kind) = (&self[id], &self[self[id].kind]);
        let (gun, Armour { front, side, rear, .. }) =
            (vehicle.gun.map(|it| &self[it]), &vehicle.armour);
        let a_second = |turn: Angle| turn.radians() * TICK_RATE as i32;
        VehicleInfo {
            id: self.vehicles.name(id).into(),
            name: vehicle.name.clone(),
            blurb: vehicle.blurb.clone(),
            issued: vehicle.issued,
            kind: vehicle.kind.place(),
            gun: vehicle.gun.map(Id::place),
            health: kind.health,
            speed: kind.moves.speed,
            hull_turn: a_second(kind.turn),
            turret_turn: a_second(vehicle.turret),
            traverse: vehicle.traverse.map(Angle::radians),
            damage: gun.map_or(0, |it| it.damage + it.blast.as_ref().map_or(0, |it| it.damage)),
            reload: gun.map_or(Ticks::ZERO, |it| it.interval),
            range: gun.map_or(Fixed::ZERO, |it| it.range),
            least: vehicle.least,
            lobs: vehicle.gun.is_some_and(|it| self.lobs(it)),
            armour: ArmourInfo { front: *front, side: *side, rear: *rear },
            sight: vehicle.sight,
            drops: vehicle.trick.as_ref().and_then(|it| it.drops).map(Id::place),
            trick: vehicle.trick.as_ref().map(|it| it.name.clone()),
        }
    }
}

/// What a vehicle needs and has not got.
pub(super) fn lack(content: &Content, vehicle: &Vehicle) -> Option<&'static str> {
    let (kind, gun) = (&content[vehicle.kind], vehicle.gun.map(|it| &content[it]));
    let dropped = vehicle.trick.as_ref().and_then(|it| it.drops).map(|it| &content[it].action);
    unmet([
        (kind.heft.is_some() && kind.moves.gait == Gait::Legs, "a kind that has heft and moves"),
        (
            (Fixed::HALF..Fixed::ONE).contains(&kind.radius),
            "a kind with a radius from 0.5 to under 1",
        ),
        (kind.attack.is_none() && kind.instinct.is_none(), "a kind with no attack or instinct"),
        (
            gun.is_none_or(|it| {
                matches!(it.action, super::Action::Gun(_)) && it.interval.is_running()
            }),
            "a gun that fires, with an interval",
        ),
        (gun.is_none_or(|it| vehicle.least < it.range), "a least that is under its gun's range"),
        (
            !vehicle.gun.is_some_and(|it| content.lobs(it) && content[it].blast.is_none()),
            "a blast on its gun, if that lobs",
        ),
        (
            dropped.is_none_or(|it| matches!(it, super::Action::Toss(_))),
            "to drop only what is tossed",
        ),
    ])
}
