//! What one seat does in one tick. People, bots, packets and replays all speak this.

use crate::{
    math::{Angle, Fixed, Vec2},
    order::{BadOrder, Order},
    setup::Loadout,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most seats a match can have.
pub const SEATS: usize = 16;

/// Every seat's input for one tick. The entries of empty and bot seats count only for seating.
pub type Inputs = [Input; SEATS];

/// One seat's controls during one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Wish to move east, within ±[`Input::FULL_MOVE`].
    pub move_x: i8,
    /// Wish to move south, within ±[`Input::FULL_MOVE`].
    pub move_y: i8,
    /// Facing, in [`Input::TURN`]ths of a turn from east toward south.
    pub yaw: u16,
    /// Aim above level, in the same steps, within ±[`Input::MAX_PITCH`].
    pub pitch: i16,
    /// The buttons that are down.
    pub buttons: Buttons,
    /// A change of who sits here. It applies before the command.
    pub seating: Option<Seating>,
    /// Something that happens once.
    pub command: Option<Command>,
}

impl Input {
    /// A stick pushed all the way along one axis.
    pub const FULL_MOVE: i8 = 31;
    /// Steps of aim in a full turn: 0.088° each.
    pub const TURN: u16 = 4096;
    /// The steepest aim, just short of straight up.
    pub const MAX_PITCH: i16 = 1000;

    /// One of those steps, as a raw [`Angle`].
    pub const STEP: i32 = (1 << 16) / Self::TURN as i32;

    /// Whether every field is within its range. The sim survives any input; codecs refuse these.
    pub fn is_valid(&self) -> bool {
        let moves = -Self::FULL_MOVE..=Self::FULL_MOVE;
        moves.contains(&self.move_x)
            && moves.contains(&self.move_y)
            && self.yaw < Self::TURN
            && (-Self::MAX_PITCH..=Self::MAX_PITCH).contains(&self.pitch)
            && self.command.as_ref().is_none_or(|command| command.check().is_ok())
    }

    /// The same controls held for another tick, without what happens once.
    pub fn held(&self) -> Self {
        Self { seating: None, command: None, ..*self }
    }

    /// Hands off the controls, still facing the same way.
    pub fn neutral(&self) -> Self {
        Self { yaw: self.yaw, pitch: self.pitch, ..Self::default() }
    }

    /// The wish to move, no longer than 1 in any direction.
    pub fn movement(&self) -> Vec2 {
        let axis = |value: i8| Fixed::ratio(value.into(), Self::FULL_MOVE.into());
        Vec2::new(axis(self.move_x), axis(self.move_y)).at_most(Fixed::ONE)
    }

    /// Sets the wish to move from a vector no longer than 1.
    pub fn set_movement(&mut self, wish: Vec2) {
        let full = i32::from(Self::FULL_MOVE);
        let axis = |value: Fixed| (value * full).round().clamp(-full, full) as i8;
        (self.move_x, self.move_y) = (axis(wish.x), axis(wish.y));
    }

    /// Yaw and pitch as angles.
    pub fn aim(&self) -> (Angle, Angle) {
        let pitch = self.pitch.clamp(-Self::MAX_PITCH, Self::MAX_PITCH);
        let angle = |steps: i32| Angle::from_raw(steps * Self::STEP);
        (angle(self.yaw.into()), angle(pitch.into()))
    }

    /// Sets yaw and pitch to the nearest steps.
    pub fn set_aim(&mut self, yaw: Angle, pitch: Angle) {
        let steps = |angle: Angle| Fixed::ratio(angle.signed(), Self::STEP).round();
        self.yaw = steps(yaw).rem_euclid(Self::TURN.into()) as u16;
        self.pitch = (steps(pitch) as i16).clamp(-Self::MAX_PITCH, Self::MAX_PITCH);
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(pub u16);

impl Buttons {
    /// Uses the held weapon. Guns repeat while it is down; a grenade flies when it is let go.
    pub const FIRE: Self = Self(1);
    /// Reloads the held gun. Held in a vehicle that stands still, it repairs.
    pub const RELOAD: Self = Self(2);
    /// Throws the axe in hand, or else something from slot 4 without putting the gun away. Hold
    /// for distance.
    pub const THROW: Self = Self(4);
    /// Pulls a switch that is in reach, or else climbs into or out of a vehicle.
    pub const USE: Self = Self(8);
    /// Looks down the held weapon's scope, if it has one.
    pub const SIGHTS: Self = Self(16);
    /// Uses the kit's ability along the aim, or a vehicle's trick, once it has charged.
    pub const ABILITY: Self = Self(32);
    /// Runs at once, unless the weapon is in use.
    pub const RUN: Self = Self(64);
    /// Dodges the way that the seat is moving, or else backward. Each takes a new press. Held in a
    /// vehicle, it drifts.
    pub const DODGE: Self = Self(128);

    /// Whether `button` is down.
    pub fn has(self, button: Self) -> bool {
        self.0 & button.0 != 0
    }
}

impl std::ops::BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Something a seat asks for once. New commands go at the end, as stored replays number them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Draws the next weapon in a slot, from 1 to 5.
    Slot(u8),
    /// Draws the next weapon that can be used.
    NextWeapon,
    /// Draws the previous weapon that can be used.
    PreviousWeapon,
    /// Moves to a team that is smaller, or that has a bot to swap with.
    Team(u8),
    /// Changes the seat's loadout. New perks come with its next body, and so does a new kit or
    /// vehicle unless this body is still protected.
    Loadout(Loadout),
    /// Tells bodies what to do.
    Order(Order),
}

/// Why a command cannot be sent or recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCommand {
    /// It is too long.
    #[error("a command can take at most {} bytes", Command::MOST_BYTES)]
    Long,
    /// It is an order, and not a valid one.
    #[error(transparent)]
    Order(#[from] BadOrder),
}

impl Command {
    /// The most bytes that a command other than an order can take when serialised.
    pub const MOST_BYTES: usize = 255;

    /// Refuses a command that the codec cannot carry.
    pub fn check(&self) -> Result<(), BadCommand> {
        if let Self::Order(order) = self {
            return Ok(order.check()?);
        }
        let size = postcard::serialize_with_flavor(self, postcard::ser_flavors::Size::default());
        let fits = size.is_ok_and(|size: usize| size <= Self::MOST_BYTES);
        if fits { Ok(()) } else { Err(BadCommand::Long) }
    }
}

/// A change of who sits in a seat. Only the referee makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seating {
    /// A new person takes this seat, empty or not, with a clean record. Points that a team
    /// has earned stay with the seat.
    Join(Name),
    /// The person goes for good. A bot takes the seat if the match needs one.
    Leave,
    /// A bot minds the seat, which keeps its name and score.
    Away,
    /// The person who was away takes the controls again.
    Back,
}

/// A player's name: any script, at most [`Name::LIMIT`] characters, cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type = "string"))]
#[serde(try_from = "String")]
pub struct Name(Arc<str>);

/// A name that is too long.
#[derive(Debug, thiserror::Error)]
#[error("a name can have at most {} characters", Name::LIMIT)]
pub struct LongName;

impl Name {
    /// The most characters (Unicode scalar values) in a name.
    pub const LIMIT: usize = 24;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = LongName;
    fn try_from(text: String) -> Result<Self, LongName> {
        if text.chars().nth(Self::LIMIT).is_some() { Err(LongName) } else { Ok(Self(text.into())) }
    }
}
