//! `lab replay-size`: how large whole replay files are on the player model, and what deflate makes of
//! the same inputs.

use crate::options::MatchOptions;
use crate::play_match::{ModelOptions, play};
use crate::report::Report;
use anyhow::Result;
use serde_json::json;
use sim::{Command, Game, Input, Setup, TICK_RATE};

/// The clock of a match of commanders, which would otherwise have none.
const COMMAND_SECONDS: u16 = 10 * 60;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// The number of seats played by the player model, beside the bots.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    players: u8,
    /// The number of matches, on consecutive seeds.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    #[command(flatten)]
    player: ModelOptions,
}

/// An input as a plain record. Deflate is spared commands, the header and the checksums.
type Record = [u8; 7];

fn record(input: &Input) -> Record {
    let ([yaw, high_yaw], [pitch, high_pitch]) =
        (input.yaw.to_le_bytes(), input.pitch.to_le_bytes());
    // The player model presses none of the buttons in the high byte.
    let [buttons, _] = input.buttons.0.to_le_bytes();
    [input.move_x as u8, input.move_y as u8, yaw, high_yaw, pitch, high_pitch, buttons]
}

/// The layout that suits deflate best: each byte of the record in a run of its own, as changes.
fn changes(records: &[Record]) -> Vec<u8> {
    let column = |n: usize| records.windows(2).map(move |pair| pair[1][n].wrapping_sub(pair[0][n]));
    (0..size_of::<Record>()).flat_map(column).collect()
}

fn deflated(bytes: &[u8]) -> usize {
    miniz_oxide::deflate::compress_to_vec(bytes, 9).len()
}

pub fn run(options: &Options) -> Result<Report> {
    let (mut ticks, mut replays, mut plain, mut arranged) = (0, 0, 0, 0);
    let model = options.player.model();
    let (mut first, mut orders) = (options.game.setup(options.players.into())?, 0);
    let is_commanded = Game::new(first.clone())?.is_commanded();
    first.seconds = first.seconds.or(is_commanded.then_some(COMMAND_SECONDS));
    for later in 0..options.matches {
        let setup = Setup { seed: first.seed.wrapping_add(later), ..first.clone() };
        let mut seats = vec![Vec::new(); options.players.into()];
        let played = play(&Game::new(setup)?, model, |inputs| {
            seats.iter_mut().zip(inputs).for_each(|(seat, input)| seat.push(record(input)));
            orders +=
                inputs.iter().filter(|it| matches!(it.command, Some(Command::Order(_)))).count();
        });
        replays += played.replay.len();
        for records in &seats {
            ticks += records.len();
            plain += deflated(records.as_flattened());
            arranged += deflated(&changes(records));
        }
    }
    let minutes = ticks as f64 / f64::from(TICK_RATE) / 60.0;
    let hundredths = |value: f64| (value * 100.0).round() / 100.0;
    let mut fields = json!({
        "player_minutes": hundredths(minutes),
        "replay_bytes_per_player_minute": (replays as f64 / minutes).round() as u64,
    });
    if is_commanded {
        fields["orders_per_player_minute"] = json!((orders as f64 / minutes).round() as u64);
    } else {
        let smaller = |than: usize| json!(hundredths(than as f64 / replays as f64));
        fields["times_smaller_than_deflate"] = smaller(plain);
        fields["times_smaller_than_deflate_of_changes"] = smaller(arranged);
    }
    Ok(Report::new(fields))
}
