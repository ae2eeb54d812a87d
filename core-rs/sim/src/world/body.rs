//! Anything that stands on the table and can be hurt. Bodies differ in their kind and their driver.

use super::{BodyId, Loan, Orders};
use crate::{
    content::{Content, Kind, KindId, Perks, VehicleId, WeaponId},
    frame::Act,
    input::{Buttons, SEATS},
    math::{Angle, Fixed, Ticks, Vec2},
};
use serde::{Deserialize, Serialize};

/// The team of the creatures, which is no seat's.
pub const HORDE: u8 = SEATS as u8;
/// The team of props, which are nobody's friend or enemy.
pub const SCENERY: u8 = HORDE + 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub id: BodyId,
    pub kind: KindId,
    pub team: u8,
    /// The seat that is credited with what it does.
    pub owner: Option<u8>,
    /// The tick of its birth.
    pub born: u32,
    pub at: Vec2,
    /// How high its base is above the lowest floor.
    pub height: Fixed,
    pub velocity: Vec2,
    pub yaw: Angle,
    pub pitch: Angle,
    pub health: i32,
    pub full_health: i32,
    /// Its owner's perks when it was born.
    pub perks: Perks,
    pub driver: Driver,
    /// The vehicle that a soldier is driving.
    pub drives: Option<VehicleId>,
    pub intent: Intent,
    /// The speed at which those that it overlaps are pushing it.
    pub push: Vec2,
    pub act: Act,
    /// Time left of its act, and how long that is in all.
    pub left: Ticks,
    pub lasts: Ticks,
    /// Attacks made with its kind's own weapon.
    pub attacks: u16,
    /// Time left of its protection.
    pub shield: Ticks,
    pub burn: Option<Burn>,
    /// Time since it was last hurt.
    pub calm: Ticks,
    /// Time spent on a lift, waiting to be carried.
    pub boarding: Ticks,
    /// Whether it is still on the portal that it came out of.
    pub arrived: bool,
    pub scoped: bool,
    /// Time for which its last shot still gives away where it is.
    pub revealed_for: Ticks,
    /// Time for which a decoy still hides it.
    pub veil: Ticks,
    /// Set by a fatal hit. The body falls at the end of the tick, so both sides of a trade count.
    pub falling: Option<Blow>,
}

/// What steers a body, with what it remembers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Driver {
    None,
    /// A seat's controls, in the hands of a person or a bot.
    Controls(u8),
    Instinct(Urges),
    Orders(Orders),
    /// The controls of its army's commander, for a while.
    Lent(Loan),
}

/// What a body that follows its kind's instinct has in mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Urges {
    /// Whoever let it out.
    pub leader: Option<BodyId>,
    /// Time until a boss calls for help.
    pub call: Ticks,
    /// Whether it must be scrapped for a squad to go on.
    pub wanted: bool,
}

/// What a driver wants of its body. It stands until the driver thinks again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    pub velocity: Vec2,
    pub yaw: Angle,
    pub pitch: Angle,
    pub buttons: Buttons,
    /// Where its kind's own attack is to land.
    pub aim: Vec2,
}

/// A body as it was when it acted. It may have fallen since.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attacker {
    pub body: BodyId,
    pub kind: KindId,
    pub team: u8,
    pub seat: Option<u8>,
}

/// A fire on a body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burn {
    pub left: Ticks,
    /// Who lit it, and with what. None for a harmful floor.
    pub by: Option<(Attacker, WeaponId)>,
}

/// Who struck a body, and how. A body that runs down by itself falls to the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub by: Option<Attacker>,
    pub weapon: Option<WeaponId>,
    pub toward: Angle,
    pub head: bool,
}

impl Blow {
    /// The seat that it counts for.
    pub fn seat(&self) -> Option<u8> {
        self.by?.seat
    }
}

impl Body {
    /// A whole body on the lowest floor, with no owner and no driver.
    pub fn new(id: BodyId, (kind, data): (KindId, &Kind), team: u8, at: Vec2, yaw: Angle) -> Self {
        Self {
            id,
            kind,
            team,
            owner: None,
            born: 0,
            at,
            height: Fixed::ZERO,
            velocity: Vec2::ZERO,
            yaw,
            pitch: Angle::ZERO,
            health: data.health.into(),
            full_health: data.health.into(),
            perks: Perks::default(),
            driver: Driver::None,
            drives: None,
            intent: Intent { yaw, aim: at, ..Intent::default() },
            push: Vec2::ZERO,
            act: if data.rises.is_running() { Act::Rising } else { Act::Moving },
            left: data.rises,
            lasts: data.rises,
            attacks: 0,
            shield: Ticks::ZERO,
            burn: None,
            calm: Ticks::ZERO,
            boarding: Ticks::ZERO,
            arrived: false,
            scoped: false,
            revealed_for: Ticks::ZERO,
            veil: Ticks::ZERO,
            falling: None,
        }
    }

