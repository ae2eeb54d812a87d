//! The modes. Each is one file that implements [`Mode`], one TOML file, and one line here.

mod bacon;
mod ball_bots;
mod battle;
mod capture;
pub mod combined;
mod command;
mod conquest;
mod deathmatch;
mod doomsday;
mod entry;
mod flags;
mod frontline;
mod gun_game;
mod hardzone;
pub mod homes;
mod last_standing;
mod mission;
mod race;
mod race_bots;
mod recon;
mod squad;
mod state;
mod survival;
mod tank_ball;
mod territory;
mod vip;
mod zones;

pub use entry::{Loader, ModeEntry};
pub use zones::{Zone, letter};

use crate::{
    arena::Arena,
    content::KindId,
    drivers::bots::{Briefing, Goal},
    frame::{Banner, EndedBy, Frame, ScoreCell},
    game::Game,
    math::{Ticks, Vec2},
    order::Verb,
    step::Step,
    systems::{kills::Kill, phases},
    world::{Body, Inventory, Outcome, World},
};
use state::{Counts, State, Stateless, modes};

modes! {
    "deathmatch" => deathmatch::Deathmatch,
    "recon" => recon::Recon,
    "hardzone" => hardzone::Hardzone,
    "territory" => territory::Territory,
    "capture" => capture::Capture,
    "bacon" => bacon::Bacon,
    "gun-game" => gun_game::GunGame,
    "last-standing" => last_standing::LastStanding,
    "conquest" => conquest::Conquest,
    "vip" => vip::Vip,
    "frontline" => frontline::Frontline,
    "tank-ball" => tank_ball::TankBall,
    "race" => race::Race,
    "command" => command::Command,
    "combined" => combined::Combined,
    "survival" => survival::Survival,
    "mission" => mission::Mission,
    "battle" => battle::Battle,
}

/// A mode's rules. The value holds its settings.
#[allow(unused_variables)]
pub trait Mode: Send + Sync {
    /// What it keeps in the world. A match starts with the default, and keeps it between rounds.
    type State: State;

    /// Whether it raises armies, whose code a browser loads on demand.
    const HAS_ARMIES: bool = false;

    /// Whether a browser loads its own code on demand, with that of armies and vehicles.
    const IS_DEFERRED: bool = Self::HAS_ARMIES;

    /// What an arena lacks for this mode with so many teams, to follow the word "needs".
    fn needs(&self, arena: &Arena, teams: u8) -> Option<&'static str> {
        None
    }

    /// What a free-for-all is fought over, if each seat is to have a base equally far from it.
    fn prizes<'a>(&self, arena: &'a Arena) -> &'a [Vec2] {
        &[]
    }

    /// Sets the objectives out, once everyone stands ready for a round.
    fn start(&self, state: &mut Self::State, step: &mut Step) {}

    /// Runs once in each tick of play, after the fallen are gone.
    fn tick(&self, state: &mut Self::State, step: &mut Step) {}

    /// Answers an order from a person who commands no army, in a mode that has armies.
    fn order(&self, state: &mut Self::State, step: &mut Step, seat: u8, verb: Verb) {}

    /// The kind of a seat's next body. A commander has none.
    fn body_for(&self, game: &Game, world: &World, seat: u8) -> Option<KindId> {
        Some(game.content.soldier.kind)
    }

    /// Changes a soldier as it is about to enter.
    fn spawn(
        &self,
        state: &mut Self::State,
        step: &Step,
        body: &mut Body,
        inventory: &mut Inventory,
    ) {
    }

    /// How much of some damage a body takes.
    fn damage(&self, state: &Self::State, body: &Body, damage: i32) -> i32 {
        damage
    }

    /// Runs for each soldier that falls.
    fn kill(&self, state: &mut Self::State, step: &mut Step, kill: &Kill) {}

    /// How long a seat waits for its next body. None is until the next round.
    fn respawn_delay(&self, game: &Game, world: &World, seat: u8) -> Option<Ticks> {
        Some(game.mode.file.respawn_under(&game.content, game.ruleset_id))
    }

    /// Ends a round that has been decided, and awards it.
    fn round_end(&self, state: &mut Self::State, step: &mut Step) -> Option<Outcome> {
        None
    }

    /// Ends the match. Teams that reach the limit in the same tick draw.
    fn winner(&self, state: &Self::State, game: &Game, world: &World) -> Option<Outcome> {
        let scores = (0..).zip(&world.teams);
        let mut there = scores.filter(|(_, team)| team.score >= game.limit.into()).peekable();
        there.peek()?;
        Some(by_goal(phases::only(there.map(|(number, _)| number))))
    }

    /// Where a bot should be. With no goal, it hunts and collects.
    fn bot_goal(&self, state: &Self::State, bot: &Briefing) -> Option<Goal> {
        None
    }

    /// The number shown as a team's score.
    fn shown_score(&self, game: &Game, world: &World, team: u8) -> i32 {
        world.team(team).score
    }

    /// Adds the mode's markers, meters, banners and scoreboard columns to a frame.
    fn show(&self, state: &Self::State, view: &View, frame: &mut Frame) {}
}

fn by_goal(winner: Option<u8>) -> Outcome {
    Outcome { winner, ended_by: EndedBy::Goal }
}

/// Who a frame is for.
pub struct View<'a> {
    pub game: &'a Game,
    /// The confirmed world, so that nothing is shown and then taken back.
    pub world: &'a World,
    /// The world that bodies are drawn from, for what must keep up with them.
    pub predicted: &'a World,
    pub seat: Option<u8>,
    pub team: Option<u8>,
}

impl View<'_> {
    fn colour(&self, team: Option<u8>) -> Option<u8> {
        team.map(|team| self.world.team(team).colour)
    }

    fn name(&self, team: u8) -> &str {
        crate::frame::team_name(self.game, self.world, team)
    }

    fn body(&self) -> Option<&Body> {
        self.world.body_of(self.seat?)
    }

    /// Tells the viewer what to do. Someone with no seat is told nothing.
    fn advise(&self, frame: &mut Frame, text: impl Into<String>) {
        frame.banners.extend(self.seat.map(|_| Banner { text: text.into(), urgent: false }));
    }

    /// The same, for what cannot wait.
    fn warn(&self, frame: &mut Frame, text: impl Into<String>) {
        frame.banners.extend(self.seat.map(|_| Banner { text: text.into(), urgent: true }));
    }

    /// Adds a column to the scoreboard.
    fn column(&self, frame: &mut Frame, title: &str, value: impl Fn(u8) -> String) {
        let cell = |seat| ScoreCell { column: title.into(), seat, value: value(seat) };
        frame.cells.extend(self.world.taken_seats().map(cell));
    }
}
