//! What a mode keeps in the world, and how the systems call a mode without knowing its type.

use super::{Mode, ModeState, View};
use crate::{
    arena::Arena,
    content::KindId,
    deferred::deferred_if,
    drivers::bots::{Briefing, Goal},
    frame::Frame,
    game::Game,
    input::SEATS,
    math::{Ticks, Vec2},
    order::Verb,
    step::Step,
    systems::kills::Kill,
    world::{Body, Inventory, Outcome, World},
};
use serde::{Deserialize, Serialize};

/// The part of a mode that changes. It is copied with the world, so it holds nothing on the heap.
#[allow(unused_variables)]
pub trait State: Clone + Default {
    /// Whether the mode can step and show it without a panic. A snapshot may hold anything.
    fn is_sound(&self, world: &World) -> bool;

    /// Whether a body carries an objective, and so shows to everyone.
    fn is_carrier(&self, body: &Body) -> bool {
        false
    }

    /// The time left for which play stands still, after a goal.
    fn stoppage(&self) -> Option<Ticks> {
        None
    }

    /// Forgets what a seat's last occupant did. `emptied` is set if nobody takes their place.
    fn clear_record(&mut self, seat: u8, emptied: bool) {}
}

impl World {
    /// The time left for which play stands still, after a goal.
    pub fn stoppage(&self) -> Option<Ticks> {
        self.mode.stoppage()
    }
}

/// The state of a mode that needs only the scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stateless {}

impl State for Stateless {
    fn is_sound(&self, _: &World) -> bool {
        true
    }
}

/// How often each seat has done something, for a column of the scoreboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts([u16; SEATS]);

impl Counts {
    pub fn add(&mut self, seat: u8) {
        self.set(seat, self.0[usize::from(seat)].saturating_add(1));
    }

    pub fn set(&mut self, seat: u8, count: u16) {
        self.0[usize::from(seat)] = count;
    }

    pub fn show(&self, view: &View, frame: &mut Frame, title: &str) {
        view.column(frame, title, |seat| self.0[usize::from(seat)].to_string());
    }
}

/// A mode's place in [`ModeState`]. The list of modes implements it.
pub trait Listed: Mode {
    fn wrap(state: Self::State) -> ModeState;

    /// The world's state, if it is this mode's.
    fn find(world: &World) -> Option<&Self::State>;

    fn state(world: &World) -> &Self::State {
        Self::find(world).expect("a checked world holds the state of its own mode")
    }

    /// Lends out a copy of the state, so that the systems a mode calls can still read the world's.
    fn update<R>(step: &mut Step, change: impl FnOnce(&mut Self::State, &mut Step) -> R) -> R {
        let mut state = Self::state(step.world).clone();
        let result = change(&mut state, step);
        step.world.mode = Self::wrap(state);
        result
    }
}

/// [`Mode`] as the systems call it, with the state found in the world.
pub trait Rules: Send + Sync {
    fn has_armies(&self) -> bool;
    fn first_state(&self) -> ModeState;
    /// Whether the world holds a sound state of this mode.
    fn is_sound(&self, world: &World) -> bool;
    fn needs(&self, arena: &Arena, teams: u8) -> Option<&'static str>;
    fn prizes<'a>(&self, arena: &'a Arena) -> &'a [Vec2];
    fn start(&self, step: &mut Step);
    fn tick(&self, step: &mut Step);
    fn order(&self, step: &mut Step, seat: u8, verb: Verb);
    fn body_for(&self, game: &Game, world: &World, seat: u8) -> Option<KindId>;
    fn spawn(&self, step: &mut Step, body: &mut Body, inventory: &mut Inventory);
    fn damage(&self, world: &World, body: &Body, damage: i32) -> i32;
    fn kill(&self, step: &mut Step, kill: &Kill);
    fn respawn_delay(&self, game: &Game, world: &World, seat: u8) -> Option<Ticks>;
    fn round_end(&self, step: &mut Step) -> Option<Outcome>;
    fn winner(&self, game: &Game, world: &World) -> Option<Outcome>;
    fn bot_goal(&self, bot: &Briefing) -> Option<Goal>;
    fn shown_score(&self, game: &Game, world: &World, team: u8) -> i32;
    fn show(&self, view: &View, frame: &mut Frame);
}

impl<M: Listed> Rules for M {
    fn has_armies(&self) -> bool {
        M::HAS_ARMIES
    }

    fn first_state(&self) -> ModeState {
        M::wrap(M::State::default())
    }

