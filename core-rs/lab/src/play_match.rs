//! `lab match`: plays one match to its end.

use crate::files;
use crate::options::MatchOptions;
use crate::report::{Report, hex};
use anyhow::Result;
use replay::{CommanderModel, PlayerModel, Recorder};
use serde_json::json;
use sim::{Command, Event, Game, Inputs, Outcome, World};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// The number of seats played by the player model, beside the bots.
    #[arg(long, default_value_t = 0)]
    players: usize,
    #[command(flatten)]
    player: ModelOptions,
    /// Write the replay to this file.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// Which player model plays the people's seats.
#[derive(clap::Args)]
pub struct ModelOptions {
    /// Play as in first person: free pitch, and movement that turns with the facing.
    #[arg(long)]
    first_person: bool,
}

impl ModelOptions {
    pub fn model(&self) -> fn(u32) -> PlayerModel {
        if self.first_person { PlayerModel::in_first_person } else { PlayerModel::new }
    }
}

/// A match that has ended.
pub struct Played {
    pub world: World,
    pub outcome: Outcome,
    pub replay: Vec<u8>,
}

/// Plays with the player that `model` makes from a seed in every person's seat, or with the
/// commander model if that is a commander's. It shows `watch` each tick's inputs and events.
pub fn play(
    game: &Game,
    model: fn(u32) -> PlayerModel,
    mut watch: impl FnMut(&Inputs, &[Event]),
) -> Played {
    let setup = game.setup();
    let first_seed = setup.seed.wrapping_mul(game.room().into());
    let seeds = (0..setup.players.len() as u32).map(|nth| first_seed.wrapping_add(nth));
    let mut players: Vec<_> = seeds.map(|seed| (model(seed), CommanderModel::new(seed))).collect();
    let (mut world, mut recorder) = (game.start(), Recorder::new(game));
    let (mut inputs, mut events) = (Inputs::default(), Vec::new());
    loop {
        if let Some(outcome) = world.outcome() {
            return Played { outcome, replay: recorder.to_bytes(&world), world };
        }
        for ((seat, input), (player, commander)) in (0..).zip(&mut inputs).zip(&mut players) {
            if game.is_commanded() && world.chair_of(seat).is_some() {
                input.command = commander.next_tick(game, &world, seat).map(Command::Order);
            } else {
                *input = player.next();
            }
        }
        events.clear();
        game.step(&mut world, &inputs, &mut events);
        watch(&inputs, &events);
        recorder.push(&inputs, &world);
    }
}

pub fn run(options: &Options) -> Result<Report> {
    let game = Game::new(options.game.setup(options.players)?)?;
    let Played { world, outcome, replay } = play(&game, options.player.model(), |_, _| {});
    if let Some(path) = &options.out {
        files::write(path, &replay)?;
    }
    let mut teams = game.frame(&world, &world, None, &[]).teams;
    teams.sort_by_key(|row| row.team);
    Ok(Report::new(json!({
        "mode": game.setup().mode,
        "map": game.setup().map,
        "ticks": world.tick(),
        "ended_by": outcome.ended_by,
        "winner": outcome.winner,
        "scores": teams.iter().map(|row| row.score).collect::<Vec<_>>(),
        "checksum": hex(world.checksum()),
    })))
}