    /// The same, with this much health at the most.
    pub fn with_health(self, health: i32) -> Self {
        Self { health: health.max(1), full_health: health.max(1), ..self }
    }

    /// The seat of one of the world's soldiers.
    pub fn seat(&self) -> u8 {
        self.id.seat().expect("only a soldier is asked for its seat")
    }

    pub fn is_soldier(&self) -> bool {
        self.id.seat().is_some()
    }

    /// Whether it is a soldier who is in a vehicle or on one.
    pub fn is_aboard(&self) -> bool {
        matches!(self.act, Act::Driving | Act::Riding)
    }

    /// The seat that falls if it does: a soldier's, or that of a vehicle's driver.
    pub fn player(&self) -> Option<u8> {
        self.owner.filter(|_| self.id.is_playable())
    }

    pub fn is_enemy_of(&self, team: u8) -> bool {
        self.team != team && self.team != SCENERY
    }

    pub fn as_attacker(&self) -> Attacker {
        Attacker { body: self.id, kind: self.kind, team: self.team, seat: self.credited() }
    }

    /// The seat that is credited with what it does now.
    pub fn credited(&self) -> Option<u8> {
        self.owner.or(self.lent_to())
    }

    /// Adds health, up to a limit. It takes none from a body that is already past it.
    pub fn heal(&mut self, health: i32, up_to: i32) {
        self.health = (self.health + health).min(up_to).max(self.health);
    }

    /// Stops, and starts on an act.
    pub fn begin(&mut self, act: Act, lasts: Ticks) {
        (self.act, self.left, self.lasts, self.intent.velocity) = (act, lasts, lasts, Vec2::ZERO);
    }

    pub fn is_awake(&self) -> bool {
        !matches!(self.act, Act::Asleep | Act::Unwound)
    }

    /// Whether it heeds its driver. It does not while it rises, or once it has begun an attack.
    pub fn is_free(&self) -> bool {
        matches!(self.act, Act::Moving | Act::Resting)
    }

    /// Whether it is making less than half of the way that it wants to.
    pub fn is_held_up(&self) -> bool {
        let wish = self.intent.velocity;
        (self.velocity + self.velocity - wish).along(wish.unit()) < Fixed::ZERO
    }

    /// Whether this is its one tick in so many. Its army has no part in that.
    pub fn has_turn(&self, tick: u32, every: u32) -> bool {
        tick.wrapping_add(self.id.number()).is_multiple_of(every)
    }

    /// Whether what picks its own targets would pick it. Nothing picks on a sleeper.
    pub fn is_a_target(&self) -> bool {
        !matches!(self.act, Act::Asleep | Act::Planned) && !self.shield.is_running()
    }

    /// Whether it lies in ambush, where no enemy sees it and only blasts hurt it.
    pub fn is_hidden(&self, content: &Content) -> bool {
        self.act == Act::Moving && content[self.kind].hides
    }

    pub fn orders(&self) -> Option<&Orders> {
        match &self.driver {
            Driver::Orders(orders) | Driver::Lent(Loan { orders, .. }) => Some(orders),
            _ => None,
        }
    }

    pub fn orders_mut(&mut self) -> Option<&mut Orders> {
        match &mut self.driver {
            Driver::Orders(orders) | Driver::Lent(Loan { orders, .. }) => Some(orders),
            _ => None,
        }
    }

    /// How far through its act it is, from 0 to 1.
    pub fn progress(&self) -> Fixed {
        Fixed::ONE - self.left.part_of(self.lasts)
    }

    /// Whoever let it out.
    pub fn leader(&self) -> Option<BodyId> {
        if let Driver::Instinct(urges) = self.driver { urges.leader } else { None }
    }

    pub fn is_wanted(&self) -> bool {
        matches!(self.driver, Driver::Instinct(Urges { wanted: true, .. }))
    }

    /// Has it fall at the end of the tick, to nobody's credit.
    pub fn run_down(&mut self) {
        self.health = 0;
        self.falling.get_or_insert_default();
    }
}