    fn is_sound(&self, world: &World) -> bool {
        M::find(world).is_some_and(|state| state.is_sound(world))
    }

    fn needs(&self, arena: &Arena, teams: u8) -> Option<&'static str> {
        Mode::needs(self, arena, teams)
    }

    fn prizes<'a>(&self, arena: &'a Arena) -> &'a [Vec2] {
        Mode::prizes(self, arena)
    }

    fn start(&self, step: &mut Step) {
        deferred_if(M::IS_DEFERRED, || {
            M::update(step, |state, step| Mode::start(self, state, step))
        });
    }

    fn tick(&self, step: &mut Step) {
        deferred_if(M::IS_DEFERRED, || {
            M::update(step, |state, step| Mode::tick(self, state, step))
        });
    }

    fn spawn(&self, step: &mut Step, body: &mut Body, inventory: &mut Inventory) {
        deferred_if(M::IS_DEFERRED, || {
            M::update(step, |state, step| Mode::spawn(self, state, step, body, inventory));
        });
    }

    fn order(&self, step: &mut Step, seat: u8, verb: Verb) {
        deferred_if(M::IS_DEFERRED, || {
            M::update(step, |state, step| Mode::order(self, state, step, seat, verb));
        });
    }

    fn body_for(&self, game: &Game, world: &World, seat: u8) -> Option<KindId> {
        deferred_if(M::IS_DEFERRED, || Mode::body_for(self, game, world, seat))
    }

    fn damage(&self, world: &World, body: &Body, damage: i32) -> i32 {
        Mode::damage(self, M::state(world), body, damage)
    }

    fn kill(&self, step: &mut Step, kill: &Kill) {
        M::update(step, |state, step| Mode::kill(self, state, step, kill));
    }

    fn respawn_delay(&self, game: &Game, world: &World, seat: u8) -> Option<Ticks> {
        Mode::respawn_delay(self, game, world, seat)
    }

    fn round_end(&self, step: &mut Step) -> Option<Outcome> {
        M::update(step, |state, step| Mode::round_end(self, state, step))
    }

    fn winner(&self, game: &Game, world: &World) -> Option<Outcome> {
        deferred_if(M::IS_DEFERRED, || Mode::winner(self, M::state(world), game, world))
    }

    fn bot_goal(&self, bot: &Briefing) -> Option<Goal> {
        deferred_if(M::IS_DEFERRED, || Mode::bot_goal(self, M::state(bot.world), bot))
    }

    fn shown_score(&self, game: &Game, world: &World, team: u8) -> i32 {
        Mode::shown_score(self, game, world, team)
    }

    fn show(&self, view: &View, frame: &mut Frame) {
        deferred_if(M::IS_DEFERRED, || Mode::show(self, M::state(view.world), view, frame));
    }
}

/// Makes [`super::MODE_FILES`] and [`ModeState`] from one line for each mode.
macro_rules! modes {
    ($($id:literal => $file:ident::$mode:ident,)*) => {
        /// Every mode's id and type, in menu order.
        pub const MODE_FILES: &[(&str, Loader)] = &[$(($id, entry::load::<$file::$mode>)),*];

        /// How each mode's file is written, by its id.
        pub fn shapes() -> Vec<(&'static str, crate::content::Shape)> {
            vec![$(($id, entry::shape::<$file::$mode>())),*]
        }

        /// The state of whichever mode is being played.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "a box would allocate on every copy")]
        pub enum ModeState {
            /// A blank world's, which belongs to no match.
            #[default]
            Unset,
            $($mode(<$file::$mode as Mode>::State),)*
        }

        impl ModeState {
            pub fn is_carrier(&self, body: &Body) -> bool {
                match self {
                    Self::Unset => false,
                    $(Self::$mode(state) => state.is_carrier(body),)*
                }
            }

            pub fn stoppage(&self) -> Option<Ticks> {
                match self {
                    Self::Unset => None,
                    $(Self::$mode(state) => state.stoppage(),)*
                }
            }

            pub fn clear_record(&mut self, seat: u8, emptied: bool) {
                match self {
                    Self::Unset => {}
                    $(Self::$mode(state) => state.clear_record(seat, emptied),)*
                }
            }
        }

        $(impl state::Listed for $file::$mode {
            fn wrap(state: Self::State) -> ModeState {
                ModeState::$mode(state)
            }

            fn find(world: &World) -> Option<&Self::State> {
                if let ModeState::$mode(state) = &world.mode { Some(state) } else { None }
            }
        })*
    };
}
pub(super) use modes;
