//! `lab replay-size`: how large whole replay files are on the player model, and what deflate makes of
//! the same inputs.

use crate::options::MatchOptions;
use crate::play_match::{ModelOptions, play};
use crate::report::Report;
use anyhow::Result;
use serde_json::json;
use sim::{Command, Event, EventKind, Game, Input, Inputs, Setup, TICK_RATE};

/// The clock of a match of commanders, which would otherwise have none.
const COMMAND_SECONDS: u16 = 15 * 60;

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

/// What the modelled commanders ordered.
#[derive(Default)]
struct Orders {
    /// How many bodies each order was for.
    groups: Vec<usize>,
    refused: usize,
}

impl Orders {
    fn count(&mut self, inputs: &Inputs, events: &[Event]) {
        for input in inputs {
            if let Some(Command::Order(order)) = &input.command {
                self.groups.push(order.bodies.len());
            }
        }
        self.refused += events.iter().filter(|it| it.kind == EventKind::Refused).count();
    }
}

pub fn run(options: &Options) -> Result<Report> {
    let (mut ticks, mut replays, mut plain, mut arranged) = (0, 0, 0, 0);
    let model = options.player.model();
    let (mut first, mut orders) = (options.game.setup(options.players.into())?, Orders::default());
    let is_commanded = Game::new(first.clone())?.is_commanded();
    first.seconds = first.seconds.or(is_commanded.then_some(COMMAND_SECONDS));
    for later in 0..options.matches {
        let setup = Setup { seed: first.seed.wrapping_add(later), ..first.clone() };
        let mut seats = vec![Vec::new(); options.players.into()];
        let played = play(&Game::new(setup)?, model, |inputs, events| {
            seats.iter_mut().zip(inputs).for_each(|(seat, input)| seat.push(record(input)));
            orders.count(inputs, events);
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
        let Orders { mut groups, refused } = orders;
        groups.sort_unstable();
        fields["orders_per_player_minute"] = json!((groups.len() as f64 / minutes).round() as u64);
        fields["orders_refused"] = json!(hundredths(refused as f64 / groups.len().max(1) as f64));
        fields["median_group"] = json!(groups.get(groups.len() / 2));
        fields["largest_group"] = json!(groups.last());
    } else {
        let smaller = |than: usize| json!(hundredths(than as f64 / replays as f64));
        fields["times_smaller_than_deflate"] = smaller(plain);
        fields["times_smaller_than_deflate_of_changes"] = smaller(arranged);
    }
    Ok(Report::new(fields))
}
